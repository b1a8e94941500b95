import Products
import Rankings
import UnitPricing

/// One kind's table in the words of the like-for-like report.
struct KindView {
    let table: KindTable
    let anchor: String
    let label: String
    /// What sets it apart from the other tables of its kind, and from the kinds under it.
    let qualifier: String?
    let format: UnitPriceFormat

    /// Where shops have no columns of their own, this many of the cheapest are shown.
    static let mostShopsShown = 4

    /// - Parameter siblings: All the tables of its kind.
    init(_ table: KindTable, number: Int, among siblings: [KindTable], of overview: Overview, per: ShownUnit?) {
        self.table = table
        anchor = "k\(number)"
        label = shortened(overview.label(of: table.kind), to: 80)
        // Only the rows that are printed side by side need telling apart.
        format = UnitPriceFormat(Array(table.shopsBest.prefix(2)), per: per)
        let parts = [
            table.kind.isLeaf || table.kind.isStaple ? nil : "other or unspecified",
            siblings.contains { $0.dimension != table.dimension } ? "by \(table.dimension.everydayName)" : nil,
            siblings.contains { $0.currency != table.currency }
                ? table.currency.map { "in \($0)" } ?? "no currency" : nil,
        ].compactMap(\.self)
        qualifier = parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    var heading: String { qualifier.map { "\(label) (\($0))" } ?? label }
    var best: OfferView { OfferView(table.best.listing, format: format) }
    var usual: String? { table.hasUsualPrice ? format.amount(table.usualPrice) : nil }

    /// What the best buy saves against the usual price of its kind: `35%`.
    var saving: String? {
        guard table.hasUsualPrice, table.best.unitPrice < table.usualPrice else { return nil }
        return String(percentText(from: table.usualPrice, to: table.best.unitPrice).dropFirst())
    }

    /// `Smaller: Rice, £1.20 for 1 kg at Corner Shop`, where the winner is a catering pack.
    var householdPack: OfferView? { table.householdBest.map { OfferView($0.listing, format: format) } }

    /// The offer that would have won, if it were surely of the kind.
    var unsureBest: OfferView? { table.unsureBest.map { OfferView($0.listing, format: format) } }

    /// - Parameter columns: The shops that have a column each; empty where there are too many.
    func fields(columns: [String]) -> TemplateFields {
        let shown: [ProductItem?] =
            columns.isEmpty
            ? (0..<Self.mostShopsShown).map { table.shopsBest.dropFirst($0).first }
            : columns.map { store in table.shopsBest.first { $0.listing.store == store } }
        let hidden = columns.isEmpty ? table.shopsBest.count - Self.mostShopsShown : 0
        return [
            "anchor": .text(anchor), "kind": .text(table.kind.path), "label": .text(label),
            "qualifier": .init(qualifier), "heading": .text(heading), "per": .text(format.unit.label),
            "offers": .text(countText(table.offers, "offer")), "usual": .init(usual), "saving": .init(saving),
            "best": .fields(best.fields), "household": .init(householdPack?.fields),
            "unsure": .init(unsureBest?.fields),
            "cells": .list(shown) { ["offer": .init($0.map(cell))] },
            "more_shops": .init(hidden > 0 ? countText(hidden, "more shop") : nil),
        ]
    }

    private func cell(for item: ProductItem) -> TemplateFields {
        let isBest = item.unitPrice == table.best.unitPrice
        return OfferView(item.listing, format: format).fields.adding([
            "is_best": .flag(isBest && table.shopsBest.count > 1),
            "dearer": .init(isBest ? nil : percentText(from: table.best.unitPrice, to: item.unitPrice)),
        ])
    }
}
