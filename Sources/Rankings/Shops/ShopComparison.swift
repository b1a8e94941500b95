import Products
import UnitPricing

/// Which shop is cheapest for the same products, overall and by aisle.
package struct ShopComparison: Hashable, Sendable {
    /// Why a shop has no index.
    package enum Obstacle: String, CaseIterable, Sendable {
        case tooFewProducts = "too-few-products"
        /// It shares enough products, but not with the shops that are compared.
        case unconnected
        case otherCurrency = "other-currency"
    }

    package enum Standing: Hashable, Sendable {
        case index(Rational)
        case uncompared(Obstacle)
    }

    package struct Shop: Hashable, Sendable {
        package let store: String
        /// How many of its products another shop sells too.
        package let products: Int
        package let standing: Standing
    }

    package struct Aisle: Hashable, Sendable {
        package let kind: Kind
        package let index: ShopIndex
    }

    /// Cheapest first, and then those with no index, by name.
    package private(set) var shops: [Shop] = []
    /// Nil unless two shops share ``fewestProducts``.
    package private(set) var overall: ShopIndex?
    /// The aisles in which two shops share that many, in the catalogue's order.
    package private(set) var aisles: [Aisle] = []
    /// How many products several shops sell, and how many of those rest on names.
    package private(set) var sharedCount = 0
    package private(set) var probableCount = 0
    /// The catalogue's lines that could not be followed.
    package private(set) var notices: [String] = []

    package static let fewestProducts = 15

    /// A comparison of no shops.
    package init() {}

    /// The same for offers that are packed. One shop has nothing to compare, and its offers need not be unpacked.
    init(_ items: [ProductItem], strays: [Listing], catalogue: Catalogue, workers: Workers) {
        let store = items.first?.names.store
        let isOneShop = items.allSatisfy { $0.names.store == store } && strays.allSatisfy { $0.store == store }
        let listings =
            isOneShop && !catalogue.hasCorrections ? items.prefix(1).map(\.listing) : items.map(\.listing) + strays
        self.init(listings, catalogue: catalogue, workers: workers)
    }

    /// - Parameter listings: The offers that are for sale, sized or not, with their ``Listing/kind`` where it is known.
    package init(_ listings: [Listing], catalogue: Catalogue, workers: Workers = .one) {
        let listings = listings.filter { $0.price?.isPositive == true }
        let matches = ProductMatches(listings, catalogue: catalogue, workers: workers)
        notices = matches.notices
        var rows: [PriceRow] = []
        var rowsOfAisle: [Kind: [PriceRow]] = [:]
        var sharedByShop = Array(repeating: 0, count: matches.stores.count)
        for product in matches.products where product.count > 1 {
            let sellers = Set(product.map(matches.shop))
            guard sellers.count > 1 else { continue }
            sharedCount += 1
            if matches.isProbable(product) { probableCount += 1 }
            for shop in sellers { sharedByShop[shop] += 1 }
            let own = Self.rows(of: product, in: listings, matches: matches)
            rows += own
            if let aisle = Self.aisle(of: product.compactMap { listings[$0].kind }, in: catalogue) {
                rowsOfAisle[aisle, default: []] += own
            }
        }

        func index(of rows: [PriceRow]) -> ShopIndex? {
            ShopIndex(of: rows, stores: matches.stores, fewest: Self.fewestProducts, trims: true)
        }
        overall = index(of: rows)
        aisles = rowsOfAisle.sorted { $0.key < $1.key }.compactMap { kind, rows in
            index(of: rows).map { Aisle(kind: kind, index: $0) }
        }
        var currencies = Array(repeating: Set<Currency?>(), count: matches.stores.count)
        for place in listings.indices { currencies[matches.shop(of: place)].insert(listings[place].currency) }
        shops = standings(of: matches.stores, shared: sharedByShop, currencies: currencies)
    }

    private func standings(of stores: [String], shared: [Int], currencies: [Set<Currency?>]) -> [Shop] {
        let places = Dictionary(uniqueKeysWithValues: zip(stores, stores.indices))
        let entries = overall?.entries ?? []
        let compared = Set(entries.compactMap { places[$0.store] })
        let uncompared = stores.indices.filter { !compared.contains($0) }.map { shop in
            let others = compared.isEmpty ? stores.indices.filter { $0 != shop } : Array(compared)
            let isForeign = !others.isEmpty && others.allSatisfy { currencies[$0].isDisjoint(with: currencies[shop]) }
            let obstacle: Obstacle =
                isForeign ? .otherCurrency : shared[shop] < Self.fewestProducts ? .tooFewProducts : .unconnected
            return Shop(store: stores[shop], products: shared[shop], standing: .uncompared(obstacle))
        }
        return entries.map { entry in
            Shop(
                store: entry.store, products: places[entry.store].map { shared[$0] } ?? 0, standing: .index(entry.index)
            )
        } + uncompared
    }

    /// A row for each currency, with each shop's lowest price.
    private static func rows(of product: [Int], in listings: [Listing], matches: ProductMatches) -> [PriceRow] {
        // The pack is the same everywhere, and a misread size would only add error. But loose goods have no pack.
        let dimension = listings[product[0]].quantity?.dimension
        let isLoose =
            product.contains { listings[$0].terms.isLoose }
            && product.allSatisfy { listings[$0].quantity?.dimension == dimension && listings[$0].unitPrice != nil }
        var lowest: [Currency?: [Int: Rational]] = [:]
        for place in product {
            guard let price = isLoose ? listings[place].unitPrice : listings[place].price else { continue }
            let (currency, shop) = (listings[place].currency, matches.shop(of: place))
            lowest[currency, default: [:]][shop] = min(price, lowest[currency]?[shop] ?? price)
        }
        return lowest.sorted { $0.key?.description ?? "" < $1.key?.description ?? "" }.map { _, prices in
            prices.sorted { $0.key < $1.key }.map { ($0.key, $0.value.logarithm) }
        }
    }

    /// The aisle that most of a product's offers were placed in.
    private static func aisle(of paths: [String], in catalogue: Catalogue) -> Kind? {
        var votes: [Kind: Int] = [:]
        for (path, same) in Dictionary(grouping: paths, by: \.self) {
            if let aisle = catalogue.kind(path: path)?.aisle, aisle.isListed { votes[aisle, default: 0] += same.count }
        }
        return votes.min { ($1.value, $0.key) < ($0.value, $1.key) }?.key
    }
}
