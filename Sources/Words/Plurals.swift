import ByteScanning

/// One way to make a plural: `singular` at a word's end becomes `plural`.
package struct PluralRule: BitwiseCopyable, Sendable {
    /// Up to eight bytes, the first lowest.
    private struct Ending: BitwiseCopyable {
        private let bytes: UInt64
        let count: Int

        init(_ text: Substring) {
            precondition(text.utf8.count <= 8, "a plural's ending in Knowledge/ has over eight bytes")
            bytes = text.utf8.reversed().reduce(0) { $0 << 8 | UInt64($1) }
            count = text.utf8.count
        }

        subscript(place: Int) -> UInt8 { UInt8(truncatingIfNeeded: bytes &>> (8 &* place)) }
    }

    private let singular: Ending
    private let plural: Ending
    /// How many letters must come before the ending, so that "Eis" is no plural of "Ei".
    private let shortestStem: Int

    /// Reads rules such as `y>ies`.
    package static func parse(_ rules: String, shortestStem: Int) -> [PluralRule] {
        rules.split(separator: " ").map { rule in
            let sides = rule.split(separator: ">", omittingEmptySubsequences: false)
            return PluralRule(singular: Ending(sides[0]), plural: Ending(sides[1]), shortestStem: shortestStem)
        }
    }

    package func plural(of word: [UInt8]) -> [UInt8]? { form(of: word, isPlural: true) }
    package func singular(of word: [UInt8]) -> [UInt8]? { form(of: word, isPlural: false) }

    private func form(of word: [UInt8], isPlural: Bool) -> [UInt8]? {
        let form = ByteBuffer(capacity: 0)
        return word.withByteText { write($0, asPlural: isPlural, to: form) } ? form.bytes : nil
    }

    /// Replaces the contents of `form` with the word's other form. Returns false if the rule does not fit the word.
    fileprivate func write(_ word: ByteText, asPlural: Bool, to form: ByteBuffer) -> Bool {
        let (ending, other) = asPlural ? (singular, plural) : (plural, singular)
        let stem = word.count - ending.count
        guard stem >= shortestStem, (0..<ending.count).allSatisfy({ word[stem + $0] == ending[$0] }) else {
            return false
        }
        form.count = 0
        form.append(word.part(0..<stem))
        for place in 0..<other.count { form.append(other[place]) }
        return true
    }
}

extension [PluralRule] {
    /// The rules that are safe where the language is unknown: German `-e` would make "paste" a plural of "past".
    package static let anyLanguage = Self(WordFile(builtIn: "plurals.txt"))

    /// Each line of `file` gives the shortest stem, a colon, and the rules that need it.
    init(_ file: WordFile?) {
        self = (file?.lines ?? []).flatMap { line in
            line.phrases.flatMap { PluralRule.parse($0, shortestStem: Int(line.key) ?? 0) }
        }
    }

    /// `word`, and whatever may be its singular or its plural.
    package func forms(of word: [UInt8]) -> [[UInt8]] {
        var forms = [word]
        word.withByteText { forEachOtherForm(of: $0, in: ByteBuffer()) { forms.append(.init($0)) } }
        return forms
    }

    /// Lends `body` whatever may be the singular of `word`, and then its plural, through `buffer`.
    package func forEachOtherForm(of word: ByteText, in buffer: ByteBuffer, _ body: (ByteText) -> Void) {
        guard word.first?.isDigit == false else { return }
        for rule in self where rule.write(word, asPlural: false, to: buffer) { body(buffer.text) }
        for rule in self where rule.write(word, asPlural: true, to: buffer) { body(buffer.text) }
    }
}

extension Language {
    package var plurals: [PluralRule] { [PluralRule](file("plurals.txt")) }
}
