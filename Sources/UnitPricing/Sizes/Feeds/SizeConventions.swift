import ByteScanning

/// How one feed writes sizes, as its first records showed.
package struct SizeConventions: Sendable {
    /// What the reader of a report should know.
    package var notices: [String] = []
    /// What was settled, in sentences.
    package var findings: [String] = []

    var measures: MeasureSystem?
    var packSize: PackSizeMeaning?
    /// The unit of bare numbers: the profile's, which is believed, and the header's, which yields to the name.
    var defaultUnit: UnitPhrase?
    var headerUnit: UnitPhrase?

    var sizeMark: DecimalMark?
    var unitPriceMark: DecimalMark?
    /// That of sizes in the unit column.
    var unitMark: DecimalMark?
    var slash: TextStyle.Slash?
    var timesIntroduces = false
    var numberMeaning = NumberMeaning.ofUnit
    /// The shops whose own records showed another meaning.
    var numberMeaningByStore = ByteMap<NumberMeaning>()
    /// Whether the unit column gives one piece's size, and the quantity beside it how many come in a case.
    var quantityIsPackCount = false
    /// Whether a unit cell with no number beside it says what the price is for, even if the name has a larger size.
    var unitSells = true
    /// Whether `1 piece` is what the size column holds when the shop has not filled it in.
    var oneIsFiller = false
    /// Whether the size column often gives a whole case, and the name one piece.
    var hasCaseTotals = false
    /// Whether many records have shown that it hardly ever does.
    var sellsSinglePacks = false
    /// Nil while nothing says whether the pack count multiplies the size.
    var packCountMultiplies: Bool?

    var trustsUnitPrice: Bool
    /// The base of a unit price whose record names none.
    var unitPriceBase = UnitPriceBase.standard
    /// Whether, during a sale, the unit price is still that of the usual price.
    var unitPriceIgnoresSales = false

    /// The conventions of a feed that has shown nothing.
    package init(options: SizeOptions = SizeOptions()) {
        func unit(_ text: String?) -> UnitPhrase? { text?.withByteText { UnitPhrase($0) } }
        measures = options.measures
        packSize = options.packSize
        packCountMultiplies = options.packCountMultiplies
        defaultUnit = unit(options.defaultUnit)
        headerUnit = unit(options.headerUnit)
        sizeMark = options.decimal
        unitPriceMark = options.decimal
        trustsUnitPrice = !options.ignoresFeedUnitPrice
        if let base = unit(options.unitPriceBase) { unitPriceBase = .fixed(base) }
    }

    /// What a bare number in the size or quantity column counts.
    enum NumberMeaning: CaseIterable {
        /// The unit beside it; with none, the header's unit or pieces.
        case ofUnit
        /// Kilograms or litres, whatever the unit column says.
        case large
        /// Grams or millilitres, whatever the unit column says.
        case small
        /// The unit price's base: 2.5 times `100 g`.
        case ofBase
        /// Nothing of use, because the unit column holds the whole size.
        case none
    }

    enum UnitPriceBase {
        /// A kilogram, a litre or one of whatever else the offer is measured in.
        case standard
        /// 100 g or 100 ml, and one of anything else.
        case hundred
        /// What the record's unit cell says.
        case unitColumn
        case fixed(UnitPhrase)
    }

    func numberMeaning(in evidence: SizeEvidence) -> NumberMeaning {
        evidence.store.isEmpty ? numberMeaning : numberMeaningByStore[evidence.store] ?? numberMeaning
    }

    func packCount(in evidence: SizeEvidence) -> ByteText {
        quantityIsPackCount && evidence.packCount.isEmpty ? evidence.numberCell : evidence.packCount
    }

    func measures(for currency: Currency?) -> MeasureSystem { measures ?? MeasureSystem(for: currency) }
}
