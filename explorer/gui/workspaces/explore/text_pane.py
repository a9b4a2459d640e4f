"""The table under a map of texts, with the bar that chooses its list and filters it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.drawing.scene import Cloud
from explorer.drawing.text import visible
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import COLUMN, TextList
from explorer.features.explore.text_lists import (
    REGION,
    ROW,
    TEXT,
    Arranged,
    arrange_texts,
    find_texts,
    region_by_name,
)
from explorer.features.texts.agreement import Agreement, agreement
from explorer.features.texts.findings import Listing
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import MARGIN, button, column, framed, icon_button, label, named, row, set_tip
from explorer.gui.widgets.data_table import Heading
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.style import icon
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Tables
from explorer.gui.workspaces.explore.agreement_view import AgreementView
from explorer.gui.workspaces.explore.text_table import TextTable
from explorer.gui.workspaces.explore.views import edit_text_list, turn_to_list
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace, of_texts
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report
from trainers.base.wording import _

_KINDS = {
    "all": _("All texts"),
    "nearest": _("Nearest texts"),
    "selection": _("Selected texts"),
    "duplicates": _("Near-duplicates"),
    "outliers": _("Outliers"),
    "mislabelled": _("Doubtful labels"),
    "regions": _("Regions against labels"),
}
_INSTANT = ("all", "selection")  # the earlier list stays until these are ready, so that nothing flickers
_OF_LABELS = ("mislabelled", "regions")
_SCORES = {
    "nearest": Heading(_("Cosine"), is_number=True),
    "duplicates": Heading(_("Cosine"), _("With its nearest text, once the mean text is subtracted."), True),
    "outliers": Heading(_("Distance"), _("1 minus the mean cosine with its five nearest."), True),
    "mislabelled": Heading(
        _("Doubt"),
        _("How far the suggested label leads its own, by its neighbours' votes and by a linear model."),
        True,
    ),
}
_HEADINGS = {
    TEXT: Heading(_("Text")),
    REGION: Heading(_("Region")),
    ROW: Heading(_("Row"), _("Counted from 0. It stands for the id."), True),
    "suggested": Heading(_("Suggested"), _("The label that its 15 nearest texts vote for.")),
    "group": Heading(_("Group"), is_number=True),
}
_EMPTY = {
    "duplicates": _("No text has a near-duplicate."),
    "mislabelled": _("Every label agrees with its neighbours'."),
}
_MOST_FILTERS = 500


class TextPane(QWidget):
    listed = Signal()  # `marked` has changed
    region_chosen = Signal(object)  # its number

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.arranged: Arranged | None = None
        self.marked: Rows | None = None  # the rows for the map to bring out, unless it should show all alike
        self._found: Listing | None = None
        self._shown_space: TextSpace | None = None
        self._cloud = Cloud()
        self._names: Sequence[str] = ()
        self._offered = Query(session.jobs)
        self._typed = Query(session.jobs)
        self._finding = Query(session.jobs)
        self._arranging = Query(session.jobs)

        self.kind = named(ComboBox(), _("List"))
        self.label = named(ComboBox(), _("Column of labels"))
        self.where = named(ComboBox(), _("Value to show"))
        self.containing = named(QLineEdit(clearButtonEnabled=True), _("Containing"), placeholder=_("Containing"))
        self.count = label(role="muted")
        self.select_button = button(
            _("Select"), self._select, role="small", tip=_("Select the listed texts, to map, group or save them.")
        )
        self.export_button = button(
            _("CSV…"),
            partial(session.navigation.table_wanted.emit, _("The table")),
            role="small",
            tip=_("Save this list, with each text's id, metadata, region and coordinates."),
        )
        self.fold_button = icon_button("down", _("Hide the table, to give the map its room"), self._fold)
        self.fold_button.setCheckable(True)
        self.message = label(role="muted", wrap=True)
        self.table = TextTable(_("Texts"))
        self.agreement = AgreementView()
        self._lay_out()

        self.kind.activated.connect(lambda: turn_to_list(session, self.kind.currentData()))
        self.label.activated.connect(lambda: edit_text_list(session, label=self.label.currentData()))
        self.where.activated.connect(lambda: edit_text_list(session, where=self.where.currentData()))
        self.containing.editingFinished.connect(self._take_containing)
        self.containing.textEdited.connect(self._note_clearing)
        self.table.sort_wanted.connect(self._sort_by)
        self.table.chosen.connect(lambda at: session.navigation.visit(self._space.words[at]))
        self.table.menu_wanted.connect(self._pop_menu)
        self.agreement.region_chosen.connect(self.region_chosen)

    def _lay_out(self) -> None:
        for widget, width in ((self.kind, 190), (self.label, 96), (self.containing, 116), (self.where, 108)):
            widget.setFixedWidth(width)
        set_tip(self.label, _("Column of labels"))
        set_tip(self.containing, _("Whole words, in any case. * stands for any letters, as in batter*."))
        self.where.view().setMinimumWidth(260)
        self.kind.view().setMinimumWidth(260)
        self.message.setContentsMargins(MARGIN, 4, MARGIN, 4)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        choices = framed(row(self.fold_button, self.kind, self.label, spacing=6))
        self._filters = framed(row(self.containing, self.where, spacing=6))
        outcome = framed(row(self.count, self.select_button, self.export_button, spacing=6))
        self._bar = FlowBar(choices, self._filters, outcome, role="")
        self._bodies = (self.message, self.table, self.agreement)
        self._body = framed(column(*self._bodies, spacing=0))
        self._body.setMinimumHeight(84)
        layout = column(self._bar, self._body, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._show_body(self.table)

    @property
    def _opened(self) -> OpenSpace:
        assert self._session.spaces.current
        return self._session.spaces.current

    @property
    def _space(self) -> TextSpace:
        return of_texts(self._opened.space)

    def refresh(self, cloud: Cloud, names: Sequence[str]) -> None:
        """Catch up with the state, and with the map on screen, whose regions have those names."""
        state = self._session.store.state
        wanted = state.shown_text_list
        self._cloud = cloud
        self._names = names
        self._show_controls(wanted)
        if wanted.kind == "regions":
            self._compare_regions(wanted)
            return
        selection = state.selection if wanted.kind == "selection" else ()
        near = wanted.near if wanted.kind == "nearest" else ""
        labels = wanted.label if wanted.kind == "mislabelled" else ""
        if self._finding.is_new((self._opened, wanted.kind, near, labels, selection)):
            self._found = None
            self._arranging.drop()
            self._arranging.forget()
            if wanted.kind not in _INSTANT or self._shown_space is not self._space:
                self._say(_("Listing the texts…"))
            work = partial(find_texts, self._space, wanted, selection)
            self._finding.start(work, self._take_found, self._refuse, cancelled=self._show_stopped)
        self._arrange()
        self._follow_query()

    def ask_again(self) -> None:
        self._finding.forget()

    def leave(self) -> None:
        """A space of words is showing, so the work stops, and the texts are let go."""
        for query in (self._offered, self._finding, self._arranging):
            query.drop()
            query.forget()
        self._found = self._shown_space = self.arranged = self.marked = None
        self.table.show_rows(np.empty(0, np.intp), {}, {})

    def tables(self) -> Tables:
        if table := self.agreement.exported:
            return {_("The table"): lambda: table}
        return {_("The table"): partial(self.arranged.listing.table, self._space)} if self.arranged else {}

    def _show_controls(self, wanted: TextList) -> None:
        space = self._space
        has_selection = bool(self._session.store.state.selection)
        if self._offered.is_new((space, wanted.near, has_selection)):
            self._offer(space, wanted.near, has_selection)
        self.kind.setCurrentIndex(self.kind.findData(wanted.kind))
        self.label.setCurrentIndex(max(0, self.label.findData(wanted.label)))
        self.where.setCurrentIndex(self.where.findData(wanted.where))
        if self._typed.is_new((space, wanted.containing)):
            self.containing.setText(wanted.containing)
        self.label.setVisible(wanted.kind in _OF_LABELS)
        self._filters.setVisible(wanted.kind != "regions")
        self.where.setVisible(self.where.count() > 1)
        self._bar.reflow()

    def _offer(self, space: TextSpace, near: str, has_selection: bool) -> None:
        is_offered = {"nearest": bool(near), "selection": has_selection}
        is_offered |= dict.fromkeys(_OF_LABELS, bool(space.label_columns))
        titles = _KINDS | {"nearest": _("Nearest to “{phrase}”", phrase=visible(near, 40))}
        for combo in (self.kind, self.label, self.where):
            combo.clear()
        for kind, title in titles.items():
            if is_offered.get(kind, True):
                self.kind.addItem(title, kind)
        self.where.addItem(_("Any label"), "")
        for name in space.label_columns:
            self.label.addItem(visible(name, 40), name)
        values = [(name, level) for name in space.label_columns for level in sorted(space.columns[name].levels)]
        for name, level in values[:_MOST_FILTERS]:
            self.where.addItem(f"{visible(name, 20)}: {visible(level, 40)}", f"{name}={level}")

    def _take_found(self, found: Listing) -> None:
        self._found = found
        self._arrange()

    def _arrange(self) -> None:
        state = self._session.store.state
        wanted = state.shown_text_list
        opened = self._session.spaces.current
        found = self._found
        cloud = self._cloud
        names = self._names
        if found is None or opened is None or not isinstance(opened.space, TextSpace):
            return
        if not self._arranging.is_new((wanted, state.map.scope, cloud.regions, names)):
            return

        def work(report: Report) -> Arranged:
            regions = region_by_name(cloud.words, cloud.regions, names)
            return arrange_texts(opened, found, wanted, state.map.scope, regions, report)

        self._arranging.start(work, partial(self._show, of_texts(opened.space), wanted), self._refuse)

    def _show(self, space: TextSpace, wanted: TextList, arranged: Arranged) -> None:
        rows = arranged.listing.rows
        headings = _HEADINGS | {"score": _SCORES.get(wanted.kind, Heading(""))}
        headings |= {COLUMN + name: Heading(name, is_number=one.is_scale) for name, one in space.columns.items()}
        if wanted.sort in arranged.columns:
            arrow = "↓ " if wanted.is_descending else "↑ "
            headings[wanted.sort] = headings[wanted.sort]._replace(title=arrow + headings[wanted.sort].title)
        self.agreement.clear()
        self.table.show_rows(rows, headings, arranged.columns)
        if len(rows):
            self._show_body(self.table)
        else:
            self._say(_("No text passes the filters.") if arranged.total else _EMPTY.get(wanted.kind, ""))
        is_narrowed = len(rows) < arranged.total
        count = _("{count:,} of {total:,}", count=len(rows), total=arranged.total)
        self.count.setText(count if is_narrowed else counted(len(rows), "text"))
        self.arranged = arranged
        self._shown_space = space
        self.marked = rows if 0 < len(rows) < len(space) else None
        self.select_button.setVisible(self.marked is not None and (is_narrowed or wanted.kind != "selection"))
        self.export_button.setVisible(bool(len(rows)))
        self._bar.reflow()
        self._follow_query()
        self.listed.emit()

    def _follow_query(self) -> None:
        opened = self._session.spaces.current
        query = self._session.store.state.query
        self.table.follow(opened.space.row(query) if opened and query in opened.space else None)

    def _compare_regions(self, wanted: TextList) -> None:
        space = self._space
        regions = self._cloud.regions
        words = self._cloud.words
        names = self._names
        if not self._finding.is_new((space, wanted.label, regions, names)):
            return
        self._arranging.drop()
        self._finding.drop()
        self._found = None
        self._say(_("Waiting for the map's regions…"))

        def work(_report: Report) -> Agreement:
            assert regions
            rows = np.array([space.row(word) if word in space else -1 for word in words])
            return agreement(space, rows, regions, wanted.label)

        def show(found: Agreement) -> None:
            assert regions
            self.agreement.show_agreement(found, regions, names)
            self._show_body(self.agreement)
            self.export_button.show()

        if regions:
            self._finding.start(work, show, self._refuse)

    def _fold(self) -> None:
        """The splitter gives the map whatever this may not take, and the earlier height back afterwards."""
        is_folded = self.fold_button.isChecked()
        self._body.setVisible(not is_folded)
        self.fold_button.setIcon(icon("up" if is_folded else "down"))
        self.setMaximumHeight(self._bar.height() if is_folded else self._body.maximumHeight())

    def _show_body(self, body: QWidget) -> None:
        for other in self._bodies:
            if other is not body:
                other.hide()
        body.show()

    def _say(self, message: str) -> None:
        """Show a message in place of the list."""
        was_marked = self.marked is not None
        self.arranged = self.marked = None
        self.agreement.clear()
        self.count.clear()
        self.select_button.hide()
        self.export_button.hide()
        self.message.say(message)
        self._show_body(self.message)
        if was_marked:
            self.listed.emit()

    def _refuse(self, error: UserError) -> None:
        self._say(str(error))

    def _show_stopped(self) -> None:
        edit_text_list(self._session, kind="all")

    def _pop_menu(self, at: int, where: QPoint) -> None:
        self._session.navigation.word_menu.emit(self._space.words[at], where)

    def _take_containing(self) -> None:
        edit_text_list(self._session, containing=self.containing.text().strip())

    def _note_clearing(self, text: str) -> None:
        if not text:
            self._take_containing()

    def _sort_by(self, key: str) -> None:
        """The first click sorts upwards, the second downwards, and the third gives the list its own order again."""
        wanted = self._session.store.state.text_list
        if wanted.sort != key:
            edit_text_list(self._session, sort=key, is_descending=False)
        elif wanted.is_descending:
            edit_text_list(self._session, sort="", is_descending=False)
        else:
            edit_text_list(self._session, is_descending=True)

    def _select(self) -> None:
        assert self.marked is not None
        store = self._session.store
        words = tuple(self._space.words[at] for at in self.marked.tolist())
        wanted = replace(store.state.text_list, kind="selection", containing="", where="", sort="")
        store.edit(selection=words, is_region_selected=False, text_list=wanted)
