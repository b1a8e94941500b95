import ByteScanning
import CLibXML2

/// libxml2's SAX2 push parser. It never loads an entity, a DTD or a URL.
final class XMLParser {
    private let source: any ByteSource
    private let chunkSize: Int
    private let chunk = ByteBuffer()
    private let log = XMLEventLog()
    private var parser: xmlParserCtxtPtr?
    private var hasEnded = false

    init(_ source: any ByteSource, chunkSize: Int) {
        self.source = source
        self.chunkSize = chunkSize
    }

    deinit {
        xmlFreeDoc(parser?.pointee.myDoc)
        xmlFreeParserCtxt(parser)
    }

    /// Puts the next events in `events`. Returns false at the end of a well-formed document.
    func parseChunk(into events: XMLEvents) throws(FeedError) -> Bool {
        repeat {
            // What came before a fault is given out first, so that the result does not depend on the size of a chunk.
            if let error = log.error { throw error }
            guard !hasEnded else { return false }
            chunk.count = 0
            if parser == nil { try start() } else { hasEnded = try !source.fill(chunk, to: chunkSize) }
            parse(chunk.text, isLast: false)
            if hasEnded { parse(ByteText(), isLast: true) }
            log.hand(to: events)
        } while events.entries.isEmpty
        return true
    }

    private func start() throws(FeedError) {
        _ = Self.isLibraryReady
        var handler = XMLEventLog.handler
        parser = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(log).toOpaque(), nil, 0, nil)
        guard let parser else { throw FeedError("there is not enough memory to read XML") }
        xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue))
        log.parser = parser
        hasEnded = try !source.fill(chunk, to: max(chunkSize, 1024))
        blankDeclaration()
    }

    /// The declaration names an encoding that the text is no longer in, and is often wrongly preceded by blank lines.
    private func blankDeclaration() {
        let text = chunk.text
        guard let first = text.firstIndex(where: { $0 > 0x20 }), text[first...].starts(with: "<?xml".utf8),
            let last = text.firstIndex(of: UInt8(ascii: ">"))
        else { return }
        for index in first...last where text[index] != ASCII.lineFeed { chunk.start[index] = ASCII.space }
    }

    private func parse(_ text: ByteText, isLast: Bool) {
        guard log.error == nil else { return }
        // Some faults bypass the parser's own handler and would be printed. This one is kept per thread.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        log.isFinishing = isLast
        let bytes = text.buffer.baseAddress.map { UnsafeRawPointer($0).assumingMemoryBound(to: CChar.self) }
        let status = xmlParseChunk(parser, bytes, Int32(text.count), isLast ? 1 : 0)
        if parser?.pointee.wellFormed == 0 || (status != 0 && parser?.pointee.disableSAX != 0) {
            log.fail(FeedError("this is not well-formed XML (error \(status))", line: log.line))
        }
    }

    private static let isLibraryReady: Bool = {
        xmlInitParser()
        // The option against the network does not cover local files.
        xmlSetExternalEntityLoader { _, _, _ in nil }
        return true
    }()
}
