"""The usage command: how one word changed."""

import argparse
import math
import sys
from pathlib import Path

from explorer.cli.arguments import (
    MODEL_HELP,
    add_figure,
    add_options,
    add_replace,
    figure_of,
    given,
    open_reader,
    options_of,
)
from explorer.cli.senses import announced_model
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.text import excerpt
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.state import Design, GroupTraining
from explorer.features.compare.study import folder_of
from explorer.features.compare.usage_state import UsageOptions
from explorer.features.usage import summary
from explorer.features.usage.collecting import collect
from explorer.features.usage.figures import CHARTS, TABLES
from explorer.features.usage.periods import READING, periods_of
from explorer.features.usage.plain import as_plain
from explorer.features.usage.statistics import Interval
from explorer.features.usage.usage import Usage, follow, read_sample, some_text
from explorer.formats.output_kinds import FIGURE_SUFFIXES, USAGE_TABLES, optional_output, plot_outputs
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv
from trainers.base.scores import as_p, as_score


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="its capitalised and inflected forms count too")
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        help="texts, a file each; a table with a text and a date in each row; or 'addresses' for the bundled ones. "
        "[[This]] marks the occurrence that is meant",
    )
    parser.add_argument("--model", metavar="MODEL", help=f"'elmo', {MODEL_HELP} (default: as for senses)")
    add_options(parser, UsageOptions)
    parser.add_argument("--json", action="store_true", help="print JSON")
    groups = parser.add_argument_group("the groups")
    groups.add_argument("--table", default="", metavar="FILE", help="CSV with a row for each file")
    add_options(groups, SplitOptions)
    add_options(parser.add_argument_group("reading the texts"), GroupTraining, READING)
    saving = parser.add_argument_group("saving")
    endings = f"{', '.join(FIGURE_SUFFIXES)}, .html or .csv"
    saving.add_argument("--plot", type=Path, metavar="OUT", help=f"save the chart of shares as {endings}")
    saving.add_argument("--frequency", type=Path, metavar="OUT", help=f"save the chart of frequency as {endings}")
    saving.add_argument("--csv", type=Path, metavar="FILE", help="save the shares, with their intervals")
    saving.add_argument("--passages", type=Path, metavar="FILE", help="save every use that was read, as CSV")
    saving.add_argument("--collocates", type=Path, metavar="FILE", help="save the collocates, as CSV")
    add_figure(saving)
    add_replace(saving)


def run(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, UsageOptions)
    figure = figure_of(arguments)
    split = options_of(arguments, SplitOptions)
    reading = GroupTraining(**given(arguments, READING))
    design = Design(folder=arguments.folder, table=arguments.table, split=split, training=reading)
    charts = {"shares": arguments.plot, "frequency": arguments.frequency}
    tables = {"shares": arguments.csv, "passages": arguments.passages, "collocates": arguments.collocates}
    outputs = [one for name, path in charts.items() for one in plot_outputs(path, USAGE_TABLES[name])]
    outputs += [one for name, path in tables.items() for one in optional_output(path, USAGE_TABLES[name])]
    check_outputs(outputs, [arguments.model], [folder_of(design), design.table or None], replace=arguments.replace)
    with ProgressLine() as report:
        collection = collect(arguments.word, periods_of(design, report), report)
    model = open_reader(arguments.model or announced_model(some_text(collection)))
    with ProgressLine() as report:
        usage = follow(read_sample(model, collection, options, report), options, report)
    for name, path in charts.items():
        if path:
            save_plot_or_table(CHARTS[name](usage), TABLES[name](usage), path, figure, arguments.title)
    for name, path in tables.items():
        if path:
            write_csv(TABLES[name](usage), path)
    warn(usage.warnings)
    print(*summary.notes(usage), file=sys.stderr)
    if arguments.json:
        print_json(as_plain(usage))
    else:
        _print_usage(usage)


def _print_usage(usage: Usage) -> None:
    print(summary.headline(usage) + ".", *filter(None, [summary.score(usage), summary.explanation(usage)]), end="\n\n")
    rows = [["", *usage.periods]]
    rows += [[kind.name, *(_written(one[at], 100, "%") for one in usage.shares)] for at, kind in enumerate(usage.kinds)]
    rows.append(["uses", *(f"{one.total:,}" for one in usage.harvests)])
    rows.append(["per million words", *map(_written, usage.rates)])
    rows.append(["change from the first", *(as_score(one.change if one else None) for one in usage.shifts)])
    rows.append(["p", *(as_p(one.p if one else None) for one in usage.shifts)])
    print_table(rows, 1)
    print(summary.key_to_names(usage), "The ranges are 95% intervals.", end="\n\n")
    for title, found in zip(("Came", "Went"), usage.collocates, strict=True):
        print(f"{title}:", ", ".join(one.word for one in found) or "no collocate")
    for number, kind in enumerate(usage.kinds):
        print(f"\n{kind.name}")
        typical = [one for period in range(len(usage.periods)) for one in usage.examples_of(number, period)[:1]]
        print_table([(f"  {one.document}", "{}[[{}]]{}".format(*excerpt(one.occurrence.parts, 80))) for one in typical])


def _written(one: Interval, scale: int = 1, unit: str = "") -> str:
    if math.isnan(one.value):
        return "-"
    value, low, high = (f"{scale * part:,.{0 if unit or one.value >= 10 else 1}f}" for part in one)
    return f"{value}{unit} ({low}-{high})"
