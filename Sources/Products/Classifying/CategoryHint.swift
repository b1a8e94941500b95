import ByteScanning

/// What a shop's category says about the offers in it.
final class CategoryHint: Sendable {
    enum Support: BitwiseCopyable {
        /// The category names nothing, or so much that it says nothing for this kind: "Food".
        case unknown
        /// It names the kind, or a group above it that is less than an aisle.
        case kind
        case aisle
        /// It names only other aisles.
        case elsewhere
        /// It names only things that are not eaten, and the kind is a food; or the other way round.
        case opposed

        /// Whether the category speaks for the kind, or for its aisle.
        var isInFavour: Bool { self == .kind || self == .aisle }
    }

    let states: States
    /// Those that hold for all that it names: "Frozen fruit & vegetables", but not "Vegetables & frozen".
    let sureStates: States
    /// The place of the kind that the category's last step is a name of, and nothing more.
    let soleKind: Int?
    /// Whether it is a category of its own that speaks of no aisle: "World foods". Fresh food is seldom there.
    let isMiscellany: Bool
    private let kinds: [KindTraits]
    private let isVague: Bool
    private let saysFresh: Bool

    private static let mostTellingAisles = 6

    init(_ category: ByteText, parser: NameParser) {
        parser.parse(category)
        let found = parser.mentions.filter { $0.layout == .together && ($0.form == .category || $0.form == .name) }
        // "Cat food" is no food, but "meat and fish" is still meat.
        let terms = parser.reader.terms
        let wholes = found.filter { mention in
            !terms.indices.contains { $0 != mention.places.first && mention.places.has($0) && terms[$0].bond == .and }
        }
        let longest = found.filter { mention in !wholes.contains { $0.places.isStrictSuperset(of: mention.places) } }
        saysFresh = parser.isFresh
        kinds = longest.compactMap(\.kind)
        isVague = Set(kinds.map(\.aisleIndex)).count > Self.mostTellingAisles
        isMiscellany = !category.isEmpty && !saysFresh && (kinds.isEmpty || (isVague && parser.reader.terms.count > 1))
        let isForBothPets = parser.states.isSuperset(of: States(.cat, .dog))
        let said = saysFresh || isForBothPets ? [] : parser.states.intersection(States.eaters.union(.keeping))

        var sure = said.intersection(.eaters)
        var start = 0
        for end in 0...category.count where end == category.count || ">/|".utf8.contains(category[end]) {
            parser.parse(category.part(start..<end))
            if !saysFresh { sure.formUnion(Self.statesOfWholeStep(parser)) }
            start = end + 1
        }
        sureStates = sure
        states = said.union(sure)
        let whole = parser.mentions.first { $0.form == .name && $0.places.count == parser.reader.terms.count }
        soleKind = whole?.kind.flatMap { $0.isDeep || $0.isLeaf ? $0.index : nil }
    }

    /// Frozen or tinned, where that opens or ends the step just parsed and is not one of a list.
    private static func statesOfWholeStep(_ parser: NameParser) -> States {
        let terms = parser.reader.terms
        func isApart(_ place: Int) -> Bool {
            terms.indices.contains(place) && [.and, .pause].contains(terms[place].bond)
        }
        return (Array(parser.stateMarkers) + parser.heldMarkers).reduce(into: States()) { states, marker in
            let (first, next) = (marker.places.first, marker.places.last + 1)
            let holds = first == 0 ? !isApart(next) : next == terms.count && !isApart(first)
            if holds { states.formUnion(marker.states.intersection(States(.frozen, .tinned))) }
        }
    }

    func support(for kind: KindTraits) -> Support {
        var support = kinds.isEmpty ? Support.unknown : .opposed
        for named in kinds {
            if named.aisleIndex == kind.aisleIndex {
                if !named.isAisle, !isVague, named.contains(kind) || kind.contains(named) { return .kind }
                support = .aisle
            } else if support == .opposed, (named.rank == .goods) == (kind.rank == .goods) {
                support = .elsewhere
            }
        }
        // "Fresh & chilled" holds any fresh food, whatever else it names.
        if support == .elsewhere, saysFresh, kind.isFresh { return .unknown }
        // Anything may be frozen.
        let saysNothing =
            isVague
            ? support != .opposed
            : support == .elsewhere && states.has(.frozen) && !kind.redirected.has(.frozen)
        return saysNothing ? .unknown : support
    }
}
