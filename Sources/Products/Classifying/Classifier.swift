import ByteScanning
import UnitPricing
import Words

/// What a shop says of an offer, lent for one call. An offer's kind depends on nothing else.
package struct Labelling {
    package var name: ByteText
    package var brand: ByteText
    package var category: ByteText
    /// The pack as the feed measures it.
    package var quantity: Quantity?
    package var notes: Notes
    package var language: Language

    package init(
        name: ByteText, brand: ByteText = ByteText(), category: ByteText = ByteText(), quantity: Quantity? = nil,
        notes: Notes = [], language: Language
    ) {
        self.name = name
        self.brand = brand
        self.category = category
        self.quantity = quantity
        self.notes = notes
        self.language = language
    }

    /// The offer in hand, measured as its feed does whatever was asked for.
    package init(_ offer: inout LentOffer) {
        self.init(
            name: offer.texts.name, brand: offer.texts.brand, category: offer.texts.category,
            quantity: offer.status == .ok && offer.basis.dimension == nil
                ? offer.value.quantity : offer.usualQuantity(),
            notes: offer.value.notes, language: offer.language)
    }

    package static func lending<Value>(_ listing: Listing, in language: Language, to body: (Labelling) -> Value)
        -> Value
    {
        listing.name.withByteText { name in
            (listing.brand ?? "").withByteText { brand in
                (listing.category ?? "").withByteText { category in
                    body(
                        Labelling(
                            name: name, brand: brand, category: category, quantity: listing.quantity,
                            notes: listing.notes, language: language))
                }
            }
        }
    }
}

extension LentOffer {
    fileprivate mutating func usualQuantity() -> Quantity? {
        guard status != .unsized || basis.dimension != nil, case .offer(let offer) = record() else { return nil }
        return offer.sizings.first?.quantity
    }
}

/// Finds the kind of each offer. It remembers spellings, so each thread needs its own copy.
package struct Classifier: Sendable {
    package let catalogue: Catalogue
    /// One for each language met. The first has judged the latest offer.
    var judges: [KindJudge] = []

    package init(_ catalogue: Catalogue = .builtIn) { self.catalogue = catalogue }

    /// Nil where the offer is left unplaced.
    package mutating func kind(of offer: Labelling) -> Kind? {
        turn(to: offer.language)
        return judges[0].kind(of: offer)
    }

    /// The words of `name` that decided the latest offer's kind; empty if its category did.
    package func decidingPhrase(in name: ByteText) -> String { judges.first?.decidingPhrase(in: name) ?? "" }

    /// The points against the latest offer's kind, for ``Listing/misgivings``.
    package var misgivings: Int16 { Int16(clamping: judges.first?.misgivings ?? 0) }

    package mutating func placement(of listing: Listing, in language: Language) -> (kind: Kind, phrase: String)? {
        Labelling.lending(listing, in: language) { offer in
            kind(of: offer).map { kind in
                let phrase = decidingPhrase(in: offer.name)
                return (kind, phrase.isEmpty ? listing.category ?? "" : phrase)
            }
        }
    }

    mutating func turn(to language: Language) {
        if judges.first?.language != language {
            if let known = judges.firstIndex(where: { $0.language == language }) {
                judges.swapAt(0, known)
            } else {
                judges.insert(KindJudge(catalogue, language: language), at: 0)
            }
        }
        // A copy of the classifier, which may be on another thread, must not share its judge.
        if !isKnownUniquelyReferenced(&judges[0]) { judges[0] = KindJudge(catalogue, language: language) }
    }
}
