import ByteScanning
import TestSupport
import Testing
import UnitPricing

/// Two letters and every length, so that texts differ in one byte or only in their length.
private func nearTexts(_ random: inout SeededGenerator) -> [String] {
    (0..<3000).map { number in
        String((0..<number % 24).map { _ in Int.random(in: 0..<8, using: &random) == 0 ? "b" : "a" })
    }
}

@Suite struct LookUpTests {
    @Test func aSpellingMapIsADictionary() {
        var random = SeededGenerator(seed: 1)
        var map = SpellingMap<Int>()
        var expected: [String: Int] = [:]
        for (number, text) in nearTexts(&random).enumerated() {
            #expect(text.withByteText { map[$0] } == expected[text], "\(text)")
            text.withByteText { map.set(number, for: $0) }
            expected[text] = number
        }
        #expect(map.count == expected.count)
    }

    @Test func aFilterKeepsAllThatWasAddedAndLittleElse() {
        var filter = QuickFilter()
        for number in 0..<5000 { "word\(number)".withByteText { filter.add($0) } }
        let kept = (0..<10_000).filter { number in "word\(number)".withByteText { filter.mayHave($0) } }
        #expect(kept.starts(with: 0..<5000) && kept.count < 5100)
    }

    @Test(arguments: [0, 1, 2, 7, 100], [1, 3]) func workersKeepTheOrder(length: Int, count: Int) {
        let backwards = Workers(count: count) { pieces, work in (0..<pieces).reversed().forEach(work) }
        #expect(backwards.flatMap(stretchesOf: 5..<5 + length) { Array($0) } == Array(5..<5 + length))
        #expect(backwards.map(Array(0..<length)) { -$0 } == (0..<length).map { -$0 })
    }
}
