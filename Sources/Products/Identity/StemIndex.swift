import Glibc

/// For each stem, the articles whose description has it, in a given order.
struct StemIndex {
    private let buckets: Buckets

    /// - Parameter order: Every article once.
    init(_ descriptions: Descriptions, order: some Collection<Int>) {
        buckets = Buckets(count: descriptions.vocabulary.stemCount) { add in
            for article in order { descriptions.forEachStem(of: article) { add(article, $0) } }
        }
    }

    /// Every stem's articles, end to end.
    var articles: [Int32] { buckets.members }
    var stems: Range<Int> { buckets.indices }

    /// Where the articles of `stem` lie in ``articles``.
    func places(of stem: Int) -> Range<Int> { buckets.places(of: stem) }

    /// For each stem, from 1 if only one article has it down to nearly 0 if all have.
    func rarities(among articleCount: Int) -> [Float] {
        let total = Double(articleCount)
        return stems.map { Float(log(1 + total / Double(max(1, places(of: $0).count))) / log(1 + total)) }
    }
}

extension Descriptions {
    /// Each stem of the article's words and numbers once.
    @inline(__always) func forEachStem(of article: Int, _ body: (Int) -> Void) {
        let first = all[article].words.lowerBound
        for place in first..<all[article].numbers.upperBound where isSearchable[place] { body(stem(at: place)) }
    }

    /// The stem of the term at `place` in ``terms``.
    @inline(__always) func stem(at place: Int) -> Int { Int(stems[place]) }
}
