import TestSupport
import Testing
import UnitPricing

struct TypedOfferTests {
    @Test(
        arguments: table(
            """
            3.49 for 500 g => 3.49, 0.5 kg
            Big bag: 2*2.99 for 1.2 kg => Big bag, 5.98, 1.2 kg
            Corner shop 3,49 € für 0,75 l => Corner shop, 3.49 EUR, 0.75 l
            £4.10 / 6x330g => 4.1 GBP, 1.98 kg
            5.99*(1-20%) for 2 lb => 4.792, 0.9072 kg
            5.99 - 20% off for 1/2 kg => 4.792, 0.5 kg
            10/2 / 500g => 5, 0.5 kg
            4 / 1kg / 2 => 4, 0.5 kg
            $2.99 lb => 2.99 $, 0.4536 kg
            500 g for 99p => 0.99 GBP, 0.5 kg
            3 for £5 => 5 GBP, 3 item
            2 for £3 for 500 g => 1.5 GBP x2, 0.5 kg
            4/$5 for 1 l => 1.25 $ x4, 1 l
            1.299 for 1.000 g => 1.299, 1 kg
            6 for 12 => 6, 12 item
            6 for 2*(400+100) g => 6, 1 kg
            6 for 1 kg + 200 g => 6, 1.2 kg
            6 for 500 g + 25% => 6, 0.625 kg
            6 for 2m x 3m => 6, 6 m2
            6 for 6 cans of 330 ml => 6, 1.98 l
            2,- for 1 lb 4 oz => 2, 0.567 kg
            """))
    func readsOffers(text: String, expected: String) throws {
        let offer = try TypedOffer(text)
        let price: [String?] = [
            offer.price.amount.decimalText(), offer.price.currency?.description, offer.price.minPacks.map { "x\($0)" },
        ]
        let parts: [String?] = [
            offer.label, price.compactMap(\.self).joined(separator: " "), spelt(offer.sizing.quantity),
        ]
        #expect(parts.compactMap(\.self).joined(separator: ", ") == expected)
    }

    @Test func keepsEveryDigit() throws {
        #expect(try TypedOffer("0.1 + 0.2 for 1").price.amount == rational("3/10"))
        #expect(try TypedOffer("1.0000000000000001 for 1").price.amount > 1)
    }

    @Test(arguments: [
        ("1/0 for 1 kg", ExpressionError.Fault.divisionByZero, 1), ("1 for 1/(2-2) kg", .divisionByZero, 7),
        ("(1+2 for 1 kg", .unclosedBracket, 0), ("1+2) for 1 kg", .unopenedBracket, 3),
        ("99999999999999999999*99999999999999999999 for 1", .overflow, 20), ("1e400 for 1", .overflow, 0),
        ("3.49", .noQuantity, 4), ("1.5 kg", .noQuantity, 6), ("1,299 for 1 l", .ambiguousMark, 0),
        ("6 for 1 kg + 1 l", .mixedUnits, 11), ("£1+$1 for 1", .mixedCurrencies, 4),
        ("2-3 for 1", .notPositive("price"), 0), ("3 for 0 g", .notPositive("quantity"), 6),
        ("3 for 5 widgets", .unexpected(expected: "a unit or an operator"), 8),
        (String(repeating: "1", count: 1025), .tooLong, 0),
        (String(repeating: "(", count: 200) + "1" + String(repeating: ")", count: 200) + " for 1", .tooDeep, 128),
    ])
    func marksTheFault(text: String, fault: ExpressionError.Fault, offset: Int) {
        let error = #expect(throws: ExpressionError.self) { try TypedOffer(text) }
        #expect(error?.fault == fault)
        #expect(error?.offset == offset)
    }

    @Test func anyTextGivesAPositiveOfferOrAPlaceInIt() {
        var generator = SeededGenerator(seed: 3)
        let pieces = [
            "1", "0", "2.5", ",", "9e17", " for ", " ", "/", "*", "x", "+", "-", "%", "(", ")", "£", "p", "kg", "m",
            ":", "é",
        ]
        for _ in 0..<4000 {
            let text = (0..<Int.random(in: 0...9, using: &generator)).map { _ in
                pieces.randomElement(using: &generator)!
            }.joined()
            do {
                let offer = try TypedOffer(text)
                #expect(offer.price.amount.isPositive && offer.sizing.quantity.amount.isPositive, "\(text)")
            } catch {
                #expect((0...text.utf8.count).contains(error.offset), "\(text)")
            }
        }
    }
}
