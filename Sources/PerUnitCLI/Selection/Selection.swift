import TextMatching
import UnitPricing

/// Which offers a ranking takes, and how it groups them.
struct Selection {
    let grouping: Grouping
    /// Rows per table; nil for all.
    let top: Int?
    let filter: WordFilter
    /// The words of `--match`, which title the tables when nothing else does.
    let query: String?

    init(_ invocation: Invocation) throws(Failure) {
        query = invocation.text(.match)
        grouping = invocation.choice(.groupBy) ?? (query == nil ? .category : .dimension)
        filter = WordFilter(match: query, exclude: invocation.text(.exclude))
        let rows = try invocation.value(.top, expected: "a number from 1, or all") {
            $0 == "all" ? .max : Int($0).flatMap { $0 > 0 ? $0 : nil }
        }
        top = rows == .max ? nil : rows ?? 10
    }
}
