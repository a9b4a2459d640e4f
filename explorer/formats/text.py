"""word2vec text, fastText .vec and GloVe: a word and its numbers on each line, with or without a header."""

import itertools
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.formats import limits
from explorer.formats.collector import CUT_SHORT, Collector
from explorer.formats.source import Source
from explorer.formats.text_layout import TextLayout, find_layout
from explorer.formats.text_rows import BLANK, BadRow, RowShape, fields
from explorer.space import Floats, Space
from trainers.base.encodings import text_blocks
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores, in_order

BLOCK = 1 << 22
KERNEL_FROM = 1 << 20  # smaller files are read before the kernel could be loaded


class _Parsed(NamedTuple):
    tokens: list[bytes]
    vectors: Floats
    lines: NDArray[np.int64]  # counted from 0 within the block
    bad: list[tuple[int, str, bytes]]  # line, cause, first field
    line_count: int


def sniff(source: Source) -> bool:
    return find_layout(source.text_head, source.head_is_all) is not None


def read(source: Source) -> Space:
    layout = find_layout(source.text_head, source.head_is_all)
    assert layout is not None
    rows = Collector(source.name, layout.shape.dimensions, source.limit)
    rows.warnings += _preamble_warnings(layout)
    lines = _Lines(source, layout.first_row)
    parse = parse_quickly if len(source.head) >= KERNEL_FROM else parse_carefully
    done = layout.first_row

    def take(parsed: _Parsed) -> None:
        rows.add(parsed.tokens, parsed.vectors, parsed.lines + done + 1)
        for line, cause, token in parsed.bad:
            rows.skip(line + done + 1, cause, token.decode("utf-8", "replace"))

    with closing(in_order(lambda block: parse(block, layout.shape), lines, min(4, cores()))) as blocks:
        for parsed in blocks:
            take(parsed)
            done += parsed.line_count
            source.report_progress()
            if rows.full:
                return rows.finish()
    declared = layout.header[0] if layout.header else None
    more_expected = source.stream.cut_short or (declared is not None and declared > rows.seen + 1)
    if lines.unfinished.strip(BLANK) and _is_cut(lines.unfinished, layout.shape, more_expected):
        rows.warnings.append(CUT_SHORT.format(where=f" in line {done + 1}, which was skipped"))
        return rows.finish()
    take(parse_carefully(lines.unfinished + b"\n", layout.shape))
    if source.stream.cut_short:
        rows.warnings.append(CUT_SHORT.format(where=f" after line {done}"))
    else:
        rows.check_count(declared)
    return rows.finish()


def _preamble_warnings(layout: TextLayout) -> list[str]:
    warnings = []
    if layout.titles:
        warnings.append(f"Skipped a title above the vectors: {', '.join(f'line {n}' for n in layout.titles)}.")
    if layout.header and layout.header[1] != layout.shape.dimensions:
        warnings.append(
            f"The header declares {layout.header[1]:,} dimensions, but the rows have {layout.shape.dimensions:,}. "
            "The rows were trusted."
        )
    return warnings


def _is_cut(line: bytes, shape: RowShape, more_expected: bool) -> bool:
    """Whether a last line with no newline stops short, perhaps inside its last number."""
    if not shape.fits(line):
        return True
    if line[-1] in BLANK:
        return False
    *others, last = (len(value.partition(shape.point)[2]) for value in fields(line)[-shape.dimensions :])
    if len(set(others)) == 1 and len(others) > 1:  # fixed decimals show whether the last number is whole
        return last < others[0] and (more_expected or len(others) > 15)
    return more_expected


class _Lines:
    """Blocks of whole lines, less the first `skip`. A last line with no newline ends up in `unfinished`."""

    def __init__(self, source: Source, skip: int) -> None:
        self._source, self._skip = source, skip
        self.unfinished = b""

    def __iter__(self) -> Iterator[bytes]:
        for block in text_blocks(self._source.stream, BLOCK):
            if self._source.ends_lines_with_return:
                block = block.replace(b"\r", b"\n")
            while self._skip and b"\n" in block:
                block, self._skip, self.unfinished = block.partition(b"\n")[2], self._skip - 1, b""
            end = block.rfind(b"\n") + 1
            if end:
                yield b"".join([self.unfinished, memoryview(block)[:end]])
                self.unfinished = b""
            self.unfinished += block[end:]
            if not self.unfinished.strip(BLANK) and len(self.unfinished) > limits.LINE_BYTES:
                self.unfinished = b""  # the zeros of a download that reserved its space
            if len(self.unfinished) > limits.LINE_BYTES:
                raise UserError(
                    f"{self._source.name} has a line of over {limits.LINE_BYTES:,} bytes, so it is damaged or "
                    "not a vector file. Download it again, or open only its first words."
                )


def parse_carefully(block: bytes, shape: RowShape) -> _Parsed:
    return _parse_each(enumerate(block.split(b"\n")[:-1]), shape, block.count(b"\n"))


def parse_quickly(block: bytes, shape: RowShape) -> _Parsed:
    from explorer.formats.text_kernel import count_lines, parse_lines

    data = np.frombuffer(block, np.uint8)
    count = count_lines(data)
    if count * shape.dimensions > 4 * len(block):  # mostly blank or short lines: do not give each a row
        return parse_carefully(block, shape)
    vectors = np.empty((count, shape.dimensions), np.float32)
    starts, ends = np.empty(count, np.int64), np.empty(count, np.int64)
    parse_lines(data, shape.point[0], vectors, starts, ends)
    begins, good = starts.tolist(), ends >= 0
    tokens = [block[start : max(0, end)] for start, end in zip(begins, ends.tolist(), strict=True)]
    if good.all():
        return _Parsed(tokens, vectors, np.arange(count), [], count)
    left = ((at, block[begins[at] : block.index(b"\n", begins[at])]) for at in np.flatnonzero(~good).tolist())
    odd = _parse_each(left, shape, count)
    vectors[odd.lines], good[odd.lines] = odd.vectors, True
    for at, token in zip(odd.lines, odd.tokens, strict=True):
        tokens[at] = token
    return _Parsed(list(itertools.compress(tokens, good)), vectors[good], np.flatnonzero(good), odd.bad, count)


def _parse_each(lines: Iterable[tuple[int, bytes]], shape: RowShape, line_count: int) -> _Parsed:
    tokens, rows, numbers, bad = [], [], [], []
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
    return _Parsed(tokens, vectors, np.array(numbers, np.int64), bad, line_count)


def write(words: list[str], vectors: Floats, stream: BinaryIO, report: Report) -> None:
    stream.write(b"%d %d\n" % vectors.shape)
    numbers = " %.9g" * vectors.shape[1] + "\n"  # nine digits give back the same float32
    for row, word in enumerate(words):
        if row % 256 == 0:
            report(Progress("Writing", row / len(words)))
        stream.write((word + numbers % tuple(vectors[row].tolist())).encode())
