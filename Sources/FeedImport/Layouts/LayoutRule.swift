import ByteScanning
import FeedFormats
import UnitPricing

/// What a layout's specification says that naming its columns can't. A rule rewrites a row's fields before they are read.
struct LayoutRule: Sendable {
    let apply: @Sendable (RuledRow) -> Void

    /// By the names that `Knowledge/layouts.txt` calls them.
    static let all: [String: LayoutRule] = [
        "bmecat": LayoutRule(apply: BMEcat.apply),
        "google": LayoutRule(apply: GoogleMerchant.apply),
        "open prices": LayoutRule(apply: OpenPrices.apply),
        "schema.org": LayoutRule(apply: SchemaOrg.apply),
        "woocommerce api": LayoutRule(apply: WooCommerce.applyToAPI),
        "woocommerce export": LayoutRule(apply: WooCommerce.applyToExport),
        "yandex": LayoutRule(apply: Yandex.apply),
    ]
}

/// The row in hand, as a ``LayoutRule`` sees it.
final class RuledRow {
    let day: Day
    /// Prices for more packs than the row's own price needs, in the same scale as that.
    var tiers: [Deal] = []
    /// The wording of a promotion that can't be priced.
    var condition: String?
    var fault: RowFault?

    private let map: SlotMap
    private let slots: PlainList<Slot>
    private let slotOfField: PlainList<Int>
    private let buffers = Field.allCases.map { _ in ByteBuffer() }
    private var rewritten: [Field] = []
    private var current: (row: Row, batch: RecordBatch)?

    /// Adds a slot for each field to `slots`, which hold the texts that a rule sets.
    init(_ map: SlotMap, slots: PlainList<Slot>, slotOfField: PlainList<Int>, day: Day) {
        self.map = map
        self.slots = slots
        self.slotOfField = slotOfField
        self.day = day
        for _ in Field.allCases { slots.append(Slot()) }
    }

    func apply(_ rule: LayoutRule, to row: Row, of batch: RecordBatch) {
        while let field = rewritten.popLast() { slotOfField[field.index] = map.slotOfField[field.index] }
        current = (row, batch)
        if !tiers.isEmpty { tiers = [] }
        condition = nil
        fault = nil
        rule.apply(self)
    }

    func has(_ field: Field) -> Bool { !slots[slotOfField[field.index]].text.isEmpty }

    /// A field's text; nil if it is empty. Setting one that the user took from another column changes nothing.
    subscript(field: Field) -> String? {
        get { has(field) ? slots[slotOfField[field.index]].text.string : nil }
        set {
            guard !map.remapped.contains(field), newValue != self[field] else { return }
            let buffer = buffers[field.index]
            buffer.count = 0
            buffer.append(newValue ?? "")
            // Each of these specifications writes a decimal point.
            slots[map.count + field.index] = Slot(
                buffer.text.trimmed, isNumber: newValue.flatMap { Rational($0) } != nil)
            slotOfField[field.index] = map.count + field.index
            rewritten.append(field)
        }
    }

    /// The texts of the columns that the layout gives to its rule under `name`.
    func texts(_ name: String) -> [String] {
        map.ruleSlots[name]?.compactMap { slots[$0].text.isEmpty ? nil : slots[$0].text.string } ?? []
    }

    /// What the product row above gives for `field`, where this row continues one.
    func inherited(_ field: Field) -> String? {
        guard let (row, batch) = current else { return nil }
        let cell = batch.cells[Int(row.parent.start)..<Int(row.parent.end)].first {
            $0.column < map.slotOfColumn.count && map.binds(field)
                && map.slotOfColumn[Int($0.column)] == map.slotOfField[field.index]
        }
        return cell.map { batch.text(of: $0).string }
    }

    /// The whole record. It is built anew for each call.
    func record() -> Element? { current.map { Element($0.row, of: $0.batch, paths: map.paths) } }

    /// Makes the offer `count` times the mass or volume in its name, unless the name gives that number already.
    /// - Parameter total: What the feed says that the whole holds; the name must then agree with it.
    func multiplySizeInName(by count: Int, total: Quantity? = nil) {
        guard count > 1, let name = self[.name], !name.split(whereSeparator: { !$0.isNumber }).contains("\(count)")
        else { return }
        let sizes = name.withByteText { text in SizeReader.sizeRanges(in: text).map { text.part($0).string } }
        guard sizes.count == 1, let each = Quantity(sizes[0]), each.dimension.isMassOrVolume else { return }
        if let total, total.amount != (try? each.amount * Rational(count)) { return }
        self[.size] = "\(count) x \(sizes[0])"
        self[.quantity] = nil
        self[.unit] = nil
    }

    /// Adds a price for each of `packs` packs, when that many are bought.
    func addTier(packs: Int, each: String?, isForMembers: Bool = false) {
        guard let each, let total = try? Rational(written: each).map({ try $0 * Rational(packs) }) else { return }
        tiers.append(Deal(text: "\(each) each from \(packs)", packs: packs, total: total, isForMembers: isForMembers))
    }
}

/// The days on which a price holds, as a feed writes them.
struct Period {
    let from: String?
    let to: String?

    var lastDay: Day? { Self.day(to, isEnd: true) }

    func holds(on day: Day) -> Bool { Self.day(from, isEnd: false) ?? day <= day && day <= lastDay ?? day }

    private static func day(_ text: String?, isEnd: Bool) -> Day? {
        text?.withByteText(WrittenDate.init(_:))?.day(in: nil, isEnd: isEnd)
    }
}

extension String {
    /// A count of packs, which may be written as `6` or `6.0`.
    var packCount: Int? { Rational(written: self).flatMap { Int32($0.decimalText()) }.map(Int.init) }
}

extension Quantity {
    /// As a size cell would hold it.
    var cellText: String { "\(amount.decimalText(places: 15)) \(dimension.baseUnit)" }
}
