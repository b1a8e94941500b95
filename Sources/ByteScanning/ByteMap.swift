/// A dictionary that is searched with lent text, so that a look-up allocates nothing.
@usableFromInline
package struct ByteMap<Value> {
    @usableFromInline
    struct Slot: Sendable {
        @usableFromInline var hash: UInt32 = 0
        @usableFromInline var keyStart: UInt32 = 0
        @usableFromInline var keyCount: UInt32 = 0
        @usableFromInline var valueIndex: Int32 = -1
    }

    @usableFromInline var slots: [Slot] = Array(repeating: Slot(), count: 16)
    @usableFromInline var keyBytes: [UInt8] = []
    @usableFromInline var values: [Value] = []

    @usableFromInline package init() {}

    @inlinable package var count: Int { values.count }

    @inlinable package subscript(key: ByteText) -> Value? {
        @inline(__always) get {
            let index = slots[position(of: key, hash: key.quickHash)].valueIndex
            return index < 0 ? nil : values[Int(index)]
        }
    }

    @inlinable package mutating func set(_ value: Value, for key: ByteText) {
        let hash = key.quickHash
        let position = position(of: key, hash: hash)
        guard slots[position].valueIndex < 0 else {
            values[Int(slots[position].valueIndex)] = value
            return
        }
        slots[position].hash = UInt32(truncatingIfNeeded: hash)
        slots[position].keyStart = UInt32(keyBytes.count)
        slots[position].keyCount = UInt32(key.count)
        slots[position].valueIndex = Int32(values.count)
        keyBytes.append(contentsOf: key.buffer)
        values.append(value)
        // A sparse table seldom needs a second probe, which the processor could not foresee.
        if values.count * 3 > slots.count { grow() }
    }

    /// Stores `value` as a cache does: a map that has grown large starts afresh, so its memory stays bounded.
    @inlinable package mutating func remember(_ value: Value, for key: ByteText) {
        if values.count >= 16_384 || keyBytes.count >= 1 << 20 { self = ByteMap() }
        set(value, for: key)
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    @inlinable @inline(__always) func position(of key: ByteText, hash: UInt64) -> Int {
        let mask = slots.count &- 1
        var position = Int(truncatingIfNeeded: hash) & mask
        while true {
            let slot = slots[position]
            if slot.valueIndex < 0 { return position }
            if slot.hash == UInt32(truncatingIfNeeded: hash) {
                let range = Int(slot.keyStart)..<Int(slot.keyStart) &+ Int(slot.keyCount)
                if keyBytes.withByteText({ $0.part(range) == key }) { return position }
            }
            position = (position &+ 1) & mask
        }
    }

    @usableFromInline mutating func grow() {
        let old = slots
        slots = Array(repeating: Slot(), count: old.count * 2)
        for slot in old where slot.valueIndex >= 0 {
            var position = Int(truncatingIfNeeded: slot.hash) & (slots.count - 1)
            while slots[position].valueIndex >= 0 { position = (position + 1) & (slots.count - 1) }
            slots[position] = slot
        }
    }
}

extension ByteMap: Sendable where Value: Sendable {}
