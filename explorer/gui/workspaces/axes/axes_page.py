"""Words on one axis or two, with the extremes of each."""

from dataclasses import replace
from itertools import zip_longest

from explorer.drawing.text import visible
from explorer.features.axes.directions import ExtremeOptions
from explorer.features.axes.examples import ready_layouts
from explorer.features.axes.figures import Placing, place_words
from explorer.features.axes.state import Layout
from explorer.gui.session.session import Session
from explorer.gui.widgets.aside_entries import AsideEntries
from explorer.gui.widgets.basics import button, column, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.workspaces.axes.editors import AxisEditor, Chooser, ListField, edit, edit_layout, filled
from explorer.gui.workspaces.base import Page
from explorer.project.aside import Aside, displaced_on_axes
from explorer.space.expression import corrected
from explorer.space.neighbours import Match
from explorer.space.space import Space, UnknownWord
from explorer.space.word_lists import listed, parse_words
from trainers.base.errors import UserError
from trainers.base.scores import as_score
from trainers.base.wording import _, joined

_REMOVED = _("This axis was removed from this space, so what is left of it means little.")


def _cells(matches: tuple[Match | None, ...]) -> list[Cell]:
    cells = []
    for match in matches:
        if match:
            cells += [Cell(match.word, word=match.word), Cell(as_score(match.score), match.score)]
        else:
            cells += [Cell(), Cell()]
    return cells


class AxesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ready: dict[str, Layout] = {}
        self.plot = self.add_plot(_("Words on the axes"), 240, 180)
        self.extremes = DataTable(_("Extremes"))
        self.extremes.setFixedHeight(7 * ROW_HEIGHT)
        self.examples = Chooser(_("Examples"), _("Try an example…"))
        self.across = AxisEditor(session, "across")
        self.up = AxisEditor(session, "up")
        self.words = ListField(_("Words to plot"), _("With none, the extremes are plotted."), 88)
        self.selected = button(
            _("Use the selection"), self._take_selection, role="link", tip=_("The words that are selected in Map.")
        )
        self.options = OptionsForm(ExtremeOptions)
        words = column(row(label(_("Words to plot"), role="section"), None, self.selected), self.words, spacing=4)
        self.arrange(
            column(self.plot, self.extremes, spacing=0),
            column(self.examples, self.across, self.up, words, self.options, None, spacing=12),
        )
        self._aside = AsideEntries(session, self.examples, self._take_example, self._take_back)
        self.words.committed.connect(lambda text: edit_layout(session, words=text))
        self.options.edited.connect(lambda: edit(session, extremes=ExtremeOptions.from_values(self.options.values())))

    def refresh(self) -> None:
        assert self.session.spaces.current
        space = self.session.spaces.current.space
        state = filled(self.session)
        layout = state.layout
        options = state.extremes
        assert layout
        self.selected.setVisible(bool(self.session.store.state.selection))
        self._aside.show("axes", len(self._ready))
        if not self.query.is_new((space, layout, options)):
            return
        if self.notice.buttons:  # they mend the last question, perhaps in another space
            self.notice.say("")
        self._ready = ready_layouts(space)
        self.examples.show_titles(self._ready)
        self._aside.show("axes", len(self._ready))
        for editor in (self.across, self.up):
            editor.show_layout(layout)
        self.words.show_text(layout.words)
        self.options.show_values(options.values())
        axes = [axis for axis in layout.plotted if axis.high.strip()]
        if not layout.plotted[0].high.strip():
            self.query.drop()
            self.notice.hide()
            self.clear(_("Type a word, a list or a sum at the high end of the axis."))
            return
        self.query.start(
            lambda _report: place_words(space, axes, parse_words(layout.words, space), options),
            self._show,
            lambda error: self._refuse(error, space, layout),
        )

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self.extremes.show_items((), (), _cells)

    def _is_removed(self) -> bool:
        state = filled(self.session)
        made = state.made(self.session.store.state.space)
        return bool(made and state.layout and made.axis in state.layout.plotted)

    def _show(self, placing: Placing) -> None:
        notes = [*placing.notes, _REMOVED] if self._is_removed() else placing.notes
        self.notice.say(joined(" ", notes), problem=True)
        self.plot.show_scene(placing.scene)
        headings: list[Heading] = []
        number = Heading(_("Cosine"), is_number=True)
        for one in placing.directions:
            high = (
                _("Towards {high}", high=visible(one.high, 20))
                if one.high
                else _("Away from {low}", low=visible(one.low, 20))
            )
            low = (
                _("Towards {low}", low=visible(one.low, 20))
                if one.low
                else _("Away from {high}", high=visible(one.high, 20))
            )
            headings += [Heading(low, stretches=True), number, Heading(high, stretches=True), number]
        ends = [end for pair in placing.ends for end in reversed(pair)]  # the low end is on the left, as in the plot
        self.extremes.show_items(headings, list(zip_longest(*ends)), _cells)
        self.exports = {_("Positions"): placing.positions_table, _("Extremes"): placing.extremes_table}

    def _refuse(self, error: UserError, space: Space, layout: Layout) -> None:
        def correct(wrong: str, right: str) -> None:
            axes = [
                replace(one, high=corrected(one.high, wrong, right, space), low=corrected(one.low, wrong, right, space))
                if one in layout.plotted
                else one
                for one in layout.axes
            ]
            edit_layout(self.session, axes=tuple(axes))

        self.clear(_("The words will appear here."))
        if self._is_removed():
            self.notice.say(_REMOVED, [(_("See before and after"), lambda: edit(self.session, page="remove"))])
        elif type(error) is UserError or (isinstance(error, UnknownWord) and not error.suggestions):
            offer = [(_("Use the example"), lambda: self._take_example(0))] if self._ready else []
            self.notice.say(str(error), offer, problem=True)
        else:
            self.notice.refuse(error, correct)

    def _take_example(self, at: int) -> None:
        """The user's own axes stay in the list."""
        self.examples.setCurrentIndex(-1)
        ready = list(self._ready.values())[at]
        self._make_room_for(ready.words)
        edit(self.session, layout=ready.among(self.session.store.bench.axes.layout))

    def _take_back(self, aside: Aside) -> None:
        self.examples.setCurrentIndex(-1)
        self._make_room_for(aside.text)
        edit_layout(self.session, words=aside.text)

    def _take_selection(self) -> None:
        words = listed(list(self.session.store.state.selection))
        self._make_room_for(words)
        edit_layout(self.session, words=words)

    def _make_room_for(self, words: str) -> None:
        self.session.store.set_aside(displaced_on_axes(self.session.store.bench.axes.layout, words))
