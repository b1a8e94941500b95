/// One piece of a parsed template.
enum TemplateNode {
    case literal([UInt8])
    case variable(Tag, isEscaped: Bool)
    case section(Tag, isInverted: Bool, body: [TemplateNode])
    /// A partial, or a parent with the blocks that it is given.
    case partial(Tag, indentation: String, blocks: [String: [TemplateNode]])
    case block(Tag, body: [TemplateNode])

    /// A tag's name and place.
    final class Tag {
        let name: String
        /// The name split at its dots; empty for `{{.}}`.
        let path: [String]
        let template: String
        let line: Int

        init(name: String, template: String, line: Int) {
            (self.name, self.template, self.line) = (name, template, line)
            path = name == "." ? [] : name.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
        }

        func error(_ problem: TemplateError.Problem) -> TemplateError {
            TemplateError(template: template, line: line, problem: problem)
        }
    }
}

/// Turns the text of a Mustache template into nodes.
struct TemplateParser {
    private let name: String
    private let bytes: [UInt8]
    private var position = 0
    private var line = 1
    private var (opener, closer) = (Array("{{".utf8), Array("}}".utf8))
    private var nodes: [TemplateNode] = []
    private var openSections: [(tag: TemplateNode.Tag, sigil: Unicode.Scalar, before: [TemplateNode])] = []

    /// The nodes of `text`, with `indentation` before each of its lines.
    static func parse(_ text: String, name: String, indentation: String = "") throws(TemplateError) -> [TemplateNode] {
        var bytes: [UInt8] = []
        for byte in text.utf8 {
            if bytes.last ?? .lineFeed == .lineFeed { bytes += indentation.utf8 }
            bytes.append(byte)
        }
        var parser = TemplateParser(name: name, bytes: bytes)
        while let start = parser.find(parser.opener, from: parser.position) { try parser.readTag(at: start) }
        parser.takeLiteral(upTo: bytes.count)
        if let tag = parser.openSections.last?.tag { throw tag.error(.unclosedSection(tag.name)) }
        return parser.nodes
    }

    private init(name: String, bytes: [UInt8]) { (self.name, self.bytes) = (name, bytes) }

    private mutating func readTag(at start: Int) throws(TemplateError) {
        let tagLine = line + bytes[position..<start].count { $0 == .lineFeed }
        var inside = start + opener.count
        let sigil =
            inside < bytes.count && "#^/!>&{=<$".utf8.contains(bytes[inside]) ? Unicode.Scalar(bytes[inside]) : nil
        if sigil != nil { inside += 1 }
        let ending = Array((sigil == "{" ? "}" : sigil == "=" ? "=" : "").utf8) + closer
        let found = find(ending, from: inside)
        let opensAgain = sigil != "!" && sigil != "=" && find(opener, from: inside, before: found) != nil
        guard let stop = found, !opensAgain else {
            let problem = TemplateError.Problem.unclosedTag(closer: String(decoding: ending, as: UTF8.self))
            throw TemplateError(template: name, line: tagLine, problem: problem)
        }
        let words = bytes[inside..<stop].split { $0 <= .space }.map { String(decoding: $0, as: UTF8.self) }
        let tag = TemplateNode.Tag(name: words.joined(separator: " "), template: name, line: tagLine)
        let isVariable = sigil == nil || sigil == "&" || sigil == "{"
        let span = (isVariable ? nil : wholeLine(around: start..<stop + ending.count)) ?? start..<stop + ending.count
        takeLiteral(upTo: span.lowerBound)
        (line, position) = (tagLine + bytes[start..<span.upperBound].count { $0 == .lineFeed }, span.upperBound)

        if sigil == "!" { return }
        if sigil == "=" {
            guard words.count == 2 else { throw tag.error(.badDelimiters(tag.name)) }
            (opener, closer) = (Array(words[0].utf8), Array(words[1].utf8))
            return
        }
        guard words.count == 1 else { throw tag.error(.badName(tag.name)) }
        try add(tag, sigil: sigil, indentation: String(decoding: bytes[span.lowerBound..<start], as: UTF8.self))
    }

    private mutating func add(_ tag: TemplateNode.Tag, sigil: Unicode.Scalar?, indentation: String)
        throws(TemplateError)
    {
        switch sigil {
        case nil, "&", "{": nodes.append(.variable(tag, isEscaped: sigil == nil))
        case ">": nodes.append(.partial(tag, indentation: indentation, blocks: [:]))
        case "/": try closeSection(with: tag)
        case let sigil?:
            guard openSections.count < Mustache.deepestNesting else {
                throw tag.error(.tooDeep(limit: Mustache.deepestNesting))
            }
            openSections.append((tag, sigil, nodes))
            nodes = []
        }
    }

    private mutating func closeSection(with closing: TemplateNode.Tag) throws(TemplateError) {
        guard let (tag, sigil, before) = openSections.popLast() else {
            throw closing.error(.unopenedSection(closing.name))
        }
        guard tag.name == closing.name else {
            throw closing.error(.mismatchedSection(found: closing.name, open: tag.name, openedOn: tag.line))
        }
        let body = nodes
        nodes = before
        switch sigil {
        case "$": nodes.append(.block(tag, body: body))
        case "<":
            var blocks: [String: [TemplateNode]] = [:]
            for case .block(let block, let content) in body { blocks[block.name] = content }
            nodes.append(.partial(tag, indentation: "", blocks: blocks))
        default: nodes.append(.section(tag, isInverted: sigil == "^", body: body))
        }
    }

    /// The line of a tag that has only blanks around it. Such a line leaves no trace in the output.
    private func wholeLine(around tag: Range<Int>) -> Range<Int>? {
        var (start, end) = (tag.lowerBound, tag.upperBound)
        while start > position, bytes[start - 1].isBlank { start -= 1 }
        while end < bytes.count, bytes[end].isBlank { end += 1 }
        if bytes[end...].starts(with: "\r\n".utf8) { end += 1 }
        guard start == 0 || bytes[start - 1] == .lineFeed, end == bytes.count || bytes[end] == .lineFeed else {
            return nil
        }
        return start..<min(end + 1, bytes.count)
    }

    private mutating func takeLiteral(upTo end: Int) {
        if position < end { nodes.append(.literal(Array(bytes[position..<end]))) }
    }

    private func find(_ mark: [UInt8], from start: Int, before end: Int? = nil) -> Int? {
        (start..<(end ?? bytes.count)).first { bytes[$0] == mark[0] && bytes[$0...].starts(with: mark) }
    }
}

extension UInt8 {
    fileprivate static let lineFeed = UInt8(ascii: "\n")
    fileprivate static let space = UInt8(ascii: " ")
    fileprivate var isBlank: Bool { self == .space || self == UInt8(ascii: "\t") }
}
