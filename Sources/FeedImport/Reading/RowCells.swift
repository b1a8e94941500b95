import ByteScanning
import FeedFormats

/// The bindings as small tables: each column in use has a slot, and each field reads one. Slot 0 is always empty.
struct SlotMap {
    /// A field whose text is put together from several columns, in a slot of its own.
    struct Composition {
        let field: Field
        let slot: Int
        /// Alternatives, each of slots to join, and the unit that their header names.
        let alternatives: [(slots: [Int], unit: String?)]
    }

    private(set) var slotOfColumn: [Int] = []
    private(set) var slotOfField = [Int](repeating: 0, count: Field.allCases.count)
    private(set) var compositions: [Composition] = []
    private(set) var count = 1
    private(set) var usesContext = false
    private(set) var tentative: Set<Field> = []

    init() {}

    init(_ choice: ColumnChoice) {
        slotOfColumn = choice.columns.map { _ in 0 }
        for field in Field.allCases {
            guard let binding = choice.bindings[field] else { continue }
            for column in binding.all where slotOfColumn[column] == 0 {
                (slotOfColumn[column], count) = (count, count + 1)
                usesContext = usesContext || choice.columns[column].header.isContext
            }
            if binding.isTentative { tentative.insert(field) }
            slotOfField[field.index] = slotOfColumn[binding.first]
            guard binding.all.count > 1 else { continue }
            let alternatives = binding.columns.map { columns in
                (
                    columns.map { slotOfColumn[$0] },
                    field == .size && columns.count == 1 ? choice.columns[columns[0]].header.measure : nil
                )
            }
            compositions.append(Composition(field: field, slot: count, alternatives: alternatives))
            (slotOfField[field.index], count) = (count, count + 1)
        }
    }

    func binds(_ field: Field) -> Bool { slotOfField[field.index] != 0 }
}

/// One row's texts by field, lent from its batch until the next row is loaded.
struct RowCells {
    private let slots = PlainList<Slot>()
    private let slotOfColumn = PlainList<Int>()
    private let slotOfField = PlainList<Int>()
    private let compositions: [(composition: SlotMap.Composition, buffer: ByteBuffer)]
    private let usesContext: Bool
    private let hasCompositions: Bool

    init(_ map: SlotMap) {
        for _ in 0..<map.count { slots.append(Slot()) }
        map.slotOfColumn.forEach(slotOfColumn.append)
        map.slotOfField.forEach(slotOfField.append)
        compositions = map.compositions.map { ($0, ByteBuffer()) }
        (usesContext, hasCompositions) = (map.usesContext, !compositions.isEmpty)
    }

    /// The field's text, trimmed; empty if the feed or the row has none.
    @inline(__always) subscript(field: Field) -> ByteText { slots.elements[slotOfField.elements[field.index]].text }

    /// The field's text, unless it is a placeholder for nothing.
    @inline(__always) func filled(_ field: Field) -> ByteText {
        let text = self[field]
        return text.isPlaceholder ? ByteText() : text
    }

    @inline(__always) func isNumber(_ field: Field) -> Bool {
        slots.elements[slotOfField.elements[field.index]].isNumber
    }

    /// A hash of every text in use. Price histories store it, so it must stay the same in every release.
    var hash: UInt64 {
        Field.allCases.reduce(0) { hash, field in
            self[field].isEmpty ? hash : (hash ^ self[field].quickHash &+ UInt64(field.index)) &* 0x9E37_79B9_7F4A_7C15
        }
    }

    @inline(__always) func load(_ row: Row, of batch: RecordBatch) {
        batch.lend(row, to: slots, slotOfColumn: slotOfColumn, withContext: usesContext)
        if hasCompositions { compose() }
    }

    @inline(never) private func compose() {
        for (composition, buffer) in compositions {
            for (sources, unit) in composition.alternatives {
                if sources.count == 1, unit == nil {
                    slots[composition.slot] = slots[sources[0]]
                } else {
                    slots[composition.slot] = Slot(join(sources, unit: unit, for: composition.field, in: buffer))
                }
                if !slots[composition.slot].text.isPlaceholder { break }
            }
        }
    }

    private func join(_ sources: [Int], unit: String?, for field: Field, in buffer: ByteBuffer) -> ByteText {
        buffer.count = 0
        for source in sources {
            let text = field == .store ? slots[source].text.bareCode : slots[source].text
            // Shopify gives a product without options one variant of this name.
            guard !text.isPlaceholder, text != ByteText(literal: "Default Title") else { continue }
            // A variant's name may repeat its product's.
            if field == .name, text.starts(with: buffer.text) { buffer.count = 0 }
            if buffer.count > 0 { buffer.append(field == .store ? UInt8(ascii: "-") : UInt8(ascii: " ")) }
            buffer.append(text)
        }
        if let unit, buffer.text.last?.isDigit == true { buffer.append(" " + unit) }
        return buffer.text
    }
}
