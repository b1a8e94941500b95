/// UTF-8 text that is lent, not owned. It is valid only during the call that receives it: keep ``string`` instead.
///
/// Most records of a large feed never reach a report, and a `String` per field costs more than the rest of their reading.
@usableFromInline
package struct ByteText: RandomAccessCollection, Equatable, BitwiseCopyable {
    @usableFromInline package let buffer: UnsafeBufferPointer<UInt8>

    @inlinable package init() { buffer = UnsafeBufferPointer(start: nil, count: 0) }
    @inlinable package init(_ buffer: UnsafeBufferPointer<UInt8>) { self.buffer = buffer }

    @inlinable @inline(__always) package init(start: UnsafePointer<UInt8>?, count: Int) {
        buffer = UnsafeBufferPointer(start: start, count: count)
    }

    /// A literal lives as long as the program, so this text may be kept.
    @inlinable package init(literal: StaticString) {
        self.init(start: literal.utf8Start, count: literal.utf8CodeUnitCount)
    }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { buffer.count }
    @inlinable package var count: Int { buffer.count }
    @inlinable package var isEmpty: Bool { buffer.count == 0 }
    @inlinable package subscript(position: Int) -> UInt8 { buffer[position] }

    /// The byte at `position`, or 0 outside the text, so that a scanner can look around without a bounds test.
    @inlinable package func peek(_ position: Int) -> UInt8 {
        UInt(truncatingIfNeeded: position) < UInt(truncatingIfNeeded: count) ? buffer[position] : 0
    }

    /// The bytes of `range`, indexed from zero.
    @inlinable package func part(_ range: Range<Int>) -> ByteText {
        precondition(range.lowerBound >= 0 && range.upperBound <= count)
        return ByteText(start: buffer.baseAddress.map { $0 + range.lowerBound }, count: range.count)
    }

    /// The text without ASCII spaces and control characters at its ends.
    @inlinable @inline(__always) package var trimmed: ByteText {
        var start = 0
        var end = count
        while start < end, buffer[start] <= 0x20 { start &+= 1 }
        while end > start, buffer[end &- 1] <= 0x20 { end &-= 1 }
        return ByteText(start: buffer.baseAddress.map { $0 + start }, count: end &- start)
    }

    /// An owned copy.
    @inlinable package var string: String { String(decoding: buffer, as: UTF8.self) }

    @inlinable package func withContiguousStorageIfAvailable<Value>(
        _ body: (UnsafeBufferPointer<UInt8>) throws -> Value
    ) rethrows -> Value? {
        try body(buffer)
    }

    /// Every byte of a text of under eight, in one word. Overlapping loads cover any length without a loop.
    @inlinable @inline(__always) var shortWord: UInt64 {
        guard let base = buffer.baseAddress, count > 0 else { return 0 }
        guard count >= 4 else {
            return UInt64(base[0]) | UInt64(base[count &>> 1]) << 8 | UInt64(base[count &- 1]) << 16
        }
        return halfWord(at: 0) | halfWord(at: count &- 4) << 32
    }

    /// Four bytes from `position`.
    @inlinable @inline(__always) func halfWord(at position: Int) -> UInt64 {
        assert(position >= 0 && position + 4 <= count)
        return UInt64(UnsafeRawPointer(buffer.baseAddress.unsafelyUnwrapped + position).loadUnaligned(as: UInt32.self))
    }

    /// Whether `other` stands anywhere in the text.
    @inlinable package func contains(text other: ByteText) -> Bool {
        guard !other.isEmpty, other.count <= count else { return other.isEmpty }
        return (0...count - other.count).contains { self[$0] == other[0] && part($0..<$0 + other.count) == other }
    }

    /// Eight bytes from `position` as one little-endian word.
    @inlinable package func word(at position: Int) -> UInt64 {
        assert(position >= 0 && position + 8 <= count)
        return UnsafeRawPointer(buffer.baseAddress.unsafelyUnwrapped + position).loadUnaligned(as: UInt64.self)
    }

    @inlinable @inline(__always) package static func == (left: ByteText, right: ByteText) -> Bool {
        let count = left.count
        guard count == right.count else { return false }
        guard count >= 8 else { return left.shortWord == right.shortWord }
        var index = 0
        while index &+ 8 < count {
            if left.word(at: index) != right.word(at: index) { return false }
            index &+= 8
        }
        return left.word(at: count &- 8) == right.word(at: count &- 8)
    }

    /// A quick 64-bit hash. It is not cryptographic. Price histories store it, so it must never change.
    @inlinable @inline(__always) package var quickHash: UInt64 {
        func mix(_ value: UInt64) -> UInt64 {
            let product = value.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
            return product.high ^ product.low
        }
        var hash = UInt64(truncatingIfNeeded: count) &* 0xD6E8_FEB8_6659_FD93
        guard count >= 8 else { return mix(hash ^ shortWord) }
        var index = 0
        while index &+ 8 < count {
            hash = mix(hash ^ word(at: index))
            index &+= 8
        }
        return mix(hash ^ word(at: count &- 8))
    }
}

extension String {
    /// Lends the string's bytes to `body`.
    @inlinable @inline(__always) package func withByteText<Value, Failure>(
        _ body: (ByteText) throws(Failure) -> Value
    ) throws(Failure) -> Value {
        var copy = self
        return try copy.withUTF8 { bytes in Result { () throws(Failure) in try body(ByteText(bytes)) } }.get()
    }
}

extension [UInt8] {
    /// Lends the array's bytes to `body`.
    @inlinable package func withByteText<Value, Failure>(
        _ body: (ByteText) throws(Failure) -> Value
    ) throws(Failure) -> Value {
        try withUnsafeBufferPointer { bytes throws(Failure) in try body(ByteText(bytes)) }
    }
}

extension Int {
    /// Lends the number's bytes to `body`, as a key for a map.
    @inlinable @inline(__always) package func withByteText<Value>(_ body: (ByteText) -> Value) -> Value {
        withUnsafeBytes(of: self) { body(ByteText($0.assumingMemoryBound(to: UInt8.self))) }
    }
}

extension UInt8 {
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isASCIILetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var asciiLowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }
}
