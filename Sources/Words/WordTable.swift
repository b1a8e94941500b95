import ByteScanning
import Knowledge

/// A fixed vocabulary that is searched by ``WordKey``. It is never freed, so make each one once.
@usableFromInline
package struct WordTable<Meaning: Sendable>: Sendable {
    @usableFromInline let index: WordIndex
    /// By place in ``index``. The first is that of every unknown word.
    @usableFromInline var meanings: LastingList<Meaning>

    /// The words of all the built-in files whose paths end in one of `names`. Other words mean `unknown`.
    /// - Parameter definition: For a line's key, how to change the meaning of each word on the line; nil if no such key exists.
    @inlinable package init(
        files names: [String], unknown: Meaning, definition: (String) -> ((inout Meaning, ByteText) -> Void)?
    ) {
        let words = KeyedWords(files: names)
        index = words.index
        meanings = LastingList(repeating: unknown, count: index.count)
        let changes = words.keys.map { key in
            guard let change = definition(key) else { fatalError("\(names) in Knowledge/: there is no key \"\(key)\"") }
            return change
        }
        for word in words.words { changes[word.key](&meanings[word.place], word.text) }
    }

    @inlinable package subscript(key: WordKey) -> Meaning {
        @inline(__always) get { meanings[index.place(of: key)] }
    }

    /// The word at `start`. Where no spaces part words, it is the longest known one, or else one character.
    @inlinable @inline(__always) package func word(in text: ByteText, at start: Int) -> (key: WordKey, end: Int) {
        text.character(at: start).isUnspaced ? index.unspacedWord(in: text, at: start) : text.scanWord(at: start)
    }
}

/// The lines of `key: word, word` in some built-in files.
///
/// Every run reads these, so they are hashed where they lie, without the strings that a ``WordFile`` would make.
@usableFromInline
struct KeyedWords {
    @usableFromInline var index: WordIndex
    @usableFromInline var keys: [String] = []
    /// Each with its places in ``keys`` and ``index``. The text is a literal's, so it may be kept.
    @usableFromInline var words: [(key: Int, place: Int, text: ByteText)] = []
    private var keyPlaces = ByteMap<Int>()

    @usableFromInline init(files names: [String]) {
        let files = embeddedKnowledge()
        let texts = names.flatMap { name in
            name.withByteText { name in
                files.filter { Self.path(ByteText(literal: $0.path), endsIn: name) }.map { ByteText(literal: $0.text) }
            }
        }
        // A comma or a colon stands before each word.
        index = WordIndex(
            capacity: texts.reduce(0) { $0 + $1.count { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ":") } })
        for text in texts {
            var position = 0
            while position < text.count { position = readLine(of: text, at: position) + 1 }
        }
    }

    private static func path(_ path: ByteText, endsIn name: ByteText) -> Bool {
        let start = path.count - name.count
        return (start == 0 || path.peek(start - 1) == UInt8(ascii: "/")) && path.part(start..<path.count) == name
    }

    /// Returns where the line ends.
    private mutating func readLine(of text: ByteText, at start: Int) -> Int {
        func next(_ byte: Unicode.Scalar, from start: Int) -> Int {
            var end = start
            while end < text.count, text[end] != byte.value, text[end] != UInt8(ascii: "\n") { end &+= 1 }
            return end
        }
        if text[start] == UInt8(ascii: "#") || text[start] == UInt8(ascii: "\n") { return next("\n", from: start) }
        var position = next(":", from: start)
        let name = text.part(start..<position)
        let key = keyPlaces[name] ?? keys.count
        if key == keys.count {
            keys.append(name.string)
            keyPlaces.set(key, for: name)
        }
        while text.peek(position) > UInt8(ascii: "\n") {
            let first = position + (text.peek(position + 1) == 0x20 ? 2 : 1)
            let letters = text.asciiWord(at: first)
            position = next(",", from: letters.end)
            guard position > first else { continue }
            let word = text.part(first..<position)
            words.append((key, index.add(letters.end == position ? letters.key : WordKey(word)), word))
        }
        return position
    }
}
