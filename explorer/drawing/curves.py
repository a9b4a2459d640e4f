"""Draws a chart's curve and guides, and writes each one's name where it lies on no line and no dot."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.drawing.camera import Box, Camera
from explorer.drawing.fonts import SMALL, text_width
from explorer.drawing.frame import write
from explorer.drawing.scene import CROWDED, Guide, Scene
from explorer.drawing.theme import Theme

_HEIGHT = SMALL.size + 3
_AIR = 3  # pixels between a name and a line
_STOPS = 24  # places along a line at which its name is tried
_SPECKS = 300  # that stand for a line
_CORNERS = 48


def _lines(scene: Scene) -> list[Guide]:
    """Return the curve, and then the guides."""
    return [Guide(scene.curve_name, scene.curve), *scene.guides]


def _evenly(pixels: NDArray[np.float64], count: int) -> NDArray[np.float64]:
    """Return so many points at equal steps along a line."""
    along = np.append(0, np.cumsum(np.hypot(*np.diff(pixels, axis=0).T)))
    steps = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(steps, along, side) for side in pixels.T])


def polylines(scene: Scene, camera: Camera) -> list[NDArray[np.float64]]:
    """Return each line in pixels, with few corners."""
    lines = [camera.pixels(line.points) for line in _lines(scene) if len(line.points) > 1]
    return [line if len(line) <= _CORNERS else _evenly(line, _CORNERS) for line in lines]


def name_curves(scene: Scene, camera: Camera) -> dict[int, Box]:
    """Return where the names go: 0 is the curve's, and the guides' follow. Each is near its line's last point."""
    lines = _lines(scene)
    if not any(line.name and len(line.points) for line in lines):
        return {}
    area = camera.area
    specks = {at: _evenly(camera.pixels(line.points), _SPECKS) for at, line in enumerate(lines) if len(line.points)}
    dots = camera.pixels(scene.cloud.points[:CROWDED])
    boxes: dict[int, Box] = {}
    for at, own in specks.items():
        own = own[((own >= area[:2]) & (own <= area[2:])).all(axis=1)]
        if not (lines[at].name and len(own)):
            continue
        places = _places(own, text_width(lines[at].name, SMALL), area)
        costs = np.linspace(0, 1, len(places))
        costs[_gaps(places, dots) < 5] += 10
        for other, line in specks.items():
            gaps = _gaps(places, line)
            costs[gaps < _AIR - 1] += 20
            if other != at:  # the name might be taken for that line's
                costs[gaps < _gaps(places, own) + 4] += 2
        for box in boxes.values():
            costs[((places[:, :2] < box[2:]) & (places[:, 2:] > box[:2])).all(axis=1)] += 100
        boxes[at] = Box(*places[costs.argmin()].tolist())
    return boxes


def _places(line: NDArray[np.float64], width: float, area: Box) -> NDArray[np.float64]:
    """Return boxes just above and just below a line, from its last point back to its first."""
    places = []
    for x, y in line[:: -max(1, len(line) // _STOPS)].tolist():
        left = max(area.x0 + 8, min(x - width / 2, line[:, 0].max() - width, area.x1 - width - 4))
        heights = np.append(line[np.abs(line[:, 0] - left - width / 2) <= width / 2 + _AIR, 1], y)
        for top in (heights.min() - _AIR - _HEIGHT, heights.max() + _AIR):
            top = max(area.y0, min(top, area.y1 - _HEIGHT))
            places.append((left, top, left + width, top + _HEIGHT))
    return np.array(places)


def _gaps(boxes: NDArray[np.float64], points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the distance from each box to the nearest of the points."""
    x, y = points.T
    across = np.maximum(boxes[:, :1] - x, x - boxes[:, 2:3]).clip(0)
    up = np.maximum(boxes[:, 1:2] - y, y - boxes[:, 3:]).clip(0)
    return np.asarray(np.sqrt((across**2 + up**2).min(axis=1, initial=np.inf)))


def paint_curves(painter: QPainter, scene: Scene, camera: Camera, theme: Theme) -> None:
    dashed = QPen(QColor(theme.muted), 1.2)
    dashed.setDashPattern([4.0, 3.0])
    pens = [QPen(QColor(theme.accent), 1.8, j=Qt.PenJoinStyle.RoundJoin)]
    pens += [dashed if one.series is None else QPen(QColor(theme.categories[one.series]), 1.6) for one in scene.guides]
    lines = _lines(scene)
    for line, pen in zip(lines, pens, strict=True):
        if len(line.points):
            painter.setPen(pen)
            painter.drawPolyline([QPointF(x, y) for x, y in camera.pixels(line.points).tolist()])
    for at, box in name_curves(scene, camera).items():
        write(painter, lines[at].name, box.x0, box.y0 + _HEIGHT / 2, SMALL, pens[at].color().name())
