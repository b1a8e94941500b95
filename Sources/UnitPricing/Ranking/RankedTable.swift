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
        rows = top.map { Array(items.prefix(max(1, $0))) } ?? items
        let third = items.dropFirst(Self.rowsForChecking - 1).first.flatMap { try? $0.unitPrice / 3 }
        winnerNeedsChecking = third.map { items[0].unitPrice < $0 } ?? false
    }
}
