import ByteScanning

/// A workbook's table of texts, which cells refer to by number.
struct SharedStrings {
    private let bytes = ByteBuffer()
    private var ends: [UInt32] = [0]

    init(_ part: (any ByteSource)?) throws(FeedError) {
        guard let part else { return }
        let scanner = XMLScanner(try TextDecoder(part))
        var runs = TextRuns()
        while let event = try scanner.next() {
            runs.take(event, into: bytes)
            if case .end = event, runs.depth == 1 { ends.append(UInt32(bytes.count)) }
            guard bytes.count + 4 * ends.count <= Limits.sharedStringBytes else {
                throw FeedError("the workbook's texts are over the limit of 256 MiB; save it as CSV")
            }
        }
    }

    subscript(number: Int) -> ByteText? {
        ends.indices.dropLast().contains(number) ? bytes.text.part(Int(ends[number])..<Int(ends[number + 1])) : nil
    }
}

/// Gathers a cell's value, or its text, which may be split into differently styled runs.
struct TextRuns {
    private(set) var depth = 0
    private var isInText = false
    /// The depth of a pronunciation guide, whose text is not the cell's.
    private var guideDepth: Int?

    mutating func take(_ event: XMLEvent, into buffer: ByteBuffer) {
        switch event {
        case .start(let name, _):
            depth += 1
            if name == ByteText(literal: "rPh") { guideDepth = depth }
            isInText = guideDepth == nil && (name == ByteText(literal: "t") || name == ByteText(literal: "v"))
        case .text(let text):
            if isInText { buffer.appendWithoutEscapedBreaks(text) }
        case .end:
            if guideDepth == depth { guideDepth = nil }
            (depth, isInText) = (depth - 1, false)
        case .attribute: break
        }
    }
}

extension ByteBuffer {
    /// Spreadsheets write a carriage return as `_x000D_`.
    fileprivate func appendWithoutEscapedBreaks(_ text: ByteText) {
        guard text.contains(UInt8(ascii: "_")) else { return append(text) }
        var index = 0
        while index < text.count {
            let isBreak = text[index...].starts(with: "_x000D_".utf8)
            append(isBreak ? ASCII.carriageReturn : text[index])
            index += isBreak ? 7 : 1
        }
    }
}
