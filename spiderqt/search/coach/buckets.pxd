cimport cython
from libc.stdint cimport uint64_t
from spiderqt.search.coach.structs cimport Entry, Queue

cdef void clear(Queue* queue, int typical) noexcept nogil
cdef void push(Queue* queue, int priority, int node, int niche) noexcept nogil
@cython.locals(bucket=int, bit=uint64_t)
cdef void _file(Queue* queue, int number) noexcept nogil
@cython.locals(bucket=int, crowd=int)
cdef int pop(Queue* queue, const int* crowds, int crowding) noexcept nogil
