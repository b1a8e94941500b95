import ByteScanning

/// One value of a row. Its text is lent.
enum Cell {
    case null
    case integer(Int)
    case text(ByteText)

    var integer: Int? {
        if case .integer(let value) = self { value } else { nil }
    }

    var text: ByteText? {
        if case .text(let text) = self { text } else { nil }
    }
}

/// Cells packed into bytes, so that rows can be made on any thread, hashed, and set aside without an allocation each.
struct PackedCells: Sendable {
    private(set) var bytes: [UInt8] = []

    // A cell starts with a number: 0 for null, 1 for an integer that follows, or 2 more than the length of a text.
    mutating func appendNull() { bytes.append(0) }

    mutating func append(_ value: Int?) {
        guard let value else { return appendNull() }
        bytes.append(1)
        bytes.appendVarint(UInt(bitPattern: value))
    }

    mutating func append(_ text: ByteText) {
        bytes.appendVarint(UInt(text.count + 2))
        bytes.append(contentsOf: text.buffer)
    }

    mutating func append(_ text: String?) {
        guard let text else { return appendNull() }
        text.withByteText { append($0) }
    }

    mutating func append(_ cell: Cell) {
        if let text = cell.text { append(text) } else { append(cell.integer) }
    }

    mutating func append(packed: ByteText) { bytes.append(contentsOf: packed.buffer) }
    mutating func removeAll() { bytes.removeAll(keepingCapacity: true) }

    /// Appends the `count` cells at `position` of `packed` to `cells`.
    static func unpack(_ count: Int, from packed: ByteText, at position: inout Int, to cells: inout [Cell]) {
        for _ in 0..<count {
            switch Int(packed.varint(at: &position)) {
            case 0: cells.append(.null)
            case 1: cells.append(.integer(Int(bitPattern: packed.varint(at: &position))))
            case let tag:
                cells.append(.text(packed.part(position..<position + tag - 2)))
                position += tag - 2
            }
        }
    }
}

extension [UInt8] {
    /// Appends `value` as LEB128: seven bits a byte, the lowest first.
    mutating func appendVarint(_ value: UInt) {
        var rest = value
        while rest >= 0x80 {
            append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        append(UInt8(truncatingIfNeeded: rest))
    }
}

extension ByteText {
    /// Reads a LEB128 number. Past the end, every number is 0.
    func varint(at position: inout Int) -> UInt {
        var (value, shift): (UInt, UInt) = (0, 0)
        while true {
            let byte = peek(position)
            position += 1
            value |= UInt(byte & 0x7F) << shift
            if byte < 0x80 { return value }
            shift += 7
        }
    }
}
