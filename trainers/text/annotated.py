"""The words of an annotated corpus, with a sentence on each line and nothing else."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from trainers.base.wording import _

_CONLL_U = re.compile(r"(\d+)(?:([-.])(\d+))?(?:\t([^\t]+)(?:\t[^\t]*){2,}| +(\S+)(?: +\S+){2,} *)")
_CONLL_SIGN = re.compile(r"\s_\s+_\s|\n\n(?:#.*\n)*1\b.*\n[12]\b")  # the rows of a table are numbered too
_TAG = r"(?:[A-Z][A-Z\d$_:+*|-]*|[^\w\s]+)"
_COLUMNS = re.compile(
    rf"\S+(?:(?:\t\S+\t|[ \t]+){_TAG}(?:[ \t]+\S+){{0,8}}|\t[BIO]-\w+|\t[^\s,]+(?:,[^\s,]*){{5,}})\s*"  # last, MeCab's
)
_FIELDS = re.compile(r"[^ \t]+[ \t]+\S.*")
_MARK_ROW = re.compile(r"[.,;!?。、，।][ \t]")  # no line of prose and no row of a table begins so
_STRUCTURE = re.compile(r"</?\w[^<>]*>\s*|-DOCSTART-.*|# .*=.*|EOS")
_END = re.compile(r"^(?:\s*$|EOS$|</(?:s|p|doc|text)>)", re.MULTILINE)
_STOP = re.compile(r"^[.!?。।]\s", re.MULTILINE)  # TreeTagger ends a sentence by nothing else
_TIMES = re.compile(r"[\d:.,]+ --> [\d:.,]+")
_STYLE = re.compile(r"</?[a-z\d][^<>]*>|\{\\[^{}]*\}")  # in a subtitle
_SENT_AT = r"^\W{0,2}\d{1,4}([/.-])\d\d?\1\d{1,4},? \d\d?:\d\d[\d:]*(?:\s?[APap][Mm])?(?:\]| -) "
_SENDER = r"(?:[^\s:a-z][^\s:]* ){0,3}[^\s:a-z][^\s:]*: "  # a name or a number, and not the start of a sentence
_INLINE_TAGS = [
    re.compile(
        r"(?<=\S)/(?:[A-Za-z][!-.0-~]*|[!-.:-@`]+(?:[A-Za-z-]+)?)(?!\S)|/[A-Z]+\+(?=\w)"
    ),  # Brown's, PKU's, Sejong's
    re.compile(rf"(?<=\S)_{_TAG}(?!\S)"),
    re.compile(rf"(?<=\S)\|{_TAG}(?!\S)"),
]
_TAGGED_STOP = re.compile(r"[.!?。।][/_|]\S+ *$", re.MULTILINE)
_MOST = 0.8


class Annotation(NamedTuple):
    title: str
    sentences: Callable[[Iterable[str]], Iterator[str]]  # takes the file's lines
    lines: str = "paragraphs"  # what the lines that it gives are, as the option of that name has it

    @property
    def is_inline(self) -> bool:
        """Say whether the tags stand among the words, and not in columns beside them."""
        return self.lines != "sentences"


def annotation_of(head: str) -> Annotation | None:
    """Tell from the start of a file how its words are annotated, if they are."""
    lines = head.split("\n", 300)[:300]
    rows = [line for line in lines if line.strip() and not line.startswith("#") and not _STRUCTURE.fullmatch(line)]
    if _CONLL_SIGN.search(head) and _line_up(rows, _CONLL_U, 1):
        return Annotation("CoNLL-U", _conll_u, "sentences")
    has_ends = bool(_END.search(head.strip()) or head.endswith("\n\n"))
    is_shouted = 2 * sum(row.split()[0].isupper() for row in rows) > len(rows)  # then any word looks like a tag
    if ((has_ends or _STOP.search(head)) and _line_up(rows, _COLUMNS, 4) and not is_shouted) or _has_mark_rows(rows):
        return Annotation(_("a word on each line, tags left out"), partial(_first_column, has_ends), "sentences")
    if any(map(_TIMES.match, rows[:8])):
        return Annotation(_("times left out"), _subtitles)
    if 2 * sum(bool(re.match(_SENT_AT + _SENDER, row)) for row in rows) > len(rows):  # as WhatsApp exports a chat
        return Annotation(_("times left out"), partial(_untagged, re.compile(f"{_SENT_AT}(?:{_SENDER})?")))
    if rows and all(row.startswith("__label__") for row in rows):
        return Annotation(_("labels left out"), partial(_untagged, re.compile(r"__label__\S+")))
    pieces = [piece for piece in " ".join(rows).split() if piece.strip("[]=")][:500]  # Penn's phrases are in brackets
    is_short = 2 * sum(len(row.split()) <= 5 for row in rows) > len(rows)
    is_broken = is_short and 2 * len(_TAGGED_STOP.findall("\n".join(rows))) < len(rows)
    for tag in _INLINE_TAGS:
        tags = [found[0] for found in map(tag.search, pieces) if found]
        # Pairs such as king/queen are no tagged words, whose tags are short or have capitals.
        are_words = 4 * sum(one.islower() and one[1:].isalpha() and len(one) > 5 for one in tags) > len(tags)
        if len(tags) >= max(3, _MOST * len(pieces)) and len(set(tags)) <= 20 + len(tags) / 4 and not are_words:
            return Annotation(_("tags left out"), partial(_untagged, tag), "wrapped" if is_broken else "paragraphs")
    return None


def _line_up(rows: list[str], shape: re.Pattern[str], least: int) -> bool:
    """Say whether most rows have that shape, and as many fields as one another."""
    widths = Counter(len(row.split("\t" if row.count("\t") > 2 else None)) for row in rows if shape.fullmatch(row))
    return max(widths.values(), default=0) >= max(least, _MOST * len(rows))


def _has_mark_rows(rows: list[str]) -> bool:
    """Whatever its tags look like, a text with a word on each line has lines for its commas and its stops."""
    has_tabs = sum("\t" in row for row in rows) > _MOST * len(rows)
    marks = sum(bool(_MARK_ROW.match(row)) for row in rows)
    return marks > max(2, len(rows) / 50) and (has_tabs or _line_up(rows, _FIELDS, 4))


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
            yield re.split(r"[ \t]", line.lstrip(" \t"))[0] + (" " if has_ends or not _STOP.match(line) else "\n")


def _subtitles(lines: Iterable[str]) -> Iterator[str]:
    """The words follow their times, up to a blank line. YouTube's captions roll, and so show each line again."""
    is_spoken = False
    is_rolling = False
    last = ""
    for line in lines:
        is_rolling = is_rolling or "<c>" in line
        if not line or _TIMES.match(line):
            is_spoken = bool(line)
        elif is_spoken and not line.strip().isdecimal() and (text := _STYLE.sub("", line).strip()):
            if not (is_rolling and text == last):
                yield text + "\n"
            last = text


def _untagged(tag: re.Pattern[str], lines: Iterable[str]) -> Iterator[str]:
    return (" ".join(tag.sub(" ", line).split()) + "\n" for line in lines)
