"""What surrounds the data: title, axes, legend and caption."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTextLayout

from explorer.drawing.camera import Box, Camera
from explorer.drawing.fonts import SMALL, TITLE, Face, elided, text_width
from explorer.drawing.scene import Categories, Ramp, Scene, palette_of
from explorer.drawing.text import visible
from explorer.drawing.theme import Theme

_MARGIN = 14
_ROW = 17
_LINE = 14  # of a caption, or of an axis's name
_TITLE_LINE = 19
_RAMP_WIDTH = 144
# Some viewers of an SVG take DejaVu Sans if they lack Arial, and do not fit it to a text's length. It is so much wider.
_STAND_IN = 1.16
_BOLD_STAND_IN = 1.2
_RADIUS = 4.5
_CORNERS = (0, 4, 3, 4, 3, 5, 0, 4, 3)  # each series has a shape of its own, for print without colour; 0 is a circle
_TURNS = (0, 0.125, 0.75, 0, 0.25, 0.75, 0, 0.125, 0)


def write(painter: QPainter, text: str, x: float, middle: float, face: Face, colour: str, align: float = 0) -> None:
    """Draw plain text, with `align` of its width to the left of x."""
    painter.setFont(face.font())
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(x - align * text_width(text, face), middle + 0.35 * face.size), text)


def paint_marker(painter: QPainter, x: float, y: float, number: int) -> None:
    """Draw the shape of a series, with the painter's pen and brush."""
    corners = _CORNERS[number % len(_CORNERS)]
    if not corners:
        painter.drawEllipse(QPointF(x, y), _RADIUS, _RADIUS)
        return
    angles = [math.tau * (_TURNS[number % len(_TURNS)] + at / corners) for at in range(corners)]
    reach = _RADIUS * (1 + 1.4 / corners)
    painter.drawPolygon(QPolygonF([QPointF(x + reach * math.cos(one), y + reach * math.sin(one)) for one in angles]))


def paint_warning(painter: QPainter, text: str, width: float, height: float, theme: Theme) -> None:
    """Write on a strip along the foot of a picture, over its caption. This is for the screen only."""
    if lines := _wrapped(text, width - 2 * _MARGIN):
        top = height - _LINE * len(lines) - 10
        painter.fillRect(QRectF(0, top, width, height - top), QColor(theme.warning_tint))
        for row, line in enumerate(lines):
            write(painter, line, _MARGIN, top + 5 + _LINE * (row + 0.5), SMALL, theme.warning)


class Frame:
    """Lays out a scene at one size. `area` is what is left for the data."""

    def __init__(self, scene: Scene, width: float, height: float, legend: bool = True) -> None:
        self._scene = scene
        self._room = width - 2 * _MARGIN
        self._title_room = min(self._room, (width - _MARGIN) / _BOLD_STAND_IN)
        self._caption_room = min(self._room, (width - _MARGIN) / _STAND_IN)
        self._legend = scene.legend if legend else Categories(())
        self._lay_out(scene.caption, width, height)
        if scene.is_cramped(self.area):
            self._lay_out(" · ".join(filter(None, (scene.caption, scene.stretch_note))), width, height)

    def _lay_out(self, caption: str, width: float, height: float) -> None:
        scene = self._scene
        self._caption = _wrapped(visible(caption, 600), self._caption_room)
        self._caption_top = height - _MARGIN / 2 - _LINE * len(self._caption) - (3 if self._caption else 0)
        names = self._legend.names if isinstance(self._legend, Categories) else ()
        self._names = [elided(visible(name, 80), SMALL, self._room - 14) for name in names]
        self._lead = f"{visible(self._legend.title, 60)}:" if names and self._legend.title else ""
        widths = [14 + text_width(name, SMALL) for name in self._names]
        self._swatches = _flowed([text_width(self._lead, SMALL) - (4 if self._lead else 12), *widths], self._room, 12)[
            1:
        ]
        rows = 1 if isinstance(self._legend, Ramp) else self._swatches[-1][1] + 1 if names else 0
        self._legend_top = self._caption_top - _ROW * rows
        self._title = _wrapped(visible(scene.title), self._title_room, TITLE, most=3)
        top = _MARGIN + (7 + _TITLE_LINE * len(self._title) if self._title else 0)
        beside = 36 if scene.chart else 0
        self._x_label = _wrapped(visible(scene.x_label), self._room - beside - 2 * _LINE - 4, most=2)
        below = (6 + _LINE * len(self._x_label) if self._x_label else 0) + (18 if scene.chart else 0)
        bottom = self._legend_top - 6 - below
        self._y_label = _wrapped(visible(scene.y_label), bottom - top, most=2)
        left = _MARGIN + (4 + _LINE * len(self._y_label) if self._y_label else 0) + beside
        self.area = Box(left, top, max(left + 1, width - _MARGIN), max(top + 1, bottom))

    def paint(self, painter: QPainter, camera: Camera, theme: Theme, corner: float = 0) -> None:
        """`corner` is the width that the title leaves free, for buttons."""
        scene = self._scene
        area = self.area
        middle_x, middle_y = (area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2
        for row, line in enumerate(self._title):
            line = elided(line, TITLE, self._room - corner) if corner else line
            write(painter, line, _MARGIN, _MARGIN + 8 + _TITLE_LINE * row, TITLE, theme.text)
        for row, line in enumerate(_wrapped(scene.message, area.width - 40, Face(13))):
            write(painter, line, middle_x, middle_y + 20 * row, Face(13), theme.muted, 0.5)
        if scene.x_label or scene.y_label:
            painter.setPen(QPen(QColor(theme.line), 1))
            painter.drawLines([QLineF(area.x0, area.y0, area.x0, area.y1), QLineF(area.x0, area.y1, area.x1, area.y1)])
            below = area.y1 + (31 if scene.chart else 13)
            for row, line in enumerate(self._x_label):
                write(painter, line, middle_x, below + _LINE * row, SMALL, theme.muted, 0.5)
            painter.save()
            painter.translate(_MARGIN + 5, middle_y)
            painter.rotate(-90)
            for row, line in enumerate(self._y_label):
                write(painter, line, 0, _LINE * row, SMALL, theme.muted, 0.5)
            painter.restore()
        if scene.chart:
            self._paint_ticks(painter, camera, theme)
        self._paint_legend(painter, theme)
        for row, line in enumerate(self._caption):
            write(painter, line, _MARGIN, self._caption_top + 2 + _LINE * (row + 0.5), SMALL, theme.muted)

    def _paint_ticks(self, painter: QPainter, camera: Camera, theme: Theme) -> None:
        area = self.area
        view = camera.view
        for value, text in self._ticks(view.x0, view.x1, area.width / (40 if self._scene.whole_x else 90)):
            if self._scene.trends or (self._scene.whole_x and value % 1):
                continue
            write(painter, text, camera.origin_x + value * camera.scale_x, area.y1 + 12, SMALL, theme.muted, 0.5)
        for value, text in self._ticks(view.y0, view.y1, max(6 if self._scene.trends else 4, area.height / 50)):
            if self._scene.whole_y and value % 1:
                continue
            y = camera.origin_y - value * camera.scale_y
            write(painter, text, area.x0 - 7, y, SMALL, theme.muted, 1)
            painter.setPen(QPen(QColor(theme.line), 0.5))
            painter.drawLine(QLineF(area.x0, y, area.x1, y))

    def _ticks(self, low: float, high: float, most: float) -> list[tuple[float, str]]:
        if self._scene.logarithmic:
            powers = range(max(0, math.ceil(low)), min(12, math.floor(high) + 1))
            return [(power, f"{10 ** (power % 3)}{('', 'k', 'M', 'G')[power // 3]}") for power in powers]
        return [(value, f"{value:g}") for value in ticks(low, high, most)]

    def _paint_legend(self, painter: QPainter, theme: Theme) -> None:
        middle = self._legend_top + _ROW / 2
        if isinstance(self._legend, Ramp):
            title, low, high = self._legend
            bar = min(_RAMP_WIDTH, self._room / 4)
            title = elided(visible(title), SMALL, self._room - bar - text_width(low + high, SMALL) - 28)
            write(painter, title, _MARGIN, middle, SMALL, theme.text)
            x = _MARGIN + text_width(title, SMALL) + text_width(low, SMALL) + 22
            write(painter, low, x - 6, middle, SMALL, theme.muted, 1)
            write(painter, high, x + bar + 6, middle, SMALL, theme.muted)
            for step, colour in enumerate(theme.ramp):  # each reaches the end, so that no seams show
                offset = bar * step / len(theme.ramp)
                painter.fillRect(QRectF(x + offset, middle - 4, bar - offset, 8), QColor(colour))
        if self._lead:
            write(painter, self._lead, _MARGIN, middle, SMALL, theme.muted)
        palette = palette_of(self._scene.cloud, theme)
        if isinstance(self._legend, Categories) and self._legend.swatches:
            palette = tuple(palette[colour] for colour in self._legend.swatches)
        numbers = (self._legend.swatches if isinstance(self._legend, Categories) else ()) or range(len(palette))
        for name, (x, row), colour, number in zip(self._names, self._swatches, palette, numbers, strict=False):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            paint_marker(painter, _MARGIN + x + _RADIUS, middle + _ROW * row, number if self._scene.trends else 0)
            write(painter, name, _MARGIN + x + 14, middle + _ROW * row, SMALL, theme.text)


def ticks(low: float, high: float, most: float) -> list[float]:
    """Return round numbers in a range, at steps of 1, 2 or 5 times a power of ten."""
    rough = (high - low) / max(2.0, most)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return [round(n * step, 12) for n in range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)]


def _flowed(widths: Sequence[float], room: float, gap: float) -> list[tuple[float, int]]:
    """Return the x and the row of each item, filling rows from the left."""
    places = []
    x = 0.0
    row = 0
    for width in widths:
        if x > 0 and x + width > room:
            x = 0.0
            row = row + 1
        places.append((x, row))
        x += width + gap
    return places


def _wrapped(text: str, room: float, face: Face = SMALL, most: int | None = None) -> list[str]:
    """Break a text into lines by Unicode's rules, which let Chinese break between characters.

    What goes beyond `most` lines is cut short.
    """
    layout = QTextLayout(text.replace(" ·", "\u00a0·"), face.font())  # no line begins with the dot
    units = text.encode("utf-16-le", "replace")  # Qt counts in these
    lines = []
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip(" "))
    layout.endLayout()
    if most and len(lines) > most:
        return [*lines[: most - 1], elided(" ".join(lines[most - 1 :]), face, room)]
    return lines
