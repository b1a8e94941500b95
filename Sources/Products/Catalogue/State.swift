/// Something about an offer that can make it another kind: tinned tomatoes are not tomatoes.
///
/// Where a name has several, they are applied in this order.
enum State: Int, CaseIterable, Sendable {
    case cat, dog, baby, plant, breaded, pickled, tinned, frozen, smoked, cooked, marinated, powdered, dried
    /// The name also has a fruit, a sweet or another flavour.
    case flavoured
    /// The pack is measured by volume.
    case liquid
    /// The pack is at most half the least that a household buys of the kind.
    case small

    static let all = allCases
    static let byName = Dictionary(uniqueKeysWithValues: all.map { ("\($0)", $0) })
}

struct States: OptionSet, BitwiseCopyable, Sendable {
    let rawValue: UInt16

    init(rawValue: UInt16) { self.rawValue = rawValue }
    init(_ state: State) { rawValue = 1 &<< state.rawValue }
    init(_ first: State, _ second: State) { self = States(first).union(States(second)) }

    /// Whom it is for. These hold wherever their words stand.
    static var eaters: States { States(.cat, .dog).union(States(.baby)) }
    /// How it keeps. Labels often leave these to the shop's category.
    static var keeping: States { States(.frozen, .tinned).union(States(.dried)) }

    func has(_ state: State) -> Bool { rawValue >> state.rawValue & 1 != 0 }
    mutating func add(_ state: State) { formUnion(States(state)) }

    /// Takes out the one that is applied first.
    mutating func popFirst() -> State? {
        defer { self = States(rawValue: rawValue & (rawValue &- 1)) }
        return State(rawValue: rawValue.trailingZeroBitCount)
    }
}
