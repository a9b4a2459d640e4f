"""Analogies, pairs and odd ones out, as Scenes.

The planes are chosen to show offsets. Both axes are unit directions, and a sum is drawn to scale.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from explorer.drawing.camera import bounds_of
from explorer.drawing.scene import Arrow, Categories, Cloud, Link, Scene
from explorer.features.analogies.solving import offset_agreement
from explorer.projection.pca import pca
from explorer.space.estimates import sign_explained
from explorer.space.expression import Term, written
from explorer.space.neighbours import Match, summed
from explorer.space.space import Floats, Space
from trainers.base.errors import quoted
from trainers.base.wording import _, joined

Labels = Mapping[str, str]  # the text for any word that is not to be shown as the space spells it
_BESIDE_SUM = 0.3  # room for the sum's long label, which would otherwise lie over the answer; a share of the width
_SIDE = 0.2  # the strength of the lines that complete a parallelogram


def offset_plane(starts: Floats, ends: Floats) -> Floats:
    """Return two unit directions: across, the mean offset; up, one along which the pairs are evenly spaced.

    The first principal component gives their order, but would itself heap most of them in one place. Only the pairs'
    midpoints are fitted, so nothing makes the arrows level.
    """
    across = _unit((ends - starts).mean(axis=0))
    if not across.any():  # the offsets cancel
        across = _unit(ends[0] - starts[0])
    middles = (starts + ends) / 2
    plane = _completed(across, middles)
    if not 3 <= len(middles) < len(across) / 2:  # with few dimensions to a pair, even spacing is only noise
        return plane
    spread = middles - middles.mean(axis=0)
    spread -= np.outer(spread @ across, across)
    ranks = np.argsort(np.argsort(spread @ plane[1]))
    up = np.linalg.lstsq(spread, ranks - ranks.mean(), rcond=1e-3)[0]
    return np.array([across, _unit(up)], np.float32)


def walk_plane(stops: Floats) -> Floats:
    """Return two unit directions for a sum drawn head to tail: across, the whole sum; up, the widest detour."""
    return _completed(_unit(stops[-1]), np.vstack([np.zeros_like(stops[:1]), stops]))


def _completed(across: Floats, points: Floats) -> Floats:
    spread = points - points.mean(axis=0)
    spread -= np.outer(spread @ across, across)
    _left, sizes, directions = np.linalg.svd(spread, full_matrices=False)
    up = directions[0] if sizes[0] > 1e-5 else np.zeros_like(across)
    return np.array([across, up if spread[0] @ up >= 0 else -up], np.float32)  # the first pair on top


def _unit(vector: Floats) -> Floats:
    length = np.linalg.norm(vector)
    return vector / length if length > 1e-6 else np.zeros_like(vector)


def three_words(terms: Sequence[Term]) -> tuple[str, str, str] | None:
    """Return (king, man, woman) for king - man + woman, in whichever order that was written."""
    added = [w for w, weight in terms if weight == 1]
    taken = [w for w, weight in terms if weight == -1]
    return (added[0], taken[0], added[1]) if (len(terms), len(added), len(taken)) == (3, 2, 1) else None


def analogy_scene(space: Space, terms: Sequence[Term], answer: str, expected: str | None, labels: Labels) -> Scene:
    """Draw three words and their answer as a parallelogram, and any other sum head to tail."""
    three = three_words(terms)
    if three and len(set(three)) == 3:
        return _parallelogram(space, terms, three, answer, expected, labels)
    return _walk(space, terms, answer, expected, labels)


def _parallelogram(
    space: Space, terms: Sequence[Term], three: tuple[str, str, str], answer: str, expected: str | None, labels: Labels
) -> Scene:
    """Across is the offset from man to king, so the second arrow is only as long as the answer follows it.

    The mean of both offsets would not do: it puts any word at all on top of the sum.
    """
    king, man, woman = three
    words = list(dict.fromkeys([man, king, woman, answer, expected or answer]))
    unit = {word: space.direction(word) for word in words}
    total = summed(space, terms)
    end = total if answer in three else unit[answer]
    plane = _completed(_unit(unit[king] - unit[man]), np.array([unit[man] + unit[king], unit[woman] + end]))
    points = np.array([*unit.values(), total]) @ plane.T
    landing = len(words)
    box = bounds_of(points)
    arrows = (
        _arrow(unit[man], unit[king], plane, "solid"),
        _arrow(unit[woman], end, plane, "dashed" if answer in three else "solid"),
    )
    caption = [_("The projection is fitted to these words."), _nearness(space, answer, total, three, labels)]
    return Scene(
        cloud=_with_notes(points, words, [_sum_label(terms, labels)], three, answer, labels),
        chosen=(words.index(answer),),
        related=(landing,),
        arrows=arrows,
        extent=box._replace(x1=box.x1 + _BESIDE_SUM * box.width).grown(0.12 * box.width, 0.08 * box.height),
        links=(Link(0, 2, _SIDE), Link(1, landing, _SIDE), Link(2, landing, _SIDE)),
        title=f"{_sum_label(terms, labels)} ≈ {labels.get(answer, answer)}",
        caption=_about(space, joined(" ", caption), words),
    )


def _walk(space: Space, terms: Sequence[Term], answer: str, expected: str | None, labels: Labels) -> Scene:
    inputs = [word for word, _weight in terms]
    words = list(dict.fromkeys([*inputs, answer, expected or answer]))
    unit = {word: space.direction(word) for word in words}
    stops = np.cumsum([weight * unit[word] for word, weight in terms], axis=0, dtype=np.float32)
    plane = walk_plane(stops)
    origin = np.zeros_like(stops[0])
    names = [("" if term.weight < 0 else "+ ") + _sum_label([term], labels) for term in terms]
    first = 1 if terms[0].weight == 1 else 0  # such a term ends on its own word, which needs no second label
    points = np.vstack([*unit.values(), stops[first:], origin]) @ plane.T
    arrows = [_arrow(start, end, plane, "dashed") for start, end in zip([origin, *stops], stops, strict=False)]
    caption = [_("The terms are added head to tail."), _nearness(space, answer, stops[-1], inputs, labels)]
    return Scene(
        cloud=_with_notes(points, words, [*names[first:], _("origin")], inputs, answer, labels),
        chosen=(words.index(answer),),
        related=tuple(range(len(words), len(points))),
        arrows=(*arrows, _arrow(stops[-1], unit[answer], plane, "dotted")),
        title=f"{_sum_label(terms, labels)} ≈ {labels.get(answer, answer)}",
        caption=_about(space, joined(" ", caption), words),
        x_label=_("Direction of the sum"),
        y_label=_("Orthogonal direction"),
    )


def _sum_label(terms: Sequence[Term], labels: Labels) -> str:
    return written([Term(labels.get(word, word), weight) for word, weight in terms], "−")


def _with_notes(
    points: Floats, words: list[str], notes: list[str], inputs: Sequence[str], answer: str, labels: Labels
) -> Cloud:
    """The last points are not words. A legend is needed only to explain an expected word that did not win."""
    colours = np.zeros(len(points), np.uint8)
    legend = Categories(())
    if words[-1] != answer and words[-1] not in inputs:
        colours[len(words) - 1] = 1
        legend = Categories([_("expected answer")], swatches=[1])
    shown = [labels.get(word, word) for word in words]
    return Cloud(points, [*shown, *notes], colours, legend, frozenset(range(len(words), len(points))))


def _nearness(space: Space, answer: str, total: Floats, inputs: Sequence[str], labels: Labels) -> str:
    """Give the answer's true cosine, and that of an input which is nearer still."""
    cosines = {word: float(space.direction(word) @ _unit(total)) for word in (answer, *inputs)}
    nearest = max(cosines, key=cosines.__getitem__)
    if nearest == answer:
        return _(
            "In {dimensions} dimensions, the sum’s cosine with {word} is {cosine:score}.",
            dimensions=space.dimensions,
            word=quoted(labels.get(answer, answer)),
            cosine=cosines[answer],
        )
    return _(
        "In {dimensions} dimensions, the sum’s cosine with {word} is {cosine:score}, and with the input {nearest} "
        "{highest:score}.",
        dimensions=space.dimensions,
        word=quoted(labels.get(answer, answer)),
        cosine=cosines[answer],
        nearest=quoted(labels.get(nearest, nearest)),
        highest=cosines[nearest],
    )


def pairs_scene(space: Space, pairs: Sequence[tuple[str, str]], labels: Labels, headings: Sequence[str] = ()) -> Scene:
    """`headings` name the first words and the second, if the user gave any."""
    agreement = offset_agreement(space, pairs)
    starts, ends = (np.array([space.direction(word) for word in side]) for side in zip(*pairs, strict=True))
    plane = offset_plane(starts, ends)
    words = list(dict.fromkeys(word for pair in pairs for word in pair))
    firsts = {start for start, _end in pairs}
    points = np.array([space.direction(word) for word in words]) @ plane.T
    colours = np.array([word not in firsts for word in words], np.uint8)
    caption = _("The projection is fitted to these words, and its axes differ in scale.")
    title = " → ".join(labels.get(word, word) for word in pairs[0])
    if agreement:
        title = _("Vector offsets of {count} word pairs", count=len(pairs))
        caption += " " + _(
            "In {dimensions} dimensions, an offset’s cosine with the mean of the others averages {mean:score} "
            "(1 is parallel).",
            dimensions=space.dimensions,
            mean=np.mean(agreement),
        )
    return Scene(
        cloud=Cloud(points, [labels.get(word, word) for word in words], colours),
        arrows=tuple(_arrow(start, end, plane, "solid") for start, end in zip(starts, ends, strict=True)),
        title=" → ".join(headings) or title,
        caption=_about(space, caption, words),
        stretches=True,
        x_label=_("Direction of the mean offset"),
        y_label=_("Orthogonal direction"),
    )


def odd_one_scene(space: Space, ranking: Sequence[Match], labels: Labels) -> Scene:
    words = [match.word for match in ranking]
    few = Space(space.name, words, np.array([space.vector(word) for word in words]))  # some may be composed
    points, shares = pca(few, few.rows(words), (1, 2))
    shown = [labels.get(word, word) for word in words]
    return Scene(
        cloud=Cloud(points, shown, np.zeros(len(words), np.uint8)),
        chosen=(0,),
        title=_("Odd one out: {word}", word=shown[0]),
        caption=_about(
            space,
            _(
                "PCA. The odd one has the lowest mean cosine with the others, in {dimensions} dimensions.",
                dimensions=space.dimensions,
            ),
            words,
        ),
        x_label=_("Component 1 ({share:percent} of the variance)", share=shares[0]),
        y_label=_("Component 2 ({share:percent} of the variance)", share=shares[1]),
    )


def _about(space: Space, caption: str, words: Iterable[str]) -> str:
    return joined(" · ", [space.name, caption, *sign_explained(words, space)])


def _arrow(start: Floats, end: Floats, plane: Floats, style: str) -> Arrow:
    (x0, y0), (x1, y1) = (np.array([start, end]) @ plane.T).tolist()
    return Arrow((x0, y0), (x1, y1), style)
