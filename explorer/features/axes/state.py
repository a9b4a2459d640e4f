"""What the Axes workspace shows."""

from dataclasses import dataclass, field, replace

from explorer.features.axes.directions import Axis, ExtremeOptions
from explorer.features.axes.weat import BiasTest, WeatOptions
from explorer.space.origins import Origin
from trainers.base.options import Options, option
from trainers.base.wording import _

PAGES = ("axes", "test", "periods", "remove")
SUBJECTS = {"axis": _("Words on an axis"), "test": _("Bias test")}


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The user's axes, and what is plotted on them."""

    axes: tuple[Axis, ...] = (Axis(),)
    across: int = 0  # places in `axes`
    up: int | None = None
    words: str = ""  # as typed; with none, the extremes are plotted

    def __post_init__(self) -> None:
        if not all(0 <= at < len(self.axes) for at in (self.across, self.up) if at is not None):
            raise ValueError("an axis is plotted that is not in the list of axes")

    @property
    def plotted(self) -> tuple[Axis, ...]:
        return tuple(self.axes[at] for at in (self.across, self.up) if at is not None)

    def with_across(self, axis: Axis) -> "Layout":
        """Return the layout with that axis plotted across. It joins the list if it is not there yet."""
        axes = self.axes if axis in self.axes else (*self.axes, axis)
        return replace(self, axes=axes, across=axes.index(axis))

    def among(self, own: "Layout | None") -> "Layout":
        """Return the same plot, with those axes in the list too."""
        axes = tuple(dict.fromkeys([*(own.axes if own else ()), *self.plotted]))
        up = None if self.up is None else axes.index(self.axes[self.up])
        return Layout(axes=axes, across=axes.index(self.axes[self.across]), up=up, words=self.words)


@dataclass(frozen=True, kw_only=True)
class Removal:
    """How a space was made from another."""

    source: Origin = ""
    result: Origin = ""
    axis: Axis = field(default_factory=Axis)
    keep: str = ""
    limit: int | None = None  # if only the source's first words were open


@dataclass(frozen=True, kw_only=True)
class FollowOptions(Options):
    floor: int = option(
        10,
        _("Minimum count"),
        _("In a period, a rarer word is left out of a list, and its own point is doubtful."),
        high=10**9,
    )


@dataclass(frozen=True, kw_only=True)
class Following:
    """The spaces through which the plotted axis, or the bias test, is followed."""

    spaces: tuple[Origin, ...] = ()  # in the order of time
    noise: Origin = ""  # the file of their repeats
    is_own: bool = False  # the user has chosen them; otherwise they keep up with those of Compare
    shown_in: Origin = ""  # the space that chose the ready examples when they were last shown
    subject: str = "axis"
    options: FollowOptions = field(default_factory=FollowOptions)

    def __post_init__(self) -> None:
        if self.subject not in SUBJECTS:
            raise ValueError(f"Axes cannot follow {self.subject!r}")

    def without_looks(self) -> "Following":
        return replace(self, shown_in="") if self.is_own else replace(self, spaces=(), noise="", shown_in="")


@dataclass(frozen=True, kw_only=True)
class AxesState:
    page: str = PAGES[0]
    layout: Layout | None = None  # None stands for the first ready example that suits the space
    extremes: ExtremeOptions = field(default_factory=ExtremeOptions)
    test: BiasTest | None = None  # likewise
    earlier_tests: tuple[BiasTest, ...] = ()  # the user's own, set aside for another
    test_options: WeatOptions = field(default_factory=WeatOptions)
    keep: str = ""  # the words that removing a direction leaves as they are
    removals: tuple[Removal, ...] = ()
    following: Following = field(default_factory=Following)
    placed_in: Origin = ""  # the space in which each page was last shown
    tested_in: Origin = ""

    def __post_init__(self) -> None:
        if self.page not in PAGES:
            raise ValueError(f"Axes has no page named {self.page!r}")

    def with_test(self, test: BiasTest | None) -> "AxesState":
        """The one that was showing is set aside, unless its lists are empty."""
        own = [one for one in (*self.earlier_tests, self.test) if one and any(part.words.strip() for part in one.sets)]
        return replace(self, test=test, earlier_tests=tuple(one for one in dict.fromkeys(own) if one != test))

    def showing(self, view: "AxesState") -> "AxesState":
        """Return the state with what an earlier one showed, and with every axis and test that was made since."""
        state = replace(self, page=view.page, extremes=view.extremes, test_options=view.test_options)
        page = view.page
        if page == "periods":
            state = replace(state, following=view.following)
            page = "test" if view.following.subject == "test" else "axes"
        if page != "axes":
            state = replace(state.with_test(view.test), keep=view.keep)
        if page != "test" and view.layout:
            state = replace(state, layout=view.layout.among(self.layout))
        return state

    def made(self, origin: str) -> Removal | None:
        return next((one for one in self.removals if one.result == origin), None)
