import Testing

@testable import Reports

@Suite struct TerminalTests {
    private func lines(width: Int?, colour: Bool = false) -> [String] {
        var options = ReportOptions()
        (options.width, options.colour) = (width, colour)
        var table = TerminalTable([.init("#", .number), .init("Product"), .init("Shop"), .init("Price", .number)])
        table.add(["1", "Cre\u{300}me fraîche from the valley", "", "€1.20"], style: .good, note: "on sale")
        table.add(["10", "北海道牛乳\u{1B}[0m", "", "€12.00"])
        var text = TerminalText(options)
        text.table(table)
        return text.text.split(separator: "\n").map(String.init)
    }

    @Test func linesUpAccentsAndWideCharacters() {
        let expected = [
            " #  Product                         Price", " 1  Crème fraîche from the valley   €1.20", "    ↳ on sale",
            "10  北海道牛乳\u{FFFD}[0m                 €12.00",
        ]
        #expect(lines(width: nil) == expected)
    }

    @Test(arguments: 20...45) func fitsTheWidthAndLosesNothing(width: Int) {
        let lines = lines(width: width)
        #expect(lines.allSatisfy { displayWidth($0) <= width })
        for word in ["fraîche", "valley", "€12.00", "乳"] { #expect(lines.contains { $0.contains(word) }) }
    }

    @Test func coloursOnlyWhenAsked() {
        #expect(lines(width: nil, colour: true)[1].hasPrefix("\u{1B}[1;32m"))
        #expect(!lines(width: nil).joined().unicodeScalars.contains("\u{1B}"))
    }
}
