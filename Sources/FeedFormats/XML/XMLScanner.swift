import ByteScanning

/// An XML document as a stream of events. Parsing is most of the work, so a second thread may do it ahead.
///
/// The source must give UTF-8, whatever the document declares: put a ``TextDecoder`` in front of other bytes.
package final class XMLScanner {
    private struct Backlog {
        /// Chunks in order; nil is the end of the document.
        var parsed: [Result<XMLEvents?, FeedError>] = []
        var spare: [XMLEvents] = []
        var isParsing = false
        var isOver = false
    }

    private let parser: XMLParser
    private let backlog = Monitor(Backlog())
    private let current = XMLEvents()
    @exclusivity(unchecked) private var cursor = 0

    private static let mostChunksAhead = 6
    /// Each chunk may cost the parser a call to wake the other thread, so chunks are large.
    private static let chunkSize = 1 << 18

    package init(_ source: any ByteSource, chunkSize: Int? = nil) {
        parser = XMLParser(source, chunkSize: chunkSize ?? Self.chunkSize)
    }

    /// The next event, or nil at the end of a well-formed document.
    @inline(__always) package func next() throws(FeedError) -> XMLEvent? {
        if cursor == current.entries.count {
            guard try takeChunk() else { return nil }
        }
        cursor &+= 1
        return current.event(at: cursor &- 1)
    }

    /// Parses ahead of ``next()`` until the document ends or ``stop()`` is called.
    package func run() {
        while parseChunk(ifBacklogIsUnder: Self.mostChunksAhead, waits: true) {}
    }

    package func stop() { backlog.withValue { $0.isOver = true } }

    @inline(never) private func takeChunk() throws(FeedError) -> Bool {
        _ = parseChunk(ifBacklogIsUnder: 1, waits: false)
        func isDue(_ backlog: Backlog) -> Bool { !backlog.parsed.isEmpty || (backlog.isOver && !backlog.isParsing) }
        let next = backlog.withValue(when: isDue) {
            $0.parsed.isEmpty ? .success(nil) : $0.parsed.removeFirst()
        }
        guard let events = try next.get() else { return false }
        current.entries.exchange(with: events.entries)
        current.texts.exchange(with: events.texts)
        cursor = 0
        backlog.withValue { $0.spare.append(events) }
        return true
    }

    /// Adds a chunk to the backlog, if it has room and no other thread is parsing. Returns whether it did.
    private func parseChunk(ifBacklogIsUnder limit: Int, waits: Bool) -> Bool {
        func isFree(_ backlog: Backlog) -> Bool { !backlog.isParsing && backlog.parsed.count < limit }
        func isDue(_ backlog: Backlog) -> Bool { !waits || backlog.isOver || isFree(backlog) }
        let claimed = backlog.withValue(when: isDue) { backlog -> XMLEvents? in
            guard !backlog.isOver, isFree(backlog) else { return nil }
            backlog.isParsing = true
            return backlog.spare.popLast() ?? XMLEvents()
        }
        guard let events = claimed else { return false }
        let result = Result { () throws(FeedError) in try parser.parseChunk(into: events) ? events : nil }
        backlog.withValue { backlog in
            backlog.parsed.append(result)
            backlog.isParsing = false
            if (try? result.get()) == nil { backlog.isOver = true }
        }
        return true
    }
}
