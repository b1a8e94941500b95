import UnitPricing

/// Which listings are one product: those that the user has joined, those with one barcode, and then those whose names,
/// sizes and prices make it probable. Nothing in it depends on the order of the listings.
package struct ProductMatches: Sendable {
    /// Why a listing is taken for the same product as another.
    package struct Link: Hashable, Sendable {
        package enum Ground: String, Sendable {
            case barcode, catalogue
            case name = "probable"
        }

        package let ground: Ground
        /// The other listing's name and shop.
        package let name: String
        package let store: String
        /// In words, such as "the same size, and 5 of 6 words alike".
        package let reason: String
    }

    /// What joined an article to its product.
    private enum Tie {
        case catalogue
        case name(partner: Int, MatchReason)
    }

    package let listings: [Listing]
    /// For each product, the places of its listings.
    package private(set) var products: [[Int]] = []
    /// The catalogue's lines that could not be followed, in sentences.
    package let notices: [String]

    private let articles: Articles
    private var productOfArticle: [Int] = []
    private var ties: [Int: Tie] = [:]

    /// - Parameter listings: Priced. Their ``Listing/kind`` helps, where it is set.
    package init(_ listings: [Listing], catalogue: Catalogue, workers: Workers = .one) {
        var corrections = Corrections(catalogue.corrections, among: listings)
        var articles = Articles(listings)
        let loners = corrections.loners(in: articles)
        if !loners.isEmpty { articles = Articles(listings, loners: loners) }
        let chains = Chains(of: articles)
        let barcodes = articles.examples.map { listings[$0].barcode }
        var groups = Groups(chains: chains, hasBarcode: barcodes.map { $0 != nil })
        for (first, second) in corrections.apply(to: &groups, of: articles) {
            ties[first] = .catalogue
            ties[second] = .catalogue
        }
        self.listings = listings
        self.articles = articles
        notices = corrections.notices

        Self.join(barcodes, in: &groups)
        if chains.count > 1, barcodes.contains(nil) {
            joinByName(&groups, chains: chains, catalogue: catalogue, workers: workers)
        }
        for article in 0..<articles.count {
            let head = groups.head(of: article)
            productOfArticle.append(head == article ? products.count : productOfArticle[head])
            if head == article { products.append([]) }
        }
        for index in listings.indices { products[product(of: index)].append(index) }
    }

    /// The shops' names, in order.
    package var stores: [String] { articles.stores }

    /// The place in ``stores`` of the shop of the listing at `index`.
    package func shop(of index: Int) -> Int { articles.shops[index] }

    /// Whether names hold `product` together, and not just a barcode or the user's word.
    package func isProbable(_ product: [Int]) -> Bool {
        let barcode = listings[product[0]].barcode
        if barcode != nil, product.allSatisfy({ listings[$0].barcode == barcode }) { return false }
        let members = Set(product.map { articles.ofListing[$0] })
        return members.count == 1 || members.contains { if case .name = ties[$0] { true } else { false } }
    }

    /// The place in ``products`` of the listing at `index`.
    package func product(of index: Int) -> Int { productOfArticle[articles.ofListing[index]] }

    /// What ``Listing/product`` holds for the listing at `index`.
    package func key(of index: Int) -> String { "p\(product(of: index) + 1)" }

    /// Why the listing at `index` is the same product as the one at `other`, which is in its product.
    /// Where something else joined them, the link leads there.
    package func link(of index: Int, to other: Int) -> Link {
        func link(_ ground: Link.Ground, to partner: Int, _ reason: String) -> Link {
            Link(ground: ground, name: listings[partner].name, store: listings[partner].store, reason: reason)
        }
        if let barcode = listings[index].barcode, barcode == listings[other].barcode {
            return link(.barcode, to: other, "the same barcode")
        }
        let article = articles.ofListing[index]
        let otherArticle = articles.ofListing[other]
        guard article != otherArticle else {
            return link(.name, to: other, listings[index].quantity == nil ? "the same name" : "the same name and size")
        }
        // An article that came in by its barcode has no tie of its own; then the other's tells what joined them.
        switch ties[article] ?? ties[otherArticle] {
        case .name(let partner, let reason):
            let isOther = ties[article] == nil || partner == otherArticle
            return link(.name, to: isOther ? other : articles.examples[partner], reason.text)
        case .catalogue, nil:
            return link(.catalogue, to: other, "your catalogue joins them")
        }
    }

    private static func join(_ barcodes: [Barcode?], in groups: inout Groups) {
        // A barcode has several groups only where the user has parted its offers.
        var firsts: [Barcode: [Int]] = [:]
        for case (let article, let barcode?) in barcodes.enumerated() {
            let isJoined = firsts[barcode]?.contains { groups.join($0, article) } == true
            if !isJoined { firsts[barcode, default: []].append(article) }
        }
    }

    private mutating func joinByName(_ groups: inout Groups, chains: Chains, catalogue: Catalogue, workers: Workers) {
        var matcher = NameMatcher(
            articles, of: listings, chains: chains, catalogue: catalogue, workers: workers, areParted: groups.areParted)
        for evidence in matcher.matches().lazy.map(\.evidence) {
            let (first, second) = (Int(evidence.first), Int(evidence.second))
            guard groups.admitsMatch(first, second), groups.join(first, second) else { continue }
            for (article, partner) in [(first, second), (second, first)] where ties[article] == nil {
                ties[article] = .name(partner: partner, MatchReason(evidence, matcher.descriptions))
            }
        }
    }
}
