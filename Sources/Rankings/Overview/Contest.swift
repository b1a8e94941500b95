import Products
import UnitPricing

/// The offers of one kind, dimension and currency, before those that may not win are set aside.
struct Contest: Sendable {
    /// What became of its offers.
    struct Outcome: Sendable {
        /// Nil if no offer is left.
        var table: KindTable?
        var suspects: [Overview.Suspect] = []
        /// Those that would have led a shop, but may be something else; cheapest first.
        var unsure: [ProductItem] = []
        /// With those that were never kept, where no winner was found before them.
        var unsureCount = 0
    }

    let kind: Kind
    /// Those that were kept, in any order.
    let items: [ProductItem]
    /// Those of all its offers, in any order.
    let unitPrices: [Rational]
    /// See ``WinnerCheck``.
    let unasked: (dimension: UnitDimension, offers: Int, outOf: Int)?

    func outcome(top: Int?, census: WordCensus, catalogue: Catalogue) -> Outcome {
        var items = items.sorted(by: ProductList.isBetter)
        var prices = unitPrices.sorted()
        var outcome = Outcome()
        // A head noun gathers unlike things, whose prices and words say nothing of each other.
        if kind.isListed {
            let fellows = Fellows(sorted: prices)
            let check = WinnerCheck(
                of: kind, usualPrice: prices[prices.count / 2], unasked: unasked, census: census, catalogue: catalogue)
            var ledShops: Set<String> = []
            items = items.filter { item in
                if let reason = fellows.objection(to: item, kind: kind) {
                    outcome.suspects.append(
                        Overview.Suspect(item: item.annotated(adding: .implausible), kind: kind, reason: reason))
                } else if case let store = item.names.store, ledShops.contains(store) || check.isSure(of: item) {
                    ledShops.insert(store)
                    return true
                } else {
                    outcome.unsure.append(item)
                }
                if let place = prices.firstIndex(of: item.unitPrice) { prices.remove(at: place) }
                return false
            }
        }
        outcome.table = KindTable(kind: kind, items: items, unsure: outcome.unsure, unitPrices: prices[...], top: top)
        outcome.unsureCount = outcome.unsure.count + (outcome.table == nil ? prices.count : 0)
        return outcome
    }
}
