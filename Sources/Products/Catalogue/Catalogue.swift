import Synchronization
import UnitPricing
import Words

/// The kinds of things that shops sell, and each language's words for them. `Knowledge/KINDS.md` has the format.
///
/// A language is loaded when it is first met.
package final class Catalogue: Sendable {
    let tree: KindTree
    let corrections: [ProductCorrection]
    /// The user's words, each line with the language that it is for; nil is for all.
    private let ownWords: [(language: Language?, line: CatalogueLine)]
    private let vocabularies = Mutex<[Language: Vocabulary]>([:])
    private let labels = Mutex<[Language: [String: String]]>([:])

    /// A fault in the built-in tree fails the tests, which load it with ``init(adding:)``.
    package static let builtIn = Catalogue(tree: (try? KindTree(builtInTree)) ?? KindTree())

    /// The languages that have words for the kinds.
    package static let languages = Language.all.filter { $0.hasFile("kinds.txt") }

    private static var builtInTree: [CatalogueLine] { CatalogueLine.all(in: WordFile(builtIn: "kinds.txt")) }

    private init(tree: KindTree) {
        self.tree = tree
        ownWords = []
        corrections = []
    }

    /// The built-in catalogue with a user's own kinds, words and corrections.
    package init(adding file: WordFile) throws(CatalogueError) {
        var lines: [CatalogueLine] = []
        var corrections: [ProductCorrection] = []
        for line in CatalogueLine.all(in: file) {
            if let correction = try ProductCorrection(line) {
                corrections.append(correction)
            } else {
                lines.append(line)
            }
        }
        self.corrections = corrections
        let treeLines = lines.filter { !$0.content.text.contains(":") }
        if let first = treeLines.first, first.content.text.first == " " {
            throw first.fault("this kind is under no other; put its parent's id on the line above")
        }
        tree = try KindTree(Self.builtInTree + treeLines)
        ownWords = try Self.words(in: lines.filter { $0.content.text.contains(":") }, for: tree)
        // A slip in a parent's id would otherwise make a new aisle in silence.
        let named = Set(ownWords.map(\.line.content.key)).union(Self.builtIn.tree.indexByID.keys)
        for line in treeLines {
            let id = String(line.content.text.split(whereSeparator: \.isWhitespace).first ?? "")
            guard named.contains(id) else {
                throw line.fault(
                    unknown: id, "label for the new kind", among: Array(named), remedy: "add a line \(id): LABEL, WORDS"
                )
            }
        }
    }

    private static func words(in lines: [CatalogueLine], for tree: KindTree) throws(CatalogueError)
        -> [(Language?, CatalogueLine)]
    {
        var words: [(Language?, CatalogueLine)] = []
        var language: Language?
        for line in lines {
            let key = line.content.key
            let phrases = line.content.phrases
            if key == "language" {
                let code = phrases.joined(separator: ", ")
                language = Language(code: code)
                guard language != nil || code == "all" else {
                    let codes = languages.map(\.code).joined(separator: ", ")
                    throw line.fault("there is no language \(quoted(code)); use all, or one of \(codes)")
                }
            } else if tree.indexByID[key] == nil, !Vocabulary.isKey(key) {
                throw tree.fault(noKind: key, on: line)
            } else if phrases.isEmpty || phrases.contains(where: { Words.words(in: $0).isEmpty }) {
                throw line.fault("\(quoted(line.content.text)) has a phrase with no word; write it as ID: WORDS, WORDS")
            } else {
                words.append((language, line))
            }
        }
        return words
    }

    /// Whether it says of any offers that they are, or are not, one product.
    package var hasCorrections: Bool { !corrections.isEmpty }

    /// Every kind, each before those under it.
    package var kinds: [Kind] { tree.kinds }

    /// The kind that ``Kind/path`` gave.
    package func kind(path: String) -> Kind? {
        let ids = path.split(separator: "/").map(String.init)
        if ids.count == 2, ids[0] == Kind.other.id { return Kind(noun: ids[1]) }
        return ids.last.flatMap { tree.indexByID[$0] }.map { tree.kinds[$0] }
    }

    /// What reports call `kind`.
    package func label(of kind: Kind, in language: Language) -> String {
        let label = kind.isListed ? labels(in: language)[kind.id] ?? labels(in: .english)[kind.id] : nil
        return label ?? kind.id.prefix(1).uppercased() + kind.id.dropFirst()
    }

    /// Whether a folded word, such as "with", only links others.
    package func isFunctionWord(_ word: String, in language: Language) -> Bool {
        let role = vocabulary(of: language).phrase(of: [word])?.role
        return role.map { ![.common, .packaging, .fresh].contains($0) } ?? false
    }

    /// Whether the folded words, as they are, speak of a kind.
    package func hasPhrase(_ words: [String], in language: Language) -> Bool {
        vocabulary(of: language).phrase(of: words)?.firstEntry != nil
    }

    func vocabulary(of language: Language) -> Vocabulary {
        vocabularies.withLock { loaded in
            let vocabulary = loaded[language] ?? Vocabulary(language, ownLines: ownLines(in: language), tree: tree)
            loaded[language] = vocabulary
            return vocabulary
        }
    }

    private func ownLines(in language: Language) -> [WordFile.Line] {
        ownWords.filter { $0.language ?? language == language }.map(\.line.content)
    }

    private func labels(in language: Language) -> [String: String] {
        labels.withLock { loaded in
            if let known = loaded[language] { return known }
            var labels: [String: String] = [:]
            // A user's first phrase labels a new kind, but renames a built-in one only if it says so.
            for line in (language.file("kinds.txt")?.lines ?? []) + ownLines(in: language) {
                guard let first = line.phrases.first, labels[line.key] == nil || first.first == "=" else { continue }
                labels[line.key] = String(first.drop { !$0.isLetter && !$0.isNumber }.filter { $0 != "*" })
            }
            loaded[language] = labels
            return labels
        }
    }
}
