"""What the user says about how a file of vectors is read. It rides on the path, so whatever keeps a path keeps it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.decoding import check_encoding, encoding_option

_CHOICES = re.compile(r"(?s)(.+)[/\\]((?:encoding|word_column|vector_column|items)=[^/\\]*)")


@dataclass(frozen=True, kw_only=True)
class ReadOptions(Options):
    encoding: str = encoding_option()
    word_column: str = option(
        "", _("Column of words"), _("The column's name, or its number from 1. If empty, it is guessed.")
    )
    vector_column: str = option(
        "", _("Column of vectors"), _("One that holds lists, or a range such as d1..d50. If empty, it is guessed.")
    )
    items: str = option(
        "",
        _("Items"),
        _("Either words, or texts, which may be equal or long. If empty, their length decides."),
        choices={"words": _("Words"), "texts": _("Texts"), "": _("Guess")},
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_encoding(self.encoding)


def split_choices(origin: str) -> tuple[str, ReadOptions]:
    """Part a.csv/encoding=cp1250,word_column=term into the file and the options."""
    found = _CHOICES.fullmatch(origin)
    if not found or os.path.exists(origin):
        return origin, ReadOptions()
    pairs = (pair.partition("=") for pair in found[2].split(","))
    return found[1], ReadOptions.from_values({name: unquote(value) for name, _sign, value in pairs})


def title_of(origin: str) -> str:
    """Return the name of the file, and after it the values of any options."""
    file, options = split_choices(origin)
    return " · ".join([Path(file).name, *(str(value) for value in options.values().values() if value)])


def with_choices(origin: str, **choices: object) -> str:
    """Return the origin that reads the same file with those options changed."""
    if not choices:
        return origin
    file, earlier = split_choices(origin)
    chosen = ReadOptions.from_values(earlier.values() | choices).values()
    pairs = [
        name + "=" + re.sub(r'[%,/\\:*?"<>|]', lambda mark: quote(mark[0], safe=""), str(value))
        for name, value in chosen.items()
        if value
    ]
    return os.path.join(file, ",".join(pairs)) if pairs else file
