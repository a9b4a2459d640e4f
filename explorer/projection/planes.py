"""Planes chosen to show offsets between words. Both axes are unit directions, so lengths and angles are to scale."""

import numpy as np

from explorer.space import Floats


def offset_plane(starts: Floats, ends: Floats) -> Floats:
    """(2, dimensions): across, the mean offset; up, what best tells the pairs apart."""
    across = _unit((ends - starts).mean(axis=0))
    if not across.any():  # the offsets cancel
        across = _unit(ends[0] - starts[0])
    return _completed(across, (starts + ends) / 2)


def walk_plane(stops: Floats) -> Floats:
    """For a sum drawn head to tail from the origin: across, the whole sum; up, the widest detour."""
    return _completed(_unit(stops[-1]), np.vstack([np.zeros_like(stops[:1]), stops]))


def _completed(across: Floats, points: Floats) -> Floats:
    spread = points - points.mean(axis=0)
    spread -= np.outer(spread @ across, across)
    _, sizes, directions = np.linalg.svd(spread, full_matrices=False)
    up = directions[0] if sizes[0] > 1e-5 else np.zeros_like(across)
    return np.array([across, up if spread[0] @ up >= 0 else -up], np.float32)  # the first pair on top


def _unit(vector: Floats) -> Floats:
    length = np.linalg.norm(vector)
    return vector / length if length > 1e-6 else np.zeros_like(vector)
