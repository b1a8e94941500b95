import ByteScanning

/// Finds which of many wanted things an offer is, or only mentions, in one reading of its name.
///
/// A verdict depends on that offer alone. The matcher remembers spellings, so each thread needs its own copy.
package struct ThingMatcher: Sendable {
    package struct Match: Hashable, Sendable {
        /// The thing's place among those that the matcher was made with.
        package var thing: Int
        package var fit: Fit

        package init(thing: Int, fit: Fit) { (self.thing, self.fit) = (thing, fit) }
    }

    /// The things that the latest offer is or mentions, each once.
    package private(set) var matches: [Match] = []

    private var reader: NameReader
    private var patterns: [(thing: Int, pattern: Pattern)] = []
    /// For each language and lexeme, the places in `patterns` of those that it may be the head of.
    private var patternsByHead: [[Int]]
    private var hint = Votes()
    private var aisles = ByteMap<Aisle>()

    /// - Parameters:
    ///   - things: Each thing's alternatives.
    ///   - isUnit: Whether a word is a unit of measure.
    package init(things: [[Wish]], isUnit: @escaping @Sendable (ByteText) -> Bool) {
        let wishes = things.joined()
        var lexicon = Lexicon.standard
        // The list's language settles names that could be in several, without overruling one that is clear.
        if let language = language(of: wishes.map(\.words).joined(separator: "\n")) { hint[language] = 3 }
        for word in wishes.flatMap({ [$0.words] + $0.excluded }).flatMap(words(in:)) {
            for language in Language.allCases {
                let unknown = Array(word.utf8).withByteText {
                    lexicon.unknownStart(of: $0, in: language).map(Array.init)
                }
                if let unknown { lexicon.add(unknown: unknown, in: language) }
            }
        }
        reader = NameReader(lexicon: lexicon, isUnit: isUnit)
        patternsByHead = Array(repeating: [], count: lexicon.entries.count * Language.allCases.count)
        for (thing, alternatives) in things.enumerated() {
            for wish in alternatives {
                for language in Language.allCases { add(wish, for: thing, in: language) }
            }
        }
    }

    /// Reads an offer, and leaves what it matches in ``matches``.
    package mutating func match(name: ByteText, brand: ByteText, category: ByteText, packing: Packing) {
        matches.removeAll(keepingCapacity: true)
        let aisle = aisles[category] ?? learn(category)
        var hint = hint
        hint += aisle.votes
        reader.read(name, brand: brand, hint: hint)
        let language = reader.reading.language ?? .english
        for index in reader.reading.terms.indices {
            let term = reader.reading.terms[index]
            for lexeme in [term.lexeme, term.halves.x, term.halves.y] where lexeme >= 0 {
                for place in patternsByHead[slot(lexeme, language)] { judge(by: place, aisle: aisle, packing: packing) }
            }
        }
    }

    private mutating func judge(by place: Int, aisle: Aisle, packing: Packing) {
        let (thing, pattern) = patterns[place]
        guard pattern.isSpelt(in: reader.reading),
            let fit = Judgement.fit(of: reader.reading, to: pattern, aisle: aisle, packing: packing)
        else { return }
        if let known = matches.firstIndex(where: { $0.thing == thing }) {
            matches[known].fit = min(matches[known].fit, fit)
        } else {
            matches.append(Match(thing: thing, fit: fit))
        }
    }

    private mutating func add(_ wish: Wish, for thing: Int, in language: Language) {
        guard let pattern = Pattern(wish, in: language, reader: &reader) else { return }
        for lexeme in pattern.head.lexemes + [pattern.standIn].compactMap(\.self) {
            patternsByHead[slot(lexeme, language)].append(patterns.count)
        }
        patterns.append((thing, pattern))
    }

    private func slot(_ lexeme: Lexeme, _ language: Language) -> Int { Int(lexeme) * 4 + language.rawValue }

    private mutating func learn(_ category: ByteText) -> Aisle {
        let aisle = Aisle(category, reader: &reader)
        aisles.remember(aisle, for: category)
        return aisle
    }
}

/// The language that more words of `text` are in than any other, if there is one.
package func language(of text: String) -> Language? {
    var reader = NameReader(lexicon: .standard) { _ in false }
    var votes = Votes()
    for line in text.split(separator: "\n") { votes += String(line).withByteText { reader.votes(of: $0) } }
    return votes.winner.flatMap { winner in
        Language.allCases.count { votes[$0] == votes[winner] } == 1 ? winner : nil
    }
}

/// Whether `text` only describes, as "red" does, and names no thing.
package func isDescription(_ text: String) -> Bool {
    words(in: text).map(roles).allSatisfy { !$0.isEmpty && $0.allSatisfy(\.isAdjective) }
}

/// Whether a folded word, such as "with", only links others.
package func isFunctionWord(_ word: String) -> Bool { word == "the" || roles(of: word).contains(where: \.isGrammar) }

private func roles(of word: String) -> [Role] {
    Language.allCases.compactMap { language in
        word.withByteText { Lexicon.standard.native($0, in: language) }.map { Lexicon.standard[$0].role }
    }
}
