import ByteScanning
import Words

/// Cuts a text into tokens. The storage is kept from text to text.
struct Tokenizer: Sendable {
    private(set) var list = TokenList()
    /// The decimal mark that one of the numbers proves.
    private(set) var provenMark: DecimalMark?
    private let vocabulary = SizeWord.table

    /// Only so many bytes of a text are read, which bounds the work on a hostile one.
    static let longestText = 1024

    mutating func scan(_ whole: ByteText) {
        let text = whole.count > Self.longestText ? Self.shortened(whole) : whole
        list.tokens.removeAll(keepingCapacity: true)
        list.roles = []
        provenMark = nil
        var position = 0
        var isSpaced = true
        while position < text.count {
            if text[position] == 0x20 {
                position = position &+ 1
                isSpaced = true
            }
            let character = text.character(at: position)
            let isEntity = character == "&" && text[position...].starts(with: "&nbsp;".utf8)
            if character.isSpace || character == "_" || isEntity {
                position &+= isEntity ? "&nbsp;".utf8.count : character.width
                isSpaced = true
                continue
            }
            // A token is filled in where it lies. Moving one that was just written in parts would stall the processor.
            let isNumber =
                !character.isLetter && (character.isDigit || startsWithMark(text, at: position, isSpaced: isSpaced))
            let last = list.count
            list.tokens.append(SizeToken())
            list.tokens[last].begin(at: position, with: text[position], isSpaced: isSpaced)
            if character.isLetter {
                position = scanWord(text, from: position, first: character, into: last)
            } else if isNumber {
                position = scanNumber(text, from: position, into: last)
            } else {
                Self.classify(character, into: &list.tokens[last])
                position &+= character.width
            }
            list.tokens[last].end = Int16(truncatingIfNeeded: position)
            isSpaced = character.isUnspaced && !text.character(at: position).isLetter
        }
    }

    /// The text up to a space, so that no number or unit is cut in two.
    private static func shortened(_ text: ByteText) -> ByteText {
        text.part(0..<(text.part(0..<longestText).lastIndex(of: 0x20) ?? 0))
    }

    /// Whether `.75` starts here. After a word the point is an abbreviation's, as in `pil.85g`.
    private func startsWithMark(_ text: ByteText, at position: Int, isSpaced: Bool) -> Bool {
        guard text.peek(position &+ 1).isDigit else { return false }
        if text[position] == UInt8(ascii: ",") { return position == 0 }
        var end = position + 1
        while text.peek(end).isDigit { end += 1 }
        // A stray point may stand before a number of its own: ".0,75 l", ".330g".
        let isStray =
            text.peek(end).isDecimalMark && text.peek(end + 1).isDigit
            || (end == position + 4 && position > 0 && text.character(at: end) == "g")
        if isStray { return false }
        let before = list[list.count - 1].kind
        return text[position] == UInt8(ascii: ".")
            && (isSpaced || before == .slash || before == .times || before == .open)
    }

    @inline(__always) private mutating func scanWord(
        _ text: ByteText, from start: Int, first: PlainCharacter, into last: Int
    ) -> Int {
        var (key, end) = vocabulary.word(in: text, at: start)
        if key == WordKey(letter: "x") || (end == start &+ first.width && first.looksLikeTimes) {
            list.tokens[last].kind = .times
            return end
        }
        var word = vocabulary[key]
        if word.roles.contains(.accented), text.allSatisfy({ $0 < 0x80 }) { word = SizeWord() }
        if word.unit != word.plainUnit, text.skippingSpaces(from: end) < text.count { word.unit = word.plainUnit }
        if text.peek(end) > 0x20, word.unit?.dimension == .length || !word.isKnown {
            Self.takePower(text, key: key, word: &word, end: &end)
        }
        if !word.isKnown, last > 0, list.tokens[last - 1].kind == .number {
            Self.splitUnit(text, from: start, word: &word, end: &end)
        }
        list.tokens[last].setWord(word)
        list.roles.formUnion(word.roles)
        return end
    }

    /// Joins the `2` of `m2` to its unit.
    private static func takePower(_ text: ByteText, key: WordKey, word: inout SizeWord, end: inout Int) {
        let power = text.character(at: end)
        guard power.isPower, !text.peek(end + power.width).isDigit else { return }
        var key = key
        key.append(power)
        if SizeWord.table[key].unit != nil {
            word = SizeWord.table[key]
            end = end + power.width
        }
    }

    /// Parts a unit from what is glued to it: `330mlx6`, `750mlPET`, or the `e` that stands for ℮.
    private static func splitUnit(_ text: ByteText, from start: Int, word: inout SizeWord, end: inout Int) {
        let last = text.character(at: end - 1) == "x" ? 1 : text.character(at: end - 2).looksLikeTimes ? 2 : 0
        let isBeforeTimes = last > 0 && text.peek(text.skippingSpaces(from: end)).isDigit
        func meaning(_ range: Range<Int>) -> SizeWord { SizeWord.table[WordKey(text.part(range))] }
        let isGlued = text.peek(start - 1).isDigit
        // "LR6 MX1500" is a model.
        if isBeforeTimes, end - last > start, case let head = meaning(start..<end - last), head.isUnitOrNoun,
            isGlued || head.unit != .metre
        {
            word = head
            end -= last
            return
        }
        if end - start <= 3, text[end - 1] == UInt8(ascii: "e"), case let head = meaning(start..<end - 1),
            head.roles.contains(.leads)
        {
            word = head
            return
        }
        guard isGlued else { return }
        for cut in (start + 1...start + 2).reversed() where cut < end - 1 && text[cut - 1] < 0x80 {
            let head = meaning(start..<cut)
            guard head.roles.contains(.leads), head.unit != nil else { continue }
            let startsCapital = !text[cut - 1].isASCIICapital && text[cut].isASCIICapital
            if (cut == start + 2 && head.unit != .litre && text[cut].isASCIICapital) || startsCapital
                || end - cut > 2 && meaning(cut..<end).isUnitOrNoun
            {
                word = head
                end = cut
                return
            }
        }
    }

    private mutating func scanNumber(_ text: ByteText, from start: Int, into last: Int) -> Int {
        var number = WrittenNumber(text, at: start, isAmongOthers: true)
        // In `SPF30,200ml` the comma parts two numbers.
        if number.tail >= 3, !list[last].isSpaced, list[last - 1].has(.label), list[last - 1].unit == nil,
            let mark = text[(start + 1)..<number.end].firstIndex(where: \.isDecimalMark)
        {
            number = WrittenNumber(text.part(0..<mark), at: start, isAmongOthers: true)
        }
        list.tokens[last].kind = .other
        guard let (digits, scale) = number.shortFraction else { return number.end }
        list.tokens[last].setNumber(digits, over: scale)
        list.tokens[last].doubtfulMark = number.doubtfulMark
        provenMark = number.provenMark ?? provenMark
        return number.end
    }

    private static func classify(_ character: PlainCharacter, into token: inout SizeToken) {
        switch Unicode.Scalar(character.value) ?? " " {
        case "*": token.kind = .times
        case "+": token.kind = .plus
        case "/": token.kind = .slash
        case "-": token.kind = .dash
        case "(", "[": token.kind = .open
        case ")", "]": token.kind = .close
        case ".", ":": token.kind = .dot
        case ",", ";", "|": token.kind = .comma
        case "%": token.kind = .percent
        case "#", "°", "º", "№": token.kind = .hash
        case "'", "`": token.kind = .apostrophe
        case "~", "±", "≈": token.kind = .tilde
        case "½": token.setNumber(1, over: 2)
        case "¼": token.setNumber(1, over: 4)
        case "¾": token.setNumber(3, over: 4)
        case "⅓": token.setNumber(1, over: 3)
        case "⅔": token.setNumber(2, over: 3)
        case "⅛": token.setNumber(1, over: 8)
        default: token.kind = .other
        }
    }
}

extension PlainCharacter {
    /// Whether it is the Cyrillic or Greek letter that is typed for `x`.
    var looksLikeTimes: Bool { self == "х" || self == "Х" || self == "χ" || self == "Χ" }
}
