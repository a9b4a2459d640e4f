"""Pairs of words that translate each other: from a table, bundled, or spelt alike in both spaces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations
from pathlib import Path

import numpy as np

from explorer.features.compare.change import shared_rows
from explorer.places import ASSETS
from explorer.space.space import Rows, Space
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.text.han import has_han
from trainers.text.markup import plain_cell
from trainers.text.records import Words
from trainers.text.table import open_table

BUNDLED = "english-chinese"
_BUNDLED_PATH = ASSETS / "dictionaries" / f"{BUNDLED}.tsv"
_BUNDLED_FROM = 200  # pairs that the spaces must have for the bundled dictionary to be taken unasked
_HEADINGS = ("source", "target", "src", "tgt", "translation", "english", "chinese", "french", "german", "spanish")
_ALTERNATIVES = re.compile(r"[,;/|，；、\n]")
# A dictionary's notes on a word, such as {f}, [coll.], adj. and the to of a verb.
_NOTE = re.compile(r"\{[^{}]*\}|\[[^][]*\]|[(（][^()（）]*[)）]|(?<![\w.])[a-z]{1,4}\.(?!\w\.)|^\s*to ")
_SAMPLE = 300  # rows that decide which column is in which language
_MOST_COLUMNS = 12


@dataclass(frozen=True, eq=False)
class Pairs:
    """Rows of two spaces. A word with several translations comes several times."""

    name: str  # of the dictionary; empty for words that are spelt alike
    first: Rows
    second: Rows
    lacking: int = 0  # rows of the dictionary that gave no pair
    warnings: Sequence[str] = ()


def find_pairs(first: Space, second: Space, dictionary: str | Path = "", report: Report = silent) -> Pairs:
    """With no dictionary, English and Chinese take the bundled one, and other spaces the words that they share."""
    if dictionary:
        return read_pairs(first, second, dictionary, report)
    if _is_chinese(first) != _is_chinese(second):
        pairs = read_pairs(first, second, BUNDLED, report)
        if len(pairs.first) >= _BUNDLED_FROM:
            return pairs
    return Pairs("", *shared_rows(first, second))


def _is_chinese(space: Space) -> bool:
    common = space.commonest(200)
    return 2 * sum(map(has_han, common)) > len(common)


def read_pairs(first: Space, second: Space, dictionary: str | Path, report: Report = silent) -> Pairs:
    """The two columns are taken, in either order, that the two spaces know best."""
    path = _BUNDLED_PATH if dictionary == BUNDLED else Path(dictionary).expanduser()
    with open_table(path, known=_HEADINGS, spaces=True, verbatim=True, report=report) as table:
        rows = [
            [cell.replace(" ", ",") if isinstance(cell, Words) else cell.strip() for cell in row.cells]
            for row in table.read_all()
        ]
        columns = [column.at for column in table.columns if column.has_letters][:_MOST_COLUMNS]
        warnings = table.warnings
    if len(columns) < 2:
        raise UserError(
            _("{name} needs two columns of words. Write a word and its translation on each line.", name=path.name)
        )
    in_first, in_second = (cache(partial(_entries, space)) for space in (first, second))
    sample = rows[:: 1 + len(rows) // _SAMPLE]

    def known(choice: tuple[int, int]) -> int:
        """Count different pairs, since a column of tags such as noun has few."""
        found = [(in_first(row[choice[0]]), in_second(row[choice[1]])) for row in sample]
        return min(len({pair[side] for pair in found if all(pair)}) for side in (0, 1))

    source, target = max(permutations(columns, 2), key=known)
    pairs: dict[tuple[int, int], None] = {}
    lacking = 0
    for at, row in enumerate(rows):
        if at % 1024 == 0:
            report(Progress(_("Looking up the dictionary’s words"), at / len(rows)))
        own = [(ours, theirs) for ours in in_first(row[source]) for theirs in in_second(row[target])]
        pairs.update(dict.fromkeys(own))
        if not own:
            lacking += 1
    ours, theirs = np.array(list(pairs), np.intp).reshape(-1, 2).T
    return Pairs(BUNDLED if dictionary == BUNDLED else path.name, ours, theirs, lacking, warnings)


def _entries(space: Space, cell: str) -> tuple[int, ...]:
    """Return the rows of the words in a cell, which may list several, with a dictionary's notes on them."""
    bare = _NOTE.sub(" ", plain_cell(cell))
    words = [cell] if cell in space else filter(None, map(str.strip, _ALTERNATIVES.split(bare)))
    rows = (space.row(entry) for word in words if (entry := space.spelling(word)) is not None)
    return tuple(row for row in rows if space.norms[row])
