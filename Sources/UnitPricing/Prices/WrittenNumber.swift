import ByteScanning

/// The mark between a number's whole part and its decimals.
@usableFromInline
package enum DecimalMark: String, Sendable {
    case point = "."
    case comma = ","

    /// What the first number of a cell proves about its column: nothing for `12` or `1,299`.
    package static func evidence(in text: ByteText) -> DecimalMark? {
        WrittenNumber.start(in: text, from: 0).flatMap { WrittenNumber(text, at: $0).provenMark }
    }

    var other: DecimalMark { isPoint ? .comma : .point }

    // The synthesised `==` would compare the raw strings.
    @inlinable package static func == (left: DecimalMark, right: DecimalMark) -> Bool { left.isPoint == right.isPoint }

    @inlinable var isPoint: Bool {
        switch self {
        case .point: true
        case .comma: false
        }
    }
}

/// The digits of an amount of money and the marks among them, before any mark has been given a meaning.
struct WrittenNumber {
    /// The place after its last character.
    private(set) var end: Int

    private var digits: UInt64 = 0
    /// Digits beyond the 18 that are kept.
    private var dropped = 0
    private var exponent = 0
    /// The last point or comma, and how many digits follow it.
    private var lastMark: DecimalMark?
    private var tail = 0
    private var role = Role.either
    private var isMalformed = false

    private enum Role { case decimal, grouping, either }

    /// Where the first number at or after `position` starts. A mark that ends a word, as in `Rs.45`, is not part of it.
    static func start(in text: ByteText, from position: Int) -> Int? {
        var position = position
        while position < text.count {
            let character = text.folded(at: position)
            if character.isDigit {
                let before = text.peek(position - 1)
                let isBareMark = (before == 0x2E || before == 0x2C) && !text.peek(position - 2).isASCIILetter
                return isBareMark ? position - 1 : position
            }
            position += character.width
        }
        return nil
    }

    init(_ text: ByteText, at start: Int) {
        end = start
        var (run, groups) = (0, 0)
        var groupedBySpace = false
        while true {
            let character = text.folded(at: end)
            if character.isDigit {
                if digits < 100_000_000_000_000_000 {
                    digits = digits * 10 + UInt64(character.value - 0x30)
                } else {
                    dropped += 1
                }
                run += 1
            } else {
                let following = Self.digitCount(in: text, from: end + character.width)
                let canGroup = (1...3).contains(run) && digits > 0
                if character == "." || character == ",", following > 0 {
                    let mark: DecimalMark = character == "." ? .point : .comma
                    if let lastMark {
                        // Indian groups have two digits, except for the last.
                        let isGroup = run == 3 || (run == 2 && mark == lastMark)
                        let hadDecimals = role == .decimal && !(run == 2 && groups == 1 && mark == .comma)
                        isMalformed = isMalformed || hadDecimals || !isGroup || (mark == lastMark && following > 3)
                        role = mark == lastMark ? .grouping : .decimal
                    } else {
                        role = canGroup && following == 3 && !groupedBySpace ? .either : .decimal
                    }
                    (lastMark, tail) = (mark, following)
                } else if character == " " || character == "'", lastMark == nil, canGroup, following == 3 {
                    groupedBySpace = true
                } else {
                    break
                }
                (run, groups) = (0, groups + 1)
            }
            end += character.width
        }
        if role == .grouping, tail != 3 { isMalformed = true }
        readExponent(text)
    }

    /// Nil unless the whole cell is one number.
    init?(cell: ByteText) {
        let text = cell.trimmed
        guard !text.isEmpty, text[0] < 0x3A || text[0] == 0xEF, Self.start(in: text, from: 0) == 0 else { return nil }
        self.init(text, at: 0)
        guard end == text.count else { return nil }
    }

    var isWhole: Bool { lastMark == nil && exponent == 0 }

    var provenMark: DecimalMark? {
        guard !isMalformed, role != .either else { return nil }
        return role == .decimal ? lastMark : lastMark?.other
    }

    /// The number, rounded to 15 significant digits.
    func value(decimal: DecimalMark?) throws(PriceProblem) -> Rational {
        guard !isMalformed else { throw .notANumber }
        var power = exponent + dropped
        if let lastMark {
            guard let mark = provenMark ?? decimal else { throw .ambiguousMark }
            guard mark == decimal ?? mark else { throw .contradictsMark }
            if mark == lastMark { power -= tail }
        }
        var digits = digits
        var excess = 0
        while digits / powerOfTen(excess) >= 1_000_000_000_000_000 { excess += 1 }
        if excess > 0 { (digits, power) = ((digits + powerOfTen(excess) / 2) / powerOfTen(excess), power + excess) }
        guard digits > 0 else { return .zero }
        while power < -2, digits.isMultiple(of: 10) { (digits, power) = (digits / 10, power + 1) }
        let (top, scale) = (Int128(digits), Int128(powerOfTen(abs(power))))
        guard abs(power) <= 18, power <= 0 || top * scale < 1_000_000_000_000_000_000 else { throw .outOfBounds }
        return power >= 0 ? Rational(top: top * scale, bottom: 1) : Rational(top: top, bottom: scale)
    }

    private mutating func readExponent(_ text: ByteText) {
        guard text.peek(end) | 0x20 == UInt8(ascii: "e") else { return }
        let sign = text.peek(end + 1)
        var position = end + (sign == UInt8(ascii: "-") || sign == UInt8(ascii: "+") ? 2 : 1)
        guard text.peek(position).isDigit else { return }
        while text.peek(position).isDigit {
            exponent = min(exponent * 10 + Int(text[position] - 0x30), 9_999)
            position += 1
        }
        if sign == UInt8(ascii: "-") { exponent = -exponent }
        if role == .either { role = .decimal }
        end = position
    }

    private static func digitCount(in text: ByteText, from start: Int) -> Int {
        var (position, count) = (start, 0)
        while case let character = text.folded(at: position), character.isDigit {
            (position, count) = (position + character.width, count + 1)
        }
        return count
    }
}
