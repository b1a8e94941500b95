import ByteScanning

/// All that one record says about its size. Texts are lent, and empty where the feed has none.
package struct SizeEvidence {
    package var name = ByteText()
    /// Empty where the feed has one shop. Shops in one feed may each fill in a column their own way.
    package var store = ByteText()
    /// A size or net-quantity cell, with or without units. It may hold the feed's unit price too.
    package var size = ByteText()
    /// A bare number that goes with ``unit``.
    package var quantity = ByteText()
    /// The quantity's unit, the selling unit, the unit price's base or the whole size; a survey finds out which.
    package var unit = ByteText()
    /// Units per case, which may or may not multiply the size.
    package var packCount = ByteText()
    /// The feed's own unit price, which may carry its base: `€3.98/kg`.
    package var unitPriceText = ByteText()
    /// The number and the unit of the unit price's base, where they have columns of their own.
    package var unitPriceAmount = ByteText()
    package var unitPriceUnit = ByteText()
    /// The sale price if there is one, else the usual price.
    package var price = Rational.zero
    /// The usual price, beside a sale price.
    package var regularPrice: Rational?
    /// The quantity that the price's own text names, as in `£4.50/kg`.
    package var pricedPer: Quantity?
    package var currency: Currency?
    /// Whether the feed flags the offer as sold by weight.
    package var isLoose = false

    package init() {}

    /// How many times `base` the pack holds, if the name says exactly: a price for `base` times this is the pack's.
    package func packAmount(in base: Quantity) -> Rational? {
        var record = RecordSizes()
        record.gatherName(self, SizeConventions())
        guard !isLoose, base.dimension.isMassOrVolume,
            let named = record.usual(fromName: true).map({ record.candidates[$0] }),
            named.dimension == base.dimension, named.notes.isEmpty, named.amount != base.amount
        else { return nil }
        return try? named.amount / base.amount
    }

    /// How many pieces the name counts.
    package var piecesInName: Rational? {
        var record = RecordSizes()
        record.gatherName(self, SizeConventions())
        return record.size(in: .count, SizeConventions())?.amount
    }
}

/// Whether the size beside a count is that of each piece or of the whole pack.
package enum PackSizeMeaning: String, Sendable {
    case each, total
}

/// What the user, the profile and the feed's header say about sizes.
package struct SizeOptions: Sendable {
    package var measures: MeasureSystem?
    /// The unit of bare numbers.
    package var defaultUnit: String?
    /// A unit that the size column's header names. It yields to a product's name.
    package var headerUnit: String?
    /// The base that the unit price's header names: `kg`, `100g`.
    package var unitPriceBase: String?
    package var packSize: PackSizeMeaning?
    package var packCountMultiplies: Bool?
    package var decimal: DecimalMark?
    package var ignoresFeedUnitPrice = false

    package init() {}
}
