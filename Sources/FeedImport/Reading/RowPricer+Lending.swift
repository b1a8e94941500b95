import ByteScanning
import FeedFormats
import UnitPricing

extension RowPricer {
    /// Makes the loaded row the offer in hand. Returns what is wrong with it, if anything.
    /// - Parameters:
    ///   - ordinal: How many rows of its sheet came before it, which says whether a decimal mark was settled by then.
    ///   - place: How many rows of the whole feed did.
    @inline(__always) mutating func lendRow(line: Int, ordinal: Int, place: Int) -> RowFault? {
        offer.expect(sizeCell: cells[.size])
        offer.texts.line = line
        offer.texts.id = cells.filled(.id).bareCode
        offer.texts.name = cells[.name]
        offer.texts.brand = cells.filled(.brand)
        offer.texts.category = cells.filled(.category)
        offer.texts.gtin = cells.filled(.gtin).bareCode
        offer.texts.url = cells.filled(.url)
        offer.texts.store = cells.filled(.store)
        if offer.texts.store.isEmpty { offer.texts.store = defaultStore.text }
        var fault = readPrices(ordinal: ordinal)
        if isDated, let dateFault = readDate(place: place) { fault = fault ?? dateFault }
        let isIgnored = hasLookups && lookUp(hasFault: fault != nil)
        if fault != nil, !isIgnored { return fault }
        offer.evaluateRow()
        return nil
    }

    @inline(never) private mutating func readDate(place: Int) -> RowFault? {
        guard let dates = plan.dates else { return nil }
        let text = cells.date
        if plan.dropsIDs { offer.texts.id = ByteText() }
        if let known = days[text] {
            offer.observed = known
        } else {
            offer.observed = WrittenDate.observation(text)?.day(in: dates.order, isEnd: false)
            days.remember(offer.observed, for: text)
        }
        if dates.isSuperseded(row: place) { quote.notes.insert(.superseded) }
        guard offer.observed == nil else { return nil }
        // A record with no list of past prices has only today's.
        guard !text.isEmpty || !slots.datesAreOptional else {
            offer.observed = min(offer.basis.day, dates.days.upperBound)
            return nil
        }
        return RowFault("date", text, text.isEmpty ? "is missing" : "is not a date such as 2026-01-31")
    }

    /// Rejects the row in hand, keeping what could be read of it.
    mutating func reject(_ fault: RowFault) {
        var listing = offer.plainListing()
        if fault.field == "name", quote.regular.isPositive { listing.price = quote.regular }
        listing.size = cells.filled(.size).tidied
        load(.rejected(Rejection(listing: listing, field: fault.field, text: fault.text, problem: fault.problem)))
    }

    /// Works out the hash of the text of the record in hand.
    mutating func hashText() {
        if plan.hashesPlainCells, plan.ownLayout == nil {
            offer.textHash = cells.plainHash(plan.slots)
            return
        }
        guard plan.ownLayout != nil else {
            let joined = plan.promotions?.byItem[cells.filled(.id).bareCode] ?? []
            let wordings = joined.map(\.text) + (cells.ruled?.tiers.map(\.text) ?? [])
            offer.textHash = wordings.reduce(cells.hash) { hash, text in text.withByteText { $0.mixed(into: hash) } }
            return
        }
        let listing = offer.outcome().listing
        let text = "\(listing.name)\t\(listing.size ?? "")\t\(listing.price ?? 0)\t\(offer.status)"
        offer.textHash = text.withByteText(\.quickHash)
    }

    /// Applies the feed's list of categories and the profile's corrections. Returns whether the offer is ignored.
    @inline(never) private mutating func lookUp(hasFault: Bool) -> Bool {
        let correction =
            plan.corrections[offer.texts.id] ?? plan.corrections[offer.texts.gtin]
            ?? Barcode(offer.texts.gtin)?.description.withByteText { plan.corrections[$0] }
        let category = correction?.category ?? plan.categoryNames[offer.texts.category]
        let texts = lookedUpTexts.lend([category, correction?.size])
        if !texts[0].isEmpty { offer.texts.category = texts[0] }
        guard let correction else { return false }
        if correction.size != nil {
            var corrected = SizeEvidence()
            corrected.size = texts[1]
            corrected.price = evidence.price
            corrected.currency = evidence.currency
            evidence = corrected
        }
        quote.notes.formUnion(correction.isIgnored ? (hasFault ? [.ignored, .noPrice] : .ignored) : .corrected)
        return correction.isIgnored
    }
}
