import ByteScanning
import UnitPricing
import Words

/// In which kinds a run's offers use each word, category and name. A name counts once, however many shops have it.
package struct WordCensus: Sendable {
    /// A word, a shop's category or a whole name, with or without its price, as the high bits of a hash.
    struct Mark: Hashable {
        fileprivate let bits: UInt64

        fileprivate init(hash: UInt64) { bits = hash << WordCensus.kindBits }

        /// Every offer has this one.
        static var any: Mark { Mark(hash: 0) }

        init(name: String, unitPrice: Rational = .zero) {
            let price = UInt64(truncatingIfNeeded: (try? unitPrice * Self.partsOfPrice)?.floor ?? 0)
            self.init(hash: ~name.withByteText { $0.quickHash } &+ price)
        }

        init(categoryOf listing: Listing) {
            let store = listing.store.withByteText { $0.quickHash }
            self.init(hash: (listing.category ?? "").withByteText { $0.quickHash } &+ store &* 31)
        }

        /// Those of the words of `text`, each once. Figures and their units tell of no kind.
        static func all(in text: String) -> [Mark] {
            text.withByteText { text in
                var scanner = WordScanner(text)
                var marks: [Mark] = []
                while let token = scanner.next() {
                    guard token == .word, !text.peek(scanner.range.lowerBound - 1).isDigit else { continue }
                    let mark = key(of: scanner.spelling).withByteText { word in
                        word.count < 2 ? nil : Mark(hash: word.part(0..<min(word.count, lettersOfStem)).quickHash)
                    }
                    if let mark, !marks.contains(mark) { marks.append(mark) }
                }
                return marks
            }
        }

        private static var partsOfPrice: Rational { 1000 }
        /// Endings vary, and tills cut words short.
        private static var lettersOfStem: Int { 5 }
    }

    /// How many offers have a mark: in all, in one family, and in the other family that has most.
    struct Spread {
        let all: Int
        let own: Int
        let mostElsewhere: Int
    }

    /// Each mark of each offer with the place of its kind in the low bits, ascending. A kind and all under it are
    /// then one stretch.
    private let entries: [UInt64]

    private static var kindBits: UInt64 { 20 }

    /// - Parameter offers: Those of each listed kind.
    package init(_ offers: [(kind: Kind, items: [ProductItem])], workers: Workers) {
        let entries = workers.flatMap(stretchesOf: offers.indices) { stretch in
            offers[stretch].flatMap { Self.entries(of: $0.items, as: $0.kind) }.sorted()
        }
        self.entries = entries.sorted()
    }

    private static func entries(of items: [ProductItem], as kind: Kind) -> [UInt64] {
        var names: Set<Mark> = []
        var categories: Set<[Mark]> = []
        var marks: [Mark] = []
        for item in items {
            let listing = item.listing
            let (name, category) = (Mark(name: listing.name), Mark(categoryOf: listing))
            if names.insert(name).inserted { marks += [.any, name] + Mark.all(in: listing.name) }
            marks.append(Mark(name: listing.name, unitPrice: item.unitPrice))
            if categories.insert([name, category]).inserted { marks.append(category) }
        }
        return marks.map { $0.bits | UInt64(kind.index) }
    }

    /// How many offers have `mark`, in `kind` and under it or else in all.
    func count(_ mark: Mark, in kind: Kind? = nil) -> Int {
        let kinds = kind?.indices ?? 0..<(1 << Self.kindBits) - 1
        return place(of: mark.bits | UInt64(kinds.upperBound)) - place(of: mark.bits | UInt64(kinds.lowerBound))
    }

    func spread(of mark: Mark, around family: Kind, in catalogue: Catalogue) -> Spread {
        var most = 0
        var start = place(of: mark.bits)
        while start < entries.count, case let index = entries[start] ^ mark.bits, index >> Self.kindBits == 0 {
            let other = catalogue.kinds[Int(index)].family
            // An aisle's own offers come before those of its families.
            let end = place(of: mark.bits | UInt64(other.parent == nil ? other.index + 1 : other.indices.upperBound))
            if other !== family { most = max(most, end - start) }
            start = end
        }
        return Spread(all: count(mark), own: count(mark, in: family), mostElsewhere: most)
    }

    /// The place of the first entry that is not below `entry`.
    private func place(of entry: UInt64) -> Int { entries.indices.bisect { entries[$0] >= entry } }
}

extension Kind {
    /// The group just under its aisle that it is in: cheese, for cheddar.
    var family: Kind { parent?.parent == nil ? self : parent?.family ?? self }
}
