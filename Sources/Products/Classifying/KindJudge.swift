import ByteScanning
import UnitPricing
import Words

/// A kind that a name speaks of, and how well it would do as the product.
struct Candidate: BitwiseCopyable, Sendable {
    let mention: Mention
    /// What the phrase names.
    let named: KindTraits
    /// What the offer's states and qualifiers make of that.
    var kind: KindTraits
    /// What the offer's category says of ``kind``.
    var support = CategoryHint.Support.unknown
    /// The phrase, and the words that narrowed it.
    var places: Places
    /// The states that made it another kind.
    var states: States = []
    /// Signs that the product is something else, which the name only mentions this beside.
    var doubts = 0
}

/// Decides the kinds of offers in one language. One thread at a time may use it.
final class KindJudge: @unchecked Sendable {
    let language: Language
    let tree: KindTree
    /// By the kinds' places in the tree.
    let traits: [KindTraits]
    let parser: NameParser
    let candidates = PlainList<Candidate>()
    let isHeadFirst: Bool
    let isBrandFirst: Bool
    let joinsNouns: Bool
    /// The places of the aisles for cats and for dogs.
    let petAisles: (cat: Int?, dog: Int?)
    let frozenAisle: Int?

    // The checks for overlapping access would cost more than the judging.
    /// The candidate that the latest offer is.
    @exclusivity(unchecked) private(set) var winner: Candidate?
    /// The latest offer's states, from its name, category and pack.
    @exclusivity(unchecked) private(set) var states: States = []
    @exclusivity(unchecked) private(set) var hint: CategoryHint
    @exclusivity(unchecked) private(set) var quantity: Quantity?
    @exclusivity(unchecked) private(set) var notes: Notes = []
    @exclusivity(unchecked) private var deciding: Places = []
    @exclusivity(unchecked) private var hints = ByteMap<CategoryHint>()
    private var nouns = ByteMap<Kind>()

    /// With this many doubts, an offer is better left unplaced.
    static var tooManyDoubts: Int { 2 }

    init(_ catalogue: Catalogue, language: Language) {
        let vocabulary = catalogue.vocabulary(of: language)
        self.language = language
        tree = catalogue.tree
        traits = tree.kinds.map(\.traits)
        parser = NameParser(vocabulary)
        isHeadFirst = vocabulary.isHeadFirst
        isBrandFirst = vocabulary.isBrandFirst
        joinsNouns = vocabulary.joinsNouns
        petAisles = (tree.aisle(for: .cat), tree.aisle(for: .dog))
        frozenAisle = tree.aisle(for: .frozen)
        hint = CategoryHint(ByteText(), parser: parser)
    }

    var terms: PlainList<Term> { @inline(__always) get { parser.reader.terms } }

    func kind(of offer: Labelling) -> Kind? {
        judge(offer, isTyped: false)
        if winner?.doubts ?? 0 >= Self.tooManyDoubts { winner = nil }
        deciding = winner?.places ?? []
        if let index = winner?.kind.index ?? hint.soleKind { return tree.kinds[tree.usualIndices[index]] }
        guard let place = headNoun else { return nil }
        deciding = Places(place)
        return noun(offer.name.part(terms[place].range))
    }

    /// Leaves the best candidate in ``winner``, however doubtful.
    func judge(_ offer: Labelling, isTyped: Bool) {
        hint = hints[offer.category] ?? learn(category: offer.category)
        quantity = offer.quantity
        notes = offer.notes
        parser.parse(offer.name, brand: offer.brand, isTyped: isTyped)
        states = parser.states
        // Frozen fish is weighed without its glaze.
        if offer.notes.contains(.drained), !states.union(hint.states).has(.frozen) { states.add(.tinned) }
        // A powder's litres are those that it makes.
        if quantity?.dimension == .volume, !states.union(parser.heldStates).has(.powdered) {
            states.add(statesYield ? .powdered : .liquid)
        }
        gatherCandidates()
        guard !candidates.isEmpty else {
            winner = nil
            return
        }
        for index in candidates.indices { candidates[index] = resolved(candidates[index]) }
        var best = (index: 0, score: Int.min)
        for index in candidates.indices where candidates.count > 1 {
            let score = score(of: candidates[index])
            if score > best.score { best = (index, score) }
        }
        var chosen = candidates[best.index]
        chosen.doubts += doubts(about: chosen)
        winner = chosen
    }

    /// Whether the name says how many litres it is for, as that of a stock powder does.
    private var statesYield: Bool {
        guard !parser.additions.isEmpty else { return false }
        return terms.indices.dropLast(2).contains { place in
            guard terms[place].role == .for, terms[place + 1].isNumber, terms[place + 2].isUnit else { return false }
            let key = parser.reader.key(at: place + 2)
            return key.last == UInt8(ascii: "l") || key.starts(with: "lit".utf8)
        }
    }

    func decidingPhrase(in name: ByteText) -> String {
        guard !deciding.isEmpty else { return "" }
        // Words that stand together keep what links them.
        if deciding.gap.isEmpty {
            return name.part(terms[deciding.first].range.lowerBound..<terms[deciding.last].range.upperBound).string
        }
        let ranges = terms.indices.filter(deciding.has).map { terms[$0].range }
        let distinct = ranges.indices.filter { $0 == 0 || ranges[$0] != ranges[$0 - 1] }
        return distinct.map { name.part(ranges[$0]).string }.joined(separator: " ")
    }

    private func learn(category: ByteText) -> CategoryHint {
        let hint = CategoryHint(category, parser: parser)
        hints.remember(hint, for: category)
        return hint
    }

    private func noun(_ spelling: ByteText) -> Kind {
        if let known = nouns[spelling] { return known }
        let kind = Kind(noun: String(decoding: key(of: spelling), as: UTF8.self))
        nouns.remember(kind, for: spelling)
        return kind
    }
}
