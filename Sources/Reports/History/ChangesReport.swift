import UnitPricing

extension ChangeLog {
    /// The report of what changed, for people, with at most `top` rows in each table.
    package func report(as format: ReportFormat, options: ReportOptions, top: Int?) throws(TemplateError) -> String {
        var seen: Set<[Sighting?]> = []
        let changes = changes.filter {
            seen.insert([Sighting($0.offer.listing, on: $0.day), Sighting($0.old, on: $0.day)]).inserted
        }
        let tables = ChangeTable.all(of: changes, top: top, per: options.per)
        let period = since.map { "since \($0)" } ?? "at the last import"
        let counts = PriceChange.Kind.allCases.map { kind in (kind: kind, count: changes.count { $0.kind == kind }) }
        var page = Page(name: "changes", title: "What changed", date: day)
        page.summary =
            changes.isEmpty
            ? "Nothing changed \(period)"
            : "\(countText(changes.count, "change")) \(period): "
                + counts.filter { $0.count > 0 }.map { "\(countText($0.count)) \($0.kind.rawValue)" }.joined(
                    separator: ", ")
        page.notices = firstImports
        page.feeds = feeds.map(\.account)
        page.isSearchable = !changes.isEmpty
        page.fields = [
            "since": .init(since?.description), "tables": .list(tables) { .fields($0.fields) },
            "counts": .list(counts) { ["change": .text($0.kind.rawValue), "count": .text(countText($0.count))] },
        ]
        return try page.render(as: format, options: options) { text in
            text.line(page.summary + ".")
            for table in tables { text.write(table) }
        }
    }

    private var firstImports: [String] {
        let names = feeds.filter { $0.importCount == 1 && !$0.freshness.isTooOld }.map(\.name)
        guard !names.isEmpty else { return [] }
        return ["Imported only once so far, so with nothing to compare: \(listText(names, limit: 5))."]
    }
}

extension FeedStanding {
    /// The feed as the foot of a page accounts for it.
    var account: FeedSummary {
        var summary = lastFile
        summary.freshness = freshness
        if summary.rejected > 0 {
            summary.notices.append(
                "\(countText(summary.rejected, "record")) could not be read; perunit convert --db FILE --all says why.")
        }
        return summary
    }
}

/// The changes of one sort.
private struct ChangeTable {
    let heading: String
    let anchor: String
    let count: Int
    let rows: [PriceChange]
    /// Whether its rows have a price before and a price after.
    let compares: Bool
    let per: ShownUnit?

    static func all(of changes: [PriceChange], top: Int?, per: ShownUnit?) -> [ChangeTable] {
        let sorts: [(heading: String, anchor: String, kinds: [PriceChange.Kind])] = [
            ("Price moves", "moves", [.shrunk, .dearer, .cheaper]), ("New", "new", [.new]), ("Back", "back", [.back]),
            ("Gone", "gone", [.gone]),
        ]
        return sorts.compactMap { heading, anchor, kinds in
            let all = changes.filter { kinds.contains($0.kind) }
            // Shrinkflation is meant to be overlooked, so larger moves don't crowd it out.
            let shrunk = all.indices.filter { all[$0].kind == .shrunk }
            let shown = Set(all.indices.prefix(top ?? .max)).union(shrunk.prefix(top ?? .max)).sorted()
            guard !all.isEmpty else { return nil }
            return ChangeTable(
                heading: heading, anchor: anchor, count: all.count, rows: shown.map { all[$0] },
                compares: kinds != [.new] && kinds != [.gone], per: per)
        }
    }

    var caption: String {
        (rows.count < count ? "\(countText(rows.count)) of " : "") + countText(count, "offer")
            + (compares && count > 1 ? ", the largest move first" : "")
            + (rows.count < count ? "; --top all shows the rest" : "")
    }

    var fields: TemplateFields {
        [
            "heading": .text(heading), "anchor": .text(anchor), "caption": .text(caption), "compares": .flag(compares),
            "rows": .list(rows) { .fields(ChangeView($0, per: per).fields) },
        ]
    }
}

/// One change in the words of the report.
private struct ChangeView {
    let change: PriceChange
    let offer: OfferView
    /// The offer before, unless that is all that is known of it.
    let old: OfferView?

    init(_ change: PriceChange, per: ShownUnit?) {
        let (new, before) = (change.offer.listing, change.kind == .gone ? nil : change.old)
        var offer = OfferView(new, per: per)
        var old = before.map { OfferView($0, per: per) }
        if let before, let dimension = new.quantity?.dimension, dimension == before.quantity?.dimension,
            new.currency == before.currency
        {
            let prices = [new.unitPrice, before.unitPrice].compactMap { $0 }
            let format = UnitPriceFormat(prices, dimension: dimension, currency: new.currency, per: per)
            (offer, old) = (OfferView(new, format: format), OfferView(before, format: format))
        }
        if change.kind == .shrunk, let old {
            let listing = old.name == offer.name ? "" : " It was listed as “\(old.name)”."
            let explanation = "The pack went from \(old.pack) to \(offer.pack), and its unit price rose.\(listing)"
            offer.badges.insert(Badge("shrinkflation", explanation, tone: .warning), at: 0)
        }
        (self.change, self.offer, self.old) = (change, offer, old)
    }

    var move: String { change.move.flatMap { try? $0 + 1 }.map { percentText(from: 1, to: $0) } ?? "" }

    /// The old pack, price or unit price, if it differs from the new.
    func former(_ part: KeyPath<OfferView, String>) -> String? {
        old.flatMap { $0[keyPath: part].isEmpty || $0[keyPath: part] == offer[keyPath: part] ? nil : $0[keyPath: part] }
    }

    var fields: TemplateFields {
        offer.fields.adding([
            "change": .text(change.kind.rawValue), "day": .text(change.day.description), "move": .text(move),
            "move_value": .init(change.move?.decimalText()), "is_rise": .flag(change.move?.isPositive == true),
            "is_fall": .flag(change.move ?? .zero < .zero), "old_pack": .init(former(\.pack)),
            "old_price": .init(former(\.price)), "old_unit_price": .init(former(\.unitAmount)),
        ])
    }
}

extension TerminalText {
    fileprivate mutating func write(_ changes: ChangeTable) {
        gap()
        line(changes.heading, style: .bold)
        line(changes.caption, style: .dim)
        let views = changes.rows.map { ChangeView($0, per: changes.per) }
        var rows = TerminalTable([
            .init("Move", .number), .init("Change"), .init("Product"), .init("Shop"), .init("Pack"),
            .init("Price", .number), .init("Unit price", .number), .init("Date", .number),
        ])
        for view in views {
            func step(_ old: KeyPath<OfferView, String>, _ new: String) -> String {
                view.former(old).map { "\($0) → \(new)" } ?? new
            }
            let (offer, kind) = (view.offer, view.change.kind)
            rows.add(
                [
                    view.move, changes.anchor == kind.rawValue ? "" : kind.rawValue, offer.fullName, offer.shops,
                    step(\.pack, offer.pack), step(\.price, offer.price), step(\.unitAmount, offer.unitPrice),
                    view.change.day.description,
                ], style: kind == .cheaper ? .good : .plain, note: offer.remarks)
        }
        table(rows)
    }
}
