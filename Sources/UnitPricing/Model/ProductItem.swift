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
    /// Items are moved about far more often than they are made, so they are one reference wide.
    private final class Storage: Sendable {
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

    private let storage: Storage

    /// The item that `listing` describes, or nil unless it has a positive price and quantity that can be divided.
    public init?(_ listing: Listing) {
        guard let price = listing.price, price.isPositive, let quantity = listing.quantity, quantity.amount.isPositive,
            let unitPrice = try? price / quantity.amount
        else { return nil }
        storage = Storage(listing: listing, price: price, quantity: quantity, unitPrice: unitPrice)
    }

    /// An item made by hand, or nil unless its price and quantity are positive and can be divided.
    public init?(name: String, store: String = "", price: Money, quantity: Quantity) {
        var listing = Listing(name: name, store: store)
        (listing.price, listing.currency, listing.quantity) = (price.amount, price.currency, quantity)
        self.init(listing)
    }

    private init(storage: Storage) { self.storage = storage }

    /// The item's name, shop, conditions and notes.
    public var listing: Listing { _read { yield storage.listing } }
    public var price: Money { Money(storage.price, storage.listing.currency) }
    public var quantity: Quantity { storage.quantity }
    public var pricePerUnit: Money { Money(storage.unitPrice, storage.listing.currency) }

    /// The amount of ``pricePerUnit``.
    package var unitPrice: Rational { storage.unitPrice }

    /// The same offer with more notes, or with another list of other shops.
    package func annotated(adding notes: Notes = [], otherStores: [String]? = nil) -> ProductItem {
        var listing = listing
        listing.notes.formUnion(notes)
        if let otherStores { listing.otherStores = otherStores }
        return ProductItem(
            storage: Storage(listing: listing, price: storage.price, quantity: quantity, unitPrice: unitPrice))
    }

    public static func == (left: ProductItem, right: ProductItem) -> Bool { left.listing == right.listing }
    public func hash(into hasher: inout Hasher) { hasher.combine(listing) }
}
