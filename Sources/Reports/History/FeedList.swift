import UnitPricing

extension [FeedStanding] {
    /// The list of stored feeds, for the terminal.
    package func terminalList(options: ReportOptions) -> String {
        var text = TerminalText(options)
        var rows = TerminalTable(
            [.init("Feed")]
                + [
                    "Imports", "First", "Last", "Last change", "Records", "Priced", "No size", "Unavailable",
                    "Rejected",
                ]
                .map { .init($0, .number) })
        for feed in self {
            let (file, freshness) = (feed.lastFile, feed.freshness)
            let days = [feed.firstImported, freshness.lastImported, freshness.lastChanged].map {
                $0?.description ?? "never"
            }
            let remarks = [
                feed.formerNames.isEmpty ? nil : "also known as \(listText(feed.formerNames, limit: 5))",
                freshness.isTooOld ? "left out of reports as too old" : nil,
                freshness.failure.map { "the last import failed: \($0)" },
            ]
            rows.add(
                [feed.name, countText(feed.importCount)] + days
                    + [file.records, file.ok, file.unsized, file.unavailable, file.rejected].map(countText),
                note: remarks.compactMap { $0 }.joined(separator: "; "))
        }
        text.table(rows)
        if isEmpty { text.line("No feed has been imported yet.") }
        return text.text
    }
}
