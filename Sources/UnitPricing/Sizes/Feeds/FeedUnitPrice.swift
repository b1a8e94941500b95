import ByteScanning

/// A feed's own unit price, as it is written: `3.98`, `€3.98/kg`, `1 kg = 3,98 €`.
struct FeedUnitPrice {
    var amount: Rational
    /// The quantity that it is for, if its text says.
    var base: Quantity?

    /// Reads a whole cell, or the part of one that ``place(in:)`` found.
    init?(_ cell: ByteText, mark: DecimalMark?, measures: MeasureSystem) {
        var text = cell.trimmed
        if text.peek(0) == UInt8(ascii: "("), text.last == UInt8(ascii: ")") { text = text.part(1..<text.count - 1) }
        let (priceText, baseText) = Self.sides(of: text)
        if let plain = WrittenPrice.plain(priceText, decimal: nil) {
            amount = plain.amount
            base = UnitPhrase(baseText)?.quantity(measures)
            return
        }
        // Unit prices often have three decimals, and seldom run to thousands.
        let onlyMark: DecimalMark = priceText.contains(UInt8(ascii: ",")) ? .comma : .point
        var scanner = PriceScanner(text: priceText, decimal: DecimalMark.evidence(in: priceText) ?? mark ?? onlyMark)
        guard let price = try? scanner.readAmount(), price.minPacks == nil else { return nil }
        amount = price.amount
        let written = scanner.remainder ?? baseText
        base = UnitPhrase(written)?.quantity(measures)
        if base == nil, !written.isEmpty { return nil }
    }

    /// What a unit price's text proves about its column's decimal mark.
    static func markEvidence(in text: ByteText) -> DecimalMark? { DecimalMark.evidence(in: sides(of: text).price) }

    /// Where a size cell holds a unit price, and where its size is.
    static func place(in cell: ByteText) -> (price: Range<Int>, size: Range<Int>)? {
        guard cell.count <= Tokenizer.longestText, let anchor = anchor(in: cell) else { return nil }
        func isFence(_ byte: UInt8) -> Bool { byte == 0x28 || byte == 0x29 || byte == 0x7C || byte == 0x3B }
        var (start, end) = (anchor, anchor)
        while start > 0, !isFence(cell[start - 1]) { start -= 1 }
        while end < cell.count, !isFence(cell[end]) { end += 1 }
        if cell[anchor] == UInt8(ascii: "=") {
            // "1 kg = 3.98" may leave out its currency, but "6 x 1 l = 6 l" is no price.
            let amount = cell.part(anchor + 1..<end).trimmed
            var scanner = PriceScanner(text: amount, decimal: nil)
            guard scanner.namesCurrency() || WrittenNumber(cell: amount)?.isWhole == false else { return nil }
        } else {
            // The price is the last number before the slash, with a sign that is glued to its front.
            guard let digit = cell.part(0..<anchor).lastIndex(where: \.isDigit), digit >= start else { return nil }
            let fence = start
            start = digit
            while start > fence, cell[start - 1] > 0x20 { start -= 1 }
            var scanner = PriceScanner(text: cell.part(start..<anchor).trimmed, decimal: nil)
            guard scanner.namesCurrency() else { return nil }
        }
        let hasSizeBefore = cell.part(0..<start).contains { $0 > 0x20 && !isFence($0) }
        var size = hasSizeBefore ? 0..<start : min(end + 1, cell.count)..<cell.count
        while let last = size.last, cell[last] <= 0x20 || [0x28, 0x2C, 0x2D, 0x3B, 0x7C].contains(cell[last]) {
            size = size.dropLast()
        }
        return (start..<end, size)
    }

    /// The `=`, the last `/` or the `per` of a unit price.
    private static func anchor(in cell: ByteText) -> Int? {
        var anchor: Int?
        for index in 0..<cell.count {
            switch cell[index] {
            case UInt8(ascii: "="): return index
            case UInt8(ascii: "/"): anchor = index
            case UInt8(ascii: "p") where cell.peek(index - 1) == 0x20 && cell.peek(index + 3) == 0x20:
                let word = cell.part(index..<index + 3)
                if word == ByteText(literal: "per") || word == ByteText(literal: "pro") { anchor = index }
            default: break
            }
        }
        return anchor
    }

    private static func sides(of text: ByteText) -> (price: ByteText, base: ByteText) {
        guard let equals = text.firstIndex(of: UInt8(ascii: "=")) else { return (text, ByteText()) }
        return (text.part(equals + 1..<text.count).trimmed, text.part(0..<equals))
    }
}

/// What a feed's own unit price says about the size.
struct Witness: Sendable {
    /// Nil where the feed does not say what its unit price is per.
    let dimension: UnitDimension?
    /// Whether ``dimension`` is only what the unit column suggests.
    let isHinted: Bool
    /// The amount that gives exactly the feed's unit price.
    let implied: Rational
    /// Whether it only repeats the price, as it does where a shop has not worked one out.
    let repeatsPrice: Bool

    private let base: Rational
    private let atPrice: ClosedRange<Rational>
    private let atRegularPrice: ClosedRange<Rational>?

    /// Nil if the numbers overflow.
    init?(
        unitPrice: Rational, base: Rational, dimension: UnitDimension?, isHinted: Bool = false,
        evidence: SizeEvidence, ignoresSales: Bool
    ) {
        // Shops round or cut the last digit, and work from sizes that were rounded in their turn.
        let hasNoCents = unitPrice.bottom == 1 && unitPrice > 20
        let step = Rational(top: 1, bottom: hasNoCents ? 1 : max(100, unitPrice.bottom))
        guard let high = try? unitPrice.scaled(51, over: 50) + step,
            let low = try? unitPrice.scaled(49, over: 50) - step
        else { return nil }
        func amounts(at price: Rational) -> ClosedRange<Rational>? {
            guard price.isPositive, let cost = try? price * base, let least = try? cost / high,
                let most = try? cost / (low.isPositive ? low : step.scaled(1, over: 2)), least <= most
            else { return nil }
            return least...most
        }
        let price = ignoresSales ? evidence.regularPrice ?? evidence.price : evidence.price
        guard let range = amounts(at: evidence.price), let implied = try? price * base / unitPrice else { return nil }
        (self.dimension, self.isHinted, self.implied, self.base) = (dimension, isHinted, implied, base)
        (atPrice, atRegularPrice) = (range, evidence.regularPrice.flatMap(amounts))
        repeatsPrice = unitPrice == evidence.price || unitPrice == evidence.regularPrice
    }

    /// Whether it speaks of `other`, so that it can contradict a size in that dimension.
    func bears(on other: UnitDimension) -> Bool {
        if let dimension { return dimension == other && !(repeatsPrice && (isHinted || other == .count)) }
        return other.isMassOrVolume && !repeatsPrice
    }

    var hasTwoPrices: Bool { atRegularPrice != nil }

    func fits(_ quantity: Quantity) -> Bool { fitsPrice(quantity) || fitsRegularPrice(quantity) }
    func fitsPrice(_ quantity: Quantity) -> Bool { amount(of: quantity).map(atPrice.contains) ?? false }

    func fitsRegularPrice(_ quantity: Quantity) -> Bool {
        guard let atRegularPrice, let amount = amount(of: quantity) else { return false }
        return atRegularPrice.contains(amount)
    }

    /// Shops mix up kilograms with litres, and washes with pieces, so those are compared by their numbers.
    private func amount(of quantity: Quantity) -> Rational? {
        let isMeasure = quantity.dimension.isMassOrVolume
        guard let dimension, !isHinted else { return isMeasure ? quantity.amount : try? quantity.amount * base }
        return dimension.isMassOrVolume == isMeasure ? quantity.amount : nil
    }
}
