import ByteScanning
import FeedFormats
import FeedImport
import TestSupport
import UnitPricing

let christmas = PricingBasis(day: day("2026-12-25"))

/// A feed read whole.
struct Reading {
    var outcomes: [RecordOutcome] = []
    var summary = FeedSummary(source: "")

    init(_ file: FeedFile, basis: PricingBasis = christmas, jobs: Int = 1) throws {
        var outcomes: [RecordOutcome] = []
        summary = try file.readOutcomes(basis: basis, jobs: jobs) { outcomes.append($0) }
        self.outcomes = outcomes
    }

    init(_ text: String, profile: String = "{}", jobs: Int = 1) throws {
        try self.init(bytes: Array(text.utf8), profile: profile, jobs: jobs)
    }

    init(bytes: [UInt8], profile: String = "{}", jobs: Int = 1) throws {
        try self.init(FeedFile(source: "shop.csv", bytes: bytes, profile: Profile(json5: profile)), jobs: jobs)
    }

    var listings: [Listing] { outcomes.map(\.listing) }

    /// `name price quantity` for each record, or its reason or status where it has no price to pay.
    var brief: [String] {
        outcomes.map { outcome in
            let listing = outcome.listing
            if case .rejected(let rejection) = outcome { return rejection.reason }
            if case .unavailable = outcome { return "\(listing.name) unavailable" }
            let size = listing.quantity.map { "\($0.amount.decimalText()) \($0.dimension.baseUnit)" } ?? "unsized"
            return "\(listing.name) \(listing.price?.decimalText() ?? "") \(size)"
        }
    }
}

/// The refusal that reading gives, with its place; empty if there is none.
func refusal(_ read: () throws -> Reading) -> String {
    do {
        _ = try read()
        return ""
    } catch {
        return (error as? FeedError)?.message(source: "shop.csv") ?? "\(error)"
    }
}

/// Gives its bytes a few at a time, as a slow pipe does.
final class Trickle: ByteSource {
    private let source: MemorySource
    private let size: Int

    init(_ bytes: some Sequence<UInt8>, size: Int) { (source, self.size) = (MemorySource(Array(bytes)), size) }

    func read(into buffer: ByteBuffer, count: Int) -> Int { source.read(into: buffer, count: min(size, count)) }
}

/// Each row as `line: column=text …`.
func rows(of reader: TreeReader) throws -> [String] {
    let batch = RecordBatch()
    var rows: [String] = []
    while try reader.fill(batch) {
        rows += batch.rows.map { row in
            let cells = batch.allCells(of: row).map {
                "\(reader.name(ofColumn: Int($0.column)))=\(batch.text(of: $0).string)"
            }
            return "\(row.line): \(cells.joined(separator: " "))"
        }
    }
    return rows
}
