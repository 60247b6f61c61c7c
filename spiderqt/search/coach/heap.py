"""A binary heap of nodes, lowest priority first. Its owner makes sure of the room."""

from cython.cimports.spiderqt.search.coach.structs import Heap


def push(heap: Heap, priority: int, node: int, crowd: int) -> None:
    entries, place = heap.entries, heap.size
    heap.size += 1
    while place and entries[(place - 1) >> 1].priority > priority:
        entries[place] = entries[(place - 1) >> 1]
        place = (place - 1) >> 1
    entries[place].priority = priority
    entries[place].node = node
    entries[place].crowd = crowd


def pop(heap: Heap) -> int:
    entries = heap.entries
    first: int = entries[0].node
    heap.size -= 1
    last = entries[heap.size]
    place, child = 0, 1
    while child < heap.size:
        child += entries[child + 1].priority < entries[child].priority
        if entries[child].priority >= last.priority:
            break
        entries[place] = entries[child]
        place, child = child, 2 * child + 1
    entries[place] = last
    return first
