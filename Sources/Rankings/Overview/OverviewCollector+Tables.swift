import Products
import UnitPricing
import Words

extension OverviewCollector {
    private struct TableKey: Hashable {
        let path: String?
        let dimension: UnitDimension
        let currency: Currency?
    }

    /// Shops weigh some liquids and measure others, so a few offers in the other of the two are still a table.
    private static let fewestInTwinDimension = 3
    private static let longestShortList = 500

    /// - Parameter language: The language to name kinds in; by default that of most offers.
    package func overview(basis: PricingBasis, feeds: [FeedSummary], language: Language?, workers: Workers) -> Overview
    {
        var overview = Overview(
            basis: basis, catalogue: finder.catalogue, language: language ?? finder.commonestLanguage)
        overview.feeds = feeds
        overview.warnings = mix.notices(conversion: basis.conversion)
        overview.convertedCurrencies = mix.currencies.filter { basis.conversion?.rates[$0] != nil }
        overview.isWhole = sample.isWhole
        overview.suspects = suspects
        overview.suspectCount = counts.suspect
        overview.unplaced = counts.unplaced
        overview.unsized = counts.unsized
        overview.filteredOut = counts.filteredOut

        overview.shops = ShopComparison(
            sample.items, strays: sample.strays, catalogue: overview.catalogue, workers: workers)
        // Where offers were left out, a catalogue's line may well name one that is not here.
        if sample.isWhole, counts.filteredOut == 0 { overview.warnings += overview.shops.notices }
        if sample.isWhole { overview.strays = sample.strays }
        let contests = contests(by: basis.dimension, workers: workers, leavingOut: &overview)
        let census = WordCensus(contests.filter(\.kind.isListed).map { ($0.kind, $0.items) }, workers: workers)
        let catalogue = overview.catalogue
        for outcome in workers.map(contests, { $0.outcome(top: top, census: census, catalogue: catalogue) }) {
            overview.suspects += outcome.suspects
            overview.suspectCount += outcome.suspects.count
            overview.unsure += outcome.unsure
            overview.unsureCount += outcome.unsureCount
            if let table = outcome.table {
                overview.tables.append(table)
            } else {
                overview.strays += outcome.unsure.map(\.listing)
            }
        }
        overview.suspects = overview.suspects.earliest
        overview.strays.sort { ($0.origin, $0.name, $0.store) < ($1.origin, $1.name, $1.store) }
        return overview
    }

    /// Each shelf that is worth a table, in the catalogue's order. The offers of the others are counted in `overview`.
    private func contests(by asked: UnitDimension?, workers: Workers, leavingOut overview: inout Overview) -> [Contest]
    {
        var items = itemsByTable(workers)
        let showsMixedTables = showsMixedTables
        var contests: [Contest] = []
        for stock in stocks.sorted(by: { $0.kind < $1.kind }) {
            let kind = stock.kind
            let isMeasured = stock.shelves.contains { kind.dimensions.contains($0.dimension) }
            for shelf in stock.shelves.sorted(by: { Self.place(of: $0, in: kind) < Self.place(of: $1, in: kind) }) {
                let key = TableKey(path: kind.path, dimension: shelf.dimension, currency: shelf.currency)
                let own = items.removeValue(forKey: key) ?? []
                let offers = shelf.unitPrices.count
                if !kind.isListed, !showsMixedTables {
                    overview.uncatalogued += offers
                } else if kind.isAssorted, !showsMixedTables {
                    overview.assorted += offers
                } else if shelf.dimension != asked, isMeasured, !Self.suits(shelf.dimension, kind, offers: offers) {
                    overview.unmeasured += offers
                } else {
                    let share = (shelf.dimension, stock.offers(in: shelf.dimension), stock.offers())
                    contests.append(
                        Contest(
                            kind: kind, items: own, unitPrices: shelf.unitPrices,
                            unasked: shelf.dimension == asked ? nil : share))
                    continue
                }
                if sample.isWhole { overview.strays += own.map(\.listing) }
            }
        }
        return contests
    }

    private func itemsByTable(_ workers: Workers) -> [TableKey: [ProductItem]] {
        func key(of item: ProductItem) -> TableKey {
            TableKey(path: item.listing.kind, dimension: item.quantity.dimension, currency: item.price.currency)
        }
        guard !sample.isWhole else { return Dictionary(grouping: sample.items, by: key) }
        let lists = workers.map(best.tables, \.list.items).filter { !$0.isEmpty }
        return Dictionary(lists.map { (key(of: $0[0]), $0) }, uniquingKeysWith: +)
    }

    /// Among a supermarket's offers, a head noun is wrong as often as right, and "the cheapest toy" helps nobody, so
    /// these get no table. In a short list, or in another trade or language, they are worth having.
    private var showsMixedTables: Bool {
        let all = stocks.reduce(0) { $0 + $1.offers() }
        let alike = stocks.reduce(0) { $0 + ($1.kind.isListed && !$1.kind.isAssorted ? $1.offers() : 0) }
        return all <= Self.longestShortList || alike * 2 < all
    }

    private static func suits(_ dimension: UnitDimension, _ kind: Kind, offers: Int) -> Bool {
        // What is left at a wide kind and measured oddly too is seldom of that kind.
        let isTwin = kind.isLeaf && dimension.isMassOrVolume && kind.naturalDimension?.isMassOrVolume == true
        return kind.dimensions.contains(dimension) || (isTwin && offers >= fewestInTwinDimension)
    }

    /// A kind's natural dimension comes first, and then the order is by currency.
    private static func place(of shelf: Shelf, in kind: Kind) -> (Int, Int, String) {
        let preference = kind.dimensions.firstIndex(of: shelf.dimension) ?? .max
        return (preference, shelf.dimension.position, shelf.currency?.description ?? "~")
    }
}
