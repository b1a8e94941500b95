import ByteScanning

/// A phrase that speaks of a kind, found in a name.
struct Mention: BitwiseCopyable, Sendable {
    enum Layout: BitwiseCopyable {
        case together
        /// In order, with other words between.
        case apart
        case reordered
    }

    let places: Places
    let layout: Layout
    /// Nil for a phrase that only looks like a kind.
    let kind: KindTraits?
    let form: Vocabulary.Form
    let source: Vocabulary.Source
    let isLabel: Bool
    /// That of its furthest word.
    let distance: Int
}

/// Finds the phrases of a name, and what its grammar says of them.
final class NameParser {
    /// A phrase of grammar, or for a state.
    struct Marker: BitwiseCopyable {
        let places: Places
        let role: Vocabulary.Role?
        let states: States
    }

    private struct Reading: BitwiseCopyable {
        let sense: Sense
        let place: Int
    }

    private struct Path {
        var phrase: Vocabulary.Index
        var places: Places
        var last: Int
        var layout = Mention.Layout.together
        var distance: Int
    }

    let reader: NameReader
    let mentions = PlainList<Mention>()
    /// Where each of ``states`` is said.
    let stateMarkers = PlainList<Marker>()
    /// Words for a state that are part of a kind's phrase, and so are not among ``states``.
    let heldMarkers = PlainList<Marker>()

    // One thread parses, and the checks for overlapping access would cost more than the parsing.
    /// The words of the brand.
    @exclusivity(unchecked) private(set) var brand: Places = []
    /// From "with" or "for" on.
    @exclusivity(unchecked) private(set) var additions: Places = []
    /// What the name says that it lacks: no sugar.
    @exclusivity(unchecked) private(set) var denied: Places = []
    /// What it only tastes of.
    @exclusivity(unchecked) private(set) var likenesses: Places = []
    /// The words that say a state, or that it is fresh.
    @exclusivity(unchecked) private(set) var stateWords: Places = []
    @exclusivity(unchecked) private(set) var states: States = []
    @exclusivity(unchecked) private(set) var isFresh = false
    /// The words that the catalogue lacks and the grammar leaves, any of which may be the product.
    @exclusivity(unchecked) private(set) var unknownNouns: Places = []
    @exclusivity(unchecked) private var isTyped = false
    /// The bits of all the name's words, to be tested against ``Vocabulary/Phrase/followers``.
    @exclusivity(unchecked) private var wordBits: UInt64 = 0

    private let markers = PlainList<Marker>()
    /// Each sense of each term.
    private let readings = PlainList<Reading>()
    private let phrases: [Vocabulary.Phrase]
    private let entries: [Vocabulary.Entry]
    private let steps: Vocabulary.Steps

    /// A name that repeats its words could make thousands.
    private static var mostMentions: Int { 128 }

    init(_ vocabulary: Vocabulary) {
        reader = NameReader(vocabulary)
        phrases = vocabulary.phrases
        entries = vocabulary.entries
        steps = vocabulary.steps
    }

    var heldStates: States { heldMarkers.reduce(into: []) { $0.formUnion($1.states) } }

    /// The place of the first word that is no figure and not the brand's.
    var firstWord: Int? {
        let words = reader.words.subtracting(brand)
        return words.isEmpty ? nil : words.first
    }

    /// - Parameter isTyped: Whether it is a line of a shopping list, where slang counts.
    func parse(_ name: ByteText, brand: ByteText = ByteText(), isTyped: Bool = false) {
        self.isTyped = isTyped
        reader.read(name)
        self.brand = brand.isEmpty && !isTyped ? reader.placesOfLikelyBrand : reader.places(ofBrand: brand)
        mentions.truncate(to: 0)
        markers.truncate(to: 0)
        readings.truncate(to: 0)
        wordBits = 0
        for place in reader.terms.indices {
            for index in reader.terms[place].senses.range {
                readings.append(Reading(sense: reader.senses[index], place: place))
                wordBits |= Vocabulary.bit(of: reader.senses[index].word)
                phrases.prefetch(reader.senses[index].word)
            }
        }
        for index in readings.indices {
            let (sense, place) = (readings[index].sense, readings[index].place)
            let path = Path(phrase: sense.word, places: Places(place), last: place, distance: sense.distance)
            follow(path, mayName: sense.reach == .alone, isSure: sense.distance < Sense.farDistance)
        }
        applyGrammar()
        unknownNouns = reader.undefinedNouns.subtracting(self.brand.union(denied).union(likenesses).union(additions))
        for mention in mentions where mention.layout == .together && mention.form != .category {
            unknownNouns.subtract(mention.places)
        }
    }

    @inline(__always) private func follow(_ path: Path, mayName: Bool, isSure: Bool) {
        let phrase = phrases[path.phrase]
        if mayName, path.layout == .together, phrase.role != nil || !phrase.states.isEmpty {
            markers.append(Marker(places: path.places, role: phrase.role, states: phrase.states))
        }
        var next = phrase.firstEntry
        while let entry = next.map({ entries[Int($0)] }) {
            next = entry.next
            guard entry.form == .slang ? isTyped && isSure : entry.form.isNaming ? mayName : mayName || isSure else {
                continue
            }
            mentions.append(
                Mention(
                    places: path.places, layout: path.layout, kind: entry.kind, form: entry.form,
                    source: entry.source, isLabel: entry.isLabel, distance: path.distance))
        }
        if phrase.followers & wordBits != 0, mentions.count < Self.mostMentions { extend(path, by: phrase.followers) }
    }

    /// Tries every other word as the next, since tills and free word order scatter a phrase.
    private func extend(_ path: Path, by followers: UInt64) {
        for index in readings.indices {
            let (sense, place) = (readings[index].sense, readings[index].place)
            guard followers & Vocabulary.bit(of: sense.word) != 0, !path.places.has(place),
                let phrase = steps[from: path.phrase, by: sense.word]
            else { continue }
            var longer = path
            longer.phrase = phrase
            longer.places.insert(Places(place))
            longer.last = place
            longer.distance = max(path.distance, sense.distance)
            if place < path.last {
                longer.layout = .reordered
            } else if path.layout == .together, place > path.last + 1 || reader.terms[place].bond == .pause {
                longer.layout = .apart
            }
            follow(longer, mayName: true, isSure: true)
        }
    }

    private func applyGrammar() {
        additions = []
        denied = []
        likenesses = []
        stateWords = []
        states = []
        stateMarkers.truncate(to: 0)
        heldMarkers.truncate(to: 0)
        isFresh = false
        for index in markers.indices where markers[index].role != nil && !isPartOfLongerPhrase(markers[index]) {
            let places = markers[index].places
            switch markers[index].role {
            case .with, .for:
                if startsAddition(places) { additions.formUnion(Places(rawValue: ~0 << UInt32(places.first))) }
            case .without: denied.formUnion(run(from: places.last + 1, step: 1))
            case .free: denied.formUnion(run(from: places.first - 1, step: -1))
            case .flavourAfter: likenesses.formUnion(run(from: places.last + 1, step: 1))
            case .flavourBefore: likenesses.formUnion(run(from: places.first - 1, step: -1))
            case .fresh:
                isFresh = true
                stateWords.formUnion(places)
            default: break
            }
        }
        for index in markers.indices where !markers[index].states.isEmpty { applyStates(of: markers[index]) }
    }

    private func applyStates(of marker: Marker) {
        // "With dried tomatoes" tells of the tomatoes, but "in brine" starts its own addition.
        let isOfAddition = additions.has(marker.places.first - 1)
        guard !denied.contains(marker.places) else { return }
        guard !isPartOfName(marker.places) else { return heldMarkers.append(marker) }
        // A brand says nothing of a state, except that some sell only frozen, tinned or dried food.
        let isKnownBrand = marker.places == brand && States.keeping.isSuperset(of: marker.states)
        guard !brand.contains(marker.places) || marker.states == States(.frozen) || isKnownBrand else { return }
        let isLikeness = marker.places.count == 1 && likenesses.contains(marker.places)
        let said =
            isOfAddition || isLikeness
            ? marker.states.intersection(States.eaters.union(States(.frozen))) : marker.states
        states.formUnion(said)
        stateMarkers.append(Marker(places: marker.places, role: nil, states: said))
        stateWords.formUnion(marker.places)
    }

    /// "3 in 1" and a brand such as "On the Go" add nothing.
    private func startsAddition(_ places: Places) -> Bool {
        let (before, after) = (places.first - 1, places.last + 1)
        guard before >= 0, after < reader.terms.count, !brand.contains(places) else { return false }
        return !(reader.terms[before].isNumber && reader.terms[after].isNumber)
    }

    /// The "with" of "café con leche" leads to no addition, and the "free" of "free from" denies nothing before it.
    private func isPartOfLongerPhrase(_ marker: Marker) -> Bool {
        isPartOfName(marker.places)
            || markers.contains { $0.role != nil && $0.places.isStrictSuperset(of: marker.places) }
    }

    private func isPartOfName(_ places: Places) -> Bool {
        mentions.contains { $0.layout == .together && $0.form.isNaming && $0.places.isStrictSuperset(of: places) }
    }

    /// The term at `start`, and those that "and" links to it: "no sugar & salt".
    private func run(from start: Int, step: Int) -> Places {
        var places: Places = []
        var place = start
        guard reader.terms.indices.contains(start), reader.terms[max(start, start - step)].bond != .pause else {
            return []
        }
        while true {
            places.insert(Places(place))
            guard reader.terms.indices.contains(place + step), reader.terms[max(place, place + step)].bond == .and
            else {
                return places
            }
            place += step
        }
    }
}
