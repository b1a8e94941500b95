import UnitPricing

/// Why a file that could be read was not stored. The feed's earlier prices stand.
package enum ImportRefusal: Error, Hashable, Sendable {
    case noOffers
    case vanished(Int, known: Int)
    case fivefold(Int, compared: Int)
    /// A field is read from another column than last time, or from none.
    case columnChanged(field: String, old: String, new: String?)
    case storeChanged(old: String, new: String)
    case datedEarlier(Day, last: Day)
    /// The run has another file of the same feed and day.
    case sameDay(Day, other: String)
    /// A new feed is named like `known`, which is missing. `knownFile` is the name of that one's last file.
    case lookalike(known: String, knownFile: String)

    /// The guard that a file's layout trips, if any.
    init?(_ layout: FeedLayoutNote, after last: FeedLayoutNote) {
        if let old = last.innerStore, let new = layout.innerStore, old != new {
            self = .storeChanged(old: old, new: new)
            return
        }
        let changed = last.columns.sorted { $0.key < $1.key }.first { field, column in
            // Which level of a tree of categories is taken depends on the first records, and decides no price.
            layout.columns[field].map { $0 != column && field != "category" } ?? !Self.isOccasional(field)
        }
        guard let changed else { return nil }
        self = .columnChanged(field: changed.key, old: changed.value, new: layout.columns[changed.key])
    }

    /// The guard that a file's offers trip, if any.
    init?(_ pairing: Pairing, offers: Int, known: Int, _ delivery: Delivery) {
        let vanished = delivery.isPartial ? 0 : pairing.unpairedOffers
        // Offers that were never candidates for pairing are the unchanged ones.
        let compared = min(offers - pairing.uncompared, known)
        if offers == 0 {
            self = .noOffers
        } else if vanished > 10, vanished * 5 > known {
            self = .vanished(vanished, known: known)
        } else if pairing.fivefoldMoves > 1, pairing.fivefoldMoves * 2 > compared {
            self = .fivefold(pairing.fivefoldMoves, compared: compared)
        } else {
            return nil
        }
    }

    /// Fields that a JSON or XML feed leaves out on a night when no offer needs them.
    private static func isOccasional(_ field: String) -> Bool {
        ["sale_", "regular_price", "min_packs", "valid_until", "loose", "backorder"].contains { field.hasPrefix($0) }
    }
}
