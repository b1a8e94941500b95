import ByteScanning
import UnitPricing

/// Why a row can't be read: `field`, which reads `text`, has `problem`.
final class RowFault: Error {
    let field: String
    let text: String
    let problem: String

    init(_ field: String, _ text: ByteText, _ problem: String) {
        (self.field, self.text, self.problem) = (field, text.tidied ?? "", problem)
    }
}

/// Lends a feed's rows as offers: reads their prices, the conditions of those, and the evidence for their size.
struct RowPricer {
    let cells: RowCells
    var offer: LentOffer
    var quote: Quote {
        @inline(__always) _read { yield offer.quote }
        @inline(__always) _modify { yield &offer.quote }
    }
    var evidence: SizeEvidence {
        @inline(__always) _read { yield offer.evidence }
        @inline(__always) _modify { yield &offer.evidence }
    }

    let plan: ReadingPlan
    let hasLookups: Bool
    /// Hold the texts that are lent but are not in the row.
    let defaultStore = ByteBuffer()
    let lookedUpTexts = ByteBuffer()

    let rules: PriceRules
    let slots: SlotMap
    /// Most feeds have none of these, and then skip whole steps.
    private let hasOtherPrices: Bool
    private let hasConditions: Bool
    private let hasAdjustments: Bool
    private let hasMoreSizes: Bool
    private let hasDeals: Bool
    let isDated: Bool
    private var isQuoteForeign = true
    /// Whether the row's sale price is a wording, such as `3 for 2`.
    private(set) var isSaleWorded = false
    /// How many rows so far had a price per kilogram or litre for a pack of a stated size.
    var packsPricedByMeasure = 0
    /// What the texts that come again and again were read as.
    var promotions = ByteMap<Promotion>()
    var days = ByteMap<Day?>()
    var flags = ByteMap<Availability?>()
    private var lastCurrency: (text: UInt64, currency: Currency?) = (0, nil)

    /// - Parameter basis: Any will do for a pricer that only reads prices, and lends no offer.
    init(_ plan: ReadingPlan, basis: PricingBasis = PricingBasis(day: Day(ordinal: 0))) {
        self.plan = plan
        cells = RowCells(plan, day: basis.day)
        rules = plan.prices
        slots = plan.slots
        offer = LentOffer(basis: basis, sizes: plan.sizes)
        offer.setSource(plan.source)
        offer.delivery = plan.file.delivery
        defaultStore.append(plan.store)
        hasLookups = plan.corrections.count > 0 || plan.categoryNames.count > 0
        func bindsAny(_ fields: Field...) -> Bool { plan.slots.rule != nil || fields.contains(where: plan.slots.binds) }
        hasDeals = bindsAny(.promotion, .cardPrice) || plan.promotions != nil
        isDated = plan.dates != nil
        hasOtherPrices = bindsAny(.salePrice, .regularPrice)
        hasConditions = bindsAny(
            .available, .unavailable, .stock, .published, .saleFrom, .saleTo, .saleDates, .validUntil, .loose,
            .minPacks, .tax, .validFrom)
        hasAdjustments =
            bindsAny(.pricePer, .priceCount, .priceDigits, .taxRate) || rules.scale != nil || rules.addedTax != nil
            || rules.unit != nil
        hasMoreSizes = bindsAny(.quantity, .unit, .packCount, .unitPrice, .unitPriceQuantity, .unitPriceUnit)
    }

    /// Sets ``quote`` and ``evidence`` from the loaded row, or returns what is wrong with it.
    /// - Parameter ordinal: How many rows came before it, which says whether a decimal mark was settled by then.
    @inline(__always) mutating func readPrices(ordinal: Int) -> RowFault? {
        do {
            try read(ordinal: ordinal)
            return nil
        } catch {
            return error
        }
    }

    @inline(__always) private mutating func read(ordinal: Int) throws(RowFault) {
        evidence.name = cells[.name]
        evidence.size = cells.filled(.size)
        evidence.store = cells[.store]
        if hasMoreSizes { gatherSizeColumns() }
        // Most rows set only a price and a currency, and then there is nothing else to clear.
        if hasOtherPrices || hasConditions || hasAdjustments || hasDeals || !quote.notes.isEmpty || isQuoteForeign {
            clearQuote()
        }
        quote.regular = .zero
        quote.currency = rules.currency
        if hasDeals, let fault = cells.ruled?.fault { throw fault }
        let stated = try currency()
        let mark = cells.isNumber(.price) ? .point : rules.priceMark.at(ordinal)
        // The usual shape is read in line, so that its amount stays in registers.
        var price = WrittenPrice.plain(cells[.price], decimal: mark)
        if case nil = price { price = try self.price(.price, mark: mark) }
        if hasOtherPrices { price = try weighOtherPrices(against: price, ordinal: ordinal) }
        if hasConditions { try readConditions() }
        guard let price else { return try acceptMissingPrice() }
        quote.regular = price.amount
        quote.currency = resolve(price.currency, stated: stated)
        if let packs = price.minPacks {
            quote.terms.minPacks = packs
            quote.notes.insert(.multibuy)
        }
        evidence.pricedPer = price.per
        evidence.currency = quote.currency
        if price.per != nil { try priceWholePack() } else if rules.quotesPieces { try priceAllPieces() }
        if hasAdjustments { try scalePrices() }
        evidence.price = quote.sale ?? quote.regular
        evidence.regularPrice = quote.sale == nil ? quote.terms.singlePrice : quote.regular
        if hasDeals || isSaleWorded { try readDeals(written: price.amount, ordinal: ordinal) }
        // The feed's own unit price is as net as its price, so tax is added only after the evidence is taken.
        if hasAdjustments { try addTax() }
        guard !evidence.name.isEmpty else { throw RowFault("name", ByteText(), "is missing") }
        guard !evidence.name.isSpreadsheetError else {
            throw RowFault("name", evidence.name, "is a spreadsheet's error")
        }
    }

    /// Lends a record that was not read from this feed's cells.
    mutating func load(_ record: FeedRecord) {
        offer.load(record)
        isQuoteForeign = true
    }

    @inline(never) private mutating func clearQuote() {
        quote = Quote(regular: .zero)
        isQuoteForeign = false
        isSaleWorded = false
        quote.terms.tax = rules.tax
    }

    private mutating func gatherSizeColumns() {
        evidence.quantity = cells.filled(.quantity)
        evidence.unit = cells.filled(.unit)
        evidence.packCount = cells.filled(.packCount)
        evidence.unitPriceText = cells.filled(.unitPrice)
        evidence.unitPriceAmount = cells.filled(.unitPriceQuantity)
        evidence.unitPriceUnit = cells.filled(.unitPriceUnit)
    }

    /// The price in `field`; nil if it is empty or zero.
    @inline(__always) private func price(_ field: Field, mark: DecimalMark?) throws(RowFault) -> WrittenPrice? {
        let text = cells[field]
        guard !text.isEmpty else { return nil }
        do {
            let measures = rules.measures ?? MeasureSystem(for: rules.currency)
            return try WrittenPrice.read(text, decimal: cells.isNumber(field) ? .point : mark, measures: measures)
        } catch {
            if error == .empty || error == .zero { return nil }
            throw RowFault(
                field == .price ? "price" : field == .salePrice ? "sale price" : "regular price", text, error.wording)
        }
    }

    /// Sets the sale, if there is one, and returns the price that holds outside it.
    @inline(never) private mutating func weighOtherPrices(against price: WrittenPrice?, ordinal: Int) throws(RowFault)
        -> WrittenPrice?
    {
        let sale = try salePrice(beside: price, ordinal: ordinal)
        // A former price only decorates an offer, so one that can't be read costs nothing.
        let former = try? otherPrice(.regularPrice, mark: rules.regularMark.at(ordinal), beside: price)
        guard let price else {
            // Some shops empty the usual price during a sale.
            if sale != nil { quote.notes.insert(.sale) }
            return sale ?? (cells[.price].isPlaceholder ? former : nil)
        }
        if let sale, sale.amount < price.amount, sale.per == price.per {
            quote.sale = sale.amount
        } else if let former, former.amount > price.amount, former.per == price.per {
            guard price.minPacks == nil else {
                quote.terms.singlePrice = former.amount
                return price
            }
            quote.sale = price.amount
            return WrittenPrice(amount: former.amount, currency: price.currency, per: price.per)
        }
        return price
    }

    /// Nil also where the cell words a deal, which ``readDeals(written:ordinal:)`` then reads.
    private mutating func salePrice(beside usual: WrittenPrice?, ordinal: Int) throws(RowFault) -> WrittenPrice? {
        guard !cells[.salePrice].isEmpty else { return nil }
        do {
            let sale = try otherPrice(.salePrice, mark: rules.saleMark.at(ordinal), beside: usual)
            isSaleWorded = usual != nil && sale?.minPacks != nil
            return isSaleWorded ? nil : sale
        } catch {
            guard let usual,
                cells[.salePrice].contains(where: { $0.isASCIILetter || $0 >= 0x80 || $0 == UInt8(ascii: "%") }),
                !promotion(cells[.salePrice]).deals(at: usual.amount).isEmpty
            else { throw error }
            isSaleWorded = true
            return nil
        }
    }

    private func otherPrice(_ field: Field, mark: DecimalMark?, beside usual: WrittenPrice?) throws(RowFault)
        -> WrittenPrice?
    {
        let text = cells[field]
        // Words such as "TBC" say that there is none.
        guard text.contains(where: \.isDigit) else { return nil }
        guard slots.tentative.contains(field) else { return try price(field, mark: mark) }
        // Under a vague header the cell may as well be a flag, a percentage or a wording, so it must look like a price.
        guard !text.contains(UInt8(ascii: "%")), let other = try? price(field, mark: mark) else { return nil }
        if other.currency != nil || text.hasDecimals { return other }
        guard let usual, !cells[.price].hasDecimals, let doubled = try? other.amount * 2 else { return nil }
        return doubled >= usual.amount && other.amount != 1 ? other : nil
    }

    @inline(never) private mutating func acceptMissingPrice() throws(RowFault) {
        let text = cells.filled(.price)
        guard quote.notes.contains(.outOfStock) || (rules.hasUnpricedRows && text.isEmpty) else {
            throw RowFault(
                "price", text, text.contains(where: \.isDigit) ? PriceProblem.zero.wording : PriceProblem.empty.wording)
        }
        quote.notes.insert(.noPrice)
        evidence.price = .zero
        evidence.regularPrice = nil
        evidence.pricedPer = nil
    }

    /// The currency that the row's own column names.
    @inline(__always) private mutating func currency() throws(RowFault) -> Currency? {
        let text = cells[.currency]
        guard !text.isEmpty else { return nil }
        // The same few bytes come on every row.
        let key = text.quickHash
        if key != lastCurrency.text {
            let currency = Currency.named(text) ?? Currency(code: text.string)
            guard currency != nil || text.isPlaceholder else { throw RowFault("currency", text, "is not known") }
            lastCurrency = (key, text.isPlaceholder ? nil : currency)
        }
        return lastCurrency.currency
    }

    /// The price's own currency; for none, or for a sign that several share, what the row or else the feed says.
    @inline(__always) private func resolve(_ written: Currency?, stated: Currency?) -> Currency? {
        guard let own = written ?? stated else { return rules.currency }
        if own.hasCode { return own }
        if let stated, stated.hasCode, own.fits(stated) { return stated }
        if let usual = rules.currency, usual.hasCode, own.fits(usual) { return usual }
        return own
    }
}

extension ByteText {
    fileprivate var hasDecimals: Bool { DecimalMark.evidence(in: self) != nil }
}
