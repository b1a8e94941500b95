import ByteScanning
import Words

/// Reads the sizes of one feed's records. Each thread needs its own.
///
/// A record's reading depends only on the record and the conventions.
package struct SizeReader: Sendable {
    private let conventions: SizeConventions
    private let vocabulary = SizeWord.table
    private var record = RecordSizes()

    // Size cells repeat, and where one decides alone its reading is remembered.
    private var readings = CellReadings()
    private var allSizings = ByteMap<(sizings: [Sizing], isSterling: Bool)>()

    package init(conventions: SizeConventions) { self.conventions = conventions }

    /// The record's size: in `dimension` where its text allows, else as it is usually measured.
    /// - Parameter evidence: It is not changed. The compiler would copy the whole of it if it were passed by value.
    @inline(__always) package mutating func read(_ evidence: inout SizeEvidence, by dimension: UnitDimension?)
        -> SizeReading?
    {
        if evidence.hasOnlySizeCell, let known = readings[evidence.size, evidence.question(dimension)] { return known }
        return plainReading(evidence) ?? readAfresh(evidence, by: dimension)
    }

    @inline(__always) mutating func expect(cell: ByteText) { readings.prefetch(cell) }

    /// The usual reading, then one for each other dimension that the record can be measured in.
    package mutating func sizings(_ evidence: SizeEvidence) -> [Sizing] {
        let hasOnlyCell = evidence.hasOnlySizeCell
        let isSterling = evidence.currency == .sterling
        if hasOnlyCell, let known = allSizings[evidence.size], known.isSterling == isSterling { return known.sizings }
        if let plain = plainReading(evidence) { return [plain.sizing(in: evidence)] }
        guard let usual = usualSize(of: evidence) else { return [] }
        var sizings = [Self.reading(usual, of: evidence).sizing(in: evidence)]
        for dimension in Self.dimensions where dimension != usual.dimension {
            guard let other = record.size(in: dimension, conventions) else { continue }
            sizings.append(Self.reading(other, of: evidence).sizing(in: evidence))
        }
        if hasOnlyCell, record.isDecidedByCell {
            allSizings.remember((sizings, isSterling), for: evidence.size)
        }
        return sizings
    }

    private static let dimensions = UnitDimension.allCases

    /// The readings that need no grammar: a price that names its quantity, and a plain name with no column beside it.
    @inline(never) private func plainReading(_ evidence: SizeEvidence) -> SizeReading? {
        if let base = evidence.pricedPer {
            let place = SizeCandidate.Place(source: .price)
            let notes: Notes = base.dimension == .count ? [] : .loose
            return SizeReading(SizeCandidate(quantity: base, notes: notes, standing: .usual, place: place))
        }
        guard evidence.size.isEmpty, evidence.hasNoOtherColumns else { return nil }
        return SizeCandidate(plainName: evidence.name, vocabulary: vocabulary).map(SizeReading.init)
    }

    @inline(never) private mutating func readAfresh(_ evidence: SizeEvidence, by dimension: UnitDimension?)
        -> SizeReading?
    {
        guard var candidate = usualSize(of: evidence) else { return nil }
        if let dimension, dimension != candidate.dimension {
            candidate = record.size(in: dimension, conventions) ?? candidate
        }
        let reading = Self.reading(candidate, of: evidence)
        if evidence.hasOnlySizeCell, record.isDecidedByCell {
            readings.remember(reading, of: evidence.size, for: evidence.question(dimension))
        }
        return reading
    }

    private mutating func usualSize(of evidence: SizeEvidence) -> SizeCandidate? {
        record.gather(evidence, conventions)
        record.crossCheck(evidence, conventions)
        return record.usualSize(conventions)
    }

    private static func reading(_ candidate: SizeCandidate, of evidence: SizeEvidence) -> SizeReading {
        var reading = SizeReading(candidate)
        if evidence.isLoose { reading.notes.insert(.loose) }
        return reading
    }
}

extension SizeEvidence {
    @inline(__always) fileprivate func question(_ dimension: UnitDimension?) -> CellReadings.Question {
        CellReadings.Question(dimension: dimension, isSterling: currency == .sterling)
    }

    @inline(__always) fileprivate var hasNoOtherColumns: Bool {
        quantity.isEmpty && unit.isEmpty && packCount.isEmpty && unitPriceText.isEmpty && !isLoose
    }

    @inline(__always) fileprivate var hasOnlySizeCell: Bool {
        (1...64).contains(size.count) && hasNoOtherColumns && pricedPer == nil && !name.hasDigit
    }
}
