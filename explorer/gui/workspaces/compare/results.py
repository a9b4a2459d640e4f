"""Works out, in the background, what the state asks to be shown. Only what has changed is done again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from explorer.drawing.scene import Scene
from explorer.features.compare.comparison import Neighbour, Series
from explorer.features.compare.example import example_series
from explorer.features.compare.figures import (
    Stop,
    commonest,
    frequency_scene,
    linked_maps,
    path_figure,
    ranking_scene,
    word_path,
)
from explorer.features.compare.frequency_change import Frequencies
from explorer.features.compare.noise import read_noise
from explorer.features.compare.ranking import Ranking
from explorer.features.compare.state import ADDRESSES, CompareState
from explorer.features.compare.typed_word import spelt_in
from explorer.features.train.library import record_of
from explorer.formats.fingerprints import Loaded, Stamp, stamp
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.project.saved_maps import read_noting
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.text.items import on_disk


class Version(NamedTuple):
    """What tells one reading of a file from another."""

    origin: str
    limit: int | None
    stamp: Stamp | None


class Key(NamedTuple):
    """What each stage of the work depends on."""

    files: Sequence[Version] = ()  # the spaces, and then the noise
    ranking: object = None
    word: object = None


@dataclass(frozen=True, eq=False)
class Detail:
    """One word."""

    word: str = ""
    lists: Sequence[Sequence[Neighbour]] = ()
    maps: Sequence[Scene] = ()
    stops: Sequence[Stop] = ()
    path: Scene = field(default_factory=Scene)
    problem: UserError | None = None
    note: str = ""  # on how the typed word was read


@dataclass(frozen=True, eq=False)
class Shown:
    key: Key = field(default_factory=Key)
    files: Mapping[Version, Space] = field(default_factory=dict)
    loaded: Mapping[str, Loaded] = field(default_factory=dict)  # of those that are not open in the window
    series: Series | None = None
    with_texts: frozenset[str] = frozenset()  # the origins that are trained models
    noise_problem: str = ""
    ranking: Ranking | None = None
    chart: Scene = field(default_factory=Scene)
    frequencies: Frequencies | None = None
    frequency_chart: Scene = field(default_factory=Scene)
    detail: Detail = field(default_factory=Detail)
    problem: UserError | None = None


_NOTHING = Shown()
_EXAMPLE = Version(ADDRESSES, None, None)


class Results(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._query = Query(session.jobs)
        self.shown = Shown()  # the last answer
        self.current = self.shown  # the same, or nothing if that is of other spaces than the chosen ones

    @property
    def excuse(self) -> str:
        """Say why there is nothing to show, for a page that has nothing."""
        state = self._session.store.bench.compare
        if len(state.spaces) < 2 and not state.shows_example:
            return _("Choose two spaces above, or train some on the Texts page.")
        if self.current.problem or self.current.detail.problem:
            return _("There is nothing to show.")
        if state.shows_example:
            return _("Reading the State of the Union messages of two periods, to see which words changed…")
        return _("Comparing…")

    def refresh(self) -> None:
        state = self._session.store.bench.compare
        before = self.shown
        stamps = [self._stamped(origin) for origin in (*state.spaces, state.noise)]
        if state.shows_example:
            stamps = [_EXAMPLE]
        key = Key(stamps, (state.places, state.options), (state.word, state.mapped))
        if not self._query.is_new(key):
            return
        if len(state.spaces) < 2 and not state.shows_example:
            self._query.drop()
            self._take(Shown(key))
            return
        self.current = before if before.key.files == stamps else _NOTHING
        opened = {origin: one.space for origin, one in self._session.spaces.in_use.items()}

        def stopped(error: UserError | None = None) -> None:
            self._take(Shown(key, problem=error or UserError(_("The comparison was stopped."))))

        self._query.start(partial(_work_out, state, key, before, opened), self._take, stopped, cancelled=stopped)
        self.changed.emit()

    def retry(self) -> None:
        self.shown = Shown()
        self._query.forget()
        self.refresh()

    def _take(self, shown: Shown) -> None:
        self.shown = self.current = shown
        for origin, loaded in shown.loaded.items():
            if origin not in self._session.spaces.in_use and self._session.spaces.loaded.get(origin) is not loaded:
                self._session.spaces.note_loaded(origin, loaded)
        self.changed.emit()

    def _stamped(self, origin: str) -> Version:
        """A space that is open is compared as the window has it, whatever has become of its file."""
        session = self._session
        if origin in session.spaces.in_use and origin in session.spaces.loaded:
            return Version(origin, session.store.project.limit_of(origin), session.spaces.loaded[origin].stamp)
        return Version(origin, session.store.project.limit_of(origin), stamp(on_disk(Path(origin))))


def scenes_of(state: CompareState, spaces: Mapping[str, Space], report: Report) -> Sequence[Scene]:
    """Return the plots of the page that a named view shows. `spaces` has all that it compares, by their origins."""
    if not state.shows_example and (len(state.spaces) < 2 or state.page == "texts"):
        return ()
    files = [Version(origin, None, None) for origin in (*state.spaces, state.noise)]
    shown = _work_out(state, Key(files), Shown(), spaces, report)
    if state.page in ("maps", "path") and shown.detail.problem:
        raise shown.detail.problem
    if shown.problem:
        raise shown.problem
    scenes = {"frequency": [shown.frequency_chart], "maps": shown.detail.maps, "path": [shown.detail.path]}
    return scenes.get(state.page, [shown.chart])


def _work_out(state: CompareState, key: Key, shown: Shown, opened: Mapping[str, Space], report: Report) -> Shown:
    if key.files != shown.key.files or not shown.series:
        shown = _read(state, key.files[:-1], shown, opened, report)
    series = shown.series
    ranking = shown.ranking
    assert series
    if key.ranking != shown.key.ranking or not ranking:
        try:
            ranking = series.rank(state.places, state.options, report)
        except UserError as error:
            return replace(
                shown, key=key, ranking=None, chart=Scene(), frequencies=None, detail=Detail(), problem=error
            )
        shown = replace(shown, ranking=ranking, chart=ranking_scene(ranking), problem=None, frequencies=None)
        if series.occurrences(*state.places):
            frequencies = series.frequencies(state.places, state.options, report)
            shown = replace(shown, frequencies=frequencies, frequency_chart=frequency_scene(frequencies))
    return replace(shown, key=key, detail=_detail(series, ranking, state.word or ranking.words[0], state.mapped))


def _read(
    state: CompareState, versions: Sequence[Version], before: Shown, opened: Mapping[str, Space], report: Report
) -> Shown:
    if state.shows_example:
        return Shown(series=example_series(report))
    files: dict[Version, Space] = {}
    loaded = {origin: one for origin, one in before.loaded.items() if origin in state.spaces}
    for version in versions:
        report(Progress(_("Opening {name}", name=Path(version.origin).name)))
        space = opened.get(version.origin) or before.files.get(version)
        if space is None:
            read, note = read_noting(version.origin, version.limit, report)
            space = read.space
            if note:
                loaded[version.origin] = note
        files[version] = space
    noise = None
    noise_problem = ""
    try:
        noise = read_noise(Path(state.noise)) if state.noise else None
    except UserError as error:
        noise_problem = str(error)
    with_texts = frozenset(one for one in state.spaces if (record := record_of(Path(one))) and record.sources)
    series = Series([files[version] for version in versions], noise)
    return Shown(files=files, loaded=loaded, series=series, with_texts=with_texts, noise_problem=noise_problem)


def _detail(series: Series, ranking: Ranking, word: str, mapped: str) -> Detail:
    try:
        word, note = spelt_in(series, word)
        stops = word_path(series, word, ranking.options)
    except UserError as error:
        return Detail(word, problem=error)
    try:
        detail = Detail(word, stops=stops, path=path_figure(series, word, stops), note=note)
    except UserError as error:
        detail = Detail(word, stops=stops, path=Scene(message=str(error)), note=note)
    try:
        lists = series.side_by_side(word, ranking.pair, ranking.options)
        others = commonest(ranking) if mapped == "common" else ()
        if doubt := series.doubt(*ranking.pair):
            return replace(detail, lists=lists, maps=[Scene(message=doubt), Scene()])
        return replace(detail, lists=lists, maps=linked_maps(series, ranking.pair, ranking.options, word, others))
    except UserError as error:
        return replace(detail, problem=error)
