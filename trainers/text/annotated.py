"""The words of an annotated corpus, with a sentence on each line and nothing else."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from trainers.base.wording import _

_CONLL_U = re.compile(r"(\d+)(?:([-.])(\d+))?\t([^\t]+)(?:\t[^\t]*){6,}")
_TAG = r"(?:[A-Z][A-Z\d$_:+*-]*|[^\w\s]+)"
_COLUMNS = re.compile(rf"\S+(?:[ \t]+{_TAG}(?:[ \t]+\S+){{0,8}}|\t\S+\t{_TAG}(?:\t\S+){{0,8}}|\t[BIO]-\w+)\s*")
_STRUCTURE = re.compile(r"</?\w[^<>]*>\s*|-DOCSTART-.*|# .*=.*")
_INLINE_TAGS = [
    re.compile(r"(?<=\S)/(?:[A-Za-z][!-.0-~]*|[!-.:-@`]+(?:[A-Za-z-]+)?)(?!\S)"),  # Brown's and PKU's are in lower case
    re.compile(rf"(?<=\S)_{_TAG}(?!\S)"),
    re.compile(rf"(?<=\S)\|{_TAG}(?!\S)"),
]
_MOST = 0.8


class Annotation(NamedTuple):
    title: str
    sentences: Callable[[Iterable[str]], Iterator[str]]  # takes the file's lines
    is_inline: bool = False  # whether the tags are written onto the words


def annotation_of(head: str) -> Annotation | None:
    """Tell from the start of a file how its words are annotated, if they are."""
    lines = head.split("\n", 300)[:300]
    rows = [line for line in lines if line.strip() and not line.startswith("#") and not _STRUCTURE.fullmatch(line)]
    if rows and sum(bool(_CONLL_U.fullmatch(row)) for row in rows) >= _MOST * len(rows):
        return Annotation("CoNLL-U", _conll_u)
    widths = Counter(len(row.split()) for row in rows if _COLUMNS.fullmatch(row))
    has_ends = "\n\n" in head.replace("\r", "") or "</s>" in head
    if has_ends and max(widths.values(), default=0) >= max(4, _MOST * len(rows)) and not head.isupper():
        return Annotation(_("a word on each line, tags left out"), _first_column)
    if rows and all(row.startswith("__label__") for row in rows):
        return Annotation(_("labels left out"), partial(_untagged, re.compile(r"__label__\S+")), is_inline=True)
    pieces = " ".join(rows).split()[:500]
    for tag in _INLINE_TAGS:
        tags = [found[0] for found in map(tag.search, pieces) if found]
        if len(tags) >= max(3, _MOST * len(pieces)) and len(set(tags)) <= 20 + len(tags) / 4:
            return Annotation(_("tags left out"), partial(_untagged, tag), is_inline=True)
    return None


def is_vertical(head: str) -> bool:
    """Say whether the file has a word on each line, and so is neither a table nor XML, whatever it looks like."""
    annotation = annotation_of(head)
    return annotation is not None and not annotation.is_inline


def _conll_u(lines: Iterable[str]) -> Iterator[str]:
    """A contraction is taken as it is written, du and not de le, since that is how it is typed."""
    covered = 0
    for line in lines:
        if not line.strip():
            covered = 0
            yield "\n"
        elif (row := _CONLL_U.match(line)) and row[2] != "." and int(row[1]) > covered:
            covered = int(row[3] or 0)
            yield row[4] + " "


def _first_column(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if not line.strip() or line.startswith(("</s>", "</p>", "</doc>", "</text>")):
            yield "\n"
        elif not _STRUCTURE.fullmatch(line):
            yield line.split()[0] + " "


def _untagged(tag: re.Pattern[str], lines: Iterable[str]) -> Iterator[str]:
    return (tag.sub("", line) + "\n" for line in lines)
