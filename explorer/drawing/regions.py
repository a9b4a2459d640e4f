"""Draws a map's regions: their areas, their borders and their names."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from explorer.drawing.atlas import Depth, Name, line_height
from explorer.drawing.camera import Camera
from explorer.drawing.fonts import Face, text_width
from explorer.drawing.frame import write
from explorer.drawing.scene import COAST, CROWDED, Cloud, Scene
from explorer.drawing.theme import Theme
from explorer.projection.regions import Regions
from explorer.space.space import Floats

_WASH = 0.13  # the opacity of a region's colour over its area
_VEIL = 0.62  # and that of the paper over all but the chosen region
_HALO = 1.7  # pixels beyond the letters
_TURNS = np.linspace(0, 2 * np.pi, 90, endpoint=False)
_OUTWARD = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_HALO_STEPS = np.exp(2j * np.pi * np.arange(12) / 12).tolist()


class _Shapes:
    """The regions' outlines as Qt's paths, each made when it is first in view."""

    def __init__(self, regions: Regions, coast: tuple[tuple[float, float], ...]) -> None:
        self._regions = regions
        self._land = _path_of([np.array(coast)]) if coast else None
        self._paths: dict[tuple[int, bool], QPainterPath] = {}
        self._boxes: dict[int, np.ndarray] = {}

    def path(self, number: int, camera: Camera, depth: Depth) -> QPainterPath:
        """Return an outline in pixels. Close up, its corners are rounded."""
        key = number, depth.has_words
        if key not in self._paths:
            path = _path_of([_rounded(ring) if depth.has_words else ring for ring in self._regions[number].outline])
            self._paths[key] = path if self._land is None else path.intersected(self._land)
        to_pixels = QTransform(camera.scale_x, 0, 0, -camera.scale_y, camera.origin_x, camera.origin_y)
        return to_pixels.map(self._paths[key])

    def in_view(self, level: int, camera: Camera) -> list[int]:
        numbers = self._regions.levels[level]
        if level not in self._boxes:
            corners = [np.concatenate(self._regions[number].outline) for number in numbers]
            starts = np.cumsum([0, *map(len, corners[:-1])])
            together = np.concatenate(corners)
            self._boxes[level] = np.array(
                [np.minimum.reduceat(together, starts), np.maximum.reduceat(together, starts)]
            )
        low, high = self._boxes[level]
        is_in_view = (high > camera.view[:2]).all(axis=1) & (low < camera.view[2:]).all(axis=1)
        return (numbers.start + np.flatnonzero(is_in_view)).tolist()


_kept_shapes = lru_cache(maxsize=2)(_Shapes)


def _shapes_of(cloud: Cloud) -> _Shapes:
    """A small map's regions reach far beyond its points, which fill the frame, so they are trimmed to a coast."""
    if len(cloud.points) > CROWDED:
        return _kept_shapes(cloud.regions, ())
    size = np.array([cloud.bounds.width, cloud.bounds.height])
    farthest = cloud.points[(cloud.points @ (_OUTWARD / size.clip(1e-9)).T).argmax(axis=0)]
    return _kept_shapes(cloud.regions, tuple(map(tuple, (farthest + COAST * size * _OUTWARD).tolist())))


def _path_of(rings: Sequence[Floats]) -> QPainterPath:
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring.tolist()]))
        path.closeSubpath()
    return path


def _rounded(ring: Floats) -> Floats:
    """Cut each corner off, as Chaikin does."""
    step = (np.roll(ring, -1, axis=0) - ring) / 4
    return np.stack([ring + step, ring + 3 * step], axis=1).reshape(-1, 2)


def paint_areas(painter: QPainter, scene: Scene, camera: Camera, depth: Depth, theme: Theme, density: float) -> None:
    """Wash each region of the level in its colour, and outline it. The regions that hold them get stronger outlines."""
    regions = scene.cloud.regions
    assert regions
    shapes = _shapes_of(scene.cloud)
    is_coloured = scene.cloud.has_region_colours
    wash = _WASH if depth.has_names else 0.6 * _WASH
    painter.save()
    for level in range(depth.level, max(-1, depth.level - 2), -1):
        shown = [(regions[number], shapes.path(number, camera, depth)) for number in shapes.in_view(level, camera)]
        if is_coloured and level == depth.level:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the outlines hide the steps
            for region, path in shown:
                painter.fillPath(path, _brush(theme.region_colours[region.colour], wash))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        opacity = 0.8 if level == 0 or level < depth.level else 0.5
        if not is_coloured:
            opacity /= 2
        for region, path in shown:
            colour = theme.region_colours[region.colour] if is_coloured else theme.muted
            painter.strokePath(path, _pen(colour, opacity, density, region.is_real))
    painter.restore()


def paint_spotlight(painter: QPainter, cloud: Cloud, number: int, camera: Camera, depth: Depth, theme: Theme) -> None:
    """Fade all but one region, and outline that."""
    regions = cloud.regions
    assert regions
    path = _shapes_of(cloud).path(number, camera, depth)
    outside = QPainterPath(path)
    area = camera.area
    outside.addRect(QRectF(area.x0, area.y0, area.width, area.height))
    painter.fillPath(outside, _brush(theme.paper, _VEIL))
    painter.strokePath(path, QPen(QColor(theme.region_inks[regions[number].colour]), 1))


def paint_names(painter: QPainter, scene: Scene, names: list[Name], theme: Theme, density: float, live: bool) -> None:
    """Write each name with a halo of the paper's colour. The screen keeps an image of each."""
    regions = scene.cloud.regions
    for name in names:
        assert regions
        region = regions[name.region]
        ink = theme.region_inks[region.colour] if scene.cloud.has_region_colours else theme.text
        if not region.is_real:
            ink = theme.muted
        chosen = scene.chosen_region
        is_elsewhere = chosen is not None and chosen not in regions.path(name.region)
        painter.setOpacity(0.55 if is_elsewhere else 1)
        x = (name.box.x0 + name.box.x1) / 2
        y = (name.box.y0 + name.box.y1) / 2
        if live:
            image = _name_image(name.lines, name.face, ink, theme.paper, density)
            corner = round(x * density - image.width() / 2), round(y * density - image.height() / 2)
            painter.drawImage(QPointF(*corner) / density, image)
        else:
            _stroke_halo(painter, name.lines, x, y, name.face, theme.paper)
            _write_lines(painter, name.lines, x, y, name.face, ink)
    painter.setOpacity(1)


@lru_cache(maxsize=1000)
def _name_image(lines: tuple[str, ...], face: Face, ink: str, paper: str, density: float) -> QImage:
    """The halo is the letters stamped round in a ring, which is many times quicker than stroking their outlines."""
    width = max(text_width(line, face) for line in lines) + 8
    height = len(lines) * line_height(face) + 10
    stamp = QImage(round(width * density), round(height * density), QImage.Format.Format_ARGB32_Premultiplied)
    stamp.setDevicePixelRatio(density)
    stamp.fill(Qt.GlobalColor.transparent)
    image = stamp.copy()
    with QPainter(stamp) as painter:
        _write_lines(painter, lines, width / 2, height / 2, face, paper)
    steps = (step * _HALO * density for step in _HALO_STEPS)
    with QPainter(image) as painter:
        for across, down in sorted({(round(step.real), round(step.imag)) for step in steps}):
            painter.drawImage(QPointF(across, down) / density, stamp)
        _write_lines(painter, lines, width / 2, height / 2, face, ink)
    return image


def _middles(count: int, y: float, face: Face) -> list[float]:
    return [y + (row - (count - 1) / 2) * line_height(face) for row in range(count)]


def _write_lines(painter: QPainter, lines: tuple[str, ...], x: float, y: float, face: Face, colour: str) -> None:
    for line, middle in zip(lines, _middles(len(lines), y, face), strict=True):
        write(painter, line, x, middle, face, colour, 0.5)


def _stroke_halo(painter: QPainter, lines: tuple[str, ...], x: float, y: float, face: Face, paper: str) -> None:
    letters = QPainterPath()
    for line, middle in zip(lines, _middles(len(lines), y, face), strict=True):
        letters.addText(x - text_width(line, face) / 2, middle + 0.35 * face.size, face.font(), line)
    painter.strokePath(letters, QPen(QColor(paper), 2 * _HALO, j=Qt.PenJoinStyle.RoundJoin))


@lru_cache(maxsize=1000)
def _brush(colour: str, opacity: float) -> QBrush:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return QBrush(faint)


@lru_cache(maxsize=1000)
def _pen(colour: str, opacity: float, density: float, is_solid: bool) -> QPen:
    pen = QPen(_brush(colour, opacity), max(0.4, 1 / density))  # Qt is far slower over one real pixel
    if not is_solid:
        pen.setDashPattern([4, 4])
    return pen
