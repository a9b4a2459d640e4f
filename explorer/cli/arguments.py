"""Arguments that several commands share."""

import argparse
from collections.abc import Iterable
from typing import Any

from explorer.api.open_space import OpenSpace
from explorer.cli.terminal import ProgressLine, warn
from trainers.base.options import Options


def add_space(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("space", metavar="SPACE", help="'english', a vector file or a trained model")
    parser.add_argument("--limit", type=int, metavar="N", help="read only the first N words")


def open_space(arguments: argparse.Namespace) -> OpenSpace:
    with ProgressLine() as report:
        opened = OpenSpace.read(arguments.space, arguments.limit, report)
    warn(opened.space.warnings)
    return opened


def add_options(parser: argparse._ActionsContainer, options: type[Options], names: Iterable[str] | None = None) -> None:
    """A flag for each option. One that is not given is absent from the parsed arguments."""
    for name in names or options.specs():
        spec, flag = options.specs()[name], name.replace("_", "-")
        text = f"{spec.label}. {spec.detail}".strip().replace("%", "%%")
        settings: dict[str, Any] = {"dest": name, "default": argparse.SUPPRESS}
        if spec.default is True:
            parser.add_argument(f"--no-{flag}", action="store_false", help=f"Leave out the {flag}.", **settings)
        elif spec.default is False:
            parser.add_argument(f"--{flag}", action="store_true", help=text, **settings)
        else:
            settings |= (
                {"choices": spec.choices, "type": str.lower}
                if spec.choices
                else {"metavar": "N", "type": type(spec.default)}
            )
            parser.add_argument(f"--{flag}", help=f"{text} Default: {spec.default}.", **settings)


def given(arguments: argparse.Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in names if hasattr(arguments, name)}
