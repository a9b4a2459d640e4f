"""Spreading kernels over the cores."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(work: Callable[[_In], _Out], items: Iterable[_In], threads: int) -> Generator[_Out, None, None]:
    """Map like `Executor.map`, but read only a little ahead, so that memory stays low and closing is prompt."""
    pending: deque[Future[_Out]] = deque()
    pool = ThreadPoolExecutor(threads, "kernel")
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


_limiting = threading.Lock()
_limits: list[Any] = []  # the first alone knows how many threads there were


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Keep BLAS to one thread, for many small products. On a busy computer its threads would wait on one another.

    The limit is the whole process's, and is lifted when the last thread that asked for it is done.
    """
    import scipy.linalg  # noqa: F401  (it brings a BLAS of its own)
    from threadpoolctl import threadpool_limits

    with _limiting:
        _limits.append(threadpool_limits(1, "blas"))
    try:
        yield
    finally:
        with _limiting:
            _limits.pop().restore_original_limits()
