"""A space that is in use: its index, and the maps made of it so far."""

import copy
import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import xxhash
from numpy.typing import NDArray

from explorer.features.explore.filters import fitting, ranked
from explorer.features.explore.state import USUAL_COUNT, MapState, Scope
from explorer.features.texts.encoders import allow_phrases
from explorer.formats import bundled
from explorer.formats.reading import read_space
from explorer.projection.map_cache import cached_check, cached_map, cached_regions, latest_map
from explorer.projection.opening_map import FIRST_OPTIONS, load_first_layout, load_opening_map
from explorer.projection.options import MapOptions
from explorer.projection.region_finding import centred, find_regions
from explorer.projection.regions import Regions
from explorer.projection.word_map import Runner, WordMap, run_here
from explorer.settings import load_settings
from explorer.space.columns import passing
from explorer.space.estimates import Placed
from explorer.space.index import Index
from explorer.space.neighbours import Match, nearest_words
from explorer.space.reading import Reading, Word, WordList, read_query
from explorer.space.space import Floats, Rows, Space
from explorer.space.text_space import TextSpace, whole_texts
from explorer.space.word_lists import listed_rows, listed_with_new
from trainers.base.errors import UserError
from trainers.base.options import check_count
from trainers.base.progress import Report, silent
from trainers.base.wording import _

_REGIONS_KEPT = 4
_MAPS_KEPT = 8  # however large
_POINTS_KEPT = 4_000_000  # in all, if there are more maps than that


@dataclass(frozen=True, eq=False)
class Answer:
    """How typed text was read, what that points at, and what lies there."""

    reading: Reading
    direction: Floats
    matches: list[Match]
    recall: float | None = None  # of the search, if it was approximate

    @property
    def words(self) -> list[str]:
        return self.reading.words

    @property
    def is_word(self) -> bool:
        return isinstance(self.reading, Word)

    @property
    def is_list(self) -> bool:
        return isinstance(self.reading, WordList)

    @property
    def name(self) -> str:
        return self.reading.name


_Key = tuple[tuple[str, ...], bytes, MapOptions]


def _own_words(space: Space) -> tuple[str, ...]:
    """Return what tells a part of a space, which was made for one map, from the whole and from other parts."""
    return () if space.whole is space else tuple(space.words)


def _key(space: Space, rows: Rows, options: MapOptions) -> _Key:
    return _own_words(space), np.asarray(rows, np.intp).tobytes(), options.relevant()


def _asked(scope: Scope, query: str) -> tuple[Scope, str]:
    return scope, query if scope.kind == "around" else ""


class OpenSpace:
    """Any thread may call these methods."""

    def __init__(self, space: Space, opening_map: WordMap | None = None, bundled_name: str = "") -> None:
        self.space = space
        self.index = Index(space)
        self.opening_map = opening_map
        self._bundled_name = bundled_name
        self.unlabelled = bundled.unlabelled_words() if bundled_name else frozenset()
        self._maps: OrderedDict[_Key, WordMap] = OrderedDict()
        self._regions: dict[tuple[tuple[str, ...], bytes, float], Regions] = {}
        self._fitting: dict[str, NDArray[np.uint8]] = {}  # for each pattern so far, a bit for each word
        self._saved_rows: dict[tuple[Scope, str], Rows] = {}  # of a project's maps whose words were chosen by rank
        self.placed: tuple[Placed, ...] = ()  # as asked for; the space takes those that it lacks
        self._lock = threading.Lock()

    @classmethod
    def read(cls, origin: str | Path, limit: int | None = None, report: Report = silent) -> "OpenSpace":
        space = read_space(origin, limit, report, load_settings().cache())
        space.limit = limit
        if isinstance(space, TextSpace):
            allow_phrases(space)
        if not (isinstance(origin, str) and origin in bundled.TITLES):
            return cls(space)
        opening_map = load_opening_map(space, origin) if limit is None else None
        return cls(space, opening_map, origin)

    def with_placed(self, placed: Sequence[Placed]) -> "OpenSpace":
        """Return the same space, with its index and maps, in which those new words have estimated vectors."""
        twin = copy.copy(self)
        twin.placed = tuple(placed)
        twin.space = space = self.space.with_placed(placed)
        twin.index = self.index.over(space)
        twin.opening_map = self.opening_map and replace(self.opening_map, space=space)
        with self._lock:
            whole = [(key, one) for key, one in self._maps.items() if one.space is self.space]
            twin._regions = {key: regions for key, regions in self._regions.items() if not key[0]}
        twin._maps = OrderedDict(
            (key, twin.opening_map if twin.opening_map and one is self.opening_map else replace(one, space=space))
            for key, one in whole
        )
        return twin

    def first_map(self) -> MapState:
        """Return what to show on opening: something that is ready at once, or for texts their atlas."""
        if self.opening_map:
            return MapState(scope=Scope(count=len(self.space)), options=self.opening_map.options)
        return MapState(scope=Scope(count=self.usual_count), options=MapOptions.from_values(self.usual_options))

    @property
    def usual_options(self) -> dict[str, str]:
        """Return the options of a map of everything that are not the defaults. PCA would give texts no areas."""
        return {"method": "tsne"} if isinstance(self.space, TextSpace) else {}

    def recall_map(self, report: Report = silent) -> MapState | None:
        """Take the latest t-SNE or UMAP of the top words from the cache, and return the state that shows it."""
        word_map = None if self.opening_map else latest_map(load_settings().cache(), self.space, report)
        if word_map is None:
            return None
        self.keep(word_map)
        return MapState(scope=Scope(count=len(word_map.rows)), options=word_map.options)

    @property
    def usual_count(self) -> int:
        """Return how many top words to map: all of them, if none is known to be commoner than another."""
        return USUAL_COUNT if self.space.frequency.known else max(USUAL_COUNT, len(self.space))

    def look_up(self, text: str, count: int, *, exact: bool = True) -> Answer:
        """Read any text, and find its neighbours. The fast index serves only words, on which its recall is measured."""
        space = self.space
        reading = read_query(text, space)
        direction = reading.direction(space)
        recall = self.index.recall if isinstance(reading, Word) and not exact else None
        own = {*reading.words, *(part for word in reading.words for part in space.parts(word))}
        return Answer(
            reading, direction, nearest_words(self.index, direction, count, own, exact=recall is None), recall
        )

    def search_texts(self, text: str, count: int) -> list[Match]:
        """Find the texts nearest to whatever is typed. One that equals it is the best answer, and so is kept."""
        return nearest_words(self.index, read_query(text, self.space).direction(self.space), count)

    def choose_words(self, scope: Scope, query: str = "", report: Report = silent) -> tuple[Space, Rows, str]:
        """Return what `choose_rows` does, with the space that the rows belong to.

        If a phrase or an estimated word is to be mapped, that is a small space of only the mapped words.
        """
        space = self.space
        if (
            scope.kind in ("list", "selection")
            and not scope.is_filtered
            and (part := listed_with_new(space, scope.words))
        ):
            return part[0], np.arange(len(part[0])), part[1]
        rows, note = self.choose_rows(scope, query, report)
        if scope.kind == "around" and space.placed:
            new = [word for word in read_query(query, space).words if space.estimate_of(word)]
            if new:
                words = [*new, *(space.words[row] for row in rows.tolist())][: max(scope.count, len(new))]
                return space.of_only(dict(zip(words, words, strict=True))), np.arange(len(words)), note
        return space, rows, note

    def choose_rows(self, scope: Scope, query: str = "", report: Report = silent) -> tuple[Rows, str]:
        """Return the rows to map, and a note on any listed words that had to be left out."""
        saved = self._saved_rows.get(_asked(scope, query))
        if saved is None:
            return self._choose_afresh(scope, query, report)
        with suppress(UserError):
            if set(self._choose_afresh(scope, query, report)[0].tolist()) == set(saved.tolist()):
                return saved, ""
        return saved, _(
            "This map has the words that it was saved with. Change the count or a filter to rank them afresh."
        )

    def _choose_afresh(self, scope: Scope, query: str, report: Report) -> tuple[Rows, str]:
        space = self.space
        check_count(scope.count)
        allowed = self.allowed(scope, report)
        if scope.kind == "top":
            order = space.frequency.order
            return order[allowed[order]][: scope.count], ""
        if scope.kind == "around":
            answer = self.look_up(query, len(space) if scope.is_filtered else scope.count)
            note = ""
            rows = space.rows([*answer.words, *(match.word for match in answer.matches)])
            rows = rows[allowed[rows]][: max(scope.count, len(answer.words))]
        else:
            rows, note = listed_rows(space, scope.words)
            rows = rows[allowed[rows]]
        if not len(rows):
            remedy = _("No listed word passes the filter.") if scope.is_filtered else _("List at least one word.")
            raise UserError(_("There is nothing to map. {note}", note=note or remedy))
        return rows, note

    def allowed(self, scope: Scope, report: Report) -> NDArray[np.bool_]:
        """Mark the words that pass a scope's filters."""
        allowed = passing(self.space.columns, scope.where) if scope.where else np.ones(len(self.space), bool)
        if scope.ranks:
            allowed = allowed & ranked(self.space, scope.ranks)
        if scope.pattern:
            if scope.pattern not in self._fitting:
                self._fitting[scope.pattern] = np.packbits(fitting(whole_texts(self.space), scope.pattern, report))
            allowed = allowed & np.unpackbits(self._fitting[scope.pattern], count=len(allowed)).view(bool)
        if not allowed.any():
            raise UserError(_("No word passes all the filters together. Widen one."))
        return allowed

    def word_map(
        self,
        rows: Rows,
        options: MapOptions,
        report: Report = silent,
        run: Runner = run_here,
        part: Space | None = None,
    ) -> WordMap:
        """Return a map from memory or from the cache on disk, or else make it. The rows are those of any `part`."""
        space = self.space if part is None else part
        if kept := self._kept(space, rows, options):
            return kept
        if self.opening_map and _key(space, rows, options) == _key(self.space, self.opening_map.rows, FIRST_OPTIONS):
            return self.keep(load_first_layout(self.space, self._bundled_name))
        return self.keep(cached_map(load_settings().cache(), space, rows, options.relevant(), report, run))

    def measured(self, word_map: WordMap, report: Report = silent) -> WordMap:
        """Return a map with its fidelity, which the cache on disk may know already."""
        return cached_check(load_settings().cache(), word_map, report)

    def kept_map(self, state: MapState, query: str) -> WordMap | None:
        """Return the map that a state shows, if it has been made. It may be one that was stopped early."""
        if state.scope.pattern and state.scope.pattern not in self._fitting:  # it may be slow, and has made no map
            return None
        try:
            space, rows, _note = self.choose_words(state.scope, query)
            return self._kept(space, rows, state.options)
        except UserError:
            return None

    def keep(self, word_map: WordMap) -> WordMap:
        """Remember a map, so that going back to it is instant, and shows the very same points."""
        key = _key(word_map.space, word_map.rows, word_map.options)
        opening = self.opening_map
        if (
            opening
            and key == _key(opening.space, opening.rows, opening.options)
            and np.array_equal(opening.points, word_map.points)
        ):
            word_map = opening  # which also has landmarks and named regions
        with self._lock:
            maps = self._maps
            maps[key] = word_map
            maps.move_to_end(key)
            while len(maps) > _MAPS_KEPT and sum(len(one.rows) for one in maps.values()) > _POINTS_KEPT:
                del maps[min(list(maps)[:-1], key=lambda old: maps[old].variance is None)]  # PCA is soon made again
        return word_map

    def restore(self, word_map: WordMap, scope: Scope, query: str) -> None:
        """Keep a project's map, which goes on showing its own words even if the space now ranks others first."""
        if self.space.frequency.basis != "file" and (scope.kind == "top" or scope.ranks):
            self._saved_rows[_asked(scope, query)] = word_map.rows
        self.keep(word_map)

    def forget(self, word_map: WordMap) -> None:
        """Drop a map that was stopped early, so that it is made afresh."""
        with self._lock:
            self._maps.pop(_key(word_map.space, word_map.rows, word_map.options), None)

    def _kept(self, space: Space, rows: Rows, options: MapOptions) -> WordMap | None:
        key = _key(space, rows, options)
        opening = self.opening_map
        with self._lock:
            if key in self._maps:
                self._maps.move_to_end(key)
                return self._maps[key]
        return opening if opening and key == _key(opening.space, opening.rows, opening.options) else None

    def regions(self, word_map: WordMap, detail: float, is_draft: bool, report: Report = silent) -> Regions:
        """Return a map's regions. Those of PCA and of a draft are found in all dimensions, and so are shared."""
        if word_map.regions and detail == 1:
            return word_map.regions
        digest = xxhash.xxh3_128(np.ascontiguousarray(word_map.rows).data)
        as_areas = word_map.variance is None and not is_draft
        if as_areas:
            digest.update(np.ascontiguousarray(word_map.points).data)
        key = _own_words(word_map.space), digest.digest(), detail
        with self._lock:
            found = self._regions.get(key)
        if found is None:
            find = partial(
                find_regions,
                word_map.space,
                word_map.rows,
                word_map.points,
                as_areas=as_areas,
                detail=detail,
                avoided=bundled.coarse_words(),
                report=report,
            )
            found = cached_regions(load_settings().cache(), word_map, detail, find) if as_areas else find()
            found = found.named_after(word_map.regions) if word_map.regions else found
            with self._lock:
                self._regions = dict([*self._regions.items(), (key, found)][-_REGIONS_KEPT:])
        return found if as_areas else centred(found, word_map.points)
