import ByteScanning
import Glibc

/// A file, pipe or terminal that is open for reading.
final class OpenFile: ByteSource {
    let descriptor: Int32
    /// The length of a regular file; nil for what can be read only once.
    let size: Int?

    /// Opens `path`; `-` is standard input.
    convenience init(path: String) throws(FeedError) {
        let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw .system("can't be opened") }
        self.init(descriptor: descriptor, canReopen: path != "-" && !path.hasPrefix("/dev/"))
    }

    private init(descriptor: Int32, canReopen: Bool) {
        var status = stat()
        self.descriptor = descriptor
        size = canReopen && fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? status.st_size : nil
    }

    /// A nameless temporary copy of `source`. An archive's index is at its end, so it can't be read from a pipe.
    static func spooling(_ source: any ByteSource) throws(FeedError) -> OpenFile {
        guard let file = tmpfile() else { throw .system("can't be copied to a temporary file") }
        defer { fclose(file) }
        let chunk = ByteBuffer()
        while try source.read(into: chunk, count: 1 << 18) > 0 {
            guard fwrite(chunk.start, 1, chunk.count, file) == chunk.count, fflush(file) == 0 else {
                throw .system("can't be copied to a temporary file")
            }
            chunk.count = 0
        }
        return OpenFile(descriptor: dup(fileno(file)), canReopen: true)
    }

    deinit { close(descriptor) }

    func read(into buffer: ByteBuffer, count: Int) throws(FeedError) -> Int {
        buffer.reserve(count)
        while true {
            let received = Glibc.read(descriptor, buffer.start + buffer.count, count)
            if received >= 0 {
                buffer.count += received
                return received
            } else if errno == EAGAIN {
                var waiting = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
                poll(&waiting, 1, -1)
            } else if errno != EINTR {
                throw .system("can't be read")
            }
        }
    }
}
