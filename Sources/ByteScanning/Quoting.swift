import CVectors

extension ByteBuffer {
    /// Appends `text` as a CSV cell that no spreadsheet will run as a formula, and no terminal as a command.
    package func appendCSVCell(_ text: ByteText) {
        // Most texts need no care. They are tested where they land, since the slack there lets whole vectors be read.
        let first = count
        append(text)
        var special: UInt64 = 0
        for position in stride(from: 0, to: text.count, by: 32) {
            let left = min(32, text.count &- position)
            special |= UInt64(bytes_special_in_csv(start + first + position)) & ((1 &<< left) &- 1)
        }
        guard special != 0 || text.startsLikeFormula else { return }
        count = first
        // 0xC2 starts the upper control characters.
        if text.hasWord(where: { $0.hasByte(below: 0x20) || $0.hasByte(0x7F) || $0.hasByte(0xC2) }) {
            text.replacingControls.withByteText(appendQuotedIfNeeded)
        } else {
            appendQuotedIfNeeded(text)
        }
    }

    private func appendQuotedIfNeeded(_ text: ByteText) {
        let needsQuotes = text.hasWord { $0.hasByte(0x2C) || $0.hasByte(0x22) || $0.hasByte(below: 0x0E) }
        if needsQuotes { append(UInt8(ascii: "\"")) }
        if text.startsLikeFormula { append(UInt8(ascii: "'")) }
        guard needsQuotes else { return append(text) }
        for byte in text {
            if byte == UInt8(ascii: "\"") { append(byte) }
            append(byte)
        }
        append(UInt8(ascii: "\""))
    }

    /// Appends `text` as a JSON string, with its quotes.
    package func appendJSONString(_ text: ByteText) {
        append(UInt8(ascii: "\""))
        var plainStart = 0
        let isPlain = !text.hasWord { $0.hasByte(0x22) || $0.hasByte(0x5C) || $0.hasByte(below: 0x20) }
        for index in 0..<(isPlain ? 0 : text.count)
        where text[index] < 0x20 || text[index] == 0x22 || text[index] == 0x5C {
            append(text.part(plainStart..<index))
            append(UInt8(ascii: "\\"))
            if text[index] >= 0x20 {
                append(text[index])
            } else {
                append((text[index] < 0x10 ? "u000" : "u00") + String(text[index], radix: 16))
            }
            plainStart = index + 1
        }
        append(text.part(plainStart..<text.count))
        append(UInt8(ascii: "\""))
    }
}

extension ByteText {
    /// The text with `�` for each control character but tabs and line breaks.
    fileprivate var replacingControls: String {
        let scalars = string.unicodeScalars.map { scalar -> Unicode.Scalar in
            let isControl = scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value)
            return isControl && !"\t\n\r".unicodeScalars.contains(scalar) ? "\u{FFFD}" : scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }

    /// A leading `'` counts too, so that a reader can always strip exactly one.
    fileprivate var startsLikeFormula: Bool {
        switch Unicode.Scalar(peek(0)) {
        case "=", "+", "-", "@", "\t", "\r", "'": true
        default: false
        }
    }
}

/// Several texts in one CSV cell: `;` stands between them, and `\` before a `;` or `\` within one.
package enum ListCell {
    package static func joining(_ values: [String]) -> String {
        var joined = String.UnicodeScalarView()
        for (index, value) in values.enumerated() {
            if index > 0 { joined.append(";") }
            for scalar in value.unicodeScalars {
                if scalar == ";" || scalar == "\\" { joined.append("\\") }
                joined.append(scalar)
            }
        }
        return String(joined)
    }

    package static func splitting(_ cell: String) -> [String] {
        var values = cell.isEmpty ? [] : [""]
        var scalars = cell.unicodeScalars.makeIterator()
        while let scalar = scalars.next() {
            if scalar == ";" {
                values.append("")
            } else {
                values[values.count - 1].unicodeScalars.append(scalar == "\\" ? scalars.next() ?? scalar : scalar)
            }
        }
        return values
    }
}
