import ByteScanning
import UnitPricing

/// For each of `rows` (best first) that costs more per unit than a smaller pack of the same product, that smaller pack.
///
/// Products are the same if their brands are, and their names but for the size. Without a brand, the shop must be too.
func betterSmallerPacks(among rows: [ProductItem]) -> [Int: ProductItem] {
    var found: [Int: ProductItem] = [:]
    // The smallest pack of each product so far. Rows join only once the unit price has risen above theirs.
    var smallest: [String: ProductItem] = [:]
    var tied: [(product: String, item: ProductItem)] = []
    for (index, item) in rows.enumerated() {
        if let last = tied.last, last.item.unitPrice < item.unitPrice {
            for (product, cheaper) in tied where smallest[product].map({ cheaper.isSmaller(than: $0) }) ?? true {
                smallest[product] = cheaper
            }
            tied.removeAll()
        }
        guard let product = productKey(item.listing) else { continue }
        if let better = smallest[product], better.isSmaller(than: item) { found[index] = better }
        tied.append((product, item))
    }
    return found
}

extension ProductItem {
    fileprivate func isSmaller(than other: ProductItem) -> Bool { quantity.amount < other.quantity.amount }
}

/// Words that tell of the pack rather than of what is in it.
private let packWords: Set<Substring> = [
    "x", "pack", "multipack", "bag", "sack", "box", "bottle", "family", "bulk", "big", "jumbo", "xxl", "size",
]

private func productKey(_ listing: Listing) -> String? {
    var name = Array(listing.name.utf8)
    for range in listing.name.withByteText(SizeReader.sizeRanges) {
        for index in range { name[index] = UInt8(ascii: " ") }
    }
    let words = String(decoding: name, as: UTF8.self).lowercased().utf8.split {
        $0 < 0x80 && !$0.isASCIILetter && !$0.isDigit
    }
    let product = words.map(Substring.init).filter { !packWords.contains($0) }.joined(separator: " ")
    return product.isEmpty ? nil : "\(listing.brand?.lowercased() ?? "\t" + listing.store)\n\(product)"
}
