import ByteScanning
import Words

extension Catalogue {
    /// Names in a language that the catalogue lacks match a word here and there by chance; it takes one in this many.
    private static let wordsPerHit = 6

    /// A shop's own brand is in every other name, and may be a word in some language.
    private static let mostVotesOfWord = 3

    /// What a word counts for, shared among the languages that have it. All of them borrow from English.
    private enum Vote: Int {
        case own = 360
        case english = 240
        case borrowed = 120
    }

    /// The language that `names` are in; English if nothing tells.
    package func language(of names: [String]) -> Language {
        let sketches = WordSketch.builtIn
        var scores = Array(repeating: 0, count: sketches.count)
        var hits = scores
        var wordCount = 0
        var sightings: [Int: Int] = [:]
        for name in names {
            name.withByteText { name in
                WordSketch.forEachWord(in: name) { word, range in
                    let users = sketches.indices.filter { sketches[$0].words.has(word) }
                    // "Leche" is Spanish, though "dulce de leche" is on every language's labels.
                    let namers = users.filter { sketches[$0].loneWords.has(WordSketch.hash(name.part(range))) }
                    let owners = namers.isEmpty ? users : namers
                    let isEnglish = owners.contains { sketches[$0].language == .english }
                    wordCount += 1
                    for index in users { hits[index] += 1 }
                    sightings[word, default: 0] += 1
                    guard sightings[word, default: 0] <= Self.mostVotesOfWord else { return }
                    for index in owners {
                        let vote: Vote = sketches[index].language == .english ? .english : isEnglish ? .borrowed : .own
                        scores[index] += vote.rawValue / owners.count
                    }
                }
            }
        }
        guard let best = scores.indices.max(by: { scores[$0] < scores[$1] }), hits[best] > 0,
            hits[best] * Self.wordsPerHit >= wordCount
        else { return .english }
        return sketches[best].language
    }
}

/// The starts of a language's words, as a set of bits. It is far quicker to make than a ``Vocabulary``.
private struct WordSketch: Sendable {
    struct Hashes {
        private var bits = [UInt64](repeating: 0, count: (1 << hashWidth) / UInt64.bitWidth)

        mutating func add(_ hash: Int) { bits[hash / UInt64.bitWidth] |= 1 << (hash % UInt64.bitWidth) }
        func has(_ hash: Int) -> Bool { bits[hash / UInt64.bitWidth] & 1 << (hash % UInt64.bitWidth) != 0 }
    }

    let language: Language
    private(set) var words = Hashes()
    /// Those that are a phrase by themselves, with their accents: "Käse" is not "kaše".
    private(set) var loneWords = Hashes()

    static let builtIn = Catalogue.languages.map(WordSketch.init)

    private static let hashWidth = 19
    /// Endings vary, so only this many letters of a word count.
    private static let lettersKept = 6
    private static let shortestWord = 3

    private init(_ language: Language) {
        self.language = language
        for line in ["kinds.txt", "states.txt"].compactMap(language.file).flatMap(\.lines) {
            line.text.withByteText { text in
                // The id before the colon is English in every language.
                let start = text.firstIndex(of: UInt8(ascii: ":")) ?? 0
                let phrases = text.part(start..<text.count)
                Self.forEachWord(in: phrases) { word, range in
                    words.add(word)
                    if Self.isWholePhrase(range, in: phrases) { loneWords.add(Self.hash(phrases.part(range))) }
                }
            }
        }
    }

    private static func isWholePhrase(_ range: Range<Int>, in line: ByteText) -> Bool {
        // Brands are the same in many languages.
        guard !"~!".utf8.contains(line.peek(range.lowerBound - 1)) else { return false }
        let start = range.lowerBound - (line.peek(range.lowerBound - 1) == UInt8(ascii: " ") ? 0 : 1)
        let end = range.upperBound + (line.peek(range.upperBound) == UInt8(ascii: "*") ? 1 : 0)
        let isFirst = start == ": ".utf8.count || line.peek(start - 2) == UInt8(ascii: ",")
        return isFirst && (end == line.count || line[end] == UInt8(ascii: ","))
    }

    static func forEachWord(in text: ByteText, _ body: (_ hash: Int, _ range: Range<Int>) -> Void) {
        var scanner = WordScanner(text)
        while let token = scanner.next() {
            let spelling = scanner.spelling
            guard token == .word, spelling.count >= shortestWord else { continue }
            let isPlain = spelling.prefix(lettersKept).allSatisfy(\.isASCIILetter)
            body(isPlain ? hash(spelling) : key(of: spelling).withByteText(hash), scanner.range)
        }
    }

    static func hash(_ word: ByteText) -> Int {
        var packed: UInt64 = 0
        for index in 0..<min(word.count, lettersKept) { packed = packed << 8 | UInt64(word[index].asciiLowercased) }
        return Int(truncatingIfNeeded: (packed &* 0x9E37_79B9_7F4A_7C15) >> UInt64(64 - hashWidth))
    }
}
