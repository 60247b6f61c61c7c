cimport cython
from libc.stdint cimport int16_t, uint8_t, uint64_t
from spiderqt.search.coach.structs cimport Judge, Stock, Table, Weights

@cython.final
cdef class Network:
    cdef Weights weights

@cython.locals(change=int16_t, active=int16_t, number=int, total=int)
cdef int value_of(Judge* judge, const Table* table, const Stock* stock) noexcept nogil
@cython.locals(mine=uint64_t, theirs=uint64_t, start=int, offset=int, blocks=int, found=int)
cdef int _differences(const uint8_t* counts, const uint8_t* others, int* changed) noexcept nogil
