import Products
import UnitPricing

/// Keeps every offer that is for sale, and makes a table of each product that several shops sell.
///
/// Offers that were not asked for are matched too: a match is surer where its rivals are known.
package struct ProductCollector: TableCollector {
    private let top: Int?
    private var filter: OfferFilter
    private var kinds: KindFinder
    private var listings: [Listing] = []
    /// Beside ``listings``: whether each can be ranked, and was asked for.
    private var isRanked: [Bool] = []
    private var tally = Tally()
    private var rankable = 0

    package init(_ selection: Selection, catalogue: Catalogue) {
        top = selection.top
        filter = selection.filter
        kinds = KindFinder(catalogue)
    }

    package mutating func take(_ offer: inout LentOffer) {
        let status = offer.status
        guard status == .ok || status == .unsized else { return }
        let isWanted = filter.admits(&offer)
        if isWanted { tally.note(&offer) }
        if status == .ok { rankable += 1 }
        var listing = offer.outcome().listing
        listing.kind = kinds.kind(of: &offer)?.path
        listings.append(listing)
        isRanked.append(isWanted && status == .ok)
    }

    package mutating func merge(_ other: ProductCollector) {
        listings += other.listings
        isRanked += other.isRanked
        tally.merge(other.tally)
        rankable += other.rankable
    }

    package func ranking(basis: PricingBasis, feeds: [FeedSummary], workers: Workers) -> Ranking {
        let matches = ProductMatches(listings, catalogue: kinds.catalogue, workers: workers)
        let found = matches.products.lazy.filter { $0.count > 1 }.flatMap { product in
            ProductTable.all(of: product.filter { isRanked[$0] }, in: matches, top: top)
        }
        // Savings in different currencies can't be compared, so each currency has its own stretch.
        let tables = found.sorted { left, right in
            let (one, other) = (left.table.currency?.description ?? "~", right.table.currency?.description ?? "~")
            return (one, right.saving) < (other, left.saving)
        }
        var ranking = tally.ranking(of: tables.map(\.table), grouping: .product, basis: basis, feeds: feeds)
        ranking.products = tables
        ranking.filteredOut = rankable - tables.reduce(0) { $0 + $1.table.offers }
        ranking.warnings += matches.notices
        return ranking
    }
}
