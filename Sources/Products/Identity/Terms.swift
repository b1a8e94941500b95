import ByteScanning
import Words

/// The words and numbers of all the names, each with a number of its own.
struct Terms {
    struct Term {
        let spelling: Spelling
        /// Words that start alike share one; a number has its own.
        let stem: Int
        /// Nil for a word.
        let value: Double?
    }

    private(set) var all: [Term] = []
    /// Each term, folded.
    private(set) var texts: [String] = []
    private(set) var stemCount = 0

    private var bySpelling = SpellingMap<Int>()
    private var byText: [String: Int] = [:]
    private var stems: [UInt32: Int] = [:]

    /// The term that `word` is a spelling of.
    mutating func term(for word: ByteText) -> Int {
        if let known = bySpelling[word] { return known }
        let folded = String(decoding: key(of: word), as: UTF8.self)
        let value = word.peek(0).isASCIILetter ? nil : Double(folded.filter { $0 != "%" })
        let text = value.map { String($0) } ?? folded
        let term = byText[text] ?? add(text, value: value)
        bySpelling.set(term, for: word)
        return term
    }

    private mutating func add(_ text: String, value: Double?) -> Int {
        let spelling = Spelling(text)
        let stem = value == nil ? stems[spelling.stem] ?? stemCount : stemCount
        if stem == stemCount { stemCount += 1 }
        if value == nil { stems[spelling.stem] = stem }
        byText[text] = all.count
        all.append(Term(spelling: spelling, stem: stem, value: value))
        texts.append(text)
        return all.count - 1
    }
}
