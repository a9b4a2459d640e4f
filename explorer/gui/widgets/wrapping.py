"""Breaks a text into the few lines that a row of a list has room for, or lets a label break a long name."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption


def wrapped(text: str, font: QFont, width: int, most: int) -> list[str]:
    """Return at least one line and up to `most`. If there is more, the last ends in an ellipsis."""
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    starts: list[int] = []
    layout.beginLayout()
    while len(starts) < most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())
    layout.endLayout()
    units = text.encode("utf-16-le")  # in which Qt counts
    ends = [*starts[1:], len(units)]
    lines = [units[start:end].decode("utf-16-le") for start, end in zip(starts or [0], ends, strict=True)]
    return [*lines[:-1], QFontMetrics(font).elidedText(lines[-1], Qt.TextElideMode.ElideRight, width)]


def breakable(name: str) -> str:
    """Let a label wrap a name that has no spaces, by a space of no width after each underscore and in long runs."""
    broken = re.sub(r"(_|[0-9A-Za-z.]{16})(?=\S)", "\\1\N{ZERO WIDTH SPACE}", name)
    return name if broken == name else broken  # a bundled name keeps its mark for translation
