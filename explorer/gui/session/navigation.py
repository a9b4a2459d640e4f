"""Where the user has been, for Back and Forward, and the requests that lead from one workspace to another."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, Signal

from explorer.gui.session.spaces import Spaces
from explorer.gui.session.store import Store
from explorer.project.history import Trail, Visit
from explorer.project.project import SpaceState


class Navigation(QObject):
    visited = Signal(str)  # the user asked for a word or a sum, even if it was already showing
    word_menu = Signal(str, QPoint)
    workspace_wanted = Signal(str)
    sent = Signal(str, str)  # a workspace's key, and a model for it
    sent_to_train = Signal(str, str)  # the same, for the model to be trained again
    passages_wanted = Signal(str, object)  # a word, and the origins of the trained models whose texts to search
    sentences_sent = Signal(str, object)  # for Senses: a word, and its passages: (model, file, marked sentence)
    table_wanted = Signal(object)  # the title of one of the workspace's tables, to be saved
    model_wanted = Signal(object)  # the refusal of a phrase for want of a model: NeedsModel or NotDownloaded
    model_arrived = Signal()  # such a model has been downloaded
    save_wanted = Signal(object)  # words whose vectors should be saved

    def __init__(self, store: Store, spaces: Spaces) -> None:
        super().__init__(store)
        self._store = store
        self._spaces = spaces
        self.trails = {"words": Trail(), "sums": Trail()}  # of Explore, and of Analogies
        store.shown.connect(self._extend_trails)
        spaces.forgotten.connect(self._forget)

    def visit(self, query: str) -> None:
        self._spaces.note_asked(query)
        self._store.edit(query=query)
        self.visited.emit(query)

    def go(self, name: str, step: int) -> None:
        """Go back (-1) or forward (+1) along one of the trails."""
        if not self.trails[name].can_move(step):
            return
        trail = self.trails[name] = self.trails[name].moved(step)
        space, text = trail.visits[trail.at]
        state = self._store.listed[space]
        if name == "words":
            self._spaces.show(replace(state, query=text))
        else:
            analogy = replace(state.analogy, mode="solve", expression=text, expected="")
            self._spaces.show(replace(state, analogy=analogy))

    def send(self, key: str, origin: str) -> None:
        self.sent.emit(key, origin)

    def _extend_trails(self, state: SpaceState) -> None:
        for name, text in (("words", state.query), ("sums", state.analogy.expression)):
            self.trails[name] = self.trails[name].after(Visit(state.space, text))

    def _forget(self, origin: str) -> None:
        self.trails = {name: trail.without(origin) for name, trail in self.trails.items()}
