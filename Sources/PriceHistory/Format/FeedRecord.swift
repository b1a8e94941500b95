import ByteScanning
import UnitPricing

/// A record as a feed gave it, before a day is chosen.
package enum FeedRecord: Hashable, Sendable {
    case offer(Offer)
    /// It is not for sale, and names no price.
    case unpriced(Listing)
    case rejected(Rejection)

    package func outcome(on basis: PricingBasis) -> RecordOutcome {
        switch self {
        case .offer(let offer): offer.outcome(on: basis)
        case .unpriced(let listing): .unavailable(listing)
        case .rejected(let rejection): .rejected(rejection)
        }
    }

    var offer: Offer? {
        if case .offer(let offer) = self { offer } else { nil }
    }

    var listing: Listing {
        switch self {
        case .offer(let offer): offer.listing
        case .unpriced(let listing): listing
        case .rejected(let rejection): rejection.listing
        }
    }
}
