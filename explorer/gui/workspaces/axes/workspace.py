"""Joins the pages, each of which has its own side panel."""

from dataclasses import replace

from explorer.features.axes.directions import Axis
from explorer.gui.session.session import Session
from explorer.gui.workspaces.axes.axes_page import AxesPage
from explorer.gui.workspaces.axes.bias_page import BiasPage
from explorer.gui.workspaces.axes.editors import edit, filled
from explorer.gui.workspaces.axes.periods_page import PeriodsPage
from explorer.gui.workspaces.axes.removal_page import RemovalPage
from explorer.gui.workspaces.base import PagedWorkspace
from explorer.space.expression import spell
from explorer.space.groups import read_groups
from explorer.space.phrases import LONGEST_NAME, count_words
from explorer.space.reading import is_list, is_sum
from explorer.space.word_lists import listed, parse_words
from trainers.base.wording import _


class Axes(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.placing = AxesPage(session)
        self.bias = BiasPage(session)
        self.periods = PeriodsPage(session)
        self.removal = RemovalPage(session)
        self.arrange_pages(
            {
                "axes": (_("Words on axes"), self.placing),
                "test": (_("Bias test"), self.bias),
                "periods": (_("By period"), self.periods),
                "remove": (_("Remove a direction"), self.removal),
            }
        )
        for source in (self.placing.extremes, self.bias.plot, self.removal.plot):
            source.word_menu.connect(session.navigation.word_menu)
        for source in (self.plot, self.placing.extremes, self.bias.plot, self.removal.plot):
            source.word_clicked.connect(self.follow)
        self.pages.chosen.connect(lambda key: edit(session, page=key))

    def refresh(self) -> None:
        self.turn_to(self.session.store.bench.axes.page)
        if self.session.spaces.current:
            self._keep_up_with_compare()
            self.page.refresh()
            self._note_space()

    def _keep_up_with_compare(self) -> None:
        """The periods are those of Compare, until the user chooses others."""
        bench = self.session.store.bench
        following = bench.axes.following
        if bench.axes.page == "periods" and not following.is_own:
            compared = replace(following, spaces=bench.compare.spaces, noise=bench.compare.noise)
            if compared != following:
                self.session.store.amend_bench(axes=replace(bench.axes, following=compared))

    def _note_space(self) -> None:
        """Note the space for the record of the method, since the user may go on to another elsewhere."""
        state = self.session.store.bench.axes
        origin = self.session.store.state.space
        if state.page == "axes" and state.placed_in != origin:
            self.session.store.amend_bench(axes=replace(state, placed_in=origin))
        elif state.page == "test" and state.tested_in != origin:
            self.session.store.amend_bench(axes=replace(state, tested_in=origin))
        elif state.page == "periods" and state.following.shown_in != (first := (*state.following.spaces, origin)[0]):
            self.session.store.amend_bench(axes=replace(state, following=replace(state.following, shown_in=first)))

    def show_example(self) -> None:
        """Show the first ready layout for the space."""
        edit(self.session, page="axes", layout=None)

    def take_query(self, text: str) -> bool:
        """A word, a phrase or a list is plotted, and a sum becomes an axis. Explore takes groups and sentences."""
        opened = self.session.spaces.current
        if opened is None or not self._shows_words() or read_groups(text, opened.space):
            return False
        if is_sum(text, opened.space):
            self._add_axis(text.strip())
        elif is_list(text, opened.space):
            for word in parse_words(text, opened.space):
                self._add_word(word)
        elif count_words(text) <= LONGEST_NAME or opened.space.has_vector(text.strip()):
            self._add_word(text.strip())
        else:
            return False
        return True

    def _shows_words(self) -> bool:
        state = self.session.store.bench.axes
        return state.page == "axes" or (state.page == "periods" and state.following.subject == "axis")

    def _page_of_words(self) -> str:
        return self.session.store.bench.axes.page if self._shows_words() else "axes"

    def focus_results(self) -> None:
        (self.periods.table if self.page is self.periods else self.placing.extremes).setFocus()

    def take_word(self, word: str, use: str) -> None:
        if use == "axis":
            self._add_axis(spell(word))
        else:
            self._add_word(word)

    def _add_word(self, word: str) -> None:
        if (layout := filled(self.session).layout) and self.session.spaces.current:
            if word not in parse_words(layout.words, self.session.spaces.current.space):
                words = layout.words.rstrip(", \n")
                layout = replace(layout, words=f"{words}, {listed([word])}" if words else listed([word]))
            edit(self.session, page=self._page_of_words(), layout=layout)
            self.periods.draw_word(word)
            self.come_forward()

    def _add_axis(self, high: str) -> None:
        if layout := filled(self.session).layout:
            edit(self.session, page=self._page_of_words(), layout=layout.with_across(Axis(high=high)))
            self.come_forward()
