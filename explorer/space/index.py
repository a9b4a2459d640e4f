"""Nearest neighbours by cosine. This is the only module that imports FAISS."""

import copy
import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Floats, Rows, Space
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

EXACT_LIMIT = 100_000  # up to here an exact search is quick, and a second, normalised copy of the matrix is cheap
RECALL_WORDS = 200
RECALL_NEIGHBOURS = 10
_WANTED_RECALL = 0.995
_LEAST_RECALL = 0.98
_CANDIDATES = (128, 256, 512, 1024, 2048, 4096)
_BLOCK = 2048
_SHARD_BYTES = 1 << 23


def load_faiss() -> Any:
    import faiss  # on first use, so that the window and the trainers start without it

    return faiss


def nearest(queries: Floats, points: Floats, count: int, *, euclidean: bool = False) -> tuple[Rows, Floats]:
    """Find exactly, for each query, the best `count` rows of `points` by inner product or squared distance."""
    faiss = load_faiss()
    metric = faiss.METRIC_L2 if euclidean else faiss.METRIC_INNER_PRODUCT
    queries = np.ascontiguousarray(queries, np.float32)
    points = np.ascontiguousarray(points, np.float32)
    scores, rows = faiss.knn(queries, points, int(min(count, len(points))), metric=metric)
    return rows, scores


def nearest_among(
    space: Space, rows: Rows, queries: Floats, count: int, report: Report = silent, stage: str = ""
) -> tuple[Rows, Floats]:
    """Search `space.unit(rows)` as `nearest` does, without holding them all at once. Return places in `rows`."""
    best = np.empty((len(queries), 0), np.intp), np.empty((len(queries), 0), np.float32)
    for start in range(0, len(rows), _BLOCK):
        report(Progress(stage, start / len(rows)))
        places, scores = nearest(queries, space.unit(rows[start : start + _BLOCK]), count)
        places = np.hstack([best[0], places + start])
        scores = np.hstack([best[1], scores])
        order = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        best = np.take_along_axis(places, order, 1), np.take_along_axis(scores, order, 1)
    return best


def without_self(found: Rows, asked: Rows) -> NDArray[np.bool_]:
    """Return a mask that drops one hit from each row: the query itself, or the last if twins crowded it out."""
    keep = found != asked[:, None]
    keep[keep.all(axis=1), -1] = False
    return np.asarray(keep)


class _QuantisedIndex:
    """Four bits for every two numbers, which FAISS scans in registers. It only proposes candidates."""

    def __init__(self, space: Space, report: Report) -> None:
        faiss = load_faiss()
        step = 1 if space.dimensions <= 64 else 2
        self._padding = -space.dimensions % step
        width = space.dimensions + self._padding
        sample = space.unit(slice(None, None, len(space) // 4096))
        centre = sample.mean(axis=0)  # moving every vector alike changes no ranking by inner product
        empty = faiss.IndexPQFastScan(width, width // step, 4, faiss.METRIC_INNER_PRODUCT)
        empty.train(self._padded(sample - centre))
        # FAISS doubles its table as it grows. Shards that each just fill a power of two waste nothing.
        self._shard_rows = max(1, _SHARD_BYTES // empty.code_size // _BLOCK) * _BLOCK
        self._shards: list[Any] = []
        for start in range(0, len(space), _BLOCK):
            report(Progress(_("Building the fast index"), start / len(space)))
            if start % self._shard_rows == 0:
                self._shards.append(faiss.clone_index(empty))
            self._shards[-1].add(self._padded(space.unit(slice(start, start + _BLOCK)) - centre))

    def candidates(self, direction: Floats, count: int) -> Rows:
        query = self._padded(direction[None])
        found = [shard.search(query, count) for shard in self._shards]
        scores, places = (np.vstack(part) for part in zip(*found, strict=True))  # (shards, count)
        rows = places + self._shard_rows * np.arange(len(self._shards))[:, None]
        rows = rows[places >= 0]
        scores = scores[places >= 0]
        return rows[np.argsort(-scores)[:count]]

    def _padded(self, vectors: Floats) -> Floats:
        return np.pad(vectors, ((0, 0), (0, self._padding))) if self._padding else vectors


class _Fast(NamedTuple):
    quantised: _QuantisedIndex
    candidates: int  # to look at for ten neighbours
    recall: float


class Index:
    """Searches one whole space. Any thread may call it."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.is_built = len(space) <= EXACT_LIMIT
        self._units: Floats | None = None
        self._fast: _Fast | None = None
        self._lock = threading.Lock()

    @property
    def recall(self) -> float | None:
        """Return the share of true neighbours that a fast search finds, or None while every search is exact."""
        return self._fast.recall if self._fast else None

    def over(self, space: Space) -> "Index":
        """Return the index of a space that has the same matrix, with whatever is built so far."""
        twin = copy.copy(self)
        twin.space = space
        return twin

    def build(self, report: Report = silent) -> None:
        """Make the fast index of a large space. If it would miss too much on this one, searches stay exact."""
        with self._lock:
            if self.is_built:
                return
            space = self.space
            quantised = _QuantisedIndex(self.space, report)
            usable = np.flatnonzero(space.norms > 0)
            queries = space.unit(np.random.default_rng(0).permutation(usable)[: 2 * RECALL_WORDS])
            if len(queries) == 2 * RECALL_WORDS:
                stage = _("Measuring its recall")
                _places, cosines = nearest_among(space, usable, queries, RECALL_NEIGHBOURS + 1, report, stage)
                # Tuned on one half of the sample and measured on the other, so that the figure does not flatter.
                tuning, testing = zip(np.split(queries, 2), np.split(cosines[:, -1], 2), strict=True)
                enough = (
                    size for size in _CANDIDATES if self._recall(quantised, size, *tuning, report) >= _WANTED_RECALL
                )
                size = next(enough, _CANDIDATES[-1])
                recall = self._recall(quantised, size, *testing, report)
                self._fast = _Fast(quantised, size, recall) if recall >= _LEAST_RECALL else None
            self.is_built = True

    def search(self, direction: Floats, count: int, *, exact: bool = True) -> tuple[Rows, Floats]:
        """Return the rows nearest to a unit vector, best first, and their cosines. Zero vectors are near nothing."""
        space = self.space
        count = min(len(self.space), int(count))
        fast = self._fast
        if len(space) <= EXACT_LIMIT:
            rows = nearest(direction[None], self._unit_vectors(), count + len(space.zeros))[0][0]
            rows = rows[rows >= 0]  # its scores' last digits vary with the number of threads, and so are taken again
            return self._best(rows, np.einsum("ij,j->i", space.unit(rows), direction), count)
        if fast and not exact and count <= 500:
            rows = fast.quantised.candidates(direction, max(fast.candidates, fast.candidates * count // 16))
            return self._best(rows, space.cosines(direction, rows), count)
        scores = space.cosines(direction)
        scores[space.zeros] = -np.inf
        rows = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
        return self._best(rows, scores[rows], count)

    def _best(self, rows: Rows, scores: Floats, count: int) -> tuple[Rows, Floats]:
        order = np.lexsort((self.space.frequency.ranks[rows], -scores))  # of equals, the commoner word first
        order = order[self.space.norms[rows[order]] > 0][:count]
        return rows[order], np.clip(scores[order], -1, 1)

    def _recall(self, quantised: _QuantisedIndex, size: int, queries: Floats, least: Floats, report: Report) -> float:
        """`least` is the cosine of each query's last true neighbour. The query finds itself, which does not count."""
        found = 0
        for query, bar in zip(queries, least, strict=True):
            report(Progress(_("Tuning the fast index")))
            hits = np.count_nonzero(self.space.cosines(query, quantised.candidates(query, size)) >= bar - 1e-6)
            found += int(np.clip(hits - 1, 0, RECALL_NEIGHBOURS))
        return found / (RECALL_NEIGHBOURS * len(queries))

    def _unit_vectors(self) -> Floats:
        with self._lock:
            if self._units is None:
                self._units = self.space.unit(slice(None))
            return self._units
