import ByteScanning

/// A record's size. It holds no text, so that a record which is not kept costs no string.
package struct SizeReading: Sendable {
    package var quantity: Quantity
    package var notes: Notes
    var place: SizeCandidate.Place
}

extension SizeReading {
    init(_ candidate: SizeCandidate) {
        self.init(quantity: candidate.quantity, notes: candidate.notes, place: candidate.place)
    }

    /// The reading with the text that it came from, out of the `evidence` that it was read from.
    package func sizing(in evidence: SizeEvidence) -> Sizing {
        let text = text(in: evidence)
        return Sizing(
            quantity: quantity, text: place.multiplier > 1 ? "\(place.multiplier) x \(text)" : text, notes: notes)
    }

    private func text(in evidence: SizeEvidence) -> String {
        switch place.source {
        case .name:
            guard !place.secondSpan.range.isEmpty else {
                // The span of "400g (265g*)" ends with its last unit.
                let words = evidence.name.part(place.span.range)
                return words.contains(UInt8(ascii: "(")) && !words.contains(UInt8(ascii: ")"))
                    ? words.tidyString + ")" : words.tidyString
            }
            let one = place.span.range
            let other = place.secondSpan.range
            let (first, second) = one.lowerBound < other.lowerBound ? (one, other) : (other, one)
            let isClose =
                second.lowerBound - first.upperBound <= 3
                && !evidence.name.part(first.lowerBound..<second.lowerBound).contains(where: "()".utf8.contains)
            if isClose {
                return evidence.name.part(first.lowerBound..<max(first.upperBound, second.upperBound)).tidyString
            }
            return "\(evidence.name.part(first).tidyString), \(evidence.name.part(second).tidyString)"
        case .size:
            return evidence.size.part(place.span.range).tidyString
        case .numberAndUnit:
            let number = evidence.numberCell
            guard WrittenNumber(cell: number) != nil else { return joined(number, evidence.unit) }
            let unit = UnitPhrase(evidence.unit)
            if unit?.number != nil || (unit == nil && evidence.unit.hasDigit) {
                return joined(number, evidence.unit, by: " x ")
            }
            // The unit may have come from a header or a profile, and a workbook may write 0.05 as 5E-02.
            let isAsWritten =
                unit?.unit.dimension ?? .count == quantity.dimension && !number.contains(where: \.isASCIILetter)
            return isAsWritten ? joined(number, evidence.unit) : workedOut
        case .numberAndBase:
            return joined(
                evidence.numberCell, evidence.unitPriceUnit.isEmpty ? evidence.unit : evidence.unitPriceUnit, by: " x ")
        case .unit:
            return evidence.unit.tidyString
        case .packCount:
            return (evidence.packCount.isEmpty ? evidence.numberCell : evidence.packCount).tidyString
        case .unitPrice:
            return workedOut
        case .price:
            return "per \(quantity.amount == 1 ? quantity.dimension.baseUnit : workedOut)"
        }
    }

    private func joined(_ number: ByteText, _ unit: ByteText, by separator: String = " ") -> String {
        unit.isEmpty ? number.tidyString : number.tidyString + separator + unit.tidyString
    }

    /// One piece's quantity in words, where no cell spells it out.
    private var workedOut: String {
        let amount = quantity.amount.scaled(1, over: Int(place.multiplier))
        guard quantity.dimension.isMassOrVolume, amount < 1 else {
            return "\(amount.decimalText(places: 3)) \(quantity.dimension.baseUnit)"
        }
        return "\(amount.scaled(1000).decimalText(places: 1)) \(quantity.dimension == .mass ? "g" : "ml")"
    }
}

extension ByteText {
    fileprivate var tidyString: String { tidied ?? "" }
}
