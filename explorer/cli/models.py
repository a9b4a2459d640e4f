"""The models command, which sets models side by side."""

import argparse
import sys
from pathlib import Path

from explorer.cli.arguments import add_replace
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.text import visible
from explorer.features.evaluate.question_sets import BUNDLED
from explorer.features.models.comparing import Entry, comparison_table, entry_for, scored
from explorer.features.train.library import folder, saved_models
from explorer.formats.output_kinds import MODELS, optional_output
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv
from trainers.base.errors import UserError
from trainers.base.progress import duration
from trainers.base.scores import as_amount


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "models", metavar="MODEL", nargs="*", help="models or spaces (default: those that the window lists in Models)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save the table as CSV")
    add_replace(parser)


def run(arguments: argparse.Namespace) -> None:
    origins = arguments.models or list(map(str, saved_models()))
    if not origins and not arguments.json:
        raise UserError(f"There are no models in {folder()} yet. Train some in the window, or name model files.")
    check_outputs(optional_output(arguments.csv, MODELS), origins, replace=arguments.replace)
    with ProgressLine() as report:
        entries = [scored(entry_for(origin), None, report) for origin in origins]
    warn(entry.problem for entry in entries)
    entries = [entry for entry in entries if not entry.problem]
    if arguments.csv:
        write_csv(comparison_table(entries), arguments.csv)
    if arguments.json:
        print_json([_facts(entry) for entry in entries])
        return
    rows: list[tuple[str, ...]] = [("Name", "Method", "Corpus", "Words", "Time", *BUNDLED, "Perplexity")]
    rows.extend(map(_row, entries))
    print_table(rows, right_from=3)
    print("A model covers the questions whose words it has, and is scored on those alone.", file=sys.stderr)
    rivals = {(one.record.tokens, one.words) for one in entries if one.record and "perplexity" in one.record.measures}
    if len(rivals) > 1:
        warn(["These perplexities come from different texts or vocabularies, and so cannot be compared."])


def _row(entry: Entry) -> tuple[str, ...]:
    method = corpus = time = perplexity = ""
    if record := entry.record:
        method = record.method
        corpus = visible(record.corpus, 24)
        time = duration(record.seconds)
        if record.measures.get("perplexity"):
            perplexity = as_amount(record.measures["perplexity"])
    scores = [f"{one.shown} ({one.covers})" for one in entry.scores or ()] or [""] * len(BUNDLED)
    return visible(entry.name, 40), method, corpus, f"{entry.words:,}", time, *scores, perplexity


def _facts(entry: Entry) -> dict[str, object]:
    made = {
        name: entry.record and getattr(entry.record, name)
        for name in ("method", "corpus", "options", "seconds", "measures")
    }
    return {"name": entry.name, "words": entry.words, **made, "scores": [one._asdict() for one in entry.scores or ()]}
