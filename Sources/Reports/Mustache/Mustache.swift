import UnitPricing

/// A Mustache engine: the required modules of the specification, and inheritance without re-indented blocks.
///
/// Any text may be given as a template. The answer is the output or a ``TemplateError``, in bounded time and memory.
package struct Mustache {
    /// How `{{name}}` is kept from being read as markup.
    package var escaping: Escaping
    /// The partials, by file name. `{{> row.html}}` is `row.html.mustache`, or else `row.html`.
    package var partials: [String: String]
    /// Whether an unknown variable or partial is an error. The specification has it print as nothing.
    package var isStrict = true
    /// The most tags and pieces of text that are visited, and the most bytes that are written.
    package var limit = 1 << 30

    static let deepestNesting = 64

    package init(escaping: Escaping, partials: [String: String] = [:]) {
        self.escaping = escaping
        self.partials = partials
    }

    /// The template `text`, which errors call `name`, filled in with `data`.
    package func render(_ text: String, name: String, with data: TemplateValue) throws(TemplateError) -> String {
        var run = Run(engine: self, contexts: [data])
        try run.render(
            TemplateParser.parse(text, name: name), blocks: [:], inside: .init(name: "", template: name, line: 1))
        return String(decoding: run.output, as: UTF8.self)
    }
}

/// The state of one rendering.
private struct Run {
    typealias Tag = TemplateNode.Tag
    typealias Blocks = [String: [TemplateNode]]

    let engine: Mustache
    var contexts: [TemplateValue]
    var output: [UInt8] = []
    var parsedPartials: [String: [TemplateNode]] = [:]
    var openLists: [String] = []
    var depth = 0
    var work = 0

    /// What entering a section and making a list's item count for, so that a template which writes nothing still ends.
    static let workOfSection = 8
    static let workOfItem = 128

    mutating func render(_ nodes: [TemplateNode], blocks: Blocks, inside tag: Tag) throws(TemplateError) {
        depth += 1
        defer { depth -= 1 }
        work += nodes.count + Self.workOfSection
        guard depth <= Mustache.deepestNesting else { throw tag.error(.tooDeep(limit: Mustache.deepestNesting)) }
        guard work <= engine.limit, output.count <= engine.limit else { throw tag.error(.tooLarge) }
        for node in nodes {
            switch node {
            case .literal(let bytes): output += bytes
            case .variable(let tag, let isEscaped): try write(tag, isEscaped: isEscaped)
            case .section(let tag, isInverted: false, let body): try renderSection(tag, body, blocks: blocks)
            case .section(let tag, isInverted: true, let body):
                if try !value(of: tag).isTruthy { try render(body, blocks: blocks, inside: tag) }
            case .block(let tag, let body): try render(blocks[tag.name] ?? body, blocks: blocks, inside: tag)
            case .partial(let tag, let indentation, let given):
                let inherited = given.isEmpty ? blocks : blocks.merging(given) { outer, _ in outer }
                try render(partial(tag, indentation: indentation), blocks: inherited, inside: tag)
            }
        }
    }

    private mutating func write(_ tag: Tag, isEscaped: Bool) throws(TemplateError) {
        switch try value(of: tag) {
        case .text(let text): if isEscaped { engine.escaping.append(text, to: &output) } else { output += text.utf8 }
        case .flag(let flag): output += String(flag).utf8
        case .null: break
        case .items, .fields, .filter: if engine.isStrict { throw tag.error(.notText(tag.name)) }
        }
    }

    private mutating func renderSection(_ tag: Tag, _ body: [TemplateNode], blocks: Blocks) throws(TemplateError) {
        switch try value(of: tag) {
        case .items(let count, let item):
            // A list within itself may be an index on every table. Once more can only be a mistake, and takes hours.
            if engine.isStrict, openLists.count(where: { $0 == tag.name }) == 2 { throw tag.error(.tooLarge) }
            work += count * Self.workOfItem
            openLists.append(tag.name)
            for index in 0..<count { try render(body, in: item(index), blocks: blocks, inside: tag) }
            openLists.removeLast()
        case .filter(let filter):
            let start = output.count
            try render(body, blocks: blocks, inside: tag)
            work += output.count - start
            output.replaceSubrange(start..., with: filter(String(decoding: output[start...], as: UTF8.self)).utf8)
        case let value: if value.isTruthy { try render(body, in: value, blocks: blocks, inside: tag) }
        }
    }

    private mutating func render(
        _ body: [TemplateNode], in context: TemplateValue, blocks: Blocks, inside tag: Tag
    ) throws(TemplateError) {
        contexts.append(context)
        try render(body, blocks: blocks, inside: tag)
        contexts.removeLast()
    }

    private mutating func partial(_ tag: Tag, indentation: String) throws(TemplateError) -> [TemplateNode] {
        let key = indentation.isEmpty ? tag.name : indentation + tag.name
        if let nodes = parsedPartials[key] { return nodes }
        let file = tag.name + ".mustache"
        guard let text = engine.partials[file] ?? engine.partials[tag.name] else {
            if engine.isStrict { throw tag.error(.unknownPartial(tag.name)) }
            return []
        }
        // A parsed partial is kept, once for each indentation, and takes far more room than its text.
        work += 64 * (text.utf8.count + text.utf8.count { $0 == UInt8(ascii: "\n") } * indentation.utf8.count)
        guard work <= engine.limit else { throw tag.error(.tooLarge) }
        let nodes = try TemplateParser.parse(text, name: file, indentation: indentation)
        parsedPartials[key] = nodes
        return nodes
    }

    /// The first part of a name is sought from the innermost section outwards, and the rest only within what is found.
    private func value(of tag: Tag) throws(TemplateError) -> TemplateValue {
        guard let first = tag.path.first else { return contexts[contexts.count - 1] }
        for case .fields(let fields) in contexts.reversed() {
            guard var value = fields[first] else { continue }
            for name in tag.path.dropFirst() {
                guard let member = value.member(name) else { return try unknown(name, of: tag, among: [value]) }
                value = member
            }
            return value
        }
        return try unknown(first, of: tag, among: contexts)
    }

    private func unknown(_ name: String, of tag: Tag, among values: [TemplateValue]) throws(TemplateError)
        -> TemplateValue
    {
        guard engine.isStrict else { return .null }
        var known: [String] = []
        for case .fields(let fields) in values { known += fields.keys }
        throw tag.error(.unknownVariable(tag.name, closest: suggestion(for: name, among: known.sorted())))
    }
}
