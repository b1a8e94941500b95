import CVectors

/// Has the processor start to fetch the cache line of `address`, so that other work can fill the wait.
@inlinable @inline(__always) func prefetchLine(_ address: UnsafeRawPointer) {
    prefetch_line(address.assumingMemoryBound(to: UInt8.self))
}

extension PlainList {
    /// Has the processor start to fetch an element. Any place will do, since nothing is read.
    @inlinable @inline(__always) package func prefetch(_ position: Int) { prefetchLine(start + position) }
}

extension Array {
    /// Has the processor start to fetch an element. Any place will do, since nothing is read.
    @inlinable @inline(__always) package func prefetch(_ position: Int) {
        withUnsafeBufferPointer { if let start = $0.baseAddress { prefetchLine(start + position) } }
    }
}

extension SpellingMap {
    /// Has the processor start to fetch what a look-up of `text` will need.
    @inlinable @inline(__always) package func prefetch(_ text: ByteText) {
        if text.count <= Self.longestShort { slots.prefetch(Key(text).hash & (slots.count &- 1)) }
    }
}
