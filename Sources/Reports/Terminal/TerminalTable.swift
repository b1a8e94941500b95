/// Rows and columns for the terminal. A column with nothing in it is left out.
package struct TerminalTable {
    package struct Column {
        package enum Kind {
            /// Set to the left, and wrapped where the terminal is too narrow.
            case text
            /// Set to the right, and never broken.
            case number
        }

        let title: String
        let kind: Kind

        package init(_ title: String, _ kind: Kind = .text) {
            self.title = terminalSafe(title)
            self.kind = kind
        }
    }

    fileprivate struct Row {
        var cells: [String]
        var style: TerminalStyle = .plain
        var note = ""
    }

    fileprivate let columns: [Column]
    fileprivate var rows: [Row] = []

    package init(_ columns: [Column]) { self.columns = columns }

    /// Adds a row with a cell for each column. Its `note` goes on a line of its own beneath.
    package mutating func add(_ cells: [String], style: TerminalStyle = .plain, note: String = "") {
        let cells = columns.indices.map { $0 < cells.count ? terminalSafe(cells[$0]) : "" }
        rows.append(Row(cells: cells, style: style, note: note))
    }
}

extension TerminalText {
    private typealias Placed = (index: Int, kind: TerminalTable.Column.Kind, width: Int)

    private static let gutter = 2
    private static let narrowestText = 8
    /// One long name must not widen every row, even where there is no terminal to fit.
    private static let widestColumn = 100

    /// Adds a table. Where its columns can't be made to fit, each row is written out as a paragraph.
    package mutating func table(_ table: TerminalTable) {
        guard !table.rows.isEmpty else { return }
        guard let layout = layout(of: table) else { return paragraphs(of: table) }
        let indent = layout.prefix { $0.kind == .number }.reduce(0) { $0 + $1.width + Self.gutter }
        append(TerminalTable.Row(cells: table.columns.map(\.title), style: .dim), layout: layout)
        for row in table.rows {
            append(row, layout: layout)
            if !row.note.isEmpty { line("↳ \(row.note)", style: .warning, indent: indent) }
        }
    }

    private func layout(of table: TerminalTable) -> [Placed]? {
        var layout: [Placed] = table.columns.enumerated().compactMap { index, column in
            let widest = table.rows.reduce(0) { max($0, displayWidth($1.cells[index])) }
            return widest == 0
                ? nil : (index, column.kind, min(max(widest, displayWidth(column.title)), Self.widestColumn))
        }
        guard let width else { return layout }
        // The column that has most to say gives up room first, until it is nearly as narrow as the others.
        let main = layout.filter { $0.kind == .text }.max { $0.width < $1.width }?.index
        func claim(_ place: Int) -> Int {
            layout[place].index == main ? layout[place].width : 3 * (layout[place].width - Self.narrowestText)
        }
        while layout.reduce(-Self.gutter, { $0 + $1.width + Self.gutter }) > width {
            let shrinkable = layout.indices.filter { layout[$0].kind == .text && layout[$0].width > Self.narrowestText }
            guard let widest = shrinkable.max(by: { claim($0) < claim($1) }) else { return nil }
            layout[widest].width -= 1
        }
        return layout
    }

    private mutating func append(_ row: TerminalTable.Row, layout: [Placed]) {
        let cells = layout.map { wrapped(row.cells[$0.index], width: $0.width) }
        for number in 0..<cells.reduce(1, { max($0, $1.count) }) {
            var (line, owed) = ("", 0)
            for (column, parts) in zip(layout, cells) {
                let part = number < parts.count ? parts[number] : ""
                let padding = max(0, column.width - displayWidth(part))
                if column.kind == .number { owed += padding }
                if !part.isEmpty {
                    line += String(repeating: " ", count: owed) + part
                    owed = 0
                }
                owed += Self.gutter + (column.kind == .text ? padding : 0)
            }
            append(line: styled(line, row.style))
        }
    }

    private mutating func paragraphs(of table: TerminalTable) {
        for row in table.rows {
            let parts = zip(table.columns, row.cells).filter { !$1.isEmpty }
            gap()
            for (column, cell) in parts {
                line(column.title.isEmpty ? cell : "\(column.title): \(cell)", style: row.style)
            }
            if !row.note.isEmpty { line("↳ \(row.note)", style: .warning) }
        }
    }
}
