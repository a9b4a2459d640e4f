"""Joins the scores of the current space and the library of models."""

from collections.abc import Sequence
from pathlib import Path

from explorer.gui.session.session import Session
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.workspaces.base import PagedWorkspace
from explorer.gui.workspaces.models.library_page import LibraryPage
from explorer.gui.workspaces.models.scores_page import ScoresPage
from explorer.project.forms import Pages
from trainers.base.wording import _


class Models(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.scores = ScoresPage(session)
        self.library = LibraryPage(session)
        self.arrange_pages({"scores": (_("Scores"), self.scores), "library": (_("Library"), self.library)})
        self.scores.plot.word_menu.disconnect()  # its points are pairs
        self.scores.mistakes.table.word_clicked.connect(self.follow)
        self.library.details.scores_wanted.connect(self._show_scores)
        self.pages.chosen.connect(self.show_page)
        self._paging = FormBinding(session, Pages)
        self._paging.bind("models", lambda: self._paging.state.models, self.turn_to)
        self._paging.draw()

    def show_page(self, key: str) -> None:
        self._paging.amend(models=key)

    def refresh(self) -> None:
        self._paging.draw()
        self.page.refresh()

    def turn_to(self, key: str) -> None:
        """Show that page, or the first if a project names one that this release does not have."""
        super().turn_to(key if key in self._pages else Pages.models)

    def take_files(self, paths: Sequence[Path]) -> bool:
        return self.page.take_files(paths)

    def receive(self, origin: str) -> None:
        self.show_page("library")
        self.library.choose(origin)

    def _show_scores(self, origin: str) -> None:
        """The page turns once the space is open, so that it never starts on the scores of another."""
        if origin in self.session.spaces.in_use:
            self.session.spaces.choose(origin)
            self.show_page("scores")
        else:
            self.session.spaces.open(origin, then=lambda: self.show_page("scores"))
