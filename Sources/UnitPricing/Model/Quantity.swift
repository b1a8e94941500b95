/// What a quantity measures. Offers are compared only within one dimension.
public enum UnitDimension: String, CaseIterable, Sendable {
    case mass, volume, count, length, area, sheets, washes

    /// The unit that quantities and unit prices are kept in: `kg`, `l`, `item`, `m`, `m2`, `sheet` or `wash`.
    public var baseUnit: String {
        switch self {
        case .mass: "kg"
        case .volume: "l"
        case .count: "item"
        case .length: "m"
        case .area: "m2"
        case .sheets: "sheet"
        case .washes: "wash"
        }
    }

    /// The dimension's place in `allCases`, which is also the order of a group's tables.
    @inlinable package var position: Int {
        switch self {
        case .mass: 0
        case .volume: 1
        case .count: 2
        case .length: 3
        case .area: 4
        case .sheets: 5
        case .washes: 6
        }
    }

    // The synthesised forms would compare and hash the raw strings.
    @inlinable public static func == (left: Self, right: Self) -> Bool { left.position == right.position }
    public func hash(into hasher: inout Hasher) { hasher.combine(position) }
}

/// An exact amount of something, in its dimension's base unit.
public struct Quantity: Hashable, Sendable {
    /// How many of ``UnitDimension/baseUnit``.
    public var amount: Rational
    /// What is measured.
    public var dimension: UnitDimension

    /// `amount` of the base unit of `dimension`.
    @inlinable public init(_ amount: Rational, _ dimension: UnitDimension) {
        self.amount = amount
        self.dimension = dimension
    }
}

/// Whose fluid ounce, pint, quart and gallon a text means.
public enum MeasureSystem: String, CaseIterable, Sendable {
    case us, uk

    /// UK measures for prices in pounds sterling, else US measures.
    @inlinable package init(for currency: Currency?) { self = currency == .sterling ? .uk : .us }
}
