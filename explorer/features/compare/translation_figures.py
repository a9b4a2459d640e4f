"""The map that two languages share, and the tables of their alignment."""

from collections.abc import Sequence

import numpy as np

from explorer.drawing.scene import Categories, Cloud, Link, Scene
from explorer.features.compare.translation import Lookup, Translation
from explorer.formats.table import Table
from explorer.projection.options import MapOptions
from explorer.projection.word_map import make_map
from explorer.space.space import Rows, Space
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined

_COMMONEST = 400  # words of each language
_SKIPPED = 150  # the very commonest are function words, which seldom translate one for one
_FEWEST_CENTRED = 4


def around_scene(translation: Translation, lookup: Lookup, report: Report = silent) -> Scene:
    """Map a word among its neighbours in both languages. A line joins a pair of the dictionary."""
    words = [[one.word for one in found] for found in lookup.lists]
    words[lookup.side].insert(0, lookup.word)
    rows = [side.space.rows(own) for side, own in zip(translation.sides, words, strict=True)]
    places = [
        {row: at for at, row in enumerate(own.tolist(), start)}
        for own, start in zip(rows, (0, len(rows[0])), strict=True)
    ]
    pairs = translation.pairs
    are_mapped = np.isin(pairs.first, rows[0]) & np.isin(pairs.second, rows[1])
    joins = zip(pairs.first[are_mapped].tolist(), pairs.second[are_mapped].tolist(), strict=True)
    links = tuple(Link(places[0][ours], places[1][theirs]) for ours, theirs in joins)
    sentences = [_("Metric MDS of both aligned spaces, with each language’s words centred.")]
    if links:
        sentences.append(_("A line joins a pair that the alignment was given."))
    return Scene(
        cloud=_cloud(translation, rows, "mds", report),
        chosen=(len(rows[0]) if lookup.side else 0,),
        links=links,
        labels_all=True,
        title=_(
            "“{word}” in {first} and {second}",
            word=lookup.word,
            first=translation.labels[0],
            second=translation.labels[1],
        ),
        caption=joined(" ", [*sentences, translation.verdict]),
    )


def common_scene(translation: Translation, report: Report = silent) -> Scene:
    """Map the commonest words of both languages, which take turns in being labelled."""
    rows = [side.rows[: _SKIPPED + _COMMONEST][-_COMMONEST:] for side in translation.sides]
    cloud = _cloud(translation, rows, "tsne", report)
    order = np.argsort(np.concatenate([np.arange(len(own)) for own in rows]), kind="stable")
    return Scene(
        cloud=Cloud(cloud.points[order], [cloud.words[at] for at in order], cloud.colours[order], cloud.legend),
        title=_("{first} and {second} on one map", first=translation.labels[0], second=translation.labels[1]),
        caption=joined(
            " ",
            [
                _("t-SNE of common words of both aligned spaces, with each language’s words centred."),
                translation.verdict,
            ],
        ),
    )


def _cloud(translation: Translation, rows: Sequence[Rows], method: str, report: Report) -> Cloud:
    words = [side.space.words[row] for side, own in zip(translation.sides, rows, strict=True) for row in own.tolist()]
    parts = np.split(translation.together(*rows), [len(rows[0])])
    # What a language's mapped words have in common would set it apart, and keep each word from its translation.
    centre = sum(part.mean(axis=0) for part in parts) / 2
    centred = [part - part.mean(axis=0) + centre if len(part) > _FEWEST_CENTRED else part for part in parts]
    both = Space("", list(map(str, range(len(words)))), np.vstack(centred))
    points = make_map(both, np.arange(len(words)), MapOptions(method=method), report).points
    colours = np.repeat(np.arange(2, dtype=np.uint8), list(map(len, rows)))
    return Cloud(points, words, colours, Categories(translation.labels))


def lookup_table(translation: Translation, lookups: Sequence[Lookup]) -> Table:
    rows = [
        (lookup.word, label, rank, one.word, one.cosine, "yes" if one.in_dictionary else "no")
        for lookup in lookups
        for label, found in zip(translation.labels, lookup.lists, strict=True)
        for rank, one in enumerate(found, 1)
    ]
    return Table(("word", "space", "rank", "neighbour", "cosine", "in dictionary"), rows)


def trials_table(translation: Translation) -> Table:
    rows = [(one.word, "; ".join(one.translations), "; ".join(one.found), one.rank or "") for one in translation.trials]
    return Table(("held-out word", "translations", "found", "rank"), rows)


def shared_map_table(scene: Scene) -> Table:
    cloud = scene.cloud
    assert isinstance(cloud.legend, Categories)
    spaces = [cloud.legend.names[colour] for colour in cloud.colours.tolist()]
    rows = [
        (space, word, *place) for space, word, place in zip(spaces, cloud.words, cloud.points.tolist(), strict=True)
    ]
    return Table(("space", "word", "x", "y"), rows)
