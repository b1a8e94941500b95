import ByteScanning
import FeedFormats
import UnitPricing

/// All that was settled about a feed. A row's reading depends on the row and this alone, so any thread can do it.
struct ReadingPlan {
    let file: FeedFile
    let source: String
    /// The shop of records that name none.
    let store: String
    /// Nil for JSON and XML.
    let shape: RowShape?
    var slots = SlotMap()
    var prices: PriceRules
    var sizes = SizeSurvey(options: SizeOptions()).conventions()
    /// For feeds that give a category as an id into an earlier list.
    var categoryNames = ByteMap<String>()
    var corrections = ByteMap<Profile.Correction>()
    var ownLayout: OwnLayout?
    var notices: [String]
    /// The encoding that some bytes so far have not fitted.
    var brokenEncoding: String?
    /// Set if the feed holds several days.
    var dates: DatedRows?
    var promotions: JoinedPromotions?
    /// See ``OpenFeed/dropsRowNumbers`` and ``OpenFeed/hashesPlainCells``.
    var dropsIDs = false
    var hashesPlainCells = false

    init(file: FeedFile, shape: RowShape?) {
        self.file = file
        self.shape = shape
        source = file.sourceOfRecords
        store = file.store
        notices = file.notices
        prices = PriceRules(file.profile)
        for (offer, correction) in file.profile.corrections {
            offer.withByteText { corrections.set(correction, for: $0) }
            // Shops pad barcodes to different lengths.
            Barcode(offer)?.description.withByteText { corrections.set(correction, for: $0) }
        }
    }
}

/// What a table's rows should look like.
struct RowShape {
    let width: Int
    let header: [String]
    /// Nil for a worksheet, whose rows leave out their empty cells.
    let delimiter: UInt8?
    /// Whether the sample shows that every row has every cell, so that a short one has lost one.
    let isAlwaysFull: Bool
    let hasShortRows: Bool
}

/// How a feed's prices and their conditions are read.
struct PriceRules {
    enum Mark: Equatable {
        /// Nothing has shown it yet.
        case open
        /// It holds from the record with this ordinal on. Nil means that each value must speak for itself.
        case settled(DecimalMark?, from: Int)

        @inline(__always) func at(_ ordinal: Int) -> DecimalMark? {
            if case .settled(let mark, let first) = self, ordinal >= first { mark } else { nil }
        }
    }

    var priceMark = Mark.open
    var saleMark = Mark.open
    var regularMark = Mark.open
    /// The currency of prices that name none, or only a sign that fits it.
    var currency: Currency?
    var measures: MeasureSystem?
    var scale: Rational?
    var tax: TaxBasis?
    var addedTax: Rational?
    var unit: Profile.PriceUnit?
    var dateOrder: WrittenDate.Order?
    /// Whether `0.20 / pc` is for each of the pieces that the name counts.
    var quotesPieces = false
    var hasUnpricedRows = false
    var ignoresLastDay = false
    var ignoresStock = false

    fileprivate init(_ profile: Profile) {
        measures = profile.measures
        scale = profile.priceScale
        addedTax = profile.addedTax
        unit = profile.priceUnit
    }

    subscript(mark field: Field) -> Mark {
        get { field == .price ? priceMark : field == .salePrice ? saleMark : regularMark }
        set {
            if field == .price {
                priceMark = newValue
            } else if field == .salePrice {
                saleMark = newValue
            } else {
                regularMark = newValue
            }
        }
    }
}
