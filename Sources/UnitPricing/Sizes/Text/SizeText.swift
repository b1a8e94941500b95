import ByteScanning

/// A name or a size cell, parsed. The storage is kept from text to text.
struct SizeText: Sendable {
    private(set) var tokens = SizeTokens()
    private(set) var phrases: [SizePhrase] = []
    private(set) var style = TextStyle(isCell: false)
    /// The roles of all words of the record, which say what kind of goods it is.
    private(set) var goods: SizeWord.Roles = []

    mutating func clear() {
        if !phrases.isEmpty { phrases.removeAll(keepingCapacity: true) }
        goods = []
    }

    /// Parses `text`, of a record whose name has words with the roles `context`.
    mutating func parse(_ text: ByteText, style: TextStyle, context: SizeWord.Roles = []) {
        self.style = style
        tokens.scan(text)
        goods = tokens.roles.union(context)
        PhraseParser(text: text, tokens: tokens, style: style).parse(into: &phrases)
        for index in phrases.indices where measuresSomethingElse(phrases[index], in: text) {
            phrases[index].marks.insert(.aside)
        }
    }

    /// Whether the text's one phrase reads the same whatever the product is called.
    var isSelfContained: Bool { phrases.count == 1 && !couldBeCapacity(phrases[0]) }

    func span(of phrase: SizePhrase) -> SizeCandidate.Span {
        SizeCandidate.Span(start: tokens[phrase.first].start, end: tokens[phrase.next - 1].end)
    }

    /// Whether a cell's measure is written as a bin bag's is. Otherwise a cell is believed whatever the goods are.
    private func couldBeCapacity(_ phrase: SizePhrase) -> Bool {
        phrases.count > 1 || phrase.has([.measureFirst, .range])
            || (phrase.packs > 1 && phrase.dimension == .volume && phrase.each > 2)
    }

    private func measuresSomethingElse(_ phrase: SizePhrase, in text: ByteText) -> Bool {
        guard let unit = phrase.unit else { return true }
        if unit == .metre, goods.contains(.diners) { return true }
        if unit == .sheet { return goods.contains(.razor) }
        guard !phrase.isCount, !style.isCell || couldBeCapacity(phrase) else { return false }
        let isCounted = phrase.packs > 1 || phrases.contains { $0.isCount && $0.amount > 1 && !$0.has(.weak) }
        let each = phrase.each
        switch unit.dimension {
        case .mass:
            if unit == .milligram || unit == .microgram {
                let isAlone = phrases.count == 1 && !goods.contains(.medicine)
                return !style.isCell && !(isAlone && each >= Rational(100, over: 1_000_000))
            }
            if unit == .gram { return isNetwork(phrase, in: text) }
            guard unit == .kilogram || unit == .pound else { return false }
            if goods.contains(.worn) || each >= 100 { return true }
            if tokens[phrase.next].kind == .plus, isCounted { return true }
            return phrase.has(.range) && !style.slashMultiplies
                && (goods.contains(.creature) || isCounted && phrase.packs == 1 && each >= 2)
        case .volume:
            if goods.contains(.drink) { return each >= 100 }
            if goods.contains(.utensil) && (isCounted || each >= 2) || goods.contains(.worn) && unit == .litre {
                return true
            }
            if goods.contains(.sack),
                each > 2 || (isCounted && (unit == .litre || unit.isImperial && unit != .fluidOunce))
            {
                return true
            }
            return !style.isCell && (each >= 100 || (isCounted && each >= 20))
        case .length:
            if style.isCell { return phrases.count > 1 && unit != .metre }
            guard unit == .metre || unit == .foot || unit == .yard, !phrase.has(.range) else { return true }
            if goods.contains(.long) { return false }
            // "3M" is a maker, "6m+" an age and "10 M" a count of medium ones.
            let word = tokens[phrase.next - 1]
            return word.length == 1
                && (text[Int(word.start)] == UInt8(ascii: "M") || tokens[phrase.next].kind == .plus
                    || tokens[phrase.first - 1].kind == .plus || goods.contains(.creature))
        case .area:
            return unit == .squareCentimetre
        case .count, .sheets, .washes:
            return false
        }
    }

    /// Whether `phrase` is the `5G` of a telephone.
    private func isNetwork(_ phrase: SizePhrase, in text: ByteText) -> Bool {
        let (number, unit) = (tokens[phrase.first], tokens[phrase.first + 1])
        guard phrase.next == phrase.first + 2, number.isWhole, (2...6).contains(number.digits), unit.length == 1 else {
            return false
        }
        let isCapital = !unit.isSpaced && text[Int(unit.start)] == UInt8(ascii: "G")
        return goods.contains(.device) || (isCapital && text.contains { $0 &- 0x61 < 26 })
    }
}
