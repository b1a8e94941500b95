import Glibc
import UnitPricing

extension Rational {
    /// The natural logarithm of a positive number, for statistics and likenesses. No rank or total may rest on it.
    package var logarithm: Double {
        let terms = lowestTerms
        // Converting from 128 bits takes a hundred times as long.
        func rough(_ term: Int128) -> Double { Int64(exactly: term).map { Double($0) } ?? Double(term) }
        return log(rough(terms.numerator) / rough(terms.denominator))
    }
}

extension Array where Element: Comparable {
    /// The middle element, or the lower of the two.
    package var median: Element? { isEmpty ? nil : sorted()[(count - 1) / 2] }
}
