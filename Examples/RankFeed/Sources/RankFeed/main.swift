// Usage: swift run RankFeed FEED
import FeedImport
import UnitPricing

var comparator = ProductComparator(limit: 1)
try Feed(path: CommandLine.arguments.dropFirst().first ?? "-").read(asOf: Day("2026-01-31")!) { outcome in
    if case .item(let item) = outcome { comparator.add(item, group: item.listing.category ?? "") }
}
for table in comparator.tables {
    let best = table.list.items[0]
    let price = best.pricePerUnit.amount.decimalText(places: 4)
    print("\(table.group): \(best.listing.name), \(price) per \(table.list.dimension.baseUnit)")
}
