"""Draws the plain lines between points: the edges of a graph, or the sides of a parallelogram."""

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.drawing.camera import Camera
from explorer.drawing.scene import Scene
from explorer.drawing.theme import Theme

_FEW = 150  # beyond so many lines, all are paler, or they would hide the words


def paint_links(painter: QPainter, scene: Scene, camera: Camera, theme: Theme) -> None:
    if not scene.links:
        return
    pixels = camera.pixels(scene.cloud.points).tolist()
    fading = min(1.0, (_FEW / len(scene.links)) ** 0.3)
    for start, end, strength in scene.links:
        colour = QColor(theme.muted)
        colour.setAlphaF(fading * (0.25 + 0.45 * strength))
        painter.setPen(QPen(colour, 0.6 + 2 * strength))
        painter.drawLine(QLineF(*pixels[start], *pixels[end]))
