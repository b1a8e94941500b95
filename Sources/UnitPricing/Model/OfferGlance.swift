import ByteScanning

/// Enough of a rankable offer to decide whether it is wanted, lent without making a string.
///
/// Its texts are trimmed but not otherwise tidied, and are empty where the feed has none.
package struct OfferGlance {
    package var name: ByteText
    package var brand: ByteText
    package var category: ByteText
    package var store: ByteText
    package var gtin: ByteText
    package var price: Rational
    package var currency: Currency?
    package var quantity: Quantity
    package var unitPrice: Rational
    package var notes: Notes

    package init(
        name: ByteText, brand: ByteText, category: ByteText, store: ByteText, gtin: ByteText, price: Money,
        quantity: Quantity, unitPrice: Rational, notes: Notes
    ) {
        (self.name, self.brand, self.category, self.store, self.gtin) = (name, brand, category, store, gtin)
        (self.price, self.currency, self.quantity) = (price.amount, price.currency, quantity)
        (self.unitPrice, self.notes) = (unitPrice, notes)
    }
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
            return body(
                OfferGlance(
                    name: next(0), brand: next(1), category: next(2), store: next(3), gtin: next(4), price: price,
                    quantity: quantity, unitPrice: unitPrice, notes: listing.notes))
        }
    }
}
