"""The table of projections, and the options of a map.

A field of either class has a control in the window, a flag of `plot`, a keyword in Python, a key in a saved project
and a place in the record of the method.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from explorer.projection import mds, tsne, umap
from explorer.space.space import Floats
from trainers.base.options import Options, option
from trainers.base.wording import _


@dataclass(frozen=True)
class Projection:
    """A way of placing words: on principal components, or by refining a map of the first two.

    `refine(graph, start, report, *, ...)` returns (words, 2) points. Its keyword-only arguments name its options.
    `neighbours_needed` and `summary` are given the number of words and the options' values.
    """

    title: str
    refine: Callable[..., Floats] | None = None
    summary: Callable[[int, Mapping[str, Any]], str] | None = None  # for the caption
    neighbours_needed: Callable[[int, Mapping[str, Any]], int] = lambda _words, _options: 0  # by each word of the graph
    components: tuple[str, ...] = ()  # the options that choose the components, if there is no `refine`
    lacking: Callable[[], str] = lambda: ""  # what keeps it from running here, with the remedy
    most_words: int | None = None
    needs_process: bool = False  # it cannot be interrupted, so the window runs it in a process that can be ended

    def takes(self, words: int) -> bool:
        return self.most_words is None or words <= self.most_words

    @cached_property
    def option_names(self) -> tuple[str, ...]:
        if self.refine is None:
            return self.components
        arguments = inspect.signature(self.refine).parameters.values()
        return tuple(argument.name for argument in arguments if argument.kind is argument.KEYWORD_ONLY)


PCA = Projection("PCA", components=("x_component", "y_component"))
PROJECTIONS = {
    "pca": PCA,
    "pca3": Projection("3D", components=("x_component", "y_component", "z_component")),
    "mds": Projection("MDS", mds.mds, mds.summary, mds.neighbours_needed, most_words=mds.MOST_WORDS),
    "tsne": Projection("t-SNE", tsne.tsne, tsne.summary, tsne.neighbours_needed),
    "umap": Projection(
        "UMAP", umap.umap, umap.summary, umap.neighbours_needed, lacking=umap.lacking, needs_process=True
    ),
}


@dataclass(frozen=True, kw_only=True)
class MapOptions(Options):
    """Where the words are placed. A change in one of these makes another map."""

    method: str = option(
        "pca",
        _("Method"),
        _(
            "PCA is instant and keeps the large-scale shape. 3D shows three of its components, and can be rotated. "
            "MDS spreads a short list out by its cosines. "
            "t-SNE and UMAP keep neighbours together, but the distances between their clumps mean little."
        ),
        choices=tuple(PROJECTIONS),
    )
    x_component: int = option(1, _("X axis"), _("The principal component drawn from left to right."), low=1, high=50)
    y_component: int = option(2, _("Y axis"), _("The principal component drawn from bottom to top."), low=1, high=50)
    z_component: int = option(3, _("Z axis"), _("The third principal component of the 3D view."), low=1, high=50)
    perplexity: int = option(
        0,
        _("Perplexity"),
        _("About how many neighbours t-SNE keeps close. The usual is 10, with equal weights on all but a small map."),
        high=200,
        or_usual=True,
    )
    neighbours: int = option(15, _("Neighbours"), _("How many neighbours UMAP keeps close."), low=2, high=200)
    min_distance: float = option(
        0.1, _("Min. distance"), _("How closely UMAP may pack the points (min_dist), from 0 to 1."), high=1
    )
    seed: int = option(1, _("Seed"), _("The same seed gives the same t-SNE or UMAP map."), high=2**31 - 1)

    @classmethod
    def names_for(cls, method: str) -> list[str]:
        """Return the options that bear on a method: its own, and those that belong to no method in particular."""
        owned = {name for projection in PROJECTIONS.values() for name in projection.option_names}
        shared = [name for name in cls.specs() if name not in owned and name != "method"]
        return [*PROJECTIONS[method].option_names, *shared]

    def relevant(self) -> Self:
        """Return these with the other methods' options at their defaults, so that equal maps have equal options."""
        return type(self)(method=self.method, **{name: getattr(self, name) for name in self.names_for(self.method)})

    @property
    def projection(self) -> Projection:
        return PROJECTIONS[self.method]

    @property
    def components(self) -> tuple[int, ...]:
        """Return the components that PCA shows. The other methods start from the first two."""
        return tuple(getattr(self, name) for name in self.projection.components) or (1, 2)

    @property
    def is_pca(self) -> bool:
        return self.projection.refine is None

    @property
    def is_3d(self) -> bool:
        return len(self.components) == 3


@dataclass(frozen=True, kw_only=True)
class MapStyle(Options):
    """How the placed words are drawn. A change in one of these only paints the same map again."""

    cluster_names: bool = option(True, _("Name the regions"))
    shading: bool = option(True, _("Shade the map"))
    region_detail: float = option(
        1.0, _("Region detail"), _("How many regions to find, as a multiple of the usual number."), low=0.25, high=4
    )
