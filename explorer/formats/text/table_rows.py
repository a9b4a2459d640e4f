"""Reads the rows of a table whose layout is known."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from operator import itemgetter

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.rows.collector import Collector
from explorer.formats.text.parsing import is_cut, parser_for
from explorer.formats.text.row import RowShape
from explorer.formats.text.table_layout import Layout
from trainers.base.wording import _
from trainers.text.columns import vector_parts
from trainers.text.delimited import Row

Labeller = Callable[[int, list[str]], list[bytes]]  # a row's number and cells → its word and facts
_STAND_IN = b"x"  # for the word, so that the parser of word2vec text can do the numbers


class RowReader:
    """`places` are those of the cells that make the vector."""

    def __init__(self, source: Source, layout: Layout, shape: RowShape, places: list[int]) -> None:
        self._source = source
        self._layout = layout
        self._shape = shape
        self._last = max(*places, layout.word.at if layout.word else 0)
        self._ends_in_number = places[-1] >= layout.table.width - 1
        self._values = itemgetter(*places) if places[1:] else itemgetter(slice(places[0], places[0] + 1))
        self._count = 0

    def is_cut(self, last: Row) -> bool:
        """Say whether the table's last row stops short."""
        if self._layout.table.ends_in_newline or not self._layout.table.delimiter or self._layout.dimension:
            return False
        line = self._line(last).rstrip()
        return last.surplus < 0 or (self._ends_in_number and is_cut(line, self._shape, self._source.stream.cut_short))

    def collect(self, table: Iterable[Row], rows: Collector, label: Labeller, facts: list[str]) -> None:
        remaining = iter(table)
        size = 2 + 300_000 // self._shape.dimensions
        batch = list(islice(remaining, size))
        while batch and not rows.full:
            following = list(islice(remaining, size))
            cut = batch.pop() if not following and self.is_cut(batch[-1]) else None
            self._add(batch, rows, label, facts)
            self._source.stream.report_progress()
            if cut and not rows.full:
                rows.warn_cut_short(_("in line {line}, which was skipped", line=cut.line))
                return
            batch = following
        if self._source.stream.cut_short and not rows.full:
            rows.warn_cut_short(_("after row {count:,}", count=self._count))

    def _fits(self, row: Row) -> bool:
        return row.surplus <= 0 and self._last < len(row.cells) + row.surplus

    def _line(self, row: Row) -> bytes:
        """Write the row as a line of word2vec text, with no numbers if any is lacking."""
        cells = self._values(row.cells)
        if self._layout.is_packed:
            cells = vector_parts(cells[0])
        numbers = " ".join(cells) if self._fits(row) and "" not in cells else ""
        return b"%b %b\n" % (_STAND_IN, numbers.replace("\n", " ").encode("utf-8", "replace"))

    def _add(self, batch: list[Row], rows: Collector, label: Labeller, facts: list[str]) -> None:
        labels = [label(self._count + at, row.cells) for at, row in enumerate(batch)]
        self._count += len(batch)
        parsed = parser_for(self._source)(b"".join(map(self._line, batch)), self._shape)
        whole = np.array([token == _STAND_IN for token in parsed.tokens], bool)  # extra numbers would join the word
        good = parsed.lines[whole].tolist()
        columns = {name: [labels[at][place] for at in good] for place, name in enumerate(facts, 1)}
        places = np.array([batch[at].line for at in good], np.int64)
        rows.add([labels[at][0] for at in good], parsed.vectors[whole], places, columns)
        for at in sorted(set(range(len(batch))) - set(good)):
            row = batch[at]
            if self._fits(row):
                cause = _("with a value that is missing or not a number")
            elif row.surplus > 0:
                cause = _("with too many cells ({width:,} were expected)", width=len(row.cells))
            else:
                cause = _("with too few cells ({width:,} were expected)", width=len(row.cells))
            rows.skip(row.line, cause, labels[at][0])


def widened(layout: Layout, table: Iterable[Row]) -> tuple[list[Row], int]:
    """Turn a long table into a row for each word: its first row, and then its numbers. Also say how many those are."""
    assert layout.word and layout.dimension
    firsts: dict[str, Row] = {}
    numbers: dict[str, dict[str, str]] = defaultdict(dict)
    for row in table:
        word = row.cells[layout.word.at].strip(" ")
        axis = row.cells[layout.dimension.at].strip()
        firsts.setdefault(word, row)
        numbers[word].setdefault(sys.intern(axis), row.cells[layout.values[0].at])
    counts = Counter(axis for own in numbers.values() for axis in own if axis)
    axes = [axis for axis, count in counts.items() if count > 1 or len(numbers) < 3]  # a row of totals has its own
    order = sorted(axes, key=lambda axis: (len(axis), axis))  # d2 comes before d10
    rows = [Row(row.line, row.cells + [numbers[word].get(axis, "") for axis in order]) for word, row in firsts.items()]
    return rows, len(order)
