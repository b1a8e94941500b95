import TestSupport
import Testing
import UnitPricing

@testable import PriceHistory

/// Collectors read rows without decoding them, and must still see what an ordered reading gives.
@Suite struct CollectingTests {
    /// Notes what is lent of each offer, and the whole of those with a short id.
    private struct Witness: Collector {
        var glances: [String] = []
        var outcomes: [RecordOutcome] = []

        mutating func take(_ offer: inout LentOffer) {
            let texts = [offer.texts.source, offer.texts.store, offer.texts.id, offer.texts.name].map(\.string)
            let value = offer.value
            glances.append(
                "\(texts) \(offer.texts.line) \(value.status) \(value.unitPrice) \(value.currency?.code ?? "")")
            if offer.texts.id.count <= 3 { outcomes.append(offer.outcome()) }
        }

        mutating func merge(_ other: Witness) {
            glances += other.glances
            outcomes += other.outcomes
        }
    }

    private func expectAlike(_ ledger: Ledger, on number: Int, threads expected: Int) throws {
        var ordered = Witness()
        let summaries = try ledger.store.lendOffers(from: viewpoint(number), to: &ordered) { _ in }
        let two = Workers(count: 2) { count, work in for index in 0..<count { work(index) } }
        let (sinks, feeds) = try ledger.store.collectOffers(from: viewpoint(number), on: two) { Witness() }
        #expect(sinks.count { !$0.glances.isEmpty } == expected)
        #expect(feeds == summaries)
        #expect(sinks.flatMap(\.glances).sorted() == ordered.glances.sorted())
        #expect(Set(sinks.flatMap(\.outcomes)) == Set(ordered.outcomes))
    }

    @Test func everyKindOfRecordOnEveryDay() throws {
        let odd = [
            Row("1", "Rice", "2") { $0.sale = "1.5" }, Row("2", "Oats", "10/3", grams: nil), Row("3", "Tea", "ask"),
            Row("4", "Jam", "4") { ($0.store, $0.sale, $0.saleDays) = ("Kiosk", "2", 2...2) },
            Row("5", "Salt", "1") { $0.isOutOfStock = true },
        ]
        let ledger = try Ledger([odd + stock(3, at: "3"), stock(2) + odd, [Row("1", "Rice", "ask")] + odd.dropFirst()])
        try ledger.take([Row("2", "Oats", "3")], on: 4, partial: true)
        for number in 1...4 { try expectAlike(ledger, on: number, threads: 1) }
    }

    @Test func aLargeFeedIsSharedOut() throws { try expectAlike(Ledger([stock(10_000)]), on: 1, threads: 2) }
}
