import ByteScanning

/// Turns a tree's events into rows: one for each record, or for each variant of a record.
final class Flattener {
    let tree: PathTree
    /// Takes what lies outside the records, while a document's shape is being found.
    private let survey: TreeSurvey?
    private let isSurveying: Bool
    /// How many values each node outside the records has had, so that none is passed over in silence.
    private(set) var outsideCounts: [Int: Int] = [:]

    /// Filled here and then exchanged with the caller's: a constant needs no reference counting on each value.
    private let batch = RecordBatch()
    private let bytes: ByteBuffer
    private let cells: PlainList<Cell>
    @exclusivity(unchecked) private(set) var isInRecord = false
    @exclusivity(unchecked) private var isInVariant = false
    @exclusivity(unchecked) private(set) var recordLine = 0
    @exclusivity(unchecked) private var firstCell = 0
    @exclusivity(unchecked) private var recordSize = 0
    /// See ``Cell/freshDepth``.
    @exclusivity(unchecked) private var freshDepth = UInt8.max
    /// The current record's variants. They wait for its end, since the product's name may come after them.
    private let variantCells = PlainList<Cell>()
    private let variantRows = PlainList<Row>()
    private let key = ByteBuffer()
    private var context: [(column: Int, text: String)] = []
    /// How long ``context`` was when each open ancestor began.
    private var scopes: [Int] = []
    /// Where ``context`` stands in the current batch; nil once either has changed.
    @exclusivity(unchecked) private var contextRun: CellRun?

    /// Each value is charged a few bytes more, so that a record of endless empty values is bounded too.
    private static var chargeForValue: Int { 4 }
    private static let mostContextValues = 200
    private static let longestContextValue = 300

    init(tree: PathTree, survey: TreeSurvey? = nil) {
        self.tree = tree
        self.survey = survey
        (isSurveying, bytes, cells) = (survey != nil, batch.bytes, batch.cells)
    }

    /// Whether the batch is due to be handed on, which is possible only between records.
    @inline(__always) var isFull: Bool {
        !isInRecord
            && (bytes.count >= RecordBatch.usualSize || batch.rows.count >= 4096
                || (isSurveying && survey?.isSatisfied == true))
    }

    /// Runs `scan` with rows going to `target`.
    func filling(_ target: RecordBatch, _ scan: () throws(FeedError) -> Void) throws(FeedError) {
        // The caller's own storage is used, because it is still in the cache of the caller's core.
        target.exchange(with: batch)
        batch.reset()
        contextRun = nil
        defer { target.exchange(with: batch) }
        try scan()
    }

    @inline(__always) func open(_ node: Int, line: Int) throws(FeedError) {
        let role = tree.nodes[node].role
        freshDepth = min(freshDepth, tree.nodes[node].depth)
        if role != .inside { try open(node, role: role, line: line) }
    }

    @inline(__always) func close(_ node: Int) throws(FeedError) {
        let role = tree.nodes[node].role
        if role != .inside { try close(node, role: role) }
    }

    /// Takes a value, whose text must be lent by a `ByteBuffer`.
    @inline(__always) func value(_ node: Int, _ text: ByteText, isNumber: Bool = false) throws(FeedError) {
        guard isInRecord else { return try valueOutside(node, text) }
        var cell = Cell(column: node, start: bytes.count, end: bytes.count &+ text.count, isNumber: isNumber)
        cell.freshDepth = freshDepth
        freshDepth = .max
        recordSize &+= text.count &+ Self.chargeForValue
        guard recordSize <= Limits.recordBytes else { throw tooLong }
        bytes.append(fromBuffer: text)
        if isInVariant { variantCells.append(cell) } else { cells.append(cell) }
    }

    /// Takes a record's values for as long as `next` gives any, or a good many of them.
    /// - Parameter length: The most bytes that they can have together. A `ByteBuffer` must lend them.
    @inline(__always) func values(ofAtMost length: Int, _ next: () -> (node: Int, text: ByteText, isNumber: Bool)?)
        throws(FeedError)
    {
        let mostValues = 64
        var (end, depth) = (bytes.count, freshDepth)
        var taken = 0
        bytes.reserve(length)
        let room = bytes.start
        (isInVariant ? variantCells : cells).append(upTo: mostValues) { cells in
            while taken < mostValues, let (node, text, isNumber) = next() {
                var cell = Cell(column: node, start: end, end: end &+ text.count, isNumber: isNumber)
                cell.freshDepth = depth
                cells[taken] = cell
                ByteBuffer.copy(fromBuffer: text, to: room + end)
                depth = .max
                end &+= text.count
                taken &+= 1
            }
            return taken
        }
        recordSize &+= end &- bytes.count &+ taken &* Self.chargeForValue
        bytes.count = end
        freshDepth = depth
        guard recordSize <= Limits.recordBytes else { throw tooLong }
    }

    /// Gives every record the value of a key of the root, which may stand after them.
    func foresee(_ key: String, value: String) {
        context.append((key.withByteText { tree.child(of: PathTree.root, key: $0, after: -1) }, value))
    }

    /// Drops the record in hand, and adds a row that says what was wrong with its line.
    func abandonLine(_ line: Int, problem: String) {
        if isInRecord { cells.truncate(to: firstCell) }
        (isInRecord, isInVariant, context, scopes, contextRun) = (false, false, [], [], nil)
        survey?.abandon()
        batch.rows.append(
            Row(line: line, cells: batch.append([(column: PathTree.root, text: problem)]), shape: .malformed))
    }

    @inline(never) private var tooLong: FeedError {
        .recordTooLong(line: recordLine, advice: "name the records with --records")
    }

    private func open(_ node: Int, role: PathTree.Role, line: Int) throws(FeedError) {
        switch role {
        case .record:
            // The first cell of a column counts, and that should be the nearest value.
            if contextRun == nil { contextRun = batch.append(context.reversed()) }
            (isInRecord, recordLine, firstCell, recordSize) = (true, line, cells.count, 0)
            freshDepth = .max
            variantCells.truncate(to: 0)
            variantRows.truncate(to: 0)
        case .variant:
            guard variantRows.count < Limits.recordBytes / 32 else { throw tooLong }
            isInVariant = true
            variantRows.append(Row(line: line, cells: CellRun(variantCells.count, variantCells.count)))
        case .ancestor: scopes.append(context.count)
        case .aside: survey?.open(node)
        case .inside: break
        }
        if tree.nodes[node].isWildcard { try addKey(of: node) }
    }

    /// What a `*` stands for may be a product's name or a shop's, so it is a value too, called `@key`.
    @inline(never) private func addKey(of node: Int) throws(FeedError) {
        key.count = 0
        key.append(tree.lastKeys[node] ?? "")
        try value(tree.child(of: node, key: ByteText(literal: "@key"), after: -1), key.text)
    }

    private func close(_ node: Int, role: PathTree.Role) throws(FeedError) {
        switch role {
        case .record:
            guard !tree.isOverfull else { throw .tooManyColumns(line: recordLine) }
            isInRecord = false
            addRows(own: CellRun(firstCell, cells.count))
        case .variant:
            isInVariant = false
            variantRows[variantRows.count - 1].cells.end = UInt32(variantCells.count)
        case .ancestor:
            guard let kept = scopes.popLast(), kept < context.count else { return }
            context.removeLast(context.count - kept)
            contextRun = nil
        case .aside: survey?.close(node)
        case .inside: break
        }
    }

    private func addRows(own: CellRun) {
        let context = contextRun ?? CellRun()
        guard variantRows.count > 0 else {
            return batch.rows.append(Row(line: recordLine, cells: own, context: context))
        }
        let offset = cells.count
        for cell in variantCells { cells.append(cell) }
        for variant in variantRows {
            let run = CellRun(offset + Int(variant.cells.start), offset + Int(variant.cells.end))
            batch.rows.append(Row(line: variant.line, cells: run, parent: own, context: context))
        }
    }

    @inline(never) private func valueOutside(_ node: Int, _ text: ByteText) throws(FeedError) {
        if let survey { return survey.value(node, text) }
        guard !tree.isOverfull else { throw .tooManyColumns(line: nil) }
        if !text.isEmpty { outsideCounts[node, default: 0] += 1 }
        guard text.count <= Self.longestContextValue, context.count < Self.mostContextValues,
            !context[(scopes.last ?? 0)...].contains(where: { $0.column == node })
        else { return }
        context.append((node, text.string))
        contextRun = nil
    }
}
