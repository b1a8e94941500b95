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
package struct LentRecord {
    package private(set) var status = RecordStatus.rejected
    /// Trimmed texts, lent; empty where the record has none.
    package private(set) var name = ByteText()
    package private(set) var brand = ByteText()
    private var category = ByteText()
    private var store = ByteText()
    private var gtin = ByteText()

    /// The day, dimension and currency that it is priced on.
    package let basis: PricingBasis
    /// The currency of the feed's own price, before any conversion.
    package var feedCurrency: Currency? { pricer.quote.currency }
    package var tax: TaxBasis? { pricer.quote.terms.tax }

    private let plan: ReadingPlan
    var pricer: RowPricer
    private var sizes: SizeReader
    private var line = 0
    private var charge: Charge?
    private var measured: (quantity: Quantity, notes: Notes)?
    private var reading: SizeReading?
    private var unitPrice = Rational.zero
    /// Set for a record that was rejected, or that came whole.
    private var whole: FeedRecord?
    private let hasLookups: Bool
    /// Hold the texts that are lent but are not in the row.
    private let defaultStore = ByteBuffer()
    private let spareTexts = ByteBuffer()

    init(plan: ReadingPlan, basis: PricingBasis) {
        (self.plan, self.basis, pricer, sizes) = (plan, basis, RowPricer(plan), SizeReader(conventions: plan.sizes))
        hasLookups = plan.corrections.count > 0 || plan.categoryNames.count > 0
        defaultStore.append(plan.store)
    }

    /// A lender of records that are already whole, such as stored ones; see ``load(_:)``.
    package init(basis: PricingBasis) {
        self.init(plan: ReadingPlan(file: FeedFile(source: "", bytes: []), shape: nil), basis: basis)
    }

    package var origin: Origin { whole.map(\.listing.origin) ?? Origin(source: plan.source, line: line) }

    /// A hash of the record's raw text in the columns in use, which tells a changed offer from a changed reading.
    package var textHash: UInt64 {
        guard plan.ownLayout != nil else { return pricer.cells.hash }
        let listing = outcome().listing
        return "\(listing.name)\t\(listing.size ?? "")\t\(listing.price ?? 0)\t\(status)".withByteText(\.quickHash)
    }

    /// Nil unless the status is `ok`.
    @inline(__always) package var glance: OfferGlance? {
        guard status == .ok, let measured else { return nil }
        return glance(measured.quantity, notes: measured.notes, unitPrice: unitPrice)
    }

    /// The offer measured in `dimension`; nil if it is not for sale, or its text does not allow that.
    package mutating func glance(by dimension: UnitDimension) -> OfferGlance? {
        if measured?.quantity.dimension == dimension { return glance }
        guard status == .ok || status == .unsized, let charge else { return nil }
        let other: (quantity: Quantity, notes: Notes)? =
            if case .offer(let offer) = whole {
                offer.sizings.first { $0.quantity.dimension == dimension }.map { ($0.quantity, $0.notes) }
            } else {
                sizes.read(pricer.evidence, by: dimension).map { ($0.quantity, $0.notes) }
            }
        guard let other, other.quantity.dimension == dimension,
            let unitPrice = try? charge.price / other.quantity.amount
        else { return nil }
        return glance(other.quantity, notes: other.notes, unitPrice: unitPrice)
    }

    package func outcome() -> RecordOutcome {
        whole?.outcome(on: basis)
            ?? RecordOutcome(listing(), charge: charge, sizing: reading?.sizing(in: pricer.evidence))
    }

    /// The outcome that `--by dimension` would give.
    package mutating func outcome(by dimension: UnitDimension) -> RecordOutcome {
        record().outcome(on: PricingBasis(day: basis.day, dimension: dimension, conversion: basis.conversion))
    }

    /// The record on no particular day, with every way to measure it.
    package mutating func record() -> FeedRecord {
        whole
            ?? .offer(
                Offer(listing: listing(), quote: pricer.quote, sizings: isPriced ? sizes.sizings(pricer.evidence) : []))
    }

    /// Makes `record` the record in hand.
    package mutating func load(_ record: FeedRecord) {
        let listing = record.listing
        let texts = lend([listing.name, listing.brand, listing.category, listing.store, listing.gtin])
        (name, brand, category, store, gtin) = (texts[0], texts[1], texts[2], texts[3], texts[4])
        (whole, status, charge, measured) = (record, .rejected, nil, nil)
        guard case .offer(let offer) = record else { return }
        pricer.quote = offer.quote
        measured = offer.sizing(by: basis.dimension).map { ($0.quantity, $0.notes.union(listing.notes)) }
        settleStatus()
    }

    /// Makes the row that is in the pricer's cells the record in hand. Returns what is wrong with it, if anything.
    @inline(__always) mutating func price(line: Int, ordinal: Int) -> RowFault? {
        (self.line, whole) = (line, nil)
        (name, brand, category) = (pricer.cells[.name], pricer.cells.filled(.brand), pricer.cells.filled(.category))
        (store, gtin) = (pricer.cells.filled(.store), pricer.cells.filled(.gtin).bareCode)
        if store.isEmpty { store = defaultStore.text }
        let fault = pricer.readPrices(ordinal: ordinal)
        let isIgnored = hasLookups && lookUp(hasFault: fault != nil)
        if let fault, !isIgnored { return fault }
        reading = isPriced ? sizes.read(pricer.evidence, by: basis.dimension) : nil
        measured = reading.map { ($0.quantity, $0.notes) }
        settleStatus()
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
    @inline(__always) private mutating func settleStatus() {
        charge = try? pricer.quote.charge(on: basis)
        guard let charge else {
            status = .rejected
            return
        }
        guard charge.isAvailable else {
            status = .unavailable
            return
        }
        guard let measured else {
            status = .unsized
            return
        }
        guard measured.quantity.amount.isPositive, let price = try? charge.price / measured.quantity.amount else {
            status = .rejected
            return
        }
        (unitPrice, status) = (price, .ok)
    }

    @inline(__always) private func glance(_ quantity: Quantity, notes: Notes, unitPrice: Rational) -> OfferGlance? {
        guard let charge else { return nil }
        return OfferGlance(
            name: name, brand: brand, category: category, store: store, gtin: gtin,
            price: Money(charge.price, charge.currency),
            quantity: quantity, unitPrice: unitPrice, notes: notes.union(charge.notes))
    }

    private func listing() -> Listing {
        var listing = Listing(
            name: name.tidied ?? "", store: store.tidied ?? "", origin: Origin(source: plan.source, line: line))
        (listing.id, listing.url) = (pricer.cells.filled(.id).bareCode.tidied, pricer.cells.filled(.url).tidied)
        (listing.category, listing.brand, listing.gtin) = (category.tidied, brand.tidied, gtin.tidied)
        return listing
    }

    /// Applies the feed's list of categories and the profile's corrections. Returns whether the offer is ignored.
    private mutating func lookUp(hasFault: Bool) -> Bool {
        let correction =
            plan.corrections[pricer.cells.filled(.id).bareCode] ?? plan.corrections[gtin]
            ?? Barcode(gtin)?.description.withByteText { plan.corrections[$0] }
        let texts = lend([correction?.category ?? plan.categoryNames[category], correction?.size])
        if !texts[0].isEmpty { category = texts[0] }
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

    private func lend(_ texts: [String?]) -> [ByteText] {
        spareTexts.count = 0
        let ranges = texts.map { text in
            let start = spareTexts.count
            spareTexts.append(text ?? "")
            return start..<spareTexts.count
        }
        return ranges.map(spareTexts.text.part)
    }
}
