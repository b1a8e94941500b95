import FeedFormats
import PriceHistory
import Reports
import UnitPricing

extension Option {
    static let feedName = Option(
        "name", .text(placeholder: "FEED-NAME"),
        help: "The feed's identity from night to night. Needed for standard input.")
    static let partial = Option("partial", help: "The file holds only some offers; the others stay as they were.")
    fileprivate static let force = Option("force", help: "Accept a feed that a guard stopped.")
}

extension Command {
    static let importing = Command(
        name: "import", operands: "[FEED...]", summary: "Record today's prices in a history.",
        details: """
            Stores what changed in each feed, in one SQLite file that is made on first use. A file's day is --as-of, else \
            the date in its name, else today. Files that are already in are skipped. A file that looks wrong is refused, \
            and the earlier prices stand. A clean run prints nothing off a terminal, so cron mails only news.
            """,
        examples: [
            "perunit import feeds/ --db prices.db", "perunit import - --name corner-shop --db prices.db < today.csv",
        ],
        options: [.database, .feedName, .partial, .force, .asOf, .wait] + Option.reading
    ) { session in
        let invocation = session.invocation
        let path = try invocation.required(.database)
        let intake = try Intake(session)
        var narrator = ImportNarrator(session)
        // A mistyped path should not leave a new, empty history behind.
        if !intake.hasAnyFile, !FilePath(path).exists {
            for file in intake.absentees { narrator.refuse(file) }
            return narrator.exitCode
        }
        try session.withHistory(.create) { store in
            // A folder that has been emptied is no news each night: its feeds get one warning instead.
            for folder in intake.barrenFolders where try !store.hasImported(from: absoluteFolder(folder.source)) {
                narrator.refuse(folder)
            }
            var run = ImportRun(store: store, today: try session.day())
            (run.isForced, run.folders, run.reason) = (invocation.has(.force), intake.folders, ImportNarrator.reason)
            guard invocation.has(.strict) else { return try run.run(intake.arrivals) { narrator.tell($0) } }
            try store.allOrNothing {
                try narrator.checkStrict()
                try run.run(intake.arrivals) { event in
                    narrator.tell(event)
                    try narrator.checkStrict()
                }
            }
        }
        return narrator.exitCode
    }
}
