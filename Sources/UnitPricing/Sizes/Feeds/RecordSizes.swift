import ByteScanning

/// Everything that one record's size could be. The storage is kept from record to record.
struct RecordSizes: Sendable {
    private(set) var name = SizeText()
    private(set) var cell = SizeText()
    /// The name's candidates, then those of the columns.
    var candidates: [SizeCandidate] = []
    var unitPrice: FeedUnitPrice?
    /// The amount of a column that only rounds the name's size. A unit price that was worked out from it is no dispute.
    var roundedAmount: Quantity?

    /// The part of the size cell that holds the size, and the part that holds a unit price.
    private var sizeRange = 0..<0
    private var unitPriceRange = 0..<0

    /// Reads the name and the columns, without yet weighing one against another.
    mutating func gather(_ evidence: SizeEvidence, _ conventions: SizeConventions) {
        gatherName(evidence, conventions)
        gatherColumns(evidence, conventions)
        // Beside a size column, a name with no number has nothing to add.
        if !name.phrases.isEmpty, hasColumnSize, !evidence.name.hasDigit { candidates.removeAll(where: \.isFromName) }
        gatherUnitPrice(evidence, conventions)
    }

    mutating func gatherName(_ evidence: SizeEvidence, _ conventions: SizeConventions) {
        candidates.removeAll(keepingCapacity: true)
        var style = TextStyle(isCell: false, measures: conventions.measures(for: evidence.currency))
        style.packSize = conventions.packSize
        style.timesIntroduces = conventions.timesIntroduces
        name.parse(evidence.name, style: style)
        name.addCandidates(from: .name, to: &candidates)
    }

    private var hasColumnSize: Bool { candidates.contains { !$0.isFromName && $0.standing == .usual && !$0.isWeak } }

    /// Whether the size cell alone decided, so that any record with that cell and no other evidence reads the same.
    var isDecidedByCell: Bool {
        unitPriceRange.isEmpty && (cell.isSelfContained || cell.phrases.isEmpty) && hasColumnSize
    }

    func usual(fromName: Bool) -> Int? {
        candidates.firstIndex { $0.standing == .usual && $0.isFromName == fromName }
    }

    func stated(_ dimension: UnitDimension, fromName: Bool) -> Int? {
        candidates.firstIndex { $0.standing != .possible && $0.dimension == dimension && $0.isFromName == fromName }
    }

    /// Replaces the candidates of the columns.
    mutating func gatherColumns(_ evidence: SizeEvidence, _ conventions: SizeConventions) {
        while candidates.last?.isFromName == false { candidates.removeLast() }
        cell.clear()
        sizeRange = 0..<evidence.size.count
        unitPriceRange = 0..<0
        roundedAmount = nil
        guard !evidence.size.isEmpty || !evidence.quantity.isEmpty || !evidence.unit.isEmpty else { return }
        let start = candidates.count
        let unit = UnitPhrase(evidence.unit)
        if !evidence.size.isEmpty, WrittenNumber(cell: evidence.size) == nil {
            if let place = WrittenUnitPrice.place(in: evidence.size) { (unitPriceRange, sizeRange) = place }
            addCell(evidence.size.part(sizeRange), from: .size, beside: unit, evidence, conventions)
            let span = SizeCandidate.Span(
                start: Int16(sizeRange.lowerBound), end: Int16(min(sizeRange.upperBound, Tokenizer.longestText + 1)))
            for index in start..<candidates.count {
                candidates[index].place = SizeCandidate.Place(source: .size, span: span)
            }
            if candidates.count > start { return }
        }
        if conventions.numberMeaning(in: evidence) != .none, !evidence.numberCell.isEmpty {
            guard let number = WrittenNumber(cell: evidence.numberCell) else {
                if !evidence.quantity.isEmpty {
                    addCell(evidence.quantity, from: .numberAndUnit, beside: unit, evidence, conventions)
                }
                return
            }
            return addNumber(number, unit: unit, evidence, conventions)
        }
        if case .unitColumn = conventions.unitPriceBase, conventions.trustsUnitPrice, !evidence.unitPriceText.isEmpty {
            return
        }
        guard let unit, unit.number == nil else {
            return addCell(evidence.unit, from: .unit, beside: nil, evidence, conventions)
        }
        let quantity = unit.unit.quantity(conventions.measures(for: evidence.currency))
        // Nothing is priced by the gram: such a cell is left over from an empty quantity.
        guard !unit.unit.comesInThousands || unit.unit == .item else { return }
        add(quantity, from: .unit, notes: quantity.dimension == .count ? [] : .loose, isWeak: true)
    }

    private mutating func addCell(
        _ text: ByteText, from source: SizeCandidate.Place.Source, beside unit: UnitPhrase?, _ evidence: SizeEvidence,
        _ conventions: SizeConventions
    ) {
        var style = TextStyle(isCell: true, measures: conventions.measures(for: evidence.currency))
        style.mark = source == .unit ? conventions.unitMark : conventions.sizeMark
        style.slash = conventions.slash
        style.packSize = conventions.packSize
        style.impliedUnit = (unit ?? conventions.defaultUnit ?? conventions.headerUnit)?.unit ?? .item
        cell.parse(text, style: style, context: name.goods)
        cell.addCandidates(from: source, to: &candidates)
    }

    private mutating func addNumber(
        _ written: WrittenNumber, unit: UnitPhrase?, _ evidence: SizeEvidence, _ conventions: SizeConventions
    ) {
        let measures = conventions.measures(for: evidence.currency)
        func amount(of unit: UnitPhrase?) -> Quantity? {
            guard let number = written.size(in: unit?.unit ?? .item, mark: conventions.sizeMark), number.isPositive,
                let one = unit == nil ? Quantity(1, .count) : unit?.quantity(measures),
                let amount = try? number * one.amount, one.dimension != .count || amount.asCount != nil
            else { return nil }
            return Quantity(amount, one.dimension)
        }
        var meaning = conventions.numberMeaning(in: evidence)
        // Whatever other records do, "2 l" is not two millilitres, nor "500 g" half a tonne.
        if let stated = unit?.unit, stated.dimension.isMassOrVolume,
            let number = written.size(in: stated, mark: conventions.sizeMark),
            stated.comesInThousands
                ? meaning == .large && number >= 100
                : meaning == .small && number < 10
                    && !candidates.contains(where: { $0.amount.isNear(number.scaled(1, over: 1000)) })
        {
            meaning = .ofUnit
        }
        let beside = meaning == .ofBase ? UnitPhrase(evidence.unitPriceUnit) ?? unit : unit
        let source: SizeCandidate.Place.Source = meaning == .ofBase ? .numberAndBase : .numberAndUnit
        if meaning == .large || meaning == .small {
            let scale = UnitPhrase(meaning == .large ? .kilogram : .gram)
            guard let mass = amount(of: scale) else { return }
            if let dimension = unit?.unit.dimension, dimension.isMassOrVolume {
                add(Quantity(mass.amount, dimension), from: source, isWeak: conventions.headerUnit != nil)
            } else if let header = conventions.headerUnit, header.unit.dimension.isMassOrVolume {
                add(Quantity(mass.amount, header.unit.dimension), from: source, isWeak: true)
            } else if unit != nil, let count = amount(of: unit) {
                add(count, from: source, isWeak: true)
            }
            addPossible(mass.amount, count: amount(of: nil), from: source)
        } else if let known = beside ?? conventions.defaultUnit, let quantity = amount(of: known) {
            let isOneWeighed = quantity.dimension == .mass && evidence.isLoose
            add(quantity, from: source, notes: isOneWeighed ? .loose : [], unit: known.unit)
        } else if let header = conventions.headerUnit, let quantity = amount(of: header) {
            add(quantity, from: source, unit: header.unit, isWeak: true)
            if quantity.dimension.isMassOrVolume { addPossible(quantity.amount, count: nil, from: source) }
        } else if beside == nil, !evidence.unit.isEmpty, let count = amount(of: nil)?.amount.asCount,
            evidence.unit.hasDigit
        {
            // "2" beside "6 x 330 ml".
            let start = candidates.count
            addCell(evidence.unit, from: source, beside: nil, evidence, conventions)
            for index in start..<candidates.count {
                candidates[index] = candidates[index].multiplied(by: count) ?? candidates[index]
            }
        } else if evidence.isLoose || cell.tokens.roles.contains(.loose) && !evidence.size.isEmpty,
            let mass = amount(of: UnitPhrase(.gram)), mass.amount >= .grams(50)
        {
            // Goods that are sold by weight don't come 500 to the pack.
            add(mass, from: source, notes: .loose)
        } else if let count = amount(of: nil) {
            add(count, from: source)
        } else if let mass = amount(of: UnitPhrase(.kilogram)) {
            addPossible(mass.amount, count: nil, from: source)
        }
    }

    private mutating func add(
        _ quantity: Quantity, from source: SizeCandidate.Place.Source, notes: Notes = [], unit: SizeUnit? = nil,
        isWeak: Bool = false
    ) {
        candidates.append(
            SizeCandidate(
                quantity: quantity, notes: notes, standing: .usual, place: SizeCandidate.Place(source: source),
                isInLargeUnit: unit == .kilogram || unit == .litre, isWeak: isWeak))
    }

    /// Adds a number that the feed's unit price may show to be kilograms, litres or pieces.
    private mutating func addPossible(_ amount: Rational, count: Quantity?, from source: SizeCandidate.Place.Source) {
        var candidate = SizeCandidate(
            quantity: Quantity(amount, .mass), standing: .possible, place: SizeCandidate.Place(source: source),
            isWeak: true)
        candidates.append(candidate)
        candidate.quantity.dimension = .volume
        candidates.append(candidate)
        guard let count else { return }
        candidate.quantity = count
        candidates.append(candidate)
    }

    mutating func gatherUnitPrice(_ evidence: SizeEvidence, _ conventions: SizeConventions) {
        unitPrice = nil
        var text = evidence.unitPriceText.isEmpty ? evidence.size.part(unitPriceRange) : evidence.unitPriceText
        // "16 oz ($0.25/oz)".
        if text.last == UInt8(ascii: ")"), let place = WrittenUnitPrice.place(in: text) {
            text = text.part(place.price)
        }
        let measures = conventions.measures(for: evidence.currency)
        guard conventions.trustsUnitPrice, !text.isEmpty,
            let price = WrittenUnitPrice(text, mark: conventions.unitPriceMark, measures: measures)
        else { return }
        var base = price.base ?? evidence.unitPriceBase(measures)
        var amount = Rational(1)
        var hint = UnitDimension?.none
        if base == nil {
            switch conventions.unitPriceBase {
            case .fixed(let fixed): base = fixed.quantity(measures)
            case .unitColumn: base = UnitPhrase(evidence.unit)?.quantity(measures)
            case .hundred: amount = Rational(1, over: 10)
            case .standard: break
            }
            if let dimension = UnitPhrase(evidence.unit)?.unit.dimension, dimension.isMassOrVolume { hint = dimension }
        }
        unitPrice = FeedUnitPrice(
            unitPrice: price.amount, base: base?.amount ?? amount, dimension: base?.dimension ?? hint,
            isDimensionGuessed: base == nil,
            evidence: evidence, ignoresSales: conventions.unitPriceIgnoresSales)
    }
}

extension SizeEvidence {
    /// The cell that holds a bare number, if any does.
    var numberCell: ByteText { quantity.isEmpty ? size : quantity }

    /// The base that the unit price's own columns give.
    fileprivate func unitPriceBase(_ measures: MeasureSystem) -> Quantity? {
        guard let unit = UnitPhrase(unitPriceUnit) else {
            return WrittenNumber(cell: unitPriceAmount) == nil ? UnitPhrase(unitPriceAmount)?.quantity(measures) : nil
        }
        var base = unit
        if unit.number == nil, let number = WrittenNumber(cell: unitPriceAmount)?.size(in: unit.unit, mark: nil),
            number.isPositive
        {
            base.number = number
        }
        return base.quantity(measures)
    }
}
