import ByteScanning
import CLibXML2
import Glibc

/// libxml2's callbacks. They only take notes, since C can't be thrown through.
final class XMLEventLog {
    private typealias Entry = XMLEvents.Entry

    private let before = CacheLine()
    private let entries = PlainList<Entry>()
    private let texts = ByteBuffer()
    private(set) var error: FeedError?
    @exclusivity(unchecked) var parser: xmlParserCtxtPtr?
    /// Whether the parser has been given the last of the text.
    var isInputOver = false
    @exclusivity(unchecked) private var depth = 0
    /// The characters of the HTML entities that the parser has met but not yet passed on.
    @exclusivity(unchecked) private var entities: [Unicode.Scalar] = []
    private let standIn = UnsafeMutablePointer<xmlEntity>.allocate(capacity: 1)
    private let after = CacheLine()

    /// What the parser is told that every HTML entity means. It keeps one byte of an entity in an attribute, and this
    /// is a byte that XML can't otherwise hold.
    private static let entityMark: StaticString = "\u{1}"

    init() {
        standIn.initialize(to: xmlEntity())
        standIn.pointee.type = XML_ENTITY_DECL
        standIn.pointee.etype = XML_INTERNAL_PREDEFINED_ENTITY
        standIn.pointee.content = UnsafeMutablePointer(mutating: Self.entityMark.utf8Start)
        standIn.pointee.length = 1
    }

    deinit { standIn.deallocate() }

    var line: Int { Int(parser?.pointee.input?.pointee.line ?? 0) }

    /// How much text the parser holds. It can be asked while the parser's buffer is being moved.
    var heldBytes: Int {
        guard let input = parser?.pointee.input?.pointee, let base = input.base, let end = input.end else { return 0 }
        return end - base
    }

    /// The text that the parser holds before its place.
    private var parsed: ByteText { text(from: \.base, to: \.cur) }
    /// The text that the parser holds from its place on.
    var unparsed: ByteText { text(from: \.cur, to: \.end) }

    private func text(
        from first: (xmlParserInput) -> UnsafePointer<UInt8>?, to last: (xmlParserInput) -> UnsafePointer<UInt8>?
    ) -> ByteText {
        guard let input = parser?.pointee.input?.pointee, let start = first(input), let end = last(input), start < end
        else { return ByteText() }
        return ByteText(start: start, count: end - start)
    }

    /// Moves the notes so far into `events`.
    func hand(to events: XMLEvents) {
        events.entries.exchange(with: entries)
        events.texts.exchange(with: texts)
        entries.truncate(to: 0)
        texts.count = 0
    }

    func fail(_ fault: FeedError) { error = error ?? fault }

    static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { context, name, _, _, _, _, count, _, attributes in
            withLog(context) { $0.start(name, attributes: attributes, count: Int(count)) }
        }
        handler.endElementNs = { context, _, _, _ in withLog(context) { $0.end() } }
        handler.characters = { context, text, count in
            withLog(context) { $0.add(.text, name: nil, ByteText(start: text, count: Int(count))) }
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        handler.getEntity = { context, name in withLog(context) { $0.entity(named: name) } }
        handler.entityDecl = { context, _, _, _, _, _ in withLog(context) { $0.refuseDeclaration() } }
        handler.unparsedEntityDecl = { context, _, _, _, _ in withLog(context) { $0.refuseDeclaration() } }
        handler.serror = { context, error in
            guard let error = error?.pointee, error.level == XML_ERR_FATAL else { return }
            withLog(context) { $0.report(error) }
        }
        return handler
    }

    private func start(
        _ name: UnsafePointer<UInt8>?, attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>?, count: Int
    ) {
        depth &+= 1
        guard depth <= Limits.nesting else { return stop(.tooDeep(line: line)) }
        let line = count == 0 ? line : line - breaksInStartTag
        entries.append(Entry(.start, name: name, first: line, last: 0))
        guard let attributes else { return }
        // Each attribute is five pointers: name, prefix, namespace, and the value's start and end.
        for offset in stride(from: 0, to: count * 5, by: 5) {
            guard let first = attributes[offset + 3], let last = attributes[offset + 4] else { continue }
            add(.attribute, name: attributes[offset], ByteText(start: first, count: last - first))
        }
    }

    @inline(__always) private func end() {
        depth &-= 1
        entries.append(Entry(.end, name: nil, first: 0, last: 0))
    }

    /// The parser reports a start tag at its end, which may be lines after its start.
    private var breaksInStartTag: Int {
        parsed.reversed().lazy.prefix { $0 != UInt8(ascii: "<") }.count { $0 == ASCII.lineFeed }
    }

    @inline(__always) private func add(_ kind: XMLEvents.Entry.Kind, name: UnsafePointer<UInt8>?, _ text: ByteText) {
        let first = texts.count
        if entities.isEmpty, kind == .text || !text.contains(UInt8(ascii: "&")) {
            texts.append(text)
        } else {
            appendResolving(text, isAttribute: kind == .attribute)
        }
        entries.append(Entry(kind, name: name, first: first, last: texts.count))
    }

    @inline(never) private func appendResolving(_ text: ByteText, isAttribute: Bool) {
        var (index, used) = (0, 0)
        while index < text.count {
            if text[index] == 1, used < entities.count {
                texts.append(entities[used])
                used += 1
            } else {
                texts.append(text[index])
            }
            // In an attribute, an ampersand arrives still escaped.
            index += isAttribute && text[index...].starts(with: "&#38;".utf8) ? 5 : 1
        }
        entities.removeFirst(used)
    }

    /// Feeds use HTML's entities, and count on a DTD that we never load.
    private func entity(named name: UnsafePointer<UInt8>?) -> xmlEntityPtr? {
        guard let scalar = htmlEntityLookup(name).flatMap({ Unicode.Scalar($0.pointee.value) }) else {
            let text = name.map { String(cString: $0) } ?? ""
            fail(
                FeedError(
                    "the XML entity &\(text); is not known; write the character itself, or & as &amp;", line: line))
            return nil
        }
        entities.append(scalar)
        return standIn
    }

    private func refuseDeclaration() {
        stop(FeedError("the XML declares an entity, which is never expanded; remove it from the DOCTYPE", line: line))
    }

    @inline(never) private func stop(_ fault: FeedError) {
        fail(fault)
        xmlStopParser(parser)
    }

    private func report(_ fault: xmlError) {
        let detail = (fault.message.map { String(cString: $0) } ?? "").split(separator: "\n").first ?? ""
        let isBareSign = [XML_ERR_NAME_REQUIRED, XML_ERR_ENTITYREF_SEMICOL_MISSING].contains {
            $0.rawValue == fault.code
        }
        let isTagMismatch = fault.code == XML_ERR_TAG_NAME_MISMATCH.rawValue
        // With no bracket left to close the root element, the fault is only how the cut shows.
        if isInputOver, depth > 0, !unparsed.contains(UInt8(ascii: ">")), !isTagMismatch {
            fail(.cutShort("the XML ends inside an element", line: Int(fault.line)))
        } else if ["Huge input lookup", "too long", "too big found"].contains(where: detail.hasSuffix) {
            fail(.markupTooLong(line: Int(fault.line)))
        } else {
            let advice =
                isBareSign ? "a bare & or < must be written &amp; or &lt;" : "mend it, or fetch the file again"
            fail(FeedError("this is not well-formed XML (\(detail))\(excerpt); \(advice)", line: Int(fault.line)))
        }
    }

    /// The text just before the parser's place.
    private var excerpt: String {
        let text = parsed.suffix(30).reversed().prefix { $0 >= 0x20 }.reversed()
        return text.isEmpty ? "" : " after `\(String(decoding: text, as: UTF8.self))`"
    }
}

/// Lends the log behind a callback's context without counting a reference, which would cost more than the callback.
@inline(__always) private func withLog<Value>(_ context: UnsafeMutableRawPointer?, _ body: (XMLEventLog) -> Value)
    -> Value
{
    Unmanaged<XMLEventLog>.fromOpaque(context.unsafelyUnwrapped)._withUnsafeGuaranteedRef(body)
}
