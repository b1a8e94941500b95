/// A cache line's worth of nothing. Where two threads each write to their own small object, padding keeps the objects
/// off one line, which the cores would otherwise take from each other on every write.
@usableFromInline
package struct CacheLine: Sendable {
    @usableFromInline let words: (Int, Int, Int, Int, Int, Int, Int, Int) = (0, 0, 0, 0, 0, 0, 0, 0)

    @inlinable package init() {}

    /// Room for `count` elements on lines of their own.
    @inlinable static func allocate<Element>(_ count: Int) -> UnsafeMutablePointer<Element> {
        UnsafeMutableRawPointer.allocate(byteCount: (count * MemoryLayout<Element>.stride + 63) & ~63, alignment: 64)
            .bindMemory(to: Element.self, capacity: count)
    }
}
