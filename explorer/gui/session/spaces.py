"""The spaces that a window has open: reading them in the background, switching between them, and freeing them."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Signal

from explorer.downloads import hub
from explorer.features.analogies.examples import fits
from explorer.features.explore.open_space import OpenSpace
from explorer.features.train.library import has_vectors, saved_models
from explorer.formats import bundled
from explorer.formats.files.choices import title_of
from explorer.formats.fingerprints import Loaded
from explorer.gui.jobs.runner import Jobs, Queries
from explorer.gui.session.store import Store, renaming
from explorer.project.codec import with_files
from explorer.project.file import is_project
from explorer.project.project import Project, SpaceState, first_state
from explorer.project.saved_maps import SavedMap, gather_maps, read_noting, restore_maps
from explorer.project.unsaved import space_holds_work
from explorer.space.expression import looks_like_a_sum
from explorer.space.index import load_faiss
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.model import SUFFIX


class Spaces(QObject):
    changed = Signal()  # which spaces are open or on offer
    asked = Signal()  # a file is about to be read
    opened = Signal(str)
    file_read = Signal(str)  # one of the user's own, to list among the recent ones
    open_failed = Signal(str, object, object)  # the origin, the limit, and a UserError
    project_wanted = Signal(str)  # the file that was to be opened is a project
    model_renamed = Signal(str, str)
    forgotten = Signal(str)  # there is no longer a space of that origin
    warned = Signal(object)

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__(store)
        self._store = store
        self._opening = Queries(jobs, is_opening=True)
        self.project_reading = self._opening[""]  # a project that is being read counts as a space on its way
        self._checksums = Queries(jobs)
        self._indexing = Queries(jobs)
        self.in_use: dict[str, OpenSpace] = {}  # by origin: a bundled name or an absolute path
        self.loaded: dict[str, Loaded] = {}  # the files behind what is shown, as they were when they were read
        self.read_aside: WeakValueDictionary[str, Space] = WeakValueDictionary()  # not open, but held by some page
        self._examples: dict[str, SpaceState] = {}  # what each space opened on
        self._saved_maps: Sequence[SavedMap] = ()  # for spaces that are not open
        store.changed.connect(self._place_words)  # before any widget listens

    @property
    def current(self) -> OpenSpace | None:
        return self.in_use.get(self._store.state.space)

    def map_gatherer(self) -> "partial[list[SavedMap]]":
        """Return a function that gathers the maps worth saving. Any thread may call it."""
        return partial(gather_maps, self._store.project.states, dict(self.in_use), self._saved_maps)

    def take_project(self, project: Project, maps: Sequence[SavedMap], missing: Collection[str]) -> None:
        """Replace the project with another. Every space is read afresh, once it is wanted."""
        self._store.projects_taken += 1
        for origin in {*self.in_use, *self._store.listed}:
            self._free(origin)
        self._opening.drop_all()
        self.loaded = {}
        self._saved_maps = maps
        if project.current in missing:
            found = (one.state.space for one in project.spaces if one.state.space not in missing)
            project = replace(project, current=next(found, ""))
        self.bring_back(project)

    def bring_back(self, project: Project) -> None:
        earlier = {*self.in_use, *self._store.listed}
        self._store.take(project)
        for origin in earlier.difference(self._store.listed):
            self._free(origin)
        self.show(self._store.listed.get(project.current, SpaceState()))
        self.changed.emit()
        if not project.current:
            self.open_something()

    def show(self, state: SpaceState) -> None:
        """Make exactly that state the current one, and read its space if need be."""
        self._store.become(state)
        if state.space and state.space not in self.in_use:
            self.open(state.space, limit=self._store.limits.get(state.space), quietly=True)

    def relocate(self, old: str, new: str) -> None:
        """A file that the state names is now somewhere else. Its space is read afresh."""
        self._free(old)
        self._rename(old, new)
        self.bring_back(self._store.project)

    def note_asked(self, query: str) -> None:
        """The user has asked that of the current space, so it is their own even if the space opened on it."""
        origin = self._store.state.space
        if origin in self._examples and self._examples[origin].query == query:
            self._examples[origin] = replace(self._examples[origin], query="")

    def open_something(self) -> None:
        """Choose some space, if none is showing or on its way."""
        if self.current is None and not self._opening.are_running:
            self.choose(next(iter(self.in_use or bundled.TITLES)))

    def on_offer(self) -> dict[str, str]:
        """Return a title for each space that is bundled, trained here, or open."""
        origins = dict.fromkeys([*bundled.TITLES, *map(str, filter(has_vectors, saved_models())), *self._store.listed])
        names = {
            origin: bundled.TITLES.get(origin) or title_of(origin.removeprefix(hub.PREFIX)).removesuffix(SUFFIX)
            for origin in origins
        }
        names |= {
            origin: _("{name}, first {count:,}", name=names[origin], count=n)
            for origin in self._store.listed
            if (n := self._store.limits.get(origin))
        }
        repeated = {name for name in names.values() if list(names.values()).count(name) > 1}
        return {
            origin: name + f" ({Path(origin).parent.name})" if name in repeated else name
            for origin, name in names.items()
        }

    def choose(self, origin: str) -> None:
        """Switch to a space, opening it first if need be."""
        if origin not in self.in_use:
            self.open(origin, limit=self._store.limits.get(origin))
            return
        state = self._store.listed[origin]
        space = self.in_use[origin].space
        # Asking the same of two spaces is the simplest comparison, so questions carry over where they can.
        # What a space opened on is no question of the user's, and so displaces none.
        query = self._store.state.query
        example = self._examples.get(self._store.state.space, SpaceState())
        if query != example.query and fits(space, "solve", query) and not looks_like_a_sum(state.query):
            state = replace(state, query=query)
        asked = self._store.state.analogy
        analogy = state.analogy
        if fits(space, "solve", asked.expression) and asked.expression != analogy.expression:
            if asked.is_own("expression"):
                analogy = analogy.with_typed("expression", asked.expression).with_examples(expected="")
            elif not analogy.is_own("expression") and asked.expression != example.analogy.expression:
                analogy = analogy.with_examples(expression=asked.expression, expected="")
        state = replace(state, analogy=analogy)
        self._store.become(state)

    def open(
        self, origin: str, then: Callable[[], object] | None = None, *, limit: int | None = None, quietly: bool = False
    ) -> None:
        """Read a space in the background. A file that is already open is read afresh. `quietly` shows no warnings."""
        is_named = origin in bundled.TITLES or origin.startswith(hub.PREFIX)
        if not is_named and origin not in self._store.listed:
            origin = os.path.abspath(origin)
        if not is_named and is_project(origin):
            self.project_wanted.emit(origin)
            return
        maps = () if origin in self.in_use else self._saved_maps

        def work(report: Report) -> tuple[OpenSpace, SpaceState, Loaded | None]:
            report(Progress(_("Opening {name}", name=title_of(origin))))
            opened, loaded = read_noting(origin, limit, report)
            first = first_state(opened, origin)
            if recalled := opened.recall_map(report):
                first = replace(first, map=recalled, recalled_map=recalled)
            restore_maps(opened, origin, maps)
            load_faiss()  # or the first neighbours would have to share the GIL with the loading of numba
            return opened, first, loaded

        def done(result: tuple[OpenSpace, SpaceState, Loaded | None]) -> None:
            opened, first, loaded = result
            was_listed = origin in self._store.listed and origin not in self.in_use
            self.in_use[origin] = opened
            self._examples[origin] = first
            self._place_words()
            self._store.limits[origin] = limit
            if loaded:
                self.note_loaded(origin, loaded)
            if not was_listed and not (origin in self._store.listed and space_holds_work(self._store.listed[origin])):
                self._store.listed[origin] = first
            if not is_named and Path(origin) not in saved_models():
                self.file_read.emit(origin)
            if not was_listed:
                self.choose(origin)
            elif not quietly or self._store.state.space == origin:  # otherwise the user has moved on
                self._store.become(self._store.listed[origin])
            if not quietly:
                self.opened.emit(origin)
            self.changed.emit()
            self._build_index(origin)
            if then:
                then()

        def stopped(error: UserError | None = None) -> None:
            self.changed.emit()
            if error:
                self.open_failed.emit(origin, limit, error)
            if origin not in bundled.TITLES:
                self.open_something()

        if origin in self.in_use:
            self._store.finishing.emit()
        if self.in_use:
            self.asked.emit()
        self._opening[origin].start(work, done, stopped, cancelled=stopped)

    def note_loaded(self, origin: str, loaded: Loaded) -> None:
        """Take a file's checksum now, in the background. If that fails or is cancelled, saving takes it."""
        self.loaded[origin] = loaded
        self._checksums[origin].start(partial(loaded.fingerprint, origin), lambda _result: None, lambda _error: None)

    def model_moved(self, old: str, new: str | None) -> None:
        """Follow a model of the library that was renamed, or deleted if `new` is empty."""
        if new:
            if opened := self.in_use.pop(old, None):
                self.in_use[new] = opened
                opened.space.name = Path(new).name.removesuffix(SUFFIX)
                self._indexing[old].drop()
                self._build_index(new)
            self._rename(old, new)
            self.model_renamed.emit(old, new)
            self._store.changed.emit()
        elif list(self.in_use) == [old]:
            self.open(next(iter(bundled.TITLES)), then=lambda: self.model_moved(old, None))
        else:
            if old in self._store.listed:
                self.close(old)
            self._store.file_moved.emit(old, "")
        self.changed.emit()

    def close(self, closing: str = "") -> None:
        """Free a space, or else the current one, unless it is the only one."""
        closing = closing or self._store.state.space
        if others := [origin for origin in self.in_use if origin != closing]:
            if closing == self._store.state.space:
                self.choose(others[-1])
            self._free(closing)
            self._store.listed.pop(closing, None)
            self._store.changed.emit()
            self.changed.emit()

    def _free(self, origin: str) -> None:
        """Let go of a space, but keep the maps of its named views."""
        if opened := self.in_use.pop(origin, None):
            states = [view.state for view in self._store.bench.views if view.state.space == origin]
            self._saved_maps = [*self._saved_maps, *gather_maps(states, {origin: opened}, (), slow_only=True)]
        self.loaded.pop(origin, None)
        self._indexing[origin].drop()
        self.forgotten.emit(origin)

    def _rename(self, old: str, new: str) -> None:
        change = renaming(old, new)
        self.loaded = {change(origin): loaded for origin, loaded in self.loaded.items()}
        self._saved_maps = [one._replace(facts=with_files(one.facts, change)) for one in self._saved_maps]
        self.forgotten.emit(old)
        self._store.rename(old, new)

    def _place_words(self) -> None:
        """Give every open space the words that are placed in the project."""
        placed = self._store.bench.marks.placed
        for origin, opened in list(self.in_use.items()):
            if opened.placed != placed:
                self.in_use[origin] = opened.with_placed(placed)
                self._build_index(origin)

    def _build_index(self, origin: str) -> None:
        """Build the approximate index. Searches are exact meanwhile, and stay so if it is cancelled."""

        def failed(error: UserError) -> None:
            self.warned.emit(_("Searches stay exact, since the fast index could not be built. {error}", error=error))

        def build(report: Report) -> None:
            index.space.spellings.prepare()  # or the window would wait for it at the first word in another case
            index.build(report)

        if not (index := self.in_use[origin].index).is_built:
            self._indexing[origin].start(build, lambda _result: self._store.changed.emit(), failed)
