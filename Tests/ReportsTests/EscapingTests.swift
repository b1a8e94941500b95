import Foundation
import TestSupport
import Testing

@testable import Reports

@Suite struct EscapingTests {
    @Test(arguments: [
        (Escaping.html, "<b a=\"1\">Tom's & Co", "&lt;b a=&quot;1&quot;&gt;Tom&#39;s &amp; Co"),
        (.html, "a\u{0}b\u{202E}c", "a\u{FFFD}bc"),
        (.terminal, "\u{1B}[2Jmilk\u{9B}\u{7F}", "\u{FFFD}[2Jmilk\u{FFFD}\u{FFFD}"),
        (.terminal, "a\nb\tc\u{2028}d\u{2067}", "a b c d"), (.terminal, "£1 – חלב", "£1 – חלב"),
        (.markdown, "a|b\\\nc", "a\\|b\\\\ c"), (.markdown, "1. Rice", "1\\. Rice"),
        (.markdown, "M&S 1.5 kg (no_salt) $3.49 #1 -20%", "M&S 1.5 kg (no_salt) $3.49 #1 -20%"),
    ])
    func escapes(escaping: Escaping, text: String, expected: String) {
        #expect(escaping.escape(text) == expected)
    }

    @Test(arguments: [
        ("https://a.example/p?x=1&y=%20", "https://a.example/p?x=1&y=%20"), ("HTTP://a.example", "HTTP://a.example"),
        ("https://a.example/(b) \"c\"|é\n", "https://a.example/%28b%29%20%22c%22%7C%C3%A9%0A"),
        ("javascript:alert(1)", nil),
        (" https://a.example", nil), ("data:text/html,x", nil), ("//a.example", nil), ("/p/1", nil),
    ])
    func linksOnlyToTheWeb(url: String, expected: String?) {
        #expect(safeLink(url) == expected)
    }

    @Test func padsMarkdownTables() {
        let table = alignedMarkdownTable("| A | Price |\n|---|--:|\n| 牛乳\\|é | 1 |\n")
        #expect(table == "| A       | Price |\n| ------- | ----: |\n| 牛乳\\|é |     1 |\n")
        #expect(alignedMarkdownTable("no table\nhere") == "no table\nhere")
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: "/usr/bin/cmark-gfm"), "needs cmark-gfm"))
    func markdownShowsAnyTextAsItIs() throws {
        let pieces =
            "\\`*_[]()<>|~&#!$-+=:.@ ".map(String.init) + [
                "a", "1", "amp;", "www", "http://", "b.com", "**", "<b>", "---", "é",
            ]
        var random = SeededGenerator(seed: 2)
        let texts = (0..<1500).map { _ in
            (0..<Int.random(in: 1...6, using: &random)).map { _ in pieces.randomElement(using: &random)! }.joined()
                .trimmingCharacters(in: .whitespaces)
        }.filter { !$0.isEmpty }
        let markdown = texts.map(Escaping.markdown.escape).map { "## \($0)\n\n\($0)\n\n| h |\n|---|\n| \($0) |\n\n" }
        let output = try Sandbox(["in.md": markdown.joined()]).shell(
            "cmark-gfm -e table -e autolink -e strikethrough in.md"
        ).output
        let parts = String(output.unicodeScalars.filter { $0 != "\u{2060}" }).components(separatedBy: "</table>\n")
        try #require(parts.count == texts.count + 1)
        for (text, part) in zip(texts.map(Escaping.html.escape), parts) {
            let lines = part.split(separator: "\n")
            #expect([lines[0], lines[1], lines[10]] == ["<h2>\(text)</h2>", "<p>\(text)</p>", "<td>\(text)</td>"])
        }
    }
}
