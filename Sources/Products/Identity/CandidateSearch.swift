import ByteScanning
import UnitPricing

/// Finds the few articles that each article is worth comparing with, in a time that grows only with their number.
///
/// Under each of its stems an article looks at its nearest neighbours by size, and at those by price. So it meets every
/// article that shares a rare word with it, and those that share a common word and could be the same pack.
struct CandidateSearch {
    /// What is looked at for each neighbour, kept small so that it stays in the processor's cache.
    private struct Neighbour {
        /// Its logarithm, with the dimensions far apart; not a number if there is no size.
        let size: Float
        let price: Float
    }

    private struct Choice: BitwiseCopyable {
        let promise: Float
        let article: Int32
    }

    /// A stem index, with each article's places in it.
    private struct Ordering {
        let index: StemIndex
        /// Beside ``Descriptions/terms``, from each article's first word on.
        var places: [Int32]
    }

    private let descriptions: Descriptions
    private let chains: Chains
    private let rarities: [Float]
    private let orderings: [Ordering]
    private let wanted: Int
    private let neighbours: [Neighbour]

    /// How many neighbours are looked at on each side.
    private static let reach = 20
    /// The true match and its rivals, in each other chain.
    private static let candidatesPerChain = 4
    private static let mostCandidates = 12
    /// Sizes within 3 % promise more than unknown ones, and others less; so do prices that are near each other.
    private static let sameSizeFactor: Float = 1.5
    private static let otherSizeFactor: Float = 0.7
    private static let priceGapFactor: Float = 0.7

    init(_ descriptions: Descriptions, chains: Chains, rarities: [Float], workers: Workers) {
        self.descriptions = descriptions
        self.chains = chains
        self.rarities = rarities
        wanted = min(Self.mostCandidates, Self.candidatesPerChain * (chains.count - 1))
        let neighbours = descriptions.all.map { Neighbour(size: $0.likeliestSize?.position ?? .nan, price: $0.price) }
        let sizeSteps = descriptions.all.map { $0.likeliestSize?.step ?? .infinity }
        let byPrice = neighbours.indices.sorted { neighbours[$0].price < neighbours[$1].price }
        let bySize = byPrice.sorted { sizeSteps[$0] < sizeSteps[$1] }
        orderings = workers.map([bySize, byPrice]) { Self.ordering(of: descriptions, in: $0) }
        self.neighbours = neighbours
    }

    private static func ordering(of descriptions: Descriptions, in order: [Int]) -> Ordering {
        let index = StemIndex(descriptions, order: order)
        var next = index.stems.map { Int32(index.places(of: $0).lowerBound) }
        var ordering = Ordering(index: index, places: Array(repeating: 0, count: descriptions.terms.count))
        for article in order {
            var slot = descriptions.all[article].words.lowerBound
            descriptions.forEachStem(of: article) { stem in
                ordering.places[slot] = next[stem]
                next[stem] += 1
                slot += 1
            }
        }
        return ordering
    }

    /// An article with a barcode is found by others, but does not search.
    func candidates(workers: Workers) -> Candidates {
        let chosen = workers.flatMap(stretchesOf: neighbours.indices) { articles in
            let meetings = Meetings(among: neighbours.count)
            let best = PlainList<Choice>()
            var chosen = Array(repeating: Int32(-1), count: articles.count * wanted)
            for article in articles where !descriptions.all[article].hasBarcode {
                meetNeighbours(of: article, in: meetings)
                keepBest(for: article, of: meetings, in: best)
                for rank in best.indices {
                    chosen[(article - articles.lowerBound) * wanted + rank] = best[rank].article
                }
            }
            return chosen
        }
        return Candidates(chosen: chosen, width: wanted)
    }

    private func meetNeighbours(of article: Int, in meetings: Meetings) {
        for order in orderings.indices {
            var slot = descriptions.all[article].words.lowerBound
            descriptions.forEachStem(of: article) { stem in
                let own = Int(orderings[order].places[slot])
                let places = (own - Self.reach..<own + Self.reach + 1).clamped(
                    to: orderings[order].index.places(of: stem))
                meetings.meet(places, of: orderings[order].index.articles, sharing: rarities[stem])
                slot += 1
            }
        }
    }

    private func keepBest(for article: Int, of meetings: Meetings, in best: PlainList<Choice>) {
        best.truncate(to: 0)
        let own = neighbours[article]
        var bar: Float = 0
        meetings.part { other, shared in
            guard shared * Self.sameSizeFactor > bar else { return }
            let promise = shared * Self.promise(of: neighbours[Int(other)], for: own)
            guard promise > bar, !chains.overlap(article, Int(other)) else { return }
            let choice = Choice(promise: promise, article: other)
            if best.count < wanted { best.append(choice) }
            var place = best.count - 1
            while place > 0, best[place - 1].promise < promise {
                best[place] = best[place - 1]
                place -= 1
            }
            best[place] = choice
            if best.count == wanted { bar = best[wanted - 1].promise }
        }
    }

    /// How far size and price bear out the stems that two articles share.
    @inline(__always) private static func promise(of neighbour: Neighbour, for own: Neighbour) -> Float {
        let sizeGap = abs(neighbour.size - own.size)
        let sizeFactor =
            sizeGap < RoughSize.tolerance
            ? sameSizeFactor : sizeGap < RoughSize.dimensionsApart / 2 ? otherSizeFactor : 1
        return sizeFactor * (1 - priceGapFactor * min(1, abs(neighbour.price - own.price)))
    }
}

/// The articles that each article is to be compared with.
struct Candidates {
    /// A row for each article, best first, with -1 in the places that are left.
    fileprivate let chosen: [Int32]
    fileprivate let width: Int

    /// Gives `body` each of the article's candidates, but for an earlier one that has chosen it too: so each pair once.
    @inline(__always) func forEach(of article: Int, _ body: (Int) -> Void) {
        for place in article * width..<(article + 1) * width where chosen[place] >= 0 {
            let other = Int(chosen[place])
            if other > article || !(other * width..<(other + 1) * width).contains(where: { chosen[$0] == article }) {
                body(other)
            }
        }
    }
}

/// The articles that one article has met, with the rarity of the stems that each shares with it.
private struct Meetings {
    private let shared = PlainList<Float>()
    private let met = PlainList<Int32>()

    init(among count: Int) { for _ in 0..<count { shared.append(0) } }

    @inline(__always) func meet(_ places: Range<Int>, of articles: [Int32], sharing rarity: Float) {
        var count = met.count
        for place in places { met.append(articles[place]) }
        // Those that were met before are written over, which needs no branch that the processor could not foresee.
        for place in count..<met.count {
            let other = met[place]
            met[count] = other
            count += shared[Int(other)] == 0 ? 1 : 0
            shared[Int(other)] += rarity
        }
        met.truncate(to: count)
    }

    /// Gives `body` each one, and forgets them.
    @inline(__always) func part(_ body: (Int32, _ shared: Float) -> Void) {
        for place in met.indices {
            body(met[place], shared[Int(met[place])])
            shared[Int(met[place])] = 0
        }
        met.truncate(to: 0)
    }
}
