"""A word's path through all the spaces, in their order."""

from collections.abc import Mapping, Sequence

from explorer.drawing.scene import Scene
from explorer.features.compare.figures import Stop, path_table
from explorer.formats.table import Table
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, strip
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.compare.editors import SpaceBox, use_spaces
from explorer.gui.workspaces.compare.results import Results
from trainers.base.scores import as_score
from trainers.base.wording import _

_HEADINGS = (
    Heading(_("Period")),
    Heading(_("Occurrences"), is_number=True),
    Heading(_("Since the first"), _("1 minus the aligned cosine with the word in its first period."), True),
    Heading(_("Since the previous"), _("The same, with the period before."), True),
    Heading(_("Neighbours"), stretches=True),
)


class PathPage(Page):
    has_results_in_panel = True

    def __init__(self, session: Session, results: Results) -> None:
        super().__init__(session)
        self._results = results
        self._stops: Sequence[Stop] = ()
        self.path = self.add_plot(_("The word's trajectory"))
        self.table = DataTable(_("Periods"))
        self.add = SpaceBox(_("Add a period"), _("Add a period"))
        self.add.setFixedWidth(190)
        self.add.activated.connect(lambda: use_spaces(session, [*self._spaces, self.add.currentData()]))
        self.earlier = button(
            _("Move earlier"), lambda: self._move(-1), tip=_("Of the period that is chosen in the table.")
        )
        self.later = button(_("Move later"), lambda: self._move(1), tip=_("Of the period that is chosen in the table."))
        self.remove = button(_("Remove"), self._remove, tip=_("Leave the chosen period out. Its model is kept."))
        self.table.chosen.connect(self._enable)
        bar = strip(self.add, self.earlier, self.later, self.remove, None, role="top")
        layout = column(bar, self.path, self.table, spacing=0)
        self.arrange(layout)
        layout.setStretch(1, 1)

    @property
    def _spaces(self) -> list[str]:
        return list(self.session.store.bench.compare.spaces)

    def offer(self, titles: Mapping[str, str]) -> None:
        self.add.offer({origin: title for origin, title in titles.items() if origin not in self._spaces}, (), None)

    def refresh(self) -> None:
        shown = self._results.current
        message = self._results.excuse
        if self.query.is_new((shown.detail, message)):
            stops = shown.detail.stops
            self.path.show_scene(shown.detail.path if stops else Scene(message=message))
            self._stops = stops or [
                Stop(name, None, None, None, []) for name in (shown.series.labels if shown.series else ())
            ]
            periods = self._stops
            self.table.show_items(_HEADINGS, range(len(periods)), lambda at: _cells(periods[at]))
            self.table.setFixedHeight(ROW_HEIGHT * min(5, len(periods)) + 34)
        self._enable()

    def tables(self) -> Tables:
        stops = self._stops
        cloud = self.path.shown.cloud
        places = [(word, *place) for word, place in zip(cloud.words, cloud.points.tolist(), strict=True)]
        tables: Tables = {_("Periods"): lambda: path_table(stops)} if stops else {}
        return tables | ({_("Coordinates"): lambda: Table(("word", "x", "y"), places)} if places else {})

    def _enable(self) -> None:
        count = len(self._spaces)
        at = self.table.current
        is_chosen = at is not None and count == len(self._stops)
        self.earlier.setEnabled(is_chosen and at > 0)
        self.later.setEnabled(is_chosen and at < count - 1)
        self.remove.setEnabled(is_chosen and count > 2)

    def _move(self, step: int) -> None:
        spaces = self._spaces
        at = self.table.current
        spaces.insert(at + step, spaces.pop(at))
        use_spaces(self.session, spaces)

    def _remove(self) -> None:
        use_spaces(self.session, [origin for at, origin in enumerate(self._spaces) if at != self.table.current])


def _cells(stop: Stop) -> list[Cell]:
    changes = [Cell() if one is None else Cell(as_score(one), one) for one in (stop.from_first, stop.from_previous)]
    seen = Cell() if stop.seen is None else Cell(f"{stop.seen:,}", stop.seen)
    words = ", ".join(stop.neighbours)
    return [Cell(stop.period), seen, *changes, Cell(words, tip=words)]
