"""The transfer command."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from explorer.api.transfer import summary_of
from explorer.cli.arguments import (
    FIGURE_FLAGS,
    add_options,
    add_replace,
    download_if_absent,
    given,
    options_of,
)
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.options import FigureOptions, figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.text import visible
from explorer.features.models.opening import ELMO, open_text_model
from explorer.features.transfer import transfer as api
from explorer.features.transfer.probe import FEATURES, probe
from explorer.features.transfer.scenes import CHARTS, accuracy_caption, layer_names
from explorer.formats.output_kinds import ANSWERS, TRANSFER_CHARTS, optional_output, plot_outputs
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv
from trainers.base.errors import UserError
from trainers.base.progress import duration
from trainers.base.scores import as_percent, as_share
from trainers.transfer.options import KINDS, WAYS, TableOptions, TransferOptions
from trainers.transfer.task import Outcome, Task, label_counts

_TABLES = {"accuracy": api.accuracy_table, "epochs": api.epoch_table, "mix": api.mix_table}
_SIZES = {"accuracy": "8x2.3in", "epochs": "6x4in", "mix": "6x4in"}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="CSV",
        nargs="?",
        default=api.USUAL_TASK,
        help="labelled sentences, pairs or tagged words; or a bundled example: topics (the default) or senses",
    )
    parser.add_argument(
        "--model", default=ELMO, help="elmo (the default), a .lexi file, or a BERT's or GPT's name or folder"
    )
    parser.add_argument("--check", action="store_true", help="only show how the CSV is read")
    parser.add_argument(
        "--first-look", action="store_true", help="only a linear classifier with and without the model; needs no torch"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_options(parser.add_argument_group("the CSV"), TableOptions)
    add_options(parser.add_argument_group("training"), TransferOptions)
    files = parser.add_argument_group("files")
    files.add_argument("--answers", type=Path, metavar="FILE", help="save the held-out examples and the answers as CSV")
    files.add_argument("--figure", type=Path, metavar="FILE", help="save a chart as .png, .svg or .pdf, or its .csv")
    add_replace(files)
    files.add_argument("--chart", choices=CHARTS, default="accuracy", help="which chart (default: accuracy)")
    files.add_argument("--size", metavar="WxH", help="1600x1200 in pixels, 6x4in or 16x10cm")
    add_options(files, FigureOptions, FIGURE_FLAGS)


def run(arguments: argparse.Namespace) -> None:
    table = options_of(arguments, TableOptions)
    options = options_of(arguments, TransferOptions)
    usual = {} if arguments.size else {"text_size": FigureOptions.text_size}  # a low figure would get small text
    look = figure_options(arguments.size or _SIZES[arguments.chart], **usual | given(arguments, FIGURE_FLAGS))
    _check_outputs(arguments, options)
    with ProgressLine() as report:
        task = api.open_task(arguments.source, table, report)
    warn(task.warnings)
    if arguments.check:
        _print_task(task, arguments.json)
        return
    print(visible(f"{task.name}: {task.summary()}. {task.columns}".strip(), 400), file=sys.stderr)
    if arguments.first_look:
        _first_look(arguments, task, options)
        return
    api.check_transfer(task, options)
    download_if_absent(arguments.model)
    with ProgressLine() as report:
        outcome = api.run_transfer(arguments.model, task, options, report)
    warn(outcome.warnings[len(task.warnings) :])
    if arguments.json:
        print_json(summary_of(outcome)._asdict())
    else:
        _print_outcome(outcome)
    if arguments.answers:
        write_csv(api.answer_table(outcome), arguments.answers)
    if arguments.figure:
        save_plot_or_table(CHARTS[arguments.chart](outcome), _TABLES[arguments.chart](outcome), arguments.figure, look)


def _first_look(arguments: argparse.Namespace, task: Task, options: TransferOptions) -> None:
    download_if_absent(arguments.model)
    with ProgressLine() as report:
        found = probe(open_text_model(arguments.model, report), task, options, report)
    if arguments.json:
        print_json(asdict(found))
        return
    sizes = zip(found.sizes, *found.accuracies.values(), strict=True)
    rows = [(f"{size:,}", *map(as_percent, shares)) for size, *shares in sizes]
    print_table([("Examples", *FEATURES.values()), *rows], right_from=0)
    print(f"Tested on {found.tested:,}. The commonest label gives {as_percent(found.baseline)}.", file=sys.stderr)


def _check_outputs(arguments: argparse.Namespace, options: TransferOptions) -> None:
    """Check the outputs before the training, so that none of it is lost."""
    if arguments.first_look and (arguments.figure or arguments.answers):
        raise UserError("A first look saves no files. Leave out --figure and --answers, or add --json.")
    if arguments.chart == "mix" and "frozen" not in options.chosen_ways:
        raise UserError("The mix is learnt with the frozen features. Leave out --ways, or choose another chart.")
    outputs = plot_outputs(arguments.figure, TRANSFER_CHARTS[arguments.chart])
    outputs += optional_output(arguments.answers, ANSWERS)
    check_outputs(outputs, [arguments.model], [arguments.source], replace=arguments.replace)


def _print_task(task: Task, as_json: bool) -> None:
    counts = dict(label_counts(task.examples).most_common())
    table = api.example_table(task)
    if as_json:
        rows = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        print_json({"kind": task.kind, "labels": counts, "examples": rows})
        return
    print(visible(f"{KINDS[task.kind]}: {task.summary()}. {task.columns}".strip(), 400))
    print_table([(name, f"{count:,}") for name, count in counts.items()], right_from=1)


def _print_outcome(outcome: Outcome) -> None:
    rows = [("Training", "Accuracy", "95% interval", "Time"), ("Commonest label", as_percent(outcome.baseline), "", "")]
    for way, trial in outcome.trials.items():
        interval = " to ".join(map(as_percent, trial.interval))
        rows.append((WAYS[way], as_percent(trial.accuracy), interval, duration(trial.seconds)))
    print_table(rows, right_from=1)
    if frozen := outcome.trials.get("frozen"):
        shares = (
            f"{name.lower()} {as_share(share)}" for name, share in zip(layer_names(frozen), frozen.mix, strict=True)
        )
        print(f"\nThe frozen features' mix: {', '.join(shares)}; gamma {frozen.gamma:.2f}")
    print(visible(accuracy_caption(outcome), 400), file=sys.stderr)
