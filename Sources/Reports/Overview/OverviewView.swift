import Products
import Rankings
import UnitPricing

/// The like-for-like report in the words of its page.
struct OverviewView {
    let overview: Overview
    let per: ShownUnit?
    let kinds: [KindView]
    let staples: [KindView]
    let stores: [String]

    /// More shops than this don't fit side by side.
    private static let mostColumns = 5
    /// A digest lists every kind only if there are no more than this.
    private static let mostKindsInDigest = 40
    private static let mostSuspectsInDigest = 5
    private static let mostSuspectsOnPage = 100
    /// A head noun is printed only where it has something to compare; search finds the others.
    private static let fewestOffersOfNoun = 3
    private static let mostNouns = 300

    init(_ overview: Overview, per: ShownUnit?) {
        self.overview = overview
        self.per = per
        stores = overview.stores
        let siblings = Dictionary(grouping: overview.tables, by: \.kind)
        kinds = overview.tables.enumerated().map { index, table in
            KindView(table, number: index + 1, among: siblings[table.kind] ?? [], of: overview, per: per)
        }
        let winners = Set(overview.staples.map(\.best))
        staples = kinds.filter { winners.contains($0.table.best) }
    }

    var shops: ShopsView { ShopsView(overview, staples: staples) }

    /// The shops that have a column each.
    var columns: [String] { stores.count <= Self.mostColumns ? stores : [] }

    /// The kinds that are printed, by aisle.
    var aisles: [(label: String, kinds: [KindView])] {
        let hasListedKinds = kinds.contains(where: \.table.kind.isListed)
        let nouns = kinds.filter {
            !$0.table.kind.isListed && ($0.table.offers >= Self.fewestOffersOfNoun || !hasListedKinds)
        }
        let fullest = Set(nouns.sorted { $0.table.offers > $1.table.offers }.prefix(Self.mostNouns).map(\.anchor))
        var aisles: [(aisle: Kind, kinds: [KindView])] = []
        for view in kinds where view.table.kind.isListed || fullest.contains(view.anchor) {
            if aisles.last?.aisle != view.table.kind.aisle { aisles.append((view.table.kind.aisle, [])) }
            aisles[aisles.count - 1].kinds.append(view)
        }
        return aisles.map { ($0.aisle.isListed ? overview.label(of: $0.aisle) : "Other things", $0.kinds) }
    }

    /// The kinds besides the staples that a digest shows: all, if they are few.
    var othersInDigest: [KindView] {
        let shown = Set(staples.map(\.anchor))
        let others = kinds.filter { !shown.contains($0.anchor) }
        if others.count <= Self.mostKindsInDigest { return others }
        // With no staple to show, the fullest kinds say most about the shop.
        return staples.isEmpty
            ? Array(others.sorted { $0.table.offers > $1.table.offers }.prefix(Self.mostKindsInDigest)) : []
    }

    /// What a digest leaves to the page, if anything.
    var omission: String? {
        let count = kinds.count - staples.count - othersInDigest.count
        guard count > 0 else { return nil }
        return
            "\(countText(count, "more table")) and a search of the offers are in the page: add -o report.html, or narrow this with --match WORDS."
    }

    var suspectsInDigest: [Overview.Suspect] { Array(overview.suspects.prefix(Self.mostSuspectsInDigest)) }

    /// The offers that are in no table, a sentence for each reason.
    var leftOut: [String] {
        let parts = [
            (
                overview.unplaced + overview.uncatalogued,
                "of no kind in the catalogue; --catalogue can teach it their words"
            ),
            (overview.assorted, "of kinds too mixed to compare, such as toys"),
            (overview.unsureCount, "that would have led, but may not be of their kind; --catalogue can settle that"),
            (overview.unmeasured, "not measured as the rest of their kind"),
            (overview.unsized, "without a size"), (overview.filteredOut, "not asked for"),
        ]
        return parts.filter { $0.0 > 0 }.map { "\(countText($0, "offer")) \($1)." }
    }

    var summary: String {
        let offers = countText(overview.tables.reduce(0) { $0 + $1.offers }, "offer")
        let kinds = countText(Set(overview.tables.map(\.kind)).count, "kind")
        return "\(offers) from \(countText(stores.count, "shop")), compared like for like in \(kinds)"
    }

    var page: Page {
        var page = Page(name: "report", title: "Best buys", date: overview.basis.day)
        page.summary = summary
        page.notices = overview.warnings + overview.basis.notices(converting: overview.convertedCurrencies)
        page.feeds = overview.feeds
        let columns = columns
        let kind = { (view: KindView) in TemplateValue.fields(view.fields(columns: columns)) }
        let hiddenSuspects = overview.suspectCount - min(overview.suspects.count, Self.mostSuspectsOnPage)
        page.fields = [
            "shops": shops.value,
            "several_shops": .flag(stores.count > 1), "named_columns": .flag(!columns.isEmpty),
            "columns": .list(columns.isEmpty ? ["Cheapest", "Second", "Third", "Fourth"] : columns),
            "staples": .list(staples, kind), "others": .list(othersInDigest, kind), "omission": .init(omission),
            "aisles": .list(Array(aisles.enumerated())) { index, aisle in
                ["anchor": "aisle-\(index + 1)", "label": .text(aisle.label), "kinds": .list(aisle.kinds, kind)]
            },
            "suspect_count": .init(overview.suspectCount > 0 ? countText(overview.suspectCount, "offer") : nil),
            "suspects": .list(Array(overview.suspects.prefix(Self.mostSuspectsOnPage)), fields),
            "first_suspects": .list(suspectsInDigest, fields),
            "more_suspects": .init(hiddenSuspects > 0 ? countText(hiddenSuspects) : nil),
            "left_out": .list(leftOut), "is_whole": .flag(overview.isWhole),
            "most_offers": .text(countText(Overview.mostOffers)),
            // A list is made only when it is shown, and the digests don't show this one.
            "search_index": .items(count: 1) { _ in .text(SearchIndex(self).text) },
        ]
        return page
    }

    private func fields(of suspect: Overview.Suspect) -> TemplateValue {
        .fields(
            OfferView(suspect.item.listing, per: per).fields.adding([
                "label": .text(overview.label(of: suspect.kind)), "reason": .text(suspect.reason),
            ]))
    }
}
