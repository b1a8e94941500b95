import ByteScanning
import CVectors

/// Cuts one batch's bytes into rows and cells. It does no I/O.
struct CSVTokenizer {
    /// The line on which the next record starts.
    private(set) var line: Int

    private let cells: PlainList<Cell>
    private let rows: PlainList<Row>
    private let bytes: UnsafeMutablePointer<UInt8>
    private let end: Int
    private let delimiter: UInt8
    /// Whether no more bytes follow these.
    private let isLast: Bool
    /// Line breaks within the quoted cells of the current record.
    private var innerBreaks = 0
    /// Cells of the current record with doubled quotes. They are undoubled in place, so only once it is whole.
    private var escapedCells: [Int] = []
    private var stops: StopIndex

    init(_ batch: RecordBatch, delimiter: UInt8, line: Int, isLast: Bool) {
        (cells, rows, bytes) = (batch.cells, batch.rows, batch.bytes.start)
        (self.delimiter, self.line, self.isLast) = (delimiter, line, isLast)
        let count = batch.bytes.count
        end = isLast && count > 0 && bytes[count - 1] == ASCII.controlZ ? count - 1 : count
        if isLast { batch.bytes.count = end }
        // A line break in the buffer's slack stops every search, which saves a bounds test in each.
        bytes[end] = ASCII.lineFeed
        stops = StopIndex(of: bytes, end: end, delimiter: delimiter, in: batch.stops)
    }

    /// Adds every whole record to the batch, and returns how many bytes they took.
    mutating func run() throws(FeedError) -> Int {
        var position = 0
        while position < end {
            let firstCell = cells.count
            innerBreaks = 0
            guard let lineEnd = try scanRecord(from: position), lineEnd &+ 1 < end || isLast else {
                cells.truncate(to: firstCell)
                return position
            }
            guard cells.count &- firstCell <= Limits.columns else { throw .tooManyColumns(line: line) }
            guard lineEnd &- position <= Limits.recordBytes else { throw .recordTooLong(line: line) }
            if !escapedCells.isEmpty { undoubleQuotes() }
            if lineEnd > position {
                let shape: Row.Shape = lineEnd == end ? .unterminated : innerBreaks > 0 ? .spansLines : .plain
                rows.append(Row(line: line, cells: CellRun(firstCell, cells.count), shape: shape))
            } else {
                cells.truncate(to: firstCell)
            }
            line &+= 1 &+ innerBreaks
            let isPair = bytes[lineEnd] == ASCII.carriageReturn && bytes[lineEnd &+ 1] == ASCII.lineFeed
            position = lineEnd &+ (isPair ? 2 : 1)
        }
        return end
    }

    /// Adds a record's cells, and returns where its line ends; nil if it needs more bytes.
    @inline(__always)
    private mutating func scanRecord(from start: Int) throws(FeedError) -> Int? {
        var (position, column) = (start, 0)
        while column <= Limits.columns {
            let (bytes, delimiter) = (bytes, delimiter)
            var stop = -1
            var stops = stops
            stops.skip(to: position)
            // Bare cells come in runs, which this loop takes with all its state in registers.
            cells.append(upTo: Self.runLength) { room in
                for added in 0..<Self.runLength {
                    guard bytes[position] != ASCII.quote, bytes[position] != ASCII.space else { return added }
                    let end = stops.take()
                    room[added] = Cell(column: column, start: position, end: end)
                    (position, column) = (end &+ 1, column &+ 1)
                    guard bytes[end] == delimiter else {
                        stop = end
                        return added &+ 1
                    }
                }
                return Self.runLength
            }
            self.stops = stops
            if stop >= 0 { return stop }
            guard let end = try scanOtherCell(from: position, column: column) else { return nil }
            guard bytes[end] == delimiter else { return end }
            (position, column) = (end &+ 1, column &+ 1)
        }
        throw .tooManyColumns(line: line)
    }

    private static var runLength: Int { 64 }

    /// Adds a cell that may be quoted, and returns where it stops; nil if it needs more bytes.
    private mutating func scanOtherCell(from start: Int, column: Int) throws(FeedError) -> Int? {
        let quoted = try scanQuotedCell(from: start, column: column)
        guard quoted == start else { return quoted }
        let stop = next(delimiter, from: start)
        cells.append(Cell(column: column, start: start, end: stop))
        return stop
    }

    /// The place of the next `byte` or line break, found 16 bytes at a time.
    @inline(__always)
    private func next(_ byte: UInt8, from start: Int) -> Int {
        var position = start
        while true {
            let found = bytes_equal_or_line_break(bytes + position, byte)
            if found != 0 { return position &+ found.trailingZeroBitCount }
            position &+= 16
        }
    }

    /// Adds a quoted cell and returns where it stops. Returns `start` if the cell is not a quoted one after all, and
    /// nil if it needs more bytes.
    private mutating func scanQuotedCell(from start: Int, column: Int) throws(FeedError) -> Int? {
        let opening = skippingSpaces(from: start)
        guard bytes[opening] == ASCII.quote else { return start }
        var (position, breaks, isEscaped) = (opening &+ 1, 0, false)
        while true {
            position = next(ASCII.quote, from: position)
            if position >= end {
                guard isLast else { return nil }
                throw unclosedQuote(at: opening, advice: "the file may be cut short, or the quote may need doubling")
            }
            if bytes[position] != ASCII.quote {
                if bytes[position] == ASCII.lineFeed || bytes[position &+ 1] != ASCII.lineFeed { breaks &+= 1 }
                position &+= 1
            } else if bytes[position &+ 1] == ASCII.quote {
                isEscaped = true
                position &+= 2
            } else {
                break
            }
        }
        if !endsCell(after: position) {
            // A stray quote is forgiven within a line. Across lines it may have swallowed whole records.
            guard breaks == 0 else { throw unclosedQuote(at: opening, advice: "close it, or double it if it is text") }
            guard let closing = closingQuote(afterStray: position) else { return start }
            position = closing
        }
        if isEscaped { escapedCells.append(cells.count) }
        innerBreaks &+= breaks
        cells.append(Cell(column: column, start: opening &+ 1, end: position))
        return skippingSpaces(from: position &+ 1)
    }

    /// The real end of `"Pizza 12" thin"`; nil for `"Best" pizza`, whose quotes are all text.
    private func closingQuote(afterStray stray: Int) -> Int? {
        var position = next(ASCII.quote, from: stray + 1)
        while bytes[position] == ASCII.quote, bytes[position - 1] != delimiter {
            if endsCell(after: position) { return position }
            position = next(ASCII.quote, from: position + 1)
        }
        return nil
    }

    private func endsCell(after quote: Int) -> Bool {
        let byte = bytes[skippingSpaces(from: quote &+ 1)]
        return byte == delimiter || byte == ASCII.lineFeed || byte == ASCII.carriageReturn
    }

    private func skippingSpaces(from start: Int) -> Int {
        var position = start
        while bytes[position] == ASCII.space, delimiter != ASCII.space { position &+= 1 }
        return position
    }

    private mutating func undoubleQuotes() {
        for index in escapedCells {
            var (source, target) = (Int(cells[index].start), Int(cells[index].start))
            while source < cells[index].end {
                let byte = bytes[source]
                source += byte == ASCII.quote && bytes[source + 1] == ASCII.quote ? 2 : 1
                bytes[target] = byte
                target += 1
            }
            cells[index].end = UInt32(target)
        }
        escapedCells.removeAll(keepingCapacity: true)
    }

    private func unclosedQuote(at opening: Int, advice: String) -> FeedError {
        let text = ByteText(start: bytes + opening, count: min(40, end - opening)).prefix { $0 >= 0x20 }
        return FeedError(
            "the quote that opens \(String(decoding: text, as: UTF8.self)) is not closed; \(advice)",
            line: line + innerBreaks)
    }
}
