"""Finds the files of a corpus, in folders and archives, and reads them one after another."""

import os
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from trainers.base.errors import Unreadable, UserError, counted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.corpus.options import CorpusOptions
from trainers.corpus.text_file import TextFile
from trainers.text.archives import open_named, streams_in
from trainers.text.decoding import guess_warning
from trainers.text.items import list_files, on_disk
from trainers.text.languages import AUTO, NO_LANGUAGE, SAMPLE, detect_language
from trainers.text.roles import AmbiguousColumns
from trainers.text.streams import Stream

_LISTED = 5
_CODE = re.compile(r"\.(css|js|js\.download)$", re.IGNORECASE)
_SAMPLED = 8  # files, and members of each archive among them, that decide the language
_PASSAGES = 4  # of each file

_Options = TypeVar("_Options", bound=CorpusOptions)


class Document(NamedTuple):
    name: str
    text: str


def corpus_name(paths: Sequence[Path]) -> str:
    first = Path(os.path.abspath(paths[0])).name or str(paths[0])
    return first if len(paths) == 1 else _("{first} and {count} more", first=first, count=len(paths) - 1)


def listed(names: Sequence[str]) -> str:
    first = joined(", ", names[:3])
    if len(names) > 3:
        return _("{names} and {count:,} more", names=first, count=len(names) - 3)
    return first


def guess_warnings(guessed: Mapping[str, Sequence[str]]) -> list[str]:
    """Return one warning for all the files whose encoding was guessed, or none."""
    names = [name for own in guessed.values() for name in own]
    return [guess_warning(listed(names), joined(_(" or "), guessed))] if names else []


def first_remarks(remarks: list[str], most: int) -> list[str]:
    if len(remarks) <= most:
        return remarks[:]
    return [
        *remarks[:most],
        _("There are {more_remarks} like those.", more_remarks=counted(len(remarks) - most, "more remark")),
    ]


def with_language(paths: Sequence[Path], options: _Options, report: Report = silent) -> _Options:
    """Return the options with the language of most of the text, unless they name one."""
    if options.language != AUTO:
        return options
    if options.verbatim and options.lines in ("auto", "sentences") and not (options.drop_stop_words or options.phrases):
        return replace(options, language=NO_LANGUAGE)  # it would decide nothing
    texts = Texts(paths, replace(options, language="en", lines="sentences"), report)
    return replace(options, language=detect_language(texts.sample(report)))


class Texts:
    """The text of many files. One that cannot be read is skipped with a warning, unless no other can be."""

    def __init__(self, paths: Sequence[Path], options: CorpusOptions, report: Report = silent) -> None:
        self.name = corpus_name(paths)
        self.options = with_language(paths, options, report)
        self._files = list_files(paths, report)
        if any(path.suffix.lower() in (".html", ".htm") for path in self._files):  # saved pages bring their code
            self._files = {path: name for path, name in self._files.items() if path in paths or not _CODE.search(name)}
        self._sizes = [os.path.getsize(path) if os.path.isfile(path) else 0 for path in map(on_disk, self._files)]
        self._whole = max(1, sum(self._sizes))
        self._done = 0
        self._stream: Stream | None = None  # of the file that is being read
        self._skipped: list[UserError] = []
        self._remarks: list[str] = []
        self._guessed: dict[str, list[str]] = defaultdict(list)
        self.count = 0  # files read
        self.question: AmbiguousColumns | None = None  # about the first table that has two columns of text

    @property
    def fraction(self) -> float:
        begun = self._stream.fraction * self._stream.size if self._stream else 0
        return min(1.0, (self._done + begun) / self._whole)

    @property
    def warnings(self) -> list[str]:
        return self.skips + guess_warnings(self._guessed) + self.remarks

    @property
    def skips(self) -> list[str]:
        """Return the warnings about files that were skipped."""
        causes = [error.cause if isinstance(error, Unreadable) else str(error) for error in self._skipped]
        skips = [_("Skipped: {cause}", cause=cause) for cause in causes[:_LISTED]]
        if more := len(causes[_LISTED:]):
            skips.append(
                _("Skipped {more_files} that could not be read as text.", more_files=counted(more, "more file"))
            )
        return skips

    @property
    def remarks(self) -> list[str]:
        """Return the warnings about files that were read, apart from guesses at their encodings."""
        return first_remarks(self._remarks, _LISTED)

    def documents(self) -> Iterator[Document]:
        """Yield the plain text of each file, or of each member of an archive."""
        for file, blocks in groupby(self.blocks(), lambda found: found[0]):
            yield Document(file.name, "".join(block for _file, block in blocks).strip())

    def sample(self, report: Report = silent) -> str:
        """Return passages of a few files that can be read. Larger files are likelier to be drawn, and give more."""
        chance = random.Random(0)
        files = sorted(zip(self._files, self._sizes, strict=True), key=lambda file: chance.expovariate(1 + file[1]))
        starts = []
        for path, size in files:
            report(Progress(_("Reading")))
            with suppress(UserError):
                blocks = islice(Texts([path], self.options).blocks(1), _SAMPLED)
                starts.append((" ".join(block for _file, block in blocks), size))
            if len(starts) == _SAMPLED:
                break
        whole = max(1, sum(size for _text, size in starts))
        return "\n".join(part for text, size in starts for part in _spread(text, SAMPLE * size // whole))

    def blocks(self, most: int | None = None) -> Iterator[tuple[TextFile, str]]:
        """Yield every block of every file, or only the first `most` blocks of each."""
        for (path, name), size in zip(self._files.items(), self._sizes, strict=True):
            with self._skipping(), open_named(path, name) as (self._stream, sheet):
                if self._stream.peek(40)[30:] == b"model.json":
                    raise UserError(_("{name} is a trained model, not a text. Open it instead.", name=name))
                for stream in streams_in(self._stream):
                    with self._skipping():
                        yield from self._read(TextFile(stream, self.options, sheet), most)
            self._stream = None
            self._done += size
        if not self.count and self._skipped:
            first = self._skipped[0]
            raise (
                UserError(_("No file in {name} could be read. {first}", name=self.name, first=first))
                if self._skipped[1:]
                else first
            )

    def _read(self, file: TextFile, most: int | None) -> Iterator[tuple[TextFile, str]]:
        number = 0
        try:
            for number, block in enumerate(file.blocks(), 1):
                yield file, block
                if number == most:
                    break
        except UserError as error:
            if not number:
                raise
            self._remarks.append(_("Only the start of a file was used. {error}", error=error))
        self.count += 1
        self._remarks += file.warnings
        self.question = self.question or file.question
        if file.guessed_encoding:
            self._guessed[file.guessed_encoding].append(file.name)

    @contextmanager
    def _skipping(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._skipped.append(error)


def _spread(text: str, length: int) -> list[str]:
    """Return that many characters in all, from the middles of equal parts of the text."""
    if len(text) <= length:
        return [text]
    middles = (len(text) * (2 * part + 1) // (2 * _PASSAGES) for part in range(_PASSAGES))
    reach = length // (2 * _PASSAGES)
    return [text[middle - reach : middle + reach] for middle in middles]
