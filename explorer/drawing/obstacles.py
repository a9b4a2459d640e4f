"""The dots, lines and names of a scene, in pixels, for labels to keep clear of."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.camera import Box, Camera
from explorer.drawing.curves import name_curves, polylines
from explorer.drawing.fonts import SMALL, text_width
from explorer.drawing.scene import Arrow, Scene
from explorer.space.space import Rows

HEAD_LENGTH = 9  # pixels, of an arrow's head
HEAD_WIDTH = 3.5  # on either side
_MOST_MEMBERS = 300  # of groups, whose dots are then larger
_MOST_LINKS = 400
_OVER_GUIDE = 25.0  # what it costs a label to cover one, against about half for each pixel of a leader
_OVER_LINK = 7.0


class Obstacles(NamedTuple):
    dots: NDArray[np.float64]  # x, y and radius
    lines: NDArray[np.float64]  # two ends, half the thickness, and the cost of covering it
    names: list[Box]


def mark_radius(radius: float, is_chosen: bool) -> float:
    """Return the radius of a chosen or a ringed point, among dots of that radius."""
    return max(3.0, radius) + (2 if is_chosen else 0.5)


def radii_of(scene: Scene, points: Rows, radius: float) -> NDArray[np.float64]:
    """Return how far each point's ink reaches."""
    radii = np.full(len(points), max(radius, 3.0))
    radii[np.isin(points, scene.cloud.members[:_MOST_MEMBERS])] = max(radius, 3.5)
    radii[np.isin(points, scene.related)] = mark_radius(radius, False) + 0.75
    radii[np.isin(points, scene.chosen)] = mark_radius(radius, True) + 0.75
    return radii


def arrow_ends(arrow: Arrow, camera: Camera, radius: float) -> NDArray[np.float64] | None:
    """Return an arrow's tail, the base of its head and its tip, or None if it is too short to draw."""
    start, end = camera.pixels(np.array([arrow.start, arrow.end], np.float32))
    length = math.dist(start, end)
    if length < 2 * radius + 8:
        return None
    along = (end - start) / length
    tip = end - along * (radius + 2)
    return np.array([start + along * (radius + 2), tip if arrow.style == "dotted" else tip - along * HEAD_LENGTH, tip])


def beside_axis(tip: tuple[float, float], camera: Camera, width: float, height: float) -> Box:
    """Return where the name of a rotated axis goes."""
    (x, y) = camera.pixels(np.array(tip)).tolist()
    area = camera.area
    left = x + 4 if tip[0] >= 0 else x - 4 - width
    left = min(max(area.x0, left), area.x1 - width) if area.holds(x, y) else left
    return Box(left, y - height / 2, left + width, y + height / 2)


def obstacles_of(scene: Scene, camera: Camera, points: Rows, radius: float) -> Obstacles:
    """Return all that is drawn. Of the cloud, only those points count."""
    dots = np.column_stack([camera.pixels(scene.cloud.points[points]), radii_of(scene, points, radius)])
    lines = []
    for arrow in scene.arrows:
        if (ends := arrow_ends(arrow, camera, radius)) is not None:
            tail, base, tip = ends.tolist()
            lines += [(*tail, *base, 1.0, math.inf), (*base, *tip, HEAD_WIDTH, math.inf)]
    for line in polylines(scene, camera):
        lines += [(*segment, 1.0, _OVER_GUIDE) for segment in np.hstack([line[:-1], line[1:]]).tolist()]
    if 0 < len(scene.links) <= _MOST_LINKS:
        joined = scene.cloud.points[[(link.start, link.end) for link in scene.links]]
        lines += [(*segment, 0.0, _OVER_LINK) for segment in camera.pixels(joined).reshape(-1, 4).tolist()]
    names = [beside_axis(tip, camera, text_width(name, SMALL), SMALL.size + 3).grown(2, 0) for name, tip in scene.axes]
    names += name_curves(scene, camera).values()
    return Obstacles(dots, np.array(lines, np.float64).reshape(-1, 6), names)
