"""Metric multidimensional scaling of cosine distances, by stress majorisation (SMACOF; de Leeuw 1977).

It minimises Σ (|y[i] - y[j]| - (1 - cos[i, j]))² over all pairs. No two words are drawn on top of each other unless
their vectors are, so a short list has room for every label.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from explorer.projection.neighbour_graph import Graph
from explorer.space.space import Floats
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

MOST_WORDS = 500
_MOST_STEPS = 500
_SETTLED = 1e-5  # a step that moves no point further is the last


def neighbours_needed(words: int, _options: Mapping[str, Any]) -> int:
    return words - 1


def summary(_words: int, _options: Mapping[str, Any]) -> str:
    return _("metric MDS of cosine distances")


def mds(graph: Graph, start: Floats, report: Report = silent) -> Floats:
    """Return (words, 2) coordinates, with the longer side across. The graph must join every pair."""
    count = len(start)
    wanted = np.zeros((count, count))
    np.put_along_axis(wanted, graph.neighbours, (1 - graph.cosines).clip(0, 2), axis=1)
    shaken = start + np.random.default_rng(0).normal(0, 1e-4, start.shape)  # points that start together never part
    points = shaken[:, 0] + 1j * shaken[:, 1]
    for step in range(_MOST_STEPS):
        report(Progress("MDS", step / _MOST_STEPS))
        apart = points[:, None] - points
        moved = (wanted * apart / np.abs(apart).clip(1e-12)).mean(axis=1)  # the Guttman transform
        is_settled = np.abs(moved - points).max() < _SETTLED
        points = moved
        if is_settled:
            break
    points *= np.exp(-0.5j * np.angle(np.sum(points**2)))
    return np.stack([points.real, points.imag], axis=1).astype(np.float32)
