import ByteScanning

/// What two descriptions have in common, and where they differ.
struct Evidence {
    enum Sizes {
        case same, unknown
        /// Within 3 %, within 20 %, or further apart.
        case near, off, far
        /// Counts that only columns give, which are often those of a case; in the second, one of them is just 1.
        case otherCount, countAgainstOne
    }

    enum Accord { case agree, silent, oneSided, clash }

    let first: Int32
    let second: Int32
    /// The words of each that the other has nothing like.
    var firstLeftovers = WordPlaces()
    var secondLeftovers = WordPlaces()
    /// The weight of the names' words that are shared, and their share of the whole.
    var sharedWeight: Float = 0
    var sharedShare: Float = 0
    var sizes = Sizes.unknown
    var numbers = Accord.silent
    var brands = Accord.silent
    var kinds = Accord.silent

    /// Whether something says outright that they differ. Such a pair is never a match, though it may be a rival.
    var hasConflict: Bool { sizes == .off || sizes == .far || numbers == .clash || brands == .clash }
}

/// Gathers the evidence on pairs of articles. Each thread needs its own.
final class Examiner {
    private let descriptions: Descriptions
    /// For each term, its rarity; less for a word of one or two letters.
    private let weights: [Float]
    private let firstLikenesses = PlainList<Float>()
    private let secondLikenesses = PlainList<Float>()
    private let secondSpellings = PlainList<Spelling>()

    /// Logarithms of the ratio of two sizes.
    private static let sameSize: Float = 0.005
    private static let offSize: Float = 0.2
    private static let logarithmOfTen: Float = 2.302585

    init(_ descriptions: Descriptions, rarities: [Float]) {
        self.descriptions = descriptions
        weights = descriptions.vocabulary.all.map { rarities[$0.stem] * $0.fullness }
    }

    func evidence(_ firstArticle: Int, _ secondArticle: Int) -> Evidence {
        let first = descriptions.all[firstArticle]
        let second = descriptions.all[secondArticle]
        var evidence = Evidence(first: Int32(firstArticle), second: Int32(secondArticle))
        pairWords(of: first, with: second)
        let firstWords = tally(first, likenesses: firstLikenesses)
        let secondWords = tally(second, likenesses: secondLikenesses)
        let shared = firstWords.shared + secondWords.shared
        evidence.firstLeftovers = firstWords.leftovers
        evidence.secondLeftovers = secondWords.leftovers
        evidence.sharedWeight = shared / 2
        evidence.sharedShare = shared > 0 ? shared / (firstWords.whole + secondWords.whole) : 0
        evidence.sizes = compareSizes(first, second)
        evidence.numbers = compareNumbers(first, second)
        if let firstBrand = first.brandWord, let secondBrand = second.brandWord {
            let isFound = max(firstLikenesses[firstBrand], secondLikenesses[secondBrand]) > Spelling.Likeness.initial
            evidence.brands = isFound ? .agree : .clash
        }
        if let firstKinds = first.kinds, let secondKinds = second.kinds {
            evidence.kinds = firstKinds.overlaps(secondKinds) ? .agree : .clash
        }
        return evidence
    }

    /// Each word takes its likest partner. Several may take the same one, as the parts of a compound do.
    private func pairWords(of first: Description, with second: Description) {
        firstLikenesses.truncate(to: 0)
        secondLikenesses.truncate(to: 0)
        secondSpellings.truncate(to: 0)
        for place in second.words {
            secondLikenesses.append(0)
            secondSpellings.append(descriptions.vocabulary.all[descriptions.terms[place]].spelling)
        }
        for place in first.words {
            let spelling = descriptions.vocabulary.all[descriptions.terms[place]].spelling
            var best: Float = 0
            for slot in secondSpellings.indices {
                let likeness = spelling.likeness(to: secondSpellings[slot])
                guard likeness > 0 else { continue }
                best = max(best, likeness)
                secondLikenesses[slot] = max(secondLikenesses[slot], likeness)
            }
            firstLikenesses.append(best)
        }
    }

    private func tally(_ description: Description, likenesses: PlainList<Float>)
        -> (shared: Float, whole: Float, leftovers: WordPlaces)
    {
        var tally = (shared: Float(0), whole: Float(0), leftovers: WordPlaces())
        for place in likenesses.indices {
            if likenesses[place] == 0 { tally.leftovers.insert(place) }
            // A brand column may name a maker or a distributor, so its words can be found but are not missed.
            guard place < description.nameWordCount else { continue }
            let weight = weights[descriptions.terms[description.words.lowerBound + place]]
            tally.shared += weight * likenesses[place]
            tally.whole += weight
        }
        return tally
    }

    private func compareNumbers(_ first: Description, _ second: Description) -> Evidence.Accord {
        func hasOwnNumber(_ one: Description, beside other: Description) -> Bool {
            let theirs = other.numbers.lowerBound..<other.sizeNumbers.upperBound
            return one.numbers.contains { !has(descriptions.terms[$0], in: theirs) }
        }
        let firstHasOwn = hasOwnNumber(first, beside: second)
        let secondHasOwn = hasOwnNumber(second, beside: first)
        if firstHasOwn && secondHasOwn { return .clash }
        if first.numbers.contains(where: { has(descriptions.terms[$0], in: second.numbers) }) { return .agree }
        return firstHasOwn || secondHasOwn ? .oneSided : .silent
    }

    private func has(_ term: Int, in places: Range<Int>) -> Bool { places.contains { descriptions.terms[$0] == term } }

    private func compareSizes(_ first: Description, _ second: Description) -> Evidence.Sizes {
        var least = Float.infinity
        var hasSameDigits = false
        func compare(_ one: RoughSize?, _ other: RoughSize?) {
            guard let one, let other else { return }
            if let distance = one.distance(to: other) {
                least = min(least, distance)
            } else if Self.haveSameDigits(one, other) {
                hasSameDigits = true
            }
        }
        compare(first.size, second.size)
        compare(first.size, second.sizeInName)
        compare(first.sizeInName, second.size)
        compare(first.sizeInName, second.sizeInName)
        if least < Self.sameSize { return .same }

        let areNamed = first.sizeInName != nil && second.sizeInName != nil
        if !areNamed, hasSameDigits || hasBareSize(of: first, in: second) || hasBareSize(of: second, in: first) {
            return .same
        }
        guard least.isFinite, let one = first.likeliestSize, let other = second.likeliestSize else { return .unknown }
        if least < RoughSize.tolerance { return .near }
        guard one.dimension == other.dimension, one.dimension != .count || areNamed else {
            return first.size?.logarithm == 0 || second.size?.logarithm == 0 ? .countAgainstOne : .otherCount
        }
        return least < Self.offSize ? .off : .far
    }

    /// A name that was cut short may keep its size's number and lose the unit.
    private func hasBareSize(of sized: Description, in other: Description) -> Bool {
        sized.sizeNumbers.count == 1 && has(descriptions.terms[sized.sizeNumbers.lowerBound], in: other.numbers)
    }

    /// Some feeds give 150 g as 150 or 1.5 "pieces". Digits that are just a 1 agree by chance.
    private static func haveSameDigits(_ one: RoughSize, _ other: RoughSize) -> Bool {
        func isPowerOfTen(_ logarithm: Float) -> Bool {
            abs(logarithm - (logarithm / logarithmOfTen).rounded() * logarithmOfTen) < sameSize
        }
        return isPowerOfTen(one.logarithm - other.logarithm) && !isPowerOfTen(one.logarithm)
    }
}

extension Terms.Term {
    /// 1, but less for a word of one or two letters.
    var fullness: Float { Float(min(spelling.length, 3)) / 3 }
}
