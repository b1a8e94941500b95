import UnitPricing

/// Something to know about an offer, in a few plain words.
package struct Badge: Hashable, Sendable {
    package enum Tone: String, Sendable {
        case plain, good, warning
    }

    package var label: String
    /// A sentence, for the working.
    package var explanation: String
    package var tone: Tone

    package init(_ label: String, _ explanation: String, tone: Tone = .plain) {
        self.label = label
        self.explanation = explanation
        self.tone = tone
    }

    /// For a winner that costs under a third of the fifth-placed offer.
    package static let toCheck = Badge(
        "check this one", "It costs under a third of the fifth-placed offer, which is how a wrong price or size looks.",
        tone: .warning)

    /// The badges for the notes and conditions of `listing`.
    static func all(for listing: Listing) -> [Badge] {
        var notes = listing.notes
        if listing.terms.minPacks ?? 1 > 1 { notes.insert(.multibuy) }
        if listing.terms.isLoose { notes.insert(.loose) }
        let net = Badge("before tax", "The feed's price does not include tax.", tone: .warning)
        return (notes.isEmpty ? [] : notes.meanings.map { Badge($0, of: listing) })
            + (listing.terms.tax == .net ? [net] : [])
    }

    private init(_ meaning: Notes.Meaning, of listing: Listing) {
        let warnings: Notes = [.disputed, .ambiguousPack, .stale, .suddenDrop, .doubtfulSale, .outOfStock, .expired]
        let good: Notes = listing.notes.contains(.doubtfulSale) ? [] : [.sale, .lowestOnRecord]
        self.init(
            meaning.label, meaning.explanation,
            tone: warnings.contains(meaning.note) ? .warning : good.contains(meaning.note) ? .good : .plain)
        if meaning.note == .sale {
            if let end = listing.terms.saleTo { label += " until \(end)" }
            if let usual = listing.regularPrice { label += ", was \(priceText(usual, listing.currency))" }
        } else if meaning.note == .multibuy, let packs = listing.terms.minPacks {
            let total = listing.price.flatMap { try? $0 * Rational(packs) }
            label = "if you buy \(packs)" + (total.map { " for \(priceText($0, listing.currency))" } ?? "")
            explanation = "The price holds only if you buy \(packs) together."
            if let single = listing.terms.singlePrice {
                explanation += " One costs \(priceText(single, listing.currency))."
            }
        }
    }
}
