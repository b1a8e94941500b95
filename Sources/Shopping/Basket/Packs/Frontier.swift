import ByteScanning
import UnitPricing

/// The lots that a cheapest cover of `target` may need: each holds more than every cheaper one.
struct Frontier: Sendable {
    let target: Rational
    /// By price, and so by amount.
    private(set) var lots: [Lot] = []
    /// The lots' prices again, close together: every offer is looked up in them.
    private var prices: [Rational] = []
    /// The price of the lot that meets the target alone. Nothing dearer is of use.
    private var enough: Rational?

    init(target: Rational) { self.target = target }

    /// Whether a lot here is cheaper and supplies as much.
    func beats(amount: Rational, price: Rational) -> Bool {
        if let enough, enough < price { return true }
        // No cheaper lot meets the target, then, and only a smaller pack can be beaten.
        guard amount < target else { return false }
        let place = firstPlace(costing: price)
        return place > 0 && lots[place - 1].amount >= amount
    }

    mutating func add(_ lot: Lot) {
        let place = firstPlace(costing: lot.price)
        if place > 0, dominates(lots[place - 1], lot) { return }
        if place < lots.count, dominates(lots[place], lot) { return }
        var end = place
        while end < lots.count, dominates(lot, lots[end]) { end += 1 }
        lots.replaceSubrange(place..<end, with: CollectionOfOne(lot))
        prices.replaceSubrange(place..<end, with: CollectionOfOne(lot.price))
        if lot.amount >= target { enough = lot.price }
    }

    /// The place of the first lot that costs at least `price`.
    private func firstPlace(costing price: Rational) -> Int { lots.indices.bisect { prices[$0] >= price } }

    private func dominates(_ lot: Lot, _ other: Lot) -> Bool {
        guard lot.price <= other.price else { return false }
        let (first, second) = (min(lot.amount, target), min(other.amount, target))
        if lot.price < other.price || first != second { return first >= second }
        return lot.amount != other.amount ? lot.amount > other.amount : !other.candidate.precedes(lot.candidate)
    }
}
