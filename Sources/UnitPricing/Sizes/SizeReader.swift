import ByteScanning

package struct SizeConventions: Sendable {
    package var notices: [String] = []
    package var findings: [String] = []
}

package struct SizeSurvey {
    package init(options: SizeOptions) {}
    package mutating func observe(_ evidence: SizeEvidence) {}
    package func conventions() -> SizeConventions { SizeConventions() }
}

package struct SizeReading: Sendable {
    package var quantity: Quantity
    package var notes: Notes
    var isFromName: Bool
    var range: Range<Int>

    package func sizing(in evidence: SizeEvidence) -> Sizing {
        Sizing(quantity: quantity, text: (isFromName ? evidence.name : evidence.size).part(range).string, notes: notes)
    }
}

/// Reads a number and a unit from a record's size or name.
package struct SizeReader: Sendable {
    package init(conventions: SizeConventions) {}

    package mutating func read(_ evidence: SizeEvidence, by dimension: UnitDimension?) -> SizeReading? {
        let sized = Self.measures(in: evidence.size).last
        return (sized ?? Self.measures(in: evidence.name).last).map {
            SizeReading(quantity: $0.quantity, notes: [], isFromName: sized == nil, range: $0.range)
        }
    }

    package mutating func sizings(_ evidence: SizeEvidence) -> [Sizing] {
        read(evidence, by: nil).map { [$0.sizing(in: evidence)] } ?? []
    }

    package static func isUnitWord(_ text: ByteText) -> Bool { units[WordKey(text)] != nil }
    package static func sizeRanges(in text: ByteText) -> [Range<Int>] { measures(in: text).map(\.range) }

    static func measures(in text: ByteText) -> [(quantity: Quantity, range: Range<Int>)] {
        var found: [(quantity: Quantity, range: Range<Int>)] = []
        var (end, times, first) = (0, Rational(1), Int?.none)
        while let start = WrittenNumber.start(in: text, from: end) {
            let number = WrittenNumber(text, at: start)
            let word = text.skippingSpaces(from: number.end)
            end = word
            while text.peek(end).isASCIILetter { end += 1 }
            guard let value = try? number.value(decimal: number.provenMark ?? .point), value.isPositive else {
                continue
            }
            if text.part(word..<end) == ByteText(literal: "x") {
                (times, first) = (value, start)
                continue
            }
            if let unit = units[WordKey(text.part(word..<end))], let amount = try? value * times * unit.amount {
                found.append((Quantity(amount, unit.dimension), (first ?? start)..<end))
            }
            (times, first) = (1, nil)
        }
        return found
    }

    static let units: WordTable<Quantity?> = {
        var table = WordTable(bits: 6, unknown: Quantity?.none)
        table.define("g gr") { $0 = Quantity(Rational(1, over: 1000), .mass) }
        table.define("kg") { $0 = Quantity(1, .mass) }
        table.define("lb") { $0 = Quantity(Rational(45_359_237, over: 100_000_000), .mass) }
        table.define("oz") { $0 = Quantity(Rational(45_359_237, over: 1_600_000_000), .mass) }
        table.define("ml") { $0 = Quantity(Rational(1, over: 1000), .volume) }
        table.define("cl") { $0 = Quantity(Rational(1, over: 100), .volume) }
        table.define("l") { $0 = Quantity(1, .volume) }
        table.define("pack pcs each ct kom") { $0 = Quantity(1, .count) }
        return table
    }()
}

extension Quantity {
    /// Reads a size such as `500 g`, `6 x 330 ml` or `oz`. A bare number is a count.
    public init?(_ text: String, measures: MeasureSystem = .us) {
        let found = text.withByteText { SizeReader.measures(in: $0).last?.quantity ?? SizeReader.units[WordKey($0)] }
        guard let quantity = found ?? Rational(text).map({ Quantity($0, .count) }) else { return nil }
        self = quantity
    }

    init?(priceBase text: ByteText, measures: MeasureSystem) {
        self.init(text.peek(0) == UInt8(ascii: "/") ? String(text.string.dropFirst()) : text.string)
    }
}
