import ByteScanning
import UnitPricing
import Words

/// Finds the pairs of articles that are probably one product, by their descriptions.
struct NameMatcher {
    struct Match {
        let evidence: Evidence
        var points: Float
    }

    let descriptions: Descriptions
    private let chains: Chains
    private var habits: Habits
    private let workers: Workers
    private let pairs: [Evidence]
    /// For each article, its places in ``pairs``.
    private let pairsOfArticle: Buckets

    /// How many names tell their language.
    private static let languageSample = 500

    /// - Parameter areParted: Whether the user has said that two articles differ.
    init(
        _ articles: Articles, of listings: [Listing], chains: Chains, catalogue: Catalogue, workers: Workers,
        areParted: (Int, Int) -> Bool
    ) {
        descriptions = Descriptions(of: articles, in: listings, catalogue: catalogue)
        self.chains = chains
        self.workers = workers
        let index = StemIndex(descriptions, order: 0..<articles.count)
        let rarities = index.rarities(among: articles.count)

        let language = catalogue.language(of: articles.examples.prefix(Self.languageSample).map { listings[$0].name })
        var classifier = Classifier(catalogue)
        habits = Habits(descriptions, index: index, chains: chains) { word in
            word.withByteText { classifier.kind(of: Labelling(name: $0, language: language)) }?.settings.isFlavour
                == true
        }

        let search = CandidateSearch(descriptions, chains: chains, rarities: rarities, workers: workers)
        let candidates = search.candidates(workers: workers)
        let pairs = workers.flatMap(stretchesOf: 0..<articles.count) { [descriptions] stretch in
            let examiner = Examiner(descriptions, rarities: rarities)
            var pairs: [Evidence] = []
            for first in stretch {
                candidates.forEach(of: first) { second in
                    let evidence = examiner.evidence(first, second)
                    let isWorthIt = evidence.sharedShare > 0 && evidence.plainPoints > MatchPoints.leastToConsider
                    if isWorthIt, !areParted(first, second) { pairs.append(evidence) }
                }
            }
            return pairs
        }
        self.pairs = pairs
        pairsOfArticle = Buckets(count: articles.count) { add in
            for place in pairs.indices {
                add(place, Int(pairs[place].first))
                add(place, Int(pairs[place].second))
            }
        }
    }

    /// The matches, surest first. The pairs are judged twice: the first round shows the shops' habits, and which
    /// articles are spoken for.
    mutating func matches() -> [Match] {
        let areFew = descriptions.all.count < MatchPoints.fewArticles
        let least = areFew ? MatchPoints.leastToMatchAmongFew : MatchPoints.leastToMatch
        // Among few, a doubtful pair would be the only witness that its own leftover words don't matter.
        let leastSure = areFew ? least : MatchPoints.leastToLearnFrom
        let sure = mutualBests(beside: []).filter { $0.points >= leastSure }
        habits.learn(from: sure.map(\.evidence))
        return corroborated(mutualBests(beside: sure)).filter { $0.points >= least }.sorted { $0.points > $1.points }
    }

    /// The pairs in which each is the other's best in its chain, with points for their lead.
    private func mutualBests(beside sure: [Match]) -> [Match] {
        let points = pointsOfPairs(beside: sure)
        /// The points of the best other pair that `article` has with something sold beside `partner`.
        func runnerUp(of article: Int32, beside partner: Int32) -> Float {
            var best = MatchPoints.leastToConsider
            for place in pairsOfArticle.places(of: Int(article)) {
                let pair = Int(pairsOfArticle.members[place])
                guard points[pair] > best else { continue }
                let rival = pairs[pair].partner(of: article)
                if rival != partner, chains.overlap(Int(rival), Int(partner)) { best = points[pair] }
            }
            return best
        }
        let leastUseful = MatchPoints.leastToCorroborate - MatchPoints.lead * MatchPoints.longestLead
        func match(at index: Int) -> Match? {
            let pair = pairs[index]
            guard points[index] > leastUseful, !pair.hasConflict else { return nil }
            let firstLead = points[index] - runnerUp(of: pair.first, beside: pair.second)
            guard firstLead > 0 else { return nil }
            let lead = min(firstLead, points[index] - runnerUp(of: pair.second, beside: pair.first))
            return lead > 0
                ? Match(evidence: pair, points: points[index] + MatchPoints.lead * min(lead, MatchPoints.longestLead))
                : nil
        }
        return workers.flatMap(stretchesOf: pairs.indices) { $0.compactMap(match) }
    }

    /// A pair is a weaker rival where one of its articles already has a `sure` match in the other's chain.
    private func pointsOfPairs(beside sure: [Match]) -> [Float] {
        let surePartners = partners(in: sure)
        func isSpokenFor(_ article: Int32, beside partner: Int32) -> Bool {
            surePartners.contains(in: Int(article)) { $0 != partner && chains.overlap(Int($0), Int(partner)) }
        }
        func points(of pair: Evidence) -> Float {
            let points = pair.points(descriptions, habits: habits)
            let isTaken = isSpokenFor(pair.first, beside: pair.second) || isSpokenFor(pair.second, beside: pair.first)
            return isTaken ? points + MatchPoints.spokenFor : points
        }
        return workers.flatMap(stretchesOf: pairs.indices) { pairs[$0].map(points) }
    }

    /// For each article, those that `matches` pair it with.
    private func partners(in matches: [Match]) -> Buckets {
        Buckets(count: descriptions.all.count) { add in
            for match in matches {
                add(Int(match.evidence.second), Int(match.evidence.first))
                add(Int(match.evidence.first), Int(match.evidence.second))
            }
        }
    }

    /// Adds points where a third shop's article is the best match of both.
    private func corroborated(_ matches: [Match]) -> [Match] {
        let partners = self.partners(in: matches.filter { $0.points > MatchPoints.leastToCorroborate })
        return matches.map { match in
            let common = partners.places(of: Int(match.evidence.first)).count { place in
                partners.contains(in: Int(match.evidence.second)) { $0 == partners.members[place] }
            }
            let bonus = MatchPoints.corroboration * Float(min(common, MatchPoints.mostCorroborations))
            return Match(evidence: match.evidence, points: match.points + bonus)
        }
    }
}

extension Evidence {
    func partner(of article: Int32) -> Int32 { article == first ? second : first }
}
