#if arch(x86_64)
    import _Builtin_intrinsics.intel.emmintrin
#endif

/// Sixteen bytes, tested at once. It may be loaded from the last byte of a `ByteBuffer`, which has slack for that.
struct Vector {
    private let bytes: SIMD16<Int8>

    @inline(__always) init(at pointer: UnsafePointer<UInt8>) {
        bytes = UnsafeRawPointer(pointer).loadUnaligned(as: SIMD16<Int8>.self)
    }

    /// One bit for each byte that equals `byte`, the first byte lowest.
    @inline(__always) func equal(to byte: UInt8) -> UInt32 {
        #if arch(x86_64)
            let wanted = unsafeBitCast(SIMD16<UInt8>(repeating: byte), to: __m128i.self)
            return UInt32(truncatingIfNeeded: _mm_movemask_epi8(_mm_cmpeq_epi8(lanes, wanted)))
        #else
            Self.bits(bytes .== Int8(bitPattern: byte))
        #endif
    }

    /// One bit for each byte that is not ASCII.
    @inline(__always) var beyondASCII: UInt32 {
        #if arch(x86_64)
            UInt32(truncatingIfNeeded: _mm_movemask_epi8(lanes))
        #else
            Self.bits(bytes .< 0)
        #endif
    }

    /// One bit for each byte below a space.
    @inline(__always) var controls: UInt32 { Vector(bytes: bytes & ~0x1F).equal(to: 0) }

    private init(bytes: SIMD16<Int8>) { self.bytes = bytes }

    #if arch(x86_64)
        @inline(__always) private var lanes: __m128i { unsafeBitCast(bytes, to: __m128i.self) }
    #else
        /// The multiplication gathers the top bits of eight bytes into one byte.
        @inline(__always) private static func bits(_ mask: SIMDMask<SIMD16<Int8>>) -> UInt32 {
            let halves = (unsafeBitCast(mask, to: SIMD2<UInt64>.self) & 0x8080_8080_8080_8080) &* 0x0002_0408_1020_4081
            return UInt32(halves.x >> 56 | halves.y >> 56 << 8)
        }
    #endif
}

/// The bytes that the scanners look for.
enum ASCII {
    static let tab: UInt8 = 0x09
    static let lineFeed: UInt8 = 0x0A
    static let carriageReturn: UInt8 = 0x0D
    static let space: UInt8 = 0x20
    static let quote: UInt8 = 0x22
    static let backslash: UInt8 = 0x5C
}
