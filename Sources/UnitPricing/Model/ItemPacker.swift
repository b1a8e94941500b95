import ByteScanning

/// Makes items that take about 150 bytes and no strings, where a whole one takes 1,000. Each thread needs its own.
package struct ItemPacker {
    private var block: PackedItem.Block?
    private var blockSize = 1 << 9
    private let largestBlock: Int

    /// - Parameter keepsAll: Whether all its items stay. Items share blocks of bytes, and one that stays holds on to its
    ///   whole block, so these are small where most are dropped again.
    package init(keepsAll: Bool) { largestBlock = keepsAll ? 1 << 14 : 1 << 11 }

    /// The offer in hand, if it can be ranked.
    /// - Parameter mark: May add notes and a kind to the offer's listing.
    @inline(__always) package mutating func item(
        of offer: inout LentOffer, mark: (inout Listing, inout LentOffer) -> Void = { _, _ in }
    ) -> ProductItem? {
        if var figures = offer.figures() {
            mark(&figures, &offer)
            if let packed = pack(offer.texts, figures, source: offer.origin.source) { return ProductItem(packed) }
        }
        guard var listing = offer.outcome().item?.listing else { return nil }
        mark(&listing, &offer)
        return ProductItem(listing)
    }

    /// Nil for the few offers that have conditions on their price, or figures or texts too long for the layout.
    private mutating func pack(_ texts: OfferTexts, _ figures: borrowing Listing, source: String) -> PackedItem? {
        guard let header = PackedItem.Header(figures, line: texts.line) else { return nil }
        let (size, kind, phrase) = (figures.size ?? "", figures.kind ?? "", figures.kindPhrase ?? "")
        func forEachText(_ body: (ByteText) -> Void) {
            body(texts.store)
            body(texts.name)
            body(texts.id)
            body(texts.category)
            body(texts.brand)
            body(texts.gtin)
            body(texts.url)
            size.withByteText(body)
            kind.withByteText(body)
            phrase.withByteText(body)
        }
        var length = MemoryLayout<PackedItem.Header>.size + PackedItem.textCount
        var longest = 0
        forEachText {
            length += $0.count
            longest = max(longest, $0.count)
        }
        guard longest <= UInt8.max else { return nil }
        let block = block(withRoomFor: length, source: source)
        let bytes = block.bytes
        let item = PackedItem(block: block, start: Int32(bytes.count))
        bytes.append(value: header)
        forEachText {
            bytes.append(UInt8($0.count))
            bytes.append($0)
        }
        return item
    }

    private mutating func block(withRoomFor length: Int, source: String) -> PackedItem.Block {
        if let block, block.bytes.count + length <= block.bytes.capacity, block.source == source { return block }
        let new = PackedItem.Block(source: source, capacity: max(length, blockSize))
        block = new
        blockSize = min(2 * blockSize, largestBlock)
        return new
    }
}
