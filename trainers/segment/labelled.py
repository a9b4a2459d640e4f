"""Reads sentences whose words are known."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined
from trainers.corpus.sources import corpus_name
from trainers.segment.files import blocks_of
from trainers.text.archives import streams_of
from trainers.text.han import CHARACTER, HAN

_CONLLU = re.compile(r"\d+(?:[-.]\d+)?\t[^\t]*(?:\t[^\t]*){6,}")
_COLUMNS = re.compile(r"\s*(\S)[ \t]+(?:\S+[ \t]+)*([BMESIbmesi])(?:[-_]\S+)?\s*")
_WITH_PART_OF_SPEECH = re.compile(r"\[?(.+?)[/_][A-Za-z]{1,5}(?:\][A-Za-z]+)?")  # 中国/ns, as in the People's Daily
_TAGGED = re.compile(r"(\S)/([BMES])")
_OTHER_COLUMNS = re.compile(rf"\s*[{HAN}\W][ \t]+[A-Za-z][-\w]*\s*")  # such as the tags of named entities
_LINE_NUMBER = re.compile(r"\d{8}-[-\d]+/m")  # the People's Daily's
_LONGEST = 250  # characters; a longer sentence is learnt in parts
_FORMS = _("a sentence a line with spaces between its words, a character and its tag a line, or CoNLL-U")


Rows = list[tuple[int, str]]  # lines with their numbers


class Labelled(NamedTuple):
    name: str
    sentences: list[list[str]]
    warnings: list[str]


def read_labelled(paths: Sequence[Path], encoding: str = "", report: Report = silent, column: str = "") -> Labelled:
    """Read files, folders or archives. Among several files, one that cannot be used is skipped with a warning."""
    sentences = []
    warnings = []
    faults = []
    for stream, sheet in streams_of(paths, report):
        lines = []
        remarks: list[str] = []
        try:
            for block in blocks_of(stream, sheet, encoding, column, remarks):
                lines += block
                stream.report_progress()
            found = parse_labelled(lines, stream.name)
        except UserError as error:
            faults.append(error)
            warnings.append(_("Skipped: {error}", error=error))
            continue
        sentences += found.sentences
        warnings += remarks + found.warnings
    if len(faults) == 1 and not sentences:
        raise faults[0]
    if not sentences:
        raise UserError(
            joined(
                " ",
                [
                    _(
                        "{name} has no sentences. It needs {forms}.",
                        name=corpus_name(paths),
                        forms=_FORMS,
                    ),
                    *warnings[:1],
                ],
            )
        )
    return Labelled(corpus_name(paths), [part for words in sentences for part in _parts(words)], warnings)


def parse_labelled(lines: Sequence[str], name: str) -> Labelled:
    sample = [line for line in lines[:2000] if line.strip() and not line.startswith("#")]
    for pattern, parse in ((_CONLLU, _conllu), (_COLUMNS, _columns)):
        if sum(bool(pattern.fullmatch(line)) for line in sample) > 0.8 * len(sample):
            return parse(_paragraphs(lines), name)
    if sum(bool(_OTHER_COLUMNS.fullmatch(line)) for line in sample) > 0.8 * len(sample):
        raise UserError(
            _("The tags in {name} are not those of words. They must be B, M, E and S, or B and I.", name=name)
        )
    pieces = [piece for line in sample for piece in line.split()]
    if sum(bool(_TAGGED.fullmatch(piece)) for piece in pieces) > 0.9 * len(pieces):  # 墙/B 角/E
        rows = ([" ".join(piece.rsplit("/", 1)) for piece in line.split()] for line in lines)
        return _columns([[(number, row) for row in one] for number, one in enumerate(rows, 1)], name)
    return _spaced(lines, name)


def _paragraphs(lines: Sequence[str]) -> Iterator[Rows]:
    return (list(run) for is_full, run in groupby(enumerate(lines, 1), lambda one: bool(one[1].strip())) if is_full)


def _conllu(paragraphs: Iterable[Rows], name: str) -> Labelled:
    sentences = []
    for rows in paragraphs:
        words: list[str] = []
        covered = 0  # a range such as 1-2 gives the text of the words that follow it
        for number, line in ((number, line) for number, line in rows if not line.startswith("#")):
            if not _CONLLU.fullmatch(line):
                raise UserError(
                    _(
                        "Line {number:,} of {name} is not a row of CoNLL-U: {line}. Correct or delete it.",
                        number=number,
                        name=name,
                        line=quoted(line, 30),
                    )
                )
            place, form = line.split("\t")[:2]
            if "." not in place and (last := int(place.rpartition("-")[2][:9])) > covered:
                words = words + form.split()
                covered = last
            elif place == "1":
                raise UserError(
                    _(
                        "A sentence begins at line {number:,} of {name}. Put an empty line before it.",
                        number=number,
                        name=name,
                    )
                )
        sentences.append(words)
    return Labelled(name, list(filter(None, sentences)), [])


def _columns(paragraphs: Iterable[Rows], name: str) -> Labelled:
    sentences = []
    odd: list[int] = []
    has_ends = False
    for rows in paragraphs:
        words: list[str] = []
        before = "S"
        for number, line in rows:
            if not (row := _COLUMNS.fullmatch(line)):
                if line.startswith("#") or len(line.split()) == 1 and line[0].isspace():  # a comment; a tagged space
                    continue
                raise UserError(
                    _(
                        "Line {number:,} of {name} is not one character and a tag: {line}. "
                        "The tags are B, M, E and S, or B and I.",
                        number=number,
                        name=name,
                        line=quoted(line, 30),
                    )
                )
            tag = row[2].upper()
            goes_on = tag in "MEI"
            has_ends = has_ends or tag == "E"
            if goes_on != (before in "BMI") and (goes_on or has_ends):
                odd.append(number)
            words.append(words.pop() + row[1] if goes_on and before in "BMI" else row[1])
            before = tag
        sentences.append(words)
    warnings = (
        [
            _(
                "In {name}, {tags} cannot follow the tag before, first at line {line:,}. A new word was begun there.",
                name=name,
                tags=counted(len(odd), "tag"),
                line=odd[0],
            )
        ]
        if odd
        else []
    )
    return Labelled(name, list(filter(None, sentences)), warnings)


def _spaced(lines: Sequence[str], name: str) -> Labelled:
    sentences = list(filter(None, map(str.split, lines)))
    warnings = []
    sample = [word for words in sentences[:2000] for word in words[:200]]
    if sum(bool(_WITH_PART_OF_SPEECH.fullmatch(word)) for word in sample) > 0.9 * len(sample):
        sentences = list(
            filter(None, ([_bare(word) for word in words if not _LINE_NUMBER.fullmatch(word)] for words in sentences))
        )
        warnings.append(
            _("The parts of speech in {name}, as in {sample}, were left out.", name=name, sample=quoted(sample[0], 20))
        )
    elif sum(word in ("/", "|") for word in sample) > 0.4 * len(sample):
        sentences = list(filter(None, ([word for word in words if word not in ("/", "|")] for words in sentences)))
        warnings.append(_("The slashes between the words of {name} were left out.", name=name))
    sizes = [
        len(CHARACTER.findall(word)) for words in sentences[:2000] for word in words[:200] if CHARACTER.search(word)
    ]
    if sentences and (sum(sizes) > 4 * len(sizes) or all(len(words) == 1 for words in sentences)):
        raise UserError(
            _("{name} does not show where the words of its sentences end. It needs {forms}.", name=name, forms=_FORMS)
        )
    if raw := {at for at, words in enumerate(sentences) if _is_raw(words)}:
        warnings.append(
            _(
                "Left out {lines} of {name} with no spaces between the words.",
                lines=counted(len(raw), "line"),
                name=name,
            )
        )
        sentences = [words for at, words in enumerate(sentences) if at not in raw]
    if sentences and not sizes:
        warnings.append(
            _("{name} has no Chinese characters. A run of Latin letters is never cut, whatever is learnt.", name=name)
        )
    return Labelled(name, sentences, warnings)


def _is_raw(words: list[str]) -> bool:
    return len(CHARACTER.findall("".join(words))) > 7 * len(words)


def _bare(word: str) -> str:
    return found[1] if (found := _WITH_PART_OF_SPEECH.fullmatch(word)) else word


def _parts(words: list[str]) -> Iterator[list[str]]:
    """Cut after a full stop if one comes in time."""
    if sum(map(len, words)) <= _LONGEST:
        yield words
        return
    part = []
    size = 0
    for word in words:
        part.append(word)
        size += len(word)
        if size >= _LONGEST or (size >= _LONGEST // 5 and word in "。！？.!?"):
            yield part
            part = []
            size = 0
    if part:
        yield part
