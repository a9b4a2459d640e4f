"""A file of labelled examples as a table that is read whole. fastText's lines with __label__ count as one too."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.text.archives import open_one
from trainers.text.columns import Column, vector_parts
from trainers.text.decoding import Decoding, guess_warning
from trainers.text.delimited import Row, lines_of
from trainers.text.headings import WORD, headings
from trainers.text.streams import Stream
from trainers.text.table import Table
from trainers.transfer.options import TableOptions

_SHAPE = _("Give each row a text and a label, with a comma or a tab between them.")
_HEADINGS = ("premise", "hypothesis", "question", "answer", "pos", "upos", "ner", "first", "second")
_TAGS = headings("tag label pos upos ner")
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_FASTTEXT_LABEL = re.compile(r"(?<!\S)__label__([^\s,]+)(?: ?,)?")


class Sheet(NamedTuple):
    table: Table
    rows: list[Row]
    warnings: list[str]


def read_sheet(path: Path, options: TableOptions, report: Report = silent) -> Sheet:
    with open_one(path, report) as (stream, inside):
        warnings: list[str] = []
        if stream.peek(4096).replace(b"\0", b"").count(b"__label__") > 1:
            stream, warnings = _as_records(stream, options.encoding)
        known = [*_HEADINGS, options.text, options.label]
        table = Table(stream, options.encoding, header=options.header, known=known, spaces=True, sheet=inside)
        rows = table.read_all()
    if options.kind in ("auto", "words") and (lists := _lists_of_tags(table)):
        warnings += table.warnings
        table = Table(_stream_of(_word_by_word(lists, rows), stream))
        rows = table.read_all()
    if not rows:
        raise UserError(_("{name} is empty. {shape}", name=table.name, shape=_SHAPE))
    if table.width < 2:
        raise UserError(_("{name} has no columns that line up. {shape}", name=table.name, shape=_SHAPE))
    if len(rows) < 2:
        raise UserError(_("{name} has too few rows to learn from. {shape}", name=table.name, shape=_SHAPE))
    if long := next((row for row in rows if row.surplus > 0), None):
        raise UserError(
            _(
                "Line {line} of {name} has {count} cells, where most have {width}: {text}. "
                'Put "quotes" round a cell that holds {delimiter}.',
                line=long.line,
                name=table.name,
                count=table.width + long.surplus,
                width=table.width,
                text=quoted(table.delimiter.join(long.cells)),
                delimiter=quoted(table.delimiter),
            )
        )
    return Sheet(table, rows, warnings + table.warnings)


def _as_records(stream: Stream, encoding: str) -> tuple[Stream, list[str]]:
    """Rewrite fastText's lines as JSON Lines. Several labels on one line make one label together."""
    decoding = Decoding(stream, encoding)
    records = (
        {"label": " ".join(sorted(_FASTTEXT_LABEL.findall(line))), "text": _FASTTEXT_LABEL.sub("", line)}
        for line in lines_of(decoding.blocks())
        if line.strip()
    )
    rewritten = _stream_of(records, stream)
    return rewritten, [guess_warning(stream.name, decoding.guessed)] if decoding.guessed else []


def _stream_of(records: Iterable[dict[str, str]], source: Stream) -> Stream:
    data = "\n".join(map(json.dumps, records)).encode()
    return Stream(io.BytesIO(data), source.name, len(data), source.report)


def _items(column: Column, cell: str) -> list[str]:
    if cell.startswith(("['", '["')):  # as pandas writes a list into CSV
        return [re.sub(r"\\(.)", r"\1", item[1:-1]) for item in _QUOTED.findall(cell)]
    return vector_parts(cell) if column.is_vector else cell.split("\n" if "\n" in cell else " ")


def _lists_of_tags(table: Table) -> list[Column]:
    """Find a list of tokens and lists of as many tags, which is how Hugging Face's sets hold a sentence on each row."""
    tokens = next((column for column in table.columns if column.headed(WORD) and column.words > 1.5), None)
    if tokens is None:
        return []
    items = {column: [_items(column, cell) for cell in column.cells] for column in table.columns}
    alike = [column for column in table.columns if list(map(len, items[column])) == list(map(len, items[tokens]))]
    kinds = {column: len({item for row in items[column] for item in row}) for column in alike}
    has_tags = any(column.headed(_TAGS) or 2 * kinds[column] <= kinds[tokens] for column in alike)  # not the text again
    return alike if has_tags and alike[1:] else []


def _word_by_word(lists: list[Column], rows: list[Row]) -> Iterator[dict[str, str]]:
    names = ["sentence_id", *(column.name for column in lists)]
    for row in rows:
        for items in zip_longest(*(_items(column, row.cells[column.at]) for column in lists), fillvalue=""):
            yield dict(zip(names, [str(row.line), *items], strict=True))
