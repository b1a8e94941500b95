import ByteScanning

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
    struct Entry: BitwiseCopyable {
        enum Kind: BitwiseCopyable {
            case start, attribute, text, end
        }

        var kind: Kind
        /// Owned by the parser's dictionary, which outlives the chunk.
        var name: UnsafePointer<UInt8>?
        /// A range of ``texts``; for an element's start, its line twice.
        var first: Int
        var last: Int
    }

    let entries = PlainList<Entry>()
    let texts = ByteBuffer()

    @inline(__always) func event(at index: Int) -> XMLEvent {
        let entry = entries[index]
        var name: ByteText {
            var length = 0
            while entry.name.unsafelyUnwrapped[length] != 0 { length &+= 1 }
            return ByteText(start: entry.name, count: length)
        }
        var text: ByteText { ByteText(start: texts.start + entry.first, count: entry.last &- entry.first) }
        return switch entry.kind {
        case .start: .start(name: name, line: entry.first)
        case .attribute: .attribute(name: name, value: text)
        case .text: .text(text)
        case .end: .end
        }
    }
}
