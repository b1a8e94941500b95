import CUTF8Proc

/// How many columns of a terminal `text` takes: none for a combining accent, two for a Chinese character or an emoji.
package func displayWidth(_ text: some StringProtocol) -> Int {
    if text.utf8.allSatisfy({ $0 < 0x80 }) { return text.utf8.count }
    return text.unicodeScalars.reduce(0) { $0 + displayWidth($1) }
}

// Terminals move the cursor for each code point, as `wcwidth` does, rather than for each grapheme.
private func displayWidth(_ scalar: Unicode.Scalar) -> Int { Int(utf8proc_charwidth(Int32(scalar.value))) }

/// `text` in lines of at most `width` columns, broken at spaces where it can be.
package func wrapped(_ text: String, width: Int) -> [String] {
    guard displayWidth(text) > width else { return [text] }
    var lines: [String] = []
    var (line, used) = ("", 0)
    for word in text.split(separator: " ") {
        if used > 0, used + 1 + displayWidth(word) > width {
            lines.append(line)
            (line, used) = ("", 0)
        }
        for character in used > 0 ? " " + word : word {
            let columns = character.unicodeScalars.reduce(0) { $0 + displayWidth($1) }
            if used > 0, used + columns > width {
                lines.append(line)
                (line, used) = ("", 0)
            }
            line.append(character)
            used += columns
        }
    }
    return lines + [line]
}
