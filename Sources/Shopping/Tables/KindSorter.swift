import ByteScanning
import TextMatching
import UnitPricing

/// `--group-by kind`: names the kind of each offer, and at the end says which of those names were not kinds after all.
///
/// Give each thread a copy and merge them.
package struct KindSorter: Sendable {
    private var reader = KindReader { SizeReader.isUnitWord($0) }
    private var kinds: [String: Evidence] = [:]
    private var brands = ByteMap<Bool>()
    private var brandKeys: Set<String> = []

    private struct Evidence {
        /// The least of its spellings.
        var label: String
        var isNoun: Bool
        /// The hashes of the makers that use it lie in this range.
        var makers: ClosedRange<UInt32>

        mutating func merge(_ other: Evidence) {
            (label, isNoun) = (min(label, other.label), isNoun || other.isNoun)
            makers = min(makers.lowerBound, other.makers.lowerBound)...max(makers.upperBound, other.makers.upperBound)
        }
    }

    package init() {}

    /// The folded key of an offer's kind; empty if it has none.
    package mutating func key(name: ByteText, brand: ByteText) -> String {
        if brands[brand] == nil {
            brands.remember(true, for: brand)
            brandKeys.insert(fold(brand))
        }
        let evidence: Evidence
        switch reader.kind(name: name, brand: brand) {
        case .noun(let label): evidence = Evidence(label: label, isNoun: true, makers: 0...0)
        case .guess(let label, let maker): evidence = Evidence(label: label, isNoun: false, makers: maker...maker)
        case nil: return ""
        }
        let key = fold(evidence.label)
        kinds[key, default: evidence].merge(evidence)
        return key
    }

    package mutating func merge(_ other: KindSorter) {
        for (key, evidence) in other.kinds { kinds[key, default: evidence].merge(evidence) }
        brandKeys.formUnion(other.brandKeys)
    }

    /// The lists of `comparator`, whose groups are this sorter's keys, under their labels. Those of no kind come last,
    /// together, under an empty label.
    package func tables(of comparator: ProductComparator) -> [(group: String, list: ProductList)] {
        var (named, others): ([(group: String, list: ProductList)], [ProductList]) = ([], [])
        for table in comparator.tables {
            let list = table.list
            if let label = label(for: table.group) {
                named.append((label, list))
            } else if !others.indices.contains(where: { (try? others[$0].merge(list)) != nil }) {
                others.append(list)
            }
        }
        func place(_ list: ProductList) -> (Int, String) {
            (list.dimension.position, list.currency?.description ?? "~")
        }
        return named + others.sorted { place($0) < place($1) }.map { ("", $0) }
    }

    /// How to write the kind under `key`; nil if it is some offer's brand, or a word that only one maker uses.
    package func label(for key: String) -> String? {
        guard let evidence = kinds[key] else { return nil }
        return evidence.isNoun || (evidence.makers.count > 1 && !brandKeys.contains(key)) ? evidence.label : nil
    }
}
