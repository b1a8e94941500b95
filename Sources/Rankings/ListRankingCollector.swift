import Shopping
import UnitPricing

/// Sends each offer to the tables of the lines of a shopping list that it answers.
package struct ListRankingCollector: TableCollector {
    private var ranker: ListRanker
    private var filter: OfferFilter
    private var tally = Tally()
    private var rankable = 0

    package init(_ list: ShoppingList, selection: Selection) {
        ranker = ListRanker(list, top: selection.top)
        filter = selection.filter
    }

    package mutating func take(_ offer: inout LentOffer) {
        if offer.status == .ok { rankable += 1 }
        if filter.admits(&offer), ranker.add(&offer) { tally.note(&offer) }
    }

    package mutating func merge(_ other: ListRankingCollector) {
        ranker.merge(other.ranker)
        tally.merge(other.tally)
        rankable += other.rankable
    }

    package func ranking(basis: PricingBasis, feeds: [FeedSummary], workers: Workers) -> Ranking {
        let outcome = ranker.outcome
        var ranking = tally.ranking(of: outcome.tables, grouping: nil, basis: basis, feeds: feeds)
        ranking.warnings += outcome.missing.map {
            "No table for \(quoted($0.need.label)). \($0.shortfall.explanation(for: $0.need))"
        }
        ranking.warnings += outcome.looseMatches.map {
            "No offer is plainly \(quoted($0.need.label)), so its table holds the nearest. \($0.caution)"
        }
        ranking.warnings += outcome.corrections.map { "\(quoted($0.need.label)) was read as \(quoted($0.label))." }
        ranking.warnings += outcome.implausible.map {
            "\(quoted($0.item.listing.name)) at \($0.item.listing.origin) was left out as implausible: \($0.reason)."
        }
        // An offer in two lines' tables is subtracted twice, so this is a lower bound.
        ranking.filteredOut = max(0, rankable - outcome.offers)
        return ranking
    }
}
