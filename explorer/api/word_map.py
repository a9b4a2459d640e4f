"""A map and its regions, as `WordVectors.map` gives them to a script."""

import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot
from explorer.drawing.scene import Scene
from explorer.features.explore.maps import FinishedMap
from explorer.features.explore.regions import level_shares, region_names
from explorer.features.texts.agreement import Agreement, agreement
from explorer.features.texts.tables import saved_as_table
from explorer.formats.output_kinds import plot_outputs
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

    def __init__(self, _finished: FinishedMap, _view: tuple[float, ...] | None, _inputs: Inputs) -> None:
        self._finished = _finished
        self._view = _view
        self._inputs = _inputs

    def __repr__(self) -> str:
        return f"<Map {unmarked(self._scene.title)!r}: {len(self.words):,} words>"

    @property
    def _scene(self) -> Scene:
        return self._finished.scene

    @property
    def words(self) -> list[str]:
        """Return the mapped words, or the whole texts."""
        space = self._finished.word_map.space
        return (
            [space.texts[row] for row in self.rows] if isinstance(space, TextSpace) else list(self._scene.cloud.words)
        )

    @property
    def rows(self) -> list[int]:
        """Return the row in the space of each mapped word."""
        return [int(row) for row in self._finished.word_map.rows]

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
        regions = []
        for found, name, members in zip(cloud.regions, names, cloud.regions.all_members(), strict=True):
            region = Region(unmarked(name), found.level, [words[point] for point in members.tolist()])
            region.rows = self._finished.word_map.rows[members].tolist()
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

    def save(self, path: PathLike, *, title: str | None = None, replace: bool = False, **figure: Any) -> None:
        """Save it with any ending that `plot` takes. `figure` is size, dpi, text_size, theme, legend and caption."""
        look = figure_options(**figure)
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out), replace)
        if saved_as_table(self._scene, self._finished.word_map.space, out):
            return
        save_plot(self._scene, out, look, title, view=self._view)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        """Show the map in a notebook, at twice the screen's density."""
        with tempfile.TemporaryDirectory() as folder:
            self.save(path := Path(folder, "map.png"), size="1800x1200", dpi=192)
            return path.read_bytes(), {"width": 900, "height": 600}
