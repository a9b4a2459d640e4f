"""The one way a function becomes a compiled kernel."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_F = TypeVar("_F", bound=Callable[..., Any])


def kernel(function: _F) -> _F:
    """Compile on first call, keep the result on disk, and run without the GIL.

    Kernels run on plain threads, never with `parallel=True`, whose default backend aborts the
    process when two threads enter it. They cannot be interrupted, so give them short work.
    """
    settings: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(_F, numba.njit(cache=True, **settings)(function))
    except RuntimeError:  # no folder for the cache is writable
        return cast(_F, numba.njit(**settings)(function))


def step(function: _F) -> _F:
    """A piece of a kernel's inner loop. It may not allocate, and is called only from kernels.

    Left to itself numba counts references to every array argument, atomically, and threads that
    share the arrays then spend their time fighting over the counters.
    """
    return cast(_F, numba.njit(_nrt=False, forceinline=True, error_model="numpy", no_cpython_wrapper=True)(function))
