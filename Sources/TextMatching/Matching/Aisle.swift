import ByteScanning

/// What a shop's category says about the offers in it.
final class Aisle: Sendable {
    /// Whether any of its words is known.
    let isNamed: Bool
    let isFrozen: Bool
    let votes: Votes
    let traits: Traits
    let lexemes: [Lexeme]

    init(_ category: ByteText, reader: inout NameReader) {
        let counts = reader.votes(of: category)
        var (terms, votes): ([Term], Votes) = ([], Votes())
        if let language = counts.winner {
            votes[language] = 1
            for tied in Language.allCases where counts[tied] == counts[language] {
                reader.read(category, in: tied)
                terms += reader.reading.terms.filter { $0.lexeme >= 0 }
            }
        }
        (self.votes, isNamed, lexemes) = (votes, !terms.isEmpty, terms.map(\.lexeme))
        traits = Traits(terms.map(\.traits))
        isFrozen = terms.contains { $0.traits.intersection([.unlabelled, .tinned]) == .unlabelled }
    }
}
