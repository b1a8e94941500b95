import Glibc

/// Why a whole feed can't be read.
package struct FeedError: Error, Equatable, Sendable {
    package enum Kind: Sendable {
        /// The file can't be opened or read.
        case unreadable
        /// Its content is malformed, cut short, empty, ambiguous or over a limit.
        case refused
        /// Its profile is wrong.
        case badProfile
    }

    package var kind: Kind
    package var line: Int?
    /// The fault and what to do about it.
    package var problem: String

    package init(_ problem: String, line: Int? = nil, kind: Kind = .refused) {
        self.kind = kind
        self.line = line
        self.problem = problem
    }

    /// The failure of the last system call.
    static func system(_ what: String) -> FeedError {
        let reason = String(cString: strerror(errno))
        return FeedError("\(what): \(reason.prefix(1).lowercased())\(reason.dropFirst())", kind: .unreadable)
    }

    /// The fault with its place: `shop.csv:41: …`.
    package func message(source: String) -> String { "\(source)\(line.map { ":\($0)" } ?? ""): \(problem)" }
}
