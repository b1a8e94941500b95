extension Range<Int> {
    /// The first place that passes `test`, or the upper bound. Every place after one that passes must pass too.
    @inlinable @inline(__always) package func bisect(at test: (Int) -> Bool) -> Int {
        var (low, high) = (lowerBound, upperBound)
        while low < high {
            let middle = (low + high) / 2
            if test(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
