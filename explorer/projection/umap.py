"""UMAP (McInnes, Healy and Melville 2018) through umap-learn, on the same graph of neighbours as t-SNE."""

import importlib.util
import io
import re
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np

from explorer.projection.neighbour_graph import Graph, Ints
from explorer.space.space import Floats
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _


def lacking() -> str:
    """Say what keeps UMAP from running here, with the remedy, or return an empty text."""
    if importlib.util.find_spec("umap") and importlib.util.find_spec("pynndescent"):  # another package is also "umap"
        return ""
    return _(
        "UMAP needs umap-learn, which is not installed. Run `python launch.py --umap`, or `pip install umap-learn`."
    )


def _usable_neighbours(asked: int, words: int) -> int:
    return min(asked, words - 1)


def neighbours_needed(words: int, options: Mapping[str, Any]) -> int:
    """UMAP counts a word as one of its own neighbours."""
    return _usable_neighbours(options["neighbours"], words) - 1


def summary(words: int, options: Mapping[str, Any]) -> str:
    count = _usable_neighbours(options["neighbours"], words)
    return _(
        "neighbours {count}, minimum distance {min_distance:g}, seed {seed}",
        count=count,
        min_distance=options["min_distance"],
        seed=options["seed"],
    )


def umap(
    graph: Graph, start: Floats, report: Report = silent, *, neighbours: int, min_distance: float, seed: int
) -> Floats:
    """Grow (words, 2) coordinates from a rough map."""
    report(Progress(_("Loading UMAP")))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about TensorFlow and about placing new points, neither of which is used
        from umap import UMAP

        shaken = start / (start[:, 0].std() or 1) + np.random.default_rng(seed).normal(0, 0.01, start.shape)
        reducer = UMAP(
            n_neighbors=_usable_neighbours(neighbours, len(start)),
            min_dist=min_distance,
            metric="cosine",
            init=shaken.astype(np.float32),
            precomputed_knn=with_self(graph),
            random_state=seed,
            n_jobs=1,  # so that a seed repeats
            tqdm_kwds={"file": _Relay(report), "disable": False, "bar_format": "{n}/{total}"},
        )
        report(Progress(_("Compiling UMAP, for a minute or two the first time")))
        # Given a graph and a start, it only counts the rows of its data. So the vectors need not be sent here.
        return np.ascontiguousarray(reducer.fit_transform(shaken), np.float32)


def with_self(graph: Graph) -> tuple[Ints, Floats]:
    """Return a graph as umap-learn takes it: each word and then its neighbours, and their cosine distances."""
    size = len(graph.neighbours)
    rows = np.column_stack([np.arange(size, dtype=np.int32), graph.neighbours])
    distances = np.column_stack([np.zeros(size, np.float32), np.maximum(0, 1 - graph.cosines)])
    return rows, distances


class _Relay(io.StringIO):
    """Takes the text of umap-learn's progress bar, which is its only way of reporting."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report
        self._done = 0

    def write(self, text: str) -> int:
        if (found := re.search(r"(\d+)/(\d+)", text)) and int(found[1]) > self._done:
            self._done = int(found[1])
            self._report(Progress("UMAP", self._done / int(found[2])))
        return len(text)
