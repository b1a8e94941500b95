/// The one of `candidates` that `word` is most likely a slip for, if any is close.
package func closestSpelling(to word: String, among candidates: [String]) -> String? {
    let typed = Array(word.lowercased().unicodeScalars.prefix(64))
    let distances = candidates.map { (word: $0, slips: editDistance(typed, Array($0.unicodeScalars))) }
    return distances.filter { $0.slips <= max(1, typed.count / 3) }.min { $0.slips < $1.slips }?.word
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
private func editDistance(_ first: [Unicode.Scalar], _ second: [Unicode.Scalar]) -> Int {
    var rows = [Array(0...second.count)]
    for (i, letter) in first.enumerated() {
        var row = [i + 1]
        for (j, other) in second.enumerated() {
            let isSwap = i > 0 && j > 0 && letter == second[j - 1] && first[i - 1] == other
            let replacing = rows[i][j] + (letter == other ? 0 : 1)
            row.append(min(rows[i][j + 1] + 1, row[j] + 1, replacing, isSwap ? rows[i - 1][j - 1] + 1 : .max))
        }
        rows.append(row)
    }
    return rows[first.count][second.count]
}
