import TestSupport
import Testing
import UnitPricing

@testable import Reports

@Suite struct FormattingTests {
    @Test(arguments: [
        ("1.2", "GBP", "£1.20"), ("1280", "JPY", "¥1,280"), ("12.9", "PLN", "12.90 zł"), ("1.25", "KWD", "1.250 KWD"),
        ("1234567.5", "CAD", "CA$1,234,567.50"), ("-0.5", "EUR", "-€0.50"), ("1.799", "EUR", "€1.799"),
        ("1/3", "USD", "$0.33"),
        ("1/3000", "USD", "$0.00033"), ("3", nil, "3.00"),
    ])
    func writesPrices(amount: String, code: String?, expected: String) {
        #expect(priceText(rational(amount), code.map(currency)) == expected)
    }

    @Test(arguments: [
        ("0.5", UnitDimension.mass, "500 g"), ("0.45359237", .mass, "453.6 g"), ("1.98", .volume, "1.98 l"),
        ("0.0000005", .mass, "0.0005 g"), ("1", .count, "1 item"), ("1620", .sheets, "1,620 sheets"),
        ("38", .washes, "38 washes"),
        ("2.5", .area, "2.5 m²"),
    ])
    func writesQuantities(amount: String, dimension: UnitDimension, expected: String) {
        #expect(quantityText(Quantity(rational(amount), dimension)) == expected)
    }

    @Test(arguments: [
        ("1.12", "+12%"), ("0.965", "-3.5%"), ("1", "0%"), ("1.0004", "+0.04%"), ("1.00000001", "+<0.01%"),
        ("25", "+2,400%"),
    ])
    func writesDifferences(value: String, expected: String) {
        #expect(percentText(from: 1, to: rational(value)) == expected)
    }

    @Test(arguments: [
        (["1.2", "1.2", "3"], UnitDimension.mass, ["€1.20/kg", "€1.20/kg", "€3.00/kg"]),
        (["0.199", "0.201"], .mass, ["€0.199/kg", "€0.201/kg"]),
        (["0.034", "0.5"], .count, ["€0.034/item", "€0.500/item"]),
        (["0.0021"], .sheets, ["€0.21/100 sheets"]),
        (["0.004", "0.009"], .count, ["€0.40/100 items", "€0.90/100 items"]),
    ])
    func showsEnoughDigitsInAReadableUnit(prices: [String], dimension: UnitDimension, expected: [String]) {
        let format = UnitPriceFormat(prices.map(rational), dimension: dimension, currency: currency("EUR"), per: nil)
        #expect(prices.map(rational).map(format.text) == expected)
    }

    @Test(arguments: [
        ("4 x 250 g", "4 x 250 g"), ("35.27 oz", "35.27 oz"), ("1000g", "1 kg"), ("1 x 1000 g", "1 kg"),
        ("1000 g Flasche", "1 kg"),
    ])
    func keepsTheShopsWordsForAPackOnlyWhereTheySayMore(size: String, expected: String) {
        #expect(OfferView(item { $0.size = size }.listing, per: nil).pack == expected)
    }

    @Test func usesTheChosenUnitOnlyInItsDimension() {
        let per = ShownUnit(quantity: Quantity(rational("0.1"), .mass), label: "100g")
        #expect(UnitPriceFormat([item(price: "5")], per: per).text(5) == "€0.50/100g")
        #expect(UnitPriceFormat([item(price: "5", dimension: .volume)], per: per).text(5) == "€5.00/litre")
    }
}
