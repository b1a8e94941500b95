import Products
import TestSupport
import Testing
import UnitPricing
import Words

struct ClassifierTests {
    private func placement(
        _ name: String, in code: String = "en", brand: String = "", category: String = "", size: String = ""
    )
        throws -> (kind: Kind, phrase: String)?
    {
        var listing = Listing(name: name)
        listing.brand = brand
        listing.category = category
        listing.quantity = Quantity(size)
        var classifier = Classifier()
        return classifier.placement(of: listing, in: try #require(Language(code: code)))
    }

    @Test(arguments: [
        ("en", "Smoked Bacon Soup", "soup"), ("en", "Tuna Cat Food", "cat-food"),
        ("en", "Pizza Crackers", "savoury-crackers"),
        ("en", "Tuna for Cats", "cat-food"), ("en", "Lemon Washing-Up Liquid", "washing-up-liquid"),
        ("en", "Crisps Cheese", "potato-crisps"), ("en", "Milk, Semi Skimmed", "semi-skimmed"),
        ("en", "Chunky Vegetable Soup", "soup"), ("en", "Sundried Tomato Pasta Sauce", "pasta-sauce"),
        ("en", "Peaches in Syrup", "tinned-peaches"), ("en", "Strawberry Yogurt", "fruit-yoghurt"),
        ("en", "Ground Coffee Decaf", "decaf-coffee"), ("en", "Large Eggs", "hen-eggs"),
        ("de", "Orangen-Saft", "orange-juice"), ("de", "Alpenweidebutter", "butter"), ("de", "Kaese", "cheese"),
        ("de", "Joghurt Erdbeere", "fruit-yoghurt"), ("es", "Galletas sabor chocolate", "biscuits"),
        ("hr", "KREMA MIRNA ZA RUKE", "hand-cream"), ("hr", "ULJE SUNCOKRETOVO", "sunflower-oil"),
        ("hr", "ČOKOL. MLIJEČNA", "milk-chocolate"), ("pl", "Shampoo Fresh", "shampoo"),
        ("de", "Milch 1,5 % Fett", "semi-skimmed"), ("de", "Milch 1,5\u{A0}% Fett", "semi-skimmed"),
        ("es", "VALDORIZ Puerros enteros", "leeks"), ("es", "Filete de merluza empanada", "breaded-fish"),
        ("nl", "Pompoen 4m+", "baby-food"), ("nl", "Volle kwark vanille", "dairy"),
        ("es", "Espinaca en porciones ultracongelada", "frozen-spinach"), ("en", "Extra Virgin Olive Oil", "olive-oil"),
    ])
    func findsTheProduct(language: String, name: String, id: String) throws {
        let kind = try #require(try placement(name, in: language)?.kind)
        #expect(try #require(Catalogue.builtIn.kind(path: id)).contains(kind), "\(kind.path)")
    }

    @Test(arguments: [
        ("en", "Strawberry Zingles", "other/zingles"), ("es", "Zarangollo de calabacín", "other/zarangollo"),
        ("en", "Zaytun Freekah", "other/freekah"), ("en", "KTX XL 500 ml", nil), ("en", "Miller's 2 kg", nil),
        ("en", "No Added Sugar", nil), ("en", "Chicken Flavour", nil),
    ])
    func fallsBackOnTheHeadNoun(language: String, name: String, path: String?) throws {
        #expect(try placement(name, in: language)?.kind.path == path)
    }

    @Test(arguments: [
        ("Garden Peas", "Frozen", "1 kg", "frozen-peas"), ("Basil", "Food cupboard", "12 g", "dried-basil"),
        ("Basil", "Fruit & vegetables", "30 g", "basil"), ("Tender Chicken", "Cat", "400 g", "cat-food"),
        ("Coconut", "Toiletries", "200 g", nil), ("Mango", "Drinks", "1 l", nil), ("Mango", "", "1 l", nil),
        ("Chicken Stock", "", "1 l", "liquid-stock"), ("Beef Stock", "", "100 g", "stock-cubes"),
        ("Spinach", "Frozen Fruits & Vegetables", "400 g", "frozen-spinach"),
        ("Spinach", "Vegetables > Frozen", "400 g", "frozen-spinach"),
        ("Spinach", "Vegetables, fruit & frozen", "400 g", "spinach"),
        ("Turkey Breast", "", "100 g", "sliced-turkey"), ("Turkey Breast", "", "500 g", "turkey-breast"),
        ("Fresh Turkey Breast", "", "100 g", "turkey-breast"), ("Tomato Soup", "", "60 g", "soup-mix"),
        ("Mozzarella", "Frozen", "350 g", nil),
        ("Red", "Dairy > Cheese > Cheddar", "400 g", "cheddar"),
        ("Lean Beef Mince", "Meat and fish", "500 g", "beef-mince"), ("Carrots", "Fresh & Chilled", "1 kg", "carrots"),
    ])
    func theCategoryAndSizeHaveASay(name: String, category: String, size: String, id: String?) throws {
        #expect(try placement(name, category: category, size: size)?.kind.id == id)
    }

    @Test func aBrandIsNotTheProduct() throws {
        #expect(try placement("Frozen North Peas", brand: "Frozen North")?.kind.id == "frozen-peas")
        #expect(try placement("Pizza Hill Eggs", brand: "Pizza Hill")?.kind.id == "hen-eggs")
        #expect(try placement("Mill Lane Chicken Soup", brand: "Mill Lane Soup Co")?.kind.id == "soup")
    }

    @Test func aQualifierMakesASpecialSortOnlyOfItsOwnParent() throws {
        var classifier = Classifier(try Catalogue(adding: WordFile(name: "mine.txt", text: "diet-cola: +nought")))
        let ids = ["Cola Nought", "Fizzy Drink Nought"].map {
            classifier.placement(of: Listing(name: $0), in: .english)?.kind.id
        }
        #expect(ids == ["diet-cola", "soft-drinks"])
    }

    @Test func aBrandMayBeTheProduct() throws {
        #expect(try placement("LEDENI ČAJ BRESKVA", in: "hr", brand: "LEDENI ČAJ")?.kind.id == "iced-tea")
        #expect(try placement("Red Bull Free")?.kind.id == "energy-drinks")
    }

    @Test(arguments: [
        ("de", "Klare Brühe für 12l", "stock-cubes"), ("de", "Klare Brühe für 12 Liter", "stock-cubes"),
        ("de", "Brühe Pulver", "stock-cubes"), ("de", "Klare Brühe", "liquid-stock"),
        ("nl", "Tomatensoep voor 1 l", "soup-mix"), ("en", "Chicken Stock for 4", "liquid-stock"),
    ])
    func litresThatAPowderMakesAreNoLiquid(language: String, name: String, id: String) throws {
        #expect(try placement(name, in: language, size: "1 l")?.kind.id == id)
    }

    @Test func showsThePhraseThatDecided() throws {
        #expect(try placement("Moor Farm Peanut Butter, Crunchy 340g")?.phrase == "Peanut Butter")
        #expect(try placement("KREMA MIRNA ZA RUKE 75ML", in: "hr")?.phrase == "KREMA ZA RUKE")
    }

    @Test func aKindDoesNotDependOnTheOffersBefore() {
        var generator = SeededGenerator(seed: 13)
        let words = "milk chocolate with no free & , čok. frozen za cat 2% Saft-Orangen of . ( zzzz flavour".split(
            separator: " ")
        let languages = ["en", "de", "hr"].compactMap(Language.init(code:))
        let offers = (0..<300).map { number in
            let name = (0..<(number == 0 ? 200 : number % 9)).compactMap { _ in words.randomElement(using: &generator) }
            return (listing: Listing(name: name.joined(separator: " ")), language: languages[number % 3])
        }
        var first = Classifier()
        var second = Classifier()
        let forwards = offers.map { first.placement(of: $0.listing, in: $0.language)?.kind }
        let backwards = offers.reversed().map { second.placement(of: $0.listing, in: $0.language)?.kind }
        #expect(forwards == backwards.reversed())
    }
}

struct SamenessTests {
    private func keys(_ name: String, brand: String? = nil, gtin: String? = nil, store: String = "A") -> Set<ProductKey>
    {
        var listing = Listing(name: name, store: store)
        listing.brand = brand
        listing.gtin = gtin
        return Set(ProductKey.all(of: listing))
    }

    @Test func aProductKeepsItsKeyAtAnotherSize() {
        #expect(
            keys("Crème Rice 500 g", brand: "Mill") == keys("CREME RICE Family Pack 2kg", brand: "mill", store: "B"))
        #expect(keys("Rice 500 g") != keys("Rice 500 g", store: "B"))
        #expect(keys("500 g").isEmpty)
    }

    @Test func onlyARealBarcodeJoinsShops() {
        #expect(!keys("One", gtin: "4006381333931").isDisjoint(with: keys("Two", gtin: "04006381333931", store: "B")))
        #expect(keys("One", gtin: "2000000000008").isDisjoint(with: keys("Two", gtin: "2000000000008", store: "B")))
        #expect(keys("One", gtin: "5.01E+12").isDisjoint(with: keys("Two", gtin: "5.01E+12")))
    }
}
