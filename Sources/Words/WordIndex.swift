import ByteScanning

/// Gives each of a set of words a place, from 1.
@usableFromInline
struct WordIndex: Sendable {
    /// By place.
    @usableFromInline var hashes: LastingList<UInt64>
    /// Places. Most are 0, so that a search soon ends.
    @usableFromInline var slots: LastingList<UInt16>
    /// One bit for each word's hash. Most words of a name are unknown, and this turns them away without a search.
    @usableFromInline var filter: LastingList<UInt64>
    /// How many places are taken, with the one that stands for every unknown word.
    @usableFromInline var count = 1

    /// An index for at most `capacity` words.
    init(capacity: Int) {
        let size = 2 << (Int.bitWidth - capacity.leadingZeroBitCount)
        hashes = LastingList(repeating: 0, count: capacity + 1)
        slots = LastingList(repeating: 0, count: size)
        filter = LastingList(repeating: 0, count: max(1, size / 8))
    }

    /// 0 for an unknown word.
    @inlinable @inline(__always) func place(of key: WordKey) -> Int {
        let hash = key.value
        return filter[filterIndex(of: hash)] &>> (hash &>> 58) & 1 == 0 ? 0 : Int(slots[slot(of: hash)])
    }

    /// The word's place, which it is given if it has none.
    mutating func add(_ key: WordKey) -> Int {
        let hash = key.value
        let slot = slot(of: hash)
        if slots[slot] == 0 {
            slots[slot] = UInt16(count)
            hashes[count] = hash
            count += 1
            filter[filterIndex(of: hash)] |= 1 &<< (hash &>> 58)
        }
        return Int(slots[slot])
    }

    @usableFromInline func unspacedWord(in text: ByteText, at start: Int) -> (key: WordKey, end: Int) {
        let longestWord = 7
        var key = WordKey()
        var end = start
        var found = (key: key, end: end)
        for length in 1...longestWord {
            let character = text.character(at: end)
            guard character.isUnspaced else { break }
            key.append(character)
            end += character.width
            if length == 1 || place(of: key) != 0 { found = (key, end) }
        }
        return found
    }

    @inlinable @inline(__always) func filterIndex(of hash: UInt64) -> Int {
        Int(truncatingIfNeeded: hash &>> 40) & (filter.count &- 1)
    }

    @inlinable @inline(__always) func slot(of hash: UInt64) -> Int {
        var slot = Int(truncatingIfNeeded: hash &>> 20) & (slots.count &- 1)
        while slots[slot] != 0, hashes[Int(slots[slot])] != hash { slot = (slot &+ 1) & (slots.count &- 1) }
        return slot
    }
}
