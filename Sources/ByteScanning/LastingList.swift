/// A list of a fixed length that is never freed, for a table that is made once and lasts as long as the program.
///
/// An array's reference count would be written by every thread that reads it. Copies share the elements, so set them
/// only while the table is being made.
@usableFromInline
package struct LastingList<Element: Sendable>: @unchecked Sendable {
    @usableFromInline let elements: UnsafeMutableBufferPointer<Element>

    @inlinable package init(repeating element: Element, count: Int) {
        elements = .allocate(capacity: count)
        elements.initialize(repeating: element)
    }

    @inlinable package var count: Int { elements.count }

    @inlinable package subscript(position: Int) -> Element {
        @inline(__always) get { elements[checked(position)] }
        @inline(__always) _modify { yield &elements[checked(position)] }
    }

    @inlinable @inline(__always) func checked(_ position: Int) -> Int {
        precondition(UInt(truncatingIfNeeded: position) < UInt(truncatingIfNeeded: elements.count))
        return position
    }
}
