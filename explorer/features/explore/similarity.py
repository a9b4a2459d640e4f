"""Cosines between words: of two, with their ranks; of a list, in order or clustered; and as the edges of a graph."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from explorer.formats.table import Table
from explorer.space.space import Floats, Rows, Space
from explorer.space.word_lists import find_listed
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _

EDGE_COLUMNS = ("source", "target", "cosine")
MOST_PAIRED = 2000  # words; the pairs of more would take seconds to sort
_DEGREES = (4, 7)


class Pair(NamedTuple):
    first: str
    second: str
    cosine: float
    rank_of_second: int  # among the neighbours of the first, from 1
    rank_of_first: int

    def labelled(self, labels: Mapping[str, str]) -> "Pair":
        return self._replace(first=labels.get(self.first, self.first), second=labels.get(self.second, self.second))

    def ranks_in_words(self) -> list[str]:
        ranks = ((self.second, self.rank_of_second, self.first), (self.first, self.rank_of_first, self.second))
        return [
            _("{word} is neighbour {rank:,} of {other}.", word=quoted(word, 30), rank=rank, other=quoted(other, 30))
            for word, rank, other in ranks
        ]


class Edge(NamedTuple):
    start: int
    end: int
    cosine: float


def spelt_in(space: Space, words: Sequence[str]) -> tuple[list[str], str]:
    """Return the space's spelling of every word, and a note on those that differ. An unknown word is refused."""
    spellings = [space.resolve(word) for word in words]
    return spellings, find_listed(space, words, compose=True)[1]


def check_size(words: Sequence[str], most: int) -> None:
    """Refuse a list before its matrix is made, since that grows with the square of its length."""
    if len(words) > most:
        raise UserError(
            _(
                "Up to {most:,} words can be compared here, and these are {count:,}. List fewer, or map them.",
                most=most,
                count=len(words),
            )
        )


def cosine_matrix(space: Space, words: Sequence[str]) -> Floats:
    units = np.array([space.direction(word) for word in words], np.float64).reshape(len(words), space.dimensions)
    return np.asarray(units @ units.T, np.float32).clip(-1, 1)


def compare_two(space: Space, first: str, second: str) -> Pair:
    cosine = float(cosine_matrix(space, [first, second])[0, 1])
    return Pair(first, second, cosine, _rank(space, second, first), _rank(space, first, second))


def _rank(space: Space, word: str, centre: str) -> int:
    """Return a word's place among all the neighbours of another. Equally near words share the best place."""
    direction = space.direction(centre)
    cosines = space.cosines(direction)
    own = cosines[space.row(word)] if word in space else direction @ space.direction(word)
    is_nearer = cosines > own
    is_nearer[space.rows([centre])] = False
    is_nearer[space.zeros] = False
    return 1 + int(np.count_nonzero(is_nearer))


def nearest_pairs(space: Space, words: Sequence[str], count: int) -> list[tuple[str, str, float]]:
    """Return up to so many pairs of the words, with their cosines, the nearest first."""
    check_size(words, MOST_PAIRED)
    starts, ends = np.triu_indices(len(words), 1)
    values = cosine_matrix(space, words)[starts, ends]
    best = np.argsort(-values, kind="stable")[:count]
    return [(words[starts[at]], words[ends[at]], float(values[at])) for at in best]


def clustered_order(cosines: Floats) -> Rows:
    """Return the leaves of an average-linkage tree, turned so that adjacent words are as alike as they can be."""
    from scipy.cluster.hierarchy import leaves_list, linkage

    if len(cosines) < 3:
        return np.arange(len(cosines))
    distances = 1 - cosines[np.triu_indices(len(cosines), 1)].astype(np.float64)
    order: Rows = leaves_list(linkage(distances, "average", optimal_ordering=True))
    return order if order[0] < order[-1] else order[::-1]


def usual_threshold(cosines: Floats) -> float:
    """Return a cosine of two decimals that gives a word about four edges, and joins about half the pairs at most.

    Where that would leave over a tenth of the words alone it is lowered, until a word has about seven edges.
    """
    count = len(cosines)
    values = np.sort(cosines[np.triu_indices(count, 1)])[::-1]
    usual, least = (values[max(1, min(degree * count // 2, len(values) // 2)) - 1] for degree in _DEGREES)
    to_nearest = np.sort(np.where(np.eye(count, dtype=bool), -1, cosines).max(axis=1))
    return math.floor(100 * float(np.clip(to_nearest[count // 10], least, usual))) / 100


def edges_from(cosines: Floats, threshold: float) -> list[Edge]:
    """Return the pairs whose cosine is at least the threshold, the nearest first."""
    starts, ends = np.nonzero(np.triu(cosines.astype(np.float64) >= threshold, 1))
    edges = map(Edge, starts.tolist(), ends.tolist(), cosines[starts, ends].tolist())
    return sorted(edges, key=lambda edge: -edge.cosine)


def matrix_table(words: Sequence[str], cosines: Floats) -> Table:
    """The corner says what the cells are, which also tells this table from any other."""
    return Table(("cosine", *words), [(word, *row) for word, row in zip(words, cosines.tolist(), strict=True)])


def edges_table(words: Sequence[str], edges: Sequence[Edge]) -> Table:
    return Table(EDGE_COLUMNS, [(words[start], words[end], cosine) for start, end, cosine in edges])
