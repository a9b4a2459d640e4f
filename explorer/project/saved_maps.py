"""A map as a project keeps it: by its words, so that it does not depend on their rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import xxhash

from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import ExploreState, MapState
from explorer.formats.fingerprints import Loaded, stamp
from explorer.projection.word_map import Fidelity, WordMap
from explorer.space.origins import Origin
from explorer.space.space import Floats, Rows, Space
from trainers.base.concealing import is_path
from trainers.base.progress import Report
from trainers.text.items import on_disk


@dataclass(frozen=True, kw_only=True)
class MapFacts:
    space: Origin = ""
    map: MapState = field(default_factory=MapState)
    query: str = ""  # only for a word's neighbourhood
    variance: tuple[float, ...] | None = None
    fidelity: tuple[float, int] | None = None
    stopped_at: float | None = None
    vectors: str = ""  # a hash of the vectors that were mapped, which the first projects lack

    @property
    def key(self) -> tuple[str, MapState, str]:
        return self.space, self.map, self.query


class SavedMap(NamedTuple):
    facts: MapFacts
    words: Sequence[str]
    points: Floats


def key_of(state: ExploreState) -> tuple[str, MapState, str]:
    """Return a key that is the same for states that show the same map."""
    return state.space, state.map, state.query if state.map.scope.kind == "around" else ""


def saved(word_map: WordMap, state: ExploreState) -> SavedMap:
    facts = MapFacts(
        space=state.space,
        map=state.map,
        query=key_of(state)[2],
        variance=word_map.variance,
        fidelity=word_map.fidelity,
        stopped_at=word_map.stopped_at,
        vectors=_hash(word_map.space, word_map.rows),
    )
    return SavedMap(facts, [word_map.space.words[row] for row in word_map.rows.tolist()], word_map.points)


def restored(one: SavedMap, space: Space) -> WordMap | None:
    """Restore the map, or return None if the space has changed or the map does not fit its own facts."""
    facts = one.facts
    width = one.points.shape[1]
    if width != len(facts.variance or "xy") or not all(word in space for word in one.words):
        return None
    rows = space.rows(one.words)
    options = facts.map.options.relevant()
    if facts.vectors and facts.vectors != _hash(space, rows):
        return None
    fidelity = facts.fidelity and Fidelity(*facts.fidelity)
    return WordMap(space, rows, one.points, options, facts.variance, fidelity or None, stopped_at=facts.stopped_at)


def _hash(space: Space, rows: Rows) -> str:
    digest = xxhash.xxh3_64()
    for start in range(0, len(rows), 4096):
        digest.update(space.vectors[rows[start : start + 4096]].astype("<f4", "C", copy=False).data)
    return digest.hexdigest()


def read_noting(origin: str, limit: int | None, report: Report) -> tuple[OpenSpace, Loaded | None]:
    """Read a space, and note what its files are now. There is no note for one that is bundled or on the hub."""
    if not is_path(origin):
        return OpenSpace.read(origin, limit, report), None
    before = stamp(on_disk(Path(origin)))
    opened = OpenSpace.read(origin, limit, report)
    return opened, Loaded(origin, opened.space.files, before)


def gather_maps(
    states: Iterable[ExploreState],
    spaces: Mapping[str, OpenSpace],
    earlier: Sequence[SavedMap],
    *,
    slow_only: bool = False,
) -> list[SavedMap]:
    """Return each state's map, unless it is bundled: as it was made, or if its space is not open, as it was saved."""
    found = []
    before = {one.facts.key: one for one in earlier}
    for key, state in {key_of(state): state for state in states}.items():
        opened = spaces.get(state.space)
        made = opened.kept_map(state.map, state.query) if opened else None
        if opened and made and made is not opened.opening_map and not (slow_only and made.variance):
            found.append(saved(made, state))
        elif not made and key in before:
            found.append(before[key])
    return found


def restore_maps(opened: OpenSpace, origin: str, maps: Iterable[SavedMap]) -> None:
    for one in maps:
        if one.facts.space == origin and (word_map := restored(one, opened.space)):
            opened.restore(word_map, one.facts.map.scope, one.facts.query)
