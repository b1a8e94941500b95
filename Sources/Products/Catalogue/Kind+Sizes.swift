import UnitPricing

/// A range of pack sizes for each of some dimensions.
struct SizeRanges: Sendable {
    var ranges: [(dimension: UnitDimension, amounts: ClosedRange<Rational>)] = []

    /// For the bounds of a pack, a litre is near enough to a kilogram.
    subscript(dimension: UnitDimension) -> ClosedRange<Rational>? {
        let twin: UnitDimension? = dimension == .mass ? .volume : dimension == .volume ? .mass : nil
        return (ranges.first { $0.dimension == dimension } ?? ranges.first { $0.dimension == twin })?.amounts
    }
}

extension Kind {
    /// A pack is implausible only this many times beyond its kind's sizes, since a wholesaler's case must still win.
    private static let largeMargin: Rational = 3
    /// A size that is too small makes an offer dearer, so it is doubted later.
    private static let smallMargin: Rational = 10
    private static let bulkMargin: Rational = 2
    /// The most that a shop sells of anything, for a dimension in which the kind has no sizes.
    private static let largestPacks: [UnitDimension: Rational] = [
        .mass: 100, .volume: 250, .count: 10_000, .length: 1000, .area: 1000, .sheets: 50_000, .washes: 1000,
    ]

    /// Why no pack of this kind holds `quantity`; nil if one may.
    package func objection(to quantity: Quantity) -> String? {
        guard isListed else { return nil }
        let amount = quantity.amount
        var unit: String { quantity.dimension.baseUnit }
        var size: String { "\(amount.decimalText()) \(unit)" }
        guard let usual = settings.sizes[quantity.dimension] else {
            let isFoodMeasure = [.mass, .volume, .count].contains(quantity.dimension)
            let isPossible = (rank == .goods || isFoodMeasure) && amount <= Self.largestPacks[quantity.dimension] ?? 0
            return isPossible ? nil : "\(size) is no size that this kind is sold in"
        }
        let isTooLarge = (try? usual.upperBound * Self.largeMargin).map { amount > $0 } ?? false
        let isTooSmall = (try? usual.lowerBound / Self.smallMargin).map { amount < $0 } ?? false
        guard isTooLarge || isTooSmall else { return nil }
        let bounds = "\(usual.lowerBound.decimalText()) to \(usual.upperBound.decimalText()) \(unit)"
        return "\(size) is far \(isTooLarge ? "more" : "less") than the usual \(bounds)"
    }

    /// The pack sizes that a household usually buys, where the catalogue says.
    package func householdSizes(in dimension: UnitDimension) -> ClosedRange<Rational>? {
        settings.householdSizes[dimension]
    }

    /// True also where the catalogue does not say.
    package func isHouseholdSize(_ quantity: Quantity) -> Bool {
        householdSizes(in: quantity.dimension)?.contains(quantity.amount) ?? true
    }

    /// Whether the pack is well beyond what a household buys.
    package func isBulk(_ quantity: Quantity) -> Bool {
        guard let most = householdSizes(in: quantity.dimension)?.upperBound else { return false }
        return (try? most * Self.bulkMargin).map { quantity.amount > $0 } ?? false
    }

    /// Whether a pack of this size is mostly another thing: 2.5 kg of "raspberries" are frozen.
    func isUnlikely(_ quantity: Quantity) -> Bool {
        quantity.dimension.isMassOrVolume
            && settings.unlikelySizes.contains { $0.contains(quantity.amount) }
    }

    func isBelowItsSizes(_ quantity: Quantity) -> Bool {
        quantity.amount < settings.sizes[quantity.dimension]?.lowerBound ?? .zero
    }
}
