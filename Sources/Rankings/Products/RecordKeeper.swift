import Products
import UnitPricing

/// Keeps records in their feed's order, until all are known and each priced one can be given its product.
package struct RecordKeeper: OfferSink {
    private let takesAll: Bool
    private let showsKinds: Bool
    private var filter: OfferFilter
    private var kinds: KindFinder
    private var kept = KeptRecords()

    /// - Parameters:
    ///   - takesAll: Whether the records that can't be ranked are wanted too.
    ///   - showsKinds: Whether the kinds, which help the matching, are to stay in the records.
    package init(takesAll: Bool, showsKinds: Bool, filter: OfferFilter, catalogue: Catalogue) {
        self.takesAll = takesAll
        self.showsKinds = showsKinds
        self.filter = filter
        kinds = KindFinder(catalogue)
    }

    package mutating func take(_ offer: inout LentOffer) {
        let isWanted = (takesAll || offer.status == .ok) && filter.admits(&offer)
        let outcome = offer.outcome()
        var listing = outcome.listing
        guard outcome.status != .rejected, listing.price != nil else {
            if isWanted { kept.rows.append(.unpriced(outcome)) }
            return
        }
        let kind = kinds.kind(of: &offer)
        if showsKinds, let kind { kinds.mark(&listing, as: kind, of: &offer) }
        kept.rows.append(isWanted ? .priced(outcome.status, shownKind: listing.kind) : .unwanted)
        listing.kind = kind?.path
        kept.priced.append(listing)
    }

    package mutating func finishParcel() -> KeptRecords {
        defer { kept = KeptRecords() }
        return kept
    }
}

/// A stretch of records.
package struct KeptRecords: Sendable {
    /// Each but an unpriced one takes the next of ``priced``.
    fileprivate enum Row {
        case priced(RecordStatus, shownKind: String?)
        /// It is matched all the same, so that a product's key does not depend on what is asked for.
        case unwanted
        indirect case unpriced(RecordOutcome)
    }

    fileprivate var rows: [Row] = []
    fileprivate var priced: [Listing] = []

    package init() {}

    package mutating func append(_ later: KeptRecords) {
        rows += later.rows
        priced += later.priced
    }

    /// Gives `body` each wanted record with its product, and the reason if it was rejected.
    /// - Returns: The catalogue's lines that could not be followed.
    package func forEach(
        catalogue: Catalogue, workers: Workers, _ body: (Listing, RecordStatus, String?) throws -> Void
    ) rethrows
        -> [String]
    {
        let matches = ProductMatches(priced, catalogue: catalogue, workers: workers)
        var place = 0
        for row in rows {
            switch row {
            case .priced(let status, let shownKind):
                var listing = priced[place]
                listing.kind = shownKind
                listing.product = matches.key(of: place)
                try body(listing, status, nil)
                place += 1
            case .unwanted: place += 1
            case .unpriced(.rejected(let rejection)): try body(rejection.listing, .rejected, rejection.reason)
            case .unpriced(let outcome): try body(outcome.listing, outcome.status, nil)
            }
        }
        return matches.notices
    }
}
