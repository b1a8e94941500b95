/// One text file or worksheet, out of whatever it was packed in.
package struct Document {
    package enum Content {
        case bytes(() throws(FeedError) -> any ByteSource)
        case workbook(Workbook)
    }

    /// The file as it was named, then the path within any archive.
    package let source: String
    /// What it was packed in, outermost first.
    package let containers: [String]
    /// Roughly how long it is on disk, if that is known.
    package let size: Int?
    package let content: Content

    /// The documents in the file at `path`; `-` is standard input. A fault shows when a document is opened.
    /// - Parameter isWanted: Whether a member of an archive, by its path, may be a feed.
    package static func all(at path: String, isWanted: (String) -> Bool) -> [Document] {
        do {
            let file = try OpenFile(path: path)
            let expansion = Expansion()
            var layer = Layer(source: path, expansion: expansion, size: file.size) { () throws(FeedError) in
                MeteredSource(file, meter: expansion.took)
            }
            if let size = file.size {
                // A folder may hold more files than can be open at once, so each is opened again when its turn comes.
                expansion.took(size)
                layer.file = { () throws(FeedError) in try OpenFile(path: path) }
                layer.open = { () throws(FeedError) in try OpenFile(path: path) }
            }
            return layer.documents(isWanted: isWanted)
        } catch {
            return [Document(source: path, failing: error)]
        }
    }

    package init(source: String, bytes: [UInt8]) {
        self.init(source: source, containers: [], size: bytes.count, content: .bytes { MemorySource(bytes) })
    }

    package init(source: String, failing error: FeedError) {
        self.init(source: source, containers: [], size: 0, content: .bytes { () throws(FeedError) in throw error })
    }

    fileprivate init(source: String, containers: [String], size: Int?, content: Content) {
        (self.source, self.containers, self.size, self.content) = (source, containers, size, content)
    }
}

/// Bytes that may be a document, or packing around more.
private struct Layer {
    var source: String
    let expansion: Expansion
    /// Nil for a pipe, which can be opened only once.
    let size: Int?
    var containers: [String] = []
    /// The same bytes as a file on disk, if they are one.
    var file: (() throws(FeedError) -> OpenFile)?
    var open: () throws(FeedError) -> any ByteSource

    init(source: String, expansion: Expansion, size: Int?, open: @escaping () throws(FeedError) -> any ByteSource) {
        (self.source, self.expansion, self.size, self.open) = (source, expansion, size, open)
    }

    func documents(isWanted: (String) -> Bool) -> [Document] {
        do {
            return try unpack(isWanted: isWanted)
        } catch {
            return [Document(source: source, failing: error)]
        }
    }

    private func unpack(isWanted: (String) -> Bool) throws(FeedError) -> [Document] {
        guard containers.count <= Limits.archiveNesting else {
            throw FeedError("archives are nested deeper than the limit of \(Limits.archiveNesting)")
        }
        let bytes = PeekableSource(try open())
        let reopen = size == nil ? { () throws(FeedError) in bytes } : open
        switch Signature(try bytes.peek(Signature.length)) {
        case .unknown:
            return [Document(source: source, containers: containers, size: size, content: .bytes(reopen))]
        case .foreign(let advice):
            throw FeedError("this is \(advice)")
        case .gzip:
            let layer = inner("gzip") { () throws(FeedError) in
                MeteredSource(GzipSource(try reopen()), meter: expansion.gave)
            }
            return layer.documents(isWanted: isWanted)
        case .compressed(let kind):
            let layer = inner(kind) { () throws(FeedError) in
                MeteredSource(try ArchiveReader(decompressing: try reopen(), kind: kind), meter: expansion.gave)
            }
            return layer.documents(isWanted: isWanted)
        case .archive(let kind):
            if let file {
                return try members(of: Archive(kind: kind, expansion: expansion, file: file), kind, isWanted)
            }
            let copy = try OpenFile.spooling(bytes)
            return try members(of: Archive(kind: kind, expansion: expansion) { copy }, kind, isWanted)
        }
    }

    private func members(of archive: Archive, _ kind: String, _ isWanted: (String) -> Bool) throws(FeedError)
        -> [Document]
    {
        if let workbook = try Workbook(archive) {
            return [Document(source: source, containers: containers, size: size, content: .workbook(workbook))]
        }
        guard !archive.paths.contains("mimetype") else {
            throw FeedError("this is an OpenDocument file; save it as .xlsx or CSV")
        }
        let wanted = archive.paths.enumerated().filter { !$0.element.isEmpty && isWanted($0.element) }
        guard !wanted.isEmpty else { throw FeedError("the archive holds no feeds") }
        return wanted.sorted { $0.element < $1.element }.flatMap { index, path in
            var layer = Layer(source: "\(source)/\(path)", expansion: expansion, size: size ?? .max) {
                () throws(FeedError) in try archive.open(member: index)
            }
            layer.containers = containers + [kind]
            return layer.documents(isWanted: isWanted)
        }
    }

    private func inner(_ kind: String, open: @escaping () throws(FeedError) -> any ByteSource) -> Layer {
        var layer = Layer(source: source, expansion: expansion, size: size, open: open)
        layer.containers = containers + [kind]
        return layer
    }
}
