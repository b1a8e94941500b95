/// Sorts offers into one ``ProductList`` for each group, dimension and currency.
///
/// With a limit, its memory does not grow with the number of offers. The result does not depend on their order, nor on
/// how they were shared out among comparators that were then merged.
public struct ProductComparator: Sendable {
    /// The list of one group, dimension and currency.
    public struct Table: Sendable {
        /// The key that its offers were added under.
        public let group: String
        /// Its offers.
        public fileprivate(set) var list: ProductList
    }

    /// A group's place in one comparator, which saves looking its key up for every offer.
    package struct GroupHandle: BitwiseCopyable, Sendable {
        /// Groups are numbered from 0.
        package let index: Int
    }

    private let limit: Int?
    private var handles: [String: GroupHandle] = [:]
    private var keys: [String] = []
    private var unordered: [Table] = []
    /// For each group and dimension, its latest table, or -1. One flat array keeps the look-up in the cache.
    private var latestTables: [Int32] = []
    /// For each table, the one before it of the same group and dimension, in another currency, or -1.
    private var earlierTables: [Int32] = []

    private static var dimensionCount: Int { UnitDimension.washes.position + 1 }

    /// A comparator that keeps the best `limit` rows of each table; nil keeps all.
    public init(limit: Int? = 10) { self.limit = limit }

    /// The tables, by group, then dimension, then currency.
    public var tables: [Table] {
        unordered.sorted { left, right in
            if left.group != right.group { return left.group < right.group }
            return (left.list.dimension.position, left.list.currency?.packed ?? .max)
                < (right.list.dimension.position, right.list.currency?.packed ?? .max)
        }
    }

    /// Adds an offer under `group`. Keys are compared as they are, so fold their case and accents first.
    public mutating func add(_ item: ProductItem, group: String = "") { add(item, to: handle(for: group)) }

    /// Adds the offers of `other`, which should have the same limit.
    public mutating func merge(_ other: ProductComparator) {
        for table in other.unordered {
            let index = tableIndex(handle(for: table.group), table.list.dimension, table.list.currency)
            unordered[index].list.absorb(table.list)
        }
    }

    package mutating func handle(for group: String) -> GroupHandle {
        if let handle = handles[group] { return handle }
        let handle = GroupHandle(index: keys.count)
        handles[group] = handle
        keys.append(group)
        latestTables += repeatElement(-1, count: Self.dimensionCount)
        return handle
    }

    package mutating func add(_ item: ProductItem, to group: GroupHandle) {
        let index = tableIndex(group, item.quantity.dimension, item.price.currency)
        unordered[index].list.insert(item)
    }

    /// Counts an offer that is too dear for its table, and returns true. Otherwise the caller must add it.
    package mutating func passesOver(_ value: borrowing Evaluation, in group: GroupHandle) -> Bool {
        let index = tableIndex(group, value.quantity.dimension, value.currency)
        return unordered[index].list.passesOver(value.unitPrice)
    }

    @inline(__always)
    private mutating func tableIndex(_ group: GroupHandle, _ dimension: UnitDimension, _ currency: Currency?) -> Int {
        let place = group.index &* Self.dimensionCount &+ dimension.position
        var index = Int(latestTables[place])
        while index >= 0, unordered[index].list.currency != currency { index = Int(earlierTables[index]) }
        if index >= 0 { return index }
        earlierTables.append(latestTables[place])
        latestTables[place] = Int32(unordered.count)
        unordered.append(
            Table(group: keys[group.index], list: ProductList(dimension: dimension, currency: currency, limit: limit)))
        return unordered.count - 1
    }
}
