import ByteScanning

extension UInt8 {
    var isASCIICapital: Bool { self != asciiLowercased }
}

extension ByteText {
    var hasLowercase: Bool { contains { $0.isASCIILetter && !$0.isASCIICapital } }

    /// Whether there is an ASCII digit. No branch depends on where it is.
    @inline(__always) var hasDigit: Bool {
        guard count >= 8 else { return contains(where: \.isDigit) }
        // The first 32 bytes hold most names, and are tested without a loop whose end would be hard to foresee.
        let last = count &- 8
        var found =
            digitBits(at: 0) | digitBits(at: Swift.min(8, last)) | digitBits(at: Swift.min(16, last))
            | digitBits(at: last)
        var position = 24
        while position &+ 8 < count {
            found = found | digitBits(at: position)
            position = position &+ 8
        }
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
