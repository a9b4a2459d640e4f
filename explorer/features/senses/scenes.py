"""The pictures of a word's senses."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.drawing.camera import Box, bounds_of
from explorer.drawing.scene import Bar, Categories, Cloud, Grid, Guide, Ramp, Scene, bar_scene
from explorer.drawing.text import excerpt
from explorer.features.senses.induction import Layer
from explorer.space.space import Floats, unit
from trainers.base.errors import quoted
from trainers.base.scores import as_score
from trainers.base.wording import _, joined
from trainers.text.han import has_han
from trainers.text_model import Occurrence

PLAIN_CAPTION = _("PCA of contextual vectors. Each point is one occurrence of the word.")
_BESIDE = 11  # characters on each side of the word, in a label
_BESIDE_HAN = 4
_FEW = 5  # sentences
_PAUSE = re.compile(r"[，。、；：！？;!?]|[,.](?!\d)")


def snippet(one: Occurrence) -> str:
    """Return the word with a neighbour or two."""
    before, word, after = one.parts
    if has_han(before[-2:] + word + after[:2]):  # there are no spaces to stop at
        left = _PAUSE.split(before[-_BESIDE:])[-1].lstrip()
        right = _PAUSE.split(after[:_BESIDE])[0].rstrip()
        if len(left) > _BESIDE_HAN + 1:
            left = "…" + left[-_BESIDE_HAN:]
        if len(right) > _BESIDE_HAN + 1:
            right = right[:_BESIDE_HAN] + "…"
        return left + word + right
    left = before if len(before) <= _BESIDE else before[-_BESIDE - 1 :].partition(" ")[2]
    right = after if len(after) <= _BESIDE else after[: _BESIDE + 1].rpartition(" ")[0]
    return left + word + right


def sense_map(
    points: Floats,
    occurrences: Sequence[Occurrence],
    labels: Sequence[int],
    names: Sequence[str],
    title: str,
    extent: Box,
    caption: str = PLAIN_CAPTION,
) -> Scene:
    """The labelled occurrences come first, then the word with no sentence, and then any newcomers."""
    count = len(labels)
    words = [snippet(one) for one in occurrences]
    words[count] = _("“{text}” alone", text=occurrences[count].text)
    colours = np.array([*labels, *[0] * (len(points) - count)], np.uint8)
    cloud = Cloud(points, words, colours, Categories(names), frozenset([count]), occurrences, most_labels=30)
    is_one_point = count > 1 and np.ptp(points[:count], axis=0).max() < 1e-4
    caption = (
        _("Every occurrence has the same vector in this layer, as in a static embedding.") if is_one_point else caption
    )
    newcomers = tuple(range(count + 1, len(points)))
    return Scene(
        cloud=cloud, chosen=newcomers, related=(count,), outlined=count, title=title, caption=caption, extent=extent
    )


def between(start: Scene, end: Scene, share: float) -> Scene:
    """Return a frame of the glide from one map to another."""
    if share >= 1 or not (start.extent and end.extent):
        return end
    points = start.cloud.points + share * (end.cloud.points - start.cloud.points)
    extent = Box(*(old + share * (new - old) for old, new in zip(start.extent, end.extent, strict=True)))
    return replace(end, cloud=replace(end.cloud, points=points), extent=extent, arrows=())


def extent_of(maps: Sequence[Floats]) -> Box:
    return bounds_of(np.vstack(maps)).grown(0.04, 0.04)


def heat_order(labels: Sequence[int]) -> list[int]:
    """Return the occurrence in each row of the heat map."""
    return sorted(range(len(labels)), key=labels.__getitem__)


def cosine_scene(
    vectors: Floats,
    occurrences: Sequence[Occurrence],
    labels: Sequence[int],
    senses: Sequence[str],
    title: str,
    pair: tuple[int, int] | None = None,
) -> Scene:
    """Return the heat map of every pair's cosine. Its scale always ends at 1, so that only a 1 looks like one.

    With few sentences it starts at 0, since their least cosine says nothing of what is low in this model.
    """
    order = heat_order(labels)
    units = unit(vectors[order])
    cosines = units @ units.T
    low = min(math.floor(10 * cosines.min()) / 10, 0.0 if len(order) <= _FEW else 0.9)
    grid = Grid(
        cosines,
        low,
        1.0,
        [snippet(occurrences[at]) for at in order],
        bands=[labels[at] for at in order],
        band_names=senses,
        details=["".join(excerpt(occurrences[at].parts, 60)) for at in order],
        chosen=(order.index(pair[0]), order.index(pair[1])) if pair and max(pair) < len(order) else None,
    )
    legend = Ramp(_("Cosine"), f"{low:g}", "1")
    caption = _("Cosine of the word’s vectors in each pair of sentences, ordered by sense.")
    return Scene(cloud=Cloud(legend=legend), grid=grid, has_passing_marks=True, title=title, caption=caption)


def layer_name(layer: int) -> str:
    return _("Layer {number}", number=layer) if layer else _("Input")


def pair_cosines(layers: Sequence[Layer], count: int, pair: tuple[int, int]) -> list[tuple[float, float]]:
    """Return for each layer the cosine of two rows, and the mean over all pairs of the first `count`."""
    found = []
    for layer in layers:
        units = unit(layer.vectors)
        total = units[:count].sum(axis=0)
        mean = (total @ total - count) / (count * (count - 1)) if count > 1 else 1
        found.append((float(units[pair[0]] @ units[pair[1]]), float(mean)))
    return found


def pair_scene(cosines: Sequence[tuple[float, float]], model: str, showing: int | None) -> Scene:
    """Return a bar for each layer of `pair_cosines`. The layer that is showing stands out."""
    bars = [
        Bar(layer_name(layer), cosine, as_score(cosine), as_score(mean), strong=layer == showing)
        for layer, (cosine, mean) in enumerate(cosines)
    ]
    caption = _("{model}. The column on the right gives the mean over all pairs.", model=model)
    return bar_scene(bars, _("Cosine of two occurrences, by layer"), caption, full=1)


def parting_scene(word: str, curves: Sequence[tuple[str, Sequence[float]]]) -> Scene:
    """The first curve's layers number the axis. A second is stretched to the same length."""
    name, first = curves[0]
    top = len(first) - 1
    lines = [np.column_stack([np.linspace(0, top, len(values)), values]).astype(np.float32) for _name, values in curves]
    caption = [_("{word} in {name}, with each layer alone.", word=quoted(word, 24), name=name)]
    for other, values in curves[1:]:
        if len(values) == len(first):
            caption.append(_("Dashed: {other}.", other=other))
        else:
            caption.append(_("Dashed: {other}, rescaled to the same depth.", other=other))
    seen = bounds_of(np.vstack(lines))
    return Scene(
        curve=lines[0],
        guides=tuple(Guide("", line) for line in lines[1:]),
        caption=joined(" ", caption),
        chart=Box(0, min(0, seen.y0) - 0.01, top, max(0.1, 1.25 * seen.y1)),
        whole_x=True,
        title=_("Separation of the senses, by layer"),
        x_label=_("Layer"),
        y_label=_("Silhouette"),
    )
