import ByteScanning
import Products
import Shopping
import UnitPricing
import Words

/// Sends each offer to its table. An offer is made into an item only if it could get into that table.
///
/// Barcodes and products have collectors of their own.
package struct RankingCollector: TableCollector {
    private let selection: Selection
    private var filter: OfferFilter
    private var comparator: ProductComparator
    /// Where all rows are kept, one for each group: a table's items then lie together when it is sorted and written.
    private var packers: [ItemPacker] = []
    /// The group of each spelling met, so that a spelling is folded once.
    private var groups = ByteMap<ProductComparator.GroupHandle>()
    private var kinds: KindFinder?
    /// That of the offer in hand.
    private var kind: Kind?
    /// By the place of a kind in the catalogue.
    private var kindGroups: [ProductComparator.GroupHandle?] = []
    private let language: Language?
    /// For `--match`, unless each table is of one kind anyway.
    private var mentions: (spotter: MentionSpotter, group: ProductComparator.GroupHandle)?
    private let spotsMentions: Bool
    private var tally = Tally()
    private var filteredOut = 0

    /// It sorts after every folded text.
    private static let mentionsKey = "\u{10FFFF}mentions"
    /// A category with more offers than this is too coarse to shop by.
    private static let largestUsefulCategory = 200

    /// - Parameter language: The language to name kinds in; by default that of most offers.
    package init(_ selection: Selection, catalogue: @autoclosure () -> Catalogue, language: Language?) {
        self.language = language
        self.selection = selection
        filter = selection.filter
        comparator = ProductComparator(limit: selection.top.map { max($0, RankedTable.rowsForChecking) })
        kinds = selection.grouping == .kind ? KindFinder(catalogue()) : nil
        if let query = selection.filter.match, selection.grouping != .kind {
            mentions = (MentionSpotter(match: query, catalogue: catalogue()), comparator.handle(for: Self.mentionsKey))
        }
        spotsMentions = mentions != nil
    }

    package mutating func take(_ offer: inout LentOffer) {
        let status = offer.status
        guard status == .ok || status == .unsized else { return }
        let isWanted = filter.admits(&offer)
        guard status == .ok else { return isWanted ? tally.note(&offer) : () }
        guard isWanted else {
            filteredOut += 1
            return
        }
        tally.note(&offer)
        let group = group(of: &offer)
        if !comparator.passesOver(offer.value, in: group) { add(&offer, to: group) }
    }

    @inline(never) private mutating func add(_ offer: inout LentOffer, to group: ProductComparator.GroupHandle) {
        let keepsAll = selection.top == nil
        let place = keepsAll ? group.index : 0
        while packers.count <= place { packers.append(ItemPacker(keepsAll: keepsAll)) }
        let item = packers[place].item(of: &offer) { listing, offer in
            if let kind { kinds?.mark(&listing, as: kind, of: &offer) }
        }
        if let item { comparator.add(item, to: group) }
    }

    package var readsProductTexts: Bool {
        !filter.admitsAll || ![.category, .store, .dimension].contains(selection.grouping)
    }

    package mutating func merge(_ other: RankingCollector) {
        comparator.merge(other.comparator)
        if let more = other.kinds { kinds?.merge(more) }
        tally.merge(other.tally)
        filteredOut += other.filteredOut
    }

    package func ranking(basis: PricingBasis, feeds: [FeedSummary], workers: Workers) -> Ranking {
        var tables: [(key: String, table: RankedTable)] = []
        var titles: [String: String] = [:]
        let ranked = workers.map(orderedTables) { RankedTable(group: $0.group, list: $0.list, top: selection.top) }
        for case let table? in ranked {
            // A group's title is a winner's spelling, so that it is the same however the offers were shared out.
            let title = title(of: table)
            titles[table.group] = min(titles[table.group] ?? title, title)
            tables.append((table.group, table))
        }
        for index in tables.indices {
            tables[index].table.group =
                selection.grouping == .dimension ? title(of: tables[index].table) : titles[tables[index].key] ?? ""
        }
        var ranking = tally.ranking(of: tables.map(\.table), grouping: selection.grouping, basis: basis, feeds: feeds)
        ranking.filteredOut = filteredOut
        ranking.advice = suggestion(for: ranking.tables)
        return ranking
    }

    /// Kinds stand in the catalogue's order, with the offers of no kind last.
    private var orderedTables: [ProductComparator.Table] {
        guard let catalogue = kinds?.catalogue else { return comparator.tables }
        let placed = comparator.tables.map { (kind: catalogue.kind(path: $0.group), table: $0) }
        return placed.sorted { left, right in
            guard let first = left.kind, let second = right.kind else { return left.kind != nil }
            return first < second
        }.map(\.table)
    }

    private func label(ofKind path: String) -> String {
        guard let kinds, let kind = kinds.catalogue.kind(path: path) else { return "" }
        return kinds.catalogue.label(of: kind, in: language ?? kinds.commonestLanguage)
    }

    /// Where toothpicks would top "food cupboard", points to the groupings that a household wants.
    private func suggestion(for tables: [RankedTable]) -> String? {
        guard selection.grouping == .category, selection.filter.match == nil else { return nil }
        let sizes = Dictionary(tables.map { ($0.group, $0.offers) }, uniquingKeysWith: +)
        let problem: String
        if let (name, offers) = sizes.filter({ !$0.key.isEmpty }).min(by: { ($1.value, $0.key) < ($0.value, $1.key) }),
            offers > Self.largestUsefulCategory
        {
            problem = "The category \(quoted(name)) holds \(countText(offers, "offer"))"
        } else if let offers = sizes[""] {
            problem = "\(countText(offers, "offer")) \(offers == 1 ? "has" : "have") no category"
        } else {
            return nil
        }
        return
            "\(problem), so unlike things may share a table. perunit report compares like with like; or try --match WORDS or --list FILE."
    }

    @inline(__always) private mutating func group(of offer: inout LentOffer) -> ProductComparator.GroupHandle {
        if spotsMentions, let group = mentionGroup(of: &offer) { return group }
        let spelling: ByteText
        switch selection.grouping {
        case .category: spelling = offer.texts.category
        case .store: spelling = offer.texts.store
        case .brand: spelling = offer.texts.brand
        case .dimension, .gtin, .product: spelling = ByteText()
        case .kind: return kindGroup(of: &offer)
        }
        if let known = groups[spelling] { return known }
        let handle = comparator.handle(for: fold(spelling))
        groups.remember(handle, for: spelling)
        return handle
    }

    @inline(never) private mutating func mentionGroup(of offer: inout LentOffer) -> ProductComparator.GroupHandle? {
        mentions?.spotter.isMention(&offer) == true ? mentions?.group : nil
    }

    @inline(never) private mutating func kindGroup(of offer: inout LentOffer) -> ProductComparator.GroupHandle {
        kind = kinds?.kind(of: &offer)
        guard let kind, kind.isListed else { return comparator.handle(for: kind?.path ?? "") }
        while kindGroups.count <= kind.index { kindGroups.append(nil) }
        let group = kindGroups[kind.index] ?? comparator.handle(for: kind.path)
        kindGroups[kind.index] = group
        return group
    }

    private func title(of table: RankedTable) -> String {
        guard table.group != Self.mentionsKey else { return "mentions of \(selection.filter.match ?? "")" }
        let winner = table.rows[0].listing
        return switch selection.grouping {
        case .category: winner.category ?? ""
        case .store: winner.store
        case .brand: winner.brand ?? ""
        case .kind: label(ofKind: table.group)
        case .dimension, .gtin, .product: selection.filter.match ?? table.dimension.rawValue
        }
    }
}
