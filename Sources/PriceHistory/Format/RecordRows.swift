import UnitPricing

/// Fetches rows of `records` by id.
final class RecordRows {
    /// A record's place in its offer's history.
    struct Link {
        let id: Int
        let offer: Int
        /// The offer's record before this one.
        let previous: Int?
        let from: Day
        /// The day of the import that ended it, or ``Day/openEnd``.
        let until: Day
        /// Whether it only reads the text of the one before differently.
        let isCorrection: Bool
    }

    private let query: Statement
    private var cells: [Cell] = []

    init(on connection: Connection) throws {
        query = try connection.prepare(
            "SELECT \(RecordColumn.list), offer, previous, from_day, until_day, correction FROM records WHERE id = ?")
    }

    /// Lends a row's cells to `body`, which must not call this object.
    func lend<Value>(_ id: Int, _ body: ([Cell], Link) throws -> Value) throws -> Value {
        try query.withRow(id: id) { row in
            let first = RecordColumn.count
            row.lendCells(first, to: &cells)
            let link = Link(
                id: id, offer: row.integer(first), previous: row.optionalInteger(first + 1), from: row.day(first + 2),
                until: row.day(first + 3), isCorrection: row.flag(first + 4))
            // Histories are walked along these links, which must therefore end.
            guard link.previous ?? .min < id else { throw StoreError.damaged(reason: "row \(id) follows itself") }
            return try body(cells, link)
        }
    }
}
