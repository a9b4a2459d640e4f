"""Words on an axis, or the effect of the bias test, through several spaces."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.axes.examples import for_periods
from explorer.features.axes.state import SUBJECTS, AxesState, FollowOptions
from explorer.features.periods.figures import changes_table, course_scene, points_table, written
from explorer.features.periods.following import Course, Line, Point, follow_axis, follow_bias
from explorer.features.periods.periods import Periods, repeats_for
from explorer.formats.fingerprints import Loaded, stamp
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, framed, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.workspaces.axes.editors import AxisEditor, BiasEditor, ListField, edit_layout, filled
from explorer.gui.workspaces.axes.periods_list import PeriodsList, edit_following
from explorer.gui.workspaces.base import Page
from explorer.gui.workspaces.compare.editors import ending
from explorer.project.saved_maps import read_noting
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.scores import as_p
from trainers.base.wording import _, joined
from trainers.text.items import on_disk

_MOST_ROWS = 5


class _Read(NamedTuple):
    """The periods, kept while only the words change."""

    key: object
    spaces: Mapping[str, Space]  # by origin
    periods: Periods
    loaded: Mapping[str, Loaded]  # of those that are not open in the window
    problem: str  # why the repeats could not be read


def follow(periods: Periods, state: AxesState, report: Report) -> Course:
    """`state` has its axes and its test filled in."""
    layout, test, options = state.layout, state.test, state.following.options
    assert layout and test
    if state.following.subject == "test":
        return follow_bias(periods, [one.words for one in test.sets], test.names, options, state.test_options, report)
    return follow_axis(periods, layout.plotted[0], layout.words, options, report)


def scene_of(state: AxesState, spaces: list[Space], report: Report) -> Scene:
    """Return the chart of a named view."""
    state = for_periods(state, spaces[0]) if spaces else state
    periods = Periods(spaces, repeats_for(state.following.spaces, state.following.noise))
    return course_scene(follow(periods, state, report))


class PeriodsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._read: _Read | None = None
        self._course: Course | None = None
        self._wanted = ""  # a word that was asked for, and must be drawn however many there are
        self.plot = self.add_plot(_("By period"), 240, 180)
        self.table = DataTable(_("Values by period"))
        self.periods = PeriodsList(session)
        self.subject = Segments(SUBJECTS)
        self.axis = AxisEditor(session, "across", _("Axis"))
        self.words = ListField(_("Words to follow"), _("With none, the words that moved most are followed."))
        self.all_words = button(_("Draw all"), self._draw_all, role="link")
        self.test = BiasEditor(session, 60)
        self.options = OptionsForm(FollowOptions)
        heading = row(label(_("Words to follow"), role="section"), None, self.all_words)
        self._of_axis = framed(column(self.axis, column(heading, self.words, spacing=4), spacing=12))
        self.arrange(
            column(self.plot, self.table, spacing=0),
            column(self.subject, self.periods, self._of_axis, self.test, self.options, None, spacing=12),
        )
        self.subject.chosen.connect(lambda key: edit_following(session, subject=key))
        self.words.committed.connect(lambda text: edit_layout(session, words=text))
        self.options.edited.connect(
            lambda: edit_following(session, options=FollowOptions.from_values(self.options.values()))
        )
        self.table.chosen.connect(self._draw_only)
        self.table.word_menu.connect(session.navigation.word_menu)

    def refresh(self) -> None:
        session = self.session
        state = filled(session)
        following = state.following
        assert state.layout and state.test
        self.periods.refresh()
        self.test.refresh(self._read.periods.periods[-1].space if self._read else None)
        opened = {origin: one.space for origin, one in session.spaces.in_use.items() if origin in following.spaces}
        limits = {origin: session.store.project.limit_of(origin) for origin in following.spaces}
        files = [opened.get(one) or stamp(on_disk(Path(one))) for one in (*following.spaces, following.noise)]
        key = following.spaces, following.noise, limits, files
        if not self.query.is_new((key, following, state.layout, state.test, state.test_options)):
            return
        is_test = following.subject == "test"
        self.subject.show_choice(following.subject)
        self._of_axis.setVisible(not is_test)
        self.test.setVisible(is_test)
        self.axis.show_layout(state.layout)
        self.words.show_text(state.layout.words)
        self.options.show_values(following.options.values())
        if len(following.spaces) < 2:
            self.query.drop()
            self.clear(_("Train periods in Compare, or add two spaces or more under Periods."))
            to_compare = partial(session.navigation.workspace_wanted.emit, "compare")
            self.notice.say(_("There are no periods yet."), [(_("Go to Compare"), to_compare)])
            return
        before = self._read

        def work(report: Report) -> tuple[_Read, Course | UserError]:
            read = before if before and before.key == key else _read(key, following.noise, limits, opened, report)
            try:
                return read, follow(read.periods, state, report)
            except UserError as error:
                return read, error

        self.query.start(work, self._take, self._refuse, cancelled=self.show_stopped)

    def draw_word(self, word: str) -> None:
        self._wanted = word
        if self._course and not self.query.is_running:
            self._draw_all()

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self._course = None
        self.table.hide()
        self.all_words.hide()

    def _take(self, outcome: tuple[_Read, Course | UserError]) -> None:
        read, course = outcome
        if read is not self._read:
            self._read = read
            before = filled(self.session)
            self.session.spaces.read_aside.update(read.spaces)
            for origin, loaded in read.loaded.items():
                self.session.spaces.note_loaded(origin, loaded)
            self.test.refresh(read.periods.periods[-1].space)
            if filled(self.session) != before:  # another example suits these periods
                self.refresh()
                return
        if isinstance(course, UserError):
            self._refuse(course)
            return
        self._course = course
        self.notice.say(joined(" ", filter(None, (read.problem, *course.notes))), problem=True)
        self._draw_all()
        self.table.setFixedHeight(ROW_HEIGHT * min(_MOST_ROWS, self.table.model().rowCount()) + 34)
        self.table.show()
        self.exports = {
            _("Values by period"): partial(points_table, course),
            _("Changes"): partial(changes_table, course),
        }

    def _refuse(self, error: UserError) -> None:
        self.refuse(error, _("The periods will appear here."))

    def _draw_all(self) -> None:
        course = self._course
        assert course
        self.all_words.hide()
        self.plot.show_scene(course_scene(course, wanted=self._wanted))
        change = Heading(
            _("Change"),
            _("From the first reliable period to the last. It is coloured if its interval leaves out 0."),
            True,
        )
        if course.is_test:
            headings = [Heading(_("Period")), Heading(_("Effect size"), is_number=True), Heading("p", is_number=True)]
            line = course.lines[0]
            rows = [_effect_cells(point) for point in line.points]
            rows += [[Cell(change.title), _change_cell(line), Cell(), Cell(_span(line))]] if line.change else []
            self.table.show_items([*headings, Heading(_("Remark"), stretches=True)], rows, lambda cells: cells)
        else:
            periods = [Heading(ending(name, 14), visible(name), True) for name in course.labels]
            self.table.show_items([Heading(_("Word"), stretches=True), *periods, change], course.lines, _word_cells)

    def _draw_only(self, line: object) -> None:
        if self._course and isinstance(line, Line) and len(self._course.lines) > 1:
            self.plot.show_scene(course_scene(self._course, line.name))
            self.all_words.show()


def _read(
    key: object, noise: str, limits: Mapping[str, int | None], opened: Mapping[str, Space], report: Report
) -> _Read:
    spaces = {}
    loaded = {}
    for origin, limit in limits.items():
        report(Progress(_("Opening {name}", name=Path(origin).name)))
        if origin in opened:
            spaces[origin] = opened[origin]
            continue
        read, note = read_noting(origin, limit, report)
        spaces[origin] = read.space
        if note:
            loaded[origin] = note
    try:
        repeats = repeats_for(list(limits), noise)
    except UserError as error:
        return _Read(key, spaces, Periods(list(spaces.values())), loaded, str(error))
    return _Read(key, spaces, Periods(list(spaces.values()), repeats), loaded, "")


def _point_cell(point: Point) -> Cell:
    seen = "" if point.seen is None or point.doubt else _("Uses: {count:,}", count=point.seen)
    return Cell(written(point), point.value, tip=point.doubt or seen, look="wrong" if point.doubt else "")


def _span(line: Line) -> str:
    return f"{line.change.since} → {line.change.until}" if line.change else ""


def _change_cell(line: Line) -> Cell:
    if line.change is None:
        return Cell("–", tip=_("Fewer than two periods are reliable."))
    return Cell(written(line.change), line.change.value, tip=_span(line), look="strong" if line.change.is_clear else "")


def _word_cells(line: Line) -> list[Cell]:
    return [Cell(line.name, word=line.name), *map(_point_cell, line.points), _change_cell(line)]


def _effect_cells(point: Point) -> list[Cell]:
    p = Cell(as_p(point.p), point.p)
    return [Cell(point.period), _point_cell(point), p, Cell(point.doubt)]
