import Rankings
import UnitPricing

extension Offers {
    package func ranking(of selection: Selection) throws -> (ranking: Ranking, ledger: FeedLedger) {
        func ranking(_ makeSink: () -> some TableCollector) throws -> (Ranking, FeedLedger) {
            let (collector, ledger) = try gather(usingKinds: selection.usesKinds, makeSink)
            return (collector.ranking(basis: basis, feeds: ledger.summaries, workers: workers), ledger)
        }
        if selection.grouping == .gtin { return try ranking { BarcodeCollector(selection) } }
        if selection.grouping == .product { return try ranking { ProductCollector(selection, catalogue: catalogue) } }
        guard let list = selection.list else {
            return try ranking { RankingCollector(selection, catalogue: catalogue, language: language) }
        }
        return try ranking { ListRankingCollector(list, selection: selection) }
    }

    package func overview(filter: OfferFilter, top: Int?) throws -> (overview: Overview, ledger: FeedLedger) {
        let (collector, ledger) = try gather(usingKinds: true) {
            OverviewCollector(catalogue: catalogue, filter: filter, top: top)
        }
        return (collector.overview(basis: basis, feeds: ledger.summaries, language: language, workers: workers), ledger)
    }
}
