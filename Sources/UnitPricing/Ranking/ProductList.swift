import ByteScanning

/// Why an item can't join a ``ProductList``.
public enum ComparisonError: Error, Hashable, Sendable {
    /// The item is measured in another dimension than the list.
    case mixedDimensions(list: UnitDimension, item: UnitDimension)
    /// The item is priced in another currency than the list.
    case mixedCurrencies(list: Currency?, item: Currency?)
}

/// Offers of one dimension and currency, best value first.
///
/// The order is total: exact unit price, then pack price, store, name, id, size, source and line. Offers with the same
/// name, size and price are one row, which lists the other shops in ``Listing/otherStores``.
public struct ProductList: Sendable {
    /// What every item here is measured in.
    public let dimension: UnitDimension
    /// What every item here is priced in.
    public let currency: Currency?
    /// How many rows are kept; nil keeps all.
    public let limit: Int?
    /// How many offers were added, including those that were merged into a row or fell below the limit.
    public private(set) var offerCount = 0

    /// Settled rows in the order of their keys, then newcomers. Sorting in bulk keeps an unlimited list at n log n.
    private var entries: [ProductItem] = []
    private var keys: [OrderKey] = []
    /// The rows of the lists that an unlimited one was merged with. Copying them in is left to the thread that sorts it.
    private var absorbed: [(entries: [ProductItem], keys: [OrderKey])] = []
    private var settledCount = 0
    /// How many other shops the settled rows list. Settling copies them, so they count towards its cost.
    private var otherStoreCount = 0
    /// The unit price of the last row of a full list. Nothing dearer can get in.
    private var cutOff: Rational?

    /// A row that ties with the last one is kept in waiting, since its twin in another shop may yet displace that one,
    /// and must then list it. This bounds the memory for a feed in which everything ties.
    private static let mostWaitingTies = 10_000
    private static let longestKeptSorted = 32
    private static let mostKeptSortedWithTies = 256

    /// An empty list that keeps its best `limit` rows, and at least one.
    public init(dimension: UnitDimension, currency: Currency?, limit: Int? = nil) {
        self.dimension = dimension
        self.currency = currency
        self.limit = limit.map { max($0, 1) }
    }

    /// The rows, best value first.
    public var items: [ProductItem] {
        var copy = self
        copy.settle()
        guard let limit else { return copy.entries }
        var rows: [ProductItem] = []
        while rows.count < min(limit, copy.entries.count) {
            rows += Self.inOrder(copy.entries[rows.count..<copy.endOfTies(from: rows.count)])
        }
        return Array(rows.prefix(limit))
    }

    /// Adds an offer.
    /// - Throws: ``ComparisonError`` if `item` can't be compared with those already here.
    public mutating func add(_ item: ProductItem) throws(ComparisonError) {
        try check(item.quantity.dimension, item.price.currency)
        insert(item)
    }

    /// Adds the offers of `other`, as if they had been added here. Its limit should be no lower than this list's.
    /// - Throws: ``ComparisonError`` if they can't be compared with those already here.
    public mutating func merge(_ other: ProductList) throws(ComparisonError) {
        try check(other.dimension, other.currency)
        absorb(other)
    }

    /// Counts an offer that is too dear to get in, and returns true; else leaves it for ``insert(_:)``.
    @inline(__always) mutating func passesOver(_ unitPrice: Rational) -> Bool {
        guard let cutOff, cutOff < unitPrice else { return false }
        offerCount += 1
        return true
    }

    /// Adds an item whose dimension and currency are known to fit.
    mutating func insert(_ item: ProductItem) {
        insert(item, key: OrderKey(item, nameHash: limit == nil ? 0 : item.nameHash))
    }

    private mutating func insert(_ item: ProductItem, key: OrderKey) {
        guard !passesOver(key.unitPrice(of: item)) else { return }
        offerCount += 1
        let isShort = limit ?? .max <= Self.longestKeptSorted
        if isShort, settledCount == entries.count, entries.count < Self.mostKeptSortedWithTies,
            insertInPlace(item, key: key)
        {
            return
        }
        entries.append(item)
        keys.append(key)
        // Settling early tightens the cut-off; waiting for a share of the list keeps the work in proportion.
        guard let limit else { return }
        let isCheap = isShort && entries.count + otherStoreCount <= 2 * Self.longestKeptSorted
        let isDue = entries.count - settledCount > (settledCount + otherStoreCount) / 4
        if isCheap || (entries.count >= limit || otherStoreCount > 0) && isDue { settle() }
    }

    /// Puts an item straight into a short sorted list. Returns false if it may be a row's twin, and so needs merging.
    private mutating func insertInPlace(_ item: ProductItem, key: OrderKey) -> Bool {
        let place = entries.indices.bisect { OrderKey.precedes(key, item, keys[$0], entries[$0]) }
        guard place == 0 || OrderKey.precedes(keys[place - 1], entries[place - 1], key, item) else {
            return Self.addsNothing(item, to: entries[place - 1])
        }
        entries.insert(item, at: place)
        keys.insert(key, at: place)
        dropBeyondLimit()
        return true
    }

    /// Merges a list whose dimension and currency are known to fit.
    mutating func absorb(_ other: ProductList) {
        guard offerCount > 0 || limit != other.limit else {
            self = other
            return
        }
        let total = offerCount + other.offerCount
        defer { offerCount = total }
        guard (limit == nil) == (other.limit == nil) else {
            for item in other.entries + other.absorbed.flatMap(\.entries) { insert(item) }
            return
        }
        guard limit != nil else {
            absorbed += [(other.entries, other.keys)] + other.absorbed
            return
        }
        for place in other.entries.indices { insert(other.entries[place], key: other.keys[place]) }
    }

    private func check(_ dimension: UnitDimension, _ currency: Currency?) throws(ComparisonError) {
        guard dimension == self.dimension else { throw .mixedDimensions(list: self.dimension, item: dimension) }
        guard currency == self.currency else { throw .mixedCurrencies(list: self.currency, item: currency) }
    }

    /// Sorts the newcomers in, and merges twins.
    private mutating func settle() {
        for other in absorbed {
            entries += other.entries
            keys += other.keys
        }
        absorbed = []
        guard settledCount < entries.count else { return }
        let old = entries
        var order = keys
        for place in order.indices { order[place].place = UInt32(place) }
        func precedes(_ left: OrderKey, _ right: OrderKey) -> Bool {
            OrderKey.precedes(left, old[Int(left.place)], right, old[Int(right.place)])
        }
        order.sort(by: precedes)
        entries = []
        entries.reserveCapacity(old.count)
        keys.removeAll(keepingCapacity: true)
        var start = 0
        while start < order.count {
            var end = start + 1
            while end < order.count, !precedes(order[start], order[end]) { end += 1 }
            if end == start + 1 {
                entries.append(old[Int(order[start].place)])
            } else {
                entries += Self.mergingTwins(order[start..<end].map { old[Int($0.place)] })
            }
            while keys.count < entries.count { keys.append(order[start]) }
            start = end
        }
        dropBeyondLimit()
        otherStoreCount = limit == nil ? 0 : entries.reduce(0) { $0 + $1.otherStoreCount }
    }

    /// Keeps, of rows that are all settled, those up to the limit and those that tie with the last of them.
    private mutating func dropBeyondLimit() {
        defer { settledCount = entries.count }
        guard let limit, entries.count >= limit else { return }
        cutOff = keys[limit - 1].unitPrice(of: entries[limit - 1])
        let end = ties(limit - 1, entries.count - 1) ? entries.count : endOfTies(from: limit - 1)
        entries.removeLast(entries.count - end)
        keys.removeLast(keys.count - end)
        guard entries.count - limit > Self.mostWaitingTies else { return }
        let start = (0..<limit).first { ties($0, limit - 1) } ?? 0
        let kept = Self.inOrder(entries[start...]).prefix(limit - start + Self.mostWaitingTies)
        let hashed = kept.map { (item: $0, hash: $0.nameHash) }.sorted { $0.hash < $1.hash }
        entries.replaceSubrange(start..., with: hashed.map(\.item))
        keys.replaceSubrange(start..., with: hashed.map { OrderKey($0.item, nameHash: $0.hash) })
    }

    private func ties(_ left: Int, _ right: Int) -> Bool {
        OrderKey.compare(keys[left], entries[left], keys[right], entries[right]) == 0
    }

    private func endOfTies(from start: Int) -> Int {
        (start + 1..<entries.count).first { !ties(start, $0) } ?? entries.count
    }

    /// Whether `item`, which ties with `row`, only repeats it, later and in the same shop.
    private static func addsNothing(_ item: ProductItem, to row: ProductItem) -> Bool {
        item.names == row.names && item.otherStoreCount == 0 && isEarlier(row.listing, item.listing)
    }

    /// Tied items in their true order.
    private static func inOrder(_ tied: some Collection<ProductItem>) -> [ProductItem] {
        guard tied.count > 1 else { return Array(tied) }
        let items = Array(tied)
        let names = items.map(\.names)
        let order = items.indices.sorted { left, right in
            names[left] == names[right]
                ? isEarlier(items[left].listing, items[right].listing) : names[left] < names[right]
        }
        return order.map { items[$0] }
    }

    /// One row for each name among tied items, in order. Their quantities are equal, however they are spelt.
    private static func mergingTwins(_ tied: [ProductItem]) -> [ProductItem] {
        var rows: [ProductItem] = []
        var places: [String: Int] = [:]
        var stores: [Int: Set<String>] = [:]
        for item in inOrder(tied) {
            let (store, name) = item.names
            if let place = places[name] {
                stores[place, default: Set(rows[place].listing.otherStores)]
                    .formUnion((item.otherStoreCount > 0 ? item.listing.otherStores : []) + [store])
            } else {
                places[name] = rows.count
                rows.append(item)
            }
        }
        for (place, others) in stores {
            rows[place] = rows[place].annotated(otherStores: others.subtracting([rows[place].names.store]).sorted())
        }
        return rows
    }

    /// The one order of offers. It means something only within a dimension and currency.
    package static func isBetter(_ left: ProductItem, _ right: ProductItem) -> Bool {
        if left.unitPrice != right.unitPrice { return left.unitPrice < right.unitPrice }
        if left.price.amount != right.price.amount { return left.price.amount < right.price.amount }
        let (first, second) = (left.names, right.names)
        return first == second ? isEarlier(left.listing, right.listing) : first < second
    }

    private static func isEarlier(_ first: Listing, _ second: Listing) -> Bool {
        if first.store != second.store { return first.store < second.store }
        if first.name != second.name { return first.name < second.name }
        // Minified feeds put every record on one line, so the remaining texts have the last word.
        return (first.id ?? "", first.size ?? "", first.origin, first.gtin ?? "", first.url ?? "", first.category ?? "")
            < (
                second.id ?? "", second.size ?? "", second.origin, second.gtin ?? "", second.url ?? "",
                second.category ?? ""
            )
    }
}
