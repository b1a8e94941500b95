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
    package func overview(basis: PricingBasis, feeds: [FeedSummary], language: Language?) -> Overview {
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

        overview.shops = ShopComparison(sample.items, strays: sample.strays, catalogue: overview.catalogue)
        // Where offers were left out, a catalogue's line may well name one that is not here.
        if sample.isWhole, counts.filteredOut == 0 { overview.warnings += overview.shops.notices }
        if sample.isWhole { overview.strays = sample.strays }
        var items = itemsByTable
        let showsNouns = showsNouns
        for stock in stocks.sorted(by: { $0.kind < $1.kind }) {
            let kind = stock.kind
            let isMeasured = stock.shelves.contains { kind.dimensions.contains($0.dimension) }
            for shelf in stock.shelves.sorted(by: { Self.place(of: $0, in: kind) < Self.place(of: $1, in: kind) }) {
                let key = TableKey(path: kind.path, dimension: shelf.dimension, currency: shelf.currency)
                let own = (items.removeValue(forKey: key) ?? []).sorted(by: ProductList.isBetter)
                let offers = shelf.unitPrices.count
                let isComparable =
                    shelf.dimension == basis.dimension || !isMeasured || Self.suits(shelf.dimension, kind, offers: offers)
                if !kind.isListed, !showsNouns {
                    overview.uncatalogued += offers
                    if sample.isWhole { overview.strays += own.map(\.listing) }
                } else if isComparable {
                    addTable(of: kind, items: own, unitPrices: shelf.unitPrices.sorted(), to: &overview)
                } else {
                    overview.unmeasured += offers
                    if sample.isWhole { overview.strays += own.map(\.listing) }
                }
            }
        }
        overview.suspects = overview.suspects.earliest
        overview.strays.sort { ($0.origin, $0.name, $0.store) < ($1.origin, $1.name, $1.store) }
        return overview
    }

    private var itemsByTable: [TableKey: [ProductItem]] {
        func key(of item: ProductItem) -> TableKey {
            TableKey(path: item.listing.kind, dimension: item.quantity.dimension, currency: item.price.currency)
        }
        guard !sample.isWhole else { return Dictionary(grouping: sample.items, by: key) }
        let lists = best.tables.map(\.list.items).filter { !$0.isEmpty }
        return Dictionary(lists.map { (key(of: $0[0]), $0) }, uniquingKeysWith: +)
    }

    /// Among a supermarket's offers, what the catalogue lacks has its head noun wrong as often as right, so it gets no
    /// table. In a short list, or in another trade or language, head nouns are worth having.
    private var showsNouns: Bool {
        func offers(in stocks: [Stock]) -> Int { stocks.flatMap(\.shelves).reduce(0) { $0 + $1.unitPrices.count } }
        let (all, listed) = (offers(in: stocks), offers(in: stocks.filter(\.kind.isListed)))
        return all <= Self.longestShortList || listed * 2 < all
    }

    private static func suits(_ dimension: UnitDimension, _ kind: Kind, offers: Int) -> Bool {
        let amounts: Set<UnitDimension> = [.mass, .volume]
        // What is left at a wide kind and measured oddly too is seldom of that kind.
        let isTwin = kind.isLeaf && amounts.contains(dimension) && kind.naturalDimension.map(amounts.contains) == true
        return kind.dimensions.contains(dimension) || (isTwin && offers >= fewestInTwinDimension)
    }

    private func addTable(of kind: Kind, items: [ProductItem], unitPrices: [Rational], to overview: inout Overview) {
        let fellows = Fellows(sorted: unitPrices)
        var believable: [ProductItem] = []
        var prices = unitPrices
        for item in items {
            // A head noun gathers unlike things, whose prices say nothing of each other.
            guard kind.isListed, let reason = fellows.objection(to: item, kind: kind) else {
                believable.append(item)
                continue
            }
            overview.suspects.append(
                Overview.Suspect(item: item.annotated(adding: .implausible), kind: kind, reason: reason))
            overview.suspectCount += 1
            if let place = prices.firstIndex(of: item.unitPrice) { prices.remove(at: place) }
        }
        if let table = KindTable(kind: kind, items: believable, unitPrices: prices[...], top: top) {
            overview.tables.append(table)
        }
    }

    /// A kind's natural dimension comes first, and then the order is by currency.
    private static func place(of shelf: Shelf, in kind: Kind) -> (Int, Int, String) {
        let preference = kind.dimensions.firstIndex(of: shelf.dimension) ?? .max
        return (preference, shelf.dimension.position, shelf.currency?.description ?? "~")
    }
}
