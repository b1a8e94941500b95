import ByteScanning

/// A price as a shop writes it: `3.49`, `1.299,00 €`, `99p`, `2 for £3`, `$2.99 lb`.
@usableFromInline
package struct WrittenPrice: Equatable, Sendable {
    /// What one pack costs, in a multibuy too. Always positive.
    @usableFromInline package var amount: Rational
    /// A code, or a sign that several currencies share.
    @usableFromInline package var currency: Currency?
    /// How many packs a multibuy needs.
    @usableFromInline package var minPacks: Int?
    /// The quantity that the price is for, as in `£4.50/kg`. Nil for `each`, which means the pack.
    @usableFromInline package var per: Quantity?

    @inlinable package init(amount: Rational, currency: Currency? = nil, minPacks: Int? = nil, per: Quantity? = nil) {
        (self.amount, self.currency, self.minPacks, self.per) = (amount, currency, minPacks, per)
    }

    /// Reads a whole cell. With a nil `decimal`, the text alone must settle its marks.
    package static func read(
        _ text: ByteText, decimal: DecimalMark?, measures: MeasureSystem = .us
    ) throws(PriceProblem) -> WrittenPrice {
        if let price = plain(text, decimal: decimal) { return price }
        var scanner = PriceScanner(text: text.trimmed, decimal: decimal)
        var price = try scanner.readAmount()
        guard let base = scanner.remainder else { return price }
        guard let per = UnitPhrase(base)?.quantity(measures) else {
            throw .notANumber
        }
        if per != Quantity(1, .count) { price.per = per }
        return price
    }

    /// The commonest shape by far: perhaps `£` or `$`, some digits, and their decimals.
    @inlinable @inline(__always) package static func plain(_ text: ByteText, decimal: DecimalMark?) -> WrittenPrice? {
        guard text.count <= 14 else { return nil }
        var (position, digits, scale) = (0, 0, 1)
        var currency: Currency?
        if text.peek(0) == 0xC2, text.peek(1) == 0xA3 {
            (currency, position) = (.sterling, 2)
        } else if text.peek(0) == UInt8(ascii: "$") {
            (currency, position) = (.dollarSign, 1)
        }
        while text.peek(position).isDigit {
            (digits, position) = (digits &* 10 &+ Int(text[position] &- 0x30), position &+ 1)
        }
        if position < text.count {
            let isMark =
                switch decimal {
                case .point: text[position] == UInt8(ascii: ".")
                case .comma: text[position] == UInt8(ascii: ",")
                case nil: text[position] == UInt8(ascii: ".") || text[position] == UInt8(ascii: ",")
                }
            // Three decimals may be thousands.
            guard isMark, text.count &- position != 4 else { return nil }
            position &+= 1
            while text.peek(position).isDigit {
                (digits, position, scale) = (digits &* 10 &+ Int(text[position] &- 0x30), position &+ 1, scale &* 10)
            }
        }
        guard position == text.count, digits > 0 else { return nil }
        while scale > 100, digits % 10 == 0 { (digits, scale) = (digits / 10, scale / 10) }
        return WrittenPrice(amount: Rational(digits, over: scale), currency: currency)
    }
}
