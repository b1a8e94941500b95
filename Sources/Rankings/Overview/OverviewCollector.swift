import ByteScanning
import Products
import UnitPricing

/// Finds each offer's kind, measures it in that kind's unit, and keeps what the like-for-like report needs of it.
package struct OverviewCollector: Collector {
    /// The unit prices of one table's offers.
    struct Shelf {
        let dimension: UnitDimension
        let currency: Currency?
        var unitPrices: [Rational]
    }

    /// What was found of one kind.
    struct Stock {
        let kind: Kind
        var shelves: [Shelf] = []

        /// How many there are, in `dimension` or else in all.
        func offers(in dimension: UnitDimension? = nil) -> Int {
            shelves.reduce(0) { $0 + ($1.dimension == dimension ?? $1.dimension ? $1.unitPrices.count : 0) }
        }

        @inline(__always) fileprivate mutating func place(of dimension: UnitDimension, _ currency: Currency?) -> Int {
            for place in shelves.indices
            where shelves[place].dimension == dimension && shelves[place].currency == currency {
                return place
            }
            shelves.append(Shelf(dimension: dimension, currency: currency, unitPrices: []))
            return shelves.count - 1
        }
    }

    let top: Int?
    private var filter: OfferFilter
    private(set) var finder: KindFinder

    private(set) var stocks: [Stock] = []
    /// The best of each kind in each shop, for when ``sample`` can't hold every offer.
    private(set) var best: ProductComparator
    private(set) var sample = OfferSample()
    /// Offers of a size that their kind does not come in.
    private(set) var suspects: [Overview.Suspect] = []
    private(set) var counts = Counts()
    private(set) var mix = PriceMix()

    private var packer = ItemPacker(keepsAll: false)
    /// Places in ``stocks``: of the catalogue's kinds by their own places, or -1; and of head nouns by their paths.
    private var listedPlaces: [Int]
    private var nounPlaces: [String: Int] = [:]
    /// A number for each spelling of a shop.
    private var shops = ByteMap<Int>()
    /// Groups of ``best``, by a place in ``stocks`` and a shop's number.
    private var groups = SpellingMap<ProductComparator.GroupHandle>()

    struct Counts {
        var suspect = 0
        var unplaced = 0
        var unsized = 0
        var filteredOut = 0
    }

    /// Rows beyond those shown, to stand in for any that turn out to be implausible.
    private static let spareRows = 10

    /// - Parameter top: Rows for each kind; nil for all.
    package init(catalogue: Catalogue, filter: OfferFilter, top: Int?) {
        self.top = top
        self.filter = filter
        finder = KindFinder(catalogue)
        listedPlaces = catalogue.kinds.map { _ in -1 }
        best = ProductComparator(limit: top.map { $0 + Self.spareRows })
    }

    package mutating func take(_ offer: inout LentOffer) {
        let status = offer.status
        guard status == .ok || status == .unsized else { return }
        guard filter.admits(&offer) else {
            counts.filteredOut += status == .ok ? 1 : 0
            return
        }
        let kind = finder.kind(of: &offer)
        guard let kind, let value = Self.value(of: &offer, as: kind) else {
            if status == .ok { counts.unplaced += 1 } else { counts.unsized += 1 }
            let draw = OfferSample.draw(kind: nil, size: nil, name: offer.texts.name)
            if sample.wants(draw: draw) { sample.add(stray: offer.outcome().listing, draw: draw) }
            return
        }
        mix.note(&offer)
        let dimension = value.quantity.dimension
        if let objection = kind.objection(to: value.quantity) {
            return placed(&offer, as: kind, by: dimension).map { add(suspect: $0, of: kind, reason: objection) } ?? ()
        }

        let stock = place(of: kind)
        let shelf = stocks[stock].place(of: dimension, value.currency)
        stocks[stock].shelves[shelf].unitPrices.append(value.unitPrice)
        let group = group(ofStock: stock, in: offer.texts.store)
        let draw = OfferSample.draw(kind: kind, size: value.quantity.amount, name: offer.texts.name)
        let isAmongBest = !best.passesOver(value, in: group)
        guard isAmongBest || sample.wants(draw: draw), let item = placed(&offer, as: kind, by: dimension) else {
            return
        }
        if isAmongBest { best.add(item, to: group) }
        if sample.wants(draw: draw) { sample.add(item, draw: draw) }
    }

    package mutating func merge(_ other: OverviewCollector) {
        for stock in other.stocks {
            let own = place(of: stock.kind)
            for shelf in stock.shelves {
                let place = stocks[own].place(of: shelf.dimension, shelf.currency)
                stocks[own].shelves[place].unitPrices += shelf.unitPrices
            }
        }
        best.merge(other.best)
        sample.merge(other.sample)
        suspects = (suspects + other.suspects).earliest
        counts.suspect += other.counts.suspect
        counts.unplaced += other.counts.unplaced
        counts.unsized += other.counts.unsized
        counts.filteredOut += other.counts.filteredOut
        mix.merge(other.mix)
        finder.merge(other.finder)
    }

    /// The offer in the dimension that was asked for, else in the first of its kind's that the text allows.
    private static func value(of offer: inout LentOffer, as kind: Kind) -> Evaluation? {
        let own = offer.status == .ok ? offer.value : nil
        if own == nil || own?.quantity.dimension == offer.basis.dimension { return own }
        for dimension in kind.dimensions {
            // A count that is found beside a weight may be that of the packs; the kind's sizes tell.
            guard let value = offer.value(by: dimension) else { continue }
            if dimension == own?.quantity.dimension || kind.objection(to: value.quantity) == nil { return value }
        }
        return own
    }

    private mutating func placed(_ offer: inout LentOffer, as kind: Kind, by dimension: UnitDimension) -> ProductItem? {
        if offer.status == .ok, offer.value.quantity.dimension == dimension {
            return packer.item(of: &offer) { finder.markContender(&$0, as: kind, of: &$1) }
        }
        guard var listing = offer.item(by: dimension)?.listing else { return nil }
        finder.markContender(&listing, as: kind, of: &offer)
        return ProductItem(listing)
    }

    private mutating func add(suspect item: ProductItem, of kind: Kind, reason: String) {
        counts.suspect += 1
        suspects.append(Overview.Suspect(item: item, kind: kind, reason: reason))
        if suspects.count >= 2 * Overview.mostSuspects { suspects = suspects.earliest }
    }

    private mutating func group(ofStock stock: Int, in store: ByteText) -> ProductComparator.GroupHandle {
        let shop = shops[store] ?? shops.count
        if shop == shops.count { shops.set(shop, for: store) }
        let key = stock << 32 | shop
        if let known = key.withByteText({ groups[$0] }) { return known }
        let group = best.handle(for: "\(stocks[stock].kind.path)\t\(store.string)")
        key.withByteText { groups.set(group, for: $0) }
        return group
    }

    private mutating func place(of kind: Kind) -> Int {
        if let known = kind.isListed ? listedPlaces[kind.index] : nounPlaces[kind.path], known >= 0 { return known }
        if kind.isListed { listedPlaces[kind.index] = stocks.count } else { nounPlaces[kind.path] = stocks.count }
        stocks.append(Stock(kind: kind))
        return stocks.count - 1
    }
}

extension [Overview.Suspect] {
    /// The first ``Overview/mostSuspects`` by source and line.
    var earliest: Self {
        let ordered = sorted { left, right in
            let (first, second) = (left.item.listing, right.item.listing)
            return (first.origin, first.name, first.store) < (second.origin, second.name, second.store)
        }
        return Array(ordered.prefix(Overview.mostSuspects))
    }
}
