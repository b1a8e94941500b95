import TestSupport
import Testing

private let header = "id,store,category,name,size,price,sale price,in stock\n"

/// Rows with ties, twins, sales, multibuys, awkward text, and records that can't be ranked.
private func randomRows(_ count: Int, using random: inout SeededGenerator) -> [String] {
    (1...count).map { number in
        func pick(_ choices: String...) -> String { choices.randomElement(using: &random)! }
        let price = number % 97 == 0 ? "ask" : pick("$1.00", "$1.50", "$2.00", "$2.99", "3 for $5", "$4.00")
        return [
            "p\(number)", pick("North", "South;East", "West"), pick("Café", "cafe", "Dry  goods", ""),
            pick("Rice", "Oats", "\"Tea,\nloose\"", "=Sugar", "Flour \(number % 7)x"),
            pick("500 g", "1 kg", "1 lb", "16 oz", "12 fl oz", "6", ""),
            price, pick("", "", "", "$0.99"), pick("yes", "yes", "yes", "no"),
        ].joined(separator: ",") + "\n"
    }
}

/// The ranking's rows without the fields in `dropping`.
private func rows(_ run: Transcript, dropping: Set<String>) throws -> [[String: String]] {
    try run.rows().map { $0.filter { !dropping.contains($0.key) }.mapValues { "\($0)" } }
}

@Suite struct RankingPropertyTests {
    @Test(arguments: 1...3) func theOrderOfRowsAndFilesChangesNoRanking(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let all = randomRows(300, using: &random)
        let mixed = all.shuffled(using: &random)
        let sandbox = try Sandbox([
            "all.csv": header + all.joined(), "a.csv": header + mixed[..<120].joined(),
            "b.csv": header + mixed[120...].joined(),
        ])
        let expected = try rows(sandbox.run("rank", "all.csv", "--format", "jsonl"), dropping: ["source", "line"])
        #expect(expected.count > 50)
        #expect(
            try rows(sandbox.run("rank", "b.csv", "a.csv", "--format", "jsonl"), dropping: ["source", "line"])
                == expected)
    }

    @Test(arguments: 1...3) func aSizeInAnotherUnitKeepsItsRank(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let sizes = [
            ("500 g", "0.5 kg"), ("2 lb", "32 oz"), ("4 x 250 g", "1 kg"), ("75 cl", "750 ml"), ("1 quart", "32 fl oz"),
        ]
        let offers = (1...100).map {
            (id: $0, size: sizes.randomElement(using: &random)!, price: Int.random(in: 1...6, using: &random))
        }
        let rankings = try [true, false].map { isFirst in
            let feed =
                "id,name,size,price\n"
                + offers.map { "\($0.id),Item,\(isFirst ? $0.size.0 : $0.size.1),\($0.price)\n" }.joined()
            return try rows(Sandbox().run("rank", "--top", "all", "--format", "jsonl", input: feed), dropping: ["size"])
        }
        #expect(rankings[0].count > 20)
        #expect(rankings[0] == rankings[1])
    }

    @Test(arguments: ["csv", "jsonl"]) func convertingChangesNoRanking(format: String) throws {
        var random = SeededGenerator(seed: 4)
        let sandbox = try Sandbox(["all.csv": header + randomRows(300, using: &random).joined()])
        let converted = try sandbox.run("convert", "--all", "--format", format, "all.csv").output
        #expect(
            try sandbox.run("rank", "--format", "csv", input: converted).output
                == sandbox.run("rank", "--format", "csv", "all.csv").output)
        #expect(try sandbox.run("convert", "--all", "--format", format, input: converted).output == converted)
    }

    @Test(arguments: 5...7) func theRankingsOfPartsMergeIntoThatOfTheWhole(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let all = randomRows(400, using: &random)
        let sandbox = try Sandbox(
            Dictionary(
                uniqueKeysWithValues: (0..<4).map { ("\($0).csv", header + all[$0 * 100..<$0 * 100 + 100].joined()) }))
        let merged = try sandbox.shell(
            "ls *.csv | xargs -P 2 -I{} perunit rank -q {} --top 3 -o {}.jsonl; cat *.jsonl | perunit rank --top 3 --format jsonl"
        )
        let whole = try rows(sandbox.shell("perunit rank *.csv --top 3 --format jsonl"), dropping: ["other_stores"])
        #expect(whole.count > 20)
        #expect(try rows(merged, dropping: ["other_stores"]) == whole)
    }

    @Test(arguments: ["rank --format json", "convert --all"]) func theNumberOfThreadsChangesNoByte(command: String)
        throws
    {
        var random = SeededGenerator(seed: 8)
        let sandbox = try Sandbox(["all.csv": header + randomRows(12_000, using: &random).joined()])
        let single = try sandbox.shell("perunit \(command) --jobs 1 <all.csv")
        #expect(single.messages.contains("123 records were left out"))
        #expect(try sandbox.shell("perunit \(command) --jobs 5 <all.csv") == single)
    }
}
