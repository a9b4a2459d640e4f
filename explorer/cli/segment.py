"""The commands for Chinese words: segment, and pretraining."""

import argparse
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from explorer.cli.arguments import (
    add_options,
    add_replace,
    download_if_absent,
    options_of,
)
from explorer.cli.terminal import ProgressLine, closed_pipe_named, print_json, print_table, unfiltered, warn
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.text import visible
from explorer.features.segment import segmenting as api
from explorer.features.segment.pretraining import WAYS, PretrainingOptions, Spread
from explorer.features.segment.scenes import FIGURES, experiment_caption, experiment_scene
from explorer.features.segment.tables import trial_table
from explorer.features.train.figures import described_scores
from explorer.formats.output_kinds import TRIALS, plot_outputs, segmented_outputs
from explorer.formats.overwriting import check_outputs
from trainers.base.errors import UserError
from trainers.base.progress import silent
from trainers.base.scores import as_score
from trainers.models.options import SegmentOptions
from trainers.segment.catalog import SEGMENTERS, open_segmenter
from trainers.segment.files import TextLines, read_dictionary
from trainers.segment.segmenter import Segmenter, score

LABELLED_HELP = "spaced text, characters with tags, or CoNLL-U; or 'sample', or the downloaded 'treebank'"


def declare_segment(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=f"{', '.join(SEGMENTERS)}, or a segmenter that you trained")
    parser.add_argument("file", metavar="FILE", help="a text in any encoding, or - for standard input")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write there, as UTF-8, instead of printing")
    add_replace(parser)
    parser.add_argument("--dictionary", type=Path, metavar="FILE", help="words to keep whole, one on each line")
    parser.add_argument(
        "--score", action="store_true", help="FILE is already split correctly: print precision, recall and F1"
    )
    parser.add_argument("--json", action="store_true", help="print JSON: the words of each line, or the scores")
    add_options(parser, SegmentOptions, ["encoding", "column"])


def run_segment(arguments: argparse.Namespace) -> None:
    encoding = getattr(arguments, "encoding", "")
    column = getattr(arguments, "column", "")
    if (arguments.out and (arguments.score or arguments.json)) or (arguments.score and arguments.dictionary):
        raise UserError("--out goes with neither --score nor --json, and --score takes no dictionary. Leave one out.")
    segmenter = open_segmenter(arguments.model)
    dictionary = arguments.dictionary and read_dictionary(arguments.dictionary, encoding)
    with _input(arguments.file) as source, ProgressLine() as report:
        if arguments.score:
            _print_scores(segmenter, source, encoding, column, arguments.json)
        elif arguments.out:
            path = Path(source).expanduser()
            inputs = ["/dev/stdin" if arguments.file == "-" else path, arguments.model, arguments.dictionary]
            check_outputs(segmented_outputs(arguments.out, path), inputs, replace=arguments.replace)
            warn(api.segment_file(segmenter, path, arguments.out, dictionary, encoding, report, column))
        else:
            text = TextLines(Path(source).expanduser(), encoding, column)
            if arguments.json:
                print_json(
                    [line.split() for lines in api.spaced_blocks(segmenter, text, dictionary, report) for line in lines]
                )
            else:
                progress = silent if sys.stdout.isatty() else report  # a bar would break up the printed lines
                _print_lines(api.spaced_blocks(segmenter, text, dictionary, progress))
            warn(text.warnings)


def _print_lines(blocks: Iterator[list[str]]) -> None:
    """A pipe gets every character as it was, in UTF-8 whatever the locale. A terminal gets no control codes."""
    is_shown = sys.stdout.isatty()
    stream = unfiltered(sys.stdout)
    if not is_shown and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8")
    for lines in blocks:
        with closed_pipe_named():
            print(
                *(visible(line.expandtabs(), len(line) * 8) if is_shown and line.strip() else line for line in lines),
                sep="\n",
                file=sys.stdout if is_shown else stream,
            )


@contextmanager
def _input(name: str) -> Iterator[str | Path]:
    if name != "-":
        yield name
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "The input")
        with open(path, "wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield path


def _print_scores(segmenter: Segmenter, source: str | Path, encoding: str, column: str, as_json: bool) -> None:
    with ProgressLine() as report:
        text = api.open_labelled(api.labelled_paths([source]), encoding, report, column)
        measures = score(segmenter, text.sentences, report)[0].measures()
    warn(text.warnings)
    if as_json:
        print_json(measures | {"parameters": segmenter.parameters})
    else:
        print_table([(f"{title}:", figure) for title, figure in described_scores(measures).items()], right_from=1)


def declare_pretraining(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sentences", metavar="FILE", nargs="*", default=[api.SAMPLE], help=LABELLED_HELP)
    parser.add_argument(
        "--vectors",
        default="chinese",
        metavar="SPACE",
        help="a space with Chinese characters: chinese (the default), a file, or hf:bert-base-chinese",
    )
    add_options(parser, PretrainingOptions)
    parser.add_argument(
        "--figure", type=Path, metavar="FILE", help="save a chart as .png, .svg or .pdf, or all as .csv"
    )
    add_replace(parser)
    parser.add_argument("--chart", choices=FIGURES, default="f1", help="which chart (default: f1)")
    parser.add_argument("--json", action="store_true", help="print every trial as JSON")


def run_pretraining(arguments: argparse.Namespace) -> None:
    paths = api.labelled_paths(arguments.sentences)
    options = options_of(arguments, PretrainingOptions)
    check_outputs(plot_outputs(arguments.figure, TRIALS), [arguments.vectors], paths, replace=arguments.replace)
    download_if_absent(arguments.vectors)
    with ProgressLine() as report:
        result = api.compare_starts(paths, arguments.vectors, options, report)
    if arguments.json:
        print_json([trial._asdict() for trial in result.trials])
    else:
        rows = [
            (title, f"{size:,}", _shown(f1), _shown(result.spreads(way, "unseen_recall").get(size)))
            for way, title in WAYS.items()
            for size, f1 in result.spreads(way, "f1").items()
        ]
        print_table([("Start", "Sentences", *FIGURES.values()), *rows], right_from=1)
        print(visible(experiment_caption(result), 400), file=sys.stderr)
    if arguments.figure:
        scene = experiment_scene(result, arguments.chart)
        save_plot_or_table(scene, trial_table(result), arguments.figure, figure_options())


def _shown(spread: Spread | None) -> str:
    return "{} ({}–{})".format(*map(as_score, spread)) if spread else ""
