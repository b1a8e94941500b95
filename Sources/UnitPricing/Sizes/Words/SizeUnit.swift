/// A unit that sizes are written in.
enum SizeUnit: UInt8, Sendable {
    case microgram, milligram, gram, decagram, hectogram, halfKilogram, kilogram, quintal, tonne, ounce, pound
    case millilitre, centilitre, decilitre, litre, hectolitre, cubicMetre
    case fluidOunce, pint, quart, gallon
    case usFluidOunce, usPint, usQuart, usGallon, ukFluidOunce, ukPint, ukQuart, ukGallon
    case millimetre, centimetre, metre, kilometre, inch, foot, yard
    case squareCentimetre, squareMetre, squareFoot, squareYard
    case item, hundred, gross, thousand, dozen, sheet, wash

    /// Each unit by its key in the files of `Knowledge/`.
    static let named: [String: SizeUnit] = [
        "microgram": .microgram, "milligram": .milligram, "gram": .gram, "decagram": .decagram, "hectogram": .hectogram,
        "half-kilogram": .halfKilogram, "kilogram": .kilogram, "quintal": .quintal, "tonne": .tonne, "ounce": .ounce,
        "pound": .pound,
        "millilitre": .millilitre, "centilitre": .centilitre, "decilitre": .decilitre, "litre": .litre,
        "hectolitre": .hectolitre, "cubic-metre": .cubicMetre, "fluid-ounce": .fluidOunce, "pint": .pint,
        "quart": .quart, "gallon": .gallon, "us-fluid-ounce": .usFluidOunce, "us-pint": .usPint, "us-quart": .usQuart,
        "us-gallon": .usGallon, "uk-fluid-ounce": .ukFluidOunce, "uk-pint": .ukPint, "uk-quart": .ukQuart,
        "uk-gallon": .ukGallon, "millimetre": .millimetre, "centimetre": .centimetre, "metre": .metre,
        "kilometre": .kilometre, "inch": .inch,
        "foot": .foot, "yard": .yard, "square-centimetre": .squareCentimetre, "square-metre": .squareMetre,
        "square-foot": .squareFoot, "square-yard": .squareYard, "item": .item, "hundred": .hundred, "gross": .gross,
        "thousand": .thousand, "dozen": .dozen, "sheet": .sheet,
        "wash": .wash,
    ]

    var dimension: UnitDimension {
        switch rawValue {
        case ...Self.pound.rawValue: .mass
        case ...Self.ukGallon.rawValue: .volume
        case ...Self.yard.rawValue: .length
        case ...Self.squareYard.rawValue: .area
        case ...Self.dozen.rawValue: .count
        case Self.sheet.rawValue: .sheets
        default: .washes
        }
    }

    /// One of this unit, in its dimension's base unit.
    func quantity(_ measures: MeasureSystem) -> Quantity { Quantity(factor(measures), dimension) }

    func factor(_ measures: MeasureSystem) -> Rational {
        switch self {
        case .microgram: Rational(1, over: 1_000_000_000)
        case .milligram: Rational(1, over: 1_000_000)
        case .gram, .millilitre, .millimetre: Rational(1, over: 1000)
        case .decagram, .centilitre, .centimetre: Rational(1, over: 100)
        case .hectogram, .decilitre: Rational(1, over: 10)
        case .kilogram, .litre, .metre, .squareMetre, .item, .sheet, .wash: 1
        case .halfKilogram: Rational(1, over: 2)
        case .quintal, .hectolitre, .hundred: 100
        case .gross: 144
        case .tonne, .cubicMetre, .kilometre, .thousand: 1000
        case .ounce: Rational(45_359_237, over: 1_600_000_000)
        case .pound: Rational(45_359_237, over: 100_000_000)
        case .fluidOunce: (measures.isUK ? Self.ukFluidOunce : .usFluidOunce).factor(measures)
        case .pint: (measures.isUK ? Self.ukPint : .usPint).factor(measures)
        case .quart: (measures.isUK ? Self.ukQuart : .usQuart).factor(measures)
        case .gallon: (measures.isUK ? Self.ukGallon : .usGallon).factor(measures)
        case .usFluidOunce: Rational(473_176_473, over: 16_000_000_000)
        case .usPint: Rational(473_176_473, over: 1_000_000_000)
        case .usQuart: Rational(473_176_473, over: 500_000_000)
        case .usGallon: Rational(473_176_473, over: 125_000_000)
        case .ukFluidOunce: Rational(454_609, over: 16_000_000)
        case .ukPint: Rational(454_609, over: 800_000)
        case .ukQuart: Rational(454_609, over: 400_000)
        case .ukGallon: Rational(454_609, over: 100_000)
        case .inch: Rational(127, over: 5000)
        case .foot: Rational(381, over: 1250)
        case .yard: Rational(1143, over: 1250)
        case .squareCentimetre: Rational(1, over: 10_000)
        case .squareFoot: Rational(145_161, over: 1_562_500)
        case .squareYard: Rational(1_306_449, over: 1_562_500)
        case .dozen: 12
        }
    }

    /// Whether packs hold thousands of it, so that `1.000` is more likely a thousand than one.
    var comesInThousands: Bool {
        switch self {
        case .microgram, .milligram, .gram, .millilitre, .millimetre, .item, .sheet: true
        default: false
        }
    }

    var isImperial: Bool {
        self == .ounce || self == .pound || (Self.fluidOunce.rawValue...Self.ukGallon.rawValue).contains(rawValue)
    }

    var squared: SizeUnit? {
        switch self {
        case .centimetre: .squareCentimetre
        case .metre: .squareMetre
        case .foot: .squareFoot
        case .yard: .squareYard
        default: nil
        }
    }
}

extension MeasureSystem {
    // The synthesised `==` would compare the raw strings.
    var isUK: Bool {
        switch self {
        case .uk: true
        case .us: false
        }
    }
}

extension UnitDimension {
    package var isMassOrVolume: Bool { position <= UnitDimension.volume.position }
    /// Whether it counts uses: sheets or washes.
    var isUses: Bool { position >= UnitDimension.sheets.position }
}
