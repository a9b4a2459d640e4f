"""The commands about change: compare and study."""

import argparse
import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stdout
from itertools import zip_longest
from pathlib import Path

from explorer.cli.arguments import add_options, add_replace, options_of
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot
from explorer.features.compare.change import ChangeOptions
from explorer.features.compare.comparison import Series, check_several
from explorer.features.compare.figures import (
    frequency_scene,
    frequency_table,
    group_table,
    linked_maps,
    neighbour_table,
    path_figure,
    ranking_scene,
    ranking_table,
    word_path,
)
from explorer.features.compare.frequency_change import Frequencies
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.noise import NoiseOptions, Spread, write_noise
from explorer.features.compare.ranking import Ranking
from explorer.features.compare.state import Design, GroupTraining
from explorer.features.compare.study import find_groups, following
from explorer.features.compare.study_folder import CHANGES, FREQUENCIES, GROUPS, run_study, with_noise
from explorer.features.compare.typed_word import spelt_in
from explorer.features.concordance.passages import texts_of
from explorer.features.concordance.state import PassagesState
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import exported
from explorer.formats import output_kinds
from explorer.formats.output_kinds import NOISE, RANKING, SIDE_BY_SIDE, optional_output, plot_outputs
from explorer.formats.overwriting import Output, check_outputs
from explorer.formats.table import write_csv
from explorer.space.space import Space
from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import check_count
from trainers.base.scores import as_amount, as_p, as_score, as_share

USUAL_COUNT = 25
_VERDICTS = {True: "yes", False: "no", None: "-"}


def _how_many(words: int, arguments: argparse.Namespace) -> int:
    return min(words, arguments.count or (words if arguments.json else USUAL_COUNT))


def show_ranking(ranking: Ranking, arguments: argparse.Namespace) -> None:
    places = range(_how_many(len(ranking.words), arguments))
    if arguments.json:
        print_json([_as_json(ranking, at) for at in places])
        return
    entries = list(map(ranking.entry, places))
    columns = {"word": [one.word for one in entries]}
    if ranking.measure == "contexts":
        columns["size"] = [f"{as_amount(one.size)}x" for one in entries]
    columns["change"] = [as_score(one.change) for one in entries]
    if ranking.repeats:
        columns["interval" if ranking.measure == "contexts" else "repeats"] = list(map(ranking.repeats.written, places))
    if ranking.p is not None:
        columns["p"] = [as_p(one.p) for one in entries]
        columns["q"] = [as_p(one.q) for one in entries]
    elif ranking.control:
        columns["control"] = list(map(ranking.control.written, places))
    if ranking.verdicts:
        columns["significant"] = [_VERDICTS[one.above_noise] for one in entries]
    print_table([list(columns), *zip(*columns.values(), strict=True)], 1)
    print(ranking.summary(), file=sys.stderr)


def _as_json(ranking: Ranking, at: int) -> dict[str, object]:
    entry = ranking.entry(at)
    fields: dict[str, object] = {"word": entry.word, "change": entry.change}
    if ranking.verdicts:
        for name, spread in (("repeats", entry.repeats), ("control", entry.control)):
            fields[name] = dict(zip(Spread._fields, spread, strict=True)) if spread else None
        fields["above_noise"] = entry.above_noise
    if ranking.p is not None:
        fields |= {"size": entry.size, "p": entry.p, "q": entry.q}
    return fields


def show_frequencies(found: Frequencies, arguments: argparse.Namespace) -> None:
    changes = found.changes[: _how_many(len(found.changes), arguments)]
    if arguments.json:
        print_json([one._asdict() for one in changes])
        return
    rows = [
        (
            one.word,
            one.written(),
            *(f"{count:,}" for count in one.counts),
            as_p(one.p),
            as_p(one.q),
            _VERDICTS[one.above_noise],
        )
        for one in changes
    ]
    print_table([("word", "change", *found.labels, "p", "q", "significant"), *rows], 1)
    print(found.summary(), file=sys.stderr)


def show_word(
    series: Series, word: str, pair: tuple[int, int], options: ChangeOptions, arguments: argparse.Namespace
) -> None:
    word, note = spelt_in(series, word)
    warn([note])
    lists = series.side_by_side(word, pair, options)
    stops = word_path(series, word, options)
    labels = [series.labels[at] for at in pair]
    if arguments.plot:
        save_plot(path_figure(series, word, stops), arguments.plot, figure_options(), None)
    if arguments.maps:
        for scene, path in zip(linked_maps(series, pair, options, word), arguments.maps, strict=True):
            save_plot(scene, path, figure_options(), None)
    if arguments.csv:
        write_csv(exported(neighbour_table(labels, lists), OpenSpace(series.spaces[pair[0]])), arguments.csv)
    if arguments.json:
        print_json(
            {
                "neighbours": [[one._asdict() for one in found] for found in lists],
                "path": [one._asdict() for one in stops],
            }
        )
        return
    columns = [
        [
            f"{'*' if one.shared else ' '} {one.word}"
            + ("" if one.stability is None else f" {as_share(one.stability)}")
            for one in found
        ]
        for found in lists
    ]
    print_table([labels, *zip_longest(*columns, fillvalue="")])
    legend = ["* is in both lists."]
    if series.has_repeats(*pair):
        legend.append("A share is that of the repeats which list the word too.")
    print(*legend, end="\n\n")
    rows = [
        (
            one.period,
            "-" if one.seen is None else f"{one.seen:,}",
            *(as_score(part) for part in one[2:4]),
        )
        for one in stops
    ]
    print_table([("space", "seen", "from first", "from previous"), *rows], 1)


def _add_ranking(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--count", type=int, metavar="N", help=f"how many words to print (default: {USUAL_COUNT}, or all with --json)"
    )
    parser.add_argument(
        "--pair",
        type=int,
        nargs=2,
        metavar="N",
        help="which two spaces to compare, from 1 (default: the first and last)",
    )
    parser.add_argument("--frequency", action="store_true", help="list the words whose frequency changed most")
    add_options(parser.add_argument_group("the ranking"), ChangeOptions)


def declare_compare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spaces", metavar="SPACE", nargs="+", help="two spaces, or more in the order of time")
    parser.add_argument(
        "--limit", metavar="N[,N...]", help="read only the first N words: one N for all, or one for each; 0 reads all"
    )
    parser.add_argument("--word", help="show its neighbours side by side, and its trajectory, in place of the ranking")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the whole ranking, or the word's neighbours")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="save change against frequency, or the word's trajectory"
    )
    parser.add_argument(
        "--maps", type=Path, nargs=2, default=[], metavar="FILE", help="with --word, save its map in each of the two"
    )
    add_replace(parser)
    _add_ranking(parser)
    group = parser.add_argument_group("the test of change, for models that were trained alike")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--repeats", type=int, default=0, metavar="N", help="test the change, and retrain N times on resampled texts"
    )
    source.add_argument("--noise", type=Path, metavar="FILE", help="use a test and its repeats from a .noise file")
    add_options(group, NoiseOptions, ["vary"])
    group.add_argument(
        "--save-noise", type=Path, metavar="FILE", help="test the change, and save the test and any repeats"
    )
    group.add_argument("--texts", type=Path, metavar="FOLDER", help="where the models' texts are now, if they moved")


def run_compare(arguments: argparse.Namespace) -> None:
    options, pair = _ranking_choices(arguments, len(arguments.spaces))
    repeating = options_of(arguments, NoiseOptions)
    limits = limits_of(arguments.limit, len(arguments.spaces))
    needs_texts = repeating.repeats or arguments.save_noise or arguments.frequency or options.measure == "contexts"
    reads_texts = needs_texts and not arguments.noise
    if reads_texts and any(limits):
        raise UserError("The test and the repeats are of whole models. Leave out --limit.")
    if arguments.save_noise and arguments.noise:
        raise UserError("There is no new test to save. Leave out --noise or --save-noise.")
    if arguments.frequency and arguments.word is not None:
        raise UserError("--frequency lists all the words. Leave out --word.")
    if arguments.maps and arguments.word is None:
        raise UserError("The maps are drawn around a word. Name one with --word.")
    outputs = _compare_outputs(arguments)
    places = following(arguments.spaces, PassagesState(), arguments.texts) if reads_texts else PassagesState()
    texts = texts_of(arguments.spaces, places) if reads_texts else []
    check_outputs(outputs, [*arguments.spaces, arguments.noise], texts, replace=arguments.replace)
    series = Series(read_spaces(arguments.spaces, limits))
    check_outputs(outputs, [file for space in series.spaces for file in space.files], replace=True)
    if arguments.noise:
        series = series.with_saved_noise(arguments.noise, pair)
    if reads_texts:
        with ProgressLine() as report:
            series = with_noise(series, arguments.spaces, pair, options, repeating, places, report)
        if arguments.save_noise and series.noise:
            write_noise(series.noise, arguments.save_noise)
    if arguments.word is not None:
        show_word(series, arguments.word, pair, options, arguments)
    elif arguments.frequency:
        _compare_frequencies(series, pair, options, arguments)
    else:
        _compare_changes(series, pair, options, arguments)


def _compare_changes(
    series: Series, pair: tuple[int, int], options: ChangeOptions, arguments: argparse.Namespace
) -> None:
    with ProgressLine() as report:
        ranking = series.rank(pair, options, report)
    warn(ranking.warnings)
    show_ranking(ranking, arguments)
    if arguments.csv:
        write_csv(exported(ranking_table(ranking), OpenSpace(series.spaces[pair[0]])), arguments.csv)
    if arguments.plot:
        save_plot(ranking_scene(ranking), arguments.plot, figure_options(), None)


def _compare_frequencies(
    series: Series, pair: tuple[int, int], options: ChangeOptions, arguments: argparse.Namespace
) -> None:
    with ProgressLine() as report:
        found = series.frequencies(pair, options, report)
    warn(series.cautions(pair, [one.p for one in found.changes]))
    show_frequencies(found, arguments)
    if arguments.csv:
        write_csv(frequency_table(found), arguments.csv)
    if arguments.plot:
        save_plot(frequency_scene(found), arguments.plot, figure_options(), None)


def _compare_outputs(arguments: argparse.Namespace) -> list[Output]:
    kind = output_kinds.FREQUENCIES if arguments.frequency else RANKING
    outputs = optional_output(arguments.csv, kind if arguments.word is None else SIDE_BY_SIDE)
    for path in (arguments.plot, *arguments.maps):
        outputs += plot_outputs(path)
    return outputs + optional_output(arguments.save_noise, NOISE)


def declare_study(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="texts, a file each, or 'addresses' for the bundled ones")
    parser.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        nargs="?",
        help="a folder for the results; without it, only the groups are shown",
    )
    parser.add_argument("--no-ranking", action="store_true", help="only train")
    parser.add_argument("--replace", action="store_true", help="replace the files of an earlier study in OUT")
    groups = parser.add_argument_group("the groups")
    groups.add_argument("--table", default="", metavar="FILE", help="CSV with a row for each file")
    add_options(groups, SplitOptions)
    _add_ranking(parser)
    add_options(parser.add_argument_group("the repeats"), NoiseOptions)
    add_options(parser.add_argument_group("the training"), GroupTraining)


def run_study_command(arguments: argparse.Namespace) -> None:
    split = options_of(arguments, SplitOptions)
    training = options_of(arguments, GroupTraining)
    design = Design(folder=arguments.folder, table=arguments.table, split=split, training=training)
    repeating = options_of(arguments, NoiseOptions)
    out = arguments.out
    with ProgressLine() as report:
        found = find_groups(design, report)
    options, pair = _ranking_choices(arguments, len(found.groups))
    unused = [name.replace("_", "-") for name in training.unused() if hasattr(arguments, name)]
    warn([*(f"--{flag} has no effect on {training.method}." for flag in unused), *found.warnings])
    if arguments.json and not out:
        print_json([{"group": one.name, "texts": len(one.documents), "words": one.words} for one in found.groups])
        return
    with redirect_stdout(sys.stderr if out else sys.stdout):
        print_table(
            [(one.name, counted(len(one.documents), "text"), counted(one.words, "word")) for one in found.groups], 1
        )
    if not out:
        return
    with ExitStack() as stack:
        with ProgressLine() as report:
            is_ranked = not arguments.no_ranking
            study = run_study(
                design, found.groups, out, repeating, report, replace=arguments.replace, is_ranked=is_ranked
            )
            paths, noise = stack.enter_context(study)
        write_csv(group_table(found.groups), out / GROUPS)
        print(f"Saved {counted(len(paths), 'model')} in {out}", file=sys.stderr)
        if not is_ranked:
            return
        series = Series([OpenSpace.read(path).space for path in paths], noise)
        with ProgressLine() as report:
            ranking = series.rank(pair, options, report)
            frequencies = series.frequencies(pair, options, report)
        warn(warning for warning in ranking.warnings if warning not in found.warnings)
        if arguments.frequency:
            show_frequencies(frequencies, arguments)
        else:
            show_ranking(ranking, arguments)
        write_csv(ranking_table(ranking), out / CHANGES)
        write_csv(frequency_table(frequencies), out / FREQUENCIES)


def _ranking_choices(arguments: argparse.Namespace, count: int) -> tuple[ChangeOptions, tuple[int, int]]:
    check_several(count)
    if arguments.count is not None:
        check_count(arguments.count)
    first, second = arguments.pair or (1, count)
    if not (1 <= first <= count and 1 <= second <= count):
        raise UserError(f"pair is {first} {second}, but each must be from 1 to {count}.")
    return options_of(arguments, ChangeOptions), (first - 1, second - 1)


def limits_of(text: str | None, count: int) -> list[int | None]:
    """Return how many words to read of each of `count` spaces, or None to read them all."""
    parts = ["0"] if text is None else text.split(",")
    # No part starts with a needless zero, so that 10,000 is not taken for 10 words of one space and all of the other.
    if len(parts) not in (1, count) or not all(re.fullmatch(r" *(0|[1-9][0-9]{0,17}) *", part) for part in parts):
        raise UserError(
            f"limit is {quoted(text or '')}, but it must be one whole number, such as 10000, "
            f"or one for each of the {count} spaces, with commas between. 0 reads all the words."
        )
    return [int(part) or None for part in parts] * (count // len(parts))


def read_spaces(origins: Sequence[str], limits: Sequence[int | None]) -> list[Space]:
    with ProgressLine() as report:
        spaces = [OpenSpace.read(origin, limit, report).space for origin, limit in zip(origins, limits, strict=True)]
    warn(f"{space.name}: {warning}" for space in spaces for warning in space.warnings)
    return spaces
