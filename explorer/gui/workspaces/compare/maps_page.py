"""Two maps with one projection, which pan, zoom and point together."""

from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QMouseEvent

from explorer.drawing.camera import Box
from explorer.features.compare.figures import maps_table
from explorer.features.compare.state import MAPPED
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, column, row, strip
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.base import Page
from explorer.gui.workspaces.compare.editors import edit
from explorer.gui.workspaces.compare.results import Results
from trainers.base.wording import _


class LinkedView(PlotView):
    moved = Signal()
    pointed = Signal()

    def __init__(self, name: str) -> None:
        self._is_made = False  # Qt's side of it, which the base class looks at something before it has
        super().__init__(name)
        self._is_made = True
        self.setMinimumSize(150, 170)
        assert self._gestures
        self._gestures.sigRangeChangedManually.connect(lambda: self.moved.emit())

    def follow(self, other: "LinkedView") -> None:
        other.moved.connect(lambda: PlotView.look_at(self, other.view))
        other.pointed.connect(
            lambda: self._point_at_word(None if other.hovered is None else other.shown.cloud.words[other.hovered])
        )

    def look_at(self, view: Box | None) -> None:
        super().look_at(view)
        if self._is_made:
            self.moved.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit()

    def _point_at_word(self, word: str | None) -> None:
        words = self.shown.cloud.words
        self.hovered = words.index(word) if word in words else None
        self.viewport().update()


class MapsPage(Page):
    has_results_in_panel = True

    def __init__(self, session: Session, results: Results) -> None:
        super().__init__(session)
        self._results = results
        self.first = self.plots[_("The first map")] = LinkedView(_("The first map"))
        self.second = self.plots[_("The second map")] = LinkedView(_("The second map"))
        self.first.follow(self.second)
        self.second.follow(self.first)
        self.mapped = Segments(MAPPED)
        self.mapped.chosen.connect(lambda key: edit(session, mapped=key))
        both = row(self.first, self.second, spacing=1)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.arrange(column(strip(self.mapped, None, role="top"), both, spacing=0))

    def refresh(self) -> None:
        shown = self._results.current
        message = self._results.excuse
        self.mapped.show_choice(self.session.store.bench.compare.mapped)
        if not self.query.is_new((shown.detail, message)):
            return
        if maps := shown.detail.maps:
            self.first.show_scene(maps[0])
            self.second.show_scene(maps[1])
            self.exports = {_("Coordinates"): partial(maps_table, maps)}
        else:
            self.clear(message)
