"""Edits to the state of Compare, and the controls that make them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

from explorer.drawing.text import visible
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.metadata import MOST_GROUPS
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import named
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.translated import ComboBox
from trainers.base.errors import UserError
from trainers.base.options import Options
from trainers.base.wording import _

_O = TypeVar("_O", bound=Options)
_NARROW = 150  # pixels


def edit(session: Session, **changes: Any) -> None:
    if (state := replace(session.store.bench.compare, **changes)) != session.store.bench.compare:
        session.store.edit_bench(compare=state)


def edit_design(session: Session, **changes: Any) -> None:
    edit(session, design=replace(session.store.bench.compare.design, **changes))


def edit_split(session: Session, split: SplitOptions) -> None:
    """A new number of periods takes the place of any cuts, and cuts set the number."""
    if split.periods != session.store.bench.compare.design.split.periods:
        split = replace(split, cuts="")
    elif cuts := set(re.findall(r"\d+", split.cuts)):
        split = replace(split, periods=min(len(cuts) + 1, MOST_GROUPS))
    edit_design(session, split=split)


def use_spaces(session: Session, spaces: Sequence[str]) -> None:
    """The repeats are kept, since they are used only with their own models."""
    state = session.store.bench.compare
    page = "" if state.page in ("texts", "usage") else state.page
    word = "" if state.has_example else state.word
    edit(session, spaces=tuple(spaces), pair=(0, -1), trained=None, page=page, word=word)


def choose_side(session: Session, side: int, origin: str) -> None:
    """Make a space the first or the second of the pair. One from outside the series starts a new series."""
    state = session.store.bench.compare
    if len(state.spaces) < 2:
        first = state.spaces[0] if state.spaces else session.store.state.space
        use_spaces(session, [first, origin] if side and first else [origin])
        return
    places = list(state.places)
    if origin in state.spaces:
        at = state.spaces.index(origin)
        if places[1 - side] == at:  # the two change sides
            places[1 - side] = places[side]
        places[side] = at
        if tuple(places) != state.places:
            edit(session, pair=tuple(places))
    else:
        spaces = [state.spaces[at] for at in places]
        spaces[side] = origin
        use_spaces(session, spaces)


def ending(name: str, most: int) -> str:
    """Shorten a name for a narrow heading. The names of periods differ at their ends."""
    return visible(name if len(name) <= most else f"…{name[1 - most :]}")


class StateForm(OptionsForm, Generic[_O]):
    """Shows some options of the state, and puts valid edits back."""

    refused = Signal(object)  # a UserError
    mended = Signal(object)  # the same one, after a valid edit

    def __init__(
        self,
        read: Callable[[], _O],
        write: Callable[[_O], object],
        names: Iterable[str] | None = None,
        *,
        across: bool = False,
        more: str = _("options"),
    ) -> None:
        super().__init__(type(read()), names, across=across, more=more)
        self._read = read
        self._write = write
        self._shown: _O | None = None
        self._refusal: UserError | None = None
        self.edited.connect(self._commit)

    def refresh(self) -> None:
        if (options := self._read()) != self._shown:  # otherwise leave what is being typed
            self._shown = options
            self.show_values(options.values())

    def _commit(self) -> None:
        before = self._read()
        try:
            self._write(replace(before, **self.checked()))
        except UserError as error:
            self.show_values(self._read().values())
            self._refusal = error
            self.refused.emit(error)
        else:
            if self._refusal and self._read() != before:
                self.mended.emit(self._refusal)
                self._refusal = None


class SpaceBox(ComboBox):
    """A choice among the spaces on offer.

    It grows with the chosen name, up to `widest`. A name that still does not fit loses its middle, or if
    there is little room its start, since the names of periods differ at their ends.
    """

    def __init__(self, name: str, hint: str = _("Choose a space"), *, widest: int = 0) -> None:
        super().__init__()
        self._widest = widest
        named(self, name)
        self.setPlaceholderText(hint)
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self._listed: list[tuple[str, str]] = []
        self.currentTextChanged.connect(self.updateGeometry)

    def offer(self, titles: dict[str, str], first: Sequence[str], chosen: str | None) -> None:
        """Those that are `first` are listed first, even if they are not otherwise on offer."""
        listed = list(({origin: Path(origin).stem for origin in first} | titles).items())
        if listed != self._listed:
            self._listed = listed
            self.clear()
            for origin, title in listed:
                self.addItem(visible(title, 60), origin)
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.setCurrentIndex(self.findData(chosen) if chosen else -1)

    @property
    def shown_text(self) -> str:
        mode = Qt.TextElideMode.ElideMiddle if self._room() > _NARROW else Qt.TextElideMode.ElideLeft
        return self.fontMetrics().elidedText(self.currentText(), mode, self._room())

    def sizeHint(self) -> QSize:
        usual = super().sizeHint()
        wanted = self.fontMetrics().horizontalAdvance(self.currentText()) + self.width() - self._room() + 4
        return QSize(max(usual.width(), min(wanted, self._widest)), usual.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.currentIndex() < 0:
            super().paintEvent(event)
            return
        option = self._option()
        option.currentText = self.shown_text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option

    def _room(self) -> int:
        parts = QStyle.ComplexControl.CC_ComboBox, self._option(), QStyle.SubControl.SC_ComboBoxEditField
        return self.style().subControlRect(*parts, self).width() - 2
