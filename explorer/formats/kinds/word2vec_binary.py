"""word2vec binary: a text header, then each word, a space and its little-endian float32 values.

Some writers put a newline after each vector and some do not.
"""

import re
from itertools import compress
from typing import BinaryIO

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.rows import limits
from explorer.formats.rows.collector import CUT_SHORT, Collector
from explorer.formats.text.layout import header_of
from explorer.space import Floats, Space
from trainers.base.progress import Progress, Report

BLOCK = 1 << 20
_ABSURD = 1e12  # what bytes that are not floats tend to give; no embedding comes near it
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def _header(source: Source) -> tuple[int, int, int] | None:
    """Words, dimensions, and the header's length."""
    line, newline, _ = source.head[:64].partition(b"\n")
    claim = header_of(line.removeprefix(b"\xef\xbb\xbf"))
    return (*claim, len(line) + 1) if newline and claim and claim[1] else None


def _records(data: bytes, dimensions: int) -> tuple[list[bytes], Floats, int]:
    """The whole records at the start of `data`, and where they end."""
    tokens, values, at, size, view = [], [], 0, 4 * dimensions, memoryview(data)
    while 0 <= (space := data.find(b" ", at, at + limits.TOKEN_BYTES + 3)) < len(data) - size:
        tokens.append(data[at:space].lstrip(b"\r\n"))
        at = space + 1 + size
        values.append(view[space + 1 : at])
    vectors = np.frombuffer(b"".join(values), "<f4").reshape(len(tokens), dimensions)
    return tokens, vectors.astype(np.float32, copy=False), at


def _absurd(vectors: Floats) -> np.ndarray:
    with np.errstate(all="ignore"):
        absurd = np.einsum("ij,ij->i", vectors, vectors) > _ABSURD**2
        absurd[absurd] = np.isfinite(vectors[absurd]).all(axis=1)  # infinities are reported as such
    return absurd


def sniff(source: Source) -> bool:
    header = _header(source)
    if header is None:
        return False
    body = source.head[header[2] :]
    if not _CONTROL.search(body) and "\ufffd" not in body[:-4].decode("utf-8", "replace"):
        return False  # digits read as floats would look plausible
    limits.check_dimensions(source.name, header[1])
    tokens, vectors, _ = _records(body, header[1])
    garbled = _absurd(vectors) | np.array([bool(_CONTROL.search(token)) for token in tokens], bool)
    return bool(garbled.sum() <= 0.25 * len(tokens))


def read(source: Source) -> Space:
    header = _header(source)
    assert header is not None
    declared, dimensions, length = header
    rows = Collector(source, dimensions, "row")
    source.stream.read(length)
    rest = b""
    while len(rest) <= limits.TOKEN_BYTES + 4 * dimensions + 3 and (block := source.stream.read(BLOCK)):
        data = rest + block
        tokens, vectors, end = _records(data, dimensions)
        rest = data[end:]
        places = np.arange(len(tokens)) + rows.seen + 1
        bad = _absurd(vectors)
        rows.add(list(compress(tokens, ~bad)), vectors[~bad] if bad.any() else vectors, places[~bad])
        for at in np.flatnonzero(bad).tolist():
            cause = "with bytes that are not a word and its vector (a word may not hold a space)"
            rows.skip(int(places[at]), cause, tokens[at])
        source.report_progress()
        if rows.full:
            return rows.finish()
    if source.stream.cut_short or (rest.strip() and rows.seen < declared):
        rows.warnings.append(CUT_SHORT.format(where=f" after row {rows.seen:,} of {declared:,}"))
    elif rest.strip():
        rows.warnings.append(f"Ignored bytes after row {rows.seen:,} that are not a word and its vector.")
    else:
        rows.check_count(declared)
    return rows.finish()


def write(words: list[str], vectors: Floats, stream: BinaryIO, report: Report) -> None:
    stream.write(b"%d %d\n" % vectors.shape)
    for row, word in enumerate(words):
        if row % 4096 == 0:
            report(Progress("Writing", row / len(words)))
        stream.write(b"%b %b\n" % (word.encode(), vectors[row].astype("<f4").tobytes()))
