"""Edits to the state of Axes, and the controls that make them. A text box hands over its text once it is finished."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from explorer.drawing.text import visible
from explorer.features.axes.directions import Axis
from explorer.features.axes.examples import TESTS, first_layout, first_test, for_periods, name_after_edit, ready_tests
from explorer.features.axes.state import AxesState, Layout
from explorer.features.axes.weat import LETTERS, BiasTest, WordSet
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, named, row, set_tip
from explorer.gui.widgets.translated import ComboBox
from explorer.space.space import Space
from trainers.base.wording import _, joined

_Named = TypeVar("_Named", Axis, WordSet)
_ENDS = _("A word, a list with commas, or a sum such as she - he.")
_LISTS = (_("Targets X"), _("Targets Y"), _("Attributes A"), _("Attributes B"))


def filled(session: Session) -> AxesState:
    """Return the state, with ready examples for the space that is shown wherever the user has set nothing."""
    state = session.store.bench.axes
    if session.spaces.current is None:
        return state
    space = session.spaces.current.space
    if state.page == "periods":
        return for_periods(state, _first_period(session) or space)
    return replace(state, layout=state.layout or first_layout(space), test=state.test or first_test(space))


def _first_period(session: Session) -> Space | None:
    """Return the first of the periods, once it has been read."""
    origin = next(iter(session.store.bench.axes.following.spaces), "")
    opened = session.spaces.in_use.get(origin)
    return opened.space if opened else session.spaces.read_aside.get(origin)


def edit(session: Session, **changes: Any) -> None:
    if (state := replace(session.store.bench.axes, **changes)) != session.store.bench.axes:
        session.store.edit_bench(axes=state)


def edit_layout(session: Session, **changes: Any) -> None:
    if (layout := filled(session).layout) and (changed := replace(layout, **changes)) != layout:
        edit(session, layout=changed)


def _edited(named_words: _Named, part: str, text: str) -> _Named:
    if part == "name":
        return replace(named_words, name=text)
    name = name_after_edit(named_words.name, getattr(named_words, part), text)
    return replace(named_words, **{"name": name, part: text})


class LineField(QLineEdit):
    committed = Signal(str)

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(maxLength=1_000_000)
        named(self, name, placeholder=hint)
        self.setAcceptDrops(False)
        self._known = ""
        self.editingFinished.connect(self._commit)

    def show_text(self, text: str) -> None:
        if text != self._known:
            self._known = text
            self.setText(text)
            self.setCursorPosition(0)

    def _commit(self) -> None:
        if self.text() != self._known:
            self._known = self.text()
            self.committed.emit(self._known)


class ListField(QPlainTextEdit):
    committed = Signal(str)

    def __init__(self, name: str, hint: str = "", height: int = 68) -> None:
        super().__init__()
        named(self, name, placeholder=hint)
        self.setAcceptDrops(False)
        self.setTabChangesFocus(True)
        self.setFixedHeight(height)
        self._known = ""
        self._pause = QTimer(self, singleShot=True, interval=600)
        self.textChanged.connect(self._pause.start)
        self._pause.timeout.connect(self._commit)

    def show_text(self, text: str) -> None:
        if text != self._known:
            self._known = text
            self._pause.stop()
            with QSignalBlocker(self):
                self.setPlainText(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._pause.isActive():
            self._commit()

    def _commit(self) -> None:
        self._pause.stop()
        if self.toPlainText() != self._known and not self.textCursor().block().layout().preeditAreaText():
            self._known = self.toPlainText()
            self.committed.emit(self._known)


class Chooser(ComboBox):
    """A list that never widens its panel."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__()
        named(self, name)
        self.setPlaceholderText(hint)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.titles: list[str] = []

    def show_titles(self, titles: Iterable[str], current: int = -1) -> None:
        if (titles := list(titles)) != self.titles:
            self.titles = titles
            self.clear()
            self.addItems(titles)
        self.setCurrentIndex(current)
        self.setEnabled(bool(titles))


def axis_titles(layout: Layout) -> list[str]:
    return [visible(axis.title, 60) if axis.title else _("A new axis") for axis in layout.axes]


class AxisEditor(QWidget):
    """`side` is the field of the Layout that it sets. Only "up" can be without an axis."""

    def __init__(self, session: Session, side: str, title: str = "") -> None:
        super().__init__()
        self._session = session
        self._side = side
        self._spare = 1 if side == "up" else 0  # the entries of the list that come before the axes
        title = title or (_("Y axis") if self._spare else _("X axis"))
        self.chooser = Chooser(title)
        self.new = button(_("New"), self._add, role="link", tip=_("Define another axis."))
        self.delete = button(_("Delete"), self._delete, role="link", tip=_("Delete this axis."))
        self.name = LineField(_("Name"))
        self.high = LineField(_("High end"), _("she, her, woman"))
        self.low = LineField(_("Low end"), _("he, him, man"))
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for at, (part, caption) in enumerate({"name": _("Name"), "high": _("High end"), "low": _("Low end")}.items()):
            field = getattr(self, part)
            grid.addWidget(label(caption, role="muted"), at, 0)
            grid.addWidget(field, at, 1)
            set_tip(field, _ENDS if at else "")
            field.committed.connect(partial(self._set, part))
        self._form = framed(grid)
        top = row(label(title, role="section"), self.chooser, self.new, self.delete, spacing=6)
        top.setStretch(1, 1)
        self.setLayout(column(top, self._form, spacing=4))
        self.chooser.activated.connect(self._choose)

    def show_layout(self, layout: Layout) -> None:
        at = getattr(layout, self._side)
        titles = axis_titles(layout)
        if self._spare:
            titles.insert(0, _("No second axis"))
        self.chooser.show_titles(titles, 0 if at is None else at + self._spare)
        self._form.setVisible(at is not None)
        self.delete.setEnabled(at is not None and len(layout.axes) > 1)
        for part in ("name", "high", "low"):
            getattr(self, part).show_text("" if at is None else getattr(layout.axes[at], part))

    @property
    def _layout(self) -> Layout:
        return filled(self._session).layout or Layout()

    def _choose(self, entry: int) -> None:
        edit_layout(self._session, **{self._side: entry - self._spare if entry >= self._spare else None})

    def _set(self, part: str, text: str) -> None:
        axes = list(self._layout.axes)
        at = getattr(self._layout, self._side)
        if at is not None:
            axes[at] = _edited(axes[at], part, text)
            edit_layout(self._session, axes=tuple(axes))

    def _add(self) -> None:
        axes = self._layout.axes
        edit_layout(self._session, axes=(*axes, Axis()), **{self._side: len(axes)})
        self.name.setFocus()

    def _delete(self) -> None:
        layout = self._layout
        gone = getattr(layout, self._side)

        def moved(at: int | None) -> int | None:
            if at is None or at == gone:
                return None
            return at - 1 if at > gone else at

        across = moved(layout.across)
        up = moved(layout.up)
        if across is None:
            across = up or 0
            up = None
        edit_layout(self._session, axes=layout.axes[:gone] + layout.axes[gone + 1 :], across=across, up=up)


def _title(test: BiasTest) -> str:
    x, y, a, b = (one.name.strip() or one.words.strip()[:12] for one in test.sets)
    return joined(": ", [_("Your test"), visible(f"{x} / {y}, {a} / {b}", 80)])


class BiasEditor(QWidget):
    """The four lists of the bias test, under a choice of the ready tests and the user's earlier ones."""

    def __init__(self, session: Session, height: int) -> None:
        super().__init__()
        self._session = session
        self._offered: list[BiasTest] = []
        self._shown: object = None
        self.examples = Chooser(_("Example tests"), _("Try an example…"))
        self.names: dict[str, LineField] = {}
        self.lists: dict[str, ListField] = {}
        layout = column(self.examples)
        for letter, title in zip(LETTERS, _LISTS, strict=True):
            name = self.names[letter] = LineField(_("Name"), _("Name"))
            words = self.lists[letter] = ListField(title, _("Words, with commas between"), height)
            name.setFixedWidth(170)
            name.committed.connect(partial(self._set, letter, "name"))
            words.committed.connect(partial(self._set, letter, "words"))
            layout.addLayout(column(row(label(title, role="section"), None, name), words, spacing=3))
        self.setLayout(layout)
        self.examples.activated.connect(self._take_example)

    def refresh(self, space: Space | None) -> None:
        """Offer the ready tests that suit the space, or all of them."""
        state = filled(self._session)
        test = state.test
        if test is None or self._shown == (space, test, state.earlier_tests):
            return
        self._shown = space, test, state.earlier_tests
        ready = ready_tests(space) if space else TESTS
        own = [one for one in (*state.earlier_tests, test) if one not in TESTS.values() and one != BiasTest()]
        self._offered = [*ready.values(), *own]
        titles = [*ready, *map(_title, own)]
        self.examples.show_titles(titles, self._offered.index(test) if test in self._offered else -1)
        for letter, one in zip(LETTERS, test.sets, strict=True):
            self.names[letter].show_text(one.name)
            self.lists[letter].show_text(one.words)

    def _set(self, letter: str, part: str, text: str) -> None:
        if test := filled(self._session).test:
            edit(self._session, test=replace(test, **{letter: _edited(getattr(test, letter), part, text)}))

    def _take_example(self, at: int) -> None:
        chosen = self._offered[at]
        self._session.store.finishing.emit()
        self._session.store.edit_bench(axes=self._session.store.bench.axes.with_test(chosen))
