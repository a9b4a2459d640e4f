"""A map: which words, where each is drawn, and what must be said about that."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from explorer.formats.rows import limits
from explorer.projection.neighbour_graph import neighbour_graph
from explorer.projection.options import PCA, MapOptions
from explorer.projection.pca import pca, rough_plane
from explorer.projection.regions import Regions
from explorer.space.index import nearest, nearest_among, without_self
from explorer.space.space import Floats, Rows, Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted, in_bytes
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined

Runner = Callable[..., Any]  # runner(function, *arguments, report=report) decides where slow work runs

_FEWEST_REFINED = 4  # up to three points lie in a plane already
_BYTES_A_NEIGHBOUR = 32  # in the graph, and twice in t-SNE's affinities
_NEIGHBOURS = 10
_SAMPLE = 1000


class Fidelity(NamedTuple):
    share: float  # of each word's true neighbours that are also its neighbours on the map
    neighbours: int  # how many were looked at for each word


class Sample(NamedTuple):
    """Some of a map's points, with their true nearest neighbours among the mapped words."""

    asked: Rows
    neighbours: Rows  # (asked, neighbours)


def true_neighbours(space: Space, rows: Rows, asked: Rows, report: Report = silent) -> Rows:
    """Return the places in `rows` of the ten words nearest to each of some others, or fewer on a tiny map."""
    count = min(_NEIGHBOURS, (len(rows) - 1) // 2)
    found = nearest_among(space, rows, space.unit(rows[asked]), count + 1, report, _("Checking the map"))[0]
    return found[without_self(found, asked)].reshape(len(asked), count)


def sample_of(space: Space, rows: Rows, report: Report = silent) -> Sample:
    size = min(len(rows), _SAMPLE if len(rows) <= 100_000 else _SAMPLE // 5)
    asked = np.random.default_rng(0).choice(len(rows), size, replace=False)
    return Sample(asked, true_neighbours(space, rows, asked, report))


def fidelity(sample: Sample, points: Floats) -> Fidelity | None:
    """Compare true and drawn neighbours. One or two words give None."""
    size, count = sample.neighbours.shape
    if count < 1:
        return None
    # A few queries at a time: FAISS then subtracts coordinates, where its matrix path would lose close points.
    parts = np.array_split(sample.asked, -(-size // 16))
    drawn = np.vstack([nearest(points[part], points, count + 1, euclidean=True)[0] for part in parts])
    drawn = drawn[without_self(drawn, sample.asked)].reshape(size, count)
    return Fidelity(float((sample.neighbours[:, :, None] == drawn[:, None, :]).any(axis=2).mean()), count)


@dataclass(frozen=True, eq=False)
class WordMap:
    space: Space
    rows: Rows  # the words that most deserve a label come first
    points: Floats  # (words, 2), or (words, 3) for three components
    options: MapOptions
    variance: tuple[float, ...] | None = None  # for PCA, the share on each axis
    fidelity: Fidelity | None = None
    sample: Sample | None = None  # once it has been measured
    regions: Regions | None = None  # those that come with a bundled map
    landmarks: tuple[str, ...] = ()  # always labelled
    stopped_at: float | None = None  # the share of t-SNE's steps that ran, if not all

    @property
    def method(self) -> str:
        return PCA.title if self.variance else self.options.projection.title

    @property
    def is_3d(self) -> bool:
        return bool(self.points.shape[1] == 3)

    @cached_property
    def reach(self) -> float:
        """Return how far from the origin the points lie at most, from whichever side they are seen."""
        return float(np.einsum("ij,ij->i", self.points, self.points).max()) ** 0.5 or 1.0

    def place(self, row: int) -> int | None:
        """Return where in this map a row of the space is."""
        if row < len(self.rows) and self.rows[row] == row:
            return row
        found = np.flatnonzero(self.rows == row)
        return int(found[0]) if len(found) else None

    def places(self, rows: Rows) -> Rows:
        """Return where in this map those of some rows are that it holds, in its own order."""
        return np.flatnonzero(np.isin(self.rows, rows)) if len(rows) else rows

    def summary(self) -> str:
        """Return what the map shows and what it leaves out."""
        whole = self.space.whole
        are_texts = isinstance(whole, TextSpace)
        items = counted(len(whole), "text") if are_texts else counted(len(whole), "word")
        parts = [_("{count:,} of {words} shown", count=len(self.rows), words=items)]
        if self.fidelity:
            share, count = self.fidelity
            nearest = _("each word’s {count} nearest neighbours", count=count) if count > 1 else _("nearest neighbours")
            if are_texts and count > 1:
                nearest = _("each text’s {count} nearest neighbours", count=count)
            parts.append(_("keeps {share:share} of {nearest}", share=share, nearest=nearest))
            if self.is_3d:
                parts.append(_("measured in three dimensions"))
        projection = self.options.projection
        if self.variance and projection.refine:
            parts.append(_("too few words for {method_titles}", method_titles=projection.title))
        elif projection.summary:
            parts.append(projection.summary(len(self.rows), self.options.values()))
        if self.stopped_at is not None:
            parts.append(_("stopped at {stopped_at:.0%}", stopped_at=self.stopped_at))
        return joined(" · ", parts)


def run_here(function: Callable[..., Any], *arguments: object, report: Report) -> Any:
    return function(*arguments, report)


def make_map(space: Space, rows: Rows, options: MapOptions, report: Report = silent, run: Runner = run_here) -> WordMap:
    projection = options.projection
    if projection.refine is None or len(rows) < _FEWEST_REFINED:
        points, shares = pca(space, rows, options.components, report)
        return WordMap(space, rows, points, options, tuple(shares.tolist()))
    if problem := projection.lacking():
        raise UserError(problem)
    if not projection.takes(len(rows)):
        raise UserError(
            _(
                "{title} places up to {most:,} words, and these are {count:,}. Map fewer, or choose t-SNE.",
                title=projection.title,
                most=projection.most_words,
                count=len(rows),
            )
        )
    count = projection.neighbours_needed(len(rows), options.values())
    _check_memory(projection.title, len(rows), count)
    graph = neighbour_graph(space, rows, count, report)
    start = rough_plane(space, rows, report)
    refine = partial(projection.refine, **{name: getattr(options, name) for name in projection.option_names})
    runner = run if projection.needs_process else run_here
    return WordMap(space, rows, runner(refine, graph, start, report=report), options)


def _check_memory(title: str, words: int, neighbours: int) -> None:
    needed = _BYTES_A_NEIGHBOUR * words * neighbours
    if needed > 10 * limits.SMALL and needed > (free := limits.free_memory()):
        raise UserError(
            _(
                "{title} of {words} with {neighbours} neighbours each needs {needed} of memory, and {free} is free. "
                "Map fewer words, or ask for fewer neighbours or a lower perplexity.",
                title=title,
                words=counted(words, "word"),
                neighbours=neighbours,
                needed=in_bytes(needed),
                free=in_bytes(free),
            )
        )


def measured(word_map: WordMap, report: Report = silent) -> WordMap:
    """Return the map with its fidelity, and the sample that it was measured on."""
    if word_map.sample:
        return word_map
    sample = sample_of(word_map.space, word_map.rows, report)
    return replace(word_map, sample=sample, fidelity=word_map.fidelity or fidelity(sample, word_map.points))
