cimport cython
from libc.stdint cimport int16_t, int64_t, uint8_t
from spiderqt.search.coach.structs cimport Judge, KnownPile, Run, Stock, Table, Weights

@cython.final
cdef class Network:
    cdef bytearray block
    cdef Weights* weights

cdef void reset_judge(Judge* judge, Weights* weights) noexcept nogil
cdef KnownPile* _known(Judge* judge, Run* top) noexcept nogil
@cython.locals(active=int16_t, zero=int16_t)
cdef int value_of(Judge* judge, const Table* table, const Stock* stock) noexcept nogil
@cython.locals(total=int64_t, active=int64_t, value=int)
cdef int _output(const Weights* weights, const int16_t* units, int phase) noexcept nogil
cdef void count_features(const Table* table, const Stock* stock, uint8_t* counts) noexcept nogil
