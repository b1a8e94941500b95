import ByteScanning
import CSQLite
import UnitPricing

/// A prepared statement and, while it runs, its current row. Values are always bound, never spliced into the SQL.
final class Statement {
    private let connection: Connection
    fileprivate let handle: OpaquePointer?

    init(_ sql: String, on connection: Connection) throws {
        var prepared: OpaquePointer?
        try connection.check(sqlite3_prepare_v2(connection.handle, sql, -1, &prepared, nil))
        (self.connection, handle) = (connection, prepared)
    }

    deinit { sqlite3_finalize(handle) }

    func run(_ values: any SQLValue...) throws { try forEach(values) { _ in } }

    func forEach(_ values: [any SQLValue], row: (Statement) throws -> Void) throws {
        for (index, value) in values.enumerated() { try connection.check(value.bind(to: self, at: Int32(index + 1))) }
        defer { sqlite3_reset(handle) }
        while try step() { try row(self) }
    }

    /// Runs a query for the one row that has `id`.
    func withRow<Value>(id: Int, _ read: (Statement) throws -> Value) throws -> Value {
        sqlite3_bind_int64(handle, 1, Int64(id))
        defer { sqlite3_reset(handle) }
        guard try step() else { throw StoreError.damaged(reason: "row \(id) is missing") }
        return try read(self)
    }

    /// Runs the statement without copying any text.
    func run(cells: [Cell]) throws {
        for (index, cell) in cells.enumerated() {
            let place = Int32(truncatingIfNeeded: index + 1)
            switch cell {
            case .null: sqlite3_bind_null(handle, place)
            case .integer(let value): sqlite3_bind_int64(handle, place, Int64(value))
            case .text(let text):
                let start = UnsafeRawPointer(text.buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
                try connection.check(sqlite3_bind_text(handle, place, start, Int32(text.count), nil))
            }
        }
        defer { sqlite3_reset(handle) }
        _ = try step()
    }

    private func step() throws -> Bool {
        let status = sqlite3_step(handle)
        if status != SQLITE_ROW, status != SQLITE_DONE { try connection.check(status) }
        return status == SQLITE_ROW
    }

    func isNull(_ column: Int) -> Bool { sqlite3_column_type(handle, Int32(column)) == SQLITE_NULL }
    func integer(_ column: Int) -> Int { Int(sqlite3_column_int64(handle, Int32(column))) }
    func optionalInteger(_ column: Int) -> Int? { isNull(column) ? nil : integer(column) }
    func flag(_ column: Int) -> Bool { integer(column) != 0 }
    func day(_ column: Int) -> Day { Day(julian: integer(column)) }
    func optionalDay(_ column: Int) -> Day? { optionalInteger(column).map(Day.init(julian:)) }
    func text(_ column: Int) -> String { bytes(column).string }
    func optionalText(_ column: Int) -> String? { isNull(column) ? nil : text(column) }

    /// A text or blob, lent until the statement moves on.
    func bytes(_ column: Int) -> ByteText {
        let start = sqlite3_column_blob(handle, Int32(column))?.assumingMemoryBound(to: UInt8.self)
        return ByteText(start: start, count: Int(sqlite3_column_bytes(handle, Int32(column))))
    }

    /// Replaces `cells` with the row's first `count` columns, lent until the statement moves on.
    func lendCells(_ count: Int, to cells: inout [Cell]) {
        cells.removeAll(keepingCapacity: true)
        for column in 0..<count {
            switch sqlite3_column_type(handle, Int32(truncatingIfNeeded: column)) {
            case SQLITE_NULL: cells.append(.null)
            case SQLITE_INTEGER: cells.append(.integer(integer(column)))
            default: cells.append(.text(bytes(column)))
            }
        }
    }
}

/// Something that can stand for a `?` in a statement.
protocol SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32
}

/// `SQLITE_TRANSIENT`, a macro that Swift does not import: SQLite is to copy the value.
private var copying: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

extension Int: SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32 {
        sqlite3_bind_int64(statement.handle, place, Int64(self))
    }
}

extension Bool: SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32 { (self ? 1 : 0).bind(to: statement, at: place) }
}

extension String: SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32 {
        sqlite3_bind_text(statement.handle, place, self, Int32(clamping: utf8.count), copying)
    }
}

extension [UInt8]: SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32 {
        if isEmpty { return sqlite3_bind_zeroblob(statement.handle, place, 0) }
        return sqlite3_bind_blob64(statement.handle, place, self, UInt64(count), copying)
    }
}

extension Optional: SQLValue where Wrapped: SQLValue {
    func bind(to statement: Statement, at place: Int32) -> Int32 {
        self?.bind(to: statement, at: place) ?? sqlite3_bind_null(statement.handle, place)
    }
}

extension Day: SQLValue {
    /// Days are stored as Julian day numbers, which SQLite's `date()` reads. Every one takes three bytes, so closing a
    /// record overwrites it in place and splits no page.
    var julian: Int { ordinal + 2_440_588 }

    /// 9999-12-31, which ends a record that still stands.
    static var openEnd: Day { Day(julian: 5_373_484) }

    init(julian: Int) { self.init(ordinal: min(max(julian, 1_721_426), 5_373_484) - 2_440_588) }

    func bind(to statement: Statement, at place: Int32) -> Int32 { julian.bind(to: statement, at: place) }
}
