/// A word's first sixteen letters, a byte each, so that two words are compared in a few steps.
struct Spelling: BitwiseCopyable {
    /// The first letter is lowest.
    private var letters: UInt128 = 0
    /// A bit for each letter that it has.
    private var alphabet: UInt64 = 0
    private(set) var length = 0

    private static let mostLetters = 16
    private static let stemLength = 4

    /// - Parameter word: Folded.
    init(_ word: String) {
        for scalar in word.unicodeScalars.prefix(Self.mostLetters) {
            // An alphabet's letters lie side by side in Unicode, so their low bits tell them apart.
            let letter = scalar.isASCII ? scalar.value : 0x80 | scalar.value & 0x7F
            letters |= UInt128(letter) << (8 * length)
            alphabet |= 1 << UInt64(letter & 63)
            length += 1
        }
    }

    /// What a word shares with its other endings and most of its abbreviations.
    var stem: UInt32 { UInt32(truncatingIfNeeded: letters) }

    /// How surely one word stands for another.
    enum Likeness {
        static let same: Float = 1
        static let abbreviation: Float = 0.9
        static let otherEndingOrTypo: Float = 0.8
        static let partOfCompound: Float = 0.7
        static let twoLetters: Float = 0.7
        static let droppedLetters: Float = 0.6
        static let initial: Float = 0.4
    }

    /// One of ``Likeness``, or zero.
    @inline(__always) func likeness(to other: Spelling) -> Float {
        let (short, long) = length <= other.length ? (self, other) : (other, self)
        let lacking = short.alphabet & ~long.alphabet
        let lacksOneAtMost = lacking & (lacking &- 1) == 0
        let startsAlike = UInt8(truncatingIfNeeded: letters) == UInt8(truncatingIfNeeded: other.letters)
        return startsAlike || (lacksOneAtMost && short.length >= 3) ? short.likeness(toLonger: long) : 0
    }

    private func likeness(toLonger long: Spelling) -> Float {
        let start = min(length, (letters ^ long.letters).trailingZeroBitCount / 8)
        if start == length {
            if length == long.length { return Likeness.same }
            return length == 1 ? Likeness.initial : length == 2 ? Likeness.twoLetters : Likeness.abbreviation
        }
        if differsInEnding(from: long, after: start) || differsByTypo(from: long, at: start) {
            return Likeness.otherEndingOrTypo
        }
        guard length >= 3, alphabet & ~long.alphabet == 0 else { return 0 }
        if length >= Self.stemLength || long.length == length + 1, isPart(of: long) { return Likeness.partOfCompound }
        return start > 0 && isSkeleton(of: long) ? Likeness.droppedLetters : 0
    }

    private func differsInEnding(from long: Spelling, after start: Int) -> Bool {
        start >= Self.stemLength ? start >= length - 2 : start == 3 && length == 4 && long.length <= 5
    }

    /// One letter changed, added, or swapped with the next.
    private func differsByTypo(from long: Spelling, at place: Int) -> Bool {
        guard long.length >= 5 else { return false }
        if long.length == length + 1 { return tail(from: place) == long.tail(from: place + 1) }
        guard long.length == length else { return false }
        let isSwap = self[place] == long[place + 1] && self[place + 1] == long[place]
        let rest = place + (isSwap ? 2 : 1)
        return tail(from: rest) == long.tail(from: rest)
    }

    private func isPart(of long: Spelling) -> Bool {
        let mask = UInt128.max >> (8 * (Self.mostLetters - length))
        return (0...long.length - length).contains { long.tail(from: $0) & mask == letters }
    }

    /// Whether `long` has all its letters, in order: `chkn` and `chicken`.
    private func isSkeleton(of long: Spelling) -> Bool {
        var found = 0
        for place in 0..<long.length where long[place] == self[found] { found += 1 }
        return found == length
    }

    private func tail(from place: Int) -> UInt128 { letters >> (8 * place) }
    private subscript(place: Int) -> UInt8 { UInt8(truncatingIfNeeded: tail(from: place)) }
}
