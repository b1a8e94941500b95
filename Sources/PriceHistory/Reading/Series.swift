import ByteScanning
import UnitPricing

extension PriceStore {
    /// The prices over time of every offer that ever had `query` as its id or barcode, or a name that `matches` admits.
    package func chronicle(
        of query: String, from viewpoint: Viewpoint, matches: (_ name: ByteText, _ brand: ByteText) -> Bool
    ) throws -> PriceChronicle {
        try snapshot {
            let standings = try standings(from: viewpoint)
            var series: [PriceSeries] = []
            for standing in standings where !standing.freshness.isTooOld {
                guard let lastImport = standing.freshness.lastImported else { continue }
                let feed = try knownFeed(named: standing.name)
                let last = lastImport.notBefore(feed.forgottenBefore)
                let reader = try RecordReader(feed, on: connection)
                let pasts = try latestRecords(of: feed, upTo: last, query: query, matches: matches).map { id in
                    let latest = try reader.record(id)
                    return (
                        latest: latest.link,
                        periods: try reader.periods(endingWith: latest, on: viewpoint.basis.on(last))
                    )
                }
                let wanted = pasts.flatMap { past in past.periods.map { (past.latest.offer, $0.from) } }
                var origins = try origins(of: wanted, in: try imports(of: feed, upTo: last))[...]
                for past in pasts {
                    var periods = past.periods
                    for index in periods.indices {
                        let origin = origins.removeFirst()
                        periods[index].offer = periods[index].offer.amended { $0.origin = origin }
                    }
                    series += Self.series(of: periods, isListed: past.latest.until > last)
                }
            }
            return PriceChronicle(query: query, day: viewpoint.basis.day, series: series, feeds: standings)
        }
    }

    /// The id of the last record of each matching offer.
    private func latestRecords(
        of feed: StoredFeed, upTo last: Day, query: String, matches: (ByteText, ByteText) -> Bool
    ) throws -> [Int] {
        let isBarcode = query.utf8.count >= 8 && query.utf8.allSatisfy(\.isDigit)
        // The index gives an offer's records in their order, since each ends after the one before.
        let statement = try connection.prepare(
            """
            SELECT id, offer, name, brand, sku = ?3 COLLATE NOCASE OR gtin = ?3 OR ?4 AND ltrim(gtin, '0') = ltrim(?3, '0')
            FROM records WHERE feed = ?1 AND from_day <= ?2 ORDER BY until_day
            """)
        var latest: [Int: Int] = [:]
        try statement.forEach([feed.id, last, query, isBarcode]) { row in
            let offer = row.integer(1)
            if latest[offer] != nil || row.flag(4) || matches(row.bytes(2), row.bytes(3)) {
                latest[offer] = row.integer(0)
            }
        }
        return latest.sorted { $0.key < $1.key }.map(\.value)
    }

    /// One series, unless the offer was measured in another dimension or priced in another currency for a time.
    private static func series(of periods: [PricePeriod], isListed: Bool) -> [PriceSeries] {
        var parts: [[PricePeriod]] = []
        for period in periods {
            let listing = period.offer.listing
            let part = parts.firstIndex {
                let first = $0[0].offer.listing
                return first.currency == listing.currency && first.quantity?.dimension == listing.quantity?.dimension
            }
            if let part { parts[part].append(period) } else { parts.append([period]) }
        }
        return parts.compactMap { PriceSeries(periods: $0, isListed: isListed && $0.last == periods.last) }
    }
}

extension RecordReader {
    /// An offer's priced periods up to the day of `basis`, oldest first, measured as its latest record is.
    fileprivate func periods(endingWith latest: StoredRecord, on basis: PricingBasis) throws -> [PricePeriod] {
        var basis = basis
        basis.dimension = latest.record.outcome(on: basis).listing.quantity?.dimension ?? basis.dimension
        var (periods, past): ([PricePeriod], _) = ([], OfferPast(before: latest, reader: self))
        var next: StoredRecord? = latest
        while let record = next {
            if record.record.offer != nil { periods += record.periods(upTo: basis.day, basis: basis) }
            next = try past.next()
        }
        return periods.reversed()
    }
}
