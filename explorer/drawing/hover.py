"""Finds the points that the pointer means, and draws what appears under it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from explorer.drawing.camera import Box, Camera, bounds_of, within
from explorer.drawing.fonts import LABEL, STRONG, text_width
from explorer.drawing.frame import write
from explorer.drawing.labels import Label
from explorer.drawing.scene import Cloud
from explorer.drawing.text import excerpt, visible
from explorer.drawing.theme import Theme
from explorer.space.space import Floats, Rows

_WIDEST = 320
_LONGEST = 280  # characters of a text
_PADDING = 8
_REACH = 9  # pixels


def paint_hover(painter: QPainter, cloud: Cloud, point: int, camera: Camera, theme: Theme) -> None:
    """Ring the point and name it, over a finished picture."""
    (x, y) = camera.pixels(cloud.points[point])
    area = camera.area
    painter.setPen(QPen(QColor(theme.text), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(x, y), 6.5, 6.5)
    painter.setBrush(QColor(theme.text))
    if not cloud.occurrences and not (cloud.texts and cloud.texts[point].strip()):
        text = visible(cloud.words[point], 60)
        painter.drawRoundedRect(tag := _tag(x, y, text_width(text, STRONG) + 14, 22, area), 5, 5)
        write(painter, text, tag.center().x(), tag.center().y(), STRONG, theme.paper, 0.5)
        return
    if cloud.occurrences:
        parts = excerpt(cloud.occurrences[point].parts)
    else:
        parts = excerpt(("", "", cloud.texts[point][: 2 * _LONGEST].strip()), _LONGEST)
    layout = _sentence(parts, min(_WIDEST, area.width - 2 * _PADDING), theme)
    width = max(layout.lineAt(at).naturalTextWidth() for at in range(layout.lineCount()))
    painter.drawRoundedRect(tag := _tag(x, y, width + 2 * _PADDING, layout.boundingRect().height() + 10, area), 5, 5)
    painter.setPen(QColor(theme.paper))
    layout.draw(painter, tag.topLeft() + QPointF(_PADDING, 5))


def _tag(x: float, y: float, width: float, height: float, area: Box) -> QRectF:
    above = y - height - 12
    return QRectF(
        min(max(area.x0, x - width / 2), area.x1 - width), above if above > area.y0 else y + 12, width, height
    )


def _sentence(parts: tuple[str, str, str], room: float, theme: Theme) -> QTextLayout:
    layout = QTextLayout("".join(parts), LABEL.font())
    mark = QTextLayout.FormatRange()
    look = QTextCharFormat()
    wrapping = QTextOption()
    look.setBackground(QColor(theme.accent))
    look.setForeground(QColor(theme.on_accent))
    mark.start, mark.length = (len(part.encode("utf-16-le")) // 2 for part in parts[:2])
    mark.format = look
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setFormats([mark])
    layout.setTextOption(wrapping)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def pick(points: Floats, camera: Camera, labels: Sequence[Label], x: float, y: float) -> int | None:
    """Return the point whose label is under the pointer, or else the nearest within reach."""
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
    """Return the points within a closed outline, by the even-odd rule."""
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
