import ByteScanning
import Glibc

/// One thing met in an XML document. Its texts are lent until the scanner's next event.
package enum XMLEvent {
    /// An element's start, by its name without any prefix. Its attributes follow as events.
    case start(name: ByteText, line: Int)
    case attribute(name: ByteText, value: ByteText)
    /// Some of an element's text; there may be several in a row.
    case text(ByteText)
    case end
}

/// The events of one chunk of a document.
final class XMLEvents {
    /// Sixteen bytes, since every entry crosses from one core's cache to another's.
    struct Entry: BitwiseCopyable {
        enum Kind: UInt32, BitwiseCopyable {
            case start, attribute, text, end
        }

        /// Owned by the parser's dictionary, which outlives the chunk.
        let name: UnsafePointer<UInt8>?
        /// The start of a range of ``texts``; for an element's start, its line.
        let first: UInt32
        private let lastAndKind: UInt32

        @inline(__always) init(_ kind: Kind, name: UnsafePointer<UInt8>?, first: Int, last: Int) {
            (self.name, self.first) = (name, UInt32(truncatingIfNeeded: first))
            lastAndKind = UInt32(truncatingIfNeeded: last) << 2 | kind.rawValue
        }

        @inline(__always) var last: Int { Int(lastAndKind >> 2) }
        @inline(__always) var kind: Kind { Kind(rawValue: lastAndKind & 3) ?? .end }
    }

    let entries = PlainList<Entry>()
    let texts = ByteBuffer()

    @inline(__always) func event(at index: Int) -> XMLEvent {
        let entry = entries[index]
        var name: ByteText {
            let letters = UnsafeRawPointer(entry.name.unsafelyUnwrapped).assumingMemoryBound(to: CChar.self)
            return ByteText(start: entry.name, count: strlen(letters))
        }
        var text: ByteText { ByteText(start: texts.start + Int(entry.first), count: entry.last &- Int(entry.first)) }
        return switch entry.kind {
        case .start: .start(name: name, line: Int(entry.first))
        case .attribute: .attribute(name: name, value: text)
        case .text: .text(text)
        case .end: .end
        }
    }
}
