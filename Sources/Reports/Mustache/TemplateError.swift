import UnitPricing

/// A mistake in a template, with its place.
package struct TemplateError: Error, Equatable, CustomStringConvertible {
    package enum Problem: Equatable, Sendable {
        case unclosedTag(closer: String)
        case badName(String)
        case badDelimiters(String)
        case unclosedSection(String)
        case unopenedSection(String)
        case mismatchedSection(found: String, open: String, openedOn: Int)
        case unknownVariable(String, closest: String?)
        case notText(String)
        case unknownPartial(String)
        case tooDeep(limit: Int)
        case tooLarge
    }

    package var template: String
    package var line: Int
    package var problem: Problem

    package var description: String { "\(template):\(line): \(explanation)" }

    private var explanation: String {
        switch problem {
        case .unclosedTag(let closer): "a tag is never closed; end it with \(closer)"
        case .badName(let name): "\(quoted(name)) is not a name; a tag holds one word, such as {{title}}"
        case .badDelimiters(let text): "\(quoted(text)) does not set two delimiters; write it as {{=<% %>=}}"
        case .unclosedSection(let name): "the section \(quoted(name)) is never closed; add {{/\(name)}}"
        case .unopenedSection(let name): "{{/\(name)}} closes a section that is not open"
        case .mismatchedSection(let found, let open, let line):
            "{{/\(found)}} comes while \(quoted(open)) of line \(line) is still open; add {{/\(open)}} before it"
        case .unknownVariable(let name, let closest):
            "there is no variable \(quoted(name)) here; "
                + (closest.map { "did you mean \(quoted($0))?" } ?? "docs/templates.md lists them")
        case .notText(let name): "\(quoted(name)) is not text; go through it with {{#\(name)}}…{{/\(name)}}"
        case .unknownPartial(let name): "there is no partial \(quoted(name)); put \(name).mustache beside the template"
        case .tooDeep(let limit): "sections and partials nest more than \(limit) deep; does a partial include itself?"
        case .tooLarge: "the template repeats itself beyond the limit of a report; look for a list inside itself"
        }
    }
}
