import FeedFormats
import FeedImport
import Products
import UnitPricing
import Words

/// Tells a feed's language from the names of its first records.
typealias LanguageOfNames = @Sendable ([String]) -> Language

extension Offers {
    /// Gives every record to a sink, and `deliver` the parcels in the order of the records.
    ///
    /// A feed may be refused after some of its parcels were delivered; the ledger says so.
    package func stream<Sink: OfferSink>(
        usingKinds: Bool, _ makeSink: () -> Sink, deliver: (Sink.Parcel) throws -> Void
    ) throws
        -> FeedLedger
    {
        var ledger = FeedLedger(messenger)
        let language = usingKinds ? languageOfNames : nil
        switch source {
        case .history(let stored):
            var sink = makeSink()
            ledger.enter(
                stored: try stored.lend(
                    to: &sink, basis: basis, language: language, messenger: messenger, deliver: deliver))
        case .feeds(let files):
            for file in files {
                let result = try read(file, threads: threads, language: language, makeSink: makeSink, deliver: deliver)
                ledger.enter(result.summary, refusal: result.refusal)
            }
        }
        return ledger
    }

    /// Collects every record. A refused feed adds nothing.
    func gather<Sink: Collector>(usingKinds: Bool, _ makeSink: () -> Sink) throws -> (sink: Sink, ledger: FeedLedger) {
        var total = makeSink()
        var ledger = FeedLedger(messenger)
        let language = usingKinds ? languageOfNames : nil
        switch source {
        case .history(let stored):
            ledger.enter(
                stored: try stored.collect(
                    into: &total, basis: basis, language: language, messenger: messenger, workers: workers,
                    makeSink: makeSink))
        case .feeds(let all):
            var files = all[...]
            while !files.isEmpty {
                // Small feeds get a thread each, a few at a time; a large one gets them all.
                let group = Array(files.prefix(max(1, files.prefix(4 * threads).prefix(while: \.isSmall).count)))
                files = files.dropFirst(group.count)
                for result in try read(group, language: language, makeSink: makeSink) {
                    ledger.enter(result.summary, refusal: result.refusal)
                    for sink in result.sinks where result.refusal == nil { total.merge(sink) }
                }
            }
        }
        return (total, ledger)
    }

    /// Its threads, for the work that follows the reading.
    var workers: Workers {
        Workers(count: max(1, threads)) { [threads] count, work in
            let turns = Monitor(0..<count)
            onThreads(min(threads, count)) { while let turn = turns.withValue({ $0.popFirst() }) { work(turn) } }
        }
    }

    private var languageOfNames: LanguageOfNames {
        { [language, catalogue] names in language ?? catalogue.language(of: names) }
    }

    private func read<Sink: Collector>(_ files: [FeedFile], language: LanguageOfNames?, makeSink: () -> Sink) throws
        -> [OpenFeed.Result<Sink>]
    {
        let state = Monitor((next: 0, results: [Int: Result<OpenFeed.Result<Sink>, any Error>]()))
        func nextIndex() -> Int {
            state.withValue { state in
                defer { state.next += 1 }
                return state.next
            }
        }
        onThreads(min(threads, files.count)) {
            while case let index = nextIndex(), index < files.count {
                let result = Result {
                    try read(
                        files[index], threads: files.count == 1 ? threads : 1, language: language, makeSink: makeSink
                    ) { _ in }
                }
                state.withValue { $0.results[index] = result }
            }
        }
        return try state.withValue { $0.results }.sorted { $0.key < $1.key }.map { try $0.value.get() }
    }

    private func read<Sink: OfferSink>(
        _ file: FeedFile, threads: Int, language: LanguageOfNames?, makeSink: () -> Sink,
        deliver: (Sink.Parcel) throws -> Void
    ) throws -> OpenFeed.Result<Sink> {
        var feed: OpenFeed
        do {
            feed = try file.open(basis: basis)
        } catch {
            return OpenFeed.Result(refusing: file, for: error)
        }
        if let language { feed.language = language(feed.sampleNames) }
        return try feed.read(
            jobs: max(1, threads), makeSink: makeSink, deliver: deliver, progress: messenger.progress(of: file.source))
    }
}
