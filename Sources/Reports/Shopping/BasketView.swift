import Shopping
import UnitPricing

/// A basket in the words of its report.
struct BasketView {
    /// One thing to pick up.
    struct Entry {
        let line: LineView
        let purchase: Purchase
        /// Whether it is its need's first purchase, which carries the remarks on the whole need.
        let isFirst: Bool
    }

    struct Visit {
        let store: String
        let entries: [Entry]
        let total: String
    }

    let basket: Basket
    let lines: [LineView]
    /// The shop with most to pick up comes first.
    let visits: [Visit]

    init(_ basket: Basket, per: ShownUnit?) {
        self.basket = basket
        lines = basket.lines.map {
            LineView(line: $0, currency: basket.currency, per: per, namesShops: basket.stores.count > 1)
        }
        let entries = lines.flatMap { line in
            line.line.purchases.enumerated().map { Entry(line: line, purchase: $1, isFirst: $0 == 0) }
        }
        visits = Dictionary(grouping: entries, by: \.purchase.listing.store)
            .map { store, entries in
                let total = try? entries.reduce(Rational.zero) { try $0 + $1.purchase.cost }
                return Visit(
                    store: Self.shown(store), entries: entries,
                    total: total.map { moneyText($0, basket.currency) } ?? "")
            }
            .sorted { ($1.entries.count, $0.store) < ($0.entries.count, $1.store) }
    }

    var needCount: Int { basket.lines.count + basket.missing.count }

    /// `£34.12 for 20 of 21 needs, in 2 shops`.
    var summary: String {
        guard !visits.isEmpty else { return "Nothing on the list was found" }
        let needs = (basket.missing.isEmpty ? "" : "\(basket.lines.count) of ") + countText(needCount, "need")
        return "\(money(basket.total)) for \(needs), in \(countText(visits.count, "shop"))"
    }

    func money(_ amount: Rational) -> String { moneyText(amount, basket.currency) }

    static func shown(_ store: String) -> String { store.isEmpty ? "Unnamed shop" : shortened(store, to: 80) }

    func reason(for missing: Basket.Missing) -> String {
        if !missing.soldAt.isEmpty {
            return "Sold at \(listText(missing.soldAt.map(Self.shown), limit: 3)); raise --max-stores to get it."
        }
        return missing.shortfall.explanation(for: missing.need)
    }

    /// What a shop lacks that another has.
    func lacks(_ store: Basket.StoreTotal) -> String {
        let nowhere = Set(basket.missing.filter(\.soldAt.isEmpty).map(\.need.line))
        let labels = store.missing.filter { !nowhere.contains($0.line) }.map(\.label)
        let shown = labels.prefix(6).joined(separator: "; ")
        return labels.count > 6 ? "\(shown) and \(labels.count - 6) more" : shown
    }

    func has(_ store: Basket.StoreTotal) -> String { "\(needCount - store.missing.count) of \(needCount)" }

    /// `£1.20 dearer on 18 needs`.
    func comparison(_ store: Basket.StoreTotal) -> String {
        guard let comparison = store.comparison, let gap = try? comparison.here - comparison.there else { return "" }
        let verdict = gap == .zero ? "the same" : "\(money(gap.magnitude)) \(gap.isPositive ? "dearer" : "cheaper")"
        return "\(verdict) on \(countText(comparison.sharedNeeds, "need"))"
    }

    var comparisonCaption: String {
        let first = basket.stores.first.map { Self.shown($0.store) } ?? ""
        return "Each total is for what that shop sells. Shops are compared with \(first) only on what both sell."
    }

    /// The trips within the limit, then the one beyond it.
    var trips: [(trip: Basket.Trip, isTaken: Bool, gain: String)] {
        let all = basket.trips + (basket.unlimitedTrip.map { [$0] } ?? [])
        return all.indices.map { index in
            let more = index > 0 ? all[index].needsMet - all[index - 1].needsMet : 0
            var gains = more > 0 ? ["meets \(more) more \(more == 1 ? "need" : "needs")"] : []
            if let saving = all[index].saving, saving != .zero {
                let verb = saving.isPositive ? "saves \(money(saving))" : "costs \(money(-saving)) more"
                gains.append(more > 0 ? "\(verb) on the rest" : verb)
            }
            return (all[index], index == basket.trips.count - 1, listText(gains))
        }
    }

    func stores(of trip: Basket.Trip) -> String { listText(trip.stores.map(Self.shown), limit: 6) }

    var fields: TemplateFields {
        [
            "total": .text(money(basket.total)), "lines": .list(lines) { .fields($0.fields) },
            "visits": .list(visits) { visit in
                [
                    "shop": .text(visit.store), "subtotal": .text(visit.total),
                    "entries": .list(visit.entries) { .fields(fields(of: $0)) },
                ]
            },
            "missing": .list(basket.missing) { ["need": .text($0.need.label), "reason": .text(reason(for: $0))] },
            "comparison_caption": .text(comparisonCaption),
            "shops": .list(basket.stores.count > 1 ? basket.stores : []) {
                [
                    "shop": .text(Self.shown($0.store)), "has": .text(has($0)), "subtotal": .text(money($0.total)),
                    "comparison": .text(comparison($0)), "lacks": .text(lacks($0)),
                ]
            },
            "trips": .list(basket.stores.count > 1 ? trips : []) { trip, isTaken, gain in
                [
                    "count": .text(countText(trip.stores.count)), "shop_names": .text(stores(of: trip)),
                    "has": "\(trip.needsMet) of \(needCount)", "subtotal": .text(money(trip.total)),
                    "gain": .text(gain),
                    "taken": .flag(isTaken),
                ]
            },
        ]
    }

    private func fields(of entry: Entry) -> TemplateFields {
        let offer = entry.line.offer(entry.purchase)
        return offer.fields.adding(entry.line.fields).adding([
            "amount": .text(entry.line.amount(entry.purchase)), "cost": .text(money(entry.purchase.cost)),
            "first": .flag(entry.isFirst), "split": .flag(entry.line.line.purchases.count > 1),
        ])
    }
}
