import ByteScanning

// The name and the columns correct each other before anything is chosen.
extension RecordSizes {
    mutating func crossCheck(_ evidence: SizeEvidence, _ conventions: SizeConventions) {
        if name.isMixedCombo, name.goods.union(cell.goods).contains(.combo) { candidates.removeAll() }
        if let column = usual(fromName: false) {
            if conventions.oneIsFiller, candidates[column].quantity == Quantity(1, .count) {
                candidates.remove(at: column)
            } else if let named = usual(fromName: true) {
                compare(named, with: column, isBare: cell.phrases.isEmpty, conventions)
            }
        }
        if case let cell = conventions.packCount(in: evidence), !cell.isEmpty { applyPackCount(cell, conventions) }
    }

    private mutating func compare(_ nameIndex: Int, with columnIndex: Int, isBare: Bool, _ conventions: SizeConventions)
    {
        let named = candidates[nameIndex]
        let column = candidates[columnIndex]
        switch (named.dimension.isMassOrVolume, column.dimension.isMassOrVolume) {
        case (true, true):
            let twin = stated(column.dimension, fromName: true) ?? nameIndex
            checkMeasures(twin, columnIndex, conventions)
        case (true, false) where column.dimension == .count:
            // "Rucola 125g" with "125 Stück".
            let repeatsNumber =
                column.amount == named.amount.scaled(1000)
                || (isBare && column.amount == named.amount && named.amount > 1 && named.amount < 20
                    && named.packs == 1)
            if repeatsNumber, stated(.count, fromName: true).map({ candidates[$0].amount }) != column.amount {
                candidates.remove(at: columnIndex)
            } else if named.packs == 1, !named.notes.contains(.ambiguousPack), stated(.count, fromName: true) == nil {
                pair(nameIndex, withCount: column, conventions)
            }
        case (false, true) where named.dimension == .count:
            // The column repeats the name's count as kilograms or litres, or a bin bag's capacity.
            let isCapacity = name.phrases.contains {
                $0.has(.aside) && $0.dimension == .volume && $0.each == column.amount
            }
            if named.amount > 1,
                column.amount == named.amount && named.amount >= 20 && !conventions.hasCaseTotals
                    || isCapacity && column.dimension == .volume
            {
                candidates.removeAll { !$0.isFromName }
                unitPrice = nil
                return
            }
            let isPortions = name.phrases.allSatisfy { $0.has(.weak) || $0.noun.contains(.portion) }
            if column.packs == 1, !column.isWeak, cell.phrases.count <= 1, !isPortions {
                pair(columnIndex, withCount: named, conventions)
            }
        default:
            break
        }
    }

    /// Finds a column that only rounds the name's size, or mistypes it.
    private mutating func checkMeasures(_ nameIndex: Int, _ columnIndex: Int, _ conventions: SizeConventions) {
        let named = candidates[nameIndex]
        let column = candidates[columnIndex]
        guard named.amount != column.amount, !column.isWeak, let ratio = try? column.amount / named.amount else {
            return
        }
        let isSameDimension = named.dimension == column.dimension
        if isMistyped(column, times: ratio, conventions) {
            candidates[nameIndex].notes.insert(.disputed)
            // The feed's unit price may repeat the typo, so it is not asked.
            unitPrice = nil
        } else if ratio.isNear(Rational(1, over: 1000), percent: 15), column.amount < .grams(5),
            named.amount <= 5
        {
            candidates[nameIndex].notes.insert(.sizeFromName)
            roundedAmount = column.quantity
        } else if isSameDimension, Self.rounds(named.amount, to: column) {
            // Where little is at stake, the unit price may show that the shop means its column.
            if let unitPrice, ratio.isNear(1, percent: 5), unitPrice.fits(column.quantity),
                !unitPrice.fits(named.quantity)
            {
                return
            }
            roundedAmount = column.quantity
        } else if named.packs > 1, column.packs == named.packs, column.each.isNear(named.amount) {
            // "6x80g" with "6x480g": the column has the total for each.
            candidates[nameIndex].notes.insert(.sizeFromName)
        } else if column.amount == 1, ratio > 1, unitPrice?.repeatsPrice == true, !conventions.hasCaseTotals,
            !named.notes.contains(.approximate), !column.notes.contains(.loose)
        {
            // A size of 1 and a unit price that repeats the price are both what an unfilled record holds.
            candidates[nameIndex].notes.insert(.disputed)
            unitPrice = nil
        } else {
            return
        }
        candidates.removeAll { !$0.isFromName && $0.dimension == column.dimension }
    }

    /// Whether a column that is `ratio` times the name's size is mistyped, rather than a case's total.
    private func isMistyped(_ column: SizeCandidate, times ratio: Rational, _ conventions: SizeConventions) -> Bool {
        guard ratio >= 8, column.packs == 1, column.amount >= 2 || ratio == 10, !column.notes.contains(.loose) else {
            return false
        }
        let isCounted = candidates.contains { $0.isFromName && $0.dimension == .count && $0.amount.isNear(ratio) }
        if isCounted { return false }
        if ratio.isNear(1000, percent: 15) { return true }
        return conventions.sellsSinglePacks || (ratio > 200 && !conventions.hasCaseTotals)
    }

    /// Whether `column` is `exact` to two decimals of a kilogram or to a whole gram, within so many `tenths` of half a step.
    static func rounds(_ exact: Rational, to column: SizeCandidate, tenths: Int = 10) -> Bool {
        let steps = column.isInLargeUnit && column.amount.scaled(100).isWhole ? 100 : 1000
        guard column.packs == 1, column.amount.scaled(steps).isWhole, let gap = try? exact - column.amount else {
            return false
        }
        return gap.magnitude.scaled(steps * 20) <= Rational(tenths)
    }

    /// Reads a measure whose count stands in another field.
    private mutating func pair(_ index: Int, withCount count: SizeCandidate, _ conventions: SizeConventions) {
        let measure = candidates[index]
        guard let pieces = count.amount.asCount, pieces > 1, var each = measure.multiplied(by: pieces) else { return }
        each.place.multiplier = Int32(pieces)
        let goods = name.goods.union(cell.goods)
        let isDrink =
            measure.dimension == .volume && !goods.isDisjoint(with: [.drink, .vessel]) && !goods.contains(.ice)
        // 975 ml is no bottle's size, but that of fifteen shots.
        let isShots =
            !SizeText.isBottleSize(measure.amount) && measure.amount >= .millilitres(60 * pieces)
            && (try? measure.amount / .millilitres(5 * pieces))?.isWhole == true
        let isOneDrink =
            isDrink && !isShots && measure.amount >= .millilitres(125) && measure.amount <= 2
            && (measure.amount < .millilitres(125 * pieces)
                || SizeText.isBottleSize(measure.amount) && goods.contains(.vessel))
        if conventions.packSize == .each || (isOneDrink && conventions.packSize == nil) {
            candidates[index] = each.with(measure.standing, adding: conventions.packSize == nil ? .sizeOfEach : [])
            candidates.insert(measure.with(.possible), at: index + 1)
        } else {
            if conventions.packSize == nil { candidates[index].notes.insert(.ambiguousPack) }
            candidates.insert(each.with(.possible), at: index + 1)
        }
    }

    private mutating func applyPackCount(_ cell: ByteText, _ conventions: SizeConventions) {
        guard let count = Self.packCount(cell), count > 1, conventions.packCountMultiplies != false else { return }
        let multiplies = conventions.packCountMultiplies == true
        let pieces = SizeCandidate(
            quantity: Quantity(Rational(count), .count), standing: multiplies ? .usual : .possible,
            place: SizeCandidate.Place(source: .packCount))
        var hasCount = false
        for index in candidates.indices where candidates[index].standing != .possible {
            let single = candidates[index]
            hasCount = hasCount || single.dimension == .count
            // "6 x 330 ml" beside a pack count of 6 says the same thing twice.
            let isRepeated = candidates.contains { $0.packs == count || $0.quantity == pieces.quantity }
            guard !isRepeated || candidates.contains(where: { $0.place.multiplier == count }),
                var whole = single.multiplied(by: count)
            else { continue }
            whole.place.multiplier = Int32(clamping: Int(whole.place.multiplier) * count)
            candidates[index] = multiplies ? whole : single.with(single.standing, adding: .ambiguousPack)
            candidates.append((multiplies ? single : whole).with(.possible))
        }
        if !hasCount { candidates.append(multiplies && !candidates.isEmpty ? pieces.with(.secondary) : pieces) }
    }

    static func packCount(_ cell: ByteText) -> Int? {
        if let number = WrittenNumber(cell: cell) { return number.size(in: nil, mark: nil)?.asCount }
        guard let phrase = UnitPhrase(cell), phrase.unit == .item else { return nil }
        return phrase.number?.asCount
    }
}
