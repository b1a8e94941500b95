import UnitPricing
import Words

/// The kinds, each before those under it.
struct KindTree: Sendable {
    private(set) var kinds: [Kind] = []
    private(set) var indexByID: [String: Int] = [:]
    /// For each kind, the index of the one that an offer naming only it is: "eggs" are hens' eggs.
    private(set) var usualIndices: [Int] = []

    /// All the lines that tell of one kind. A user's line adds to the built-in one.
    private struct Draft {
        var parent: String?
        var children: [String] = []
        var settings: [(text: Substring, line: CatalogueLine)] = []
    }

    private static let deepestIndent = 16

    init() {}

    init(_ lines: [CatalogueLine]) throws(CatalogueError) {
        let (aisles, drafts) = try Self.drafts(from: lines)
        var order: [(id: String, end: Int)] = []
        func visit(_ id: String) {
            let index = order.count
            indexByID[id] = index
            order.append((id, index))
            drafts[id]?.children.forEach(visit)
            order[index].end = order.count
        }
        aisles.forEach(visit)
        usualIndices = Array(order.indices)
        for (index, (id, end)) in order.enumerated() {
            let parent = drafts[id]?.parent.flatMap { indexByID[$0] }.map { kinds[$0] }
            var settings = parent?.settings.inherited ?? Kind.Settings()
            for (text, line) in drafts[id]?.settings ?? [] { try apply(text, of: line, to: &settings) }
            kinds.append(Kind(id: id, parent: parent, indices: index..<end, settings: settings))
            if settings.isUsual, let parent { usualIndices[parent.index] = index }
        }
    }

    private static func drafts(from lines: [CatalogueLine]) throws(CatalogueError) -> ([String], [String: Draft]) {
        var aisles: [String] = []
        var drafts: [String: Draft] = [:]
        var above: [String] = []
        for line in lines {
            let indent = line.content.text.utf8.prefix { $0 == UInt8(ascii: " ") }.count
            let words = line.content.text.utf8.split { $0 <= UInt8(ascii: " ") }.map(Substring.init)
            guard indent.isMultiple(of: 2), indent / 2 <= above.count, indent <= deepestIndent,
                line.content.text.first != "\t"
            else { throw line.fault("this kind is under no other; indent it by two spaces more than its parent") }
            let id = String(words[0])
            guard id.utf8.allSatisfy(isAllowedInID), id != Kind.other.id, id != Vocabulary.noKindID else {
                throw line.fault(
                    "\(quoted(id)) can't be an id; use small letters, digits and hyphens, or write words as ID: WORDS")
            }
            above.removeLast(above.count - indent / 2)
            if drafts[id] == nil {
                drafts[id] = Draft(parent: above.last)
                if let parent = above.last { drafts[parent]?.children.append(id) } else { aisles.append(id) }
            } else if let parent = above.last, drafts[id]?.parent != parent {
                throw line.fault("there is a kind \(quoted(id)) elsewhere in the tree; choose another id")
            }
            drafts[id]?.settings += words.dropFirst().map { ($0, line) }
            above.append(id)
        }
        return (aisles, drafts)
    }

    private static func isAllowedInID(_ byte: UInt8) -> Bool {
        byte.isDigit || byte == UInt8(ascii: "-") || (byte.isASCIILetter && byte == byte.asciiLowercased)
    }

    private func apply(_ text: Substring, of line: CatalogueLine, to settings: inout Kind.Settings)
        throws(CatalogueError)
    {
        let name = String(text.prefix { $0 != "=" && $0 != ">" })
        let value = String(text.dropFirst(name.count + 1))
        if let state = State.byName[name], text.contains(">") {
            guard value == "-" || indexByID[value] != nil else { throw fault(noKind: value, on: line) }
            settings.redirects[state.rawValue] = indexByID[value]
        } else {
            try settings.set(name, to: value, on: line)
        }
    }

    /// The place of the aisle that `state` leads to.
    func aisle(for state: State) -> Int? {
        kinds.lazy.compactMap { $0.settings.redirects[state.rawValue] }.first.map { kinds[$0].traits.aisleIndex }
    }

    func fault(noKind id: String, on line: CatalogueLine) -> CatalogueError {
        line.fault(unknown: id, "kind", among: kinds.map(\.id), remedy: "add it on a line indented under its parent")
    }
}

extension Kind.Settings {
    fileprivate var inherited: Self {
        var settings = self
        settings.isStaple = false
        settings.isSpecial = false
        settings.isUsual = false
        return settings
    }

    fileprivate mutating func set(_ name: String, to value: String, on line: CatalogueLine) throws(CatalogueError) {
        switch name {
        case "staple": isStaple = value != "no"
        case "special": isSpecial = value != "no"
        case "usual": isUsual = value != "no"
        case "fresh": isFresh = value != "no"
        case "flavour": isFlavour = value != "no"
        case "assorted": isAssorted = value != "no"
        case "rank": rank = try Self.choice(value, "rank", on: line)
        case "sizes": sizes = try ranges(value, on: line)
        case "household": householdSizes = try ranges(value, on: line)
        case "unlikely": unlikelySizes = try Self.amounts(value, on: line)
        case "piece":
            largestPiece = Rational(value)
            guard largestPiece != nil || value == "no" else {
                throw line.fault("\(quoted(value)) is not a size; write it as piece=0.03")
            }
        case "by":
            dimensions = []
            for word in value.split(separator: ",", omittingEmptySubsequences: false) {
                dimensions.append(try Self.choice(String(word), "dimension", on: line))
            }
        default:
            let names = [
                "staple", "special", "usual", "fresh", "flavour", "assorted", "rank", "sizes", "household", "unlikely",
                "piece", "by",
            ]
            throw line.fault(
                unknown: name, "setting", among: names + State.byName.keys,
                remedy: "use \(names.joined(separator: ", ")) or STATE>ID, or write words as ID: WORDS")
        }
    }

    private static func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ word: String, _ noun: String, on line: CatalogueLine
    ) throws(CatalogueError) -> Choice {
        if let choice = Choice(rawValue: word) { return choice }
        let names = Choice.allCases.map(\.rawValue)
        throw line.fault(unknown: word, noun, among: names, remedy: "use one of \(names.joined(separator: ", "))")
    }

    private static func amounts(_ text: String, on line: CatalogueLine) throws(CatalogueError)
        -> [ClosedRange<Rational>]
    {
        guard text != "no" else { return [] }
        let parts = text.split(separator: ",", omittingEmptySubsequences: false)
        let ranges = parts.compactMap { part in range(part) ?? Rational(String(part)).map { $0...$0 } }
        guard ranges.count == parts.count else {
            throw line.fault("\(quoted(text)) is not a list of sizes and ranges; write it as unlikely=0.45,0.75-25")
        }
        return ranges
    }

    private static func range(_ text: Substring) -> ClosedRange<Rational>? {
        let bounds = text.split(separator: "-").map { Rational(String($0)) }
        guard bounds.count == 2, let low = bounds[0], let high = bounds[1], low <= high else { return nil }
        return low...high
    }

    private func ranges(_ text: String, on line: CatalogueLine) throws(CatalogueError) -> SizeRanges {
        let parts = text.split(separator: ",", omittingEmptySubsequences: false)
        var sizes = SizeRanges()
        for (dimension, part) in zip(dimensions, parts) {
            if let range = Self.range(part) { sizes.ranges.append((dimension, range)) }
        }
        guard sizes.ranges.count == parts.count else {
            throw line.fault("\(quoted(text)) is not a range for each dimension; write it as by=mass sizes=0.1-25")
        }
        return sizes
    }
}
