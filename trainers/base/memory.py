"""Gives freed memory back to the system."""

import ctypes
import sys


def return_memory() -> None:
    """glibc keeps what has been freed, which after an hour's work is hundreds of megabytes."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
