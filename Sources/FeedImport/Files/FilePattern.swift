import UnitPricing

/// A pattern over a file's name, such as `{name}_*_{date}.csv`, that takes the feed's name, store and date from it.
struct FilePattern: Sendable {
    private enum Piece: Equatable {
        case literal(Character)
        case anything, digits, name, store, date
    }

    struct Match {
        var name: String?
        var store: String?
        var date: Day?
    }

    let text: String
    private var pieces: [Piece] = []

    /// Nil if it has a placeholder that is not known.
    init?(_ text: String) {
        self.text = text
        let placeholders: [(text: String, piece: Piece)] = [
            ("*", .anything), ("#", .digits), ("{name}", .name), ("{store}", .store), ("{date}", .date),
        ]
        var rest = text[...]
        while let first = rest.first {
            let placeholder = placeholders.first { rest.hasPrefix($0.text) }
            guard placeholder != nil || first != "{" else { return nil }
            pieces.append(placeholder?.piece ?? .literal(first))
            rest = rest.dropFirst(placeholder?.text.count ?? 1)
        }
    }

    /// What the pattern takes from `fileName`, with or without its extensions. Each placeholder takes as little as it can.
    func match(_ fileName: String) -> Match? {
        [fileName, FileName.droppingCompression(fileName), FileName.stem(of: fileName)].lazy.compactMap { name in
            var deadEnds: Set<[Int]> = []
            return match(Array(name)[...], from: 0, deadEnds: &deadEnds)
        }.first
    }

    private func match(_ rest: ArraySlice<Character>, from index: Int, deadEnds: inout Set<[Int]>) -> Match? {
        guard index < pieces.count else { return rest.isEmpty ? Match() : nil }
        if case .literal(let character) = pieces[index] {
            guard rest.first?.lowercased() == character.lowercased() else { return nil }
            return match(rest.dropFirst(), from: index + 1, deadEnds: &deadEnds)
        }
        guard deadEnds.insert([index, rest.startIndex]).inserted else { return nil }
        for length in 0...rest.count where length > 0 || pieces[index] == .anything {
            let taken = String(rest.prefix(length))
            guard pieces[index] != .digits || taken.allSatisfy(\.isNumber) else { break }
            let stamp = pieces[index] == .date ? FileName.stamp(at: Array(taken.utf8), 0) : nil
            guard pieces[index] != .date || stamp?.end == taken.utf8.count,
                var found = match(rest.dropFirst(length), from: index + 1, deadEnds: &deadEnds)
            else { continue }
            if pieces[index] == .name { found.name = taken }
            if pieces[index] == .store { found.store = taken }
            found.date = stamp?.day ?? found.date
            return found
        }
        return nil
    }
}
