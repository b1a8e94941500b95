/// Whether the measure beside a count is each piece's or the whole pack's.
enum PackReading {
    /// The text or the profile says so.
    case each, total
    /// The container or the kind of goods points to each piece.
    case likelyEach
    /// Nothing does, so the total is taken, which is the dearer reading.
    case unclear
}

extension SizeText {
    /// Reads a `measure` and a `count` that no `x` joins.
    func packReading(of measure: SizePhrase, count: SizePhrase) -> PackReading {
        if measure.has(.each) { return .each }
        if measure.has(.total)
            || count.has(.weak) && !count.noun.contains(.smallVessel) && !count.noun.contains(.vessel)
        {
            return .total
        }
        if measure.packs > 1 {
            return count.has(.bundled) || count.noun.contains(.pack) && count.amount < Rational(measure.packs)
                ? .unclear : .total
        }
        if measure.has(.bracketed), !count.has(.bracketed), measure.first <= count.next + 2, measure.first > count.first
        {
            return .total
        }
        if let stated = style.packSize { return stated == .each ? .each : .total }
        if count.amount > 48 { return count.noun.contains(.portion) ? .total : .unclear }
        switch measure.dimension {
        case .mass: return massReading(of: measure, count: count)
        case .volume: return volumeReading(of: measure, count: count)
        case .sheets:
            // No roll has more than about 500 sheets, and few have under 40.
            return measure.amount <= 500 && measure.amount < count.amount.scaled(40)
                || measure.amount <= 300 && count.amount >= 4 ? .likelyEach : .unclear
        case .length, .area: return .unclear
        case .count, .washes: return .total
        }
    }

    private func volumeReading(of measure: SizePhrase, count: SizePhrase) -> PackReading {
        let (volume, pieces) = (measure.amount, count.amount)
        if count.noun.contains(.portion), !count.noun.contains(.vessel), !goods.contains(.ice) { return .total }
        if volume > Rational(5, over: 2) || (volume > 1 && pieces > 24) { return .unclear }
        if count.noun.contains(.vessel) || tokens[measure.next].has(.vessel) { return .likelyEach }
        if goods.contains(.ice), !goods.contains(.vessel) {
            // No ice is smaller than about 35 ml.
            return volume < pieces.scaled(35, over: 1000) && volume <= Rational(150, over: 1000)
                ? .likelyEach : .unclear
        }
        if isWrapped(measure, count), !goods.contains(.drink) { return .unclear }
        let isDrink = !goods.isDisjoint(with: [.drink, .vessel]) && volume >= Rational(1, over: 10)
        // "4 pack 400 ml" of something unknown may be four of 100 ml.
        let isCaseSize = [2, 3, 4, 6, 8, 12, 18, 20, 24].contains(count.wholeCount)
        if !isDrink, count.noun.contains(.piece), !isCaseSize, !count.has(.bundled) { return .unclear }
        let isCan = volume >= Rational(44, over: 100) || volume == Rational(33, over: 100)
        if !isDrink, !isCan, count.first < measure.first, !count.has(.bundled), Self.isRoundShare(volume, pieces) {
            return .unclear
        }
        let isSingle =
            (measure.unit?.isImperial == true ? volume <= 2 : Self.isBottleSize(volume))
            || (isDrink && volume < pieces.scaled(1, over: 5) && !Self.isRoundShare(volume, pieces))
        return isSingle || count.has(.bundled) && !count.has(.times) ? .likelyEach : .unclear
    }

    private func massReading(of measure: SizePhrase, count: SizePhrase) -> PackReading {
        let mass = measure.amount
        let container = count.noun.union(tokens[measure.next].roles)
        if container.contains(.vessel), mass <= 1 || count.noun.contains(.vessel) && mass <= 3 { return .likelyEach }
        // Drink powders are so light that a box of them weighs what one packet of anything else does.
        if goods.contains([.drink, .dry]), mass >= Rational(20, over: 1000) { return .unclear }
        if container.contains(.smallVessel), mass <= Rational(1, over: 4) { return .likelyEach }
        if count.noun.contains(.portion) { return .total }
        if isWrapped(measure, count) { return .unclear }
        let isSmall = mass <= Rational(185, over: 1000)
        // "pack 4 unidades 125 g" and "lot de 2" bundle packs that are labelled one by one.
        if count.has(.bundled), !count.has(.times), !count.noun.contains(.pack) || count.first > measure.first {
            return .likelyEach
        }
        let isPot = mass <= Rational(count.first < measure.first ? 150 : 185, over: 1000)
        if goods.contains(.potted), !goods.contains(.portion), isPot { return .likelyEach }
        // Under 8 g a piece is too little for anything that is counted in ounces.
        let isTiny =
            mass <= Rational(60, over: 1000) && mass < count.amount.scaled(8, over: 1000) && measure.unit == .ounce
        guard count.noun.contains(.pack), measure.first < count.first || isTiny && !goods.contains(.light), isSmall
        else { return .unclear }
        if measure.unit?.isImperial == true {
            // Of light goods, only a weight too small to share among the pieces is each one's.
            let isShared = goods.contains(.light) && (mass > Rational(60, over: 1000) || count.amount > 24)
            return isShared ? .unclear : .likelyEach
        }
        return goods.contains(.light) || count.amount > 6 || !goods.isDisjoint(with: .ice) ? .unclear : .likelyEach
    }

    /// Whether a box or a bag is named with them, as in `caja 6 uds 408 g` and `12 oz bag, 6 count`.
    private func isWrapped(_ measure: SizePhrase, _ count: SizePhrase) -> Bool {
        tokens[count.first].has(.wrapping) || tokens[measure.first - 1].has(.wrapping)
            || tokens[measure.next].has(.wrapping)
    }

    /// Whether drinks are bottled or canned in this size.
    static func isBottleSize(_ litres: Rational) -> Bool {
        switch litres.scaled(1000).asCount {
        case 125, 150, 175, 187, 200, 220, 222, 237, 250, 275, 300, 310, 320, 330, 333, 340, 341, 345, 350, 355, 375,
            400,
            440, 450, 458, 473, 500, 550, 568, 591, 600, 650, 660, 700, 710, 750, 1000, 1250, 1500, 1750, 2000, 2250:
            return true
        default:
            return false
        }
    }

    /// Whether `volume` shares out into whole tens of millilitres, as a total does.
    private static func isRoundShare(_ volume: Rational, _ pieces: Rational) -> Bool {
        (try? volume.scaled(100) / pieces)?.asCount ?? 0 >= 5
    }
}
