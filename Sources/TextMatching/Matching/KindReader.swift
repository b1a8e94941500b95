import ByteScanning

/// Finds what a name says the thing is: its head noun.
package struct KindReader: Sendable {
    package enum Kind: Hashable, Sendable {
        /// A noun of the lexicon, or one that the name's grammar vouches for, in the singular where that is known.
        case noun(String)
        /// A word in the noun's place that may be a brand. It is a kind only if several makers use it.
        case guess(String, maker: UInt32)
    }

    private var reader: NameReader

    /// - Parameter isUnit: Whether a word is a unit of measure.
    package init(isUnit: @escaping @Sendable (ByteText) -> Bool) {
        reader = NameReader(lexicon: .standard, isUnit: isUnit)
    }

    /// Nil if the name has nothing but brands, sizes, abbreviations and descriptions.
    package mutating func kind(name: ByteText, brand: ByteText) -> Kind? {
        reader.read(name, brand: brand, hint: Votes())
        let reading = reader.reading
        let main = reading.terms[..<reading.mainEnd]
        if reading.language?.leadsWithNoun == true {
            guard let first = main.firstIndex(where: { $0.isStatedNoun || Self.mayBeNoun($0, in: name) }) else {
                return nil
            }
            if main[first].role.isNoun { return .noun(label(at: first)) }
            // Spanish names are sentences, whose first word is no brand if small letters follow.
            let isSentence = first == 0 && main.dropFirst().first?.isLowercase == true
            return isSentence ? .noun(word(main[first], in: name)) : guess(at: first, in: name)
        }
        if let head = headLast(main) { return .noun(label(at: head)) }
        let candidates = main.indices.lazy.filter { Self.mayBeNoun(main[$0], in: name) }
        return (reading.language == nil ? candidates.first : candidates.last).map { guess(at: $0, in: name) }
    }

    /// English ends with the head. German and Dutch end a compound with it, and let flavours follow.
    private func headLast(_ main: ArraySlice<Term>) -> Int? {
        let isEnglish = reader.reading.language?.joinsNouns != true
        var head: Int?
        for index in main.indices {
            let term = main[index]
            if term.role == .pause, let head, main[head].role.isProduct { break }
            guard term.isStatedNoun else { continue }
            guard let rival = head else {
                head = index
                continue
            }
            let outranks = term.role.isProduct || !main[rival].role.isProduct
            let isFirstProduct = term.role.isProduct && !main[rival].role.isProduct
            let continues = index == rival + 1 && (term.isJoined || main[rival].role == .variety)
            if isEnglish ? outranks : isFirstProduct || continues { head = index }
        }
        return head
    }

    /// The noun, with the food that makes it another thing: peanut butter is no butter.
    private func label(at index: Int) -> String {
        let (terms, lexicon) = (reader.reading.terms, reader.lexicon)
        var head = terms[index].lexeme
        if terms[index].role == .variety || terms[index].halves.x >= 0 { head = general(of: head) }
        let leads = reader.reading.language?.leadsWithNoun == true
        let other = leads ? index + 2 : index - 1
        guard terms[index].role == .food || terms[index].role == .cut, terms.indices.contains(other),
            terms[other].isStatedNoun, terms[other].role.isIngredient, !leads || terms[index + 1].role == .of,
            !lexicon[terms[other].lexeme].generals.contains(head), terms[other].lexeme != head
        else { return lexicon[head].spelling }
        let (noun, food) = (lexicon[head].spelling, lexicon[terms[other].lexeme].spelling)
        return leads ? "\(noun) de \(food)" : "\(food) \(noun)"
    }

    private func general(of sort: Lexeme) -> Lexeme {
        let lexicon = reader.lexicon
        let language = reader.reading.language ?? .english
        return lexicon[sort].generals.first { general in
            fold(lexicon[general].spelling).withByteText { lexicon.native($0, in: language) } == general
        } ?? sort
    }

    private func guess(at index: Int, in name: ByteText) -> Kind {
        let terms = reader.reading.terms
        return .guess(word(terms[index], in: name), maker: (terms.first(where: \.isBrand) ?? terms[0]).wordHash)
    }

    private func word(_ term: Term, in name: ByteText) -> String {
        name.part(Int(term.start)..<Int(term.end)).string.lowercased()
    }

    /// Abbreviations are short or have no vowel, and a possessive is someone's name.
    private static func mayBeNoun(_ term: Term, in name: ByteText) -> Bool {
        guard term.role == .unknown, term.standing == .stated, !term.isBrand else { return false }
        let word = name.part(Int(term.start)..<Int(term.end))
        let isShouted = word.count <= 3 && !word.contains { $0 >= 0x61 } && name.contains { $0 &- 0x61 < 26 }
        return word.count >= 3 && !isShouted && !word.contains(UInt8(ascii: "'")) && !word.contains(0xE2)
            && word.contains { $0 >= 0x80 || "aeiouy".utf8.contains($0 | 0x20) }
    }
}
