"""A map and its regions, as `WordVectors.map` gives them to a script."""

import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.options import figure_options
from explorer.drawing.page.document import framed_page, page_html
from explorer.drawing.page.sheets import Vectors
from explorer.drawing.saving import page_parts, save_plot
from explorer.drawing.scene import Scene
from explorer.features.explore.maps import FinishedMap
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.regions import level_shares, region_names
from explorer.features.explore.state import ExploreState
from explorer.features.texts.agreement import Agreement, agreement
from explorer.features.texts.tables import saved_as_table
from explorer.formats.output_kinds import is_page, plot_outputs
from explorer.formats.overwriting import Inputs
from explorer.space.text_space import TextSpace, of_texts
from trainers.base.files import PathLike
from trainers.base.wording import unmarked


class _Named(NamedTuple):
    name: str
    level: int
    words: list[str]


class Region(_Named):
    """A named tuple of `name`, `level` and `words`, which also has three attributes."""

    parent: int | None  # the place in `Map.regions` of the region that holds it
    is_real: bool  # as against an accident of the layout
    rows: list[int]  # of its words in the space


class Map:
    """Words on a plane. Get one from `WordVectors.map`."""

    def __init__(
        self,
        _finished: FinishedMap,
        _view: tuple[float, ...] | None,
        _inputs: Inputs,
        _opened: OpenSpace,
        _state: ExploreState,
    ) -> None:
        self._finished = _finished
        self._view = _view
        self._inputs = _inputs
        self._opened = _opened
        self._state = _state

    def __repr__(self) -> str:
        items = "texts" if isinstance(self._finished.word_map.space.whole, TextSpace) else "words"
        return f"<Map {unmarked(self._scene.title)!r}: {len(self._scene.cloud.words):,} {items}>"

    @property
    def _scene(self) -> Scene:
        return self._finished.scene

    @property
    def words(self) -> list[str]:
        """Return the mapped words, or the whole texts."""
        space = self._finished.word_map.space.whole
        words = self._scene.cloud.words
        if not isinstance(space, TextSpace):
            return list(words)
        return [word if row is None else space.texts[row] for word, row in zip(words, self.rows, strict=True)]

    @property
    def rows(self) -> list[int | None]:
        """Return the row in the space of each mapped word. A phrase that was only listed has none."""
        space = self._finished.word_map.space.whole
        return [space.row(word) if word in space else None for word in self._scene.cloud.words]

    @property
    def points(self) -> NDArray[np.float32]:
        """Return a (words, 2) copy of where the words are drawn."""
        return np.array(self._scene.cloud.points)

    @property
    def warnings(self) -> list[str]:
        """Return a note on any words that were left out."""
        return [self._finished.note] if self._finished.note else []

    @cached_property
    def regions(self) -> list[Region]:
        """Return the regions, level by level from the coarsest. Each level holds every word once."""
        cloud = self._scene.cloud
        assert cloud.regions
        names = region_names(self._finished.word_map, cloud.regions, self._finished.marks.renames)
        words = self.words
        rows = self.rows
        regions = []
        for found, name, members in zip(cloud.regions, names, cloud.regions.all_members(), strict=True):
            region = Region(unmarked(name), found.level, [words[point] for point in members.tolist()])
            region.rows = [row for point in members.tolist() if (row := rows[point]) is not None]
            region.parent = found.parent
            region.is_real = found.is_real
            regions.append(region)
        return regions

    def agreement(self, column: str = "") -> Agreement:
        """Compare the regions of a map of texts with a column of labels."""
        word_map = self._finished.word_map
        assert self._scene.cloud.regions
        return agreement(of_texts(word_map.space), word_map.rows, self._scene.cloud.regions, column)

    @property
    def shares(self) -> list[float]:
        """Return for each level the share of a word's 10 true neighbours that lie in its own region."""
        assert self._scene.cloud.regions
        return level_shares(self._finished.word_map, self._scene.cloud.regions)

    def save(
        self,
        path: PathLike,
        *,
        title: str | None = None,
        replace: bool = False,
        **figure: Any,
    ) -> None:
        """Save it with any ending that `plot` takes. `figure` is size, dpi, text_size, theme, legend and caption.

        It also takes `nearest`, which says whether a page's neighbours come from the "map" or the whole "space".
        """
        look = figure_options(**figure)
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out), replace)
        if saved_as_table(self._scene, self._finished.word_map.space.whole, out):
            return
        save_plot(self._scene, out, look, title, view=self._view, vectors=self._vectors() if is_page(out) else None)

    def html(self, *, title: str | None = None, **figure: Any) -> str:
        """Return the interactive page that `save` would write."""
        return page_html(*page_parts(self._scene, figure_options(**figure), title, self._view, self._vectors()))

    def _vectors(self) -> Vectors | None:
        return vectors_behind(self._scene, self._opened, self._state.map.scope)

    @cached_property
    def _framed(self) -> str:
        return framed_page(self.html())

    def _repr_html_(self) -> str:
        """Show the interactive page in a notebook."""
        return self._framed

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        """Show the map where a notebook runs no script, at twice the screen's density."""
        with tempfile.TemporaryDirectory() as folder:
            self.save(path := Path(folder, "map.png"), size="1800x1200", dpi=192)
            return path.read_bytes(), {"width": 900, "height": 600}
