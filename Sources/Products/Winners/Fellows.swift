import UnitPricing

/// The unit prices of one kind's offers, in one dimension and currency, against which each of them is judged.
package struct Fellows: Sendable {
    /// Ascending, and each once: a price that forty branches share is one piece of evidence.
    private let prices: [Rational]

    /// An offer this many times cheaper than the lower quartile is implausible whatever stands beside it.
    private static let farFactor: Rational = 14
    /// One this many times cheaper is, too, if nothing comes near it. Value ranges reach about a quarter.
    private static let lonelyFactor: Rational = 6
    private static let lonelyGap: Rational = 3
    /// A catering pack may be this much cheaper again.
    private static let bulkFactor: Rational = 2
    /// Fewer prices than this say too little about each other for the narrower test.
    private static let fewestForGap = 4

    /// - Parameter sorted: Unit prices in ascending order.
    package init(sorted: [Rational]) {
        prices = sorted.indices.lazy.filter { $0 == 0 || sorted[$0] != sorted[$0 - 1] }.map { sorted[$0] }
    }

    /// The lower quartile, but never the cheapest price itself.
    package var reference: Rational? { prices.count > 1 ? prices[max(1, prices.count / 4)] : nil }

    /// Why `item` is too cheap to be believed, if it is. A sale is judged by its usual price.
    package func objection(to item: ProductItem, kind: Kind?) -> String? {
        guard let reference, item.unitPrice < reference else { return nil }
        let usual = item.listing.usualPrice ?? item.price.amount
        guard let unitPrice = try? usual / item.quantity.amount, let factor = try? reference / unitPrice else {
            return nil
        }
        if let kind, let reason = objection(toMultiplierOf: item, at: unitPrice, kind: kind) { return reason }
        let isBulk = kind?.isBulk(item.quantity) == true
        let excess = isBulk ? (try? factor / Self.bulkFactor) ?? factor : factor
        guard excess > Self.farFactor || (excess > Self.lonelyFactor && isAlone(unitPrice)) else { return nil }
        return "Its unit price is \(groupingThousands(factor.decimalText(places: 0))) times lower than that of "
            + "the cheaper offers of its kind"
    }

    /// Shops write "6 x 66 g" for six stock cubes of 66 g in all. A wholesaler's case of six boxes is written the same
    /// way, but is not half the usual price.
    private func objection(toMultiplierOf item: ProductItem, at unitPrice: Rational, kind: Kind) -> String? {
        guard let largest = kind.settings.largestPiece, let double = try? unitPrice * 2,
            double < prices[prices.count / 2], case let packs = item.packs, packs > 2,
            let each = try? item.quantity.amount / Rational(packs), each > largest
        else { return nil }
        return "\(each.decimalText()) \(item.quantity.dimension.baseUnit) is too much for each of \(packs) pieces "
            + "at this price, and may be the whole pack"
    }

    private func isAlone(_ unitPrice: Rational) -> Bool {
        guard prices.count >= Self.fewestForGap, let next = prices.first(where: { $0 > unitPrice }),
            let gap = try? next / unitPrice
        else { return false }
        return gap > Self.lonelyGap
    }
}

extension ProductItem {
    /// The multiplier of its weight or volume, as in `6 x 330 ml`, unless the feed's own unit price vouches for that.
    var packs: Int {
        let listing = listing
        guard quantity.dimension.isMassOrVolume, !listing.notes.contains(.feedUnitPrice) else { return 1 }
        return listing.size.map(Quantity.packs) ?? 1
    }
}
