"""Gives every one of a few points a label that covers nothing, with a leader line where it cannot lie beside its point.

The whole map is arranged once for each magnification, so labels stay put while it is panned. Then the view's edges and
the labels that the user has moved displace only those that are in their way.
"""

import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.camera import Box, Camera
from explorer.drawing.obstacles import Obstacles, obstacles_of, radii_of
from explorer.drawing.scene import Cloud, Scene
from explorer.space.space import Rows
from trainers.base.extras import one_at_a_time

_SWEEPS = 120
_MANY = 120
_FULL = 0.36  # of the area; labels that would cover more seldom all find a place
_TRIES = 36  # for each label in a sweep
_WEIGHT_OF_CHOSEN = 3  # its leader costs so many times as much
is_loaded = threading.Event()

Size = tuple[float, float]
Offset = tuple[float, float]


class Place(NamedTuple):
    box: Box
    leader: tuple[float, float] | None  # where the line from the point ends


def load_arranger() -> None:
    """Load the kernels. It takes a second or more, so the window labels what it easily can while a job calls this."""
    scene = Scene(cloud=Cloud(np.zeros((1, 2), np.float32), [""]))
    with one_at_a_time:
        arrange_whole(scene, scene.camera(Box(0, 0, 100, 100)), 1.0, {0: (1.0, 1.0)})
    is_loaded.set()


def fit_in_view(
    scene: Scene, camera: Camera, in_view: Rows, radius: float, sizes: Mapping[int, Size], boxes: Mapping[int, Box]
) -> dict[int, Place]:
    """Place the labels of those sizes, by point, leaving as many as it can in the given boxes.

    Those that the user has moved stay, and of the rest the first have the first claim. One with no room is left out.
    """
    from explorer.drawing.label_kernels import mend

    moved = [point for point in sizes if point in scene.moved]
    points = list(dict.fromkeys([*moved, *sizes]))
    obstacles = obstacles_of(scene, camera, in_view, radius)
    labels, placed = _problem(scene, camera, radius, obstacles, {point: sizes[point] for point in points})
    first = len(obstacles.names)
    for row, point in enumerate(points, first):
        placed[row, :4] = boxes.get(point, np.nan)
    mend(labels, placed, first + len(moved), obstacles.dots, obstacles.lines, _floats(camera.area))
    return {
        point: Place(Box(*row[:4]), None if row[4:6] == label[:2] else (row[4], row[5]))
        for point, label, row in zip(points, labels[first:].tolist(), placed[first:].tolist(), strict=True)
        if not np.isnan(row[0])
    }


def arrange_whole(scene: Scene, camera: Camera, radius: float, sizes: Mapping[int, Size]) -> dict[int, Offset]:
    """Arrange the labels on a sheet that holds the whole map at the camera's magnification.

    Return the way from each point to the middle of its label, for those that have room.
    """
    home = scene.camera(camera.area)
    zoom = float(f"{camera.scale_x / home.scale_x:.5g}")  # panning changes its last digits
    spare = max(0.0, 1 / zoom - 1) / 2
    view = home.view.grown(spare * home.view.width, spare * home.view.height)
    sheet = Box(0, 0, max(1.0, zoom) * camera.area.width, max(1.0, zoom) * camera.area.height)
    whole = Camera(view, sheet, aspect=None)
    obstacles = obstacles_of(scene, whole, np.arange(len(scene.cloud.points)), radius)
    labels, placed = _problem(scene, whole, radius, obstacles, sizes)
    first = len(obstacles.names)
    arrays = (labels, placed, obstacles.dots, obstacles.lines)
    found = _annealed(*(array.tobytes() for array in arrays), first, _floats(sheet))[first:, :4]
    offsets = (found[:, :2] + found[:, 2:]) / 2 - labels[first:, :2]
    return {point: (x, y) for point, (x, y) in zip(sizes, offsets.tolist(), strict=True) if not np.isnan(x)}


def _problem(
    scene: Scene, camera: Camera, radius: float, obstacles: Obstacles, sizes: Mapping[int, Size]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the kernels' `labels` and `placed`. The obstacles' names come first, as labels that have their place."""
    points = np.array(list(sizes), np.intp)
    own = np.column_stack(
        [
            camera.pixels(scene.cloud.points[points]),
            radii_of(scene, points, radius),
            np.reshape(list(sizes.values()), (-1, 2)),
            np.where(np.isin(points, scene.chosen), _WEIGHT_OF_CHOSEN, 1),
        ]
    )
    names = np.reshape([(box.x0, box.y0, 0, box.width, box.height, 0) for box in obstacles.names], (-1, 6))
    placed = np.full((len(names) + len(own), 10), np.nan)
    placed[: len(names), :4] = np.reshape(obstacles.names, (-1, 4))
    return np.vstack([names, own]), placed


@lru_cache(maxsize=32)
def _annealed(
    labels: bytes, placed: bytes, dots: bytes, lines: bytes, fixed: int, area: tuple[float, float, float, float]
) -> NDArray[np.float64]:
    """The arrays are given as bytes, so that they can be the key of the cache."""
    from explorer.drawing.label_kernels import anneal, mend

    problem = (_rows(labels, 6), _rows(placed, 10), fixed, _rows(dots, 3), _rows(lines, 6), area)
    anneal(*problem, np.random.default_rng(0).uniform(1e-9, 1 - 1e-9, (_sweeps(problem[0], Box(*area)), _TRIES, 3)))
    mend(*problem)
    return problem[1]


def _sweeps(labels: NDArray[np.float64], area: Box) -> int:
    """Return how long to anneal. A sweep is slow among many labels, and in vain where they cannot all fit."""
    fill = float(labels[:, 3] @ labels[:, 4]) / (area.width * area.height)
    return max(4, round(_SWEEPS * min(1, _MANY / len(labels)) * min(1, _FULL / fill) ** 4))


def _rows(data: bytes, width: int) -> NDArray[np.float64]:
    return np.frombuffer(data).reshape(-1, width).copy()


def _floats(box: Sequence[float]) -> tuple[float, float, float, float]:
    """A kernel is compiled anew for each mixture of whole numbers and fractions."""
    x0, y0, x1, y1 = map(float, box)
    return x0, y0, x1, y1
