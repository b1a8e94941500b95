import UnitPricing

/// Some shops, with what each need costs in them.
struct StoreChoice {
    /// Places in ``Market/stores``, in order.
    let stores: [Int]
    let costs: [Rational?]
    let total: Rational
    var isExact = true

    init(_ stores: [Int], costs: [Rational?]) throws(ArithmeticError) {
        (self.stores, self.costs, total) = (stores, costs, try sum(costs.compactMap(\.self)))
    }

    var needsMet: Int { costs.count { $0 != nil } }

    /// More needs met, then less spent.
    func isBetter(than other: StoreChoice) -> Bool { (other.needsMet, total) < (needsMet, other.total) }

    /// Both totals, on the needs that both meet.
    func compared(with other: StoreChoice) throws(ArithmeticError) -> Basket.Comparison {
        let shared = zip(costs, other.costs).compactMap { here, there in
            here.flatMap { here in there.map { (here, $0) } }
        }
        return Basket.Comparison(
            sharedNeeds: shared.count, here: try sum(shared.map(\.0)), there: try sum(shared.map(\.1)))
    }
}

func sum(_ amounts: [Rational]) throws(ArithmeticError) -> Rational {
    var total = Rational.zero
    for amount in amounts { total = try total + amount }
    return total
}

extension Market {
    func choice(of stores: [Int]) throws(ArithmeticError) -> StoreChoice {
        var costs: [Rational?] = []
        for need in demands.indices { costs.append(try cover(of: need, from: stores)?.cost) }
        return try StoreChoice(stores, costs: costs)
    }

    /// The best choice of one shop, and of each larger number up to `limit` that does better.
    func bestChoices(upTo limit: Int, mostChoices: Int) throws(ArithmeticError) -> [StoreChoice] {
        let useful = stores.indices.filter { store in demands.contains { $0.stalls[store] != nil } }
        let ideal = Set(demands.flatMap(\.bestStores)).sorted()
        var steps: [StoreChoice] = []
        var latest: [Int] = []
        var isExact = true
        for size in stride(from: 1, through: min(limit, ideal.count), by: 1) {
            let all = combinations(of: useful, size: size, limit: max(mostChoices, useful.count))
            var found: StoreChoice?
            if let all {
                found = try best(of: all, beating: nil)
            } else if size == ideal.count {
                found = try choice(of: ideal)
            } else {
                found = try improve(on: latest, among: useful)
            }
            guard var found else { break }
            // The shops of the unlimited basket are the best choice, however many others there are.
            isExact = all != nil || size == ideal.count
            (found.isExact, latest) = (isExact, found.stores)
            if steps.last.map(found.isBetter) ?? true { steps.append(found) }
        }
        if !isExact, !steps.isEmpty { steps[steps.count - 1].isExact = false }
        return steps
    }

    /// Adds the best further shop, then swaps shops one at a time while that helps.
    private func improve(on start: [Int], among useful: [Int]) throws(ArithmeticError) -> StoreChoice? {
        func extensions(of kept: [Int]) -> [[Int]] {
            useful.filter { !kept.contains($0) }.map { (kept + [$0]).sorted() }
        }
        guard var current = try best(of: extensions(of: start), beating: nil) else { return nil }
        while true {
            let stores = current.stores
            let swaps = stores.flatMap { gone in extensions(of: stores.filter { $0 != gone }) }.filter { $0 != stores }
            guard let better = try best(of: swaps, beating: current) else { return current }
            current = better
        }
    }

    /// The best of `candidates`, if it is better than `rival`. Bounds spare most of them the search for packs.
    private func best(of candidates: [[Int]], beating rival: StoreChoice?) throws(ArithmeticError) -> StoreChoice? {
        var hopes: [(stores: [Int], needsMet: Int, total: Rational)] = []
        for stores in candidates {
            let bounds = demands.indices.compactMap { lowerBound(of: $0, from: stores) }
            hopes.append((stores, bounds.count, try sum(bounds)))
        }
        hopes.sort { ($1.needsMet, $0.total) < ($0.needsMet, $1.total) }
        var best: StoreChoice?
        for hope in hopes {
            let bar = best ?? rival
            if let bar, (bar.needsMet, hope.total) >= (hope.needsMet, bar.total) { break }
            let ceiling = bar?.needsMet == hope.needsMet ? bar?.total : nil
            if let costs = try costs(in: hope.stores, atLeast: hope.total, below: ceiling) {
                best = try StoreChoice(hope.stores, costs: costs)
            }
        }
        return best
    }

    /// Each need's cost in `stores`, or nil as soon as the total is sure to reach `ceiling`.
    private func costs(in stores: [Int], atLeast bound: Rational, below ceiling: Rational?) throws(ArithmeticError)
        -> [Rational?]?
    {
        var (costs, total): ([Rational?], Rational) = ([], bound)
        for need in demands.indices {
            let cost = try cover(of: need, from: stores)?.cost
            if let cost, let least = lowerBound(of: need, from: stores) { total = try total + cost - least }
            if let ceiling, total >= ceiling { return nil }
            costs.append(cost)
        }
        return costs
    }
}

/// Every way to choose `size` of `elements`, in order; nil if there are more than `limit`.
private func combinations(of elements: [Int], size: Int, limit: Int) -> [[Int]]? {
    var count = 1
    for step in 0..<min(size, elements.count - size) {
        count = count * (elements.count - step) / (step + 1)
        if count > limit { return nil }
    }
    func choose(_ size: Int, from rest: ArraySlice<Int>) -> [[Int]] {
        guard size > 0 else { return [[]] }
        return rest.indices.dropLast(size - 1).flatMap { first in
            choose(size - 1, from: rest[(first + 1)...]).map { [rest[first]] + $0 }
        }
    }
    return choose(size, from: elements[...])
}
