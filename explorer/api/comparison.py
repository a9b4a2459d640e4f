"""What `explorer.compare` and `explorer.study` offer. Everything here is a promise to users' scripts."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from explorer.api.loading import load
from explorer.api.vectors import WordVectors
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot
from explorer.features.compare.change import ChangeOptions
from explorer.features.compare.comparison import Neighbour, Series
from explorer.features.compare.figures import (
    Stop,
    group_table,
    linked_maps,
    path_figure,
    ranking_scene,
    ranking_table,
    word_path,
)
from explorer.features.compare.frequency_change import FrequencyChange
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.noise import NoiseOptions
from explorer.features.compare.ranking import Change
from explorer.features.compare.state import Design, GroupTraining
from explorer.features.compare.study import find_groups, folder_of, following
from explorer.features.compare.study_folder import GROUPS, run_study, with_noise
from explorer.features.compare.typed_word import spelt_in
from explorer.features.concordance.passages import texts_of
from explorer.features.concordance.state import PassagesState
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import exported
from explorer.formats.output_kinds import RANKING, plot_outputs
from explorer.formats.overwriting import Inputs, Output
from explorer.formats.table import write_csv
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.base.options import Options


class Comparison:
    """Get one from `explorer.compare` or `explorer.study`."""

    def __init__(
        self,
        _series: Series,
        _pair: tuple[int, int],
        _options: ChangeOptions,
        _inputs: Inputs,
        _notes: Sequence[str] = (),
    ) -> None:
        self._inputs = _inputs
        self._series = _series
        self._ranking = _series.rank(_pair, _options)
        self.names: list[str] = list(_series.labels)
        self.warnings: list[str] = list(dict.fromkeys([*_notes, *self._ranking.warnings]))

    def __repr__(self) -> str:
        return f"<Comparison of {' and '.join(map(repr, self._ranking.labels))}: {len(self._ranking.words):,} words>"

    @property
    def changes(self) -> list[Change]:
        """Return the ranked words, most changed first."""
        return [self._ranking.entry(at) for at in range(len(self._ranking.words))]

    @cached_property
    def frequencies(self) -> list[FrequencyChange]:
        """Return the words by the change in their frequency, the surest large changes first."""
        return self._series.frequencies(self._ranking.pair, self._ranking.options).changes

    def neighbours(self, word: str) -> list[list[Neighbour]]:
        """Return a list for each of the pair, of named tuples: word, score, shared, stability."""
        return self._series.side_by_side(self._spelt(word), self._ranking.pair, self._ranking.options)

    def path(self, word: str) -> list[Stop]:
        """Return a named tuple for each space: period, seen, from_first, from_previous, neighbours."""
        return word_path(self._series, self._spelt(word), self._ranking.options)

    def save(self, path: PathLike, *, replace: bool = False) -> None:
        """Write the ranking as CSV."""
        out = Path(path).expanduser()
        self._inputs.check([Output(out, RANKING)], replace)
        first = OpenSpace(self._series.spaces[self._ranking.pair[0]])
        write_csv(exported(ranking_table(self._ranking), first), out)

    def plot(
        self, path: PathLike, word: str | None = None, *, title: str | None = None, replace: bool = False, **figure: Any
    ) -> None:
        """Save change against frequency, or a word's path. `figure` is as for `WordVectors.plot`."""
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out), replace)
        word = None if word is None else self._spelt(word)
        scene = ranking_scene(self._ranking) if word is None else path_figure(self._series, word, self.path(word))
        save_plot(scene, out, figure_options(**figure), title)

    def plot_maps(self, first: PathLike, second: PathLike, word: str, *, replace: bool = False, **figure: Any) -> None:
        """Save the word among its neighbours in each of the pair, in one projection."""
        outs = Path(first).expanduser(), Path(second).expanduser()
        self._inputs.check(plot_outputs(outs[0]) + plot_outputs(outs[1]), replace)
        scenes = linked_maps(self._series, self._ranking.pair, self._ranking.options, self._spelt(word))
        for scene, out in zip(scenes, outs, strict=True):
            save_plot(scene, out, figure_options(**figure), None)

    def _spelt(self, word: str) -> str:
        return spelt_in(self._series, word)[0]


def compare(
    *spaces: WordVectors | PathLike,
    pair: tuple[int, int] = (0, -1),
    noise: PathLike | None = None,
    texts: PathLike | None = None,
    **options: Any,
) -> Comparison:
    """Rank the words of two spaces by change. More spaces, in the order of time, give a word a path.

    `options` are those of the `compare` command. `repeats` and `measure="contexts"` test the change, and need
    the paths of trained models.
    """
    ranking, repeating = sorted_options({"repeats": 0} | options, ChangeOptions, NoiseOptions)
    loaded = [one if isinstance(one, WordVectors) else load(one) for one in spaces]
    series = Series([one._space for one in loaded])
    pair = _places(pair, len(spaces))
    inputs = sum((one._inputs for one in loaded), Inputs.of([None if noise is None else Path(noise)]))
    if noise is not None:
        series = series.with_saved_noise(Path(noise).expanduser(), pair)
    elif repeating.repeats or ranking.measure == "contexts":
        paths = [Path(one).expanduser() for one in spaces if not isinstance(one, WordVectors)]
        if len(paths) < len(spaces):
            raise UserError(
                "The test reads the texts of the models. Give the paths of their files, not loaded vectors."
            )
        places = following(paths, PassagesState(), None if texts is None else Path(texts))
        series = with_noise(series, paths, pair, ranking, repeating, places)
        inputs += Inputs.of([], texts_of(paths, places))
    return Comparison(series, pair, ranking, inputs)


def study(
    folder: PathLike,
    out: PathLike,
    *,
    table: PathLike | None = None,
    pair: tuple[int, int] = (0, -1),
    replace: bool = False,
    **options: Any,
) -> Comparison:
    """Split a folder, or "addresses", into groups, train them alike into the folder `out`, and compare them.

    `options` are those of the `study` command. An earlier study in `out` is replaced only with `replace=True`.
    """
    ranking, repeating, split, training = sorted_options(
        options, ChangeOptions, NoiseOptions, SplitOptions, GroupTraining
    )
    source = folder if isinstance(folder, str) else os.path.abspath(Path(folder).expanduser())
    design = Design(folder=source, table=os.fspath(table or ""), split=split, training=training)
    found = find_groups(design)
    pair = _places(pair, len(found.groups))
    with run_study(design, found.groups, Path(out).expanduser(), repeating, replace=replace) as (paths, noise):
        write_csv(group_table(found.groups), paths[0].with_name(GROUPS))
        series = Series([load(path)._space for path in paths], noise)
    inputs = Inputs.of([*paths, design.table], [folder_of(design)])
    notes = [f"{name} has no effect on {training.method}." for name in training.unused() if name in options]
    return Comparison(series, pair, ranking, inputs, [*notes, *found.warnings])


def _places(pair: tuple[int, int], count: int) -> tuple[int, int]:
    if not (isinstance(pair, tuple | list) and len(pair) == 2 and all(at in range(-count, count) for at in pair)):
        raise UserError(f"pair is {pair!r}, but it must be two places among the {count} spaces, such as (0, 1).")
    return int(pair[0]) % count, int(pair[1]) % count


def sorted_options(values: dict[str, Any], *kinds: type[Options]) -> list[Any]:
    known = [name for kind in kinds for name in kind.specs()]
    if unknown := [name for name in values if name not in known]:
        raise UserError(f"There is no option {unknown[0]!r}. The options are: {', '.join(known)}.")
    if isinstance(values.get("cuts"), list | tuple):
        values = values | {"cuts": ",".join(map(str, values["cuts"]))}
    return [kind(**{name: value for name, value in values.items() if name in kind.specs()}) for kind in kinds]
