import ByteScanning
import FeedImport
import Glibc
import Reports
import UnitPricing

/// libFuzzer's entry point. One program holds every target, and `FUZZ_TARGET` chooses.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    let text = ByteText(start: start, count: count)
    switch getenv("FUZZ_TARGET").map({ String(cString: $0) }) {
    case "csv": readFeed(text, format: "csv")
    case "json": readFeed(text, format: text.peek(0) == 0x20 ? "jsonl" : "json")
    case "xml": readFeed(text, format: "xml")
    case "zip", "xls", "sqlite": readFile(Array(text))
    case "ods": readFile(tar(["mimetype": [], "content.xml": Array(text)]))
    case "size": text.string.withByteText(readSize)
    case "price": text.string.withByteText(readPrice)
    case "expression": readExpression(text.string)
    case "template": render(text.string)
    case "deal": readPromotion(text.string)
    case "list": readList(text.string)
    case "name": placeName(text.string)
    case "catalogue": readCatalogue(text.string)
    default: fatalError("set FUZZ_TARGET to one of the targets that Fuzz/run names")
    }
    return 0
}

/// Detects and reads a whole text.
private func readFeed(_ text: ByteText, format: String) {
    var profile = Profile()
    try? profile.set("format", to: format)
    read(FeedFile(source: "feed", bytes: Array(text), profile: profile))
}

/// Unpacks a file of any format, and reads each feed in it.
private func readFile(_ bytes: [UInt8]) { (try? Feed(name: "feed", bytes: bytes).files())?.forEach(read) }

/// Every record must be accounted for.
private func read(_ file: FeedFile) {
    var records = 0
    let summary = try? file.readOutcomes(basis: PricingBasis(day: Day(ordinal: 20_000)), jobs: 1) { _ in records += 1 }
    precondition(summary?.records ?? records == records, "the counts differ from the records")
}

/// A workbook's parts are read from a tar as from a zip, and a tar has no checksum of them to stop a changed input.
private func tar(_ members: KeyValuePairs<String, [UInt8]>) -> [UInt8] {
    let block = 512
    return members.flatMap { name, content -> [UInt8] in
        var header = [UInt8](repeating: 0, count: block)
        func put(_ text: String, at offset: Int) {
            header.replaceSubrange(offset..<offset + text.utf8.count, with: text.utf8)
        }
        put(name, at: 0)
        put(String(content.count, radix: 8), at: 124)
        put("        0", at: 148)
        put("ustar\000", at: 257)
        put(String(header.reduce(0) { $0 + Int($1) }, radix: 8) + "\0", at: 148)
        return header + content + [UInt8](repeating: 0, count: (block - content.count % block) % block)
    } + [UInt8](repeating: 0, count: 2 * block)
}

/// Reads tab-separated name, size, quantity, unit and unit price, in every dimension.
private func readSize(_ text: ByteText) {
    let cells = text.split(separator: 0x09, omittingEmptySubsequences: false).map { text.part($0.indices).trimmed }
    func cell(_ index: Int) -> ByteText { index < cells.count ? cells[index] : ByteText() }
    var evidence = SizeEvidence()
    (evidence.name, evidence.size, evidence.quantity) = (cell(0), cell(1), cell(2))
    (evidence.unit, evidence.unitPriceText, evidence.price) = (cell(3), cell(4), 2)
    var survey = SizeSurvey(options: SizeOptions())
    survey.observe(evidence)
    var reader = SizeReader(conventions: survey.conventions())
    let offer = Offer(listing: Listing(name: ""), quote: Quote(regular: 2), sizings: reader.sizings(evidence))
    for dimension in [nil] + UnitDimension.allCases {
        let quantity = reader.read(&evidence, by: dimension)?.quantity
        precondition(quantity?.amount.isPositive != false, "a quantity is not positive")
        precondition(quantity == offer.sizing(by: dimension)?.quantity, "a stored offer would rank differently")
    }
    _ = (Quantity(text.string), SizeReader.sizeRanges(in: text).map(text.part))
}

private func readPrice(_ text: ByteText) {
    for mark in [nil, DecimalMark.evidence(in: text), .point, .comma] {
        let price = try? WrittenPrice.read(text, decimal: mark)
        precondition(price?.amount.isPositive != false, "a price is not positive")
    }
}

private func readExpression(_ text: String) {
    guard let offer = try? TypedOffer(text) else { return }
    precondition(offer.price.amount.isPositive && offer.sizing.quantity.amount.isPositive, "an offer is not positive")
}

private func render(_ template: String) {
    var engine = Mustache(escaping: .html, partials: ["self": template, "row": "{{a}}\n{{$block}}x{{/block}}"])
    (engine.isStrict, engine.limit) = (template.utf8.count.isMultiple(of: 2), 20_000)
    let fields: TemplateFields = ["a": "<x>", "no": .flag(false), "list": .list(["1", "2"])]
    _ = try? engine.render(template, name: "fuzz", with: .fields(fields.adding(["inner": .fields(fields)])))
}
