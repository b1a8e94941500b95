// The byte tests that Swift's SIMD types can't express: each gives one bit for each byte, the first lowest.
#include <stdint.h>
#include <string.h>
#if defined(__SSE2__)
#include <emmintrin.h>
#endif

typedef uint8_t perunit_lanes __attribute__((vector_size(16)));

static inline perunit_lanes perunit_load(const uint8_t *bytes) {
    perunit_lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

static inline uint32_t perunit_top_bits(perunit_lanes lanes) {
#if defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)lanes);
#else
    // The multiplication gathers the top bits of eight bytes into one byte.
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    for (int i = 0; i < 2; i++) halves[i] = (halves[i] & 0x8080808080808080u) * 0x0002040810204081u >> 56;
    return (uint32_t)(halves[0] | halves[1] << 8);
#endif
}

static inline uint32_t bytes_beyond_ascii(const uint8_t *bytes) { return perunit_top_bits(perunit_load(bytes)); }

static inline uint32_t bytes_equal_or_line_break(const uint8_t *bytes, uint8_t wanted) {
    perunit_lanes lanes = perunit_load(bytes);
    return perunit_top_bits((perunit_lanes)((lanes == wanted) | (lanes == '\n') | (lanes == '\r')));
}

// The same for 64 bytes.
static inline uint64_t block_equal_or_line_break(const uint8_t *bytes, uint8_t wanted) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 16) bits |= (uint64_t)bytes_equal_or_line_break(bytes + i, wanted) << i;
    return bits;
}

// For 32 bytes, which hold most strings whole.
static inline uint32_t bytes_special_in_json(const uint8_t *bytes) {
    uint32_t bits = 0;
    for (int i = 0; i < 32; i += 16) {
        perunit_lanes lanes = perunit_load(bytes + i);
        bits |= perunit_top_bits((perunit_lanes)((lanes == '"') | (lanes == '\\') | (lanes < ' '))) << i;
    }
    return bits;
}

// For 32 bytes: quotes, commas, control characters, and the byte that starts the upper control characters.
static inline uint32_t bytes_special_in_csv(const uint8_t *bytes) {
    uint32_t bits = 0;
    for (int i = 0; i < 32; i += 16) {
        perunit_lanes lanes = perunit_load(bytes + i);
        bits |= perunit_top_bits(
                    (perunit_lanes)((lanes == '"') | (lanes == ',') | (lanes < ' ') | (lanes == 0x7F) | (lanes == 0xC2)))
                << i;
    }
    return bits;
}

static inline void prefetch_line(const uint8_t *bytes) { __builtin_prefetch(bytes); }
