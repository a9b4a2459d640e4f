"""Spin boxes that read a comma as the commands do. Qt's own would drop it, and so take 3,3 for 33."""

import re
from collections.abc import Callable

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QSpinBox, QToolTip

from explorer.gui.widgets.basics import named, tooltip
from trainers.base.errors import UserError
from trainers.base.typed_numbers import read_decimal, read_whole

_WITH_A_MARK = re.compile(r"[-+\d]*[.,，。][\d.,，。]*")


class WholeBox(QSpinBox):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if _WITH_A_MARK.fullmatch(text):
            return QValidator.State.Intermediate, text, position  # it is read once it is entered
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        return _entered(self, text, read_whole)


class DecimalBox(QDoubleSpinBox):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if _WITH_A_MARK.fullmatch(text) and not re.fullmatch(r"[-+\d]*\.\d*", text):
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        return _entered(self, text, read_decimal)


def _entered(box: WholeBox | DecimalBox, text: str, read: Callable[[str], float]) -> str:
    """Return the text as Qt writes it, within the box's range. What cannot be read leaves the value, and says why."""
    try:
        value = min(max(read(text), box.minimum()), box.maximum())
    except UserError as error:
        if text.strip():
            QToolTip.showText(box.mapToGlobal(box.rect().bottomLeft()), tooltip(str(error)), box)
        value = box.value()
    return f"{value:.{box.decimals()}f}" if isinstance(box, DecimalBox) else str(value)


def _set_up(box: QAbstractSpinBox, name: str) -> None:
    named(box, name)
    box.setKeyboardTracking(False)
    box.setLocale(QLocale(QLocale.Language.English))
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def spin_box(low: int, high: int, name: str) -> WholeBox:
    box = WholeBox(minimum=low, maximum=high)
    _set_up(box, name)
    return box


def decimal_box(low: float, high: float, name: str) -> DecimalBox:
    box = DecimalBox(minimum=low, maximum=high)
    _set_up(box, name)
    return box
