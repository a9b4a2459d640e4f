"""Builds the plain controls and layouts, so that users' text is never read as markup and the spacing is even."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from explorer.drawing.text import excerpt, visible
from explorer.gui.language import keep_translated, set_text, tr
from explorer.gui.widgets.style import icon
from explorer.gui.widgets.translated import Button, Label

GAP = 8
MARGIN = 14
Item = QWidget | QLayout | None  # None is stretch
_Box = TypeVar("_Box", bound=QBoxLayout)
_Widget = TypeVar("_Widget", bound=QWidget)


def named(widget: _Widget, name: str, *, placeholder: str = "") -> _Widget:
    """Give a widget its name for a screen reader. That and the placeholder follow the language."""
    if placeholder:
        set_text(widget, "placeholderText", placeholder)
    set_text(widget, "accessibleName", name)
    return widget


def label(text: str = "", *, role: str = "", wrap: bool = False) -> Label:
    """`role` picks a look from the style sheet."""
    widget = Label(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    if wrap:  # a long unbroken word must not widen its panel
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        widget.setSizePolicy(policy)
    return widget


def marked_label(*, role: str = "") -> QLabel:
    """Return a label for `show_marked` to fill."""
    widget = label(role=role, wrap=True)
    widget.setTextFormat(Qt.TextFormat.RichText)
    return widget


def show_marked(widget: QLabel, parts: tuple[str, str, str]) -> None:
    """Show a sentence with its middle part in bold."""
    before, word, after = map(html.escape, excerpt(parts))
    widget.setText(f"{before}<b>{word}</b>{after}")


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(tr(text))}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    keep_translated(widget, "toolTip", lambda one: one.setProperty("toolTip", tooltip(text)))


def caption(text: str, longest: int = 40) -> str:
    """Make users' text fit for a button or a menu, where a single & would be taken for a shortcut."""
    return visible(text, longest).replace("&", "&&")


def button(text: str, clicked: Callable[[], object], *, role: str = "", tip: str = "") -> QPushButton:
    widget = Button(text)
    set_tip(widget, tip)
    widget.setAutoDefault(False)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: clicked())
    return widget


def icon_button(name: str, tip: str, clicked: Callable[[], object]) -> QToolButton:
    widget = named(QToolButton(), tip)
    set_tip(widget, tip)
    widget.setIcon(icon(name))
    widget.clicked.connect(lambda: clicked())
    return widget


def slider(name: str, low: int, high: int, value: int = 0, *, upright: bool = False) -> QSlider:
    widget = named(QSlider(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal), name)
    widget.setRange(low, high)
    widget.setPageStep(max(1, (high - low) // 10))
    widget.setValue(value)
    return widget


def _filled(layout: _Box, items: tuple[Item, ...], spacing: int, margin: int) -> _Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def strip(*items: Item, role: str) -> QFrame:
    """Return a bar of controls to go across a workspace."""
    layout = row(*items)
    layout.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
    bar = framed(layout, role)
    bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return bar


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet tests."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


class Segments(QFrame):
    """A row of buttons of which one is down. Unless it is `snug`, it takes all the width that it is given."""

    chosen = Signal(str)

    def __init__(self, titles: Mapping[str, str], *, snug: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setSizePolicy(QSizePolicy.Policy.Fixed if snug else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.buttons = {key: Button(title) for key, title in titles.items()}
        self._group = QButtonGroup(self)
        for key, widget in self.buttons.items():
            widget.setCheckable(True)
            widget.setAutoDefault(False)
            self._group.addButton(widget)
            widget.clicked.connect(lambda _checked=False, key=key: self.chosen.emit(key))
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=2))

    def show_choice(self, key: str | None) -> None:
        """None leaves no button down."""
        self._group.setExclusive(False)
        for other, widget in self.buttons.items():
            widget.setChecked(other == key)
        self._group.setExclusive(True)
