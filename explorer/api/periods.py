"""What `explorer.periods` offers. Everything here is a promise to users' scripts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from explorer.api.loading import load
from explorer.api.vectors import WordVectors, axis_of, origin_of
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.features.axes.state import FollowOptions
from explorer.features.axes.weat import LETTERS, WeatOptions
from explorer.features.periods import following
from explorer.features.periods import periods as spaces_in_time
from explorer.features.periods.figures import course_scene, points_table
from explorer.features.periods.periods import check_repeats, models_of, repeats_for, study_files
from explorer.formats.output_kinds import THROUGH_PERIODS, plot_outputs
from explorer.formats.overwriting import Inputs
from trainers.base.files import PathLike


class Course:
    """Words on an axis, or the effect of a bias test, through the periods. Get one from `Periods`."""

    def __init__(self, _course: following.Course, _inputs: Inputs) -> None:
        self._course = _course
        self._inputs = _inputs
        self.lines: list[following.Line] = _course.lines
        self.typical: list[float | None] = _course.typical
        self.warnings: list[str] = _course.notes

    def __repr__(self) -> str:
        return f"<Course of {self._course.title!r} through {len(self._course.labels)} periods>"

    def plot(self, path: PathLike, *, title: str | None = None, replace: bool = False, **figure: Any) -> None:
        """Save the chart, or its numbers as .csv. `figure` is as for `WordVectors.plot`."""
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out, THROUGH_PERIODS), replace)
        save_plot_or_table(course_scene(self._course), points_table(self._course), out, figure_options(**figure), title)


class Periods:
    """Get one from `explorer.periods`."""

    def __init__(self, _periods: spaces_in_time.Periods, _inputs: Inputs) -> None:
        self._periods = _periods
        self._inputs = _inputs
        self.names: list[str] = list(_periods.labels)

    def __repr__(self) -> str:
        return f"<Periods {', '.join(map(repr, self.names))}>"

    def axis(
        self,
        high: Sequence[str],
        low: Sequence[str] = "",
        *,
        words: Sequence[str] = (),
        floor: int = FollowOptions.floor,
    ) -> Course:
        """Follow words on an axis, or with none listed, the common words that moved most."""
        course = following.follow_axis(self._periods, axis_of(high, low), words, FollowOptions(floor=floor))
        return Course(course, self._inputs)

    def weat(
        self,
        x: Sequence[str],
        y: Sequence[str],
        a: Sequence[str],
        b: Sequence[str],
        *,
        floor: int = FollowOptions.floor,
        permutations: int = WeatOptions.permutations,
        seed: int = WeatOptions.seed,
    ) -> Course:
        """Follow the effect size of a bias test."""
        testing = WeatOptions(permutations=permutations, seed=seed)
        course = following.follow_bias(
            self._periods, (x, y, a, b), LETTERS.upper(), FollowOptions(floor=floor), testing
        )
        return Course(course, self._inputs)


def periods(*spaces: WordVectors | PathLike, noise: PathLike | None = None) -> Periods:
    """Take spaces in the order of time, or the folder of a study.

    `noise` is the file of their repeats, if it does not lie beside them.
    """
    given: list[WordVectors | str | Path] = []
    for one in spaces:
        given += [one] if isinstance(one, WordVectors) else models_of(origin_of(one))
    loaded = [one if isinstance(one, WordVectors) else load(one) for one in given]
    path = None if noise is None else Path(noise).expanduser()
    inputs = sum((one._inputs for one in loaded), Inputs.of([path]))
    repeats = repeats_for(inputs.origins, path or "")
    check_repeats([one._space for one in loaded], repeats, path)
    inputs += Inputs.of(study_files([origin_of(one) for one in spaces if not isinstance(one, WordVectors)]))
    return Periods(spaces_in_time.Periods([one._space for one in loaded], repeats), inputs)
