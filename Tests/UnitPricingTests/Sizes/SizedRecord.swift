import ByteScanning
import TestSupport
import UnitPricing

/// A record whose texts are owned, so that a test can write it down.
struct SizedRecord: Sendable, ExpressibleByStringLiteral {
    var name = ""
    var store = ""
    var size = ""
    var quantity = ""
    var unit = ""
    var packCount = ""
    var unitPrice = ""
    var baseAmount = ""
    var baseUnit = ""
    var price = "2"
    var regularPrice: String?
    var code = "EUR"
    var isLoose = false

    func lend<Value>(_ body: (SizeEvidence) -> Value) -> Value {
        let texts = [name, size, quantity, unit, packCount, unitPrice, baseAmount, baseUnit, store]
        return texts.joined().withByteText { joined in
            var end = 0
            let parts = texts.map { text in
                end += text.utf8.count
                return joined.part(end - text.utf8.count..<end)
            }
            var evidence = SizeEvidence()
            (evidence.name, evidence.size, evidence.quantity, evidence.unit) = (parts[0], parts[1], parts[2], parts[3])
            (evidence.packCount, evidence.unitPriceText) = (parts[4], parts[5])
            (evidence.unitPriceAmount, evidence.unitPriceUnit) = (parts[6], parts[7])
            evidence.store = parts[8]
            (evidence.price, evidence.regularPrice) = (rational(price), regularPrice.map(rational))
            (evidence.currency, evidence.isLoose) = (currency(code), isLoose)
            return body(evidence)
        }
    }
}

extension SizedRecord {
    /// `name`, or `name | size`.
    init(stringLiteral text: String) {
        let parts = text.split(separator: " | ", maxSplits: 1, omittingEmptySubsequences: false)
        self.init(name: String(parts[0]), size: parts.count > 1 ? String(parts[1]) : "")
    }
}

func survey(_ records: [SizedRecord], options: SizeOptions = SizeOptions()) -> SizeConventions {
    var survey = SizeSurvey(options: options)
    for record in records { record.lend { survey.observe($0) } }
    return survey.conventions()
}

/// Each record's size in one feed, as `0.5 kg` followed by its notes, or `none`.
func sizes(_ records: [SizedRecord], by dimension: UnitDimension? = nil, options: SizeOptions = SizeOptions())
    -> [String]
{
    var reader = SizeReader(conventions: survey(records, options: options))
    return records.map { record in
        let reading = record.lend { evidence in
            var evidence = evidence
            return reader.read(&evidence, by: dimension)
        }
        guard let reading else { return "none" }
        return ([spelt(reading.quantity)] + reading.notes.codes).joined(separator: " ")
    }
}

func size(_ record: SizedRecord, by dimension: UnitDimension? = nil) -> String { sizes([record], by: dimension)[0] }

func spelt(_ quantity: Quantity) -> String {
    "\(quantity.amount.decimalText(places: 4)) \(quantity.dimension.baseUnit)"
}

/// The rows of a table that is written as lines of `text => meaning`.
func table(_ lines: String) -> [(String, String)] {
    lines.split(separator: "\n").map {
        let sides = $0.split(separator: " => ")
        return (String(sides[0]), String(sides[1]))
    }
}
