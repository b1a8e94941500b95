/// A date in the Gregorian calendar, with no time or zone.
public struct Day: Hashable, Comparable, Sendable, LosslessStringConvertible {
    /// Days since 1970-01-01.
    @usableFromInline package let ordinal: Int

    package init(ordinal: Int) { self.ordinal = ordinal }

    /// The given date, or nil if the years 1 to 9999 have no such day.
    public init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        // Years are counted from March, so that the leap day comes last.
        let marchYear = month > 2 ? year : year - 1
        let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        ordinal = Self.daysBefore(marchYear: marchYear) + dayOfYear - Self.daysBeforeEpoch
        guard parts.day == day else { return nil }
    }

    /// Reads `YYYY-MM-DD`.
    public init?(_ text: String) {
        let fields = text.split(separator: "-", omittingEmptySubsequences: false)
        let numbers = fields.compactMap { $0.first == "+" ? nil : Int($0) }
        guard fields.map(\.count) == [4, 2, 2], numbers.count == 3 else { return nil }
        self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    }

    /// The date as `YYYY-MM-DD`.
    public var description: String {
        let (year, month, day) = parts
        return
            "\(String(year + 10_000).dropFirst())-\(String(month + 100).dropFirst())-\(String(day + 100).dropFirst())"
    }

    @inlinable public static func < (left: Day, right: Day) -> Bool { left.ordinal < right.ordinal }

    package var parts: (year: Int, month: Int, day: Int) {
        let days = ordinal + Self.daysBeforeEpoch
        var marchYear = days * 400 / 146_097 + 1
        while Self.daysBefore(marchYear: marchYear) > days { marchYear -= 1 }
        let dayOfYear = days - Self.daysBefore(marchYear: marchYear)
        let month = (5 * dayOfYear + 2) / 153
        return (marchYear + month / 10, (month + 2) % 12 + 1, dayOfYear - (153 * month + 2) / 5 + 1)
    }

    package func adding(days: Int) -> Day { Day(ordinal: ordinal + days) }
    package func days(since earlier: Day) -> Int { ordinal - earlier.ordinal }

    private static let daysBeforeEpoch = 719_468

    private static func daysBefore(marchYear year: Int) -> Int { year * 365 + year / 4 - year / 100 + year / 400 }
}
