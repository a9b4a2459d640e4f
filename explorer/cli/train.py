"""The commands that read a text: corpus and train."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from explorer.cli.arguments import (
    add_options,
    add_replace,
    download_if_absent,
    options_of,
)
from explorer.cli.segment import LABELLED_HELP
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.text import visible
from explorer.features.segment.segmenting import labelled_paths
from explorer.features.train.figures import described_measures, zipf_scene, zipf_table
from explorer.features.train.training import corpus_paths, learn_model, model_outputs, option_files, write_model
from explorer.formats.output_kinds import COUNTS, plot_outputs
from explorer.formats.overwriting import check_outputs
from trainers.base.errors import counted
from trainers.base.extras import lacking
from trainers.base.progress import Enough, Progress, Report, duration
from trainers.catalog import ALL_METHODS, METHODS
from trainers.corpus.options import CorpusOptions
from trainers.corpus.typed import tokenize_lines
from trainers.segment.embedding import NetworkOptions
from trainers.survey import read_excerpts, survey
from trainers.text.languages import LANGUAGES


def _add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", metavar="CORPUS", nargs="+", help="files and folders, or 'sample' for bundled prose")


def declare_corpus(parser: argparse.ArgumentParser) -> None:
    _add_corpus(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="save the Zipf plot: .png, .svg, .pdf or .csv")
    add_replace(parser)
    add_options(parser, CorpusOptions, [name for name in CorpusOptions.specs() if name != "held_out"])


def run_corpus(arguments: argparse.Namespace) -> None:
    paths = corpus_paths(arguments.corpus)
    options = options_of(arguments, CorpusOptions)
    check_outputs(plot_outputs(arguments.plot, COUNTS), option_files(options), paths, replace=arguments.replace)
    with ProgressLine() as report:
        found = survey(paths, options, report)
    warn(found.warnings)
    if arguments.plot:
        save_plot_or_table(zipf_scene(found, found.name), zipf_table(found), arguments.plot, figure_options())
    options = replace(options, language=found.language)
    excerpt = read_excerpts(paths, options)[0]
    lines = tokenize_lines(excerpt.text, options, set(found.phrases))
    preview = [[token.text for token in line if not token.dropped] for line in lines]
    sizes = {
        "files": found.files,
        "tokens": found.tokens,
        "distinct": len(found.counts),
        "vocabulary": len(found.words),
    }
    if arguments.json:
        shown = {"phrases": found.phrases, "preview": list(filter(None, preview)), "warnings": found.warnings}
        print_json(sizes | {"language": found.language} | shown)
        return
    rows = [(f"{name.capitalize()}:", f"{size:,}") for name, size in sizes.items()]
    rows.append(("Language:", LANGUAGES.get(found.language, found.language)))
    if excerpt.how_read:
        rows.append(("Read as:", visible(excerpt.how_read, 200)))
    rows.append(("Commonest:", " ".join(found.words[:10])))
    if options.phrases:
        rows.append(("Phrases:", " ".join(found.phrases[:10])))
    print_table([*rows, ("Begins:", visible(" / ".join(" ".join(line) for line in preview if line), 200))])


def declare_train(parser: argparse.ArgumentParser) -> None:
    methods = parser.add_subparsers(dest="training_method", metavar="METHOD", required=True)
    for name, method in ALL_METHODS.items():
        summary = f"{method.summary} {lacking(method)}".strip()
        one = methods.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in METHODS:
            _add_corpus(one)
        else:
            one.add_argument("corpus", metavar="SENTENCES", nargs="+", help=LABELLED_HELP)
        one.add_argument(
            "out", metavar="OUT", type=Path, help="a .lexi model, or only its vectors in any format of `convert`"
        )
        one.add_argument("--keep-partial", action="store_true", help="on Ctrl+C, save what was learnt without asking")
        add_replace(one)
        add_options(one.add_argument_group("the method"), method.options, method.own_options())
        if name in METHODS:
            add_options(one.add_argument_group("the text"), CorpusOptions)


def run_train(arguments: argparse.Namespace) -> None:
    method = ALL_METHODS[arguments.training_method]
    out = arguments.out
    paths = (corpus_paths if method.name in METHODS else labelled_paths)(arguments.corpus)
    options = options_of(arguments, method.options)
    check_outputs(model_outputs(out, method.name), option_files(options), paths, replace=arguments.replace)
    if isinstance(options, NetworkOptions) and options.vectors:
        download_if_absent(options.vectors)
    can_ask = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
    with ProgressLine() as line, _stoppable(line, arguments.keep_partial or can_ask) as report:
        model = learn_model(method.name, paths, options, report)
    record = model.record
    if record.completed < 1 and not (arguments.keep_partial or _agrees(f"Stopped at {record.completed:.0%}.", out)):
        raise KeyboardInterrupt
    with ProgressLine() as report:
        warn(record.warnings + record.advice + write_model(model, out, report))
    learnt = (
        counted(record.vocabulary, "vector") if record.dimensions else f"the n-grams of {record.vocabulary:,} words"
    )
    stopped = f", up to {record.completed:.0%} of the training" if record.completed < 1 else ""
    effort = f"{counted(record.tokens, 'word')} in {duration(record.seconds)}{stopped}"
    if method.name in METHODS:
        print(f"Learnt {learnt} from {effort}, and saved them in {out}")
    else:
        print(f"Learnt to segment from {effort}, and saved the model in {out}")
    print_table([(f"{title}:", figure) for title, figure in described_measures(record).items()])


@contextmanager
def _stoppable(report: Report, is_wanted: bool) -> Iterator[Report]:
    """Yield a report through which the first Ctrl+C ends training, keeping whatever has been learnt."""
    is_keepable = False
    is_pressed = False

    def interrupted(*_signal: object) -> None:
        nonlocal is_pressed
        if is_pressed or not is_keepable:
            raise KeyboardInterrupt
        is_pressed = True

    def relay(progress: Progress) -> None:
        nonlocal is_keepable
        is_keepable = progress.keepable
        if is_pressed and is_keepable:
            raise Enough
        report(progress)

    if not is_wanted or threading.current_thread() is not threading.main_thread():
        yield report
        return
    earlier = signal.signal(signal.SIGINT, interrupted)
    try:
        yield relay
    finally:
        signal.signal(signal.SIGINT, earlier)


def _agrees(state: str, out: Path) -> bool:
    print(f"\n{state} Save what was learnt in {out}? [Y/n] ", end="", file=sys.stderr, flush=True)
    return (answer := sys.stdin.readline()) != "" and answer.strip().lower() in ("", "y", "yes")
