import ByteScanning

/// Turns names into ``Reading``s. It remembers each spelling, so that a familiar word costs one look-up.
struct NameReader: Sendable {
    private struct Word: Sendable {
        var votes = Votes()
        /// Its terms in language `n` are `parts[bounds[n]..<bounds[n + 1]]`.
        var bounds = SIMD8<Int32>()
        var hash: UInt32 = 0
    }

    private struct Token: Sendable {
        /// A place in `words`, or -1 for a sign.
        var word: Int
        var sign = Role.pause
        var range: Range<Int>
    }

    let lexicon: Lexicon
    private(set) var reading = Reading()

    private let isUnit: @Sendable (ByteText) -> Bool
    private var spellings = ByteMap<Int>()
    private var words: [Word] = []
    private var parts: [Term] = []
    private var tokens: [Token] = []

    private static let mostWords = 50_000
    /// Words beyond these are description, and would make judging a name quadratic.
    private static let mostTokens = 64

    init(lexicon: Lexicon, isUnit: @escaping @Sendable (ByteText) -> Bool) {
        (self.lexicon, self.isUnit) = (lexicon, isUnit)
    }

    /// How many words of `text` speak for each language.
    mutating func votes(of text: ByteText) -> Votes {
        if words.count > Self.mostWords { (spellings, words, parts) = (ByteMap(), [], []) }
        tokens.removeAll(keepingCapacity: true)
        var votes = Votes()
        var scanner = WordScanner(text)
        while tokens.count < Self.mostTokens, let token = scanner.next() {
            if token == .word || token == .number {
                let word = spellings[scanner.spelling] ?? learn(scanner.spelling)
                votes += words[word].votes
                tokens.append(Token(word: word, range: scanner.range))
            } else {
                tokens.append(Token(word: -1, sign: token == .pause ? .pause : .and, range: scanner.range))
            }
        }
        return votes
    }

    /// Reads `name` in the language that its words and `hint` make likeliest.
    mutating func read(_ name: ByteText, brand: ByteText, hint: Votes) {
        var votes = votes(of: name)
        votes += hint
        buildTerms(of: name, in: votes.winner)
        var scanner = WordScanner(brand)
        while reading.terms.count < 2 * Self.mostTokens, let spelling = scanner.nextWord() {
            markBrand(spellings[spelling] ?? learn(spelling))
        }
    }

    mutating func read(_ text: ByteText, in language: Language) {
        _ = votes(of: text)
        buildTerms(of: text, in: language)
    }

    private mutating func buildTerms(of text: ByteText, in language: Language?) {
        reading.language = language
        reading.terms.removeAll(keepingCapacity: true)
        for token in tokens {
            guard token.word >= 0 else {
                reading.terms.append(Term(role: token.sign))
                continue
            }
            let range = partRange(of: token.word)
            for index in range {
                var term = parts[index]
                (term.start, term.end) = (Int32(token.range.lowerBound), Int32(token.range.upperBound))
                term.isJoined =
                    index > range.lowerBound
                    || (text.peek(token.range.lowerBound - 1) == UInt8(ascii: "-")
                        && text.peek(token.range.lowerBound - 2) > 0x20)
                // A shop that cuts long names short leaves half a word.
                if term.role == .unknown, text.peek(token.range.upperBound) == UInt8(ascii: ".") { term.role = .figure }
                // "6m+" is an infant's age.
                if token.range.count == 1, text[token.range.lowerBound] | 0x20 == UInt8(ascii: "m"),
                    text.peek(token.range.upperBound) == UInt8(ascii: "+")
                {
                    term.role = .foreign
                }
                append(term)
            }
        }
        reading.nameCount = reading.terms.count
        reading.applyGrammar()
    }

    /// Adds a term, or makes one noun of it and the one before: "ice cream", "harina de trigo".
    private mutating func append(_ term: Term) {
        var last = reading.terms.count - 1
        if last > 0, reading.terms[last].role == .of { last -= 1 }
        guard last >= 0, term.lexeme >= 0, reading.terms[last].lexeme >= 0,
            let pair = lexicon.pair(reading.terms[last].lexeme, term.lexeme)
        else { return reading.terms.append(term) }
        reading.terms.removeLast(reading.terms.count - 1 - last)
        reading.terms[last].halves = [reading.terms[last].lexeme, term.lexeme]
        (reading.terms[last].lexeme, reading.terms[last].role) = (pair, lexicon[pair].role)
        (reading.terms[last].traits, reading.terms[last].end) = (lexicon[pair].traits, term.end)
    }

    /// Only a word's first use is the brand: the rest of "Rice-Fit Basmati Rice" is rice.
    private mutating func markBrand(_ word: Int) {
        var start: Int32?
        for index in 0..<reading.nameCount where reading.terms[index].wordHash == words[word].hash {
            guard start ?? reading.terms[index].start == reading.terms[index].start else { break }
            (start, reading.terms[index].isBrand) = (reading.terms[index].start, true)
        }
        guard start == nil else { return }
        for index in partRange(of: word) {
            reading.terms.append(parts[index])
            reading.terms[reading.terms.count - 1].isBrand = true
        }
    }

    private func partRange(of word: Int) -> Range<Int> {
        let language = (reading.language ?? .english).rawValue
        return Int(words[word].bounds[language])..<Int(words[word].bounds[language + 1])
    }

    private mutating func learn(_ spelling: ByteText) -> Int {
        var word = Word()
        let isLowercase = spelling[0] &- 0x61 < 26 || (spelling[0] == 0xC3 && spelling.peek(1) >= 0x9F)
        key(of: spelling).withByteText { key in
            word.hash = UInt32(truncatingIfNeeded: key.quickHash) | 1
            let isFigure = key.count <= 1 || key[0].isDigit || isUnit(spelling)
            for language in Language.allCases {
                word.bounds[language.rawValue] = Int32(parts.count)
                for lexeme in lexicon.parts(of: key, in: language) {
                    var term = Term(lexeme, in: lexicon)
                    (term.wordHash, term.isLowercase) = (word.hash, isLowercase)
                    term.lastLetter = key.count == spelling.count || spelling.last != 0x73 ? key.last ?? 0 : 0
                    if isFigure, term.role == .unknown { term.role = .figure }
                    parts.append(term)
                }
                if !isFigure, speaks(key, endingIn: parts[parts.count - 1], for: language) { word.votes[language] = 2 }
            }
        }
        word.bounds[Language.allCases.count] = Int32(parts.count)
        spellings.set(words.count, for: spelling)
        words.append(word)
        return words.count - 1
    }

    /// Loan words, common words and words that the lexicon had to be told say nothing about the language.
    private func speaks(_ key: ByteText, endingIn term: Term, for language: Language) -> Bool {
        guard term.role != .unknown, !lexicon[term.lexeme].isCommon else { return false }
        return lexicon.native(key, in: language) != nil || lexicon.find(key, in: language) == nil
    }
}
