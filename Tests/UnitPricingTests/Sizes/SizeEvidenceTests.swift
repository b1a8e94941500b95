import TestSupport
import Testing
import UnitPricing

struct SizeEvidenceTests {
    @Test(
        arguments: table(
            """
            Ham 165g | 0.17 kg => 0.165 kg
            Rocket 125g | 125 Stück => 0.125 kg
            Mouthwash 1 L | 1000 l => 1 l disputed
            Cake 330g | 0,33g => 0.33 kg size-from-name
            Dessert 4x55g | 55 g => 0.22 kg size-from-name
            Rolls 6x80g | 6x480g => 0.48 kg size-from-name
            Crisps 150g | 2250 g => 2.25 kg
            Rice 500 g | 1 kg => 0.5 kg disputed
            Beans 400 g | 240 g => 0.24 kg disputed
            Cream 200g | 200ml => 0.2 kg
            Liners 60 l | 10 pcs => 10 item
            Mug 300 ml | each => 1 item
            Sweetener 1 g | 2000 EA => 2000 item
            Scent 30ml | each => 0.03 l
            """))
    func weighsNameAgainstColumn(text: String, expected: String) {
        #expect(size(SizedRecord(stringLiteral: text)) == expected)
    }

    @Test(arguments: [
        (SizedRecord(name: "Bars 4 pack 125g", unitPrice: "€4.00/kg"), "0.5 kg feed-unit-price"),
        (SizedRecord(name: "Cola 6 pack 500ml", unitPrice: "4,00 € / l"), "0.5 l feed-unit-price"),
        (SizedRecord(name: "Rice 500 g", size: "1 kg", unitPrice: "2.00/kg"), "0.5 kg disputed"),
        (SizedRecord(name: "Rice 400 g", size: "800 g", unitPrice: "2.50/kg"), "0.8 kg feed-unit-price"),
        (SizedRecord(name: "Rice", unitPrice: "40p per 100g"), "0.5 kg feed-unit-price"),
        (SizedRecord(name: "Rice", unitPrice: "8", baseAmount: "1", baseUnit: "KGM"), "0.25 kg feed-unit-price"),
        (SizedRecord(name: "Rice", size: "500g (1 kg = 8 €)"), "0.25 kg disputed feed-unit-price"),
        (SizedRecord(name: "Rice", size: "Bag 500 g | 2,00 €/kg"), "0.5 kg disputed"),
        (SizedRecord(name: "Picks", size: "500 pcs", unitPrice: "0,003 €/ud", price: "1.25"), "500 item"),
        (SizedRecord(name: "Rice 500 g", unitPrice: "6.00/kg", regularPrice: "3"), "0.5 kg"),
        (SizedRecord(name: "Wash 1 L", size: "1000 l", unitPrice: "0.002/l"), "1 l disputed"),
        (SizedRecord(name: "Bags 2 l", quantity: "10", unit: "pcs", unitPrice: "0.20"), "10 item"),
        (SizedRecord(name: "Berries - 200 g - 5 pcs", unitPrice: "0.40"), "1 kg feed-unit-price"),
        (SizedRecord(name: "Coffee 250 g", unitPrice: "12 oz"), "0.25 kg"),
        (SizedRecord(name: "Crackers", unitPrice: "8 oz ($0.25/oz)"), "0.2268 kg feed-unit-price"),
        (SizedRecord(name: "Toy", unitPrice: "2.00 each"), "none"),
        (SizedRecord(name: "Plums", unit: "kg", isLoose: true), "1 kg loose"),
    ])
    func checksAgainstTheFeedsUnitPrice(record: SizedRecord, expected: String) { #expect(size(record) == expected) }

    @Test(
        arguments: table(
            """
            KGM => 2 kg
            GRM => 0.002 kg
            CLT => 0.02 l
            MTK => 2 m2
            OZA => 0.0591 l
            GLI => 9.0922 l
            C62 => 2 item
            DZN => 24 item
            DTN => 200 kg
            LM => 2 m
            GRO => 288 item
            MIL => 2000 item
            100 g => 0.2 kg
            6 x 1 l => 12 l
            """))
    func readsUnitColumns(unit: String, expected: String) {
        #expect(size(SizedRecord(name: "Goods", quantity: "2", unit: unit)) == expected)
    }

    @Test func aColumnProvesItsMarkAndItsSlash() {
        #expect(sizes(["Yoghurt | 15.000 GR", "Milk | 0.500 L"]) == ["0.015 kg", "0.5 l"])
        #expect(sizes(["Flour | 1.000 kg", "Milk | 0,5 l"]) == ["1000 kg", "0.5 l"])
        #expect(sizes(["Cheese | 1/2 LB", "Peas | 6/10 OZ"])[0] == "0.9072 kg")
        #expect(sizes(["Cheese | 1/2 LB", "Peas | 10 OZ"])[0] == "0.2268 kg")
        #expect(sizes(["Wipes | 50/60 ct", "Peas | 6/10 OZ"])[0] == "3000 item")
        #expect(sizes(["Wipes | 50/60 ct", "Ham | 160 g/180 g", "Soap | 250 ml / 200 ml"])[0].hasPrefix("50 item"))
    }

    @Test func aPacksPriceIsNotDividedByItsCase() {
        func cases(unitPrices: [String]) -> [String] {
            sizes(
                zip(["500 g", "250 g"], unitPrices).map {
                    SizedRecord(name: "Pasta", quantity: "4", unit: $0, unitPrice: $1)
                })
        }
        #expect(cases(unitPrices: ["", ""]) == ["0.5 kg ambiguous-pack", "0.25 kg ambiguous-pack"])
        #expect(cases(unitPrices: ["1.00/kg", "2.00/kg"]) == ["2 kg", "1 kg"])
    }

    @Test func eachShopFillsAColumnItsOwnWay() {
        let grams = (1...6).map { SizedRecord(name: "Rice \($0)00 g", store: "A", quantity: "\($0)00", unit: "kg") }
        let kilos = (2...4).map { SizedRecord(name: "Rice \($0) kg", store: "B", quantity: "\($0)", unit: "kg") }
        let unnamed = [("A", "250"), ("B", "25"), ("C", "2")].map {
            SizedRecord(name: "Rice", store: $0, quantity: $1, unit: "kg")
        }
        #expect(sizes(grams + kilos + unnamed).suffix(3) == ["0.25 kg", "25 kg", "2 kg"])
    }

    @Test func bareNumbersAreCountsUnlessTheirColumnIsOfGrams() {
        func column(_ numbers: [Int]) -> [SizedRecord] { numbers.map { SizedRecord(name: "Goods", quantity: "\($0)") } }
        let grams = column([500, 125, 250, 375, 1000, 185, 400, 750, 330, 200])
        #expect(sizes(grams)[0] == "0.5 kg")
        #expect(survey(grams).notices.count == 1)
        #expect(sizes(column([500, 100, 250, 144, 1000, 200, 400, 120, 50, 200]))[0] == "500 item")
    }

    @Test func aUnitColumnHasItsOwnDecimalMark() {
        let records = [("0.5", "500g"), ("2.125", "2,125kg")].map { SizedRecord(name: "Rice", quantity: $0, unit: $1) }
        #expect(sizes(records) == ["0.5 kg", "2.125 kg"])
    }

    @Test(arguments: [("Passata 680 g", "0.68"), ("Cheese ca. 200 g", nil), ("Oil 500 ml", nil), ("Plums", nil)])
    func findsThePackThatAPricePerKiloBuys(name: String, amount: String?) {
        #expect(SizedRecord(name: name).lend { $0.packAmount(in: Quantity(1, .mass)) } == amount.map(rational))
    }

    @Test func ignoresAUnitPriceThatFitsFewRows() {
        let records = (1...6).map { SizedRecord(name: "Rice \($0)00 g", unitPrice: "77.00/kg") }
        #expect(sizes(records) == (1...6).map { "0.\($0) kg" })
        #expect(survey(records).notices.count == 1)
    }

    @Test func findsTheBaseOfABareUnitPrice() {
        let records = [("200", "1.00"), ("400", "0.50"), ("500", "0.40"), ("250", "1.60")].map {
            SizedRecord(name: "Rice \($0.0) g", unitPrice: $0.1)
        }
        #expect(sizes(records) == ["0.2 kg", "0.4 kg", "0.5 kg", "0.125 kg disputed feed-unit-price"])
    }

    @Test func findsWhatABareQuantityCounts() {
        func feed(_ quantity: (Int) -> String, unit: String, base: String = "") -> [String] {
            let named = [200, 300, 400].map {
                SizedRecord(name: "Rice \($0) g", quantity: quantity($0), unit: unit, baseUnit: base)
            }
            return sizes(named + [SizedRecord(name: "Rice", quantity: quantity(700), unit: unit, baseUnit: base)])
        }
        let expected = ["0.2 kg", "0.3 kg", "0.4 kg", "0.7 kg"]
        #expect(feed({ "\($0)" }, unit: "kg") == expected)
        #expect(feed({ "0.\($0)" }, unit: "100 g") == expected)
        #expect(feed({ "\($0 / 100)" }, unit: "pcs", base: "100 g") == expected)
    }

    @Test func aLargeColumnIsACaseOnlyInAFeedThatSellsCases() {
        func last(after others: SizedRecord) -> String? {
            sizes(
                Array(repeating: others, count: 100) + [
                    SizedRecord(name: "Scrub 75 ml", size: "0.75 l", unitPrice: "2.67/l")
                ]
            ).last
        }
        #expect(last(after: "Soap 200 ml | 0.2 l") == "0.075 l disputed")
        #expect(last(after: "Soap 200 ml | 2.4 l") == "0.75 l feed-unit-price")
    }

    @Test func aFillerOfOnePieceIsNoSize() {
        let names = ["Gum 14 g", "Cola 500 ml", "Bar 40 g", "Sandwich"]
        #expect(sizes(names.map { SizedRecord(name: $0, quantity: "1", unit: "unit") }).last == "none")
        #expect(size(SizedRecord(name: "Sandwich", quantity: "1", unit: "unit")) == "1 item")
    }

    @Test func aPackCountMultipliesOnlyWhenShownTo() {
        let record = SizedRecord(name: "Beans", size: "400 g", packCount: "12", price: "9.60")
        var (priced, options) = (record, SizeOptions())
        (priced.unitPrice, options.packCountMultiplies) = ("2.00/kg", true)
        #expect(size(record) == "0.4 kg ambiguous-pack")
        #expect(sizes([priced, record]) == ["4.8 kg", "4.8 kg"])
        #expect(
            sizes([record, SizedRecord(name: "Cola", size: "6 x 1 l", packCount: "6")], options: options) == [
                "4.8 kg", "6 l",
            ])
    }

    @Test func followsTheProfileAndTheHeader() {
        var (profile, header) = (SizeOptions(), SizeOptions())
        (profile.defaultUnit, profile.packSize, header.headerUnit) = ("g", .each, "kg")
        #expect(sizes(["Rice | 500", "Bars 6 pack 30g"], options: profile) == ["0.5 kg", "0.18 kg"])
        #expect(sizes(["Rice | 0.5", "Shampoo 500 ml | 0.515"], options: header) == ["0.5 kg", "0.5 l"])
    }

    @Test(arguments: [
        (SizedRecord(name: "Best  rice 2 x  500 g, long"), "2 x 500 g"),
        ("Cola 12 pack of tall cans, 330 ml", "12 pack, 330 ml"),
        ("Rice | 500g (1 kg = 4 €)", "500g"), (SizedRecord(quantity: "5E-02", unit: "L"), "50 ml"),
    ])
    func givesTheTextOfASize(record: SizedRecord, expected: String) {
        var reader = SizeReader(conventions: survey([record]))
        #expect(record.lend { reader.sizings($0).first?.text } == expected)
    }

    private static let pieces = """
        0 1 2 6 12 20 330 1.5 0,75 1.000 .5 999999999 99999999999999999999 ½ g kg ml l oz lb m cm mg x × * + - / ( ) , . \
        # % ' = | € £ ... pack cans of per each ca. drained for bags nappies water tea sheets washes dozen half fl er s \
        ק"ג шт １ sixpack No. protein
        """.split(separator: " ")

    private static func soup(_ generator: inout SeededGenerator, upTo count: Int) -> String {
        (0..<Int.random(in: 0...count, using: &generator)).map { _ in
            pieces.randomElement(using: &generator)! + (Bool.random(using: &generator) ? " " : "")
        }.joined()
    }

    @Test(arguments: 0..<8)
    func allSizingsAgreeWithEachReadingWhateverCameBefore(seed: Int) {
        var generator = SeededGenerator(seed: seed)
        let records = (0..<400).map { _ in
            var record = SizedRecord(name: Self.soup(&generator, upTo: 9), size: Self.soup(&generator, upTo: 4))
            if seed % 2 == 0 {
                (record.quantity, record.unit) = (Self.soup(&generator, upTo: 1), Self.soup(&generator, upTo: 2))
            }
            if seed % 4 == 0 {
                (record.unitPrice, record.packCount) = (Self.soup(&generator, upTo: 2), Self.soup(&generator, upTo: 1))
            }
            return record
        }
        let conventions = survey(records)
        var reader = SizeReader(conventions: conventions)
        for record in records {
            record.lend { evidence in
                var fresh = SizeReader(conventions: conventions)
                let all = fresh.sizings(evidence)
                #expect(all == reader.sizings(evidence), "\(record)")
                #expect(all.allSatisfy { $0.quantity.amount.isPositive }, "\(record)")
                for dimension in [nil, UnitDimension.count, .volume] {
                    let expected = all.first { $0.quantity.dimension == dimension } ?? all.first
                    var lent = evidence
                    #expect(reader.read(&lent, by: dimension)?.sizing(in: evidence) == expected, "\(record)")
                }
            }
        }
    }

    @Test func plainNamesReadAsTheGrammarReadsThem() {
        var generator = SeededGenerator(seed: 1)
        let words = "Salted butter, ca. drained per for each protein nappies bags kettle (big) sixpack Süß of".split(
            separator: " ")
        for _ in 0..<1500 {
            var parts = (0..<3).map { _ in String(words.randomElement(using: &generator)!) }
            let measure = ["5G", "25g", "250 g", "1,5l", "1.25 kg", "75cl", "3 l"].randomElement(using: &generator)!
            parts.insert(measure, at: Int.random(in: 0...3, using: &generator))
            // A cell that says nothing sends the same name through the grammar.
            let name = parts.joined(separator: " ")
            #expect(size(SizedRecord(name: name)) == size(SizedRecord(name: name, size: "-")), "\(name)")
        }
    }
}
