import UnitPricing

extension RecordOutcome {
    /// A row with nothing in it, from which CSV's header is made.
    static var blank: RecordOutcome { .unsized(Listing(name: "")) }
}

extension FieldWriter {
    /// The fields of an offer. Scripts rely on their names and order, so new ones go at the end.
    mutating func offer(_ outcome: RecordOutcome) {
        switch outcome {
        case .item(let item): offer(item.listing, status: "ok", unitPrice: item.unitPrice)
        case .unsized(let listing): offer(listing, status: "unsized", unitPrice: nil)
        case .unavailable(let listing): offer(listing, status: "unavailable", unitPrice: listing.unitPrice)
        case .rejected(let rejection):
            offer(
                rejection.listing, status: "rejected", unitPrice: rejection.listing.unitPrice, reason: rejection.reason)
        }
    }

    private mutating func offer(
        _ listing: borrowing Listing, status: String, unitPrice: Rational?, reason: String? = nil
    ) {
        text("source", listing.origin.source)
        integer("line", listing.origin.line)
        text("status", status)
        text("id", listing.id)
        text("store", listing.store)
        text("category", listing.category)
        text("brand", listing.brand)
        text("name", listing.name)
        text("gtin", listing.gtin)
        text("url", listing.url)
        amount("price", listing.price)
        amount("regular_price", listing.regularPrice)
        text("currency", listing.currency?.code)
        day("sale_from", listing.terms.saleFrom)
        day("sale_to", listing.terms.saleTo)
        integer("min_packs", listing.terms.minPacks)
        amount("single_price", listing.terms.singlePrice)
        flag("loose", listing.terms.isLoose)
        text("tax", listing.terms.tax?.rawValue)
        text("size", listing.size)
        text("dimension", listing.quantity?.dimension.rawValue)
        amount("quantity", listing.quantity?.amount)
        text("unit", listing.quantity?.dimension.baseUnit)
        amount("unit_price", unitPrice)
        fraction("exact_quantity", listing.quantity?.amount)
        fraction("exact_unit_price", unitPrice)
        texts("notes", reason.map { [$0] } ?? listing.notes.codes)
        texts("other_stores", listing.otherStores)
        text("currency_sign", listing.currency?.hasCode == false ? listing.currency?.description : nil)
    }

    /// The contract's `feeds` array.
    mutating func feeds(_ feeds: [FeedSummary]) {
        objects("feeds", feeds) { writer, feed in
            writer.text("source", feed.source)
            writer.integer("records", feed.records)
            writer.integer("ok", feed.ok)
            writer.integer("unsized", feed.unsized)
            writer.integer("unavailable", feed.unavailable)
            writer.integer("rejected", feed.rejected)
            writer.texts("notices", feed.notices)
            if let error = feed.error { writer.text("error", error) }
        }
    }
}
