/// What a template can show: the view model of a page, in the shape of JSON.
package enum TemplateValue {
    /// Nothing. It prints as nothing, and its section is skipped.
    case null
    case flag(Bool)
    /// Text, which `{{name}}` escapes. The section of an empty text is skipped.
    case text(String)
    /// Items that are made as they are shown, so that a million rows are never in memory at once.
    /// A template can also ask a list for `list.count` and `list.any`.
    case items(count: Int, item: (Int) -> TemplateValue)
    case fields(TemplateFields)
    /// A section whose finished text is passed through a function.
    case filter((String) -> String)

    package init(_ text: String?) { self = text.map(Self.text) ?? .null }
    package init(_ flag: Bool) { self = .flag(flag) }
    package init(_ fields: TemplateFields?) { self = fields.map(Self.fields) ?? .null }

    /// A list with one value for each of `elements`.
    package static func list<Element>(_ elements: [Element], _ value: @escaping (Element) -> TemplateValue) -> Self {
        .items(count: elements.count) { value(elements[$0]) }
    }

    /// A list of texts, each shown by `{{.}}`.
    package static func list(_ texts: [String]) -> Self { list(texts, Self.text) }

    /// Whether a section of this value is shown, and its inverted section is not.
    var isTruthy: Bool {
        switch self {
        case .null: false
        case .flag(let flag): flag
        case .text(let text): !text.isEmpty
        case .items(let count, _): count > 0
        case .fields, .filter: true
        }
    }

    /// The part after a dot in `value.name`.
    func member(_ name: String) -> TemplateValue? {
        switch self {
        case .fields(let fields): fields[name]
        case .items(let count, _) where name == "count": .text(String(count))
        case .items(let count, _) where name == "any": .flag(count > 0)
        case .null: .null
        default: nil
        }
    }
}

/// Values by name. Give every name a value, if only ``TemplateValue/null``: a name that is missing counts as misspelt.
package typealias TemplateFields = [String: TemplateValue]

extension TemplateValue: ExpressibleByStringInterpolation, ExpressibleByDictionaryLiteral {
    package init(stringLiteral text: String) { self = .text(text) }

    package init(dictionaryLiteral fields: (String, TemplateValue)...) {
        self = .fields(TemplateFields(fields) { _, later in later })
    }
}

extension TemplateFields {
    /// These fields and `more`, which win.
    package consuming func adding(_ more: TemplateFields) -> TemplateFields { merging(more) { _, later in later } }
}
