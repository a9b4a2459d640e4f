"""The bundled fonts. Figures use one with Arial's widths, so that an SVG keeps its layout on any machine."""

import os
import sys
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QTextLayout

from explorer.places import ASSETS
from trainers.base.wording import _

FIGURE_FAMILY = "Liberation Sans"
FIGURE_FALLBACKS = "Arial, Helvetica, sans-serif"
WINDOW_FAMILY = "Inter"
HAN_FAMILY = "Lexiscope Han"  # a subset of Noto Sans CJK SC, for what the other two lack
HAN_FILE = ASSETS / "fonts" / "LexiscopeHan-Regular.otf"
_EMOJI = range(0x1F000, 0x20000)
_EAST_ASIAN = {
    "Cjk": _("rare Chinese characters"),
    "Hangul": _("Korean (Hangul)"),
    "Hiragana": _("Japanese (kana)"),
    "Katakana": _("Japanese (kana)"),
    "Halfwidth": _("Japanese (kana)"),
    "Bopomofo": "Bopomofo",
}
_TWO_WORDS = ("Old", "Ol", "Tai", "Meetei", "Linear", "Egyptian")  # begin the name of a script


class Script(NamedTuple):
    name: str
    font: str  # a free one that has it
    package: str  # Debian's


class Face(NamedTuple):
    size: int  # in logical pixels
    bold: bool = False

    def font(self) -> QFont:
        install()
        font = QFont([FIGURE_FAMILY, HAN_FAMILY])
        font.setPixelSize(self.size)
        font.setBold(self.bold)
        font.setKerning(False)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # the same widths at every scale
        return font


TITLE = Face(15, True)
LABEL = Face(12)
STRONG = Face(14, True)
SMALL = Face(11)


@cache
def install() -> None:
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # a line for each font that lacks a script, for each word
    if sys.platform == "win32":  # with no window, as in a command, Qt would know none of the system's fonts
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
    for path in sorted((ASSETS / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())  # on Windows it cannot open a Chinese path


@lru_cache(maxsize=50_000)
def text_width(text: str, face: Face) -> float:
    return QFontMetricsF(face.font()).horizontalAdvance(text)


def scripts_without_font(texts: Iterable[str]) -> list[Script]:
    characters = sorted(set("".join(text for text in texts if not text.isascii())))
    return list(dict.fromkeys(_script_of(character) for character in characters if _has_no_glyph(character)))


@cache
def _has_no_glyph(character: str) -> bool:
    """Say whether neither our fonts nor the system's have it. What has no shape of its own needs none."""
    if unicodedata.category(character)[0] in "CZ":
        return False
    layout = QTextLayout(character, LABEL.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # For a script that needs shaping, Qt draws boxes of its own, in a font that has no name.
    return any(0 in run.glyphIndexes() or not run.rawFont().familyName() for run in layout.glyphRuns())


def _script_of(character: str) -> Script:
    """Unicode's name for a letter begins with that of its script, as in DEVANAGARI LETTER KA."""
    words = unicodedata.name(character, "CJK").title().split()
    if words[0] in _EAST_ASIAN:
        return Script(_EAST_ASIAN[words[0]], "Noto Sans CJK", "fonts-noto-cjk")
    is_wide_symbol = unicodedata.east_asian_width(character) == "W" and unicodedata.category(character) == "So"
    if is_wide_symbol or ord(character) in _EMOJI:
        return Script(_("emoji"), "Noto Color Emoji", "fonts-noto-color-emoji")
    if unicodedata.category(character)[0] in "SPN" or words[0] in ("Combining", "Modifier", "Mathematical"):
        return Script(_("some symbols"), "Noto Sans Symbols", "fonts-noto-core")
    name = " ".join(words[:2]) if words[0] in _TWO_WORDS else words[0]
    return Script(name, f"Noto Sans {name}", "fonts-noto-core")


def character_widths(characters: Iterable[str], face: Face) -> dict[str, float]:
    metrics = QFontMetricsF(face.font())
    return {character: metrics.horizontalAdvance(character) for character in characters}


def elided(text: str, face: Face, width: float) -> str:
    while len(text) > 1 and text_width(text, face) > width:
        text = text[:-2] + "…"
    return text
