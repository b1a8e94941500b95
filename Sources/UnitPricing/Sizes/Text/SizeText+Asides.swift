import ByteScanning

// Many measures in a name are not the contents: a capacity, a wearer's weight, a dose, a model.
extension SizeText {
    /// In kilograms or litres. From here on, a measure may well be a capacity or a wearer's weight.
    private static var large: Rational { 2 }
    /// The heaviest sack and the smallest tank, in kilograms and litres.
    private static var heaviestSack: Rational { 55 }
    private static var smallestTank: Rational { 100 }
    /// A pallet tank holds 1,000 l.
    private static var largestDrum: Rational { 1000 }
    /// So few sheets are the layers of each.
    private static var mostPlies: Rational { 4 }

    /// Whether a cell's measure is written as a bin bag's is. Otherwise a cell is believed whatever the goods are.
    func couldBeCapacity(_ phrase: SizePhrase) -> Bool {
        phrases.count > 1 || phrase.has([.measureFirst, .range])
            || (phrase.packs > 1 && phrase.dimension == .volume && phrase.each > Self.large)
    }

    /// Whether it is like `4x125`, whose second number is more likely grams than pieces.
    func isBareMultipack(_ phrase: SizePhrase) -> Bool {
        phrase.isCount && phrase.packs > 1 && phrase.noun.isEmpty && style.isCell && phrase.each >= 50
    }

    func measuresSomethingElse(_ phrase: SizePhrase, in text: ByteText) -> Bool {
        guard let unit = phrase.unit else { return true }
        if unit == .metre, goods.contains(.diners) { return true }
        if unit == .wash { return phrase.has(.range) && phrase.amount < 10 }
        if unit == .sheet { return goods.contains(.razor) || phrase.amount <= Self.mostPlies }
        if isBareMultipack(phrase) { return !goods.contains(.portion) }
        guard !phrase.isCount, !style.isCell || couldBeCapacity(phrase) else { return false }
        switch unit {
        case .microgram, .milligram: return isDose(phrase)
        // Nobody writes so many grams: two numbers have run together.
        case .gram: return phrase.each >= Self.smallestTank || isNetwork(phrase, in: text) || isDose(grams: phrase)
        // In Dutch, "1 dag" is a day.
        case .decagram: return phrase.each == .grams(10)
        case .kilogram, .pound: return isWearerOrLoad(phrase)
        case _ where unit.dimension == .volume: return isCapacity(phrase, in: unit)
        case _ where unit.dimension == .length: return isSideOrAge(phrase, in: unit)
        default: return unit == .squareCentimetre || unit.dimension == .area && goods.contains(.utensil)
        }
    }

    private func isCounted(_ phrase: SizePhrase) -> Bool {
        phrase.packs > 1 || phrases.contains { $0.isCount && $0.amount > 1 && !$0.has(.weak) }
    }

    /// Only saffron and the like are sold by the milligram.
    private func isDose(_ phrase: SizePhrase) -> Bool {
        let isAlone = phrases.count == 1 && phrase.packs == 1 && !goods.contains(.medicine)
        return !style.isCell && !(isAlone && phrase.each >= Rational.grams(1).scaled(1, over: 10))
    }

    /// Whether it is the `1 g` of forty tablets.
    private func isDose(grams phrase: SizePhrase) -> Bool {
        guard !style.isCell, phrase.each == .grams(1) else { return false }
        return phrase.packs > 1 ? goods.contains(.medicine) : phrases.contains { $0.isCount && $0.amount >= 8 }
    }

    /// Whether goods that are sold in bulk come in a drum or a sack of this size.
    private func isBulk(_ phrase: SizePhrase) -> Bool {
        !goods.isDisjoint(with: [.bulk, .liquid]) && goods.isDisjoint(with: [.utensil, .sack]) && phrases.count == 1
            && phrase.amount <= Self.largestDrum && !tokens[phrase.first - 1].has(.yield)
    }

    /// Whether `phrase` is the `5G` of a telephone.
    private func isNetwork(_ phrase: SizePhrase, in text: ByteText) -> Bool {
        let (number, unit) = (tokens[phrase.first], tokens[phrase.first + 1])
        guard phrase.next == phrase.first + 2, number.isWhole, (2...6).contains(number.digits), unit.length == 1 else {
            return false
        }
        return goods.contains(.device) || (!unit.isSpaced && unit.starts(with: "G") && text.hasLowercase)
    }

    private func isWearerOrLoad(_ phrase: SizePhrase) -> Bool {
        let each = phrase.each
        if goods.contains(.worn) && each >= Self.large || each > Self.heaviestSack && !style.isCell && !isBulk(phrase) {
            return true
        }
        if tokens[phrase.next].kind == .plus, isCounted(phrase) { return true }
        guard phrase.has(.range) else { return false }
        if !style.isCell, each >= 10 || phrases.contains(where: { $0.unit == .milligram }) { return true }
        return style.slash != .times
            && (goods.contains(.creature) || isCounted(phrase) && phrase.packs == 1 && each >= Self.large)
    }

    private func isCapacity(_ phrase: SizePhrase, in unit: SizeUnit) -> Bool {
        let each = phrase.each
        let isCounted = isCounted(phrase)
        if each >= Self.smallestTank, isBulk(phrase) { return false }
        if goods.contains(.drink) || tokens[phrase.next].kind == .plus { return each >= Self.smallestTank }
        if goods.contains(.utensil), isCounted || each >= Self.large { return true }
        if goods.contains(.worn), unit == .litre, each >= Self.large { return true }
        let isUnitOfBags = unit == .litre || unit.isImperial && unit != .fluidOunce
        if goods.contains(.sack), each > Self.large || isCounted && isUnitOfBags { return true }
        guard !style.isCell, each >= Self.large else { return false }
        let isMany = phrase.packs >= 10 || phrases.contains { $0.isCount && $0.amount >= 5 }
        let hasSides = phrases.contains { $0.dimension == .length && $0.packs > 1 }
        return each >= Self.smallestTank || hasSides || (isCounted && each >= 20)
            || (isMany && each > Self.large && !goods.contains(.liquid))
    }

    private func isSideOrAge(_ phrase: SizePhrase, in unit: SizeUnit) -> Bool {
        if style.isCell { return phrases.count > 1 && unit != .metre }
        guard unit == .metre || unit == .foot || unit == .yard, !phrase.has(.range) else { return true }
        if goods.contains(.long) { return false }
        // "3M" is a maker, "6m+" an age, "10 M" a count of medium ones, and "500 m" millilitres cut short.
        let word = tokens[phrase.next - 1]
        return word.length == 1
            && (phrase.each >= 20 || word.starts(with: "M") || tokens[phrase.next].kind == .plus
                || tokens[phrase.first - 1].kind == .plus || goods.contains(.creature))
    }
}
