/* What Cython cannot say: a bit scan, a prefetch, and the network's inner loops in AVX2.
   Both versions of each loop wrap alike, so they give the same integers.
   Compilers turn the plain one into SSE2 or NEON, which every 64-bit processor has. */

#ifndef SPIDERQT_MACHINE_H
#define SPIDERQT_MACHINE_H

#include <stdint.h>
#include <string.h>

#define ROW_UNITS 192 /* UNITS in structs.pxd. */

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define AVX2_FUNCTION
#define prefetch(address) ((void)0)
static inline int lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#else
#define AVX2_FUNCTION __attribute__((target("avx2")))
#define prefetch(address) __builtin_prefetch(address)
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#endif

static inline void add_changes_plainly(
    uint16_t *sums, const int16_t *rows, const uint8_t *counts, const uint8_t *before, int features
) {
    uint16_t totals[ROW_UNITS];
    memcpy(totals, sums, sizeof totals);
    for (int start = 0; start < features; start += 64) {
        uint64_t changed = 0;
        for (int offset = 0; offset < 64; offset++)
            changed |= (uint64_t)(counts[start + offset] != before[start + offset]) << offset;
        for (; changed; changed &= changed - 1) {
            int feature = start + lowest_bit(changed);
            int16_t change = (int16_t)(counts[feature] - before[feature]);
            for (int unit = 0; unit < ROW_UNITS; unit++)
                totals[unit] += (uint16_t)(change * rows[feature * ROW_UNITS + unit]);
        }
    }
    memcpy(sums, totals, sizeof totals);
}

static inline void weigh_plainly(int32_t *sums, const int16_t *rows, const int16_t *units, int count) {
    for (int row = 0; row < count; row++) {
        uint32_t sum = 0;
        for (int unit = 0; unit < ROW_UNITS; unit++)
            sum += (uint32_t)(units[unit] * rows[row * ROW_UNITS + unit]);
        sums[row] = (int32_t)sum;
    }
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <immintrin.h>

#if defined(_MSC_VER)
__declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
static inline int has_avx2(void) {
    return IsProcessorFeaturePresent(40); /* PF_AVX2_INSTRUCTIONS_AVAILABLE */
}
#else
#include <cpuid.h>
static inline int has_avx2(void) {
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE))
        return 0;
    /* The system must save the wide registers too. */
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}
#endif

#define LOAD(address) _mm256_loadu_si256((const __m256i *)(address))

AVX2_FUNCTION static inline void add_changes_with_avx2(
    uint16_t *sums, const int16_t *rows, const uint8_t *counts, const uint8_t *before, int features
) {
    __m256i totals[ROW_UNITS / 16];
    for (int part = 0; part < ROW_UNITS / 16; part++)
        totals[part] = LOAD(sums + 16 * part);
    for (int start = 0; start < features; start += 64) {
        uint64_t same = 0;
        for (int half = 0; half < 64; half += 32) {
            __m256i equal = _mm256_cmpeq_epi8(LOAD(counts + start + half), LOAD(before + start + half));
            same |= (uint64_t)(uint32_t)_mm256_movemask_epi8(equal) << half;
        }
        for (uint64_t changed = ~same; changed; changed &= changed - 1) {
            int feature = start + lowest_bit(changed);
            const int16_t *row = rows + feature * ROW_UNITS;
            __m256i change = _mm256_set1_epi16((short)(counts[feature] - before[feature]));
            for (int part = 0; part < ROW_UNITS / 16; part++) {
                __m256i products = _mm256_mullo_epi16(change, LOAD(row + 16 * part));
                totals[part] = _mm256_add_epi16(totals[part], products);
            }
        }
    }
    for (int part = 0; part < ROW_UNITS / 16; part++)
        _mm256_storeu_si256((__m256i *)(sums + 16 * part), totals[part]);
}

AVX2_FUNCTION static inline void weigh_with_avx2(
    int32_t *sums, const int16_t *rows, const int16_t *units, int count
) {
    for (int row = 0; row < count; row++) {
        __m256i wide = _mm256_setzero_si256();
        for (int unit = 0; unit < ROW_UNITS; unit += 16) {
            __m256i pairs = _mm256_madd_epi16(LOAD(units + unit), LOAD(rows + row * ROW_UNITS + unit));
            wide = _mm256_add_epi32(wide, pairs);
        }
        __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1));
        sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
        sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1)));
        sums[row] = _mm_cvtsi128_si32(sum);
    }
}
#else
static inline int has_avx2(void) { return 0; }
#define weigh_with_avx2 weigh_plainly
#define add_changes_with_avx2 add_changes_plainly
#endif

/* Adds to `sums` each feature's row, times the change in its count. Features come in 64s. */
#define add_changes(avx2, ...) \
    ((avx2) ? add_changes_with_avx2(__VA_ARGS__) : add_changes_plainly(__VA_ARGS__))

/* Writes to `sums` the units weighed by each of `count` rows. */
#define weigh(avx2, ...) ((avx2) ? weigh_with_avx2(__VA_ARGS__) : weigh_plainly(__VA_ARGS__))

#endif
