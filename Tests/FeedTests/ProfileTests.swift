import FeedFormats
import FeedImport
import TestSupport
import Testing
import UnitPricing

@Suite struct ProfileTests {
    @Test(arguments: [
        (
            "name,price,grams\nRice,250,500\n", "{priceScale: 0.01, columns: {size: 'grams'}, defaultUnit: 'g'}",
            "Rice 2.5 0.5 kg"
        ),
        ("name,price\nRice 1 kg,10\n", "{addTax: 7.7}", "Rice 1 kg 10.77 1 kg"),
        ("name,price,VAT\nRice 1 kg,10,9%\n", "{addTax: 'VAT'}", "Rice 1 kg 10.9 1 kg"),
        (
            "X;1\n7;Lemons;6 x 1 KG;2,18\n",
            "{header: false, skipLines: 1, columns: {name: 2, size: 3, price: 4}, pricePer: 'piece'}",
            "Lemons 13.08 6 kg"
        ),
        ("name,size,units per case,price\nBeans,400 g,12,6\n", "{pricePer: 'case'}", "Beans 6 4.8 kg"),
        ("name,size,units per case,price\nBeans,400 g,12,0.5\n", "{pricePer: 'piece'}", "Beans 6 4.8 kg"),
        ("name,price\nBars 6 Pack 30g,3\n", "{packSize: 'each'}", "Bars 6 Pack 30g 3 0.18 kg"),
        ("name,price\nBrie,24\n", "{pricePer: 'kg'}", "Brie 24 1 kg"),
        ("name;price\nTV;1,299\n", "{decimal: 'point'}", "TV 1299 unsized"),
        ("id,name,price\n7,Rice 5 kg,2\n", "{corrections: {'7': {size: '500 g'}}}", "Rice 5 kg 2 0.5 kg"),
        (
            "ean,name,price\n05099900000017,Rice,ask\n1,Oats,1\n", "{corrections: {'5099900000017': {ignore: true}}}",
            "Rice unavailable"
        ),
        (
            "a,b,c\nLong,rice 1 kg,2\n", "/* joined */ {columns: {name: \"a + b\", price: 'c',},}",
            "Long rice 1 kg 2 1 kg"
        ),
        ("name,size,price\nRice 1 kg,5 kg,2\n", "{columns: {size: null}}", "Rice 1 kg 2 1 kg"),
    ])
    func settles(text: String, profile: String, first: String) throws {
        #expect(try Reading(text, profile: profile).brief.first == first)
    }

    @Test(arguments: [
        ("{\n  stor: 'A'\n}", 2, "did you mean store?"), ("{\n  store: 'A'\n  name: 'B'\n}", 3, "a comma or }"),
        ("{ decimal: 'both' }", 1, "takes point or comma"), ("{ store: Alder }", 1, "must be in quotes"),
        ("{ columns: {\n prize: 'x' } }", 2, "did you mean price?"), ("{ store: 'A', store: 'B' }", 1, "set twice"),
        ("{ corrections: { '1': { size: 'big' } } }", 1, "takes a quantity"), ("[]", 1, "must be an object"),
    ])
    func reportsAMistakeWithItsLine(text: String, line: Int, problem: String) {
        let error = #expect(throws: FeedError.self) { try Profile(json5: text) }
        #expect(error?.line == line)
        #expect(error?.problem.contains(problem) == true)
    }

    @Test func aColumnThatHasGoneIsARefusal() {
        #expect(
            refusal { try Reading("name,price\nRice,1\n", profile: "{columns: {price: 'VK1'}}") }.contains(
                "no column \"VK1\" for price"))
    }

    @Test(arguments: [
        "Title\nArtikel;Menge;Einheit;Preis;Aktionspreis\nReis;500;g;1,50;1,20\n", "Rice\t500 g\t1.50\n",
        #"{"store":"A","items":[{"name":"Rice","variants":[{"size":"1 kg","price":2},{"size":"2 kg","price":3}]}]}"#,
    ])
    func aSavedProfileReadsTheFeedAsDetectionDid(text: String) throws {
        let saved = try Inspection(of: FeedFile(source: "shop.csv", bytes: Array(text.utf8)), basis: christmas, jobs: 1)
            .profileText
        #expect(try Reading(text, profile: saved).outcomes == Reading(text).outcomes)
    }

    @Test(
        arguments: [
            ("shop.csv", "shop", nil), ("shop-2026-12-24.csv.gz", "shop", "2026-12-24"),
            ("20261224_0330_shop.json", "shop", "2026-12-24"),
            ("shop_24122026_7-30.csv", "shop", "2026-12-24"), ("shop 24.12.2026, 05-20.CSV", "shop", "2026-12-24"),
            ("a_20261224T063000Z_S10.xml", "a_S10", "2026-12-24"),
            ("Price7290000000001-097-202612240606.xml", "Price7290000000001-097", "2026-12-24"),
            ("north/2026-12-24.csv", "north", "2026-12-24"),
        ] as [(String, String, String?)])
    func namesAFeedByItsFile(path: String, name: String, date: String?) {
        let file = FeedFile(source: path, bytes: [])
        #expect(file.name == name)
        #expect(file.date?.description == date)
    }

    @Test func aNumberSignTakesOnlyDigits() throws {
        let profile = try Profile(json5: "{filePattern: '{name}_#_{date}.csv'}")
        #expect(
            FeedFile(source: "chain_north_12_0242_20261224.csv", bytes: [], profile: profile).name == "chain_north_12")
    }

    @Test func aPatternTakesTheNameStoreAndDate() throws {
        let profile = try Profile(json5: "{filePattern: '{name}_{store}_*_{date}.csv'}")
        let file = FeedFile(
            source: "chain_North_0242_20261224.csv", bytes: Array("name,price\nRice,1\n".utf8), profile: profile)
        #expect(
            [file.name, file.date?.description, try Reading(file).listings[0].store] == [
                "chain North", "2026-12-24", "North",
            ])
    }
}
