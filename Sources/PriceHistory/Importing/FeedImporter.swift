import ByteScanning
import UnitPricing

extension PriceStore {
    /// Records one file of a feed, all or nothing. Only what differs from the stored prices is written.
    ///
    /// - Parameters:
    ///   - isForced: Whether to accept what a guard would stop.
    ///   - read: Hands the file's records to the importer, and returns what became of them.
    /// - Throws: ``ImportRefusal``, ``StoreError``, or whatever `read` throws.
    @discardableResult
    package func importFeed(
        named name: String, _ delivery: Delivery, isForced: Bool = false, read: (FeedImporter) throws -> FeedSummary
    ) throws -> ImportReceipt {
        try connection.writing {
            if try feed(named: name) == nil { try connection.run("INSERT INTO feeds (name) VALUES (?)", name) }
            let importer = try FeedImporter(self, feed: try knownFeed(named: name), delivery, isForced: isForced)
            return try importer.finish(summary: try read(importer))
        }
    }
}

/// Compares a file's records with a feed's standing ones. One thread at a time may call it.
package final class FeedImporter: @unchecked Sendable {
    private let store: PriceStore
    private let feed: StoredFeed
    private let delivery: Delivery
    private let isForced: Bool
    private let lastImport: StoredImport?
    private let retext: Statement

    private var layout: FeedLayoutNote
    private var standing: StandingRecords
    private var spool: Spool
    private var places: PlaceRecorder
    /// Each record's offer number, in the file's order. Those of spooled records are filled in last.
    private var offers: [UInt32] = []
    private var pricedCount = 0

    fileprivate init(_ store: PriceStore, feed: StoredFeed, _ delivery: Delivery, isForced: Bool) throws {
        (self.store, self.feed, self.delivery, self.isForced) = (store, feed, delivery, isForced)
        lastImport = try store.lastImport(of: feed)
        layout = lastImport?.layout ?? FeedLayoutNote()
        if let last = lastImport?.day, delivery.day < last {
            throw ImportRefusal.datedEarlier(delivery.day, last: last)
        }
        retext = try store.connection.prepare("UPDATE records SET text_hash = ? WHERE id = ?")
        standing = try StandingRecords(of: feed, day: delivery.day, in: store.connection)
        spool = try Spool(on: store.connection)
        places = PlaceRecorder(source: delivery.source)
    }

    /// The day whose prices the file holds.
    package var day: Day { delivery.day }

    /// Notes how the file is laid out. It may be called again as more becomes known.
    /// - Throws: ``ImportRefusal`` if that is not as it was.
    package func note(_ layout: FeedLayoutNote) throws {
        self.layout = layout
        guard !isForced, let last = lastImport?.layout else { return }
        // A part of a feed of several stores may well have only one.
        if delivery.isPartial, last.innerStore == nil { self.layout.innerStore = nil }
        if let refusal = ImportRefusal(layout, after: last) { throw refusal }
    }

    /// Takes the next records of the file.
    package func take(_ parcel: RecordParcel) throws {
        pricedCount += parcel.pricedCount
        try parcel.cells.bytes.withByteText { cells in
            var start = 0
            for entry in parcel.entries {
                places.append(entry.origin)
                if let same = standing.claim(readingHash: entry.readingHash) {
                    // A stock count may move while the offer stays. Tomorrow's corrections are told by today's text.
                    if same.textHash != entry.textHash { try retext.run(entry.textHash, same.id) }
                    offers.append(same.offer)
                } else {
                    try spool.append(entry, cells: cells.part(start..<entry.end), record: offers.count)
                    offers.append(0)
                }
                start = entry.end
            }
        }
    }

    fileprivate func finish(summary: FeedSummary) throws -> ImportReceipt {
        let pairing = try pairChangedRecords()
        if !isForced, let refusal = ImportRefusal(pairing, offers: pricedCount, known: standing.pricedCount, delivery) {
            throw refusal
        }
        var writer = try RecordWriter(on: store.connection, feed: feed, day: delivery.day)
        writer.hasOtherSizeColumns = layout.sizeColumns != lastImport?.layout.sizeColumns
        var newRejections = FeedSummary(source: delivery.source)
        try spool.lendEach { cells, position in
            let predecessor = pairing.predecessors.dropFirst(position.index).first ?? 0
            if cells.kind == .rejected {
                let origin = Origin(source: delivery.source, line: position.line)
                if let news = try writer.news(of: cells, at: origin, continuing: predecessor) {
                    newRejections.count(news)
                }
            }
            offers[position.record] = UInt32(try writer.write(&cells, continuing: predecessor))
        }
        if !delivery.isPartial { for id in pairing.unpaired { try writer.delist(id) } }
        let turnover = try writer.finish(firstOfTheDay: standing.firstOfTheDay)
        try store.log(delivery, of: feed, layout: layout, summary, turnover, places: places.places(offers: offers))
        return ImportReceipt(
            feedName: feed.name, day: delivery.day, summary: summary, newRejections: newRejections, turnover: turnover)
    }

    private func pairChangedRecords() throws -> Pairing {
        var keys: Set<Int> = []
        if delivery.isPartial { try spool.lendEach { cells, _ in keys.insert(cells.integer(.keyHash)) } }
        let unclaimed = standing.removeUnclaimed { !delivery.isPartial || keys.contains($0.keyHash) }
        var (stored, arriving): ([Pairing.Candidate], [Pairing.Candidate]) = ([], [])
        var incomplete: Set<Int> = []
        if !unclaimed.isEmpty {
            stored.reserveCapacity(unclaimed.count)
            let rows = try RecordRows(on: store.connection)
            for id in unclaimed { try rows.lend(id) { cells, _ in stored.append(try .init(number: id, cells: cells)) } }
            arriving.reserveCapacity(spool.count)
            try spool.lendEach { cells, position in
                arriving.append(try Pairing.Candidate(number: position.index, cells: cells))
                guard cells.kind == .rejected, !cells.text(.name).isEmpty else { return }
                if [.sku, .gtin, .url].allSatisfy({ cells.text($0).isEmpty }) { incomplete.insert(position.index) }
            }
        }
        return Pairing(
            stored: consume stored, arriving: consume arriving, incomplete: incomplete, isPartial: delivery.isPartial)
    }
}

extension PriceStore {
    /// Enters an import in the log. A full one replaces the others of its day.
    fileprivate func log(
        _ delivery: Delivery, of feed: StoredFeed, layout: FeedLayoutNote, _ summary: FeedSummary, _ turnover: Turnover,
        places: Places
    ) throws {
        let (day, sameFile) = (delivery.day, "file_name = ?3 AND file_hash IS ?4")
        if !delivery.isPartial {
            try connection.run(
                "UPDATE imports SET replaced = 1, places = NULL WHERE feed = ? AND day = ?", feed.id, day)
        }
        try connection.run(
            "DELETE FROM imports WHERE feed = ?1 AND day = ?2 AND \(sameFile) AND (replaced OR partial AND ?4 NOT NULL)",
            feed.id, day, delivery.fileName, delivery.fileHash)
        try dropUnusedPlaces(of: feed)
        let (offers, lines, sources) = (places.offers.bytes, places.lines.bytes, places.sources.bytes)
        var placesID = try connection.integer(
            """
            SELECT id FROM places WHERE id = (SELECT max(places) FROM imports WHERE feed = ?)
                AND offers = ? AND lines = ? AND sources = ?
            """, feed.id, offers, lines, sources)
        if placesID == nil {
            try connection.run("INSERT INTO places VALUES (NULL, ?, ?, ?, ?)", feed.id, offers, lines, sources)
            placesID = connection.lastInsertedID
        }
        try connection.run(
            """
            INSERT INTO imports (
                feed, day, run_day, source, folder, file_name, file_stamp, file_hash, settings_hash, partial, places,
                other_sources, columns, inner_store, notices, ok, unsized, unavailable, rejected,
                added, changed, corrected, gone
            ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """, feed.id, day, delivery.runDay, delivery.source, delivery.folder, delivery.fileName, delivery.fileStamp,
            delivery.fileHash, delivery.settingsHash, delivery.isPartial, placesID, Lines.joined(places.otherSources),
            layout.storedColumns, layout.innerStore, Lines.joined(summary.notices), summary.ok, summary.unsized,
            summary.unavailable, summary.rejected, turnover.added, turnover.changed, turnover.corrected, turnover.gone)
        try supersedeRefusals(of: feed, by: delivery)
    }
}
