/// A set of a name's terms, by their places.
struct Places: OptionSet, BitwiseCopyable, Sendable {
    let rawValue: UInt32

    /// Words beyond these are description.
    static var capacity: Int { 32 }

    init(rawValue: UInt32) { self.rawValue = rawValue }
    init(_ place: Int) { rawValue = 1 << UInt32(truncatingIfNeeded: place) }
    init(below end: Int) { rawValue = UInt32(truncatingIfNeeded: (UInt64(1) &<< end) &- 1) }

    var count: Int { rawValue.nonzeroBitCount }
    var isSingle: Bool { rawValue != 0 && rawValue & (rawValue &- 1) == 0 }
    var first: Int { rawValue.trailingZeroBitCount }
    var last: Int { Self.capacity - 1 - rawValue.leadingZeroBitCount }
    /// The places between its first and last that it lacks.
    var gap: Places { Places(rawValue: (Places(last).rawValue &- Places(first).rawValue) & ~rawValue) }

    func has(_ place: Int) -> Bool { place >= 0 && contains(Places(place)) && place < Self.capacity }
}

/// A word of a name, or a part of a compound. Linking words are no terms.
struct Term: BitwiseCopyable, Sendable {
    /// What stands between it and the term before.
    enum Bond: BitwiseCopyable {
        case space, link, and, pause
        /// Nothing: it continues a compound.
        case joined
    }

    /// Places in ``NameReader/senses``; none if the word is unknown.
    var senses = Stretch()
    /// Where its folded text lies, for ``NameReader/key(at:)``.
    var key = Stretch()
    /// Where its whole word lies in the text.
    var extent = Stretch()
    /// The same for all spellings of its whole word that differ only in case and accents.
    var wordHash: UInt64 = 0
    var bond = Bond.space
    /// The word's role, where it has one alone.
    var role: Vocabulary.Role?
    /// Whether the vocabulary gives it a meaning alone.
    var isDefined = false
    var isNumber = false
    var isPercentage = false
    var isUnit = false
    /// Whether it is long enough to be a noun, and neither an abbreviation nor a possessive.
    var mayBeNoun = false
    /// Whether it is a letter or two, or three capitals.
    var isAbbreviation = false
    var isCapitalised = false
    /// Whether it has no small letter.
    var isShouted = false

    var range: Range<Int> { extent.range }
    var isWord: Bool { !isNumber && !isUnit }
}

/// A range in half the bytes.
struct Stretch: BitwiseCopyable, Equatable, Sendable {
    private var start: UInt32 = 0
    private var end: UInt32 = 0

    init() {}

    @inline(__always) init(_ range: Range<Int>) {
        start = UInt32(truncatingIfNeeded: range.lowerBound)
        end = UInt32(truncatingIfNeeded: range.upperBound)
    }

    @inline(__always) var range: Range<Int> { Range(uncheckedBounds: (Int(start), Int(end))) }
    var isEmpty: Bool { start == end }
}
