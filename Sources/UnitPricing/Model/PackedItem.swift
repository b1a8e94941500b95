import ByteScanning

/// An offer's figures and then its texts, each after its length, in a block of many.
struct PackedItem: Sendable {
    /// Bytes are only ever added, within its capacity, so those of an item never move or change.
    final class Block: Sendable {
        let source: String
        let bytes: ByteBuffer

        init(source: String, capacity: Int) {
            self.source = source
            bytes = ByteBuffer(capacity: source.utf8.count + capacity)
            bytes.append(source)
        }
    }

    struct Header: BitwiseCopyable {
        /// An ounce needs more than 32 bits.
        let amount: SmallRational<Int64>
        let price: SmallRational<UInt32>
        /// Zero where there is none, as is ``currency``.
        let regularPrice: SmallRational<UInt32>
        let notes: UInt32
        let line: UInt32
        let currency: UInt32
        let dimension: UInt8
        let isLoose: Bool
        let tax: TaxBasis?
        let misgivings: Int16

        private static let dimensions = UnitDimension.allCases

        var money: Money { Money(price.value ?? .zero, currency == 0 ? nil : Currency(packed: currency)) }
        var quantity: Quantity { Quantity(amount.value ?? .zero, Self.dimensions[Int(dimension)]) }

        init?(_ figures: borrowing Listing, line: Int) {
            var terms = figures.terms
            terms.isLoose = false
            terms.tax = nil
            guard terms == PriceTerms(), figures.deals.isEmpty, figures.promotion == nil, figures.observed == nil,
                let price = figures.price, let quantity = figures.quantity,
                let notes = UInt32(exactly: figures.notes.rawValue), let line = UInt32(exactly: line)
            else { return nil }
            self.price = SmallRational(price)
            amount = SmallRational(quantity.amount)
            regularPrice = SmallRational(figures.regularPrice ?? .zero)
            guard self.price.value != nil, amount.value != nil, regularPrice.value != nil else { return nil }
            self.notes = notes
            self.line = line
            currency = figures.currency?.packed ?? 0
            dimension = UInt8(quantity.dimension.position)
            isLoose = figures.terms.isLoose
            tax = figures.terms.tax
            misgivings = figures.misgivings
        }
    }

    let block: Block
    let start: Int32

    private var header: Header { block.bytes.text.value(at: Int(start)) }

    var price: Money { header.money }
    var quantity: Quantity { header.quantity }
    /// Such short terms can't overflow.
    var unitPrice: Rational {
        let header = header
        return (try? header.money.amount / header.quantity.amount) ?? .zero
    }

    /// Its texts in the order that they were packed in, lent by ``block``.
    private struct Texts {
        let bytes: ByteText
        var position: Int

        @inline(__always) mutating func next() -> ByteText {
            let text = bytes.part(position + 1..<position + 1 + Int(bytes[position]))
            position += 1 + text.count
            return text
        }
    }

    private var texts: Texts { Texts(bytes: block.bytes.text, position: Int(start) + MemoryLayout<Header>.size) }

    /// Lends its shop and its name, which come first.
    func lendNames<Value>(_ body: (_ store: ByteText, _ name: ByteText) -> Value) -> Value {
        var texts = texts
        return withExtendedLifetime(block) { body(texts.next(), texts.next()) }
    }

    /// Has the processor start to fetch its bytes.
    func prefetch() { block.bytes.prefetch(lines: 3, from: Int(start)) }

    static let textCount = 10

    /// Lends its texts, with a listing of all else.
    func lend<Value>(_ body: (OfferTexts, inout Listing) -> Value) -> Value {
        let header = header
        var all = texts
        let (store, name) = (all.next(), all.next())
        let texts = OfferTexts(
            source: all.bytes.part(0..<block.source.utf8.count), line: Int(header.line), id: all.next(), store: store,
            category: all.next(), brand: all.next(), name: name, gtin: all.next(), url: all.next())
        func nextString() -> String? {
            let text = all.next()
            return text.isEmpty ? nil : text.string
        }
        var figures = Listing(name: "")
        figures.size = nextString()
        figures.kind = nextString()
        figures.kindPhrase = nextString()
        figures.misgivings = header.misgivings
        figures.terms.tax = header.tax
        figures.price = header.price.value
        figures.regularPrice = header.regularPrice.value.flatMap { $0.isPositive ? $0 : nil }
        figures.currency = header.money.currency
        figures.quantity = header.quantity
        figures.notes = Notes(rawValue: UInt64(header.notes))
        figures.terms.isLoose = header.isLoose
        return withExtendedLifetime(block) { body(texts, &figures) }
    }

    var listing: Listing {
        lend { texts, figures in
            texts.copy(to: &figures, source: block.source)
            return figures
        }
    }
}
