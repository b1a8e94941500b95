import UnitPricing

extension [FeedStanding] {
    /// The list of stored feeds, for people.
    package func report(as format: ReportFormat, options: ReportOptions, day: Day) throws(TemplateError) -> String {
        guard format != .table else { return terminalList(options) }
        // The frame of every page accounts for the feeds, so it needs no body.
        var page = Page(name: "page", title: "Stored feeds", date: day)
        (page.summary, page.isSearchable) = (countText(count, "feed"), false)
        page.feeds = map { feed in
            var account = feed.account
            account.source = feed.name
            return account
        }
        return try page.render(as: format, options: options) { _ in }
    }

    private func terminalList(_ options: ReportOptions) -> String {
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
