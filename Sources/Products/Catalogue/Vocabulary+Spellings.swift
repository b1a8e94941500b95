import ByteScanning
import Words

/// A word of the vocabulary that a spelling may stand for.
struct Sense: BitwiseCopyable, Sendable {
    enum Reach: BitwiseCopyable {
        /// The nearest sense with a meaning of its own, which may name a kind alone.
        case alone
        /// Another form of the word. It counts in a longer phrase, a qualifier or a category.
        case inPhrase
    }

    private let index: Int32
    private let steps: Int8
    let reach: Reach

    init(word: Vocabulary.Index, distance: Int, reach: Reach = .inPhrase) {
        index = Int32(word)
        steps = Int8(distance)
        self.reach = reach
    }

    var word: Vocabulary.Index { Int(index) }
    /// How far the spelling is from the word; 0 if it is the word.
    var distance: Int { Int(steps) }

    /// From here on, the ending may well make an adjective or another word of it.
    static let farDistance = 4
    /// That of a word cut to its first three letters, which names a kind only where the noun is expected.
    static let guessDistance = 6
}

extension Vocabulary {
    static let shortestPart = 3
    private static let longestEnding = 4
    private static let longestCompound = 48
    private static let mostCompletions = 8

    /// How a word may have been cut short.
    enum Cut {
        case none
        /// A point follows it.
        case marked
        /// It is in capitals, as on a till, which drops the point too.
        case possible
    }

    /// A folded word, or a part of one. It has no senses if it is unknown.
    typealias Part = (key: [UInt8], senses: [Sense])

    /// The word whole, or the parts of a compound.
    /// - Parameter scratch: Room to work in.
    func parts(of key: [UInt8], cut: Cut, scratch: ByteBuffer) -> [Part] {
        var senses = senses(of: key, scratch)
        // "Min." is no mince.
        if cut == .marked {
            senses.removeAll {
                phrases[$0.word].definedBy == .loan || ($0.distance > 0 && key.count <= Self.beginningLength)
            }
        }
        if !senses.contains(where: { $0.reach == .alone }), let plain = respelt(key) {
            senses += self.senses(of: plain, scratch)
        }
        let isDefined = senses.contains { $0.reach == .alone }
        if cut == .marked || (cut == .possible && !isDefined && key.count > Self.beginningLength) {
            senses += completions(of: key, mayStandAlone: !isDefined && cut == .marked)
        }
        if joinsNouns, !isDefined, key.count <= Self.longestCompound, key.first?.isDigit == false,
            var parts = split(key, scratch) ?? respelt(key).flatMap({ split($0, scratch) })
        {
            // A word that only a longer phrase lists must still be found there.
            parts[parts.count - 1].senses += senses
            return parts
        }
        return [(key, senses)]
    }

    /// The word itself, its singular or plural, and the stems that it starts with.
    private func senses(of key: [UInt8], _ scratch: ByteBuffer) -> [Sense] {
        var senses: [Sense] = []
        key.withByteText { key in
            if spellings.mayHave(key), let found = wholeWords[key] {
                senses.append(Sense(word: words[Int(found)].index, distance: 0))
            }
            plurals.forEachOtherForm(of: key, in: scratch) { form in
                guard spellings.mayHave(form), let found = wholeWords[form].map({ words[Int($0)] }) else { return }
                // An English word is known by its own spelling or its plural in -s, not by this language's endings.
                if found.isLoan, form.last != UInt8(ascii: "s"), key.last != UInt8(ascii: "s") { return }
                senses.append(Sense(word: found.index, distance: 1))
            }
            for ending in 0...min(Self.longestEnding, key.count) {
                let stem = key.part(0..<key.count - ending)
                guard spellings.mayHave(stem), let found = stems[stem] else { continue }
                senses.append(Sense(word: words[Int(found)].index, distance: ending + 1))
            }
        }
        return senses.isEmpty ? senses : markingNearest(senses)
    }

    /// The language's own words come before loans, and then the nearer before the further.
    private func markingNearest(_ senses: [Sense]) -> [Sense] {
        func order(_ sense: Sense) -> Int? {
            phrases[sense.word].definedBy.map { sense.distance + ($0 == .loan ? Sense.farDistance - 1 : 0) }
        }
        guard let nearest = senses.compactMap(order).min() else { return senses }
        return senses.map {
            Sense(word: $0.word, distance: $0.distance, reach: order($0) == nearest ? .alone : .inPhrase)
        }
    }

    func respelt(_ key: [UInt8]) -> [UInt8]? {
        var plain = key
        for (typed, folded) in respellings {
            var start = 0
            while start + typed.count <= plain.count {
                if plain[start...].starts(with: typed) {
                    plain.replaceSubrange(start..<start + typed.count, with: folded)
                }
                start += 1
            }
        }
        return plain == key ? nil : plain
    }

    /// The words that start with `key`. Those that lead to most phrases are the likeliest, and then the shortest.
    private func completions(of key: [UInt8], mayStandAlone: Bool) -> [Sense] {
        let found = (beginnings[Array(key.prefix(Self.beginningLength))] ?? []).map { words[$0] }
            .filter { $0.key.count > key.count && $0.key.starts(with: key) }
            .sorted { likelihood(of: $0) > likelihood(of: $1) }
        let distance = key.count > Self.beginningLength ? Sense.farDistance : Sense.guessDistance
        return found.prefix(Self.mostCompletions).map { word in
            let isAlone = mayStandAlone && phrases[word.index].firstEntry != nil
            return Sense(word: word.index, distance: distance, reach: isAlone ? .alone : .inPhrase)
        }
    }

    private func likelihood(of word: Word) -> (Int, Int) {
        (phrases[word.index].followers.nonzeroBitCount, -word.key.count)
    }

    /// The cut with a known word on both sides ("Wasser-eis", not "Wasse-reis"), else the one with the longest end.
    private func split(_ key: [UInt8], _ scratch: ByteBuffer) -> [Part]? {
        var longest: (front: [UInt8], end: Part)?
        for cut in stride(from: Self.shortestPart, through: key.count - Self.shortestPart, by: 1) {
            let start = Array(key[..<cut])
            let end: Part = (Array(key[cut...]), senses(of: Array(key[cut...]), scratch))
            guard let role = partRole(of: end.senses), role != .link, role != .and, role != .with, role != .for else {
                continue
            }
            if let front = front(start, scratch) { return [(start, front), end] }
            // Short words end long ones by chance: "Graham" is no ham.
            let isShort = end.key.count <= Self.shortestPart
            // Nor is "patisserie" the singular of a word that ends in "rietjes".
            let isAsListed = end.senses.contains { $0.reach == .alone && $0.distance == 0 }
            if longest == nil, !isShort || (cut > Self.shortestPart + 1 && isAsListed) { longest = (start, end) }
        }
        guard let (start, end) = longest else { return nil }
        return (split(start, scratch) ?? [(start, [])]) + [end]
    }

    /// Nil unless the language itself gives the word a meaning; a noun has no role of its own, and counts as common.
    private func partRole(of senses: [Sense]) -> Role? {
        senses.first { $0.reach == .alone && phrases[$0.word].definedBy != .loan }.map {
            phrases[$0.word].role ?? .common
        }
    }

    /// The first part of a compound, which may gain a linking `s` or lose its last `e`.
    private func front(_ key: [UInt8], _ scratch: ByteBuffer) -> [Sense]? {
        let forms = [key, key + [UInt8(ascii: "e")]] + (key.last == UInt8(ascii: "s") ? [key.dropLast()] : [])
        let senses = forms.flatMap { self.senses(of: $0, scratch) }
        return partRole(of: senses) == .common ? senses : nil
    }
}
