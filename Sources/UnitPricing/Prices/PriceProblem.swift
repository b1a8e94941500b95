/// Why a text is not a price.
package enum PriceProblem: Error, Sendable {
    /// There is nothing, or a placeholder such as `None` or `--`.
    case empty
    case zero
    case negative
    /// Two prices, or the lowest of several: `£1 - £2`, `from £1`.
    case range
    case notANumber
    /// `1,299`, with nothing to say which mark is the decimal one.
    case ambiguousMark
    /// The text has the other decimal mark than the one given.
    case contradictsMark
    /// More than 18 digits before or after the mark.
    case outOfBounds

    /// The words that complete `price "x" …`.
    package var wording: String {
        switch self {
        case .empty: "is missing"
        case .zero: "is zero"
        case .negative: "is negative"
        case .range: "is a range, not one price"
        case .notANumber: "is not a number"
        case .ambiguousMark: "may have a decimal mark or a thousands mark (say which with --decimal)"
        case .contradictsMark: "has another decimal mark than the rest of its column"
        case .outOfBounds: "is too large or too small to be a price"
        }
    }
}
