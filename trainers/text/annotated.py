"""The words of an annotated corpus, with a sentence on each line and nothing else."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from trainers.base.wording import _

_CONLL_U = re.compile(r"(\d+)(?:([-.])(\d+))?(?:\t([^\t]+)(?:\t[^\t]*){2,}| +(\S+)(?: +\S+){2,} *)")
_CONLL_SIGN = re.compile(r"\s_\s+_\s|\n\n(?:#.*\n)*1\b.*\n[12]\b")  # the rows of a table are numbered too
_TAG = r"(?:[A-Z][A-Z\d$_:+*-]*|[^\w\s]+)"
_COLUMNS = re.compile(
    rf"\S+(?:(?:\t\S+\t|[ \t]+){_TAG}(?:[ \t]+\S+){{0,8}}|\t[BIO]-\w+|\t[^\s,]+(?:,[^\s,]*){{5,}})\s*"  # last, MeCab's
)
_STRUCTURE = re.compile(r"</?\w[^<>]*>\s*|-DOCSTART-.*|# .*=.*|EOS")
_END = re.compile(r"^(?:\s*$|EOS$|</(?:s|p|doc|text)>)", re.MULTILINE)
_STOP = re.compile(r"^[.!?。।]\s", re.MULTILINE)  # TreeTagger ends a sentence by nothing else
_CUE = re.compile(r"^(?:\d+|WEBVTT.*|[\d:.,]+ --> [\d:.,]+.*)$")
_INLINE_TAGS = [
    re.compile(
        r"(?<=\S)/(?:[A-Za-z][!-.0-~]*|[!-.:-@`]+(?:[A-Za-z-]+)?)(?!\S)|/[A-Z]+\+(?=\w)"
    ),  # Brown's, PKU's, Sejong's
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
    if _CONLL_SIGN.search(head) and _line_up(rows, _CONLL_U, 1):
        return Annotation("CoNLL-U", _conll_u)
    has_ends = bool(_END.search(head.strip()) or head.endswith("\n\n"))
    is_shouted = 2 * sum(row.split()[0].isupper() for row in rows) > len(rows)  # then any word looks like a tag
    if (has_ends or _STOP.search(head)) and _line_up(rows, _COLUMNS, 4) and not is_shouted:
        return Annotation(_("a word on each line, tags left out"), partial(_first_column, has_ends))
    if any(" --> " in row and _CUE.match(row) for row in rows[:4]):
        return Annotation(_("times left out"), partial(_untagged, _CUE), is_inline=True)
    if rows and all(row.startswith("__label__") for row in rows):
        return Annotation(_("labels left out"), partial(_untagged, re.compile(r"__label__\S+")), is_inline=True)
    pieces = " ".join(rows).split()[:500]
    for tag in _INLINE_TAGS:
        tags = [found[0] for found in map(tag.search, pieces) if found]
        if len(tags) >= max(3, _MOST * len(pieces)) and len(set(tags)) <= 20 + len(tags) / 4:
            return Annotation(_("tags left out"), partial(_untagged, tag), is_inline=True)
    return None


def _line_up(rows: list[str], shape: re.Pattern[str], least: int) -> bool:
    """Say whether most rows have that shape, and as many fields as one another."""
    widths = Counter(len(row.split("\t" if row.count("\t") > 2 else None)) for row in rows if shape.fullmatch(row))
    return max(widths.values(), default=0) >= max(least, _MOST * len(rows))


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
            yield (row[4] or row[5]) + " "


def _first_column(has_ends: bool, lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if _END.match(line):
            yield "\n"
        elif not _STRUCTURE.fullmatch(line):
            yield line.split()[0] + (" " if has_ends or not _STOP.match(line) else "\n")


def _untagged(tag: re.Pattern[str], lines: Iterable[str]) -> Iterator[str]:
    return (" ".join(tag.sub(" ", line).split()) + "\n" for line in lines)
