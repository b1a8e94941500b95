import ByteScanning
import CLibArchive
import Glibc

/// libarchive, as a source of the current member's bytes.
final class ArchiveReader: ByteSource {
    private let handle = archive_read_new()
    private let kind: String
    private let input = ByteBuffer(capacity: 1 << 16)
    private var stream: (any ByteSource)?
    private var file: OpenFile?
    /// Each reader keeps its own place in the file, so that members can be read side by side.
    private var offset = 0
    private var inputError: FeedError?

    /// Unpacks a bzip2, xz or zstd stream.
    init(decompressing source: any ByteSource, kind: String) throws(FeedError) {
        (self.kind, stream) = (kind, source)
        archive_read_support_filter_bzip2(handle)
        archive_read_support_filter_xz(handle)
        archive_read_support_filter_zstd(handle)
        archive_read_support_format_raw(handle)
        archive_read_support_format_empty(handle)
        try open()
        _ = try nextMember()
    }

    /// Opens a zip or tar file, before its first member.
    init(file: OpenFile, kind: String) throws(FeedError) {
        (self.kind, self.file) = (kind, file)
        // Only the seeking reader uses the index at a zip's end, and so notices a download that was cut off.
        archive_read_support_format_zip_seekable(handle)
        archive_read_support_format_tar(handle)
        archive_read_set_seek_callback(handle) { _, context, distance, whence in
            let reader = ArchiveReader.from(context)
            let base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? reader.offset : reader.file?.size ?? 0
            reader.offset = max(0, base &+ Int(distance))
            return la_int64_t(reader.offset)
        }
        try open()
    }

    deinit { archive_read_free(handle) }

    /// Moves to the next member, and returns its path; empty if it is not a plain file, and nil at the end.
    func nextMember() throws(FeedError) -> String? {
        // Names are converted through the locale, and in the "C" locale those with accents would be lost.
        let locale = newlocale(1 << LC_CTYPE, "C.UTF-8", nil)
        let previous = uselocale(locale)
        defer {
            uselocale(previous)
            if let locale { freelocale(locale) }
        }
        var entry: OpaquePointer?
        let status = archive_read_next_header(handle, &entry)
        if status == ARCHIVE_EOF { return nil }
        guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw failure }
        guard archive_entry_is_encrypted(entry) == 0 else {
            throw FeedError("the archive is protected by a password; unpack it first")
        }
        guard archive_entry_filetype(entry) == S_IFREG else { return "" }
        return archive_entry_pathname(entry).map { String(cString: $0) } ?? "unnamed"
    }

    func read(into buffer: ByteBuffer, count: Int) throws(FeedError) -> Int {
        buffer.reserve(count)
        let received = archive_read_data(handle, buffer.start + buffer.count, count)
        guard received >= 0 else { throw failure }
        buffer.count += received
        return received
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> ArchiveReader {
        Unmanaged<ArchiveReader>.fromOpaque(context.unsafelyUnwrapped).takeUnretainedValue()
    }

    private func open() throws(FeedError) {
        archive_read_set_callback_data(handle, Unmanaged.passUnretained(self).toOpaque())
        archive_read_set_read_callback(handle) { _, context, block in
            let reader = ArchiveReader.from(context)
            let count = reader.readInput()
            block?.pointee = UnsafeRawPointer(reader.input.start)
            return count
        }
        guard archive_read_open1(handle) == ARCHIVE_OK else { throw failure }
    }

    private func readInput() -> Int {
        if let file {
            let count = pread(file.descriptor, input.start, input.capacity, offset)
            offset += max(0, count)
            return count
        }
        do {
            input.count = 0
            return try stream?.read(into: input, count: input.capacity) ?? 0
        } catch {
            inputError = error
            return -1
        }
    }

    private var failure: FeedError {
        let detail = archive_error_string(handle).map { " (\(String(cString: $0)))" } ?? ""
        return inputError ?? FeedError("its \(kind) data is cut short or damaged\(detail); fetch it again")
    }
}
