/// A feed's name as its words and its numbers, which may be a branch's or only a counter's.
struct NameShape {
    private let words: [Substring]
    private let numbers: [Substring]

    init(_ name: String) {
        let tokens = name.lowercased().split { !$0.isLetter && !$0.isNumber }
        // A long hexadecimal token is a checksum or a part of a UUID.
        func isSerial(_ token: Substring) -> Bool {
            token.count >= 4 && token.allSatisfy(\.isHexDigit) && token.contains(where: \.isNumber)
        }
        words = tokens.flatMap { isSerial($0) ? [] : $0.split(whereSeparator: \.isNumber) }
        numbers = tokens.flatMap { isSerial($0) ? [$0] : $0.split { !$0.isNumber } }
    }

    /// In how many numbers two names differ; nil if their words do.
    func distance(to other: NameShape) -> Int? {
        guard words == other.words else { return nil }
        return zip(numbers, other.numbers).count { $0 != $1 } + abs(numbers.count - other.numbers.count)
    }
}
