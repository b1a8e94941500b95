/// An `.xlsx` file. Its parts are found through its relationship files, since their names vary.
package struct Workbook {
    package struct Sheet {
        package let name: String
        package let isHidden: Bool
        fileprivate let part: String
    }

    package let sheets: [Sheet]
    private let archive: Archive
    private let stringsPart: String?
    private let stylesPart: String?
    private let countsFrom1904: Bool

    /// Nil if the archive is not an Office file.
    init?(_ archive: Archive) throws(FeedError) {
        guard let main = try Relationship.all(of: "", in: archive).first(where: { $0.type == "officeDocument" }) else {
            return nil
        }
        guard main.part.hasSuffix(".xml"), let content = try archive.open(path: main.part) else {
            throw FeedError("this Office file is not an .xlsx workbook; save it as .xlsx or CSV")
        }
        let (tags, links) = (try XMLTag.all(in: content), try Relationship.all(of: main.part, in: archive))
        self.archive = archive
        stringsPart = links.first { $0.type == "sharedStrings" }?.part
        stylesPart = links.first { $0.type == "styles" }?.part
        countsFrom1904 = tags.contains { $0.name == "workbookPr" && ["1", "true"].contains($0.attributes["date1904"]) }
        sheets = tags.filter { $0.name == "sheet" }.compactMap { tag in
            links.first { $0.id == tag.attributes["id"] && $0.type == "worksheet" }.map { link in
                Sheet(
                    name: tag.attributes["name"] ?? "",
                    isHidden: tag.attributes["state", default: "visible"] != "visible", part: link.part)
            }
        }
        guard !sheets.isEmpty else { throw FeedError("this Office file has no worksheet; save it as .xlsx or CSV") }
    }

    /// The rows of `sheet`, each with its row number as its line.
    package func reader(for sheet: Sheet) throws(FeedError) -> any RecordReader {
        func open(_ part: String?) throws(FeedError) -> (any ByteSource)? {
            guard let part else { return nil }
            return try archive.open(path: part)
        }
        guard let content = try open(sheet.part) else {
            throw FeedError("the workbook is damaged: \(sheet.part) is missing")
        }
        let strings = try SharedStrings(try open(stringsPart))
        let styles = try open(stylesPart).map(XMLTag.all) ?? []
        let formats = NumberFormat.byStyle(in: styles, countsFrom1904: countsFrom1904)
        return SheetReader(XMLScanner(try TextDecoder(content)), strings: strings, formats: formats)
    }
}

/// A link from one part of an Office file to another.
private struct Relationship {
    let id: String
    /// The last word of its type's URL.
    let type: String
    let part: String

    static func all(of owner: String, in archive: Archive) throws(FeedError) -> [Relationship] {
        let folder = FilePath(owner).folder
        guard let content = try archive.open(path: folder.appending("_rels/\(FilePath(owner).name).rels").text) else {
            return []
        }
        return try XMLTag.all(in: content).compactMap { tag in
            guard let id = tag.attributes["Id"], let type = tag.attributes["Type"],
                let target = tag.attributes["Target"]
            else { return nil }
            let steps = (target.hasPrefix("/") ? target : folder.appending(target).text).split(separator: "/")
            let resolved: [Substring] = steps.reduce([]) { $1 == ".." ? $0.dropLast() : $1 == "." ? $0 : $0 + [$1] }
            return Relationship(id: id, type: FilePath(type).name, part: resolved.joined(separator: "/"))
        }
    }
}
