import ByteScanning

/// One character, with case, accents and full-width forms folded away.
struct FoldedCharacter {
    /// A Unicode scalar value. Every kind of space is U+0020, and every kind of dash is U+002D.
    var value: UInt32
    /// Its length in bytes.
    var width: Int

    /// Superscripts fold to digits too, for `m²`, but are the only digits of two bytes.
    var isDigit: Bool { value &- 0x30 < 10 && width != 2 }

    var isLetter: Bool {
        if value < 0x80 { return value &- 0x61 < 26 }
        return (0x180..<0x2B0).contains(value) || (0x370..<0x2000).contains(value) || (0x3041..<0xD800).contains(value)
            || value == 0xB5
    }

    static func == (character: FoldedCharacter, scalar: Unicode.Scalar) -> Bool { character.value == scalar.value }
}

extension ByteText {
    /// The character that starts at `position`; a zero outside the text.
    @inline(__always) func folded(at position: Int) -> FoldedCharacter {
        let byte = peek(position)
        return byte < 0x80 ? FoldedCharacter(value: UInt32(byte.asciiLowercased), width: 1) : foldedWide(at: position)
    }

    var hasLowercase: Bool { contains { $0 &- 0x61 < 26 } }

    /// The first place at or after `position` that is not a space.
    func skippingSpaces(from position: Int) -> Int {
        var position = position
        while position < count {
            let character = folded(at: position)
            guard character.value <= 0x20 else { break }
            position += character.width
        }
        return position
    }

    private func foldedWide(at position: Int) -> FoldedCharacter {
        let lead = UInt32(self[position])
        let width = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 1
        var value = lead & (0x7F >> UInt32(width))
        for offset in 1..<width {
            let byte = peek(position + offset)
            guard byte & 0xC0 == 0x80 else { return FoldedCharacter(value: 0xFFFD, width: 1) }
            value = value << 6 | UInt32(byte & 0x3F)
        }
        return FoldedCharacter(value: width == 1 ? 0xFFFD : Self.fold(value), width: width)
    }

    private static func fold(_ value: UInt32) -> UInt32 {
        switch value {
        case 0xC0..<0x180: UInt32(ByteText(literal: unaccented)[Int(value) - 0xC0])
        case 0x410..<0x430: value + 0x20
        case 0x401, 0x451: 0x435
        case 0xA0, 0x2000...0x200F, 0x202A...0x202F, 0x3000, 0xFEFF: 0x20
        case 0x2010...0x2015, 0x2212: 0x2D
        case 0xB4, 0x5F3, 0x2018, 0x2019, 0x2032: 0x27
        case 0x5F4, 0x201C, 0x201D, 0x2033: 0x22
        case 0x2715, 0x2716: 0x2A
        case 0x2044: 0x2F
        case 0x2113: 0x6C
        case 0xB2: 0x32
        case 0xB3: 0x33
        case 0x218, 0x219: 0x73
        case 0x21A, 0x21B: 0x74
        case 0x391...0x3A9: value + 0x20
        case 0xFF01...0xFF5E: UInt32(UInt8(value - 0xFEE0).asciiLowercased)
        case 0xFFE5: 0xA5
        default: value
        }
    }

    /// U+00C0 to U+017F as plain letters, with `*` and `/` for the signs of multiplication and division.
    private static let unaccented: StaticString = """
        aaaaaaaceeeeiiiidnooooo*ouuuuyts\
        aaaaaaaceeeeiiiidnooooo/ouuuuyty\
        aaaaaaccccccccddddeeeeeeeeeegggg\
        gggghhhhiiiiiiiiiiiijjkkklllllll\
        lllnnnnnnnnnoooooooorrrrrrssssss\
        ssttttttuuuuuuuuuuuuwwyyyzzzzzzs
        """
}
