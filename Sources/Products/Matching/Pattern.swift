/// A ``Request`` made ready for the offers of one language.
final class Pattern: Sendable {
    /// The thing's place among those that the matcher was made with.
    let thing: Int
    private let request: Request
    private let isRespelt: Bool
    /// For each of the request's words, its place in ``WantedWords``.
    private let wordPlaces: [Int]
    private let phrases: [[Int]]
    private let excluded: [[Int]]
    /// Whether a plain word for the kind means just some of the kinds under it: its usual ones, or its staples.
    private let hasOrdinarySort: Bool
    /// Whether it has words that the catalogue does not know, and that may make it another thing: "strawberry laces".
    private let hasOwnWords: Bool

    private static let mostQuibblesForExtras = 2
    private static let quibblesForOtherName = 2

    init(_ request: Request, of wish: Wish, thing: Int, isRespelt: Bool, tree: KindTree, wanted: WantedWords) {
        self.thing = thing
        self.request = request
        self.isRespelt = isRespelt
        wordPlaces = request.words.map { wanted.add($0.key) }
        phrases = wish.phrases.map { wanted.add(phrase: $0) }
        excluded = wish.excluded.map { wanted.add(phrase: $0) }.filter { !$0.isEmpty }
        hasOwnWords = request.words.contains { !$0.isKnown }
        hasOrdinarySort =
            request.kind.map { kind in
                tree.usualIndices[kind.index] != kind.index
                    || tree.kinds[kind.indices.dropFirst()].contains(where: \.isStaple)
            } ?? false
    }

    var kind: Kind? { request.kind }
    /// A word that every offer has that is not found by its kind.
    var keyWord: Int? { wordPlaces.last }

    /// Nil if the offer has nothing to do with the request.
    func fit(of offer: Kind?, judge: KindJudge, wanted: WantedWords) -> Fit? {
        guard phrases.allSatisfy({ wanted.has(run: $0) }), !excluded.contains(where: { wanted.has(run: $0) }) else {
            return nil
        }
        var fit = Fit(isRespelt ? .respelt : .none)
        var hasAllWords = !wordPlaces.isEmpty
        var lacksName = false
        for index in wordPlaces.indices where !has(index, judge, wanted) {
            hasAllWords = false
            switch request.words[index].demand {
            case .required: return nil
            case .expected: fit.raise(.lacksWord)
            case .preferred: lacksName = true
            case .none: break
            }
        }
        // The label is a synonym of any name for the kind, where another name may be another sort.
        if lacksName, judge.winner?.mention.isLabel != true,
            judge.winner?.kind == judge.winner?.named || !request.isByLabel
        {
            fit.quibbles += Self.quibblesForOtherName
            if !request.isByLabel { fit.raise(.otherName) }
        }
        if let kind, let offer, kind.contains(offer) {
            weigh(offer, under: kind, judge, &fit)
        } else if let offer, isKeptForm(offer, hasAllWords: hasAllWords, judge) {
            fit.raise(.variant)
        } else if hasAllWords {
            fit.raise(doubtOfWords(in: offer, judge, wanted))
        } else {
            return nil
        }
        weighExtras(judge, wanted, &fit)
        guard fit.doubt == .mention else { return fit }
        // Whoever quotes a phrase knows the label better than the catalogue does.
        return !phrases.isEmpty ? Fit(.wordsOnly) : hasAllWords ? .mention : nil
    }

    private func has(_ index: Int, _ judge: KindJudge, _ wanted: WantedWords) -> Bool {
        let word = request.words[index]
        if wanted.has(wordPlaces[index]) {
            guard word.demand == .required else { return true }
            let places = judge.parser.places(at: wanted.sightings[wordPlaces[index]].start)
            return places.isDisjoint(with: judge.parser.denied) != word.isDenied
        }
        if word.demand == .preferred, judge.joinsNouns { return judge.decidingWordsJoined.starts(with: word.key) }
        return word.synonym != nil && !word.isDenied && judge.candidates.contains { $0.named.index == word.synonym }
    }

    /// Whether the offer is the thing, but frozen, tinned or dried.
    private func isKeptForm(_ offer: Kind, hasAllWords: Bool, _ judge: KindJudge) -> Bool {
        guard let kind, let winner = judge.winner, !request.wantsFresh else { return false }
        if kind.traits.contains(winner.named) { return winner.states.isSubset(of: .keeping) }
        return hasAllWords
            && [State.frozen, .tinned, .dried].contains { kind.settings.redirects[$0.rawValue] == offer.index }
    }

    /// A plain word buys the ordinary thing.
    private func weigh(_ offer: Kind, under kind: Kind, _ judge: KindJudge, _ fit: inout Fit) {
        var isOrdinary = !hasOrdinarySort || offer === kind
        var step: Kind? = offer
        while let sort = step, sort !== kind {
            // "Alpro yoghurt" is a special one, and asked for.
            if sort.isSpecial { fit.raise(request.requiredCount > 0 || !phrases.isEmpty ? .variant : .mention) }
            if sort.isStaple || (sort.settings.isUsual && sort.parent === kind) { isOrdinary = true }
            step = sort.parent
        }
        if !isOrdinary { fit.quibbles += 1 }
        if judge.winner.map(judge.isUnsure) ?? true { fit.quibbles += 1 }
    }

    /// The doubt against an offer that has all the words but is not of the kind.
    private func doubtOfWords(in offer: Kind?, _ judge: KindJudge, _ wanted: WantedWords)
        -> Fit.Doubt
    {
        var places: Places = []
        for word in wordPlaces { places.formUnion(judge.parser.places(at: wanted.sightings[word].start)) }
        if let kind, let offer, offer.isListed, offer.contains(kind), places.contains(judge.winner?.places ?? []) {
            return .none
        }
        guard kind == nil || hasOwnWords else { return .mention }
        if judge.parser.additions.union(judge.parser.likenesses).contains(places), !places.isEmpty { return .mention }
        let isBrand = kind == nil && (judge.parser.brand.contains(places) || places.has(0) || judge.isHeadFirst)
        return offer?.isListed != true || isBrand ? .none : .wordsOnly
    }

    /// States and other foods that were not asked for, and states that were and that the offer lacks.
    private func weighExtras(_ judge: KindJudge, _ wanted: WantedWords, _ fit: inout Fit) {
        let states = judge.states.union(judge.hint.states).union(judge.winner?.states ?? [])
        let lacking = request.states.subtracting(states)
        if !lacking.isSubset(of: .keeping) { fit.raise(.lacksWord) }
        if !lacking.isEmpty { fit.quibbles += 1 }
        guard let winner = judge.winner else { return }
        let unasked = states.subtracting(request.states).subtracting(winner.states).subtracting(States(.liquid))
        let isKept = request.wantsFresh || winner.kind.isFresh
        if !unasked.subtracting(isKept ? [] : .keeping).isEmpty { fit.quibbles += 1 }
        var asked = winner.places.union(judge.parser.brand).union(judge.parser.stateWords)
        for word in wordPlaces { asked.formUnion(judge.parser.places(at: wanted.sightings[word].start)) }
        let extras = judge.candidates.count { other in
            other.mention.form == .name && other.mention.places.isDisjoint(with: asked)
                && !other.named.contains(winner.kind)
        }
        fit.quibbles += min(extras, Self.mostQuibblesForExtras)
    }
}

extension KindJudge {
    /// "Hähnchen-Brustfilet" has the word "Hähnchenbrust".
    fileprivate var decidingWordsJoined: [UInt8] {
        let places = winner.map { $0.places.union($0.places.gap) } ?? []
        return terms.indices.filter(places.has).flatMap(parser.reader.key)
    }
}

extension NameParser {
    /// The terms of the word that starts at `start` in the name.
    fileprivate func places(at start: Int?) -> Places {
        var places: Places = []
        for place in reader.terms.indices where reader.terms[place].range.lowerBound == start {
            places.insert(Places(place))
        }
        return places
    }
}
