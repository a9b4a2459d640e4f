"""PNG, SVG and PDF, all drawn by the screen's own painter.

Qt's SVG is then made readable on a machine that has none of our fonts.
Latin text names fallbacks with the same widths, and gives its own length, to which a browser fits any other font.
Chinese has no such fallbacks, and rsvg, Inkscape and office programs ignore an embedded font.
So in a line that holds Chinese, each character's outline is defined once and used wherever it occurs,
under transparent text that can still be searched, selected and read aloud.
"""

import html
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPdfWriter,
    QRawFont,
)
from PySide6.QtSvg import QSvgGenerator

from explorer.drawing.camera import Box
from explorer.drawing.checking import Checked, area_of, as_printed, check_figure
from explorer.drawing.fonts import FIGURE_FALLBACKS, FIGURE_FAMILY, HAN_FILE, Face, text_width
from explorer.drawing.options import SCREEN_DPI, FigureOptions
from explorer.drawing.painter import paint_scene
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.drawing.theme import THEMES
from explorer.formats.output_kinds import FIGURE_SUFFIXES
from trainers.base.errors import UserError
from trainers.base.files import written_aside
from trainers.base.wording import _

_EM = 1000  # the Chinese font's own units, so that each of its coordinates is whole
_EMBOLDENING = 30  # the stroke that stands in for its bold face
_FILES = {"h": HAN_FILE.name, "r": "LiberationSans-Regular.ttf", "b": "LiberationSans-Bold.ttf"}
# Qt writes one element for each run in one font, and escapes quotes and brackets in users' text.
_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>\s*")
_TEXTS = re.compile(f"(?:{_TEXT.pattern})+")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


class _Run(NamedTuple):
    element: str
    look: dict[str, str]
    text: str

    @property
    def face(self) -> Face:
        return Face(round(float(self.look["font-size"])), self.look["font-weight"] == "700")

    def with_length(self) -> str:
        length = f'textLength="{text_width(self.text, self.face):.2f}" lengthAdjust="spacingAndGlyphs"'
        return self.element.replace(" font-family=", f" {length} font-family=", 1)

    def continues(self, earlier: "_Run") -> bool:
        if self.look["y"] != earlier.look["y"]:
            return False
        gap = float(self.look["x"]) - float(earlier.look["x"]) - text_width(earlier.text, earlier.face)
        return abs(gap) < 2


def portable(svg: str) -> str:
    outliner = _Outliner()
    svg = re.sub(f'font-family="{FIGURE_FAMILY}[^"]*"', f'font-family="{FIGURE_FAMILY}, {FIGURE_FALLBACKS}"', svg)
    svg = _TEXTS.sub(lambda match: "".join(map(outliner.written, _lines(match[0]))), svg)
    paths = "".join(f'<path id="{name}" d="{outline}"/>\n' for name, outline in outliner.outlines.items())
    return svg.replace("</defs>", f"{paths}</defs>", 1)


def _lines(elements: str) -> Iterator[list[_Run]]:
    """Put together again what Qt split between fonts, such as 卡拉OK."""
    line: list[_Run] = []
    for match in _TEXT.finditer(elements):
        run = _Run(match[0], dict(_ATTRIBUTE.findall(match[1])), html.unescape(match[2]))
        if line and not run.continues(line[-1]):
            yield line
            line = []
        line.append(run)
    yield line


class _Outliner:
    """Make one for each figure: a QRawFont has no characters outside the thread that made it."""

    def __init__(self) -> None:
        self.outlines: dict[str, str] = {}  # by the name that the SVG gives each
        self._fonts = {key: QRawFont(str(HAN_FILE.with_name(name)), _EM) for key, name in _FILES.items()}

    def written(self, line: list[_Run]) -> str:
        if all(self._font_of(run) != "h" for run in line):
            return "".join(run.with_length() if self._font_of(run) else run.element for run in line)
        look = line[0].look
        text = html.escape("".join(run.text for run in line))
        place = " ".join(f'{name}="{look[name]}"' for name in ("x", "y", "font-size", "fill"))
        shapes = "".join(map(self._shapes, line))
        return f'{shapes}<text {place} fill-opacity="0" stroke="none" xml:space="preserve">{text}</text>\n'

    def _font_of(self, run: _Run) -> str | None:
        """Return the key in `_FILES` of the font that drew it, if it was one of ours."""
        codes = [ord(character) for character in run.text]
        keys = "bh" if run.face.bold else "rh"
        return next((key for key in keys if all(map(self._fonts[key].supportsCharacter, codes))), None)

    def _shapes(self, run: _Run) -> str:
        if (key := self._font_of(run)) is None:  # an emoji, say: the viewer may have a font for it
            return run.element
        font = self._fonts[key]
        look = run.look
        uses = ""
        x = 0.0
        glyphs = font.glyphIndexesForString(run.text)
        for character, glyph, advance in zip(run.text, glyphs, font.advancesForGlyphIndexes(glyphs), strict=True):
            if not character.isspace():
                if (name := f"{key}{ord(character):X}") not in self.outlines:
                    self.outlines[name] = _outline(font.pathForGlyph(glyph))
                uses += f'<use xlink:href="#{name}" x="{x:.0f}"/>'
            x += advance.x()
        stroke = f'"{look["fill"]}" stroke-width="{_EMBOLDENING}"' if key == "h" and run.face.bold else '"none"'
        return (
            f'<g transform="translate({look["x"]},{look["y"]}) scale({run.face.size / _EM:g})" fill="{look["fill"]}" '
            f'fill-opacity="{look["fill-opacity"]}" fill-rule="nonzero" stroke={stroke}>{uses}</g>\n'
        )


def _outline(path: QPainterPath) -> str:
    """Return a path as SVG path data. Steps are relative, which makes them short."""
    kinds = QPainterPath.ElementType
    data = ""
    start = (0, 0)
    letters = {kinds.MoveToElement: "m", kinds.LineToElement: "l", kinds.CurveToElement: "c"}
    last = start
    for at in range(path.elementCount()):
        point = path.elementAt(at)
        if point.type in letters:
            start = last
        last = round(point.x), round(point.y)
        data += f"{letters.get(point.type, ' ')}{last[0] - start[0]} {last[1] - start[1]}"
    return data.replace(" -", "-")


@cache
def _application() -> object:
    """Qt needs one to draw text. Outside the window it is made here, and needs no display."""
    return QGuiApplication.instance() or QGuiApplication(["lexiscope", "-platform", "offscreen"])


def _paint(
    device: QPaintDevice, scale: float, density: float, scene: Scene, options: FigureOptions, view: Box | None
) -> None:
    """`scale` is the device's units to a logical pixel; `density` is the same for a cloud drawn as an image."""
    scene = as_printed(scene, options)
    area_of(scene, options)
    theme = THEMES[options.theme]
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        paint_scene(painter, scene, options.logical_size, theme, view=view, legend=options.legend, density=density)


def checked(scene: Scene, options: FigureOptions, view: Box | None = None) -> Checked:
    """Return the options to draw a figure with, and what it will lack."""
    _application()
    return check_figure(scene, options, view)


def render_image(scene: Scene, options: FigureOptions, view: Box | None = None, shrink: float = 1.0) -> QImage:
    """`shrink` gives the same picture in fewer pixels, for a preview."""
    _application()
    image = QImage(round(options.width * shrink), round(options.height * shrink), QImage.Format.Format_RGB32)
    if image.isNull():
        raise UserError(_("There is not enough memory for an image of that size. Choose a smaller one."))
    image.fill(THEMES[options.theme].paper)
    _paint(image, options.density * shrink, options.density * shrink, scene, options, view)
    image.setDotsPerMeterX(round(options.dpi / 0.0254))
    image.setDotsPerMeterY(round(options.dpi / 0.0254))
    return image


def _png(buffer: QBuffer, scene: Scene, options: FigureOptions, view: Box | None) -> None:
    image = render_image(scene, options, view)
    image.setText("Software", "Lexiscope")
    QImageWriter(buffer, b"png").write(image)


def _svg(buffer: QBuffer, scene: Scene, options: FigureOptions, view: Box | None) -> None:
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # 1.1 keeps the clipping
    generator.setOutputDevice(buffer)
    generator.setResolution(options.dpi)
    generator.setSize(QSize(options.width, options.height))
    generator.setViewBox(QRectF(0, 0, *options.logical_size))
    generator.setTitle(visible(scene.title) or "Figure")
    generator.setDescription(visible(scene.caption, 600) or "Made with Lexiscope")
    _paint(generator, 1, options.density, scene, options, view)
    svg = re.sub(r"<g [^>]*>\s*</g>\s*", "", bytes(buffer.data().data()).decode())
    svg = svg.replace("<defs>", "<metadata>Made with Lexiscope</metadata>\n<defs>", 1)
    buffer.close()
    buffer.setData(portable(svg).encode())


def _pdf(buffer: QBuffer, scene: Scene, options: FigureOptions, view: Box | None) -> None:
    writer = QPdfWriter(buffer)
    writer.setTitle(visible(scene.title))
    writer.setCreator("Lexiscope")
    writer.setResolution(SCREEN_DPI)
    inches = QSizeF(options.width / options.dpi, options.height / options.dpi)
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    _paint(writer, options.density * SCREEN_DPI / options.dpi, options.density, scene, options, view)


def write_figure(scene: Scene, path: Path, options: FigureOptions, view: Box | None = None) -> None:
    """The path's ending, one of `FIGURE_SUFFIXES`, chooses the format."""
    _application()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    dict(zip(FIGURE_SUFFIXES, (_png, _svg, _pdf), strict=True))[path.suffix.lower()](buffer, scene, options, view)
    with written_aside(path) as stream:
        stream.write(buffer.data().data())
