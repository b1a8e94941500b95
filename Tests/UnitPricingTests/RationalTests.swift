import TestSupport
import Testing
import UnitPricing

@Suite struct RationalTests {
    @Test(arguments: [
        ("1/3", 8, "0.33333333"), ("2/3", 2, "0.67"), ("-0.005", 2, "-0.01"), ("-0.004", 2, "0"), ("0.9999", 3, "1"),
        ("100", 8, "100"), ("0.05", 8, "0.05"),
        ("170141183460469231731687303715884105727/2", 1, "85070591730234615865843651857942052863.5"),
    ])
    func roundsOnlyForDisplay(value: String, places: Int, text: String) {
        #expect(rational(value).decimalText(places: places) == text)
    }

    @Test(arguments: ["", "1.", ".5", "1/0", "1e3", "1 ", "--1", "170141183460469231731687303715884105728"])
    func refusesWhatIsNotANumber(text: String) { #expect(Rational(text) == nil) }

    @Test func throwsRatherThanRounding() {
        let huge = rational("100000000000000000000000000000")
        #expect(throws: ArithmeticError.overflow) { try huge * huge }
        #expect(throws: ArithmeticError.divisionByZero) { try huge / 0 }
    }

    @Test(arguments: 1...5) func keepsTheLawsOfFractionsBeyond64Bits(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let (tops, bottoms): (ClosedRange<Int>, ClosedRange<Int>) = (
            -999_999_999_999...999_999_999_999, 1...99_999_999_999
        )
        func any() -> Rational {
            Rational(Int.random(in: tops, using: &random), over: Int.random(in: bottoms, using: &random))
        }
        for _ in 0..<200 {
            let (a, b, c) = (any(), any(), any().magnitude)
            let (product, sum) = (try a * b * c, try a + b)
            let (quotient, difference) = (try product / c / b, try sum - b)
            let keepsOrder = try a * c < b * c
            #expect(quotient == a)
            #expect(difference.hashValue == a.hashValue)
            #expect(keepsOrder == (a < b))
        }
    }

    @Test func everyDayReadsBackAsItself() {
        for ordinal in stride(from: -719_162, through: 2_932_896, by: 293) {
            #expect(Day(Day(ordinal: ordinal).description)?.ordinal == ordinal)
        }
        #expect(day("2024-02-29").adding(days: 1) == day("2024-03-01"))
        #expect(["2026-02-29", "2100-02-29", "2026-1-1"].compactMap(Day.init).isEmpty)
    }

    @Test(
        arguments: [
            ("5099900000017", "05099900000017"), ("96385074", "00000096385074"), ("036000291452", "00036000291452"),
            ("5099900000018", nil), ("2099900000010", nil), ("20000004", nil),
        ] as [(String, String?)])
    func padsOnlyBarcodesThatShopsShare(text: String, padded: String?) { #expect(Barcode(text)?.description == padded) }
}
