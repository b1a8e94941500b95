import ByteScanning

/// Appends one line of text so that GitHub's Markdown shows it as it is, in a paragraph, a heading or a table's cell.
///
/// Only what could be markup in its place gets a backslash, because the report is also read as plain text.
func appendMarkdown(_ bytes: [UInt8], to output: inout [UInt8]) {
    bytes.withByteText { text in
        for index in text.indices {
            if isMarkup(at: index, of: text) { output.append(UInt8(ascii: "\\")) }
            output.append(text[index])
            // Mail addresses are linked after backslashes are removed, so only an invisible character stops it.
            if text[index] == UInt8(ascii: "@"), text.peek(index + 1) > 0x20 { output += "\u{2060}".utf8 }
        }
    }
}

private func isMarkup(at index: Int, of text: ByteText) -> Bool {
    let (before, after) = (text.peek(index - 1), text.peek(index + 1))
    var endsListNumber: Bool { index > 0 && after <= 0x20 && text.part(0..<index).allSatisfy(\.isDigit) }
    return switch Unicode.Scalar(text[index]) {
    case "\\", "`", "*", "[", "]", "<", ">", "|", "~": true
    case "_": !(before.isAlphanumeric && after.isAlphanumeric)
    case "&": after == UInt8(ascii: "#") || isEntityName(from: index + 1, of: text)
    case "#": before <= 0x20 && !after.isAlphanumeric
    case "$": !after.isDigit  // A dollar sign before a digit never closes a formula.
    case "!": after == 0  // The template may go on with a link, which this would make an image.
    case "-", "+", "=": index == 0 && (after <= 0x20 || after == text[index])
    case ":": after == UInt8(ascii: "/")
    case ".": endsListNumber || (1...3).allSatisfy { text.peek(index - $0).asciiLowercased == UInt8(ascii: "w") }
    case ")": endsListNumber
    default: false
    }
}

private func isEntityName(from start: Int, of text: ByteText) -> Bool {
    var end = start
    while text.peek(end).isAlphanumeric { end += 1 }
    return end > start && text.peek(end) == UInt8(ascii: ";")
}

extension UInt8 {
    fileprivate var isAlphanumeric: Bool { isDigit || isASCIILetter }
}

/// A Markdown table with its cells padded, so that it lines up as plain text too. Other text is returned as it is.
func alignedMarkdownTable(_ table: String) -> String {
    let rows = table.utf8.split(separator: UInt8(ascii: "\n")).map(cells)
    guard rows.count >= 2, rows.allSatisfy({ $0.count == rows[0].count && !$0.isEmpty }) else { return table }
    // One long name must not widen every row.
    let widths = rows[0].indices.map { column in min(rows.reduce(3) { max($0, displayWidth($1[column])) }, 60) }
    let isRight = rows[1].map { $0.hasSuffix(":") }
    var text = ""
    for (number, row) in rows.enumerated() {
        for (column, cell) in row.enumerated() {
            let rule =
                number == 1 ? String(repeating: "-", count: widths[column] - 1) + (isRight[column] ? ":" : "-") : nil
            let padding = String(repeating: " ", count: max(0, widths[column] - displayWidth(cell)))
            text += "| \(rule ?? (isRight[column] ? padding + cell : cell + padding)) "
        }
        text += "|\n"
    }
    return text
}

/// The trimmed texts between the bars of `| a | b |`.
private func cells(of line: Substring.UTF8View) -> [String] {
    Array(line).withByteText { text in
        let bars = text.indices.filter { text[$0] == UInt8(ascii: "|") && text.peek($0 - 1) != UInt8(ascii: "\\") }
        return zip(bars, bars.dropFirst()).map { text.part($0 + 1..<$1).trimmed.string }
    }
}
