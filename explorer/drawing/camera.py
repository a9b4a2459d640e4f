"""From a plot's own coordinates to logical pixels and back."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Floats, Rows

_BLOCK = 1 << 17


class Box(NamedTuple):
    """A rectangle, in pixels (y grows downward) or in plot coordinates (y grows upward)."""

    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def covers(self, other: "Box") -> bool:
        return self.x0 <= other.x0 and other.x1 <= self.x1 and self.y0 <= other.y0 and other.y1 <= self.y1

    def grown(self, across: float, up: float) -> "Box":
        return Box(self.x0 - across, self.y0 - up, self.x1 + across, self.y1 + up)


def bounds_of(points: Floats) -> Box:
    if not len(points):
        return Box(0, 0, 1, 1)
    x, y = points[:, 0], points[:, 1]
    return Box(float(x.min()), float(y.min()), float(x.max()), float(y.max()))


class Camera:
    """Shows at least `view` in the pixel rectangle `area`.

    `aspect` is how many times longer a unit is across than up. With None, the view fills the area.
    """

    def __init__(self, view: Box, area: Box, aspect: float | None = 1.0) -> None:
        self.area = area
        self.scale_x = area.width / view.width
        self.scale_y = area.height / view.height
        if aspect is not None:
            self.scale_x = min(self.scale_x, aspect * self.scale_y)
            self.scale_y = self.scale_x / aspect
        # pixel x = origin_x + x * scale_x;  pixel y = origin_y - y * scale_y
        self.origin_x = (area.x0 + area.x1 - (view.x0 + view.x1) * self.scale_x) / 2
        self.origin_y = (area.y0 + area.y1 + (view.y0 + view.y1) * self.scale_y) / 2
        self.view = Box(*self.plot_point(area.x0, area.y1), *self.plot_point(area.x1, area.y0))

    def pixels(self, points: Floats) -> NDArray[np.float64]:
        return np.asarray(points * np.array([self.scale_x, -self.scale_y]) + (self.origin_x, self.origin_y))

    def plot_point(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.origin_x) / self.scale_x, (self.origin_y - y) / self.scale_y

    def first_in_view(self, points: Floats, most: int) -> tuple[Rows, float]:
        """Return the first `most` points in view, and an estimate of how many there are in all."""
        found = [np.empty(0, np.intp)]
        count = 0
        read = 0
        while read < len(points) and count < most:
            found.append(within(points[read : read + _BLOCK], self.view) + read)
            count = count + len(found[-1])
            read = min(len(points), read + _BLOCK)
        return np.concatenate(found)[:most], count * len(points) / max(1, read)


def within(points: Floats, box: Box) -> Rows:
    x, y = points[:, 0], points[:, 1]
    across = np.flatnonzero((x >= box.x0) & (x <= box.x1))
    y = y[across]
    return across[(y >= box.y0) & (y <= box.y1)]
