import ByteScanning

/// Something that is sold in a known quantity at a known price.
public protocol Product {
    /// What one pack costs.
    var price: Money { get }
    /// What one pack holds.
    var quantity: Quantity { get }
    /// What one kilogram, litre, item or other base unit costs.
    var pricePerUnit: Money { get }
}

/// An offer that can be ranked: its price and quantity are positive, and its unit price is exact.
public struct ProductItem: Product, Hashable, Sendable {
    /// Items are moved about far more often than they are made, so their contents are held by reference.
    private final class Whole: Sendable {
        let listing: Listing
        let price: Rational
        let quantity: Quantity
        let unitPrice: Rational

        init(listing: Listing, price: Rational, quantity: Quantity, unitPrice: Rational) {
            self.listing = listing
            self.price = price
            self.quantity = quantity
            self.unitPrice = unitPrice
        }
    }

    private enum Storage {
        case whole(Whole)
        case packed(PackedItem)
    }

    private let storage: Storage

    /// The item that `listing` describes, or nil unless it has a positive price and quantity that can be divided.
    public init?(_ listing: Listing) {
        guard let price = listing.price, price.isPositive, let quantity = listing.quantity, quantity.amount.isPositive,
            let unitPrice = try? price / quantity.amount
        else { return nil }
        storage = .whole(Whole(listing: listing, price: price, quantity: quantity, unitPrice: unitPrice))
    }

    /// An item made by hand, or nil unless its price and quantity are positive and can be divided.
    public init?(name: String, store: String = "", price: Money, quantity: Quantity) {
        var listing = Listing(name: name, store: store)
        (listing.price, listing.currency, listing.quantity) = (price.amount, price.currency, quantity)
        self.init(listing)
    }

    init(_ packed: PackedItem) { storage = .packed(packed) }

    /// The item's name, shop, conditions and notes.
    public var listing: Listing {
        _read {
            switch storage {
            case .whole(let whole): yield whole.listing
            case .packed(let packed): yield packed.listing
            }
        }
    }

    public var price: Money {
        switch storage {
        case .whole(let whole): Money(whole.price, whole.listing.currency)
        case .packed(let packed): packed.price
        }
    }

    public var quantity: Quantity {
        switch storage {
        case .whole(let whole): whole.quantity
        case .packed(let packed): packed.quantity
        }
    }

    public var pricePerUnit: Money { Money(unitPrice, price.currency) }

    /// The amount of ``pricePerUnit``.
    package var unitPrice: Rational {
        switch storage {
        case .whole(let whole): whole.unitPrice
        case .packed(let packed): packed.unitPrice
        }
    }

    /// How many shops ``Listing/otherStores`` names.
    var otherStoreCount: Int { if case .whole(let whole) = storage { whole.listing.otherStores.count } else { 0 } }

    /// ``Listing/store`` and ``Listing/name``, without making the rest of the listing.
    package var names: (store: String, name: String) {
        switch storage {
        case .whole(let whole): (whole.listing.store, whole.listing.name)
        case .packed(let packed): packed.lendNames { ($0.string, $1.string) }
        }
    }

    /// The same for equal names, within this run.
    var nameHash: UInt32 {
        func hash(_ name: ByteText) -> UInt32 {
            // Accents can be spelt in two ways, which only a string takes for equal.
            let isASCII = !name.hasWord { $0 & 0x8080_8080_8080_8080 != 0 }
            return isASCII
                ? UInt32(truncatingIfNeeded: name.quickHash) : UInt32(truncatingIfNeeded: name.string.hashValue)
        }
        return switch storage {
        case .whole(let whole): whole.listing.name.withByteText(hash)
        case .packed(let packed): packed.lendNames { hash($1) }
        }
    }

    /// Has the processor start to fetch what ``lend(through:_:)`` will read.
    package func prefetch() { if case .packed(let packed) = storage { packed.prefetch() } }

    /// Lends its texts, with a listing that holds at least all else. That makes no strings for a packed item.
    /// - Parameter buffer: Holds the texts of a whole item.
    package func lend<Value>(through buffer: ByteBuffer, _ body: (OfferTexts, Listing) -> Value) -> Value {
        switch storage {
        case .whole(let whole): body(OfferTexts(whole.listing, buffer: buffer), whole.listing)
        case .packed(let packed): packed.lend { body($0, $1) }
        }
    }

    /// The same offer with more notes, or with another list of other shops.
    package func annotated(adding notes: Notes = [], otherStores: [String]? = nil) -> ProductItem {
        var listing = listing
        listing.notes.formUnion(notes)
        if let otherStores { listing.otherStores = otherStores }
        return ProductItem(listing) ?? self
    }

    public static func == (left: ProductItem, right: ProductItem) -> Bool { left.listing == right.listing }
    public func hash(into hasher: inout Hasher) { hasher.combine(listing) }
}
