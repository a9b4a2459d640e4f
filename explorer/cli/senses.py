"""The senses command."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from explorer.cli.arguments import MODEL_HELP, add_options, add_replace, open_reader, options_of
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.options import figure_options
from explorer.drawing.text import excerpt
from explorer.features.models.opening import ELMO, default_model, model_name, recommended_for
from explorer.features.senses import senses, sentences
from explorer.features.senses.labelled_tables import FileOptions
from explorer.features.senses.state import Finder, SenseOptions, Uses
from explorer.features.senses.summary import definition_line, headline, verdict_lines
from explorer.formats.output_kinds import FIGURE_SUFFIXES, OCCURRENCES, SENSES, optional_output, plot_outputs
from explorer.formats.overwriting import check_outputs
from trainers.base.errors import counted, in_bytes
from trainers.base.files import written_aside


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="its capitalised and inflected forms count too")
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=Path,
        help="a sentence on each line, a table or a concordance; [[this]] marks the occurrence that is meant "
        "(default: the bundled sentences)",
    )
    parser.add_argument(
        "--model",
        metavar="MODEL",
        help=f"'elmo', {MODEL_HELP} (default: DistilBERT, or bert-base-chinese for Chinese, if it is on this computer, "
        "and otherwise elmo)",
    )
    add_options(parser, SenseOptions)
    add_options(parser, FileOptions)
    parser.add_argument(
        "--vectors", type=Path, metavar="OUT.npy", help="save an (occurrences, layers, dimensions) array"
    )
    parser.add_argument(
        "--plot", type=Path, metavar="OUT", help=f"save the map as {', '.join(FIGURE_SUFFIXES)}, .html or .csv"
    )
    add_replace(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def announced_model(text: str, direction: str = "both") -> str:
    """Choose the model, and say which it is. Only ELMo has directions to take apart."""
    recommended = recommended_for(text)
    origin = default_model(text) if direction == "both" else ELMO
    if origin != ELMO:
        news = f"Using {recommended.title} ({model_name(origin)})."
    elif direction != "both":
        news = "Using elmo, the bundled model, since it has directions."
    else:
        news = (
            f"Using elmo, the bundled model, since {recommended.title} is not on this computer. "
            f"To get it ({in_bytes(recommended.size)}), run: lexiscope get {recommended.origin}"
        )
    print(news, file=sys.stderr)
    return origin


def run(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, SenseOptions)
    word = arguments.word
    path = arguments.file
    with ProgressLine() as report:
        if path:
            uses, warnings = sentences.file_uses(word, path, report, options_of(arguments, FileOptions))
        else:
            uses, warnings = sentences.bundled_uses(word, report)
    origin = arguments.model or announced_model(uses.text, options.direction)
    outputs = optional_output(arguments.vectors, OCCURRENCES) + plot_outputs(arguments.plot, SENSES)
    check_outputs(outputs, [origin], [path], replace=arguments.replace)
    model = open_reader(origin)
    with ProgressLine() as report:
        found = senses.study(model, uses, options, report)
    if arguments.vectors:
        with written_aside(arguments.vectors) as stream:
            np.save(stream, found.vectors)
    if arguments.plot:
        found.save_plot(arguments.plot, figure_options())
    uses = found.uses
    warn(warnings + found.warnings)
    if arguments.json:
        pairs = zip(uses.occurrences, uses.labels, strict=True)
        named = [{"name": name, "definition": text} for name, text in zip(uses.names, found.definitions, strict=True)]
        print_json([{"sentence": one.marked, "sense": sense, **named[sense]} for one, sense in pairs])
        return
    _print_senses(replace(uses, found_by=Finder(model=origin, options=options)), found.assessment, found.definitions)


def _print_senses(uses: Uses, assessment: senses.Assessment, definitions: list[str]) -> None:
    """Print the verdict, and then each sense with its most typical sentence first."""
    print(headline(uses, assessment) + ".", *verdict_lines(uses, assessment))
    occurrences = uses.occurrences
    for sense, (name, typical) in enumerate(zip(uses.names, assessment.typical, strict=True)):
        own = [at for at in assessment.order if uses.labels[at] == sense]
        rows = [f"{name} ({counted(len(own), 'occurrence')})"]
        if definitions[sense]:
            rows.append(f"  {definition_line(definitions[sense])}")
        for at in own:
            before, word, after = excerpt(occurrences[at].parts)
            rows.append(f"{'*' if at == typical else ' '} {before}[[{word}]]{after}")
        print()
        print_table([(row,) for row in rows])
