import UnitPricing

/// Where the lines and labels of a chart of prices over time go. Its drawing is 1,000 units wide and high.
struct StepChart {
    private let days: Range<Int>
    /// The prices per base unit of the horizontal rules, from the bottom up.
    private let rules: [Rational]

    /// - Parameter scale: How many base units the shown prices are for, which are the ones that should be round.
    init(_ series: [PriceSeries], days: Range<Int>, scale: Rational) {
        self.days = days
        let levels = series.flatMap { [$0.low, $0.high].compactMap { $0?.level } }
        let (low, high) = (levels.min() ?? 1, levels.max() ?? 1)
        rules = (try? Self.roundRules(from: low, to: high, scale: scale)) ?? [low, high]
    }

    /// The rules, each with its distance from the top in percent.
    var levels: [(level: Rational, place: String)] { rules.map { ($0, percent(y($0))) } }

    /// The first, middle and last day, each with its distance from the left in percent.
    var dates: [(day: Day, place: String, anchor: String)] {
        let middle = days.lowerBound + days.count / 2
        let all = [
            (Day(ordinal: days.lowerBound), "0", "start"),
            (Day(ordinal: middle), percent((x(middle) + x(middle + 1)) / 2), "middle"),
            (Day(ordinal: days.upperBound - 1), "100", "end"),
        ]
        return days.count > 4 ? all : days.count > 1 ? [all[0], all[2]] : [all[0]]
    }

    /// SVG path data: level while a price holds, upright where it changes, and broken where it can't be bought.
    func path(of series: PriceSeries) -> String {
        var (path, end): (String, Day?) = ("", nil)
        for period in series.periods where period.offer.isOnOffer {
            path += end == period.from ? "V" : "M\(x(period.from.ordinal)) "
            path += "\(y(period.level))H\(x(period.until.ordinal))"
            end = period.until
        }
        return path
    }

    private func x(_ day: Int) -> Int { (day - days.lowerBound) * 1000 / max(1, days.count) }
    private func y(_ level: Rational) -> Int {
        1000 - share(of: level, from: rules[0], to: rules[rules.count - 1], in: 1000)
    }
    private func percent(_ units: Int) -> String { Rational(units, over: 10).decimalText() }

    /// About five multiples of 1, 2 or 5 times a power of ten, which enclose the prices with room to spare.
    private static func roundRules(from low: Rational, to high: Rational, scale: Rational) throws -> [Rational] {
        let (low, high) = (try (low * scale).rounded(places: 12), try (high * scale).rounded(places: 12))
        let span = try max(high - low, high / 8)
        let steps = (0...17).flatMap { power in
            [1, 2, 5].map { Rational($0 * Int(powerOfTen(power)), over: 1_000_000_000) }
        }
        guard let step = try steps.first(where: { try $0 * 5 >= span }), let first = try (low / step).ceiling,
            let last = try (high / step).floor
        else { throw ArithmeticError.overflow }
        return try (max(0, first - 1)...last + 1).map { try step * Rational($0) / scale }
    }
}

extension PriceSeries {
    /// Its prices over `days` as a row of blocks, scaled from its low to its high. A dot is a time without it.
    func sparkline(over days: Range<Int>) -> String {
        let blocks = Array("▁▂▃▄▅▆▇█")
        guard let low = low?.level, let high = high?.level, let usual = usual?.level else { return "" }
        let heights = periods.filter(\.offer.isOnOffer).map {
            ($0, share(of: $0.level, from: low, to: high, in: blocks.count - 1))
        }
        let usualHeight = share(of: usual, from: low, to: high, in: blocks.count - 1)
        let width = min(days.count, 20)
        return String(
            (0..<width).map { column in
                let (start, end) = (
                    days.lowerBound + column * days.count / width, days.lowerBound + (column + 1) * days.count / width
                )
                // A block may stand for weeks, and shows the most unusual of their prices, so that no sale is hidden.
                let within = heights.filter { $0.0.from.ordinal < end && $0.0.until.ordinal > start }.map(\.1)
                return within.max { abs($0 - usualHeight) < abs($1 - usualHeight) }.map { blocks[$0] } ?? "·"
            })
    }
}

/// Where `level` lies between `low` and `high`, from 0 to `steps`; halfway if they are the same.
private func share(of level: Rational, from low: Rational, to high: Rational, in steps: Int) -> Int {
    let place = try? (ratio(level, to: high) - ratio(low, to: high)) / (1 - ratio(low, to: high)) * Rational(steps)
    return min(steps, max(0, (try? place?.rounded(places: 0))?.floor ?? steps / 2))
}
