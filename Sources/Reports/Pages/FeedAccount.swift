import UnitPricing

/// What became of a feed's records, as every page tells it.
extension FeedSummary {
    var shownName: String { source == "-" ? "standard input" : source }

    /// Why the report lacks this feed's current prices, if it does.
    var warning: String? {
        if let error { return "\(shownName) was refused, so none of its offers count: \(error)" }
        guard let freshness else { return nil }
        let imported = freshness.lastImported.map { "it was last imported on \($0)" } ?? "it has never been imported"
        let attempt =
            freshness.failedFile.flatMap {
                [source, "-"].contains($0) ? nil : "The import of \($0), after \(shownName),"
            }
            ?? "The last import of \(shownName)"
        let failed = freshness.failure.map { "\(attempt) failed: \($0)" }
        guard freshness.isTooOld else { return failed.map { "\($0) (\(imported))" } }
        return "\(shownName) is left out as too old: \(imported); raise --max-age to keep it."
            + (failed.map { " \($0)" } ?? "")
    }

    var fields: TemplateFields {
        [
            "source": .text(shownName), "records": .text(countText(records)), "ok": .text(countText(ok)),
            "unsized": .text(countText(unsized)), "unavailable": .text(countText(unavailable)),
            "rejected": .text(countText(rejected)), "error": .init(error), "notices": .list(notices),
            "causes": .list(commonestCauses) { ["cause": .text($0.cause), "count": .text(countText($0.count))] },
            "rejections": .list(rejections) { rejection in
                [
                    "line": "\(rejection.listing.origin.line)", "name": .text(shortened(rejection.listing.name)),
                    "reason": .text(rejection.reason),
                ]
            },
            "more_rejections": .init(rejected > rejections.count ? countText(rejected - rejections.count) : nil),
            "last_imported": .init(freshness?.lastImported?.description),
            "last_changed": .init(freshness?.lastChanged?.description), "state": .init(state),
            "has_remarks": .flag(!notices.isEmpty || rejected > 0),
        ]
    }

    private var state: String? {
        if error != nil { return "refused" }
        if freshness?.isTooOld == true { return "too old" }
        return freshness?.failure == nil ? nil : "last import failed"
    }
}

extension TerminalText {
    /// Adds a line on what became of the records of `feed`, and its warning if it has one.
    mutating func account(for feed: FeedSummary) {
        if feed.error == nil {
            let counts = [
                (feed.ok, "priced"), (feed.unsized, "without a size"), (feed.unavailable, "unavailable"),
                (feed.rejected, "rejected"),
            ]
            var parts =
                [countText(feed.records, "record")] + counts.filter { $0.0 > 0 }.map { "\(countText($0)) \($1)" }
            if let day = feed.freshness?.lastImported { parts.append("imported \(day)") }
            if let day = feed.freshness?.lastChanged { parts.append("last changed \(day)") }
            line("\(feed.shownName): \(parts.joined(separator: ", "))", style: .dim)
            for notice in feed.notices { line(notice, style: .dim, indent: 2) }
        }
        if let warning = feed.warning { line(warning, style: .warning) }
    }
}
