import ByteScanning
import CSQLite

/// Reads many rows as the arguments of an aggregate function, which costs a third less than stepping through them.
final class RowScanner {
    /// The columns of the row in hand.
    struct Row {
        fileprivate let values: UnsafeBufferPointer<OpaquePointer?>

        func isNull(_ column: Int) -> Bool { sqlite3_value_type(values[column]) == SQLITE_NULL }
        func integer(_ column: Int) -> Int { Int(sqlite3_value_int64(values[column])) }

        /// A text or blob, lent until the next row.
        func bytes(_ column: Int) -> ByteText {
            let start = sqlite3_value_blob(values[column])?.assumingMemoryBound(to: UInt8.self)
            return ByteText(start: start, count: start == nil ? 0 : Int(sqlite3_value_bytes(values[column])))
        }
    }

    private let connection: Connection
    private var read: ((Row) throws -> Void)?
    private var fault: (any Error)?

    private static let function = "perunit_scan"

    /// A connection can have one at a time.
    init(on connection: Connection) throws {
        self.connection = connection
        try connection.check(
            sqlite3_create_function(
                connection.handle, Self.function, -1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                Unmanaged.passUnretained(self).toOpaque(), nil,
                { context, count, values in
                    let scanner = Unmanaged<RowScanner>.fromOpaque(sqlite3_user_data(context)).takeUnretainedValue()
                    do {
                        try scanner.read?(Row(values: UnsafeBufferPointer(start: values, count: Int(count))))
                    } catch {
                        scanner.fault = error
                        sqlite3_result_error_code(context, SQLITE_ABORT)
                    }
                }, { _ in }))
    }

    deinit { sqlite3_create_function(connection.handle, Self.function, -1, SQLITE_UTF8, nil, nil, nil, nil) }

    /// Gives `body` each row of `SELECT columns FROM source`, in any order. It may run other statements.
    func scan(_ columns: String, from source: String, _ values: [any SQLValue], _ body: (Row) throws -> Void) throws {
        try withoutActuallyEscaping(body) { body in
            read = body
            defer { read = nil }
            do {
                try connection.prepare("SELECT \(Self.function)(\(columns)) FROM \(source)").forEach(values) { _ in }
            } catch {
                throw fault.take() ?? error
            }
        }
    }
}
