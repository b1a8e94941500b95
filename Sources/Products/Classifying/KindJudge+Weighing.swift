import UnitPricing

extension Kind.Rank {
    /// The points that a candidate of this rank starts with.
    var strength: Int {
        switch self {
        case .ingredient: 0
        case .topping: 60
        case .made: 200
        case .dish: 260
        case .goods: 400
        }
    }

    /// Whether it is a plain food, whose name may also be that of a flavour.
    var isFood: Bool { strength < Self.made.strength }
}

/// Points for and against a candidate, on the scale of ``Kind/Rank/strength``.
private enum Points {
    static let forced = 2000
    /// A brand beats the flavour beside it, "Fanta Orange", but nothing that is made.
    static let weakProduct = 80
    static let weakIngredient = -50
    static let addition = -700
    static let likeness = -800
    static let inBrand = -300
    /// It describes the noun next to it: "pizza crackers", "salsa de cerveza".
    static let describing = -330
    /// It stands where flavours do.
    static let trailing = -80
    /// It opens a name in a language that puts the noun first.
    static let leading = 140
    static let eachPlaceLater = 6
    static let flavour = -20
    static let eachWord = 15
    static let eachStepOfDistance = -6
    static let loneLoan = -150
    static let categoryNamesIt = 150
    static let categoryNamesItsAisle = 90
    static let categoryOpposed = -250
    static let otherDimension = -70
    static let impossibleDimension = -250
}

/// Which candidate is the product.
extension KindJudge {
    /// A word cut to so few letters may as well be the start of another as of a brand.
    private static var longestStub: Int { 4 }

    func score(of candidate: Candidate) -> Int {
        let mention = candidate.mention
        var score = mention.places.count * Points.eachWord + mention.distance * Points.eachStepOfDistance
        // The later wins a tie in English, and the earlier where flavours follow.
        let isEarlierBetter = isHeadFirst || (joinsNouns && candidate.named.rank != .ingredient)
        score += isEarlierBetter ? -mention.places.first : mention.places.last * Points.eachPlaceLater
        if isForced(candidate) { return score + Points.forced + (mention.source == .user ? Points.forced : 0) }
        score += strength(of: candidate) + pointsForPlace(of: candidate)
        if candidate.named.isFlavour { score += Points.flavour }
        if isLoneLoan(mention), candidate.named.rank != .ingredient { score += Points.loneLoan }
        switch candidate.support {
        case .kind: score += Points.categoryNamesIt
        case .aisle: score += Points.categoryNamesItsAisle
        case .opposed: score += Points.categoryOpposed
        case .unknown, .elsewhere: break
        }
        return score + pointsForDimension(of: candidate.kind)
    }

    /// A brand gives way to a category against it, and to a plain name for another thing that such a maker sells.
    func isForced(_ candidate: Candidate) -> Bool {
        guard candidate.mention.form == .forced else { return false }
        guard candidate.mention.source != .user else { return true }
        let (mention, key) = (candidate.mention, terms[candidate.mention.places.first].key)
        let isStub =
            mention.places.isSingle && mention.distance >= Sense.farDistance && key.range.count <= Self.longestStub
        return candidate.support != .opposed && !isStub
            && !candidates.contains { other in
                other.mention.form == .name && !other.mention.places.isSingle
                    && other.named.rank == candidate.named.rank
                    && other.named.hasSameParent(as: candidate.named) && other.named != candidate.named
                    && isInMainClause(other)
            }
    }

    private func strength(of candidate: Candidate) -> Int {
        let rank = candidate.named.rank
        guard candidate.mention.form == .weak || candidate.mention.form == .forced else {
            return (isHeadFirst && rank == .topping ? .made : rank).strength
        }
        let isOutdone = candidates.contains {
            $0.mention.form == .name && $0.named.aisleIndex == candidate.named.aisleIndex && isInMainClause($0)
        }
        return rank == .ingredient || isOutdone ? Points.weakIngredient : Points.weakProduct
    }

    func isInMainClause(_ candidate: Candidate) -> Bool {
        !parser.additions.has(candidate.mention.places.first) && !parser.likenesses.has(candidate.mention.places.last)
    }

    private func isLoneLoan(_ mention: Mention) -> Bool { mention.source == .loan && mention.places.isSingle }

    private func pointsForPlace(of candidate: Candidate) -> Int {
        let places = candidate.mention.places
        if parser.likenesses.has(isHeadFirst ? places.first : places.last) { return Points.likeness }
        if parser.additions.has(places.first) { return Points.addition }
        if parser.brand.contains(places), !standsForBrand(candidate) { return Points.inBrand }
        let isLeading = isHeadFirst && places.first == parser.firstWord && candidate.mention.form == .name
        var points = isLeading && candidate.named.rank != .ingredient ? Points.leading : 0
        for other in candidates where !parser.brand.contains(other.mention.places) {
            // Even a weak word is the head of the flavour before it: "Kakao Riegel".
            let isFlavourOfIt =
                !isHeadFirst && candidate.named.isFlavour && candidate.named.rank == .topping
                && places.last < other.mention.places.first && other.named.aisleIndex != candidate.named.aisleIndex
            guard other.mention.form != .weak || isFlavourOfIt else { continue }
            guard other.mention.places != places, isInMainClause(other) else { continue }
            if describes(candidate, other) { return Points.describing }
            if trails(candidate, other) { points = Points.trailing }
        }
        return points
    }

    /// Whether the whole brand names the thing: a listed brand, or "Iced Tea" in a shop's brand column.
    private func standsForBrand(_ candidate: Candidate) -> Bool {
        let mention = candidate.mention
        guard mention.places == parser.brand else { return false }
        return mention.form == .weak || (!mention.places.isSingle && candidate.named.rank == .dish)
    }

    private func describes(_ candidate: Candidate, _ head: Candidate) -> Bool {
        let own = candidate.mention.places
        let other = head.mention.places
        if isHeadFirst {
            guard other.first < own.first else { return false }
            return !own.isDisjoint(with: other)
                || (own.first == other.last + 1 && terms[own.first].bond == .link)
        }
        guard own.last < other.last, other.first <= own.last + 1 else { return false }
        let bond = terms[own.last + 1].bond
        if bond == .joined { return true }
        // A flavour may follow a product, "Crisps Cheese", and a scent a phrase for goods, "Shower Gel Cookie".
        guard bond == .space, !isLoneLoan(head.mention), candidate.named.rank != .goods || own.count == 1 else {
            return false
        }
        let isMeatOrVegetable = head.named.isFresh && !head.named.isFlavour
        if candidate.named.rank == .topping, isMeatOrVegetable, !joinsNouns { return true }
        return head.named.rank.strength >= min(candidate.named.rank.strength, Kind.Rank.made.strength)
            && (!joinsNouns || head.named.rank.strength > candidate.named.rank.strength
                || head.named.rank == .made && candidate.named.rank == .made)
    }

    private func trails(_ candidate: Candidate, _ head: Candidate) -> Bool {
        let start = candidate.mention.places.first
        let end = head.mention.places.last
        guard end < start else { return false }
        if isHeadFirst { return true }
        return (head.named.rank != .ingredient || !head.mention.places.isSingle)
            && (end + 1...start).contains { terms[$0].bond == .pause }
    }

    func pointsForDimension(of kind: KindTraits) -> Int {
        guard let dimension = quantity?.dimension, dimension != .count, !kind.isSold(by: dimension) else { return 0 }
        let isTwin =
            dimension.isMassOrVolume && (kind.isSold(by: .mass) || kind.isSold(by: .volume))
        return isTwin ? Points.otherDimension : Points.impossibleDimension
    }
}
