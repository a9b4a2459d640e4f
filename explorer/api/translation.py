"""What `explorer.align` offers. Everything here is a promise to users' scripts."""

from pathlib import Path
from typing import Any

from explorer.api.loading import load
from explorer.api.vectors import WordVectors, origin_of
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.features.compare.dictionary import find_pairs
from explorer.features.compare.state import TranslationOptions
from explorer.features.compare.translation import Candidate, Precision, Translation, Trial, translate
from explorer.features.compare.translation_figures import around_scene, common_scene, shared_map_table
from explorer.features.explore.open_space import OpenSpace
from explorer.formats.output_kinds import SHARED_MAP, plot_outputs
from explorer.formats.overwriting import Inputs
from trainers.base.errors import UserError
from trainers.base.files import PathLike


class Aligned:
    """Two languages on one map. Get one from `explorer.align`."""

    def __init__(self, _translation: Translation, _inputs: Inputs) -> None:
        self._translation = _translation
        self._inputs = _inputs
        self.names: list[str] = _translation.labels
        self.pairs: int = len(_translation.pairs.first)
        self.precision: Precision = _translation.precision
        self.held_out: list[Trial] = list(_translation.trials)
        self.warnings: list[str] = _translation.warnings

    def __repr__(self) -> str:
        return f"<Aligned {' and '.join(map(repr, self.names))} by {self.pairs:,} pairs>"

    def translate(self, word: str, side: int | None = None) -> list[Candidate]:
        """Return a word's neighbours in the other space. `side` is 0 or 1, for a spelling that both have."""
        if side not in (None, 0, 1):
            raise UserError(f"side is {side!r}, but it must be 0 for the first space, or 1 for the second.")
        lookup = self._translation.look_up(str(word), side)
        return lookup.lists[1 - lookup.side]

    def joint(self) -> WordVectors:
        """Return both languages as one space, with the column `language`."""
        return WordVectors(OpenSpace(self._translation.joint_space()), None, self._inputs)

    def plot(
        self, path: PathLike, word: str | None = None, *, title: str | None = None, replace: bool = False, **figure: Any
    ) -> None:
        """Save a map of common words, or of those round a word. `figure` is as for `WordVectors.plot`."""
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out, SHARED_MAP), replace)
        found = self._translation
        scene = common_scene(found) if word is None else around_scene(found, found.look_up(str(word)))
        save_plot_or_table(scene, shared_map_table(scene), out, figure_options(**figure), title)


def align(
    first: WordVectors | PathLike, second: WordVectors | PathLike, dictionary: PathLike | None = None, **options: Any
) -> Aligned:
    """Align two languages by a table of words and their translations. `options` are those of the `align` command."""
    chosen = TranslationOptions.from_values(options)
    ours, theirs = (one if isinstance(one, WordVectors) else load(one) for one in (first, second))
    origin = "" if dictionary is None else origin_of(dictionary)
    pairs = find_pairs(ours._space, theirs._space, origin)
    inputs = ours._inputs + theirs._inputs + Inputs.of([origin])
    return Aligned(translate(ours._space, theirs._space, pairs, chosen), inputs)
