"""The figures and tables of a comparison."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from explorer.drawing.camera import Box, bounds_of
from explorer.drawing.scene import Arrow, Bar, Bars, Categories, Cloud, Guide, Scene
from explorer.drawing.theme import LIGHT
from explorer.features.compare.change import ChangeOptions, padded
from explorer.features.compare.comparison import Neighbour, Series
from explorer.features.compare.frequency_change import Frequencies
from explorer.features.compare.groups import Group
from explorer.features.compare.ranking import Ranking
from explorer.formats.table import Cell, Table
from explorer.projection.pca import pca
from explorer.space.space import Floats, Rows, Space
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined

_BANDS = 8  # of frequency, for the trend lines
_COMMONEST = 600
VERDICTS = {True: _("more than chance"), False: _("could be chance"), None: _("not tested")}
_YES_OR_NO = {True: "yes", False: "no", None: ""}
_AXES = {
    "contexts": _("Change, against a typical word's"),
    "cosine": _("1 − aligned cosine"),
    "overlap": _("Share of neighbours that differ"),
}
_BESIDE_PATH = 7  # neighbours from each period


class Stop(NamedTuple):
    """A word in one period. A change is 1 minus the aligned cosine, and None where there is nothing to compare."""

    period: str
    seen: int | None
    from_first: float | None
    from_previous: float | None
    neighbours: list[str]


def _trend(across: Floats, heights: Floats) -> Guide:
    """The caption names it, since a name on the chart would lie among the words."""
    known = np.flatnonzero(~np.isnan(heights))
    bands = np.array_split(known[np.argsort(across[known])], int(np.clip(len(known) // 8, 1, _BANDS)))
    points = [(np.median(across[band]), np.median(heights[band])) for band in bands if len(band)]
    return Guide("", np.array(points, np.float32).reshape(-1, 2))


def marked(scene: Scene, point: int | None) -> Scene:
    return replace(scene, chosen=() if point is None else (point,))


def size_scene(sizes: Sequence[tuple[str, int, int]]) -> Scene:
    """Plot the sizes, given each group's name, texts and words."""
    bars = (Bar(name, words, counted(words, "word"), counted(texts, "text")) for name, texts, words in sizes)
    return Scene(bars=Bars(tuple(bars)), title=_("The size of each group"))


def _by_frequency(ranking: Ranking) -> tuple[Rows, str]:
    """Return the places of the ranked words, commonest first, and the title of an axis in that order.

    A word is as rare as it is in the space where it is rarer. A space's own ranks count before borrowed ones.
    """
    sides = list(
        zip((ranking.alignment.first.frequency, ranking.alignment.second.frequency), ranking.rows, strict=True)
    )
    measured = [one.ranks[rows] for one, rows in sides if one.is_measured]
    borrowed = [one.ranks[rows] for one, rows in sides if one.known]
    if not borrowed:
        return np.argsort(sides[0][0].ranks[sides[0][1]]), _("Words, unordered (frequency unknown)")
    later = np.max(measured or borrowed, axis=0)
    if counts := [one for one in ranking.counts if one is not None]:
        return np.lexsort((later, -np.min(counts, axis=0))), _("Rank by frequency, commonest first")
    title = _("Rank by place in the files") if measured else _("Rank by frequency in the bundled space")
    return np.argsort(later, kind="stable"), title


def _judged_cloud(points: Floats, words: list[str], verdicts: Sequence[bool | None]) -> Cloud:
    """Colour the words whose change is more than chance, if any word was tested."""
    if all(verdict is None for verdict in verdicts):
        return Cloud(points, words, np.zeros(len(points), np.uint8))
    legend = Categories([VERDICTS[True], VERDICTS[False]], lumps_rest=True, colours=LIGHT.categories[1:2])
    return Cloud(points, words, np.array([not verdict for verdict in verdicts], np.uint8), legend)


def ranking_scene(ranking: Ranking) -> Scene:
    """Plot change against frequency.

    With trained controls, the points are the means of the repeats, since only those can be set against them.
    """
    order, x_label = _by_frequency(ranking)
    heights = line = ranking.sizes if ranking.measure == "contexts" else ranking.changes
    caption = _("The line is the median at each frequency.")
    if ranking.p is None and ranking.repeats and ranking.control:
        heights = np.where(np.isnan(ranking.repeats.mean), heights, ranking.repeats.mean)
        line = ranking.control.mean
        caption = _("Each point is a mean over the repeats. The line is the median change between shuffled groups.")
    points = np.column_stack([np.argsort(order) + 1, heights]).astype(np.float32)
    box = bounds_of(points)
    return Scene(
        cloud=_judged_cloud(points, ranking.words, ranking.verdicts or ()),
        guides=(_trend(points[:, 0], line),),
        has_passing_marks=True,
        chart=Box(-0.02 * box.x1, 0, 1.04 * box.x1, max(0.01, 1.08 * box.y1)),
        title=joined(" → ", ranking.labels),
        caption=caption,
        x_label=x_label,
        y_label=_AXES[ranking.measure],
    )


def frequency_scene(found: Frequencies) -> Scene:
    """Plot the change in each word's frequency against how common it is."""
    if not found.changes:
        return Scene(message=found.summary())
    order = np.argsort([-sum(one.counts) for one in found.changes], kind="stable")
    points = np.column_stack([np.argsort(order) + 1, np.log2([one.ratio for one in found.changes])]).astype(np.float32)
    reach = 1.08 * max(1.0, float(np.abs(points[:, 1]).max()))
    return Scene(
        cloud=_judged_cloud(points, [one.word for one in found.changes], [one.above_noise for one in found.changes]),
        guides=(Guide("", np.array([[0, 0], [len(points), 0]], np.float32)),),
        has_passing_marks=True,
        chart=Box(-0.02 * len(points), -reach, 1.04 * len(points), reach),
        title=joined(" → ", found.labels),
        caption=_("Words above the line became commoner."),
        x_label=_("Rank by frequency, commonest first"),
        y_label=_("log₂ of the frequency ratio"),
    )


def commonest(ranking: Ranking) -> list[str]:
    return [ranking.words[at] for at in _by_frequency(ranking)[0][:_COMMONEST].tolist()]


def linked_maps(
    series: Series, pair: tuple[int, int], options: ChangeOptions, word: str, others: Sequence[str] = ()
) -> list[Scene]:
    """Project both aligned spaces at once, so that a place means the same on each map."""
    series.check_known(word, pair)
    alignment = series.trusted(*pair)
    lists = [list(series.nearest(at, word, options)) for at in pair]
    words = [word, *(one for found in lists for one in found), *others]
    own = [[one for one in dict.fromkeys(words) if series.knows(at, one)] for at in pair]
    first, second = (series.spaces[at].unit(series.spaces[at].rows(part)) for at, part in zip(pair, own, strict=True))
    points, share = _flattened(np.vstack([alignment.turned(first), padded(second, alignment.width)]))
    labels = [series.labels[at] for at in pair]
    near = [set(found) for found in lists]
    kinds = dict.fromkeys(near[0], 0) | dict.fromkeys(near[1], 1) | dict.fromkeys(near[0] & near[1], 2)
    names = [*labels, _("both")]
    legend = Categories(names, _("Neighbour in"))
    if any(one not in kinds and one != word for side in own for one in side):
        legend = Categories([*names, _("neither")], legend.title, lumps_rest=True, colours=LIGHT.categories[:3])
    box = bounds_of(points)
    size = max(box.width, box.height) or 1.0
    return [
        Scene(
            cloud=Cloud(places, side, np.array([kinds.get(one, 3) for one in side], np.uint8), legend),
            chosen=tuple(at for at, one in enumerate(side) if one == word),
            landmarks=tuple(at for at, one in enumerate(side) if one in neighbours),
            extent=box.grown(0.06 * size, 0.02 * size),
            title=label,
            caption=_("PCA of both aligned spaces, showing {share:percent} of the variance.", share=share),
        )
        for label, side, places, neighbours in zip(labels, own, np.split(points, [len(first)]), near, strict=True)
    ]


def word_path(series: Series, word: str, options: ChangeOptions) -> list[Stop]:
    series.check_known(word, range(len(series.spaces)))
    stops = []
    known: list[int] = []
    for at, label in enumerate(series.labels):
        is_known = series.knows(at, word)
        since = [_change(series, known[end], at, word) if known and is_known else None for end in (0, -1)]
        stops.append(Stop(label, series.seen(at, word), since[0], since[1], list(series.nearest(at, word, options))))
        if is_known:
            known.append(at)
    return stops


def path_figure(series: Series, word: str, stops: Sequence[Stop]) -> Scene:
    """Every space is aligned with the last. A neighbour lies where it was in the period that it is listed for."""
    known = [at for at in range(len(stops)) if series.knows(at, word)]
    if len(known) < 2:
        raise UserError(
            _(
                "{word} is in only one of the spaces, so it has no trajectory. Choose a commoner word.",
                word=quoted(word),
            )
        )
    beside: dict[str, int] = {}
    for rank in range(_BESIDE_PATH):  # a word that is listed for several goes to the one that ranks it highest
        for at in known:
            if rank < len(stops[at].neighbours):
                beside.setdefault(stops[at].neighbours[rank], at)
    placed = [*((word, at) for at in known), *beside.items()]
    width = max(space.dimensions for space in series.spaces)
    last = len(stops) - 1
    vectors = []
    for one, at in placed:
        unit = series.spaces[at].direction(one)[None]
        vectors.append(padded(unit if at == last else series.trusted(at, last).turned(unit), width))
    points, share = _flattened(np.vstack(vectors))
    if len(stops) <= len(LIGHT.categories):
        colours = np.array([at for _word, at in placed], np.uint8)
        legend = Categories(list(series.labels), _("Neighbour in"))
    else:
        colours = np.zeros(len(placed), np.uint8)
        legend = Categories(())
    names = [*(joined(" ", [word, series.labels[at]]) for at in known), *beside]
    places = [(x, y) for x, y in points[: len(known)].tolist()]
    return Scene(
        cloud=Cloud(points, names, colours, legend, frozenset(range(len(known)))),
        chosen=tuple(range(len(known))),
        arrows=tuple(Arrow(start, end) for start, end in pairwise(places)),
        title=_("Trajectory of “{word}”", word=word),
        caption=_("PCA of the aligned spaces, showing {share:percent} of the variance.", share=share),
    )


def ranking_table(ranking: Ranking) -> Table:
    columns: dict[str, Sequence[Cell]] = {"word": ranking.words, "change": ranking.changes.tolist()}
    for label, counts in zip(("first", "second"), ranking.counts, strict=True):
        if counts is not None:
            columns[f"count in {label}"] = counts.tolist()
    for name, spread in (("repeats", ranking.repeats), ("control", ranking.control)):
        for part, values in spread._asdict().items() if spread else ():
            columns[f"{name} {part}"] = ["" if np.isnan(value) else value for value in values.tolist()]
    if ranking.verdicts:
        columns["above noise"] = [_YES_OR_NO[verdict] for verdict in ranking.verdicts]
    if ranking.p is not None and ranking.q is not None:
        columns["size"] = ranking.sizes.tolist()
        for name, values in (("p", ranking.p), ("q", ranking.q)):
            columns[name] = ["" if np.isnan(value) else value for value in values.tolist()]
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def frequency_table(found: Frequencies) -> Table:
    headings = ["word", "ratio", "ratio low", "ratio high", "count in first", "count in second"]
    headings += ["per million in first", "per million in second", "above noise", "p", "q"]
    rows = [
        (*one[:4], *one.counts, *one.per_million, _YES_OR_NO[one.above_noise], _blank(one.p), _blank(one.q))
        for one in found.changes
    ]
    return Table(headings, rows)


def neighbour_table(labels: Sequence[str], lists: Sequence[Sequence[Neighbour]]) -> Table:
    rows: Iterator[Sequence[Cell]] = (
        (label, rank, one.word, one.score, "yes" if one.shared else "no", _blank(one.stability))
        for label, found in zip(labels, lists, strict=True)
        for rank, one in enumerate(found, 1)
    )
    return Table(("space", "rank", "word", "cosine", "shared", "stability"), list(rows))


def maps_table(maps: Sequence[Scene]) -> Table:
    rows = [
        (one.title, word, *place)
        for one in maps
        for word, place in zip(one.cloud.words, one.cloud.points.tolist(), strict=True)
    ]
    return Table(("space", "word", "x", "y"), rows)


def path_table(stops: Sequence[Stop]) -> Table:
    rows = [(one.period, *map(_blank, one[1:4]), " ".join(one.neighbours)) for one in stops]
    return Table(("period", "count", "change from first", "change from previous", "neighbours"), rows)


def group_table(groups: Sequence[Group]) -> Table:
    rows = [(group.name, one.name, one.words) for group in groups for one in group.documents]
    return Table(("group", "file", "words"), rows)


def _blank(value: Cell | None) -> Cell:
    return "" if value is None else value


def _change(series: Series, first: int, second: int, word: str) -> float | None:
    if series.doubt(first, second):
        return None
    before = series.alignment(first, second).turned(series.spaces[first].direction(word))
    after = series.spaces[second].direction(word)
    return max(0.0, 1 - float(before[: len(after)] @ after))


def _flattened(vectors: Floats) -> tuple[Floats, float]:
    """Project onto the first two principal components, and return the share of variance that they show too."""
    points, shares = pca(Space("", [""] * len(vectors), vectors), np.arange(len(vectors)), (1, 2))
    return points, float(shares.sum())
