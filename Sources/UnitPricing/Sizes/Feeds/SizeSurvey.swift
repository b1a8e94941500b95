import ByteScanning

/// Learns from a feed's first records how it writes sizes.
package struct SizeSurvey {
    private let options: SizeOptions
    private var sample = EvidenceSample()

    package init(options: SizeOptions) { self.options = options }

    package mutating func observe(_ evidence: SizeEvidence) { sample.append(evidence) }

    /// What the observed records show. Each question is settled with the answers to those before it.
    package func conventions() -> SizeConventions {
        var conventions = SizeConventions(options: options)
        settleSpelling(&conventions)
        settleRepeatedSizes(&conventions)
        settleCaseCounts(&conventions)
        settleColumns(&conventions)
        settleUnitPrice(&conventions)
        return conventions
    }

    /// Settles the decimal marks, and what a slash means.
    private func settleSpelling(_ conventions: inout SizeConventions) {
        var sizeMarks = MarkVotes()
        var unitPriceMarks = MarkVotes()
        var unitMarks = MarkVotes()
        var tokenizer = Tokenizer()
        var cases = 0
        var fractions = 0
        var choices = 0
        sample.lendEach { evidence in
            let place = WrittenUnitPrice.place(in: evidence.size)
            let unitPrice =
                evidence.unitPriceText.isEmpty ? evidence.size.part(place?.price ?? 0..<0) : evidence.unitPriceText
            unitPriceMarks.add(WrittenUnitPrice.markEvidence(in: unitPrice))
            sizeMarks.add(DecimalMark.evidence(in: evidence.quantity))
            unitMarks.add(DecimalMark.evidence(in: evidence.unit))
            tokenizer.scan(evidence.size.part(place?.size ?? 0..<evidence.size.count))
            sizeMarks.add(tokenizer.provenMark)
            let tokens = tokenizer.list
            if tokens[1].unit != nil, tokens[2].kind == .slash, tokens[3].kind == .number,
                tokens[4].unit == tokens[1].unit
            {
                choices += 1
            }
            guard tokens[0].isWhole, tokens[1].kind == .slash, tokens[2].kind == .number, tokens.count > 3 else {
                return
            }
            let isFraction = tokens[2].isWhole && tokens[0].digits < tokens[2].digits && tokens[2].digits <= 4
            let isDrained = tokens[0].digits >= 50 && tokens[3].unit == .gram
            if isFraction || isDrained { fractions += 1 } else { cases += 1 }
        }
        // A column's own proof prefers --decimal, which is about the prices.
        conventions.sizeMark = sizeMarks.isEmpty ? conventions.sizeMark : sizeMarks.winner
        conventions.unitMark = unitMarks.winner
        conventions.unitPriceMark = unitPriceMarks.winner ?? conventions.unitPriceMark
        if let mark = sizeMarks.winner {
            conventions.findings.append("Sizes have a decimal \(mark == .point ? "point" : "comma").")
        }
        if cases > 0, choices > cases {
            conventions.slash = .choice
            conventions.findings.append("A slash in a size parts a choice of packs: 28/30 is taken as the smaller.")
        } else if cases > 0, cases >= fractions || cases >= 5 {
            conventions.slash = .times
            conventions.findings.append("A slash in a size multiplies: 6/10 OZ is six packs of 10 oz.")
        }
    }

    /// Settles what the size, quantity and unit columns mean, by how well each meaning agrees with the names.
    private func settleColumns(_ conventions: inout SizeConventions) {
        var record = RecordSizes()
        var tally = ColumnTally()
        var trial = conventions
        var byStore: [String: MeaningVotes] = [:]
        sample.lendEach { evidence in
            record.gatherName(evidence, conventions)
            tally.countName(record.name)
            let named = record.usual(fromName: true).map { record.candidates[$0] }.flatMap {
                $0.dimension.isMassOrVolume ? $0 : nil
            }
            let hasNumber = conventions.numberMeaning != .none && WrittenNumber(cell: evidence.numberCell) != nil
            var agreeing: [SizeConventions.NumberMeaning] = []
            for meaning in SizeConventions.NumberMeaning.allCases {
                guard meaning == .ofUnit || (hasNumber && named != nil && conventions.defaultUnit == nil) else { break }
                trial.numberMeaning = conventions.numberMeaning == .none ? .none : meaning
                record.gatherColumns(evidence, trial)
                if meaning == .ofUnit { tally.countColumn(of: record, named: named, hasUnit: !evidence.unit.isEmpty) }
                guard hasNumber, let named else { continue }
                let agrees = record.candidates.contains {
                    !$0.isFromName && $0.dimension.isMassOrVolume && $0.amount.isNear(named.amount, percent: 5)
                        && ($0.standing != .possible || meaning == .large || meaning == .small)
                }
                if agrees { agreeing.append(meaning) }
            }
            guard hasNumber, named != nil else { return }
            tally.meanings.add(agreeing)
            if !evidence.store.isEmpty { byStore[evidence.store.string, default: MeaningVotes()].add(agreeing) }
        }
        tally.settle(&conventions)
        for (store, votes) in byStore.sorted(by: { $0.key < $1.key }) {
            guard let meaning = votes.winner, meaning != conventions.numberMeaning else { continue }
            store.withByteText { conventions.numberMeaningByStore.set(meaning, for: $0) }
            conventions.findings.append("\(store): \(meaning.finding)")
        }
    }

    /// Finds a quantity that counts a case, beside a unit column of pack sizes: `12` and `500 g`. The price is one pack's
    /// unless the names or the unit prices show otherwise.
    private func settleCaseCounts(_ conventions: inout SizeConventions) {
        guard conventions.numberMeaning == .ofUnit else { return }
        var record = RecordSizes()
        var numbers = 0
        var cases = 0
        var packSizes = 0
        sample.lendEach { evidence in
            guard let number = WrittenNumber(cell: evidence.numberCell) else { return }
            numbers += 1
            guard let count = number.wholeNumber, evidence.packCount.isEmpty, let unit = UnitPhrase(evidence.unit),
                let each = unit.number, let piece = unit.quantity(.us), piece.dimension.isMassOrVolume
            else { return }
            record.gatherName(evidence, conventions)
            if count > 1, record.candidates.contains(where: { $0.amount.isNear(piece.amount.scaled(count)) }) { return }
            cases += 1
            // "100 g" and "1 kg" may be units that a quantity is given in.
            if ![1, 10, 100, 1000].contains(each) { packSizes += 1 }
        }
        guard cases >= 2, cases * 2 > numbers, packSizes * 4 >= cases else { return }
        conventions.numberMeaning = .none
        conventions.quantityIsPackCount = true
        conventions.findings.append("The unit column holds one pack's size, and the quantity how many come in a case.")
    }

    /// Finds a unit column that holds the whole size, beside a quantity that only repeats it: `0.5` and `500g`.
    private func settleRepeatedSizes(_ conventions: inout SizeConventions) {
        var pairs = 0
        var repeats = 0
        sample.lendEach { evidence in
            guard evidence.unit.hasDigit,
                let number = WrittenNumber(cell: evidence.numberCell)?.size(in: .kilogram, mark: conventions.sizeMark),
                number != 1, let whole = Quantity(evidence.unit.string), whole.dimension.isMassOrVolume
            else { return }
            pairs += 1
            // A small whole number may as well be a count of packs: 2 of "2 kg".
            let isRepeat =
                (!number.isWhole && number.isNear(whole.amount, percent: 10)) || number == whole.amount.scaled(1000)
            if isRepeat { repeats += 1 }
        }
        guard repeats > 0, repeats * 2 >= pairs else { return }
        conventions.numberMeaning = .none

        conventions.findings.append("The unit column holds the whole size, and the quantity repeats it.")
    }

    /// Settles what the feed's unit price is per, whether it can be trusted, and what it says of the pack count.
    private func settleUnitPrice(_ conventions: inout SizeConventions) {
        guard conventions.trustsUnitPrice, sample.mayHaveUnitPrices else { return }
        var bases = [conventions.unitPriceBase]
        if options.unitPriceBase != nil { bases.append(.standard) }
        bases += [.hundred, .unitColumn, .fixed(UnitPhrase(.pound)), .fixed(UnitPhrase(.ounce))]
        var best = (base: bases[0], tally: unitPriceTally(conventions, base: bases[0]))
        guard best.tally.unitPrices > 0 else { return }
        // A base that fits nearly every row can't be bettered.
        for base in bases.dropFirst() where best.tally.fits * 10 < best.tally.comparable * 8 && best.tally.lackBase > 0
        {
            let tally = unitPriceTally(conventions, base: base)
            if tally.fits > best.tally.fits { best = (base, tally) }
        }
        conventions.unitPriceBase = best.base
        best.tally.settle(&conventions)
    }

    private func unitPriceTally(_ conventions: SizeConventions, base: SizeConventions.UnitPriceBase) -> UnitPriceTally {
        var record = RecordSizes()
        var tally = UnitPriceTally()
        var trial = conventions
        trial.unitPriceBase = base
        sample.lendEach { evidence in
            record.gather(evidence, trial)
            tally.count(record, packCount: RecordSizes.packCount(conventions.packCount(in: evidence)))
            if record.unitPrice != nil,
                WrittenUnitPrice(evidence.unitPriceText, mark: nil, measures: .us).map({ $0.base == nil }) == true,
                evidence.unitPriceUnit.isEmpty
            {
                tally.lackBase += 1
            }
        }
        return tally
    }
}

/// Copies of records, whose own texts are only lent.
private struct EvidenceSample {
    private var bytes: [UInt8] = []
    /// Where each text ends, nine to a record.
    private var ends: [Int] = []
    private var records: [SizeEvidence] = []
    private(set) var mayHaveUnitPrices = false

    mutating func append(_ evidence: SizeEvidence) {
        var copy = evidence
        copy.forEachText { text in
            bytes.append(contentsOf: text.buffer.prefix(Tokenizer.longestText))
            ends.append(bytes.count)
            text = ByteText()
        }
        records.append(copy)
        mayHaveUnitPrices =
            mayHaveUnitPrices || !evidence.unitPriceText.isEmpty || WrittenUnitPrice.place(in: evidence.size) != nil
    }

    func lendEach(_ body: (SizeEvidence) -> Void) {
        bytes.withByteText { all in
            var start = 0
            var index = 0
            for var evidence in records {
                evidence.forEachText { text in
                    text = all.part(start..<ends[index])
                    start = ends[index]
                    index = index + 1
                }
                body(evidence)
            }
        }
    }
}

extension SizeEvidence {
    fileprivate mutating func forEachText(_ body: (inout ByteText) -> Void) {
        body(&name)
        body(&store)
        body(&size)
        body(&quantity)
        body(&unit)
        body(&packCount)
        body(&unitPriceText)
        body(&unitPriceAmount)
        body(&unitPriceUnit)
    }
}
