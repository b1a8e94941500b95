/// What orders a row of a ``ProductList``. Keys lie side by side, so that rows are compared without being fetched.
struct OrderKey: Sendable {
    private let unitPrice: SmallRational<Int64>
    private let packPrice: SmallRational<UInt32>
    /// Brings twins together among tied rows, whose true order is needed only at the end. 0 if all rows are kept.
    let nameHash: UInt32
    /// Its row's place, while they are being sorted.
    var place: UInt32 = 0

    init(_ item: ProductItem, nameHash: UInt32) {
        unitPrice = SmallRational(item.unitPrice)
        packPrice = SmallRational(item.price.amount)
        self.nameHash = nameHash
    }

    /// The unit price of `item`, which is its own row, and is fetched only if that is too long for a key.
    @inline(__always) func unitPrice(of item: @autoclosure () -> ProductItem) -> Rational {
        unitPrice.value ?? item().unitPrice
    }

    /// Negative if `left` is the cheaper, by unit price and then pack price; 0 if they tie.
    @inline(__always) static func compare(
        _ leftKey: OrderKey, _ left: @autoclosure () -> ProductItem, _ rightKey: OrderKey,
        _ right: @autoclosure () -> ProductItem
    ) -> Int {
        func compare(_ first: Rational, _ second: Rational) -> Int { first < second ? -1 : second < first ? 1 : 0 }
        let byUnit = compare(leftKey.unitPrice(of: left()), rightKey.unitPrice(of: right()))
        guard byUnit == 0 else { return byUnit }
        return compare(leftKey.packPrice.value ?? left().price.amount, rightKey.packPrice.value ?? right().price.amount)
    }

    @inline(__always) static func precedes(
        _ leftKey: OrderKey, _ left: @autoclosure () -> ProductItem, _ rightKey: OrderKey,
        _ right: @autoclosure () -> ProductItem
    ) -> Bool {
        let order = compare(leftKey, left(), rightKey, right())
        return order == 0 ? leftKey.nameHash < rightKey.nameHash : order < 0
    }
}
