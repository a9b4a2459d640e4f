"""Arguments that several commands share."""

import argparse
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from explorer.api.notices import fetch_named_model
from explorer.cli.terminal import ProgressLine, warn
from explorer.drawing.options import LOOK, FigureOptions, figure_options
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.record import read_placed
from explorer.features.models.opening import open_text_model
from explorer.formats.files.choices import ReadOptions, with_choices
from explorer.formats.overwriting import Output, check_outputs
from trainers.base.options import Options
from trainers.text_model import TextModel

_O = TypeVar("_O", bound=Options)
MODEL_HELP = "a model trained here, or a BERT or GPT by its folder or its Hugging Face name, which is then downloaded"
FIGURE_FLAGS = ["dpi", *LOOK, "nearest"]
_MOST_LISTED = 20  # choices, in the line of usage


def add_space(parser: argparse.ArgumentParser, *, encoding: bool = True) -> None:
    """A command that has its own flag for an encoding leaves this one out, and the space is read with that."""
    parser.add_argument(
        "space", metavar="SPACE", help="'english', 'chinese', a vector file, folder or archive, or a model"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="read only the first N words")
    names = [name for name in ReadOptions.specs() if encoding or name != "encoding"]
    add_options(parser.add_argument_group("reading the space"), ReadOptions, names)


def add_place(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--place",
        action="append",
        default=[],
        metavar="WORD=SENTENCE",
        help="estimate a vector for a word that the space lacks; give it once for each sentence that uses the word",
    )


def add_where(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--where", metavar="FILTER", help="a filter on the metadata: group=a,b or count=10..50")


def add_replace(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--replace", action="store_true", help="write over an existing file; never an input")


def open_space(arguments: argparse.Namespace, outputs: Sequence[Output] = ()) -> OpenSpace:
    """Read the space, having made sure that the command's `outputs` would destroy neither it nor another file."""
    check_outputs(outputs, [arguments.space], replace=bool(outputs) and arguments.replace)
    with ProgressLine() as report:
        origin = with_choices(arguments.space, **given(arguments, ReadOptions.specs()))
        opened = OpenSpace.read(origin, arguments.limit, report)
    check_outputs(outputs, opened.space.files, replace=True)
    warn(opened.space.warnings)
    placed = read_placed(getattr(arguments, "place", ()))
    return opened.with_placed(placed) if placed else opened


def download_if_absent(origin: str) -> None:
    with ProgressLine() as report:
        fetch_named_model(origin, report)


def open_reader(origin: str) -> TextModel:
    download_if_absent(origin)
    with ProgressLine() as report:
        return open_text_model(origin, report)


def add_options(parser: argparse._ActionsContainer, options: type[Options], names: Iterable[str] | None = None) -> None:
    """Add a flag for each option. One that is not given is absent from the parsed arguments."""
    for name in names or options.specs():
        spec = options.specs()[name]
        flag = name.replace("_", "-")
        text = f"{spec.label}. {spec.detail}".strip().replace("%", "%%")
        settings: dict[str, Any] = {"dest": name, "default": argparse.SUPPRESS}
        if spec.default is True:
            parser.add_argument(f"--no-{flag}", action="store_false", help=f"Do not {spec.label.lower()}.", **settings)
        elif spec.default is False:
            parser.add_argument(f"--{flag}", action="store_true", help=text, **settings)
        else:
            metavar = ("|".join(spec.choices) or "TEXT") if isinstance(spec.default, str) else "N"
            if isinstance(spec.default, float):
                metavar = "X"
            if len(spec.choices) > _MOST_LISTED:
                metavar = "NAME"
                text += f" One of: {', '.join(spec.choices)}."
            if spec.default != "" and not spec.optional:
                text += f" Default: {spec.default}."
            parser.add_argument(f"--{flag}", metavar=metavar, type=type(spec.default), help=text, **settings)


def given(arguments: argparse.Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in names if hasattr(arguments, name)}


def options_of(arguments: argparse.Namespace, options: type[_O]) -> _O:
    return options(**given(arguments, options.specs()))


def add_figure(group: argparse._ActionsContainer) -> None:
    group.add_argument("--title", metavar="TEXT", help='in place of the usual title; "" for none')
    group.add_argument(
        "--size", metavar="WxH", help="1600x1200 in pixels, 6x4in, 16x10cm, column, page or slide (default: 9x6in)"
    )
    add_options(group, FigureOptions, FIGURE_FLAGS)


def figure_of(arguments: argparse.Namespace) -> FigureOptions:
    return figure_options(arguments.size, **given(arguments, FIGURE_FLAGS))
