"""The evaluate command."""

import argparse
import sys
from pathlib import Path

from explorer.cli.arguments import add_options, add_replace, add_space, open_space, options_of
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.text import visible
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.results import evaluate, mistakes_table, read_sets, scores_of
from explorer.formats.output_kinds import MISTAKES, optional_output
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv


def declare(parser: argparse.ArgumentParser) -> None:
    add_space(parser, encoding=False)
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="*",
        help="analogies or rated pairs: a table, or a folder or archive of them (default: the bundled sets)",
    )
    parser.add_argument("--sections", action="store_true", help="also score each section of the analogies")
    parser.add_argument("--mistakes", type=Path, metavar="FILE", help="save the mistakes as CSV")
    add_replace(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_options(parser.add_argument_group("reading the files"), QuestionOptions)


def run(arguments: argparse.Namespace) -> None:
    outputs = optional_output(arguments.mistakes, MISTAKES)
    check_outputs(outputs, [arguments.space], arguments.files, replace=arguments.replace)
    with ProgressLine() as report:
        sets = read_sets(arguments.files, None, options_of(arguments, QuestionOptions), report)
    warn(warning for questions in sets for warning in questions.warnings)
    for note in filter(None, (questions.note for questions in sets)):
        print(visible(note, 2000), file=sys.stderr)
    space = open_space(arguments, outputs).space
    sets = sets if arguments.files else read_sets((), space)
    with ProgressLine() as report:
        results = evaluate(space, sets, report)
    warn(
        f"{space.name} has the words for no question of {one.score.name}." for one in results if not one.score.answered
    )
    warn(result.remark for result in results)
    if arguments.mistakes:
        write_csv(mistakes_table(results), arguments.mistakes)
    scores = scores_of(results, sections=arguments.sections)
    if arguments.json:
        print_json([score._asdict() for score in scores])
    else:
        rows = [(one.name, one.shown, one.coverage) for one in scores]
        print_table([("Set", "Score", "Coverage"), *rows], right_from=1)
        print("A percentage is an accuracy, and any other score is Spearman's correlation.", file=sys.stderr)
