/// Why exact arithmetic gave no result.
public enum ArithmeticError: Error, Sendable {
    /// The result in lowest terms does not fit 128 bits.
    case overflow
    /// The divisor was zero.
    case divisionByZero
}

/// An exact fraction. Arithmetic throws rather than rounding, and comparison never fails.
public struct Rational: Sendable {
    // Terms are reduced only once they outgrow 64 bits: a reduction costs fifteen times a multiplication.
    @usableFromInline var top: Int128
    /// Always positive.
    @usableFromInline var bottom: Int128

    @inlinable init(top: Int128, bottom: Int128) {
        self.top = top
        self.bottom = bottom
    }

    /// A whole number.
    @inlinable public init(_ whole: Int) { self.init(top: Int128(whole), bottom: 1) }

    /// The fraction `numerator / denominator`.
    /// - Precondition: `denominator` is positive.
    @inlinable public init(_ numerator: Int, over denominator: Int) {
        precondition(denominator > 0, "the denominator must be positive")
        self.init(top: Int128(numerator), bottom: Int128(denominator))
    }

    /// The fraction `numerator / denominator`, or nil unless the denominator is positive.
    @inlinable package init?(numerator: Int128, denominator: Int128) {
        guard denominator > 0, numerator != .min else { return nil }
        self.init(top: numerator, bottom: denominator)
    }

    /// The number 0.
    @inlinable public static var zero: Rational { Rational(0) }

    /// The numerator and the positive denominator, with no common factor.
    public var lowestTerms: (numerator: Int128, denominator: Int128) {
        if isNarrow {
            let (top, bottom) = (Int64(top), Int64(bottom))
            let divisor = Int64(greatestCommonDivisor(top.magnitude, bottom.magnitude))
            return (Int128(top / divisor), Int128(bottom / divisor))
        }
        let divisor = commonFactor(top, bottom)
        return (top / divisor, bottom / divisor)
    }

    @inlinable package var isPositive: Bool { top > 0 }
    @inlinable package var magnitude: Rational { top < 0 ? -self : self }
    package var isWhole: Bool { bottom == 1 || top % bottom == 0 }

    /// The greatest whole number that is not above this one, if it fits an `Int`.
    package var floor: Int? { Int(exactly: top / bottom - (top % bottom < 0 ? 1 : 0)) }

    /// The least whole number that is not below this one, if it fits an `Int`.
    package var ceiling: Int? { Int(exactly: top / bottom + (top % bottom > 0 ? 1 : 0)) }

    /// Whether both terms fit 64 bits, so that a product of two such terms cannot overflow.
    @inlinable @inline(__always) var isNarrow: Bool {
        Int128(Int64(truncatingIfNeeded: top)) == top && Int128(Int64(truncatingIfNeeded: bottom)) == bottom
    }

    /// One widening machine multiplication, for terms of narrow fractions.
    @inlinable static func times(_ left: Int128, _ right: Int128) -> Int128 {
        Int128(Int64(truncatingIfNeeded: left)) &* Int128(Int64(truncatingIfNeeded: right))
    }
}

extension Rational {
    /// The negative of `value`.
    @inlinable public static prefix func - (value: Rational) -> Rational {
        Rational(top: -value.top, bottom: value.bottom)
    }

    /// The exact product.
    @inlinable @inline(__always) public static func * (left: Rational, right: Rational) throws(ArithmeticError)
        -> Rational
    {
        guard left.isNarrow, right.isNarrow else { return try wideProduct(left, right) }
        return Rational(top: times(left.top, right.top), bottom: times(left.bottom, right.bottom))
    }

    /// The exact quotient.
    @inlinable @inline(__always) public static func / (left: Rational, right: Rational) throws(ArithmeticError)
        -> Rational
    {
        guard right.top != 0 else { throw .divisionByZero }
        let inverse =
            right.top > 0
            ? Rational(top: right.bottom, bottom: right.top) : Rational(top: -right.bottom, bottom: -right.top)
        return try left * inverse
    }

    /// The exact sum.
    @inlinable public static func + (left: Rational, right: Rational) throws(ArithmeticError) -> Rational {
        guard left.isNarrow, right.isNarrow else { return try wideSum(left, right) }
        if left.bottom == right.bottom { return Rational(top: left.top &+ right.top, bottom: left.bottom) }
        return Rational(
            top: times(left.top, right.bottom) &+ times(right.top, left.bottom),
            bottom: times(left.bottom, right.bottom))
    }

    /// The exact difference.
    @inlinable public static func - (left: Rational, right: Rational) throws(ArithmeticError) -> Rational {
        try left + -right
    }

    @usableFromInline
    static func wideProduct(_ left: Rational, _ right: Rational) throws(ArithmeticError) -> Rational {
        let (leftTop, leftBottom) = left.lowestTerms
        let (rightTop, rightBottom) = right.lowestTerms
        let first = commonFactor(leftTop, rightBottom)
        let second = commonFactor(rightTop, leftBottom)
        return Rational(
            top: try checked((leftTop / first).multipliedReportingOverflow(by: rightTop / second)),
            bottom: try checked((leftBottom / second).multipliedReportingOverflow(by: rightBottom / first)))
    }

    @usableFromInline
    static func wideSum(_ left: Rational, _ right: Rational) throws(ArithmeticError) -> Rational {
        let (leftTop, leftBottom) = left.lowestTerms
        let (rightTop, rightBottom) = right.lowestTerms
        let shared = commonFactor(leftBottom, rightBottom)
        let first = try checked(leftTop.multipliedReportingOverflow(by: rightBottom / shared))
        let second = try checked(rightTop.multipliedReportingOverflow(by: leftBottom / shared))
        return Rational(
            top: try checked(first.addingReportingOverflow(second)),
            bottom: try checked(leftBottom.multipliedReportingOverflow(by: rightBottom / shared)))
    }

    /// `Int128.min` counts as an overflow, so that negation is always safe.
    private static func checked(_ result: (partialValue: Int128, overflow: Bool)) throws(ArithmeticError) -> Int128 {
        guard !result.overflow, result.partialValue != .min else { throw .overflow }
        return result.partialValue
    }
}

extension Rational: Comparable, Hashable, ExpressibleByIntegerLiteral {
    @inlinable public init(integerLiteral value: Int) { self.init(value) }

    @inlinable @inline(__always) public static func == (left: Rational, right: Rational) -> Bool {
        guard left.isNarrow, right.isNarrow else { return left.lowestTerms == right.lowestTerms }
        return times(left.top, right.bottom) == times(right.top, left.bottom)
    }

    @inlinable @inline(__always) public static func < (left: Rational, right: Rational) -> Bool {
        guard left.isNarrow, right.isNarrow else { return wideLess(left, right) }
        return times(left.top, right.bottom) < times(right.top, left.bottom)
    }

    public func hash(into hasher: inout Hasher) {
        let (numerator, denominator) = lowestTerms
        hasher.combine(numerator)
        hasher.combine(denominator)
    }

    @usableFromInline
    static func wideLess(_ left: Rational, _ right: Rational) -> Bool {
        if (left.top < 0) != (right.top < 0) { return left.top < 0 }
        let first = left.top.magnitude.multipliedFullWidth(by: right.bottom.magnitude)
        let second = right.top.magnitude.multipliedFullWidth(by: left.bottom.magnitude)
        return left.top < 0 ? second < first : first < second
    }
}

private func commonFactor(_ value: Int128, _ positive: Int128) -> Int128 {
    Int128(greatestCommonDivisor(value.magnitude, positive.magnitude))
}

/// Stein's algorithm, which needs no division.
private func greatestCommonDivisor<Word: FixedWidthInteger & UnsignedInteger>(_ first: Word, _ second: Word) -> Word {
    guard first != 0, second != 0 else { return first | second }
    var smaller = first &>> first.trailingZeroBitCount
    var larger = second
    repeat {
        larger &>>= larger.trailingZeroBitCount
        (smaller, larger) = (min(smaller, larger), max(smaller, larger) &- min(smaller, larger))
    } while larger != 0
    return smaller &<< (first | second).trailingZeroBitCount
}
