"""What a typed list, or pasted groups, make of Explore's state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from explorer.features.explore.state import (
    GROUP_COLOURING,
    GROUP_COLOURS,
    ExploreState,
    Group,
    MapState,
    Marks,
    Scope,
)
from explorer.projection.options import MapOptions
from explorer.space.groups import NamedWords, read_groups
from explorer.space.space import Space
from explorer.space.word_lists import parse_words

_State = TypeVar("_State", bound=ExploreState)
_FEWEST_FOR_MDS = 4  # fewer words lie in a plane already
_MOST_FOR_MDS = 200  # as many as are all labelled


def with_groups(marks: Marks, groups: Sequence[NamedWords]) -> Marks:
    """Return the marks with those groups after the others. One takes the place, and the colour, of its namesake."""
    earlier = {group.name: group.colour for group in marks.groups}
    names = {group.name for group in groups}
    others = tuple(group for group in marks.groups if group.name not in names)
    are_enough = len(earlier.keys() | names) <= len(GROUP_COLOURS)  # or else only those on this map are kept apart
    taken = [colour for name, colour in earlier.items() if are_enough or name in names]
    new = []
    for name, words in groups:
        colour = earlier.get(name) or min(GROUP_COLOURS, key=taken.count)
        taken.append(colour)
        new.append(Group(name=name, colour=colour, words=words))
    return replace(marks, groups=(*others, *new))


def words_of(groups: Sequence[NamedWords]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for group in groups for word in group.words))


def method_for(words: Sequence[str]) -> str:
    """Choose how to lay out a list. PCA puts over three groups on top of one another, and t-SNE crowds their labels."""
    if len(words) < _FEWEST_FOR_MDS:
        return "pca"
    return "mds" if len(words) <= _MOST_FOR_MDS else "tsne"


def _listed_map(words: Sequence[str]) -> MapState:
    return MapState(scope=Scope(kind="list", words=tuple(words)), options=MapOptions(method=method_for(words)))


def read_listed(text: str, space: Space, marks: Marks) -> tuple[Sequence[str], Marks, dict[str, str]]:
    """Read the words that a command or a script lists. Named groups also give marks, and the usual method for them."""
    groups = read_groups(text, space)
    if not groups:
        return parse_words(text, space), marks, {}
    words = words_of(groups)
    return words, with_groups(marks, groups), {"method": method_for(words)}


def showing_groups(state: _State, groups: Sequence[NamedWords]) -> _State:
    """Return the state that maps just those groups, in their colours."""
    map_state = _listed_map(words_of(groups))
    similarity = replace(state.similarity, source="list")
    return replace(state, map=map_state, colouring=GROUP_COLOURING, selection=(), view=None, similarity=similarity)


def showing_list(state: _State, words: Sequence[str]) -> _State:
    """Return the state that maps just those words."""
    similarity = replace(state.similarity, view="map")
    return replace(state, map=_listed_map(words), selection=(), view=None, similarity=similarity)
