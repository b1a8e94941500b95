import UnitPricing

extension PriceChronicle {
    /// The report of prices over time, for people, with at most `top` offers in each chart.
    package func report(as format: ReportFormat, options: ReportOptions, top: Int?) throws(TemplateError) -> String {
        var seen: Set<[Sighting]> = []
        let series = series.filter {
            seen.insert($0.periods.compactMap { Sighting($0.offer.listing, on: $0.from) }).inserted
        }
        var groups: [[PriceSeries]] = []
        for series in series {
            let (last, next) = (groups.last?.last?.latest, series.latest)
            if let last, last.currency == next.currency, last.quantity?.dimension == next.quantity?.dimension {
                groups[groups.count - 1].append(series)
            } else {
                groups.append([series])
            }
        }
        let charts = groups.map { SeriesGroup($0, top: top, per: options.per) }
        var page = Page(name: "history", title: "Price history: \(shortened(query, to: 80))", date: day)
        page.summary =
            "\(countText(series.count, "offer")) from \(countText(Set(series.map(\.latest.store)).count, "shop"))"
        page.feeds = feeds.map(\.account)
        page.isSearchable = series.count > 5
        page.fields = ["query": .text(query), "charts": .list(charts) { .fields($0.fields) }]
        return try page.render(as: format, options: options) { text in
            for chart in charts { text.write(chart) }
        }
    }
}

/// The series of one dimension and currency, which share a chart and a table.
private struct SeriesGroup {
    let series: [PriceSeries]
    private let count: Int
    private let days: Range<Int>
    /// Nil for offers with no size, whose pack prices are shown instead.
    private let format: UnitPriceFormat?

    init(_ all: [PriceSeries], top: Int?, per: ShownUnit?) {
        (series, count) = (Array(all.prefix(max(1, top ?? .max))), all.count)
        let (periods, latest) = (series.flatMap(\.periods), all[0].latest)
        days = (periods.map(\.from.ordinal).min() ?? 0)..<(periods.map(\.until.ordinal).max() ?? 1)
        let figures = series.flatMap { [$0.current, $0.low, $0.high, $0.usual].compactMap { $0?.level } }
        // Only the lowest figure sets the decimals: a history has too many near neighbours to tell them all apart.
        format = latest.quantity.map {
            UnitPriceFormat(
                figures.min().map { [$0] } ?? [], dimension: $0.dimension, currency: latest.currency, per: per)
        }
    }

    var heading: String {
        let measure = format.map { "Per \($0.unit.label)" } ?? "Per pack, of unknown size"
        return measure + (series[0].latest.currency.map { ", in \($0)" } ?? "")
    }

    var caption: String {
        (series.count < count ? "The cheapest \(countText(series.count)) of " : "") + countText(count, "offer")
            + ", \(Day(ordinal: days.lowerBound)) to \(Day(ordinal: days.upperBound - 1))"
            + (series.count < count ? "; --top all shows the rest" : "")
    }

    func amount(_ period: PricePeriod?) -> String { period.map { amount($0.level) } ?? "" }
    private func amount(_ level: Rational) -> String {
        format?.amount(level) ?? priceText(level, series[0].latest.currency)
    }

    func view(_ listing: Listing) -> OfferView {
        format.map { OfferView(listing, format: $0) } ?? OfferView(listing, per: nil)
    }

    /// Today's figure, or why there is none.
    func now(_ series: PriceSeries) -> String {
        series.current.map(amount) ?? (series.isListed ? "unavailable" : "gone")
    }

    func sparkline(_ series: PriceSeries) -> String { series.sparkline(over: days) }

    var fields: TemplateFields {
        let chart = StepChart(series, days: days, scale: format?.unit.quantity.amount ?? 1)
        return [
            "heading": .text(heading), "caption": .text(caption),
            "levels": .list(chart.levels) { ["label": .text(amount($0.level)), "y": .text($0.place)] },
            "dates": .list(chart.dates) {
                ["label": .text($0.day.description), "x": .text($0.place), "anchor": .text($0.anchor)]
            },
            "series": .items(count: series.count) { .fields(fields(of: $0, chart: chart)) },
        ]
    }

    private func fields(of index: Int, chart: StepChart) -> TemplateFields {
        let series = series[index]
        return view(series.latest).fields.adding([
            "number": "\(index + 1)", "pen": "\(index % 10)", "path": .text(chart.path(of: series)),
            "sparkline": .text(sparkline(series)), "now": .text(now(series)),
            "now_value": .init(series.current?.level.decimalText(places: 12)), "low": .text(amount(series.low)),
            "low_day": .init(series.low?.from.description), "high": .text(amount(series.high)),
            "high_day": .init(series.high?.from.description), "usual": .text(amount(series.usual)),
            "periods": .list(series.periods) { period in
                .fields(
                    view(period.offer.listing).fields.adding([
                        "first_day": .text(period.from.description),
                        "last_day": .text(period.until.adding(days: -1).description),
                    ]))
            },
        ])
    }
}

extension TerminalText {
    /// More series than this get only their sparklines.
    private static let mostSpeltOut = 3

    fileprivate mutating func write(_ group: SeriesGroup) {
        gap()
        line(group.heading, style: .bold)
        line(group.caption, style: .dim)
        var rows = TerminalTable([
            .init("Product"), .init("Shop"), .init("Pack"), .init("Now", .number), .init("Low", .number),
            .init("High", .number), .init("Usual", .number), .init("Trend", .number),
        ])
        for series in group.series {
            let offer = group.view(series.latest)
            let figures = [series.low, series.high, series.usual].map(group.amount)
            rows.add(
                [offer.fullName, offer.shops, offer.pack, group.now(series)] + figures + [group.sparkline(series)])
        }
        table(rows)
        guard group.series.count <= Self.mostSpeltOut else { return }
        for series in group.series where series.periods.count > 1 {
            gap()
            line("\(group.view(series.latest).fullName) at \(group.view(series.latest).shops)")
            var periods = TerminalTable([
                .init("From", .number), .init("To", .number), .init("Pack"), .init("Price", .number),
                .init("Unit price", .number), .init("Notes"),
            ])
            for period in series.periods {
                let (offer, last) = (group.view(period.offer.listing), period.until.adding(days: -1))
                periods.add(["\(period.from)", "\(last)", offer.pack, offer.price, offer.unitPrice, offer.remarks])
            }
            table(periods)
        }
    }
}
