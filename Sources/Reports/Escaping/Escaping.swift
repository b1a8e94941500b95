/// How text from a feed is kept from being read as markup or as commands.
package enum Escaping: Sendable {
    case html, markdown, terminal

    package func escape(_ text: String) -> String {
        var bytes: [UInt8] = []
        append(text, to: &bytes)
        return String(decoding: bytes, as: UTF8.self)
    }

    func append(_ text: String, to output: inout [UInt8]) {
        switch self {
        case .html: Self.appendHTML(withoutControls(text, keepingLines: true), to: &output)
        case .markdown: appendMarkdown(Array(terminalSafe(text).utf8), to: &output)
        case .terminal: output += terminalSafe(text).utf8
        }
    }

    private static func appendHTML(_ text: String, to output: inout [UInt8]) {
        for byte in text.utf8 {
            switch Unicode.Scalar(byte) {
            case "&": output += "&amp;".utf8
            case "<": output += "&lt;".utf8
            case ">": output += "&gt;".utf8
            case "\"": output += "&quot;".utf8
            case "'": output += "&#39;".utf8
            default: output.append(byte)
            }
        }
    }
}

/// `text` on one line, with nothing that a terminal would obey.
///
/// Line breaks and tabs become spaces, and other control characters become `�`. The characters that override the
/// direction of writing are dropped, since they could reverse the price that follows a name.
package func terminalSafe(_ text: String) -> String { withoutControls(text, keepingLines: false) }

private func withoutControls(_ text: String, keepingLines: Bool) -> String {
    // Every character at fault is an ASCII control or starts with one of three bytes.
    guard text.utf8.contains(where: { $0 < 0x20 || $0 == 0x7F || $0 == 0xC2 || $0 == 0xD8 || $0 == 0xE2 }) else {
        return text
    }
    var safe = String.UnicodeScalarView()
    for scalar in text.unicodeScalars {
        switch scalar.value {
        case 0x09, 0x0A, 0x0D: safe.append(keepingLines ? scalar : " ")
        case 0x85, 0x2028, 0x2029: safe.append(" ")
        case 0..<0x20, 0x7F...0x9F: safe.append("\u{FFFD}")
        case 0x061C, 0x200E, 0x200F, 0x202A...0x202E, 0x2066...0x2069: break
        default: safe.append(scalar)
        }
    }
    return String(safe)
}
