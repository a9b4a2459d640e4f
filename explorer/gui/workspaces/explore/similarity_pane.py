"""The heat map or the graph, with its own bar of controls. It takes the place of the map."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from explorer.drawing.scene import Scene
from explorer.features.explore.similarity import Pair, compare_two, matrix_table
from explorer.features.explore.similarity_scenes import SimilarityFigure, draw_similarity, neighbour_count
from explorer.features.explore.state import MOST_COMPARED, SimilarityOptions
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, framed, label, named, row, set_tip
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.number_boxes import decimal_box, spin_box
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Tables
from explorer.gui.workspaces.explore.views import ViewSwitch, edit_similarity, is_list_in_query
from trainers.base.errors import UserError
from trainers.base.wording import _, joined

_SOURCES = {"query": _("From the query box"), "list": _("The map’s list"), "paste": _("Pasted list…")}


class SimilarityPane(QWidget):
    list_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.figure: SimilarityFigure | None = None
        self._drawing = Query(session.jobs)
        self._ranking = Query(session.jobs)
        specs = SimilarityOptions.specs()

        self.plot = PlotView(_("Similarity of words"))
        self.notice = Notice()
        self.pair = label(role="muted", wrap=True)
        self.pair.setContentsMargins(14, 6, 14, 6)
        self.views = ViewSwitch(session)
        self.source = named(ComboBox(), _("Words to compare"))
        for key, title in _SOURCES.items():
            self.source.addItem(title, key)
        self.count = spin_box(1, MOST_COMPARED - 1, specs["count"].label)
        self.order = Segments(specs["order"].choices, snug=True)
        self.threshold = decimal_box(-1, 1, specs["threshold"].label)
        self.threshold.setSingleStep(0.01)
        self.usual_button = button(_("usual"), lambda: self._set_options(threshold=None), role="link")
        self._parts = {
            name: framed(row(label(specs[name].label, role="muted"), *editors))
            for name, editors in (
                ("count", [self.count]),
                ("order", [self.order]),
                ("threshold", [self.threshold, self.usual_button]),
            )
        }
        for name, part in self._parts.items():
            set_tip(part, specs[name].detail)
        self._bar = FlowBar(self.views, self.source, *self._parts.values(), role="bottom")
        layout = column(self.plot, self.pair, self.notice, self._bar, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        self.plot.word_clicked.connect(session.navigation.visit)
        self.plot.word_menu.connect(session.navigation.word_menu)
        self.plot.cell_clicked.connect(self._choose_cell)
        self.source.activated.connect(self._choose_source)
        self.count.valueChanged.connect(lambda count: self._set_options(count=count))
        self.order.chosen.connect(lambda order: self._set_options(order=order))
        self.threshold.valueChanged.connect(lambda threshold: self._set_options(threshold=round(threshold, 2)))
        session.navigation.visited.connect(self._follow_query)

    def refresh(self) -> None:
        opened = self._session.spaces.current
        state = self._session.store.state
        marks = self._session.store.bench.marks
        self._show_controls()
        question = (opened, state.similarity, state.compared_list or state.query, state.colouring, marks.groups)
        if opened and self._drawing.is_new(question):
            self._drawing.start(lambda _report: draw_similarity(opened, state, marks), self._show, self._refuse)

    def tables(self) -> Tables:
        figure = self.figure
        if figure is None:
            return {}
        tables: Tables = {_("Cosines"): lambda: matrix_table(figure.compared.words, figure.compared.cosines)}
        if figure.threshold is not None:
            tables[_("Edges")] = figure.table
        return tables

    def _show_controls(self) -> None:
        state = self._session.store.state
        similarity = state.similarity
        figure = self.figure
        self.views.show_choice(similarity.view)
        self.source.setCurrentIndex(self.source.findData("list" if state.compared_list else "query"))
        self.order.show_choice(similarity.options.order)
        threshold = similarity.options.threshold
        self.usual_button.setVisible(threshold is not None)
        if threshold is None and figure:
            threshold = figure.threshold
        with QSignalBlocker(self.count), QSignalBlocker(self.threshold):
            if self.count.value() != neighbour_count(similarity):
                self.count.setValue(neighbour_count(similarity))
            if threshold is not None and self.threshold.value() != threshold:
                self.threshold.setValue(threshold)
        self._parts["count"].setVisible(bool(figure and figure.compared.centre))
        self._parts["order"].setVisible(similarity.view == "heat")
        self._parts["threshold"].setVisible(similarity.view == "graph")
        self._bar.reflow()

    def _show(self, figure: SimilarityFigure) -> None:
        self.figure = figure
        self._ranking.drop()
        self.plot.show_scene(figure.scene)
        self.notice.say("" if is_list_in_query(self._session) else figure.compared.note, problem=True)
        self.pair.setText(_("Click a cell for the rank of each word among the other’s neighbours."))
        self.pair.setVisible(figure.scene.grid is not None)
        self._show_controls()

    def _refuse(self, error: UserError) -> None:
        self.figure = None
        self._ranking.drop()
        self.plot.show_scene(Scene(message=_("Type a word for its neighbours, or a list such as: cat, dog, horse.")))
        self.pair.hide()
        self.notice.refuse(error)
        self._show_controls()

    def _choose_cell(self, down: int, across: int) -> None:
        figure = self.figure
        opened = self._session.spaces.current
        if not (figure and figure.scene.grid and opened) or down == across:
            return
        self.plot.show_scene(replace(figure.scene, grid=replace(figure.scene.grid, chosen=(down, across))))
        first = figure.compared.words[down]
        second = figure.compared.words[across]
        labels = dict(zip(figure.compared.words, figure.compared.labels, strict=True))
        self._ranking.start(
            lambda _report: compare_two(opened.space, first, second).labelled(labels),
            self._show_pair,
            self.notice.refuse,
        )

    def _show_pair(self, pair: Pair) -> None:
        cosine = _("The cosine is {cosine:score}.", cosine=pair.cosine)
        self.pair.setText(joined(" ", [cosine, *pair.ranks_in_words()]))

    def _choose_source(self, at: int) -> None:
        source = self.source.itemData(at)
        if source == "paste" or (source == "list" and not self._session.store.state.map.scope.words):
            self.list_wanted.emit()
        else:
            edit_similarity(self._session, source=source)
        self._show_controls()

    def _follow_query(self, query: str) -> None:
        """Looking up one of the listed words keeps the list. Anything else that is asked for takes its place."""
        state = self._session.store.state
        shown = (*self.figure.compared.words, *self.figure.compared.labels) if self.figure else ()
        if state.similarity.view != "map" and state.compared_list and query not in shown:
            edit_similarity(self._session, source="query")

    def _set_options(self, **changes: Any) -> None:
        edit_similarity(self._session, options=replace(self._session.store.state.similarity.options, **changes))
