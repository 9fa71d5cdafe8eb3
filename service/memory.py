"""Keeps a worker small: memory that one request has freed goes back to the system.

Left to itself, glibc keeps a heap for each thread, and each heap stays as large as it has ever
been. With any other C library, the allocator is left as it is.
"""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h
_MEGABYTE = 2**20


def economise() -> None:
    """For a process that has yet to start a thread."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        # Whole pictures are mapped apart. Their bands and a sector's JSON reuse the heap.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 3 * _MEGABYTE)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 8 * _MEGABYTE)


def give_back() -> None:
    """Returns the heap's free pages, wherever in it they lie."""
    gc.collect(1)  # a filled template is a cycle, and holds all that its page showed
    if _GLIBC:
        _GLIBC.malloc_trim(0)
