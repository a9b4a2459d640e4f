"""Keeps the zoom and the rotation on screen in step with the project's. A gesture is committed when it ends."""

from PySide6.QtCore import QObject, Signal

from explorer.drawing.camera import Box
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.explore.map_maker import MapMaker
from explorer.projection.pca import turned


class Viewpoint(QObject):
    turned = Signal()  # `rotation` has changed

    def __init__(self, session: Session, plot: PlotView, maker: MapMaker, search: Query) -> None:
        super().__init__(plot)
        self._session = session
        self._plot = plot
        self._maker = maker
        self.rotation = session.store.state.rotation  # on screen: ahead of the project's during a drag
        self._search = search
        self._followed_rotation = Query(session.jobs)
        self._followed_zoom = Query(session.jobs)
        self._visited: str | None = None  # what the user has just asked for, as against undo or opening a project
        plot.settled.connect(self.commit)
        plot.rotated.connect(self._turn)
        session.navigation.visited.connect(self._note_visit)

    @property
    def view(self) -> tuple[float, float, float, float] | None:
        box = self._plot.view
        return (float(box.x0), float(box.y0), float(box.x1), float(box.y1)) if box else None

    @property
    def has_map(self) -> bool:
        """Say whether the project's own map is on screen, and not an earlier one or a draft."""
        state = self._session.store.state
        word_map = self._maker.word_map
        opened = self._session.spaces.current
        is_of_space = word_map is not None and opened is not None and word_map.space.whole is opened.space
        return is_of_space and self._maker.shows(state.map, state.query)

    def follow(self, *, moved: bool = False) -> None:
        """Show the project's zoom and rotation if they have changed, or if the map's points have `moved`."""
        state = self._session.store.state
        if not self.has_map:
            self._followed_zoom.forget()
        elif self._followed_zoom.is_new(state.zoom) or moved:
            self._plot.look_at(Box(*state.zoom) if state.zoom else None)
        if self._followed_rotation.is_new(state.rotation):
            self.rotation = state.rotation
            self.turned.emit()

    def commit(self) -> None:
        state = self._session.store.state
        if self.has_map and (self.view, self.rotation) != (state.zoom, state.rotation):
            self._session.store.edit(view=self.view, view_query=state.query, rotation=self.rotation)

    def find_chosen(self) -> None:
        """Pan to the query's word, unless the zoom was set with that word chosen."""
        state = self._session.store.state
        before = self._plot.view
        chosen = self._plot.shown.chosen
        was_asked = self._visited == state.query
        self._visited = None
        if chosen and (was_asked or state.view_query not in (None, state.query)):
            self._plot.bring_into_view(chosen[0])
            if was_asked and self._plot.view != before:
                self.commit()

    def _note_visit(self, query: str) -> None:
        self._visited = query if self._search.is_running or not self._plot.isVisible() else None

    def _turn(self, round_by: float, tilt_by: float) -> None:
        self.rotation = turned(self.rotation, round_by, tilt_by)
        self.turned.emit()
