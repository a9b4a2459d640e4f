"""The commands info, health, neighbours, plot and regions."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from explorer.api.word_map import Map
from explorer.cli.arguments import (
    add_figure,
    add_options,
    add_place,
    add_replace,
    add_space,
    add_where,
    figure_of,
    given,
    open_space,
    options_of,
)
from explorer.cli.listings import show_listing
from explorer.cli.terminal import ProgressLine, print_json, print_matches, print_table, warn
from explorer.cli.text_regions import show_text_regions
from explorer.cli.texts import named_model
from explorer.drawing.saving import save_plot
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.analogies.puzzles import (
    compare_typed_pairs,
    composed_notes,
    sharing_notes,
    solve_analogy,
)
from explorer.features.analogies.solving import AnalogyOptions
from explorer.features.explore.colourings import COLOURINGS
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.pasting import read_listed
from explorer.features.explore.record import BUILT_IN, read_group, read_rename, read_state, read_view
from explorer.features.explore.regions import REGION_COLUMNS, regions_table
from explorer.features.explore.similarity import cosine_matrix, nearest_pairs
from explorer.features.explore.state import (
    USUAL_COUNT,
    USUAL_NEIGHBOURHOOD,
    USUAL_ROTATION,
    ExploreState,
    MapState,
    Marks,
    Scope,
)
from explorer.features.texts.findings import of_matches
from explorer.features.texts.tables import saved_as_table
from explorer.formats.output_kinds import MATCHES, is_page, optional_output, plot_outputs, table_outputs
from explorer.formats.overwriting import Inputs
from explorer.formats.table import Table, write_csv
from explorer.projection.options import MapOptions, MapStyle
from explorer.space.health import examine
from explorer.space.neighbours import Match
from explorer.space.space import Space
from explorer.space.text_space import Embedding, TextSpace, as_texts, of_texts
from explorer.space.word_lists import parse_words
from trainers.base.errors import counted
from trainers.base.progress import Report
from trainers.base.scores import as_score, as_share

_MOST_IN_MATRIX = 12
_LONGEST_OTHER = 40  # characters in another reading that is worth printing


def add_match_output(parser: argparse.ArgumentParser, *, count: bool = True) -> None:
    if count:
        parser.add_argument("--count", type=int, default=10, metavar="N", help="how many words (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save the table as CSV")
    add_replace(parser)


def open_for_matches(arguments: argparse.Namespace) -> OpenSpace:
    return open_space(arguments, optional_output(arguments.csv, MATCHES))


def show_matches(
    opened: OpenSpace, matches: Sequence[Match], arguments: argparse.Namespace, remarks: Sequence[str] = ()
) -> None:
    space = opened.space
    if isinstance(space, TextSpace) and all(match.word in space for match in matches):
        show_listing(opened, of_matches(space, matches), arguments.json, arguments.csv)
    else:
        if arguments.csv:
            write_csv(Table(Match._fields, matches), arguments.csv)
        print_matches(matches, arguments.json)
    sys.stdout.flush()
    for remark in remarks:
        print(visible(remark, 600), file=sys.stderr)


def declare_info(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run_info(arguments: argparse.Namespace) -> None:
    space = open_space(arguments).space
    if arguments.json:
        taken = {"columns_taken": space.columns_taken} if space.columns_taken else {}
        print_json({"count": len(space), "dimensions": space.dimensions, "warnings": space.warnings, **taken})
    elif isinstance(space, TextSpace):
        print(f"{visible(space.name)}\nTexts:       {len(space):,}\nDimensions:  {space.dimensions:,}")
        print("Model:       " + visible(space.embedding.encoder or "not known"))
        print("Metadata:    " + visible(", ".join(space.columns) or "none", 600))
    else:
        print(f"{visible(space.name)}\nWords:       {len(space):,}\nDimensions:  {space.dimensions:,}")
        print("First words: " + " ".join(visible(word, 30) for word in space.words[:10]))
        if space.columns_taken:
            print("Columns:     " + visible(space.columns_taken, 600))
        if space.columns:
            print("Metadata:    " + visible(", ".join(space.columns), 600))
        if space.subwords:
            print(f"Subwords:    n-grams of {space.subwords.shortest} to {space.subwords.longest} characters")


def run_health(arguments: argparse.Namespace) -> None:
    space = open_space(arguments).space
    with ProgressLine() as report:
        health = examine(space, report)
    if arguments.json:
        hubs_and_lengths = {
            name: [m._asdict() for m in getattr(health, name)] for name in ("longest", "shortest", "hubs")
        }
        print_json(asdict(health) | hubs_and_lengths)
        return
    for heading, verdict, words in health.findings():
        examples = " ".join(words[:20])
        if len(words) > 20:
            examples += " …"
        lines = [*verdict.split("\n"), examples]
        print(heading, *(f"  {visible(line, 2000)}" for line in lines if line), sep="\n")


def declare_neighbours(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument("word", metavar="TEXT", help="a word, a phrase, a list or a sum")
    parser.add_argument("--model", help="for texts whose vectors were made elsewhere: the model that made them")
    add_match_output(parser)


def run_neighbours(arguments: argparse.Namespace) -> None:
    opened = open_for_matches(arguments)
    if arguments.model:
        opened = OpenSpace(named_model(as_texts(opened.space), Embedding(encoder=arguments.model)))
    if isinstance(opened.space, TextSpace):
        show_matches(opened, opened.search_texts(arguments.word, arguments.count), arguments)
        return
    space = opened.space
    answer = opened.look_up(arguments.word, arguments.count)
    remarks = [answer.reading.note] if answer.reading.note else []
    for word in answer.words:
        remarks += [f"{note} {' '.join(space.ngrams(word))}" for note in composed_notes(space, [word])]
    remarks += sharing_notes(space, answer.words[:_MOST_IN_MATRIX])
    remarks += [f"{title}: {text}" for title, text in answer.reading.others if len(text) <= _LONGEST_OTHER]
    if answer.is_list and arguments.json:
        pairs = nearest_pairs(space, answer.words, _MOST_IN_MATRIX)
        remarks += [f"{first} · {second}: {as_score(cosine)}" for first, second, cosine in pairs]
    elif answer.is_list:
        _print_cosines(space, answer.words)
        print("\nNearest to their mean:")
    show_matches(opened, answer.matches, arguments, remarks)


def _print_cosines(space: Space, words: Sequence[str]) -> None:
    """Print the matrix, or the nearest pairs of a list that is too long for one."""
    if len(words) > _MOST_IN_MATRIX:
        pairs = nearest_pairs(space, words, len(words))
        print_table([(first, second, as_score(cosine)) for first, second, cosine in pairs], right_from=2)
        return
    rows = zip(words, cosine_matrix(space, words).tolist(), strict=True)
    print_table([("", *words), *((word, *(as_score(one) for one in row)) for word, row in rows)], right_from=1)


def declare_plot(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    add_place(parser)
    parser.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        help="a .png, .svg or .pdf figure, an interactive .html page, or a .csv of word,x,y",
    )
    add_replace(parser)
    what = parser.add_argument_group("what to plot")
    what.add_argument(
        "--count",
        type=int,
        metavar="N",
        help=f"the N commonest words (default: {USUAL_COUNT}), or with --around the nearest N ({USUAL_NEIGHBOURHOOD})",
    )
    one_of = what.add_mutually_exclusive_group()
    one_of.add_argument(
        "--words", metavar="a,b,c", help='only these words, or groups as in "pets: cat, dog; fruit: fig, plum"'
    )
    one_of.add_argument("--around", metavar="WORD", help="the neighbourhood of a word or a sum")
    one_of.add_argument("--analogy", metavar="EXPRESSION", help="the arrows of a sum, in place of a map")
    one_of.add_argument("--pairs", metavar="PAIRS", help='an arrow for each pair, as in "france paris; italy rome"')
    add_where(what)
    what.add_argument("--ranks", metavar="A..B", help="a filter on the rank by frequency: 100..5000, 100.. or ..5000")
    what.add_argument("--pattern", help="a filter on the spelling: un*able, or a regular expression as /^un.+able$/")
    maps = parser.add_argument_group("maps")
    add_options(maps, MapOptions)
    maps.add_argument("--highlight", metavar="WORD", help="mark a word or a sum, and its neighbours")
    maps.add_argument(
        "--colour",
        help=f"{', '.join(COLOURINGS)}, or a metadata column; {BUILT_IN}NAME if a column has a colouring's name",
    )
    maps.add_argument(
        "--group",
        action="append",
        default=[],
        metavar="NAME=a,b,c",
        help="colour these words as a group, which may be written NAME#d55e00=a,b,c; give it once for each group",
    )
    maps.add_argument("--pin", default="", metavar="a,b,c", help="always label these words")
    add_options(maps, MapStyle)
    maps.add_argument(
        "--rename", action="append", default=[], metavar="OLD=NEW", help="rename a region; give it once for each"
    )
    maps.add_argument(
        "--rotation",
        default=USUAL_ROTATION,
        metavar="TURN,TILT",
        help="for pca3, in degrees (default: {:g},{:g}); write --rotation=-45,10 if it is negative".format(
            *USUAL_ROTATION
        ),
    )
    maps.add_argument("--view", metavar="X0,Y0,X1,Y1", help="zoom to these coordinates, as in --view=-5,-5,10,5")
    add_figure(parser.add_argument_group("the figure"))


def run_plot(arguments: argparse.Namespace) -> None:
    look = figure_of(arguments)
    options = options_of(arguments, MapOptions)
    view = read_view(arguments.view)
    opened = open_space(arguments, plot_outputs(arguments.out))
    with ProgressLine() as report:
        scene, note = _scene(opened, arguments, options, report)
    vectors = None
    if is_page(arguments.out):
        filters = Scope(where=arguments.where or "", ranks=arguments.ranks or "", pattern=arguments.pattern or "")
        vectors = vectors_behind(scene, opened, filters)
    with ProgressLine() as report:
        if not saved_as_table(scene, opened.space, arguments.out):
            save_plot(scene, arguments.out, look, arguments.title, report, view, vectors)
    warn([note])


def _scene(opened: OpenSpace, arguments: argparse.Namespace, options: MapOptions, report: Report) -> tuple[Scene, str]:
    if arguments.analogy is not None:
        return solve_analogy(opened, arguments.analogy, AnalogyOptions()).scene, ""
    if arguments.pairs is not None:
        solution = compare_typed_pairs(opened, arguments.pairs.replace(";", "\n"))
        return solution.scene, solution.left_out
    marks = Marks(
        pinned=tuple(parse_words(arguments.pin, opened.space)), renames=tuple(map(read_rename, arguments.rename))
    )
    for group in arguments.group:
        marks = marks.adding(*read_group(group, opened.space))
    words = None
    if arguments.words is not None:
        words, marks, usual = read_listed(arguments.words, opened.space, marks)
        options = MapOptions.from_values(usual | given(arguments, MapOptions.specs()))
    elif arguments.around is None:
        options = MapOptions.from_values(opened.usual_options | given(arguments, MapOptions.specs()))
    asked = given(arguments, ("count", "around", "where", "ranks", "pattern", "highlight", "colour", "rotation"))
    state = read_state(opened, options, options_of(arguments, MapStyle), marks, words=words, **asked)
    finished = draw_map(opened, state, marks, report)
    return finished.scene, finished.note


def declare_regions(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    parser.add_argument(
        "--count", type=int, metavar="N", help="map the N commonest words (default: as many as the window opens with)"
    )
    add_options(parser, MapOptions, MapOptions.names_for("tsne"))
    add_options(parser, MapStyle, ["region_detail"])
    parser.add_argument("--label", metavar="COLUMN", help="for texts: compare the regions with this column")
    parser.add_argument("--json", action="store_true", help="print JSON, with all the words of each region")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save each word's regions as CSV")
    add_replace(parser)


def run_regions(arguments: argparse.Namespace) -> None:
    options = MapOptions(method="tsne", **given(arguments, MapOptions.names_for("tsne")))
    style = options_of(arguments, MapStyle)
    opened = open_space(arguments, table_outputs(arguments.csv, REGION_COLUMNS) if arguments.csv else ())
    scope = opened.first_map().scope if arguments.count is None else Scope(count=arguments.count)
    state = ExploreState(map=MapState(scope=scope, options=options), **style.values())  # type: ignore[arg-type]
    with ProgressLine() as report:
        finished = draw_map(opened, state, Marks(), report)
    found = Map(finished, None, Inputs(), opened, state)
    if isinstance(opened.space, TextSpace) or arguments.label is not None:
        show_text_regions(of_texts(opened.space), found, finished.scene, arguments)
        return
    cloud = finished.scene.cloud
    assert cloud.regions
    if arguments.csv:
        write_csv(regions_table(cloud.words, cloud.regions, finished.scene.region_names), arguments.csv)
    if arguments.json:
        print_json([one._asdict() | {"parent": one.parent, "real": one.is_real} for one in found.regions])
    else:
        rows = []
        for number in cloud.regions.in_tree_order():
            name, _level, words = found.regions[number]
            common = [visible(word, 20) for word in words[:50] if word not in opened.unlabelled][:6]
            indent = "  " * (len(cloud.regions.path(number)) - 1)
            rows.append((indent + visible(name, 50), f"{len(words):,}", " ".join(common)))
        print_table([("Region", "Words", "Commonest"), *rows])
    sys.stdout.flush()
    for level, share in enumerate(found.shares):
        count = counted(len(cloud.regions.levels[level]), "region")
        print(f"Level {level}: {count}. {as_share(share)} of a word's true neighbours lie in its own.", file=sys.stderr)
