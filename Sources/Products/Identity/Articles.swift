import ByteScanning
import UnitPricing

/// The listings, with those that are described in just the same way as one article. Forty branches make no more articles
/// than one does.
///
/// Articles are numbered in an order that depends only on what they are: by size and then price, so that those which
/// are compared lie close together in memory.
struct Articles {
    /// For each listing, its article.
    private(set) var ofListing: [Int] = []
    /// For each article, the listing that stands for it: the first by shop, id and price.
    private(set) var examples: [Int] = []
    /// The shops' names, in order.
    let stores: [String]
    /// For each listing, its shop's place in ``stores``.
    let shops: [Int]

    /// - Parameter loners: Listings that must not share an article with any other.
    init(_ listings: [Listing], loners: Set<Int> = []) {
        (stores, shops) = Self.numberShops(of: listings)
        var descriptions = ByteMap<Int>()
        var alike: [(hash: UInt64, listings: [Int])] = []
        let key = ByteBuffer()
        for index in listings.indices {
            Self.describe(listings[index], isLoner: loners.contains(index), in: key)
            if let known = descriptions[key.text] {
                alike[known].listings.append(index)
            } else {
                descriptions.set(alike.count, for: key.text)
                alike.append((key.text.quickHash, [index]))
            }
        }
        ofListing = Array(repeating: 0, count: listings.count)
        let places = alike.map { group in
            let size = listings[group.listings[0]].quantity.flatMap(RoughSize.init)?.step ?? .infinity
            let price = group.listings.compactMap { listings[$0].usualPrice }.min()
            return (size, price.map { $0.isPositive ? $0.logarithm : 0 } ?? 0, group.hash)
        }
        for place in alike.indices.sorted(by: { places[$0] < places[$1] }) {
            add(alike[place].listings, of: listings)
        }
    }

    var count: Int { examples.count }

    /// A shop that gives one description to several ids sells several products. Its second goes with other shops' second.
    private mutating func add(_ alike: [Int], of listings: [Listing]) {
        let first = examples.count
        let ordered = alike.count == 1 ? alike : alike.sorted { precedes($0, $1, in: listings) }
        var previous: Int?
        var turn = 0
        for index in ordered {
            if let previous {
                let isOtherOffer = listings[index].id != listings[previous].id
                turn = shops[index] != shops[previous] ? 0 : turn + (isOtherOffer ? 1 : 0)
            }
            if first + turn == examples.count { examples.append(index) }
            ofListing[index] = first + turn
            previous = index
        }
    }

    private func precedes(_ left: Int, _ right: Int, in listings: [Listing]) -> Bool {
        guard shops[left] == shops[right] else { return shops[left] < shops[right] }
        func place(_ listing: Listing) -> (String, Rational, String, String) {
            (listing.id ?? "", listing.usualPrice ?? .zero, listing.currency?.description ?? "", listing.kind ?? "")
        }
        return place(listings[left]) < place(listings[right])
    }

    private static func describe(_ listing: Listing, isLoner: Bool, in key: ByteBuffer) {
        func add(_ text: String?) {
            key.append(text ?? "")
            key.append(UInt8(ascii: "\n"))
        }
        key.count = 0
        add(listing.name)
        add(listing.brand)
        key.append(digits: listing.barcode?.number ?? 0)
        if let quantity = listing.quantity {
            add(quantity.dimension.baseUnit)
            key.append(digits: quantity.amount.logarithm.bitPattern)
        }
        if isLoner || listing.name.isEmpty {
            add(listing.store)
            add(listing.id)
        }
    }

    private static func numberShops(of listings: [Listing]) -> (stores: [String], shops: [Int]) {
        var numbers: [String: Int] = [:]
        var shops: [Int] = []
        for index in listings.indices {
            if let last = shops.last, listings[index].store == listings[index - 1].store {
                shops.append(last)
            } else {
                let number = numbers[listings[index].store] ?? numbers.count
                numbers[listings[index].store] = number
                shops.append(number)
            }
        }
        var places = Array(repeating: 0, count: numbers.count)
        for (place, shop) in numbers.sorted(by: { $0.key < $1.key }).enumerated() { places[shop.value] = place }
        return (numbers.keys.sorted(), shops.map { places[$0] })
    }
}

extension Listing {
    var barcode: Barcode? { gtin.flatMap { Barcode($0) } }
    /// A sale says nothing of what the thing is.
    var usualPrice: Rational? { regularPrice ?? terms.singlePrice ?? price }
}
