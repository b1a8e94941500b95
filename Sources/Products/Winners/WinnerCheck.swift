import UnitPricing

/// Decides whether an offer is surely enough of its kind to win that kind's table.
///
/// A misplaced thing is often cheaper than the real one, so mistakes gather at the top, and more is asked of a winner
/// than of other rows. The points are whole numbers; see ``Misgiving``.
package struct WinnerCheck {
    private let kind: Kind
    private let census: WordCensus
    private let catalogue: Catalogue
    private let usualPrice: Rational
    /// Those against every offer of the table.
    private let pointsOfTable: Int

    /// Logarithms are counted in these parts of a doubling.
    private static let steps = 8
    private static let mostStepsForWords = 7 * steps
    private static let mostStepsForCategory = 4 * steps
    private static let mostStepsForPrice = 3 * steps
    private static let manyWords = 3
    private static let manyOffers = 3
    private static let manyFamilies = 5
    private static let fewestEverywhere = 20
    /// What is expected of a word counts as this many sightings.
    private static let weightOfExpectation = 2

    /// - Parameters:
    ///   - usualPrice: The table's median unit price.
    ///   - unasked: Unless the user asked for the table's dimension: that, and how many of the kind's offers are in it.
    package init(
        of kind: Kind, usualPrice: Rational, unasked: (dimension: UnitDimension, offers: Int, outOf: Int)?,
        census: WordCensus, catalogue: Catalogue
    ) {
        self.kind = kind
        self.usualPrice = usualPrice
        self.census = census
        self.catalogue = catalogue
        pointsOfTable =
            unasked.map { dimension, offers, all in
                Self.logarithm(all, over: offers) * Misgiving.rareDimension / Self.steps
                    + (kind.dimensions.contains(dimension) ? 0 : Misgiving.foreignDimension)
            } ?? 0
    }

    package func isSure(of item: ProductItem) -> Bool {
        let listing = item.listing
        let points = Int(listing.misgivings) + pointsOfTable
        // A wholesaler's brands and words are new among a supermarket's, and its low price needs no explaining.
        return points + (kind.isBulk(item.quantity) ? 0 : pointsFromOthers(against: item, listing)) < Misgiving.tooMany
    }

    private func pointsFromOthers(against item: ProductItem, _ listing: Listing) -> Int {
        let phrase = WordCensus.Mark.all(in: listing.kindPhrase ?? "")
        let words = WordCensus.Mark.all(in: listing.name).filter { !phrase.contains($0) }
        let spreads = words.map { census.spread(of: $0, around: kind.family, in: catalogue) }
        var points = (spreads.map(Self.pull).max() ?? 0) + pointsFromAisles(of: words)
        if phrase.count > 1, spreads.allSatisfy(Self.isFoundEverywhere) { points += Misgiving.plainName }
        let category = -affinity(of: WordCensus.Mark(categoryOf: listing))
        points += Self.bounded(category, by: Self.mostStepsForCategory) * Misgiving.categoryRareInAisle / Self.steps
        if kind.isFresh { points += pointsAgainstFreshness(of: item, listing) }
        let newWords = words.count { census.count($0, in: kind) <= 1 }
        if newWords > 0 { points += pointsFromFigures(of: item, listing) }
        if newWords >= max(1, min(Self.manyWords, words.count)), census.count(.any, in: kind) >= Self.manyOffers {
            points += Misgiving.wordsAllNew
        }
        return points
    }

    private static func isFoundEverywhere(_ word: WordCensus.Spread) -> Bool {
        word.all >= fewestEverywhere && max(word.own, word.mostElsewhere) * manyFamilies <= word.all
    }

    /// The points for a word that another family has more of.
    private static func pull(of word: WordCensus.Spread) -> Int {
        guard word.mostElsewhere >= word.own else { return 0 }
        return Misgiving.wordOfOtherFamily * (word.mostElsewhere - word.own + 1) / (word.all + 1)
    }

    /// A shop may list its frozen peas under vegetables too.
    private func pointsAgainstFreshness(of item: ProductItem, _ listing: Listing) -> Int {
        func isElsewhere(_ mark: WordCensus.Mark) -> Bool { census.count(mark) > census.count(mark, in: kind) }
        var points = 0
        if isElsewhere(WordCensus.Mark(name: listing.name)) { points += Misgiving.sameNameElsewhere }
        if isElsewhere(WordCensus.Mark(name: listing.name, unitPrice: item.unitPrice)) {
            points += Misgiving.samePriceToo
        }
        // Fruit comes in no multipack, as the yoghurt that tastes of it does.
        if kind.settings.isFlavour, item.packs > 1 { points += Misgiving.freshMultipack }
        let least = kind.householdSizes(in: item.quantity.dimension)?.lowerBound ?? .zero
        return points + (item.quantity.amount < least ? Misgiving.freshMorsel : 0)
    }

    private func pointsFromAisles(of words: [WordCensus.Mark]) -> Int {
        let affinity = Self.bounded(words.reduce(0) { $0 + self.affinity(of: $1) }, by: Self.mostStepsForWords)
        let weight = affinity < 0 ? Misgiving.wordsRareInAisle : Misgiving.wordsCommonInAisle
        return abs(affinity) * weight / Self.steps
    }

    /// A sale is judged by its usual price.
    private func pointsFromFigures(of item: ProductItem, _ listing: Listing) -> Int {
        let scale = 1 << 10
        let paid = listing.usualPrice ?? item.price.amount
        let ratio = try? (usualPrice * item.quantity.amount * Rational(scale) / paid).floor
        let cheapness = Self.logarithm(max(scale, ratio ?? 0), over: scale)
        return min(cheapness, Self.mostStepsForPrice) * Misgiving.belowUsualPrice / Self.steps
            + (kind.isHouseholdSize(item.quantity) ? 0 : Misgiving.notHouseholdSize)
    }

    /// The logarithm of how much more often than chance the other offers with `mark` are in the kind's aisle.
    private func affinity(of mark: WordCensus.Mark) -> Int {
        let (all, inAisle) = (census.count(.any), max(1, census.count(.any, in: kind.aisle) - 1))
        let (marked, both) = (max(0, census.count(mark) - 1), max(0, census.count(mark, in: kind.aisle) - 1))
        let expected = Self.weightOfExpectation
        return Self.logarithm(both * all + expected * inAisle, over: (marked + expected) * inAisle)
    }

    /// The logarithm of a ratio of positive numbers, near enough, in ``steps``.
    private static func logarithm(_ top: Int, over bottom: Int) -> Int {
        func logarithm(_ number: Int) -> Int {
            let doublings = Int.bitWidth - 1 - max(1, number).leadingZeroBitCount
            return doublings * steps + (max(1, number) << (steps.trailingZeroBitCount - doublings)) - steps
        }
        return logarithm(top) - logarithm(bottom)
    }

    private static func bounded(_ value: Int, by bound: Int) -> Int { max(-bound, min(bound, value)) }
}
