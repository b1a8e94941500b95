import ByteScanning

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
        (list.roles, provenMark) = ([], nil)
        var (position, isSpaced) = (0, true)
        while position < text.count {
            if text[position] == 0x20 { (position, isSpaced) = (position &+ 1, true) }
            let character = text.folded(at: position)
            if character == "&", position + 6 <= text.count,
                text.part(position..<position + 6) == ByteText(literal: "&nbsp;")
            {
                (position, isSpaced) = (position + 6, true)
                continue
            }
            if character.value <= 0x20 || character == "_" {
                (position, isSpaced) = (position &+ character.width, true)
                continue
            }
            var token = SizeToken()
            (token.start, token.isSpaced) = (Int16(truncatingIfNeeded: position), isSpaced)
            if character.isLetter {
                position = scanWord(text, from: position, into: &token)
            } else if character.isDigit || startsWithMark(text, at: position, isSpaced: isSpaced) {
                position = scanNumber(text, from: position, into: &token)
            } else {
                Self.classify(character, into: &token)
                position &+= character.width
            }
            token.end = Int16(truncatingIfNeeded: position)
            list.tokens.append(token)
            isSpaced = false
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
            text.peek(end) | 2 == UInt8(ascii: ".") && text.peek(end + 1).isDigit
            || (end == position + 4 && position > 0 && text.peek(end) | 0x20 == UInt8(ascii: "g"))
        if isStray { return false }
        let before = list[list.count - 1].kind
        return text[position] == UInt8(ascii: ".")
            && (isSpaced || before == .slash || before == .times || before == .open)
    }

    @inline(__always) private mutating func scanWord(_ text: ByteText, from start: Int, into token: inout SizeToken)
        -> Int
    {
        var (key, end) = text.shortWord(at: start)
        if text.peek(end) >= 0x80 || text.peek(end).isASCIILetter {
            Self.finishWord(text, from: start, key: &key, end: &end)
        }
        if key == .latinTimes {
            token.kind = .times
            return end
        }
        var word = vocabulary[key]
        if word.unit?.dimension == .length || key == .decimetre {
            Self.takePower(text, key: key, word: &word, end: &end)
        } else if !word.isKnown, list[list.count - 1].kind == .number {
            Self.splitUnit(text, from: start, word: &word, end: &end)
        }
        (token.kind, token.roles, token.unit, token.digits) = (.word, word.roles, word.unit, Int(word.count))
        list.roles.formUnion(word.roles)
        return end
    }

    /// Reads on through a word that is long or not ASCII.
    private static func finishWord(_ text: ByteText, from start: Int, key: inout WordKey, end: inout Int) {
        while true {
            let character = text.folded(at: end)
            // Hebrew abbreviates with a quotation mark inside the word.
            if character == "\"" || character == "'" || character == "`", end > start, text.peek(end - 2) == 0xD7 {
                end += character.width
                continue
            }
            // Chinese and Japanese have no spaces, so each sign is a word.
            let isSign = character.value >= 0x3041
            guard character.isLetter, !isSign || end == start else { break }
            key.append(character.value)
            end += character.width
            if isSign { break }
        }
        if end - start == 2, text.folded(at: start) == "х" { key = .latinTimes }
    }

    /// Joins the `2` of `m2` to its unit.
    private static func takePower(_ text: ByteText, key: WordKey, word: inout SizeWord, end: inout Int) {
        let power = text.folded(at: end)
        guard power == "2" || power == "3", !text.peek(end + power.width).isDigit else { return }
        var key = key
        key.append(power.value)
        if SizeWord.table[key].unit != nil { (word, end) = (SizeWord.table[key], end + power.width) }
    }

    /// Parts a unit from what is glued to it: `330mlx6`, `750mlPET`.
    private static func splitUnit(_ text: ByteText, from start: Int, word: inout SizeWord, end: inout Int) {
        let last = text[end - 1] | 0x20 == UInt8(ascii: "x") ? 1 : text.folded(at: end - 2).value == 0x445 ? 2 : 0
        let isBeforeTimes = last > 0 && text.peek(text.skippingSpaces(from: end)).isDigit
        func meaning(_ range: Range<Int>) -> SizeWord { SizeWord.table[WordKey(text.part(range))] }
        if isBeforeTimes, end - last > start, meaning(start..<end - last).isUnitOrNoun {
            (word, end) = (meaning(start..<end - last), end - last)
            return
        }
        guard text.peek(start - 1).isDigit else { return }
        for cut in (start + 1...start + 2).reversed() where cut < end - 1 && text[cut - 1] < 0x80 {
            let head = meaning(start..<cut)
            guard head.roles.contains(.leads), head.unit != nil else { continue }
            let startsCapital = text[cut - 1] >= 0x61 && text[cut] < 0x61
            if (cut == start + 2 && head.unit != .litre && text[cut] < 0x61) || startsCapital
                || end - cut > 2 && meaning(cut..<end).isUnitOrNoun
            {
                (word, end) = (head, cut)
                return
            }
        }
    }

    private mutating func scanNumber(_ text: ByteText, from start: Int, into token: inout SizeToken) -> Int {
        var (end, digits, scale) = (start, 0, 1)
        func takeDigits(areDecimals: Bool) -> Int {
            var run = 0
            while case let character = text.folded(at: end), character.isDigit {
                if digits < 100_000_000_000_000, scale < 1_000_000_000 {
                    digits = digits &* 10 &+ Int(character.value &- 0x30)
                    if areDecimals { scale &*= 10 }
                }
                (end, run) = (end &+ character.width, run &+ 1)
            }
            return run
        }
        func markAhead() -> DecimalMark? {
            let character = text.folded(at: end)
            guard character == "." || character == ",", text.folded(at: end &+ character.width).isDigit else {
                return nil
            }
            return character == "." ? .point : .comma
        }
        let wholeDigits = takeDigits(areDecimals: false)
        // In `SPF30,200ml` the comma parts two numbers.
        let isLabelled = !token.isSpaced && list[list.count - 1].has(.label) && list[list.count - 1].unit == nil
        if let mark = markAhead(), !(isLabelled && text.peek(end + 3).isDigit) {
            let canGroup = digits > 0 && wholeDigits <= 3
            end += text.folded(at: end).width
            if takeDigits(areDecimals: true) != 3 || !canGroup {
                provenMark = mark
            } else if markAhead() == nil {
                token.doubtfulMark = mark
            } else {
                scale = 1
                while let next = markAhead(), scale == 1 {
                    end += text.folded(at: end).width
                    _ = takeDigits(areDecimals: next != mark)
                }
            }
        }
        (token.kind, token.digits, token.scale) = (wholeDigits > 9 ? .other : .number, digits, Int32(scale))
        return end
    }

    private static func classify(_ character: FoldedCharacter, into token: inout SizeToken) {
        func fraction(_ top: Int, _ bottom: Int32) { (token.kind, token.digits, token.scale) = (.number, top, bottom) }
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
        case "½": fraction(1, 2)
        case "¼": fraction(1, 4)
        case "¾": fraction(3, 4)
        case "⅓": fraction(1, 3)
        case "⅔": fraction(2, 3)
        case "⅛": fraction(1, 8)
        default: token.kind = .other
        }
    }
}

extension WordKey {
    fileprivate static var latinTimes: WordKey { WordKey(letters: 0x78, count: 1) }
    fileprivate static var decimetre: WordKey { WordKey(letters: 0x6D64, count: 2) }
}
