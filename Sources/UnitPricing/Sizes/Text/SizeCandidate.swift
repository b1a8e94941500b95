/// One thing that a record's size could be.
struct SizeCandidate: Sendable {
    var quantity: Quantity
    var notes: Notes = []
    var standing: Standing
    var place: Place
    /// The multiplier that ``quantity`` includes.
    var packs = 1
    /// Whether it was written in kilograms or litres, which columns round.
    var isInLargeUnit = false
    /// Whether it yields to a size in the name: its unit came from a header, or it is only a selling unit.
    var isWeak = false

    var isFromName: Bool { place.source == .name }
    var amount: Rational { quantity.amount }
    var each: Rational { amount.scaled(1, over: packs) }
    var dimension: UnitDimension { quantity.dimension }

    enum Standing: UInt8, Comparable {
        /// The text's own reading. A text has at most one.
        case usual
        /// The text's reading in another dimension, which `--by` can ask for.
        case secondary
        /// Believed only if the feed's unit price bears it out.
        case possible

        static func < (left: Standing, right: Standing) -> Bool { left.rawValue < right.rawValue }
    }

    /// Where the text of a size is.
    struct Place: Hashable, Sendable {
        enum Source: UInt8 { case name, size, numberAndUnit, numberAndBase, unit, unitPrice, price, packCount }

        var source: Source
        var span = Span()
        /// A count that stands apart from its measure.
        var secondSpan = Span()
        /// A multiplier that another column supplied.
        var multiplier: Int32 = 1
    }

    struct Span: Hashable, Sendable {
        var start: Int16 = 0
        var end: Int16 = 0

        var range: Range<Int> { Int(start)..<Int(end) }
    }

    /// The same candidate `count` times over, or nil on overflow.
    func multiplied(by count: Int) -> SizeCandidate? {
        guard let total = try? amount * Rational(count), packs <= 1_000_000 else { return nil }
        var whole = self
        whole.quantity.amount = total
        whole.packs = packs * count
        return whole
    }

    func with(_ standing: Standing, adding more: Notes = []) -> SizeCandidate {
        var other = self
        other.standing = standing
        other.notes.formUnion(more)
        return other
    }
}
