/// A ``ByteMap`` for thousands of short texts with small values, such as words or sizes.
///
/// A text of up to 16 bytes lies beside its value, so that a look-up misses the processor's cache once, not three times.
@usableFromInline
package struct SpellingMap<Value: BitwiseCopyable & Sendable>: Sendable {
    /// Every byte of a short text, from loads that overlap.
    @usableFromInline
    struct Key: Equatable, Sendable {
        @usableFromInline var head: UInt64
        @usableFromInline var tail: UInt64

        @inlinable @inline(__always) init(_ text: ByteText) {
            let count = text.count
            guard count >= 4 else {
                head = text.shortWord
                tail = 0
                return
            }
            // No branch depends on the length, which the processor could not foresee.
            let step = (count &>> 3) &* 4
            head = text.halfWord(at: 0) | text.halfWord(at: step) << 32
            tail = text.halfWord(at: count &- 4 &- step) | text.halfWord(at: count &- 4) << 32
        }

        @inlinable @inline(__always) var hash: Int {
            let product = (head ^ 0xD6E8_FEB8_6659_FD93).multipliedFullWidth(by: tail ^ 0x9E37_79B9_7F4A_7C15)
            return Int(truncatingIfNeeded: product.high ^ product.low)
        }

        @inlinable @inline(__always) static func == (left: Key, right: Key) -> Bool {
            (left.head ^ right.head) | (left.tail ^ right.tail) == 0
        }
    }

    @usableFromInline
    struct Slot: Sendable {
        @usableFromInline var key = Key(ByteText())
        @usableFromInline var value: Value?
        @usableFromInline var length: UInt8 = 0

        @inlinable init() {}
    }

    @usableFromInline var slots = Array(repeating: Slot(), count: 16)
    @usableFromInline var shortCount = 0
    @usableFromInline var long = ByteMap<Value>()

    @inlinable static var longestShort: Int { 16 }

    @inlinable package init() {}

    @inlinable package var count: Int { shortCount + long.count }

    @inlinable package subscript(text: ByteText) -> Value? {
        @inline(__always) get {
            text.count > Self.longestShort ? long[text] : slots[position(of: Key(text), length: text.count)].value
        }
    }

    @inlinable package mutating func set(_ value: Value, for text: ByteText) {
        guard text.count <= Self.longestShort else { return long.set(value, for: text) }
        let position = position(of: Key(text), length: text.count)
        if slots[position].value == nil { shortCount += 1 }
        slots[position].key = Key(text)
        slots[position].length = UInt8(text.count)
        slots[position].value = value
        // A sparse table seldom needs a second probe.
        if shortCount * 3 > slots.count { grow() }
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    @inlinable @inline(__always) func position(of key: Key, length: Int) -> Int {
        let mask = slots.count &- 1
        var position = key.hash & mask
        while slots[position].key != key || Int(slots[position].length) != length, slots[position].value != nil {
            position = (position &+ 1) & mask
        }
        return position
    }

    @inlinable mutating func grow() {
        let old = slots
        slots = Array(repeating: Slot(), count: old.count * 2)
        for slot in old where slot.value != nil { slots[position(of: slot.key, length: Int(slot.length))] = slot }
    }
}
