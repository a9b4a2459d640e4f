"""NumPy's .npy format, read block by block so that its header cannot make us allocate."""

import io
import math
import warnings
from collections.abc import Iterator
from tokenize import TokenError
from typing import Any, NamedTuple

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.rows.limits import check_memory
from trainers.base.errors import UserError
from trainers.base.wording import _

MAGIC = b"\x93NUMPY"
_BLOCK = 1 << 22


class Header(NamedTuple):
    shape: tuple[int, ...]
    by_column: bool
    dtype: np.dtype[Any]
    start: int  # of the numbers in the file

    @property
    def is_matrix(self) -> bool:
        return len(self.shape) == 2 and self.dtype.kind in "fiu"


def header_in(source: Source) -> Header | None:
    if not source.head.startswith(MAGIC):
        return None
    file = io.BytesIO(source.head)
    try:
        with warnings.catch_warnings(action="ignore"):  # about headers that Python 2 wrote
            is_first = np.lib.format.read_magic(file) == (1, 0)
            header = (np.lib.format.read_array_header_1_0 if is_first else np.lib.format.read_array_header_2_0)(file)
    except (ValueError, TypeError, SyntaxError, TokenError, LookupError, OverflowError, RecursionError):
        header = None
    if header is None or min(header[0], default=0) < 0 or header[2].itemsize > _BLOCK:
        raise UserError(_("{name} is a damaged or cut-off NumPy file. Download or save it again.", name=source.name))
    return Header(*header, file.tell())


def blocks(source: Source, header: Header) -> Iterator[np.ndarray]:
    """Yield the rows, a few at a time, for as long as the file has whole ones."""
    source.stream.seek(header.start)
    count = header.shape[0]
    rest = header.shape[1:]
    size = math.prod(rest) * header.dtype.itemsize
    step = max(1, _BLOCK // max(1, size))
    if header.by_column and math.prod(rest) > 1:
        check_memory(source.name, min(count * size, 20 * source.stream.size))
        if len(data := source.read_all()) >= count * size:
            whole = np.ndarray(header.shape, header.dtype, data, order="F")
            yield from (whole[start : start + step] for start in range(0, count, step))
        return
    while size and count and len(data := source.stream.read(min(step, count) * size)) >= size:
        count -= len(data) // size
        yield np.ndarray((len(data) // size, *rest), header.dtype, data)
        source.stream.report_progress()
