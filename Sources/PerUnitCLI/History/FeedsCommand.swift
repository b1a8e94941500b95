import PriceHistory
import Reports
import UnitPricing

extension Option {
    fileprivate static let rename = Option(
        "rename", help: "Rename the feed OLD to NEW. Files of the old name still join it.")
    fileprivate static let merge = Option("merge", help: "Merge each FEED into the last one named, with its history.")
}

extension Command {
    static let feeds = Command(
        name: "feeds", operands: "[FEED...]", summary: "List, rename or merge the stored feeds.",
        details: """
            Lists the feeds of a price history, with their last import and its counts. With --rename OLD NEW or \
            --merge FEED... INTO, it changes them instead. Merged feeds must have no day in common.
            """,
        examples: [
            "perunit feeds --db prices.db", "perunit feeds --db prices.db --rename export \"Corner Shop\"",
            "perunit feeds --db prices.db --merge shop_0242 shop",
        ],
        options: Option.stored + [.rename, .merge, .wait, .asOf, .format, .output]
    ) { session in
        let (invocation, names) = (session.invocation, session.invocation.operands)
        switch (invocation.has(.rename), invocation.has(.merge)) {
        case (true, false):
            guard names.count == 2, let name = feedName(typed: names[1]) else {
                throw invocation.misuse("--rename takes two names: OLD NEW")
            }
            try session.withHistory(.write) { try $0.renameFeed(names[0], to: name) }
            session.console.inform("\(quoted(names[0])) is now \(quoted(names[1]))")
        case (false, true):
            guard let target = names.last, names.count > 1 else {
                throw invocation.misuse("--merge takes two names or more: FEED... INTO")
            }
            try session.withHistory(.write) { store in
                try store.allOrNothing { for name in names.dropLast() { try store.mergeFeed(name, into: target) } }
            }
            session.console.inform("merged \(listText(names.dropLast().map(quoted))) into \(quoted(target))")
        case (false, false) where names.isEmpty: try session.listFeeds()
        default: throw invocation.misuse("names go with either --rename OLD NEW or --merge FEED... INTO")
        }
        return .success
    }
}

extension Session {
    fileprivate func listFeeds() throws {
        let viewpoint = try viewpoint(PricingBasis(day: try self.day()), usualMaxAge: Self.usualMaxAge)
        let (style, outputs) = (try ReportStyle(self), try Outputs(invocation))
        let feeds = try withHistory(.read) { try $0.standings(from: viewpoint) }
        let (day, never) = (viewpoint.basis.day, FeedFreshness(lastImported: nil, lastChanged: nil))
        try outputs.write { destination in
            try destination.render(
                style: style,
                report: { format, options throws(TemplateError) in
                    try feeds.report(as: format, options: options, day: day)
                },
                rows: (feeds, blank: FeedStanding(name: "", freshness: never, lastFile: FeedSummary(source: ""))),
                fields: { $0.standing($1) },
                document: { writer in
                    writer.day("as_of", day)
                    writer.objects("feeds", feeds) { $0.standing($1) }
                })
        }
    }
}

extension FieldWriter {
    /// The fields of a stored feed. The counts are those of its last file.
    func standing(_ feed: FeedStanding) {
        let (file, freshness) = (feed.lastFile, feed.freshness)
        text("name", feed.name)
        text("source", file.source)
        integer("imports", feed.importCount)
        day("first_imported", feed.firstImported)
        day("last_imported", freshness.lastImported)
        day("last_changed", freshness.lastChanged)
        integer("records", file.records)
        integer("ok", file.ok)
        integer("unsized", file.unsized)
        integer("unavailable", file.unavailable)
        integer("rejected", file.rejected)
        flag("too_old", freshness.isTooOld)
        text("error", freshness.failure)
        texts("former_names", feed.formerNames)
    }
}
