"""What the table under a map of texts lists: `find_texts` is the slow stage, and `arrange_texts` the quick one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import COLUMN, Scope, TextList
from explorer.features.texts import findings
from explorer.features.texts.findings import Listing
from explorer.formats.table import Cell
from explorer.projection.regions import Regions
from explorer.space.columns import passing
from explorer.space.reading import read_query
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace, of_texts
from trainers.base.progress import Report, silent

TEXT = "text"
REGION = "region"
ROW = "row"
MOST_RANKED = 100  # of a list that ranks every text


class Arranged(NamedTuple):
    listing: Listing  # with the list's own columns, such as the score
    columns: Mapping[str, Sequence[Cell]]  # all that are shown, by key
    total: int  # before the filters


def find_texts(space: TextSpace, wanted: TextList, selection: Sequence[str], report: Report = silent) -> Listing:
    if wanted.kind == "selection":
        return Listing(space.rows(selection), {})
    if wanted.kind == "nearest":
        return _nearest(space, wanted.near)
    if wanted.kind == "duplicates":
        return findings.near_duplicates(space, report=report)
    if wanted.kind == "outliers":
        return findings.outliers(space, report)
    if wanted.kind == "mislabelled":
        return findings.mislabelled(space, wanted.label, report)
    return Listing(np.arange(len(space)), {})


def _nearest(space: TextSpace, phrase: str) -> Listing:
    cosines = space.cosines(read_query(phrase, space).direction(space))
    rows = np.argsort(-cosines, kind="stable")
    rows = rows[space.norms[rows] > 0]
    return Listing(rows, {"score": cosines[rows].tolist()})


def region_by_name(words: Sequence[str], regions: Regions | None, names: Sequence[str]) -> dict[str, str]:
    """Return the name of the coarsest region of each mapped text."""
    if not regions:
        return {}
    return {word: names[number] for word, number in zip(words, regions.numbers[0].tolist(), strict=True)}


def arrange_texts(
    opened: OpenSpace,
    found: Listing,
    wanted: TextList,
    scope: Scope,
    regions: Mapping[str, str],
    report: Report = silent,
) -> Arranged:
    """Filter and sort a list. What the map's own filters leave out is not listed either."""
    space = of_texts(opened.space)
    allowed = opened.allowed(scope, report)
    if wanted.where:
        allowed = allowed & passing(space.columns, wanted.where)
    if wanted.containing:
        allowed = allowed & np.isin(np.arange(len(space)), space.containing(wanted.containing))
    most = MOST_RANKED if wanted.kind in ("nearest", "outliers") else None
    listing = found.only(np.flatnonzero(allowed[found.rows])[:most])
    columns = _columns(space, listing, wanted.label, regions)
    if wanted.sort in columns:
        listing = listing.only(_order(space, listing.rows, wanted, columns[wanted.sort]))
        columns = _columns(space, listing, wanted.label, regions)
    return Arranged(listing, columns, len(found.rows))


def _columns(space: TextSpace, listing: Listing, label: str, regions: Mapping[str, str]) -> dict[str, Sequence[Cell]]:
    """The label stands beside the text, and the rest of the metadata last."""
    rows = listing.rows.tolist()
    facts = {COLUMN + name: [one.values[row] for row in rows] for name, one in space.columns.items()}
    labels = [label] if label in space.columns else space.label_columns[:1]
    columns: dict[str, Sequence[Cell]] = {TEXT: [space.texts[row] for row in rows]}
    columns |= {COLUMN + name: facts[COLUMN + name] for name in labels}
    columns |= reversed(list(listing.columns.items()))
    columns[REGION] = [regions.get(space.words[row], "") for row in rows]
    if not space.id_column:
        columns[ROW] = rows
    return columns | facts


def _order(space: TextSpace, rows: Rows, wanted: TextList, cells: Sequence[Cell]) -> Rows:
    """Numbers are sorted as numbers, with the blanks last in either direction."""
    column = space.columns.get(wanted.sort.removeprefix(COLUMN)) if wanted.sort.startswith(COLUMN) else None
    if column and column.numbers is not None:
        numbers = column.numbers[rows]
        return np.argsort(-numbers if wanted.is_descending else numbers, kind="stable")
    keys = [cell.casefold() if isinstance(cell, str) else cell for cell in cells]
    return np.array(sorted(range(len(keys)), key=keys.__getitem__, reverse=wanted.is_descending), np.intp)
