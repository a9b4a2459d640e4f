"""The bar under the map: which words, by which method, in which colours."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from explorer.drawing.scene import CROWDED, Cloud
from explorer.drawing.text import visible
from explorer.features.explore.colourings import COLOURINGS, offered_colourings
from explorer.features.explore.state import COLUMN, FIRST_NEIGHBOURHOOD, GROUP_COLOURING, USUAL_COUNT, Scope
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.aside_entries import AsideEntries
from explorer.gui.widgets.basics import Segments, button, column, framed, label, named, row, set_tip
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.number_boxes import spin_box
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.explore.filters import FilterBox, WordFilters
from explorer.gui.workspaces.explore.views import ViewSwitch, colour_by
from explorer.project.aside import Aside
from explorer.projection.options import PROJECTIONS, MapOptions, MapStyle
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.wording import _

_SCOPES = {"top": _("Top words"), "around": _("Neighbourhood"), "selection": _("Selection"), "list": _("Pasted list…")}

_COLOURINGS = {
    "cluster": _("Region"),
    "frequency": _("Frequency"),
    "similarity": _("Similarity"),
    "groups": _("Groups"),
}


class MapControls(QWidget):
    list_wanted = Signal()
    selection_wanted = Signal()
    marks_wanted = Signal()
    again_wanted = Signal()  # the method that is already chosen was clicked
    refused = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.views = ViewSwitch(session)
        self.scope = named(ComboBox(), _("Words to map"))
        self.colouring = named(ComboBox(), _("Colour"))
        for kind, title in _SCOPES.items():
            self.scope.addItem(title, kind)
        self._aside = AsideEntries(session, self.scope, self._choose_scope, self._take_back)
        self.colouring.setFixedWidth(106)
        self.filter = FilterBox()
        self.word_filters = WordFilters(session.jobs)
        self.marks = button(
            _("Annotate…"),
            self.marks_wanted.emit,
            tip=_("Groups of words, pinned labels, and the regions’ names and shading."),
        )
        self.atlas_button = button(
            _("Show regions"),
            partial(self._choose_method, "tsne"),
            role="primary",
            tip=_("Map these words by t-SNE, which gathers them into named regions."),
        )
        self._offered_colourings = Query(session.jobs)
        self.count = spin_box(1, 2**31 - 1, _("How many words"))
        self.count.setGroupSeparatorShown(True)
        self.count.setStepType(self.count.StepType.AdaptiveDecimalStepType)
        self.count.setFixedWidth(96)
        set_tip(self.count, _("How many words to map. Neighbours are always found among all of them."))
        self.method = Segments({method: projection.title for method, projection in PROJECTIONS.items()})
        self.method.setStyleSheet("QPushButton { padding: 3px 7px; }")  # so as to share a row in the narrowest window
        set_tip(self.method, MapOptions.specs()["method"].detail)
        self.forms = {
            method: OptionsForm(MapOptions, names, across=True)
            for method in PROJECTIONS
            if (names := MapOptions.names_for(method))
        }
        self.style_forms = {  # a switch is in the Marks menu instead, and the detail is beside the regions
            name: OptionsForm(MapStyle, [name], across=True)
            for name, spec in MapStyle.specs().items()
            if not isinstance(spec.default, bool) and name != "region_detail"
        }
        self._shown_options = Query(session.jobs)
        self.more = button(_("More"), self.refresh, tip=_("Which texts are mapped, and the method's settings."))
        self.more.setCheckable(True)
        self._words = words = framed(row(self.scope, self.count))
        colour = framed(row(label(_("Colour"), role="muted"), self.colouring))
        self._turn_hint = label(_("Drag to turn"), role="muted")
        set_tip(self._turn_hint, _("The arrow keys turn it too. Hold Ctrl to pan."))
        rest = (framed(row(self.marks)), self.word_filters, *self.word_filters.groups, self.filter, self._turn_hint)
        self._bar = FlowBar(
            self.views,
            words,
            self.method,
            *self.forms.values(),
            colour,
            *self.style_forms.values(),
            *rest,
            self.more,
            self.atlas_button,
            role="bottom",
        )
        self.setLayout(column(self._bar))
        self.refresh()
        self.filter.edited.connect(lambda where: self._set_filters(where=where))
        self.word_filters.edited.connect(lambda ranks, pattern: self._set_filters(ranks=ranks, pattern=pattern))
        self.count.valueChanged.connect(
            lambda count: self.set_scope(replace(session.store.state.map.scope, count=count))
        )
        self.method.chosen.connect(self._choose_method)
        self.colouring.activated.connect(lambda: colour_by(session, self.colouring.currentData()))
        for form in self.forms.values():
            form.edited.connect(partial(self._read_form, form, self._set_options))
        for form in self.style_forms.values():
            form.edited.connect(partial(self._read_form, form, session.store.edit))

    def refresh(self) -> None:
        state = self._session.store.state
        opened = self._session.spaces.current
        scope = state.map.scope
        options = state.map.options
        self.views.show_choice(state.similarity.view)
        self._aside.show("map", len(_SCOPES))
        self.scope.setCurrentIndex(self.scope.findData(scope.kind))
        columns = opened.space.columns if opened else {}
        colourings = offered_colourings(opened.space) if opened else list(COLOURINGS)
        if self._offered_colourings.is_new((colourings, list(columns))):
            self.colouring.clear()
            for kind in colourings:
                self.colouring.addItem(_COLOURINGS[kind], kind)
            for name in columns:
                self.colouring.addItem(visible(name, 40), COLUMN + name)
        self.filter.show_filter(columns, scope.where)
        self.word_filters.show_filters(scope, has_ranks=opened is None or bool(opened.space.frequency.known))
        self.colouring.setCurrentIndex(max(0, self.colouring.findData(state.colouring)))
        self.count.setVisible(scope.kind in ("top", "around"))
        with QSignalBlocker(self.count):
            self.count.setValue(min(scope.count, len(opened.space)) if opened else scope.count)
        self.method.show_choice(options.method)
        for method, projection in PROJECTIONS.items():
            self.method.buttons[method].setVisible(method == options.method or projection.takes(self._size(scope)))
        if self._shown_options.is_new((options, state.values())):
            self._fill_forms()
        for method, form in self.forms.items():
            form.setVisible(method == options.method)
        self._turn_hint.setVisible(options.is_3d)
        is_own_crowd = opened is not None and not opened.opening_map and min(scope.count, len(opened.space)) > CROWDED
        self.atlas_button.setVisible(is_own_crowd and scope.kind == "top" and options.method == "pca")
        self._fold()
        self._bar.reflow()

    def note_colours(self, cloud: Cloud) -> None:
        """Say in the box when the regions stand in for the groups, because the map has no word of theirs."""
        stand_in = self._session.store.state.colouring == GROUP_COLOURING and cloud.has_region_colours
        if (at := self.colouring.findData(GROUP_COLOURING)) >= 0:
            self.colouring.set_title(at, _("Region (no groups)") if stand_in else _COLOURINGS[GROUP_COLOURING])

    def _fold(self) -> None:
        """Under a map of texts the table needs the room, so what is as usual waits behind a button."""
        opened = self._session.spaces.current
        scope = self._session.store.state.map.scope
        are_texts = opened is not None and isinstance(opened.space, TextSpace)
        is_open = not are_texts or self.more.isChecked()
        self.more.setVisible(are_texts)
        self._words.setVisible(is_open or scope.kind != "top" or bool(opened and scope.count < len(opened.space)))
        self.word_filters.setVisible(is_open or self.word_filters.toggle.isChecked())
        for form in self.style_forms.values():
            form.setVisible(is_open)
        if not is_open:
            self.filter.setVisible(bool(scope.where))
            for form in self.forms.values():
                form.hide()

    def set_scope(self, scope: Scope) -> None:
        """The filters stay as they are. So does the method, unless it cannot place so many words."""
        before = self._session.store.state.map
        options = before.options
        if not options.projection.takes(self._size(scope)) and (opened := self._session.spaces.current):
            options = opened.first_map().options
        self._set_map(scope=scope.filtered_like(before.scope), options=options)

    def _size(self, scope: Scope) -> int:
        opened = self._session.spaces.current
        return len(scope.words) or (min(scope.count, len(opened.space)) if opened else scope.count)

    def _set_map(self, **changes: Any) -> None:
        """Another map starts zoomed out."""
        before = self._session.store.state.map
        after = replace(before, **changes)
        if after != before:
            self._session.store.edit(map=after, view=None)

    def _set_filters(self, **changes: Any) -> None:
        self._set_map(scope=replace(self._session.store.state.map.scope, **changes))

    def _fill_forms(self) -> None:
        state = self._session.store.state
        for form in (*self.forms.values(), *self.style_forms.values()):
            form.show_values(state.map.options.values() | state.values())

    def _read_form(self, form: OptionsForm, take: Callable[..., None]) -> None:
        try:
            take(**form.checked())
        except UserError as error:
            self._fill_forms()
            self.refused.emit(error)

    def _set_options(self, **changes: object) -> None:
        self._set_map(options=MapOptions.from_values(self._session.store.state.map.options.values() | changes))

    def _choose_method(self, method: str) -> None:
        if method == self._session.store.state.map.options.method:
            self.again_wanted.emit()
        elif problem := PROJECTIONS[method].lacking():
            self.refresh()
            self.refused.emit(UserError(problem))
        else:
            self._set_options(method=method)

    def _take_back(self, aside: Aside) -> None:
        if opened := self._session.spaces.current:
            state = self._session.store.state
            scope = Scope(kind="list", words=tuple(parse_words(aside.text, opened.space)))
            listed_map = replace(state.map, scope=scope.filtered_like(state.map.scope))
            self._session.spaces.show(replace(state, map=listed_map, view=None))

    def _choose_scope(self, at: int) -> None:
        kind = self.scope.itemData(at)
        opened = self._session.spaces.current
        if kind in ("list", "selection"):
            (self.list_wanted if kind == "list" else self.selection_wanted).emit()
        elif kind != self._session.store.state.map.scope.kind:
            top = opened.first_map().scope.count if opened else USUAL_COUNT
            self.set_scope(Scope(kind=kind, count=top if kind == "top" else FIRST_NEIGHBOURHOOD))
        self.refresh()
