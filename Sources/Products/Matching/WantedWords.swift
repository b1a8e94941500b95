import ByteScanning
import Words

/// Finds the words of many wishes in an offer's name and brand, in one reading. One thread at a time may use it.
final class WantedWords: @unchecked Sendable {
    /// Where the latest offer has a word.
    struct Sighting {
        /// A bit for each place among the words of the name, and then of the brand.
        var places: UInt64 = 0
        /// Where the name first has it; nil if only the brand does.
        var start: Int?
    }

    private struct Word {
        let key: [UInt8]
        let forms: [[UInt8]]
    }

    // The checks for overlapping access would cost more than the reading.
    @exclusivity(unchecked) private(set) var sightings: [Sighting] = []
    private var words: [Word] = []
    @exclusivity(unchecked) private var seen: [Int] = []
    /// For each spelling met, a place in `meanings`; -1 if it is no wanted word.
    @exclusivity(unchecked) private var spellings = ByteMap<Int>()
    @exclusivity(unchecked) private var meanings: [[Int]] = []
    private let vocabulary: Vocabulary
    private let inflects: Bool

    private static let shortestStem = 4
    private static let longestEnding = 2

    init(_ vocabulary: Vocabulary, language: Language) {
        self.vocabulary = vocabulary
        inflects = language != .english
    }

    /// The place in ``sightings`` of a folded word. All are added before the first offer is read.
    func add(_ key: [UInt8]) -> Int {
        let key = plain(key)
        if let known = words.firstIndex(where: { $0.key == key }) { return known }
        let rules = vocabulary.plurals + .anyLanguage
        // "Tomatos" has the singular of "tomatoes".
        let singulars = rules.compactMap { $0.singular(of: key) }
        let forms =
            rules.forms(of: key) + singulars.flatMap { singular in rules.compactMap { $0.plural(of: singular) } }
        words.append(Word(key: key, forms: forms))
        sightings.append(Sighting())
        return words.count - 1
    }

    func add(phrase: String) -> [Int] { Words.words(in: phrase).map { add(Array($0.utf8)) } }

    func read(name: ByteText, brand: ByteText) {
        for word in seen { sightings[word] = Sighting() }
        seen.removeAll(keepingCapacity: true)
        let count = note(name, from: 0, isName: true)
        _ = note(brand, from: count + 1, isName: false)
    }

    func has(_ word: Int) -> Bool { sightings[word].places != 0 }

    /// Whether the words stand together, in order.
    func has(run: [Int]) -> Bool {
        run.enumerated().reduce(UInt64.max) { $0 & sightings[$1.element].places >> $1.offset } != 0
    }

    private func note(_ text: ByteText, from first: Int, isName: Bool) -> Int {
        var scanner = WordScanner(text)
        var place = first
        while place < UInt64.bitWidth, scanner.nextWord() != nil {
            let range = scanner.range
            let hasPoint = text.peek(range.upperBound) == UInt8(ascii: ".")
            let spelling = text.part(range.lowerBound..<range.upperBound + (hasPoint ? 1 : 0))
            let meaning = spellings[spelling] ?? learn(spelling, isCut: hasPoint)
            if meaning >= 0 { note(meaning, at: place, start: isName ? range.lowerBound : nil) }
            place += 1
        }
        return place
    }

    private func note(_ meaning: Int, at place: Int, start: Int?) {
        for word in meanings[meaning] {
            seen.append(word)
            sightings[word].places |= 1 << place
            sightings[word].start = sightings[word].start ?? start
        }
    }

    private func learn(_ spelling: ByteText, isCut: Bool) -> Int {
        let key = plain(key(of: spelling.part(0..<spelling.count - (isCut ? 1 : 0))))
        let meant = words.indices.filter { says(key, words[$0], isCut: isCut) }
        var meaning = -1
        if !meant.isEmpty {
            meaning = meanings.firstIndex(of: meant) ?? meanings.count
            if meaning == meanings.count { meanings.append(meant) }
        }
        spellings.remember(meaning, for: spelling)
        return meaning
    }

    private func plain(_ key: [UInt8]) -> [UInt8] {
        (vocabulary.respelt(key) ?? key).filter { $0 != UInt8(ascii: "%") }
    }

    private func says(_ key: [UInt8], _ word: Word, isCut: Bool) -> Bool {
        if word.forms.contains(key) { return true }
        guard key.count >= Vocabulary.shortestPart, key.first?.isDigit == false else { return false }
        if isCut, word.key.starts(with: key) { return true }
        let shared = zip(key, word.key).prefix(while: ==).count
        if inflects, shared >= Self.shortestStem, max(key.count, word.key.count) - shared <= Self.longestEnding {
            return true
        }
        guard vocabulary.joinsNouns, word.key.count >= Vocabulary.shortestPart else { return false }
        // Two letters before it are a prefix that denies it: "ungesalzen".
        let starts = [0] + stride(from: Vocabulary.shortestPart, to: key.count, by: 1)
        return word.forms.contains { form in
            (form == word.key || form.count >= Self.shortestStem) && starts.contains { key[$0...].starts(with: form) }
        }
    }
}
