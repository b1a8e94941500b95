import FeedFormats
import UnitPricing

/// Why a file of exchange rates can't be used.
package struct RatesError: Error, Equatable, CustomStringConvertible {
    package var problem: String
    package var line: Int?

    package var description: String { line.map { "line \($0): \(problem)" } ?? problem }
}

extension Conversion {
    /// The rates into `target` from the European Central Bank's reference-rate XML, daily or historical.
    ///
    /// They are those of the latest day that is not after `day`, or else of the earliest.
    package init(ecbXML: [UInt8], target: Currency, on day: Day) throws(RatesError) {
        let days = try Self.perEuro(in: ecbXML, until: day)
        guard let (date, perEuro) = days else {
            throw RatesError(problem: "it holds no rates; give the ECB's eurofxref-daily.xml or eurofxref-hist.xml")
        }
        guard let targetRate = perEuro[target] else {
            let known = perEuro.keys.sorted().map(\.description).joined(separator: ", ")
            throw RatesError(problem: "it has no rate for \(target) on \(date); --to can be \(known)")
        }
        guard let rates = try? perEuro.mapValues({ try targetRate / $0 }) else {
            throw RatesError(problem: "a rate has too many digits to work with exactly")
        }
        self.init(target: target, date: date, rates: rates)
    }

    /// Streams the document, since the full history has some 200,000 rates and only one day's are kept.
    private static func perEuro(in xml: [UInt8], until day: Day) throws(RatesError) -> (Day, [Currency: Rational])? {
        var picker = DayPicker(wanted: day)
        var (attributes, line): ([String: String], Int) = ([:], 0)
        do {
            let scanner = XMLScanner(try TextDecoder(MemorySource(xml)))
            while let event = try scanner.next() {
                if case .attribute(let name, let value) = event {
                    attributes[name.string] = value.string
                    continue
                }
                if !attributes.isEmpty { try picker.take(attributes, line: line) }
                attributes.removeAll(keepingCapacity: true)
                if case .start(_, let start) = event { line = start }
            }
        } catch let error as FeedError {
            throw RatesError(problem: "it is not the ECB's rate XML: \(error.problem)", line: error.line)
        } catch {
            throw error as? RatesError ?? RatesError(problem: "\(error)")
        }
        return picker.rates.count > 1 ? picker.best.map { ($0, picker.rates) } : nil
    }
}

/// Keeps the rates of the best day among those that it is shown.
private struct DayPicker {
    let wanted: Day
    private(set) var best: Day?
    private(set) var rates: [Currency: Rational] = [:]
    private var current: Day?

    init(wanted: Day) { self.wanted = wanted }

    /// Takes the attributes of one element: a day's `time`, or a `currency` and its `rate`.
    mutating func take(_ attributes: [String: String], line: Int) throws(RatesError) {
        if let time = attributes["time"] {
            guard let day = Day(time) else { throw RatesError(problem: "\(quoted(time)) is not a date", line: line) }
            current = day
            let isBetter = best.map { $0 > wanted ? day < $0 : day > $0 && day <= wanted } ?? true
            if isBetter, let euro = Currency(code: "EUR") { (best, rates) = (day, [euro: 1]) }
        }
        guard let code = attributes["currency"], current != nil, current == best else { return }
        let text = attributes["rate"] ?? ""
        guard let currency = Currency(code: code) else {
            throw RatesError(problem: "\(quoted(code)) is not a currency code", line: line)
        }
        guard let rate = Rational(text), rate.isPositive else {
            throw RatesError(problem: "the rate \(quoted(text)) of \(currency) is not a positive number", line: line)
        }
        rates[currency] = rate
    }
}
