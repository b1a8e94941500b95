/// What offers are grouped by.
package enum Grouping: String, CaseIterable, Sendable {
    case category, kind, dimension, store, brand, gtin
}

/// One best-value table.
package struct RankedTable: Sendable {
    /// The group as people write it; empty for offers that have none.
    package var group: String
    package var dimension: UnitDimension
    package var currency: Currency?
    /// How many offers competed, shown or not.
    package var offers: Int
    /// The rows to show, best first. Never empty.
    package var rows: [ProductItem]
    /// Whether the winner costs under a third of the fifth-placed offer, which is how misread rows look.
    package var winnerNeedsChecking: Bool

    /// How many rows a list must keep for ``winnerNeedsChecking`` to be known.
    package static let rowsForChecking = 5

    /// The first `top` rows of `list`, or nil if it is empty.
    package init?(group: String, list: ProductList, top: Int?) {
        let items = list.items
        guard !items.isEmpty else { return nil }
        (self.group, dimension, currency, offers) = (group, list.dimension, list.currency, list.offerCount)
        rows = Array(items.prefix(max(1, top ?? .max)))
        let third = items.dropFirst(Self.rowsForChecking - 1).first.flatMap { try? $0.unitPrice / 3 }
        winnerNeedsChecking = third.map { items[0].unitPrice < $0 } ?? false
    }
}

/// The first few of some records, by source and line, and how many there were.
package struct ListingSample: Sendable {
    package private(set) var count = 0
    package private(set) var listings: [Listing] = []

    package static let capacity = 25

    package init() {}

    /// Counts a record, and makes its listing only if it is among the first.
    package mutating func add(at origin: Origin, _ listing: () -> Listing) {
        count += 1
        if listings.count == Self.capacity, listings[Self.capacity - 1].origin < origin { return }
        keep([listing()])
    }

    package mutating func merge(_ other: ListingSample) {
        count += other.count
        keep(other.listings)
    }

    private mutating func keep(_ more: [Listing]) {
        let all = (listings + more).sorted {
            ($0.origin, $0.name, $0.id ?? "", $0.store, $0.price ?? 0)
                < ($1.origin, $1.name, $1.id ?? "", $1.store, $1.price ?? 0)
        }
        listings = Array(all.prefix(Self.capacity))
    }
}

/// Everything that a best-value report says.
package struct Ranking: Sendable {
    package var basis: PricingBasis
    /// Nil where the tables are the lines of a shopping list, or offers typed by hand.
    package var grouping: Grouping?
    package var tables: [RankedTable]
    package var feeds: [FeedSummary] = []
    /// What the reader should know about the run as a whole, in sentences.
    package var notices: [String] = []
    /// Ranked offers whose feed contradicts itself.
    package var disputed = ListingSample()
    /// Offers that were asked for but have no size.
    package var unsized = ListingSample()
    /// Rankable offers that are in no table: `--match`, `--exclude`, `--list` or `--group-by gtin` left them out.
    package var filteredOut = 0
    /// The currencies that prices were converted from.
    package var convertedCurrencies: [Currency] = []

    package init(basis: PricingBasis, grouping: Grouping?, tables: [RankedTable]) {
        self.basis = basis
        self.grouping = grouping
        self.tables = tables
    }
}
