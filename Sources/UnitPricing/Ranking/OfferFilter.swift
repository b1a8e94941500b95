import ByteScanning
import Words

/// Shops as a user names them. A name covers every shop that has its words in a row, so a chain's covers its branches.
package struct ShopNames: Hashable, Sendable {
    private let names: [[String]]

    package init(_ names: [String]) { self.names = names.map(words(in:)).filter { !$0.isEmpty } }

    package var isEmpty: Bool { names.isEmpty }

    package func contains(_ store: String) -> Bool {
        let own = words(in: store)
        return names.contains { name in name == ["all"] || own.indices.contains { own[$0...].starts(with: name) } }
    }
}

/// `--match`, `--exclude` and `--shop`. It remembers the spellings that it has met, so each thread needs its own copy.
package struct OfferFilter: Sendable {
    /// The words that an offer must have.
    package let match: String?
    private var words: WordFilter
    private let shops: ShopNames
    private var knownShops = ByteMap<Bool>()
    package let admitsAll: Bool

    package init(match: String? = nil, exclude: String? = nil, shops: [String] = []) {
        self.match = match
        words = WordFilter(match: match, exclude: exclude)
        self.shops = ShopNames(shops)
        admitsAll = words.isEmpty && self.shops.isEmpty
    }

    package mutating func admits(_ offer: inout LentOffer) -> Bool {
        admitsAll || admits(name: offer.texts.name, brand: offer.texts.brand, store: offer.texts.store)
    }

    package mutating func admits(_ listing: Listing) -> Bool {
        guard !admitsAll else { return true }
        let buffer = ByteBuffer()
        let texts = OfferTexts(listing, buffer: buffer)
        return withExtendedLifetime(buffer) { admits(name: texts.name, brand: texts.brand, store: texts.store) }
    }

    package mutating func admits(name: ByteText, brand: ByteText, store: ByteText) -> Bool {
        admits(store: store) && words.admits(name: name, brand: brand)
    }

    private mutating func admits(store: ByteText) -> Bool {
        guard !shops.isEmpty else { return true }
        if let known = knownShops[store] { return known }
        let isNamed = shops.contains(store.string)
        knownShops.remember(isNamed, for: store)
        return isNamed
    }
}
