"""The commands analogy and odd-one-out."""

import argparse

from explorer.cli.arguments import add_options, add_place, add_space, options_of
from explorer.cli.explore import add_match_output, open_for_matches, show_matches
from explorer.cli.terminal import warn
from explorer.features.analogies.puzzles import find_odd_one, solve_analogy
from explorer.features.analogies.solving import AnalogyOptions
from explorer.space.word_lists import parse_words


def declare_analogy(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument("expression", metavar="EXPRESSION", help='in quotes, such as "king - man + woman"')
    parser.add_argument("--expect", metavar="WORD", help="say how this answer ranks")
    add_options(parser, AnalogyOptions)
    add_match_output(parser)


def run_analogy(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, AnalogyOptions)
    opened = open_for_matches(arguments)
    solution = solve_analogy(opened, arguments.expression, options, arguments.count, arguments.expect)
    warn([solution.left_out])
    show_matches(opened, solution.matches, arguments, solution.remarks)


def declare_odd_one_out(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument("words", metavar="WORD", nargs="+", help="three words or more")
    add_match_output(parser, count=False)


def run_odd_one_out(arguments: argparse.Namespace) -> None:
    opened = open_for_matches(arguments)
    solution = find_odd_one(opened, parse_words("\n".join(arguments.words), opened.space))
    warn([solution.left_out])
    show_matches(opened, solution.matches, arguments, solution.remarks)
