import UnitPricing

extension PriceStore {
    /// Below this many offers, starting a thread costs more than it saves.
    private static let leastForThreads = 10_000

    /// Gives collectors every stored record, in any order and on several threads. It lends what
    /// ``lendOffers(from:to:deliver:)`` does, but makes no string of a row that is not wanted.
    /// - Returns: A collector for each thread, and what became of each feed.
    package func collectOffers<Sink: Collector>(
        from viewpoint: Viewpoint, on threads: Workers, makeSink: () -> Sink
    ) throws -> (sinks: [Sink], feeds: [FeedSummary]) {
        let largest = try connection.integer("SELECT max(offer_count) FROM feeds") ?? 0
        return try snapshot(withReaders: largest < Self.leastForThreads ? 0 : max(0, threads.count - 1)) {
            connections in
            let workers = try connections.map { try Worker(sink: makeSink(), connection: $0) }
            let feeds = try forEachFeed(from: viewpoint) { current, summary in
                let places = try PlaceTable(of: current, in: self)
                let stretches = try stretches(of: current)
                let team = workers.prefix(current.feed.offerCount < Self.leastForThreads ? 1 : workers.count)
                threads.forEach(team.count) { number in
                    let share = stride(from: number, to: stretches.count, by: team.count).map { stretches[$0] }
                    team[number].read(share, of: current, places: places)
                }
                let tallies = try team.map { try $0.tally.get() }
                for tally in tallies { summary.append(tally.counts) }
                // The summary keeps the first few rejections, which are those of the file's order.
                let reader = try RecordReader(current.feed, on: connection)
                for (place, id) in tallies.flatMap(\.rejected).sorted(by: { $0.place.position < $1.place.position }) {
                    summary.count(
                        try reader.record(id, at: places.origin(of: place)).record.outcome(on: viewpoint.basis))
                }
                return tallies.reduce(0) { $0 + $1.staleCount }
            }
            return (workers.map(\.sink), feeds)
        }
    }

    /// Conditions that share out a feed's current records, each a stretch of the index on their last day.
    private func stretches(of current: CurrentFeed) throws -> [String] {
        let standing = "feed = \(current.feed.id) AND until_day = \(Day.openEnd.julian)"
        let ended =
            "feed = \(current.feed.id) AND until_day > \(current.day.julian) AND until_day < \(Day.openEnd.julian)"
        guard let first = try connection.integer("SELECT min(id) FROM records WHERE \(standing)"),
            let last = try connection.integer("SELECT max(id) FROM records WHERE \(standing)")
        else { return [ended] }
        // Old ids are sparse and new ones dense, so each thread takes many short stretches in turn.
        let length = max(Self.leastForThreads / 2, (last - first) / 64)
        return [ended]
            + stride(from: first, through: last, by: length).map {
                "\(standing) AND id >= \($0) AND id < \($0 + length)"
            }
    }
}

/// One thread's connection and collector.
private final class Worker<Sink: Collector> {
    private(set) var sink: Sink
    /// What became of the records of the last feed.
    private(set) var tally: Result<RowLender.Tally, any Error> = .success(RowLender.Tally())
    private let connection: Connection

    init(sink: Sink, connection: Connection) throws {
        self.sink = sink
        self.connection = connection
        // Each page is read once, so a large cache would only take memory.
        try connection.execute("PRAGMA cache_size = -2048")
    }

    func read(_ stretches: [String], of current: CurrentFeed, places: PlaceTable) {
        tally = Result { try RowLender(current, places: places, on: connection).lend(stretches, to: &sink) }
    }
}
