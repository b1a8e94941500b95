import ByteScanning
import UnitPricing
import Words

/// What an article's name, brand, size and price say, in the form in which they are compared.
struct Description {
    /// Places in ``Descriptions/terms``: the words of the name, and then those that only the brand has.
    var words = 0..<0
    var nameWordCount = 0
    /// The numbers of the name outside its size, and those inside it.
    var numbers = 0..<0
    var sizeNumbers = 0..<0
    /// Which of ``words`` is the first full word of the brand.
    var brandWord: Int?
    /// Which of ``words`` is its shop's name, where the name or the brand starts with that.
    var shopWord: Int?
    /// The size that the feed settled on, and the one in the name. Either may be wrong: a gross weight, a piece of a pack.
    var size: RoughSize?
    var sizeInName: RoughSize?
    /// The logarithm of its usual price.
    var price: Float = 0
    var currency: Currency?
    /// The ``Kind/indices`` of a kind that the catalogue lists.
    var kinds: Range<Int>?
    var hasBarcode = false

    var likeliestSize: RoughSize? { sizeInName ?? size }
}

/// A size, for telling how far it is from another.
struct RoughSize {
    let logarithm: Float
    /// Volume counts as mass: one shop weighs the yoghurt that another measures.
    let dimension: UnitDimension

    init?(_ quantity: Quantity) {
        guard quantity.amount.isPositive else { return nil }
        logarithm = Float(quantity.amount.logarithm)
        dimension = quantity.dimension == .volume ? .mass : quantity.dimension
    }

    /// Sizes within this logarithm of each other are alike.
    static let tolerance: Float = 0.03
    static let dimensionsApart: Float = 1000

    /// Its logarithm, with the dimensions far apart.
    var position: Float { logarithm + Float(dimension.position) * Self.dimensionsApart }
    /// The same for most sizes that are alike.
    var step: Float { (position / Self.tolerance).rounded() }

    /// The logarithm of the ratio of the larger to the smaller.
    func distance(to other: RoughSize) -> Float? {
        dimension == other.dimension ? abs(logarithm - other.logarithm) : nil
    }
}

/// The description of each article.
struct Descriptions {
    private(set) var all: [Description] = []
    private(set) var vocabulary = Terms()
    /// Every description's words and numbers, end to end.
    private(set) var terms: [Int] = []

    /// Beside ``terms``: each one's stem, and whether it is the description's first with that and more than a letter.
    private(set) var stems: [Int32] = []
    private(set) var isSearchable: [Bool] = []

    private var sizesByText = ByteMap<RoughSize?>()
    private var shopTerms: [String: Int?] = [:]
    private var kindsByPath: [String: Range<Int>?] = [:]
    private var numbers: [Int] = []
    private var sizeNumbers: [Int] = []

    /// Together they fit the bits of a ``WordPlaces``.
    private static let mostNameWords = 24
    private static let mostBrandWords = 4
    private static let mostNumbers = 8

    init(of articles: Articles, in listings: [Listing], catalogue: Catalogue) {
        all.reserveCapacity(articles.count)
        for example in articles.examples { all.append(describe(listings[example], catalogue: catalogue)) }
    }

    private mutating func describe(_ listing: Listing, catalogue: Catalogue) -> Description {
        var description = Description()
        let start = terms.count
        description.sizeInName = listing.name.withByteText { addWords(ofName: $0) }
        description.nameWordCount = terms.count - start
        let brand = (listing.brand ?? "").withByteText { addWords(ofBrand: $0, after: start) }
        description.words = start..<terms.count
        description.brandWord = brand.first { vocabulary.all[terms[start + $0]].spelling.length > 2 } ?? brand.first
        if !description.words.isEmpty, let shop = shopTerm(listing.store) {
            description.shopWord = terms[start] == shop ? 0 : brand.prefix(1).first { terms[start + $0] == shop }
        }
        description.numbers = append(numbers)
        description.sizeNumbers = append(sizeNumbers)
        for place in start..<terms.count {
            let stem = Int32(vocabulary.all[terms[place]].stem)
            // A lone letter says too little to find anything by.
            isSearchable.append(vocabulary.all[terms[place]].spelling.length > 1 && !stems[start...].contains(stem))
            stems.append(stem)
        }

        description.size = listing.quantity.flatMap(RoughSize.init)
        if let price = listing.usualPrice, price.isPositive { description.price = Float(price.logarithm) }
        description.currency = listing.currency
        description.kinds = listing.kind.flatMap { kinds(at: $0, in: catalogue) }
        description.hasBarcode = listing.barcode != nil
        return description
    }

    private mutating func append(_ numbers: [Int]) -> Range<Int> {
        let start = terms.count
        terms += numbers.prefix(Self.mostNumbers)
        return start..<terms.count
    }

    /// Adds the words, sets the numbers aside, and returns the size.
    private mutating func addWords(ofName name: ByteText) -> RoughSize? {
        let stated = size(in: name)
        let start = terms.count
        numbers.removeAll(keepingCapacity: true)
        sizeNumbers.removeAll(keepingCapacity: true)
        var scanner = WordScanner(name)
        while let word = scanner.nextWord() {
            let term = vocabulary.term(for: word)
            let isInSize = stated?.range.contains(scanner.range.lowerBound) == true
            if vocabulary.all[term].value != nil {
                if isInSize { sizeNumbers.append(term) } else { numbers.append(term) }
            } else if !isInSize, isWord(term), terms.count - start < Self.mostNameWords, !terms[start...].contains(term)
            {
                terms.append(term)
            }
        }
        return stated?.size
    }

    /// Adds the words that the name lacks, and returns the place of each of the brand's words.
    private mutating func addWords(ofBrand brand: ByteText, after start: Int) -> [Int] {
        var places: [Int] = []
        var scanner = WordScanner(brand)
        while places.count < Self.mostBrandWords, let word = scanner.nextWord() {
            let term = vocabulary.term(for: word)
            guard isWord(term) else { continue }
            let place = terms[start...].firstIndex(of: term) ?? terms.count
            if place == terms.count { terms.append(term) }
            places.append(place - start)
        }
        return places
    }

    private func isWord(_ term: Int) -> Bool {
        vocabulary.all[term].value == nil && vocabulary.all[term].spelling.length > 0
    }

    /// The first weight or volume in `name`, else its first size of any sort.
    private mutating func size(in name: ByteText) -> (size: RoughSize, range: Range<Int>)? {
        var first: (RoughSize, Range<Int>)?
        for range in SizeReader.sizeRanges(in: name) {
            let text = name.part(range)
            if sizesByText[text] == nil { sizesByText.set(Quantity(text.string).flatMap(RoughSize.init), for: text) }
            guard case let size?? = sizesByText[text] else { continue }
            if size.dimension == .mass { return (size, range) }
            first = first ?? (size, range)
        }
        return first
    }

    private mutating func shopTerm(_ store: String) -> Int? {
        if let known = shopTerms[store] { return known }
        let term = words(in: store).first.map { $0.withByteText { vocabulary.term(for: $0) } }
        shopTerms[store] = term
        return term
    }

    private mutating func kinds(at path: String, in catalogue: Catalogue) -> Range<Int>? {
        if let known = kindsByPath[path] { return known }
        let indices = catalogue.kind(path: path).flatMap { $0.isListed ? $0.indices : nil }
        kindsByPath[path] = indices
        return indices
    }
}

/// Some of a description's ``Description/words``, by their places.
struct WordPlaces {
    private var bits: UInt32 = 0

    func contains(_ place: Int) -> Bool { bits >> UInt32(place) & 1 != 0 }
    mutating func insert(_ place: Int) { bits |= 1 << UInt32(place) }
}
