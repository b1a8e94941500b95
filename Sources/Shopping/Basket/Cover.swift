import UnitPricing

/// Some packs of one offer at one price, or an amount of it loose.
package struct Purchase: Hashable, Sendable {
    /// The offer at the price that is paid: odd packs of a multibuy carry the single price.
    package let listing: Listing
    /// A whole number, unless the offer is loose: then the share of the quantity that its price is for.
    package let packs: Rational
    package let isLoose: Bool
    /// What it supplies, in the need's unit.
    package let amount: Rational
    package let cost: Rational
}

/// A way to meet a need.
struct Cover: Sendable {
    private(set) var lots: [(lot: Lot, times: Int)] = []
    private(set) var loose: (candidate: Candidate, amount: Rational, cost: Rational)?
    private(set) var cost = Rational.zero
    /// False if the search for a cheaper mix of packs was cut short.
    var isExact = true

    var stores: [String] { candidates.map(\.item.listing.store) }
    var candidates: [Candidate] { lots.map(\.lot.candidate) + (loose.map { [$0.candidate] } ?? []) }

    mutating func add(_ lot: Lot, times: Int) throws(ArithmeticError) {
        guard times > 0 else { return }
        cost = try cost + lot.price * Rational(times)
        lots.append((lot, times))
    }

    /// Loose goods are paid for to the smallest coin, and never cost nothing.
    mutating func add(loose candidate: Candidate, amount: Rational) throws(ArithmeticError) {
        guard amount.isPositive else { return }
        let decimals = candidate.item.price.currency?.decimals ?? 2
        let rounded = try (amount * candidate.item.unitPrice).rounded(places: decimals)
        let price = max(rounded, Rational(1, over: Int(powerOfTen(decimals))))
        (loose, cost) = ((candidate, amount, price), try cost + price)
    }

    /// The largest part first.
    func purchases() throws(ArithmeticError) -> [Purchase] {
        var purchases: [Purchase] = []
        for (lot, times) in lots {
            var listing = lot.candidate.listing
            if lot.packs < listing.terms.minPacks ?? 1 {
                (listing.price, listing.terms.minPacks, listing.terms.singlePrice) = (lot.price, nil, nil)
                listing.notes.remove(.multibuy)
            }
            let times = Rational(times)
            purchases.append(
                Purchase(
                    listing: listing, packs: try times * Rational(lot.packs), isLoose: false,
                    amount: try times * lot.amount, cost: try times * lot.price))
        }
        if let (candidate, amount, cost) = loose {
            let share = try amount / candidate.amount
            purchases.append(
                Purchase(listing: candidate.listing, packs: share, isLoose: true, amount: amount, cost: cost))
        }
        return purchases.sorted { $0.amount > $1.amount }
    }
}
