"""word2vec binary: a text header, then each word, a space and its little-endian float32 values.

Some writers put a newline after each vector and some do not.
"""

import re
from itertools import compress
from typing import BinaryIO

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from explorer.formats.files.source import Source
from explorer.formats.rows import limits
from explorer.formats.rows.collector import Collector
from explorer.formats.text.layout import header_of
from explorer.space.space import Floats, Space
from trainers.base.progress import Progress, Report
from trainers.base.wording import _

BLOCK = 1 << 20
_ABSURD = 1e8  # what bytes that are not floats tend to give; no embedding comes near it
_SPARE = 256
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_PHRASE = re.compile(rb"[^\x00-\x1f]{1,200} ")
_DIGITS = re.compile(rb"\S+[ \t][-+\d.,eE \t]+\r?(\n|$)")


def _header(source: Source) -> tuple[int, int, int] | None:
    """Return the number of words, the dimensions, and the header's length."""
    line, newline, _rest = source.head[:64].partition(b"\n")
    claim = header_of(line.removeprefix(b"\xef\xbb\xbf"))
    return (*claim, len(line) + 1) if newline and claim and claim[1] else None


def _records(data: bytes, dimensions: int, spare: int = 0) -> tuple[list[bytes], Floats, np.ndarray, int]:
    """Return the whole records in `data` short of its last `spare` bytes, which are garbled, and where they end."""
    tokens, vectors, end = _split_at_first_spaces(data, dimensions, max(0, len(data) - spare))
    if not (doubtful := _doubtful(vectors)).any():
        return tokens, vectors, doubtful, end
    tokens, vectors, end = _split_with_care(data, dimensions, len(data) - spare)
    return tokens, vectors, _garbled(tokens, vectors), end


def _split_at_first_spaces(data: bytes, dimensions: int, stop: int) -> tuple[list[bytes], Floats, int]:
    size = 4 * dimensions
    # One call finds every word. The second branch swallows the unfinished record, so that no later start is tried.
    heads = list(filter(None, re.compile(rb"(?s)([^ ]*+ ).{%d}|.+" % size).findall(data, 0, stop)))
    if not heads:
        return [], np.empty((0, dimensions), np.float32), 0
    ends = np.cumsum(np.fromiter(map(len, heads), np.intp, len(heads)) + size)
    values = sliding_window_view(np.frombuffer(data, np.uint8), size)[ends - size]
    tokens = b"".join([b" ", *heads]).replace(b" \r\n", b" ").replace(b" \n", b" ").split(b" ")[1:-1]
    return tokens, values.view("<f4").astype(np.float32, copy=False), int(ends[-1])


def _split_with_care(data: bytes, dimensions: int, stop: int) -> tuple[list[bytes], Floats, int]:
    """A word may hold spaces. The one that ends it is the first that plausible floats follow."""
    tokens = []
    rows = []
    at = 0
    size = 4 * dimensions

    def row_after(space: int) -> Floats:
        return np.frombuffer(data, "<f4", dimensions, space + 1).astype(np.float32)[None]

    while 0 <= (space := data.find(b" ", at)) < stop - size:
        if _doubtful(row_after(space))[0]:
            phrase = _PHRASE.match(data, space)
            later = [place for place in range(space + 1, phrase.end() if phrase else 0) if data[place] == 32]
            space = next((p for p in later if p < len(data) - size and not _doubtful(row_after(p))[0]), space)
        tokens.append(data[at:space].lstrip(b"\r\n"))
        rows.append(row_after(space))
        at = space + 1 + size
    return tokens, np.vstack(rows), at


def _doubtful(vectors: Floats) -> np.ndarray:
    """Find rows that may be text or shifted bytes: absurdly large, or starting with a float that ends in a space."""
    with np.errstate(all="ignore"):
        is_wild = ~(np.einsum("ij,ij->i", vectors, vectors) < _ABSURD**2)
    return is_wild | (vectors[:, :8].view(np.uint32) >> 24 == 32).any(axis=1)


def _garbled(tokens: list[bytes], vectors: Floats) -> np.ndarray:
    """Find doubtful rows whose word is no text, or whose numbers span more than any computed vector's would."""
    garbled = _doubtful(vectors)
    for at in np.flatnonzero(garbled).tolist():
        sizes = np.abs(vectors[at][np.isfinite(vectors[at]) & (vectors[at] != 0)])
        is_scattered = len(sizes) > 1 and sizes.max() > _ABSURD and sizes.min() < 1 / _ABSURD
        garbled[at] = is_scattered or _CONTROL.search(tokens[at]) is not None
    return garbled


def sniff(source: Source) -> bool:
    header = _header(source)
    if header is None:
        return False
    body = source.head[header[2] :]
    if not _CONTROL.search(body) and "\ufffd" not in body[:-4].decode("utf-8", "replace"):
        # Digits read as floats would look plausible, so what could be text has to fit its header to the byte.
        tokens, _vectors, _is_garbled, end = _records(body, min(header[1], limits.DIMENSIONS))
        return (
            source.head_is_all
            and len(tokens) == header[0] > 0
            and body[end:] in (b"", b"\n")
            and not _DIGITS.match(body)
        )
    limits.check_dimensions(source.name, header[1])
    tokens, _vectors, garbled, _end = _records(body, header[1])
    garbled |= np.array([bool(_CONTROL.search(token)) for token in tokens], bool)
    return bool(garbled.sum() <= 0.25 * len(tokens))


def read(source: Source) -> Space:
    header = _header(source)
    assert header is not None
    declared, dimensions, length = header
    rows = Collector(source, dimensions, "row")
    source.stream.read(length)
    rest = b""
    block = b"start"
    while block and len(rest) <= limits.TOKEN_BYTES + 2 * _SPARE + 4 * dimensions:
        block = source.stream.read(BLOCK)
        data = rest + block
        # Where a word with a space ends depends on the bytes after it, so the last few wait for the next block.
        tokens, vectors, bad, end = _records(data, dimensions, _SPARE if block else 0)
        rest = data[end:]
        places = np.arange(len(tokens)) + rows.seen + 1
        if bad.any():
            rows.add(list(compress(tokens, ~bad)), vectors[~bad], places[~bad])
        else:
            rows.add(tokens, vectors, places)
        for at in np.flatnonzero(bad).tolist():
            cause = _("with bytes that are not a word and its vector")
            rows.skip(int(places[at]), cause, tokens[at])
        source.stream.report_progress()
        if rows.full:
            return rows.finish()
    if source.stream.cut_short or (rest.strip() and rows.seen < declared):
        rows.warn_cut_short(_("after row {seen:,} of {declared:,}", seen=rows.seen, declared=declared))
    elif rest.strip():
        rows.warnings.append(_("Ignored bytes after row {seen:,} that are not a word and its vector.", seen=rows.seen))
    else:
        rows.check_count(declared)
    return rows.finish()


def write(words: list[str], vectors: Floats, stream: BinaryIO, report: Report) -> None:
    stream.write(b"%d %d\n" % vectors.shape)
    for row, word in enumerate(words):
        if row % 4096 == 0:
            report(Progress(_("Writing"), row / len(words)))
        stream.write(b"%b %b\n" % (word.encode(), vectors[row].astype("<f4").tobytes()))
