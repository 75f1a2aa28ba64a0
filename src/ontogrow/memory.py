"""Keeps glibc's allocator from holding memory that is no longer used. Other systems need none of this."""

import ctypes
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """By default each thread gets a heap of its own, and what it frees there is of no use to the others."""
    _call("mallopt", _M_ARENA_MAX, 1)


def release_memory() -> None:
    """Hands what was freed back to the system, where Polars, with its own allocator, can have it too."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
