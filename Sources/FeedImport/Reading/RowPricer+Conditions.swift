import ByteScanning
import UnitPricing

extension RowPricer {
    /// Reads whether, when and how the offer can be bought.
    mutating func readConditions() throws(RowFault) {
        let countsStock =
            !rules.ignoresStock && (!slots.binds(.stockTracker) || !cells[.stockTracker].isEmpty)
            && flag(.backorder) != .yes
        if flag(.available) == .no || flag(.unavailable) == .yes || flag(.published) == .no
            || (countsStock && flag(.stock) == .no)
        {
            quote.notes.insert(.outOfStock)
        }
        evidence.isLoose = flag(.loose) == .yes
        if let least = Int(cells[.minPacks].bareCode.string), least > 1 {
            quote.terms.minPacks = least
            quote.notes.insert(.multibuy)
        }
        if !cells[.tax].isEmpty {
            let text = cells[.tax].string.lowercased()
            quote.terms.tax =
                text.hasPrefix("net") ? .net : text.hasPrefix("gros") || text == "nrp" ? .gross : rules.tax
        }
        if !rules.ignoresLastDay { quote.lastDay = try day(cells.filled(.validUntil), isEnd: true) }
        if let first = try day(cells.filled(.validFrom), isEnd: false), first > offer.basis.day {
            quote.notes.insert(.outOfStock)
        }
        try readSaleDates()
    }

    private mutating func readSaleDates() throws(RowFault) {
        let isOnlySale = quote.notes.contains(.sale) || quote.terms.singlePrice != nil
        guard quote.sale != nil || isOnlySale else { return }
        let (from, to) = try saleDates()
        if isOnlySale {
            // There is no other price to fall back on.
            quote.lastDay = [quote.lastDay, to].compactMap { $0 }.min()
        } else {
            quote.terms.saleFrom = from
            quote.terms.saleTo = to
        }
    }

    /// The days of the row's sale or deals.
    func saleDates() throws(RowFault) -> (from: Day?, to: Day?) {
        let both = cells.filled(.saleDates)
        guard !both.isEmpty else {
            return (try day(cells.filled(.saleFrom), isEnd: false), try day(cells.filled(.saleTo), isEnd: true))
        }
        guard let (start, end) = WrittenDate.halves(of: both) else {
            throw RowFault("sale dates", both, "are not a start and an end")
        }
        // In an interval the time counts, and a day is not a sale's for the sake of its small hours.
        let startsLate = WrittenDate.hour(in: start).map { $0 >= Self.shoppingHours.upperBound } ?? false
        let endsEarly = WrittenDate.hour(in: end).map { $0 < Self.shoppingHours.lowerBound } ?? false
        return (
            try day(start, isEnd: false)?.adding(days: startsLate ? 1 : 0),
            try day(end, isEnd: true)?.adding(days: endsEarly ? -1 : 0)
        )
    }

    private static let shoppingHours = 9..<21

    private func day(_ text: ByteText, isEnd: Bool) throws(RowFault) -> Day? {
        // Databases write "no date" with zeros.
        guard text.contains(where: { $0 > UInt8(ascii: "0") && $0 != UInt8(ascii: ":") }) else { return nil }
        guard let date = WrittenDate(text) else { throw RowFault("date", text, "is not a date such as 2026-01-31") }
        return date.day(in: rules.dateOrder, isEnd: isEnd)
    }

    private mutating func flag(_ field: Field) -> Availability? {
        let text = cells[field]
        guard !text.isEmpty else { return nil }
        if let known = flags[text] { return known }
        let meaning = Availability(wording: text)
        flags.remember(meaning, for: text)
        return meaning
    }

    /// Turns the written amounts into what one pack costs.
    mutating func scalePrices() throws(RowFault) {
        if let scale = rules.scale { try multiplyPrices(by: scale) }
        if let digits = UInt8(cells[.priceDigits].string), digits <= 18 {
            try multiplyPrices(by: Rational(1, over: Int(powerOfTen(Int(digits)))))
        }
        if let packs = try count(in: cells.filled(.priceCount), called: "price count"), let share = try? 1 / packs {
            try multiplyPrices(by: share)
        }
        if case let text = cells.filled(.pricePer), !text.isEmpty, let per = Quantity(priceBase: text),
            per != Quantity(1, .count)
        {
            evidence.pricedPer = per
        }
        switch rules.unit {
        case .measure(let per): evidence.pricedPer = evidence.pricedPer ?? per
        case .piece: try priceWholeCase()
        case .wholeCase, nil: break
        }
    }

    /// A price per kilogram, of a pack whose name gives its weight, is not what the pack costs.
    mutating func priceWholePack() throws(RowFault) {
        guard evidence.size.isEmpty, let share = evidence.pricedPer.flatMap(evidence.packAmount) else { return }
        try multiplyPrices(by: share)
        evidence.pricedPer = nil
        packsPricedByMeasure += 1
    }

    /// In a column of unit prices, `0.20 / pc` is not what eighteen eggs cost.
    mutating func priceAllPieces() throws(RowFault) {
        guard evidence.size.isEmpty, !quote.notes.contains(.multibuy), cells[.price].contains(UInt8(ascii: "/")),
            let pieces = evidence.piecesInName
        else { return }
        try multiplyPrices(by: pieces)
    }

    /// A wholesaler quotes a piece but sells the case, whose count leads the size (`6 x 1 kg`) or has a column.
    private mutating func priceWholeCase() throws(RowFault) {
        let size = evidence.size
        let digits = size.prefix { $0.isDigit || ".,".utf8.contains($0) }.count
        let next = size.dropFirst(digits).first { $0 != 0x20 } ?? 0
        let leadsSize = digits > 0 && ("xX*/".utf8.contains(next) || next == 0xC3)
        guard let pieces = try count(in: leadsSize ? size.part(0..<digits) : evidence.packCount, called: "pack count")
        else { return }
        if leadsSize { evidence.packCount = ByteText() }
        try multiplyPrices(by: pieces)
        if pieces != 1 { quote.notes.insert(.casePrice) }
    }

    mutating func addTax() throws(RowFault) {
        var percent = rules.addedTax
        if slots.binds(.taxRate) {
            let text = cells.filled(.taxRate)
            guard let rate = Self.number(text.part(0..<(text.firstIndex(of: UInt8(ascii: "%")) ?? text.count))),
                rate >= 0, rate <= 100
            else {
                throw RowFault("tax rate", text, text.isEmpty ? "is missing" : "is not a rate from 0 to 100")
            }
            // No tax is under one per cent, so 0.19 is a fraction.
            percent = rate < 1 ? try? rate * 100 : rate
        }
        guard let percent, let factor = try? 1 + percent / 100 else { return }
        try multiplyPrices(by: factor)
        quote.terms.tax = .gross
        quote.notes.insert(.taxAdded)
    }

    private func count(in text: ByteText, called name: String) throws(RowFault) -> Rational? {
        guard !text.isEmpty else { return nil }
        guard let count = Self.number(text), count.isPositive else {
            throw RowFault(name, text, "is not a positive number")
        }
        return count
    }

    /// A small number, whose one mark is therefore the decimal one.
    private static func number(_ text: ByteText) -> Rational? {
        Rational(written: text.trimmed.string)
    }

    private mutating func multiplyPrices(by factor: Rational) throws(RowFault) {
        do {
            quote.regular = try quote.regular * factor
            if let sale = quote.sale { quote.sale = try sale * factor }
            if let single = quote.terms.singlePrice { quote.terms.singlePrice = try single * factor }
            for index in quote.deals.indices { quote.deals[index].total = try quote.deals[index].total * factor }
        } catch {
            throw RowFault("price", cells[.price], PriceProblem.outOfBounds.wording)
        }
    }
}

extension Quantity {
    /// Reads what a price is per: `kg`, `per 100 g` or `kr/kg`.
    init?(priceBase text: ByteText) {
        let slash = text.firstIndex(of: UInt8(ascii: "/"))
        let start = slash.flatMap { Currency.named(text.part(0..<$0).trimmed) == nil ? nil : $0 + 1 } ?? 0
        self.init(text.part(start..<text.count).string)
    }
}
