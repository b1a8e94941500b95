/// The words that the catalogue lacks, any of which may be the product.
extension KindJudge {
    /// How surely a word that the catalogue lacks is the product, and the phrase at `places` only describes it.
    func doubtsFromUnknownNouns(about places: Places) -> Int {
        guard !parser.unknownNouns.isEmpty else { return 0 }
        let start = terms[places.first]
        let next = places.last + 1
        if isHeadFirst {
            // "Sazonador de pollo".
            if start.bond == .link, places.first > 0, isUnknownNoun(at: places.first - 1) { return 2 }
            guard let first = parser.firstWord, first < places.first, !isBrandFirst else { return 0 }
            return isUnknownNoun(at: first) ? 1 : 0
        }
        // "Strawberry Laces".
        if next < terms.count, isUnknownNoun(at: next) {
            let bond = terms[next].bond
            if bond == .joined || (bond == .space && !joinsNouns) { return 2 }
            // Where flavours follow, a capital starts a name, and a small letter the product: "Zalm slaatje".
            if bond == .space { return terms[next].isCapitalised || !isIngredient(at: places) ? 1 : 2 }
        }
        guard joinsNouns else { return (next..<max(next, clauseEnd)).contains(where: isUnknownNoun) ? 1 : 0 }
        // Flavours follow here: "Fruitontbijt aardbei". With no brand given, the first word is taken for it.
        let first =
            (parser.firstWord ?? 0)
            + (parser.brand.isEmpty && terms.count { $0.bond != .joined && $0.isWord } > 1 ? 1 : 0)
        return (min(first, places.first)..<places.first).contains(where: isUnknownNoun) ? 1 : 0
    }

    /// How many words might be the product if `winner` were its flavour.
    func unexplainedWords(beside winner: Candidate) -> Int {
        let opensWithBrand = parser.brand.isEmpty && (!isHeadFirst || isBrandFirst)
        let explained = winner.places.union(parser.brand).union(parser.stateWords).union(parser.additions)
        return (0..<(isHeadFirst ? winner.places.first : terms.count)).count { place in
            let term = terms[place]
            guard !explained.has(place), !term.isAbbreviation, mayNameThing(at: place) else { return false }
            return !(opensWithBrand && term.extent == terms[0].extent)
                && !candidates.contains { $0.mention.places.has(place) && $0.named.hasSameParent(as: winner.named) }
        }
    }

    /// Whether the term is a word that is neither grammar nor a qualifier.
    func mayNameThing(at place: Int) -> Bool {
        terms[place].isWord && terms[place].role == nil
            && !parser.mentions.contains { $0.form == .qualifier && $0.places.has(place) }
    }

    private func isIngredient(at places: Places) -> Bool {
        candidates.contains { $0.mention.places == places && $0.named.rank == .ingredient }
    }

    /// The place after the last word before a comma or a bracket.
    private var clauseEnd: Int {
        return terms.indices.dropFirst().first { terms[$0].bond == .pause } ?? terms.count
    }

    func isUnknownNoun(at place: Int) -> Bool { parser.unknownNouns.has(place) }

    /// The place of the word that says what the thing is, where the catalogue lacks it.
    var headNoun: Int? {
        let nouns = terms.indices.lazy.filter(isUnknownNoun)
        if isHeadFirst {
            guard isBrandFirst, parser.brand.isEmpty else {
                return nouns.first { $0 == parser.firstWord }
            }
            // After a brand in capitals, the noun is the last word to have one.
            return nouns.first { terms.dropFirst($0 + 1).first.map { $0.isWord && !$0.isCapitalised } == true }
        }
        let end = clauseEnd
        return nouns.last { $0 < end && ($0 > 0 || !parser.brand.isEmpty || terms.count { $0.mayBeNoun } == 1) }
    }
}
