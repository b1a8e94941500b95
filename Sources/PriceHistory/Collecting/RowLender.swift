import ByteScanning
import UnitPricing

/// Lends a feed's rows straight from SQLite's pages.
///
/// A ranking keeps a few rows in a million. So only the columns that decide are read, and a row's strings and its past
/// are fetched if a collector asks for them.
final class RowLender: DeferredRecord {
    /// What became of the rows.
    struct Tally {
        /// Those that were not rejected.
        var counts = FeedSummary(source: "")
        var rejected: [(place: PlaceTable.Place, id: Int)] = []
        var staleCount = 0
    }

    /// The columns of the query.
    private enum Column: Int {
        case id, offer, shape, store, category
        case price, salePrice, currency, tax, priceNotes, dimension, quantity, otherNotes
        /// These are fetched only for a sink that reads them.
        case sku, name, brand, gtin, url
    }

    /// Bits of the `shape` column, which tells in one reading what most rows don't have.
    private enum Shape {
        static let loose = 1
        static let otherSizes = 2
        /// It has conditions, or is no plain offer, and is decoded in full.
        static let unusual = 4
    }

    private static let columns = """
        id, offer,
        loose + \(Shape.otherSizes) * (other_sizes NOT NULL) + \(Shape.unusual) * (kind <> \(RecordKind.offer.rawValue)
            OR coalesce(sale_from, sale_to, last_day, min_packs, single_price, deals, promotion) NOT NULL),
        store, category, price, sale_price, currency, tax, price_notes, dimension, quantity, notes | size_notes
        """
    private static let productColumns = ", sku, name, brand, gtin, url"

    // It is used by one thread, and the checks for overlapping access would cost more than the reading.
    @exclusivity(unchecked) private(set) var hasOtherSizes = false
    private let current: CurrentFeed
    private let places: PlaceTable
    private let connection: Connection
    private let reader: RecordReader
    private let feedName = ByteBuffer()
    @exclusivity(unchecked) private var currencies = ByteMap<Currency?>()
    @exclusivity(unchecked) private var dimensions = ByteMap<UnitDimension>()
    private var taxes = ByteMap<TaxBasis>()
    /// The row in hand.
    @exclusivity(unchecked) private var id = 0
    @exclusivity(unchecked) private var place = PlaceTable.Place()
    /// What went wrong while a collector, which can't be thrown at, asked for a record.
    private var fault: (any Error)?

    init(_ current: CurrentFeed, places: PlaceTable, on connection: Connection) throws {
        self.current = current
        self.places = places
        self.connection = connection
        reader = try RecordReader(current.feed, on: connection)
        feedName.append(current.feed.name)
        for dimension in UnitDimension.allCases {
            dimension.rawValue.withByteText { dimensions.set(dimension, for: $0) }
        }
        for tax in TaxBasis.allCases { tax.rawValue.withByteText { taxes.set(tax, for: $0) } }
    }

    /// Gives `sink` the current rows that meet any of the conditions in `stretches`.
    func lend(_ stretches: [String], to sink: inout some OfferSink) throws -> Tally {
        var tally = Tally()
        var lent = current.lender()
        var source = UInt32.max
        let scanner = try RowScanner(on: connection)
        let withProduct = sink.readsProductTexts
        let columns = Self.columns + (withProduct ? Self.productColumns : "")
        for stretch in stretches {
            try scanner.scan(columns, from: "records WHERE \(stretch) AND from_day <= ?", [current.day]) { row in
                guard let place = places[row.integer(Column.offer.rawValue)] else { return }
                self.place = place
                id = row.integer(Column.id.rawValue)
                if place.source != source {
                    source = place.source
                    lent.setSource(places.sources[Int(source)])
                }
                try load(row, withProduct: withProduct, into: &lent)
                if lent.status == .rejected { tally.rejected.append((place, id)) } else { tally.counts.count(&lent) }
                if lent.value.notes.contains(.stale) { tally.staleCount += 1 }
                sink.take(&lent)
            }
            if let fault { throw fault }
        }
        return tally
    }

    func record() -> FeedRecord {
        let origin = places.origin(of: place)
        do {
            return try current.whole(reader.record(id, at: origin), from: reader)
        } catch {
            fault = error
            return .rejected(Rejection(listing: Listing(name: "", origin: origin), reason: "", cause: ""))
        }
    }

    private func load(_ row: RowScanner.Row, withProduct: Bool, into lent: inout LentOffer) throws {
        func text(_ column: Column) -> ByteText { row.bytes(column.rawValue) }
        let store = text(.store)
        func productText(_ column: Column) -> ByteText { withProduct ? text(column) : ByteText() }
        lent.texts.line = place.line
        lent.texts.store = store.isEmpty && row.isNull(Column.store.rawValue) ? feedName.text : store
        lent.texts.category = text(.category)
        lent.texts.id = productText(.sku)
        lent.texts.name = productText(.name)
        lent.texts.brand = productText(.brand)
        lent.texts.gtin = productText(.gtin)
        lent.texts.url = productText(.url)
        let shape = row.integer(Column.shape.rawValue)
        hasOtherSizes = shape & Shape.otherSizes != 0
        guard shape & Shape.unusual == 0, !hasOtherSizes || lent.basis.dimension == nil,
            let price = Rational(plain: text(.price))
        else { return try decode(into: &lent) }

        var quote = Quote(regular: price, currency: currency(text(.currency)))
        if case let sale = text(.salePrice), !sale.isEmpty { quote.sale = try Rational(stored: sale) }
        if case let tax = text(.tax), !tax.isEmpty { quote.terms.tax = taxes[tax] }
        quote.terms.isLoose = shape & Shape.loose != 0
        quote.notes = Notes(stored: row.integer(Column.priceNotes.rawValue))
        lent.quote = quote
        let quantity = try dimensions[text(.dimension)].map { Quantity(try Rational(stored: text(.quantity)), $0) }
        lent.evaluateStoredRow(size: (quantity, Notes(stored: row.integer(Column.otherNotes.rawValue))), rest: self)
    }

    /// Takes the figures from the whole record. Its past, which costs most, is still left until it is wanted.
    @inline(never) private func decode(into lent: inout LentOffer) throws {
        let record = try reader.record(id, at: places.origin(of: place)).record
        guard let offer = record.offer else { return lent.load(record) }
        lent.quote = offer.quote
        lent.quote.currency = current.currency(of: offer.quote.currency)
        let sizing = offer.sizing(by: lent.basis.dimension)
        lent.evaluateStoredRow(size: (sizing?.quantity, offer.listing.notes.union(sizing?.notes ?? [])), rest: self)
    }

    private func currency(_ text: ByteText) -> Currency? {
        if let known = currencies[text] { return known }
        let currency = current.currency(of: text.isEmpty ? nil : Currency(sharedSign: text.string))
        currencies.remember(currency, for: text)
        return currency
    }
}
