"""What helps to read a large map as a whole: density shading, and the axes of a rotated view."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from explorer.drawing.camera import Box, Camera
from explorer.drawing.density import Density
from explorer.drawing.fonts import SMALL, text_width
from explorer.drawing.frame import write
from explorer.drawing.obstacles import beside_axis
from explorer.drawing.scene import Scene
from explorer.drawing.theme import Theme

_INK = 0.065  # the opacity of each level
_KEPT_SIDE = 768  # pixels


def paint_shading(painter: QPainter, scene: Scene, camera: Camera, theme: Theme, live: bool) -> None:
    """Shade over the dots, which would hide the shading. Files get outlines, and the screen a kept image."""
    if not scene.shaded or scene.cloud.has_areas or not (strength := scene.overview_strength(camera)):
        return
    density = scene.cloud.density
    if not live:
        _paint_levels(painter, density, camera, theme, strength)
        return
    (left, bottom), (right, top) = camera.pixels(np.reshape(density.box, (2, 2)))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setOpacity(strength)
    painter.drawImage(QRectF(left, top, right - left, bottom - top), _shading_image(density, theme))
    painter.restore()


@lru_cache(maxsize=1)
def _shading_image(density: Density, theme: Theme) -> QImage:
    image = QImage(_KEPT_SIDE, _KEPT_SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_levels(painter, density, Camera(density.box, Box(0, 0, _KEPT_SIDE, _KEPT_SIDE)), theme, 1.0)
    return image


def _paint_levels(painter: QPainter, density: Density, camera: Camera, theme: Theme, strength: float) -> None:
    ink = QColor(theme.text)
    ink.setAlphaF(_INK * strength)
    for level in density.levels:
        path = QPainterPath()
        for ring in level:
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in camera.pixels(ring).round(1).tolist()]))
            path.closeSubpath()
        painter.fillPath(path, ink)


def paint_axes(painter: QPainter, scene: Scene, camera: Camera, theme: Theme) -> None:
    """Draw axes through the centre: solid and named where the component is positive, and dotted elsewhere."""
    for _name, tip in scene.axes:
        far, centre, end = camera.pixels(np.outer([-1, 0, 1], tip).astype(np.float32))
        for other, style in ((far, Qt.PenStyle.DotLine), (end, Qt.PenStyle.SolidLine)):
            painter.setPen(QPen(QColor(theme.muted), 1, style))
            painter.drawLine(QLineF(*centre, *other))
    backing = QColor(theme.paper)
    backing.setAlphaF(0.85)
    for name, tip in scene.axes:
        box = beside_axis(tip, camera, text_width(name, SMALL), SMALL.size + 3)
        painter.fillRect(QRectF(box.x0 - 2, box.y0, box.width + 4, box.height), backing)
        write(painter, name, box.x0, box.y0 + box.height / 2, SMALL, theme.muted)
