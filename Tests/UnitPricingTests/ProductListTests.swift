import TestSupport
import Testing
import UnitPricing

private func ranked(_ items: [ProductItem]) throws -> [ProductItem] {
    var list = ProductList(dimension: .mass, currency: currency("EUR"))
    for item in items { try list.add(item) }
    return list.items
}

/// Few names, prices and sizes, so that ties and twins abound.
private func crowd(_ random: inout SeededGenerator) -> [ProductItem] {
    (1...200).map { line in
        func pick(_ choices: String...) -> String { choices.randomElement(using: &random)! }
        return item(
            pick("A", "B", "C", "D"), price: pick("1", "2", "3"), amount: pick("1", "2", "0.5"),
            store: pick("P", "Q", "R", "S")
        ) {
            $0.origin.line = line
        }
    }
}

@Suite struct ProductListTests {
    @Test func aFifthOfACentIsNoTie() throws {
        #expect(
            try ranked([item("A", price: "0.201"), item("B", price: "1.99", amount: "10")]).map(\.listing.name) == [
                "B", "A",
            ])
    }

    @Test(arguments: [
        ("1 lb", "16 oz"), ("1 kg", "1000 g"), ("0.75 l", "75 cl"), ("1 gallon", "128 fl oz"), ("1 dozen", "12"),
    ])
    func oneSizeInTwoUnitsIsATie(first: String, second: String) {
        let price = Money(rational("3.49"), nil)
        let items = [first, second].map { ProductItem(name: $0, price: price, quantity: Quantity($0)!)! }
        #expect(items[0].pricePerUnit == items[1].pricePerUnit)
    }

    @Test func ordersFiguresTooLongForAKey() throws {
        let order = [
            item("A", price: "1"), item("B", price: "1.0000000000000000000001"),
            item("C", price: "1.0000000000000000000002"),
            item("D", price: "2"), item("E", price: "10000000000", amount: "5000000000"),
        ]
        #expect(try ranked(order.reversed()) == order)
    }

    @Test func tiesGoByPackPriceThenStoreThenName() throws {
        let order = [
            item("Z", store: "A"), item("B", store: "B"), item("C", store: "B"),
            item("A", price: "2", amount: "2", store: "A"),
        ]
        #expect(try ranked(order.reversed()) == order)
    }

    @Test func throwsOnAMixedDimensionOrCurrency() {
        #expect(throws: ComparisonError.mixedDimensions(list: .mass, item: .volume)) {
            try ranked([item(dimension: .volume)])
        }
        #expect(throws: ComparisonError.mixedCurrencies(list: currency("EUR"), item: nil)) {
            try ranked([item(code: nil)])
        }
    }

    @Test func branchesShareOneRow() throws {
        let rows = try ranked([item(store: "C"), item(store: "A"), item(store: "B"), item(store: "A"), item("Other")])
        #expect(rows.map { [$0.listing.store] + $0.listing.otherStores } == [["A", "B", "C"], ["Shop"]])
    }

    @Test(arguments: 1...20) func aBoundedMergedComparatorEqualsAFullSort(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let items = crowd(&random)
        let limit = Int.random(in: 1...12, using: &random)
        var expected: [ProductItem] = []
        for item in items.sorted(by: ProductList.isBetter) {
            func isTwin(_ other: ProductItem) -> Bool {
                other.listing.name == item.listing.name && other.quantity == item.quantity && other.price == item.price
            }
            guard !expected.contains(where: isTwin) else { continue }
            expected.append(
                item.annotated(
                    otherStores: Set(items.filter(isTwin).map(\.listing.store)).subtracting([item.listing.store])
                        .sorted()))
        }
        var parts = [ProductComparator](repeating: ProductComparator(limit: limit), count: 3)
        for item in items.shuffled(using: &random) { parts[Int.random(in: 0..<3, using: &random)].add(item) }
        let list = parts.reduce(into: ProductComparator(limit: limit)) { $0.merge($1) }.tables[0].list
        #expect(list.items == Array(expected.prefix(limit)))
        #expect(list.offerCount == items.count)
    }
}
