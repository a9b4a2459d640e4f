"""Reads a table of a word's sentences: perhaps with labels, or parted round the word as in a concordance."""

import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from explorer.features.senses.labelled_lines import MOST_LABELS, Line, holds, label_key, split_labels
from explorer.features.senses.occurrences import pattern_for
from trainers.base.errors import UserError
from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.archives import open_one
from trainers.text.columns import Column
from trainers.text.decoding import encoding_option
from trainers.text.han import has_han
from trainers.text.markup import plain_cell
from trainers.text.roles import LABEL, TEXT, Roles
from trainers.text.table import Table, is_tabular, table_format

_COLUMN = _("The column's name, or its number from 1. If empty, it is guessed.")
_BOUNDS = re.compile(r"</?s>")  # of sentences, in Sketch Engine's concordances


@dataclass(frozen=True, kw_only=True)
class FileOptions(Options):
    column: str = option("", _("Column of sentences"), _COLUMN)
    label_column: str = option("", _("Column of labels"), _COLUMN)
    encoding: str = encoding_option()


def table_lines(word: str, path: Path, options: FileOptions) -> tuple[list[Line], list[str]]:
    """Return each row's label and sentence, and any warnings. There are no lines unless it is a table with the word."""
    with ExitStack() as stack:
        try:
            stream, sheet = stack.enter_context(open_one(path))
        except UserError:  # an archive of several files is a corpus
            return [], []
        is_table = bool(table_format(stream))
        if not (is_table or is_tabular(stream)):
            return [], []
        table = Table(stream, options.encoding, known=[options.column, options.label_column], sheet=sheet)
        has_labels = table.width <= 2 and not (table.header or table.columns[0].is_id)  # each before a tab
        if has_labels and not (is_table or options.column):
            return [], []
        rows = [row.cells for row in table.read_all()]
    pattern = pattern_for(word)
    roles = Roles(table)
    keyword = None if options.column else _keyword_column(table, word)
    if keyword:
        parts = [cells[keyword.at - 1 : keyword.at + 2] for cells in rows]
        gap = "" if has_han(word) else " "
        sentences = [
            gap.join([left, f"[[{hit}]]" if pattern.search(hit) else hit, right]) for left, hit, right in parts
        ]
    else:
        role = TEXT._replace(suits=lambda column: sum(len(cell) for cell in column.cells if holds(cell, pattern)))
        if not (column := roles.find(role, options.column, "column")):
            return [], []
        sentences = [cells[column.at] for cells in rows]
    sentences = [" ".join(plain_cell(_BOUNDS.sub(" ", sentence)).split()) for sentence in sentences]
    labels = roles.find(LABEL, options.label_column) if options.label_column else _label_column(roles, bool(keyword))
    if labels is None:
        return split_labels(word, sentences), table.warnings
    spellings: dict[str, str] = {}
    names = [" ".join(cells[labels.at].split()).removesuffix(".") for cells in rows]
    lines = [
        Line(spellings.setdefault(label_key(name), name), text) for name, text in zip(names, sentences, strict=True)
    ]
    return lines, table.warnings


def _keyword_column(table: Table, word: str) -> Column | None:
    """Find the column of a concordance that holds only the word, with what precedes and follows it on either side."""
    pattern = pattern_for(word)
    for left, middle, right in zip(table.columns, table.columns[1:], table.columns[2:], strict=False):
        is_context = (
            left.words > 1 and right.words > 1 and not any(side.mostly(pattern.search) for side in (left, right))
        )
        if is_context and middle.mostly(pattern.fullmatch):
            return middle
    return None


def _label_column(roles: Roles, needs_heading: bool) -> Column | None:
    """Its heading says what it is, or else it is the only other column whose few values are repeated."""
    counts = {column: len(set(map(label_key, column.values))) for column in roles.free}
    few = [column for column, count in counts.items() if count <= MOST_LABELS]
    if headed := [column for column in few if column.headed(LABEL.headings) and not column.is_counter]:
        return max(headed, key=lambda column: column.headed(LABEL.headings))
    repeating = [column for column in few if 2 <= counts[column] <= len(column.values) / 2]
    return repeating[0] if len(repeating) == 1 and not needs_heading else None
