import ByteScanning

/// A cell's trimmed text, lent by its batch.
package struct Slot: BitwiseCopyable {
    package var text: ByteText
    /// Whether the format typed it as a number.
    package var isNumber: Bool

    package init(_ text: ByteText = ByteText(), isNumber: Bool = false) {
        self.text = text
        self.isNumber = isNumber
    }
}

extension RecordBatch {
    /// Empties `slots`, and lends each the text of its column in `row`. A column whose slot is 0 is not wanted.
    package func lend(_ row: Row, to slots: PlainList<Slot>, slotOfColumn: PlainList<Int>, withContext: Bool) {
        let (slots, slotOfColumn) = (slots.elements, slotOfColumn.elements)
        // An empty slot is all zero bytes, which are cleared many at a time.
        UnsafeMutableRawBufferPointer(slots).initializeMemory(as: UInt8.self, repeating: 0)
        // The nearest value wins, so the farthest is lent first.
        if withContext { lend(row.context, to: slots, slotOfColumn: slotOfColumn) }
        if row.parent.end != 0 { lend(row.parent, to: slots, slotOfColumn: slotOfColumn) }
        lend(row.cells, to: slots, slotOfColumn: slotOfColumn)
    }

    /// Backwards, so that the first of a repeated column stays.
    @inline(__always) private func lend(
        _ run: CellRun, to slots: UnsafeMutableBufferPointer<Slot>, slotOfColumn: UnsafeMutableBufferPointer<Int>
    ) {
        guard let cells = cells.elements.baseAddress else { return }
        let bytes = bytes.start
        var place = cells + Int(run.end)
        while place > cells + Int(run.start) {
            place -= 1
            let (column, count) = (Int(place.pointee.column), Int(place.pointee.end &- place.pointee.start))
            guard column < slotOfColumn.count, case let slot = slotOfColumn[column], slot != 0, count != 0 else {
                continue
            }
            let text = ByteText(start: bytes + Int(place.pointee.start), count: count)
            if min(text[0], text[count &- 1]) > ASCII.space {
                slots[slot] = Slot(text, isNumber: place.pointee.isNumber)
            } else if !text.trimmed.isEmpty {
                slots[slot] = Slot(text.trimmed)
            }
        }
    }
}
