"""Joins the pages, each of which has its own side panel."""

from collections.abc import Sequence
from pathlib import Path

from explorer.features.train.library import record_of
from explorer.gui.jobs.runner import Query
from explorer.gui.session.segmenters import is_segmenter
from explorer.gui.session.session import Session
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.base import PagedWorkspace, has_vector_ending
from explorer.gui.workspaces.segment.bias_page import BiasPage
from explorer.gui.workspaces.segment.gradients_page import GradientsPage
from explorer.gui.workspaces.segment.pretraining_page import PretrainingPage
from explorer.gui.workspaces.segment.scores_page import ScoresPage
from explorer.gui.workspaces.segment.sentence_page import SentencePage
from explorer.gui.workspaces.segment.train_page import TrainPage
from explorer.gui.workspaces.segment.update_page import UpdatePage
from explorer.project.forms import Pages
from explorer.space.expression import looks_like_a_sum
from trainers.base.wording import _
from trainers.text.han import is_chinese

_LONGEST_WORD = 4  # characters


class Segment(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._outside: list[str] = []  # segmenters that are not in the library
        download = Query(session.jobs)
        self.sentence = SentencePage(session, self._outside)
        self.scores = ScoresPage(session, download, self._outside)
        self.train = TrainPage(session, download)
        self.bias = BiasPage(session)
        self.lesson = UpdatePage(session)
        self.pretraining = PretrainingPage(session, download)
        self.gradients = GradientsPage(session)
        self.arrange_pages(
            {
                "sentence": (_("A sentence"), self.sentence),
                "scores": (_("Scores"), self.scores),
                "train": (_("Train"), self.train),
                "bias": (_("Label bias"), self.bias),
                "update": (_("One update"), self.lesson),
                "pretraining": (_("Pre-training"), self.pretraining),
                "gradients": (_("Gradients"), self.gradients),
            }
        )
        self.pages.chosen.connect(self.show_page)
        self.scores.mistake_clicked.connect(self._show_mistake)
        self._paging = FormBinding(session, Pages)
        self._paging.bind("segment", lambda: self._paging.state.segment, self.turn_to)
        self._paging.draw()

    def show_page(self, key: str) -> None:
        self._paging.amend(segment=key)

    def refresh(self) -> None:
        self._paging.draw()
        self.page.refresh()

    def turn_to(self, key: str) -> None:
        """Show that page, or the first if a project names one that this release does not have."""
        super().turn_to(key if key in self._pages else Pages.segment)

    def take_query(self, text: str) -> bool:
        """Chinese that is longer than a word, and is no sum, is a sentence to split."""
        is_sentence = is_chinese(text) and len(text.strip()) > _LONGEST_WORD and not looks_like_a_sum(text)
        if is_sentence:
            self.sentence.show_typed(text)
            self.show_page("sentence")
        return is_sentence

    def take_files(self, paths: Sequence[Path]) -> bool:
        if paths and all(map(is_segmenter, paths)):
            for path in paths:
                self.receive(str(path.absolute()))
            return True
        return bool(paths) and not has_vector_ending(paths) and self.page.take_files(paths)

    def receive(self, origin: str) -> None:
        if origin not in self._outside:
            self._outside.append(origin)
        self.sentence.choose(origin)
        self.show_page("sentence")

    def train_again(self, origin: str) -> None:
        if record := record_of(Path(origin)):
            self.train.fill(record)
        self.show_page("train")

    def plots(self) -> dict[str, PlotView]:
        drawn = {name: one for name, one in self.page.plots.items() if one.shown.title or one.shown.diagram}
        return drawn or self.page.plots

    def leave(self) -> None:
        self.train.outcomes.keep_all()

    def _show_mistake(self, origin: str, words: Sequence[str]) -> None:
        self.sentence.show_sentence("".join(words), words)
        self.sentence.choose(origin)
        self.show_page("sentence")
