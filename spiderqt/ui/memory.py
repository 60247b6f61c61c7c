"""Keeps the window's memory small over a long sitting, without costing it frames."""

from __future__ import annotations

import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 2**20


def start_collecting_garbage() -> None:
    """What the launch has made stays, and to look through it again would take several frames."""
    gc.freeze()
    gc.enable()


def give_back_large_blocks() -> None:
    """Left to itself, glibc learns to keep freed blocks of up to 32 MiB, for each thread.

    Every search has a thread, and every resize a new picture of the table, so these add up.
    """
    if sys.platform == "linux":
        import ctypes

        # musl has no such function, and no such habit.
        if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
            for threshold in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
                set_option(threshold, _LARGE_BYTES)
