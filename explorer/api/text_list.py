"""Some texts of a space, as a script gets them."""

import html
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import exported
from explorer.features.texts.findings import Listing
from explorer.formats.output_kinds import LISTING, optional_output
from explorer.formats.overwriting import Inputs
from explorer.formats.table import Cell, Table, write_csv
from explorer.space.neighbours import Match
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.base.scores import as_score

_SHOWN = 20  # rows, in a notebook
_SHOWN_LENGTH = 400


class TextMatch(Match):
    """A named tuple of `word`, which is the whole text, and `score`. It also has three attributes."""

    row: int  # from 0
    id: str
    details: dict[str, Cell]  # why it is listed, such as its suggested label


class TextList(list[TextMatch]):
    """A list of `TextMatch` that can be saved, and shows as a table in a notebook. A slice of it is one too."""

    def __init__(self, _opened: OpenSpace, _listing: Listing, _inputs: Inputs) -> None:
        space = _opened.space
        assert isinstance(space, TextSpace)
        self._opened = _opened
        self._space = space
        self._inputs = _inputs
        self._columns = list(_listing.columns)
        for at, row in enumerate(_listing.rows.tolist()):
            details = {name: values[at] for name, values in _listing.columns.items()}
            match = TextMatch(space.texts[row], float(details.pop("score", 1)))
            match.row = row
            match.id = space.ids[row]
            match.details = details
            self.append(match)

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        if not isinstance(index, slice):
            return found
        part = TextList.__new__(TextList)
        vars(part).update(vars(self))
        part.extend(found)
        return part

    def table(self) -> dict[str, list[Cell]]:
        """Return the columns that `save` writes, which `pandas.DataFrame` takes as they are."""
        columns, rows = exported(self._own_table(), self._opened)
        listed = list(rows)
        return {name: [row[at] for row in listed] for at, name in enumerate(columns)}

    def save(self, path: PathLike, *, replace: bool = False) -> None:
        """Write a CSV with each text's id, metadata, region and coordinates."""
        out = Path(path).expanduser()
        if out.suffix.lower() != ".csv":
            raise UserError(f"A list of texts is saved as CSV. End the name {out.name} in .csv.")
        self._inputs.check(optional_output(out, LISTING), replace)
        write_csv(exported(self._own_table(), self._opened), out)

    def _own_table(self) -> Table:
        rows = [[self._space.words[match.row], *self._cells(match)] for match in self]
        return Table(["word", *self._columns], rows)

    def _cells(self, match: TextMatch) -> Iterator[Cell]:
        return (match.score if name == "score" else match.details[name] for name in self._columns)

    def _repr_html_(self) -> str:
        labels = self._space.label_columns[:2]
        rows = [_html_row("th", ["id", "text", *labels, *self._columns])]
        for match in self[:_SHOWN]:
            own = [self._space.columns[name].values[match.row] for name in labels]
            rows.append(_html_row("td", [match.id, match.word, *own, *self._cells(match)]))
        return f"<table>{''.join(rows)}</table><p>{min(_SHOWN, len(self)):,} of {len(self):,} shown</p>"


def _html_row(tag: str, cells: list[Cell]) -> str:
    texts = (as_score(cell) if isinstance(cell, float) else str(cell) for cell in cells)
    short = (text if len(text) <= _SHOWN_LENGTH else text[:_SHOWN_LENGTH] + "…" for text in texts)
    ignored = "tex2jax_ignore mathjax_ignore"  # or a notebook would set the text between two prices as a formula
    return (
        "<tr>"
        + "".join(f'<{tag} class="{ignored}" style="text-align: left">{html.escape(text)}</{tag}>' for text in short)
        + "</tr>"
    )
