"""Returning freed memory to the system."""

import ctypes
import gc

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


def give_back_memory() -> None:
    """glibc keeps what was freed in the middle of its heaps until it is told this. Other allocators need no telling."""
    gc.collect()  # It also empties Python's lists of spare objects, each of which would keep a block from the system.
    if _trim is not None:
        _trim(0)
