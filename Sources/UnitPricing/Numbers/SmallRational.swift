/// A ``Rational`` with short terms, as nearly every price and size is, in a fraction of the room.
struct SmallRational<Term: FixedWidthInteger & BitwiseCopyable & Sendable>: BitwiseCopyable, Sendable {
    private let top: Term
    /// 0 where the value did not fit.
    private let bottom: Term

    @inline(__always) init(_ value: Rational) {
        let fits = value.isNarrow && Term(exactly: Int64(value.top)) != nil && Term(exactly: Int64(value.bottom)) != nil
        top = fits ? Term(truncatingIfNeeded: value.top) : 0
        bottom = fits ? Term(truncatingIfNeeded: value.bottom) : 0
    }

    /// Nil if it did not fit.
    @inline(__always) var value: Rational? {
        bottom == 0 ? nil : Rational(top: Int128(Int64(top)), bottom: Int128(Int64(bottom)))
    }
}
