"""The ways of colouring a map. Each is a function, and a line in `COLOURINGS`."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.scene import Categories, Ramp
from explorer.drawing.theme import RAMP_STEPS
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.features.explore.state import COLUMN, GROUP_COLOURING, USUAL_COLOURING, Group
from explorer.projection.regions import Regions
from explorer.projection.word_map import WordMap
from explorer.space.columns import Column, find_column
from explorer.space.estimates import with_signs
from explorer.space.space import Rows, Space
from trainers.base.progress import Report, silent
from trainers.base.scores import as_short_score
from trainers.base.wording import _

Colours = tuple[NDArray[np.uint8], Categories | Ramp]  # a number for each mapped word, and the legend

_MOST_CATEGORIES = 9  # as many as a colour-blind-safe palette can keep apart
_RANK_TITLES = {
    "counts": _("Frequency rank (by count)"),
    "file": _("Frequency rank (order in the file)"),
    "english": _("Frequency rank (in the bundled English)"),
    "chinese": _("Frequency rank (in the bundled Chinese)"),
}


class Source(NamedTuple):
    """What a map's colours may be worked out from."""

    opened: OpenSpace
    word_map: WordMap
    answer: Answer | None = None
    groups: Sequence[Group] = ()
    report: Report = silent
    detail: float = 1.0  # of its regions
    is_draft: bool = False  # the points still move, so they have no areas yet

    def regions(self) -> Regions:
        return self.opened.regions(self.word_map, self.detail, self.is_draft, self.report)


class Colouring(NamedTuple):
    colours: Callable[[Source], Colours]
    uses_ranks: bool = False  # it is offered only for a space whose words have ranks by frequency
    uses_answer: bool = False  # it needs a query, and follows it
    uses_groups: bool = False  # it follows the groups


def by_region(source: Source) -> Colours:
    return source.regions().point_colours(), Categories((), are_regions=True)


def by_frequency(source: Source) -> Colours:
    """Words whose rank is not known all come just after those whose rank is."""
    frequency = source.word_map.space.frequency
    ranks = np.minimum(frequency.ranks[source.word_map.rows], frequency.known) + 1
    legend = Ramp(_RANK_TITLES[frequency.basis], f"{ranks.max():,}", f"{ranks.min():,}")
    return _steps(-np.log(ranks), -np.log(ranks.max()), -np.log(ranks.min())), legend


def by_similarity(source: Source) -> Colours:
    assert source.answer
    cosines = source.word_map.space.cosines(source.answer.direction)[source.word_map.rows]
    others = cosines[cosines < 0.9999]  # the word itself would squeeze everything else into the faint end
    low, high = np.quantile(others, [0.02, 1]) if len(np.unique(others[:9])) > 1 else (0.0, 1.0)
    title = _("Cosine with {name}", name=with_signs(source.answer.name, source.word_map.space))
    return _steps(cosines, low, high), Ramp(title, as_short_score(low), as_short_score(high))


def by_groups(source: Source) -> Colours:
    """A map that has no word of any group, such as the next one after theirs, takes the usual colours."""
    numbers, legend = group_colours(source.word_map.space, source.word_map.rows, source.groups)
    return by_region(source) if source.groups and not legend.colours else (numbers, legend)


def group_colours(space: Space, rows: Rows, groups: Sequence[Group]) -> tuple[NDArray[np.uint8], Categories]:
    """Colour some rows by their groups. The legend holds only what is among them, and says if a group is not whole."""
    members = [np.isin(rows, marked_rows(space, group.words)) for group in groups]
    is_taken = np.zeros(len(rows), bool)
    visible = []  # a group whose words all take the colour of later ones is not
    for is_member in reversed(members):
        visible.append(bool((is_member & ~is_taken).any()))
        is_taken |= is_member
    shown = list(compress(zip(groups, members, strict=True), reversed(visible)))
    numbers = np.full(len(rows), len(shown), np.uint8)
    names: list[str] = []
    for number, (group, is_member) in enumerate(shown):
        numbers[is_member] = number
        count = int(is_member.sum())
        size = len(group.words)
        short = group.name if len(group.name) <= 22 else group.name[:21] + "…"
        names.append(short if count == size else f"{short} ({count:,}/{size:,})")
    has_others = bool((numbers == len(shown)).any())
    if has_others:
        names.append(_("other words"))
    return numbers, Categories(names, "", has_others, [group.colour for group, _is_member in shown])


COLOURINGS = {
    USUAL_COLOURING: Colouring(by_region),
    "frequency": Colouring(by_frequency, uses_ranks=True),
    "similarity": Colouring(by_similarity, uses_answer=True),
    GROUP_COLOURING: Colouring(by_groups, uses_groups=True),
}


def offered_colourings(space: Space) -> list[str]:
    """Return the built-in colourings that mean something in a space."""
    return [kind for kind, colouring in COLOURINGS.items() if space.frequency.known or not colouring.uses_ranks]


def colours_of(source: Source, kind: str | None) -> Colours:
    """Colour a map, or give it one colour if `kind` is None. The usual colouring stands in for one that cannot work."""
    space = source.word_map.space
    if kind is None:
        return np.zeros(len(source.word_map.rows), np.uint8), Categories(())
    if kind.startswith(COLUMN):
        return _by_column(source.word_map.rows, find_column(space.columns, kind.removeprefix(COLUMN)))
    if kind not in offered_colourings(space) or (COLOURINGS[kind].uses_answer and source.answer is None):
        kind = USUAL_COLOURING
    return COLOURINGS[kind].colours(source)


def marked_rows(space: Space, words: Sequence[str]) -> Rows:
    """Find marked words. Marks apply to every space, and another may spell a word in another case or script."""
    return space.rows(word if word in space else next(iter(space.respellings(word)), word) for word in words)


def _by_column(rows: Rows, column: Column) -> Colours:
    """Groups keep their colours under any filter. Numbers that span orders of magnitude get a log scale."""
    if column.is_scale and column.numbers is not None:
        low, high = float(np.nanmin(column.numbers)), float(np.nanmax(column.numbers))
        values = np.nan_to_num(column.numbers[rows], nan=low)
        is_log = 0 < 1000 * low < high
        steps = _steps(np.log(values), np.log(low), np.log(high)) if is_log else _steps(values, low, high)
        title = _("{name} (log scale)", name=column.name) if is_log else (column.name)
        return steps, Ramp(title, f"{low:,.6g}", f"{high:,.6g}")
    names = [level or _("(blank)") for level in column.levels[:_MOST_CATEGORIES]]
    if len(column.levels) > _MOST_CATEGORIES:
        names[-1] = _("{count:,} others", count=len(column.levels) - _MOST_CATEGORIES + 1)
    legend = Categories(names, (column.name), lumps_rest=len(column.levels) > _MOST_CATEGORIES)
    return np.minimum(column.codes[rows], _MOST_CATEGORIES - 1).astype(np.uint8), legend


def _steps(values: np.ndarray, low: float, high: float) -> NDArray[np.uint8]:
    shares = (values - low) / (high - low) if high > low else np.ones(len(values))
    return np.rint(np.clip(shares, 0, 1) * (RAMP_STEPS - 1)).astype(np.uint8)
