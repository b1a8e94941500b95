import ByteScanning
import CVectors

extension ByteText {
    /// The first byte from `start` that is not ASCII, or the end. The text must be lent by a `ByteBuffer`.
    func endOfASCII(from start: Int) -> Int {
        guard let base = buffer.baseAddress else { return count }
        var index = start
        while index < count {
            let found = bytes_beyond_ascii(base + index) | bytes_beyond_ascii(base + index + 16) << 16
            if found != 0 { return Swift.min(count, index &+ found.trailingZeroBitCount) }
            index &+= 32
        }
        return count
    }

    /// The first byte from `start` that does not begin a whole, valid UTF-8 character, or the end.
    func endOfUTF8(from start: Int) -> Int {
        var index = endOfASCII(from: start)
        while index < count {
            guard let length = lengthOfCharacter(at: index) else { return index }
            index &+= length
            if peek(index) < 0x80 { index = endOfASCII(from: index) }
        }
        return count
    }

    /// The length of the multi-byte character at `index`, or nil if there is no valid one.
    @inline(__always) func lengthOfCharacter(at index: Int) -> Int? {
        func continues(_ offset: Int) -> Bool { peek(index &+ offset) & 0xC0 == 0x80 }
        let (first, second) = (self[index], peek(index &+ 1))
        guard continues(1), first >= 0xC2 else { return nil }
        if first < 0xE0 { return 2 }
        // The ranges left out are overlong forms, surrogates, and what lies beyond Unicode.
        guard continues(2), first != 0xE0 || second >= 0xA0, first != 0xED || second < 0xA0 else { return nil }
        if first < 0xF0 { return 3 }
        guard continues(3), first <= 0xF4, first != 0xF0 || second >= 0x90, first != 0xF4 || second < 0x90 else {
            return nil
        }
        return 4
    }

    /// Whether more of the text's non-ASCII bytes form UTF-8 than don't. Single-byte text seldom does by chance.
    var isMostlyUTF8: Bool {
        var balance = 0
        var index = endOfASCII(from: 0)
        while index < count {
            let length = lengthOfCharacter(at: index)
            balance += length == nil ? -1 : 1
            index = endOfASCII(from: index + (length ?? 1))
        }
        return balance >= 0
    }
}
