import UnitPricing

/// The quantity that unit prices are shown for, such as 100 g.
package struct ShownUnit: Hashable, Sendable {
    package let quantity: Quantity
    /// What follows "per".
    package let label: String

    package init(quantity: Quantity, label: String) {
        self.quantity = quantity
        self.label = label
    }
}

/// How the unit prices of one table are written: in one readable unit, with enough decimals to tell them apart.
package struct UnitPriceFormat: Sendable {
    package let unit: ShownUnit
    package let currency: Currency?
    private let places: Int

    private static let mostPlaces = 12

    /// The format for `unitPrices`, which are per base unit. `per` counts only if it is of `dimension`.
    package init(_ unitPrices: [Rational], dimension: UnitDimension, currency: Currency?, per: ShownUnit?) {
        let sorted = unitPrices.sorted()
        let decimals = currency?.decimals ?? 2
        let unit = Self.unit(for: sorted, dimension: dimension, decimals: decimals, per: per)
        let shown = sorted.map { Self.scaled($0, to: unit) }
        let fewest = min(Self.mostPlaces, max(decimals, shown.first.map { placesToShow($0, digits: 2) } ?? 0))
        (self.unit, self.currency) = (unit, currency)
        places = (fewest..<Self.mostPlaces).first { Self.tellsApart(shown, places: $0) } ?? Self.mostPlaces
    }

    /// The format for `items`, which share a dimension and currency.
    package init(_ items: [ProductItem], per: ShownUnit?) {
        let dimension = items.first?.quantity.dimension ?? .count
        self.init(items.map(\.unitPrice), dimension: dimension, currency: items.first?.price.currency, per: per)
    }

    /// `£1.20`, for a price per base unit.
    package func amount(_ unitPrice: Rational) -> String {
        moneyText(Self.scaled(unitPrice, to: unit), currency, places: places)
    }

    /// `£1.20/kg`, for a price per base unit.
    package func text(_ unitPrice: Rational) -> String { "\(amount(unitPrice))/\(unit.label)" }

    private static func unit(for sorted: [Rational], dimension: UnitDimension, decimals: Int, per: ShownUnit?)
        -> ShownUnit
    {
        if let per, per.quantity.dimension == dimension { return per }
        let smallestCoin = Rational(1, over: Int(powerOfTen(decimals)))
        let isTiny = dimension != .mass && dimension != .volume && sorted.last.map { $0 < smallestCoin } == true
        guard dimension == .sheets || isTiny else {
            return ShownUnit(
                quantity: Quantity(1, dimension), label: dimension == .volume ? "litre" : dimension.unitName())
        }
        return ShownUnit(quantity: Quantity(100, dimension), label: "100 \(dimension.unitName(plural: true))")
    }

    /// Terms too long to multiply exactly are rounded first, far beyond the decimals that are shown.
    private static func scaled(_ unitPrice: Rational, to unit: ShownUnit) -> Rational {
        let amount = unit.quantity.amount
        return (try? unitPrice * amount) ?? (try? unitPrice.rounded(places: 14) * amount.rounded(places: 14))
            ?? unitPrice
    }

    private static func tellsApart(_ sorted: [Rational], places: Int) -> Bool {
        zip(sorted, sorted.dropFirst()).allSatisfy { lower, higher in
            guard lower != higher else { return true }
            let (first, second) = (lower.decimalParts(places: places), higher.decimalParts(places: places))
            return (first.whole, first.fraction) != (second.whole, second.fraction)
        }
    }
}
