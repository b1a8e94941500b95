import ByteScanning
import FeedFormats
import UnitPricing

/// Takes a feed's records. Each thread has a sink of its own, and gives it some of the records, in stretches.
package protocol RecordSink {
    /// What a stretch of records makes. Parcels are delivered in the feed's order, one at a time.
    associatedtype Parcel = Void

    mutating func take(_ record: inout LentRecord)

    /// Hands over what the records since the last call made.
    mutating func finishParcel() -> Parcel
}

extension RecordSink where Parcel == Void {
    package func finishParcel() {}
}

/// The record in hand. It is priced but has no strings yet: ask only for what is needed, and keep nothing that is lent.
///
/// Its getters are `mutating` only because the compiler would otherwise copy the whole record for each call.
package struct LentRecord {
    package private(set) var status = RecordStatus.rejected
    /// Its texts always hold; its price, quantity and unit price only while the status is `ok`.
    package private(set) var offer = OfferGlance()

    /// The day, dimension and currency that it is priced on.
    package let basis: PricingBasis
    /// The currency of the feed's own price, before any conversion.
    package private(set) var feedCurrency: Currency?
    package private(set) var tax: TaxBasis?

    private let plan: ReadingPlan
    var pricer: RowPricer
    private var sizes: SizeReader
    private var line = 0
    private var reading: SizeReading?
    /// Those of the offer's notes that do not come from its size.
    private var priceNotes: Notes = []
    /// Set for a record that was rejected, or that came whole.
    private var whole: Whole?
    private let hasLookups: Bool
    private let isConverting: Bool
    /// Hold the texts that are lent but are not in the row.
    private let defaultStore = ByteBuffer()
    private let source = ByteBuffer()
    private let sizeText = ByteBuffer()
    private let spareTexts = ByteBuffer()

    init(plan: ReadingPlan, basis: PricingBasis) {
        (self.plan, self.basis, pricer, sizes) = (plan, basis, RowPricer(plan), SizeReader(conventions: plan.sizes))
        hasLookups = plan.corrections.count > 0 || plan.categoryNames.count > 0
        isConverting = basis.conversion != nil
        defaultStore.append(plan.store)
        source.append(plan.source)
    }

    /// A lender of records that are already whole, such as stored ones; see ``load(_:)``.
    package init(basis: PricingBasis) {
        self.init(plan: ReadingPlan(file: FeedFile(source: "", bytes: []), shape: nil), basis: basis)
    }

    package var origin: Origin {
        mutating get { whole?.record.listing.origin ?? Origin(source: plan.source, line: line) }
    }

    /// A hash of the record's raw text in the columns in use, which tells a changed offer from a changed reading.
    package var textHash: UInt64 {
        mutating get {
            guard plan.ownLayout != nil else { return pricer.cells.hash }
            let listing = outcome().listing
            return "\(listing.name)\t\(listing.size ?? "")\t\(listing.price ?? 0)\t\(status)".withByteText(\.quickHash)
        }
    }

    /// Nil unless the status is `ok`.
    package var glance: OfferGlance? {
        mutating get { status == .ok ? offer : nil }
    }

    /// The offer measured in `dimension`; nil if it is not for sale, or its text does not allow that.
    package mutating func glance(by dimension: UnitDimension) -> OfferGlance? {
        if status == .ok, offer.quantity.dimension == dimension { return offer }
        guard status == .ok || status == .unsized else { return nil }
        let found: (quantity: Quantity, notes: Notes)? =
            if case .offer(let stored) = whole?.record {
                stored.sizing(by: dimension).map { ($0.quantity, $0.notes) }
            } else {
                sizes.read(pricer.evidence, by: dimension).map { ($0.quantity, $0.notes) }
            }
        guard let found, found.quantity.dimension == dimension, let unitPrice = try? offer.price / found.quantity.amount
        else { return nil }
        var other = offer
        (other.quantity, other.unitPrice, other.notes) = (found.quantity, unitPrice, priceNotes.union(found.notes))
        return other
    }

    package mutating func outcome() -> RecordOutcome {
        if let whole { return whole.record.outcome(on: basis) }
        return RecordOutcome(
            listing(), charge: try? pricer.quote.charge(on: basis), sizing: reading?.sizing(in: pricer.evidence))
    }

    /// The listing of ``outcome()``, lent. Nil unless the status is `ok` and the row's texts can be lent as they stand.
    package var lentListing: LentListing? {
        mutating get {
            guard status == .ok, whole == nil, let charge = try? pricer.quote.charge(on: basis) else { return nil }
            var lent = LentListing()
            (lent.id, lent.url) = (pricer.cells.filled(.id).bareCode, pricer.cells.filled(.url))
            (lent.name, lent.brand, lent.category) = (offer.name, offer.brand, offer.category)
            (lent.store, lent.gtin) = (offer.store, offer.gtin)
            if lent.id.isUntidy || lent.url.isUntidy || lent.name.isUntidy || lent.brand.isUntidy { return nil }
            if lent.category.isUntidy || lent.store.isUntidy || lent.gtin.isUntidy { return nil }
            sizeText.count = 0
            sizeText.append(reading?.sizing(in: pricer.evidence).text ?? "")
            (lent.source, lent.line, lent.size) = (source.text, line, sizeText.text)
            (lent.price, lent.regularPrice, lent.currency, lent.terms) = (
                charge.price, charge.regularPrice, charge.currency, charge.terms
            )
            (lent.quantity, lent.unitPrice, lent.notes) = (offer.quantity, offer.unitPrice, offer.notes)
            lent.terms.isLoose = lent.terms.isLoose || offer.notes.contains(.loose)
            return lent
        }
    }

    /// The outcome that `--by dimension` would give.
    package mutating func outcome(by dimension: UnitDimension) -> RecordOutcome {
        record().outcome(on: PricingBasis(day: basis.day, dimension: dimension, conversion: basis.conversion))
    }

    /// The record on no particular day, with every way to measure it.
    package mutating func record() -> FeedRecord {
        whole?.record
            ?? .offer(
                Offer(listing: listing(), quote: pricer.quote, sizings: isPriced ? sizes.sizings(pricer.evidence) : []))
    }

    /// Makes `record` the record in hand.
    package mutating func load(_ record: FeedRecord) {
        let listing = record.listing
        offer.setTexts(of: listing, buffer: spareTexts)
        (whole, status) = (Whole(record), .rejected)
        guard case .offer(let stored) = record else { return }
        pricer.replaceQuote(with: stored.quote)
        let sizing = stored.sizing(by: basis.dimension)
        settleStatus(quantity: sizing?.quantity, notes: listing.notes.union(sizing?.notes ?? []))
    }

    /// Makes the row that is in the pricer's cells the record in hand. Returns what is wrong with it, if anything.
    @inline(__always) mutating func price(line: Int, ordinal: Int) -> RowFault? {
        self.line = line
        if whole != nil { whole = nil }
        (offer.name, offer.brand) = (pricer.cells[.name], pricer.cells.filled(.brand))
        (offer.category, offer.gtin) = (pricer.cells.filled(.category), pricer.cells.filled(.gtin).bareCode)
        offer.store = pricer.cells.filled(.store)
        if offer.store.isEmpty { offer.store = defaultStore.text }
        let fault = pricer.readPrices(ordinal: ordinal)
        let isIgnored = hasLookups && lookUp(hasFault: fault != nil)
        if fault != nil, !isIgnored { return fault }
        reading = isPriced ? sizes.read(pricer.evidence, by: basis.dimension) : nil
        settleStatus(quantity: reading?.quantity, notes: reading?.notes ?? [])
        return nil
    }

    /// Rejects the row in hand, keeping what could be read of it.
    mutating func reject(_ fault: RowFault) {
        var listing = listing()
        if fault.field == "name", pricer.quote.regular.isPositive { listing.price = pricer.quote.regular }
        listing.size = pricer.cells.filled(.size).tidied
        load(.rejected(Rejection(listing: listing, field: fault.field, text: fault.text, problem: fault.problem)))
    }

    private var isPriced: Bool { !pricer.quote.notes.contains(.noPrice) }

    /// Agrees with `RecordOutcome`'s own initialiser, without making a listing.
    @inline(__always) private mutating func settleStatus(quantity: Quantity?, notes: Notes) {
        (offer.price, priceNotes) = pricer.quote.price(on: basis.day)
        (offer.currency, feedCurrency, tax) = (pricer.quote.currency, pricer.quote.currency, pricer.quote.terms.tax)
        guard !isConverting || convertPrice() else {
            status = .rejected
            return
        }
        guard !priceNotes.barSale else {
            status = .unavailable
            return
        }
        guard let quantity else {
            status = .unsized
            return
        }
        guard quantity.amount.isPositive, let unitPrice = try? offer.price / quantity.amount else {
            status = .rejected
            return
        }
        (offer.quantity, offer.unitPrice, offer.notes, status) = (quantity, unitPrice, priceNotes.union(notes), .ok)
    }

    @inline(never) private mutating func convertPrice() -> Bool {
        guard let charge = try? pricer.quote.charge(on: basis) else { return false }
        (offer.price, offer.currency, priceNotes) = (charge.price, charge.currency, charge.notes)
        return true
    }

    private mutating func listing() -> Listing {
        var listing = Listing(
            name: offer.name.tidied ?? "", store: offer.store.tidied ?? "",
            origin: Origin(source: plan.source, line: line))
        (listing.id, listing.url) = (pricer.cells.filled(.id).bareCode.tidied, pricer.cells.filled(.url).tidied)
        (listing.category, listing.brand, listing.gtin) = (offer.category.tidied, offer.brand.tidied, offer.gtin.tidied)
        return listing
    }

    /// Applies the feed's list of categories and the profile's corrections. Returns whether the offer is ignored.
    @inline(never) private mutating func lookUp(hasFault: Bool) -> Bool {
        let correction =
            plan.corrections[pricer.cells.filled(.id).bareCode] ?? plan.corrections[offer.gtin]
            ?? Barcode(offer.gtin)?.description.withByteText { plan.corrections[$0] }
        let texts = spareTexts.lend([correction?.category ?? plan.categoryNames[offer.category], correction?.size])
        if !texts[0].isEmpty { offer.category = texts[0] }
        guard let correction else { return false }
        if correction.size != nil {
            var corrected = SizeEvidence()
            (corrected.size, corrected.price, corrected.currency) = (
                texts[1], pricer.evidence.price, pricer.evidence.currency
            )
            pricer.evidence = corrected
        }
        pricer.quote.notes.formUnion(correction.isIgnored ? (hasFault ? [.ignored, .noPrice] : .ignored) : .corrected)
        return correction.isIgnored
    }
}

/// A record is too large to be cleared on every row, so it is held by reference.
private final class Whole {
    let record: FeedRecord

    init(_ record: FeedRecord) { self.record = record }
}
