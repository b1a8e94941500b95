import ByteScanning
import Glibc
import Words

/// How these shops write and price one product: which words they leave out, and how much dearer one is than another.
///
/// It starts from what is usual, and learns the rest from the surest matches.
struct Habits {
    private let descriptions: Descriptions
    private let homes: [Int]
    /// For each term, how often another shop's name for the same product is expected to lack it.
    private let expectedOmissions: [Double]
    /// For each term, how surprising it is that another shop's name for the same product lacks it.
    private(set) var surprises: [Float] = []
    /// For each stem, whether one chain uses it often and the others hardly ever: an own brand.
    let isOwnLabel: [Bool]
    /// The usual logarithm of the ratio of two chains' prices, by ``pair(_:_:)``.
    private var priceGaps = SpellingMap<Float>()

    private static let usualOmission = 0.18
    private static let flavourOmission = 0.05
    private static let variantOmission = 0.002
    /// What is expected counts as this many sightings.
    private static let weightOfExpectation = 3.0
    private static let fewestForPriceGap = 5
    private static let fewestOfOwnLabel = 5
    private static let leastRangeOfOwnLabel = 0.01
    private static let leastUseOfOwnLabel = 0.95

    /// Words that make another product of the same name: zero, decaf, organic.
    private static let variants = Set(
        WordFile.all(named: "variants.txt").flatMap(\.lines).flatMap(\.phrases).map { fold($0) })

    /// - Parameter isFlavour: Whether a word names a flavour.
    init(_ descriptions: Descriptions, index: StemIndex, chains: Chains, isFlavour: (String) -> Bool) {
        self.descriptions = descriptions
        homes = chains.homes
        expectedOmissions = descriptions.vocabulary.texts.map { word in
            Self.variants.contains(word)
                ? Self.variantOmission : isFlavour(word) ? Self.flavourOmission : Self.usualOmission
        }
        isOwnLabel = Self.ownLabels(in: index, chains: chains)
        learn(from: [])
    }

    /// The logarithm of the ratio of two articles' prices, beyond what is usual between their shops.
    /// Nil if their currencies differ, and nothing has shown the rate.
    func priceGap(_ first: Int, _ second: Int) -> Float? {
        let usual = pair(first, second).withByteText { priceGaps[$0] }
        if usual == nil, let one = descriptions.all[first].currency, let other = descriptions.all[second].currency,
            one != other
        {
            return nil
        }
        return abs(descriptions.all[first].price - descriptions.all[second].price - (usual ?? 0))
    }

    mutating func learn(from matches: [Evidence]) {
        var sightings = Array(repeating: (seen: 0.0, omitted: 0.0), count: descriptions.vocabulary.stemCount)
        func note(_ article: Int32, leftovers: WordPlaces) {
            let description = descriptions.all[Int(article)]
            for place in 0..<description.nameWordCount {
                let stem = descriptions.stem(at: description.words.lowerBound + place)
                sightings[stem].seen += 1
                if leftovers.contains(place) { sightings[stem].omitted += 1 }
            }
        }
        var gaps: [Int: [Float]] = [:]
        for match in matches {
            note(match.first, leftovers: match.firstLeftovers)
            note(match.second, leftovers: match.secondLeftovers)
            let (first, second) = (Int(match.first), Int(match.second))
            let gap = descriptions.all[first].price - descriptions.all[second].price
            gaps[pair(first, second), default: []].append(gap)
            gaps[pair(second, first), default: []].append(-gap)
        }
        for (pair, gaps) in gaps where gaps.count >= Self.fewestForPriceGap {
            if let median = gaps.median { pair.withByteText { priceGaps.set(median, for: $0) } }
        }
        surprises = zip(descriptions.vocabulary.all, expectedOmissions).map { term, expected in
            let (seen, omitted) = sightings[term.stem]
            // One pair that lacks a flavour or a variant is likelier a wrong match than a habit.
            let believed = expected < Self.usualOmission ? max(0, omitted - 1) : omitted
            let rate = (believed + expected * Self.weightOfExpectation) / (seen + Self.weightOfExpectation)
            return Float(-log(rate)) * term.fullness
        }
    }

    /// One number for the chains of two articles.
    private func pair(_ first: Int, _ second: Int) -> Int { homes[first] << 32 | homes[second] }

    private static func ownLabels(in index: StemIndex, chains: Chains) -> [Bool] {
        var ranges = Array(repeating: 0, count: chains.count)
        for home in chains.homes { ranges[home] += 1 }
        return index.stems.map { stem in
            let places = index.places(of: stem)
            guard places.count >= fewestOfOwnLabel else { return false }
            var uses = Array(repeating: 0, count: chains.count)
            for article in index.articles[places] { uses[chains.homes[Int(article)]] += 1 }
            return zip(uses, ranges).contains { uses, range in
                Double(uses) >= max(Double(places.count) * leastUseOfOwnLabel, Double(range) * leastRangeOfOwnLabel)
            }
        }
    }
}
