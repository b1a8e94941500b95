import ByteScanning
import Products
import Rankings
import UnitPricing

extension Ranking: Report {
    /// Few enough that their items and their text stay in a core's cache.
    private static let rowsPerPiece = 500
    private static let bytesPerPiece = 1 << 18

    package func rows(asCSV: Bool) -> ByteBuffer {
        let whole = ByteBuffer()
        for piece in rowPieces(asCSV: asCSV) { whole.append(piece()) }
        return whole
    }

    package func rowPieces(asCSV: Bool) -> [() -> ByteBuffer] {
        var pieces = [{ FieldWriter.file([], asCSV: asCSV, blank: (Place(), nil), fields: write) }]
        var stretch: [(table: Int, rows: Range<Int>)] = []
        var length = 0
        func finishPiece() {
            pieces.append { [stretch] in
                // Items lie in the order of their feed, so each would otherwise be waited for in turn.
                for (table, rows) in stretch {
                    for item in tables[table].rows[rows] { item.prefetch() }
                }
                let writer = FieldWriter(asCSV ? .csv : .json, into: ByteBuffer(capacity: Self.bytesPerPiece))
                for (table, rows) in stretch {
                    for row in places(inTable: table, rows: rows) { writer.line { write(to: $0, row) } }
                }
                return writer.buffer
            }
            stretch = []
            length = 0
        }
        for (index, table) in tables.enumerated() {
            for start in stride(from: 0, to: table.rows.count, by: Self.rowsPerPiece) {
                let rows = start..<min(start + Self.rowsPerPiece, table.rows.count)
                stretch.append((index, rows))
                length += rows.count
                if length >= Self.rowsPerPiece { finishPiece() }
            }
        }
        finishPiece()
        return pieces
    }

    package func writeDocument(to writer: FieldWriter) {
        writer.day("as_of", basis.day)
        writer.feeds(feeds)
        writer.objects("tables", tables.indices) { writer, index in
            let table = tables[index]
            writer.text("group", table.group)
            writer.text("dimension", table.dimension.rawValue)
            writer.text("currency", table.currency?.code)
            writer.integer("offers", table.offers)
            writer.flag("check_winner", table.winnerNeedsChecking)
            if grouping == .product { writer.amount("saving", products[index].saving) }
            writer.objects("rows", places(inTable: index, rows: table.rows.indices), write)
        }
        writer.integer("filtered_out", filteredOut)
        writer.texts("notices", notices)
    }

    private typealias Row = (place: Place, link: ProductMatches.Link?)

    private func places(inTable index: Int, rows: Range<Int>) -> some Sequence<Row> {
        let table = tables[index]
        let links = grouping == .product ? products[index].links : nil
        return rows.lazy.map { row in
            (Place(group: table.group, rank: row + 1, item: table.rows[row]), links?[row])
        }
    }

    private func write(to writer: FieldWriter, _ row: Row) {
        row.place.write(to: writer)
        guard grouping == .product else { return }
        writer.text("match", row.link?.ground.rawValue)
        writer.text("match_name", row.link?.name)
        writer.text("match_store", row.link?.store)
        writer.text("match_reason", row.link?.reason)
    }
}

/// An offer's place in a table.
struct Place {
    var group = ""
    var rank = 0
    /// Nil only for CSV's header.
    var item: ProductItem?

    func write(to writer: FieldWriter) {
        writer.text("group", group)
        writer.integer("rank", rank)
        guard let item else {
            writer.offer(.blank)
            return writer.additions(to: RecordOutcome.blank.listing)
        }
        writer.item(item)
    }
}
