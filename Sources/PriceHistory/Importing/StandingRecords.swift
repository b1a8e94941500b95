import UnitPricing

/// The hashes of a feed's standing records, in memory, so that an unchanged record costs no query. About 50 bytes each.
struct StandingRecords {
    struct Entry {
        let id: Int
        let keyHash: Int
        let textHash: Int
        let readingHash: Int
        let offer: UInt32
        /// The next entry in the same bucket; ``claimed`` once a record of the new file has matched it.
        fileprivate var next: Int32 = StandingRecords.end
    }

    private static let (end, claimed): (Int32, Int32) = (-1, -2)

    private var entries: [Entry] = []
    private var buckets: [Int32]
    private(set) var pricedCount = 0
    /// The lowest id among the records that began on the day of the import.
    private(set) var firstOfTheDay = Int.max

    init(of feed: StoredFeed, day: Day, in connection: Connection) throws {
        let standing = "FROM records WHERE feed = ? AND until_day = ?"
        let count = try connection.integer("SELECT count(*) \(standing)", feed.id, Day.openEnd) ?? 0
        entries.reserveCapacity(count)
        buckets = Array(repeating: Self.end, count: 1 << (Int.bitWidth - count.leadingZeroBitCount))
        let query = try connection.prepare(
            "SELECT id, key_hash, text_hash, reading_hash, offer, kind, from_day \(standing)")
        try query.forEach([feed.id, Day.openEnd]) { row in
            let entry = Entry(
                id: row.integer(0), keyHash: row.integer(1), textHash: row.integer(2), readingHash: row.integer(3),
                offer: UInt32(truncatingIfNeeded: row.integer(4)))
            entries.append(entry)
            if RecordKind(rawValue: row.integer(5))?.isPriced == true { pricedCount += 1 }
            if row.day(6) == day { firstOfTheDay = min(firstOfTheDay, entry.id) }
        }
        // Backwards, so that identical records are claimed in their stored order.
        for index in entries.indices.reversed() {
            let bucket = entries[index].readingHash & (buckets.count - 1)
            (entries[index].next, buckets[bucket]) = (buckets[bucket], Int32(index))
        }
    }

    /// Takes a record with this reading out of the table. Each of several identical records is claimed once.
    mutating func claim(readingHash: Int) -> Entry? {
        let bucket = readingHash & (buckets.count - 1)
        var (before, index) = (Int(Self.end), Int(buckets[bucket]))
        while index >= 0, entries[index].readingHash != readingHash {
            (before, index) = (index, Int(entries[index].next))
        }
        guard index >= 0 else { return nil }
        if before < 0 { buckets[bucket] = entries[index].next } else { entries[before].next = entries[index].next }
        entries[index].next = Self.claimed
        return entries[index]
    }

    /// The ids of the records that nothing matched and that pass `isWanted`. It frees the table.
    mutating func removeUnclaimed(where isWanted: (Entry) -> Bool) -> [Int] {
        defer { (entries, buckets) = ([], [Self.end]) }
        return entries.compactMap { $0.next != Self.claimed && isWanted($0) ? $0.id : nil }
    }
}
