import ByteScanning
import UnitPricing

/// A column of the sample: its header, and what its values look like.
final class Column {
    let number: Int
    var header: Header
    /// One value for each sampled record, trimmed; empty where it has none.
    let values: [String]
    /// The values that are neither empty nor placeholders.
    let filled: [String]
    /// Whether the format typed every value as a number.
    let isTyped: Bool

    init(number: Int, header: Header, values: [String] = [], isTyped: Bool = false) {
        (self.number, self.header, self.values, self.isTyped) = (number, header, values, isTyped)
        filled = values.filter { !$0.withByteText(\.isPlaceholder) }
    }

    var name: String { header.text }

    /// The name as it is compared with a known or given one.
    private(set) lazy var key = Header.key(name)

    /// The share of records that have a value, in per cent.
    var fill: Int { filled.count * 100 / max(1, values.count) }

    /// Each value as a price; zero stays, as the way that shops write "none".
    private(set) lazy var amounts: [Rational?] = values.map { value in
        guard value.utf8.count < 40 else { return nil }
        do throws(PriceProblem) {
            return try value.withByteText { text throws(PriceProblem) in
                try WrittenPrice.read(text, decimal: nil).amount
            }
        } catch {
            let thousands = error == .ambiguousMark ? Rational(value.filter(\.isNumber)) : nil
            return error == .zero ? .zero : thousands
        }
    }

    private(set) lazy var priceShare = amounts.count { $0 != nil } * 100 / max(1, filled.count)
    private(set) lazy var numberShare = share { $0.allSatisfy { $0.isDigit || ".,- ".utf8.contains($0) } }
    private(set) lazy var wordShare = share { text in text.count { $0.isASCIILetter || $0 >= 0x80 } * 2 >= text.count }
    private(set) lazy var sizeShare = share { $0.count < 100 && !SizeReader.sizeRanges(in: $0).isEmpty }
    private(set) lazy var unitShare = share { text in
        text.count < 30
            && (SizeReader.isUnitWord(text)
                || (!text.allSatisfy(\.isDigit) && text.contains { $0 >= 0x41 } && Quantity(text.string) != nil))
    }
    private(set) lazy var linkShare = share { $0.starts(with: "http".utf8) }
    private(set) lazy var flagShare = share { $0.count < 40 && Availability(wording: $0) != nil }
    private(set) lazy var dateShare = share { WrittenDate($0) != nil }
    private(set) lazy var distinct = Set(filled).count

    /// The share, in per cent, of values that are written as money is: with a currency, or with two decimals.
    private(set) lazy var moneyShare = share { text in
        guard let price = try? WrittenPrice.read(text, decimal: nil) else { return false }
        return price.currency != nil || ".,".utf8.contains(text.peek(text.count - 3))
    }

    var meanLength: Int { filled.reduce(0) { $0 + $1.utf8.count } / max(1, filled.count) }

    /// Whether its values are like `100 g`, which could also be read as a price of 100 for a gram.
    var isRoundMeasures: Bool {
        unitShare >= 80 && moneyShare == 0 && share { $0.contains(where: "/.,".utf8.contains) } == 0
    }

    /// Whether its numbers are only ever 0 or 1.
    var isBinary: Bool { filled.allSatisfy { ["0", "1", "0.0", "1.0"].contains($0) } }

    /// The share, in per cent, of values that pass `test`. Every third of a full sample is enough to tell.
    func share(_ test: (ByteText) -> Bool) -> Int {
        let places = stride(from: 0, to: filled.count, by: filled.count > 300 ? 3 : 1)
        return places.count { filled[$0].withByteText(test) } * 100 / max(1, places.underestimatedCount)
    }

    /// Whether its values could be those of `field`. A column without values could be anything.
    func suits(_ field: Field) -> Bool {
        guard !filled.isEmpty else { return true }
        return switch field {
        case .name: (wordShare >= 30 || header.has(.name)) && linkShare < 50 && numberShare < 60
        case .price: priceShare > 0
        case .salePrice, .regularPrice: priceShare >= 70 && !(isBinary && amounts.contains(1))
        case .unitPrice:
            share { $0.contains(where: \.isDigit) } >= 70 && (priceShare >= 50 || unitShare < 50) && !isRoundMeasures
        case .size: sizeShare >= 20 || numberShare >= 60 || unitShare >= 60
        case .unit, .unitPriceUnit, .pricePer:
            unitShare >= 30 || (numberShare < 30 && meanLength <= 4 && flagShare < 50)
        case .quantity, .packCount, .unitPriceQuantity: numberShare >= 80
        case .currency: share { Currency.named($0) != nil || ($0.count == 3 && $0.allSatisfy(\.isASCIILetter)) } >= 50
        case .gtin: share { $0.count(where: \.isDigit) >= 6 } >= 30
        case .id: meanLength <= 64 && share { $0.contains(0x20) } < 50 && !(isBinary && filled.count > 2)
        case .brand, .category, .store:
            linkShare < 50 && meanLength < 200 && (distinct > 3 || flagShare < 90 || numberShare > 50)
        case .url: share { !$0.contains(0x20) } >= 70
        case .available, .unavailable, .loose: flagShare >= 50
        case .stock: flagShare >= 50 || numberShare >= 70
        case .published: flagShare >= 50 && numberShare < 50
        case .saleFrom, .saleTo, .saleDates, .validUntil: dateShare >= 50
        default: true
        }
    }
}
