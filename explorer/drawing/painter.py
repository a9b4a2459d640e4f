"""The one routine that draws a Scene, on screen and into every kind of file."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from explorer.drawing.atlas import Name, depth_of, place_names
from explorer.drawing.camera import Box, Camera, within
from explorer.drawing.charts import paint_bars, paint_grid
from explorer.drawing.curves import paint_curves
from explorer.drawing.diagrams import paint_diagram
from explorer.drawing.dots import dot_radius, paint_circles, paint_dots, paint_rimmed_dots
from explorer.drawing.fonts import LABEL, STRONG
from explorer.drawing.frame import Frame
from explorer.drawing.labels import CANDIDATES, PADDING, Label, place_labels
from explorer.drawing.links import paint_links
from explorer.drawing.obstacles import HEAD_LENGTH, HEAD_WIDTH, arrow_ends, mark_radius
from explorer.drawing.overview import paint_axes, paint_shading
from explorer.drawing.regions import paint_areas, paint_names, paint_spotlight
from explorer.drawing.scene import ALL_LABELLED, Arrow, Cloud, Scene, palette_of
from explorer.drawing.theme import Theme
from explorer.drawing.trends import paint_periods, paint_trends
from explorer.space.space import Rows

_TURNS = np.linspace(0, 2 * np.pi, 180, endpoint=False)
_OUTWARD = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_REACH = 13  # pixels beyond the outermost points
_MOST_SELECTED = 4000  # drawn; more than this would only hide the map
_CLUMPING = 6  # a few points lie in clumps, as closely as so many times more would if spread evenly
_FEW_ARROWS = 4  # more than this are drawn thinner
_UNDER_NAMES = 0.72  # dots are so much smaller while regions' names lie over them
_SPARE = 14  # pixels beside the area, for a label that the viewer of an SVG sets in a wider font
_TOOLS = 130  # pixels
_DASHES = {"solid": [], "dashed": [4.0, 3.0], "dotted": [1.0, 3.0]}


def paint_outlines(painter: QPainter, scene: Scene, camera: Camera, theme: Theme) -> None:
    """Draw a pale patch behind the points of each sense.

    Each is a rounded convex hull: the farthest point in every direction, moved a little further.
    """
    pixels = camera.pixels(scene.cloud.points[: scene.outlined])
    senses = scene.cloud.colours[: scene.outlined]
    painter.setPen(Qt.PenStyle.NoPen)
    for sense in np.unique(senses):
        own = pixels[senses == sense]
        wash = QColor(theme.categories[sense])
        wash.setAlphaF(0.14)
        painter.setBrush(wash)
        corners = own[(own @ _OUTWARD.T).argmax(axis=0)] + _REACH * _OUTWARD
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners.tolist()]))


class Drawn(NamedTuple):
    """Where things ended up, for picking."""

    camera: Camera
    labels: list[Label]  # of points
    names: list[Name]  # of regions
    left_out: list[int]  # points for whose labels there was no room
    radius: float  # of a dot
    in_view: float  # about how many points are


def lay_out(
    scene: Scene, area: Box, view: Box | None = None, live: bool = False, earlier: Sequence[Label] = ()
) -> Drawn:
    """Find where everything goes in the frame's area."""
    camera = scene.camera(area, view)
    points = scene.cloud.points
    in_view, count = camera.first_in_view(points, CANDIDATES)
    radius = dot_radius(camera, count)
    if len(points) <= ALL_LABELLED:  # it must not change while the map is panned
        radius = max(3.0, dot_radius(camera, _CLUMPING * len(points)))
    depth = depth_of(scene, camera)
    names = place_names(scene, camera, depth.level) if depth and depth.has_names else []
    if depth and depth.has_names and scene.cloud.has_region_colours:
        radius = max(min(radius, 0.85), _UNDER_NAMES * radius)
    only_marked = depth is not None and not depth.has_words
    boxes = [name.box for name in names]
    labels, left_out = place_labels(scene, camera, in_view, radius, boxes, only_marked, live, earlier)
    return Drawn(camera, labels, names, left_out, radius, count)


def paint_scene(
    painter: QPainter,
    scene: Scene,
    size: tuple[float, float],
    theme: Theme,
    *,
    view: Box | None = None,
    legend: bool = True,
    density: float = 1.0,
    live: bool = False,
    earlier: Sequence[Label] = (),
) -> Drawn:
    """Fill `size` logical pixels. `density` is the real pixels to each; `live` trades circles for speed.

    In a motion, the `earlier` labels of the last frame keep their places as far as they can.
    """
    frame = Frame(scene, *size, legend)
    area = frame.area
    drawn = lay_out(scene, area, view, live, earlier)
    camera, labels, names, _left_out, radius, count = drawn
    depth = depth_of(scene, camera)

    painter.save()
    painter.fillRect(QRectF(0, 0, *size), QColor(theme.paper))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.save()
    painter.setClipRect(rect(area))
    paint_outlines(painter, scene, camera, theme)
    paint_links(painter, scene, camera, theme)
    is_few = len(scene.cloud.points) <= ALL_LABELLED
    if is_few:
        paint_rimmed_dots(painter, scene.cloud, camera, theme, radius)
    else:
        paint_dots(painter, scene.cloud, camera, theme, count, radius, density, live)
    if depth and scene.shaded and scene.cloud.has_areas:
        paint_areas(painter, scene, camera, depth, theme, density)
    paint_shading(painter, scene, camera, theme, live)
    paint_axes(painter, scene, camera, theme)
    if not is_few:
        _paint_members(painter, scene, camera, theme, radius)
    painter.restore()
    frame.paint(painter, camera, theme, _TOOLS if live and len(scene.cloud.points) else 0)
    if scene.trends:
        paint_periods(painter, scene.trends, camera, theme)
    painter.setClipRect(rect(area))
    paint_curves(painter, scene, camera, theme)
    if scene.trends:
        paint_trends(painter, scene.trends, camera, theme)
    if scene.bars:
        paint_bars(painter, scene.bars, area, theme)
    if scene.grid:
        paint_grid(painter, scene.grid, area, theme)
    if scene.diagram:
        paint_diagram(painter, scene.diagram, area, theme)
    if depth and scene.cloud.regions and scene.cloud.has_areas and scene.chosen_region is not None:
        paint_spotlight(painter, scene.cloud, scene.chosen_region, camera, depth, theme)
    else:
        _paint_selection(painter, scene, camera, theme, radius)
    for arrow in scene.arrows:
        _paint_arrow(painter, scene, arrow, camera, theme, radius)
    _paint_marks(painter, scene, camera, theme, radius, _clear_of(names, labels, scene, camera))
    _paint_leaders(painter, labels, theme, radius)
    paint_names(painter, scene, names, theme, density, live)
    is_washed = scene.outlined > 0 or (is_few and scene.shaded and scene.cloud.has_areas)
    painter.setClipRect(rect(area.grown(_SPARE, 0)))
    _paint_labels(painter, labels, theme, is_bare=is_washed)
    _paint_pins(painter, scene, theme, labels)
    painter.restore()
    return drawn


def rect(box: Box) -> QRectF:
    return QRectF(box.x0, box.y0, box.width, box.height)


def _paint_members(painter: QPainter, scene: Scene, camera: Camera, theme: Theme, radius: float) -> None:
    """Draw the words of groups larger than the rest, so that a few can be found among thousands."""
    cloud = scene.cloud
    if 0 < len(cloud.members) <= _MOST_SELECTED:
        shown = cloud.members[within(cloud.points[cloud.members], camera.view)]
        pixels = camera.pixels(cloud.points[shown])
        colours = cloud.colours[shown]
        size = max(radius, 3.5 if len(shown) <= 300 else 2.0)
        for colour in np.unique(colours):
            paint_circles(painter, pixels[colours == colour], size, QColor(palette_of(cloud, theme)[colour]))


def _paint_leaders(painter: QPainter, labels: list[Label], theme: Theme, radius: float) -> None:
    """Draw a line from within its dot to each label that is not beside it."""
    painter.setPen(QPen(QColor(theme.muted), 0.7, c=Qt.PenCapStyle.FlatCap))
    for label in labels:
        if label.leader:
            line = QLineF(*label.dot, *label.leader)
            painter.drawLine(QLineF(line.pointAt(0.5 * radius / line.length()), line.p2()))


def _paint_pins(painter: QPainter, scene: Scene, theme: Theme, labels: list[Label]) -> None:
    """Draw a frame round each pinned label."""
    pinned = set(scene.pinned)
    painter.setPen(QPen(QColor(theme.text), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for label in labels:
        if label.point in pinned:
            painter.drawRoundedRect(rect(label.box), 3, 3)


def _paint_selection(painter: QPainter, scene: Scene, camera: Camera, theme: Theme, radius: float) -> None:
    if len(scene.selected):  # fade the rest
        wash = QColor(theme.paper)
        wash.setAlphaF(0.6)
        painter.fillRect(rect(camera.area), wash)
    points = scene.cloud.points[scene.selected[: 25 * _MOST_SELECTED]]
    pixels = camera.pixels(points[within(points, camera.view)[:_MOST_SELECTED]])
    if scene.cloud.texts:  # which keep the colours of their regions or their labels
        _paint_in_own_colours(painter, scene.cloud, scene.selected, camera, theme, radius)
        return
    if not scene.outlined:
        paint_circles(painter, pixels, radius + 0.6, QColor(theme.accent))
        return
    paint_circles(painter, pixels, radius + 1.8, QColor(theme.text))  # these keep the colours of their senses
    senses = scene.cloud.colours[scene.selected]
    for sense in np.unique(senses):
        paint_circles(painter, camera.pixels(points[senses == sense]), radius + 0.4, QColor(theme.categories[sense]))


def _paint_in_own_colours(
    painter: QPainter, cloud: Cloud, points: Rows, camera: Camera, theme: Theme, radius: float
) -> None:
    shown = points[within(cloud.points[points], camera.view)[:_MOST_SELECTED]]
    pixels = camera.pixels(cloud.points[shown])
    colours = cloud.colours[shown]
    paint_circles(painter, pixels, radius + 1.1, QColor(theme.text))
    for colour in np.unique(colours):
        paint_circles(painter, pixels[colours == colour], radius + 0.4, QColor(palette_of(cloud, theme)[colour]))


def _paint_arrow(painter: QPainter, scene: Scene, arrow: Arrow, camera: Camera, theme: Theme, radius: float) -> None:
    if (ends := arrow_ends(arrow, camera, radius)) is None:
        return
    tail, base, tip = ends
    colour = QColor(theme.muted if arrow.style == "dotted" else theme.accent)
    if arrow.style != "dotted":
        side = (tip - base)[::-1] * (-1, 1) * HEAD_WIDTH / HEAD_LENGTH
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([QPointF(*tip), QPointF(*(base + side)), QPointF(*(base - side))]))
    pen = QPen(colour, 1.6 if len(scene.arrows) <= _FEW_ARROWS else 1.1, c=Qt.PenCapStyle.FlatCap)
    if _DASHES[arrow.style]:
        pen.setDashPattern(_DASHES[arrow.style])
    painter.setPen(pen)
    painter.drawLine(QLineF(*tail, *base))


def _clear_of(names: list[Name], labels: list[Label], scene: Scene, camera: Camera) -> list[Label]:
    """Return the labels whose points lie under no region's name."""
    pixels = camera.pixels(scene.cloud.points[[label.point for label in labels]])[:, None]
    boxes = np.reshape([name.box for name in names], (-1, 4))
    is_inside = np.asarray(((pixels > boxes[:, :2]) & (pixels < boxes[:, 2:])).all(axis=2))
    return [labels[at] for at in np.flatnonzero(is_inside.sum(axis=1) == 0)]


def _paint_marks(
    painter: QPainter, scene: Scene, camera: Camera, theme: Theme, radius: float, labels: list[Label]
) -> None:
    cloud = scene.cloud
    palette = palette_of(scene.cloud, theme)
    if radius < 3:  # in a haze of dots, show which one each label names
        named = [label.point for label in labels]
        anchors = camera.pixels(cloud.points[named])
        colours = cloud.colours[named]
        paint_circles(painter, anchors, max(1.5, radius) + 0.8, QColor(theme.text))
        for colour in np.unique(colours):
            paint_circles(painter, anchors[colours == colour], max(1.5, radius), QColor(palette[colour]))
    for point in (*scene.related, *scene.chosen):
        is_chosen = point in scene.chosen
        size = mark_radius(radius, is_chosen)
        painter.setPen(QPen(QColor(theme.paper if is_chosen else theme.accent), 1.5))
        fill = theme.accent if is_chosen else theme.paper if point in cloud.notes else palette[cloud.colours[point]]
        painter.setBrush(QColor(fill))
        painter.drawEllipse(QPointF(*camera.pixels(cloud.points[point])), size, size)


def _paint_labels(painter: QPainter, labels: list[Label], theme: Theme, is_bare: bool) -> None:
    backing = QColor(theme.paper)
    for strong, face, colour, opacity in ((False, LABEL, theme.text, 0.72), (True, STRONG, theme.accent, 0.92)):
        alike = [label for label in labels if label.strong == strong]
        backing.setAlphaF(opacity if strong or not is_bare else 0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(backing)
        for label in alike:
            painter.drawRoundedRect(rect(label.box), 3, 3)
        painter.setFont(face.font())
        painter.setPen(QColor(colour))
        for label in alike:
            painter.drawText(QPointF(label.box.x0 + PADDING, label.box.y0 + 0.85 * face.size + 1), label.text)
