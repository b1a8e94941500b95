import ByteScanning

/// Walks JSON, or several JSON values in a row, without building a tree.
///
/// An array's elements all take the array's own path. An array within an array is a row, whose keys are 1, 2, 3…
final class JSONWalker: TreeWalker {
    private struct Frame: BitwiseCopyable {
        enum Kind: BitwiseCopyable {
            case top, object, list, row
        }

        var kind: Kind
        var node: Int
        /// The last child's node, or -1.
        var previous = -1
        var count = 0
    }

    // One thread at a time walks, and the checks for overlapping access would cost more than the scanning.
    @exclusivity(unchecked) private var input: JSONInput
    @exclusivity(unchecked) private var frame = Frame(kind: .top, node: PathTree.root)
    /// False once a key has had a character that JSON must escape: it could then match text that is not that key.
    @exclusivity(unchecked) private var keysArePlain = true
    /// Whether each line is a value, so that a bad line costs only itself.
    private let isLines: Bool
    private let flattener: Flattener
    private let tree: PathTree
    private let outer = PlainList<Frame>()

    init(_ source: any ByteSource, format: InputFormat, flattener: Flattener, chunkSize: Int?) {
        isLines = format == .jsonl
        self.flattener = flattener
        tree = flattener.tree
        input = JSONInput(source, chunkSize: chunkSize ?? 1 << 16)
    }

    static func fits(_ text: ByteText) -> Bool {
        if text[0] == UInt8(ascii: "{") { return !fitsLines(text) }
        // A CSV header may start with a bracket too: `[Name],[Price]`.
        return text[0] == UInt8(ascii: "[") && text.dropFirst().first { $0 > ASCII.space }?.isASCIILetter != true
    }

    static func fitsLines(_ text: ByteText) -> Bool {
        guard text[0] == UInt8(ascii: "{") else { return false }
        let lines = text.split(maxSplits: 2) { $0 == ASCII.lineFeed || $0 == ASCII.carriageReturn }
        guard lines.count > 1, let last = lines[0].last(where: { $0 > ASCII.space }) else { return false }
        return !"[{,:".utf8.contains(last) && lines[1].first { $0 > ASCII.space } == UInt8(ascii: "{")
    }

    func walk() throws(FeedError) -> Bool {
        while !flattener.isFull {
            do {
                repeat {
                    if frame.kind == .object, flattener.isInRecord, keysArePlain { try takeExpectedMembers() }
                    guard try step() else { return false }
                } while flattener.isInRecord
            } catch {
                guard isLines, !input.isBroken, error.problem.hasPrefix("this is not valid JSON") else { throw error }
                guard try input.skipLine() else { throw error }
                flattener.abandonLine(input.line, problem: error.problem)
                frame = Frame(kind: .top, node: PathTree.root)
                outer.truncate(to: 0)
            }
        }
        return true
    }

    /// Takes members for as long as they come in the order of the last record. ``step()`` takes whatever else comes.
    @inline(never) private func takeExpectedMembers() throws(FeedError) {
        let (nodes, keys) = (tree.nodes.elements, tree.keyBytes.start)
        var (previous, count) = (frame.previous, frame.count)
        var node = tree.expectedChild(of: frame.node, after: previous)
        // The loop's state is local, so that it stays in registers while bytes are stored.
        var cursor = input.cursor
        try flattener.values(ofAtMost: cursor.remaining) {
            guard node >= 0 else { return nil }
            let key = ByteText(start: keys + nodes[node].keyStart, count: nodes[node].keyCount)
            guard let (text, isNumber) = cursor.takePlainMember(key: key, isFirst: count == 0) else { return nil }
            (previous, node, count) = (node, nodes[node].nextSibling, count &+ 1)
            return (previous, text, isNumber)
        }
        input.cursor = cursor
        (frame.previous, frame.count) = (previous, count)
    }

    /// Takes one member, element or closing bracket. Returns false at the end of the text.
    @inline(__always) private func step() throws(FeedError) -> Bool {
        var byte = try next()
        var node = frame.node
        if frame.kind == .top {
            if input.isAtEnd, frame.count > 0 { return false }
        } else {
            let closer = frame.kind == .object ? UInt8(ascii: "}") : UInt8(ascii: "]")
            if byte == closer {
                try close()
                return true
            }
            if frame.count > 0 {
                guard byte == UInt8(ascii: ",") else { throw input.unexpected("a comma or \(Unicode.Scalar(closer))") }
                input.advance()
                byte = try next()
            }
            if frame.kind != .list {
                node = frame.kind == .object ? try member(startingWith: byte) : position()
                frame.previous = node
                byte = try next()
            }
        }
        frame.count &+= 1
        try value(at: node, startingWith: byte)
        return true
    }

    @inline(__always) private func next() throws(FeedError) -> UInt8 {
        try input.peek(stopsAtBreak: isLines && frame.kind != .top)
    }

    /// Takes a key and its colon, and returns its node.
    @inline(__always) private func member(startingWith byte: UInt8) throws(FeedError) -> Int {
        guard byte == ASCII.quote else { throw input.unexpected("a key in double quotes") }
        let expected = tree.expectedChild(of: frame.node, after: frame.previous)
        if expected >= 0, keysArePlain, input.take(key: tree.key(of: expected)) { return expected }
        return try unexpectedMember()
    }

    @inline(never) private func unexpectedMember() throws(FeedError) -> Int {
        let key = try input.string()
        if key.contains(where: { $0 < 0x20 || $0 == ASCII.quote || $0 == ASCII.backslash }) { keysArePlain = false }
        let node = tree.child(of: frame.node, key: key, after: frame.previous)
        guard try next() == UInt8(ascii: ":") else { throw input.unexpected("a colon") }
        input.advance()
        return node
    }

    @inline(never) private func position() -> Int {
        String(frame.count + 1).withByteText { tree.child(of: frame.node, key: $0, after: frame.previous) }
    }

    @inline(__always) private func value(at node: Int, startingWith byte: UInt8) throws(FeedError) {
        switch byte {
        case ASCII.quote:
            try flattener.value(node, try input.string())
        case UInt8(ascii: "{"):
            try open(.object, at: node)
        case UInt8(ascii: "["):
            try open(frame.kind == .list ? .row : .list, at: node)
        default:
            let word = try input.bareWord()
            if byte != UInt8(ascii: "n") { try flattener.value(node, word, isNumber: !byte.isASCIILetter) }
        }
    }

    private func open(_ kind: Frame.Kind, at node: Int) throws(FeedError) {
        guard outer.count < Limits.nesting else { throw .tooDeep(line: input.line) }
        input.advance()
        outer.append(frame)
        frame = Frame(kind: kind, node: node)
        if kind != .list { try flattener.open(node, line: input.line) }
    }

    private func close() throws(FeedError) {
        input.advance()
        if frame.kind != .list { try flattener.close(frame.node) }
        frame = outer[outer.count &- 1]
        outer.truncate(to: outer.count &- 1)
    }
}
