"""The switch between Explore's three views of the same words: the map, the heat map and the graph."""

from dataclasses import replace
from typing import Any

from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, set_tip
from trainers.base.wording import _


def edit_similarity(session: Session, **changes: Any) -> None:
    before = session.store.state.similarity
    after = replace(before, **changes)
    if after != before:
        session.store.edit(similarity=after)


class ViewSwitch(Segments):
    def __init__(self, session: Session) -> None:
        super().__init__({"map": _("Map"), "heat": _("Heat map"), "graph": _("Graph")}, snug=True)
        self._session = session
        self.setStyleSheet("QPushButton { padding: 3px 7px; }")
        set_tip(self.buttons["heat"], _("Show the cosine of every pair."))
        set_tip(self.buttons["graph"], _("Join the words that are similar."))
        self.chosen.connect(self._choose)

    def _choose(self, view: str) -> None:
        """On leaving the map, its list of words comes along, if it has one."""
        state = self._session.store.state
        source = state.similarity.source
        if state.similarity.view == "map" and view != "map":
            source = "list" if state.map.scope.words else "query"
        edit_similarity(self._session, view=view, source=source)
