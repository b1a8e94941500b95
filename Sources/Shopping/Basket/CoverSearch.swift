import UnitPricing

/// Finds the cheapest whole packs, topped up with loose goods, that hold at least a target amount.
///
/// The lot with the best unit price is the filler. Any other lot costs an *excess* over its amount's worth of filler,
/// so mixes of other lots are tried in order of excess, each completed with filler, until the excess alone is dearer than
/// the best cover. Two mixes whose amounts differ by whole fillers are alike, so the work does not grow with the target.
struct CoverSearch {
    private struct Mix {
        var amount = Rational.zero
        var excess = Rational.zero
        /// The mix that this one adds `lot` to.
        var parent = -1
        var lot = -1
    }

    /// Beyond this many mixes the best so far is returned, marked as not exact.
    static let mostMixes = 200_000

    private let target: Rational
    private let filler: Lot
    private let loose: Candidate?
    /// What the target would cost at the filler's unit price.
    private let floor: Rational
    private var others: [(lot: Lot, excess: Rational)] = []
    private var best: Cover
    private var mixes = [Mix()]
    /// A binary heap of places in `mixes`.
    private var queue = [0]

    /// Nil if there is nothing to buy.
    static func cheapest(_ target: Rational, lots: [Lot], loose: Candidate?) throws(ArithmeticError) -> Cover? {
        guard var best = try cheapestAlone(target, lots: lots, loose: loose) else { return nil }
        // A lot that meets the target by itself is never part of a cheapest mix.
        var priced: [(lot: Lot, unitPrice: Rational)] = []
        for lot in lots where lot.amount < target && lot.price < best.cost {
            priced.append((lot, try lot.price / lot.amount))
        }
        guard let filler = priced.min(by: { ($0.unitPrice, $0.lot.amount) < ($1.unitPrice, $1.lot.amount) }),
            priced.count > 1 || loose != nil, loose.map({ filler.unitPrice < $0.item.unitPrice }) ?? true
        else { return best }
        do {
            var search = CoverSearch(
                target: target, filler: filler.lot, loose: loose, floor: try target * filler.unitPrice, best: best)
            defer { best = search.best }
            for (lot, _) in priced where lot.amount != filler.lot.amount {
                search.others.append((lot, try lot.price - lot.amount * filler.unitPrice))
            }
            search.others.sort { $0.excess < $1.excess }
            try search.run()
        } catch {
            best.isExact = false
        }
        return best
    }

    /// The cheapest cover with one lot only; in a tie, the one with the fewest packs.
    private static func cheapestAlone(_ target: Rational, lots: [Lot], loose: Candidate?) throws(ArithmeticError)
        -> Cover?
    {
        var best: (lot: Lot, times: Int, cost: Rational)?
        for lot in lots {
            guard let times = try (target / lot.amount).ceiling else { throw .overflow }
            let cost = try lot.price * Rational(times)
            if best.map({ (cost, times) < ($0.cost, $0.times) }) ?? true { best = (lot, times, cost) }
        }
        var cover = Cover()
        if let loose {
            try cover.add(loose: loose, amount: target)
            if best.map({ cover.cost < $0.cost }) ?? true { return cover }
            cover = Cover()
        }
        guard let best else { return nil }
        try cover.add(best.lot, times: best.times)
        return cover
    }

    private mutating func run() throws(ArithmeticError) {
        var leastByRemainder: [Rational: Rational] = [:]
        // Rounding may take up to half a coin off the loose part.
        let decimals = loose?.item.price.currency?.decimals ?? 2
        let bound = loose == nil ? floor : try floor - Rational(1, over: 2 * Int(powerOfTen(decimals)))
        var room = try best.cost - bound
        while let place = pop(), mixes[place].excess < room {
            let mix = mixes[place]
            let fillers = try (target - mix.amount) / filler.amount
            guard let whole = fillers.floor else { throw .overflow }
            let remainder = try fillers - Rational(whole)
            if let least = leastByRemainder[remainder], least <= mix.amount { continue }
            leastByRemainder[remainder] = mix.amount
            try complete(place, fillers: whole, remainder: remainder)
            room = try best.cost - bound
            guard mix.amount < target else { continue }
            guard mixes.count < Self.mostMixes else {
                best.isExact = false
                return
            }
            for index in others.indices {
                let excess = try mix.excess + others[index].excess
                guard excess < room else { break }
                push(Mix(amount: try mix.amount + others[index].lot.amount, excess: excess, parent: place, lot: index))
            }
        }
    }

    /// Fills the mix up: `fillers` whole ones leave the share `remainder` of another.
    private mutating func complete(_ place: Int, fillers: Int, remainder: Rational) throws(ArithmeticError) {
        let enough = max(0, remainder.isPositive ? fillers + 1 : fillers)
        let spare = try Rational(enough) - Rational(fillers) - remainder
        if try floor + mixes[place].excess + spare * filler.price < best.cost {
            best = try cover(of: place, fillers: enough)
        }
        guard let loose, fillers >= 0, remainder.isPositive else { return }
        var topped = try cover(of: place, fillers: fillers)
        try topped.add(loose: loose, amount: remainder * filler.amount)
        if topped.cost < best.cost { best = topped }
    }

    private func cover(of place: Int, fillers: Int) throws(ArithmeticError) -> Cover {
        var times = Array(repeating: 0, count: others.count)
        var mix = mixes[place]
        while mix.parent >= 0 {
            times[mix.lot] += 1
            mix = mixes[mix.parent]
        }
        var cover = Cover()
        try cover.add(filler, times: fillers)
        for (other, times) in zip(others, times) { try cover.add(other.lot, times: times) }
        return cover
    }

    private func isBefore(_ first: Int, _ second: Int) -> Bool {
        let (left, right) = (mixes[queue[first]], mixes[queue[second]])
        return left.excess == right.excess ? left.amount < right.amount : left.excess < right.excess
    }

    private mutating func push(_ mix: Mix) {
        queue.append(mixes.count)
        mixes.append(mix)
        var child = queue.count - 1
        while child > 0, isBefore(child, (child - 1) / 2) {
            queue.swapAt(child, (child - 1) / 2)
            child = (child - 1) / 2
        }
    }

    private mutating func pop() -> Int? {
        guard !queue.isEmpty else { return nil }
        queue.swapAt(0, queue.count - 1)
        let first = queue.removeLast()
        var parent = 0
        while 2 * parent + 1 < queue.count {
            var child = 2 * parent + 1
            if child + 1 < queue.count, isBefore(child + 1, child) { child += 1 }
            guard isBefore(child, parent) else { break }
            queue.swapAt(parent, child)
            parent = child
        }
        return first
    }
}
