import Foundation
import TestSupport
import Testing

private let shops = [
    "larch.csv": """
    name,category,price
    Semi Skimmed Milk 2 l,Food,£1.50
    Milk Chocolate 100 g,Food,£0.10
    Free Range Eggs 12 x 53 g,Food,£3.00
    Basmati Rice 1 kg,Food,£2.00
    Basmati Rice 500 g,Food,£1.20
    Basmati Rice 2 kg,Food,£4.40
    Laundry Powder 100 x 9 kg,Home,£8.00
    XQ 500 g,Food,£1.00

    """,
    "maple.csv": """
    name,category,price,was
    Semi-Skimmed Milk 1 l,Food,£0.70,
    6 Large Eggs,Food,£1.80,
    Basmati Rice Sack 20 kg,Food,£12.00,
    Basmati Rice Test 1 kg,Food,£0.01,
    Tilly Basmati Rice 1 kg,Food,£0.25,£2.50

    """,
]

private let impostor = "Zorbles Peas & Butter 400 g"
private let doubtful = [
    "elm.csv": """
    name,price
    Salted Butter 250 g,£2.00
    Unsalted Butter 250 g,£2.10
    \(impostor),£1.50
    Organic Butter 250 g,£2.50

    """
]

private struct Report {
    let json: [String: Any]

    init(_ files: [String: String] = shops, _ options: String...) throws {
        json = try Sandbox(files).run(["report", ".", "--format", "json", "--as-of", "2026-03-01"] + options).json()
    }

    var kinds: [[String: Any]] { json["kinds"] as? [[String: Any]] ?? [] }

    func table(_ id: String) throws -> [String: Any] {
        try #require(kinds.first { ($0["kind"] as? String)?.hasSuffix("/\(id)") == true })
    }

    func values(_ field: String, of id: String) throws -> [String] {
        (try table(id)["rows"] as? [[String: Any]] ?? []).map { "\($0[field] ?? "")" }
    }
}

@Suite struct ReportTests {
    @Test func comparesLikeWithLikeInTheNaturalUnit() throws {
        let report = try Report()
        #expect(try report.values("name", of: "semi-skimmed") == ["Semi-Skimmed Milk 1 l", "Semi Skimmed Milk 2 l"])
        #expect(try report.values("exact_unit_price", of: "hen-eggs") == ["1/4", "3/10"])
        #expect(try report.table("hen-eggs")["dimension"] as? String == "count")
    }

    @Test func letsASaleAndASackWinButNoImpossibleOffer() throws {
        let report = try Report()
        #expect(
            try report.values("name", of: "basmati-rice").prefix(2) == [
                "Tilly Basmati Rice 1 kg", "Basmati Rice Sack 20 kg",
            ])
        let suspects = try #require(report.json["suspect"] as? [[String: Any]])
        #expect(suspects.map { $0["name"] as? String } == ["Laundry Powder 100 x 9 kg", "Basmati Rice Test 1 kg"])
        #expect(
            suspects.allSatisfy {
                ($0["notes"] as? [String])?.contains("implausible") == true && $0["reason"] is String
            })
    }

    @Test func countsEveryOfferOnce() throws {
        let report = try Report(shops, "--exclude", "chocolate")
        let counts = ["unplaced", "unmeasured", "suspect_count", "filtered_out"].map { report.json[$0] as? Int ?? -1 }
        #expect(counts == [1, 0, 2, 1])
        #expect(report.kinds.compactMap { $0["offers"] as? Int }.reduce(0, +) == 9)
    }

    @Test func passesOverALeaderThatMayBeSomethingElse() throws {
        let report = try Report(doubtful)
        #expect(try report.values("name", of: "butter").first == "Salted Butter 250 g")
        #expect(try report.table("butter")["offers"] as? Int == 3)
        #expect((report.json["unsure"] as? [[String: Any]])?.map { $0["name"] as? String } == [impostor])
        #expect(report.json["unsure_count"] as? Int == 1)
    }

    @Test(arguments: ["html", "markdown", "table"]) func showsTheOfferThatItPassedOver(format: String) throws {
        let page = try Sandbox(doubtful).run("report", ".", "--format", format).output
        #expect(page.contains("heaper, if it is the same thing") && page.contains("Zorbles"))
    }

    @Test(arguments: [
        ("Larder King Horeca Baked Beans 6 x 2.62 kg", "baked-beans", "Baked Beans"),
        ("Granulated Sugar Catering Bag 25 kg", "white-sugar", "Granulated Sugar"),
        ("Marrow Mill Bakers Plain Flour Sack 16 kg", "plain-flour", "Plain Flour"),
    ])
    func letsAWholesalersPackWin(name: String, id: String, plain: String) throws {
        let rows = ["Best", "Value", "Organic"].map { "\($0) \(plain) 500 g,1.00\n" }.joined()
        let feeds = [
            "ash.csv": "name,price\n\(rows)Larder Bakers Dog Food 2 kg,4.00\nKing Marrow Dog Treats 200 g,2.00\n",
            "trade.csv": "name,price\n\(name),12.00\n",
        ]
        #expect(try Report(feeds).values("name", of: id).first == name)
    }

    @Test func takesNoOwnBrandForAnotherProduct() throws {
        let range = "Rice,Pasta,Shampoo,Cola,Bleach,Ketchup,Cat Food,Lager,Crisps,Bread,Soup,Coffee".split(
            separator: ",")
        let rows = range.flatMap { thing in [500, 750].map { "Quarry Lane Depot \(thing) \($0) g,1.00\n" } }
        let others = ["Alpine", "Smooth", "Swiss"].map { "\($0) Milk Chocolate 100 g,2.50\n" }
        let name = "Quarry Lane Depot Milk Chocolate 100 g"
        let report = try Report(["fir.csv": "name,price\n\(name),0.59\n" + (rows + others).joined()])
        #expect(try report.values("name", of: "milk-chocolate").first == name)
    }

    @Test(arguments: [
        ("Raspberries 2.5 kg,", "Raspberries 125 g"), ("Fresh Raspberries 2.5 kg,", "Fresh Raspberries 2.5 kg"),
        ("Raspberries 2.5 kg,Fruit & vegetables", "Raspberries 2.5 kg"),
    ])
    func passesOverAPackOfASizeThatIsMostlyFrozen(row: String, winner: String) throws {
        let report = try Report(["yew.csv": "name,category,price\nRaspberries 125 g,,2.00\n\(row),20.00\n"])
        #expect(try report.values("name", of: "raspberries").first == winner)
    }

    @Test func takesAnOfferThatIsAlsoUnderFrozenAsFrozen() throws {
        let rows = [
            "Broccoli Florets 500 g,Frozen,0.90", "Broccoli Florets 500 g,Vegetables,0.90",
            "Broccoli 400 g,Vegetables,1.00",
        ]
        let report = try Report(["yew.csv": "name,category,price\n" + rows.joined(separator: "\n")])
        #expect(try report.values("name", of: "broccoli") == ["Broccoli 400 g"])
    }

    @Test(arguments: [("6 x 66 g", "1.99", false), ("6 x 66 g", "9.00", true), ("6 x 11 g", "0.60", true)])
    func doubtsAMultipackWhoseSizeIsTheTotal(size: String, price: String, wins: Bool) throws {
        let others = ["Beef", "Chicken", "Lamb"].map { "\($0) Stock Cubes 66 g,2.00\n" }.joined()
        let report = try Report(["yew.csv": "name,price\n\(others)Vegetable Stock Cubes \(size),\(price)\n"])
        #expect(try report.values("name", of: "stock-cubes").contains("Vegetable Stock Cubes \(size)") == wins)
    }

    @Test(arguments: [("1.25 € / kg", "1/5"), ("1.25 €", "1/90")])
    func takesAPricePerPieceAsEachPiecesAmongUnitPrices(other: String, unitPrice: String) throws {
        let report = try Report(["yew.csv": "name,price\n18 Quail Eggs,0.20 € / pc\nPassata 680 g,\(other)\n"])
        #expect(try report.values("exact_unit_price", of: "quail-eggs") == [unitPrice])
    }

    @Test func takesTheUsualPriceFromHouseholdSizes() throws {
        let nets = ["1.00", "1.20", "1.40"].map { "Brown Onions 1 kg,\($0)\n" }
        let bags = [100, 120, 150, 200].map { "Brown Onions \($0) g,1.00\n" }
        let report = try Report(["yew.csv": "name,price\n" + (nets + bags).joined()])
        #expect(try report.table("brown-onions")["usual_unit_price"] as? Double == 1.2)
    }

    @Test func letsTheUsersWordSettleADoubt() throws {
        let sandbox = try Sandbox(doubtful.merging(["mine.kinds": "butter: !zorbles\n"]) { $1 })
        let run = try sandbox.run(
            "report", "elm.csv", "--catalogue", "mine.kinds", "--match", "butter", "--format", "jsonl")
        #expect(try run.column("name").first == impostor)
    }

    @Test(arguments: [(10, 0), (600, 2)]) func comparesMixedKindsOnlyInAShortList(rices: Int, leftOut: Int) throws {
        let rows = (1...rices).map { "Basmati Rice \(400 + $0) g,2.00\n" }
        let report = try Report(["oak.csv": "name,price\nLipstick 4 g,3.00\nMascara 9 g,5.00\n" + rows.joined()])
        #expect(report.json["assorted"] as? Int == leftOut)
        #expect(report.kinds.compactMap { $0["offers"] as? Int }.reduce(0, +) == rices + 2 - leftOut)
    }

    @Test func namesKindsInTheLanguageOfTheFeeds() throws {
        let feed = [
            "markt.csv":
                "name,price\nFrische Vollmilch 1 l,1.09\nWeizenmehl Type 405 1 kg,0.69\nZucker fein 1 kg,0.99\n"
        ]
        #expect(try Report(feed).table("whole-milk")["label"] as? String == "Vollmilch")
    }

    @Test func keepsToTheShopsThatAreNamed() throws {
        #expect(try Report(shops, "--shop", "MAPLE").values("store", of: "semi-skimmed") == ["maple"])
    }

    @Test func isTheSameFromThreadsAndFromTheHistory() throws {
        let sandbox = try Sandbox(shops)
        let run = try sandbox.shell(
            """
            set -e; o='--as-of 2026-03-01 --format csv'
            perunit report larch.csv maple.csv $o -j 1 > one; perunit report maple.csv larch.csv $o -j 4 | cmp - one
            perunit import larch.csv maple.csv --db p.db --as-of 2026-03-01; perunit report --db p.db $o | cmp - one
            wc -l < one
            """)
        #expect((run.status, run.output) == (0, "11\n"), "\(run.messages)")
    }

    @Test(arguments: ["html", "markdown"]) func showsNoFolderOfTheMachine(format: String) throws {
        let sandbox = try Sandbox(["secret/larch.csv": shops["larch.csv"]!, "secret/cut.csv": "name,price\n\"Oats,1\n"])
        for command in ["report", "rank"] {
            let page = try sandbox.run(command, sandbox.path("secret"), "--format", format).output
            #expect(page.contains("larch.csv") && page.contains("cut.csv") && !page.contains("secret"))
        }
    }

    @Test func indexesOffersThatItDoesNotPrint() throws {
        let page = try Sandbox(shops).run("report", ".", "--format", "html").output
        let parts = page.split(separator: "<div id=\"offers\" hidden>")
        for name in ["Basmati Rice 2 kg", "XQ 500 g"] {
            #expect(!parts[0].contains(name) && parts[1].contains(name))
        }
    }

    @Test func saysWhyThereIsNothingToReport() throws {
        let run = try Sandbox().run("report", input: "name,price\nRice,2.00\n")
        #expect(run.status == 1 && run.messages.contains("no size was found"))
    }

    @Test(arguments: [
        ([], ["Maple", "Larch"]), (["--deals"], ["Larch", "Maple"]),
        (["--deals", "--member", "maple"], ["Maple", "Larch"]),
    ])
    func ranksByADealOnlyWhenAsked(options: [String], stores: [String]) throws {
        let feed = """
            store,name,price,promotion
            Larch,Basmati Rice 1 kg,£2.00,3 for £4.50
            Maple,Lotus Basmati Rice 1 kg,£1.80,£1.20 with loyalty card

            """
        for command in ["report", "rank"] {
            #expect(try Sandbox().run([command, "--format", "jsonl"] + options, input: feed).column("store") == stores)
        }
    }

    @Test func endsWithAMessageWhenMemoryRunsOut() throws {
        // Names this long fill the memory in few rows.
        let run = try Sandbox().shell(
            """
            awk 'BEGIN { s = sprintf("%4000s", ""); gsub(/ /, "x", s); print "name,size,price,url"
                for (i = 1; i <= 200000; i++) print "Rice " i ",1 kg," i ".50,https://shop.example/" s }' |
                (ulimit -c 0 -d 150000; perunit rank --top all -j 1 -o best.csv); echo "$? $(ls)"
            """)
        #expect(run.output == "71 \n" && run.messages.contains("out of memory"))
    }
}
