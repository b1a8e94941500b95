import ByteScanning
import CVectors

/// The places of a text's delimiters and line breaks, in order.
///
/// Finding them all first is quicker than searching from cell to cell, where each search must wait for the last.
struct StopIndex {
    private var next: UnsafeMutablePointer<UInt32>

    /// Indexes `bytes` up to the line break at `end`, which must have a ``ByteBuffer``'s slack behind it.
    /// - Parameter storage: Holds the places for as long as the index is used.
    init(of bytes: UnsafePointer<UInt8>, end: Int, delimiter: UInt8, in storage: PlainList<UInt32>) {
        storage.truncate(to: 0)
        for start in stride(from: 0, through: end, by: 64) {
            var bits = block_equal_or_line_break(bytes + start, delimiter)
            storage.append(upTo: 64) { room in
                let count = bits.nonzeroBitCount
                var written = 0
                // Eight are written at a time, needed or not, so that the loop's end is easy to foresee.
                repeat {
                    for place in 0..<8 {
                        room[written &+ place] = UInt32(truncatingIfNeeded: start &+ bits.trailingZeroBitCount)
                        bits &= bits &- 1
                    }
                    written &+= 8
                } while written < count
                return count
            }
        }
        next = storage.elements.baseAddress.unsafelyUnwrapped
    }

    /// Takes the next stop. There is one for as long as that at the end has not been taken.
    @inline(__always) mutating func take() -> Int {
        defer { next += 1 }
        return Int(next.pointee)
    }

    /// Passes over the stops before `position`, which is not beyond the end.
    @inline(__always) mutating func skip(to position: Int) {
        while Int(next.pointee) < position { next += 1 }
    }
}
