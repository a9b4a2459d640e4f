"""The long work of the commands and of Python: a study in a folder that the user names, and the test of models."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from explorer.features.compare.change import ChangeOptions, common_places
from explorer.features.compare.comparison import Series
from explorer.features.compare.groups import Group
from explorer.features.compare.noise import SUFFIX, Noise, NoiseOptions, write_noise
from explorer.features.compare.state import Design
from explorer.features.compare.study import folder_of, measure_noise, model_paths, train_groups
from explorer.features.concordance.state import PassagesState
from explorer.features.train.training import option_files
from explorer.formats import output_kinds
from explorer.formats.overwriting import Output, check_outputs
from trainers.base.errors import UserError
from trainers.base.files import make_folder, written_aside
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.corpus.sources import listed

GROUPS = "groups.csv"
CHANGES = "changes.csv"
FREQUENCIES = "frequencies.csv"
REPEATS = f"repeats{SUFFIX}"
_RESULTS = {
    REPEATS: output_kinds.NOISE,
    GROUPS: output_kinds.GROUPS,
    CHANGES: output_kinds.RANKING,
    FREQUENCIES: output_kinds.FREQUENCIES,
}


def with_noise(
    series: Series,
    origins: Sequence[str | Path],
    pair: tuple[int, int],
    options: ChangeOptions,
    repeating: NoiseOptions,
    places: PassagesState,
    report: Report = silent,
) -> Series:
    """Read the texts of the models that the series was read from, train any repeats, and return it with those."""
    common_places(series.alignment(*pair), series.settled(pair, options))  # to refuse a floor before the long work
    return Series(series.given, measure_noise(origins, repeating, places, 0, report))


@contextmanager
def run_study(
    design: Design,
    groups: Sequence[Group],
    out: Path,
    repeating: NoiseOptions,
    report: Report = silent,
    *,
    replace: bool = False,
    is_ranked: bool = True,
) -> Iterator[tuple[list[Path], Noise | None]]:
    """Train the models and any repeats into `out`. The caller writes the tables in the block."""
    if Path(os.path.realpath(out)).is_relative_to(os.path.realpath(folder_of(design))):
        raise UserError(
            _("{path} is among the texts, and would be read as one of them. Name a folder elsewhere.", path=out)
        )
    paths = model_paths(groups, out)
    outputs = [Output(path, output_kinds.MODEL) for path in paths]
    outputs += [Output(out / name, kind) for name, kind in _RESULTS.items()]
    make_folder(out)
    check_outputs(outputs, [design.table, *option_files(design.training)], [folder_of(design)], replace=True)
    earlier = [output.path.name for output in outputs if os.path.lexists(output.path)]
    if earlier and not replace:  # a study is a lot of work, so even its own kinds of file need leave
        raise UserError(
            _(
                "{path} already holds {earlier}, which would be lost. "
                "Name another folder, or allow it with --replace or replace=True.",
                path=out,
                earlier=listed(earlier),
            )
        )
    train_groups(design, groups, paths, report)
    with _cleared([out / name for name in _RESULTS if os.path.exists(out / name)]):
        noise = None
        if repeating.repeats or is_ranked:
            noise = measure_noise(paths, repeating, PassagesState(), design.training.threads, report)
        if noise and repeating.repeats:
            write_noise(noise, out / REPEATS)
        yield paths, noise


@contextmanager
def _cleared(results: Sequence[Path]) -> Iterator[None]:
    """Empty the results of the replaced models, which keeps their permissions, and remove those that stay empty."""
    try:
        for path in results:
            with written_aside(path):
                pass
        yield
    finally:
        for path in results:
            with suppress(OSError):
                if not path.stat().st_size:
                    path.unlink()
