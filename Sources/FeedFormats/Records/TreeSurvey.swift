import ByteScanning

/// What the start of a JSON or XML document holds at one path.
package struct PathSummary: Sendable {
    package let keys: [String]
    /// The number of the path one step up; nil for the root.
    package var parent: Int?
    /// How often it was an object or element.
    package var instances = 0
    /// How often it had text of its own.
    package var values = 0
    /// Its first text, if that was short.
    package var firstValue: String?
    /// Whether it stood twice in one parent.
    package var repeats = false
    /// For a list of things with an id and a name, the names by id.
    package var namesByID: [String: String] = [:]
}

/// Counts the paths at the start of a document, from which its records can be told.
final class TreeSurvey {
    private(set) var paths: [PathSummary] = []
    /// Whether enough prices have been seen.
    private(set) var isSatisfied = false

    private let tree: PathTree
    private let isPriceKey: (String) -> Bool
    private var kinds: [Kind] = []
    /// For each path, the serial number of the parent that it last stood in.
    private var lastParents: [Int] = []
    private var stack: [(node: Int, serial: Int, id: String?, name: String?)] = []
    private var serial = 0

    private enum Kind {
        case id, name, price, other
    }

    init(tree: PathTree, isPriceKey: @escaping (String) -> Bool) {
        self.tree = tree
        self.isPriceKey = isPriceKey
    }

    func open(_ node: Int) {
        meet(node)
        let parent = stack.last?.serial ?? 0
        if lastParents[node] == parent { paths[node].repeats = true }
        lastParents[node] = parent
        paths[node].instances += 1
        serial += 1
        stack.append((node, serial, nil, nil))
    }

    func close(_ node: Int) {
        guard let closed = stack.popLast(), let id = closed.id, let name = closed.name else { return }
        paths[node].namesByID[id] = name
    }

    func value(_ node: Int, _ text: ByteText) {
        meet(node)
        paths[node].values += 1
        if kinds[node] == .price, paths[node].values >= 1000 { isSatisfied = true }
        guard !stack.isEmpty, text.count < 300 else { return }
        if paths[node].values == 1 { paths[node].firstValue = text.string }
        // In XML an element's text arrives while it is open; in JSON a value's parent is.
        let isOwnText = stack[stack.count - 1].node == node
        let holder = stack.count - (isOwnText ? 2 : 1)
        if isOwnText, stack[stack.count - 1].id != nil { stack[stack.count - 1].name = text.trimmed.string }
        guard holder >= 0 else { return }
        if kinds[node] == .id { stack[holder].id = text.trimmed.string }
        if kinds[node] == .name { stack[holder].name = text.trimmed.string }
    }

    func abandon() { stack = [] }

    private func meet(_ node: Int) {
        if tree.isOverfull { isSatisfied = true }
        while paths.count <= node {
            let keys = tree.paths[paths.count]
            let key = keys.last?.lowercased().filter { $0 != "@" } ?? ""
            paths.append(PathSummary(keys: keys))
            lastParents.append(-1)
            kinds.append(
                key == "id"
                    ? .id : key == "name" || key == "title" ? .name : isPriceKey(keys.last ?? "") ? .price : .other)
        }
        if paths[node].parent == nil, node != PathTree.root { paths[node].parent = stack.last { $0.node < node }?.node }
    }
}
