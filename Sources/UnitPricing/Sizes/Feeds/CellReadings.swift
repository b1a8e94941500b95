import ByteScanning

/// The readings of the size cells that were met, which repeat from row to row.
///
/// Thousands of cells differ only in their amount. So all else is kept once, and they fit the processor's cache.
struct CellReadings: Sendable {
    /// What a reading was asked for with.
    struct Question: Hashable, Sendable {
        let dimension: UnitDimension?
        let isSterling: Bool
    }

    private struct Amount: BitwiseCopyable, Sendable {
        let top: Int
        let bottom: Int
        /// A place in ``CellReadings/shapes``.
        let shape: UInt16
    }

    private struct Shape: Hashable, Sendable {
        let question: Question
        let dimension: UnitDimension
        let notes: Notes
        let place: SizeCandidate.Place
    }

    private var amounts = SpellingMap<Amount>()
    private var shapes: [Shape] = []
    private var shapePlaces: [Shape: UInt16] = [:]

    private static let mostCells = 16_384

    @inline(__always) subscript(cell: ByteText, question: Question) -> SizeReading? {
        guard let amount = amounts[cell], case let shape = shapes[Int(amount.shape)], shape.question == question else {
            return nil
        }
        return SizeReading(
            quantity: Quantity(Rational(amount.top, over: amount.bottom), shape.dimension), notes: shape.notes,
            place: shape.place)
    }

    @inline(__always) func prefetch(_ cell: ByteText) { amounts.prefetch(cell) }

    mutating func remember(_ reading: SizeReading, of cell: ByteText, for question: Question) {
        guard let top = Int(exactly: reading.quantity.amount.top),
            let bottom = Int(exactly: reading.quantity.amount.bottom)
        else { return }
        if max(amounts.count, shapes.count) >= Self.mostCells { self = CellReadings() }
        let shape = Shape(
            question: question, dimension: reading.quantity.dimension, notes: reading.notes, place: reading.place)
        let place = shapePlaces[shape] ?? UInt16(shapes.count)
        if place == shapes.count {
            shapes.append(shape)
            shapePlaces[shape] = place
        }
        amounts.set(Amount(top: top, bottom: bottom, shape: place), for: cell)
    }
}
