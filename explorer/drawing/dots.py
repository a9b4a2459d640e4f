"""Draws the cloud: as true circles where that is affordable, as an image where it is not."""

import threading
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from explorer.drawing.camera import Camera, within
from explorer.drawing.scene import Cloud, palette_of
from explorer.drawing.theme import Theme
from trainers.base.extras import one_at_a_time

_MOST_CIRCLES = 100_000  # in a file
_MOST_LIVE_CIRCLES = 1000  # on screen, once the rasteriser is loaded
_HEAD_START = 0.6  # seconds that the first map may have to itself, since loading numba would hold the GIL against it
_rasteriser_loaded = threading.Event()
first_map_painted = threading.Event()


def load_rasteriser() -> None:
    """Load the rasteriser. It takes a second or more, so the window draws circles while a job calls this."""
    first_map_painted.wait(_HEAD_START)
    canvas = np.zeros((1, 1), np.uint32)
    points = np.zeros((1, 2), np.float32)
    colours = np.zeros(1, np.uint8)
    with one_at_a_time:
        from explorer.drawing.raster import draw_dots

        draw_dots(canvas, points, colours, np.ones(1, np.float32), canvas[0], (1.0, 1.0, 0.0, 0.0), 1.0, 1.0)
    _rasteriser_loaded.set()


def dot_radius(camera: Camera, in_view: float) -> float:
    """Dots grow as they thin out."""
    spacing = (camera.area.width * camera.area.height / max(1.0, in_view)) ** 0.5
    return float(np.clip(0.58 * spacing**0.6, 0.45, 4.0))


def paint_dots(
    painter: QPainter,
    cloud: Cloud,
    camera: Camera,
    theme: Theme,
    in_view: float,
    radius: float,
    density: float,
    live: bool,
) -> None:
    """`density` is the image pixels to a logical pixel."""
    opacity = float(np.clip(0.45 + 0.15 * radius, 0.6, 1))
    if in_view > (_MOST_LIVE_CIRCLES if live and _rasteriser_loaded.is_set() else _MOST_CIRCLES):
        _paint_image(painter, cloud, camera, theme, radius, opacity, density)
        return
    points, colours = cloud.layered
    shown = within(points, camera.view.grown(2 * radius / camera.scale_x, 2 * radius / camera.scale_y))
    palette = palette_of(cloud, theme)
    as_squares = live and radius * density <= 1  # a square of the same area looks no different, and is drawn sooner
    sizes = cloud.sizes[shown]
    for size in np.unique(sizes).tolist():
        alike = shown[sizes == size]
        pixels = camera.pixels(points[alike])
        edges = np.flatnonzero(np.diff(colours[alike], prepend=-1, append=-1))
        for start, stop in zip(edges, edges[1:], strict=False):
            colour = QColor(palette[colours[alike[start]]])
            colour.setAlphaF(opacity)
            if as_squares:
                painter.setPen(QPen(colour, size * radius * np.pi**0.5, c=Qt.PenCapStyle.SquareCap))
                painter.drawPointsNp(*np.ascontiguousarray(pixels[start:stop].T))
            else:
                paint_circles(painter, pixels[start:stop], size * radius, colour)


def paint_rimmed_dots(painter: QPainter, cloud: Cloud, camera: Camera, theme: Theme, radius: float) -> None:
    """Draw a few dots, each with a rim of the paper's colour, so that those that overlap can be counted."""
    points, colours = cloud.layered
    shown = within(points, camera.view.grown(radius / camera.scale_x, radius / camera.scale_y))
    palette = palette_of(cloud, theme)
    painter.setPen(QPen(QColor(theme.paper), 0.6))
    for (x, y), colour in zip(camera.pixels(points[shown]).tolist(), colours[shown].tolist(), strict=True):
        painter.setBrush(QColor(palette[colour]))
        painter.drawEllipse(QPointF(x, y), radius, radius)


def paint_circles(painter: QPainter, pixels: np.ndarray, radius: float, colour: QColor) -> None:
    if len(pixels):
        painter.setPen(QPen(colour, 2 * radius, c=Qt.PenCapStyle.RoundCap))
        painter.drawPointsNp(*np.ascontiguousarray(pixels.T))


@lru_cache(maxsize=4)
def _packed(palette: tuple[str, ...]) -> np.ndarray:
    return np.array([QColor(colour).rgb() for colour in palette], np.uint32)


def _paint_image(
    painter: QPainter, cloud: Cloud, camera: Camera, theme: Theme, radius: float, opacity: float, density: float
) -> None:
    from explorer.drawing.raster import draw_dots

    area = camera.area
    width, height = max(1, round(area.width * density)), max(1, round(area.height * density))
    canvas = np.full((height, width), QColor(theme.paper).rgb(), np.uint32)
    palette = _packed(palette_of(cloud, theme))
    scales = (camera.scale_x * density, -camera.scale_y * density)
    origin = ((camera.origin_x - area.x0) * density, (camera.origin_y - area.y0) * density)
    draw_dots(canvas, *cloud.layered, cloud.sizes, palette, (*scales, *origin), radius * density, opacity)
    image = QImage(canvas.data, width, height, 4 * width, QImage.Format.Format_RGB32)
    painter.drawImage(QRectF(area.x0, area.y0, width / density, height / density), image)
