import ByteScanning

/// One statement of an amount in a text: `6 x 330 ml`, `x8`, `ca. 200 g`.
struct SizePhrase: Sendable {
    /// The whole amount, in its dimension's base unit.
    var amount: Rational
    /// Nil for a bare number.
    var unit: SizeUnit?
    /// The multiplier that ``amount`` includes.
    var packs = 1
    /// The roles of the word that it counts.
    var noun: SizeWord.Roles = []
    var marks: Marks = []
    /// Its first token, and the one after its last.
    var first: Int
    var next: Int

    var dimension: UnitDimension { unit?.dimension ?? .count }
    var isCount: Bool { dimension == .count }
    var isBare: Bool { unit == nil }

    /// The amount of one of its ``packs``.
    var each: Rational { packs == 1 ? amount : (try? amount / Rational(packs)) ?? amount }

    /// The amount, if it is a whole number that a pack could be counted in.
    var wholeCount: Int? { isCount ? amount.asCount : nil }

    func has(_ wanted: Marks) -> Bool { !marks.isDisjoint(with: wanted) }

    /// Gives it `unit`, whose last token is at `last`.
    mutating func setUnit(_ unit: SizeUnit, through last: Int) {
        self.unit = unit
        next = last + 1
    }

    /// Makes it a count of `noun`, whose last token is at `last`.
    mutating func setNoun(_ noun: SizeWord.Roles, through last: Int) {
        self.noun = noun
        setUnit(.item, through: last)
    }

    /// The same phrase `count` times over, or nil on overflow.
    func multiplied(by count: Int) -> SizePhrase? {
        guard let total = try? amount * Rational(count), packs <= 100_000 else { return nil }
        var whole = self
        whole.amount = total
        whole.packs *= count
        return whole
    }

    struct Marks: OptionSet, Sendable {
        let rawValue: UInt32

        static var approximate: Marks { Marks(rawValue: 1 << 0) }
        static var range: Marks { Marks(rawValue: 1 << 1) }
        static var drained: Marks { Marks(rawValue: 1 << 2) }
        static var bracketed: Marks { Marks(rawValue: 1 << 3) }
        /// The text says that it is each piece's, or the whole pack's.
        static var each: Marks { Marks(rawValue: 1 << 4) }
        static var total: Marks { Marks(rawValue: 1 << 5) }
        static var loose: Marks { Marks(rawValue: 1 << 6) }
        /// It measures something other than the contents.
        static var aside: Marks { Marks(rawValue: 1 << 7) }
        /// It counts only if the text has nothing better.
        static var weak: Marks { Marks(rawValue: 1 << 8) }
        /// The multiplier came after the measure: `50L x10`.
        static var measureFirst: Marks { Marks(rawValue: 1 << 9) }
        /// A word such as `pack` or `lot` leads the count.
        static var bundled: Marks { Marks(rawValue: 1 << 10) }
        /// The count is written with `x`.
        static var times: Marks { Marks(rawValue: 1 << 11) }
    }
}

/// Where a text comes from, and what its column has shown.
struct TextStyle: Sendable {
    /// What a column means by `n/m UNIT`.
    enum Slash {
        /// A case, so that `1/2 LB` is two pounds.
        case times
        /// Either pack for the price, as in a leaflet.
        case choice
    }

    /// Whether the text is a size cell, in which a number is there to be a size. In a name, most are not.
    var isCell: Bool
    var measures = MeasureSystem.us
    var mark: DecimalMark?
    var slash: Slash?
    /// Whether names put `x` before any size, as in `Galletitas x 150 g`, so that it need not multiply.
    var timesIntroduces = false
    var packSize: PackSizeMeaning?
    /// The unit of a cell that has only numbers, such as `6 x 0,5`.
    var impliedUnit = SizeUnit.item
}

extension Rational {
    /// So many grams or millilitres, in kilograms or litres.
    static func grams(_ count: Int) -> Rational { Rational(count, over: 1000) }
    static func millilitres(_ count: Int) -> Rational { Rational(count, over: 1000) }

    /// The most that a helping or a nutrient in a name weighs.
    static var largestHelping: Rational { .grams(60) }

    /// The number, if it is whole and from 1 to 100,000.
    var asCount: Int? {
        guard isNarrow else { return nil }
        let top = Int(truncatingIfNeeded: top)
        let bottom = Int(truncatingIfNeeded: bottom)
        let count = bottom == 1 ? top : top % bottom == 0 ? top / bottom : 0
        return (1...100_000).contains(count) ? count : nil
    }

    /// This number times `top / bottom`, or itself on overflow. It is for the limits of comparisons only.
    func scaled(_ top: Int, over bottom: Int = 1) -> Rational { (try? self * Rational(top, over: bottom)) ?? self }

    /// Whether it is below `other` by more than a rounding.
    func isClearly(below other: Rational) -> Bool { scaled(105, over: 100) < other }

    /// Whether neither of two positive numbers is more than `percent` above the other.
    func isNear(_ other: Rational, percent: Int = 2) -> Bool {
        self < other ? other <= scaled(100 + percent, over: 100) : self <= other.scaled(100 + percent, over: 100)
    }
}
