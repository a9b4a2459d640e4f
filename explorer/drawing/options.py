"""The size and look of an exported figure."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, option
from trainers.base.typed_numbers import is_ambiguous, read_decimal, read_whole
from trainers.base.wording import _

SCREEN_DPI = 96  # logical pixels to an inch
PER_INCH = {"in": 1.0, "cm": 2.54, "mm": 25.4}
LOOK = ("text_size", "theme", "legend", "caption")
LEAST_TEXT = 5  # points; journals allow no less
MOST_SIDE = 20_000
_USUAL_TEXT = 9
MOST_PIXELS = 150_000_000


class FigureWarning(UserWarning):
    """A figure that is about to be saved lacks some labels, or a font."""


class Preset(NamedTuple):
    title: str
    inches: tuple[float, float]
    dpi: int
    text_size: int


PRESETS = {
    "column": Preset(_("One column"), (3.3, 3.0), 600, 7),
    "page": Preset(_("Page"), (6.5, 4.5), 300, 9),
    "slide": Preset(_("Slide"), (40 / 3, 7.5), 144, 16),
}


@dataclass(frozen=True, kw_only=True)
class FigureOptions(Options):
    width: int = option(2700, _("Width"), _("In pixels."), low=100, high=MOST_SIDE)
    height: int = option(1800, _("Height"), _("In pixels."), low=100, high=MOST_SIDE)
    dpi: int = option(300, _("Dots per inch"), _("Journals usually ask for 300 or 600."), low=30, high=2400)
    text_size: int = option(
        _USUAL_TEXT, _("Label size in points"), _("Smaller text leaves room for more labels."), low=4, high=36
    )
    theme: str = option(
        "light",
        _("Colours"),
        _("Light suits paper; dark suits slides."),
        choices={"light": _("light"), "dark": _("dark")},
    )
    legend: bool = option(True, _("Show the legend"))
    caption: bool = option(True, _("Show the caption"), _("The line that says what the plot leaves out."))
    nearest: str | None = option(
        "space",
        _("Where the neighbours in an .html page come from"),
        _("With map it holds only the figure's own items. The default is space for words, and map for texts."),
        choices=("map", "space"),
        optional=True,
    )
    least_text: int = option(
        0, _("Minimum label size"), _("The text may shrink to this so that all labels fit; with 0 it may not."), low=0
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width * self.height > MOST_PIXELS:
            raise UserError(
                _(
                    "{width} x {height} is over {most_pixels:,} pixels. Choose a smaller size.",
                    width=self.width,
                    height=self.height,
                    most_pixels=MOST_PIXELS,
                )
            )

    def with_shrinking_text(self) -> "FigureOptions":
        """Let the text shrink by up to a third, since the user has not chosen its size."""
        return replace(self, least_text=max(LEAST_TEXT, round(self.text_size * 2 / 3)))

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def density(self) -> float:
        """Return the pixels to a logical pixel."""
        return self.dpi / SCREEN_DPI * self.text_size / _USUAL_TEXT

    @property
    def logical_size(self) -> tuple[float, float]:
        return self.width / self.density, self.height / self.density


def figure_options(size: str | None = None, dpi: int | None = None, **look: object) -> FigureOptions:
    """Read a size such as '1600x1200', '6x4in', '16x10cm' or 'column', and any option in `LOOK` or `nearest`."""
    for name in look.keys() - {*LOOK, "nearest"}:
        raise UserError(
            _(
                "There is no figure option {name}. The options are: size, dpi, {look}.",
                name=repr(name),
                look=", ".join([*LOOK, "nearest"]),
            )
        )
    if preset := PRESETS.get(str(size).lower()):
        dpi = FigureOptions(dpi=preset.dpi if dpi is None else dpi).dpi
        width, height = (round(inches * dpi) for inches in preset.inches)
        text_size = preset.text_size
    else:
        width, height, dpi = _read_size(size, dpi)
        text_size = text_size_for(width / dpi, height / dpi)
    options = FigureOptions.from_values({"width": width, "height": height, "dpi": dpi, "text_size": text_size, **look})
    return options if "text_size" in look else options.with_shrinking_text()


def _read_size(size: str | None, dpi: int | None) -> tuple[int, int, int]:
    """Return the width and the height in pixels, and the dots per inch."""
    match = re.fullmatch(
        r"(\d{1,6}(?:[.,]\d+)?) *[x×] *(\d{1,6}(?:[.,]\d+)?) *(px|in|cm|mm)?", str(size or "9x6in").lower()
    )
    if not match:
        raise UserError(
            _(
                "Cannot read the size {size}. Write it as 1600x1200 (pixels), 6x4in, 16x10cm, column, page or slide.",
                size=quoted(str(size)),
            )
        )
    unit = match[3]
    width, height = (
        read_whole(side) if unit not in PER_INCH and is_ambiguous(side) else read_decimal(side)
        for side in (match[1], match[2])
    )
    if dpi is None:
        dpi = 300 if unit in PER_INCH else dpi_for(width, height)
    scale = FigureOptions(dpi=dpi).dpi / PER_INCH[unit] if unit in PER_INCH else 1
    if unit is None and max(width, height) < 100:
        raise UserError(
            _("The size {size} is in pixels. Add a unit if you meant one: {size}in or {size}cm.", size=size)
        )
    return round(width * scale), round(height * scale), dpi


def dpi_for(width: float, height: float) -> int:
    """Return the dpi that keeps the text in its usual proportion to a picture of so many pixels."""
    return max(SCREEN_DPI, min(2400, round(min(width / 9, height / 6))))


def text_size_for(width: float, height: float) -> int:
    """Return the text size for so many inches. A figure for one column of a journal needs smaller text."""
    return max(LEAST_TEXT, min(_USUAL_TEXT, int(_USUAL_TEXT * min(width / 6, height / 4) ** 0.6)))
