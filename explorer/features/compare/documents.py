"""The files of a folder as documents, and drawing them again to see how much of a result is chance."""

import os
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np

from trainers.base.errors import UserError, counted, file_error, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts, first_remarks, guess_warnings, listed, with_language
from trainers.corpus.tokenizers import LONGEST_WORD, Tokenizer
from trainers.segment.spacing import Spacer
from trainers.text.han import HAN, has_han
from trainers.text.items import list_files

_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_YEAR = re.compile(r"(?<!\d)(1\d{3}|20\d\d)(?:(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01]))?(?!\d)")
_SPAN = re.compile(r"(?<!\d)(1\d{3}|20\d\d) ?[-–—/_] ?(\d{4}|\d\d?)(?!\d)")
_SHORT = 10  # years
FEWEST_DOCUMENTS = 5  # in a group; with fewer, there are too few ways of dealing them
_BLOCK = 1 << 20  # bytes
_PASSAGES = 50  # into which such a group is cut
AS_DEALT = {"lines": "sentences", "keep_boilerplate": True, "encoding": "", "column": ""}  # reads what `write` wrote


class Document(NamedTuple):
    path: Path
    name: str  # within the folder, with / between its parts
    words: int  # as training counts them, before any phrases are joined
    length: int  # by `count_words`, which no option changes, so that the options do not move the periods
    texts: int = 1  # an archive holds several


class _Reading(NamedTuple):
    words: int = 0
    length: int = 0
    texts: int = 0
    guessed: str = ""  # the encoding
    remarks: tuple[str, ...] = ()


def years_in(text: str) -> list[int]:
    """Return the numbers from 1000 to 2099, also at the start of a date such as 18130128.

    Those that touch no letter lead.
    """
    text = without_short_spans(text)
    found = sorted(_YEAR.finditer(text), key=lambda one: (_is_a_book(one), _touches_a_letter(text, *one.span())))
    return [] if all(map(_is_a_book, found)) else list(dict.fromkeys(int(one[1]) for one in found))


def year_in(text: str) -> int | None:
    return next(iter(years_in(text)), None)


def without_short_spans(text: str) -> str:
    """1870-71 and 1899/1900 become their first years."""

    def first(span: re.Match[str]) -> str:
        return span[1] if (int(span[2]) - int(span[1])) % 10 ** len(span[2]) <= _SHORT else span[0]

    return _SPAN.sub(first, text)


def _is_a_book(number: re.Match[str]) -> bool:
    """Project Gutenberg names its files like pg1342.txt."""
    return number.string[: number.start()].lower().endswith("pg")


def _touches_a_letter(text: str, start: int, end: int) -> bool:
    return any(one.isalpha() and not has_han(one) for one in text[:start][-1:] + text[end : end + 1])


def count_words(text: str) -> int:
    """Count roughly: what lies between spaces is a word, and so is each Chinese character."""
    return len(_WORD.findall(text) if not text.isascii() and has_han(text) else text.split())


def counting(options: CorpusOptions) -> CorpusOptions:
    """Return only those of the options on which the count of a text's words depends."""
    names = CorpusOptions.specs().keys() - {"phrases", "phrase_threshold", "min_count", "held_out", "lines"}
    return CorpusOptions(**{name: getattr(options, name) for name in names})


def read_documents(
    folder: Path, options: CorpusOptions, without: Path | None = None, report: Report = silent
) -> tuple[list[Document], list[str]]:
    """Return the files that hold text, and warnings about those that do not, or that may have been misread."""
    files = list_files([folder], report)
    if not os.path.isdir(folder):
        raise UserError(_("{name} is a single file. Choose a folder with a file for each text.", name=folder.name))
    unwanted = without and os.path.realpath(without)
    paths = [path for path in files if os.path.realpath(path) != unwanted]
    reading = with_language(paths, counting(options), report) if paths else counting(options)
    Spacer(reading).check()
    documents = []
    skipped = []
    guessed = defaultdict[str, list[str]](list)
    remarks: list[str] = []
    for done, (path, name) in enumerate(files.items()):
        report(Progress(_("Counting words"), done / len(files)))
        if os.path.realpath(path) == unwanted:
            continue
        try:
            found = _read(path, *_stamp(path), reading)
        except UserError:
            found = _Reading()
        if found.words:
            documents.append(Document(path, name, found.words, found.length, found.texts))
            remarks += found.remarks
            if found.guessed:
                guessed[found.guessed].append(name)
        else:
            skipped.append(name)
    if not documents:
        raise UserError(_("No file in {name} holds text that can be read. Choose another folder.", name=folder.name))
    warnings = []
    if skipped:
        warnings.append(
            _(
                "Left out {files} with no text that can be read: {skipped}.",
                files=counted(len(skipped), "file"),
                skipped=listed(skipped),
            )
        )
    return documents, warnings + guess_warnings(guessed) + first_remarks(remarks, 3)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = os.stat(path)
    except OSError as error:
        raise file_error("read", path, error) from error
    return status.st_size, status.st_mtime_ns


@lru_cache(maxsize=100_000)
def _read(path: Path, size: int, changed: int, options: CorpusOptions) -> _Reading:
    texts = Texts([path], options)
    count_tokens = _token_counter(options)
    words = 0
    length = 0
    guessed = ""
    for file, block in texts.blocks():
        words += count_tokens(block)
        length += count_words(block)
        guessed = file.guessed_encoding or guessed
    return _Reading(words, length, texts.count, guessed, (*texts.skips, *texts.remarks))


@lru_cache(maxsize=1)
def _token_counter(options: CorpusOptions) -> Callable[[str], int]:
    """Return a function that counts a text's words as training does, but with no compiled kernel to wait for."""
    tokenizer = Tokenizer(options)
    spacer = Spacer(options)

    @lru_cache(maxsize=100_000)
    def in_piece(piece: bytes) -> int:
        return sum(len(token) <= LONGEST_WORD and not tokenizer.drops(token) for token in tokenizer(piece.decode()))

    return lambda text: sum(map(in_piece, spacer(text).encode("utf-8", "replace").split()))


def too_few_texts(name: str, texts: int) -> str:
    return _(
        "{name} has only {texts}, too few documents to test, so change cannot be told from the habits of one author or "
        "book. Give each group at least {fewest} texts, a file each.",
        name=quoted(name),
        texts=counted(texts, "text"),
        fewest=FEWEST_DOCUMENTS,
    )


class Piece(NamedTuple):
    start: int
    size: int  # bytes
    words: int


Hand = list[Piece]


class Deck:
    """The groups' texts, read once into a temporary file. A piece is a document, or a passage if those are few."""

    def __init__(self, groups: Sequence[Sequence[Path]], options: CorpusOptions, report: Report = silent) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._lock = Lock()
        try:
            self.hands = [self._read(paths, options, report) for paths in groups]
            self.texts = list(map(len, self.hands))
            self.is_cut = [texts < FEWEST_DOCUMENTS for texts in self.texts]
            for group in np.flatnonzero(self.is_cut):
                length = max(1, sum(piece.words for piece in self.hands[group]) // _PASSAGES)
                self.hands[group] = [part for piece in self.hands[group] for part in self._cut(piece, length)]
        except BaseException as error:
            self.close()
            if isinstance(error, OSError):
                raise file_error("write in", tempfile.gettempdir(), error) from error
            raise

    def close(self) -> None:
        self._file.close()

    def write(self, hand: Hand, path: Path) -> None:
        """Any thread may call this."""
        try:
            with open(path, "wb") as out:
                out.writelines(block for piece in hand for block in self._blocks(piece))
        except OSError as error:
            raise file_error("write", path, error) from error

    def _blocks(self, piece: Piece) -> Iterator[bytes]:
        end = piece.start + piece.size
        for start in range(piece.start, end, _BLOCK):
            with self._lock:
                self._file.seek(start)
                block = self._file.read(min(_BLOCK, end - start))
            yield block

    def _read(self, paths: Sequence[Path], options: CorpusOptions, report: Report) -> Hand:
        texts = Texts(paths, options, report)
        hand: list[Piece] = []
        last = None
        for file, block in texts.blocks():
            report(Progress(_("Reading the texts"), texts.fraction))
            start, size, words = hand.pop() if file is last else Piece(self._file.tell(), 0, 0)
            data = block.replace("\r", "\n").encode("utf-8", "replace")
            hand.append(Piece(start, size + self._file.write(data), words + count_words(block)))
            last = file
        return [piece for piece in hand if piece.words]

    def _cut(self, piece: Piece, length: int) -> Iterator[Piece]:
        start = piece.start
        size = 0
        words = 0
        self._file.seek(start)
        while line := self._file.readline(piece.start + piece.size - start - size):
            size += len(line)
            words += count_words(line.decode())
            if words >= length:
                yield Piece(start, size, words)
                start += size
                size = words = 0
        if words:
            yield Piece(start, size, words)


def resampled(hand: Hand, random: np.random.Generator) -> Hand:
    """Draw as many pieces with replacement, as the bootstrap does."""
    return [hand[at] for at in random.integers(len(hand), size=len(hand))]
