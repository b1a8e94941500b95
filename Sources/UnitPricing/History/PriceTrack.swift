import ByteScanning
import Words

/// What the tracks of one stored feed share.
package final class TrackedFeed: Sendable {
    /// The days of its imports, in order, and never none.
    package let days: [Day]
    package let language: Language

    package init(days: [Day], language: Language) {
        self.days = days
        self.language = language
    }
}

/// One product's prices in one shop, as an index needs them: figures that can be compared, and the days that they held.
package struct PriceTrack: Sendable {
    package struct Span: Sendable {
        package var days: Range<Day>
        /// See ``Listing/plainLevel``.
        package var level: Rational

        package init(days: Range<Day>, level: Rational) {
            self.days = days
            self.level = level
        }
    }

    package let feed: TrackedFeed
    /// The product as it was last priced.
    package var latest: Listing
    /// The pack of its first span.
    package var firstPack: Quantity?
    /// Oldest first, apart, and never none.
    package var spans: [Span]
    /// Whether its last price still stands.
    package var isCurrent = false

    /// Nil if there are no spans.
    package init?(feed: TrackedFeed, latest: Listing, firstPack: Quantity?, spans: [Span]) {
        guard !spans.isEmpty else { return nil }
        self.feed = feed
        self.latest = latest
        self.firstPack = firstPack
        self.spans = spans
    }

    package var from: Day { spans[0].days.lowerBound }
    /// The first day after it.
    package var until: Day { spans[spans.count - 1].days.upperBound }
}

extension Rational {
    /// The nearest floating-point number, for statistics and never for a rank or a total.
    package var approximation: Double {
        guard let top = Int64(exactly: top), let bottom = Int64(exactly: bottom) else {
            return Double(top) / Double(bottom)
        }
        return Double(top) / Double(bottom)
    }
}

extension [Day] {
    /// How many of these days, which are in order, come before `day`.
    package func count(before day: Day) -> Int { indices.bisect { self[$0] >= day } }
}
