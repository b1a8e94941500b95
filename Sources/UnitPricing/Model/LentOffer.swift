import ByteScanning
import Words

/// Takes a source's records. Each thread has a sink of its own, and gives it some of the records, in stretches.
package protocol OfferSink {
    /// What a stretch of records makes. Parcels are delivered in the source's order, one at a time.
    associatedtype Parcel = Void

    /// Whether ``LentOffer/textHash`` is to be worked out.
    static var needsTextHash: Bool { get }

    mutating func take(_ offer: inout LentOffer)

    /// Hands over what the records since the last call made.
    mutating func finishParcel() -> Parcel

    /// Whether it looks at an offer's id, name, brand, barcode or link in ``LentOffer/texts``. If not, a source that has
    /// to fetch each text may leave those empty.
    var readsProductTexts: Bool { get }
}

extension OfferSink {
    package static var needsTextHash: Bool { false }
    package var readsProductTexts: Bool { true }
}

extension OfferSink where Parcel == Void {
    package func finishParcel() {}
}

/// A sink whose result does not depend on the order of records, so that those of several threads and feeds add up.
package protocol Collector: OfferSink where Parcel == Void {
    mutating func merge(_ other: Self)
}

/// The stored row in hand, whose strings and past are fetched only for the few offers that are kept.
package protocol DeferredRecord: AnyObject {
    /// Whether it can be measured in more than one dimension.
    var hasOtherSizes: Bool { get }
    func record() -> FeedRecord
}

/// The record in hand, from a feed or from the price history. It is evaluated, but has no strings yet.
///
/// Ask only for what is needed, and keep nothing that is lent. Its getters are `mutating` because the compiler would
/// otherwise copy the whole of it for each call.
package struct LentOffer {
    package var texts = OfferTexts()
    package var quote = Quote(regular: .zero)
    /// The record's own date, in a file that holds several days.
    package var observed: Day?
    /// What a feed's row says about its size.
    package var evidence = SizeEvidence()
    /// A hash of the record's raw text in the columns in use, which tells a changed offer from a changed reading.
    package var textHash: UInt64 = 0

    /// The language of its feed, where a job has asked for that.
    package var language = Language.english
    /// What the supplier of its feed asks of a whole order, in the currency of ``quote``.
    package var delivery: DeliveryTerms?

    package private(set) var value = Evaluation()
    package let basis: PricingBasis

    private var sizeReader: SizeReader
    private var reading: SizeReading?
    /// Set for a record whose sizes are known already, or that was rejected.
    private var whole: Whole?
    /// Set for a stored row that is made whole only if it is wanted.
    private var deferred: (any DeferredRecord)?
    private var source = ""
    private let sourceText = ByteBuffer()
    private let wholeTexts = ByteBuffer()

    /// A record is too large to be cleared on every row, so it is held by reference.
    private final class Whole {
        let record: FeedRecord
        init(_ record: FeedRecord) { self.record = record }
    }

    /// - Parameter sizes: How the feed writes sizes, where records come as ``evidence``.
    package init(basis: PricingBasis, sizes: SizeConventions = SizeSurvey(options: SizeOptions()).conventions()) {
        self.basis = basis
        sizeReader = SizeReader(conventions: sizes)
    }

    package var status: RecordStatus { @inline(__always) mutating get { value.status } }
    /// The kind that our own output gave it, if that is what it was read from.
    package var knownKind: String? { mutating get { whole?.record.listing.kind } }
    package var origin: Origin {
        mutating get { whole?.record.listing.origin ?? Origin(source: source, line: texts.line) }
    }

    /// The record's figures, and with them its status, if it were measured in `dimension`.
    /// - Returns: Nil if it is not for sale, or its text does not allow that.
    package mutating func value(by dimension: UnitDimension) -> Evaluation? {
        if status == .ok, value.quantity.dimension == dimension { return value }
        guard status == .ok || status == .unsized else { return nil }
        if deferred?.hasOtherSizes == false { return nil }
        makeWhole()
        let other: Evaluation
        if case .offer(let offer) = whole?.record {
            other = offer.evaluation(of: offer.sizing(by: dimension), on: basis)
        } else {
            other = evaluation(of: sizeReader.read(&evidence, by: dimension))
        }
        return other.status == .ok && other.quantity.dimension == dimension ? other : nil
    }

    package mutating func outcome() -> RecordOutcome {
        makeWhole()
        if let whole { return whole.record.outcome(on: basis) }
        var listing = plainListing()
        value.describe(in: &listing, quote, sizing: reading?.sizing(in: evidence), on: basis)
        return RecordOutcome(listing, status: status)
    }

    /// The offer measured in `dimension`, if ``value(by:)`` allows that.
    package mutating func item(by dimension: UnitDimension) -> ProductItem? {
        var other = basis
        other.dimension = dimension
        let isUsual = status == .ok && value.quantity.dimension == dimension
        guard case .item(let item) = isUsual ? outcome() : record().outcome(on: other) else { return nil }
        return item
    }

    /// The listing of ``outcome()`` without its texts, for writing beside ``texts``. Nil if those need tidying first.
    package mutating func figures() -> Listing? {
        guard status == .ok, whole == nil, deferred == nil, texts.areTidy else { return nil }
        var listing = Listing(name: "")
        listing.observed = observed
        value.describe(in: &listing, quote, sizing: reading?.sizing(in: evidence), on: basis)
        return listing
    }

    /// The record on no particular day, with every way to measure it.
    package mutating func record() -> FeedRecord {
        makeWhole()
        if let whole { return whole.record }
        return .offer(
            Offer(listing: plainListing(), quote: quote, sizings: isPriced ? sizeReader.sizings(evidence) : []))
    }

    /// The record's place and texts.
    package mutating func plainListing() -> Listing {
        var listing = Listing(name: "")
        texts.copy(to: &listing, source: source)
        listing.observed = observed
        return listing
    }

    // What follows is for the sources.

    /// Names the file of the rows that ``evaluateRow()`` will be given.
    package mutating func setSource(_ name: String) {
        source = name
        sourceText.count = 0
        sourceText.append(name)
    }

    /// Says what the row's size cell is, so that its remembered reading is fetched while its other cells are read.
    @inline(__always) package mutating func expect(sizeCell: ByteText) { sizeReader.expect(cell: sizeCell) }

    /// Works out ``value`` once ``texts``, ``quote`` and ``evidence`` hold a feed's row.
    package mutating func evaluateRow() {
        if whole != nil { whole = nil }
        texts.source = sourceText.text
        let found = isPriced ? sizeReader.read(&evidence, by: basis.dimension) : nil
        reading = found
        value = evaluation(of: found)
    }

    /// Makes `record` the record in hand.
    package mutating func load(_ record: FeedRecord) {
        whole = Whole(record)
        deferred = nil
        texts = OfferTexts(record.listing, buffer: wholeTexts)
        observed = record.listing.observed
        value = Evaluation()
        guard case .offer(let offer) = record else { return }
        quote = offer.quote
        value = offer.evaluation(of: offer.sizing(by: basis.dimension), on: basis)
    }

    /// Works out ``value`` once ``texts`` and ``quote`` hold a stored row, whose size is known already.
    package mutating func evaluateStoredRow(size: (quantity: Quantity?, notes: Notes), rest: any DeferredRecord) {
        if whole != nil { whole = nil }
        if deferred !== rest { deferred = rest }
        texts.source = sourceText.text
        let store = texts.store
        value = Evaluation(quote, size: size, on: basis, store: store.string)
    }

    private mutating func makeWhole() {
        if whole == nil, let deferred { whole = Whole(deferred.record()) }
    }

    private var isPriced: Bool { mutating get { !quote.notes.contains(.noPrice) } }

    @inline(__always) private mutating func evaluation(of reading: SizeReading?) -> Evaluation {
        let store = texts.store
        return Evaluation(quote, size: (reading?.quantity, reading?.notes ?? []), on: basis, store: store.string)
    }
}
