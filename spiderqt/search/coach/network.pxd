cimport cython
from libc.stdint cimport int16_t, int64_t
from spiderqt.search.coach.structs cimport Judge, Stock, Table, Weights

@cython.final
cdef class Network:
    cdef Weights weights

@cython.locals(change=int16_t, total=int64_t, found=int)
cdef int value_of(Judge* judge, const Table* table, const Stock* stock) noexcept nogil
