import ByteScanning

/// Reads the sizes of one feed's records. Each thread needs its own.
///
/// A record's reading depends only on the record and the conventions.
package struct SizeReader: Sendable {
    private let conventions: SizeConventions
    private var record = RecordSizes()

    // Size cells repeat, and where one decides alone its reading is remembered.
    private var readings = ByteMap<Remembered<SizeReading>>()
    private var allSizings = ByteMap<Remembered<[Sizing]>>()

    private struct Remembered<Value: Sendable>: Sendable {
        var value: Value
        var dimension: UnitDimension?
        var isSterling: Bool
    }

    package init(conventions: SizeConventions) { self.conventions = conventions }

    /// The record's size: in `dimension` where its text allows, else as it is usually measured.
    package mutating func read(_ evidence: SizeEvidence, by dimension: UnitDimension?) -> SizeReading? {
        let (hasOnlyCell, isSterling) = (evidence.hasOnlySizeCell, evidence.currency == .sterling)
        if hasOnlyCell, let known = readings[evidence.size], known.dimension == dimension,
            known.isSterling == isSterling
        {
            return known.value
        }
        guard var candidate = weigh(evidence) else { return nil }
        if let dimension, dimension != candidate.dimension, evidence.pricedPer == nil {
            candidate = record.verdict(in: dimension, conventions) ?? candidate
        }
        let reading = Self.reading(candidate, of: evidence)
        if hasOnlyCell, record.isDecidedByCell {
            readings.remember(
                Remembered(value: reading, dimension: dimension, isSterling: isSterling), for: evidence.size)
        }
        return reading
    }

    /// The usual reading, then one for each other dimension that the record can be measured in.
    package mutating func sizings(_ evidence: SizeEvidence) -> [Sizing] {
        let (hasOnlyCell, isSterling) = (evidence.hasOnlySizeCell, evidence.currency == .sterling)
        if hasOnlyCell, let known = allSizings[evidence.size], known.isSterling == isSterling { return known.value }
        guard let usual = weigh(evidence) else { return [] }
        var sizings = [Self.reading(usual, of: evidence).sizing(in: evidence)]
        guard evidence.pricedPer == nil,
            record.candidates.count > 1 || record.witness != nil
                || record.candidates.first?.dimension != usual.dimension || hasOnlyCell
        else {
            return sizings
        }
        for dimension in Self.dimensions where dimension != usual.dimension {
            guard let other = record.verdict(in: dimension, conventions) else { continue }
            sizings.append(Self.reading(other, of: evidence).sizing(in: evidence))
        }
        if hasOnlyCell, record.isDecidedByCell {
            allSizings.remember(Remembered(value: sizings, isSterling: isSterling), for: evidence.size)
        }
        return sizings
    }

    private static let dimensions = UnitDimension.allCases

    private mutating func weigh(_ evidence: SizeEvidence) -> SizeCandidate? {
        if let base = evidence.pricedPer {
            return SizeCandidate(
                quantity: base, notes: base.dimension == .count ? [] : .loose, standing: .usual,
                place: SizeCandidate.Place(source: .price))
        }
        record.gather(evidence, conventions)
        record.crossCheck(evidence, conventions)
        return record.usualVerdict(conventions)
    }

    private static func reading(_ candidate: SizeCandidate, of evidence: SizeEvidence) -> SizeReading {
        var reading = SizeReading(candidate)
        if evidence.isLoose { reading.notes.insert(.loose) }
        return reading
    }
}

extension SizeEvidence {
    @inline(__always) fileprivate var hasOnlySizeCell: Bool {
        !size.isEmpty && size.count <= 64 && quantity.isEmpty && unit.isEmpty && packCount.isEmpty
            && unitPriceText.isEmpty
            && unitPriceUnit.isEmpty && !isLoose && pricedPer == nil && !name.hasDigit
    }
}
