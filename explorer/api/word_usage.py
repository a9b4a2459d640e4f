"""What `explorer.usage` offers. Everything here is a promise to users' scripts."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from explorer.api.comparison import sorted_options
from explorer.api.notices import fetch_named_model
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.state import Design, GroupTraining
from explorer.features.compare.study import folder_of
from explorer.features.compare.usage_state import UsageOptions
from explorer.features.models.opening import default_model, open_text_model
from explorer.features.usage import usage as feature
from explorer.features.usage.collecting import collect
from explorer.features.usage.figures import CHARTS, TABLES
from explorer.features.usage.periods import READING, periods_of
from explorer.features.usage.plain import as_plain
from explorer.formats.output_kinds import USAGE_TABLES, plot_outputs
from explorer.formats.overwriting import Inputs, Output
from explorer.formats.table import write_csv
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.base.wording import unmarked
from trainers.text_model import check_text


class Usage:
    """How one word changed. Get one from `explorer.usage`. Its attributes are the fields of `usage --json`."""

    def __init__(self, _usage: feature.Usage, _inputs: Inputs) -> None:
        self._usage = _usage
        self._inputs = _inputs
        plain = as_plain(_usage)
        self.groups: list[str] = plain["groups"]
        self.senses: list[dict[str, Any]] = plain["senses"]
        self.change: float | None = plain["change"]
        self.p: float | None = plain["p"]
        self.apd: float | None = plain["apd"]
        self.within: float | None = plain["within"]
        self.compared: list[str] = plain["compared"]
        self.verdict: str = plain["verdict"]
        self.summary: str = plain["summary"]
        self.model: str = plain["model"]
        self.units: list[str] = plain["units"]
        self.uses: list[int] = plain["uses"]
        self.per_million: list[dict[str, float]] = plain["per_million"]
        self.came: list[str] = plain["came"]
        self.went: list[str] = plain["went"]
        self.warnings: list[str] = list(map(unmarked, _usage.warnings))

    def __repr__(self) -> str:
        return f"<Usage of {self._usage.word!r} in {len(self.groups)} groups: {self.verdict}>"

    def plot(
        self, path: PathLike, chart: str = "shares", *, title: str | None = None, replace: bool = False, **figure: Any
    ) -> None:
        """Save the chart of "shares" or of "frequency". `figure` is as for `WordVectors.plot`."""
        _check_choice("chart", chart, CHARTS)
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out, USAGE_TABLES[chart]), replace)
        scene = CHARTS[chart](self._usage)
        save_plot_or_table(scene, TABLES[chart](self._usage), out, figure_options(**figure), title)

    def save(self, path: PathLike, table: str = "shares", *, replace: bool = False) -> None:
        """Write the "shares", the "frequency", the "passages" or the "collocates" as CSV."""
        _check_choice("table", table, TABLES)
        out = Path(path).expanduser()
        self._inputs.check([Output(out, USAGE_TABLES[table])], replace)
        write_csv(TABLES[table](self._usage), out)


def _check_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise UserError(f"{name} is {value!r}, but it must be one of: {', '.join(choices)}.")


def usage(
    word: str, folder: PathLike, *, table: PathLike | None = None, model: PathLike | None = None, **options: Any
) -> Usage:
    """Follow a word through the groups of a folder, of a table of texts, or of "addresses", with no training.

    `options` are those of the `usage` command. Without `model`, it is the one that `explorer.senses` would use.
    """
    check_text(word)
    reading = GroupTraining(**{name: options.pop(name) for name in READING if name in options})
    chosen, split = sorted_options(options, UsageOptions, SplitOptions)
    source = folder if isinstance(folder, str) else os.path.abspath(Path(folder).expanduser())
    design = Design(folder=source, table=os.fspath(table or ""), split=split, training=reading)
    collection = collect(word, periods_of(design))
    origin = model or default_model(feature.some_text(collection))
    origin = origin if isinstance(origin, str) else Path(origin)
    fetch_named_model(origin)
    found = feature.follow(feature.read_sample(open_text_model(origin), collection, chosen), chosen)
    return Usage(found, Inputs.of([origin, design.table], [folder_of(design)]))
