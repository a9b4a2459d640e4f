"""Prints a list of texts, and saves it."""

from collections.abc import Mapping
from pathlib import Path

from explorer.cli.terminal import ProgressLine, print_json, print_table
from explorer.drawing.text import visible
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import exported
from explorer.features.texts.findings import Listing
from explorer.formats.table import Cell, write_csv
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.scores import as_score

_SHOWN_LENGTH = 200


def show_listing(opened: OpenSpace, listing: Listing, as_json: bool, csv: Path | None) -> None:
    space = opened.space
    assert isinstance(space, TextSpace)
    if csv:
        with ProgressLine() as report:
            write_csv(exported(listing.table(space), opened, report), csv)
    entries = []
    lines = [["id", *listing.columns, *space.label_columns[:1], "text"]]
    for at, row in enumerate(listing.rows.tolist()):
        own = {name: values[at] for name, values in listing.columns.items()}
        entries.append(entry_of(space, space.words[row], own))
        label = [space.columns[name].values[row] for name in space.label_columns[:1]]
        cells = [space.ids[row], *own.values(), *label, space.texts[row]]
        lines.append(list(map(_shown, cells)))
    if as_json:
        print_json(entries)
    elif entries:
        print_table(lines)


def entry_of(space: Space, word: str, own: Mapping[str, object]) -> dict[str, object]:
    """Return an item for JSON. A text is whole, and has its row, its id and its metadata."""
    if not isinstance(space, TextSpace) or word not in space:
        return {"word": word, **own}
    row = space.row(word)
    metadata = {name: column.values[row] for name, column in space.columns.items()}
    return {"word": space.texts[row], **own, "row": row, "id": space.ids[row], "metadata": metadata}


def _shown(cell: Cell) -> str:
    return as_score(cell) if isinstance(cell, float) else visible(" ".join(str(cell).split()), _SHOWN_LENGTH)
