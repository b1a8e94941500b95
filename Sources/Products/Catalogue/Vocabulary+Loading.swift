import ByteScanning
import Words

extension Vocabulary {
    static let beginningLength = 3

    /// Whether a line with this key gives words for something other than a kind.
    static func isKey(_ key: String) -> Bool {
        key == noKindID || Role.byKey[key] != nil || State.byName[key] != nil
    }

    /// The words of `language`, after the user's own and before the English that it borrows.
    init(_ language: Language, ownLines: [WordFile.Line], tree: KindTree) {
        let native = Catalogue.languages.contains(language) ? language : .english
        plurals = native.plurals
        // Linking words come first, since every phrase is read without them.
        let grammar = native.file("states.txt")?.lines ?? []
        let isLinking = { (line: WordFile.Line) in line.key == "link" || line.key == "and" }
        load(grammar: (grammar + ownLines).filter(isLinking), from: .native)
        load(kinds: ownLines, from: .user, tree: tree)
        load(grammar: ownLines.filter { tree.indexByID[$0.key] == nil }, from: .user)
        load(grammar: grammar, from: .native)
        load(kinds: native.file("kinds.txt")?.lines ?? [], from: .native, tree: tree)
        if joinsNouns { addCompoundsAsPhrases() }
        if native != .english {
            load(kinds: Language.english.file("kinds.txt")?.lines ?? [], from: .loan, tree: tree)
            load(grammar: Language.english.file("states.txt")?.lines.filter { $0.key == "common" } ?? [], from: .loan)
        }
        for (place, word) in words.enumerated() where !word.isLoan && word.key.count >= Self.beginningLength {
            beginnings[Array(word.key.prefix(Self.beginningLength)), default: []].append(place)
        }
    }

    private mutating func load(grammar lines: [WordFile.Line], from source: Source) {
        for line in lines {
            switch line.key {
            case "order": isHeadFirst = line.phrases == ["head-first"]
            case "brand": isBrandFirst = line.phrases == ["first"]
            case "compounds": joinsNouns = line.phrases == ["yes"]
            case "respell":
                let pairs = line.phrases.map { $0.utf8.split(separator: UInt8(ascii: ">")).map(Array.init) }
                respellings = pairs.filter { $0.count == 2 }.map { ($0[0], $0[1]) }
            case let key:
                let role = Role.byKey[key]
                let state = State.byName[key]
                guard role != nil || state != nil else { continue }
                for text in line.phrases {
                    guard let index = add(text, from: source, keepsLinks: state == nil) else { continue }
                    if source == .loan, phrases[index].definedBy != nil { continue }
                    if let state { phrases[index].states.add(state) }
                    if phrases[index].role == nil || phrases[index].role == .common {
                        phrases[index].role = role ?? phrases[index].role
                    }
                    phrases[index].definedBy = phrases[index].definedBy ?? source
                }
            }
        }
    }

    private mutating func load(kinds lines: [WordFile.Line], from source: Source, tree: KindTree) {
        for line in lines {
            let kind = tree.indexByID[line.key].map { tree.kinds[$0].traits }
            guard kind != nil || line.key == Self.noKindID else { continue }
            for (place, text) in line.phrases.enumerated() {
                let form = text.first.flatMap { Form.bySign[$0] } ?? .name
                guard form != .label, let index = add(text, from: source, keepsLinks: false) else { continue }
                add(Entry(kind: kind, form: form, source: source, isLabel: place == 0), to: index)
            }
        }
    }

    private mutating func add(_ entry: Entry, to index: Index) {
        if let earlier = phrases[index].definedBy, earlier < entry.source { return }
        if entry.form.isNaming { phrases[index].definedBy = entry.source }
        entries.append(entry)
        entries[entries.count - 1].next = phrases[index].firstEntry
        phrases[index].firstEntry = Int32(entries.count - 1)
    }

    /// The phrase of `text`, which is added if it is new; nil if it has no word.
    /// - Parameter keepsLinks: Whether a lone linking word is the phrase.
    private mutating func add(_ text: String, from source: Source, keepsLinks: Bool) -> Index? {
        text.withByteText { text in
            var scanner = WordScanner(text)
            var phrase: Index?
            var link: Index?
            var wordCount = 0
            while let spelling = scanner.nextWord() {
                let isStem = text.peek(scanner.range.upperBound) == UInt8(ascii: "*")
                let word = add(word: key(of: spelling), isStem: isStem, from: source)
                wordCount += 1
                if phrases[word].role == .link || phrases[word].role == .and {
                    link = word
                } else {
                    phrase = phrase.map { addStep(from: $0, by: word) } ?? word
                }
            }
            return phrase ?? (keepsLinks && wordCount == 1 ? link : nil)
        }
    }

    private mutating func add(word key: [UInt8], isStem: Bool, from source: Source) -> Index {
        key.withByteText { text in
            if let known = isStem ? stems[text] : wholeWords[text] { return words[Int(known)].index }
            if isStem {
                stems.set(Int32(words.count), for: text)
            } else {
                wholeWords.set(Int32(words.count), for: text)
            }
            spellings.add(text)
            words.append(Word(key: key, index: phrases.count, isStem: isStem, isLoan: source == .loan))
            phrases.append(Phrase())
            return phrases.count - 1
        }
    }

    private mutating func addStep(from phrase: Index, by word: Index) -> Index {
        if let known = steps[from: phrase, by: word] { return known }
        phrases[phrase].followers |= Self.bit(of: word)
        steps.add(phrases.count, from: phrase, by: word)
        phrases.append(Phrase())
        return phrases.count - 1
    }

    /// Labels write "Orangensaft" as "Orangen-Saft" and "Orangen Saft" too.
    private mutating func addCompoundsAsPhrases() {
        for word in words where phrases[word.index].firstEntry != nil {
            let cuts = stride(from: Self.shortestPart, through: word.key.count - Self.shortestPart, by: 1)
            for cut in cuts {
                guard let end = word.key.withByteText({ wholeWords[$0.part(cut..<$0.count)] }) else { continue }
                let front = add(word: Array(word.key[..<cut]), isStem: false, from: .loan)
                let phrase = addStep(from: front, by: words[Int(end)].index)
                guard phrases[phrase].firstEntry == nil else { continue }
                phrases[phrase].firstEntry = phrases[word.index].firstEntry
                phrases[phrase].definedBy = phrases[word.index].definedBy
            }
        }
    }
}
