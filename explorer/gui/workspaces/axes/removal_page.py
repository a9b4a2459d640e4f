"""Makes a new space without one direction, and shows what that changes."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.drawing.text import visible
from explorer.features.axes.removal import Effect, Measure, removal_effect, remove_axis, save_new_space
from explorer.features.axes.state import Removal
from explorer.features.compare.state import CompareState
from explorer.features.explore.open_space import OpenSpace
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.workspaces.axes.editors import Chooser, ListField, axis_titles, edit, edit_layout, filled
from explorer.gui.workspaces.base import Page
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import as_p, as_score
from trainers.base.wording import _, joined

_ABOUT = _(
    "Every word loses its part along the axis. The words and the bias test are those of the other two pages. "
    "Words that leant the same way stay near one another, so this hides a bias and does not remove it."
)
_HEADINGS = (
    Heading(_("Measure"), stretches=True),
    Heading(_("Before"), is_number=True),
    Heading(_("After"), is_number=True),
)


def _cells(measure: Measure) -> list[Cell]:
    write = as_p if measure.is_p else as_score
    return [Cell(measure.name), *(Cell(write(one), one) for one in (measure.before, measure.after))]


class RemovalPage(Page):
    """In a space that was made here it compares that with its source. In any other it shows a preview."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._making = Query(session.jobs)
        self.plot = self.add_plot(_("Before and after"), 240, 180)
        self.measures = DataTable(_("Before and after"))
        self.measures.setFixedHeight(4 * ROW_HEIGHT + 8)
        self.axis = Chooser(_("Axis to remove"))
        self.made = Chooser(_("Spaces made so far"), _("Open one…"))
        self.keep = ListField(_("Words to leave as they are"), _("Such as: she, he, queen, king"))
        self._locked = label(_("To change these, open the original first."), role="muted", wrap=True)
        self.make = button(_("Make the new space"), self._make, role="primary", tip=_("It is saved, and then opened."))
        self.compare = button(_("Open in Compare"), self._compare, tip=_("See whose neighbours changed, in Compare."))
        self.back = button(_("Open the original"), self._open_source)
        self._so_far = framed(
            column(label(_("Spaces made so far"), role="section"), self.made, row(self.compare, self.back), spacing=4)
        )
        panel = column(
            label(_ABOUT, role="muted", wrap=True),
            column(label(_("Axis to remove"), role="section"), self.axis, spacing=4),
            column(label(_("Words to leave as they are"), role="section"), self.keep, self._locked, spacing=4),
            self.make,
            self._so_far,
            None,
            spacing=12,
        )
        self.arrange(column(self.plot, self.measures, spacing=0), panel)
        self.axis.activated.connect(lambda at: edit_layout(session, across=at))
        self.keep.committed.connect(lambda text: edit(session, keep=text))
        self.made.activated.connect(self._open_made)
        session.jobs.ticked.connect(self._enable)

    def refresh(self) -> None:
        assert self.session.spaces.current
        space = self.session.spaces.current.space
        state = filled(self.session)
        assert state.layout
        self._enable()
        if not self.query.is_new((space, self.session.store.state.space, state)):
            return
        pair = self._pair()
        self.axis.show_titles(axis_titles(state.layout), state.layout.across)
        self.keep.show_text(state.keep)
        titles = [visible(Path(one.result).stem, 80) for one in state.removals]
        self.made.show_titles(titles, state.removals.index(pair) if pair else -1)
        self._so_far.setVisible(bool(titles))
        self.compare.setEnabled(pair is not None)
        self.back.setEnabled(bool(pair and pair.source != self.session.store.state.space))
        shown = self._shown()
        source = self.session.spaces.in_use.get(shown.source) if shown else None

        def work(report: Report) -> Effect:
            if shown is None:
                return removal_effect(space, None, state, report)
            first = source or OpenSpace.read(shown.source, shown.limit, report)
            return removal_effect(first.space, space, state, report)

        self.query.start(work, self._show, self._refuse, cancelled=self.show_stopped)

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self.measures.show_items(_HEADINGS, (), _cells)

    def _shown(self) -> Removal | None:
        """Return how the current space was made, if that was by removing the chosen axis."""
        state = filled(self.session)
        made = state.made(self.session.store.state.space)
        return made if made and state.layout and made.axis == state.layout.plotted[0] else None

    def _pair(self) -> Removal | None:
        """Return what made the current space, or else the latest that was made from it."""
        state = self.session.store.bench.axes
        origin = self.session.store.state.space
        return state.made(origin) or next((one for one in reversed(state.removals) if one.source == origin), None)

    def _enable(self) -> None:
        if self.isVisible():
            self.make.setEnabled(bool(self.exports) and not self._shown() and not self._making.is_running)
            self.keep.setEnabled(not self._shown())
            self._locked.setVisible(bool(self._shown()))

    def _show(self, effect: Effect) -> None:
        self.notice.say(joined(" ", effect.notes), problem=True)
        self.plot.show_scene(effect.scene)
        self.measures.show_items(_HEADINGS, effect.measures, _cells)
        self.exports = {_("Positions"): effect.positions_table, _("Measures"): effect.measures_table}

    def _refuse(self, error: UserError) -> None:
        self.refuse(error, _("The words will appear here."))

    def _make(self) -> None:
        session = self.session
        state = filled(self.session)
        assert session.spaces.current and state.layout
        space = session.spaces.current.space
        origin = session.store.state.space
        limit = next((one.limit for one in session.store.project.spaces if one.state.space == origin), None)
        removal = Removal(source=origin, axis=state.layout.plotted[0], keep=state.keep, limit=limit)

        def work(report: Report) -> tuple[Path, list[str]]:
            return save_new_space(remove_axis(space, removal.axis, parse_words(removal.keep, space), report), report)

        def done(saved: tuple[Path, list[str]]) -> None:
            path, warnings = saved
            now = session.store.bench.axes
            earlier = [one for one in now.removals if one.result != str(path)]  # one whose file was deleted
            edit(session, layout=now.layout or state.layout, removals=(*earlier, replace(removal, result=str(path))))
            news = joined(" ", [_("Saved the new space as {path}.", path=path), *warnings])
            session.spaces.open(str(path), then=partial(session.announced.emit, news, [], False))

        self._making.start(work, done, self.notice.refuse)
        self._enable()

    def _open_made(self, at: int) -> None:
        state = filled(self.session)
        removal = state.removals[at]
        if state.layout and (layout := state.layout.with_across(removal.axis)) != state.layout:
            edit(self.session, layout=layout)
        edit(self.session, keep=removal.keep)
        self.session.spaces.choose(removal.result)

    def _open_source(self) -> None:
        if pair := self._pair():
            self.session.spaces.choose(pair.source)

    def _compare(self) -> None:
        if pair := self._pair():
            blank = CompareState(spaces=(pair.source, pair.result))
            typed = self.session.store.bench.compare
            compare = replace(blank, options=typed.options, design=typed.design, repeating=typed.repeating)
            self.session.store.edit_bench(compare=compare)
            self.session.navigation.workspace_wanted.emit("compare")
