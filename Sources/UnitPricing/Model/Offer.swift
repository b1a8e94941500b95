/// One way to measure a pack.
package struct Sizing: Hashable, Sendable {
    package var quantity: Quantity
    /// The text that the quantity came from.
    package var text: String
    package var notes: Notes

    package init(quantity: Quantity, text: String, notes: Notes = []) {
        self.quantity = quantity
        self.text = text
        self.notes = notes
    }
}

/// A priced record before a day or a dimension is chosen.
///
/// Feeds and the price history both rank through ``outcome(on:)``, which is why they agree.
package struct Offer: Hashable, Sendable {
    /// The record's place and texts. Its prices, size and quantity are unset.
    package var listing: Listing
    package var quote: Quote
    /// The usual reading first, then at most one for each other dimension that `--by` could ask for.
    package var sizings: [Sizing]

    package init(listing: Listing, quote: Quote, sizings: [Sizing]) {
        self.listing = listing
        self.quote = quote
        self.sizings = sizings
    }

    /// The reading in `dimension` if there is one, else the usual one.
    package func sizing(by dimension: UnitDimension?) -> Sizing? {
        sizings.first { $0.quantity.dimension == dimension } ?? sizings.first
    }

    package func outcome(on basis: PricingBasis) -> RecordOutcome {
        RecordOutcome(listing, charge: try? quote.charge(on: basis), sizing: sizing(by: basis.dimension))
    }
}

/// One record of a feed or of the price history, before a day or a dimension is chosen.
package enum FeedRecord: Hashable, Sendable {
    /// A row that rightly has no price, such as a parent of variants, has the note `no-price` and a price of zero.
    case offer(Offer)
    case rejected(Rejection)

    /// The record's place and texts.
    package var listing: Listing {
        switch self {
        case .offer(let offer): offer.listing
        case .rejected(let rejection): rejection.listing
        }
    }

    package func outcome(on basis: PricingBasis) -> RecordOutcome {
        switch self {
        case .offer(let offer): offer.outcome(on: basis)
        case .rejected(let rejection): .rejected(rejection)
        }
    }
}

extension RecordOutcome {
    /// The outcome of a priced record. A nil `charge` is a price that overflowed.
    package init(_ listing: consuming Listing, charge: Charge?, sizing: Sizing?) {
        var listing = consume listing
        if let sizing {
            (listing.size, listing.quantity) = (sizing.text, sizing.quantity)
            listing.notes.formUnion(sizing.notes)
        }
        if let charge {
            listing.price = charge.notes.contains(.noPrice) ? nil : charge.price
            listing.regularPrice = charge.regularPrice
            (listing.currency, listing.terms) = (charge.currency, charge.terms)
            listing.notes.formUnion(charge.notes)
            listing.terms.isLoose = listing.terms.isLoose || listing.notes.contains(.loose)
        }
        if charge?.isAvailable == false {
            self = .unavailable(listing)
        } else if charge != nil, sizing == nil {
            self = .unsized(listing)
        } else if let item = ProductItem(listing) {
            self = .item(item)
        } else {
            let problem = "has too many digits to work out exactly"
            self = .rejected(Rejection(listing: listing, field: "unit price", text: "", problem: problem))
        }
    }
}
