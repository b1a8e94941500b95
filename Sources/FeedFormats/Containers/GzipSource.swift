import ByteScanning
import CLibArchive

/// Unpacks gzip with zlib. libarchive does not test gzip's checksum, and would pass damaged prices as good.
final class GzipSource: ByteSource {
    private let source: any ByteSource
    private let input = ByteBuffer()
    private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    private var isBetweenMembers = false

    init(_ source: any ByteSource) {
        self.source = source
        stream.initialize(to: z_stream())
        // Adding 16 to the window size asks for a gzip header and trailer.
        inflateInit2_(stream, MAX_WBITS + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
    }

    func read(into buffer: ByteBuffer, count: Int) throws(FeedError) -> Int {
        buffer.reserve(count)
        stream.pointee.next_out = buffer.start + buffer.count
        stream.pointee.avail_out = UInt32(count)
        while stream.pointee.avail_out == count {
            guard try hasInput() else {
                if isBetweenMembers { return 0 }
                throw .cutShort("its gzip data ends early")
            }
            // Some tools pad the last member with zeros.
            if isBetweenMembers, stream.pointee.next_in.pointee == 0 {
                stream.pointee.next_in += 1
                stream.pointee.avail_in -= 1
                continue
            }
            let status = inflate(stream, Z_NO_FLUSH)
            isBetweenMembers = status == Z_STREAM_END
            if isBetweenMembers {
                inflateReset(stream)
            } else if status != Z_OK {
                let detail = stream.pointee.msg.map { String(cString: $0) } ?? "error \(status)"
                throw FeedError("its gzip data is damaged (\(detail)); fetch it again")
            }
        }
        let received = count - Int(stream.pointee.avail_out)
        buffer.count += received
        return received
    }

    private func hasInput() throws(FeedError) -> Bool {
        guard stream.pointee.avail_in == 0 else { return true }
        input.count = 0
        stream.pointee.avail_in = UInt32(try source.read(into: input, count: 1 << 16))
        stream.pointee.next_in = input.start
        return input.count > 0
    }
}
