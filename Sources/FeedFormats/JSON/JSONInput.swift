import ByteScanning

/// JSON's tokens, read from a window that slides over the source. Numbers keep their digits.
struct JSONInput {
    private(set) var line = 1

    private let source: any ByteSource
    private let chunkSize: Int
    private let window = ByteBuffer()
    private let unescaped = ByteBuffer()
    private var bytes: UnsafeMutablePointer<UInt8>
    private var position = 0
    private var end = 0
    private var hasEnded = false
    /// Whether the source itself failed, which no skipping of a line can mend.
    private(set) var isBroken = false

    init(_ source: any ByteSource, chunkSize: Int) {
        self.source = source
        self.chunkSize = chunkSize
        bytes = window.start
        // A zero after the last byte stops every scan, which saves a bounds test in each.
        bytes[0] = 0
    }

    var cursor: JSONCursor {
        @inline(__always) get { JSONCursor(bytes: bytes, position: position, end: end) }
        @inline(__always) set { position = newValue.position }
    }

    var isAtEnd: Bool { position == end && hasEnded }

    /// Skips white space and returns the next byte without taking it; zero at the end.
    /// - Parameter stopsAtBreak: Whether a line feed is returned rather than skipped.
    @inline(__always) mutating func peek(stopsAtBreak: Bool) throws(FeedError) -> UInt8 {
        let byte = bytes[position]
        return byte > ASCII.space ? byte : try skipSpace(stopsAtBreak: stopsAtBreak)
    }

    @inline(__always) mutating func advance() { position &+= 1 }

    /// Takes `"key":` if exactly that comes next. Comparing is cheaper than scanning for the string's end.
    @inline(__always) mutating func take(key: ByteText) -> Bool {
        guard let after = cursor.end(ofKey: key, at: position) else { return false }
        position = after
        return true
    }

    /// Takes the string whose opening quote is next. The text is lent until the next call.
    @inline(__always) mutating func string() throws(FeedError) -> ByteText {
        let stop = cursor.endOfPlainText(from: position &+ 1)
        guard bytes[stop] == ASCII.quote else { return try awkwardString() }
        let text = ByteText(start: bytes + position + 1, count: stop &- position &- 1)
        position = stop &+ 1
        return text
    }

    /// Takes a number, `true`, `false` or `null`. The text is lent until the next call.
    @inline(__always) mutating func bareWord() throws(FeedError) -> ByteText {
        var length = 0
        while true {
            var byte = bytes[position &+ length]
            while byte.isDigit || byte == 0x2E || byte.isASCIILetter || byte == 0x2D || byte == 0x2B {
                length &+= 1
                byte = bytes[position &+ length]
            }
            guard position &+ length == end, try refill() else { break }
        }
        let word = ByteText(start: bytes + position, count: length)
        guard word.isJSONNumber || word.isJSONKeyword else {
            throw position + length == end ? .cutShort("the JSON ends in a value", line: line) : unexpected("a value")
        }
        position &+= length
        return word
    }

    /// Skips to the end of the line. Returns false if the file ends first.
    mutating func skipLine() throws(FeedError) -> Bool {
        repeat {
            while position < end, bytes[position] != ASCII.lineFeed { position += 1 }
            if position < end { return true }
        } while try refill()
        return false
    }

    /// The error for finding something else where `expected` should be.
    @inline(never) mutating func unexpected(_ expected: String) -> FeedError {
        while end - position < 30, (try? refill()) == true {}
        guard position < end else { return .cutShort("the JSON ends where \(expected) should be", line: line) }
        let text = ByteText(start: bytes + position, count: min(30, end - position)).prefix { $0 >= 0x20 }
        let found = text.isEmpty ? "a line break or control character" : "`\(String(decoding: text, as: UTF8.self))`"
        return FeedError("this is not valid JSON: \(found) stands where \(expected) should be", line: line)
    }

    private mutating func skipSpace(stopsAtBreak: Bool) throws(FeedError) -> UInt8 {
        while true {
            switch bytes[position] {
            case ASCII.lineFeed where !stopsAtBreak: line &+= 1
            case ASCII.space, ASCII.tab, ASCII.carriageReturn: break
            case 0 where position == end:
                guard try refill() else { return 0 }
                continue
            case let other: return other
            }
            position &+= 1
        }
    }

    /// A string that has escapes or runs past the window.
    @inline(never) private mutating func awkwardString() throws(FeedError) -> ByteText {
        unescaped.count = 0
        position += 1
        while true {
            let stop = cursor.endOfPlainText(from: position)
            unescaped.append(ByteText(start: bytes + position, count: stop - position))
            position = stop
            if unescaped.count > Limits.recordBytes { throw broken(.recordTooLong(line: line)) }
            if bytes[stop] == ASCII.quote {
                position += 1
                return unescaped.text
            } else if bytes[stop] == ASCII.backslash {
                try takeEscape()
            } else {
                guard stop == end, try refill() else { throw unexpected("a string's closing quote") }
            }
        }
    }

    private mutating func takeEscape() throws(FeedError) {
        while end - position < 12, try refill() {}
        let plain: UInt8? =
            switch Unicode.Scalar(bytes[position + 1]) {
            case "\"", "\\", "/": bytes[position + 1]
            case "b": 0x08
            case "f": 0x0C
            case "n": ASCII.lineFeed
            case "r": ASCII.carriageReturn
            case "t": ASCII.tab
            default: nil
            }
        if let plain {
            position += 2
            return unescaped.append(plain)
        }
        guard var value = codeUnit(at: position) else {
            throw end - position < 6 ? .cutShort("the JSON ends in a string", line: line) : unexpected("a valid escape")
        }
        position += 6
        if value & 0xFC00 == 0xD800, let low = codeUnit(at: position), low & 0xFC00 == 0xDC00 {
            value = 0x10000 + (value & 0x3FF) << 10 + low & 0x3FF
            position += 6
        }
        unescaped.append(Unicode.Scalar(value) ?? "\u{FFFD}")
    }

    /// The value of `\uXXXX`.
    private func codeUnit(at start: Int) -> UInt32? {
        guard end - start >= 6, bytes[start] == ASCII.backslash, bytes[start + 1] == UInt8(ascii: "u") else {
            return nil
        }
        var value: UInt32 = 0
        for byte in ByteText(start: bytes + start + 2, count: 4) {
            guard byte.isDigit || (byte | 0x20) &- 0x61 < 6 else { return nil }
            value = value << 4 | UInt32(byte.isDigit ? byte - 0x30 : (byte | 0x20) - 0x57)
        }
        return value
    }

    /// Drops what was taken and reads more. Returns false at the end of the source.
    @inline(never) private mutating func refill() throws(FeedError) -> Bool {
        guard !hasEnded else { return false }
        window.removeFirst(position)
        defer {
            (bytes, position, end) = (window.start, 0, window.count)
            bytes[end] = 0
        }
        guard window.count <= Limits.recordBytes else { throw broken(.recordTooLong(line: line)) }
        do {
            hasEnded = try source.read(into: window, count: max(chunkSize, window.count)) == 0
        } catch {
            throw broken(error)
        }
        return !hasEnded
    }

    private mutating func broken(_ error: FeedError) -> FeedError {
        isBroken = true
        return error
    }
}

extension ByteText {
    @inline(__always) fileprivate var isJSONNumber: Bool {
        var index = peek(0) == UInt8(ascii: "-") ? 1 : 0
        func takeDigits() -> Bool {
            let start = index
            while peek(index).isDigit { index &+= 1 }
            return index > start
        }
        if peek(index) == UInt8(ascii: "0") { index &+= 1 } else if !takeDigits() { return false }
        if peek(index) == UInt8(ascii: ".") {
            index &+= 1
            guard takeDigits() else { return false }
        }
        if peek(index) | 0x20 == UInt8(ascii: "e") {
            index &+= peek(index &+ 1) == UInt8(ascii: "+") || peek(index &+ 1) == UInt8(ascii: "-") ? 2 : 1
            guard takeDigits() else { return false }
        }
        return index == count
    }

    fileprivate var isJSONKeyword: Bool {
        self == ByteText(literal: "true") || self == ByteText(literal: "false") || self == ByteText(literal: "null")
    }
}
