import ByteScanning

/// Splits text into words, numbers and the signs that shape a product's name, without allocating.
package struct WordScanner {
    package enum Token: Equatable, BitwiseCopyable {
        /// Letters, with a possessive `'s`.
        case word
        /// Digits, with their decimal marks and a per-cent sign.
        case number
        /// `&`, `+` or `/`.
        case conjunction
        /// A comma, a bracket, or a dash between spaces.
        case pause
    }

    private let text: ByteText
    /// Where the latest token lies.
    package private(set) var range = 0..<0

    package init(_ text: ByteText) { self.text = text }

    private var position: Int { range.upperBound }

    /// The latest token's text.
    package var spelling: ByteText { text.part(range) }

    /// The next word, number, or sign that shapes a name. Other signs are passed over.
    package mutating func next() -> Token? {
        if takePlainWord() { return .word }
        while let kind = nextKind() {
            if kind == .word { return .word }
            if kind == .number {
                if text.peek(position) == UInt8(ascii: "%") { range = range.lowerBound..<position + 1 }
                return .number
            }
            switch Unicode.Scalar(text[range.lowerBound]) {
            case "&", "+", "/": return .conjunction
            case ",", "(", ")", "[", "]", ";", ":", "|": return .pause
            case "-" where text.peek(position) == 0x20 && text.peek(position &- 2) == 0x20: return .pause
            default: continue
            }
        }
        return nil
    }

    /// Takes the commonest token eight letters at a time: an ASCII word, between a space or the start and a space.
    @inline(__always) private mutating func takePlainWord() -> Bool {
        let start = position &+ (text.peek(position) == 0x20 ? 1 : 0)
        let end = text.asciiWord(at: start).end
        guard end > start, end == text.count || text[end] == 0x20 else { return false }
        range = start..<end
        return true
    }

    /// Lets the latest number take in a per-cent sign that a space parts from it: `3,5 %`.
    package mutating func takeSpacedPercent() {
        let gap = text.character(at: position)
        guard gap.isSpace, text.peek(position &+ gap.width) == UInt8(ascii: "%") else { return }
        range = range.lowerBound..<position &+ gap.width &+ 1
    }

    /// The next word or number.
    package mutating func nextWord() -> ByteText? {
        while let token = next() {
            if token == .word || token == .number { return spelling }
        }
        return nil
    }

    /// Moves to the next word, number or sign of any kind.
    @inline(__always) mutating func nextKind() -> TextToken.Kind? {
        var start = position
        var first = text.character(at: start)
        while first.isSpace {
            guard start < text.count else { return nil }
            start &+= first.width
            first = text.character(at: start)
        }
        if first.isLetter {
            range = start..<endOfPossessive(at: text.endOfWord(at: start))
            return .word
        }
        let startsWithPoint = first == "." && text.peek(start &+ 1).isDigit && text.peek(start &- 1) <= 0x20
        let isNumber = first.isDigit || startsWithPoint
        range = start..<(isNumber ? endOfNumber(at: start) : start &+ first.width)
        return isNumber ? .number : .sign
    }

    private func endOfNumber(at start: Int) -> Int {
        var end = start
        while case let character = text.character(at: end),
            character.isDigit || character.isDecimalMark && text.character(at: end &+ character.width).isDigit
        {
            end &+= character.width
        }
        return end
    }

    private func endOfPossessive(at end: Int) -> Int {
        let mark = text.character(at: end)
        guard mark == "'", text.peek(end &+ mark.width).asciiLowercased == UInt8(ascii: "s") else { return end }
        let after = end &+ mark.width &+ 1
        return text.character(at: after).isLetter ? end : after
    }
}

/// A word or number as it is looked up: folded, without apostrophe or space, and with a point for a decimal comma.
package func key(of word: ByteText) -> [UInt8] {
    if word.allSatisfy(\.isASCIILetter) { return word.map(\.asciiLowercased) }
    var bytes = word.allSatisfy { $0 < 0x80 } ? word.map(\.asciiLowercased) : Array(fold(word).utf8)
    bytes.removeAll { $0 == UInt8(ascii: "'") || $0 == UInt8(ascii: "\"") || $0 == 0x20 }
    for index in bytes.indices where bytes[index] == UInt8(ascii: ",") { bytes[index] = UInt8(ascii: ".") }
    return bytes
}

/// The words and numbers of `text`, folded.
package func words(in text: String) -> [String] {
    text.withByteText { text in
        var scanner = WordScanner(text)
        var words: [String] = []
        while let word = scanner.nextWord() { words.append(String(decoding: key(of: word), as: UTF8.self)) }
        return words.filter { !$0.isEmpty }
    }
}
