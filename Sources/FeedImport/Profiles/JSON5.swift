import FeedFormats

/// A JSON5 value with its line. `JSONDecoder` gives neither the line of a wrong setting nor a number's exact digits.
struct JSON5 {
    enum Content {
        case object([(key: String, value: JSON5)])
        case array([JSON5])
        case text(String)
        /// A number, `true`, `false` or `null`, as it was written.
        case word(String)
    }

    let content: Content
    let line: Int

    static func parse(_ text: String) throws(FeedError) -> JSON5 {
        var parser = Parser(rest: text.unicodeScalars[...])
        let value = try parser.value(depth: 0)
        guard try parser.peek() == nil else { throw parser.unexpected("the end of the file") }
        return value
    }

    /// `text` as a JSON5 string.
    static func literal(_ text: String) -> String {
        let escaped = text.unicodeScalars.map { scalar in
            scalar == "\"" || scalar == "\\"
                ? "\\\(scalar)"
                : scalar == "\t"
                    ? "\\t"
                    : scalar.value < 0x20
                        ? "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst() : String(scalar)
        }
        return "\"\(escaped.joined())\""
    }
}

private struct Parser {
    var rest: Substring.UnicodeScalarView
    var line = 1

    mutating func value(depth: Int) throws(FeedError) -> JSON5 {
        guard depth < Limits.nesting else { throw fault("nesting is deeper than the limit of \(Limits.nesting)") }
        let first = try peek()
        let start = line
        switch first {
        case "{":
            var members: [(key: String, value: JSON5)] = []
            try items(until: "}") { parser throws(FeedError) in
                let key =
                    try parser.peek().map("\"'".unicodeScalars.contains) == true
                    ? try parser.string() : try parser.word("a key")
                guard try parser.peek() == ":" else { throw parser.unexpected("a colon") }
                parser.rest.removeFirst()
                members.append((key, try parser.value(depth: depth + 1)))
            }
            return JSON5(content: .object(members), line: start)
        case "[":
            var elements: [JSON5] = []
            try items(until: "]") { parser throws(FeedError) in elements.append(try parser.value(depth: depth + 1)) }
            return JSON5(content: .array(elements), line: start)
        case "\"", "'":
            return JSON5(content: .text(try string()), line: start)
        default:
            let word = try word("a value")
            guard ["true", "false", "null"].contains(word) || word.allSatisfy({ $0.isNumber || "+-.".contains($0) })
            else {
                throw fault("text must be in quotes: write \"\(word)\"")
            }
            return JSON5(content: .word(word), line: start)
        }
    }

    /// Skips white space and comments, and returns the next character without taking it.
    mutating func peek() throws(FeedError) -> Unicode.Scalar? {
        while let next = rest.first {
            if rest.starts(with: "//".unicodeScalars) {
                rest = rest.drop { $0 != "\n" }
            } else if rest.starts(with: "/*".unicodeScalars) {
                while !rest.starts(with: "*/".unicodeScalars) {
                    guard take() != nil else { throw fault("a comment is never closed; end it with */") }
                }
                rest.removeFirst(2)
            } else if next.properties.isWhitespace || next == "\u{FEFF}" {
                _ = take()
            } else {
                return next
            }
        }
        return nil
    }

    func unexpected(_ expected: String) -> FeedError {
        let found = rest.isEmpty ? "the end of the file" : "`\(String(rest.prefix(30).prefix { $0.value >= 0x20 }))`"
        return fault("\(found) stands where \(expected) should be")
    }

    private mutating func items(until closer: Unicode.Scalar, _ item: (inout Parser) throws(FeedError) -> Void)
        throws(FeedError)
    {
        rest.removeFirst()
        while try peek() != closer {
            try item(&self)
            if try peek() == closer { break }
            guard rest.first == "," else { throw unexpected("a comma or \(closer)") }
            rest.removeFirst()
        }
        rest.removeFirst()
    }

    private mutating func word(_ expected: String) throws(FeedError) -> String {
        let word = rest.prefix { $0.properties.isAlphabetic || "0123456789_$+-.".unicodeScalars.contains($0) }
        guard !word.isEmpty else { throw unexpected(expected) }
        rest = rest[word.endIndex...]
        return String(word)
    }

    private mutating func string() throws(FeedError) -> String {
        let quote = rest.removeFirst()
        var units: [UInt16] = []
        while let next = rest.popFirst(), next != "\n" {
            if next == quote { return String(decoding: units, as: UTF16.self) }
            guard next == "\\", let escaped = take() else {
                units += next.utf16
                continue
            }
            if escaped == "u" || escaped == "x" {
                let digits = rest.prefix(escaped == "u" ? 4 : 2)
                guard let unit = UInt16(String(digits), radix: 16) else { throw unexpected("hexadecimal digits") }
                units.append(unit)
                rest = rest[digits.endIndex...]
            } else if escaped != "\n" {
                let controls: [Unicode.Scalar: Unicode.Scalar] = ["n": "\n", "r": "\r", "t": "\t"]
                units += (controls[escaped] ?? escaped).utf16
            }
        }
        throw fault("a string is not closed on its line")
    }

    private mutating func take() -> Unicode.Scalar? {
        if rest.first == "\n" { line += 1 }
        return rest.popFirst()
    }

    private func fault(_ problem: String) -> FeedError { FeedError(problem, line: line, kind: .badProfile) }
}
