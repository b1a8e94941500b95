import UnitPricing

/// What speaks against an offer's kind. That is not enough to leave it unplaced, but may keep it from winning.
///
/// The points are hundredths of log odds, fitted to the winners of real supermarkets; see docs/kinds.md.
enum Misgiving {
    // From the offer's own texts.
    static let eachDoubt = 53
    /// The name has another kind too; one that nearly won; one that stands where the product does.
    static let rival = 82
    static let closeRival = 60
    static let rivalInHeadPlace = 82
    /// "Orange & Kiwi".
    static let joinedByAnd = 120
    static let freshBesideOtherWords = 100
    /// A plain food may be only the flavour of what these words name, and an unknown tea need not be the usual one.
    static let eachWordBesideFood = 37
    /// Where the product is named first: other words before it.
    static let notAtHead = 47
    /// Where it is named last: none before it, so that it is no ingredient of a longer name.
    static let opensName = -96
    static let narrowed = 62
    static let flavour = 75
    static let changedByState = 110
    static let eachUnknownNoun = 12
    static let weakPhrase = 125
    static let loan = 85
    static let scattered = 55
    static let otherEnding = 62
    static let threeLetters = 116
    static let endOfUnknownWord = 109
    static let categoryOpposed = 200
    static let belowItsSizes = 400
    static let unlikelySize = 600

    // From the other offers. Some count for each doubling of a ratio.
    static let wordOfOtherFamily = 200
    /// No other offer of the kind has any of its other words, or three of them.
    static let wordsAllNew = 68
    /// A phrase of several words, and beside it only words that are found all over the shop, such as its own brand.
    static let plainName = -110
    static let wordsRareInAisle = 20
    static let wordsCommonInAisle = -9
    static let categoryRareInAisle = 26
    /// Of fresh food: the name is also that of another kind's offer; and so is its price.
    static let sameNameElsewhere = 185
    static let samePriceToo = 300
    /// Fresh food in a pack below a household's is mostly cured, cooked or dried.
    static let freshMorsel = 130
    static let freshMultipack = 200
    static let rareDimension = 33
    static let foreignDimension = 110
    /// These two count only beside a word that no other offer of the kind has.
    static let notHouseholdSize = 80
    static let belowUsualPrice = 22

    /// With so many, about one offer in eight is something else.
    static let tooMany = 285
    /// For the user's own word, which nothing outweighs.
    static let userSaysSo = Int(Int16.min)
}

extension KindJudge {
    /// The lead over a rival that is a near thing, on the scale of ``Kind/Rank/strength``.
    private static var narrowLead: Int { 100 }
    private static var mostWordsBesideFood: Int { 3 }

    /// The points against the kind of the latest offer, by its own texts.
    var misgivings: Int {
        guard let winner else { return 0 }
        let mention = winner.mention
        guard mention.source != .user else { return Misgiving.userSaysSo }
        var points = max(0, winner.doubts) * Misgiving.eachDoubt + misgivings(aboutPhraseOf: winner)
        points += doubtsFromUnknownNouns(about: mention.places) * Misgiving.eachUnknownNoun
        if winner.named.isFlavour { points += Misgiving.flavour }
        if !winner.states.isEmpty { points += Misgiving.changedByState }

        var rivals = (any: false, inMainClause: false, close: false, inHeadPlace: false)
        for other in candidates where isRival(other, of: winner) {
            rivals.any = true
            guard isInMainClause(other) else { continue }
            rivals.inMainClause = true
            if score(of: winner) - score(of: other) < Self.narrowLead { rivals.close = true }
            let places = other.mention.places
            let isInHeadPlace = isHeadFirst ? places.first < mention.places.first : places.last > mention.places.last
            if isInHeadPlace, !other.named.isFlavour { rivals.inHeadPlace = true }
        }
        if rivals.inMainClause { points += Misgiving.rival }
        if rivals.close { points += Misgiving.closeRival }
        if rivals.inHeadPlace { points += Misgiving.rivalInHeadPlace }
        let unexplained = unexplainedWords(beside: winner)
        if winner.kind.isFresh, rivals.any || !parser.unknownNouns.isEmpty || unexplained > 0 {
            points += Misgiving.freshBesideOtherWords
        }
        let isTakenAsUsual = tree.usualIndices[winner.kind.index] != winner.kind.index
        if winner.named.rank.isFood || isTakenAsUsual {
            points += min(unexplained, Self.mostWordsBesideFood) * Misgiving.eachWordBesideFood
        }
        if winner.support == .opposed { points += Misgiving.categoryOpposed }
        return points + misgivings(aboutPlaceOf: winner) + misgivings(aboutSizeOf: winner)
    }

    private func misgivings(aboutSizeOf winner: Candidate) -> Int {
        guard let quantity, !notes.contains(.loose) else { return 0 }
        let kind = tree.kinds[tree.usualIndices[winner.kind.index]]
        if kind.isBelowItsSizes(quantity) { return Misgiving.belowItsSizes }
        // Price lists give what is weighed out as one kilogram, and then no size in its name.
        let isWeighedOut = quantity == Quantity(1, .mass) && !terms.contains(where: \.isNumber)
        return kind.isUnlikely(quantity) && !isWeighedOut && !isFormStated(of: winner) ? Misgiving.unlikelySize : 0
    }

    /// Whether the name or the category says that it is fresh, or how it keeps.
    private func isFormStated(of winner: Candidate) -> Bool {
        if winner.kind.isFresh {
            return parser.isFresh || states.has(.frozen) || winner.support.isInFavour
        }
        return winner.support == .kind || !states.union(parser.heldStates).union(hint.states).isDisjoint(with: .keeping)
    }

    private func misgivings(aboutPlaceOf winner: Candidate) -> Int {
        let first = winner.mention.places.first
        let passed = parser.brand.union(parser.additions).union(parser.stateWords).union(winner.mention.places)
        func namesSomething(_ place: Int) -> Bool { !passed.has(place) && mayNameThing(at: place) }
        guard isHeadFirst else {
            return first == 0 && terms.indices.contains(where: namesSomething) ? Misgiving.opensName : 0
        }
        return (0..<first).contains { !winner.places.has($0) && namesSomething($0) } ? Misgiving.notAtHead : 0
    }

    private func isRival(_ other: Candidate, of winner: Candidate) -> Bool {
        func areRelated(_ one: KindTraits, _ two: KindTraits) -> Bool { one.contains(two) || two.contains(one) }
        return other.mention.places.isDisjoint(with: winner.places) && !parser.brand.contains(other.mention.places)
            && !areRelated(other.kind, winner.kind) && !areRelated(other.named, winner.named)
    }

    private func misgivings(aboutPhraseOf winner: Candidate) -> Int {
        let mention = winner.mention
        let (first, next) = (mention.places.first, mention.places.last + 1)
        var points = 0
        if winner.places != mention.places { points += Misgiving.narrowed }
        if mention.form == .weak { points += Misgiving.weakPhrase }
        if mention.source == .loan { points += Misgiving.loan }
        if mention.layout != .together { points += Misgiving.scattered }
        if mention.distance > 1 { points += Misgiving.otherEnding }
        if mention.places.isSingle, terms[first].key.range.count <= 3 { points += Misgiving.threeLetters }
        if terms[first].bond == .joined, first > 0, terms[first - 1].senses.isEmpty {
            points += Misgiving.endOfUnknownWord
        }
        if terms[first].bond == .and || (next < terms.count && terms[next].bond == .and) {
            points += Misgiving.joinedByAnd
        }
        return points
    }
}
