import ByteScanning

extension Rational: LosslessStringConvertible {
    /// Reads a plain decimal such as `-3.49`, or a fraction such as `349/100`, exactly.
    public init?(_ text: String) {
        guard let value = text.withByteText({ Rational(plain: $0) }) else { return nil }
        self = value
    }

    /// The fraction in lowest terms, as `n/d`.
    public var description: String {
        let (numerator, denominator) = lowestTerms
        return "\(numerator)/\(denominator)"
    }

    /// A plain decimal, rounded half away from zero to at most `places` (up to 18), with no trailing zeros.
    public func decimalText(places: Int = 8) -> String {
        let parts = decimalParts(places: places)
        var text = parts.text(places: places)
        if text.utf8.contains(UInt8(ascii: ".")) {
            while text.utf8.last == UInt8(ascii: "0") { text.removeLast() }
            if text.utf8.last == UInt8(ascii: ".") { text.removeLast() }
        }
        return text
    }

    /// A plain decimal, rounded half away from zero to exactly `places` (up to 18).
    public func fixedText(places: Int) -> String { decimalParts(places: places).text(places: places) }

    /// The nearest number with `places` decimals; a half goes away from zero.
    package func rounded(places: Int) throws(ArithmeticError) -> Rational {
        let parts = decimalParts(places: places)
        let fraction = Rational(top: Int128(parts.fraction), bottom: Int128(powerOfTen(places)))
        let size = try Rational(top: Int128(parts.whole), bottom: 1) + fraction
        return parts.isNegative ? -size : size
    }

    package init?(plain text: ByteText) {
        let isNegative = text.peek(0) == UInt8(ascii: "-")
        var index = isNegative ? 1 : 0
        var top: Int128 = 0
        var bottom: Int128 = 1
        guard Self.appendDigits(of: text, from: &index, to: &top) else { return nil }
        let start = index + 1
        if text.peek(index) == UInt8(ascii: ".") {
            index = start
            guard Self.appendDigits(of: text, from: &index, to: &top), index - start <= 38 else { return nil }
            for _ in start..<index { bottom *= 10 }
        } else if text.peek(index) == UInt8(ascii: "/") {
            (index, bottom) = (start, 0)
            guard Self.appendDigits(of: text, from: &index, to: &bottom) else { return nil }
        }
        guard index == text.count else { return nil }
        self.init(numerator: isNegative ? -top : top, denominator: bottom)
    }

    /// Returns false if there is no digit at `index`, or too many.
    private static func appendDigits(of text: ByteText, from index: inout Int, to value: inout Int128) -> Bool {
        let start = index
        if value == 0 {
            // The first eighteen digits can't overflow one word, which is quicker than two.
            var small = 0
            while text.peek(index).isDigit, index &- start < 18 {
                small = small &* 10 &+ Int(text[index] &- 0x30)
                index &+= 1
            }
            value = Int128(small)
        }
        while text.peek(index).isDigit {
            let digit = Int128(text[index] - 0x30)
            guard value < Int128.max / 10 || (value == Int128.max / 10 && digit <= 7) else { return false }
            value = value &* 10 &+ digit
            index += 1
        }
        return index > start
    }

    /// A rounded number as its sign, its whole part and its decimals.
    package struct DecimalParts {
        package var isNegative: Bool
        package var whole: UInt128
        package var fraction: UInt64

        fileprivate func text(places: Int) -> String {
            let sign = isNegative ? "-" : ""
            guard places > 0 else { return "\(sign)\(whole)" }
            // Adding the scale supplies the leading zeros, behind a 1 that is dropped.
            return "\(sign)\(whole).\(String(fraction + powerOfTen(places)).dropFirst())"
        }
    }

    /// Rounds half away from zero to `places`, of which 18 at the most are kept.
    package func decimalParts(places: Int) -> DecimalParts {
        let scale = powerOfTen(places)
        var (whole, fraction) =
            isNarrow
            ? Self.divide(UInt64(top.magnitude), by: UInt64(bottom), scale: scale)
            : Self.divide(top.magnitude, by: bottom.magnitude, scale: scale)
        if fraction == scale { (whole, fraction) = (whole + 1, 0) }
        return DecimalParts(isNegative: top < 0 && (whole != 0 || fraction != 0), whole: whole, fraction: fraction)
    }

    private static func divide<Word: FixedWidthInteger & UnsignedInteger>(
        _ top: Word, by bottom: Word, scale: UInt64
    ) -> (UInt128, UInt64) {
        let (whole, rest) = top.quotientAndRemainder(dividingBy: bottom)
        let (fraction, left) = bottom.dividingFullWidth(rest.multipliedFullWidth(by: Word(scale)))
        return (UInt128(whole), UInt64(fraction) + (left >= bottom - left ? 1 : 0))
    }
}

/// Ten to the power of `exponent`, which is held between 0 and 18.
@inlinable @inline(__always) package func powerOfTen(_ exponent: Int) -> UInt64 {
    var power: UInt64 = 1
    for _ in 0..<max(0, min(exponent, 18)) { power &*= 10 }
    return power
}
