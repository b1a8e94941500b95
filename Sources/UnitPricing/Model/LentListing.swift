import ByteScanning

/// A ``Listing`` whose texts are lent, for writing out without making a string. An empty text is unknown.
package struct LentListing {
    package var source = ByteText()
    package var line = 0
    package var id = ByteText()
    package var store = ByteText()
    package var category = ByteText()
    package var brand = ByteText()
    package var name = ByteText()
    package var gtin = ByteText()
    package var url = ByteText()
    package var size = ByteText()
    package var price: Rational?
    package var regularPrice: Rational?
    package var currency: Currency?
    package var terms = PriceTerms()
    package var quantity: Quantity?
    package var unitPrice: Rational?
    package var notes: Notes = []

    package init() {}

    /// `listing`, with its texts lent by `buffer`, whose contents they replace.
    package init(_ listing: Listing, buffer: ByteBuffer) {
        let texts = buffer.lend([
            listing.origin.source, listing.id, listing.store, listing.category, listing.brand, listing.name,
            listing.gtin,
            listing.url, listing.size,
        ])
        (source, id, store, category, brand) = (texts[0], texts[1], texts[2], texts[3], texts[4])
        (name, gtin, url, size) = (texts[5], texts[6], texts[7], texts[8])
        (line, price, regularPrice, currency) = (
            listing.origin.line, listing.price, listing.regularPrice, listing.currency
        )
        (terms, quantity, unitPrice, notes) = (listing.terms, listing.quantity, listing.unitPrice, listing.notes)
    }
}
