import ByteScanning

/// A 64-bit hash that is part of the database's format: changing it would make every stored offer a stranger.
package struct StableHash: Sendable {
    private var state: UInt64 = 0x243F_6A88_85A3_08D3

    package init() {}

    package var value: Int { Int(truncatingIfNeeded: state) }

    package mutating func add(_ number: Int) { mix(UInt64(truncatingIfNeeded: number)) }
    package mutating func add(_ text: String) { text.withByteText { add($0) } }

    package mutating func add(_ text: ByteText) {
        add(text.count)
        var index = 0
        while index &+ 8 <= text.count {
            mix(text.word(at: index))
            index &+= 8
        }
        var tail: UInt64 = 0
        for rest in index..<text.count { tail = tail &<< 8 | UInt64(text[rest]) }
        mix(tail)
    }

    private mutating func mix(_ word: UInt64) {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        state = (product.high ^ product.low) &+ 0xD6E8_FEB8_6659_FD93
    }
}
