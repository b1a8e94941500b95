import UnitPricing

extension FeedRecord {
    /// The offer, unless the record was rejected or rightly has no price.
    var offer: Offer? {
        if case .offer(let offer) = self, !offer.quote.notes.contains(.noPrice) { offer } else { nil }
    }
}
