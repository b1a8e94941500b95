import Foundation
import TestSupport
import Testing

@testable import Reports

private func value(ofJSON json: Any) -> TemplateValue {
    switch json {
    case let text as String: .text(text)
    case let list as [Any]: .list(list, value(ofJSON:))
    case let object as [String: Any]: .fields(object.mapValues(value(ofJSON:)))
    case let number as NSNumber: number.objCType.pointee == 0x63 ? .flag(number.boolValue) : .text(number.stringValue)
    default: .null
    }
}

private func render(_ text: String, partials: [String: String] = [:], limit: Int = 100_000) throws(TemplateError)
    -> String
{
    var engine = Mustache(escaping: .html, partials: partials)
    engine.limit = limit
    let data: TemplateValue = [
        "title": "A & B", "rows": .list(["x", "y"]), "none": .list([]), "best": ["price": "1"], "nothing": .null,
        "loud": .filter { $0.uppercased() },
    ]
    return try engine.render(text, name: "mine", with: data)
}

@Suite struct MustacheTests {
    @Test(
        .enabled(if: hasSharedData, "needs the Mustache specification"),
        arguments: ["comments", "delimiters", "interpolation", "inverted", "partials", "sections", "~inheritance"])
    func followsTheSpecification(module: String) throws {
        // Inheritance is optional. These cases treat a line with several of its tags as blank, or re-indent blocks.
        let unsupported = [
            "Standalone parent", "Standalone block", "Block reindentation", "Intrinsic indentation",
            "Nested block reindentation", "Override parent with newlines", "Inherit",
        ]
        let file = try Data(contentsOf: sharedData.appending(path: "conformance/mustache-spec/\(module).json"))
        let cases = try #require(
            (JSONSerialization.jsonObject(with: file) as? [String: Any])?["tests"] as? [[String: Any]])
        #expect(cases.count > 10)
        for test in cases where !unsupported.contains(test["name"] as! String) {
            var engine = Mustache(escaping: .html, partials: test["partials"] as? [String: String] ?? [:])
            engine.isStrict = false
            let output = try engine.render(
                test["template"] as! String, name: "spec", with: value(ofJSON: test["data"]!))
            #expect(output == test["expected"] as? String, "\(test["name"]!)")
        }
    }

    @Test(arguments: [
        ("{{title}} {{{title}}}", "A &amp; B A & B"), ("{{#rows}}{{.}},{{/rows}}{{^none}}-{{/none}}", "x,y,-"),
        ("{{rows.count}} {{#rows.any}}once{{/rows.any}}{{#none.any}}never{{/none.any}}", "2 once"),
        ("{{best.price}}{{nothing}}{{nothing.price}}", "1"), ("a{{#loud}}b{{#rows}}{{.}}{{/rows}}{{/loud}}c", "aBXYc"),
        ("a\n  {{#best}}\n{{price}}\n  {{/best}}\r\nb", "a\n1\nb"), ("{{=<% %>=}}<% title %>{{x}}", "A &amp; B{{x}}"),
        ("{{<frame}}{{$body}}mine{{/body}}{{/frame}}", "[mine|theirs]"),
    ])
    func fillsIn(template: String, expected: String) throws {
        let frame = "[{{$body}}{{/body}}|{{$foot}}theirs{{/foot}}]"
        #expect(try render(template, partials: ["frame.mustache": frame]) == expected)
    }

    @Test(arguments: [
        ("\n\n{{titel}}", "mine:3: there is no variable \"titel\" here; did you mean \"title\"?"),
        ("{{! a\nb }}\n{{best.prise}}", "mine:3: there is no variable \"best.prise\" here; did you mean \"price\"?"),
        ("{{#zebra}}{{/zebra}}", "mine:1: there is no variable \"zebra\""),
        ("a\n{{title\n{{title}}", "mine:2: a tag is never closed"),
        ("\n{{#rows}}\n", "mine:2: the section \"rows\" is never closed"),
        ("{{/rows}}", "mine:1: {{/rows}} closes a section"),
        ("{{#rows}}\n{{#best}}\n{{/rows}}", "mine:3: {{/rows}} comes while \"best\" of line 2"),
        ("{{rows}}", "mine:1: \"rows\" is not text"), ("{{}}", "mine:1: \"\" is not a name"),
        ("{{#each rows}}", "mine:1: \"each rows\" is not a name"), ("{{=a=}}", "mine:1: \"a\" does not set two"),
        ("\n{{> gone}}", "mine:2: there is no partial \"gone\""),
        ("  {{> bad}}", "bad.mustache:2: there is no variable"),
        ("{{> loop}}", "loop.mustache:1: sections and partials nest more than 64 deep"),
        (String(repeating: "{{#best}}", count: 100_000), "mine:1: sections and partials nest"),
        (
            String(repeating: "{{#rows}}", count: 50) + String(repeating: "{{/rows}}", count: 50),
            "mine:1: the template repeats"
        ),
    ])
    func reportsAMistakeWithItsLine(template: String, start: String) {
        let error = #expect(throws: TemplateError.self) {
            try render(template, partials: ["bad.mustache": "\n{{zebra}}", "loop.mustache": "{{> loop}}"])
        }
        #expect(error?.description.hasPrefix(start) == true, "\(error?.description ?? "")")
    }

    @Test func stopsPartialsThatMultiplyAndAListThriceWithinItself() throws {
        let doubling = Dictionary(uniqueKeysWithValues: (0..<50).map { ("p\($0)", "{{> p\($0 + 1)}}{{> p\($0 + 1)}}") })
        let error = #expect(throws: TemplateError.self) {
            try render("{{> p0}}", partials: doubling.merging(["p50": ""]) { $1 })
        }
        #expect(error?.problem == .tooLarge)
        let twice = "{{#rows}}{{#rows}}{{.}}{{/rows}}{{/rows}}"
        #expect(try render(twice) == "xyxy")
        #expect(throws: TemplateError(template: "mine", line: 1, problem: .tooLarge)) {
            try render("{{#rows}}\(twice){{/rows}}")
        }
    }

    @Test func anyTextRendersOrFailsWithinItsLines() {
        let pieces = [
            "{{", "}}", "{{{", "#", "/", "^", "=", "!", ">", "<", "$", ".", "rows", "best", " ", "\n", "\r\n", "é",
            "{{#rows}}",
            "{{/rows}}", "{{=| |=}}", "|", "{{> self}}",
        ]
        var random = SeededGenerator(seed: 1)
        var failures = 0
        for _ in 0..<3000 {
            let text = (0..<Int.random(in: 1...10, using: &random)).map { _ in pieces.randomElement(using: &random)! }
                .joined()
            do { _ = try render(text, partials: ["self": text]) } catch {
                failures += 1
                #expect((1...1 + text.utf8.count { $0 == 10 }).contains(error.line), "\(text.debugDescription)")
            }
        }
        #expect((1..<3000).contains(failures))
    }
}
