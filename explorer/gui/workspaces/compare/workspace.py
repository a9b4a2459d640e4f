"""Joins the pages, the choice of spaces, and the buttons that start the long work."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QSizePolicy

from explorer.features.compare.change import TooLittleShared
from explorer.features.compare.example import PERIODS
from explorer.features.compare.state import PAGES
from explorer.features.compare.study import GroupsChanged
from explorer.features.concordance.passages import TextsMissing
from explorer.gui.dialogs.files import ask_for_folder
from explorer.gui.jobs.failures import Fault
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.workspaces.base import PagedWorkspace, Tables, has_vector_ending
from explorer.gui.workspaces.compare.changes_page import ChangesPage
from explorer.gui.workspaces.compare.editors import SpaceBox, StateForm, choose_side, edit
from explorer.gui.workspaces.compare.frequency_page import FrequencyPage
from explorer.gui.workspaces.compare.languages_page import LanguagesPage
from explorer.gui.workspaces.compare.maps_page import MapsPage
from explorer.gui.workspaces.compare.path_page import PathPage
from explorer.gui.workspaces.compare.results import Results
from explorer.gui.workspaces.compare.studies import Studies
from explorer.gui.workspaces.compare.texts_page import TextsPage
from explorer.gui.workspaces.compare.usage_page import UsagePage
from explorer.gui.workspaces.compare.word_panel import WordPanel
from explorer.space.word_lists import split_items
from trainers.base.errors import UserError
from trainers.base.wording import _

_EXAMPLE = _("The example is US State of the Union messages, compared without training.")


class Compare(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.results = Results(session, self)
        self.studies = Studies(session, self)
        self.texts = TextsPage(session)
        self.changes = ChangesPage(session, self.results)
        self.frequency = FrequencyPage(session, self.results)
        self.maps = MapsPage(session, self.results)
        self.path = PathPage(session, self.results)
        self.usage = UsagePage(session)
        self.languages = LanguagesPage(session, self.results)
        self.panel = WordPanel(session)
        self.notice = Notice()
        self._problems = Query(session.jobs)
        self._titles: dict[str, str] | None = None
        self.sides = SpaceBox(_("First space"), widest=380), SpaceBox(_("Second space"), widest=380)
        for side, box in enumerate(self.sides):
            box.activated.connect(lambda _index, side=side, box=box: choose_side(session, side, box.currentData()))
        self._pair_parts = self.sides[0], label("→", role="muted"), self.sides[1]
        for box in self.sides:
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            box.setMinimumContentsLength(14)
            box.setMinimumWidth(122)

        self.repeating = StateForm(
            lambda: session.store.bench.compare.repeating, lambda options: edit(session, repeating=options)
        )
        self.train_button = button(_("Train the groups"), partial(self._begin, self._train), role="primary")
        self.noise_button = button(
            _("Test the change"),
            partial(self._begin, self.studies.measure),
            tip=_(
                "Read the texts of the spaces, and shuffle them between the groups, to see how much change is chance."
            ),
        )
        self.stop_button = button(_("Stop training"), self.studies.query.cancel)
        self.again_button = button(_("Test the change again…"), self._unfold, role="link")
        self._is_unfolded = False
        buttons = self.train_button, self.noise_button, self.again_button, self.stop_button
        self.own_button = button(_("Choose my own texts…"), self._browse, role="primary")
        choices = row(self.own_button, button(_("Train these"), partial(self._choose_page, "texts"), role="link"))
        choices.setStretch(0, 1)
        self._about_example = framed(column(label(_EXAMPLE, role="muted", wrap=True), choices, spacing=6))
        foot = column(self._about_example, self.repeating, *buttons, spacing=6)
        pages = {
            "texts": self.texts,
            "changes": self.changes,
            "frequency": self.frequency,
            "maps": self.maps,
            "path": self.path,
            "usage": self.usage,
            "languages": self.languages,
        }
        titled = {key: (PAGES[key], page) for key, page in pages.items()}
        self.arrange_pages(titled, top=row(*self._pair_parts), notice=self.notice, panel=self.panel, foot=foot)
        self.pages.setStyleSheet("QPushButton { padding: 3px 6px; }")  # so that the narrowest window shows the periods

        for view in (self.changes.chart, self.frequency.chart, self.maps.first, self.maps.second, self.path.path):
            view.word_clicked.connect(lambda word: edit(session, word=word))
            view.word_menu.connect(session.navigation.word_menu)
        self.panel.usage_wanted.connect(self._follow_usage)
        self.pages.chosen.connect(self._choose_page)
        self.results.changed.connect(self._present)
        self.studies.changed.connect(self._present)
        self.texts.changed.connect(self._show_buttons)
        self.studies.failed.connect(self._refuse)
        self.repeating.refused.connect(self.notice.refuse)
        self.repeating.mended.connect(self.notice.withdraw)
        session.spaces.changed.connect(self._list_again)

    def refresh(self) -> None:
        self.results.refresh()
        self._present()

    def query_text(self) -> str:
        state = self.session.store.bench.compare
        return state.usage.word if state.page == "usage" else state.word

    def take_query(self, text: str) -> bool:
        state = self.session.store.bench.compare
        is_list = len(split_items(text, ())) > 1
        if is_list or " - " in text or " + " in text:
            return False
        if state.page == "usage":
            self.usage.take_word(text)
            return True
        if not state.can_rank or (state.has_example and state.page == "languages"):
            return False
        edit(self.session, word=text.strip(" "), page="changes" if state.page == "texts" else state.page)
        return True

    def take_files(self, paths: Sequence[Path]) -> bool:
        if self.page in (self.usage, self.languages) and self.page.take_files(paths):
            return True
        if has_vector_ending(paths) or (self.page is not self.texts and not any(path.is_dir() for path in paths)):
            return False
        if is_taken := self.texts.take_files(paths):
            self._choose_page("texts")
        return is_taken

    def receive(self, origin: str) -> None:
        choose_side(self.session, 1, origin)

    def take_word(self, word: str, use: str) -> None:
        if use == "usage":
            self._follow_usage(word)
        else:
            if self.session.store.bench.compare.page == "usage":
                edit(self.session, page="changes")
            self.take_query(word)
        self.come_forward()

    def focus_results(self) -> None:
        if self.page is self.languages:
            self.languages.table.setFocus()
        else:
            (self.usage.passages if self.page is self.usage else self.panel.table).setFocus()

    def tables(self) -> Tables:
        return self.page.tables() | ({} if self.panel.isHidden() else self.panel.tables())

    def _browse(self) -> None:
        ask_for_folder(self, _("Choose a folder of texts"), self.take_files)

    def _choose_page(self, key: str) -> None:
        state = self.session.store.bench.compare
        if key == "usage" and state.word and not state.usage.word:  # the word goes along, as to every other page
            self._follow_usage(state.word)
        elif self._pages[key] is not self.page:
            edit(self.session, page=key)

    def _follow_usage(self, word: str) -> None:
        spaces = self.session.store.bench.compare.spaces
        self.usage.follow_compared(word, has_texts=len(spaces) > 1 and self.results.shown.with_texts.issuperset(spaces))

    def _begin(self, work: Callable[[], None]) -> None:
        self.notice.hide()
        self._is_unfolded = False
        work()

    def _train(self) -> None:
        if self.texts.split:
            self.studies.train(self.texts.split.groups)

    def _refuse(self, error: UserError) -> None:
        if isinstance(error, GroupsChanged):
            self.texts.catch_up()
        if isinstance(error, TextsMissing):
            self.notice.say(error.cause, [(_("Locate the texts…"), self._ask_for_texts)], problem=True)
        else:
            self.notice.refuse(error)

    def _ask_for_texts(self) -> None:
        self.notice.hide()
        ask_for_folder(self, _("Where are the texts now?"), self.studies.measure_from)

    def _unfold(self) -> None:
        self._is_unfolded = True
        self._show_buttons()

    def _list_again(self) -> None:
        self._titles = None
        if self.isVisible():
            self._present()

    def _present(self) -> None:
        state = self.session.store.bench.compare
        shown = self.results.current
        self.turn_to(state.shown_page)
        self.panel.setVisible(self.page not in (self.texts, self.usage, self.languages))
        for part in self._pair_parts:
            part.setVisible(self.page is not self.usage or state.usage.of_spaces)  # it reads texts, not spaces
        titles = self._titles = self._titles or self.session.spaces.on_offer()
        for box, at, period in zip(self.sides, state.places, PERIODS, strict=True):
            box.setPlaceholderText(period if state.shows_example else _("Choose a space"))
            box.offer(titles, state.spaces, state.spaces[at] if at < len(state.spaces) else None)
        self.path.offer(titles)
        self.repeating.refresh()
        self.page.refresh()
        self.panel.present(shown)
        self._show_buttons()
        is_moot = self.page is self.languages and shown.series is not None  # that page needs no ranking
        if self._problems.is_new((shown.problem, shown.noise_problem, is_moot)):
            if is_moot:
                self.notice.say("")
            elif isinstance(shown.problem, Fault):
                self.notice.refuse(shown.problem)
            elif isinstance(shown.problem, TooLittleShared):
                offer = _("Align by a dictionary"), partial(self._choose_page, "languages")
                self.notice.say(shown.problem.cause, [offer], problem=True)
            else:
                retry = [] if shown.series else [(_("Try again"), self.results.retry)]
                self.notice.say(str(shown.problem or shown.noise_problem), retry, problem=True)

    def _show_buttons(self) -> None:
        is_running = self.studies.query.is_running
        is_texts = self.page is self.texts
        state = self.session.store.bench.compare
        shown = self.results.shown
        can_repeat = len(state.spaces) > 1 and shown.with_texts.issuperset(state.spaces)
        is_example = state.shows_example and not is_running
        self._about_example.setVisible(is_example)
        self.train_button.setVisible(is_texts and not is_running)
        self.train_button.setEnabled(self.texts.split is not None)
        is_folded = not (is_texts or self._is_unfolded) and bool(shown.ranking and shown.ranking.p is not None)
        self.noise_button.setVisible(not (is_texts or is_running or is_folded or is_example))
        self.again_button.setVisible(is_folded and not (is_running or is_example))
        self.stop_button.setVisible(is_running)
        self.repeating.setVisible(not (is_running or is_folded or is_example))
        if foot := self.repeating.parentWidget():
            can_test = can_repeat and self.page not in (self.usage, self.languages)
            foot.setVisible(is_texts or is_running or is_example or can_test)
