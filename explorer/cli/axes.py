"""The axis, weat and project-out commands."""

import argparse
from pathlib import Path

from explorer.cli.arguments import (
    add_figure,
    add_options,
    add_place,
    add_replace,
    add_space,
    figure_of,
    open_space,
    options_of,
)
from explorer.cli.listings import entry_of
from explorer.cli.periods import add_periods, open_periods, show_course
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.options import FigureOptions
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.scene import Scene
from explorer.features.axes.directions import Axis, ExtremeOptions
from explorer.features.axes.figures import associations_table, place_words, weat_scene
from explorer.features.axes.removal import remove_axis
from explorer.features.axes.state import FollowOptions
from explorer.features.axes.weat import LETTERS, WeatOptions, weat
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.text_tables import exported
from explorer.features.periods.following import follow_axis, follow_bias
from explorer.formats.output_kinds import ASSOCIATIONS, POSITIONS, is_page, plot_outputs, space_outputs
from explorer.formats.table import Table
from explorer.formats.writing import write_space
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.scores import as_p, as_score

_LISTS = (
    "the first set of target words, such as those of maths",
    "the second set, such as those of the arts",
    "the attributes that X may lean to",
    "those that Y may lean to",
)


def _add_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("high", metavar="HIGH", help='a word, a list with commas, or a sum such as "she - he"')
    parser.add_argument("low", metavar="LOW", nargs="?", default="", help="the other end, written in the same way")


def _add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    figure = parser.add_argument_group("a figure")
    figure.add_argument("--plot", type=Path, metavar="OUT", help="save a .png, .svg or .pdf, or its numbers as .csv")
    add_replace(figure)
    add_figure(figure)


def _save(arguments: argparse.Namespace, look: FigureOptions, opened: OpenSpace, scene: Scene, table: Table) -> None:
    if arguments.plot:
        if arguments.plot.suffix.lower() == ".csv":
            with ProgressLine() as report:
                table = exported(table, opened, report)
        vectors = vectors_behind(scene, opened) if is_page(arguments.plot) else None
        save_plot_or_table(scene, table, arguments.plot, look, arguments.title, vectors)


def declare_axis(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    _add_ends(parser)
    parser.add_argument("--name", default="", metavar="TEXT", help="what to call the axis")
    parser.add_argument("--up", nargs="+", metavar="END", help="a second axis: its HIGH, and perhaps its LOW")
    parser.add_argument("--up-name", default="", metavar="TEXT", help="what to call the second axis")
    parser.add_argument("--words", default="", metavar="a,b,c", help="place these words, and not the extremes")
    add_options(parser, ExtremeOptions)
    add_periods(parser)
    _add_outputs(parser)


def run_axis(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, ExtremeOptions)
    look = figure_of(arguments)
    axes = [Axis(name=arguments.name, high=arguments.high, low=arguments.low)]
    if arguments.up:
        if len(arguments.up) > 2:
            raise UserError('--up takes one end or two. Put a list or a sum in quotes: --up "rich - poor".')
        axes.append(Axis(name=arguments.up_name, high=arguments.up[0], low="".join(arguments.up[1:])))
    following = options_of(arguments, FollowOptions)
    if periods := open_periods(arguments):
        with ProgressLine() as report:
            course = follow_axis(periods, axes[0], arguments.words, following, report)
        show_course(course, arguments)
        return
    opened = open_space(arguments, plot_outputs(arguments.plot, POSITIONS))
    space = opened.space
    placing = place_words(space, axes, parse_words(arguments.words, space), options)
    warn(placing.notes)
    if not placing.words:
        raise UserError(f"There is nothing to place. List words that {space.name} has.")
    _save(arguments, look, opened, placing.scene, placing.positions_table())
    rows = placing.highest_first()
    if arguments.json:
        print_json([entry_of(space, word, dict(zip(("score", "up"), scores, strict=False))) for word, scores in rows])
    else:
        print_table([(placing.labels.get(word, word), *map(as_score, scores)) for word, scores in rows], right_from=1)


def declare_weat(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    for letter, text in zip(LETTERS, _LISTS, strict=True):
        parser.add_argument(f"--{letter}", required=True, metavar="a,b,c", help=text)
    add_options(parser, WeatOptions)
    add_periods(parser)
    _add_outputs(parser)


def run_weat(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, WeatOptions)
    look = figure_of(arguments)
    names = LETTERS.upper()
    following = options_of(arguments, FollowOptions)
    if periods := open_periods(arguments):
        lists = [getattr(arguments, letter) for letter in LETTERS]
        with ProgressLine() as report:
            course = follow_bias(periods, lists, names, following, options, report)
        show_course(course, arguments)
        return
    opened = open_space(arguments, plot_outputs(arguments.plot, ASSOCIATIONS))
    space = opened.space
    words = [parse_words(getattr(arguments, letter), space) for letter in LETTERS]
    with ProgressLine() as report:
        result = weat(space, words, options, report)
    warn(result.warnings)
    _save(arguments, look, opened, weat_scene(result, names, space, words), associations_table(result, names))
    if arguments.json:
        print_json({"effect_size": result.effect_size, "p": result.p, "missing": result.missing})
        return
    how = f"exact over all {result.splits:,} splits" if result.exact else f"from {result.splits:,} random splits"
    print_table(
        [
            ("Effect size", as_score(result.effect_size)),
            ("p", f"{as_p(result.p)} (one-sided, {how})"),
            ("Missing", ", ".join(result.missing) or "none"),
        ]
    )


def declare_project_out(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument("out", metavar="OUT", type=Path, help="the new space: .npz, .bin, .txt, .vec, .csv or .tsv")
    _add_ends(parser)
    parser.add_argument("--keep", default="", metavar="a,b,c", help="leave these words as they are")
    add_replace(parser)


def run_project_out(arguments: argparse.Namespace) -> None:
    space = open_space(arguments, space_outputs(arguments.out)).space
    axis = Axis(high=arguments.high, low=arguments.low)
    with ProgressLine() as report:
        made = remove_axis(space, axis, parse_words(arguments.keep, space), report)
        warnings = write_space(made, arguments.out, report)
    warn(made.warnings + warnings)
