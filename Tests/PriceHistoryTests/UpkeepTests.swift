import TestSupport
import Testing
import UnitPricing

@testable import PriceHistory

@Suite struct UpkeepTests {
    private static let nights = [
        [Row("1", "Rice", "1"), Row("2", "Oats", "2"), Row("3", "Tea", "3")],
        [Row("1", "Rice", "1.5"), Row("2", "Oats", "2")],
        [Row("2", "Oats", "ask"), Row("1", "Rice", "1.5"), Row("4", "Salt", "1")],
        [Row("1", "Rice", "1.2"), Row("3", "Tea", "3"), Row("2", "Oats", "ask")],
        [Row("1", "Rice", "1.2"), Row("2", "Oats", "3")],
    ]

    private func expectSame(_ ledger: Ledger, as whole: Ledger) throws {
        for number in 1...5 { #expect(try ledger.offers(on: number) == whole.offers(on: number)) }
        #expect(try ledger.changes(on: 5, since: 1) == whole.changes(on: 5, since: 1))
        #expect(try ledger.count("records") == whole.count("records"))
    }

    @Test(arguments: 1...5)
    func forgottenImportsCanBeReplayed(first: Int) throws {
        let ledger = try Ledger(Self.nights)
        let preview = try ledger.store.losses(forgetting: .since(night(first)), ofFeed: "shop")
        #expect(preview.flatMap(\.days) == (first...5).map(night))
        #expect(try ledger.store.forget(.since(night(first)), ofFeed: nil) == preview)
        #expect(try ledger.prices(on: 5) == Ledger(Array(Self.nights.prefix(first - 1))).prices(on: 5))
        for number in first...5 { try ledger.take(Self.nights[number - 1], on: number) }
        try expectSame(ledger, as: Ledger(Self.nights))
    }

    @Test(arguments: [2, 3, 4, 5, 40])
    func forgettingOldHistoryKeepsTheRest(start: Int) throws {
        let (ledger, whole, kept) = (try Ledger(Self.nights), try Ledger(Self.nights), min(start, 5))
        let loss = try #require(try ledger.store.forget(.before(night(start)), ofFeed: "shop").first)
        #expect(loss.days == (1..<kept).map(night))
        #expect(try ledger.count("records") == whole.count("records").map { $0 - loss.records })
        #expect(try ledger.offers(on: kept - 1) == [])
        for number in kept...5 {
            #expect(try ledger.offers(on: number).map(\.withoutBadges) == whole.offers(on: number).map(\.withoutBadges))
        }
        #expect(try ledger.series("1", on: 5).first?.periods.first?.from == night(kept))
        #expect(try ledger.changes(on: 5) == (kept == 5 ? [] : whole.changes(on: 5)))
    }

    @Test func forgettingAFeedLeavesTheOthers() throws {
        let ledger = try Ledger(Self.nights)
        try ledger.take(stock(1), on: 1, feed: "mart")
        #expect(throws: StoreError.noSuchFeed("shoq", known: ["mart", "shop"])) {
            try ledger.store.forget(.everything, ofFeed: "shoq")
        }
        try ledger.store.forget(.everything, ofFeed: "shop")
        #expect(try ["feeds", "imports", "places", "records"].map(ledger.count) == [1, 1, 1, 1])
    }

    @Test func aRenamedFeedStillTakesItsFiles() throws {
        let ledger = try Ledger([Self.nights[0]])
        try ledger.take(stock(1), on: 1, feed: "taken")
        #expect(throws: StoreError.nameTaken("taken")) { try ledger.store.renameFeed("shop", to: "taken") }
        try ledger.store.renameFeed("shop", to: "Corner")
        try ledger.take(Self.nights[1], on: 2, feed: "shop")
        #expect(try ledger.changes(on: 2) == ["dearer Rice 1>1.5", "gone Tea 3>3"])
        #expect(try ledger.offers(on: 2).map(\.listing.store) == ["Corner", "Corner", "taken"])
    }

    @Test(arguments: [[1, 2], [1, 3], [4, 5]])
    func mergedFeedsAreAsIfTheyHadBeenOne(strays: [Int]) throws {
        let ledger = try Ledger()
        for (index, rows) in Self.nights.enumerated() {
            try ledger.take(rows, on: index + 1, feed: strays.contains(index + 1) ? "stray" : "shop")
        }
        try ledger.store.mergeFeed("stray", into: "shop")
        try expectSame(ledger, as: Ledger(Self.nights))
        #expect(
            try ledger.store.standings(from: viewpoint(5)).map { [$0.name] + $0.formerNames } == [["shop", "stray"]])
    }

    @Test func feedsOfTheSameDayAreNotMerged() throws {
        let ledger = try Ledger(Self.nights)
        try ledger.take(stock(1), on: 3, feed: "mart")
        #expect(throws: StoreError.overlap("mart", "shop", night(3))) {
            try ledger.store.mergeFeed("mart", into: "shop")
        }
    }
}
