import Rankings
import UnitPricing

extension TerminalText {
    /// Adds the digest of a like-for-like report.
    mutating func write(_ view: OverviewView) {
        line(view.summary, style: .dim)
        write(view.shops)
        write(view.staples, under: "Staples", of: view)
        write(view.othersInDigest, under: view.staples.isEmpty ? "Best buys" : "Other kinds", of: view)
        if view.overview.suspectCount > 0 {
            gap()
            line("Too odd to win: \(countText(view.overview.suspectCount, "offer"))", style: .bold)
        }
        for suspect in view.suspectsInDigest {
            let offer = OfferView(suspect.item.listing, per: view.per)
            line("\(offer.fullName), \(offer.price) for \(offer.pack) at \(offer.shops): \(suspect.reason).", indent: 2)
        }
        gap()
        if let omission = view.omission { line(omission) }
        for sentence in view.leftOut { line(sentence, style: .dim) }
    }

    private mutating func write(_ kinds: [KindView], under heading: String, of view: OverviewView) {
        guard !kinds.isEmpty else { return }
        gap()
        line(heading, style: .bold)
        var rows = TerminalTable([
            .init("Kind"), .init("Best buy"), .init("Shop"), .init("Pack"), .init("Price", .number),
            .init("Unit price", .number), .init("Saves", .number),
        ])
        for kind in kinds {
            let best = kind.best
            let smaller = kind.householdPack.map { "household size: \($0.fullName), \($0.unitPrice) at \($0.shops)" }
            let unsure = kind.unsureBest.map { "cheaper, if it is the same thing: \($0.fullName), \($0.unitPrice)" }
            rows.add(
                [
                    kind.heading, shortened(best.fullName, to: 50), view.stores.count > 1 ? best.shops : "", best.pack,
                    best.price, best.unitPrice, kind.saving ?? "",
                ],
                note: [best.remarks, smaller ?? "", unsure ?? ""].filter { !$0.isEmpty }.joined(separator: "; "))
        }
        table(rows)
    }
}
