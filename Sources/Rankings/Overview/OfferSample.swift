import ByteScanning
import Products
import UnitPricing

/// Keeps every offer, or beyond ``Overview/mostOffers`` a half, a quarter and so on of them.
///
/// Offers are drawn by a hash of their kind and size. So one product's offers stay together whatever shops they are in,
/// and the sample depends neither on the order of the offers nor on the threads that saw them.
struct OfferSample {
    /// How many times it was halved.
    private(set) var halvings = 0
    private var placed: [(draw: Int, item: ProductItem)] = []
    private var unplaced: [(draw: Int, listing: Listing)] = []

    var isWhole: Bool { halvings == 0 }
    /// The offers that have a kind and a size.
    var items: [ProductItem] { placed.map(\.item) }
    /// The others.
    var strays: [Listing] { unplaced.map(\.listing) }

    /// How many halvings an offer survives.
    static func draw(kind: Kind?, size: Rational?, name: ByteText) -> Int {
        let group = kind?.pathHash ?? name.quickHash
        let terms = (size ?? .zero).lowestTerms
        let seed = group &+ UInt64(truncatingIfNeeded: terms.numerator &* 1_000_003 &+ terms.denominator)
        // The high bits of a product depend on all the bits of its factors.
        return (seed &* 0x9E37_79B9_7F4A_7C15).leadingZeroBitCount
    }

    func wants(draw: Int) -> Bool { draw >= halvings }

    mutating func add(_ item: ProductItem, draw: Int) {
        placed.append((draw, item))
        thin()
    }

    mutating func add(stray listing: Listing, draw: Int) {
        unplaced.append((draw, listing))
        thin()
    }

    mutating func merge(_ other: OfferSample) {
        if other.halvings > halvings { keep(halvings: other.halvings) }
        placed += other.placed.filter { $0.draw >= halvings }
        unplaced += other.unplaced.filter { $0.draw >= halvings }
        thin()
    }

    private mutating func thin() {
        while placed.count + unplaced.count > Overview.mostOffers { keep(halvings: halvings + 1) }
    }

    private mutating func keep(halvings: Int) {
        self.halvings = halvings
        placed.removeAll { $0.draw < halvings }
        unplaced.removeAll { $0.draw < halvings }
    }
}
