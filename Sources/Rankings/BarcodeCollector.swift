import UnitPricing
import Words

/// Makes a table for each barcode that several shops sell.
///
/// Any barcode may yet turn up in a second shop, so every offer is kept, packed, and tables are made only at the end.
package struct BarcodeCollector: TableCollector {
    private let top: Int?
    private var filter: OfferFilter
    private var packer = ItemPacker(keepsAll: true)
    /// Stretches of offers, so that neither growing nor merging copies them all.
    private var stretches: [[(barcode: Barcode, item: ProductItem)]] = []
    private var tally = Tally()
    private var rankable = 0

    private static let stretchLength = 4096

    package init(_ selection: Selection) {
        top = selection.top
        filter = selection.filter
    }

    package mutating func take(_ offer: inout LentOffer) {
        let status = offer.status
        if status == .ok { rankable += 1 }
        guard status == .ok || status == .unsized, filter.admits(&offer) else { return }
        guard status == .ok else { return tally.note(&offer) }
        guard let barcode = Barcode(offer.texts.gtin), let item = packer.item(of: &offer) else { return }
        tally.note(&offer)
        if stretches.last?.count ?? Self.stretchLength == Self.stretchLength { stretches.append([]) }
        stretches[stretches.count - 1].append((barcode, item))
    }

    package mutating func merge(_ other: BarcodeCollector) {
        stretches += other.stretches
        tally.merge(other.tally)
        rankable += other.rankable
    }

    package func ranking(basis: PricingBasis, feeds: [FeedSummary], workers: Workers) -> Ranking {
        let numbers = stretches.joined().map(\.barcode.number).sorted()
        let repeated = Set(zip(numbers, numbers.dropFirst()).lazy.filter(==).map(\.0))
        var products: [Barcode: [ProductItem]] = [:]
        for (barcode, item) in stretches.joined() where repeated.contains(barcode.number) {
            products[barcode, default: []].append(item)
        }
        let tables = products.sorted { $0.key.number < $1.key.number }.flatMap(tables)
        var ranking = tally.ranking(of: tables, grouping: .gtin, basis: basis, feeds: feeds)
        ranking.filteredOut = rankable - tables.reduce(0) { $0 + $1.offers }
        return ranking
    }

    private func tables(of barcode: Barcode, items: [ProductItem]) -> [RankedTable] {
        let firstStore = fold(items[0].listing.store)
        guard items.dropFirst().contains(where: { fold($0.listing.store) != firstStore }) else { return [] }
        var comparator = ProductComparator(limit: top.map { max($0, RankedTable.rowsForChecking) })
        let group = comparator.handle(for: barcode.description)
        for item in items { comparator.add(item, to: group) }
        return comparator.tables.compactMap { RankedTable(group: $0.group, list: $0.list, top: top) }
    }
}
