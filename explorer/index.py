"""Nearest neighbours by cosine. This is the only module that imports FAISS."""

import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.space import Floats, Rows, Space

FLAT_LIMIT = 100_000  # up to here a second, normalised copy of the matrix is cheap
_BLOCK = 8192


def _faiss() -> Any:
    import faiss  # on first use, so that the window and the trainers start without it

    return faiss


def nearest(queries: Floats, points: Floats, count: int, *, euclidean: bool = False) -> tuple[Rows, Floats]:
    """For each query, the best `count` rows of `points` by inner product or squared distance, exactly."""
    faiss = _faiss()
    metric = faiss.METRIC_L2 if euclidean else faiss.METRIC_INNER_PRODUCT
    queries, points = np.ascontiguousarray(queries, np.float32), np.ascontiguousarray(points, np.float32)
    scores, rows = faiss.knn(queries, points, int(min(count, len(points))), metric=metric)
    return rows, scores


def nearest_among(space: Space, rows: Rows, queries: Floats, count: int) -> tuple[Rows, Floats]:
    """Like `nearest` over `space.unit(rows)`, without holding those all at once. Returns places in `rows`."""
    best = np.empty((len(queries), 0), np.intp), np.empty((len(queries), 0), np.float32)
    for start in range(0, len(rows), _BLOCK):
        places, scores = nearest(queries, space.unit(rows[start : start + _BLOCK]), count)
        places, scores = np.hstack([best[0], places + start]), np.hstack([best[1], scores])
        order = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        best = np.take_along_axis(places, order, 1), np.take_along_axis(scores, order, 1)
    return best


def without_self(found: Rows, asked: Rows) -> NDArray[np.bool_]:
    """A mask that drops one hit from each row of `found`: the query itself, or the last if twins crowded it out."""
    keep = found != asked[:, None]
    keep[keep.all(axis=1), -1] = False
    return np.asarray(keep)


class Index:
    """Searches one whole space."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self._flat: Any = None
        self._lock = threading.Lock()

    def search(self, direction: Floats, count: int) -> tuple[Rows, Floats]:
        """The rows nearest to a unit vector, best first, and their cosines. Zero vectors are near nothing."""
        space = self.space
        wanted = min(len(space), int(count) + int(np.count_nonzero(space.norms == 0)))
        if len(space) <= FLAT_LIMIT:
            scores, rows = self._flat_index().search(direction[None], wanted)
        else:
            rows, scores = nearest_among(space, np.arange(len(space)), direction[None], wanted)
        rows, scores = rows[0], np.clip(scores[0], -1, 1)
        order = np.lexsort((rows, -scores))  # of equals, the commoner word first
        order = order[(rows[order] >= 0) & (space.norms[rows[order]] > 0)][:count]
        return rows[order], scores[order]

    def _flat_index(self) -> Any:
        with self._lock:
            if self._flat is None:
                flat = _faiss().IndexFlatIP(self.space.dimensions)
                flat.add(self.space.unit(slice(None)))
                self._flat = flat
            return self._flat
