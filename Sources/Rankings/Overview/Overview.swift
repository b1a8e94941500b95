import Products
import UnitPricing
import Words

/// Everything that the like-for-like report says.
package struct Overview: Sendable {
    /// An offer that may not win, and why.
    package struct Suspect: Sendable {
        package let item: ProductItem
        package let kind: Kind
        package let reason: String
    }

    package var basis: PricingBasis
    package var catalogue: Catalogue
    /// The language that kinds are named in.
    package var language: Language
    /// In the order of the catalogue.
    package var tables: [KindTable] = []
    /// The first ``mostSuspects`` by source and line.
    package var suspects: [Suspect] = []
    package var suspectCount = 0
    /// Offers that would have led a table or a shop, but may be of another kind; by kind, and cheapest first.
    package var unsure: [ProductItem] = []
    package var unsureCount = 0
    /// Offers of kinds that are too mixed to compare, where those have no tables.
    package var assorted = 0
    /// Offers with a size that have no kind.
    package var unplaced = 0
    /// Offers that are not measured as their kind is, such as rice "by the piece".
    package var unmeasured = 0
    /// Offers known only by a head noun, where those have no tables.
    package var uncatalogued = 0
    package var unsized = 0
    /// Offers with a size that were not asked for.
    package var filteredOut = 0
    /// The offers that are for sale but in no table, as far as ``isWhole``.
    package var strays: [Listing] = []
    /// Which shop is cheapest for the same products.
    package var shops = ShopComparison()
    /// Whether every offer was kept. Otherwise the tables hold each shop's best.
    package var isWhole = true
    package var feeds: [FeedSummary] = []
    /// What could make it mislead, in sentences.
    package var warnings: [String] = []
    /// The currencies that prices were converted from.
    package var convertedCurrencies: [Currency] = []

    /// Beyond this many offers, only each shop's best of each kind are kept.
    package static let mostOffers = 100_000
    package static let mostSuspects = 1000

    package func label(of kind: Kind) -> String { catalogue.label(of: kind, in: language) }

    /// The shops in the tables, by name.
    package var stores: [String] { Set(tables.flatMap { $0.shopsBest.map(\.listing.store) }).sorted() }

    /// For each staple and currency, the table of its ordinary sort.
    package var staples: [KindTable] {
        let currencies = Set(tables.map(\.currency)).sorted { $0?.description ?? "~" < $1?.description ?? "~" }
        return catalogue.kinds.filter(\.isStaple).flatMap { staple in
            let sorts = tables.filter { staple.contains($0.kind) && ($0.kind == staple || !$0.kind.isSpecial) }
            return currencies.compactMap { currency in
                sorts.filter { $0.currency == currency }.max { Self.weight(of: $0) < Self.weight(of: $1) }
            }
        }
    }

    /// The fullest table stands for a staple, but its usual sort and its natural unit win over one somewhat fuller.
    private static func weight(of table: KindTable) -> Int {
        table.offers * (table.kind.isUsual ? 10 : 1) * (table.isInNaturalUnit ? 3 : 1)
    }
}
