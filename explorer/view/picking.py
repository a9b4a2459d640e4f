"""Which points the pointer means."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from explorer.space import Floats, Rows
from explorer.view.camera import Box, Camera, bounds_of, within
from explorer.view.labels import Label

_REACH = 9  # pixels


def pick(points: Floats, camera: Camera, labels: Sequence[Label], x: float, y: float) -> int | None:
    """The point whose label is under the pointer, or else the nearest within reach."""
    if not camera.area.holds(x, y):
        return None
    for label in labels:
        if label.box.holds(x, y):
            return label.point
    near = within(points, Box(*camera.plot_point(x - _REACH, y + _REACH), *camera.plot_point(x + _REACH, y - _REACH)))
    if not len(near):
        return None
    distances = np.hypot(*(camera.pixels(points[near]) - (x, y)).T)
    distances[np.isin(near, [label.point for label in labels])] -= 3  # a labelled dot is the likelier aim
    return int(near[distances.argmin()])


def inside(points: Floats, outline: NDArray[np.float64]) -> Rows:
    """The points within a closed outline, by the even-odd rule."""
    if len(outline) < 3:
        return np.empty(0, np.intp)
    near = within(points, bounds_of(outline.astype(np.float32)))
    near = near[np.argsort(points[near, 1])]  # each edge then meets one run of the points
    x, y = points[near].T.astype(np.float64)
    odd = np.zeros(len(near), bool)
    for (x0, y0), (x1, y1) in zip(outline, np.roll(outline, 1, axis=0), strict=True):
        if y0 != y1:
            run = slice(*np.searchsorted(y, sorted((y0, y1))))
            odd[run] ^= x[run] < x0 + (y[run] - y0) * (x1 - x0) / (y1 - y0)
    return np.sort(near[odd])
