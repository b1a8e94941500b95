import UnitPricing

extension PriceStore {
    /// The file and line on which each offer stood on its day, found in one pass over the feed's imports.
    func origins(of wanted: [(offer: Int, day: Day)], in imports: [StoredImport]) throws -> [Origin] {
        var origins = Array(repeating: Origin(source: "", line: 0), count: wanted.count)
        let offers = Set(wanted.map(\.offer))
        var known: [Int: Origin] = [:]
        var unread = imports[...]
        for index in wanted.indices.sorted(by: { wanted[$0].day < wanted[$1].day }) {
            let due = Array(unread.prefix { $0.day <= wanted[index].day })
            unread = unread.dropFirst(due.count)
            for entry in due.sinceLastFull {
                try places(of: entry).forEach(source: entry.delivery.source) { offer, origin in
                    if offers.contains(offer) { known[offer] = origin }
                }
            }
            if let origin = known[wanted[index].offer] { origins[index] = origin }
        }
        return origins
    }
}

extension RecordOutcome {
    /// The same outcome with its listing changed in what does not decide its status.
    func amended(_ amend: (inout Listing) -> Void) -> RecordOutcome {
        var listing = listing
        amend(&listing)
        switch self {
        case .item: return ProductItem(listing).map(RecordOutcome.item) ?? self
        case .unsized: return .unsized(listing)
        case .unavailable: return .unavailable(listing)
        case .rejected(let old): return .rejected(Rejection(listing: listing, reason: old.reason, cause: old.cause))
        }
    }
}
