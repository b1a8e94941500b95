import ByteScanning

/// A word's folded spelling, as a 64-bit hash.
///
/// Letters are hashed eight at a time, so that ``ByteText/shortWord(at:)`` can take them straight from memory.
struct WordKey: Equatable {
    private var hash: UInt64 = 0
    private var pending: UInt64 = 0
    private var pendingBits: UInt64 = 0

    init() {}

    /// The key of all of `text`. Abbreviation marks and spaces don't count, so `Fr.` is `fr`.
    init(_ text: ByteText) {
        var position = 0
        while position < text.count {
            let character = text.folded(at: position)
            switch character.value {
            case ...0x20, 0x22, 0x27, 0x2E, 0x60: break
            default: append(character.value)
            }
            position += character.width
        }
    }

    /// The key of `count` lower-case ASCII letters, the first in the lowest byte, after the eight of `head` if it is not 0.
    @inline(__always) init(letters: UInt64, count: Int, after head: UInt64 = 0) {
        (hash, pending, pendingBits) = (Self.mix(head), letters, UInt64(truncatingIfNeeded: count) &* 8)
    }

    @inline(__always) var value: UInt64 { Self.mix(hash ^ pending) }

    @inline(__always) mutating func append(_ folded: UInt32) {
        if folded >= 0x80 { append(byte: UInt8(truncatingIfNeeded: folded >> 8) ^ 0x80) }
        append(byte: UInt8(truncatingIfNeeded: folded))
    }

    @inline(__always) private mutating func append(byte: UInt8) {
        pending |= UInt64(byte) &<< pendingBits
        pendingBits &+= 8
        if pendingBits == 64 { (hash, pending, pendingBits) = (value, 0, 0) }
    }

    @inline(__always) private static func mix(_ bits: UInt64) -> UInt64 {
        let product = bits.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return product.high ^ product.low
    }
}

extension ByteText {
    /// The run of ASCII letters at `start`, or as much of it as fifteen bytes hold.
    @inline(__always) func shortWord(at start: Int) -> (key: WordKey, end: Int) {
        guard count >= 8 else { return (WordKey(), start) }
        let (head, length) = letters(at: start)
        if length < 8 { return (WordKey(letters: head, count: length), start &+ length) }
        let (tail, more) = letters(at: start &+ 8)
        if more < 8 { return (WordKey(letters: tail, count: more, after: head), start &+ 8 &+ more) }
        return (WordKey(letters: 0, count: 0, after: head), start &+ 8)
    }

    /// Up to eight ASCII letters from `position`, in lower case, and how many there are.
    @inline(__always) private func letters(at position: Int) -> (UInt64, Int) {
        let loaded = Swift.min(position, count &- 8)
        let bytes = word(at: loaded) >> UInt64(truncatingIfNeeded: (position &- loaded) &* 8)
        let lower = (bytes | 0x2020_2020_2020_2020) & 0x7F7F_7F7F_7F7F_7F7F
        // A byte's top bit is set if it is from "a" to "z".
        let isLetter = (lower &+ 0x1F1F_1F1F_1F1F_1F1F) & ~(lower &+ 0x0505_0505_0505_0505) & ~bytes
        let length = (~isLetter & 0x8080_8080_8080_8080).trailingZeroBitCount &>> 3
        return (lower & ~(UInt64.max << UInt64(truncatingIfNeeded: length &* 8)), length)
    }

    /// Whether there is an ASCII digit. No branch depends on where it is.
    @inline(__always) var hasDigit: Bool {
        guard count >= 8 else { return contains(where: \.isDigit) }
        var (found, position) = (digitBits(at: count &- 8), 0)
        while position &+ 8 < count { (found, position) = (found | digitBits(at: position), position &+ 8) }
        return found != 0
    }

    @inline(__always) var firstDigit: Int? {
        guard count >= 8 else { return firstIndex(where: \.isDigit) }
        var position = 0
        while position &+ 8 < count, digitBits(at: position) == 0 { position &+= 8 }
        position = Swift.min(position, count &- 8)
        let bits = digitBits(at: position)
        return bits == 0 ? nil : position &+ bits.trailingZeroBitCount &>> 3
    }

    /// The eight bytes at `position`, each with only its top bit, which is set for a digit.
    @inline(__always) private func digitBits(at position: Int) -> UInt64 {
        let offsets = word(at: position) ^ 0x3030_3030_3030_3030
        return ~(((offsets & 0x7F7F_7F7F_7F7F_7F7F) &+ 0x7676_7676_7676_7676) | offsets) & 0x8080_8080_8080_8080
    }
}

/// A fixed vocabulary that is searched by ``WordKey``.
struct WordTable<Meaning: Sendable>: Sendable {
    private var slots: [(key: UInt64, meaning: Meaning)]
    /// One bit for each word's hash. Most words of a name are unknown, and this turns them away without a search.
    private var filter: [UInt64]
    private let unknown: Meaning
    private var room: Int

    /// A table for at most three quarters of `2^bits` words. All others mean `unknown`.
    init(bits: Int, unknown: Meaning) {
        slots = Array(repeating: (0, unknown), count: 1 << bits)
        filter = Array(repeating: 0, count: 1 << (bits - 2))
        (self.unknown, room) = (unknown, 3 << (bits - 2))
    }

    @inline(__always) subscript(key: WordKey) -> Meaning {
        let hash = key.value
        return filter[filterIndex(of: hash)] &>> (hash &>> 58) & 1 == 0 ? unknown : slots[slot(of: hash)].meaning
    }

    /// Lets `change` set the meaning of each of the space-separated `words`.
    mutating func define(_ words: StaticString, _ change: (inout Meaning) -> Void) {
        let text = ByteText(literal: words)
        var start = 0
        for end in 0...text.count where text.peek(end) <= 0x20 {
            if end > start {
                let hash = WordKey(text.part(start..<end)).value
                let slot = slot(of: hash)
                if slots[slot].key == 0 { room -= 1 }
                precondition(room >= 0, "the table needs more bits")
                slots[slot].key = hash
                filter[filterIndex(of: hash)] |= 1 &<< (hash &>> 58)
                change(&slots[slot].meaning)
            }
            start = end + 1
        }
    }

    @inline(__always) private func filterIndex(of hash: UInt64) -> Int {
        Int(truncatingIfNeeded: hash &>> 40) & (filter.count &- 1)
    }

    @inline(__always) private func slot(of hash: UInt64) -> Int {
        var slot = Int(truncatingIfNeeded: hash &>> 20) & (slots.count &- 1)
        while slots[slot].key != hash, slots[slot].key != 0 { slot = (slot &+ 1) & (slots.count &- 1) }
        return slot
    }
}
