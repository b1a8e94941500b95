import ByteScanning
import CVectors

/// A place in ``JSONInput``'s window, from which the commonest forms are read without sliding that.
struct JSONCursor {
    /// A zero follows the last of them.
    let bytes: UnsafeMutablePointer<UInt8>
    var position: Int
    let end: Int

    var remaining: Int { end &- position }

    /// Takes `"key":value`, after a comma unless it is the first, if it comes next in just the commonest form: a string
    /// without escapes or an unsigned decimal, with no more than a space before each part.
    @inline(__always) mutating func takePlainMember(key: ByteText, isFirst: Bool) -> (text: ByteText, isNumber: Bool)? {
        var index = position
        if !isFirst {
            guard bytes[index] == UInt8(ascii: ",") else { return nil }
            index &+= bytes[index &+ 1] == ASCII.space ? 2 : 1
        }
        guard let afterKey = end(ofKey: key, at: index) else { return nil }
        let start = bytes[afterKey] == ASCII.space ? afterKey &+ 1 : afterKey
        if bytes[start] == ASCII.quote {
            index = endOfPlainText(from: start &+ 1)
            guard bytes[index] == ASCII.quote else { return nil }
            position = index &+ 1
            return (ByteText(start: bytes + start + 1, count: index &- start &- 1), false)
        }
        index = start
        while bytes[index].isDigit { index &+= 1 }
        guard index > start, bytes[start] != UInt8(ascii: "0") || index == start &+ 1 else { return nil }
        if bytes[index] == UInt8(ascii: "."), bytes[index &+ 1].isDigit {
            repeat { index &+= 1 } while bytes[index].isDigit
        }
        guard bytes[index] == UInt8(ascii: ",") || bytes[index] == UInt8(ascii: "}") else { return nil }
        position = index
        return (ByteText(start: bytes + start, count: index &- start), true)
    }

    @inline(__always) func end(ofKey key: ByteText, at start: Int) -> Int? {
        let after = start &+ key.count &+ 3
        guard after <= end, bytes[start] == ASCII.quote, bytes[after &- 2] == ASCII.quote,
            bytes[after &- 1] == UInt8(ascii: ":")
        else { return nil }
        guard key.count > 8 || key.isEmpty else {
            // Both buffers have slack, so a short key is compared in one load, with the bytes beyond it shifted out.
            let (own, other) = (
                ByteText(start: bytes + start + 1, count: 8), ByteText(start: key.buffer.baseAddress, count: 8)
            )
            return (own.word(at: 0) ^ other.word(at: 0)) &<< (64 &- 8 &* key.count) == 0 ? after : nil
        }
        return ByteText(start: bytes + start + 1, count: key.count) == key ? after : nil
    }

    @inline(__always) func endOfPlainText(from start: Int) -> Int {
        var index = start
        while true {
            let found = bytes_special_in_json(bytes + index)
            if found != 0 { return index &+ found.trailingZeroBitCount }
            index &+= 32
        }
    }
}
