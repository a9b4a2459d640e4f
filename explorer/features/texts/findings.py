"""Texts that deserve a second look: near-duplicates, outliers, and those whose label disagrees with their neighbours'.

Their cosines are taken after the mean vector is subtracted. Under many models all texts point much the same way, and
no one threshold would otherwise suit them all.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.formats.table import Cell, Table
from explorer.projection.neighbour_graph import Graph, neighbour_graph
from explorer.space.columns import Column, find_column
from explorer.space.neighbours import Match
from explorer.space.space import Floats, Rows, Space, unit
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.base.wording import _

DUPLICATE_COSINE = 0.95
_DUPLICATE_NEIGHBOURS = 10
_OUTLIER_NEIGHBOURS = 5
_VOTERS = 15
_RIDGE = 3  # the penalty on the squared weights, for vectors of length 1
_SHRINKAGE = 10  # the mean of a few texts is not what all texts share, so less of it is subtracted


class Listing(NamedTuple):
    """Some texts in order, with columns that say why each is listed."""

    rows: Rows
    columns: Mapping[str, Sequence[Cell]]  # any "score" comes first

    def table(self, space: TextSpace) -> Table:
        words = [space.words[row] for row in self.rows.tolist()]
        return Table(("word", *self.columns), list(zip(words, *self.columns.values(), strict=True)))

    def only(self, places: Rows) -> "Listing":
        columns = {name: [values[at] for at in places.tolist()] for name, values in self.columns.items()}
        return Listing(self.rows[places], columns)


def of_matches(space: TextSpace, matches: Sequence[Match]) -> Listing:
    return Listing(space.rows(match.word for match in matches), {"score": [match.score for match in matches]})


def near_duplicates(space: TextSpace, least: float = DUPLICATE_COSINE, report: Report = silent) -> Listing:
    """List groups of texts, the largest first. `score` is each one's cosine with its nearest: `least` or more."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    if not isinstance(least, int | float) or not 0 < least <= 1:
        raise UserError(_("The threshold is {least}, but it must be a cosine above 0 and up to 1.", least=repr(least)))
    rows = np.flatnonzero(space.norms > 0)
    if len(rows) < 2:
        return Listing(rows[:0], {"score": [], "group": []})
    graph = _graph(space, rows, _DUPLICATE_NEIGHBOURS, report)
    starts, ranks = np.nonzero(graph.cosines >= least - 1e-5)
    links = coo_array((np.ones(len(starts)), (starts, graph.neighbours[starts, ranks])), shape=(len(rows),) * 2)
    groups = connected_components(links, directed=False)[1]
    sizes = np.bincount(groups)[groups]
    order = np.lexsort((groups, -sizes))[: np.count_nonzero(sizes > 1)]
    numbers = np.cumsum(np.diff(groups[order], prepend=-1) != 0)
    return Listing(rows[order], {"score": graph.cosines[order, 0].clip(max=1).tolist(), "group": numbers.tolist()})


def outliers(space: TextSpace, report: Report = silent) -> Listing:
    """List every text, the loneliest first. `score` is 1 less its mean cosine with its five nearest."""
    rows = np.flatnonzero(space.norms > 0)
    if len(rows) < 2:
        return Listing(rows[:0], {"score": []})
    scores = 1 - _graph(space, rows, _OUTLIER_NEIGHBOURS, report).cosines.mean(axis=1)
    order = np.argsort(-scores, kind="stable")
    return Listing(rows[order], {"score": scores[order].tolist()})


def label_column(space: TextSpace, name: str = "") -> Column:
    """Return the column of that name, or else the likeliest to hold labels."""
    if not name and not space.label_columns:
        raise UserError(
            _("{name} has no column of labels. Embed a table that has one, or name the column.", name=space.name)
        )
    return find_column(space.columns, name or space.label_columns[0])


def labelled_rows(space: TextSpace, labels: Column) -> Rows:
    """Return the rows that have both a label and a vector."""
    return np.flatnonzero((space.norms > 0) & np.array([bool(value.strip()) for value in labels.values]))


def mislabelled(space: TextSpace, column: str = "", report: Report = silent) -> Listing:
    """List the texts whose nearest vote for another label, which is `suggested`.

    Its lead in the vote is that label's share less the share of the text's own. Nearer texts have more say. A label of
    only a few texts cannot fill the vote, and so its share is taken of the most that it could get.

    Neighbours share a topic more surely than a label such as praise or blame, so a linear model gives a second opinion.
    `score` is the mean of the two leads, and must also be above 0.
    """
    labels = label_column(space, column)
    rows = labelled_rows(space, labels)
    codes = labels.codes[rows]
    sizes = np.bincount(codes, minlength=len(labels.levels))
    if np.count_nonzero(sizes) < 2 or sizes.max() < 2:
        raise UserError(
            _("The column {name} does not sort the texts into groups. Choose one of labels.", name=labels.name)
        )
    neighbours = _graph(space, rows, _VOTERS, report).neighbours
    weights = 1 / np.sqrt(np.arange(1, neighbours.shape[1] + 1))
    weights /= weights.sum()
    voted = codes[neighbours]
    shares = _shares(voted, weights)
    is_own = voted == codes[:, None]
    possible = np.cumsum(weights)[(sizes[codes] - 2).clip(0, len(weights) - 1)]
    rivals = np.where(is_own, 0, shares)
    leads = rivals.max(axis=1) - is_own @ weights / possible
    outvoted = np.flatnonzero(leads > 0)
    suggested = voted[outvoted, rivals[outvoted].argmax(axis=1)]
    scores = (leads[outvoted] + linear_leads(unit(_centred(space, rows)), codes, outvoted, suggested)) / 2
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > 0)]
    names = [labels.levels[code] for code in suggested[order].tolist()]
    return Listing(rows[outvoted[order]], {"score": scores[order].tolist(), "suggested": names})


def linear_leads(vectors: Floats, codes: NDArray[np.int32], places: Rows, rivals: NDArray[np.int32]) -> Floats:
    """Return by how much each of those texts' rival label leads its own, in a ridge regression on all the other texts.

    Leaving one out has a closed form, so one fit serves for all. The labels' shares stand for the intercept.
    """
    shares = np.bincount(codes) / len(codes)
    sums = np.zeros((len(shares), vectors.shape[1]))
    np.add.at(sums, codes, vectors)
    sums -= np.outer(shares, sums.sum(axis=0))
    chosen = vectors[places]
    solved = np.linalg.solve(vectors.T @ vectors + _RIDGE * np.eye(vectors.shape[1]), chosen.T).T
    leverage = np.einsum("ij,ij->i", solved, chosen)
    own = codes[places]
    prior = shares[rivals] - shares[own]
    fitted = np.einsum("ij,ij->i", solved, sums[rivals] - sums[own])
    leads: Floats = prior + (fitted + leverage * (1 + prior)) / (1 - leverage)
    return leads


def _shares(voted: NDArray[np.int32], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return for each voter the share of all the votes that its label gets."""
    return np.column_stack([(voted == voted[:, [at]]) @ weights for at in range(len(weights))])


def _centred(space: TextSpace, rows: Rows) -> Floats:
    vectors = space.unit(rows)
    vectors -= vectors.sum(axis=0) / (len(rows) + _SHRINKAGE)
    return vectors


def _graph(space: TextSpace, rows: Rows, count: int, report: Report) -> Graph:
    centred = Space(space.name, [""] * len(rows), _centred(space, rows))
    return neighbour_graph(centred, np.arange(len(rows)), min(count, len(rows) - 1), report)
