"""Tables of vectors: CSV, TSV, JSON and workbooks. Columns that are not part of the vector become metadata."""

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain, islice
from typing import BinaryIO

from explorer.formats.files.choices import ReadOptions
from explorer.formats.files.shards import missing_shards, shard_of, shards
from explorer.formats.files.source import Source
from explorer.formats.parts.word_files import find_words
from explorer.formats.refusals import table_of_texts
from explorer.formats.rows.collector import Collector
from explorer.formats.rows.totals import without_totals
from explorer.formats.table import guarded, unguarded
from explorer.formats.text.layout import find_layout, header_of, title_warnings
from explorer.formats.text.table_layout import Layout
from explorer.formats.text.table_rows import RowReader, widened
from explorer.space.space import Floats, Space
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.text.delimited import Row
from trainers.text.items import Item
from trainers.text.roles import AmbiguousColumns
from trainers.text.streams import Stream
from trainers.text.table import Table, table_format


def sniff(source: Source) -> bool:
    head = source.text_head if source.head_is_all else source.text_head.rpartition(b"\n")[0]
    is_text = table_format(source.stream) in ("", "csv")
    plain = find_layout(source.text_head, source.head_is_all) if is_text else None
    if plain and not plain.header and shard_of(source.name):  # only this reader joins shards
        return True
    is_declared = plain and plain.header and plain.header[1] == plain.shape.dimensions
    if plain and (is_declared or plain.shape.listed) and not plain.titles and not head.startswith(b"word,v1"):
        return False
    if plain:  # a few rows tell, and a large plain file should not wait
        head = b"".join(islice(io.BytesIO(head), plain.first_row + max(12, 1000 // plain.shape.dimensions)))
    try:
        with source.item.stream() if not is_text else nullcontext(Stream(io.BytesIO(head), source.name, 0)) as stream:
            layout = Layout(_table(source, stream), ReadOptions())
    except AmbiguousColumns:
        return True
    except UserError:
        return bool(source.request.sheet)
    return _is_table(layout, head)


def _table(source: Source, stream: Stream) -> Table:
    """Lexiscope's own CSV needs no guessing, and nor do the gaps of a file that has only words and numbers."""
    is_ours = source.text_head.startswith(b"word,v1")
    delimiter = "," if is_ours else ""
    if not is_ours and (plain := find_layout(source.text_head, source.head_is_all)):
        lines = source.text_head.split(b"\n", plain.first_row + 20)[plain.first_row : -1] or [source.text_head]
        if 2 * sum(bool(re.match(rb"[^;,|\t]*[;,|]\s*[^\d\s]|[^\s]*[;,|]", line)) for line in lines) < len(lines):
            delimiter = "\t" if 2 * sum(b"\t" in line for line in lines) > len(lines) else " "
    request = source.request
    header = "yes" if is_ours else "auto"
    encoding = request.options.encoding
    return Table(stream, encoding, header=header, delimiter=delimiter, spaces=True, verbatim=True, sheet=request.sheet)


def _is_table(layout: Layout, head: bytes) -> bool:
    """Rule out what only splits like a table, and leave plain files to the quicker reader of word2vec text."""
    table = layout.table
    word = layout.word
    if not layout.values or layout.is_ours or layout.dimension:
        return bool(layout.values)
    counts = [row for row in [*table.titles, *table.sample[:1]] if _is_count(row)]
    if 2 * sum(bool(row.surplus) for row in table.sample) > len(table.sample):
        return False
    if any(" " in row.cells[0] for row in counts) and not table.header:
        return False  # word2vec, with the delimiter in some words
    if word is None:
        is_bare = not (table.format == "json" and table.header)
        return is_bare and not counts and (layout.shape.dimensions > 1 if layout.is_packed else table.width > 1)
    texts = [column for column in layout.facts if not column.is_numeric]
    if layout.shape.dimensions == 1 and (layout.values[0].is_whole or texts or table.format == "json"):
        return False  # word counts, pairs of words with a score, or a log
    if not table.delimiter:
        return table.format != "json" or layout.is_packed or len(table.sample) > 1
    if word.words < 3 and word.mostly(re.compile(r"\d\.\d{3}").search):
        return False  # the delimiter is wrong, and leaves values in the words
    lines = [line for line in head.split(b"\n", table.sample[-1].line)[table.sample[0].line - 1 : -1] if line.strip()]
    is_quoted = bool(lines) and all(re.match(rb'\s*"[^"]', line) for line in lines)
    has_extras = bool(word.at or layout.facts)
    if table.delimiter == " ":
        if table.header:  # a title may have that many words
            has_extras = all(re.search(r"\d", column.heading) for column in layout.values)
        return is_quoted or (has_extras and not texts and word.variety > 0.9 and len(lines) > 4 and not counts)
    if not table.header and (
        len(texts) > 2
        or (layout.is_packed and word.at == 0 and any(one.is_numeric and not one.is_whole for one in layout.facts))
    ):
        return False
    if table.delimiter != "\t" or table.header or is_quoted or (layout.is_packed and "," in layout.values[0].values[0]):
        return True
    if any(re.match(rb'"([^"]*(""|[,\t]))+[^"]*"\t', line) for line in lines) or "\n" in "".join(word.cells):
        return True
    is_mixed = any(re.search(r" -?\d*[.,]\d+$", cell) for column in [word, *texts] for cell in column.cells)
    return has_extras and not is_mixed and not counts


def _is_count(row: Row) -> bool:
    """Say whether the row is word2vec's header."""
    return header_of(" ".join(row.cells).encode("utf-8", "replace")) is not None


def read(source: Source) -> Space:
    parts = shards(source.item)
    with source.request.open(parts[0]) as first:
        layout = Layout(_table(first, first.stream), source.request.options)
        table = layout.table
        layout.warnings += title_warnings([row.line for row in table.titles if not _is_count(row)])
        table.titles = []
        rows = chain(table, *(_further_rows(source, part) for part in parts[1:]))
        space = collect(first, layout, rows) if layout.word else _with_word_file(first, layout)
    space.warnings[:0] = table.warnings + missing_shards(parts)
    return space


def _further_rows(source: Source, part: Item) -> Iterator[Row]:
    with source.request.open(part) as shard:
        yield from _table(shard, shard.stream)


def collect(source: Source, layout: Layout, table: Iterable[Row]) -> Space:
    assert layout.word
    if layout.has_only_facts:
        raise table_of_texts(source.name)
    columns = [layout.word.at, *(column.at for column in layout.facts)]
    shape = layout.shape
    places = [column.at for column in layout.values]
    if layout.dimension:
        table, dimensions = widened(layout, table)
        shape = replace(shape, dimensions=dimensions)
        places = list(range(layout.table.width, layout.table.width + dimensions))

    def label(row: int, cells: list[str]) -> list[bytes]:
        texts = (unguarded(cells[at]) if layout.is_ours else cells[at].strip(" ") or cells[at] for at in columns)
        return [text.encode("utf-8", "replace") for text in texts]

    rows = Collector(source, shape.dimensions, "line" if layout.table.delimiter else "row")
    rows.shows_texts = layout.shows_texts
    rows.warnings += layout.warnings
    RowReader(source, layout, shape, places).collect(table, rows, label, [column.name for column in layout.facts])
    space = without_totals(rows.finish())
    space.columns_taken = layout.described()
    return space


def _with_word_file(source: Source, layout: Layout) -> Space:
    """Read a bare matrix, such as the Projector's tensors.tsv, with the words of a file beside it."""
    named = [column for column in layout.values if column.heading and not re.search(r"\d", column.heading)]
    if 2 * len(named) > len(layout.values) > 3:
        raise UserError(
            _("{name} has a word above each column. Transpose it, so that each word has a row.", name=source.name)
        )
    places = [column.at for column in layout.values]
    with source.request.open(source.item) as again:  # a pairing is trusted only if the counts agree
        counting = Layout(_table(again, again.stream), source.request.options)
        ((count, last),) = deque(enumerate(counting.table, 1), maxlen=1)
        is_cut = RowReader(again, counting, layout.shape, places).is_cut(last) or again.stream.cut_short
    words = find_words(source, count, cut=is_cut)

    def label(row: int, cells: list[str]) -> list[bytes]:
        return [words.tokens[row], *(column[row] for column in words.columns.values())]

    rows = Collector(source, layout.shape.dimensions, known=count)
    rows.shows_texts = words.shows_texts
    rows.warnings += layout.warnings + words.warnings
    RowReader(source, layout, layout.shape, places).collect(layout.table, rows, label, list(words.columns))
    return rows.finish()


def write(words: list[str], vectors: Floats, stream: BinaryIO, report: Report, facts: Mapping[str, list[str]]) -> None:
    def cell(text: str) -> str:
        return '"' + guarded(text).replace('"', '""') + '"'

    dimensions = vectors.shape[1]
    names = [f"{name}_" if re.fullmatch(r"v\d+", name) else name for name in facts]  # or it would join the vector
    header = ",".join(["word", *(f"v{number + 1}" for number in range(dimensions)), *map(cell, names)])
    stream.write(f"\ufeff{header}\r\n".encode())  # without the mark, Excel reads UTF-8 as a legacy encoding
    numbers = ",%.9g" * dimensions
    for row, word in enumerate(words):
        if row % 256 == 0:
            report(Progress(_("Writing"), row / len(words)))
        rest = "".join(f",{cell(values[row])}" for values in facts.values())
        stream.write(f"{cell(word)}{numbers % tuple(vectors[row].tolist())}{rest}\r\n".encode())
