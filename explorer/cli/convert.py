"""The convert command."""

import argparse
from pathlib import Path

from explorer.cli.arguments import add_replace, add_space, add_where, open_space
from explorer.cli.terminal import ProgressLine, warn
from explorer.features.models.opening import is_model_file, open_model
from explorer.formats.kinds.fasttext import write_fasttext
from explorer.formats.output_kinds import FASTTEXT, space_outputs
from explorer.formats.overwriting import Output, check_outputs
from explorer.formats.writing import save_vectors
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError


def declare(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    parser.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        help=".txt, .vec or .bin (word2vec), .csv, .npz, .tsv (Projector), or for texts .lexi",
    )
    parser.add_argument("--words", metavar="a,b,c", help="only these words")
    add_where(parser)
    parser.add_argument("--fasttext", action="store_true", help="write a model trained here as fastText's own .bin")
    add_replace(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.fasttext:
        _write_fasttext(arguments)
        return
    space = open_space(arguments, space_outputs(arguments.out)).space
    words = None if arguments.words is None else parse_words(arguments.words, space)
    with ProgressLine() as report:
        warnings = save_vectors(space, arguments.out, words, arguments.where, report)
    warn(warnings)


def _write_fasttext(arguments: argparse.Namespace) -> None:
    check_outputs([Output(arguments.out, FASTTEXT)], [arguments.space], replace=arguments.replace)
    if arguments.words or arguments.where or arguments.limit or not is_model_file(Path(arguments.space)):
        raise UserError(
            "--fasttext takes a whole model that `train fasttext` saved, with no --words, --where or --limit."
        )
    with ProgressLine() as report:
        write_fasttext(*open_model(arguments.space, report), arguments.out, report)
