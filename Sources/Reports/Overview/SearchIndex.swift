import Rankings
import UnitPricing

/// Every offer that was kept, as lines of tab-separated cells that the page's script searches.
///
/// The first line holds the texts that repeat, and other lines give a place in it, in base 36. That keeps 50,000
/// offers within 4 MB. A line that starts with a tab opens a table: anchor, heading, unit, number of offers. One with
/// no anchor but with offers holds those that were passed over in the table before. Each other line is an offer, best
/// first: name, shop, price, pack, unit price, remarks, deciding phrase, file, line.
struct SearchIndex {
    private var lines = ""
    private var texts: [String] = []
    private var places: [String: String] = [:]

    private static let longestName = 100

    init(_ view: OverviewView) {
        for kind in view.kinds {
            open(anchor: kind.anchor, heading: kind.heading, per: kind.format.unit.label, offers: kind.table.offers)
            for item in kind.table.items { add(OfferView(item.listing, format: kind.format)) }
            guard !kind.table.unsure.isEmpty else { continue }
            open(
                anchor: "", heading: "May not be \(kind.label)", per: kind.format.unit.label,
                offers: kind.table.unsure.count)
            for item in kind.table.unsure { add(OfferView(item.listing, format: kind.format)) }
        }
        open(anchor: "", heading: "In no table", per: "", offers: 0)
        for listing in view.overview.suspects.map(\.item.listing) + view.overview.strays {
            add(OfferView(listing, per: view.per), withUnit: true)
        }
    }

    var text: String { texts.joined(separator: "\t") + lines }

    private mutating func open(anchor: String, heading: String, per: String, offers: Int) {
        lines += "\n\t\(anchor)\t\(terminalSafe(heading))\t\(terminalSafe(per))\t\(offers)"
    }

    private mutating func add(_ offer: OfferView, withUnit: Bool = false) {
        let listing = offer.listing
        lines += "\n"
        lines += terminalSafe(shortened(offer.fullName, to: Self.longestName))
        let cells = [
            listing.store, offer.price, offer.pack, withUnit ? offer.unitPrice : offer.unitAmount, offer.remarks,
            listing.kindPhrase?.lowercased() ?? "", offer.source,
        ]
        for cell in cells {
            lines += "\t"
            lines += place(of: cell)
        }
        lines += "\t"
        lines += String(listing.origin.line, radix: 36)
    }

    private mutating func place(of text: String) -> String {
        if let known = places[text] { return known }
        let place = String(texts.count, radix: 36)
        places[text] = place
        texts.append(terminalSafe(text))
        return place
    }
}
