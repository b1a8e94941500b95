import FeedFormats
import UnitPricing
import Words

extension FeedFile {
    /// Looks at the feed's start and settles how to read it.
    /// - Throws: If the feed is refused on what its start shows.
    package func open(basis: PricingBasis) throws(FeedError) -> OpenFeed {
        var detector = Detector(file: self, day: basis.day)
        let (supply, description) = try detector.run()
        return OpenFeed(description: description, basis: basis, supply: supply)
    }

    /// Opens and reads the feed; see ``OpenFeed/read(jobs:makeSink:deliver:progress:)``. Any refusal is in the result.
    package func read<Sink: OfferSink>(
        basis: PricingBasis, jobs: Int, makeSink: () -> Sink, deliver: (Sink.Parcel) throws -> Void = { _ in },
        progress: (Int) -> Void = { _ in }
    ) throws -> OpenFeed.Result<Sink> {
        let feed: OpenFeed
        do {
            feed = try open(basis: basis)
        } catch {
            return OpenFeed.Result(summary: FeedSummary(source: source), sinks: [], refusal: error)
        }
        return try feed.read(jobs: jobs, makeSink: makeSink, deliver: deliver, progress: progress)
    }
}

/// A feed whose layout is known. It can be read once.
package struct OpenFeed {
    package let description: FeedDescription
    let basis: PricingBasis
    let supply: BatchSupply
    /// The columns that it was read by the night before.
    var past: PastColumns?
    /// Whether ids that only number the rows of a dated file are left out, so that they do not pass for offers' own.
    package var dropsRowNumbers = false
    /// Whether a record's text is hashed as the first release did: without rules, promotions or later fields.
    package var hashesPlainCells = false
    /// What its offers will give as their language.
    package var language = Language.english

    /// The names of its first records, from which a language can be told.
    package var sampleNames: [String] { supply.sampleNames }

    /// Whether its rows give only the days on which prices changed, so that each price stands until the next.
    package var listsChanges: Bool { supply.listsChanges }

    /// How a feed's reading ended.
    package struct Result<Sink> {
        /// The counts, as far as the reading got. Its `error` is not set.
        package var summary: FeedSummary
        /// One sink for each thread that took part.
        package var sinks: [Sink]
        /// Why the feed is refused, in which case nothing that the sinks took or delivered may count.
        package var refusal: FeedError?
    }

    /// Gives every record to a sink, on up to `jobs` threads. The parcels and the result are the same at any number.
    ///
    /// Threads take turns to cut the next batch from the feed, and then each prices its own while it is still in cache.
    /// - Parameters:
    ///   - deliver: Called for each parcel in the feed's order, on one thread at a time. If it throws, reading stops.
    ///   - progress: Called after each delivery with the number of records so far.
    package func read<Sink: OfferSink>(
        jobs: Int, makeSink: () -> Sink, deliver: (Sink.Parcel) throws -> Void = { _ in },
        progress: (Int) -> Void = { _ in }
    ) throws -> Result<Sink> {
        let supply: FeedSupply
        do {
            supply = try wholeSupply()
        } catch {
            return Result(summary: FeedSummary(source: description.source), sinks: [], refusal: error)
        }
        let source = Monitor(supply)
        let line = Monitor(Queue<Sink>(total: BatchResult(summary: FeedSummary(source: description.source))))
        var pricers = supply.isShort ? 1 : jobs
        if pricers > 1, let scanner = supply.scanner {
            scanner.readAhead()
            pricers -= 1
        }
        onThreads(pricers) {
            let spare = RecordBatch()
            var pricer: BatchPricer?
            var sink = line.withValue { _ in makeSink() }
            // A slow receiver must hold the readers up, or parcels would fill the memory.
            while line.withValue(when: { $0.waiting.count < 2 * jobs || $0.isStopped }, { !$0.isStopped }),
                let task = source.withValue({ $0.next(reusing: spare) })
            {
                if pricer == nil { pricer = BatchPricer(task, basis: basis, language: language) }
                guard let result = pricer?.price(task, into: &sink) else { break }
                let parcel = sink.finishParcel()
                line.withValue { $0.waiting[task.number] = (result, parcel) }
                while let (parcel, records) = line.withValue({ $0.beginDelivery() }) {
                    let delivery = Swift.Result { try deliver(parcel) }
                    progress(records)
                    line.withValue { $0.endDelivery(delivery) }
                }
            }
            line.withValue { $0.sinks.append(sink) }
        }
        supply.scanner?.stop()
        let queue = line.withValue { $0 }
        try queue.delivery.get()
        return source.withValue { finish(queue.total, supply: $0, sinks: queue.sinks) }
    }

    /// The feed's batches. If its rows have dates, it is first read to its end, to find those that count.
    private func wholeSupply() throws(FeedError) -> FeedSupply {
        let file = supply.plan.file
        func detect(_ part: FeedFile) throws(FeedError) -> BatchSupply {
            var detector = Detector(file: part, day: basis.day, past: past)
            return try detector.run().supply
        }
        var first = supply
        var dates: DatedRows?
        if supply.plan.slots.binds(.date) || file.sheetDate != nil, supply.plan.ownLayout == nil {
            var trial = FeedSupply(first: supply, detect: detect)
            dates = try DatedRows(reading: &trial, on: basis.day, maxAge: supply.listsChanges ? nil : file.maxAge)
            supply.scanner?.stop()
            first = try detect(file)
        }
        file.document.willNotReopen()
        first.noticeLapse(on: basis.day)
        var whole = FeedSupply(first: first, detect: detect)
        whole.dates = dates
        whole.hashesPlainCells = hashesPlainCells
        whole.dropsIDs = dropsRowNumbers && dates?.idsNumberRows == true
        whole.promotions = try file.promotions.first.map(JoinedPromotions.init)
        return whole
    }

    private func finish<Sink>(_ total: BatchResult, supply: FeedSupply, sinks: [Sink]) -> Result<Sink> {
        var summary = total.summary
        summary.notices = supply.closingNotices
        summary.guesses = supply.guesses
        if let (count, line) = total.remarks {
            summary.notices.append(
                count == 1
                    ? "Line \(line) is a heading or a footer, not a record."
                    : "\(count) lines are headings or footers, not records; the first is line \(line).")
        }
        var refusal = total.error ?? supply.part.missedRecords
        if refusal == nil, summary.records == 0 {
            refusal = .noRecords
        }
        if refusal == nil, summary.records >= 10, summary.rejected * 2 > summary.records, supply.plan.ownLayout == nil {
            let cause = summary.commonestCauses.first?.cause ?? ""
            refusal = FeedError(
                "\(summary.rejected) of \(summary.records) records were rejected, mostly because the \(cause); see perunit inspect"
            )
        }
        return Result(summary: summary, sinks: sinks, refusal: refusal)
    }
}

/// Puts priced batches back in the feed's order.
private struct Queue<Sink: OfferSink> {
    var total: BatchResult
    var waiting: [Int: (result: BatchResult, parcel: Sink.Parcel)] = [:]
    var sinks: [Sink] = []
    var delivery: Result<Void, any Error> = .success(())
    var isStopped = false
    var nextNumber = 0
    var isDelivering = false

    /// The next parcel and the records so far, if it is ready and no other thread is delivering.
    mutating func beginDelivery() -> (Sink.Parcel, Int)? {
        guard !isDelivering, !isStopped, let (result, parcel) = waiting.removeValue(forKey: nextNumber) else {
            return nil
        }
        total.summary.append(result.summary)
        if let (count, line) = result.remarks {
            total.remarks = ((total.remarks?.count ?? 0) + count, total.remarks?.firstLine ?? line)
        }
        total.error = result.error
        isStopped = result.error != nil
        (nextNumber, isDelivering) = (nextNumber + 1, true)
        return (parcel, total.summary.records)
    }

    mutating func endDelivery(_ outcome: Result<Void, any Error>) {
        (delivery, isDelivering) = (outcome, false)
        if case .failure = outcome { isStopped = true }
    }
}
