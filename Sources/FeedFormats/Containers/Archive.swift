/// A zip or tar file whose members can be opened in any order.
struct Archive {
    /// The members' paths, in the archive's order. Folders and links have empty ones.
    let paths: [String]
    private let kind: String
    private let file: () throws(FeedError) -> OpenFile
    private let expansion: Expansion

    init(kind: String, expansion: Expansion, file: @escaping () throws(FeedError) -> OpenFile) throws(FeedError) {
        (self.kind, self.expansion, self.file) = (kind, expansion, file)
        let reader = try ArchiveReader(file: try file(), kind: kind)
        var paths: [String] = []
        while let path = try reader.nextMember() { paths.append(path) }
        self.paths = paths
    }

    func open(member index: Int) throws(FeedError) -> any ByteSource {
        let reader = try ArchiveReader(file: try file(), kind: kind)
        for _ in 0...index { _ = try reader.nextMember() }
        return MeteredSource(reader, meter: expansion.gave)
    }

    /// The member at `path`, whatever its case, if there is one.
    func open(path: String) throws(FeedError) -> (any ByteSource)? {
        guard let index = paths.firstIndex(where: { $0.lowercased() == path.lowercased() }) else { return nil }
        return try open(member: index)
    }
}
