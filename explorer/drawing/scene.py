"""Everything that a plot shows, with no Qt and no colours in it."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.camera import Box, Camera, bounds_of
from explorer.drawing.density import Density, dot_sizes, find_density
from explorer.drawing.theme import Theme
from explorer.projection.regions import Regions
from explorer.space.space import Floats, Rows
from trainers.text_model import Occurrence

CROWDED = 400  # up to so many points, nearly every word gets a label, and there is no need for an overview
FEW_TEXTS = 30  # the same for texts, whose labels are long
ALL_LABELLED = 200  # up to so many points in view, every one gets a label
COAST = 0.06  # how far the regions of a small map reach beyond its points, as a share of its width and height
MOST_STRETCH = 2.0  # of one axis against the other, in a scene that `stretches`
_FEWEST_CRAMPED = 100
_LEAST_ROOM = 1500  # square pixels of a map for each label
_TIERS = 24
_WHOLE = 1.4
_CLOSE = 3.0  # magnifications between which the overview fades


class Categories(NamedTuple):
    """A legend in which colour n stands for names[n]."""

    names: Sequence[str]
    title: str = ""
    lumps_rest: bool = False  # the last name stands for all the others, which are grey and lie beneath
    colours: Sequence[str] = ()  # the user's own, for all but the rest. Such points stand out
    are_regions: bool = False  # colour n is a `Region.colour`
    swatches: Sequence[int] = ()  # the colour of each name, if not its own number


class Ramp(NamedTuple):
    """A legend in which colours run evenly from `low` to `high`."""

    title: str
    low: str
    high: str


class Arrow(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    style: str = "solid"  # "dashed" for an offset that was copied; "dotted", with no head, for the gap that is left


class Link(NamedTuple):
    """A plain line between two points of the cloud, such as an edge of a graph. A label may cover it."""

    start: int
    end: int
    strength: float = 0.0  # from 0 to 1; a stronger one is thicker and darker


class Guide(NamedTuple):
    """A dashed line to compare a curve with. Its name is written at its last point."""

    name: str
    points: Floats
    series: int | None = None  # makes it solid, in that category's colour


class Bar(NamedTuple):
    name: str
    value: float
    text: str
    note: str = ""
    strong: bool = False
    series: int = 0  # its colour, and its place in its group, if the bars are upright
    group: int = 0


class Bars(NamedTuple):
    bars: tuple[Bar, ...]
    full: float | None = None
    upright: bool = False


class Trend(NamedTuple):
    """A value for each period, between the ends of its interval. NaN leaves out a point or an interval."""

    name: str  # for the legend; empty for a lone series
    values: Sequence[float]
    lows: Sequence[float]
    highs: Sequence[float]
    doubtful: Sequence[bool] = ()  # such a point is hollow, and its lines are dotted


class Trends(NamedTuple):
    periods: Sequence[str]
    series: Sequence[Trend]


@dataclass(frozen=True, eq=False)
class Grid:
    """A square heat map. Its cells show their values when they are large enough."""

    values: Floats
    low: float
    high: float
    names: Sequence[str]
    bands: Sequence[int] = ()  # each row's category, whose colour runs along the edges
    band_names: Sequence[str] = ()  # written beside the bands, when the rows are too thin for their own names
    details: Sequence[str] = ()  # what the pointer shows of each row, if more than its name
    chosen: tuple[int, int] | None = None  # a row and a column
    is_similarity: bool = False  # the values are symmetric, and the diagonal says nothing, so it is left uncoloured


class TaggedRow(NamedTuple):
    name: str
    tags: Sequence[int]
    words: Sequence[tuple[int, int, bool]]  # where each starts and ends, and whether it is marked as odd


@dataclass(frozen=True, eq=False)
class Tagging:
    """One sentence, cut into words in several ways."""

    characters: str
    rows: Sequence[TaggedRow]
    chosen: int | None = None  # a row


@dataclass(frozen=True, eq=False)
class Lattice:
    """A column for each character, with a box for each of the four tags."""

    characters: str
    texts: Sequence[Sequence[str]]  # (characters, 4); empty for a tag that cannot be
    best: Sequence[int] = ()  # the tags of a path
    right: Sequence[int] = ()
    edges: Sequence[tuple[int, int, int]] = ()  # a column, the tag before it, and its own tag
    badges: Mapping[tuple[int, int], str] = field(default_factory=dict)  # by column and tag
    chosen: int | None = None  # a column


def _no_points() -> Floats:
    return np.empty((0, 2), np.float32)


@dataclass(frozen=True, eq=False)
class Cloud:
    """The points. Scenes that differ only in their marks share one, and with it the cached values."""

    points: Floats = field(default_factory=_no_points)  # (n, 2); earlier points are labelled first
    words: Sequence[str] = ()
    colours: NDArray[np.uint8] = field(default_factory=lambda: np.empty(0, np.uint8))
    legend: Categories | Ramp = Categories(())
    notes: frozenset[int] = frozenset()  # points that are not words, such as where a sum lands
    occurrences: Sequence[Occurrence] = ()  # for each point, if the points are a word's uses
    texts: Sequence[str] = ()  # for each point, if `words` are only the names of texts
    most_labels: int | None = None
    regions: Regions | None = None
    unlabelled: Rows = field(default_factory=lambda: np.empty(0, np.intp))  # points that get a label only if asked for

    @property
    def has_region_colours(self) -> bool:
        return isinstance(self.legend, Categories) and self.legend.are_regions

    @property
    def has_areas(self) -> bool:
        return self.regions is not None and self.regions.are_areas

    @property
    def is_crowded(self) -> bool:
        """Say whether there are too many points to be read by their own labels."""
        return len(self.points) > (FEW_TEXTS if self.texts else CROWDED)

    def real_words(self) -> Sequence[str]:
        return [word for at, word in enumerate(self.words) if at not in self.notes] if self.notes else self.words

    @cached_property
    def bounds(self) -> Box:
        return bounds_of(self.points)

    @cached_property
    def shore(self) -> Box:
        """Return the bounds of the points together with their regions' outlines."""
        rings = [ring for region in self.regions or () if region.level == 0 for ring in region.outline]
        return bounds_of(np.concatenate([np.reshape(self.bounds, (2, 2)), *rings]))

    def moved(self, points: Floats) -> "Cloud":
        """Return the same words elsewhere, keeping what is cached and does not depend on where they are."""
        twin = copy.copy(self)
        vars(twin).update(points=points, regions=None if self.has_areas else self.regions)
        for name in ("bounds", "shore", "layered", "sizes", "density"):
            vars(twin).pop(name, None)
        return twin

    def relabelled(self, words: Sequence[str]) -> "Cloud":
        """Return the same points under other spellings, keeping what is cached."""
        twin = copy.copy(self)
        vars(twin).update(words=words)
        return twin

    @cached_property
    def density(self) -> Density:
        return find_density(self.points, self.bounds)

    @cached_property
    def members(self) -> Rows:
        """Return the points that are in one of the user's groups."""
        count = len(self.legend.colours) if isinstance(self.legend, Categories) else 0
        return np.flatnonzero(self.colours < count)

    @cached_property
    def is_short_token(self) -> NDArray[np.bool_]:
        """Mark common tokens such as "e" and "co", which say little about the region that they would label."""
        is_short_token = np.zeros(len(self.points), bool)
        is_short_token[:20_000] = [len(word) < 3 and word.isascii() for word in self.words[:20_000]]
        return is_short_token

    @cached_property
    def layered(self) -> tuple[Floats, NDArray[np.uint8]]:
        """Return points and colours from bottom to top, in long runs of one colour."""
        return np.ascontiguousarray(self.points.take(self._order, axis=0), np.float32), self.colours[self._order]

    @cached_property
    def sizes(self) -> Floats:
        """Return by how much each dot of `layered` is enlarged. Only an atlas has dots of several sizes."""
        if not self.has_areas or len(self.points) <= CROWDED:
            return np.ones(len(self.points), np.float32)
        return dot_sizes(self.layered[0], self.bounds)

    @cached_property
    def _order(self) -> Rows:
        """The strong end of a ramp lies on top. Categories take turns, so that none hides the rest."""
        key = self.colours.astype(np.uint16)
        if isinstance(self.legend, Categories) and not (self.has_region_colours and self.has_areas):
            key += (np.linspace(_TIERS, 0, len(key), endpoint=False).astype(np.uint16)) << 8
            if self.legend.lumps_rest:
                key = np.where(self.colours == len(self.legend.names) - 1, 0, key + 1)
        return np.argsort(key, kind="stable")


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene:
    cloud: Cloud = field(default_factory=Cloud)
    chosen: tuple[int, ...] = ()  # points in the accent colour
    related: tuple[int, ...] = ()  # ringed, and labelled before the rest
    has_passing_marks: bool = False  # those two come from a search, which the figure is not about
    landmarks: tuple[int, ...] = ()  # labelled before the rest, with no ring
    pinned: tuple[int, ...] = ()  # labelled whenever they are in view
    labels_all: bool = False  # even the cloud's `unlabelled` points, since the user listed them
    moved: Mapping[int, tuple[float, float]] = field(default_factory=dict)  # from a point to its label's middle, pixels
    selected: Rows = field(default_factory=lambda: np.empty(0, np.intp))
    outlined: int = 0  # so many first points get a patch round each colour
    region_names: Sequence[str] = ()  # for each of the cloud's regions, if they are to be written
    chosen_region: int | None = None  # the one whose points are `selected`
    shaded: bool = False  # the regions' areas are drawn, or if they have none, thick parts while zoomed out
    axes: tuple[tuple[str, tuple[float, float]], ...] = ()  # of a view that can be rotated: each name, and its tip
    arrows: tuple[Arrow, ...] = ()
    links: tuple[Link, ...] = ()
    curve: Floats = field(default_factory=_no_points)
    curve_name: str = ""
    guides: tuple[Guide, ...] = ()
    bars: Bars | None = None
    trends: Trends | None = None
    grid: Grid | None = None
    diagram: Tagging | Lattice | None = None
    title: str = ""
    caption: str = ""
    message: str = ""  # shown in the middle, in place of data
    x_label: str = ""
    y_label: str = ""
    chart: Box | None = None  # for a chart, the range of its numbered axes; a map has none
    logarithmic: bool = False  # the chart's coordinates are powers of ten
    whole_x: bool = False  # the chart's x counts something
    whole_y: bool = False
    extent: Box | None = None  # what a map shows, if not just its points
    stretches: bool = False  # to fill its frame, which its caption must say; any other map has one scale
    stretch_note: str = ""  # lets a map be stretched while it `is_cramped`, and then ends its caption
    own_legend: Categories | Ramp | None = None  # as the user has worded it

    @property
    def legend(self) -> Categories | Ramp:
        """Return the cloud's legend. A map that is too small to have its regions' names written on it lists them."""
        if self.own_legend:
            return self.own_legend
        regions = self.cloud.regions
        if regions and self.region_names and self.cloud.has_region_colours and not self.cloud.is_crowded:
            numbers = regions.levels[0] if len(regions.levels[0]) > 1 else ()
            real = [number for number in numbers if regions[number].is_real]
            names = [self.region_names[number] for number in real]
            return Categories(names, are_regions=True, swatches=[regions[number].colour for number in real])
        return self.cloud.legend

    def for_print(self) -> "Scene":
        """Return the scene without the marks that only answer a search or a click on screen."""
        if not self.has_passing_marks:
            return self
        grid = replace(self.grid, chosen=None) if self.grid else None
        diagram = replace(self.diagram, chosen=None) if self.diagram else None
        return replace(self, chosen=(), related=(), grid=grid, diagram=diagram, has_passing_marks=False)

    def camera(self, area: Box, view: Box | None = None) -> Camera:
        home = self.home(area)
        if self.chart:
            return Camera(view or home, area, aspect=None)
        if not (self.stretches or self.is_cramped(area)):
            return Camera(view or home, area)
        filling = area.width / home.width * home.height / area.height
        return Camera(view or home, area, min(MOST_STRETCH, max(1 / MOST_STRETCH, filling)))

    def is_cramped(self, area: Box) -> bool:
        """Say whether the map may be stretched, and has so many labels that one scale would leave them no room.

        A crowded one shows its regions' names, which are laid out for one scale.
        """
        count = len(self.cloud.points)
        if not self.stretch_note or self.cloud.is_crowded or not _FEWEST_CRAMPED < count <= ALL_LABELLED:
            return False
        home = self.home(area)
        scale = Camera(home, area).scale_x
        return home.width * home.height * scale**2 < _LEAST_ROOM * count

    def overview_strength(self, camera: Camera) -> float:
        """Return how strongly the overview shows: 1 while most of a crowded map is in view, and 0 close up."""
        if len(self.cloud.points) <= CROWDED:
            return 0.0
        magnification = camera.scale_x / self.camera(camera.area).scale_x
        return min(1.0, max(0.0, (_CLOSE - magnification) / (_CLOSE - _WHOLE)))

    def home(self, area: Box) -> Box:
        """Return the view that shows everything in that many pixels, with room for the outermost labels."""
        if self.chart:
            return self.chart
        if self.cloud.has_areas and self.cloud.is_crowded:
            shore = self.cloud.shore
            return shore.grown(0.02 * shore.width, 0.015 * shore.height)
        box = self.extent or self.cloud.bounds
        size = max(box.width, box.height) or 1.0
        box = box.grown(max(0.0, size / 50 - box.width / 2), max(0.0, size / 50 - box.height / 2))
        few = len(self.cloud.points) <= CROWDED and not self.extent
        across = min(0.12, (56 if few else 30) / area.width)
        up = min(0.06, (26 if few else 12) / area.height)
        least = 1.05 * COAST if self.cloud.has_areas else 0
        return box.grown(box.width * max(least, across / (1 - 2 * across)), box.height * max(least, up / (1 - 2 * up)))


def palette_of(cloud: Cloud, theme: Theme) -> tuple[str, ...]:
    if not isinstance(cloud.legend, Categories):
        return theme.ramp
    if cloud.legend.are_regions:
        return theme.region_colours
    if cloud.legend.colours or len(cloud.legend.names) == cloud.legend.lumps_rest == 1:
        return (*cloud.legend.colours, theme.grey)
    return (*theme.categories[:-1], theme.grey) if cloud.legend.lumps_rest else theme.categories


def bar_scene(bars: Sequence[Bar], title: str, caption: str = "", full: float | None = None) -> Scene:
    """`full` is the value of a bar that fills the width, if not the highest."""
    return Scene(bars=Bars(tuple(bars), full), title=title, caption=caption)


def trend_scene(
    trends: Trends, title: str, y_label: str, caption: str = "", span: tuple[float, float] | None = None
) -> Scene:
    """Chart some series through the periods. `span` is the range of the values' axis, if not that of the data."""
    numbers = [
        one
        for trend in trends.series
        for part in (trend.values, trend.lows, trend.highs)
        for one in part
        if np.isfinite(one)
    ]
    low, high = span or (min(numbers, default=0.0), max(numbers, default=1.0))
    air = 0.04 * (high - low) or 0.5
    legend = Categories([trend.name for trend in trends.series if trend.name])
    chart = Box(-0.5, low - air, len(trends.periods) - 0.5, high + air)
    return Scene(cloud=Cloud(legend=legend), trends=trends, chart=chart, title=title, y_label=y_label, caption=caption)
