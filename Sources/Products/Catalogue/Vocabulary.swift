import ByteScanning
import Words

/// One language's phrases and what they mean, as a tree in which each word leads on to the longer phrases.
struct Vocabulary: Sendable {
    /// A place in ``phrases``. A word is the phrase of that word alone.
    typealias Index = Int

    /// What a phrase does to the words around it.
    enum Role: CaseIterable, BitwiseCopyable {
        case with, `for`, link, and, without, free, fresh, common, packaging, flavourAfter, flavourBefore

        /// By their keys in the files.
        static let byKey = Dictionary(
            uniqueKeysWithValues: allCases.map { role in
                ("\(role)".map { $0.isUppercase ? "-\($0.lowercased())" : String($0) }.joined(), role)
            })
    }

    /// How a phrase speaks of a kind.
    enum Form: BitwiseCopyable {
        case name, label, qualifier, weak, forced, slang, category

        /// By their signs in the files.
        static let bySign: [Character: Form] = [
            "=": .label, "+": .qualifier, "~": .weak, "!": .forced, "?": .slang, "@": .category,
        ]

        var isNaming: Bool { self == .name || self == .weak || self == .forced }
    }

    /// Whose phrase it is. An earlier source silences a later one.
    enum Source: Comparable, BitwiseCopyable {
        case user, native, loan
    }

    struct Entry {
        /// Nil for a phrase that only looks like a kind.
        let kind: KindTraits?
        let form: Form
        let source: Source
        /// Whether the phrase is the one that reports show.
        let isLabel: Bool
        /// The phrase's next entry.
        var next: Int32?
    }

    struct Phrase {
        /// A bit for each word that may follow, which spares most look-ups.
        var followers: UInt64 = 0
        var firstEntry: Int32?
        var role: Role?
        var states: States = []
        /// Who first gave it a meaning of its own: a kind that it names, a role or a state.
        var definedBy: Source?
    }

    struct Word {
        let key: [UInt8]
        let index: Index
        let isStem: Bool
        let isLoan: Bool
    }

    /// The phrase that a word makes of another.
    struct Steps {
        private var map = SpellingMap<Int32>()
        private var filter = QuickFilter()

        @inline(__always) subscript(from phrase: Index, by word: Index) -> Index? {
            (phrase << 32 | word).withByteText { filter.mayHave($0) ? map[$0] : nil }.map { Index($0) }
        }

        mutating func add(_ longer: Index, from phrase: Index, by word: Index) {
            (phrase << 32 | word).withByteText {
                map.set(Int32(longer), for: $0)
                filter.add($0)
            }
        }
    }

    static let noKindID = "none"

    var phrases: [Phrase] = []
    var entries: [Entry] = []
    var words: [Word] = []
    /// Places in ``words``, by the folded word.
    var wholeWords = SpellingMap<Int32>()
    var stems = SpellingMap<Int32>()
    /// Has the keys of both. Most forms of a word that are tried are no word.
    var spellings = QuickFilter()
    /// Places in ``words`` by their first three letters, for completing a word that is cut short.
    var beginnings: [[UInt8]: [Int]] = [:]
    var steps = Steps()

    /// Whether the noun comes before the words that describe it.
    var isHeadFirst = false
    /// Whether names open with the brand even so.
    var isBrandFirst = false
    /// Whether nouns are joined into one word, with the thing at its end.
    var joinsNouns = false
    var plurals: [PluralRule] = []
    /// What people type for letters that their keyboard lacks, and the folded letter: `ae` for the `a` of `ä`.
    var respellings: [(typed: [UInt8], folded: [UInt8])] = []

    func phrase(of keys: [String]) -> Phrase? {
        let indices = keys.map { key in key.withByteText { wholeWords[$0] }.map { words[Int($0)].index } }
        let index = indices.dropFirst().reduce(indices.first ?? nil) { phrase, word in
            phrase.flatMap { phrase in word.flatMap { steps[from: phrase, by: $0] } }
        }
        return index.map { phrases[$0] }
    }

    @inline(__always) static func bit(of word: Index) -> UInt64 { 1 << UInt64(word & 63) }
}
