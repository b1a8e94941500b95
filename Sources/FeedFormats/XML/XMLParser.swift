import ByteScanning
import CLibXML2

/// libxml2's SAX2 parser. It never loads an entity, a DTD or a URL.
///
/// libxml2 pulls its input and keeps control until the document ends. Pushing chunks to it instead takes a third longer.
final class XMLParser {
    private let source: any ByteSource
    private let chunkSize: Int
    private let betweenChunks: (XMLEventLog) -> Bool
    private let chunk = ByteBuffer()
    private let log = XMLEventLog()
    private var parser: xmlParserCtxtPtr?
    /// How much of the chunk libxml2 has taken.
    private var position = 0
    private var hasStarted = false
    private var hasEnded = false

    /// - Parameter betweenChunks: Takes the events so far before more of the source is read, and says whether to go on.
    init(_ source: any ByteSource, chunkSize: Int, betweenChunks: @escaping (XMLEventLog) -> Bool) {
        (self.source, self.chunkSize, self.betweenChunks) = (source, chunkSize, betweenChunks)
    }

    deinit {
        xmlFreeDoc(parser?.pointee.myDoc)
        xmlFreeParserCtxt(parser)
    }

    /// Parses the whole document. The log that it returns holds the last events, and any fault.
    func parse() -> XMLEventLog {
        _ = Self.isLibraryReady
        // Some faults bypass the parser's own handler and would be printed. This one is kept per thread.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        var handler = XMLEventLog.handler
        let read: xmlInputReadCallback = { context, target, count in
            let owner = Unmanaged<XMLParser>.fromOpaque(context.unsafelyUnwrapped).takeUnretainedValue()
            return Int32(owner.read(into: UnsafeMutableRawBufferPointer(start: target, count: Int(count))))
        }
        parser = xmlCreateIOParserCtxt(
            &handler, Unmanaged.passUnretained(log).toOpaque(), read, nil, Unmanaged.passUnretained(self).toOpaque(),
            XML_CHAR_ENCODING_NONE)
        guard let parser else {
            log.fail(FeedError("there is not enough memory to read XML"))
            return log
        }
        xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue))
        log.parser = parser
        if xmlParseDocument(parser) != 0 || parser.pointee.disableSAX != 0 {
            log.fail(FeedError("this is not well-formed XML (error \(parser.pointee.errNo))", line: log.line))
        } else if !log.unparsed.isEmpty || !log.isInputOver {
            // libxml2 takes a zero byte after the root element for the end of the file.
            log.fail(FeedError("a zero byte follows the XML; mend it, or fetch the file again", line: log.line))
        }
        return log
    }

    /// Fills all of `target` unless the input ends, since libxml2 misreads after a short read. A fault ends the input.
    private func read(into target: UnsafeMutableRawBufferPointer) -> Int {
        if log.heldBytes > Limits.markupBytes { log.fail(.markupTooLong(line: log.line)) }
        var count = 0
        while count < target.count, log.error == nil, position < chunk.count || readChunk() {
            let part = chunk.text.part(position..<min(chunk.count, position + target.count - count))
            UnsafeMutableRawBufferPointer(rebasing: target[count...]).copyMemory(from: .init(part.buffer))
            (count, position) = (count + part.count, position + part.count)
        }
        log.isInputOver = hasEnded && position == chunk.count
        return count
    }

    /// Returns whether there may be more.
    private func readChunk() -> Bool {
        guard !hasEnded else { return false }
        (chunk.count, position) = (0, 0)
        do throws(FeedError) {
            guard betweenChunks(log) else { throw FeedError("reading was stopped") }
            hasEnded = try !source.fill(chunk, to: hasStarted ? chunkSize : max(chunkSize, 1024))
        } catch {
            log.fail(error)
            return false
        }
        if !hasStarted { blankDeclaration() }
        hasStarted = true
        return true
    }

    /// The declaration names an encoding that the text is no longer in, and is often wrongly preceded by blank lines.
    private func blankDeclaration() {
        let text = chunk.text
        guard let first = text.firstIndex(where: { $0 > 0x20 }), text[first...].starts(with: "<?xml".utf8),
            let last = text.firstIndex(of: UInt8(ascii: ">"))
        else { return }
        for index in first...last where text[index] != ASCII.lineFeed { chunk.start[index] = ASCII.space }
    }

    private static let isLibraryReady: Bool = {
        xmlInitParser()
        // The option against the network does not cover local files.
        xmlSetExternalEntityLoader { _, _, _ in nil }
        return true
    }()
}
