"""The align command, which lays two languages on each other."""

import argparse
import sys
from itertools import zip_longest
from pathlib import Path

from explorer.cli.arguments import add_figure, add_options, add_replace, figure_of, options_of
from explorer.cli.compare import limits_of, read_spaces
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.saving import save_plot_or_table
from explorer.features.compare.dictionary import BUNDLED, find_pairs
from explorer.features.compare.state import TranslationOptions
from explorer.features.compare.translation import Lookup, Translation, translate
from explorer.features.compare.translation_figures import (
    around_scene,
    common_scene,
    lookup_table,
    shared_map_table,
    trials_table,
)
from explorer.formats.output_kinds import SHARED_MAP, TRANSLATIONS, optional_output, plot_outputs, vector_outputs
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv
from explorer.formats.writing import write_space
from trainers.base.scores import as_percent, as_score


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spaces", metavar="SPACE", nargs=2, help="the source language, and the target")
    parser.add_argument(
        "--dictionary",
        default="",
        metavar="FILE",
        help=f"a table of words and translations. Default: '{BUNDLED}' for those two, or else the words spelt alike",
    )
    parser.add_argument("--word", action="append", default=[], help="list its neighbours in both; may be repeated")
    parser.add_argument("--side", type=int, choices=(1, 2), help="the space that the words are from, if both have them")
    parser.add_argument("--limit", metavar="N[,N]", help="read only the first N words: one N for both, or one for each")
    add_options(parser, TranslationOptions)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the held-out words, or the words' neighbours")
    parser.add_argument("--save", type=Path, metavar="FILE", help="save both as one space: .npz, .csv, .txt and so on")
    add_replace(parser)
    figure = parser.add_argument_group("a figure")
    figure.add_argument(
        "--plot", type=Path, metavar="OUT", help="map the commonest words, or the neighbours of the first --word"
    )
    add_figure(figure)


def run(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, TranslationOptions)
    look = figure_of(arguments)
    outputs = optional_output(arguments.csv, TRANSLATIONS) + plot_outputs(arguments.plot, SHARED_MAP)
    outputs += vector_outputs(arguments.save) if arguments.save else []
    check_outputs(outputs, [*arguments.spaces, arguments.dictionary], replace=arguments.replace)
    first, second = read_spaces(arguments.spaces, limits_of(arguments.limit, 2))
    check_outputs(outputs, [*first.files, *second.files], replace=True)
    with ProgressLine() as report:
        found = translate(first, second, find_pairs(first, second, arguments.dictionary, report), options, report)
    warn(found.warnings)
    lookups = [found.look_up(word, arguments.side and arguments.side - 1) for word in arguments.word]
    if arguments.json:
        print_json(_as_json(found, lookups))
    else:
        _show(found, lookups)
    if arguments.csv:
        write_csv(lookup_table(found, lookups) if lookups else trials_table(found), arguments.csv)
    if arguments.plot:
        scene = around_scene(found, lookups[0]) if lookups else common_scene(found)
        save_plot_or_table(scene, shared_map_table(scene), arguments.plot, look, arguments.title)
    if arguments.save:
        with ProgressLine() as report:
            warnings = write_space(found.joint_space(), arguments.save, report)
        warn(warnings)


def _as_json(found: Translation, lookups: list[Lookup]) -> dict[str, object]:
    at_1, at_5, count = found.precision
    words = [
        {"word": one.word, "space": one.side + 1, "neighbours": [[near._asdict() for near in own] for own in one.lists]}
        for one in lookups
    ]
    return {
        "pairs": len(found.pairs.first),
        "held_out": count,
        "precision_at_1": at_1,
        "precision_at_5": at_5,
        "words": words,
    }


def _show(found: Translation, lookups: list[Lookup]) -> None:
    print(found.source, file=sys.stderr)
    precision = found.precision
    rows = [("Held-out words", f"{precision.words:,}")]
    for rank, share in ((1, precision.at_1), (5, precision.at_5)):
        low, high = precision.interval(share)
        rows.append((f"Precision at {rank}", f"{as_percent(share)} ({as_percent(low)} to {as_percent(high)})"))
    print_table(rows)
    for lookup in lookups:
        columns = [
            [f"{'*' if one.in_dictionary else ' '} {one.word} {as_score(one.cosine)}" for one in own]
            for own in lookup.lists
        ]
        print(f"\n{lookup.word}")
        print_table([found.labels, *zip_longest(*columns, fillvalue="")])
    if any(one.in_dictionary for lookup in lookups for own in lookup.lists for one in own):
        print("* is its translation in the dictionary, which the alignment was given.")
