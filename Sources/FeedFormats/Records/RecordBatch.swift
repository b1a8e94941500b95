import ByteScanning

/// One value of a record: a range of its batch's bytes.
package struct Cell: BitwiseCopyable {
    package var start: UInt32
    package var end: UInt32
    package var column: UInt16
    /// Whether the format typed it as a number, so that its decimal mark is a point whatever its neighbours use.
    package var isNumber: Bool
    /// In a tree, the depth of the outermost element that began since the value before. It parts repeated elements.
    var freshDepth = UInt8.max

    @inline(__always) init(column: Int, start: Int, end: Int, isNumber: Bool = false) {
        self.start = UInt32(truncatingIfNeeded: start)
        self.end = UInt32(truncatingIfNeeded: end)
        self.column = UInt16(truncatingIfNeeded: column)
        self.isNumber = isNumber
    }
}

/// A run of a batch's cells.
package struct CellRun: BitwiseCopyable {
    package var start: UInt32 = 0
    package var end: UInt32 = 0

    init() {}

    @inline(__always) init(_ start: Int, _ end: Int) {
        self.start = UInt32(truncatingIfNeeded: start)
        self.end = UInt32(truncatingIfNeeded: end)
    }
}

/// One record of a batch.
package struct Row: BitwiseCopyable {
    package enum Shape: BitwiseCopyable {
        case plain
        /// A quoted CSV cell holds a line break.
        case spansLines
        /// The last line of a CSV file, with no line break after it.
        case unterminated
        /// A line of JSON Lines that is not JSON. Its one cell says why.
        case malformed
    }

    package var line: Int
    package var cells: CellRun
    /// The cells of the product that this row is a variant of.
    package var parent = CellRun()
    /// The values that stand above the records, such as the shop's name.
    package var context = CellRun()
    package var shape = Shape.plain
}

/// A stretch of a feed's records. One thread fills it, prices it, and fills it again.
package final class RecordBatch {
    package let bytes = ByteBuffer()
    package let cells = PlainList<Cell>()
    package let rows = PlainList<Row>()
    /// Room for a ``StopIndex``. It goes with the batch, so that it stays in the cache of the core that fills that.
    let stops = PlainList<UInt32>()

    /// About how many bytes of a feed make a batch: enough to make locking rare, few enough to stay in a core's cache.
    package static var usualSize: Int { 1 << 16 }

    package init() {}

    package func text(of cell: Cell) -> ByteText { bytes.text.part(Int(cell.start)..<Int(cell.end)) }

    /// A row's own cells, then those it inherits.
    package func allCells(of row: Row) -> [Cell] {
        func run(_ run: CellRun) -> Slice<UnsafeMutableBufferPointer<Cell>> {
            cells.elements[Int(run.start)..<Int(run.end)]
        }
        return Array(run(row.cells)) + run(row.parent) + run(row.context)
    }

    /// A table row's texts by column, untrimmed.
    package func texts(of row: Row) -> [String] {
        var texts: [String] = []
        for cell in cells[Int(row.cells.start)..<Int(row.cells.end)] where Int(cell.column) >= texts.count {
            texts += repeatElement("", count: Int(cell.column) - texts.count)
            texts.append(text(of: cell).string)
        }
        return texts
    }

    /// Gives the row at `index` values to fall back on, as if they were its parent's.
    package func inherit(_ values: [(column: Int, text: String)], at index: Int) { rows[index].parent = append(values) }

    /// Adds a cell to the row that is being made, unless it is empty.
    func add(_ text: String, column: Int, isNumber: Bool = false) {
        guard !text.isEmpty else { return }
        cells.append(Cell(column: column, start: bytes.count, end: bytes.count + text.utf8.count, isNumber: isNumber))
        bytes.append(text)
    }

    /// Makes a row of the cells from `firstCell` on, if there are any.
    func endRow(line: Int, firstCell: Int) {
        if cells.count > firstCell { rows.append(Row(line: line, cells: CellRun(firstCell, cells.count))) }
    }

    /// Adds cells that belong to no row yet.
    package func append(_ values: some Sequence<(column: Int, text: String)>) -> CellRun {
        let first = cells.count
        for (column, text) in values {
            cells.append(Cell(column: column, start: bytes.count, end: bytes.count + text.utf8.count))
            bytes.append(text)
        }
        return CellRun(first, cells.count)
    }

    /// Forgets the first `count` rows.
    package func dropRows(_ count: Int) {
        let kept = rows.dropFirst(count).map { $0 }
        rows.truncate(to: 0)
        kept.forEach(rows.append)
    }

    func exchange(with other: RecordBatch) {
        bytes.exchange(with: other.bytes)
        cells.exchange(with: other.cells)
        rows.exchange(with: other.rows)
    }

    func reset() {
        bytes.count = 0
        cells.truncate(to: 0)
        rows.truncate(to: 0)
    }
}

/// Something that cuts a document into records.
package protocol RecordReader: AnyObject {
    /// Replaces the contents of `batch` with the next records. Returns false, and leaves it empty, at the end.
    func fill(_ batch: RecordBatch) throws(FeedError) -> Bool

    /// The parser that can work ahead of ``fill(_:)``, if the format is made of XML.
    var xml: XMLScanner? { get }
}

extension RecordReader {
    package var xml: XMLScanner? { nil }
}
