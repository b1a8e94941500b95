import ByteScanning
import UnitPricing
import Words

/// Turns text into terms. It remembers each spelling, so that a familiar word costs one look-up.
final class NameReader {
    /// A token of the text in hand.
    private struct Spot: BitwiseCopyable {
        let token: WordScanner.Token
        let extent: Stretch
        let hasPoint: Bool
        /// Its places in `parts`, if its spelling is known.
        var parts = Stretch()

        @inline(__always) func spelling(in text: ByteText) -> ByteText {
            text.part(extent.range.lowerBound..<extent.range.upperBound + (hasPoint ? 1 : 0))
        }
    }

    let vocabulary: Vocabulary
    let terms = PlainList<Term>()
    let senses = PlainList<Sense>()

    // One thread reads, and the checks for overlapping access would cost more than the reading.
    /// The terms that are neither a figure nor a unit.
    @exclusivity(unchecked) private(set) var words: Places = []
    /// Those that may be a noun, and that the vocabulary gives no meaning alone.
    @exclusivity(unchecked) private(set) var undefinedNouns: Places = []
    /// For each spelling, its places in `parts`.
    @exclusivity(unchecked) private var spellings = SpellingMap<Stretch>()
    /// The first is for the word in hand, if that is not worth remembering.
    private let parts = PlainList<Term>()
    private let spots = PlainList<Spot>()
    private let keys = ByteBuffer()
    private let scratch = ByteBuffer()
    /// The hashes of unknown words that were met once. Codes never come again, and would crowd the others out.
    private let metOnce = PlainList<UInt32>()
    private let joinsNouns: Bool
    private let isHeadFirst: Bool

    private static var mostSpellings: Int { 50_000 }
    private static var mostKeyBytes: Int { 1 << 22 }
    private static var mostMetOnce: Int { 1 << 12 }
    private static var longestWord: Int { 64 }

    init(_ vocabulary: Vocabulary) {
        self.vocabulary = vocabulary
        joinsNouns = vocabulary.joinsNouns
        isHeadFirst = vocabulary.isHeadFirst
        parts.append(Term())
        for _ in 0..<Self.mostMetOnce { metOnce.append(0) }
    }

    /// The folded text of the term at `place`.
    func key(at place: Int) -> [UInt8] { Array(keys.text.part(terms[place].key.range)) }

    func read(_ text: ByteText) {
        if parts.count > Self.mostSpellings || keys.count > Self.mostKeyBytes { forget() }
        terms.truncate(to: 0)
        words = []
        undefinedNouns = []
        findSpots(in: text)
        var bond = Term.Bond.space
        for spot in spots {
            guard spot.token == .word || spot.token == .number else {
                bond = spot.token == .pause || bond == .pause ? .pause : .and
                continue
            }
            let range = spot.extent.range
            for index in spot.parts.isEmpty ? partRange(of: spot.spelling(in: text)) : spot.parts.range {
                var term = parts[index]
                if term.role == .link || term.role == .and {
                    if bond != .pause { bond = term.role == .link ? .link : .and }
                    continue
                }
                let place = terms.count
                guard place < Places.capacity else { return }
                // The 1 of "1 kg" is no grade or stage, but "6m+" is an age.
                if term.isUnit, place > 0, terms[place - 1].isNumber, !terms[place - 1].isPercentage,
                    text.peek(range.upperBound) != UInt8(ascii: "+")
                {
                    terms[place - 1].senses = Stretch()
                }
                term.extent = Stretch(range)
                let isHyphenated = joinsNouns && text.peek(range.lowerBound - 1) == UInt8(ascii: "-")
                if term.bond != .joined {
                    term.bond = isHyphenated && bond == .space && words.has(place - 1) ? .joined : bond
                }
                terms.append(term)
                senses.prefetch(term.senses.range.lowerBound)
                words.formUnion(term.isWord ? Places(place) : [])
                undefinedNouns.formUnion(term.mayBeNoun && !term.isDefined ? Places(place) : [])
                bond = .space
            }
        }
    }

    /// A shop's words don't fit the cache. Taking all of a name's through each look-up lets their waits overlap.
    @inline(__always) private func findSpots(in text: ByteText) {
        spots.truncate(to: 0)
        var scanner = WordScanner(text)
        while let token = scanner.next() {
            if token == .number { scanner.takeSpacedPercent() }
            let hasPoint = token == .word && text.peek(scanner.range.upperBound) == UInt8(ascii: ".")
            let spot = Spot(token: token, extent: Stretch(scanner.range), hasPoint: hasPoint)
            spellings.prefetch(spot.spelling(in: text))
            spots.append(spot)
        }
        for index in spots.indices {
            guard let known = spellings[spots[index].spelling(in: text)] else { continue }
            spots[index].parts = known
            parts.prefetch(known.range.lowerBound)
        }
    }

    /// A first word that only ends like a known one is a maker's name, where others follow: "Streeckgenoten Ham".
    var placesOfLikelyBrand: Places {
        if isHeadFirst { return placesInCapitals }
        guard terms.count > 2, terms[1].extent == terms[0].extent, !terms[0].isDefined else { return [] }
        let end = terms.firstIndex { $0.extent != terms[0].extent } ?? terms.count
        return end < terms.count && terms[end].isCapitalised && terms[end].isWord ? Places(below: end) : []
    }

    /// Words in capitals before a noun in small letters, unless the first is known: "VALDELUZ Puerros enteros".
    private var placesInCapitals: Places {
        guard let end = terms.firstIndex(where: { !$0.isShouted }), end > 0, terms[0].isWord, !terms[0].isDefined,
            terms[0].key.range.count > 1, terms[end].isWord, terms[end].isCapitalised
        else { return [] }
        return Places(below: end)
    }

    /// The terms that spell `brand`, or as much of it as stands together: the end of "Rice-Fit Basmati Rice" is rice.
    func places(ofBrand brand: ByteText) -> Places {
        var places: Places = []
        var scanner = WordScanner(brand)
        while let spelling = scanner.nextWord() {
            let hash = parts[partRange(of: spelling).lowerBound].wordHash
            let found = terms.indices.first { terms[$0].wordHash == hash && (places.isEmpty || $0 == places.last + 1) }
            guard let found else { continue }
            for place in found..<terms.count where terms[place].extent == terms[found].extent {
                places.insert(Places(place))
            }
        }
        return places
    }

    @inline(__always) private func partRange(of spelling: ByteText) -> Range<Int> {
        (spellings[spelling] ?? learn(spelling)).range
    }

    @inline(never) private func forget() {
        spellings = SpellingMap()
        parts.truncate(to: 1)
        senses.truncate(to: 0)
        keys.count = 0
    }

    @inline(never) private func learn(_ written: ByteText) -> Stretch {
        let hasPoint = written.last == UInt8(ascii: ".")
        let spelling = written.part(0..<written.count - (hasPoint ? 1 : 0))
        var key = Words.key(of: spelling)
        key.removeLast(max(0, key.count - Self.longestWord))
        let lettering = Lettering(spelling)
        var term = Term()
        term.wordHash = key.withByteText { $0.quickHash }
        term.isNumber = lettering.startsWithNumber
        term.isUnit = !term.isNumber && SizeReader.isUnitWord(spelling)
        term.isAbbreviation = key.count <= (lettering.isShouted ? 3 : 2)
        term.isCapitalised = lettering.isCapitalised
        term.isShouted = lettering.isShouted
        term.mayBeNoun =
            key.count > 3 && !hasPoint && term.isWord && lettering.hasOnlyLetters && key.contains(where: \.mayBeVowel)
        let cut: Vocabulary.Cut = hasPoint ? .marked : lettering.isShouted ? .possible : .none
        let start = parts.count
        for (part, found) in vocabulary.parts(of: key, cut: term.isWord ? cut : .none, scratch: scratch) {
            let nearest = found.first { $0.reach == .alone }
            term.senses = Stretch(senses.count..<senses.count + found.count)
            term.role = nearest.flatMap { vocabulary.phrases[$0.word].role }
            term.isDefined = nearest != nil
            term.isPercentage = part.last == UInt8(ascii: "%")
            term.key = Stretch(keys.count..<keys.count + part.count)
            part.withByteText { keys.append($0) }
            found.forEach(senses.append)
            parts.append(term)
            term.bond = .joined
        }
        if parts.count == start + 1, parts[start].senses.isEmpty, isNew(written) {
            parts[0] = parts[start]
            parts.truncate(to: start)
            return Stretch(0..<1)
        }
        spellings.set(Stretch(start..<parts.count), for: written)
        return Stretch(start..<parts.count)
    }

    private func isNew(_ spelling: ByteText) -> Bool {
        let hash = spelling.quickHash
        let (place, mark) = (Int(hash >> 32) % Self.mostMetOnce, UInt32(truncatingIfNeeded: hash))
        defer { metOnce[place] = mark }
        return metOnce[place] != mark
    }
}

/// How a word is written.
private struct Lettering {
    let startsWithNumber: Bool
    let isCapitalised: Bool
    /// Whether it has no small letter.
    let isShouted: Bool
    let hasOnlyLetters: Bool

    init(_ word: ByteText) {
        // Unicode's tables are slow to search.
        if word.allSatisfy({ $0 < 0x80 }) {
            startsWithNumber = word.peek(0).isDigit
            isCapitalised = word.peek(0) != word.peek(0).asciiLowercased
            isShouted = !word.contains { $0.isASCIILetter && $0 == $0.asciiLowercased }
            hasOnlyLetters = word.allSatisfy(\.isASCIILetter)
        } else {
            let text = word.string
            startsWithNumber = text.first?.isNumber == true
            isCapitalised = text.first?.isUppercase == true
            isShouted = !text.contains(where: \.isLowercase)
            hasOnlyLetters = text.allSatisfy(\.isLetter)
        }
    }
}

extension UInt8 {
    /// For a byte of a folded word.
    fileprivate var mayBeVowel: Bool {
        switch Unicode.Scalar(self) {
        case "a", "e", "i", "o", "u", "y": true
        default: self >= 0x80
        }
    }
}
