"""Places the words of a small graph, so that joined words are near and every word has room for its label."""

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Floats

Doubles = NDArray[np.float64]

_STEPS = 200
_SPREADING_STEPS = 120
_BETWEEN_PARTS = 2.0  # the length of the invisible edge that ties one part of a graph to the rest
_TO_LONE_WORD = 1.1
_ASPECT = 1.25  # of the whole, between that of a column's figure and a screen's
_LABEL_ASPECT = 1.5  # of the room that a word is given
_FILLED = 0.8  # the share of the area that is shared out as such room


def lay_out_graph(cosines: Floats, threshold: float) -> Floats:
    """Return (words, 2) points whose distances follow the shortest paths, as in Kamada and Kawai's layout."""
    if len(cosines) == 2:
        return np.array([[0, 0], [1, 0]], np.float32)
    points = _majorised(_path_lengths(cosines.astype(np.float64), threshold))
    return _spread(points).astype(np.float32)


def _path_lengths(cosines: Doubles, threshold: float) -> Doubles:
    """A stronger edge is shorter. Parts that no edge joins are tied together by their nearest words."""
    from scipy.sparse.csgraph import minimum_spanning_tree, shortest_path

    is_edge = cosines >= threshold
    np.fill_diagonal(is_edge, False)
    strongest = cosines[is_edge].max(initial=threshold)
    lengths = np.where(is_edge, 1 - 0.3 * (cosines - threshold) / max(1e-6, strongest - threshold), 0)
    tree = minimum_spanning_tree(np.triu(2 - cosines, 1)).toarray() > 0
    is_joined = is_edge.any(axis=1)
    ties = np.where(np.outer(is_joined, is_joined), _BETWEEN_PARTS, _TO_LONE_WORD)
    lengths = np.where(tree & ~is_edge, ties, lengths)
    paths: Doubles = shortest_path(lengths, directed=False)
    return paths


def _majorised(distances: Doubles) -> Doubles:
    """Minimise the stress by SMACOF, from classical scaling. The longest side of the result lies across."""
    count = len(distances)
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-0.5 * centring @ distances**2 @ centring)
    points = vectors[:, -2:] * np.sqrt(values[-2:].clip(0))
    points += np.random.default_rng(0).normal(0, 0.05, points.shape)  # words with the same edges would coincide
    weights = np.divide(1, distances**2, out=np.zeros_like(distances), where=distances > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    for _step in range(_STEPS):
        drawn = np.linalg.norm(points[:, None] - points, axis=2)
        pulls = weights * distances / drawn.clip(1e-9)
        points = inverse @ (np.diag(pulls.sum(axis=1)) - pulls) @ points
    turned: Doubles = points @ np.linalg.svd(points, full_matrices=False)[2].T
    return turned * np.where(turned[0] * (1, -1) > 0, -1, 1)  # the first word lies towards the top left


def _spread(points: Doubles) -> Doubles:
    """Stretch the points over a frame, and push apart those that would leave no room for a label."""
    frame = np.array([_ASPECT, 1.0])
    sides = np.ptp(points, axis=0)
    points = (points - points.min(axis=0)) / sides.clip(sides.max() / 2.5) * frame
    room = np.array([_LABEL_ASPECT, 1.0]) * np.sqrt(_FILLED * _ASPECT / _LABEL_ASPECT / max(len(points), 16))
    for _step in range(_SPREADING_STEPS):
        offsets = (points[:, None] - points) / room
        gaps = np.linalg.norm(offsets, axis=2).clip(1e-9)
        pushes = offsets * ((1 - gaps).clip(0) / gaps)[:, :, None]
        points = points + 0.3 * pushes.sum(axis=1) * room
    return points
