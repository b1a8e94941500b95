import FeedFormats

/// Where the records of a JSON or XML document are: the places that hold both a name and a price.
struct TreeShape {
    let records: RecordPath
    /// The part of a record that repeats with its own price.
    let variants: RecordPath?
    let reason: String

    /// Lists of other products, or of other prices, inside or beside the real ones.
    private static let sideLists: Set<Notion> = [
        .lowest, .shipping, .conditional, .other, .image, .sale, .discount, .tax,
    ]

    /// Nil if the document has no object or element with values.
    init?(_ paths: [PathSummary], profile: Profile) {
        let tree = Tree(paths, profile: profile)
        let given = profile.variants.map(RecordPath.init)
        if let path = profile.records.map(RecordPath.init) {
            let node = paths.indices.first { path.matches(paths[$0].keys) && paths[$0].instances > 0 }
            (records, variants, reason) = (path, given ?? node.flatMap(tree.variants), "as given")
        } else if let (node, layout) = tree.terseRecords {
            (records, variants, reason) = (RecordPath(steps: paths[node].keys), given, "\(layout) layout")
        } else if let best = tree.likeliest {
            (records, variants) = (tree.pattern(for: best), given ?? tree.variants(of: best))
            reason = "they hold a name and a price"
        } else if let node = tree.commonest {
            (records, variants, reason) = (RecordPath(steps: paths[node].keys), given, "they repeat the most")
        } else {
            return nil
        }
    }

    /// Whether a value with this key may be a price.
    static func isPriceKey(_ key: String, profile: Profile) -> Bool {
        key == "p" || key == profile.columns[.price] || ColumnRule.score(of: Header(key), as: .price) != nil
    }

    private struct Tree {
        let paths: [PathSummary]
        private let profile: Profile
        private var children: [[Int]]
        /// The containers that hold a name and a price, with how many prices.
        private var candidates: [(node: Int, prices: Int)] = []

        init(_ paths: [PathSummary], profile: Profile) {
            (self.paths, self.profile) = (paths, profile)
            children = paths.map { _ in [] }
            for (node, path) in paths.enumerated() { path.parent.map { children[$0].append(node) } }
            guard profile.records == nil else { return }
            candidates = paths.indices.compactMap { node in
                guard !children[node].isEmpty, paths[node].instances > 0, best(.name, under: node) != nil else {
                    return nil
                }
                let price =
                    variantNode(of: node).flatMap { best(.price, under: $0) }
                    ?? best(.price, under: node, mayRepeat: isTiered(node))
                return price.map { (node, paths[$0].values) }
            }
        }

        var terseRecords: (node: Int, layout: String)? {
            paths.indices.lazy.compactMap { node in
                guard let key = paths[node].keys.last, knownLayouts.contains(where: { $0.records == key }) else {
                    return nil
                }
                let layout = KnownLayout.matching(Set(children[node].map { Header.key(paths[$0].keys.last ?? "") }))
                return layout.flatMap { $0.records == key ? (node, $0.name) : nil }
            }.first
        }

        var likeliest: Int? {
            // A product's variants and related products look like records too, but lie within one.
            let outermost = candidates.filter { candidate in
                !isSideList(candidate.node) && !candidates.contains { variantNode(of: $0.node) == candidate.node }
            }
            let pool = outermost.isEmpty ? candidates : outermost
            guard
                var node = pool.max(by: {
                    ($0.prices, paths[$0.node].keys.count) < ($1.prices, paths[$1.node].keys.count)
                })?.node
            else { return nil }
            // A wrapper around each record may hold more of its fields.
            var outer = node
            while !paths[outer].repeats, let parent = paths[outer].parent { outer = parent }
            if paths[outer].repeats, candidates.contains(where: { $0.node == outer }),
                paths[outer].instances <= paths[node].instances * 2
            {
                node = outer
            }
            return node
        }

        var commonest: Int? {
            paths.indices.filter { node in paths[node].instances > 0 && children[node].contains { paths[$0].values > 0 }
            }
            .max { (paths[$0].instances, paths[$1].keys.count) < (paths[$1].instances, paths[$0].keys.count) }
        }

        /// A path that also takes in records of the same kind elsewhere: under other keys, or at other depths.
        func pattern(for node: Int) -> RecordPath {
            let (own, leaves) = (paths[node].keys, Set(children[node].map { paths[$0].keys.last }))
            var steps = own
            for (other, _) in candidates where other != node && !isSideList(other) {
                let (keys, shared) = (paths[other].keys, children[other].count { leaves.contains(paths[$0].keys.last) })
                guard !keys.starts(with: own), !own.starts(with: keys),
                    shared * 2 >= min(leaves.count, children[other].count)
                else { continue }
                if keys.count == own.count {
                    steps = zip(steps, keys).map { $0 == $1 ? $0 : "*" }
                } else if let last = own.last, last == keys.last {
                    return RecordPath(steps: ["**", last])
                }
            }
            return RecordPath(steps: steps)
        }

        func variants(of node: Int) -> RecordPath? {
            variantNode(of: node).map { RecordPath(steps: Array(paths[$0].keys.dropFirst(paths[node].keys.count))) }
        }

        private func variantNode(of node: Int) -> Int? {
            descendants(of: node, mayRepeat: false).flatMap { children[$0] }.first { child in
                guard !children[child].isEmpty, !isSideList(child, from: paths[node].keys.count),
                    best(.price, under: child) != nil
                else { return false }
                let isCalledVariant = paths[child].keys.dropFirst(paths[node].keys.count).contains {
                    Header($0).has(.variant)
                }
                let hasName = best(.name, under: child) != nil
                // A shop's "offers" have names of their own; a product's don't need them.
                if isCalledVariant, hasName, paths[child].keys.last?.lowercased().hasPrefix("offer") == true {
                    return paths[node].repeats && !isShop(node)
                }
                if isCalledVariant {
                    return (paths[child].repeats || paths[child].keys.count == paths[node].keys.count + 1)
                        && !hasTiers(child) && paths[child].keys.last != "prices" || isPerStore(child)
                }
                return paths[child].repeats && !hasName && !hasTiers(child) && best(.price, under: node) == nil
            }
        }

        private func isShop(_ node: Int) -> Bool {
            Header(paths[node].keys.last ?? "").has(.store) || best(.store, under: node) != nil
        }
        private func isPerStore(_ node: Int) -> Bool { paths[node].repeats && best(.store, under: node) != nil }

        /// Whether the prices under `node` are steps by quantity or kinds of one price, of which the first counts.
        private func hasTiers(_ node: Int) -> Bool {
            children[node].contains { child in
                let header = Header(paths[child].keys.last ?? "")
                return header.has(.minimum) || header.has(.date)
                    || ["lowerbound", "pricetype", "type"].contains(Header.key(header.text)) && header.text != "@type"
            }
        }

        private func isTiered(_ node: Int) -> Bool {
            descendants(of: node, mayRepeat: false).flatMap { children[$0] }.contains { child in
                paths[child].repeats && best(.name, under: child) == nil
                    && !isSideList(child, from: paths[node].keys.count)
                    && best(.price, under: child) != nil
            }
        }

        private func isSideList(_ node: Int, from depth: Int = 0) -> Bool {
            let vetoes = depth == 0 ? [.other, .shipping, .lowest] : TreeShape.sideLists
            return paths[node].keys.dropFirst(depth).contains { !Header($0).notions.isDisjoint(with: vetoes) }
        }

        /// `node`, and the containers that stand once in it, down to a few steps.
        private func descendants(of node: Int, mayRepeat: Bool, steps: Int = 3) -> [Int] {
            let inner = children[node].filter { !children[$0].isEmpty && (mayRepeat || !paths[$0].repeats) }
            // A map by id has hundreds of single children; none of them is a part of one record.
            return [node]
                + (steps == 0 || inner.count > 40
                    ? [] : inner.flatMap { descendants(of: $0, mayRepeat: mayRepeat, steps: steps - 1) })
        }

        /// The value under `node` that is likeliest to be `field`.
        private func best(_ field: Field, under node: Int, mayRepeat: Bool = false) -> Int? {
            let leaves = descendants(of: node, mayRepeat: mayRepeat).flatMap { children[$0] }.filter {
                paths[$0].values > 0
            }
            let given = profile.columns[field].map { Header.key(String($0.map { $0 == "." ? "/" : $0 })) }
            return leaves.lazy.compactMap { leaf -> (leaf: Int, score: Int)? in
                let name = paths[leaf].keys.dropFirst(paths[node].keys.count).joined(separator: "/")
                if let given, given == Header.key(name) { return (leaf, 1000) }
                return ColumnRule.score(of: headers[name], as: field).map { (leaf, $0) }
            }.max { $0.score < $1.score }?.leaf
        }

        private let headers = HeaderCache()
    }
}

/// The same few keys are weighed again and again.
private final class HeaderCache {
    private var known: [String: Header] = [:]

    subscript(name: String) -> Header {
        if let header = known[name] { return header }
        let header = Header(name, isPath: true)
        known[name] = header
        return header
    }
}
