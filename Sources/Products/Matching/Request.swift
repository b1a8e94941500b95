import ByteScanning
import Words

/// What a ``Wish`` asks for, as read in one language: a kind, and the words that say which of that kind.
struct Request: Sendable {
    enum Demand {
        /// An offer without it will not do: "organic", a flavour.
        case required
        /// An offer without it is only the nearest thing: a brand that stands for its kind.
        case expected
        /// It names the kind, perhaps as one sort of several: spaghetti among long pasta.
        case preferred
        /// It is just a name for the kind.
        case none
    }

    struct Word {
        let key: [UInt8]
        let demand: Demand
        let isDenied: Bool
        let isKnown: Bool
        /// A kind that it names, so that any other word for that will do.
        let synonym: Int?
    }

    /// Nil if only its words can be looked for.
    private(set) var kind: Kind?
    private(set) var words: [Word] = []
    /// States that were asked for and that its kind does not settle.
    private(set) var states: States = []
    private(set) var wantsFresh = false
    private(set) var isSlang = false
    /// Whether it calls the kind what the catalogue does.
    private(set) var isByLabel = false
    /// Whether the language itself has the phrase, and has not borrowed it or merely a similar one.
    private(set) var isNative = false

    init(_ text: String, isTinned: Bool, judge: KindJudge) {
        text.withByteText {
            judge.judge(Labelling(name: $0, notes: isTinned ? .drained : [], language: judge.language), isTyped: true)
        }
        let winner = judge.winner ?? judge.loneQualifier
        let parser = judge.parser
        kind = winner.map { judge.tree.kinds[$0.kind.index] }
        isSlang = winner?.mention.form == .slang
        isNative = winner.map { $0.mention.source != .loan && $0.mention.distance < Sense.farDistance } ?? false
        isByLabel = winner?.mention.isLabel == true
        wantsFresh = parser.isFresh
        states = judge.states.subtracting(winner?.states ?? [])
        for (place, term) in parser.reader.terms.enumerated() {
            let isGrammar = term.role.map { $0 != .common && $0 != .packaging } ?? false
            let isInPhrase = winner?.places.has(place) == true
            let isImplied = isGrammar || term.role == .packaging || (kind != nil && parser.stateWords.has(place))
            guard !isImplied || (isInPhrase && !isGrammar) || parser.reader.terms.count == 1 else { continue }
            let alone = parser.mentions.first { $0.places == Places(place) && $0.form == .name }
            words.append(
                Word(
                    key: parser.reader.key(at: place),
                    demand: winner.flatMap { isInPhrase ? judge.demand(at: place, in: $0) : nil } ?? .required,
                    isDenied: parser.denied.has(place) && !isInPhrase, isKnown: !term.senses.isEmpty || term.isNumber,
                    synonym: isInPhrase ? nil : alone?.kind?.index))
        }
    }

    /// How many of its words the kind leaves to be looked for.
    var requiredCount: Int { words.count { $0.demand == .required } }
}

extension KindJudge {
    /// On a list, "semi skimmed" can only be milk.
    fileprivate var loneQualifier: Candidate? {
        let whole = parser.mentions.filter { $0.form == .qualifier && $0.places.count == parser.reader.terms.count }
        guard let mention = whole.first, let kind = mention.kind, whole.allSatisfy({ $0.kind == kind }) else {
            return nil
        }
        return Candidate(mention: mention, named: kind, kind: kind, places: mention.places)
    }

    fileprivate func demand(at place: Int, in winner: Candidate) -> Request.Demand {
        let mention = winner.mention
        guard mention.places.has(place) else { return .preferred }
        if mention.form == .weak || mention.form == .forced { return .expected }
        // The sorts of a group have names of their own: cheddar is "cheese".
        if mention.form == .slang || (mention.isLabel && !winner.named.isLeaf) { return .none }
        // "Salted butter" is listed as butter, but asks for more than "butter" does.
        let shorter = parser.mentions.first { other in
            other.form == .name
                && mention.places.isStrictSuperset(of: other.places)
                && other.kind.map { tree.usualIndices[$0.index] } == tree.usualIndices[winner.named.index]
        }
        guard let shorter else { return .preferred }
        return shorter.places.has(place) ? .none : .expected
    }
}
