/// Turns away most of the texts that were not added, from a table small enough to stay in the processor's cache.
@usableFromInline
package struct QuickFilter: Sendable {
    /// 32 KiB, for up to some ten thousand texts.
    @usableFromInline var words = [UInt64](repeating: 0, count: 1 << 12)

    package init() {}

    package mutating func add(_ text: ByteText) {
        let (place, bits) = Self.marks(of: text)
        words[place] |= bits
    }

    @inlinable @inline(__always) package func mayHave(_ text: ByteText) -> Bool {
        let (place, bits) = Self.marks(of: text)
        return words[place] & bits == bits
    }

    /// Two bits of one word.
    @inlinable @inline(__always) static func marks(of text: ByteText) -> (place: Int, bits: UInt64) {
        let hash = text.quickHash
        return (Int(truncatingIfNeeded: hash &>> 52), 1 &<< (hash &>> 40) | 1 &<< (hash &>> 46))
    }
}
