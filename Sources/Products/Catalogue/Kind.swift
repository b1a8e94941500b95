import ByteScanning
import UnitPricing

/// What a product is: a place in the catalogue's tree, or a head noun that the catalogue lacks.
package final class Kind: Sendable {
    /// Where a name has several kinds, the later rank is the product: tuna cat food, bacon soup.
    enum Rank: String, CaseIterable, BitwiseCopyable {
        case ingredient, topping, made, dish, goods

        // The synthesised form would compare the raw strings.
        static func == (left: Rank, right: Rank) -> Bool { left.strength == right.strength }
    }

    /// What a line of the tree says of a kind.
    struct Settings {
        // Handed down to the kinds below.
        var rank = Rank.made
        var dimensions: [UnitDimension] = []
        var sizes = SizeRanges()
        var householdSizes = SizeRanges()
        /// Weights or volumes in which an offer of this name is mostly something else.
        var unlikelySizes: [ClosedRange<Rational>] = []
        /// The most that one piece weighs or holds, where a pack has several.
        var largestPiece: Rational?
        /// For each ``State``, the index of the kind that it makes of this one.
        var redirects = [Int?](repeating: nil, count: State.all.count)
        var isFresh = false
        var isFlavour = false
        var isAssorted = false

        // Its own.
        var isStaple = false
        var isSpecial = false
        var isUsual = false
    }

    package let id: String
    /// The ids from its aisle down, which are the same in every language: `dairy/milk/semi-skimmed`.
    package let path: String
    package let pathHash: UInt64
    package let parent: Kind?
    /// Its own place in ``Catalogue/kinds``, and then those of all under it. Empty for a head noun.
    let indices: Range<Int>
    let settings: Settings
    let traits: KindTraits

    /// The aisle of the head nouns.
    package static let other = Kind(id: "other", parent: nil, indices: unlisted, settings: Settings())
    private static let unlisted = Int.max..<Int.max

    init(id: String, parent: Kind?, indices: Range<Int>, settings: Settings) {
        self.id = id
        self.path = parent.map { "\($0.path)/\(id)" } ?? id
        pathHash = path.withByteText { $0.quickHash }
        self.parent = parent
        self.indices = indices
        self.settings = settings
        traits = KindTraits(indices: indices, parent: parent?.traits, settings: settings)
    }

    convenience init(noun: String) { self.init(id: noun, parent: .other, indices: Self.unlisted, settings: Settings()) }

    /// Its place in ``Catalogue/kinds``, if it is listed.
    package var index: Int { indices.lowerBound }
    var rank: Rank { settings.rank }

    /// Whether it is in the catalogue, and not just a head noun.
    package var isListed: Bool { !indices.isEmpty }
    package var isLeaf: Bool { indices.count <= 1 }
    package var isStaple: Bool { settings.isStaple }
    /// Whether a plain word for its parent never means it: quail eggs.
    package var isSpecial: Bool { settings.isSpecial }
    /// Whether an offer that names only its parent is this.
    package var isUsual: Bool { settings.isUsual }
    package var isFresh: Bool { settings.isFresh }
    /// Whether it gathers things that nobody would swap for each other: toys.
    package var isAssorted: Bool { settings.isAssorted }
    package var aisle: Kind { parent?.aisle ?? self }
    /// The dimensions that it is sold in, the natural one first.
    package var dimensions: [UnitDimension] { settings.dimensions }
    package var naturalDimension: UnitDimension? { settings.dimensions.first }

    /// Whether `other` is this kind or under it.
    package func contains(_ other: Kind) -> Bool {
        isListed ? indices.contains(other.index) : self == other || self == other.parent
    }
}

extension Kind: Hashable, Comparable {
    package static func == (left: Kind, right: Kind) -> Bool { left === right || left.path == right.path }
    package func hash(into hasher: inout Hasher) { hasher.combine(path) }

    /// The order of the tree, with head nouns last.
    package static func < (left: Kind, right: Kind) -> Bool { (left.index, left.path) < (right.index, right.path) }
}
