import Foundation
import Products
import TestSupport
import Testing
import UnitPricing
import Words

struct CatalogueTests {
    private func catalogue(_ text: String) throws(CatalogueError) -> Catalogue {
        try Catalogue(adding: WordFile(name: "mine.txt", text: text))
    }

    private func examples(in language: Language) throws -> [(name: String, id: String)] {
        let path = projectRoot.appending(path: "Knowledge/\(language)/kinds.examples.tsv")
        return try String(contentsOf: path, encoding: .utf8).split(separator: "\n").filter { $0.first != "#" }
            .map { $0.split(separator: "\t").map(String.init) }.map { ($0[0], $0[1]) }
    }

    @Test func theTreeLoadsAndEveryKindHasItsSizes() throws {
        let kinds = try catalogue("").kinds
        #expect(kinds.count >= 1200)
        for kind in kinds {
            let dimension = try #require(kind.naturalDimension, "\(kind.path)")
            let household = try #require(kind.householdSizes(in: dimension), "\(kind.path)")
            #expect(kind.objection(to: Quantity(household.upperBound, dimension)) == nil, "\(kind.path)")
        }
    }

    @Test(arguments: Catalogue.languages) func aLanguageLabelsEveryKindOnce(language: Language) throws {
        let lines = try #require(language.file("kinds.txt")).lines.filter { $0.key != "none" }
        #expect(lines.map(\.key).sorted() == Catalogue.builtIn.kinds.map(\.id).sorted())
        #expect(lines.filter { $0.phrases.first?.first.map("~+!?@".contains) ?? true }.map(\.text) == [])
        let settings = ["order", "compounds", "brand", "respell"]
        let words = try #require(language.file("states.txt")).lines.filter { !settings.contains($0.key) }
        #expect(throws: Never.self) { try catalogue(words.map(\.text).joined(separator: "\n")) }
    }

    @Test(arguments: Catalogue.languages) func aLanguagePassesItsExamples(language: Language) throws {
        let examples = try examples(in: language)
        #expect(examples.count >= 20)
        #expect(Catalogue.builtIn.language(of: examples.map(\.name)) == language)
        var classifier = Classifier()
        for (name, id) in examples {
            let path = classifier.placement(of: Listing(name: name), in: language)?.kind.path ?? "nothing"
            #expect(path.split(separator: "/").contains(id[...]), "\(name) is \(path), not \(id)")
        }
    }

    @Test(arguments: [[], ["Zxq 500", "Qwrt"], ["Молоко пастеризованное", "Хлеб белый", "Сыр pizza твердый большой"]])
    func namesThatTellNothingAreReadAsEnglish(names: [String]) {
        #expect(Catalogue.builtIn.language(of: names) == .english)
    }

    @Test func aBrandInEveryNameDoesNotTellTheLanguage() {
        let names = ["Rice", "Bread", "Soup", "Coffee", "Crisps", "Bleach", "Flour", "Beans"].map { "Zwiebel \($0)" }
        #expect(Catalogue.builtIn.language(of: names) == .english)
    }

    @Test func aUserAddsKindsWordsAndCorrections() throws {
        let mine = try catalogue(
            """
            coffee
              cold-brew-bags by=count sizes=1-50 staple
            cold-brew-bags: Cold brew bags
            semi-skimmed: !blue moo
            tortilla-chips: =Nachos, wrap
            language: de
            butter: Ankenmödeli
            """)
        var classifier = Classifier(mine)
        func place(_ name: String, _ code: String = "en") -> Kind? {
            Language(code: code).flatMap { classifier.placement(of: Listing(name: name), in: $0)?.kind }
        }
        let bags = try #require(place("Roastery Cold Brew Bags x4"))
        #expect(bags.path == "hot-drinks/coffee/cold-brew-bags")
        #expect(bags.isStaple && bags.naturalDimension == .count)
        #expect(mine.label(of: bags, in: .english) == "Cold brew bags")
        #expect(place("Blue Moo Cereal Topper").map { mine.label(of: $0, in: .english) } == "Semi-skimmed milk")
        #expect(place("Corn Wrap").map { mine.label(of: $0, in: .english) } == "Nachos")
        #expect(place("Ankenmödeli", "de")?.id == "butter")
        #expect(place("Ankenmödeli")?.id != "butter")
    }

    @Test(arguments: [
        ("buter: spread", "did you mean \"butter\""), ("cofee\n  pods2\npods2: Pods", "did you mean \"coffee\""),
        ("  pods2", "parent's id"), ("Cold Brew", "small letters"), ("milk by=litres", "use one of mass"),
        ("milk sizes=5-1", "by=mass sizes="), ("milk frozen>ice-milk", "no kind \"ice-milk\""),
        ("milk stapel", "did you mean \"staple\""), ("language: xx", "use all, or one of"), ("milk: ~", "no word"),
        ("milk unlikely=big", "unlikely=0.45,0.75-25"), ("kombu-tea", "add a line kombu-tea: LABEL"),
    ])
    func aFaultGivesItsLineAndRemedy(text: String, remedy: String) {
        let error = #expect(throws: CatalogueError.self) { try catalogue("# Mine\n\n\(text)") }
        #expect(error?.description.hasPrefix("mine.txt:3: ") == true)
        #expect(error?.message.contains(remedy) == true, "\(error?.message ?? "")")
    }

    @Test(arguments: [
        ("laundry-powder", "2475", UnitDimension.mass, "2475 kg is far more than the usual 0.2 to 25 kg"),
        ("batteries", "9000", .length, "9000 m is no size that this kind is sold in"),
        ("butter", "2", .length, "2 m is no size that this kind is sold in"),
        ("rice", "0.001", .mass, "0.001 kg is far less than the usual 0.1 to 25 kg"),
        ("flour", "50", .mass, ""), ("bin-bags", "120", .volume, ""),
    ])
    func objectsToAnImpossibleSize(id: String, amount: String, dimension: UnitDimension, reason: String) throws {
        #expect(
            try #require(Catalogue.builtIn.kind(path: id)).objection(to: Quantity(rational(amount), dimension))
                ?? "" == reason)
    }
}
