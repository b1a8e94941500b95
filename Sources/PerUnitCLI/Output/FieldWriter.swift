import ByteScanning
import UnitPricing

/// Writes named fields as CSV or JSON, so that a row's fields are listed once for every format.
struct FieldWriter {
    enum Style {
        /// The names only, as CSV's first line.
        case header
        case csv
        case json
    }

    let buffer: ByteBuffer
    private let style: Style
    private var isFirst = true

    init(_ style: Style, into buffer: ByteBuffer = ByteBuffer()) {
        self.style = style
        self.buffer = buffer
    }

    /// A whole `csv` or `jsonl` file. `blank` is any row, from which CSV's header is made.
    static func file<Row>(
        _ rows: some Sequence<Row>, asCSV: Bool, blank: Row, fields: (inout FieldWriter, Row) -> Void
    ) -> ByteBuffer {
        var header = FieldWriter(.header)
        if asCSV { header.line { fields(&$0, blank) } }
        var writer = FieldWriter(asCSV ? .csv : .json, into: header.buffer)
        for row in rows { writer.line { fields(&$0, row) } }
        return writer.buffer
    }

    /// A whole `json` file of one object.
    static func document(_ fields: (inout FieldWriter) -> Void) -> ByteBuffer {
        var writer = FieldWriter(.json)
        writer.line(fields)
        return writer.buffer
    }

    /// One CSV row or JSON object, and its line break.
    mutating func line(_ fields: (inout FieldWriter) -> Void) {
        object(fields)
        buffer.append(UInt8(ascii: "\n"))
    }

    /// A JSON array of objects, one to a line.
    mutating func objects<Row>(
        _ name: StaticString, _ rows: some Sequence<Row>, _ fields: (inout FieldWriter, Row) -> Void
    ) {
        guard begin(name) else { return }
        buffer.append(UInt8(ascii: "["))
        for (index, row) in rows.enumerated() {
            buffer.append(literal: index == 0 ? "\n" : ",\n")
            object { fields(&$0, row) }
        }
        buffer.append(UInt8(ascii: "]"))
    }

    mutating func text(_ name: StaticString, _ value: String?) {
        guard begin(name) else { return }
        guard let value, !value.isEmpty else { return null() }
        value.withByteText { style == .csv ? buffer.appendCSVCell($0) : buffer.appendJSONString($0) }
    }

    /// A JSON array of strings, or one CSV cell in which `;` stands between them.
    mutating func texts(_ name: StaticString, _ values: [String]) {
        guard style == .json else { return text(name, values.isEmpty ? nil : ListCell.joining(values)) }
        _ = begin(name)
        buffer.append(UInt8(ascii: "["))
        for (index, value) in values.enumerated() {
            if index > 0 { buffer.append(UInt8(ascii: ",")) }
            value.withByteText(buffer.appendJSONString)
        }
        buffer.append(UInt8(ascii: "]"))
    }

    mutating func day(_ name: StaticString, _ value: Day?) { text(name, value?.description) }

    mutating func flag(_ name: StaticString, _ value: Bool) {
        if begin(name) { buffer.append(literal: value ? "true" : "false") }
    }

    mutating func integer(_ name: StaticString, _ value: Int?) {
        guard begin(name) else { return }
        guard let value else { return null() }
        appendWhole(UInt128(value.magnitude), isNegative: value < 0)
    }

    /// A plain decimal with up to 8 places.
    mutating func amount(_ name: StaticString, _ value: Rational?) {
        guard begin(name) else { return }
        guard let parts = value?.decimalParts(places: 8) else { return null() }
        appendWhole(parts.whole, isNegative: parts.isNegative)
        var (fraction, width) = (parts.fraction, 8)
        guard fraction > 0 else { return }
        while fraction.isMultiple(of: 10) { (fraction, width) = (fraction / 10, width - 1) }
        buffer.append(UInt8(ascii: "."))
        buffer.append(digits: fraction, width: width)
    }

    /// The exact value, as `n/d`.
    mutating func fraction(_ name: StaticString, _ value: Rational?) {
        guard begin(name) else { return }
        guard let (numerator, denominator) = value?.lowestTerms else { return null() }
        if style == .json { buffer.append(UInt8(ascii: "\"")) }
        appendWhole(numerator.magnitude, isNegative: numerator < 0)
        buffer.append(UInt8(ascii: "/"))
        appendWhole(denominator.magnitude, isNegative: false)
        if style == .json { buffer.append(UInt8(ascii: "\"")) }
    }

    private mutating func object(_ fields: (inout FieldWriter) -> Void) {
        if style == .json { buffer.append(UInt8(ascii: "{")) }
        isFirst = true
        fields(&self)
        isFirst = false
        if style == .json { buffer.append(UInt8(ascii: "}")) }
    }

    /// Writes what comes before a value, and returns whether the value is wanted.
    @inline(__always)
    private mutating func begin(_ name: StaticString) -> Bool {
        if !isFirst { buffer.append(UInt8(ascii: ",")) }
        isFirst = false
        if style == .csv { return true }
        if style == .json { buffer.append(UInt8(ascii: "\"")) }
        buffer.append(literal: name)
        if style == .json { buffer.append(literal: "\":") }
        return style == .json
    }

    private func null() {
        if style == .json { buffer.append(literal: "null") }
    }

    private func appendWhole(_ number: UInt128, isNegative: Bool) {
        if isNegative { buffer.append(UInt8(ascii: "-")) }
        if let narrow = UInt64(exactly: number) { buffer.append(digits: narrow) } else { buffer.append(String(number)) }
    }
}
