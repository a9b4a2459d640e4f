"""The running text of a PDF, without the headers, footers and numbers of its pages. PDFium finds the lines."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from threading import Lock
from typing import Any

from trainers.base.errors import Unreadable
from trainers.base.wording import _
from trainers.text.decoding import NotText

_ONE_THREAD = Lock()  # PDFium may not be entered by two threads, even for different files
_EDGE = 2  # lines at the top, and at the foot, that may be no part of the text
_NEAR = 2  # pages on each side; odd and even pages often have different headers
_NUMBER = re.compile(r"\d+|^\W*[ivxlc]+\b|\b[ivxlc]+\W*$")
_BREAKING_HYPHEN = re.compile("[\x02\ufffe]")
_UNSPACED = "[\u0e01-\u0edf\u1780-\u17d3\u3001-\u9fff]"
_LETTER_SPACING = re.compile(f" (?<={_UNSPACED} )(?={_UNSPACED})")  # a gap in these scripts does not part words
_SLIP = re.compile("[اأإآ]ل| (?<=[\u0900-\u0dff] )")
_LONGEST_HEADER = 150
_FULL = 0.7  # of the page's longer lines; a shorter one ends its paragraph


def pdf_pages(data: bytes, name: str) -> Iterator[str]:
    """Yield each page's lines, with a blank one after a paragraph."""
    import pypdfium2

    try:
        with _ONE_THREAD:
            document = pypdfium2.PdfDocument(data)
            count = len(document)
            is_figure = document.get_metadata_value("Creator") == "Lexiscope"  # such as a plot saved among the texts

        @cache
        def lines_of(number: int) -> list[str]:
            with _ONE_THREAD, closing(document[number]) as page, closing(page.get_textpage()) as text:
                found = _text_of(text)
            lines = _LETTER_SPACING.sub("", _BREAKING_HYPHEN.sub("-\n", found)).splitlines()
            return [line.strip() for line in lines if line.strip()]

        try:
            if is_figure:
                raise NotText(name, _("a picture"))
            for number in range(count):
                near = [lines_of(at) for at in range(max(0, number - _NEAR), min(count, number + _NEAR + 1))]
                yield _paragraphs(_body(lines_of(number), near))
            has_text = any(map(lines_of, range(count)))
        finally:
            with _ONE_THREAD:
                document.close()
    except pypdfium2.PdfiumError as error:
        raise Unreadable(
            _("{name} is a PDF that is damaged or locked by a password.", name=name),
            _("Open it in a viewer, and save a copy with no password."),
        ) from error
    if not has_text:
        raise Unreadable(
            _("{name} is a PDF of pictures, with no text.", name=name), _("Recognise its text (OCR), and use that.")
        )


def _text_of(page: Any) -> str:
    """Mend two slips of PDFium's: it turns the Arabic ligature لا round, and sees a space after an Indic vowel sign."""
    text = page.get_text_range()
    if len(text) != page.count_chars():  # the places of the characters are then not known
        return text

    def mended(slip: re.Match[str]) -> str:
        box = page.get_charbox(slip.start())
        if slip[0] == " ":
            return "" if box[0] == box[2] and unicodedata.category(text[slip.start() - 1]) == "Mn" else " "
        return slip[0][::-1] if box == page.get_charbox(slip.start() + 1) else slip[0]

    return _SLIP.sub(mended, text)


def _shape(line: str) -> str:
    return "".join(_NUMBER.sub("0", line).split())


def _body(lines: list[str], near: list[list[str]]) -> list[str]:
    """A line at the edge is left out if it is a number, or if a page nearby has it at its edge too, numbers aside."""
    repeated = {_shape(line) for page in near if page is not lines for line in page[:_EDGE] + page[-_EDGE:]}

    def is_body(at: int, line: str) -> bool:
        if _EDGE <= at < len(lines) - _EDGE or len(line) > _LONGEST_HEADER:
            return True
        return _shape(line) not in repeated and not re.fullmatch(r"\W*0\W*", _shape(line))

    return [line for at, line in enumerate(lines) if is_body(at, line)] or [one for one in lines if not one.isdigit()]


def _paragraphs(lines: list[str]) -> str:
    """A short line ends a paragraph or is a heading, unless the next goes on in lower case."""
    width = sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0
    parts = []
    for line, after in zip(lines, [*lines[1:], "a"], strict=False):
        is_last = len(line) < _FULL * width and not after[0].islower() and not line.endswith("-")
        parts += [line, "\n\n" if is_last else "\n"]
    return "".join(parts)
