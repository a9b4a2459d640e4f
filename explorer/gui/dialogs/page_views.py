"""Gathers the views that a web page may hold: the plots on screen, and the named views, which are made again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from explorer.drawing.camera import Box
from explorer.drawing.page.sheets import Sheet, Vectors
from explorer.drawing.rewording import FigureEdits, edits_of, reworded, texts_of
from explorer.drawing.scene import Scene
from explorer.features.analogies.puzzles import solve_puzzle
from explorer.features.explore.colourings import marked_rows
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.similarity_scenes import draw_similarity
from explorer.features.explore.state import Marks
from explorer.gui.language import in_language, tr
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.base import Workspace
from explorer.project.project import Project, SpaceState, View
from explorer.project.saved_maps import SavedMap, read_noting, restore_maps
from explorer.space.space import Space
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _

_OF_ONE_SPACE = ("explore", "analogies", "axes")  # the workspaces whose points are words of the current space


class Offer(NamedTuple):
    """A view that the user may tick."""

    name: str
    sheets: Sequence[Sheet] = ()
    is_named: bool = False
    is_showing: bool = False
    problem: str = ""  # why it has no sheets


def gatherer(workspace: Workspace) -> Callable[[Report], list[Offer]]:
    """Note what the window shows now, and return the work that makes offers of that. Any thread may do it."""
    session = workspace.session
    project = session.store.project
    in_use = dict(session.spaces.in_use)
    gather_maps = session.spaces.map_gatherer()
    models = TextModels.of(session)
    on_screen = [
        (name, plot.isVisible() and _is_main(workspace, plot), _sheet_maker(workspace, plot))
        for name, plot in workspace.plots().items()
        if _has_content(plot.shown)
    ]

    def gather(report: Report) -> list[Offer]:
        remaker = _Remaker(project, in_use, gather_maps(), models, report)
        offers = [remaker.offer(view) for view in project.bench.views]
        for name, is_showing, make in on_screen:
            sheet = make()
            if len(on_screen) > 1:
                sheet = sheet._replace(name=tr(name))
            offers.append(Offer(sheet.name or sheet.scene.title or name, [sheet], is_showing=is_showing))
        return offers

    return gather


def _is_main(workspace: Workspace, plot: PlotView) -> bool:
    """Tell the plots that a workspace is about from the small charts beside them."""
    return plot is workspace.plot or not Sheet(plot.shown).is_picture


def _has_content(scene: Scene) -> bool:
    charts = scene.guides, scene.grid, scene.bars, scene.trends, scene.diagram
    return bool(len(scene.cloud.points) or len(scene.curve) or any(charts))


def _as_shown(scene: Scene, figures: Sequence[FigureEdits]) -> Scene:
    """Return an English scene in the window's language, with the user's own wording and labels' places."""
    edits = edits_of(scene, figures)
    shown = reworded(in_language(scene.for_print()), edits.own_texts(texts_of(scene)))
    return replace(shown, moved=edits.offsets(scene))


def _sheet_maker(workspace: Workspace, plot: PlotView) -> Callable[[], Sheet]:
    scene = _as_shown(plot.given, workspace.session.store.bench.figures)
    view = plot.view
    opened = workspace.session.spaces.current
    state = workspace.session.store.state
    if opened and workspace.key in _OF_ONE_SPACE:
        return partial(_sheet_of_words, scene, opened, state if workspace.key == "explore" else None, view)
    return partial(Sheet, scene, workspace.vectors_of(plot), view)


def _sheet_of_words(scene: Scene, opened: OpenSpace, state: SpaceState | None = None, view: Box | None = None) -> Sheet:
    """A plot that has a word twice shows it in two spaces, so that neither's neighbours would be right for both."""
    vectors: Vectors | None = None
    if len(set(scene.cloud.words)) == len(scene.cloud.words):
        vectors = vectors_behind(scene, opened, state.map.scope if state else None)
    return Sheet(scene, vectors, view)


@dataclass
class _Remaker:
    project: Project
    in_use: Mapping[str, OpenSpace]
    maps: Sequence[SavedMap]
    models: TextModels
    report: Report
    _read: dict[str, OpenSpace] = field(default_factory=dict)  # the spaces that the window does not have open

    def offer(self, view: View) -> Offer:
        self.report(Progress(_("Making the view {name}", name=view.name)))
        try:
            sheets = [sheet for sheet in self._sheets(view) if _has_content(sheet.scene)]
        except UserError as error:
            return Offer(view.name, is_named=True, problem=str(error))
        named = [
            sheet._replace(
                scene=_as_shown(sheet.scene, self.project.bench.figures),
                name=view.name if len(sheets) == 1 else f"{view.name} ({at + 1})",
            )
            for at, sheet in enumerate(sheets)
        ]
        return Offer(view.name, named, is_named=True, problem="" if named else _("It has no plot."))

    def _opened(self, origin: str) -> OpenSpace:
        if origin not in self.in_use and origin not in self._read:
            opened, _loaded = read_noting(origin, self.project.limit_of(origin), self.report)
            restore_maps(opened, origin, self.maps)
            self._read[origin] = opened.with_placed(self.project.bench.marks.placed)
        return self.in_use.get(origin) or self._read[origin]

    def _sheets(self, view: View) -> Iterator[Sheet]:
        if view.compare and view.compare.page == "usage":
            from explorer.gui.workspaces.compare.usage_page import charts_of

            yield from map(Sheet, charts_of(view.compare, self.project.bench.passages, self.models, self.report))
            return
        if view.compare:
            from explorer.gui.workspaces.compare.results import scenes_of  # late, to keep the start quick

            spaces = {origin: self._opened(origin).space for origin in view.compare.spaces}
            if view.compare.page == "languages" and len(view.compare.spaces) > 1:
                from explorer.gui.workspaces.compare.languages_page import map_of

                yield Sheet(map_of(view.compare, spaces, self.report))
            else:
                yield from map(Sheet, scenes_of(view.compare, spaces, self.report))
            return
        if view.axes and view.axes.page == "periods":
            from explorer.gui.workspaces.axes.periods_page import scene_of

            periods = [self._opened(origin).space for origin in view.axes.following.spaces]
            yield Sheet(scene_of(view.axes, periods, self.report))
            return
        opened = self._opened(view.state.space)
        marks = view.marks_in(self.project.bench.marks)
        if view.axes:
            yield from (_sheet_of_words(scene, opened) for scene in self._axes_scenes(view, opened.space))
        elif view.workspace == "analogies":
            yield _sheet_of_words(solve_puzzle(opened, view.state.analogy).scene, opened)
        elif view.state.similarity.view != "map":
            scene = draw_similarity(opened, view.state, marks).scene
            yield _sheet_of_words(scene, opened, view.state)
        else:
            yield self._map(view.state, opened, marks)

    def _map(self, state: SpaceState, opened: OpenSpace, marks: Marks) -> Sheet:
        zoom = Box(*state.zoom) if state.zoom else None
        try:
            opened.look_up(state.query, 1)
        except UserError:  # the window shows its map all the same
            if state.map.scope.kind == "around":
                raise
            state = replace(state, query="")
        finished = draw_map(opened, state, marks, self.report)
        selected = np.flatnonzero(
            np.isin(finished.word_map.rows, marked_rows(finished.word_map.space, state.selection))
        )
        return _sheet_of_words(replace(finished.scene, selected=selected), opened, state, zoom)

    def _axes_scenes(self, view: View, space: Space) -> Iterator[Scene]:
        from explorer.features.axes.figures import place_words, weat_scene
        from explorer.features.axes.weat import weat

        axes = view.axes
        assert axes
        if axes.page == "axes" and axes.layout:
            plotted = [axis for axis in axes.layout.plotted if axis.high.strip()]
            yield place_words(space, plotted, parse_words(axes.layout.words, space), axes.extremes).scene
        elif axes.page == "test" and axes.test:
            lists = axes.test.lists(space)
            yield weat_scene(weat(space, lists, axes.test_options, self.report), axes.test.names, space, lists)
        else:
            raise UserError(_("A removal is not kept in a view. Show it, and save the page from there."))
