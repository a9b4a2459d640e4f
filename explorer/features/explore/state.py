"""What Explore shows and what the user has marked, as frozen values that refer to words and never to rows."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from explorer.projection.options import MapOptions, MapStyle
from explorer.space.estimates import Placed
from explorer.space.origins import Origin
from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, option
from trainers.base.wording import _

# Stronger than the colours of regions, and legible on either theme. The first six are Okabe and Ito's,
# with the blues last, since the chosen word is blue.
GROUP_COLOURS = ("#d55e00", "#009e73", "#cc79a7", "#e69f00", "#0072b2", "#56b4e9", "#8a5fd3", "#a6761d")
MOST_GROUPS = 40
MOST_PINNED = 500
MOST_COMPARED = 200  # words in a heat map or a graph, so that each can be labelled
USUAL_COUNT = 10_000
USUAL_NEIGHBOURHOOD = 100
FIRST_NEIGHBOURHOOD = 40  # in the window: so many can all be labelled at the width of a column
USUAL_ROTATION = (30.0, 20.0)
USUAL_COLOURING = "cluster"
GROUP_COLOURING = "groups"
COLUMN = "column:"  # before the name of a metadata column, as a colouring


@dataclass(frozen=True, kw_only=True)
class Group:
    name: str = "Group"
    colour: str = GROUP_COLOURS[0]
    words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise UserError(_("A group has no name. Give it one."))
        if not isinstance(self.colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", self.colour):
            raise UserError(
                _("The group {name} has no colour that can be read. Write one as #d55e00.", name=quoted(self.name))
            )


@dataclass(frozen=True, kw_only=True)
class Rename:
    """The user's own name for a region. Its words find the region again on a map where it has another name."""

    old: str = ""
    new: str = ""
    words: tuple[str, ...] = ()  # an even sample of them
    size: int = 0  # how many it had in all

    def __post_init__(self) -> None:
        if not all(isinstance(name, str) and name.strip() for name in (self.old, self.new)) or self.size < 0:
            raise UserError(_("To rename a region, give its old name and its new one."))


@dataclass(frozen=True, kw_only=True)
class Marks:
    groups: tuple[Group, ...] = ()  # a word in several takes the colour of the last
    pinned: tuple[str, ...] = ()
    renames: tuple[Rename, ...] = ()
    placed: tuple[Placed, ...] = ()  # new words, with the sentences from which their vectors are estimated

    def __post_init__(self) -> None:
        names = [group.name for group in self.groups]
        if len(names) > MOST_GROUPS:
            raise UserError(
                _("There can be up to {most_groups} groups. Delete one, or join some.", most_groups=MOST_GROUPS)
            )
        if twice := [name for name in names if names.count(name) > 1]:
            raise UserError(_("Two groups are named {twice}. Give each its own name.", twice=quoted(twice[0])))
        if len(self.pinned) > MOST_PINNED:
            raise UserError(
                _(
                    "Up to {most_pinned} labels can be pinned. Unpin some, or make a group of the words.",
                    most_pinned=MOST_PINNED,
                )
            )

    def group(self, name: str) -> Group | None:
        return next((group for group in self.groups if group.name == name), None)

    def placing_of(self, word: str) -> Placed | None:
        return next((one for one in self.placed if one.is_called(word)), None)

    def placing(self, word: str, new: Placed | None) -> "Marks":
        """Return these with `new` in place of any sentences for that word. None deletes them."""
        others = tuple(one for one in self.placed if not one.is_called(word))
        return replace(self, placed=(*others, new) if new else others)

    def free_colour(self) -> str:
        """Return the first of the colours that are least used."""
        return min(GROUP_COLOURS, key=[group.colour for group in self.groups].count)

    def adding(self, name: str, words: Iterable[str], colour: str = "") -> "Marks":
        """Return these with the words in the group of that name, which is made in `colour` if there is none."""
        group = self.group(name) or Group(name=name, colour=colour or self.free_colour())
        return self.replacing(name, replace(group, words=tuple(dict.fromkeys((*group.words, *words)))))

    def replacing(self, name: str, new: Group | None) -> "Marks":
        """Return these with `new` in place of the group of that name, or after the others. None deletes it."""
        groups = [new if group.name == name else group for group in self.groups]
        if not self.group(name):
            groups.append(new)
        return replace(self, groups=tuple(group for group in groups if group))


@dataclass(frozen=True, kw_only=True)
class Scope:
    """Which words are mapped."""

    kind: str = "top"  # "top" words, those "around" the query, a "selection" or a "list"
    count: int = USUAL_COUNT  # for "top" and "around"
    words: tuple[str, ...] = ()  # for "selection" and "list"
    where: str = ""  # a filter on the metadata, such as "group=a"
    pattern: str = ""  # a filter on the spelling, such as "un*" or "/^un/"
    ranks: str = ""  # a filter on the place in the file, such as "100..5000"

    @property
    def is_filtered(self) -> bool:
        return bool(self.where or self.pattern or self.ranks)

    def filtered_like(self, other: "Scope") -> "Scope":
        return replace(self, where=other.where, pattern=other.pattern, ranks=other.ranks)

    def subject(self, query: str) -> str:
        """Say for a title which words these are, where the picture does not show that."""
        parts = []
        if self.kind == "around":
            parts.append(_("neighbours of “{query}”", query=query))
        if self.ranks:
            parts.append(_("ranks {ranks}", ranks=self.ranks))
        return ", ".join(filter(None, (*parts, self.pattern, self.where)))


@dataclass(frozen=True, kw_only=True)
class MapState:
    scope: Scope = field(default_factory=Scope)
    options: MapOptions = field(default_factory=MapOptions)


@dataclass(frozen=True, kw_only=True)
class SimilarityOptions(Options):
    count: int = option(
        0,
        _("Neighbours"),
        _("How many of the nearest words to show. The usual is 11 in a heat map, and 24 in a graph."),
        high=MOST_COMPARED - 1,
        or_usual=True,
    )
    order: str = option(
        "given",
        _("Order"),
        _("Clustered puts similar words side by side in a heat map, by average linkage."),
        choices={"given": _("as given"), "clustered": _("clustered")},
    )
    threshold: float | None = option(
        0.0,
        _("Threshold"),
        _("A graph joins two words if their cosine is at least this. The usual gives a word four to seven edges."),
        low=-1,
        high=1,
        optional=True,
    )


@dataclass(frozen=True, kw_only=True)
class SimilarityState:
    """The heat map or the graph, which Explore can show in place of the map."""

    view: Literal["map", "heat", "graph"] = "map"
    source: Literal["query", "list"] = "query"  # of the words; the list is the map's own
    options: SimilarityOptions = field(default_factory=SimilarityOptions)


@dataclass(frozen=True, kw_only=True)
class TextList:
    """What the table under a map of texts lists."""

    kind: Literal["all", "nearest", "selection", "duplicates", "outliers", "mislabelled", "regions"] = "all"
    near: str = ""  # the last phrase that was typed, which stays while the texts that it found are read
    label: str = ""  # the column of labels; with none, the likeliest
    containing: str = ""
    where: str = ""  # a filter on the metadata, such as "topic=climate"
    sort: str = ""  # the key of a column; with none, the list has its own order
    is_descending: bool = False


@dataclass(frozen=True, kw_only=True)
class ExploreState(MapStyle):
    """What Explore shows of one space."""

    space: Origin = ""  # a bundled name or an absolute path
    query: str = ""
    map: MapState = field(default_factory=MapState)
    similarity: SimilarityState = field(default_factory=SimilarityState)
    text_list: TextList = field(default_factory=TextList)
    colouring: str = USUAL_COLOURING  # a key of COLOURINGS, or COLUMN and the name of a metadata column
    exact: bool = False  # never use the fast index
    selection: tuple[str, ...] = ()
    is_region_selected: bool = False  # the selection came from a click on a region, and not from the lasso
    recalled_map: MapState | None = None  # the one that the space opened on, if that was a t-SNE or UMAP
    view: tuple[float, float, float, float] | None = None  # the zoom: left, bottom, right, top. None shows everything
    view_query: str | None = None  # the query when the zoom was set, since a neighbourhood's map changes with it
    rotation: tuple[float, float] = USUAL_ROTATION  # of three components, in degrees: round the upright axis, and tilt

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.view is not None:
            check_view(self.view)
        if not all(map(math.isfinite, self.rotation)):
            raise UserError(
                _("The rotation is {rotation}, but it must be two angles in degrees.", rotation=self.rotation)
            )

    @property
    def compared_list(self) -> tuple[str, ...]:
        """Return the listed words of the heat map or the graph, or none if those follow the query."""
        return self.map.scope.words if self.similarity.source == "list" else ()

    @property
    def shown_text_list(self) -> TextList:
        """`text_list`, unless it is of a selection that has been cleared."""
        is_void = self.text_list.kind == "selection" and not self.selection
        return replace(self.text_list, kind="all") if is_void else self.text_list

    @property
    def is_query_aside(self) -> bool:
        """Say whether the map is about a list or groups, so that the query is only something that was looked up."""
        if self.map.scope.kind == "around" or self.colouring == "similarity":
            return False
        return bool(self.map.scope.words) or self.colouring == GROUP_COLOURING

    @property
    def zoom(self) -> tuple[float, float, float, float] | None:
        """`view`, unless it belongs to the map of another word's neighbourhood."""
        return None if self.map.scope.kind == "around" and self.view_query not in (None, self.query) else self.view


def check_view(view: tuple[float, float, float, float]) -> None:
    left, bottom, right, top = view
    if not all(abs(edge) < 1e9 for edge in view) or min(right - left, top - bottom) < 1e-15:
        raise UserError(
            _("The view is {view}, but it must be left, bottom, right and top, with some room between them.", view=view)
        )
