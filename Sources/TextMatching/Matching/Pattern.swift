import ByteScanning

/// A ``Wish`` as read in one language.
struct Pattern: Sendable {
    /// A word that the name, brand or category must have.
    struct Requirement: Sendable {
        var term: Term
        /// The word and its sorts: cheese, cheddar, gouda.
        var lexemes: [Lexeme]

        func isMet(by other: Term) -> Bool {
            (other.standing == .denied) == (term.standing == .denied)
                && (other.says(term.lexeme) || lexemes.contains(other.lexeme))
        }
    }

    /// What the thing is.
    var head: Requirement
    /// The wish's other words.
    var modifiers: [Requirement] = []
    /// Nouns that name the same thing more or less generally, and so are no rivals.
    var kin: [Lexeme]
    /// The other nouns that may stand for the head.
    var standIn: Lexeme?
    var phrases: [[Lexeme]]
    var excluded: [[Lexeme]]
    /// Whether it asks for something frozen, cooked or the like, so that freshness is not expected.
    var namesState = false
    /// Whether it says what the thing is made of, so that any other ingredient is unasked for.
    var namesIngredient = false
    /// The states that it asks for and a label may leave unsaid.
    var unlabelled: [Term] = []
    var wantsFresh = false
    /// Whether it has a "with" or an "in" of its own.
    var hasAddition: Bool
    var isCounted: Bool

    /// Nil if the wish has no word to look for.
    init?(_ wish: Wish, in language: Language, reader: inout NameReader) {
        func read(_ text: String) -> Reading {
            text.withByteText { reader.read($0, in: language) }
            return reader.reading
        }
        func lexemes(_ text: String) -> [Lexeme] { read(text).terms.map(\.lexeme).filter { $0 >= 0 } }
        isCounted = wish.isCounted
        phrases = wish.phrases.map(lexemes).filter { $0.count > 1 }
        excluded = wish.excluded.map(lexemes).filter { !$0.isEmpty }

        let reading = read(wish.words)
        let lexicon = reader.lexicon
        hasAddition = reading.mainEnd < reading.nameCount
        var wanted = reading.terms.indices.filter {
            let term = reading.terms[$0]
            let isLoneDenial = term.role == .without && reading.terms.dropFirst($0 + 1).first?.standing != .denied
            return term.lexeme >= 0 && (!term.role.isGrammar || isLoneDenial)
        }
        if wanted.isEmpty { wanted = reading.terms.indices.filter { reading.terms[$0].lexeme >= 0 } }
        guard let headIndex = Self.head(among: wanted, of: reading) else { return nil }
        func requirement(_ index: Int) -> Requirement {
            let term = reading.terms[index]
            return Requirement(term: term, lexemes: [term.lexeme] + lexicon[term.lexeme].sorts)
        }
        head = requirement(headIndex)
        kin = head.lexemes + lexicon[head.term.lexeme].generals
        for index in wanted where index != headIndex {
            let term = reading.terms[index]
            if term.role == .wish {
                wantsFresh = true
            } else if term.traits.contains(.unlabelled) {
                unlabelled.append(term)
            } else {
                modifiers.append(requirement(index))
            }
            namesState = namesState || term.role == .prepared || term.role == .cooked || term.role == .altered
            namesIngredient = namesIngredient || (term.role.isIngredient && term.standing == .stated)
        }
        standIn = namesIngredient ? lexicon[head.term.lexeme].standIn : nil
    }

    /// The noun where the language puts it; failing that an unknown word, or any.
    private static func head(among wanted: [Int], of reading: Reading) -> Int? {
        let main = wanted.filter { $0 < reading.mainEnd && reading.terms[$0].standing == .stated }
        if reading.language?.leadsWithNoun == true {
            return main.first { reading.terms[$0].role.isNoun || reading.terms[$0].role == .unknown } ?? wanted.first
        }
        return main.last { reading.terms[$0].role.isNoun } ?? main.last { reading.terms[$0].role == .unknown }
            ?? main.last { reading.terms[$0].role == .form } ?? wanted.last
    }

    /// Whether `term` is one of the wish's own words.
    func asks(for term: Term) -> Bool {
        modifiers.contains { $0.isMet(by: term) } || unlabelled.contains { $0.lexeme == term.lexeme }
    }

    /// Whether the offer has every word and phrase, and nothing excluded.
    func isSpelt(in reading: Reading) -> Bool {
        modifiers.allSatisfy { reading.terms.contains(where: $0.isMet) } && phrases.allSatisfy(reading.has)
            && !excluded.contains(where: reading.has)
    }
}

extension Reading {
    /// Whether the words stand together, with nothing but signs between them.
    fileprivate func has(_ run: [Lexeme]) -> Bool {
        terms.indices.contains { start in
            var rest = terms[start...].lazy.filter { $0.wordHash != 0 }.makeIterator()
            return run.allSatisfy { rest.next()?.says($0) == true }
        }
    }
}

/// What a shop's category says about the offers in it.
struct Aisle: Sendable {
    var isNamed = false
    var isFrozen = false
    var votes = Votes()
    var traits: Traits = []
    var lexemes: [Lexeme] = []

    init() {}

    init(_ category: ByteText, reader: inout NameReader) {
        guard let language = reader.votes(of: category).winner else { return }
        isNamed = true
        votes[language] = 1
        let counts = reader.votes(of: category)
        for tied in Language.allCases where counts[tied] == counts[language] {
            reader.read(category, in: tied)
            for term in reader.reading.terms where term.lexeme >= 0 {
                traits.formUnion(term.traits)
                lexemes.append(term.lexeme)
                isFrozen = isFrozen || term.traits.intersection([.unlabelled, .tinned]) == .unlabelled
            }
        }
    }
}
