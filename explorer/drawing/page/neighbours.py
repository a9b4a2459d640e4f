"""Each point's nearest neighbours, by the cosines of the whole vectors. The page cannot work them out for itself."""

from typing import NamedTuple

import numpy as np

from explorer.drawing.page.sheets import NEIGHBOURS, NO_ROW, Vectors
from explorer.projection.neighbour_graph import neighbour_graph
from explorer.space.index import EXACT_LIMIT, nearest_among, without_self
from explorer.space.space import Floats, Rows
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
    space = vectors.space
    points = np.flatnonzero((vectors.rows != NO_ROW) & (space.norms[vectors.rows] > 0))
    rows = vectors.rows[points]
    is_exact = len(rows) <= EXACT_LIMIT
    among = rows
    if vectors.is_wide and is_exact:
        among = np.concatenate([rows, np.setdiff1d(vectors.allowed, np.union1d(rows, space.zeros))])
    count = min(NEIGHBOURS, len(among) - 1)
    if count < 1 or not len(rows):
        return None
    if is_exact:
        hits, scores = nearest_among(space, among, space.unit(rows), count + 1, report, _("Finding neighbours"))
        is_other = without_self(hits, np.arange(len(rows)))
        found, scores = hits[is_other].reshape(-1, count), scores[is_other].reshape(-1, count)
    else:
        graph = neighbour_graph(space, rows, count, report)
        found, scores = graph.neighbours.astype(np.intp), graph.cosines

    total = len(vectors.rows)
    outside = np.unique(found[found >= len(rows)])
    place_of = np.zeros(len(among), np.intp)
    place_of[: len(rows)] = points
    place_of[outside] = total + np.arange(len(outside))
    places = np.repeat(np.arange(total)[:, None], count, axis=1)
    places[points] = place_of[found]
    cosines = np.zeros((total, count), np.float32)
    cosines[points] = scores.clip(-1, 1)
    return Nearest(places, cosines, among[outside], len(among), is_exact)
