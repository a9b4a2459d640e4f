"""Plots words on axes, runs bias tests, and gives the figures and tables of both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.drawing.camera import Box, bounds_of
from explorer.drawing.scene import Arrow, Categories, Cloud, Guide, Scene
from explorer.features.axes.directions import Axis, Direction, ExtremeOptions, extremes, find_direction, positions
from explorer.features.axes.weat import Doubles, Weat
from explorer.formats.table import Cell, Table
from explorer.space.estimates import sign_explained
from explorer.space.neighbours import Match
from explorer.space.space import Floats, Space
from explorer.space.word_lists import find_listed, typed_labels
from trainers.base.errors import counted, quoted
from trainers.base.scores import stated_p
from trainers.base.wording import _, joined

_MOST_ARROWS = 200


def axis_label(direction: Direction) -> str:
    if direction.low and direction.high and direction.title == f"{direction.high} − {direction.low}":  # it has no name
        return f"{direction.low}  ←  →  {direction.high}"
    label = direction.title
    if direction.low:
        label = f"{direction.low}  ←  {label}"
    if direction.high:
        label = f"{label}  →  {direction.high}"
    return label


def _ranked(values: Floats) -> Floats:
    """A single axis is spread out by rank, so that every word has room for its label."""
    ranks = 1 + np.argsort(np.argsort(values, kind="stable"))
    return np.column_stack([values, ranks]).astype(np.float32)


def _chart(cloud: Cloud, is_ranked: bool, title: str, caption: str, x_label: str, y_label: str = "") -> Scene:
    box = bounds_of(np.vstack([cloud.points, [0, 1 if is_ranked else 0]], dtype=np.float32))
    box = box.grown(max(0.01, 0.14 * box.width), max(0.9 if is_ranked else 0.01, 0.07 * box.height))
    zeros = [[(0.0, box.y0), (0.0, box.y1)]]
    if not is_ranked:
        zeros.append([(box.x0, 0.0), (box.x1, 0.0)])
    return Scene(
        cloud=cloud,
        chart=box,
        guides=tuple(Guide("", np.array(line, np.float32)) for line in zeros),
        title=title,
        caption=caption,
        x_label=x_label,
        y_label=_("Rank") if is_ranked else y_label,
        whole_y=is_ranked,
    )


def _on_axes(cloud: Cloud, directions: Sequence[Direction], space_name: str, caption: str) -> Scene:
    title = joined(" · ", [*(one.title for one in directions), space_name])
    return _chart(cloud, len(directions) == 1, title, caption, *map(axis_label, directions))


def axes_scene(words: Sequence[str], cosines: Floats, directions: Sequence[Direction], space_name: str) -> Scene:
    if not words:
        return Scene(message=_("There are no words to plot. Type some."))
    points = _ranked(cosines[:, 0]) if len(directions) == 1 else cosines
    cloud = Cloud(points, words, np.zeros(len(words), np.uint8))
    return _on_axes(
        cloud, directions, space_name, _("Position is the cosine of each word with the direction of the axis.")
    )


def removal_scene(
    words: Sequence[str], before: Floats, after: Floats, directions: Sequence[Direction], space_name: str
) -> Scene:
    if not words:
        return Scene(message=_("There are no words to plot. Type some."))
    if len(directions) == 1:
        before = _ranked(before[:, 0])
        after = np.column_stack([after[:, 0], before[:, 1]])
    legend = Categories([_("before"), _("after")])
    colours = np.repeat(np.arange(2, dtype=np.uint8), len(words))
    cloud = Cloud(np.vstack([before, after]), [*words, *words], colours, legend, most_labels=0)
    caption = _("Each word before and after the direction is removed, on the axes of the original space.")
    moves = zip(before[:_MOST_ARROWS].tolist(), after.tolist(), strict=False)
    return replace(
        _on_axes(cloud, directions, space_name, caption),
        landmarks=tuple(range(min(len(words), _MOST_ARROWS))),
        arrows=tuple(Arrow(tuple(start), tuple(end), "dotted") for start, end in moves),
    )


def weat_scene(result: Weat, names: Sequence[str], space: Space, lists: Sequence[Sequence[str]]) -> Scene:
    """The targets are labelled as `lists` has them."""
    x, y, a, b = names
    labels = typed_labels(space, [*lists[0], *lists[1]])
    matches = result.x + result.y
    colours = np.repeat(np.arange(2, dtype=np.uint8), [len(result.x), len(result.y)])
    points = _ranked(np.array([match.score for match in matches], np.float32))
    sentences = [_("The effect size is {size:score} ({p}, one-sided).", size=result.effect_size, p=stated_p(result.p))]
    if not result.exact:
        sentences.append(_("The p is estimated from {splits:,} random splits.", splits=result.splits))
    if result.missing:
        sentences.append(_("Left out {words} that the space lacks.", words=counted(len(result.missing), "word")))
    sentences.append(_("Position is a word’s mean cosine with {a}, minus that with {b}.", a=quoted(a), b=quoted(b)))
    return _chart(
        Cloud(points, [labels.get(word, word) for word, _score in matches], colours, Categories([x, y])),
        True,
        joined(" · ", [f"{x} / {y}", space.name]),
        joined(" ", sentences),
        f"{b}  ←  →  {a}",
    )


def chance_scene(result: Weat, effects: Doubles) -> Scene:
    reach = 1.1 * max(2.0, abs(result.effect_size), float(np.abs(effects).max()))
    counts, edges = np.histogram(effects, 44, (-reach, reach))
    shares = 100 * counts / len(effects)
    top = 1.25 * float(shares.max())
    return Scene(
        curve=np.column_stack([np.repeat(edges, 2), np.pad(np.repeat(shares, 2), 1)]).astype(np.float32),
        guides=(Guide(_("observed"), np.array([(result.effect_size, y) for y in (0, 0.9 * top)], np.float32), 1),),
        chart=Box(-reach, 0, reach, top),
        title=_("Null distribution of the effect size"),
        caption=_("Permutation test: effect sizes under random splits of the target words into two groups."),
        x_label=_("Effect size"),
        y_label=_("Share of splits (%)"),
    )


@dataclass(frozen=True, eq=False)
class Placing:
    """Words on one axis or two, and the extremes of each."""

    directions: list[Direction]
    ends: list[tuple[list[Match], list[Match]]]  # the highest and the lowest on each
    words: list[str]
    cosines: Floats  # (words, axes)
    scene: Scene
    notes: list[str]
    labels: dict[str, str]  # of the words that were typed in another form, such as New York for newyork

    def highest_first(self) -> list[tuple[str, list[float]]]:
        """Return each word with its cosines, in the order of the first axis."""
        return sorted(zip(self.words, self.cosines.tolist(), strict=True), key=lambda row: -row[1][0])

    def positions_table(self) -> Table:
        rows = [(word, *cosines) for word, cosines in zip(self.words, self.cosines.tolist(), strict=True)]
        return Table(("word", *("x", "y")[: len(self.directions)]), rows)

    def extremes_table(self) -> Table:
        rows = [
            (direction.title, end, *match)
            for direction, ends in zip(self.directions, self.ends, strict=True)
            for end, matches in zip(("high", "low"), ends, strict=True)
            for match in matches
        ]
        return Table(("axis", "end", "word", "score"), rows)


def place_words(space: Space, axes: Sequence[Axis], listed: Sequence[str], options: ExtremeOptions) -> Placing:
    """With no words listed, the extremes are placed."""
    directions = [find_direction(space, axis) for axis in axes]
    ends = [extremes(space, direction, options) for direction in directions]
    known, note = find_listed(space, listed, compose=True)
    outermost = [match.word for high, low in ends for match in high + low[::-1]]
    words = list(dict.fromkeys(known.values() if listed else outermost))
    cosines = positions(space, words, directions)
    notes = [text for text in dict.fromkeys([*(one.note for one in directions), note]) if text]
    labels = typed_labels(space, listed)
    scene = axes_scene([labels.get(word, word) for word in words], cosines, directions, space.name)
    if explained := sign_explained([*words, *(word for one in directions for word in one.words)], space):
        scene = replace(scene, caption=joined(" · ", [scene.caption, *explained]))
    return Placing(directions, ends, words, cosines, scene, notes, labels)


def associations_table(result: Weat, names: Sequence[str]) -> Table:
    rows = [(name, *match) for name, matches in zip(names, (result.x, result.y), strict=False) for match in matches]
    return Table(("list", "word", "association"), rows)


def result_table(result: Weat, names: Sequence[str]) -> Table:
    row: list[Cell] = [*names, result.effect_size, result.p, str(result.exact).lower(), result.splits]
    columns = ("x", "y", "a", "b", "effect size", "p", "exact", "splits", "missing")
    return Table(columns, [[*row, ", ".join(result.missing)]])
