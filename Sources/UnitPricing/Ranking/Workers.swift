import Synchronization

/// Runs independent pieces of work, at the same time if whoever made it has threads to offer.
package struct Workers {
    /// How many pieces can run at once.
    package let count: Int
    /// Calls its closure once for each number below a count.
    package let forEach: (Int, (Int) -> Void) -> Void

    package init(count: Int, forEach: @escaping (Int, (Int) -> Void) -> Void) {
        self.count = count
        self.forEach = forEach
    }

    /// One piece after another.
    package static var one: Workers { Workers(count: 1) { count, work in (0..<count).forEach(work) } }

    /// What `transform` makes of each of `inputs`, in their order.
    package func map<Input, Output: Sendable>(_ inputs: [Input], _ transform: (Input) -> Output) -> [Output] {
        let outputs = Mutex([Output?](repeating: nil, count: inputs.count))
        forEach(inputs.count) { place in
            let output = transform(inputs[place])
            outputs.withLock { $0[place] = output }
        }
        return outputs.withLock { $0.compactMap(\.self) }
    }

    /// What `transform` makes of a stretch of `range` for each worker, end to end.
    package func flatMap<Output: Sendable>(stretchesOf range: Range<Int>, _ transform: (Range<Int>) -> [Output])
        -> [Output]
    {
        let length = range.count / count + 1
        let stretches = stride(from: range.lowerBound, to: range.upperBound, by: length).map {
            $0..<min($0 + length, range.upperBound)
        }
        return map(stretches, transform).flatMap(\.self)
    }
}
