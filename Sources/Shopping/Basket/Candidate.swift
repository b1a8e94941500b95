import UnitPricing

/// An offer that may be bought for a need.
final class Candidate: Sendable {
    let item: ProductItem
    /// What one pack supplies, in the need's unit.
    let amount: Rational
    /// False where the feed gives no size, and `item` stands in with a count of one.
    let isSized: Bool
    /// Whether any amount can be bought.
    let isLoose: Bool
    let price: Rational

    init(item: ProductItem, amount: Rational, isSized: Bool, isLoose: Bool) {
        (self.item, self.amount, self.isSized, self.isLoose, price) = (
            item, amount, isSized, isLoose, item.price.amount
        )
    }

    /// The offer as its feed gave it.
    var listing: Listing {
        var listing = item.listing
        if !isSized { listing.quantity = nil }
        return listing
    }

    /// The ways to buy it in packs. A multibuy price holds only for whole sets; odd packs cost the single price.
    var lots: [Lot] {
        let set = item.listing.terms.minPacks ?? 1
        guard set > 1 else { return [Lot(candidate: self, packs: 1, amount: amount, price: price)] }
        var lots: [Lot] = []
        if let amount = try? amount * Rational(set), let price = try? price * Rational(set) {
            lots.append(Lot(candidate: self, packs: set, amount: amount, price: price))
        }
        if let single = item.listing.terms.singlePrice, single.isPositive {
            lots.append(Lot(candidate: self, packs: 1, amount: amount, price: single))
        }
        return lots
    }

    func precedes(_ other: Candidate) -> Bool { ProductList.isBetter(item, other.item) }

    /// Whether the two differ at most in their shop and place.
    func isTwin(of other: Candidate) -> Bool {
        price == other.price && item.quantity == other.item.quantity && item.listing.name == other.item.listing.name
    }
}

/// The least that can be bought at one price: a pack, or a multibuy's set.
struct Lot: Sendable {
    let candidate: Candidate
    let packs: Int
    let amount: Rational
    let price: Rational
}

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
    private func firstPlace(costing price: Rational) -> Int {
        var (low, high) = (0, lots.count)
        while low < high {
            let middle = (low + high) / 2
            if prices[middle] < price { low = middle + 1 } else { high = middle }
        }
        return low
    }

    private func dominates(_ lot: Lot, _ other: Lot) -> Bool {
        guard lot.price <= other.price else { return false }
        let (first, second) = (min(lot.amount, target), min(other.amount, target))
        if lot.price < other.price || first != second { return first >= second }
        return lot.amount != other.amount ? lot.amount > other.amount : !other.candidate.precedes(lot.candidate)
    }
}

/// The few different offers with the lowest scores.
struct Shortlist: Sendable {
    typealias Entry = (score: Rational, candidate: Candidate)

    private(set) var entries: [Entry] = []
    private var cutOff: Rational?

    static let capacity = RankedTable.rowsForChecking

    func mayAdmit(_ score: Rational) -> Bool { cutOff.map { !($0 < score) } ?? true }

    mutating func add(_ candidate: Candidate, score: Rational) {
        guard mayAdmit(score) else { return }
        let place = entries.firstIndex { $0.score == score ? candidate.precedes($0.candidate) : score < $0.score }
        if let twin = entries.firstIndex(where: { $0.candidate.isTwin(of: candidate) }) {
            guard let place, place <= twin else { return }
            entries.remove(at: twin)
        }
        entries.insert((score, candidate), at: place ?? entries.count)
        if entries.count > Self.capacity { entries.removeLast() }
        if entries.count == Self.capacity { cutOff = entries[Self.capacity - 1].score }
    }

    mutating func merge(_ other: Shortlist) {
        for entry in other.entries { add(entry.candidate, score: entry.score) }
    }
}
