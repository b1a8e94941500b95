extension PhraseParser {
    /// The term that starts with the number at `index`.
    func term(at index: Int) -> SizePhrase? {
        let (number, following) = (tokens[index], tokens[index + 1])
        if following.kind == .number, let term = spacedNumber(at: index) { return term }
        if following.kind == .comma, !following.isSpaced, let term = partedDecimal(at: index) { return term }
        if following.kind == .slash, tokens[index + 2].kind != .word, let term = slashed(at: index) { return term }
        if following.kind == .plus, let term = sum(at: index) { return term }
        if following.kind == .dash || following.has(.to), let term = dashed(at: index) { return term }
        // "4=6 rolls" says that four last as long as six.
        let isEquivalence =
            following.starts(with: "=") && tokens[index + 2].isWhole
            && !following.isSpaced
        var term = measured(after: isEquivalence ? index + 2 : index, from: index) { unit in
            // "075l" has lost its comma.
            let hasLostMark =
                unit == .litre && number.isWhole && number.length > 1 && number.starts(with: "0")
            return hasLostMark
                ? Rational(number.digits, over: Int(powerOfTen(number.length - 1)))
                : number.value(in: unit, mark: style.mark)
        }
        addTrailingDecimals(&term)
        if term?.isCount == false, !following.isSpaced || !following.has(.to) { extendRange(&term) }
        return term
    }

    /// The amount whose last number is at `last`, with the unit or noun that follows it.
    func measured(after last: Int, from first: Int, value: (SizeUnit?) -> Rational?) -> SizePhrase? {
        var phrase = SizePhrase(amount: .zero, first: first, next: last + 1)
        readUnit(into: &phrase)
        guard let number = value(phrase.unit), let amount = try? number * (phrase.unit?.factor(style.measures) ?? 1)
        else { return nil }
        phrase.amount = amount
        if phrase.isCount, !phrase.isBare,
            phrase.wholeCount == nil || (isLabelled(first) && !phrase.noun.contains(.piece))
        {
            return SizePhrase(amount: number, noun: phrase.noun, first: first, next: last + 1)
        }
        return phrase
    }

    /// `1 1/2 lb`, `1½ lb`, `1 000 g`, and `0 7 l` with its comma lost.
    private func spacedNumber(at index: Int) -> SizePhrase? {
        let (whole, rest) = (tokens[index], tokens[index + 1])
        guard whole.isWhole, !isLabelled(index), whole.isSpaced || tokens[index - 1].kind != .word else { return nil }
        var last = index + 1
        var value = Rational?.none
        if let fraction = plainFraction(at: index + 1), whole.digits < 100 {
            last = index + 3
            value = try? Rational(whole.digits) + fraction
        } else if rest.scale > 1, rest.scale < 10, whole.digits < 100 {
            value = try? Rational(whole.digits) + rest.value(in: nil, mark: nil)
        } else if rest.isWhole, whole.digits == 0, whole.length == 1, rest.length <= 2 {
            value = Rational(rest.digits, over: rest.length == 1 ? 10 : 100)
        } else if rest.isWhole, rest.length == 3, whole.length <= 2, rest.digits < 100 || (style.isCell && index == 0) {
            value = Rational(whole.digits * 1000 + rest.digits)
        }
        guard let value, let term = measured(after: last, from: index, value: { _ in value }) else { return nil }
        return term.isBare && !(style.isCell && term.next == tokens.count) ? nil : term
    }

    /// `0, 33 l`, `1, 5 kg` and `62, 5 g`, where a shop puts a space after every comma. `Bin 65, 75 cl` is none.
    private func partedDecimal(at index: Int) -> SizePhrase? {
        let (whole, rest) = (tokens[index], tokens[index + 2])
        guard whole.isWhole, rest.isWhole, rest.length <= 3, !isLabelled(index),
            whole.isSpaced || tokens[index - 1].kind == .times || index == 0
        else { return nil }
        let scale = Int(powerOfTen(rest.length))
        let isDecimal =
            switch tokens[index + 3].unit {
            case .litre, .kilogram:
                whole.length == 1 && (whole.digits == 0 ? rest.digits > 2 : [5, 25, 75].contains(rest.digits))
            case .gram, .millilitre: (10..<1000).contains(whole.digits) && rest.digits == 5 && rest.length == 1
            default: false
            }
        guard isDecimal else { return nil }
        return measured(after: index + 2, from: index) { _ in Rational(whole.digits * scale + rest.digits, over: scale)
        }
    }

    /// A half or a quarter, which are the only fractions that sizes are written in.
    private func plainFraction(at index: Int) -> Rational? {
        let (top, bottom) = (tokens[index], tokens[index + 2])
        guard style.slash != .times, top.isWhole, tokens[index + 1].kind == .slash, bottom.isWhole,
            tokens[index + 3].kind != .slash
        else { return nil }
        let isPlain =
            (top.digits == 1 && bottom.digits == 2) || ((top.digits == 1 || top.digits == 3) && bottom.digits == 4)
        return isPlain ? Rational(top.digits, over: bottom.digits) : nil
    }

    /// `1/2 lb`, `10/1`, `170/120 g`, `8/6/5.5 OZ` and `6/#10`.
    private func slashed(at index: Int) -> SizePhrase? {
        if let fraction = plainFraction(at: index) { return measured(after: index + 2, from: index) { _ in fraction } }
        let (left, right) = (tokens[index], tokens[index + 2])
        guard left.isWhole, left.digits > 0, !tokens[index + 1].isSpaced || style.isCell else { return nil }
        var count = SizePhrase(amount: Rational(left.digits), unit: .item, noun: .piece, first: index, next: index + 3)
        if right.kind == .hash, style.isCell {
            count.next = tokens.count
            return count
        }
        guard right.kind == .number,
            tokens[index - 1].kind != .slash || tokens[index - 3].kind != .slash || tokens[index - 5].kind != .slash,
            var term = term(at: index + 2)
        else { return nil }
        let isCase = style.isCell || term.unit?.isImperial == true
        if right.isWhole, right.digits == 1, right.length == 1,
            term.next == index + 3 || !isCase && tokens[index + 3].isSpaced
        {
            return left.digits <= Self.largestNamedCount ? count : nil
        }
        term.first = index
        if term.isBare, tokens[index - 1].kind == .times, tokens[index + 3].kind == .times,
            tokens[index - 2].digits == right.digits,
            tokens[index + 4].kind == .number, var drained = self.term(at: index + 4), drained.dimension == .mass
        {
            // "3x200/3x130g" repeats its count.
            drained.first = index
            drained.marks.insert(.drained)
            return drained
        }
        guard let unit = term.unit, let other = try? Rational(left.digits) * unit.factor(style.measures) else {
            return term
        }
        let isPair = left.digits > Self.largestMultipack && !unit.isImperial && !term.isCount && style.slash != .times
        if isPair, term.amount < other, other < term.amount.scaled(3), term.dimension == .mass {
            term.marks.insert(.drained)
        } else if style.slash == .choice
            || (other < term.amount && term.amount < other.scaled(3) && (isPair || !isCase))
        {
            term.amount = min(other, term.amount)
            term.marks.formUnion([.range, .approximate])
        } else if style.isCell
            || (!term.isCount && left.digits <= Self.largestMultipack && (isCase || other < term.amount))
        {
            return left.digits <= Self.largestCase ? term.multiplied(by: left.digits) : nil
        }
        return term
    }

    /// `30 + 6 pcs` and `400+100 g`, but not `SPF 50+ 200 ml`.
    private func sum(at index: Int) -> SizePhrase? {
        let (left, right) = (tokens[index], tokens[index + 2])
        guard right.kind == .number, tokens[index + 1].isSpaced || !right.isSpaced, !isLabelled(index),
            right.value(in: nil, mark: nil) <= left.value(in: nil, mark: nil)
        else { return nil }
        return measured(after: index + 2, from: index) {
            try? left.value(in: $0, mark: style.mark) + right.value(in: $0, mark: style.mark)
        }
    }

    /// `(400+100) g`.
    func bracketedSum(at index: Int) -> SizePhrase? {
        let (left, right) = (tokens[index + 1], tokens[index + 3])
        guard tokens[index].kind == .open, tokens[index + 2].kind == .plus, left.kind == .number,
            right.kind == .number, tokens[index + 4].kind == .close
        else { return nil }
        return measured(after: index + 4, from: index) {
            try? left.value(in: $0, mark: style.mark) + right.value(in: $0, mark: style.mark)
        }
    }

    /// The range `9-14 kg`, or the American multipack `4-3.2oz`.
    private func dashed(at index: Int) -> SizePhrase? {
        let (left, link, right) = (tokens[index], tokens[index + 1], tokens[index + 2])
        guard right.kind == .number, link.isSpaced == right.isSpaced,
            !(link.isSpaced && tokens[index - 1].kind == .times && !left.isSpaced),
            var term = measured(after: index + 2, from: index, value: { right.value(in: $0, mark: style.mark) }),
            let unit = term.unit, let low = try? left.value(in: unit, mark: style.mark) * unit.factor(style.measures)
        else { return nil }
        let isOunces = unit == .ounce || unit == .fluidOunce
        let isNarrow = low < term.amount && term.amount <= low.scaled(2)
        if isOunces, link.kind == .dash, left.isWhole, (2...Self.largestMultipack).contains(left.digits),
            !isLabelled(index),
            !isNarrow || unit == .fluidOunce || !right.isWhole && left.digits >= 4,
            !link.isSpaced || tokens[term.next].has([.vessel, .smallVessel])
        {
            return term.multiplied(by: left.digits)
        }
        // A spaced dash more often parts a name from its size: "Pastis 51 - 70 cl".
        let isPlainLow =
            !left.isWhole || left.digits >= 100 || (style.isCell && index == 0) || unit == .kilogram || unit == .pound
        let isParting = link.kind == .dash && link.isSpaced && !(isNarrow && isPlainLow && term.dimension == .mass)
        let isWide = unit != .kilogram && unit != .pound && unit != .metre && term.amount > low.scaled(3)
        guard low < term.amount, !isParting, !isWide, !isLabelled(index) || unit == .kilogram && !link.isSpaced else {
            return nil
        }
        if low.isPositive { term.amount = low } else { term.marks.insert(.aside) }
        term.marks.formUnion([.range, .approximate])
        return term
    }

    /// Reads on in the French `1L5` and `1kg250`.
    private func addTrailingDecimals(_ term: inout SizePhrase?) {
        guard let whole = term, whole.unit == .litre || whole.unit == .kilogram, tokens[whole.first].isWhole,
            whole.amount < 10
        else { return }
        let (rest, after) = (tokens[whole.next], tokens[whole.next + 1])
        guard rest.isWhole, !rest.isSpaced, after.isSpaced, after.kind != .times, !after.has(.nouns),
            [5, 25, 75, 250, 500, 750].contains(rest.digits),
            let amount = try? whole.amount + Rational(rest.digits, over: Int(powerOfTen(rest.length)))
        else { return }
        term?.amount = amount
        term?.next += 1
    }

    /// Takes in the upper end of `650g - 1.1kg`.
    private func extendRange(_ low: inout SizePhrase?) {
        guard let next = low?.next, tokens[next].kind == .dash || tokens[next].has(.to),
            tokens[next + 1].kind == .number,
            let amount = low?.amount, low?.dimension == .mass,
            let high = measured(
                after: next + 1, from: next + 1, value: { tokens[next + 1].value(in: $0, mark: style.mark) }),
            high.dimension == .mass, amount.isClearly(below: high.amount), tokens[high.next].kind != .times,
            high.amount
                <= (tokens[next].kind == .dash && low?.unit != .kilogram
                    ? amount.scaled(5, over: 2) : amount.scaled(10))
        else { return }
        low?.next = high.next
        low?.marks.formUnion([.range, .approximate])
    }
}
