import ByteScanning
import Words

/// Finds which of many wanted things an offer is, or only mentions.
///
/// A verdict depends on that offer alone. The matcher remembers spellings, so each thread needs its own copy.
package struct ThingMatcher: Sendable {
    package struct Match: Equatable, Sendable {
        /// The thing's place among those that the matcher was made with.
        package var thing: Int
        package var fit: Fit

        package init(thing: Int, fit: Fit) {
            self.thing = thing
            self.fit = fit
        }
    }

    /// The wishes as they are looked for among the offers of one language.
    private struct Search {
        let language: Language
        var wanted: WantedWords
        var patterns: [Pattern] = []
        /// What makes each pattern worth trying, close together: most offers are passed over by these alone.
        var triggers: [(kinds: Range<Int>, word: Int?)] = []

        /// - Parameter judge: Has just found `kind` for `offer`.
        mutating func match(_ offer: Labelling, of kind: Kind?, judge: KindJudge, into matches: inout [Match]) {
            wanted.read(name: offer.name, brand: offer.brand)
            let placed = kind?.index ?? -1
            let named = judge.winner?.named.index ?? -1
            for index in triggers.indices {
                let (kinds, word) = triggers[index]
                guard kinds.contains(placed) || kinds.contains(named) || word.map({ wanted.has($0) }) == true,
                    let fit = patterns[index].fit(of: kind, judge: judge, wanted: wanted)
                else { continue }
                if let last = matches.last, last.thing == patterns[index].thing {
                    matches[matches.count - 1].fit = min(last.fit, fit)
                } else {
                    matches.append(Match(thing: patterns[index].thing, fit: fit))
                }
            }
        }
    }

    /// The things that the latest offer is or mentions, each once.
    package private(set) var matches: [Match] = []
    /// The latest offer's kind.
    package private(set) var kind: Kind?

    private let things: [[Wish]]
    private let language: Language
    private var classifier: Classifier
    private var searches: [Search] = []

    /// - Parameters:
    ///   - things: Each thing's alternatives.
    ///   - language: The one that they seem to be in. Kinds are the same in all, so it need not be the offers'.
    package init(things: [[Wish]], language: Language, catalogue: Catalogue = .builtIn) {
        self.things = things
        self.language = language
        classifier = Classifier(catalogue)
    }

    /// Reads an offer, and leaves what it matches in ``matches``.
    package mutating func match(_ offer: Labelling) {
        match(offer, in: offer.language)
        // A few names may not show their language, and are then taken for English; the list's is the next guess.
        if kind?.isListed != true, offer.language == .english, language != .english { match(offer, in: language) }
    }

    private mutating func match(_ labelling: Labelling, in language: Language) {
        var offer = labelling
        offer.language = language
        matches.removeAll(keepingCapacity: true)
        let search = search(for: offer.language)
        kind = classifier.kind(of: offer)
        searches[search].match(offer, of: kind, judge: classifier.judges[0], into: &matches)
    }

    /// Whether the latest offer, which has a thing's words, is something else. A special sort of the thing is not.
    package func isOtherThan(_ thing: Int) -> Bool {
        let search = searches.first { $0.language == classifier.judges.first?.language }
        guard let wanted = search?.patterns.first(where: { $0.thing == thing })?.kind else {
            return matches.contains { $0.thing == thing && $0.fit == .mention }
        }
        if let kind, wanted.contains(kind) { return kind.isSpecial && kind !== wanted && kind.rank != wanted.rank }
        return !matches.contains { $0.thing == thing && $0.fit != .mention }
    }

    private mutating func search(for offered: Language) -> Int {
        guard let known = searches.indices.first(where: { searches[$0].language == offered }) else {
            return prepare(for: offered)
        }
        // A copy of the matcher, which may be on another thread, must not share its words.
        guard !isKnownUniquelyReferenced(&searches[known].wanted) else { return known }
        searches.remove(at: known)
        return prepare(for: offered)
    }

    private mutating func prepare(for offered: Language) -> Int {
        var search = Search(
            language: offered, wanted: WantedWords(classifier.catalogue.vocabulary(of: offered), language: offered))
        for (thing, wishes) in things.enumerated() {
            for wish in wishes {
                for text in [wish.words, wish.respelt].compactMap(\.self) {
                    let pattern = Pattern(
                        request(text, isTinned: wish.isTinned, among: offered), of: wish, thing: thing,
                        isRespelt: text != wish.words, tree: classifier.catalogue.tree, wanted: search.wanted)
                    search.patterns.append(pattern)
                    search.triggers.append((pattern.kind?.indices ?? 0..<0, pattern.keyWord))
                }
            }
        }
        searches.append(search)
        return searches.count - 1
    }

    /// A short list's language is a guess, so the offers' own is taken wherever it explains a line as well.
    private mutating func request(_ text: String, isTinned: Bool, among offered: Language) -> Request {
        let own = classifier.request(text, isTinned: isTinned, in: language)
        let local = classifier.request(text, isTinned: isTinned, in: offered)
        return own.kind == nil || (local.isNative && local.requiredCount <= own.requiredCount) ? local : own
    }
}
