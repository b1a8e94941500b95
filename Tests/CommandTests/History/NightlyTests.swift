import Foundation
import TestSupport
import Testing

@Suite struct NightlyTests {
    private func dated(_ name: String, _ night: Int) -> String { "feeds/\(name)_\(Nights.date(night)).csv" }

    @Test func aFolderGoesInDateOrderAndOldFilesMayStay() throws {
        let sandbox = try Sandbox([
            "feeds/shop 28.02.2026.csv": Nights.feed(at: "1.00"), "feeds/shop 01.03.2026.csv": Nights.feed(),
        ])
        for _ in 1...2 { #expect(try sandbox.stored("import", "feeds") == Nights.silence) }
        #expect(try sandbox.shell("touch feeds/*; perunit import feeds/* --db prices.db") == Nights.silence)
        #expect(try sandbox.storedFeeds() == ["shop 2 2026-03-01 3"])
        #expect(
            try sandbox.stored("changes", "--format", "jsonl").rows().map { $0.words("change", "old_price") }
                == Array(repeating: "dearer 1", count: 3))
    }

    @Test func aLaterFileForTheDayReplacesTheEarlier() throws {
        let sandbox = try Sandbox(["feeds/shop_20260301_0600.csv": Nights.feed(3)])
        try sandbox.stored("import", "feeds")
        try sandbox.write("feeds/shop_20260301_1800.csv", Nights.feed(4))
        for _ in 1...2 { #expect(try sandbox.stored("import", "feeds") == Nights.silence) }
        #expect(try sandbox.storedFeeds() == ["shop 1 2026-03-01 4"])
    }

    @Test func twoFilesForOneDayAreRefusedUntilOneIsChosen() throws {
        let sandbox = try Sandbox([
            "feeds/shop_20260301_0600.csv": Nights.feed(3), "feeds/shop_20260301_1800.csv": Nights.feed(4),
        ])
        let run = try sandbox.stored("import", "feeds")
        #expect(run.status == 65)
        #expect(run.messages.contains("both it and feeds/shop_20260301_1800.csv are files of \"shop\" for 2026-03-01"))
        #expect(try sandbox.stored("import", "feeds/shop_20260301_1800.csv") == Nights.silence)
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(try sandbox.storedFeeds() == ["shop 1 2026-03-01 4"])
    }

    @Test func aGoodFileFollowsABadOneOfTheSameDay() throws {
        let sandbox = try Sandbox(["feeds/shop_20260301_0600.csv": ""])
        #expect(try sandbox.stored("import", "feeds").status == 65)
        try sandbox.write("feeds/shop_20260301_1800.csv", Nights.feed())
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
    }

    @Test func aLateFileIsRefusedOnceAndCanBeReplayed() throws {
        let sandbox = try Sandbox([dated("shop", 1): Nights.feed(), dated("shop", 3): Nights.feed()])
        try sandbox.stored("import", "feeds")
        try sandbox.write(dated("shop", 2), Nights.feed(4))
        let run = try sandbox.stored("import", "feeds")
        #expect(run.status == 65)
        #expect(run.messages.contains("perunit forget shop --since 2026-03-02"))
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(
            try sandbox.stored("forget", "shop", "--since", "2026-03-02").output == """
                Would remove from "shop": 1 import (2026-03-03), 0 stored records and the note of 1 refused file.
                Nothing has been removed; add --yes to do it.

                """)
        #expect(try sandbox.storedFeeds() == ["shop 2 2026-03-03 3"])
        #expect(try sandbox.stored("forget", "shop", "--since", "2026-03-02", "--yes") == Nights.silence)
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(try sandbox.storedFeeds() == ["shop 3 2026-03-03 3"])
    }

    @Test(arguments: [
        (Nights.feed(0), "it has no offers"), (Nights.feed(5), "25 of the 30 known offers vanished"),
        (Nights.feed(30, at: "200"), "30 of 30 prices moved over fivefold"),
        (
            Nights.feed(30, header: "id,name,size,preis"),
            "its price is now in the column \"preis\", and was in \"price\""
        ),
    ])
    func aGuardSaysWhatItSawAndHowToAcceptIt(file: String, finding: String) throws {
        let sandbox = try Sandbox(["feeds/shop.csv": Nights.feed(30)])
        try sandbox.stored("import", "feeds", on: 1)
        try sandbox.write("feeds/shop.csv", file)
        let run = try sandbox.stored("import", "feeds", on: 2)
        #expect(run.status == 65)
        #expect(run.messages.hasPrefix("perunit: feeds/shop.csv: \(finding)") && run.messages.contains("--force"))
        let report = try sandbox.stored("rank", on: 2)
        #expect(report.status == 0)
        #expect(
            report.output.contains("30 records")
                && report.output.contains("The last import of feeds/shop.csv failed: \(finding)"))
        #expect(try sandbox.stored("import", "feeds", "--force", on: 2) == Nights.silence)
        #expect(
            try sandbox.stored("feeds", "--format", "jsonl", on: 2).rows().map { $0.words("last_imported", "error") }
                == ["2026-03-02 -"])
    }

    @Test func aReportNamesTheFileThatFailed() throws {
        let sandbox = try Sandbox([dated("shop", 1): Nights.feed(30), dated("shop", 2): Nights.feed(5)])
        #expect(try sandbox.stored("import", "feeds").status == 65)
        #expect(try sandbox.stored("rank", on: 2).output.contains("The import of \(dated("shop", 2)), after "))
    }

    @Test func anOptionForFeedsIsNotIgnoredInSilence() throws {
        let sandbox = try Sandbox(["feeds/shop.csv": Nights.feed(3)])
        try sandbox.stored("import", "feeds", on: 1)
        let run = try sandbox.stored("rank", "--store", "North", on: 1)
        #expect(run.status == 0 && run.messages.contains("--store changes nothing with --db"))
    }

    @Test func anotherStoreInsideIsStopped() throws {
        func feed(_ store: String) -> String { "id,name,price,store\n1,Rice 1 kg,2,\(store)\n2,Oats 1 kg,3,\(store)\n" }
        let sandbox = try Sandbox([dated("shop", 1): feed("North"), dated("shop", 2): feed("South")])
        #expect(
            try sandbox.stored("import", "feeds").messages.contains(
                "it names the store \"South\", and the last file named \"North\""))
    }

    @Test func theSameBadDownloadIsNewsAgainAfterAGoodOne() throws {
        let sandbox = try Sandbox()
        let statuses = try [Nights.feed(), "", Nights.feed(), ""].enumerated().map { night, file in
            try sandbox.write("feeds/shop.csv", file)
            return try sandbox.stored("import", "feeds", on: night + 1).status
        }
        #expect(statuses == [0, 65, 0, 65])
    }

    @Test(arguments: [
        ("shop_0242_20260301_0330.csv", "shop_0243_20260302_0330.csv", "shop"),
        (
            "MART,MAIN ST 10 TOWN,0613,43525,01.03.2026, 05-20.CSV",
            "MART,MAIN ST 10 TOWN,0613,43790,02.03.2026, 05-21.CSV", "MART,MAIN ST 10 TOWN,0613"
        ),
        ("big_shop_18_P220_209_010320260746.csv", "big_shop_18_P220_210_020320260746.csv", "big_shop_18_P220"),
        ("PriceFull-729-097-202603010606-001.csv", "PriceFull-729-097-202603020606-002.csv", "PriceFull-729-097"),
        ("17_list_20260301.csv", "18_list_20260302.csv", "list"),
    ])
    func aCounterInTheNameIsStoppedWithAProfileThatWorks(first: String, second: String, name: String) throws {
        let sandbox = try Sandbox(["feeds/\(first)": Nights.feed(1)])
        try sandbox.stored("import", "feeds")
        try sandbox.shell("rm feeds/*")
        try sandbox.write("feeds/\(second)", Nights.feed(1, at: "3.00"))
        let run = try sandbox.stored("import", "feeds")
        #expect(run.status == 65)
        try sandbox.write(
            "feeds/perunit.profile",
            String(try #require(run.messages.split(separator: "\n").first { $0.contains("filePattern") })))
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(try sandbox.storedFeeds() == ["\(name) 2 2026-03-02 1"])
        #expect(
            try sandbox.stored("changes", "--format", "jsonl").rows().map { $0.words("change", "store") } == [
                "dearer \(name)"
            ])
    }

    @Test func archivesAreKnownAgainAndAnEmptiedFolderIsNewsOnce() throws {
        let sandbox = try Sandbox(["north.csv": Nights.feed(2), "south.csv": Nights.feed(3)])
        try sandbox.shell("mkdir feeds; tar czf feeds/all_2026-03-01.tar.gz north.csv south.csv")
        for _ in 1...2 { #expect(try sandbox.stored("import", "feeds", on: 1) == Nights.silence) }
        #expect(try sandbox.storedFeeds() == ["north 1 2026-03-01 2", "south 1 2026-03-01 3"])
        try sandbox.shell("rm feeds/*")
        #expect(try sandbox.stored("import", "feeds", on: 2).messages.split(separator: "\n").count == 2)
        #expect(try sandbox.stored("import", "feeds", on: 3) == Nights.silence)
    }

    @Test func branchesThatArriveTogetherAreFeedsOfTheirOwn() throws {
        let sandbox = try Sandbox([
            dated("shop_1", 1): Nights.feed(), dated("shop_1", 2): Nights.feed(), dated("shop_0", 2): Nights.feed(),
        ])
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(try sandbox.storedFeeds() == ["shop_0 1 2026-03-02 3", "shop_1 2 2026-03-02 3"])
    }

    @Test(arguments: [([1, 2, 3], [4]), ([1, 2, 3, 6, 7], [4, 10]), ([1, 5, 9], [2]), (Array(1...12), [])])
    func aFeedThatStopsGetsOneWarning(arrivals: [Int], warnings: [Int]) throws {
        let sandbox = try Sandbox()
        let mailed = try (1...12).filter { night in
            try sandbox.write(dated("north", night), Nights.feed())
            if arrivals.contains(night) { try sandbox.write(dated("south", night), Nights.feed()) }
            // Either clock must do: the dates of the other feed, or the days of the runs.
            let run = try sandbox.stored("import", "feeds", on: arrivals == [1, 2, 3] ? nil : night)
            #expect(
                run.status == 0
                    && (run.messages.isEmpty
                        || run.messages.hasPrefix("perunit: the feed \"south\" has stopped arriving"))
            )
            return !run.messages.isEmpty
        }
        #expect(mailed == warnings)
    }

    @Test func feedsOfSeparateCommandsDontWarnOfEachOther() throws {
        let sandbox = try Sandbox(["north.csv": Nights.feed(), "south.csv": Nights.feed()])
        for night in [1, 2, 3, 10] {
            for feed in ["north.csv", "south.csv"] {
                #expect(try sandbox.stored("import", feed, on: night) == Nights.silence)
            }
        }
    }

    @Test func aRejectionIsMailedOnceAndKeepsItsPrice() throws {
        let sandbox = try Sandbox()
        let runs = try ["1.50", "ask", "ask"].enumerated().map { night, price in
            try sandbox.stored(
                "import", "--name", "shop", on: night + 1, input: Nights.feed() + "R,Rice,1 kg,\(price)\n")
        }
        #expect(
            runs.map(\.messages) == [
                "", "perunit: -:5: price \"ask\" is not a number; its last price is kept, marked stale\n", "",
            ])
        let best = try sandbox.stored("rank", "--format", "jsonl", on: 3).rows()[0]
        #expect(best.words("store", "name", "price") == "shop Rice 1.5" && best["notes"] as? [String] == ["stale"])
    }

    @Test func strictStoresNothing() throws {
        let sandbox = try Sandbox([
            "feeds/north.csv": Nights.feed(), "feeds/south.csv": Nights.feed() + "R,Rice,1 kg,ask\n",
        ])
        #expect(try sandbox.stored("import", "feeds", "--strict").status == 65)
        #expect(try sandbox.storedFeeds() == [])
    }

    @Test func aSizeColumnThatComesIntoUseIsNoShrinkflation() throws {
        let sandbox = try Sandbox(["shop.csv": "id,name,price,x\n1,Rice 1 kg,2.00,900 g\n"])
        try sandbox.stored("import", "shop.csv", "--map", "size=", on: 1)
        #expect(try sandbox.stored("import", "shop.csv", "--map", "size=x", on: 2) == Nights.silence)
        #expect(
            try [1, 2].flatMap { try sandbox.stored("rank", "--format", "jsonl", on: $0).rows() }.map {
                $0.words("size")
            } == ["1 kg", "900 g"])
        #expect(try sandbox.stored("changes", "--format", "jsonl").output == "")
    }

    @Test func aProfilesCorrectionIsNoChange() throws {
        let sandbox = try Sandbox([dated("shop", 1): Nights.feed(), dated("shop", 2): Nights.feed()])
        try sandbox.stored("import", "feeds")
        try sandbox.write("feeds/shop.profile", "{ corrections: { P1: { size: \"250 g\" } } }")
        #expect(try sandbox.stored("import", "feeds") == Nights.silence)
        #expect(
            try sandbox.stored("convert", "--format", "jsonl", on: 2).rows().map { $0.words("unit_price") } == [
                "4", "8", "4",
            ])
        #expect(try sandbox.stored("changes", "--format", "jsonl").output == "")
        #expect(
            try sandbox.stored("history", "P1", "--format", "jsonl").rows().map { $0.words("date", "unit_price") } == [
                "2026-03-01 8"
            ])
    }

    @Test(arguments: [
        (["import"], 64, "needs --name"), (["import", "nowhere.csv"], 66, "can't be opened"),
        (["rank"], 66, "no price history"),
        (["changes"], 66, "no price history"), (["history"], 64, "name a product"), (["forget"], 64, "name a feed"),
        (["feeds", "--rename", "shop"], 64, "two names"),
    ])
    func mistakesMakeNoFile(arguments: [String], status: Int32, words: String) throws {
        let sandbox = try Sandbox()
        let run = try sandbox.run(arguments + ["--db", "prices.db"], input: Nights.feed())
        #expect(run.status == status && run.messages.contains(words))
        #expect(!sandbox.exists("prices.db"))
    }
}
