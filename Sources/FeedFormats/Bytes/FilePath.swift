import ByteScanning
import Glibc

/// A path as the user wrote it.
package struct FilePath: Hashable, Sendable {
    package let text: String

    package init(_ text: String) { self.text = text }

    /// The last component.
    package var name: String { text.split(separator: "/").last.map(String.init) ?? text }

    /// The folder that holds it; empty for the current one.
    package var folder: FilePath { FilePath(text.lastIndex(of: "/").map { String(text[...$0]) } ?? "") }

    package func appending(_ name: String) -> FilePath {
        FilePath(text.isEmpty || text.hasSuffix("/") ? text + name : "\(text)/\(name)")
    }

    package var exists: Bool { access(text, F_OK) == 0 }

    package var isFolder: Bool {
        var status = stat()
        return stat(text, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// The text of a small file, in whatever encoding it is.
    package func contents(limit: Int) throws(FeedError) -> String {
        let buffer = ByteBuffer()
        guard try !TextDecoder(try OpenFile(path: text)).fill(buffer, to: limit) else {
            throw FeedError("it is longer than the limit of \(limit >> 20) MiB")
        }
        return buffer.text.string
    }

    /// What is in this folder, by name, without hidden files.
    package func entries() throws(FeedError) -> [FilePath] {
        guard let folder = opendir(text.isEmpty ? "." : text) else { throw .system("can't be opened") }
        defer { closedir(folder) }
        var names: [String] = []
        while let entry = readdir(folder) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            names.append(String(cString: start.assumingMemoryBound(to: CChar.self)))
        }
        return names.filter { !$0.hasPrefix(".") }.sorted().map(appending)
    }
}
