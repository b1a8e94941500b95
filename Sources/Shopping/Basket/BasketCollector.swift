import TextMatching
import UnitPricing

/// Keeps, from a stream of offers, those that a basket for a list could need.
///
/// Give each thread a copy and merge them. The basket depends neither on the order of offers nor on who saw which.
package struct BasketCollector: Sendable {
    private(set) var shelves: Shelves<Supply>

    package init(_ list: ShoppingList) { shelves = Shelves(list) }

    package mutating func add(_ offer: some LentOffer) { add(offer, isSized: true) }

    package mutating func add(_ item: ProductItem) { WholeOffer.lend(item) { add($0) } }

    /// Adds an offer with a price but no size. It can still be "a cucumber".
    package mutating func add(unsized listing: Listing) {
        var listing = listing
        listing.quantity = Quantity(1, .count)
        if let item = ProductItem(listing) { WholeOffer.lend(item) { add($0, isSized: false) } }
    }

    package mutating func merge(_ other: BasketCollector) { shelves.merge(other.shelves) }

    private mutating func add(_ offer: some LentOffer, isSized: Bool) {
        let glance = offer.glance
        let store = shelves.examine(glance)
        for index in shelves.answered.indices {
            let match = shelves.answered[index]
            guard isSized || shelves.needs[match.thing].limits.isEmpty, shelves.allows(offer, for: match.thing) else {
                continue
            }
            let goal: Supply.Goal
            var wanted = shelves.needs[match.thing].dimension
            var otherwise = isSized ? Gauge.by(glance.quantity.dimension) : .unsized
            var isUseful = true
            switch shelves.needs[match.thing].amount {
            case .measure(let measure): (goal, isUseful) = (.cover(measure.amount(for: glance.currency)), false)
            case .pieces(let count): (goal, wanted, otherwise) = (.cover(Rational(count)), .count, .whole)
            case .packs(let count): goal = .packs(count)
            }
            let sized =
                isSized ? wanted.flatMap { $0 == glance.quantity.dimension ? glance : offer.glance(by: $0) } : nil
            var gauge = sized.map { Gauge.by($0.quantity.dimension) } ?? otherwise
            if otherwise == .whole, sized != nil, glance.quantity.dimension != .count { gauge = .recounted }
            shelves.shelve(match, store: store, gauge: gauge, currency: glance.currency) {
                Supply(goal)
            } keep: { supply in
                // Offers in the wrong dimension are only counted, to explain why a need is missing.
                guard isUseful || sized != nil else { return }
                Self.stock(offer, as: sized ?? glance, isWhole: gauge == .whole, isSized: isSized, in: &supply)
            }
        }
    }

    private static func stock(
        _ offer: some LentOffer, as glance: OfferGlance, isWhole: Bool, isSized: Bool, in supply: inout Supply
    ) {
        let (amount, unitPrice) = isWhole ? (1, glance.price) : (glance.quantity.amount, glance.unitPrice)
        let isDivisible = !isWhole && glance.quantity.dimension != .count
        let isLoose = isDivisible && glance.notes.contains(.loose)
        guard supply.mayWant(amount: amount, price: glance.price, unitPrice: unitPrice, isLoose: isLoose),
            let item = offer.item(by: glance.quantity.dimension)
        else { return }
        supply.add(Candidate(item: item, amount: amount, isSized: isSized, isLoose: isLoose))
    }
}
