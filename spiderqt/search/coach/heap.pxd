cimport cython
from spiderqt.search.coach.structs cimport Heap

cdef void push(Heap* heap, int priority, int node, int crowd) noexcept nogil
@cython.locals(place=int, child=int)
cdef int pop(Heap* heap) noexcept nogil
