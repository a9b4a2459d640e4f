"""Joins the map, its controls and the panels of neighbours and of regions."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from explorer.drawing.atlas import MANY_NAMES, lay_out_ahead
from explorer.drawing.camera import Box
from explorer.drawing.scene import Scene
from explorer.features.explore.colourings import marked_rows
from explorer.features.explore.maps import map_scene
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.features.explore.pasting import showing_list
from explorer.features.explore.regions import region_names, region_of, regions_table, with_region_named
from explorer.features.explore.state import FIRST_NEIGHBOURHOOD, MapState, Scope
from explorer.features.texts.encoders import NotDownloaded
from explorer.features.texts.tables import with_facts
from explorer.formats.table import Table
from explorer.gui.jobs.runner import Query
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, framed, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.presenting import controls
from explorer.gui.workspaces.base import Tables, Widener, Workspace
from explorer.gui.workspaces.explore.controls import MapControls
from explorer.gui.workspaces.explore.cosines_card import CosinesCard
from explorer.gui.workspaces.explore.dialogs import ListDialog, RenameDialog
from explorer.gui.workspaces.explore.map_maker import MapMaker
from explorer.gui.workspaces.explore.marking import Marking
from explorer.gui.workspaces.explore.reading_line import ReadingLine
from explorer.gui.workspaces.explore.region_panel import RegionPanel
from explorer.gui.workspaces.explore.selection_card import SelectionCard
from explorer.gui.workspaces.explore.similarity_pane import SimilarityPane
from explorer.gui.workspaces.explore.text_card import TextCard
from explorer.gui.workspaces.explore.viewpoint import Viewpoint
from explorer.gui.workspaces.explore.views import edit_similarity, is_list_in_query, list_containing, turn_to_list
from explorer.gui.workspaces.explore.word_panel import WordPanel
from explorer.project.aside import Aside
from explorer.space.expression import BadExpression, corrected
from explorer.space.reading import Groups, WordList
from explorer.space.space import UnknownWord
from explorer.space.text_space import NeedsModel, TextSpace, counted_items
from explorer.space.word_lists import listed, parse_words
from trainers.base.errors import UserError
from trainers.base.wording import _

if TYPE_CHECKING:
    from explorer.gui.workspaces.explore.text_pane import TextPane

_LISTED_NEIGHBOURS = 100
_TABLE_HEIGHT = 170


def _is_only_a_list(answer: Answer) -> bool:
    """Two words, or words with only spaces between them, may be a phrase too, so their neighbours are shown."""
    reading = answer.reading
    return isinstance(reading, WordList) and len(reading.words) > 2 and reading.phrase is None


class Explore(Workspace):
    has_results_in_panel = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.answer: Answer | None = None
        self.maker = MapMaker(session.jobs, self)
        self._opened: OpenSpace | None = None  # the space that `answer` belongs to
        self._search = Query(session.jobs)
        self._decoration = Query(session.jobs)
        self._naming = Query(session.jobs)
        self._names: list[str] = []  # of the regions on the map

        self.plot = PlotView(_("Map of words"), lasso=True)
        self.controls = MapControls(session)
        self.viewpoint = Viewpoint(session, self.plot, self.maker, self._search)
        self.marking = Marking(session, self)
        self.map_notice = Notice()
        self.notice = Notice(narrow=True)
        self.reading = ReadingLine(session)
        self.cosines = CosinesCard(session)
        self.text = TextCard(session)
        self.word = WordPanel(session)
        self.matches = self.word.matches
        self.zoom_button = button(_("Zoom to it"), self._zoom_to_word)
        self.around_button = button(
            _("Map only these"), self._map_answer, tip=_("Map the words of a list, or else the nearest words.")
        )
        self.card = SelectionCard(session)
        self.regions = RegionPanel(session)
        self.regions.hide()
        self.sides = Segments({"word": _("Word"), "regions": _("Regions")})
        self.sides.show_choice("word")
        self._word_parts = word_side = column(
            self.reading, self.cosines, self.text, self.word, None, controls(row(self.zoom_button, self.around_button))
        )
        word_side.setStretchFactor(self.word, 1000)  # the gap grows only while that is hidden
        self._word_side = framed(word_side)
        panel = column(controls(self.sides), self.card, self.notice, self._word_side, self.regions)
        panel.setStretchFactor(self._word_side, 1)
        panel.setStretchFactor(self.regions, 1)
        self._map_side = QSplitter(Qt.Orientation.Vertical, handleWidth=4)
        self._map_side.addWidget(framed(column(self.plot, self.map_notice, self.controls, spacing=0)))
        self._map_side.setCollapsible(0, False)
        self._views = column(self._map_side)
        self.arrange(self._views, panel)

        for source in (self.plot, self.matches, self.card.words):
            source.word_clicked.connect(session.navigation.visit)
        for words in (self.matches, self.card.words):
            words.word_menu.connect(session.navigation.word_menu)
        self.plot.lassoed.connect(lambda words: self._select(words, is_region_selected=False))
        session.navigation.model_arrived.connect(self._ask_again)
        self.plot.region_clicked.connect(self._choose_region)
        self.regions.chosen.connect(self._choose_region)
        self.word.region_wanted.connect(self._choose_region_of_word)
        self.word.placing_wanted.connect(lambda word: self.marking.place(word, session.store.state.query))
        self.sides.chosen.connect(self._turn_to)
        session.navigation.visited.connect(self._turn_to_word)
        self.card.map_wanted.connect(self._map_selection)
        self.card.group_wanted.connect(self._group_selection)
        self.card.rename_wanted.connect(self._rename_region)
        self.viewpoint.turned.connect(lambda: self._redraw(False))
        self.marking.scope_wanted.connect(self.controls.set_scope)
        self.marking.noted.connect(lambda note: self.map_notice.say(note, problem=True))
        self.controls.marks_wanted.connect(lambda: self.marking.pop_menu(self.controls.marks))
        self.controls.list_wanted.connect(self._ask_for_list)
        self.controls.selection_wanted.connect(self._map_selection)
        self.controls.refused.connect(self.map_notice.refuse)
        self.controls.again_wanted.connect(self._map_again)
        self.maker.redrawn.connect(self._redraw)
        self.maker.noted.connect(self._note_on_map)
        self.maker.failed.connect(self._map_failed)
        self.maker.abandoned.connect(self._keep_shown_map)

    @cached_property
    def similarity(self) -> SimilarityPane:
        """Return the pane of the heat map and the graph, which is made when it is first wanted."""
        pane = SimilarityPane(self.session)
        pane.hide()
        pane.list_wanted.connect(self._ask_for_list)
        self._views.addWidget(pane)
        return pane

    @cached_property
    def text_pane(self) -> "TextPane":
        """Return the table under a map of texts, which is made when it is first wanted."""
        from explorer.gui.workspaces.explore.text_pane import TextPane  # late, to keep the start quick

        pane = TextPane(self.session)
        pane.listed.connect(self._show_scene)
        pane.region_chosen.connect(self._choose_region)
        self._map_side.addWidget(pane)
        self._map_side.setStretchFactor(0, 2)
        self._map_side.setStretchFactor(1, 1)
        self._map_side.setSizes([self.height() - _TABLE_HEIGHT, _TABLE_HEIGHT])
        return pane

    def refresh(self) -> None:
        state = self.session.store.state
        opened = self.session.spaces.current
        self.controls.refresh()
        self._show_view()
        if opened is None:
            return
        exact = state.exact or opened.index.recall is None
        if self._search.is_new((opened, state.query, exact)):
            if opened is not self._opened:
                self._opened = opened
                self._show_answer(None)
            search = partial(opened.look_up, state.query, _LISTED_NEIGHBOURS, exact=exact)
            refuse = partial(self._refuse, opened, state.query)
            if self._texts is not None and not state.query.strip():
                self._search.drop()
                self._show_answer(None)
            else:
                self._search.start(lambda _report: search(), self._show_answer, refuse)
        if self.maker.mapping.is_new(self._map_question(state.map)):
            self.map_notice.hide()
            self.maker.make(opened, state.map, state.query)
        marks = self.session.store.bench.marks
        self.maker.colour(state.colouring, self.answer, marks.groups, state.region_detail)
        if self._decoration.is_new((marks.pinned, marks.renames, state.values(), state.selection)):
            self._redraw(False)
        self.viewpoint.follow()
        self._show_texts()

    def take_query(self, text: str) -> bool:
        if self._texts is not None:
            turn_to_list(self.session, "nearest", near=text, containing="")
            self.session.navigation.visit(text)
        elif not self.marking.take_groups(text):
            self.session.navigation.visit(text)
        return True

    def take_word(self, word: str, use: str) -> None:
        self.session.navigation.visit(word)
        if use == "around":
            self._map_neighbourhood()
        self.come_forward()

    def plots(self) -> dict[str, PlotView]:
        return super().plots() if self._shows_map else {_("Plot"): self.similarity.plot}

    def tables(self) -> Tables:
        if not self._shows_map:
            return self.similarity.tables()
        tables = super().tables()
        matches = self.matches.matches
        selection = self._selection
        are_texts = self._texts is not None
        if are_texts:
            tables |= self.text_pane.tables()
        if matches:
            tables[_("Nearest texts") if are_texts else _("Nearest words")] = lambda: Table(("word", "score"), matches)
        if selection:
            tables[_("Selected texts") if are_texts else _("Selected words")] = lambda: Table(("word",), zip(selection))
        if groups := self.session.store.bench.marks.groups:
            members = [(one.name, word) for one in groups for word in one.words]
            tables[_("Groups")] = lambda: Table(("group", "word"), members)
        if regions := self.maker.cloud.regions:
            names = [tr(name) for name in self._names]
            tables[_("Regions")] = partial(regions_table, self.maker.cloud.words, regions, names)
        if (word_map := self.maker.word_map) and word_map.is_3d:
            words = self.maker.cloud.words
            names = [_("component {number}", number=number) for number in word_map.options.components]
            tables[_("Three components")] = lambda: Table(
                ("word", *names), zip(words, *word_map.points.T.tolist(), strict=True)
            )
        return tables

    def widener(self) -> Widener:
        """Texts leave with their regions and their places on the map that is showing."""
        texts = self._texts
        if texts is None or not self._shows_map or self.maker.word_map is None:
            return super().widener()
        scene = replace(self.plot.shown, region_names=[tr(name) for name in self._names])
        return lambda table, _report: with_facts(table, texts, scene, is_of_map=True)

    def focus_results(self) -> None:
        if self._texts is not None and self._shows_map:
            self.text_pane.table.setFocus()
        else:
            super().focus_results()

    @property
    def _texts(self) -> TextSpace | None:
        opened = self.session.spaces.current
        return opened.space if opened and isinstance(opened.space, TextSpace) else None

    @property
    def _selection(self) -> tuple[str, ...]:
        return self.session.store.state.selection

    @property
    def _shows_map(self) -> bool:
        return self.session.store.state.similarity.view == "map"

    def _show_view(self) -> None:
        """One side is hidden before the other is shown, or the window would grow to hold both."""
        view = self.session.store.state.similarity.view
        self.purpose.turn_to("texts" if self._shows_map and self._texts is not None else view)
        if not self._shows_map:
            self._map_side.hide()
            self.similarity.show()
            self.similarity.refresh()
        elif self._map_side.isHidden():
            self.similarity.hide()
            self._map_side.show()

    def _show_texts(self) -> None:
        if self._texts is not None:
            self.text_pane.show()
            self.text_pane.refresh(self.plot.given.cloud, self._names)
        elif self._map_side.count() > 1:
            self.text_pane.hide()
            self.text_pane.leave()

    def _ask_again(self) -> None:
        self._search.forget()
        if self._texts is not None:
            self.text_pane.ask_again()
        self._refresh_if_shown()

    def _select(self, words: tuple[str, ...], **changes: Any) -> None:
        """The table under a map of texts turns to them."""
        listed_texts = self.session.store.state.text_list
        if words and self._texts is not None:
            listed_texts = replace(listed_texts, kind="selection")
        self.session.store.edit(selection=words, text_list=listed_texts, **changes)

    def _map_question(self, map_state: MapState) -> object:
        return (
            self.session.spaces.current,
            map_state,
            self.session.store.state.query if map_state.scope.kind == "around" else None,
        )

    def _show_answer(self, answer: Answer | None) -> None:
        self.answer = answer
        opened = self._opened
        self.notice.hide()
        self.reading.show_reading(answer.reading if answer else None)
        self.cosines.show_list(opened, answer.reading if answer and isinstance(answer.reading, WordList) else None)
        self.word.show_answer(opened, answer)
        texts = opened.space if opened and isinstance(opened.space, TextSpace) else None
        self.text.setVisible(texts is not None)
        if texts is not None:
            self.text.show_answer(texts, answer)
        self.word.setVisible(not _is_only_a_list(answer) if answer else texts is None)
        self._word_parts.setStretchFactor(self.cosines, 1000 if self.word.isHidden() else 0)
        self.around_button.setEnabled(answer is not None)
        if answer:
            state = self.session.store.state
            self.maker.colour(state.colouring, answer, self.session.store.bench.marks.groups, state.region_detail)
        self._redraw(False)
        self.viewpoint.find_chosen()

    def _refuse(self, opened: OpenSpace, query: str, error: UserError) -> None:
        def correct(wrong: str, right: str) -> None:
            self.session.navigation.visit(corrected(query, wrong, right, opened.space))

        others = []
        if isinstance(error, UnknownWord) and error.can_be_placed:
            others.append((_("Place it from sentences…"), partial(self.marking.place, error.word, query)))
        if isinstance(error, NeedsModel | NotDownloaded):
            title = _("Download it…") if isinstance(error, NotDownloaded) else _("Name the model…")
            others.append((title, partial(self.session.navigation.model_wanted.emit, error)))
            others.append((_("Search for the words"), partial(list_containing, self.session, query.strip())))
        is_unheaded = self.answer and (self.answer.is_list or self._texts is not None)
        if is_unheaded:  # nothing would show that it answers something else
            self._show_answer(None)
        self.text.hide()
        self.reading.show_reading(None)
        self.notice.refuse(error, correct, others)

    def _redraw(self, moved: bool) -> None:
        self.controls.note_colours(self.maker.cloud)
        self._show_scene(moved)
        self._show_texts()

    def _show_scene(self, moved: bool = False) -> None:
        word_map = self.maker.word_map
        answer = self.answer
        if word_map is None or word_map.space.whole is not getattr(self._opened, "space", None):
            scene = Scene(message=_("Making the map…"))
        else:
            state = replace(self.session.store.state, rotation=self.viewpoint.rotation)
            marks = self.session.store.bench.marks
            scene = map_scene(word_map, self.maker.cloud, answer, self.maker.subject, state, marks)
            scene = replace(scene, has_passing_marks=state.is_query_aside)
            if self.maker.converging or state.rotation != self.session.store.state.rotation:
                scene = replace(scene, shaded=False)  # too slow to find again for every frame
            if self._selection:
                selected = np.flatnonzero(np.isin(word_map.rows, marked_rows(word_map.space, self._selection)))
                chosen = region_of(scene.cloud.regions, selected) if scene.cloud.regions else None
                scene = replace(scene, selected=selected, chosen_region=chosen)
            if self._texts is word_map.space and (listed_rows := self.text_pane.marked) is not None:
                scene = replace(scene, selected=np.flatnonzero(np.isin(word_map.rows, listed_rows)))
            if self.maker.converging:
                items = counted_items(word_map.space, len(word_map.rows))
                scene = replace(scene, caption=_("Converging on a map of {words}…", words=items))
        self.plot.show_scene(scene, keep_view=not moved)
        self._lay_out_ahead(scene)
        self.viewpoint.follow(moved=moved)
        self.zoom_button.setEnabled(bool(scene.chosen))
        if answer and (opened := self._opened):
            self.word.describe(opened.space, answer, on_map=word_map is None or bool(scene.chosen))
        self._show_regions()

    def _lay_out_ahead(self, scene: Scene) -> None:
        regions = scene.cloud.regions
        has_many_names = bool(regions and scene.region_names and len(regions.levels[-1]) >= MANY_NAMES)
        if has_many_names and self._naming.is_new((regions, scene.region_names)):
            area = Box(0, 0, self.plot.width(), self.plot.height())
            self._naming.start(lambda _report: lay_out_ahead(scene, area), lambda _result: None, self._map_failed)

    def _show_regions(self) -> None:
        """Bring the side panel up to date with the regions on the map."""
        scene = self.plot.shown
        regions = scene.cloud.regions
        word_map = self.maker.word_map
        renames = self.session.store.bench.marks.renames
        self._names = region_names(word_map, regions, renames) if word_map and regions else []
        if word_map and regions and scene.chosen_region is not None:
            self.card.show_region(word_map, regions, self._names, scene.chosen_region)
        else:
            self.card.show_words()
        own = self._region_of_word()
        self.word.show_regions(
            [self._names[number] for number in regions.path(own)] if regions and own is not None else []
        )
        if not self.regions.isHidden():
            self.regions.show_regions(word_map, regions, self._names, scene.chosen_region)

    def _region_of_word(self) -> int | None:
        scene = self.plot.shown
        regions = scene.cloud.regions
        if regions and len(regions) > 1 and scene.chosen and self.answer and self.answer.is_word:
            return int(regions.numbers[-1, scene.chosen[0]])
        return None

    def _turn_to(self, side: str) -> None:
        self.sides.show_choice(side)
        for part in (self._word_side, self.regions):
            part.hide()
        (self.regions if side == "regions" else self._word_side).show()
        self._show_regions()

    def _turn_to_word(self) -> None:
        if not self.regions.isHidden():
            self._turn_to("word")

    def _choose_region_of_word(self) -> None:
        if (number := self._region_of_word()) is not None:
            self._choose_region(number)

    def _choose_region(self, number: int) -> None:
        """Select a region's words, and zoom to where its parts are named."""
        regions = self.maker.cloud.regions
        word_map = self.maker.word_map
        if not (regions and word_map):
            return
        edit_similarity(self.session, view="map")
        self.plot.show_region(number)
        words = tuple(word_map.space.words[row] for row in word_map.rows[regions.members(number)].tolist())
        store = self.session.store
        self._select(words, is_region_selected=True, view=self.viewpoint.view, view_query=store.state.query)
        if self.regions.isHidden():
            self._turn_to("regions")

    def _rename_region(self) -> None:
        regions = self.maker.cloud.regions
        word_map = self.maker.word_map
        number = self.plot.shown.chosen_region
        if not (regions and word_map) or number is None:
            return

        def entered(name: str) -> None:
            if name != shown:
                store = self.session.store
                store.edit_bench(marks=with_region_named(store.bench.marks, word_map, regions, number, name))

        shown = tr(self._names[number])
        dialog = RenameDialog(shown, self)
        dialog.entered.connect(entered)
        dialog.open()

    def _note_on_map(self, note: str) -> None:
        self.map_notice.say("" if note and is_list_in_query(self.session) else note, problem=True)

    def _map_failed(self, error: UserError) -> None:
        if self.maker.word_map is None:
            self.plot.show_scene(Scene(message=_("There is no map to show.")))
        if not isinstance(error, UnknownWord | BadExpression):  # the panel explains those
            self.map_notice.refuse(error)

    def _keep_shown_map(self) -> None:
        """After a cancel, the controls go back to describing the map that stays."""
        if (map_state := self.maker.latest_state) is None:
            self.plot.show_scene(Scene(message=_("The map was cancelled. Click a method to make it.")))
        else:
            self.maker.mapping.is_new(self._map_question(map_state))  # even a map that was stopped is not made again
            self.session.store.edit(map=map_state, view=self.viewpoint.view)

    def _map_again(self) -> None:
        shown = self.maker.word_map
        if not self.maker.mapping.is_running and (shown is None or shown.stopped_at or self.map_notice.isVisible()):
            if shown and shown.stopped_at and self.viewpoint.has_map and (opened := self.session.spaces.current):
                opened.forget(shown)
            self.maker.mapping.forget()
            self.refresh()

    def _zoom_to_word(self) -> None:
        edit_similarity(self.session, view="map")
        self.plot.close_in_on(self.plot.shown.chosen[0])
        self.viewpoint.commit()

    def _map_answer(self) -> None:
        reading = self.answer.reading if self.answer else None
        store = self.session.store
        if isinstance(reading, Groups):
            self.marking.take_groups(store.state.query)
        elif isinstance(reading, WordList):
            store.become(showing_list(store.state, reading.typed), is_edit=True)
        else:
            self._map_neighbourhood()

    def _map_neighbourhood(self) -> None:
        edit_similarity(self.session, view="map")
        self.controls.set_scope(Scope(kind="around", count=FIRST_NEIGHBOURHOOD))

    def _map_selection(self) -> None:
        if self._selection:
            scope = Scope(kind="selection", words=self._selection).filtered_like(self.session.store.state.map.scope)
            self.session.store.edit(selection=(), view=None, map=replace(self.session.store.state.map, scope=scope))
        else:
            self.map_notice.say(
                _("Nothing is selected yet. Hold Shift, or click the lasso, and draw round some words.")
            )

    def _group_selection(self) -> None:
        number = self.plot.shown.chosen_region
        name = "" if number is None else tr(self._names[number])
        self.marking.new_group(self._selection, from_selection=True, name=name)

    def _ask_for_list(self) -> None:
        def entered(text: str) -> None:
            if (opened := self.session.spaces.current) and not self.marking.take_groups(text):
                words = parse_words(text, opened.space)
                self.controls.set_scope(Scope(kind="list", words=tuple(words)))
                if not self._shows_map:
                    edit_similarity(self.session, source="list")
                self.session.store.forget_aside(Aside(box="map", text=listed(words)))

        text = listed(list(self.session.store.state.map.scope.words[:5000]))
        if not text and (earlier := self.session.store.bench.aside_from("map")):
            text = listed(parse_words(earlier[0].text, ())[:5000])
        if self._shows_map:
            dialog = ListDialog(text, self)
        else:
            dialog = ListDialog(text, self, _("Words to compare"), _("Show their similarity"))
        dialog.entered.connect(entered)
        dialog.open()
