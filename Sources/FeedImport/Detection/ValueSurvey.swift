import ByteScanning
import FeedFormats
import UnitPricing

/// Settles what the sample's values show once the columns are known: decimal marks, currency, dates and sizes.
struct ValueSurvey {
    let choice: ColumnChoice
    let sample: Sample
    let profile: Profile
    let day: Day
    private(set) var findings: [Finding] = []
    /// The decimal mark, if every column of numbers has the same.
    private(set) var commonMark: DecimalMark?

    init(choice: ColumnChoice, sample: Sample, profile: Profile, day: Day) {
        self.choice = choice
        self.sample = sample
        self.profile = profile
        self.day = day
    }

    mutating func settle(_ plan: inout ReadingPlan, lookups: [PathSummary]) throws(FeedError) {
        plan.slots = SlotMap(choice)
        plan.prices.hasUnpricedRows = choice.known?.hasUnpricedRows ?? false
        settleCurrency(&plan.prices)
        try settleMarks(&plan.prices)
        settlePriceHeader(&plan)
        settleConditions(&plan)
        if let category = choice[.category], category.header.has(.id) || category.numberShare >= 90 {
            let names = lookups.first { $0.keys.contains { Header($0).has(.category) } }?.namesByID ?? [:]
            for (id, name) in names { id.withByteText { plan.categoryNames.set(tidied(name), for: $0) } }
        }
        settleSizes(&plan)
    }

    private mutating func settleCurrency(_ rules: inout PriceRules) {
        func named(in column: Column?, _ find: (String) -> Currency?) -> Set<Currency> {
            Set(column?.filled.compactMap(find) ?? [])
        }
        let written = named(in: choice[.price]) { try? $0.asPrice.get().currency }
            .union(named(in: choice[.currency], \.asCurrency))
        // A size cell that holds the shop's unit price may be the only place with a sign.
        let beside = named(in: choice[.unitPrice] ?? choice[.size]) { text in
            text.first(where: \.isCurrencySymbol).flatMap { String($0).asCurrency }
        }
        let coded = written.filter(\.hasCode)
        let sources: [(currency: Currency?, reason: String)] = [
            (choice[.price]?.header.currency, "the price's header"),
            (coded.count == 1 ? coded.first : nil, "the prices"),
            (written.count == 1 ? written.first : nil, "the prices"),
            (beside.count == 1 ? beside.first : nil, "the unit prices"),
            (profile.currency, "as given"), (choice.known?.currency.flatMap(Currency.init(code:)), "the layout"),
        ]
        guard let stated = sources.first(where: { $0.currency != nil }), let sign = stated.currency else {
            if written.isEmpty { findings.append(Finding("currency", "not stated", "set it with --currency")) }
            return
        }
        // `$` is only half an answer; a later source may give the rest.
        let chosen =
            sign.hasCode ? stated : sources.first { $0.currency.map { $0.hasCode && sign.fits($0) } == true } ?? stated
        rules.currency = chosen.currency
        findings.append(Finding("currency", chosen.currency?.description ?? "", chosen.reason))
    }

    private mutating func settleMarks(_ rules: inout PriceRules) throws(FeedError) {
        func marks(in column: Column?) -> Set<DecimalMark> {
            guard let column, !column.isTyped else { return [] }
            return Set(column.filled.compactMap(\.decimalMark))
        }
        let siblings = Set(Field.prices.flatMap { marks(in: choice[$0]) })
        for field in Field.prices {
            let column = choice[field]
            var (found, reason) = (
                profile.decimal.map { [$0] } ?? marks(in: column), profile.decimal == nil ? "its values" : "as given"
            )
            if found.isEmpty, let column, !column.isTyped,
                let unclear = column.values.firstIndex(where: \.hasAmbiguousMark)
            {
                (found, reason) = (siblings, "the other prices")
                if found.isEmpty, let mark = choice.known?.decimal {
                    found = [mark]
                    reason = "the layout"
                }
                if found.isEmpty, let decimals = rules.currency?.decimals, decimals != 2 {
                    let hasComma = column.values[unclear].contains(",")
                    (found, reason) = ([hasComma == (decimals == 3) ? .comma : .point], "the currency's decimals")
                }
                if found.isEmpty, let mark = column.markBesideWholePrices {
                    found = [mark]
                    reason = "the other prices are whole"
                }
                guard found.count == 1 else {
                    throw FeedError(
                        "nothing shows whether the mark in price \(quoted(column.values[unclear])) is a decimal mark; say which is with --decimal point or --decimal comma",
                        line: sample.rows[unclear].row.line)
                }
            }
            // A column that plainly uses both marks is read value by value, and so is one of typed numbers.
            rules[mark: field] =
                found.count == 1
                ? .settled(found.first, from: 0)
                : found.isEmpty && column?.isTyped != true ? .open : .settled(nil, from: 0)
            if field == .price, found.count == 1, let mark = found.first {
                findings.append(Finding("decimal", mark == .point ? "point" : "comma", reason))
            }
        }
        let all = siblings.union([Field.size, .quantity, .unitPrice].flatMap { marks(in: choice[$0]) })
        commonMark = all.count == 1 && choice[.size] == nil && choice[.quantity] == nil ? all.first : nil
    }

    private func settlePriceHeader(_ plan: inout ReadingPlan) {
        guard let column = choice[.price], case let header = column.header else { return }
        plan.prices.tax = profile.tax ?? header.tax
        if let scale = choice.known?.scale, profile.priceScale == nil { plan.prices.scale = scale }
        if plan.prices.scale == nil, choice[.priceDigits] == nil { settleScale(of: column, &plan) }
        if profile.priceUnit == nil, let per = header.measure.flatMap({ Quantity($0) }) {
            plan.prices.unit = .measure(per)
            plan.notices.append("Prices in \(quoted(header.text)) were read as per \(header.measure ?? "").")
        }
    }

    /// Finds prices in cents, by their header or by a column that shows the same prices as money.
    private func settleScale(of column: Column, _ plan: inout ReadingPlan) {
        let isWhole = !column.filled.isEmpty && column.filled.allSatisfy(\.isDigits)
        if column.header.has(.cents) || (isWhole && choice.unused.contains { $0.showsHundredths(of: column) }) {
            plan.prices.scale = Rational(1, over: 100)
            return plan.notices.append("Prices in \(quoted(column.name)) were read as hundredths.")
        }
        let (prices, currency) = (column.amounts.compactMap { $0 }, plan.prices.currency)
        guard isWhole, prices.count >= 10, prices.count(where: { $0 >= 100 }) * 2 > prices.count,
            currency.map({ Self.currenciesWithCents.contains($0.description) }) != false
        else { return }
        plan.notices.append(
            "The prices in \(quoted(column.name)) have no decimals. If they are in cents, set priceScale: 0.01 in a profile."
        )
    }

    /// Those in which a whole list of round prices would be odd.
    private static let currenciesWithCents: Set = ["EUR", "USD", "GBP", "CHF", "CAD", "AUD", "NZD", "PLN", "BRL", "$"]

    private func settleConditions(_ plan: inout ReadingPlan) {
        let dates = [Field.saleFrom, .saleTo, .saleDates, .validUntil].flatMap { choice[$0]?.filled ?? [] }
            .compactMap(\.asDate)
        let orders = Set(dates.compactMap(\.order))
        plan.prices.dateOrder = profile.dateOrder ?? (orders.count == 1 ? orders.first : nil)
        if plan.prices.dateOrder == nil, dates.contains(where: \.isAmbiguous) {
            plan.notices.append(
                "Its dates may be day-first or month-first, so each sale was given its shortest span. Set dateOrder in a profile."
            )
        }
        if let column = choice[.validUntil], column.filled.count >= 10, column.fill >= 90 {
            let ends = column.filled.compactMap {
                $0.asDate?.day(in: plan.prices.dateOrder, isEnd: true)
            }
            // Where every offer has lapsed, the file is simply old, like any old file without dates.
            if let last = ends.max(), last < day {
                plan.prices.ignoresLastDay = true
                plan.notices.append("The whole feed expired on \(last); it was read as it stood then.")
            }
        }
        if let column = choice[.stock], column.filled.count >= 10, column.amounts.allSatisfy({ $0 ?? .zero == .zero }),
            column.numberShare > 90
        {
            plan.prices.ignoresStock = true
            plan.notices.append("Every stock count in \(quoted(column.name)) is 0, so they were ignored.")
        }
    }

    private mutating func settleSizes(_ plan: inout ReadingPlan) {
        var options = SizeOptions()
        options.measures = profile.measures
        options.defaultUnit = profile.defaultUnit
        options.packSize = profile.packSize
        options.decimal = profile.decimal
        options.headerUnit = (choice[.size] ?? choice[.quantity])?.header.measure
        options.unitPriceBase = choice[.unitPrice]?.header.measure
        if profile.priceUnit == .wholeCase || profile.priceUnit == .piece {
            options.packCountMultiplies = profile.packSize != .total
        }
        // A price that is called the case's is for all the pieces that the case is said to hold.
        if choice[.price]?.header.has(.bulk) == true, choice[.packCount] != nil, profile.packSize != .total {
            options.packCountMultiplies = true
        }
        var survey = SizeSurvey(options: options)
        var pricer = RowPricer(plan)
        var priced = 0
        for (index, (batch, row)) in sample.rows.enumerated() {
            pricer.cells.load(row, of: batch)
            guard pricer.readPrices(ordinal: index) == nil else { continue }
            survey.observe(pricer.evidence)
            priced += 1
        }
        // Where a quarter of the prices are per kilogram of a pack, the column holds unit prices.
        if pricer.packsPricedByMeasure * 4 >= max(1, priced) {
            plan.prices.quotesPieces = true
            findings.append(
                Finding("prices", "A price per piece is for each piece of the pack.", "others are per kg or l"))
        }
        plan.sizes = survey.conventions()
        plan.notices += plan.sizes.notices
        findings += plan.sizes.findings.map { Finding("sizes", $0, "") }
    }
}

extension Column {
    /// Among whole prices under a thousand, `$1,200` is more than they are, and not the only one with three decimals.
    fileprivate var markBesideWholePrices: DecimalMark? {
        let marked = filled.filter(\.hasAmbiguousMark)
        let whole = filled.filter { !$0.hasAmbiguousMark }.compactMap(\.amount).filter(\.isPositive)
        guard whole.count >= 3, whole.allSatisfy({ $0 < 1000 }), whole.contains(where: { $0 >= 100 }) else {
            return nil
        }
        let marks = Set(marked.map { $0.contains(",") ? DecimalMark.point : .comma })
        return marks.count == 1 ? marks.first : nil
    }
}
