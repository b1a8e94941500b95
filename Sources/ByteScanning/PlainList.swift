/// A growable list of plain values with one owner at a time: an array without the checks for sharing.
@usableFromInline
package final class PlainList<Element: BitwiseCopyable>: RandomAccessCollection, @unchecked Sendable {
    @usableFromInline let before = CacheLine()
    @usableFromInline @exclusivity(unchecked) var start: UnsafeMutablePointer<Element>
    @usableFromInline @exclusivity(unchecked) var capacity = 16
    @usableFromInline @exclusivity(unchecked) var length = 0
    @usableFromInline let after = CacheLine()

    @inlinable package init() { start = CacheLine.allocate(16) }

    deinit { start.deallocate() }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { length }
    @inlinable package var count: Int { length }

    @inlinable package subscript(position: Int) -> Element {
        @inline(__always) unsafeAddress {
            precondition(UInt(truncatingIfNeeded: position) < UInt(truncatingIfNeeded: length))
            return UnsafePointer(start + position)
        }
        @inline(__always) unsafeMutableAddress {
            precondition(UInt(truncatingIfNeeded: position) < UInt(truncatingIfNeeded: length))
            return start + position
        }
    }

    @inlinable @inline(__always) package func append(_ element: Element) {
        if length == capacity { grow() }
        (start + length).initialize(to: element)
        length &+= 1
    }

    /// The elements, lent until the next append. A loop over these reloads nothing and tests no bounds.
    @inlinable package var elements: UnsafeMutableBufferPointer<Element> { .init(start: start, count: length) }

    /// Lends `fill` room for `count` more elements, and keeps as many as it says that it wrote.
    @inlinable @inline(__always) package func append<Failure>(
        upTo count: Int, _ fill: (UnsafeMutablePointer<Element>) throws(Failure) -> Int
    ) throws(Failure) {
        while length &+ count > capacity { grow() }
        length &+= try fill(start + length)
    }

    /// Exchanges contents with `other`, copying nothing.
    @inlinable package func exchange(with other: PlainList) {
        (start, other.start) = (other.start, start)
        (length, other.length) = (other.length, length)
        (capacity, other.capacity) = (other.capacity, capacity)
    }

    /// Keeps only the first `count` elements.
    @inlinable package func truncate(to count: Int) { length = Swift.max(0, Swift.min(length, count)) }

    @inlinable @inline(never) func grow() {
        capacity *= 2
        let larger: UnsafeMutablePointer<Element> = CacheLine.allocate(capacity)
        larger.moveInitialize(from: start, count: length)
        start.deallocate()
        start = larger
    }
}
