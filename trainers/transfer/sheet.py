"""A file of labelled examples as a table that is read whole. fastText's lines with __label__ count as one too."""

import io
import json
import re
from pathlib import Path
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.text.archives import open_one
from trainers.text.decoding import Decoding, guess_warning
from trainers.text.delimited import Row, lines_of
from trainers.text.streams import Stream
from trainers.text.table import Table
from trainers.transfer.options import TableOptions

_SHAPE = _("Give each row a text and a label, with a comma or a tab between them.")
_HEADINGS = ("premise", "hypothesis", "question", "answer", "pos", "upos", "ner", "first", "second")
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
    data = "\n".join(map(json.dumps, records)).encode()
    rewritten = Stream(io.BytesIO(data), stream.name, len(data), stream.report)
    return rewritten, [guess_warning(stream.name, decoding.guessed)] if decoding.guessed else []
