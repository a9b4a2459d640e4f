"""Finds and reads the word list of a bare matrix: lines, a table, JSON, a pickle or a NumPy array."""

import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.formats.files.source import Source
from explorer.formats.parts import npy, pickles
from explorer.formats.text.table_layout import shows_texts, texts_for_ids
from trainers.base.errors import UserError, counted
from trainers.base.wording import _
from trainers.text.columns import Column
from trainers.text.delimited import Row
from trainers.text.headings import ID, likeness
from trainers.text.items import Item
from trainers.text.roles import WORD, AmbiguousColumns, Roles
from trainers.text.streams import Stream
from trainers.text.table import Table, table_format

_FOR_WORDS = (  # the likeliest first
    "metadata",
    "meta",
    "vocab",
    "vocabulary",
    "words",
    "wordlist",
    "word",
    "tokens",
    "terms",
    "labels",
    "label",
    "itos",
    "index2word",
    "id2word",
    "idx2word",
    "word2id",
    "word2idx",
    "word2index",
    "stoi",
    "keys",
    "names",
    "index",
)
_FOR_MATRICES = {"w", "tensor", "tensors", "vector", "vectors", "vec", "vecs", "emb", "embedding", "embeddings"}
_FOR_MATRICES |= {"matrix", "weights"}
_ENDINGS = {"txt", "tsv", "csv", "json", "pkl", "pickle", "npy", "npz", "lst", "list", "gz", "bz2", "xz"}
_ENDINGS |= {"jsonl", "parquet", "xlsx"}
_MOST_STRANGERS = 8


@dataclass
class WordFile:
    tokens: list[bytes]
    columns: dict[str, list[bytes]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    counts: NDArray[np.int64] | None = None  # numbers beside the words, which may say how often each was seen
    shows_texts: bool = False  # by its headings or its ids


def read_word_file(source: Source, rows: int) -> WordFile | None:
    """Read the words, or return None. `rows` is how many are wanted, which settles what the file leaves open."""
    if header := npy.header_in(source):
        if header.dtype.kind == "O":
            source.stream.seek(header.start)
            return _from_data(pickles.unpickle(source))
        if header.dtype.kind not in "SU" or not header.shape or header.shape[1:] not in ((), (1,)):
            return None
        return WordFile([token for block in npy.blocks(source, header) for token in tokens_of(block)])
    if pickles.is_pickle(source):
        return _from_data(pickles.unpickle(source))
    kind = table_format(source.stream)
    if kind in ("", "csv") and source.text_head[:4096].count(b"\0") > 3:
        return None
    if kind in ("parquet", "workbook"):
        return _from_table(source, source.read_all(), rows)
    data = source.as_lines(source.read_all())
    if kind == "json":
        with suppress(ValueError, RecursionError):
            if found := _from_data(json.loads(data)):
                return found
        if data.lstrip(b"[ \t\r\n").startswith(b"{"):
            return _from_table(source, data, rows)
    return _from_lines(source, data, rows)


def tokens_of(words: Sequence[Any] | np.ndarray) -> list[bytes]:
    if isinstance(words, np.ndarray):
        if words.dtype.kind == "U":  # any four bytes may be stored, and not all are characters
            codes = words.astype(words.dtype.newbyteorder("="), order="C").reshape(-1).view(np.uint32)
            words = np.where(codes > 0x10FFFF, 0xFFFD, codes).astype(np.uint32).view(words.dtype.newbyteorder("="))
        words = words.reshape(-1).tolist()
    return [pickles.as_token(word) for word in words]


def _from_data(data: Any) -> WordFile | None:
    """Read a list of words, or a dict from word to row or from row to word."""
    listed = pickles.as_array(data)
    if isinstance(listed, list) and len(listed) == 1 and pickles.entries(listed[0]):
        data = listed[0]
        listed = None
    if listed is not None:
        return WordFile(tokens) if any(tokens := tokens_of(listed)) else None
    keys, values = (tokens_of(list(part)) for part in (pickles.entries(data), pickles.entries(data).values()))
    for words, numbers in ((keys, values), (values, keys)):
        for first in (0, 1):  # Keras keeps row 0 for padding
            if numbers and set(numbers) == {b"%d" % (first + row) for row in range(len(numbers))}:
                return WordFile(
                    [b""] * first + [word for _row, word in sorted(zip(map(int, numbers), words, strict=True))]
                )
    return None


def _from_lines(source: Source, data: bytes, rows: int) -> WordFile | None:
    """A line is a word just as it is written, unless the file is plainly a table."""
    name = source.name.lower()
    lines = [line.rstrip(b"\r") for line in data.removesuffix(b"\n").split(b"\n")]
    filled = [line for line in lines if line.strip(b" \t")]
    while len(lines) > rows and not lines[-1].strip(b" \t"):
        lines.pop()
    if len(filled) in (rows, rows + 1) or len(lines) not in (rows, rows + 1):  # otherwise a blank line is a label
        lines = filled
    first = re.split(r"[;,]", lines[0].decode("utf-8", "replace")) if lines else [""]
    is_headed = len(lines) == rows + 1 and any(likeness(cell, WORD.headings) == 2 or cell == "0" for cell in first)
    is_parted = 2 * sum(b"," in line or b";" in line for line in lines[:50]) > len(lines[:50])
    # The Projector takes quotes as part of a label, unless a spreadsheet has plainly put them round every one.
    is_quoted = len(lines) > 2 and all(re.match(rb'"[^\t]+"(\t|$)', line) for line in lines)
    if is_quoted or (first[1:] and is_headed) or (".csv" in name and (is_parted or b'"' in data)):
        return _from_table(source, data, rows)
    if "\t" in "".join(first):
        return _from_table(source, data, rows, "\t")
    for pattern in (rb"([^\t]+) (\d+)", rb" *(\d+) ([^\t]+)") if ".tsv" not in name else ():
        if all(matches := [re.fullmatch(pattern, line) for line in lines]):  # each word with its count or its row
            pairs = [match.groups() for match in matches if match]
            if len({cell for pair in pairs for cell in pair if not cell.isdigit()}) > len(lines) / 2:
                return _from_table(source, b"\n".join(map(b"\t".join, pairs)), rows, "\t")
    note = _(
        "Line 1 of {name} was taken as a heading, since it has one line more than there are vectors.", name=source.name
    )
    if not is_headed:
        return WordFile(lines)
    column = Column(0, first[0], first[0], [line.decode("utf-8", "replace") for line in lines[1:1000]])
    return WordFile(lines[1:], warnings=[note], shows_texts=shows_texts(column, []))


def _from_table(source: Source, data: bytes, rows: int, delimiter: str = "") -> WordFile | None:
    table, body = _counted_table(source, data, rows, delimiter)
    roles = Roles(table)
    word = (
        roles.find(WORD, source.request.options.word_column, "word_column" if len(body) == rows else "")
        or table.columns[0]
    )
    if not source.request.options.word_column:
        word = texts_for_ids(word, table.columns) or word
    others = [one for one in table.columns if one is not word and not one.is_vector]
    cells = {one: [_token(row.cells[one.at]) for row in body] for one in [word, *others]}
    facts = {one.name: cells[one] for one in others if one.heading or not table.header}
    found = WordFile(cells[word], facts, table.warnings, shows_texts=shows_texts(word, table.columns))
    if "meta" not in source.name.lower():  # the Projector goes by the order of the lines
        for one in others:
            if (not one.heading or one.headed(ID) == 2) and _are_rows(cells[one]):
                return _in_order(found, [int(cell) for cell in cells[one]], source.name)
        if len(others) == 1 and not table.header:
            found.counts = whole_numbers(cells[others[0]])
    return found


def _token(cell: str) -> bytes:
    return (cell.strip(" ") or cell).encode("utf-8", "replace")


def _counted_table(source: Source, data: bytes, rows: int, delimiter: str) -> tuple[Table, list[Row]]:
    """The number of vectors settles whether the first row holds headings, and whether tabs come with quoting."""
    readings = []
    for quotes, header in product((False, True) if delimiter else (True,), ("auto", "yes", "no")):
        stream = Stream(io.BytesIO(data), source.name, len(data))
        encoding = source.request.options.encoding
        table = Table(stream, encoding, header=header, delimiter=delimiter, quotes=quotes, verbatim=True)
        readings.append((table, body := list(table)))
        is_headed = any(one.heading and (one.is_numeric or one.headed(WORD.headings)) for one in readings[0][0].columns)
        if len(body) == rows and not (header == "no" and is_headed):
            return table, body
    return readings[0]


def whole_numbers(cells: list[bytes]) -> NDArray[np.int64] | None:
    if all(cell.isdigit() and len(cell) < 19 for cell in cells):
        return np.array([int(cell) for cell in cells], np.int64)
    return None


def _are_rows(cells: list[bytes]) -> bool:
    """Say whether every number from 0 occurs once, neither in order nor counting down."""
    rows = [b"%d" % row for row in range(len(cells))]
    return set(cells) == set(rows) and cells not in (rows, rows[::-1])


def _in_order(found: WordFile, rows: list[int], name: str) -> WordFile:
    order = np.argsort(rows).tolist()
    columns = {title: [cells[at] for at in order] for title, cells in found.columns.items()}
    note = _(
        "The words of {name} were matched to the vectors by the row numbers beside them, not by their order.", name=name
    )
    return WordFile([found.tokens[at] for at in order], columns, [note], shows_texts=found.shows_texts)


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def _stem(name: str) -> list[str]:
    """Return a name without the parts that only say what kind of file it is."""
    return [part for part in _parts(name) if part not in {*_FOR_WORDS, *_FOR_MATRICES, *_ENDINGS}]


def _rank(name: str) -> int:
    return min((_FOR_WORDS.index(part) for part in _parts(name) if part in _FOR_WORDS), default=len(_FOR_WORDS))


def named_as_lists(matrix: str, names: Iterable[str]) -> list[str]:
    """Pick the names that say they list this matrix's words: 1950-vocab.pkl for 1950-w.npy, or else vocab.txt."""
    others = sorted((name for name in names if name != matrix), key=_rank)
    lists = [name for name in others if _rank(name) < _rank(matrix)]
    return [name for name in lists if _stem(name) == _stem(matrix)] or [name for name in lists if not _stem(name)]


def belongs_to(name: str, other: str) -> bool:
    """Say whether the first file is only a part of the second, as far as their names tell."""
    is_array = name.startswith(f"{other}.") and name.endswith((".npy", ".npz"))
    return is_array or (name in named_as_lists(other, [name]) and not _FOR_MATRICES & set(_parts(name)))


def find_words(source: Source, rows: int, *, cut: bool = False) -> WordFile:
    """Find the words of a bare matrix. If the matrix is `cut` short, the list may be longer than it."""

    def named_beside(item: Item | None) -> WordFile | None:
        if item is None:
            return None
        beside = item.beside()
        return _matching(source, [beside[name] for name in named_as_lists(item.name, beside)], rows, cut)

    archive = source.item.container.packed_as
    if found := named_beside(source.item) or _among_strangers(source, rows) or named_beside(archive):
        return found
    raise UserError(
        _(
            "{name} has numbers but no words. Put a word at the start of each row, or put a file named vocab.txt or "
            "metadata.tsv beside it, with a word on each of {lines}.",
            name=source.name,
            lines=counted(rows, "line"),
        )
    )


def _among_strangers(source: Source, rows: int) -> WordFile | None:
    """Return the list with the most different words, of those that are as long as the matrix."""
    beside = source.item.beside()
    if any(_rank(name) < _rank(source.name) for name in beside):  # those would be other matrices' lists
        return None
    small = [
        item for name, item in beside.items() if set(_parts(name)[-1:]) & _ENDINGS and item.size < 1000 * (rows + 100)
    ]
    fitting = []
    for item in sorted(small, key=lambda item: _stem(item.name) != _stem(source.name))[:_MOST_STRANGERS]:
        try:
            found = _read(source, item, rows)
        except AmbiguousColumns:
            raise
        except UserError:
            continue
        if found and len(found.tokens) == rows and not any(re.search(rb"\d\.\d{3}", t) for t in found.tokens[:5]):
            fitting.append((item, found))
    if not fitting:
        return None
    item, found = max(fitting, key=lambda pair: len(set(pair[1].tokens)))
    source.request.use(item)
    if _stem(item.name) == _stem(source.name) or (item.name.endswith(".npy") and item.container.packed_as):
        return found
    note = _("The words were taken from {name}, which lists as many as there are vectors.", name=item.name)
    return replace(found, warnings=[*found.warnings, note])


def _read(source: Source, item: Item, rows: int) -> WordFile | None:
    with source.request.look_at(item) as listing:
        return read_word_file(listing, rows)


def _matching(source: Source, items: list[Item], rows: int, cut: bool) -> WordFile | None:
    mismatch = ""
    for item in items:
        found = _read(source, item, rows)
        if found and (len(found.tokens) == rows or (cut and len(found.tokens) > rows)):
            source.request.use(item)
            return found
        if found:
            mismatch = mismatch or _("{name} has {labels}", name=item.name, labels=counted(len(found.tokens), "label"))
    if mismatch:
        raise UserError(
            _(
                "{name} has {vectors}, but {mismatch}. They do not match, so no pairing can be trusted. "
                "Export both again, or look for a missing line or a label with a line break in it.",
                name=source.name,
                vectors=counted(rows, "vector"),
                mismatch=mismatch,
            )
        )
    return None
