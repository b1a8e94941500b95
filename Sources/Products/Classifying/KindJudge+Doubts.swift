import UnitPricing

/// Whether the best candidate can be trusted.
extension KindJudge {
    /// The signs against `winner`, less those for it.
    func doubts(about winner: Candidate) -> Int {
        let mention = winner.mention
        guard !isForced(winner), mention.source != .user else { return -winner.doubts }
        let support = winner.support
        // "With chicken" is the whole of what a cat food says.
        let isForEater = !winner.states.isDisjoint(with: .eaters)
        var doubts = 0
        if !isForEater {
            let isFood = winner.named.rank.isFood
            doubts += isFood ? self.doubts(aboutFood: winner, support) : self.doubts(aboutProduct: winner, support)
        }
        if winner.kind.isAisle, !winner.kind.isLeaf { doubts += 2 }
        // A ball for cats is not among the sports goods.
        let aisle = winner.kind.aisleIndex
        if states.has(.cat) && petAisles.cat ?? aisle != aisle || states.has(.dog) && petAisles.dog ?? aisle != aisle {
            doubts += 2
        }
        if support == .opposed { doubts += winner.kind.rank == .goods && !mention.places.isSingle ? 1 : 2 }
        if pointsForDimension(of: winner.kind) < 0, winner.kind.rank != .goods || mention.form == .weak { doubts += 1 }
        if mention.places.isSingle, mention.distance >= Sense.farDistance || mention.source == .loan { doubts += 1 }
        if isSeconded(winner) { doubts -= 1 }
        return doubts - (support == .kind ? 2 : support == .aisle ? 1 : 0)
    }

    /// Whether anything speaks against `winner`, even where its category has outweighed that.
    func isUnsure(of winner: Candidate) -> Bool {
        winner.doubts > 0 || (winner.kind.isFresh && doubtsFromOtherWords(about: winner) > 0)
    }

    /// Whether other words say the same: a brand of beer beside "lager".
    private func isSeconded(_ winner: Candidate) -> Bool {
        !winner.kind.isFresh && !winner.kind.isAisle
            && candidates.contains { other in
                other.mention.places.isDisjoint(with: winner.mention.places) && !other.named.isAisle
                    && (other.named.contains(winner.named) || winner.named.contains(other.named))
                    && other.named.rank != .ingredient
            }
    }

    private func doubts(aboutProduct winner: Candidate, _ support: CategoryHint.Support) -> Int {
        let mention = winner.mention
        var doubts = 0
        if !isInMainClause(winner) {
            // English can put an addition first: "Greek Style with Honey Yogurt".
            let mayBeLate =
                !isHeadFirst && !joinsNouns && !parser.additions.isEmpty
                && !isUnknownNoun(at: parser.additions.first - 1)
            doubts += mayBeLate ? 1 : 2
        }
        if support == .elsewhere, winner.kind.rank != .goods { doubts += mention.form == .weak ? 2 : 1 }
        guard mention.form == .name, mention.places.isSingle else { return doubts }
        if doubtsFromUnknownNouns(about: mention.places) > 1 { doubts += 1 }
        if isHeadFirst, mention.distance >= Sense.farDistance, unexplainedWords(beside: winner) > 0 { doubts += 1 }
        return doubts
    }

    /// The names of foods are also those of flavours, scents and colours, so they need more to go on than products do.
    private func doubts(aboutFood winner: Candidate, _ support: CategoryHint.Support) -> Int {
        let mention = winner.mention
        let isFresh = winner.kind.isFresh
        var doubts = doubtsFromRivals(of: winner) + doubtsFromOtherWords(about: winner)
        if !isInMainClause(winner) { doubts += 2 }
        if mention.places.isSingle, mention.source == .loan, winner.kind.rank == .ingredient { doubts += 1 }
        if parser.brand.contains(mention.places), mention.form != .weak { doubts += 1 }
        if support == .elsewhere { doubts += isFresh ? 2 : 1 }
        if isFresh, hint.isMiscellany || !states.subtracting(States(.liquid, .frozen)).isEmpty { doubts += 1 }
        // What keeps anyway is not sold frozen, but a pizza with it is.
        if !isFresh, winner.kind.rank.isFood, winner.kind.aisleIndex != frozenAisle,
            states.union(hint.sureStates).has(.frozen)
        {
            doubts += 2
        }
        // A flavour comes in the pack of the thing that it flavours: 400 g of "black pepper" are chicken thighs.
        if doubts > 0, let quantity, case let kind = tree.kinds[winner.kind.index],
            kind.isBulk(quantity) || kind.isBelowItsSizes(quantity)
        {
            doubts += 1
        }
        return doubts
    }

    private func doubtsFromOtherWords(about winner: Candidate) -> Int {
        let mention = winner.mention
        let kind = winner.kind
        let unknown = doubtsFromUnknownNouns(about: mention.places)
        guard mention.places.isSingle, mention.form != .weak else { return min(unknown, 1) }
        // Fruit, and the word for a whole group such as "fish", are the likeliest to be borrowed.
        let isGroup = kind.rank == .ingredient && !kind.isLeaf && tree.usualIndices[kind.index] == kind.index
        let isFlavour = kind.isFlavour && (kind.isFresh || kind.isLeaf)
        guard isGroup || isFlavour || kind.isFresh else { return unknown }
        // In English the words before a noun only describe it, but a flavour is singular: "Dextro Orange".
        guard isHeadFirst || joinsNouns || mention.distance > 0 else { return unknown }
        return max(unknown, min(2, unexplainedWords(beside: winner) * (isGroup || isFlavour ? 2 : 1)))
    }

    /// "Apple & Mango" is neither, and "Marzipan Potatoes" are no potatoes.
    private func doubtsFromRivals(of winner: Candidate) -> Int {
        let kind = winner.kind
        // "Garlic & Herb Olives" are olives.
        let takesFlavours =
            !kind.isFlavour
            && (!winner.mention.places.isSingle || winner.named.rank == .topping || !kind.isFresh)
        var doubts = 0
        for other in candidates where other.mention.places.isDisjoint(with: winner.places) && isInMainClause(other) {
            guard !other.named.contains(winner.kind), !other.named.hasSameParent(as: winner.named) || kind.isFlavour,
                other.mention.distance < Sense.farDistance || !isHeadFirst
            else { continue }
            let isSure = other.mention.form != .weak && !parser.brand.contains(other.mention.places)
            if other.named.rank.strength > winner.named.rank.strength, other.named.aisleIndex != winner.named.aisleIndex
            {
                doubts = max(doubts, isSure ? 2 : 1)
            } else if isSure, !takesFlavours || winner.kind.rank == .ingredient && winner.mention.places.isSingle {
                doubts = max(doubts, 1)
            }
        }
        return doubts
    }
}
