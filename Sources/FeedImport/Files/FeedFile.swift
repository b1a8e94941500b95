import ByteScanning
import FeedFormats
import UnitPricing

/// One feed that has been found but not yet opened: a file, a member of an archive, or a worksheet.
package struct FeedFile {
    /// The file as it was named, then any path within it.
    package let source: String
    /// Its identity from night to night: from its profile, else its file name without dates and times.
    package private(set) var name: String
    /// The date in its file name, or in that of its archive.
    package private(set) var date: Day?
    /// The profile that applies to it, if one was given or found.
    package private(set) var profilePath: String?

    let document: Document
    private(set) var profile = Profile()
    /// The shop of records that name none.
    private(set) var store: String
    private(set) var sheet: Workbook.Sheet?
    private(set) var notices: [String] = []
    /// What is already known to be wrong with it.
    private(set) var fault: FeedError?

    /// The last part of ``source``.
    package var fileName: String { FilePath(document.source).name }

    /// Whether the profile, rather than the file name alone, gave ``name``.
    package private(set) var isNamedByProfile = false

    package var hasFilePattern: Bool { profile.filePattern != nil }

    /// Whether it is too short to be worth several threads.
    package var isSmall: Bool { document.size.map { $0 < (document.containers.isEmpty ? 4 << 20 : 1 << 20) } ?? false }

    /// The feeds at `path`, which is a file, a folder of them, or `-`. A fault shows when a feed is opened.
    /// - Parameter skipped: Told of whatever in a folder is not taken for a feed.
    package static func all(at path: String, options: FeedOptions, skipped: (String) -> Void = { _ in }) -> [FeedFile] {
        guard path != "-", FilePath(path).isFolder else { return inFile(FilePath(path), options: options) }
        do throws(FeedError) {
            var entries = try FilePath(path).entries()
            for entry in entries where entry.isFolder || !mayBeFeed(entry.name) {
                if !entry.name.hasSuffix(".profile") { skipped(entry.text) }
            }
            entries.removeAll { $0.isFolder || !mayBeFeed($0.name) }
            guard !entries.isEmpty else {
                throw FeedError("the folder holds no feeds; its subfolders are not searched", kind: .unreadable)
            }
            return entries.flatMap { inFile($0, options: options) }
        } catch {
            return [FeedFile(Document(source: path, failing: error), profile: Profile())]
        }
    }

    /// A feed that is already in memory.
    package init(source: String, bytes: [UInt8], profile: Profile = Profile()) {
        self.init(Document(source: source, bytes: bytes), profile: profile)
    }

    private init(
        _ document: Document, profile: Profile, outerName: String? = nil, sheet: Workbook.Sheet? = nil,
        namesSheet: Bool = false
    ) {
        let path = FilePath(document.source)
        let (own, outer) = (FileName(path.name), outerName.map(FileName.init))
        let match = profile.filePattern.flatMap { $0.match(path.name) ?? outerName.flatMap($0.match) }
        // A file that is named only by its date takes its folder's name.
        let names = [own.feedName, outer?.feedName ?? "", path.folder.name, "feed"]
        let base =
            profile.name ?? match?.name ?? (path.text == "-" ? "stdin" : names.first { !$0.isEmpty && $0 != "." } ?? "")
        let suffix = namesSheet ? sheet.map { "#\($0.name)" } ?? "" : ""
        (self.document, self.profile, self.sheet) = (document, profile, sheet)
        source = document.source + suffix
        // One profile serves every branch of a chain, and each branch's file is a feed of its own.
        let given = [profile.name ?? match?.name, match?.store].compactMap { $0 }
        name = (given.isEmpty ? base : given.joined(separator: " ")) + suffix
        store = profile.store ?? match?.store ?? base
        date = match?.date ?? own.date ?? outer?.date
        isNamedByProfile = !given.isEmpty
        if let pattern = profile.filePattern, match == nil, path.text != "-" {
            fault = FeedError(
                "its name does not fit the profile's filePattern \(quoted(pattern.text)); mend the pattern, or move the file"
            )
        }
    }

    private static func inFile(_ path: FilePath, options: FeedOptions) -> [FeedFile] {
        let found: (profile: Profile, path: String?)
        do {
            found = try options.profile(for: path)
        } catch {
            return [FeedFile(Document(source: path.text, failing: error), profile: Profile())]
        }
        return Document.all(at: path.text) { !$0.hasPrefix("__MACOSX/") && mayBeFeed(FilePath($0).name) }.flatMap {
            document in
            let outerName = document.source == path.text ? nil : path.name
            var feeds = [FeedFile(document, profile: found.profile, outerName: outerName)]
            if case .workbook(let workbook) = document.content {
                feeds = sheets(of: workbook, in: document, profile: found.profile, outerName: outerName)
            }
            for index in feeds.indices { feeds[index].profilePath = found.path }
            return feeds
        }
    }

    /// The sheet that the profile names, else every visible sheet that has offers.
    private static func sheets(of workbook: Workbook, in document: Document, profile: Profile, outerName: String?)
        -> [FeedFile]
    {
        func feed(_ sheet: Workbook.Sheet, namesSheet: Bool = false) -> FeedFile {
            FeedFile(document, profile: profile, outerName: outerName, sheet: sheet, namesSheet: namesSheet)
        }
        if let wanted = profile.records {
            if let sheet = workbook.sheets.first(where: { $0.name.lowercased() == wanted.lowercased() }) {
                return [feed(sheet)]
            }
            var missing = feed(workbook.sheets[0])
            let names = workbook.sheets.map { quoted($0.name) }.joined(separator: ", ")
            missing.fault = FeedError("there is no sheet \(quoted(wanted)) among \(names); name one with --records")
            return [missing]
        }
        guard workbook.sheets.count > 1 else { return [feed(workbook.sheets[0])] }
        let priced = workbook.sheets.filter { !$0.isHidden && feed($0).seemsPriced }
        var feeds = priced.map { feed($0, namesSheet: priced.count > 1) }
        guard !feeds.isEmpty else { return [feed(workbook.sheets.first { !$0.isHidden } ?? workbook.sheets[0])] }
        let others = workbook.sheets.map(\.name).filter { name in !priced.contains { $0.name == name } }
        if !others.isEmpty {
            feeds[0].notices = [
                "Sheets that are hidden or have no prices were not read: \(others.map(quoted).joined(separator: ", "))."
            ]
        }
        return feeds
    }

    /// Whether it has a price column, or several. A sheet that is refused for another cause must still be reported.
    private var seemsPriced: Bool {
        var detector = Detector(file: self, day: Day(ordinal: 0))
        _ = try? detector.run()
        guard let choice = detector.choice else { return false }
        return choice[.price] != nil
            || choice.columns.contains { ColumnRule.score(of: $0.header, as: .price) != nil && $0.priceShare > 50 }
    }

    /// False for what lies beside feeds: profiles, reports, databases, notes, and downloads in progress.
    private static func mayBeFeed(_ fileName: String) -> Bool {
        let name = fileName.lowercased()
        let endings = """
            .profile .md .html .htm .pdf .png .jpg .jpeg .gif .log .sh .py .db .sqlite .sqlite3 -wal -shm -journal .bak \
            .tmp .part .partial .crdownload .mustache .xsd .dtd .md5 .sha256 ~
            """
        // Argentina's archives carry two tables of shop addresses beside the prices.
        let beginnings = [".", "~$", "readme", "license", "licence", "comercio.csv", "sucursales.csv"]
        return !endings.split(separator: " ").contains { name.hasSuffix($0) }
            && !beginnings.contains { name.hasPrefix($0) }
    }
}
