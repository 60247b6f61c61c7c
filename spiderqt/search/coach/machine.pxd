from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t, uint64_t

cdef extern from "spiderqt/search/coach/machine.h" nogil:
    int lowest_bit(uint64_t bits)
    void prefetch(const void* address)
    bint has_avx2()
    void add_changes(
        bint avx2, uint16_t* sums, const int16_t* rows, const uint8_t* counts, const uint8_t* before, int features
    )
    void weigh(bint avx2, int32_t* sums, const int16_t* rows, const int16_t* units, int count)
