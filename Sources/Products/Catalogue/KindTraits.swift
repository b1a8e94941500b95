import UnitPricing

/// What judging a name needs to know of a ``Kind``, as plain figures.
///
/// All threads share the kinds, and would fight over their reference counts many times for each offer.
struct KindTraits: BitwiseCopyable, Equatable, Sendable {
    private let start: Int32
    private let end: Int32
    /// Places in the tree, or -1.
    private let parent: Int32
    private let grandparent: Int32
    private let aisle: Int32
    /// The states that make another kind of it.
    let redirected: States
    /// A bit for each dimension that it is sold in.
    private let dimensions: UInt8
    let rank: Kind.Rank
    let isFresh: Bool
    let isFlavour: Bool
    let isSpecial: Bool
    let isUsual: Bool

    init(indices: Range<Int>, parent: KindTraits?, settings: Kind.Settings) {
        start = Int32(clamping: indices.lowerBound)
        end = Int32(clamping: indices.upperBound)
        self.parent = parent?.start ?? -1
        grandparent = parent?.parent ?? -1
        aisle = parent?.aisle ?? start
        redirected = State.all.reduce(into: []) { if settings.redirects[$1.rawValue] != nil { $0.add($1) } }
        dimensions = settings.dimensions.reduce(0) { $0 | 1 << $1.position }
        rank = settings.rank
        isFresh = settings.isFresh
        isFlavour = settings.isFlavour
        isSpecial = settings.isSpecial
        isUsual = settings.isUsual
    }

    var index: Int { Int(start) }
    var aisleIndex: Int { Int(aisle) }
    var parentIndex: Int? { parent < 0 ? nil : Int(parent) }
    var isAisle: Bool { parent < 0 }
    var isLeaf: Bool { end &- start <= 1 }
    /// Whether it is at least two steps under its aisle.
    var isDeep: Bool { grandparent >= 0 }

    /// Whether `other` is this kind or under it.
    func contains(_ other: KindTraits) -> Bool { start <= other.start && other.start < end }
    func hasSameParent(as other: KindTraits) -> Bool { parent == other.parent }
    func isChildOrGrandchild(of other: KindTraits) -> Bool { parent == other.start || grandparent == other.start }
    func isSold(by dimension: UnitDimension) -> Bool { dimensions &>> dimension.position & 1 != 0 }

    static func == (left: KindTraits, right: KindTraits) -> Bool { left.start == right.start }
}
