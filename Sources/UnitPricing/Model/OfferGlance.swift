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
}

extension ProductItem {
    /// Lends a glance at an item that is already whole, so that stored offers and feeds take the same path.
    package func withGlance<Value>(_ body: (OfferGlance) -> Value) -> Value {
        let texts = [listing.name, listing.brand ?? "", listing.category ?? "", listing.store, listing.gtin ?? ""]
        return texts.joined().withByteText { joined in
            var end = 0
            func next(_ index: Int) -> ByteText {
                end += texts[index].utf8.count
                return joined.part(end - texts[index].utf8.count..<end)
            }
            var glance = OfferGlance()
            (glance.name, glance.brand, glance.category) = (next(0), next(1), next(2))
            (glance.store, glance.gtin, glance.notes) = (next(3), next(4), listing.notes)
            (glance.price, glance.currency) = (price.amount, price.currency)
            (glance.quantity, glance.unitPrice) = (quantity, unitPrice)
            return body(glance)
        }
    }
}
