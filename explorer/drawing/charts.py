"""Draws bar charts and heat maps."""

import math
from typing import Literal, NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, qGray

from explorer.drawing.camera import Box
from explorer.drawing.fonts import LABEL, SMALL, Face, elided, text_width
from explorer.drawing.frame import write
from explorer.drawing.scene import Bars, Grid
from explorer.drawing.text import visible
from explorer.drawing.theme import Theme
from trainers.base.scores import as_score, as_short_score
from trainers.text.han import has_han

_GAP = 8
_BAND = 7
_LONGEST = 90  # pixels, of a name
_LONGEST_BANDED = 140
_LEAST_PITCH = 9  # pixels, of a row that can be named
_LARGEST_PITCH = 88.0
_LARGEST_NUMBER = 13  # the size of a cell's value, and of a name
_LEAST_FULL_NUMBER = 10
_LEAST_NUMBER = 8
_SLANT = math.sqrt(0.5)


def paint_bars(painter: QPainter, bars: Bars, area: Box, theme: Theme) -> None:
    if bars.bars:
        (_paint_upright if bars.upright else _paint_level)(painter, bars, area, theme)


def _paint_level(painter: QPainter, chart: Bars, area: Box, theme: Theme) -> None:
    """Draw a row for each bar: its name, the bar, its figure, and a note at the far end."""
    bars = chart.bars
    pitch = min(30.0, area.height / len(chart.bars))
    face = Face(max(5, min(LABEL.size, int(pitch) - 2)))
    names = [elided(visible(bar.name), face, 0.4 * area.width) for bar in bars]
    left = area.x0 + max(text_width(name, face) for name in names) + _GAP
    figures, notes = (max(text_width(getattr(bar, part), face) for bar in bars) for part in ("text", "note"))
    low, high = min(0, *(bar.value for bar in bars)), max(chart.full or 1e-9, *(bar.value for bar in bars))
    scale = max(1.0, area.x1 - left - figures - notes - 3 * _GAP) / (high - low)
    zero = left - low * scale
    has_strong = any(bar.strong for bar in bars)
    for row, (bar, name) in enumerate(zip(bars, names, strict=True)):
        middle = area.y0 + pitch * (row + 0.5)
        colour = QColor(theme.accent)
        colour.setAlphaF(0.5 if has_strong and not bar.strong else 1)
        write(painter, name, left - _GAP, middle, face, theme.text, 1)
        painter.fillRect(QRectF(zero, middle - 0.32 * pitch, bar.value * scale, 0.64 * pitch).normalized(), colour)
        write(painter, bar.text, zero + max(0, bar.value) * scale + 6, middle, face, theme.text)
        write(painter, bar.note, area.x1, middle, face, theme.muted, 1)
    painter.setPen(QPen(QColor(theme.line), 1))
    painter.drawLine(QLineF(zero, area.y0, zero, area.y0 + pitch * len(bars)))


def _paint_upright(painter: QPainter, chart: Bars, area: Box, theme: Theme) -> None:
    """Draw groups side by side, each with a bar for every series."""
    bars = chart.bars
    groups = 1 + max(bar.group for bar in bars)
    series = 1 + max(bar.series for bar in bars)
    pitch = min(130.0, area.width / groups)
    floor = area.y1 - 20
    width = 0.78 * pitch / series
    scale = max(1.0, floor - area.y0 - 16) / max(1e-9, *(bar.value for bar in bars))
    for bar in bars:
        left, top = area.x0 + pitch * (bar.group + 0.11) + width * bar.series, floor - bar.value * scale
        painter.fillRect(QRectF(left + 0.5, top, width - 1, floor - top), QColor(theme.categories[bar.series]))
        if text_width(bar.text, SMALL) <= max(8, width + 1):
            write(painter, bar.text, left + width / 2, top - 8, SMALL, theme.muted, 0.5)
    for group, name in {bar.group: bar.name for bar in bars}.items():
        face = LABEL if pitch > 50 else Face(10)
        write(
            painter,
            elided(visible(name), face, pitch - 2),
            area.x0 + pitch * (group + 0.5),
            floor + 11,
            face,
            theme.text,
            0.5,
        )
    painter.setPen(QPen(QColor(theme.line), 1))
    painter.drawLine(QLineF(area.x0, floor, area.x1, floor))


def _has_row_names(grid: Grid, area: Box) -> bool:
    """Say whether each row is named. Rows in bands are named only if they are tall enough to read."""
    side = min(area.width - _LONGEST_BANDED, area.height) - 3 * _BAND
    return not grid.bands or side / len(grid.names) >= _LEAST_PITCH


def _row_names(grid: Grid) -> list[str]:
    """Rows in bands are numbered, and their columns then need only the numbers."""
    if grid.bands:
        return [f"{visible(name)}  {at + 1}" for at, name in enumerate(grid.names)]
    return [visible(name) for name in grid.names]


class _NamedLayout(NamedTuple):
    cells: Box
    face: Face  # of the names
    heads: Literal["level", "slanted", "upright"]  # how the columns' names are written


def _longest_name(area: Box) -> float:
    return max(_LONGEST, 0.28 * min(area.width, area.height))


def _named_layout(grid: Grid, area: Box) -> _NamedLayout:
    """Lay out a grid whose rows and columns are named, with the largest names that its rows have room for."""
    names = _row_names(grid)
    has_chinese = any(map(has_han, names))
    for size in range(_LARGEST_NUMBER, 2, -1):
        face = Face(size)
        widths = [min(text_width(name, face), _longest_name(area)) for name in names]
        before = max(widths) + 7
        slanted = _SLANT * (max(widths) + size) + 5
        overhang = _SLANT * widths[-1]
        ways: list[tuple[Literal["level", "slanted", "upright"], float, float, float]] = [
            ("level", size + 8, 0, max(widths) + 4),  # with the room that it takes above and after, and its least pitch
            ("slanted", slanted, overhang, math.inf if has_chinese else 1.5 * size),
            ("upright", before, 0, size + 0.5 if size > 3 else 0),
        ]
        for heads, above, after, least_pitch in ways:
            side = max(1.0, min(area.width - before - after, area.height - above, _LARGEST_PITCH * len(names)))
            if side / len(names) >= least_pitch:
                left = area.x0 + before + (area.width - before - after - side) / 2
                top = area.y0 + above + (area.height - above - side) / 2
                return _NamedLayout(Box(left, top, left + side, top + side), face, heads)
    raise AssertionError("the smallest names always fit")


def cells_of(grid: Grid, area: Box) -> Box:
    """Return the square that the cells fill."""
    if not grid.bands:
        return _named_layout(grid, area).cells
    has_row_names = _has_row_names(grid, area)
    names = _row_names(grid) if has_row_names else map(visible, grid.band_names)
    widest = max((text_width(name, Face(12)) for name in names), default=0)
    before = _BAND + 8 + min(widest, _LONGEST_BANDED, 0.4 * area.width)
    above = _BAND + (18.0 if has_row_names else 2.0)
    side = max(1.0, min(area.width - before, area.height - above, 46.0 * len(grid.names)))
    left = area.x0 + before + (area.width - before - side) / 2
    return Box(left, area.y0 + above, left + side, area.y0 + above + side)


def grid_cell_at(grid: Grid, area: Box, x: float, y: float) -> tuple[int, int] | None:
    """Return the row and the column at a place, if a cell is there."""
    box = cells_of(grid, area)
    count = len(grid.names)
    if not box.holds(x, y):
        return None
    row, column = (min(count - 1, int(offset / box.width * count)) for offset in (y - box.y0, x - box.x0))
    return row, column


def describe_cell(grid: Grid, area: Box, x: float, y: float) -> str:
    cell = grid_cell_at(grid, area, x, y)
    if cell is None:
        return ""
    row, column = cell
    if grid.details:
        return f"{as_score(grid.values[cell])}\n{visible(grid.details[row])}\n{visible(grid.details[column])}"
    sign = "·" if grid.is_similarity else "→"
    return f"{visible(grid.names[row], 40)}  {sign}  {visible(grid.names[column], 40)}:  {as_score(grid.values[cell])}"


def paint_grid(painter: QPainter, grid: Grid, area: Box, theme: Theme) -> None:
    box = cells_of(grid, area)
    ramp = np.array([QColor(colour).rgb() for colour in theme.ramp], np.uint32)
    pitch = box.width / len(grid.names)
    steps = np.rint(((grid.values - grid.low) / (grid.high - grid.low)).clip(0, 1) * (len(ramp) - 1)).astype(int)
    fills = ramp[steps]
    if grid.is_similarity:
        np.fill_diagonal(fills, QColor(theme.panel).rgb())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if len(steps) > 64:  # so many rectangles would be slow to draw, and bloat a file
        pixels = fills.repeat(4, axis=0).repeat(4, axis=1)
        image = QImage(pixels.data, len(pixels), len(pixels), 4 * len(pixels), QImage.Format.Format_RGB32)
        painter.drawImage(QRectF(box.x0, box.y0, box.width, box.height), image)
    else:
        for (row, column), fill in np.ndenumerate(fills):  # each overlaps the next, so that no seams show
            x, y = box.x0 + column * pitch, box.y0 + row * pitch
            painter.fillRect(QRectF(x, y, min(pitch + 1, box.x1 - x), min(pitch + 1, box.y1 - y)), QColor(int(fill)))
    for at, sense in enumerate(grid.bands):
        for x, y, width, height in ((-_BAND - 2, at * pitch, _BAND, pitch), (at * pitch, -_BAND - 2, pitch, _BAND)):
            painter.fillRect(QRectF(box.x0 + x, box.y0 + y, width, height), QColor(theme.categories[sense]))
    if grid.chosen:
        row, column = grid.chosen
        painter.setPen(QPen(QColor(theme.negative), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(box.x0 + column * pitch, box.y0 + row * pitch, pitch, pitch))
    painter.restore()
    _paint_values(painter, grid, box, fills, theme)
    if not grid.bands:
        _paint_names(painter, grid, area, theme)
    elif _has_row_names(grid, area):
        _paint_numbered_names(painter, grid, box, area, theme)
    else:
        _paint_band_names(painter, grid, box, area, theme)


def _number_style(grid: Grid, box: Box) -> tuple[str, int] | None:
    """Return how a value begins and its size, as large as fits. In small cells they lose their zeros, and then go."""
    pitch = box.width / len(grid.names)
    is_negative = bool(grid.values.min() <= -0.005)
    for zero, least in (("0.", _LEAST_FULL_NUMBER), (".", _LEAST_NUMBER)):
        widest = f"-{zero}00" if is_negative else f"{zero}00"
        size = min(_LARGEST_NUMBER, int(10 * (0.78 * pitch) / text_width(widest, Face(10))))
        if size >= least:
            return zero, size
    return None


def has_room_for_numbers(grid: Grid, area: Box) -> bool:
    return _number_style(grid, cells_of(grid, area)) is not None


def _paint_values(painter: QPainter, grid: Grid, box: Box, fills: np.ndarray, theme: Theme) -> None:
    if not (style := _number_style(grid, box)):
        return
    zero, size = style
    pitch = box.width / len(grid.names)
    for (row, column), value in np.ndenumerate(grid.values):
        text = as_short_score(float(value)).replace("0.", zero)
        ink = "#ffffff" if qGray(int(fills[row, column])) < 135 else "#000000"
        if text == "1.00" and (zero == "." or grid.is_similarity):
            text = "1"
        if grid.is_similarity and row == column:
            ink = theme.muted
        write(painter, text, box.x0 + (column + 0.5) * pitch, box.y0 + (row + 0.5) * pitch, Face(size), ink, 0.5)


def _paint_names(painter: QPainter, grid: Grid, area: Box, theme: Theme) -> None:
    box, face, heads = _named_layout(grid, area)
    pitch = box.width / len(grid.names)
    for at, name in enumerate(_row_names(grid)):
        name = elided(name, face, _longest_name(area))
        write(painter, name, box.x0 - 6, box.y0 + (at + 0.5) * pitch, face, theme.text, 1)
        middle = box.x0 + (at + 0.5) * pitch
        if heads == "level":
            write(painter, name, middle, box.y0 - 4 - face.size / 2, face, theme.text, 0.5)
        elif heads == "upright" and all(map(has_han, name)):  # Chinese is written downward, and not turned
            for up, character in enumerate(reversed(name)):
                write(painter, character, middle, box.y0 - 5 - face.size * (up + 0.5), face, theme.text, 0.5)
        else:
            painter.save()
            painter.translate(middle, box.y0 - 6)
            painter.rotate(-45 if heads == "slanted" else -90)
            write(painter, name, 0, 0, face, theme.text)
            painter.restore()


def _paint_numbered_names(painter: QPainter, grid: Grid, box: Box, area: Box, theme: Theme) -> None:
    pitch = box.width / len(grid.names)
    face = Face(int(np.clip(pitch - 1, 5, 12)))
    right = box.x0 - _BAND - 6
    number_width = text_width(f" {len(grid.names)}", face) + 2
    every = 1 if pitch >= number_width else 2
    for at, name in enumerate(grid.names):
        middle = (at + 0.5) * pitch
        name = elided(visible(name), face, right - number_width - area.x0)
        write(painter, name, right - number_width, box.y0 + middle, face, theme.text, 1)
        write(painter, str(at + 1), right, box.y0 + middle, face, theme.muted, 1)
        if at % every == 0:
            write(painter, str(at + 1), box.x0 + middle, box.y0 - _BAND - 10, face, theme.muted, 0.5)


def _paint_band_names(painter: QPainter, grid: Grid, box: Box, area: Box, theme: Theme) -> None:
    pitch = box.width / len(grid.names)
    right = box.x0 - _BAND - 6
    lowest = -np.inf
    for band, name in enumerate(grid.band_names):
        middle = box.y0 + pitch * (float(np.flatnonzero(np.array(grid.bands) == band).mean()) + 0.5)
        lowest = max(middle, lowest + 13)  # the names of thin bands would overlap
        write(painter, elided(visible(name), Face(12), right - area.x0), right, lowest, Face(12), theme.text, 1)
