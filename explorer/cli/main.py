"""Chooses a command, or opens the window, and turns refusals into one message."""

import argparse
import difflib
import importlib
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from explorer.cli.terminal import Filtered, unfiltered, warnings_of_figures
from explorer.drawing.text import visible
from explorer.formats import bundled
from explorer.space.space import UnknownWord
from explorer.version import VERSION
from trainers.base.errors import UserError
from trainers.base.extras import with_edition
from trainers.base.typed_numbers import read_decimal, read_whole
from trainers.text.items import on_disk


class Command(NamedTuple):
    """A command's functions go by their names, so that neither the window nor another command loads its module."""

    summary: str
    module: str  # in explorer.cli
    declare: str = "declare"  # adds the arguments to a parser
    run: str = "run"  # takes the parsed arguments

    def load(self) -> ModuleType:
        return importlib.import_module(f"explorer.cli.{self.module}")


COMMANDS = {
    "info": Command("Show the size of a space.", "explore", "declare_info", "run_info"),
    "health": Command("Check a space for zero, identical and hub vectors.", "explore", "declare_info", "run_health"),
    "neighbours": Command("List the words nearest to a word.", "explore", "declare_neighbours", "run_neighbours"),
    "similarity": Command("Give the cosines between words, or draw them as a heat map or a graph.", "similarity"),
    "analogy": Command("Solve a sum such as king - man + woman.", "analogies", "declare_analogy", "run_analogy"),
    "odd-one-out": Command("Find the word that fits least.", "analogies", "declare_odd_one_out", "run_odd_one_out"),
    "plot": Command("Save a map or an analogy as a figure, or its coordinates.", "explore", "declare_plot", "run_plot"),
    "regions": Command("List the named regions of a t-SNE map.", "explore", "declare_regions", "run_regions"),
    "axis": Command("Place words on an axis such as she - he.", "axes", "declare_axis", "run_axis"),
    "weat": Command("Test two lists of words for a bias (WEAT).", "axes", "declare_weat", "run_weat"),
    "project-out": Command(
        "Save a space with one direction removed.", "axes", "declare_project_out", "run_project_out"
    ),
    "concordance": Command("List a word's passages in a model's text.", "concordance"),
    "convert": Command("Save a space in another format.", "convert"),
    "embed": Command("Give each text of a table or a folder a vector.", "texts", "declare_embed", "run_embed"),
    "texts": Command(
        "List texts: by a word, or duplicates, outliers and wrong labels.", "texts", "declare_texts", "run_texts"
    ),
    "compare": Command("Rank words by their change between spaces.", "compare", "declare_compare", "run_compare"),
    "study": Command(
        "Split a folder into groups, train them alike, and compare them.",
        "compare",
        "declare_study",
        "run_study_command",
    ),
    "usage": Command("Follow one word's senses through the periods of a folder.", "usage"),
    "align": Command("Lay two languages on one map, by a dictionary.", "translation"),
    "corpus": Command("Count the words of a text before training.", "train", "declare_corpus", "run_corpus"),
    "train": Command("Learn vectors, a language model or a segmenter.", "train", "declare_train", "run_train"),
    "evaluate": Command("Score a space on analogies and rated pairs.", "evaluate"),
    "models": Command("Compare models by their time and scores.", "models"),
    "predict": Command("List the words that may come next, or fill a [MASK].", "predict"),
    "senses": Command("Sort the uses of a word into senses.", "senses"),
    "transfer": Command("Compare training from scratch with pre-training.", "transfer"),
    "segment": Command("Split Chinese text into words.", "segment", "declare_segment", "run_segment"),
    "pretraining": Command(
        "Compare a segmenter's random and pre-trained vectors.", "segment", "declare_pretraining", "run_pretraining"
    ),
    "project": Command("Check a project, pack it, or write a record of its method.", "project"),
    "get": Command(
        "Download well-known vectors, a BERT or GPT model, or a treebank.", "downloads", "declare_get", "run_get"
    ),
    "cache": Command("Show or clear the cache of large files.", "downloads", "declare_cache", "run_cache"),
    "install-shortcut": Command("Add a menu entry, and open projects by double-click.", "shortcuts.command"),
    "self-test": Command("Check that this copy of Lexiscope works here.", "self_test"),
}


def _number(read: Callable[[str], float], text: str) -> float:
    try:
        return read(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from error


class _Parser(argparse.ArgumentParser):
    """Reads each flag of the type `int` or `float` as people type numbers, so that 0,05 is 0.05."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("type", int, partial(_number, read_whole))
        self.register("type", float, partial(_number, read_decimal))
        self._negative_number_matcher = re.compile(r"-[.,]?\d")  # so that -0,5 is a value, and not a flag

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lexiscope: {message}. See `{self.prog} --help`.\n")


def _parser(only: str | None = None) -> argparse.ArgumentParser:
    """Every command is listed. With `only`, the others are left without their arguments."""
    parser = _Parser(
        prog="lexiscope",
        usage="lexiscope [FILE ...]\n       lexiscope COMMAND ...",
        description="Explore word embeddings. Alone, or with vector files or a project, this opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Lexiscope {with_edition(VERSION)}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True, prog="lexiscope")
    for name, command in COMMANDS.items():
        own = commands.add_parser(name, help=command.summary, description=command.summary, allow_abbrev=False)
        if only in (None, name):
            getattr(command.load(), command.declare)(own)
    return parser


def _open_window(files: Sequence[str]) -> int:
    from explorer.gui.startup.start import start

    for name in files:
        if name not in bundled.TITLES and not os.path.exists(on_disk(Path(name))):
            close = difflib.get_close_matches(name, COMMANDS, 1, 0.7)
            remedy = f"Did you mean the command {close[0]}?" if close else "See `lexiscope --help`."
            raise UserError(f"There is no file or command named {name}. {remedy}")
    return start(files)


def _prepare_streams() -> None:
    os.environ["PYTHON_COLORS"] = "0"  # or the colours of newer Pythons' help and tracebacks would be spelt out
    for name in ("stdout", "stderr"):
        stream = unfiltered(getattr(sys, name))
        if stream is None:  # started with no console
            stream = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe the local code page, which may have no Chinese.
            is_narrow = os.name == "nt" and not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_narrow else None, errors="backslashreplace")
        setattr(sys, name, Filtered(stream))


def _run(arguments: argparse.Namespace) -> None:
    command = COMMANDS[arguments.command]
    try:
        getattr(command.load(), command.run)(arguments)
    except UnknownWord as error:
        if not (error.can_be_placed and hasattr(arguments, "place")):
            raise
        raise UserError(f'{error} To estimate it, add --place "{error.word}=A SENTENCE THAT USES IT".') from error


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    _prepare_streams()
    try:
        if not argv or not (argv[0] in COMMANDS or argv[0].startswith("-")):
            return _open_window(argv)
        arguments = _parser(next((word for word in argv if word in COMMANDS), "")).parse_args(argv)
        with warnings_of_figures():
            _run(arguments)
        sys.stdout.flush()
    except UserError as error:
        print("lexiscope: " + "\n".join(visible(line, 2000) for line in str(error).split("\n")), file=sys.stderr)
        return 1
    except MemoryError:
        print("lexiscope: There is not enough memory. Use fewer words, or close other programs.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("lexiscope: Stopped.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
