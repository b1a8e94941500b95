import Products
import UnitPricing
import Words

/// Finds the kinds of the offers that one thread sees, and counts the languages that they are in.
package struct KindFinder: Sendable {
    private var classifier: Classifier
    /// Whether the latest kind came with its offer, from our own output.
    private var wasKnown = false
    /// How many offers are in each of ``Language/all``.
    private var languages = Language.all.map { _ in 0 }

    package init(_ catalogue: Catalogue) { classifier = Classifier(catalogue) }

    var catalogue: Catalogue { classifier.catalogue }
    /// The language of most offers.
    var commonestLanguage: Language { Language.all.max { languages[$0.index] < languages[$1.index] } ?? .english }

    /// Nil where the offer is left unplaced.
    package mutating func kind(of offer: inout LentOffer) -> Kind? {
        languages[offer.language.index] += 1
        // Our own rows keep their kinds, since a few of them may not show their language.
        let known = offer.knownKind.flatMap(catalogue.kind(path:))
        wasKnown = known != nil
        return known ?? classifier.kind(of: Labelling(&offer))
    }

    /// Gives `listing` the `kind` that was just found for `offer`, with the words that decided it.
    package mutating func mark(_ listing: inout Listing, as kind: Kind, of offer: inout LentOffer) {
        listing.kind = kind.path
        let phrase = wasKnown ? "" : classifier.decidingPhrase(in: offer.texts.name)
        listing.kindPhrase = phrase.isEmpty && !wasKnown ? offer.texts.category.tidied : phrase
        if listing.quantity.flatMap(kind.objection) != nil { listing.notes.insert(.implausible) }
    }

    /// Marks `listing`, and gives it the points that may keep it from winning.
    mutating func markContender(_ listing: inout Listing, as kind: Kind, of offer: inout LentOffer) {
        mark(&listing, as: kind, of: &offer)
        listing.misgivings = wasKnown ? 0 : classifier.misgivings
    }

    mutating func merge(_ other: KindFinder) { languages = zip(languages, other.languages).map(+) }
}
