import Products
import UnitPricing

/// The believable offers of one kind, dimension and currency.
package struct KindTable: Sendable {
    package let kind: Kind
    package let dimension: UnitDimension
    package let currency: Currency?
    /// How many offers competed, kept or not.
    package let offers: Int
    /// The median unit price, of the household sizes where enough are known.
    package let usualPrice: Rational
    /// All that were kept, best first. Never empty.
    package let items: [ProductItem]
    /// The best of them, with the same offer in several shops as one row.
    package let rows: [ProductItem]
    /// Each shop's best, best first.
    package let shopsBest: [ProductItem]
    /// The offers that would have led a shop, but may be something else; cheapest first.
    package let unsure: [ProductItem]

    /// A median of fewer offers is no usual price.
    private static let fewestForUsual = 3

    /// - Parameters:
    ///   - items: Best first.
    ///   - unitPrices: Those of all its offers, ascending.
    init?(kind: Kind, items: [ProductItem], unsure: [ProductItem], unitPrices: ArraySlice<Rational>, top: Int?) {
        guard let best = items.first, !unitPrices.isEmpty else { return nil }
        self.kind = kind
        self.items = items
        self.unsure = unsure
        dimension = best.quantity.dimension
        currency = best.price.currency
        offers = unitPrices.count
        // Little bags of chopped onion would make any net of onions look a bargain.
        let household = items.count < offers ? [] : items.filter { kind.isHouseholdSize($0.quantity) }.map(\.unitPrice)
        let usual = household.count < Self.fewestForUsual ? unitPrices : household.sorted()[...]
        usualPrice = usual[usual.startIndex + (usual.count - 1) / 2]

        var list = ProductList(dimension: dimension, currency: currency, limit: top)
        for item in items { try? list.add(item) }
        rows = list.items
        var seen: Set<String> = []
        shopsBest = items.filter { seen.insert($0.names.store).inserted }
    }

    package var best: ProductItem { rows[0] }
    package var hasUsualPrice: Bool { offers >= Self.fewestForUsual }
    package var isInNaturalUnit: Bool { kind.naturalDimension ?? dimension == dimension }

    /// The offer that would have won, if it were surely of the kind.
    package var unsureBest: ProductItem? { unsure.first.flatMap { $0.unitPrice < best.unitPrice ? $0 : nil } }

    /// The best pack that a household would buy, where the winner is larger than that.
    package var householdBest: ProductItem? {
        kind.isBulk(best.quantity) ? items.first { !kind.isBulk($0.quantity) } : nil
    }
}
