import ByteScanning

/// The kinds of text that hold records.
package enum Syntax: String, CaseIterable, Sendable {
    case csv, json, jsonl, xml

    /// The syntax that the start of a text shows.
    /// - Throws: If it is empty, binary or a web page.
    package init(detectingIn head: ByteText) throws(FeedError) {
        let text = head.trimmed
        let odd = head.count { $0 < 0x20 && !(0x09...0x0D).contains($0) && $0 != 0x1A }
        guard odd * 50 <= head.count else {
            throw FeedError("this is a binary file, not a CSV, JSON, XML or .xlsx feed")
        }
        guard !text.isEmpty else { throw FeedError("the file is empty; check the download or export that made it") }
        if text[0] == UInt8(ascii: "<"), let tag = Self.firstTag(in: text) {
            guard !Self.pageTags.contains(tag) else {
                throw FeedError("this is an HTML page\(Self.title(of: text)), not a feed; the download may have failed")
            }
            self = .xml
        } else if Self.isWrappedJSON(text) {
            throw FeedError("a comment or a code fence stands before the JSON; remove it", line: 1)
        } else if text[0] == UInt8(ascii: "{") {
            self = Self.hasObjectPerLine(text) ? .jsonl : .json
        } else {
            // A CSV header may start with a bracket too: `[Name],[Price]`.
            let next = text.dropFirst().first { $0 > 0x20 } ?? UInt8(ascii: "]")
            self = text[0] == UInt8(ascii: "[") && !next.isASCIILetter ? .json : .csv
        }
    }

    private static let pageTags: Set<String> = ["html", "head", "body", "meta", "h1", "center", "script", "div", "br"]

    /// The name of the first element or DOCTYPE, in lower case; nil if the text only starts with a `<`.
    private static func firstTag(in text: ByteText) -> String? {
        for piece in text.split(separator: UInt8(ascii: "<"), maxSplits: 16) {
            let words = piece.prefix(80).split { $0 <= 0x20 || $0 == UInt8(ascii: ">") || $0 == UInt8(ascii: "/") }
                .map { String(decoding: $0, as: UTF8.self).lowercased() }
            if words.first == "!doctype" { return words.dropFirst().first }
            if let name = words.first, name.first?.isLetter == true { return name }
        }
        return text.peek(1) == UInt8(ascii: "?") || text.peek(1) == UInt8(ascii: "!") ? "" : nil
    }

    private static func title(of page: ByteText) -> String {
        let piece = page.split(separator: UInt8(ascii: "<")).first {
            $0.lazy.map(\.asciiLowercased).starts(with: "title>".utf8)
        }
        return piece.map { " (\"\(String(decoding: $0.dropFirst(6).prefix(80), as: UTF8.self))\")" } ?? ""
    }

    private static func isWrappedJSON(_ text: ByteText) -> Bool {
        let isWrapping: (Slice<ByteText>) -> Bool = { line in
            ["```", "//", "/*", "#"].contains { line.starts(with: $0.utf8) }
        }
        let lines = text.split(separator: ASCII.lineFeed, maxSplits: 20)
        return isWrapping(lines[0]) && lines.first { !isWrapping($0) }?.first.map("{[".utf8.contains) == true
    }

    private static func hasObjectPerLine(_ text: ByteText) -> Bool {
        let lines = text.split(maxSplits: 2) { $0 == ASCII.lineFeed || $0 == ASCII.carriageReturn }
        guard lines.count > 1, let last = lines[0].last(where: { $0 > 0x20 }) else { return false }
        return !"[{,:".utf8.contains(last) && lines[1].first { $0 > 0x20 } == UInt8(ascii: "{")
    }
}
