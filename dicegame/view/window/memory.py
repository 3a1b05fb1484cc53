"""Giving back the memory that painting has finished with."""

import sys
from contextlib import suppress


def give_back_memory() -> None:
    """Sprites are drawn large and reduced, and Linux's allocator would keep all that room."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # not every C library has it
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
