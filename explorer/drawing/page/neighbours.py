"""Each point's nearest neighbours, by the cosines of the whole vectors. The page cannot work them out for itself."""

from typing import NamedTuple

import numpy as np

from explorer.drawing.page.sheets import NO_ROW, Vectors
from explorer.projection.neighbour_graph import neighbour_graph
from explorer.space.index import EXACT_LIMIT, nearest_among
from explorer.space.space import Floats, Rows, Space
from trainers.base.progress import Report
from trainers.base.wording import _


class Nearest(NamedTuple):
    places: (
        Rows  # (points, count): among the points, and after those among `others`. A point that has none lists itself
    )
    cosines: Floats
    others: Rows  # the rows of the neighbours that are not among the points
    searched: int  # how many rows they were sought among
    is_exact: bool


def nearest_to_points(vectors: Vectors, report: Report) -> Nearest | None:
    """Return None if there are not two vectors to compare.

    Above `EXACT_LIMIT` points, comparing every pair would take hours. The search is then approximate, among the points.
    """
    space, rows = _of_points(vectors)
    points = np.flatnonzero((rows != NO_ROW) & (space.norms[rows] > 0))
    rows = rows[points]
    is_exact = len(points) <= EXACT_LIMIT
    beyond = np.empty(0, np.intp)
    if vectors.is_wide and is_exact:
        beyond = np.setdiff1d(vectors.allowed, np.union1d(vectors.rows, vectors.space.zeros))
    count = min(vectors.count, len(points) + len(beyond) - 1)
    if count < 1 or not len(points):
        return None

    total = len(vectors.rows)
    if is_exact:
        stage = _("Finding neighbours")
        queries = space.unit(rows)
        within, within_cosines = nearest_among(space, rows, queries, count + 1, report, stage)
        without, without_cosines = nearest_among(vectors.space, beyond, queries, count, report, stage)
        within_cosines[within == np.arange(len(points))[:, None]] = -np.inf
        scores = np.hstack([within_cosines, without_cosines])
        best = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        found = np.take_along_axis(np.hstack([points[within], total + without]), best, 1)
        scores = np.take_along_axis(scores, best, 1)
    else:
        graph = neighbour_graph(space, rows, count, report)
        found = points[graph.neighbours]
        scores = graph.cosines

    is_outside = found >= total
    others, numbers = np.unique(found[is_outside], return_inverse=True)
    found[is_outside] = total + numbers
    places = np.repeat(np.arange(total)[:, None], count, axis=1)
    places[points] = found
    cosines = np.zeros((total, count), np.float32)
    cosines[points] = scores.clip(-1, 1)
    searched = len(points) + len(beyond) - len(vectors.composed) if len(beyond) else len(points)
    return Nearest(places, cosines, beyond[others - total], searched, is_exact)


def _of_points(vectors: Vectors) -> tuple[Space, Rows]:
    """Return a space that has every point's vector, even a composed one, and their rows in it."""
    if not vectors.composed:
        return vectors.space, vectors.rows
    matrix = vectors.space.vectors[vectors.rows]
    matrix[vectors.rows == NO_ROW] = 0
    for point, vector in vectors.composed.items():
        matrix[point] = vector
    rows = np.arange(len(matrix))
    return Space("", list(map(str, rows)), matrix), rows
