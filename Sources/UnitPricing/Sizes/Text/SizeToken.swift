/// A number, a word or a sign of a text that may hold a size.
struct SizeToken: Sendable {
    enum Kind: UInt8 {
        case number, word, times, plus, slash, dash, open, close, dot, comma, percent, hash, apostrophe, tilde, other
        /// What lies beyond both ends of the text.
        case edge
    }

    var roles: SizeWord.Roles = []
    /// A number is `digits / scale`, where its mark is a decimal one.
    var digits = 0
    var scale: Int32 = 1
    var start: Int16 = 0
    var end: Int16 = 0
    var kind = Kind.edge
    /// The first byte of its text.
    var first: UInt8 = 0
    var unit: SizeUnit?
    /// Whether a space, or the start of the text, comes before it.
    var isSpaced = true
    /// The mark of a number such as `1.500`, which may be a thousands mark.
    var doubtfulMark: DecimalMark?

    var isWhole: Bool { kind == .number && scale == 1 }
    var length: Int { Int(end - start) }

    func has(_ wanted: SizeWord.Roles) -> Bool { !roles.isDisjoint(with: wanted) }

    /// Whether its text starts with this ASCII character, in this case.
    func starts(with character: Unicode.Scalar) -> Bool { first == character.value }
    var startsWithCapital: Bool { first.isASCIICapital }

    @inline(__always) mutating func begin(at position: Int, with byte: UInt8, isSpaced: Bool) {
        start = Int16(truncatingIfNeeded: position)
        first = byte
        self.isSpaced = isSpaced
    }

    @inline(__always) mutating func setWord(_ word: SizeWord) {
        kind = .word
        roles = word.roles
        unit = word.unit
        digits = Int(word.count)
    }

    mutating func setNumber(_ digits: Int, over scale: Int) {
        kind = .number
        self.digits = digits
        self.scale = Int32(scale)
    }

    /// The number as an amount of `unit`, where `mark` is what its column has shown.
    func value(in unit: SizeUnit?, mark: DecimalMark?) -> Rational {
        guard let doubtfulMark else { return Rational(digits, over: Int(scale)) }
        let isLikely = unit?.comesInThousands == true && WrittenNumber.mayBeThousands(digits)
        let isThousands = mark.map { $0 != doubtfulMark } ?? isLikely
        return Rational(digits, over: isThousands ? 1 : Int(scale))
    }
}

/// The tokens of one text, with an edge token at every place beyond them.
struct TokenList: Sendable {
    var tokens: [SizeToken] = []
    /// The roles of all the words together.
    var roles: SizeWord.Roles = []

    var count: Int { tokens.count }

    @inline(__always) subscript(index: Int) -> SizeToken {
        UInt(truncatingIfNeeded: index) < UInt(truncatingIfNeeded: tokens.count) ? tokens[index] : SizeToken()
    }
}
