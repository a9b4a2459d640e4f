"""The plot command."""

import argparse
from pathlib import Path

from explorer.analysis.analogy import AnalogyOptions
from explorer.analysis.word_lists import parse_pairs, parse_words
from explorer.api.figures import check_plot_path, draw_map, save_plot, scope_of
from explorer.api.open_space import OpenSpace
from explorer.api.puzzles import compare_pairs, solve_analogy
from explorer.cli.arguments import add_options, add_space, add_where, check_spares_input, given, open_space
from explorer.cli.terminal import ProgressLine, warn
from explorer.export.options import LOOK, FigureOptions, figure_options
from explorer.project.state import COLOURINGS, USUAL_COUNT, USUAL_NEIGHBOURHOOD
from explorer.projection.options import MapOptions
from explorer.view.scene import Scene
from trainers.base.progress import Report


def declare(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    parser.add_argument("out", metavar="OUT", type=Path, help="a .png, .svg or .pdf figure, or a .csv of word,x,y")
    what = parser.add_argument_group("what to plot")
    what.add_argument(
        "--count",
        type=int,
        metavar="N",
        help=f"the first N words (default: {USUAL_COUNT}), or with --around the nearest N ({USUAL_NEIGHBOURHOOD})",
    )
    one_of = what.add_mutually_exclusive_group()
    one_of.add_argument("--words", metavar="a,b,c", help="only these words")
    one_of.add_argument("--around", metavar="WORD", help="the neighbourhood of a word or a sum")
    one_of.add_argument("--analogy", metavar="EXPRESSION", help="the arrows of a sum, in place of a map")
    one_of.add_argument("--pairs", metavar="PAIRS", help='an arrow for each pair, as in "france paris; italy rome"')
    add_where(what)
    maps = parser.add_argument_group("maps")
    add_options(maps, MapOptions)
    maps.add_argument("--highlight", metavar="WORD", help="mark a word or a sum, and its neighbours")
    maps.add_argument("--colour", default=COLOURINGS[0], help=f"{', '.join(COLOURINGS)}, or a metadata column")
    figure = parser.add_argument_group("the figure")
    figure.add_argument("--title", metavar="TEXT", help='in place of the usual title; "" for none')
    figure.add_argument("--size", metavar="WxH", help="1600x1200 in pixels, 6x4in or 16x10cm (default: 9x6in)")
    add_options(figure, FigureOptions, ["dpi", *LOOK])


def run(arguments: argparse.Namespace) -> None:
    look = figure_options(arguments.size, **given(arguments, ["dpi", *LOOK]))
    options = MapOptions(**given(arguments, MapOptions.specs()))
    check_plot_path(arguments.out)
    check_spares_input(arguments.out, arguments)
    opened = open_space(arguments)
    with ProgressLine() as report:
        scene, note = _scene(opened, arguments, options, report)
        save_plot(scene, arguments.out, look, arguments.title, report)
    warn([note])


def _scene(opened: OpenSpace, arguments: argparse.Namespace, options: MapOptions, report: Report) -> tuple[Scene, str]:
    if arguments.analogy is not None:
        return solve_analogy(opened, arguments.analogy, AnalogyOptions()).scene, ""
    if arguments.pairs is not None:
        solution = compare_pairs(opened, parse_pairs(arguments.pairs.replace(";", "\n"), opened.space))
        return solution.scene, solution.left_out
    words = None if arguments.words is None else parse_words(arguments.words, opened.space)
    query = arguments.highlight if arguments.around is None else arguments.around
    scope = scope_of(arguments.count, words, arguments.around, arguments.where)
    return draw_map(opened, scope, options, arguments.colour, query, report)
