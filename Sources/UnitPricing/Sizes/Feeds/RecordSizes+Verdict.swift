extension RecordSizes {
    /// The record's size when no dimension is asked for.
    func usualVerdict(_ conventions: SizeConventions) -> SizeCandidate? {
        let chosen = usualChoice(conventions)
        guard let witness else { return chosen?.candidate }
        guard let chosen else { return standIn(witness, in: nil) }
        if let count = countThatIsPriced(witness, insteadOf: chosen.candidate) { return count }
        // One piece, or a bare selling unit, says less than a price per kilogram does.
        let quantity = chosen.candidate.quantity
        let isVague = chosen.candidate.isWeak || quantity == Quantity(1, .count)
        let isConfirmed = witness.fits(quantity) && witness.dimension ?? quantity.dimension == quantity.dimension
        if isVague, !isConfirmed, let better = standIn(witness, in: nil) { return better }
        return hear(witness, on: chosen)
    }

    /// The record's size in `dimension`, if its text or its unit price gives one.
    func verdict(in dimension: UnitDimension, _ conventions: SizeConventions) -> SizeCandidate? {
        let chosen = choose(stated(dimension, fromName: true), stated(dimension, fromName: false), conventions)
        guard let witness else { return chosen?.candidate }
        return chosen.map { hear(witness, on: $0) } ?? standIn(witness, in: dimension)
    }

    /// Where a shop prices by the piece, a measure in the name is most often a capacity: `freezer bags 3 l`.
    private func countThatIsPriced(_ witness: Witness, insteadOf named: SizeCandidate) -> SizeCandidate? {
        guard named.isFromName, named.dimension != .count, !name.goods.contains(.drink),
            let count = candidates.last(where: { $0.standing != .possible && $0.dimension == .count }),
            count.amount > 1,
            witness.fits(count.quantity), witness.dimension ?? .count == .count
        else { return nil }
        let isEachPiece = Rational(named.packs) == count.amount
        switch named.dimension {
        case .mass, .volume:
            let isLikelyContents = named.each < 1 && (isEachPiece || named.amount < 1)
            return isLikelyContents ? nil : count
        default:
            return isEachPiece || named.amount == count.amount ? nil : count
        }
    }

    private struct Choice {
        var candidate: SizeCandidate
        /// Whether the name and the column disagreed.
        var wasContested = false
    }

    private func usualChoice(_ conventions: SizeConventions) -> Choice? {
        let (nameIndex, columnIndex) = (usual(fromName: true), usual(fromName: false))
        guard let nameIndex, let columnIndex else { return choose(nameIndex, columnIndex, conventions) }
        let (named, column) = (candidates[nameIndex], candidates[columnIndex])
        let dimension = takesDimension(from: named, over: column, conventions) ? named.dimension : column.dimension
        return choose(stated(dimension, fromName: true), stated(dimension, fromName: false), conventions)
    }

    /// Whether the offer is measured as its name has it, rather than as its column does.
    private func takesDimension(from named: SizeCandidate, over column: SizeCandidate, _ conventions: SizeConventions)
        -> Bool
    {
        if column.dimension == .count { return !outweighs(count: column, named, conventions) }
        if column.isWeak {
            let isSoldByWeight = column.notes.contains(.loose) && conventions.unitSells
            return named.dimension != .count || !isSoldByWeight
        }
        guard named.dimension.isMassOrVolume, column.dimension.isMassOrVolume, !named.isWeak,
            !named.notes.contains(.ambiguousPack)
        else { return false }
        // Columns often have the name's number with the wrong one of kilograms and litres.
        return named.amount.isNear(column.amount) || Self.rounds(named.amount, to: column)
    }

    /// Whether a count in the column says more than the name's measure.
    private func outweighs(count: SizeCandidate, _ named: SizeCandidate, _ conventions: SizeConventions) -> Bool {
        let isLarge = named.each >= (count.amount > 1 ? 2 : 20) && !name.goods.contains(.drink)
        let isCapacity = named.dimension == .volume && (isLarge || name.goods.contains(.utensil))
        // "Sweetener 1 g" beside "2000 EA": no piece is as light as the total would make it.
        let isOnePiece = named.dimension == .mass && named.amount.scaled(100_000) < count.amount.scaled(2)
        if isCapacity || isOnePiece { return true }
        return count.amount > 1
            && (named.dimension == .length || named.isWeak || conventions.hasCaseTotals && count.packs > 1)
    }

    /// Weighs the name's size against the column's, in one dimension.
    private func choose(_ nameIndex: Int?, _ columnIndex: Int?, _ conventions: SizeConventions) -> Choice? {
        guard let nameIndex, let columnIndex else {
            return (nameIndex ?? columnIndex).map { Choice(candidate: candidates[$0]) }
        }
        var (named, column) = (candidates[nameIndex], candidates[columnIndex])
        if column.isWeak {
            // "Potatoes 25 kg sack", sold by the "kg".
            guard column.notes.contains(.loose), column.amount < named.amount,
                conventions.unitSells || named.notes.contains(.approximate)
            else { return Choice(candidate: named) }
            return Choice(candidate: column.with(.usual, adding: .severalSizes), wasContested: true)
        }
        if named.amount.isNear(column.amount) {
            column.notes.formUnion(named.notes.intersection([.approximate, .drained]))
            // An unclear pack is no clearer for being repeated.
            if column.packs == 1 { column.notes.formUnion(named.notes.intersection(.ambiguousPack)) }
            return Choice(candidate: column)
        }
        if named.isWeak || named.notes.contains(.loose) { return Choice(candidate: column) }
        if named.dimension == .count, column.amount == 1 { return Choice(candidate: named) }
        if named.packs > 1, column.packs == 1, column.amount.scaled(named.packs).isNear(named.amount) {
            return Choice(candidate: named.with(.usual, adding: .sizeFromName), wasContested: true)
        }
        if column.amount == 1, named.notes.contains(.approximate), column.dimension == .mass,
            conventions.hasCaseTotals || named.amount > 1
        {
            column.notes.insert(.loose)
        } else if column.amount < named.amount {
            if !column.notes.contains(.drained), column.dimension.isMassOrVolume { column.notes.insert(.disputed) }
        } else if !isCaseTotal(column, of: named, conventions) {
            if !named.notes.contains(.drained) { named.notes.insert(.disputed) }
            return Choice(candidate: named, wasContested: true)
        }
        return Choice(candidate: column, wasContested: true)
    }

    private func isCaseTotal(_ column: SizeCandidate, of named: SizeCandidate, _ conventions: SizeConventions) -> Bool {
        if column.packs > named.packs || !column.dimension.isMassOrVolume { return true }
        // Wholesalers' cases go by weight, and need not hold a whole number of pieces.
        if conventions.hasCaseTotals, named.amount.scaled(2) <= column.amount { return true }
        guard let count = Self.multiple(column.amount, of: named.amount) else { return false }
        let isInName = candidates.contains { $0.isFromName && $0.quantity == Quantity(Rational(count), .count) }
        // Twice the size may be an old pack, and ten or a hundred times a slipped mark.
        return conventions.hasCaseTotals || isInName || ![2, 10, 100].contains(count) && count <= 200
    }

    /// How many times `piece` goes into `whole`, if that is two or more and very nearly exact.
    static func multiple(_ whole: Rational, of piece: Rational) -> Int? {
        guard let ratio = try? whole / piece, let count = (try? ratio + Rational(1, over: 2))?.floor, count >= 2,
            let gap = try? ratio - Rational(count), gap.magnitude <= Rational(1, over: 20)
        else { return nil }
        return count
    }

    /// Lets the feed's unit price confirm, replace or dispute a choice.
    private func hear(_ witness: Witness, on choice: Choice) -> SizeCandidate {
        let chosen = choice.candidate
        if chosen.notes.contains(.sizeFromName), let roundedAmount, witness.fits(roundedAmount) { return chosen }
        if witness.fits(chosen.quantity) { return confirmed(chosen, wasInDoubt: choice.wasContested) }
        if witness.repeatsPrice, witness.dimension ?? .count == .count { return chosen }
        var (nearest, fitsAnother) = (chosen, roundedAmount.map(witness.fits) ?? false)
        for other in candidates {
            let fits = witness.fits(other.quantity)
            if fits, other.dimension == chosen.dimension { return confirmed(other, wasInDoubt: true) }
            fitsAnother = fitsAnother || fits && other.quantity != Quantity(1, .count)
            // A deposit or an old price puts a unit price a little off, but it still shows which size was meant.
            if other.dimension == chosen.dimension, other.amount.isNear(witness.implied, percent: 25),
                !nearest.amount.isNear(witness.implied, percent: 25)
            {
                nearest = other
            }
        }
        guard !fitsAnother, witness.bears(on: chosen.dimension) else { return chosen }
        // A unit price that names no base may be per gram in one record and per kilogram in the next.
        if witness.isHinted, witness.fits(Quantity(chosen.amount.scaled(1000), chosen.dimension)) { return chosen }
        if !chosen.isFromName, chosen.isInLargeUnit, Self.rounds(witness.implied, to: chosen, slack: 12) {
            var exact = confirmed(chosen, wasInDoubt: true)
            exact.quantity.amount = witness.implied
            return exact
        }
        nearest.notes.insert(.disputed)
        guard witness.implied < nearest.amount else { return nearest }
        return SizeCandidate(
            quantity: Quantity(witness.implied, chosen.dimension), notes: [.disputed, .feedUnitPrice], standing: .usual,
            place: nearest.place)
    }

    private func confirmed(_ candidate: SizeCandidate, wasInDoubt: Bool) -> SizeCandidate {
        let doubts: Notes = [.ambiguousPack, .sizeOfEach, .severalSizes, .sizeFromName, .disputed]
        var candidate = candidate
        if wasInDoubt || !candidate.notes.isDisjoint(with: doubts) {
            candidate.notes = candidate.notes.subtracting(doubts).union(.feedUnitPrice)
        }
        return candidate
    }

    /// The size that the feed's unit price alone gives, in `wanted` if that is not nil.
    private func standIn(_ witness: Witness, in wanted: UnitDimension?) -> SizeCandidate? {
        guard let dimension = witness.dimension, dimension == wanted ?? dimension else { return nil }
        // A unit price that repeats the price says "1 item" of everything.
        if dimension == .count, witness.fits(Quantity(1, .count)) { return nil }
        if let fitting = candidates.first(where: { $0.dimension == dimension && witness.fits($0.quantity) }) {
            return confirmed(fitting, wasInDoubt: true)
        }
        if witness.repeatsPrice, wanted != nil || candidates.contains(where: \.isFromName) { return nil }
        var implied = SizeCandidate(
            quantity: Quantity(witness.implied, dimension), notes: .feedUnitPrice, standing: .usual,
            place: SizeCandidate.Place(source: .unitPrice))
        if witness.repeatsPrice, dimension == .mass { implied.notes.insert(.loose) }
        let isCounted = dimension == .count || dimension == .sheets || dimension == .washes
        guard isCounted else { return implied }
        guard let whole = try? witness.implied.rounded(places: 0), whole.isPositive,
            witness.fits(Quantity(whole, dimension))
        else { return nil }
        implied.quantity.amount = whole
        return implied
    }
}
