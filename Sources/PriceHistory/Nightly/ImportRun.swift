import UnitPricing

/// One run of `perunit import`: decides which files are news, and imports those in date order, a transaction each.
///
/// A run that is cut short leaves whole feeds only, and running it again takes up the rest.
package struct ImportRun {
    private let store: PriceStore
    private let today: Day
    package var isForced = false
    /// The folders that were searched for files, as ``Delivery/folder`` has them.
    package var folders: Set<String> = []
    /// Words an error for the reports that name failed feeds.
    package var reason: (any Error, Arrival) -> String = { error, _ in "\(error)" }

    package init(store: PriceStore, today: Day) { (self.store, self.today) = (store, today) }

    /// A file that is to be read.
    private struct Task {
        var arrival: Arrival
        /// The feed's present name.
        let feed: String
        var wasRefused = false
        /// The import that it repeats, to read the same text anew.
        var repeats: Int?
        /// The file's entry in the log when the run began.
        var loggedAs: Int?

        var day: Day { arrival.delivery.day }
    }

    /// Within ``PriceStore/allOrNothing(_:)``, one feed can't be undone alone: give it all up if any is refused.
    /// - Throws: ``StoreError``, or what `report` throws. Any other error refuses one file only.
    package func run(_ arrivals: [Arrival], report: (ImportEvent) throws -> Void) throws {
        let arrivals = arrivals.sorted {
            ($0.namedDay ?? $0.delivery.day, $0.delivery.source) < ($1.namedDay ?? $1.delivery.day, $1.delivery.source)
        }
        for arrival in arrivals where arrival.naming == .profile { try adoptName(of: arrival, report: report) }
        let names = try arrivals.map { try store.feed(named: $0.feedName)?.name ?? $0.feedName }
        let fileCounts = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        var tasks: [Task] = []
        for (arrival, name) in zip(arrivals, names) {
            let isSingledOut = !arrival.isFromFolder && fileCounts[name] == 1
            if let task = try task(for: arrival, feed: name, isSingledOut: isSingledOut, report: report) {
                tasks.append(task)
            }
        }
        let renewed = Set(tasks.filter { $0.repeats == nil }.map(\.feed))
        tasks.removeAll { $0.repeats != nil && renewed.contains($0.feed) }
        tasks.sort { $0.day < $1.day }
        let newest = try perform(tasks, report: report)

        let present = Dictionary(grouping: arrivals.indices) { names[$0] }.mapValues { $0.map { arrivals[$0] } }
        let watch = SilenceWatch(store: store, today: today, newestDay: newest, folders: folders, present: present)
        try watch.warn(except: renewed) { try report(.stopped(feed: $0, lastImported: $1)) }
    }

    /// What to do with a file; nil if nothing.
    /// - Parameter isSingledOut: Whether the user named it, and no other file of its feed.
    private func task(for arrival: Arrival, feed name: String, isSingledOut: Bool, report: (ImportEvent) throws -> Void)
        throws -> Task?
    {
        var task = Task(arrival: arrival, feed: name)
        let entry = try loggedImport(of: arrival)
        task.loggedAs = entry?.id
        let isUndated = arrival.namedDay == nil
        if let entry, !(isUndated && isSingledOut) {
            let sameFolder = entry.delivery.folder == arrival.delivery.folder
            if task.arrival.hasContent(
                stamp: sameFolder ? entry.delivery.fileStamp : nil, hash: entry.delivery.fileHash)
            {
                let last = try store.feed(named: name).flatMap(store.lastImport)
                let isLast = last?.id == entry.id
                // The same bytes are a new day's prices if they were fetched again, or the user dates them so.
                let isRefetched = isUndated && entry.delivery.fileStamp != arrival.delivery.fileStamp
                let isRedated = isSingledOut && arrival.delivery.day > max(entry.day, arrival.namedDay ?? entry.day)
                if isRedated || (isRefetched && isLast) { return task }
                guard isLast, isSingledOut || entry.delivery.settingsHash != arrival.delivery.settingsHash else {
                    try report(.skipped(arrival))
                    return nil
                }
                (task.arrival.delivery.day, task.arrival.delivery.runDay) = (entry.day, entry.delivery.runDay)
                if !isSingledOut { task.arrival.delivery.isPartial = entry.delivery.isPartial }
                task.repeats = entry.id
            }
        }
        if !isSingledOut, let refusal = try store.lastRefusal(ofFile: arrival.delivery.fileName),
            !isUndated || refusal.fileStamp == arrival.delivery.fileStamp,
            task.arrival.hasContent(stamp: refusal.fileStamp, hash: refusal.fileHash)
        {
            task.wasRefused = true
            guard refusal.isSuperseded else { return task }
            try report(.passedOver(arrival))
            return nil
        }
        return task
    }

    /// The latest import of a file of this name. Unless `--name` says otherwise, it may be under another feed's name.
    private func loggedImport(of arrival: Arrival) throws -> StoredImport? {
        let query = "file_name = ?1 AND feed = coalesce(?2, feed) ORDER BY id DESC LIMIT 1"
        if let feed = try store.feed(named: arrival.feedName),
            let own = try store.imports(where: query, arrival.delivery.fileName, feed.id).first
        {
            return own
        }
        guard arrival.naming != .option, arrival.isFromFolder else { return nil }
        let other = try store.imports(where: query, arrival.delivery.fileName, Int?.none).first
        return other?.delivery.folder == arrival.delivery.folder ? other : nil
    }

    /// Imports the files, and returns the latest day that got in.
    private func perform(_ tasks: [Task], report: (ImportEvent) throws -> Void) throws -> Day? {
        let byFeed = Dictionary(grouping: tasks.indices) { tasks[$0].feed }
        var (newest, held): (Day?, [(arrival: Arrival, error: any Error)]) = (nil, [])
        for (index, task) in tasks.enumerated() {
            var arrival = task.arrival
            if arrival.delivery.fileHash == nil { arrival.delivery.fileHash = arrival.hashFile() }
            let sameDay = byFeed[task.feed, default: []].filter { $0 != index && tasks[$0].day == task.day }.map {
                tasks[$0]
            }
            let event: ImportEvent?
            do {
                // A file that has been refused before does not stand in the way of a fresh one.
                if let rival = sameDay.first(where: { task.wasRefused || !$0.wasRefused }), !arrival.delivery.isPartial
                {
                    throw ImportRefusal.sameDay(task.day, other: rival.arrival.delivery.source)
                }
                let receipt: ImportReceipt? = try store.allOrNothing {
                    // Another run may have taken the file while this one waited for its turn.
                    if arrival.isFromFolder || arrival.namedDay != nil, let entry = try loggedImport(of: arrival),
                        entry.id != task.loggedAs, entry.delivery.fileHash == arrival.delivery.fileHash
                    {
                        return nil
                    }
                    try checkIsNoLookalike(arrival) { known in
                        byFeed[known]?.contains { tasks[$0].day >= task.day } ?? false
                    }
                    return try store.importFeed(
                        named: task.feed, arrival.delivery, isForced: isForced, read: arrival.read)
                }
                if receipt != nil, task.repeats == nil { newest = task.day }
                event = receipt.map(ImportEvent.imported) ?? .skipped(arrival)
            } catch let error where !(error is StoreError) {
                var name = task.feed
                if case ImportRefusal.lookalike(let known, _) = error { name = known }
                try store.recordRefusal(of: arrival.delivery, feedName: name, reason: reason(error, arrival))
                // What was refused before is news only if no later file gets in.
                if task.wasRefused { held.append((arrival, error)) }
                event = task.wasRefused ? nil : .refused(arrival, error)
            }
            if let event { try report(event) }
        }
        for (arrival, error) in held {
            let isOver = try store.lastRefusal(ofFile: arrival.delivery.fileName)?.isSuperseded ?? true
            try report(isOver ? .passedOver(arrival) : .refused(arrival, error))
        }
        return newest
    }

    /// Stops a new feed whose name differs from that of a missing one only in its numbers.
    private func checkIsNoLookalike(_ arrival: Arrival, isDue: (String) -> Bool) throws {
        guard !isForced, arrival.naming == .fileName, try store.feed(named: arrival.feedName) == nil else { return }
        let name = NameShape(arrival.feedName)
        var closest: (distance: Int, feed: String, file: String)?
        for feed in try store.allFeeds() where !isDue(feed.name) {
            let distances = try ([feed.name] + store.formerNames(of: feed)).compactMap {
                name.distance(to: NameShape($0))
            }
            guard let distance = distances.min(), distance < closest?.distance ?? .max,
                let last = try store.lastImport(of: feed), last.day < arrival.delivery.day
            else { continue }
            closest = (distance, feed.name, last.delivery.fileName)
        }
        if let closest { throw ImportRefusal.lookalike(known: closest.feed, knownFile: closest.file) }
    }

    /// When a new profile gives a known feed's files another name, the feed takes that name and keeps its history.
    private func adoptName(of arrival: Arrival, report: (ImportEvent) throws -> Void) throws {
        guard try store.feed(named: arrival.feedName) == nil else { return }
        let former: String? = try store.allOrNothing {
            guard try store.feed(named: arrival.feedName) == nil else { return nil }
            let claimed = try store.allFeeds().compactMap { feed in try store.lastImport(of: feed).map { (feed, $0) } }
                .filter { feed, last in
                    let (old, new) = (last.delivery, arrival.delivery)
                    return old.folder == new.folder
                        && NameShape(old.fileName).distance(to: NameShape(new.fileName)) != nil
                        && arrival.claims(feed.name, old.fileName)
                }
            // Feeds that came on the same day are different ones, whatever the pattern says.
            guard let (feed, last) = claimed.max(by: { $0.1.day < $1.1.day }),
                claimed.count(where: { $0.1.day == last.day }) == 1
            else { return nil }
            try store.renameFeed(feed.name, to: arrival.feedName)
            return feed.name
        }
        if let former { try report(.renamed(former, to: arrival.feedName)) }
    }
}
