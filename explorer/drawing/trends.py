"""Draws series through named periods, each point with its interval."""

import math

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.drawing.camera import Camera
from explorer.drawing.fonts import SMALL, elided, text_width
from explorer.drawing.frame import paint_marker, write
from explorer.drawing.scene import Trend, Trends
from explorer.drawing.text import visible
from explorer.drawing.theme import Theme

_APART = 7  # pixels between the series within a period, so that their intervals hide none of each other
_CAP = 2.5


def paint_periods(painter: QPainter, trends: Trends, camera: Camera, theme: Theme) -> None:
    """Name the periods under the axis. If they are crowded, only some are named, from the first."""
    names = [visible(name, 40) for name in trends.periods]
    widest = min(80.0, max(text_width(name, SMALL) for name in names)) + 6
    step = math.ceil(widest / camera.scale_x)
    for at in range(0, len(names), step):
        name = elided(names[at], SMALL, step * camera.scale_x - 4)
        write(painter, name, camera.origin_x + at * camera.scale_x, camera.area.y1 + 12, SMALL, theme.muted, 0.5)


def paint_trends(painter: QPainter, trends: Trends, camera: Camera, theme: Theme) -> None:
    count = len(trends.series)
    apart = min(_APART, 0.6 * camera.scale_x / max(1, count))
    for number, trend in enumerate(trends.series):
        xs = camera.origin_x + np.arange(len(trends.periods)) * camera.scale_x + apart * (number - (count - 1) / 2)
        colour = QColor(theme.categories[number % len(theme.categories)] if trend.name else theme.accent)
        _paint_trend(painter, trend, xs.tolist(), camera, colour, theme, number)


def _paint_trend(
    painter: QPainter, trend: Trend, xs: list[float], camera: Camera, colour: QColor, theme: Theme, number: int
) -> None:
    ys, lows, highs = (
        [camera.origin_y - value * camera.scale_y for value in values]
        for values in (trend.values, trend.lows, trend.highs)
    )
    doubtful = trend.doubtful or [False] * len(xs)
    solid = QPen(colour, 2.0, c=Qt.PenCapStyle.RoundCap)
    dotted = QPen(colour, 1.2, Qt.PenStyle.DotLine)
    for at in range(1, len(xs)):
        if not math.isnan(ys[at - 1] + ys[at]):
            painter.setPen(dotted if doubtful[at - 1] or doubtful[at] else solid)
            painter.drawLine(QLineF(xs[at - 1], ys[at - 1], xs[at], ys[at]))
    painter.setPen(QPen(colour, 1.1))
    for x, low, high in zip(xs, lows, highs, strict=True):
        if not math.isnan(low + high):
            painter.drawLines([QLineF(x, low, x, high), *(QLineF(x - _CAP, y, x + _CAP, y) for y in (low, high))])
    paper = QColor(theme.paper)
    for x, y, is_hollow in zip(xs, ys, doubtful, strict=True):
        if not math.isnan(y):
            painter.setPen(QPen(colour, 1.2) if is_hollow else QPen(paper, 0.8))
            painter.setBrush(paper if is_hollow else colour)
            paint_marker(painter, x, y, number)
