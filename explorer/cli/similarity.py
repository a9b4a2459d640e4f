"""The command similarity."""

import argparse
import sys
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
from explorer.cli.terminal import print_json, print_table, warn
from explorer.drawing.saving import save_plot_or_table
from explorer.drawing.text import visible
from explorer.features.analogies.puzzles import composed_notes, sharing_notes
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.record import read_group
from explorer.features.explore.similarity import (
    Pair,
    compare_two,
    cosine_matrix,
    edges_from,
    edges_table,
    matrix_table,
    spelt_in,
    usual_threshold,
)
from explorer.features.explore.similarity_scenes import Compared, compare_words, draw_similarity, similarity_state
from explorer.features.explore.state import Marks, SimilarityOptions
from explorer.formats.output_kinds import COSINES, EDGES, optional_output, plot_outputs
from explorer.formats.table import write_csv
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.scores import as_score


def declare(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument("typed", metavar="WORD", nargs="*", help="two words or more")
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument("--words", metavar="a,b,c", help="a list, from which any unknown words are left out")
    one_of.add_argument("--around", metavar="WORD", help="the neighbourhood of a word, a sum or a phrase")
    parser.add_argument("--graph", action="store_true", help="give the edges of a graph, and plot that")
    add_options(parser, SimilarityOptions)
    parser.add_argument(
        "--group", action="append", default=[], metavar="NAME=a,b,c", help="colour these words in a graph"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save the matrix, or the edges, as CSV")
    parser.add_argument(
        "--plot", type=Path, metavar="OUT", help="save the heat map or graph as .png, .svg, .pdf or .html"
    )
    add_replace(parser)
    add_figure(parser.add_argument_group("the figure"))


def run(arguments: argparse.Namespace) -> None:
    look = figure_of(arguments)
    options = options_of(arguments, SimilarityOptions)
    is_graph = arguments.graph or options.threshold is not None
    if bool(arguments.typed) == (arguments.words is not None or arguments.around is not None):
        raise UserError("Say once which words to compare: after SPACE, or with --words, or with --around.")
    kind = EDGES if is_graph else COSINES
    opened = open_space(arguments, plot_outputs(arguments.plot, kind) + optional_output(arguments.csv, kind))
    space = opened.space
    words = parse_words("\n".join(arguments.typed) or arguments.words or "", space)
    if arguments.typed:
        words, note = spelt_in(space, words)
        warn([note])
        if len(words) < 2:
            raise UserError("A cosine takes two words. Add another, or give this one with --around.")
    state = similarity_state(words, arguments.around, options, is_graph=is_graph)
    if arguments.typed and options.order == "given":  # a word that is given twice keeps both its rows
        compared = Compared(words, words, cosine_matrix(space, words))
    else:
        compared = compare_words(opened, state)
    warn([compared.note, *composed_notes(space, compared.words), *sharing_notes(space, compared.words)])
    if arguments.plot:
        marks = Marks()
        for group in arguments.group:
            marks = marks.adding(*read_group(group, space))
        figure = draw_similarity(opened, state, marks)
        vectors = vectors_behind(figure.scene, opened)
        save_plot_or_table(figure.scene, figure.table(), arguments.plot, look, arguments.title, vectors)
    if is_graph:
        _show_edges(compared, options.threshold, arguments)
    else:
        _show_matrix(compared, compare_two(space, *compared.words) if len(compared.words) == 2 else None, arguments)


def _show_matrix(compared: Compared, pair: Pair | None, arguments: argparse.Namespace) -> None:
    words = compared.words
    cosines = compared.cosines.tolist()
    if arguments.csv:
        write_csv(matrix_table(words, compared.cosines), arguments.csv)
    if arguments.json:
        print_json({"words": words, "cosines": cosines})
    elif pair:
        print(as_score(pair.cosine))
    else:
        rows = [(word, *(as_score(cosine) for cosine in row)) for word, row in zip(words, cosines, strict=True)]
        print_table([("", *words), *rows], right_from=1)
    sys.stdout.flush()
    if pair and pair.first != pair.second:
        print(*(visible(line, 400) for line in pair.ranks_in_words()), sep="\n", file=sys.stderr)


def _show_edges(compared: Compared, threshold: float | None, arguments: argparse.Namespace) -> None:
    words = compared.words
    if threshold is None:
        threshold = usual_threshold(compared.cosines)
    edges = edges_from(compared.cosines, threshold)
    table = edges_table(words, edges)
    if arguments.csv:
        write_csv(table, arguments.csv)
    if arguments.json:
        named = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        print_json({"words": words, "cosines": compared.cosines.tolist(), "threshold": threshold, "edges": named})
    else:
        print_table([(words[start], words[end], as_score(cosine)) for start, end, cosine in edges], right_from=2)
    sys.stdout.flush()
    print(f"Pairs whose cosine is at least {threshold:g}: {len(edges):,}.", file=sys.stderr)
