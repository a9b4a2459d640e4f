"""Reads a text file as blocks of whole lines, and turns a block of words and their numbers into a matrix."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.formats.files.source import Source
from explorer.formats.rows import limits
from explorer.formats.text.row import BLANK, BadRow, RowShape, fields
from explorer.space.space import Floats
from trainers.base.errors import UserError
from trainers.base.extras import one_at_a_time
from trainers.base.wording import _
from trainers.text.decoding import text_blocks

BLOCK = 1 << 20
KERNEL_FROM = 1 << 20  # smaller files are read before the kernel could be loaded


class Lines:
    """Blocks of whole lines, less the first `skip`. A last line with no newline ends up in `unfinished`."""

    def __init__(self, source: Source, skip: int) -> None:
        self._source = source
        self._skip = skip
        self.unfinished = b""

    def __iter__(self) -> Iterator[bytes]:
        for block in text_blocks(self._source.stream, BLOCK):
            if self._source.ends_lines_with_return:
                block = block.replace(b"\r", b"\n")
            while self._skip and b"\n" in block:
                block = block.partition(b"\n")[2]
                self._skip -= 1
                self.unfinished = b""
            end = block.rfind(b"\n") + 1
            if end:
                yield b"".join([self.unfinished, memoryview(block)[:end]])
                self.unfinished = b""
            self.unfinished += block[end:]
            if not self.unfinished.strip(BLANK) and len(self.unfinished) > limits.LINE_BYTES:
                self.unfinished = b""  # the zeros of a download that reserved its space
            if len(self.unfinished) > limits.LINE_BYTES:
                raise UserError(
                    _(
                        "{name} has a line of over {most:,} bytes, so it is damaged or not a vector file. "
                        "Download it again, or open only its first words.",
                        name=self._source.name,
                        most=limits.LINE_BYTES,
                    )
                )


class Parsed(NamedTuple):
    tokens: list[bytes]
    vectors: Floats
    lines: NDArray[np.int64]  # counted from 0 within the block
    bad: list[tuple[int, str, bytes]]  # line, cause, first field
    line_count: int


def parser_for(source: Source) -> Callable[[bytes, RowShape], Parsed]:
    return parse_quickly if len(source.head) >= KERNEL_FROM else parse_carefully


def parse_carefully(block: bytes, shape: RowShape) -> Parsed:
    return _parse_each(enumerate(block.split(b"\n")[:-1] if block.strip(BLANK) else []), shape, block.count(b"\n"))


def parse_quickly(block: bytes, shape: RowShape) -> Parsed:
    with one_at_a_time:
        from explorer.formats.text.kernel import count_lines, parse_lines

    data = np.frombuffer(block, np.uint8)
    count = count_lines(data)
    if 2 * count * shape.dimensions > len(block):  # mostly blank or short lines: do not give each a row
        return parse_carefully(block, shape)
    vectors = np.empty((count, shape.dimensions), np.float32)
    starts = np.empty(count, np.int64)
    ends = np.empty(count, np.int64)
    parse_lines(data, shape.point[0], vectors, starts, ends)
    begins = starts.tolist()
    good = ends >= 0
    tokens = [block[start : max(0, end)] for start, end in zip(begins, ends.tolist(), strict=True)]
    if good.all():
        return Parsed(tokens, vectors, np.arange(count), [], count)
    left = ((at, block[begins[at] : block.index(b"\n", begins[at])]) for at in np.flatnonzero(~good).tolist())
    odd = _parse_each(left, shape, count)
    vectors[odd.lines] = odd.vectors
    good[odd.lines] = True
    for at, token in zip(odd.lines, odd.tokens, strict=True):
        tokens[at] = token
    return Parsed(list(itertools.compress(tokens, good)), vectors[good], np.flatnonzero(good), odd.bad, count)


def _parse_each(lines: Iterable[tuple[int, bytes]], shape: RowShape, line_count: int) -> Parsed:
    tokens = []
    rows = []
    numbers = []
    bad = []
    for at, line in lines:
        if line.strip(BLANK):
            try:
                token, values = shape.parse(line)
            except BadRow as cause:
                bad.append((at, str(cause), fields(line)[0]))
            else:
                tokens.append(token)
                rows.append(values)
                numbers.append(at)
    with np.errstate(over="ignore"):  # becomes infinity, which is reported
        vectors = np.array(rows, np.float32).reshape(len(rows), shape.dimensions)
    return Parsed(tokens, vectors, np.array(numbers, np.int64), bad, line_count)


def is_cut(line: bytes, shape: RowShape, more_expected: bool) -> bool:
    """Say whether a last line with no newline stops short, perhaps inside its last number."""
    if not shape.fits(line):
        return True
    if line[-1] in BLANK + b"]":
        return False
    *others, last = (len(value.partition(shape.point)[2]) for value in fields(line)[-shape.dimensions :])
    if len(set(others)) == 1 and len(others) > 1:  # fixed decimals show whether the last number is whole
        return last < others[0] and (more_expected or len(others) > 15)
    is_stump = len(others) > 2 and last < min(others) and last <= sorted(others)[len(others) // 2] - 4
    return more_expected or is_stump
