import PriceHistory
import Reports
import UnitPricing

/// A price history as a source of offers.
package struct StoredSource {
    /// For how many days a feed's prices count as current, unless the user says otherwise.
    package static let usualMaxAge = 30

    private let database: PriceDatabase
    /// Whether to leave out imports after the day. Otherwise the latest count, whatever their dates.
    package var isAsOf = true
    package var maxAge = usualMaxAge
    /// The currency of prices that name none, or only a sign that fits it.
    package var currency: Currency?
    /// Whether to say of each offer if it is cheap, usual or dear against its own past.
    package var judgesPast = false
    /// The formats that the result will be written in, which decide where a feed that is left out is named.
    package var formats: Set<OutputFormat> = [.table]

    package init(_ database: PriceDatabase) { self.database = database }

    /// Gives `sink` the records that stand on the day of `basis`, in order, and returns a summary of each stored feed.
    func lend<Sink: OfferSink>(
        to sink: inout Sink, basis: PricingBasis, language: LanguageOfNames?, messenger: any Messenger,
        deliver: (Sink.Parcel) throws -> Void
    ) throws -> [FeedSummary] {
        try read(basis: basis, language: language, messenger: messenger) {
            try $0.lendOffers(from: $1, to: &sink, deliver: deliver)
        }
    }

    /// Adds the same records to `total`, in any order and on several threads.
    func collect<Sink: Collector>(
        into total: inout Sink, basis: PricingBasis, language: LanguageOfNames?, messenger: any Messenger,
        workers: Workers,
        makeSink: () -> Sink
    ) throws -> [FeedSummary] {
        try read(basis: basis, language: language, messenger: messenger) { store, viewpoint in
            let (sinks, feeds) = try store.collectOffers(from: viewpoint, on: workers, makeSink: makeSink)
            for sink in sinks { total.merge(sink) }
            return feeds
        }
    }

    private func read(
        basis: PricingBasis, language: LanguageOfNames?, messenger: any Messenger,
        _ body: (PriceStore, Viewpoint) throws -> [FeedSummary]
    ) throws -> [FeedSummary] {
        var viewpoint = Viewpoint(basis: basis, isAsOf: isAsOf, maxAge: maxAge)
        viewpoint.currency = currency
        viewpoint.language = language
        viewpoint.judgesPast = judgesPast
        var summaries = try database.withStore(.read) { try body($0, viewpoint) }

        // Reports for people name the feeds that are too old or failed. JSON has notices for that, and rows have nothing.
        let isEmpty = summaries.allSatisfy { $0.records == 0 }
        for index in summaries.indices {
            guard let freshness = summaries[index].freshness else { continue }
            if formats.contains(.json), let failure = freshness.failure {
                summaries[index].notices.append("Its last import failed: \(failure)")
            }
            guard freshness.isTooOld, let day = freshness.lastImported else { continue }
            let problem = "is left out: it was last imported on \(day); raise --max-age to keep it"
            if formats.contains(.json) { summaries[index].notices.append("It \(problem).") }
            if isEmpty || !formats.isDisjoint(with: [.csv, .jsonl]) && formats.allSatisfy({ $0.report == nil }) {
                messenger.warn("\(database.path): \(summaries[index].source) \(problem)")
            }
        }
        if summaries.isEmpty {
            messenger.warn("\(database.path): it has no prices for \(basis.day); see perunit feeds")
        }
        return summaries
    }
}
