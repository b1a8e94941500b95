import Foundation
import Testing
import UnitPricing

@testable import TestSupport

/// Helpers for transcripts of the price history, which lives in `prices.db`.
enum Nights {
    /// Night 1 is 2026-03-01.
    static func date(_ night: Int) -> String { day("2026-02-28").adding(days: night).description }

    /// A feed of `count` offers at one price.
    static func feed(_ count: Int = 3, at price: String = "2.00", header: String = "id,name,size,price") -> String {
        ([header] + (0..<count).map { "P\($0),Lentils no\($0),500 g,\(price)" }).joined(separator: "\n") + "\n"
    }

    static let silence = Transcript(output: "", messages: "", status: 0)
}

extension Sandbox {
    /// Runs a command on `prices.db`.
    @discardableResult
    func stored(_ arguments: String..., on night: Int? = nil, input: String = "") throws -> Transcript {
        try run(arguments + ["--db", "prices.db"] + (night.map { ["--as-of", Nights.date($0)] } ?? []), input: input)
    }

    /// Each stored feed as `name imports last-day records`.
    func storedFeeds() throws -> [String] {
        try stored("feeds", "--format", "jsonl", "--max-age", "99999").rows().map {
            $0.words("name", "imports", "last_imported", "records")
        }
    }
}

extension [String: Any] {
    /// The values of some fields, with spaces between them and `-` for null.
    func words(_ fields: String...) -> String {
        fields.map { self[$0].flatMap { $0 is NSNull ? nil : "\($0)" } ?? "-" }.joined(separator: " ")
    }
}
