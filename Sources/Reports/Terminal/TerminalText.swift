/// How a piece of terminal text is set off, where colour is on. The words must say the same without it.
package enum TerminalStyle: String, Sendable {
    case plain = ""
    case bold = "1"
    case dim = "2"
    case good = "1;32"
    case warning = "33"
}

/// A report for the terminal, built line by line. Everything that is added is made safe and fitted to the width.
package struct TerminalText {
    package private(set) var text = ""
    /// The columns that there are; nil in a file or a pipe, where nothing is wrapped.
    let width: Int?
    private let colour: Bool

    package init(_ options: ReportOptions) {
        width = options.width.map { max($0, 20) }
        colour = options.colour
    }

    /// Adds a paragraph.
    package mutating func line(_ content: String, style: TerminalStyle = .plain, indent: Int = 0) {
        let safe = terminalSafe(content)
        for part in width.map({ wrapped(safe, width: max(10, $0 - indent)) }) ?? [safe] {
            append(line: String(repeating: " ", count: indent) + styled(part, style))
        }
    }

    /// Leaves one empty line, unless this is the start or there is one already.
    package mutating func gap() {
        if !text.isEmpty, !text.utf8.reversed().starts(with: "\n\n".utf8) { text += "\n" }
    }

    mutating func append(line: String) {
        text += line
        text += "\n"
    }

    func styled(_ content: String, _ style: TerminalStyle) -> String {
        colour && style != .plain && !content.isEmpty ? "\u{1B}[\(style.rawValue)m\(content)\u{1B}[0m" : content
    }
}
