import ByteScanning
import UnitPricing
import Words

extension Classifier {
    /// Whether `text` names a thing, and does not only describe one as "red" does.
    package mutating func namesThing(_ text: String, in language: Language) -> Bool {
        let request = request(text, in: language)
        let isNamed = judges[0].winner.map { $0.mention.form != .weak } ?? false
        return isNamed || request.words.contains { !$0.isKnown }
    }

    /// Whether the noun comes before the words that describe it.
    package func isHeadFirst(_ language: Language) -> Bool { catalogue.vocabulary(of: language).isHeadFirst }

    /// `wish` with its slang and slips explained.
    package mutating func correcting(_ wish: Wish, in language: Language) -> Wish {
        var wish = wish
        var meant = request(wish.words, isTinned: wish.isTinned, in: language)
        if wish.phrases.isEmpty, meant.requiredCount > 0, let respelt = judges[0].respelling(wish.words) {
            // A word that is merely unknown may be a brand; it is a slip only if the mended word helps to name the thing.
            let mended = request(respelt, isTinned: wish.isTinned, in: language)
            if mended.kind != nil, meant.kind == nil || mended.requiredCount < meant.requiredCount {
                wish.respelt = respelt
                meant = mended
            }
        }
        if let kind = meant.kind, meant.isSlang || wish.respelt != nil {
            wish.correction = catalogue.label(of: kind, in: language)
        }
        return wish
    }

    mutating func request(_ text: String, isTinned: Bool = false, in language: Language) -> Request {
        turn(to: language)
        return Request(text, isTinned: isTinned, judge: judges[0])
    }
}

extension KindJudge {
    /// `text`, which was judged last, with each unknown word replaced by a known one near it; nil if none is.
    fileprivate func respelling(_ text: String) -> String? {
        var bytes = Array(text.utf8)
        let unknown = terms.filter { $0.mayBeNoun && !$0.isDefined && ($0.senses.isEmpty || $0.bond == .joined) }
        for range in Set(unknown.map(\.range)).sorted(by: { $0.lowerBound > $1.lowerBound }) {
            let typed = Array(bytes[range]).withByteText(key(of:))
            if let word = parser.reader.vocabulary.nearestWord(to: typed) { bytes.replaceSubrange(range, with: word) }
        }
        return bytes.elementsEqual(text.utf8) ? nil : String(decoding: bytes, as: UTF8.self)
    }
}

extension Vocabulary {
    /// A word of fewer letters is one slip away from too many others, and may only have letters swapped or doubled.
    private static let lettersForOneSlip = 5
    private static let lettersForTwoSlips = 9

    fileprivate func nearestWord(to typed: [UInt8]) -> [UInt8]? {
        let allowed = typed.count >= Self.lettersForTwoSlips ? 2 : typed.count >= Self.lettersForOneSlip ? 1 : 0
        let single = Self.undoubled(typed)
        var best: (slips: Int, isUndefined: Int, word: [UInt8])?
        for word in words where !word.isLoan && word.key.first == typed.first && abs(word.key.count - typed.count) <= 3
        {
            let endings = word.isStem ? [0, 1, 2].map { typed.suffix($0) } : []
            for form in endings.map({ word.key + $0 }) + (word.isStem ? [] : plurals.forms(of: word.key)) {
                let slips = editDistance(single, Self.undoubled(form))
                let isSwap = slips == 1 && form.sorted() == typed.sorted()
                let rank = (slips, phrases[word.index].definedBy == nil ? 1 : 0)
                guard slips <= allowed || isSwap, best.map({ rank < ($0.slips, $0.isUndefined) }) ?? true else {
                    continue
                }
                best = (rank.0, rank.1, form)
            }
        }
        return best?.word
    }

    /// Which letter is double is the commonest slip of all, and costs nothing: "brocolli".
    private static func undoubled(_ word: [UInt8]) -> [UInt8] {
        word.indices.filter { $0 == 0 || word[$0] != word[$0 - 1] }.map { word[$0] }
    }
}
