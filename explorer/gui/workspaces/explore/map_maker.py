"""Builds the map in stages, in the background, so that each shows as soon as it can: points, colours, fidelity."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from explorer.drawing.scene import Cloud
from explorer.features.explore.colourings import COLOURINGS, Source
from explorer.features.explore.maps import colour_words, place_words
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.features.explore.state import USUAL_COLOURING, Group, MapState
from explorer.gui.jobs.processes import run_in_process
from explorer.gui.jobs.runner import Jobs, Query
from explorer.projection.word_map import WordMap
from explorer.space.estimates import with_signs
from explorer.space.space import Floats
from trainers.base.progress import Report


class MapMaker(QObject):
    redrawn = Signal(bool)  # whether the points moved
    noted = Signal(str)  # words were left out, or no longer are
    failed = Signal(object)
    abandoned = Signal()  # cancelled before there was anything new to show

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.word_map: WordMap | None = None  # on screen, always together with its cloud
        self.cloud = Cloud()
        self.state = MapState()  # what `word_map` was asked as
        self.converging = False
        self._query = ""
        self.mapping = Query(jobs)
        self.colouring = Query(jobs)
        self._measuring = Query(jobs)
        self._opened: OpenSpace | None = None
        self._latest: tuple[WordMap, MapState] | None = None  # may still await its colours
        self._landed: Floats | None = None  # the points whose regions were last asked for
        self._colours: tuple[str, Answer | None, tuple[Group, ...], float] = (USUAL_COLOURING, None, (), 1.0)

    @property
    def subject(self) -> str:
        query = with_signs(self._query, self._opened.space) if self._opened else self._query
        return self.state.scope.subject(query)

    @property
    def latest_state(self) -> MapState | None:
        """Return the state of the map on screen, or of a newer one that awaits its colours."""
        return self._latest[1] if self._latest else None

    def shows(self, state: MapState, query: str) -> bool:
        """Say whether the map on screen is the settled one for that state."""
        is_current = self._latest is not None and self._latest[0].points is getattr(self.word_map, "points", None)
        is_asked = self.state == state and (state.scope.kind != "around" or self._query == query)
        return is_current and is_asked and not self.converging

    def make(self, opened: OpenSpace, state: MapState, query: str) -> None:
        if opened is not self._opened:
            self._opened = opened
            self._latest = None
            self.word_map = None
            self.cloud = Cloud()
            self.colouring.drop()
            self.redrawn.emit(True)
        self._measuring.drop()
        self.converging = False

        def work(report: Report) -> tuple[WordMap, str]:
            return place_words(opened, state, query, report, run_in_process)

        def watch(drafts: list[WordMap]) -> None:
            self.converging = True
            self._query = query
            self._take(drafts[-1], state)

        def done(result: tuple[WordMap, str]) -> None:
            self._query = query
            self.noted.emit(result[1])
            self._settle(opened, result[0], state)

        def stopped(error: Exception | None = None) -> None:
            had_draft = self.converging
            if self._latest:
                self._settle(opened, *self._latest)
            if error:
                self.failed.emit(error)
            elif not had_draft:
                self.abandoned.emit()

        self.mapping.start(work, done, stopped, watch=watch, cancelled=stopped)

    def colour(self, kind: str, answer: Answer | None, groups: tuple[Group, ...], detail: float) -> None:
        """Colour the map again if that colouring, what it follows or the regions' detail has changed."""
        colouring = COLOURINGS.get(kind)
        colours = (
            kind,
            answer if colouring and colouring.uses_answer else None,
            groups if colouring and colouring.uses_groups else (),
            detail,
        )
        if self.colouring.is_new(colours):
            self._colours = colours
            self._recolour()

    def _settle(self, opened: OpenSpace, word_map: WordMap, state: MapState) -> None:
        self.converging = False
        self._take(opened.keep(word_map), state)

        def done(checked: WordMap) -> None:
            self._take(opened.keep(checked), state)

        if not word_map.sample:
            self._measuring.start(lambda report: opened.measured(word_map, report), done, self.failed.emit)

    def _take(self, word_map: WordMap, state: MapState) -> None:
        earlier = self._latest
        self._latest = (word_map, state)
        has_landed = not self.converging and word_map.points is not self._landed
        self._landed = None if self.converging else word_map.points
        if earlier is None or not np.array_equal(earlier[0].rows, word_map.rows) or has_landed:
            self._recolour()
        elif self.colouring.is_running and not self.converging:
            return  # it will show the latest map when it ends
        elif self.word_map and np.array_equal(self.word_map.rows, word_map.rows):
            self._show(self.cloud)
        elif not self.colouring.is_running:
            self._recolour()

    def _recolour(self) -> None:
        if self._latest is None or self._opened is None:
            return
        kind, answer, groups, detail = self._colours
        source = Source(self._opened, self._latest[0], answer, groups, detail=detail, is_draft=self.converging)

        def work(report: Report) -> Cloud:
            return colour_words(source._replace(report=report), kind)

        def show_uncoloured() -> None:
            self.colouring.start(lambda _report: colour_words(source, None), self._show, self.failed.emit)

        self.colouring.start(work, self._show, self.failed.emit, cancelled=show_uncoloured)

    def _show(self, cloud: Cloud) -> None:
        """`cloud` has the latest map's words, though perhaps not its points."""
        assert self._latest
        word_map, self.state = self._latest
        moved = self.word_map is None or self.word_map.points is not word_map.points
        self.word_map = word_map
        is_placed = cloud.points is word_map.points or word_map.is_3d  # the scene places those, by its rotation
        self.cloud = cloud if is_placed else cloud.moved(word_map.points)
        self.redrawn.emit(moved)
