import ByteScanning

/// Enough of a rankable offer to decide whether it is wanted, lent without making a string.
///
/// Its texts are trimmed but not otherwise tidied, and are empty where the feed has none.
package struct OfferGlance {
    package var name = ByteText()
    package var brand = ByteText()
    package var category = ByteText()
    package var store = ByteText()
    package var gtin = ByteText()
    package var price = Rational.zero
    package var currency: Currency?
    package var quantity = Quantity(.zero, .count)
    package var unitPrice = Rational.zero
    package var notes: Notes = []

    /// A glance at nothing, to be filled in.
    package init() {}

    /// Takes the texts of `listing`, lent by `buffer`, whose contents they replace.
    package mutating func setTexts(of listing: Listing, buffer: ByteBuffer) {
        let texts = buffer.lend([listing.name, listing.brand, listing.category, listing.store, listing.gtin])
        (name, brand, category, store, gtin) = (texts[0], texts[1], texts[2], texts[3], texts[4])
    }
}

extension ProductItem {
    /// Lends a glance at an item that is already whole, so that stored offers and feeds take the same path.
    package func withGlance<Value>(_ body: (OfferGlance) -> Value) -> Value {
        let buffer = ByteBuffer()
        var glance = OfferGlance()
        glance.setTexts(of: listing, buffer: buffer)
        (glance.price, glance.currency, glance.notes) = (price.amount, price.currency, listing.notes)
        (glance.quantity, glance.unitPrice) = (quantity, unitPrice)
        return withExtendedLifetime(buffer) { body(glance) }
    }
}
