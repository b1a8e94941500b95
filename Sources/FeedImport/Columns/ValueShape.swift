import ByteScanning
import UnitPricing

/// What one sampled value looks like. Detection asks the readers of the hot path through these, and lends no text itself.
extension String {
    /// No price, flag or unit is longer, so longer values are not parsed.
    private static let longestTerm = 40
    private static let longestSize = 100

    /// Whether it is one of the ways that exports write "nothing".
    var isPlaceholder: Bool { withByteText(\.isPlaceholder) }

    /// It as a price, by its own marks alone.
    var asPrice: Result<WrittenPrice, PriceProblem> {
        withByteText { text in Result { () throws(PriceProblem) in try WrittenPrice.read(text, decimal: nil) } }
    }

    /// Its amount as a price. Zero stays, as the way that shops write "none", and a mark in doubt parts thousands.
    var amount: Rational? {
        guard utf8.count < Self.longestTerm else { return nil }
        return switch asPrice {
        case .success(let price): price.amount
        case .failure(.zero): .zero
        case .failure(.ambiguousMark): Rational(filter(\.isNumber))
        case .failure: nil
        }
    }

    /// Whether it is an amount, and not a header such as `price1`.
    var isAmount: Bool { amount != nil && (contains(" ") || count(where: \.isLetter) < 4) }

    /// Whether its one mark may part thousands or decimals, as in `1,299`.
    var hasAmbiguousMark: Bool { if case .failure(.ambiguousMark) = asPrice { true } else { false } }

    /// Whether it is written as money is: with a currency, or with two decimals.
    var isMoney: Bool {
        guard case .success(let price) = asPrice else { return false }
        return price.currency != nil || (utf8.count >= 3 && ".,".utf8.contains(utf8.dropLast(2).last ?? 0))
    }

    /// Whether it is money for one pack, rather than a multibuy.
    var isPlainMoney: Bool { isMoney && (try? asPrice.get())?.minPacks == nil }

    var hasCurrency: Bool { contains(where: \.isCurrencySymbol) || (try? asPrice.get())?.currency != nil }

    /// Whether it is money for a weight or a volume: `€3.98/kg`.
    var isPricePerMeasure: Bool {
        guard utf8.count < Self.longestTerm, hasCurrency || contains("/") else { return false }
        return (try? asPrice.get())?.per.map { $0.dimension != .count } == true
    }

    /// The 26 of `-26% OFF`.
    var firstNumber: Double? {
        let digits = drop { !$0.isNumber }.prefix { $0.isNumber || $0 == "." || $0 == "," }
        return Double(String(digits.map { $0 == "," ? "." : $0 }))
    }

    var hasDigit: Bool { utf8.contains(where: \.isDigit) }
    /// Whether it has a digit that is not the end of a unit such as `m2`.
    var hasNumber: Bool { hasDigit && !(utf8.count <= 3 && first?.isLetter == true) }
    var isDigits: Bool { utf8.allSatisfy(\.isDigit) }
    var isBareNumber: Bool { utf8.allSatisfy { $0.isDigit || ".,- ".utf8.contains($0) } }
    var isWords: Bool { utf8.count { $0.isASCIILetter || $0 >= 0x80 } * 2 >= utf8.count }
    /// Whether it is an address, or the name of a picture's file.
    var isLink: Bool { hasPrefix("http") || [".jpg", ".jpeg", ".png", ".webp"].contains(where: hasSuffix) }
    var isFlag: Bool { utf8.count < Self.longestTerm && withByteText(Availability.init(wording:)) != nil }
    var holdsSize: Bool { utf8.count < Self.longestSize && !withByteText(SizeReader.sizeRanges).isEmpty }

    /// Whether it is a unit, perhaps with a number: `kg`, `bottle`, `100 g`.
    var isUnit: Bool {
        utf8.count < 30
            && (withByteText(SizeReader.isUnitWord) || (utf8.contains { $0 >= 0x41 } && Quantity(self) != nil))
    }

    var isPieceWord: Bool { PackWord(self) == .piece }
    var asCurrency: Currency? { withByteText(Currency.named) }
    var asDate: WrittenDate? { withByteText(WrittenDate.init(_:)) }
    var asPriceBase: Quantity? { withByteText(Quantity.init(priceBase:)) }
    /// The decimal mark that it proves.
    var decimalMark: DecimalMark? { withByteText(DecimalMark.evidence) }
}

/// A size as evidence about columns: near enough, in kilograms, litres or items.
struct RoughSize {
    let amount: Double
    /// Nil for a bare number.
    let dimension: UnitDimension?

    var isMeasured: Bool { dimension?.isMassOrVolume == true }

    /// The size in each of `values`, whether it is all of the value or stands among words.
    static func all(in values: [String]) -> [RoughSize?] {
        var reader = SizeReader(conventions: SizeConventions())
        return values.map { value in
            guard value.hasDigit else { return nil }
            if value.isBareNumber {
                return value.amount.flatMap {
                    $0.isPositive ? RoughSize(amount: $0.approximation, dimension: nil) : nil
                }
            }
            let quantity = value.withByteText { text in
                var evidence = SizeEvidence()
                evidence.name = text
                return reader.read(&evidence, by: nil)?.quantity
            }
            return quantity.map { RoughSize(amount: $0.amount.approximation, dimension: $0.dimension) }
        }
    }
}

extension Rational {
    /// Near enough to weigh evidence for a column by. No price or rank may rest on it.
    var approximation: Double { Double(lowestTerms.numerator) / Double(lowestTerms.denominator) }
}
