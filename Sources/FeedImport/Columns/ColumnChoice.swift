import FeedFormats
import UnitPricing

/// Which column is which field: first what the user said, then a known layout, then words and values.
struct ColumnChoice {
    private(set) var bindings: [Field: Binding] = [:]
    private(set) var columns: [Column]
    let known: KnownLayout?
    /// What was decided on weak evidence, and so must be said.
    private(set) var guesses: [String] = []

    /// The fields that the user has spoken for, even if only to say "none".
    private var settled: Set<Field> = []
    private let profile: Profile
    private let isTable: Bool

    init(columns: [Column], profile: Profile, isTable: Bool) {
        (self.columns, self.profile, self.isTable) = (columns, profile, isTable)
        known = KnownLayout.matching(Set(columns.map { Header.key($0.name) }))
    }

    var isRecordPathGiven: Bool { profile.records != nil }

    /// Whether neither the sampled records nor the user gave a shop, or a currency.
    func lacks(_ field: Field) -> Bool {
        self[field]?.filled.isEmpty != false && (field == .store ? profile.store == nil : profile.currency == nil)
    }

    subscript(field: Field) -> Column? { bindings[field].map { columns[$0.first] } }

    var unused: [Column] {
        let used = Set(bindings.values.flatMap(\.all))
        return columns.filter { !used.contains($0.number) }
    }

    /// Binds every field that can be. What was bound before a refusal stays, for `inspect`.
    mutating func choose() throws(FeedError) {
        try bindNamedColumns()
        bindKnownColumns()
        bind(.name)
        let rivals = bindPrice()
        for field in [Field.salePrice, .regularPrice] { bindOtherPrice(field) }
        for field in [Field.unitPrice, .gtin, .currency, .category, .brand, .store, .url, .id] + Self.conditions {
            bind(field)
        }
        if bindings[.name] == nil { bindNameByValues() }
        bindSizes()
        if let (first, second) = rivals {
            bindings[.price] = nil
            throw FeedError(
                "\(quoted(first.name)) and \(quoted(second.name)) are equally likely price columns; choose one with \(Self.flag(.price, first))"
            )
        }
        if bindings[.price] == nil { try bindPriceByValues() }
        guard bindings[.name] != nil else { throw missing(.name, example: unused.first { $0.wordShare > 50 }) }
    }

    /// Takes columns that first appeared after the sample, as optional keys do. Returns whether a binding changed.
    mutating func add(lateColumns: [Column]) -> Bool {
        let before = bindings
        columns += lateColumns
        bindKnownColumns()
        for field in [Field.salePrice, .regularPrice] { bindOtherPrice(field) }
        for field in [Field.gtin, .currency, .category, .brand, .url] + Self.conditions { bind(field) }
        if let size = candidates(for: .size).first, size.header.has(.size), lateColumns.contains(where: { $0 === size })
        {
            set(.size, to: size)
        }
        return bindings != before
    }

    private static let conditions: [Field] = [
        .unavailable, .available, .stock, .published, .saleFrom, .saleTo, .saleDates, .validUntil, .loose, .pricePer,
    ]

    /// The columns that `source` names: `a`, `a | b` or `a + b`. Nil if `needsAll` and one is not there.
    func resolve(_ source: String, needsAll: Bool) -> [[Int]]? {
        // A header may itself hold those signs.
        if needsAll, let column = column(named: source, allowsPosition: true) { return [[column]] }
        let alternatives = source.split(separator: "|").map { alternative in
            alternative.split(separator: "+").map { column(named: tidied(String($0)), allowsPosition: needsAll) }
        }
        if needsAll, alternatives.contains(where: { $0.contains(nil) }) { return nil }
        let found = alternatives.map { $0.compactMap { $0 } }.filter { !$0.isEmpty }
        return found.isEmpty ? nil : found
    }

    private func column(named name: String, allowsPosition: Bool) -> Int? {
        if let exact = columns.first(where: { $0.name == name }) { return exact.number }
        if allowsPosition, isTable, let position = Int(name) {
            return (1...columns.count).contains(position) ? position - 1 : nil
        }
        let key = Header.key(name)
        let dotted = Header.key(String(name.filter { $0 != "[" && $0 != "]" }.map { $0 == "." ? "/" : $0 }))
        return key.isEmpty ? nil : (columns.first { $0.key == key } ?? columns.first { $0.key == dotted })?.number
    }

    private mutating func bindNamedColumns() throws(FeedError) {
        for field in Field.allCases {
            guard let source = profile.columns[field] else { continue }
            settled.insert(field)
            if source.isEmpty { continue }
            guard let found = resolve(source, needsAll: true) else {
                let advice = suggestion(for: source, among: columns.map(\.name)).map { "did you mean \(quoted($0))?" }
                throw FeedError(
                    "there is no column \(quoted(source)) for \(field.rawValue) among \(listing); \(advice ?? "mend the profile or --map")"
                )
            }
            bindings[field] = Binding(found, reason: "as given")
        }
    }

    private mutating func bindKnownColumns() {
        guard let known else { return }
        let taken = Set(settled.compactMap { bindings[$0] }.flatMap(\.all))
        for (field, source) in known.columns where !settled.contains(field) {
            guard let found = resolve(source, needsAll: false), !taken.contains(found[0][0]) else { continue }
            bindings[field] = Binding(found, reason: "\(known.name) layout")
        }
    }

    func isOpen(_ field: Field) -> Bool {
        bindings[field] == nil && !settled.contains(field) && known?.open.contains(field) != false
    }

    /// The unused columns that could be `field`, likeliest first.
    func candidates(for field: Field) -> [Column] { scoredCandidates(for: field).map(\.column) }

    private func scoredCandidates(for field: Field) -> [(column: Column, score: Int)] {
        guard isOpen(field) else { return [] }
        let scored = unused.compactMap { column -> (column: Column, score: Int)? in
            guard !column.header.isContext || [.store, .currency, .category, .brand].contains(field),
                var score = ColumnRule.score(of: column.header, as: field), column.suits(field)
            else { return nil }
            // An empty column must have a plain header, and then yields to any that has values.
            if column.filled.isEmpty, score < 85, field != .salePrice, field != .price { return nil }
            if column.header.isContext { score -= 30 }
            if column.filled.isEmpty {
                score -= 45
            } else if column.fill < 50, !Field.prices.contains(field) {
                score -= 20
            }
            if field == .price {
                score += column.header.tax == .gross ? 4 : column.header.tax == .net ? -4 : 0
                if column.priceShare < 50 { score -= 30 }
            }
            if field == .size, column.sizeShare >= 50 { score += 10 }
            return (column, score)
        }
        // Of two levels of category the finer makes the fairer table, and it comes later; otherwise the first wins a tie.
        func order(_ column: Column) -> Int {
            field == .category && column.name.contains(where: \.isNumber) ? -column.number : column.number
        }
        return scored.sorted { ($1.score, order($0.column)) < ($0.score, order($1.column)) }
    }

    mutating func set(_ field: Field, to column: Column, reason: String? = nil) {
        let evidence = column.filled.isEmpty ? "its header; no values yet" : "its header and values"
        bindings[field] = Binding(column.number, reason: reason ?? evidence)
    }

    mutating func addFallback(_ column: Column, to field: Field) { bindings[field]?.columns.append([column.number]) }

    mutating func bind(_ field: Field) {
        let found = candidates(for: field)
        guard let best = found.first else { return }
        // A variant's own name, number or barcode stands beside its product's.
        let twin = found.dropFirst().first { $0.header.has(.variant) && $0.header.depth > best.header.depth }
        set(field, to: best)
        if let twin, field == .name { bindings[field]?.columns = [[best.number, twin.number]] }
        if let twin, field != .name { bindings[field]?.columns.insert([twin.number], at: 0) }
    }

    /// Binds the likeliest price, and returns it with a rival if the two can't be told apart.
    private mutating func bindPrice() -> (Column, Column)? {
        let scored = scoredCandidates(for: .price)
        guard let best = scored.first else { return nil }
        if let variant = scored.first(where: {
            $0.column.name.hasSuffix("/\(best.column.name)") && $0.column.header.has(.variant)
        }) {
            bindings[.price] = Binding(
                [[variant.column.number], [best.column.number]], reason: "its header and values")
            return nil
        }
        set(.price, to: best.column)
        if best.score < 40, !best.column.filled.isEmpty {
            guesses.append("The only price is in \(quoted(best.column.name)).")
        }
        let rival = scored.dropFirst().first { $0.score >= best.score - 2 && $0.column.amounts != best.column.amounts }
        return rival.map { (best.column, $0.column) }
    }

    private mutating func bindOtherPrice(_ field: Field) {
        guard let price = self[.price] else { return }
        for column in candidates(for: field)
        where column.header.currency ?? price.header.currency == price.header.currency || price.header.currency == nil {
            guard column.header.tax ?? price.header.tax == price.header.tax || price.header.tax == nil else { continue }
            if column.header.has(.price), !column.header.has(.discount) || column.isNear(price) {
                return set(field, to: column)
            }
            // "Sale" or "Was" alone may head a flag, a percentage or a saving.
            let hasAmounts = column.amounts.contains { $0?.isPositive == true }
            guard hasAmounts ? column.isNear(price) : !column.filled.contains("0") else { continue }
            set(field, to: column)
            bindings[field]?.isTentative = !hasAmounts
            return
        }
    }

    private mutating func bindNameByValues() {
        let wordy = unused.filter { column in
            !column.header.isContext && column.fill >= 80 && column.wordShare >= 60 && column.linkShare == 0
                && column.meanLength < 150 && ColumnRule.fields(for: column.header).isEmpty
        }
        guard !settled.contains(.name),
            let best = wordy.max(by: { ($0.distinct, $0.meanLength) < ($1.distinct, $1.meanLength) })
        else { return }
        set(.name, to: best, reason: "its values are the most varied words")
        guesses.append(
            "No header says which column is the name; \(quoted(best.name)) was taken. Set another with --map name=…")
    }

    private mutating func bindPriceByValues() throws(FeedError) {
        let numeric = unused.filter { column in
            !column.header.isContext && column.fill >= 50 && column.priceShare >= 80
                && column.header.notions.isSubset(of: [.filler])
        }
        let likely = numeric.filter { $0.moneyShare >= 60 || ($0.header.currency != nil && $0.priceShare >= 90) }
        // A wide table without words is some system's own layout, in which anything may stand beside the price.
        guard likely.count == 1, !settled.contains(.price), numeric.count <= 6 else {
            throw missing(
                .price,
                example: likely.first ?? numeric.first ?? unused.first { $0.priceShare >= 80 && $0.moneyShare > 0 })
        }
        set(.price, to: likely[0], reason: "its values are the only ones written as money")
        guesses.append(
            "No header says which column is the price; \(quoted(likely[0].name)) was taken. Set another with --map price=…"
        )
    }

    private func missing(_ field: Field, example: Column?) -> FeedError {
        let flag = example.map { Self.flag(field, $0) } ?? "--map \(field.rawValue)=COLUMN"
        return FeedError("no \(field.rawValue) column among \(listing); choose one with \(flag)")
    }

    private static func flag(_ field: Field, _ column: Column) -> String {
        let isPlain = column.name.allSatisfy { $0.isLetter || $0.isNumber || "_/@.-".contains($0) }
        return "--map \(field.rawValue)=\(isPlain ? column.name : quoted(column.name))"
    }

    private var listing: String {
        let names = columns.filter { isTable || !$0.filled.isEmpty }.map(\.name)
        return names.prefix(30).map(quoted).joined(separator: ", ")
            + (names.count > 30 ? " and \(names.count - 30) more" : "")
    }
}

extension Column {
    /// Whether its amounts are mostly within a factor of two of `price`'s, as sale and former prices are.
    fileprivate func isNear(_ price: Column) -> Bool {
        let ratios = zip(amounts, price.amounts).compactMap { own, other -> Rational? in
            guard let own, let other, own.isPositive, other.isPositive else { return nil }
            return try? own / other
        }
        return ratios.count { $0 >= Rational(1, over: 2) && $0 <= 2 } * 10 >= ratios.count * 6
    }
}
