import ByteScanning

/// An XML document as a stream of events, which a thread of its own parses a chunk at a time.
///
/// Until ``readAhead()`` is called, that thread works only while ``next()`` waits for it, so the source is never in use
/// between calls. The source must give UTF-8, whatever the document declares: put a ``TextDecoder`` in front of it.
package final class XMLScanner {
    private let backlog = Monitor(Backlog())
    private let parser: XMLParser
    private var thread: SideThread?
    private let current = XMLEvents()
    @exclusivity(unchecked) private var cursor = 0

    private static let mostChunksAhead = 6
    /// Each chunk may cost the parser a call to wake the other thread, so chunks are large.
    private static let chunkSize = 1 << 18

    package init(_ source: any ByteSource, chunkSize: Int? = nil) {
        parser = XMLParser(source, chunkSize: chunkSize ?? Self.chunkSize) { [backlog] log in
            backlog.withValue { $0.take(from: log) }
            return backlog.withValue(when: { $0.isStopped || $0.wantsMore }, { !$0.isStopped })
        }
    }

    deinit { stop() }

    /// The next event, or nil at the end of a well-formed document.
    @inline(__always) package func next() throws(FeedError) -> XMLEvent? {
        if cursor == current.entries.count {
            guard try takeChunk() else { return nil }
        }
        cursor &+= 1
        return current.event(at: cursor &- 1)
    }

    /// Lets the parser run ahead of ``next()``, on a second core.
    package func readAhead() { backlog.withValue { $0.lead = Self.mostChunksAhead } }

    /// Ends the parsing for good, and returns when the source is no longer in use.
    package func stop() {
        backlog.withValue { $0.isStopped = true }
        thread?.join()
    }

    @inline(never) private func takeChunk() throws(FeedError) -> Bool {
        if thread == nil { try start() }
        backlog.withValue { $0.isAwaited = true }
        let (events, fault) = backlog.withValue(when: \.hasAnswer) { backlog in
            backlog.isAwaited = false
            return (backlog.parsed.isEmpty ? nil : backlog.parsed.removeFirst(), backlog.fault)
        }
        // What came before a fault is given out first, so that the result does not depend on the size of a chunk.
        guard let events else {
            if let fault { throw fault }
            return false
        }
        current.entries.exchange(with: events.entries)
        current.texts.exchange(with: events.texts)
        cursor = 0
        backlog.withValue { $0.spare.append(events) }
        return true
    }

    private func start() throws(FeedError) {
        thread = SideThread { [parser, backlog] in
            let log = parser.parse()
            backlog.withValue { backlog in
                backlog.take(from: log)
                (backlog.isOver, backlog.fault) = (true, log.error)
            }
        }
        guard thread != nil else {
            throw FeedError("the system refused the thread that reads XML; raise the limit on memory or processes")
        }
    }
}

/// The chunks of events between the parser and their reader.
private struct Backlog {
    var parsed: [XMLEvents] = []
    var spare: [XMLEvents] = []
    /// How many chunks may be parsed before they are asked for.
    var lead = 0
    var isAwaited = false
    var isStopped = false
    var isOver = false
    var fault: FeedError?

    var hasAnswer: Bool { !parsed.isEmpty || isOver }
    var wantsMore: Bool { parsed.count < lead || (isAwaited && parsed.isEmpty) }

    mutating func take(from log: XMLEventLog) {
        let events = spare.popLast() ?? XMLEvents()
        log.hand(to: events)
        if events.entries.isEmpty { spare.append(events) } else { parsed.append(events) }
    }
}
