"""The switch between Explore's three views of the same words: the map, the heat map and the graph."""

from dataclasses import replace
from typing import Any

from explorer.features.explore.pasting import words_of
from explorer.features.explore.state import COLUMN
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, set_tip
from explorer.space.groups import read_groups
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import parse_words
from trainers.base.wording import _


def edit_similarity(session: Session, **changes: Any) -> None:
    before = session.store.state.similarity
    after = replace(before, **changes)
    if after != before:
        session.store.edit(similarity=after)


def edit_text_list(session: Session, **changes: Any) -> None:
    before = session.store.state.text_list
    after = replace(before, **changes)
    if after != before:
        session.store.edit(text_list=after)


def turn_to_list(session: Session, kind: str, **changes: Any) -> None:
    """Show another list of texts, in its own order. A chosen region would hide it on the map, and so is let go."""
    state = session.store.state
    edit_text_list(session, kind=kind, sort="", **changes)
    if kind != "selection" and state.selection and state.is_region_selected:
        session.store.edit(selection=(), view=None)


def colour_by(session: Session, colouring: str) -> None:
    """The labels that colour a map of texts are also those that its table shows and checks."""
    space = session.spaces.current.space if session.spaces.current else None
    listed = session.store.state.text_list
    name = colouring.removeprefix(COLUMN)
    if isinstance(space, TextSpace) and colouring.startswith(COLUMN) and name in space.label_columns:
        listed = replace(listed, label=name)
    session.store.edit(colouring=colouring, text_list=listed)


def list_containing(session: Session, phrase: str) -> None:
    edit_similarity(session, view="map")
    turn_to_list(session, "all", containing=phrase, where="")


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


def is_list_in_query(session: Session) -> bool:
    """Say whether the map's list is the one in the query box, so that the side panel says how it was read."""
    state = session.store.state
    opened = session.spaces.current
    if not (opened and state.map.scope.words) or state.map.scope.is_filtered:
        return False
    groups = read_groups(state.query, opened.space)
    return state.map.scope.words == (words_of(groups) or tuple(dict.fromkeys(parse_words(state.query, opened.space))))
