import Reports

extension Option {
    static let rowsShown = Option(
        "top", .text(placeholder: "N|all"), help: "Rows per table. Default: 10 for people, and all in csv and json.")
}

/// What `--top` says of a report on the history. A script gets every row unless it asks for fewer.
struct RowLimit {
    let forPeople: Int
    let forPrograms: Int

    init(_ invocation: Invocation) throws(Failure) {
        let given = try invocation.value(.rowsShown, expected: "a whole number from 1, or all") {
            $0 == "all" ? Int.max : Int($0).flatMap { $0 > 0 ? $0 : nil }
        }
        (forPeople, forPrograms) = (given ?? 10, given ?? .max)
    }
}

extension Outputs {
    /// Writes a report on the history in each format that is wanted.
    /// - Parameters:
    ///   - rows: The rows of `csv` and `jsonl`, with any row from which to make the header.
    ///   - document: Writes the fields of `json`.
    func write<Row>(
        style: ReportStyle, report: (ReportFormat, ReportOptions) throws(TemplateError) -> String,
        rows: (all: some Sequence<Row>, blank: Row), fields: (FieldWriter, Row) -> Void,
        document: (FieldWriter) -> Void
    ) throws {
        try write { destination in
            switch destination.format.report {
            case let format?:
                try style.render(for: destination) { options throws(TemplateError) in try report(format, options) }
            case nil where destination.format == .json: FieldWriter.document(document)
            case nil: FieldWriter.file(rows.all, asCSV: destination.format == .csv, blank: rows.blank, fields: fields)
            }
        }
    }
}
