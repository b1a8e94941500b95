import Foundation
import TestSupport
import Testing

struct ShopTests {
    private static let north = """
        name,price,currency,size,category
        Salted Butter,2.00,EUR,250 g,Dairy
        Butter Beans,0.50,EUR,400 g,Tins
        Long Grain Rice,1.50,EUR,1 kg,Dry
        Rice Pudding,0.40,EUR,400 g,Tins
        Free Range Eggs x6 360g,1.80,EUR,,Dairy
        Whole Cucumber,0.90,EUR,,Vegetables
        """
    private static let south = """
        name,price,currency,size
        Unsalted Butter <b>*new*</b>,3.50,EUR,500 g
        Basmati Rice,2.00,EUR,1 kg
        """
    private static let list = "# Week\n- [ ] 500 g butter\n2 kg rice\n12 eggs\n1 cucumber\nunicorn steak\n"

    private func sandbox(list: String = list) throws -> Sandbox {
        try Sandbox(["list.txt": list, "north.csv": Self.north, "south.csv": Self.south])
    }

    private func objects(_ value: Any?) throws -> [[String: Any]] { try #require(value as? [[String: Any]]) }

    @Test func writesTheContractsJSON() throws {
        let run = try sandbox().run("shop", "list.txt", "north.csv", "south.csv", "--format", "json")
        #expect((run.status, run.messages) == (0, ""))
        let basket = try run.json()
        let lines = try objects(basket["lines"])
        let bought = try lines.flatMap { try objects($0["buy"]) }
        #expect(basket["total"] as? Double == 11)
        #expect(basket["currency"] as? String == "EUR")
        #expect(basket["missing"] as? [String] == ["unicorn steak"])
        #expect(lines.map { $0["need"] as? String } == ["- [ ] 500 g butter", "2 kg rice", "12 eggs", "1 cucumber"])
        #expect(bought.map { $0["packs"] as? Int } == [1, 2, 2, 1])
        #expect(bought.map { $0["store"] as? String } == ["south", "north", "north", "north"])
        #expect(bought.map { $0["dimension"] as? String } == ["mass", "mass", "count", nil])
        let stores = try objects(basket["stores"])
        #expect(stores.map { $0["total"] as? Double } == [11.5, 7.5])
        #expect(stores[1]["missing"] as? [String] == ["12 eggs", "1 cucumber", "unicorn steak"])
    }

    @Test func aLimitOnShopsShowsWhatAnotherWouldSave() throws {
        let run = try sandbox().run("shop", "list.txt", "north.csv", "south.csv", "--max-stores", "1")
        #expect(run.output.contains("€11.50 for 4 of 5 needs, in 1 shop"))
        #expect(run.output.contains("saves €0.50"))
        #expect(run.output.contains("€0.50 dearer on 2 needs"))
    }

    @Test func everyFormatKeepsAFeedsTextAsText() throws {
        let box = try sandbox()
        let outputs = ["a.html", "a.md", "a.csv", "a.jsonl"].flatMap { ["-o", $0] }
        #expect(try box.run(["shop", "list.txt", "north.csv", "south.csv"] + outputs).status == 0)
        #expect(try box.read("a.html").contains("Unsalted Butter &lt;b&gt;"))
        #expect(try box.read("a.html").components(separatedBy: "type=\"checkbox\"").count == 5)
        #expect(try box.read("a.md").contains("- [ ] **500 g butter**"))
        #expect(try !box.read("a.md").contains("<b>*new*"))
        #expect(try box.read("a.csv").hasPrefix("need,missing,surplus,packs,cost,source,"))
        let rows = try box.shell("cat a.jsonl").rows()
        #expect(rows.map { $0["missing"] as? Bool } == [false, false, false, false, true])
    }

    @Test func strictRefusesAMissingNeedAndWritesNothing() throws {
        let box = try sandbox()
        let run = try box.run("shop", "list.txt", "north.csv", "--strict", "-o", "a.html")
        #expect(run.status == 65)
        #expect(run.messages.hasPrefix("perunit: list.txt:6: nothing was found for \"unicorn steak\""))
        #expect(!box.exists("a.html"))
    }

    @Test(arguments: [
        ("milk\n500 g\n", ["list.txt", "north.csv"], 78, "list.txt:2: \"500 g\" does not say what to buy"),
        ("# none\n", ["list.txt", "north.csv"], 78, "the list is empty"),
        ("milk", ["no.txt", "north.csv"], 66, "no.txt"),
        ("milk", ["list.txt", "no.csv"], 66, "no.csv"), ("milk", [], 64, "name a shopping list"),
        ("milk", ["-"], 64, "both the list and a feed"),
        ("milk", ["list.txt", "--max-stores", "0"], 64, "--max-stores"),
    ])
    func refuses(list: String, arguments: [String], status: Int32, message: String) throws {
        let run = try sandbox(list: list).run(["shop"] + arguments)
        #expect((run.status, run.output) == (status, ""))
        #expect(run.messages.contains(message))
    }

    @Test func aFeedThatFailsLateCountsForNothing() throws {
        let box = try sandbox(list: "1 kg rice")
        try box.write("cut.json", #"[{"name": "Rice", "price": 0.01, "currency": "EUR", "size": "1 kg"}, {"na"#)
        let run = try box.run("shop", "list.txt", "north.csv", "cut.json", "--format", "json")
        #expect(run.status == 65)
        #expect(try run.json()["total"] as? Double == 1.5)
    }

    @Test(arguments: [String.Encoding.utf16, .isoLatin1]) func readsAListFromWindows(encoding: String.Encoding) throws {
        let box = try Sandbox(["feed.csv": "name,price,size\nBergkäse,3,200 g\n"])
        try box.write("list.txt", bytes: Array(try #require("200 g Käse\r\n".data(using: encoding))))
        #expect(try box.run("shop", "list.txt", "feed.csv", "--format", "json").json()["total"] as? Double == 3)
    }

    @Test func keepsTheConditionsOfAPrice() throws {
        let feed = "name,price,currency,size\nCarrots,0.99,EUR,per kg\nRice,3 for 3.00,EUR,1 kg\n"
        let box = try Sandbox(["list.txt": "250 g carrots\n2 kg rice", "feed.csv": feed])
        let direct = try box.run("shop", "list.txt", "feed.csv", "--format", "jsonl").rows()
        #expect(direct.map { $0["cost"] as? Double } == [0.25, 3])
    }

    @Test func storedOffersGiveTheSameBasket() throws {
        let box = try sandbox()
        #expect(try box.run("import", "north.csv", "south.csv", "--db", "prices.db").status == 0)
        let stored = try box.run("shop", "list.txt", "--db", "prices.db", "--format", "json").json()
        #expect(stored["total"] as? Double == 11)
    }

    @Test(arguments: ["table", "markdown", "html", "json", "csv", "jsonl"])
    func everyFormatShowsWhatALineWasTakenForAndWhatWasPassedOver(format: String) throws {
        let feed = """
            name,price,currency,size
            Broccoli,1.00,EUR,500 g
            Frozen Spinach,1.00,EUR,500 g
            Long Grain Rice,1.50,EUR,1 kg
            Vast Rice,2.00,EUR,2475 kg
            Vast Sugar,2.00,EUR,2475 kg
            """
        let box = try Sandbox(["list.txt": "brocolli\nspinach\n1 kg rice\n1 kg sugar", "feed.csv": feed])
        let output = try box.run("shop", "list.txt", "feed.csv", "--format", format).output
        #expect(output.contains(/read as Broccoli|"correction":"Broccoli"|,0,Broccoli,/))
        for text in ["It is sold only frozen", "Vast Rice", "Vast Sugar"] { #expect(output.contains(text)) }
    }

    private func groups(_ arguments: String...) throws -> [String?] {
        let run = try sandbox().run(["rank", "north.csv", "south.csv", "--format", "json"] + arguments)
        return try objects(run.json()["tables"]).map { "\($0["group"] ?? "") \($0["offers"] ?? "")" }
    }

    @Test func rankSharesTheMatcher() throws {
        #expect(try groups("--list", "list.txt") == ["500 g butter 2", "2 kg rice 2", "12 eggs 1"])
        #expect(
            try groups("--group-by", "kind") == [
                "Butter 2", "Hens' eggs 1", "Rice pudding 1", "Long-grain rice 1", "Basmati rice 1",
                "White and butter beans 1",
            ])
        #expect(try groups("--match", "butter") == ["butter 2", "mentions of butter 1"])
    }

    @Test func rankSuggestsBetterGroupsOnlyWhereCategoriesFail() throws {
        let box = try sandbox()
        for count in [200, 201] {
            try box.write(
                "\(count).csv", "name,price,size,category\n" + String(repeating: "Rice,1,1 kg,Food\n", count: count))
        }
        let suggests = try ["north.csv", "200.csv", "201.csv", "south.csv"].map {
            try box.run("rank", $0).output.contains("perunit report")
        }
        #expect(suggests == [false, false, true, true])
    }

    @Test(.enabled(if: hasSharedData, "needs ../shared")) func buysStaplesInARealShop() throws {
        let paths = ["lists/staples.txt", "feeds/uk-sainsburys.csv"].map { sharedData.appending(path: $0).path }
        let basket = try Sandbox().run(["shop", "--format", "json"] + paths).json()
        let names = try objects(basket["lines"]).map { try #require(objects($0["buy"])[0]["name"] as? String) }
        let endings = [
            "butter, salted", "milk", "rice", "eggs medium", "olive oil", "spaghetti", "flour", "sugar", "cheddar",
            "carrots", "potatoes", "onions", "orange juice", "coffee", "honey", "peanut butter", "breast fillets",
            "tomatoes can", "oats", "salt",
        ]
        let right = zip(names, endings).count { $0.lowercased().split(separator: /\ x?[0-9]/)[0].hasSuffix($1) }
        #expect(right >= 18, "\(names)")
        #expect(basket["missing"] as? [String] == ["1 unicorn steak"])
    }
}
