/// Growable bytes with one owner at a time. Unlike an array, it checks for sharing on no append.
@usableFromInline
package final class ByteBuffer: @unchecked Sendable {
    private let before = CacheLine()
    // Other modules go through the inlined properties below, because only those keep the exemption from checks.
    @usableFromInline @exclusivity(unchecked) var storage: UnsafeMutablePointer<UInt8>
    @usableFromInline @exclusivity(unchecked) var length = 0
    @usableFromInline @exclusivity(unchecked) var room: Int
    private let after = CacheLine()

    @inlinable @inline(__always) package var start: UnsafeMutablePointer<UInt8> { storage }
    @inlinable @inline(__always) package var capacity: Int { room }

    @inlinable package var count: Int {
        @inline(__always) get { length }
        @inline(__always) set { length = newValue }
    }

    /// Bytes past the capacity that a scanner may read, so that it can load whole vectors at the end.
    @inlinable package static var slack: Int { 64 }

    package init(capacity: Int = 256) {
        room = capacity
        storage = CacheLine.allocate(capacity + Self.slack)
    }

    deinit { start.deallocate() }

    /// The contents, lent until the next change.
    @inlinable package var text: ByteText { ByteText(start: start, count: count) }

    package var bytes: [UInt8] { Array(text.buffer) }

    /// Makes room for `extra` more bytes.
    @inlinable @inline(__always) package func reserve(_ extra: Int) {
        if count &+ extra > capacity { grow(to: count + extra) }
    }

    @inlinable @inline(__always) package func append(_ byte: UInt8) {
        reserve(1)
        start[count] = byte
        count &+= 1
    }

    /// Appends `text`, which must not be lent by this buffer.
    @inlinable @inline(__always) package func append(_ text: ByteText) {
        guard let source = text.buffer.baseAddress else { return }
        reserve(text.count)
        UnsafeMutableRawPointer(start + count).copyMemory(from: source, byteCount: text.count)
        count &+= text.count
    }

    /// Appends text that another `ByteBuffer` lends.
    @inlinable @inline(__always) package func append(fromBuffer text: ByteText) {
        reserve(text.count)
        Self.copy(fromBuffer: text, to: start + count)
        count &+= text.count
    }

    /// Copies from one buffer to room in another. Both have slack, so a short text is one fixed move, not a call.
    @inlinable @inline(__always) package static func copy(
        fromBuffer text: ByteText, to target: UnsafeMutablePointer<UInt8>
    ) {
        guard let source = text.buffer.baseAddress else { return }
        guard text.count <= 32 else { return target.update(from: source, count: text.count) }
        UnsafeMutableRawPointer(target).copyMemory(from: source, byteCount: 32)
    }

    /// Appends the contents of another buffer.
    package func append(_ other: ByteBuffer) { withExtendedLifetime(other) { append(other.text) } }

    /// Exchanges contents with `other`, copying nothing.
    package func exchange(with other: ByteBuffer) {
        (storage, other.storage) = (other.storage, storage)
        (count, other.count) = (other.count, count)
        (room, other.room) = (other.room, room)
    }

    @inlinable @inline(__always) package func append(literal: StaticString) { append(ByteText(literal: literal)) }
    @inlinable package func append(_ string: String) { string.withByteText { append($0) } }
    @inlinable package func append(_ scalar: Unicode.Scalar) { UTF8.encode(scalar) { append($0) } }

    /// Appends `number` in decimal, with leading zeros up to `width` digits.
    @inlinable package func append(digits number: UInt64, width: Int = 1) {
        var (length, power): (Int, UInt64) = (1, 10)
        while length < 20, number >= power { (length, power) = (length &+ 1, power &* 10) }
        length = max(length, width)
        reserve(length)
        var (rest, place) = (number, length)
        let first = start + count
        while place > 0 {
            place &-= 1
            first[place] = 0x30 &+ UInt8(truncatingIfNeeded: rest % 10)
            rest /= 10
        }
        count &+= length
    }

    /// Replaces the contents with `texts`, and lends them back. A nil text is empty.
    package func lend(_ texts: [String?]) -> [ByteText] {
        count = 0
        let ranges = texts.map { text in
            let first = count
            if let text { append(text) }
            return first..<count
        }
        return ranges.map(text.part)
    }

    /// Has the processor start to fetch some cache lines of the contents.
    package func prefetch(lines: Int, from position: Int) {
        for line in 0..<lines { prefetchLine(start + min(position + 64 * line, count)) }
    }

    /// Drops the first `length` bytes.
    package func removeFirst(_ length: Int) {
        count -= length
        UnsafeMutableRawPointer(start).copyMemory(from: start + length, byteCount: count)
    }

    @usableFromInline func grow(to needed: Int) {
        room = max(needed, capacity + capacity / 2)
        let larger: UnsafeMutablePointer<UInt8> = CacheLine.allocate(capacity + Self.slack)
        larger.update(from: start, count: count)
        start.deallocate()
        storage = larger
    }
}
