import ByteScanning
import Words

extension Quantity {
    /// Reads a size as people write it: `500 g`, `6 x 330 ml`, `1 lb 4 oz`, `100g`, or a unit alone, such as `oz`.
    ///
    /// A bare number is a count. The result is nil if the text is not a size, or holds anything besides.
    /// - Parameters:
    ///   - text: The size, in any of the languages that feeds are read in.
    ///   - measures: Whose fluid ounces, pints, quarts and gallons are meant.
    public init?(_ text: String, measures: MeasureSystem = .us) {
        let quantity = text.withByteText { text in
            UnitPhrase(text)?.quantity(measures)
                ?? SizeCandidate.readings(ofWhole: text, measures: measures).first { $0.standing == .usual }?.quantity
        }
        guard let quantity else { return nil }
        self = quantity
    }

    /// The multiplier of a size such as `6 x 330 ml`; 1 if it has none.
    package static func packs(in text: String) -> Int {
        text.withByteText { SizeCandidate.readings(ofWhole: $0, measures: .us).first?.packs } ?? 1
    }
}

extension SizeCandidate {
    /// The readings of a text that is a size and nothing else, one for each dimension.
    static func readings(ofWhole text: ByteText, measures: MeasureSystem) -> [SizeCandidate] {
        guard text.count <= Tokenizer.longestText else { return [] }
        var parsed = SizeText()
        var candidates = [SizeCandidate]()
        parsed.parse(text, style: TextStyle(isCell: true, measures: measures))
        for index in 0..<parsed.tokens.count
        where !parsed.phrases.contains(where: { ($0.first..<$0.next).contains(index) }) {
            let token = parsed.tokens[index]
            let isPunctuation =
                [.open, .close, .dot, .comma].contains(token.kind) || (token.kind == .slash && index > 0)
            guard isPunctuation || token.has([.nouns, .per, .of, .weight, .total, .loose]) else { return [] }
        }
        parsed.addCandidates(from: .size, to: &candidates)
        return candidates.filter { $0.standing != .possible }
    }
}

extension SizeReader {
    /// Whether `text` is one unit, or a word for a pack, a piece or a container, in any of the known languages.
    package static func isUnitWord(_ text: ByteText) -> Bool {
        guard text.count <= 40 else { return false }
        let key = WordKey(text)
        let word = SizeWord.table[key]
        return word.plainUnit != nil || PackWord(word.roles) ?? .portion != .portion || SizeWord.codes[key] != nil
    }

    /// The byte ranges of `text` that state its size, in order. The goods that a number counts, as in `6 eggs`, stay outside.
    package static func sizeRanges(in text: ByteText) -> [Range<Int>] {
        var parsed = SizeText()
        parsed.parse(text, style: TextStyle(isCell: false))
        return parsed.phrases.compactMap { phrase in
            guard !phrase.has(.aside) || phrase.packs > 1 else { return nil }
            var phrase = phrase
            if phrase.isCount, phrase.noun.contains(.portion) {
                while phrase.next > phrase.first + 1, parsed.tokens[phrase.next - 1].kind == .word { phrase.next -= 1 }
            }
            return parsed.span(of: phrase).range
        }
    }
}
