// Most texts hold nothing that needs care, and arithmetic on eight bytes at once shows that quickly.

extension ByteText {
    /// Whether `test` holds for any eight bytes. Words overlap, so each pair of neighbours is together in one.
    @inlinable @inline(__always) package func hasWord(where test: (UInt64) -> Bool) -> Bool {
        guard count >= 8 else { return count > 0 && test(count >= 4 ? shortWord : shortWord | 0x4141_4141_4100_0000) }
        var index = 0
        while index &+ 8 < count {
            if test(word(at: index)) { return true }
            index &+= 7
        }
        return test(word(at: count &- 8))
    }
}

extension UInt64 {
    /// Whether any of its bytes is below `limit`, which is at most 128.
    @inlinable @inline(__always) package func hasByte(below limit: UInt8) -> Bool {
        (self &- Self.eight(limit)) & ~self & Self.eight(0x80) != 0
    }

    @inlinable @inline(__always) package func hasByte(_ byte: UInt8) -> Bool {
        (self ^ Self.eight(byte)).hasByte(below: 1)
    }

    /// Whether `byte` stands twice in a row.
    @inlinable @inline(__always) package func hasPair(of byte: UInt8) -> Bool {
        ((self ^ Self.eight(byte)) | ((self >> 8) ^ Self.eight(byte))).hasByte(below: 1)
    }

    @inlinable @inline(__always) static func eight(_ byte: UInt8) -> UInt64 { UInt64(byte) &* 0x0101_0101_0101_0101 }
}
