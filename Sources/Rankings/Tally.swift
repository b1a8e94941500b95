import UnitPricing

/// A collector that ends in best-value tables.
package protocol TableCollector: Collector {
    func ranking(basis: PricingBasis, feeds: [FeedSummary], workers: Workers) -> Ranking
}

/// What a ranking says of its offers besides their tables.
struct Tally {
    private var mix = PriceMix()
    private var disputed = ListingSample()
    private var unsized = ListingSample()

    /// Notes an offer that was asked for, and is ranked or has no size.
    @inline(__always) mutating func note(_ offer: inout LentOffer) {
        guard offer.status == .ok else { return Self.add(&offer, to: &unsized) }
        mix.note(&offer)
        if offer.value.notes.contains(.disputed) { Self.add(&offer, to: &disputed) }
    }

    mutating func merge(_ other: Tally) {
        mix.merge(other.mix)
        disputed.merge(other.disputed)
        unsized.merge(other.unsized)
    }

    func ranking(of tables: [RankedTable], grouping: Grouping?, basis: PricingBasis, feeds: [FeedSummary]) -> Ranking {
        var ranking = Ranking(basis: basis, grouping: grouping, tables: tables)
        ranking.feeds = feeds
        ranking.warnings = mix.notices(conversion: basis.conversion)
        ranking.disputed = disputed
        ranking.unsized = unsized
        ranking.convertedCurrencies = mix.currencies.filter { basis.conversion?.rates[$0] != nil }
        return ranking
    }

    @inline(never) private static func add(_ offer: inout LentOffer, to sample: inout ListingSample) {
        sample.add(at: offer.origin) { offer.outcome().listing }
    }
}
