/// Where a record starts.
public struct Origin: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// The file as it was named, or `-` for standard input.
    public var source: String
    /// The line, counted from 1; in a workbook, the row.
    public var line: Int

    /// The place `line` of `source`.
    public init(source: String, line: Int) {
        self.source = source
        self.line = line
    }

    /// `source:line`.
    public var description: String { "\(source):\(line)" }

    public static func < (left: Origin, right: Origin) -> Bool { (left.source, left.line) < (right.source, right.line) }
}

/// Whether a price includes tax.
public enum TaxBasis: String, CaseIterable, Sendable, BitwiseCopyable {
    case gross, net
}

/// The conditions of a price.
public struct PriceTerms: Hashable, Sendable {
    /// The first day of the sale, if the price is a dated sale price.
    public var saleFrom: Day?
    /// The last day of the sale, if the price is a dated sale price.
    public var saleTo: Day?
    /// How many packs must be bought together to get a multibuy price.
    public var minPacks: Int?
    /// What one pack costs outside the multibuy, where the feed says.
    public var singlePrice: Rational?
    /// Whether any amount can be bought, by weight or measure.
    public var isLoose = false
    /// Whether the price includes tax, where the feed says.
    public var tax: TaxBasis?

    /// No conditions.
    @inlinable public init() {}
}

/// All that is known of one record on one day, whether or not it can be ranked.
public struct Listing: Hashable, Sendable {
    /// Where the record starts.
    public var origin: Origin
    /// The product's name; empty if the record has none.
    public var name: String
    /// The shop or branch.
    public var store: String
    /// The shop's own number for the offer.
    public var id: String?
    /// The shop's category.
    public var category: String?
    /// The brand or maker.
    public var brand: String?
    /// The barcode.
    public var gtin: String?
    /// The offer's page.
    public var url: String?
    /// What one pack costs.
    public var price: Rational?
    /// The usual price, during a sale.
    public var regularPrice: Rational?
    /// The currency of all its prices.
    public var currency: Currency?
    /// The conditions of ``price``.
    public var terms = PriceTerms()
    /// The text that ``quantity`` came from.
    public var size: String?
    /// The contents of the whole pack.
    public var quantity: Quantity?
    /// What was inferred.
    public var notes: Notes = []
    /// In a ranking, the other shops that offer the same name, size and price, sorted.
    public var otherStores: [String] = []
    /// The promotions that hold on the day.
    public var deals: [Deal] = []
    /// The wording of a promotion that could not be priced.
    public var promotion: String?
    /// The record's own date, in a file that holds several days.
    public var observed: Day?
    /// What the thing is, as a path such as `dairy/milk/semi-skimmed`, where that was asked for.
    public var kind: String?
    /// The words that decided ``kind``.
    package var kindPhrase: String?
    /// The points against ``kind``, by the offer's own texts.
    package var misgivings: Int16 = 0
    /// A key that the offers of one product share across shops, where that was asked for.
    public var product: String?

    /// A listing of which nothing else is known yet.
    public init(name: String, store: String = "", origin: Origin = Origin(source: "", line: 0)) {
        self.name = name
        self.store = store
        self.origin = origin
    }

    /// The price of one base unit, where price and quantity are both known.
    public var unitPrice: Rational? {
        guard let price, let quantity else { return nil }
        return try? price / quantity.amount
    }
}
