import UnitPricing

/// Which phrases may be the product, and what each would then be.
extension KindJudge {
    /// The most words that may part those of a phrase, unless it only narrows a kind that is named anyway.
    private static var widestGap: Int { 3 }

    /// The longest phrases that name a kind, and that the name does not deny.
    func gatherCandidates() {
        candidates.truncate(to: 0)
        for index in parser.mentions.indices {
            let mention = parser.mentions[index]
            guard isName(mention), let kind = mention.kind, !isEclipsed(mention), !isDenied(mention) else { continue }
            guard !isWildGuess(mention) else { continue }
            candidates.append(Candidate(mention: mention, named: kind, kind: kind, places: mention.places))
        }
    }

    /// "Van." is no brand of stain remover, and three letters name a thing only where the noun is expected.
    private func isWildGuess(_ mention: Mention) -> Bool {
        mention.distance >= Sense.guessDistance && mention.places.isSingle
            && (mention.form == .forced || mention.places.first != parser.firstWord)
    }

    private func isName(_ mention: Mention) -> Bool {
        (mention.form.isNaming || mention.form == .slang) && (mention.layout == .together || holdsTogether(mention))
    }

    /// "No sugar" denies the sugar, but "no added sugar jam" and "gluten free" deny no product.
    private func isDenied(_ mention: Mention) -> Bool {
        guard parser.denied.contains(mention.places), let kind = mention.kind else { return false }
        if kind.rank.isFood || kind.isFlavour { return true }
        let next = mention.places.last + 1
        guard next < terms.count, terms[next].role == .free else { return isHeadFirst }
        // After a brand, "free" only names one of its lines.
        return mention.form == .name
    }

    private func isEclipsed(_ mention: Mention) -> Bool {
        parser.mentions.indices.contains { index in
            guard parser.mentions[index].places.isSuperset(of: mention.places) else { return false }
            let other = parser.mentions[index]
            guard mention.form != .forced || other.form == .forced || other.kind == nil else { return false }
            guard other.places == mention.places else { return isName(other) }
            guard other.layout == .together, other.form.isNaming || other.form == .slang else { return false }
            return mention.layout != .together || (other.form == .slang && mention.form != .slang)
        }
    }

    /// Whether the scattered words of a phrase belong together: "Butter, Salted", "KREMA NIVEA ZA RUKE".
    private func holdsTogether(_ phrase: Mention) -> Bool {
        guard let kind = phrase.kind, phrase.form == .name, phrase.source != .loan,
            phrase.places.isDisjoint(with: parser.denied.union(parser.brand).union(parser.likenesses))
        else { return false }
        // An addition belongs to the phrase only with the word that leads to it.
        let added = phrase.places.intersection(parser.additions)
        guard
            added.isEmpty || terms[added.first].role == .with
                || terms[added.first].role == .for
        else { return false }
        var nouns: Places = []
        var isInterrupted = false
        var isNarrowing = false
        for other in parser.mentions where other.layout == .together && other.form == .name {
            guard phrase.places.contains(other.places) else {
                // A word that is part of another phrase is taken: the "green" of "green tea and beans".
                if !phrase.places.isDisjoint(with: other.places),
                    other.kind?.contains(kind) != true
                {
                    return false
                }
                if !phrase.places.gap.isDisjoint(with: other.places) { isInterrupted = true }
                continue
            }
            nouns.formUnion(other.places)
            guard let named = other.kind else { continue }
            // "Vegetable soup" is no "soup vegetables".
            let isInHeadPlace =
                isHeadFirst ? other.places.first == phrase.places.first : other.places.last == phrase.places.last
            if named.contains(kind) {
                isNarrowing = true
            } else if isInHeadPlace, phrase.layout == .reordered, named.rank.strength > kind.rank.strength {
                return false
            }
        }
        if isNarrowing { return true }
        guard phrase.places.gap.count <= Self.widestGap, !isInterrupted else { return false }
        if phrase.layout == .reordered {
            return nouns.count == 1 && (isHeadFirst || joinsNouns || phrase.places.gap.isEmpty)
                || nouns.isEmpty && phrase.places.gap.isEmpty
        }
        return isHeadFirst || kind.rank == .goods || phrase.places.gap.count <= 1
    }

    /// The candidate as its qualifiers and the offer's states make it.
    func resolved(_ candidate: Candidate) -> Candidate {
        var candidate = candidate
        // A correction means just what it says.
        let isCorrection = candidate.mention.form == .forced && candidate.mention.source == .user
        if !isCorrection { narrow(&candidate) }
        candidate.support = hint.support(for: candidate.kind)
        guard !isCorrection, !candidate.kind.redirected.isEmpty else { return candidate }
        var open = states.subtracting(statesOfIngredients(in: candidate)).union(statesHeld(beside: candidate))
        if candidate.kind.redirected.has(.small), isSmall(for: candidate.kind) { open.add(.small) }
        let ofCategory = candidate.support.isInFavour ? hint.sureStates : hint.states
        open.formUnion(parser.isFresh ? hint.states.intersection(.eaters) : ofCategory)
        if candidate.kind.redirected.has(.flavoured), hasFlavour(beside: candidate) { open.add(.flavoured) }
        if candidate.kind.isFresh, candidate.support == .elsewhere, open.isDisjoint(with: .keeping), !parser.isFresh,
            let state = keepingImpliedByCategory(for: candidate.kind)
        {
            open.add(state)
            candidate.doubts += 1
        }
        while let state = open.popFirst() {
            guard let other = redirect(of: candidate.kind, in: state), !other.contains(candidate.kind) else { continue }
            candidate.kind = other
            candidate.states.add(state)
            // Any drink may taste of fruit, so only a category for juice makes it juice.
            if state == .liquid, candidate.kind.rank == .dish, candidate.named.rank != .dish {
                candidate.doubts += Self.tooManyDoubts + 1
            }
            narrow(&candidate)
            candidate.support = hint.support(for: candidate.kind)
        }
        return candidate
    }

    private func redirect(of kind: KindTraits, in state: State) -> KindTraits? {
        kind.redirected.has(state) ? tree.kinds[kind.index].settings.redirects[state.rawValue].map { traits[$0] } : nil
    }

    /// A hundred grams of "turkey breast" are sliced for sandwiches, and forty of "pepper sauce" are a powder.
    private func isSmall(for kind: KindTraits) -> Bool {
        guard notes.isDisjoint(with: [.loose, .approximate]), !parser.isFresh, let quantity,
            quantity.dimension == .mass,
            let least = tree.kinds[kind.index].householdSizes(in: .mass)?.lowerBound
        else { return false }
        return (try? quantity.amount * 2).map { $0 <= least } ?? false
    }

    /// "Hake fillet" is breaded where it shares its hake with "breaded hake".
    private func statesHeld(beside candidate: Candidate) -> States {
        var held: States = []
        for marker in parser.heldMarkers where marker.places.isDisjoint(with: candidate.mention.places) {
            let isShared = candidates.contains {
                $0.mention.places.contains(marker.places)
                    && !$0.mention.places.isDisjoint(with: candidate.mention.places)
            }
            if isShared { held.formUnion(marker.states) }
        }
        return held
    }

    /// In "Sundried Tomato Sauce" it is the tomatoes that are dried.
    private func statesOfIngredients(in product: Candidate) -> States {
        guard product.named.rank != .ingredient else { return [] }
        var theirs: States = []
        for marker in parser.stateMarkers {
            let place = isHeadFirst ? marker.places.first - 1 : marker.places.last + 1
            guard !product.places.has(place), candidates.contains(where: { $0.mention.places.has(place) }) else {
                continue
            }
            theirs.formUnion(marker.states.subtracting(.eaters).subtracting(States(.plant, .frozen)))
        }
        return theirs
    }

    /// Tomatoes in "food cupboard" are tinned, and basil there is dried.
    private func keepingImpliedByCategory(for kind: KindTraits) -> State? {
        [State.frozen, .tinned, .dried].first { state in
            guard let kept = redirect(of: kind, in: state) else { return false }
            let support = hint.support(for: kept)
            return support.isInFavour
                && quantity.map(tree.kinds[kept.index].isHouseholdSize) != false
        }
    }

    private func hasFlavour(beside candidate: Candidate) -> Bool {
        (!parser.likenesses.isEmpty && terms[parser.likenesses.first].role != .common)
            || candidates.contains {
                $0.named.isFlavour && $0.mention.places.isDisjoint(with: candidate.places)
            }
    }

    /// Moves to the kind below, or beside, that another of the name's words chooses.
    private func narrow(_ candidate: inout Candidate) {
        for _ in 0..<2 {
            var best: (places: Places, kind: KindTraits, weight: Int)?
            let aisle = candidate.kind.aisleIndex
            for index in parser.mentions.indices where parser.mentions[index].kind?.aisleIndex == aisle {
                let mention = parser.mentions[index]
                guard mention.layout == .together, let kind = mention.kind, kind != candidate.kind,
                    mayNarrow(mention, candidate)
                else { continue }
                let weight = (kind.isSpecial ? 64 : 0) + (mention.form == .weak ? 0 : 8) + mention.places.count
                if weight > best?.weight ?? 0 { best = (mention.places, kind, weight) }
            }
            guard let best else { return }
            candidate.kind = best.kind
            candidate.places.formUnion(best.places)
        }
    }

    private func mayNarrow(_ mention: Mention, _ candidate: Candidate) -> Bool {
        guard let kind = mention.kind, !parser.denied.contains(mention.places),
            !candidate.places.contains(mention.places) || candidate.kind != candidate.named
        else { return false }
        let current = candidate.kind
        guard mention.form == .qualifier else {
            return current.contains(kind) && parser.additions.union(parser.likenesses).isDisjoint(with: mention.places)
                && candidates.contains { $0.mention.places == mention.places && $0.named == kind }
        }
        let isInLongerQualifier = parser.mentions.contains {
            $0.form == .qualifier && $0.layout == .together && $0.places.isStrictSuperset(of: mention.places)
        }
        guard !isInLongerQualifier else { return false }
        // "Zero" makes a cola a diet cola, but no other soft drink.
        if kind.isChildOrGrandchild(of: current) { return !kind.isSpecial || kind.parentIndex == current.index }
        let isBeside = kind.isDeep && kind.parentIndex.map { traits[$0].contains(current) } == true
        // Whatever else it is called, what comes in capsules or tablets is those.
        let isPortioned = kind.isSold(by: .count) && !current.isSold(by: .count)
        return isBeside && !current.isSpecial && (kind.isSpecial || current.isUsual || isPortioned)
    }
}
