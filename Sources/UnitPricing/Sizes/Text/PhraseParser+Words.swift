import ByteScanning

extension PhraseParser {
    /// The term that starts with something other than a number.
    func wordedTerm(at index: Int) -> SizePhrase? {
        let token = tokens[index]
        if token.kind == .open { return bracketedSum(at: index) }
        if token.kind == .times { return timesCount(at: index) }
        if token.digits > 0 {
            return SizePhrase(amount: Rational(token.digits), unit: .item, noun: .pack, first: index, next: index + 1)
        }
        if token.has(.half) {
            let last = tokens[index + 1].length == 1 && tokens[index + 1].has(.per) ? index + 1 : index
            let half = measured(after: last, from: index) { _ in Rational(1, over: 2) }
            return tokens[last + 1].has(.standsAlone) || tokens[last + 1].unit == .pound ? half : nil
        }
        return packOf(at: index) ?? unitFirst(at: index) ?? loneUnit(at: index)
    }

    /// `x8`.
    private func timesCount(at index: Int) -> SizePhrase? {
        let isStar = text[Int(tokens[index].start)] == UInt8(ascii: "*")
        guard tokens[index + 1].isWhole, !isStar || tokens[index].isSpaced && !tokens[index + 1].isSpaced,
            var count = term(at: index + 1),
            count.wholeCount ?? .max <= (tokens[index - 1].kind == .number ? 100 : 2000), !isOtherMeasure(after: count)
        else { return nil }
        // In "Coil X4 for tanks" it is a model.
        if !style.isCell, count.isBare, !tokens[index + 1].isSpaced, tokens[count.next].kind == .word,
            isLoneCapital(index)
        {
            return nil
        }
        if count.has(.weak) { count.next = index + 2 }
        (count.unit, count.first) = (.item, index)
        count.marks = count.marks.subtracting(.weak).union(.times)
        return count
    }

    /// `pack of 6`, `lot de 2`, `PACK 6`.
    private func packOf(at index: Int) -> SizePhrase? {
        let word = tokens[index]
        guard word.has([.bundle, .wrapping, .pack]) else { return nil }
        let link = tokens[index + 1]
        let number =
            link.has(.of) || link.kind == .times || (link.kind == .dash && !link.isSpaced) ? index + 2 : index + 1
        guard tokens[number].isWhole, var count = term(at: number), count.wholeCount ?? .max <= 2000,
            !isOtherMeasure(after: count), !count.isBare || count.amount <= 200 || link.has(.of),
            !count.isBare || link.has(.of) || word.has(.bundle) || link.kind == .times || isPlural(count.next)
        else { return nil }
        if count.isBare { count.noun = word.roles.intersection(.pack) }
        (count.unit, count.first) = (.item, index)
        count.marks.remove(.weak)
        if word.has(.bundle) { count.marks.insert(.bundled) }
        if link.kind == .times { count.marks.insert(.times) }
        return count
    }

    /// Whether the token starts with a capital, in a text that is not all capitals.
    private func isLoneCapital(_ index: Int) -> Bool {
        text[Int(tokens[index].start)] &- 0x41 < 26 && text.hasLowercase
    }

    func isPlural(_ index: Int) -> Bool {
        tokens[index].kind == .word && tokens[index].length > 3
            && text[Int(tokens[index].end) - 1] | 0x20 == UInt8(ascii: "s")
    }

    /// `kg 1`, `gr.500`.
    private func unitFirst(at index: Int) -> SizePhrase? {
        let word = tokens[index]
        let number = tokens[index + 1].kind == .dot ? index + 2 : index + 1
        guard word.has(.leads), tokens[number].kind == .number,
            word.length > 1 || word.isSpaced && (number > index + 1 || tokens[number].isSpaced || style.isCell),
            !isLabelled(index),
            let bare = term(at: number), bare.isBare, bare.next == number + 1, !isOtherMeasure(after: bare),
            tokens[number + 1].isSpaced || tokens[number + 1].kind != .word
        else { return nil }
        // "G.817" and "L.01" are shades.
        guard style.isCell || !(word.length == 1 && isLoneCapital(index)) else { return nil }
        let unit = word.unit ?? .item
        let value = tokens[number].value(in: unit, mark: style.mark)
        // "L 10" is a size and a count, and "Gr. 4" a size.
        let isLikely =
            unit == .litre
            ? value <= 5 && (word.length > 1 || !value.isWhole || value == 1) : unit != .gram || value >= 10
        guard isLikely || style.isCell && index == 0, let amount = try? value * unit.factor(style.measures) else {
            return nil
        }
        return SizePhrase(amount: amount, unit: unit, noun: word.roles, marks: .weak, first: index, next: number + 1)
    }

    /// `per kg`, `each`, `Milk gallon`: one of a unit.
    private func loneUnit(at index: Int) -> SizePhrase? {
        let (word, before) = (tokens[index], tokens[index - 1])
        let isPer = before.has(.per) || before.kind == .slash || before.kind == .times
        let isLast =
            index + 1 == tokens.count
            || (index + 2 == tokens.count && tokens[index + 1].kind != .word && tokens[index + 1].kind != .number)
        // In "£4.50/kg" and "20 per lb" the unit belongs to another number.
        let earlier = tokens[isPer ? index - 2 : index - 1]
        guard earlier.kind != .number, earlier.kind != .other || !isPer,
            !(isPer && earlier.has(.nouns) && !style.isCell),
            // The L of "Eggs L dozen" is their grade.
            earlier.unit == nil || (word.unit == .dozen && earlier.length == 1 && !isPer), !isLabelled(index)
        else { return nil }
        if style.isCell {
            // A lone L or M is a shirt's size.
            guard isLast, isPer || (index == 0 && word.length > 1) || word.has([.standsAlone, .piece]) else {
                return nil
            }
        } else {
            let isPlain = word.has(.standsAlone) || word.unit == .pound || (word.has(.piece) && word.length > 3)
            guard
                isPer
                    ? isPlain && !(before.has(.of) || before.has(.to))
                    : (isLast || word.unit == .gallon && !tokens.roles.contains(.sack)) && index > 0
                        && word.has(.standsAlone)
            else { return nil }
        }
        guard let unit = word.unit ?? (word.has(.nouns) ? .item : nil) else { return nil }
        let isWeighed = unit.dimension == .mass || (isPer && unit.dimension != .count)
        return SizePhrase(
            amount: unit.factor(style.measures), unit: unit, noun: word.roles,
            marks: isWeighed ? [.weak, .loose] : .weak,
            first: isPer ? index - 1 : index, next: index + 1)
    }

    /// Whether the bare number of `phrase` is followed by `%`, `years` or the like.
    private func isOtherMeasure(after phrase: SizePhrase) -> Bool {
        let next = tokens[phrase.next]
        let isCode = next.kind == .word && !next.isSpaced
        return phrase.isBare
            && (isCode || next.kind == .percent || next.kind == .slash || next.has([.otherUnit, .diners]))
    }

    /// Whether `phrase` is the `11g` of `11g protein`.
    func isNutrient(_ phrase: SizePhrase) -> Bool {
        guard phrase.dimension == .mass, phrase.packs == 1, phrase.unit?.isImperial == false,
            phrase.amount <= Rational(60, over: 1000)
        else { return false }
        let next = tokens[phrase.next].has([.of, .total, .weight]) ? phrase.next + 1 : phrase.next
        // "45g Protein Bar" and "20g Sugar Free Mints" start with their weight.
        let isPartOfName =
            tokens[next + 1].has([.ice, .light])
            || tokens[next + 1].kind == .word && !tokens[next + 1].has([.per, .of])
                && phrase.amount > Rational(35, over: 1000)
        return tokens[next].has(.nutrient) && !isPartOfName
    }

    /// Marks `phrase` by the words around it, and takes in those that belong to it. Tokens before `covered` are taken.
    func readSurroundings(of phrase: inout SizePhrase, from covered: Int) {
        var index = phrase.first - 1
        while index >= covered {
            let token = tokens[index]
            if token.has(.about) || token.kind == .tilde {
                phrase.marks.insert(.approximate)
                phrase.first = index
            } else if token.has(.drained) {
                phrase.marks.insert(.drained)
                phrase.first = index
            } else if token.has(.total) {
                phrase.marks.insert(.total)
            } else if token.kind != .dot, !token.has(.weight) {
                break
            }
            index -= 1
        }
        let before = index >= covered ? tokens[index] : SizeToken()
        // "6 double rolls = 12 regular rolls".
        if phrase.isCount, covered > 0, index == covered, before.kind == .other,
            text[Int(before.start)] == UInt8(ascii: "="), phrase.noun.contains(.portion)
        {
            phrase.marks.insert(.aside)
        }
        if !phrase.isCount {
            if before.has(.each), before.has(.of) { phrase.marks.insert(.each) }
            if before.has(.yield) || (before.has([.to, .of]) && tokens[index - 1].has(.yield)) || isNutrient(phrase) {
                // Such words also end names, and then the grams after them are the contents.
                let isSmall = phrase.amount < 2 || !phrase.dimension.isMassOrVolume
                let mayBeContents = (isSmall || style.isCell && index == 0) && !isNutrient(phrase)
                phrase.marks.insert(mayBeContents ? .weak : .aside)
            }
            if before.has(.per), phrase.packs == 1, !before.has([.to, .of]), before.length > 2 || index == 0 {
                phrase.marks.formUnion(
                    tokens[index - 1].kind == .number || index > 0 && index == covered ? .aside : [.loose, .weak])
            }
        }
        readRemarks(after: &phrase)
    }

    private func readRemarks(after phrase: inout SizePhrase) {
        var index = phrase.next
        // British labels star the drained weight: "450g (350g*)".
        if phrase.has(.bracketed), phrase.dimension == .mass, tokens[index].kind == .times,
            tokens[index + 1].kind == .close
        {
            phrase.marks.insert(.drained)
        }
        while true {
            let token = tokens[index]
            // A remark that a number follows belongs to that number.
            var ahead = index + 1
            while tokens[ahead].kind == .dot || tokens[ahead].has([.weight, .about]) { ahead += 1 }
            let isOwn = tokens[ahead].kind != .number
            if token.has(.about), isOwn, !token.has(.otherUnit) {
                phrase.marks.insert(.approximate)
            } else if token.has(.drained), isOwn {
                phrase.marks.insert(.drained)
            } else if token.has(.total), isOwn {
                phrase.marks.insert(.total)
            } else if token.has(.each), !token.has(.of), !phrase.isCount {
                phrase.marks.insert(.each)
            } else if token.has(.per) || token.kind == .slash, token.length > 1 || token.kind == .slash,
                tokens[index + 1].kind == .word
            {
                // "26 count per lb" and "3 mg/ml" are rates, and "200 sheets per roll" is each roll's.
                if tokens[index + 1].unit != nil {
                    phrase.marks.insert(.aside)
                    phrase.next = index + 2
                } else if tokens[index + 1].has(.nouns), !tokens[index + 1].has([.wrapping, .pack]), !phrase.isCount {
                    phrase.marks.insert(.each)
                }
                return
            } else if token.kind == .dot || token.has(.weight) {
                index += 1
                continue
            } else {
                return
            }
            index += 1
            phrase.next = index
        }
    }

    /// Reads what two neighbouring phrases say together: `680g/360g`, `450g (350g*)`, `8mg/5ml`.
    func relate(_ phrase: inout SizePhrase, to earlier: SizePhrase, in phrases: inout [SizePhrase]) {
        guard phrase.first == earlier.next + 1, !earlier.isCount, !phrase.isCount else { return }
        let link = tokens[earlier.next].kind
        let isDose = earlier.unit == .milligram || earlier.unit == .microgram
        if link == .slash, isDose || (phrase.amount == Rational(1, over: 10) && earlier.amount < phrase.amount) {
            phrases[phrases.count - 1].marks.insert(.aside)
            if phrase.amount <= Rational(5, over: 1000) || !isDose { phrase.marks.insert(.aside) }
        }
        if link == .open, phrase.amount.isNear(earlier.amount, percent: 4) {
            phrase.marks.formUnion(earlier.marks.intersection([.aside, .weak]))
        }
        guard link == .slash || link == .open, phrase.dimension == .mass, earlier.dimension == .mass,
            phrase.unit?.isImperial == earlier.unit?.isImperial, phrase.amount.scaled(21, over: 20) < earlier.amount,
            !phrase.has([.each, .aside])
        else { return }

        let isPiece = (try? earlier.amount / phrase.amount)?.asCount != nil && link == .open
        let isPart = phrase.each.scaled(21, over: 20) < earlier.each && earlier.each < phrase.each.scaled(7, over: 2)
        if isPart, !isPiece, phrase.packs == earlier.packs || phrase.packs == 1 {
            phrase.marks.insert(.drained)
        }
    }
}
