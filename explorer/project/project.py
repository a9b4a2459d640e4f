"""Everything that a project holds and that undo brings back, as one frozen value."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from explorer.drawing.rewording import FigureEdits
from explorer.features.analogies.examples import first_analogy, first_query
from explorer.features.analogies.state import AnalogyState
from explorer.features.axes.state import AxesState
from explorer.features.compare.state import CompareState
from explorer.features.concordance.state import PassagesState
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import GROUP_COLOURING, MOST_GROUPS, ExploreState, Group, Marks
from explorer.features.senses.state import SensesState
from explorer.project.aside import Aside
from explorer.project.forms import Forms, Pages
from explorer.space.origins import Origin
from explorer.space.text_space import TextSpace

# A view that the user has named, to come back to.

WITH_VIEWS = ("explore", "analogies", "axes", "compare")


@dataclass(frozen=True, kw_only=True)
class SpaceState(ExploreState):
    """What Explore and Analogies show of one space."""

    analogy: AnalogyState = field(default_factory=AnalogyState)


def first_state(opened: OpenSpace, origin: str) -> SpaceState:
    """Return what a space opens on. No ready question would suit texts."""
    state = SpaceState(space=origin, map=opened.first_map())
    if isinstance(opened.space, TextSpace):
        return replace(state, recalled_map=state.map)
    return replace(state, query=first_query(opened.space), analogy=first_analogy(opened))


@dataclass(frozen=True, kw_only=True)
class View:
    name: str = ""
    workspace: str = "explore"
    state: SpaceState = field(default_factory=SpaceState)
    axes: AxesState | None = None  # for a view of that workspace
    compare: CompareState | None = None
    groups: tuple[Group, ...] = ()  # those that colour its list of words, since pasting others deletes them

    def __post_init__(self) -> None:
        if not (self.name and self.state.space):
            raise ValueError("it has no name or no space")

    def keeping_groups(self, marks: Marks) -> "View":
        if self.workspace != "explore" or self.state.colouring != GROUP_COLOURING:
            return self
        listed = set(self.state.map.scope.words)
        return replace(self, groups=tuple(group for group in marks.groups if listed.issuperset(group.words)))

    def marks_in(self, marks: Marks) -> Marks:
        """Return the marks with any of this view's groups that are gone. One that is still there stays as it is now.

        A group is also gone if its name has passed to one that has none of its words.
        """
        groups = {group.name: group for group in marks.groups}
        for kept in self.groups:
            present = groups.get(kept.name)
            if present is None or (kept.words and set(present.words).isdisjoint(kept.words)):
                groups[kept.name] = kept
        return replace(marks, groups=tuple(groups.values())[:MOST_GROUPS])


# The user's work that does not belong to one space.


@dataclass(frozen=True, kw_only=True)
class Bench:
    views: tuple[View, ...] = ()
    senses: SensesState = field(default_factory=SensesState)
    marks: Marks = field(default_factory=Marks)
    passages: PassagesState = field(default_factory=PassagesState)
    axes: AxesState = field(default_factory=AxesState)
    compare: CompareState = field(default_factory=CompareState)
    forms: Forms = field(default_factory=Forms)
    aside: tuple[Aside, ...] = ()  # the latest first
    figures: tuple[FigureEdits, ...] = ()

    def figures_with(self, edits: FigureEdits) -> tuple[FigureEdits, ...]:
        """Return the figures' edits with those in place of the same figure's. Empty ones are not kept."""
        figures = {one.figure: one for one in (*self.figures, edits)}
        return tuple(one for one in figures.values() if one.labels or one.texts)

    def aside_from(self, box: str) -> list[Aside]:
        return [one for one in self.aside if one.box == box]

    def with_aside(self, texts: Iterable[Aside]) -> "Bench":
        aside = tuple(dict.fromkeys([*texts, *self.aside]))
        return self if aside == self.aside else replace(self, aside=aside)

    def without_aside(self, texts: Collection[object]) -> "Bench":
        return replace(self, aside=tuple(one for one in self.aside if one not in texts))

    def without_looks(self) -> "Bench":
        """Leave out what only says where the user has looked, which is no edit."""
        axes = replace(self.axes, page=AxesState.page, placed_in="", tested_in="")
        axes = replace(axes, following=axes.following.without_looks())
        forms = replace(self.forms, pages=Pages())
        return replace(self, axes=axes, compare=replace(self.compare, page=""), forms=forms)


@dataclass(frozen=True, kw_only=True)
class Listed:
    """A space, as it was left."""

    state: SpaceState = field(default_factory=SpaceState)
    limit: int | None = None  # how many of its first words are read

    def __post_init__(self) -> None:
        if not self.state.space or (self.limit is not None and self.limit < 1):
            raise ValueError("it names no space, or none of its words")


@dataclass(frozen=True, kw_only=True)
class Project:
    spaces: tuple[Listed, ...] = ()
    current: Origin = ""
    bench: Bench = field(default_factory=Bench)

    def __post_init__(self) -> None:
        if self.current and self.current not in (one.state.space for one in self.spaces):
            raise ValueError("the current space is not among its spaces")

    def limit_of(self, origin: str) -> int | None:
        """Return how many first words of a space are read, if not all."""
        return next((one.limit for one in self.spaces if one.state.space == origin), None)

    def without_looks(self) -> "Project":
        return replace(self, bench=self.bench.without_looks())

    @property
    def states(self) -> list[SpaceState]:
        """Return the states of the spaces and of the named views."""
        return [*(one.state for one in self.spaces), *(view.state for view in self.bench.views)]
