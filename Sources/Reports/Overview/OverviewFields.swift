import ByteScanning
import Rankings
import UnitPricing

extension Overview: Report {
    package func report(as format: ReportFormat, options: ReportOptions) throws(TemplateError) -> String {
        let view = OverviewView(self, per: options.per)
        return try view.page.render(as: format, options: options) { $0.write(view) }
    }

    package func rows(asCSV: Bool) -> ByteBuffer {
        FieldWriter.file(tables.lazy.flatMap(places), asCSV: asCSV, blank: Place()) { $1.write(to: $0) }
    }

    package func writeDocument(to writer: FieldWriter) {
        let staples = Set(staples.map(\.best))
        writer.day("as_of", basis.day)
        writer.feeds(feeds)
        writer.shops(OverviewView(self, per: nil).shops)
        writer.objects("kinds", tables) { writer, table in
            writer.text("kind", table.kind.path)
            writer.text("label", label(of: table.kind))
            writer.text("dimension", table.dimension.rawValue)
            writer.text("currency", table.currency?.code)
            writer.integer("offers", table.offers)
            writer.flag("staple", staples.contains(table.best))
            writer.amount("usual_unit_price", table.hasUsualPrice ? table.usualPrice : nil)
            writer.objects("rows", places(of: table)) { $1.write(to: $0) }
            writer.objects("best_by_shop", table.shopsBest) { writer, item in
                writer.text("store", item.listing.store)
                writer.text("id", item.listing.id)
                writer.text("name", item.listing.name)
                writer.amount("unit_price", item.unitPrice)
            }
        }
        writer.integer("unplaced", unplaced)
        writer.integer("unmeasured", unmeasured)
        writer.integer("uncatalogued", uncatalogued)
        writer.integer("assorted", assorted)
        writer.integer("unsure_count", unsureCount)
        writer.objects("unsure", unsure) { $0.item($1) }
        writer.integer("filtered_out", filteredOut)
        writer.integer("suspect_count", suspectCount)
        writer.objects("suspect", suspects) { writer, suspect in
            writer.item(suspect.item)
            writer.text("reason", suspect.reason)
        }
        writer.text("language", language.code)
        writer.texts("notices", warnings)
    }

    private func places(of table: KindTable) -> [Place] {
        let label = label(of: table.kind)
        return table.rows.enumerated().map { Place(group: label, rank: $0.offset + 1, item: $0.element) }
    }
}
