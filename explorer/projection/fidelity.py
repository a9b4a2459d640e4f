"""How much of the truth a map keeps."""

from typing import NamedTuple

import numpy as np

from explorer.index import nearest, nearest_among, without_self
from explorer.space import Floats, Rows, Space
from trainers.base.progress import Report, silent

_NEIGHBOURS = 10
_SAMPLE = 1000


class Fidelity(NamedTuple):
    share: float  # of each word's true neighbours that are also its neighbours on the map
    neighbours: int  # how many were looked at for each word


def fidelity(space: Space, rows: Rows, points: Floats, report: Report = silent) -> Fidelity | None:
    """Compares neighbours among the mapped words, on a fixed sample. None for one or two words."""
    count = min(_NEIGHBOURS, (len(rows) - 1) // 2)
    if count < 1:
        return None
    size = min(len(rows), _SAMPLE if len(rows) <= 100_000 else _SAMPLE // 5)
    sample = np.random.default_rng(0).choice(len(rows), size, replace=False)
    truly = nearest_among(space, rows, space.unit(rows[sample]), count + 1, report, "Checking the map")[0]
    # A few queries at a time: FAISS then subtracts coordinates, where its matrix path would lose close points.
    parts = np.array_split(sample, -(-size // 16))
    drawn = np.vstack([nearest(points[part], points, count + 1, euclidean=True)[0] for part in parts])
    truly, drawn = (found[without_self(found, sample)].reshape(size, count) for found in (truly, drawn))
    return Fidelity(float((truly[:, :, None] == drawn[:, None, :]).any(axis=2).mean()), count)
