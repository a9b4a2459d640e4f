"""Finds the files of a corpus, in folders and archives, and reads them one after another."""

import os
import re
import tarfile
import zipfile
import zlib
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import accumulate, groupby, islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, TypeVar

from trainers.base.errors import Unreadable, UserError, counted, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.corpus.options import CorpusOptions
from trainers.corpus.text_file import TextFile
from trainers.text.decoding import NotText
from trainers.text.languages import AUTO, SAMPLE, detect_language
from trainers.text.streams import Stream, check_unpacked, open_file

_OFFICE = {"[Content_Types].xml", "mimetype"}  # what marks a zip as Word's, OpenDocument or EPUB
_LISTED = 5
_SAMPLED = 8  # files, and members of each archive among them, that decide the language
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, OSError, RuntimeError)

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
    """Return a warning for each encoding, with the files that were taken to be in it."""
    return [
        _(
            "{names}: not UTF-8, so the encoding was guessed as {title}. "
            "If words look wrong, name the encoding or save the text as UTF-8.",
            names=listed(names),
            title=title,
        )
        for title, names in guessed.items()
    ]


def first_remarks(remarks: list[str], most: int) -> list[str]:
    if len(remarks) <= most:
        return remarks[:]
    return [
        *remarks[:most],
        _("There are {more_remarks} like those.", more_remarks=counted(len(remarks) - most, "more remark")),
    ]


def list_files(paths: Sequence[Path], report: Report = silent) -> dict[Path, str]:
    """List each file once, with its name for messages. Hidden files in folders are passed over."""
    files: dict[str, tuple[Path, str]] = {}
    for path in paths:
        try:
            os.stat(path)
        except OSError as error:
            raise file_error("read", path, error) from error
        if not os.path.isdir(path):
            files.setdefault(os.path.realpath(path), (path, path.name))
        for folder, folders, names in os.walk(path):
            report(Progress(_("Looking for files")))
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            for file in (Path(folder, name) for name in sorted(names) if not _is_hidden(name)):
                files.setdefault(os.path.realpath(file), (file, file.relative_to(path).as_posix()))
    return dict(files.values())


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX")) or name.lower() in ("thumbs.db", "desktop.ini")


def with_language(paths: Sequence[Path], options: _Options, report: Report = silent) -> _Options:
    """Return the options with the language of most of the text, unless they name one."""
    if options.language != AUTO:
        return options
    texts = Texts(paths, replace(options, language="en", lines="sentences"), report)
    return replace(options, language=detect_language(texts.sample(report)))


class Texts:
    """The text of many files. One that cannot be read is skipped with a warning, unless no other can be."""

    def __init__(self, paths: Sequence[Path], options: CorpusOptions, report: Report = silent) -> None:
        self.name = corpus_name(paths)
        self.options = with_language(paths, options, report)
        self._files = list_files(paths, report)
        self._sizes = [os.path.getsize(path) if os.path.isfile(path) else 0 for path in self._files]
        self._whole = max(1, sum(self._sizes))
        self._done = 0
        self._raw: IO[bytes] | None = None
        self._skipped: list[UserError] = []
        self._remarks: list[str] = []
        self._guessed: dict[str, list[str]] = defaultdict(list)
        self.count = 0  # files read

    @property
    def fraction(self) -> float:
        return min(1.0, (self._done + (self._raw.tell() if self._raw and not self._raw.closed else 0)) / self._whole)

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
        """Return passages of files from all over the text. Larger files give more."""
        paths = list(self._files)
        ends = list(accumulate(self._sizes))
        chosen = [bisect(ends, self._whole * (step + 0.5) / _SAMPLED) for step in range(_SAMPLED)]
        passages = []
        for at in sorted(set(chosen) - {len(paths)}):
            report(Progress(_("Reading")))
            with suppress(UserError):
                starts = [block for _file, block in islice(Texts([paths[at]], self.options).blocks(1), _SAMPLED)]
                passages += _spread(" ".join(starts), chosen.count(at))
        return "\n".join(passages)

    def blocks(self, most: int | None = None) -> Iterator[tuple[TextFile, str]]:
        """Yield every block of every file, or only the first `most` blocks of each."""
        for (path, name), size in zip(self._files.items(), self._sizes, strict=True):
            with self._skipping(), open_file(path) as self._raw:
                for stream in _unpacked(self._raw, name, size):
                    with self._skipping():
                        yield from self._read(TextFile(stream, self.options), most)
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
        if file.guessed_encoding:
            self._guessed[file.guessed_encoding].append(file.name)

    @contextmanager
    def _skipping(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._skipped.append(error)


def _spread(text: str, count: int) -> list[str]:
    """Return that many passages, from the middles of equal parts of the text."""
    length = SAMPLE // _SAMPLED
    part = max(length, len(text) // count)
    return [text[start : start + length] for start in range((part - length) // 2, len(text), part)][:count]


def _unpacked(raw: IO[bytes], name: str, size: int) -> Iterator[Stream]:
    """Yield the file itself, or the members of a zip or a tar, named without the leading folders that they share."""
    stream = Stream(raw, name, size)
    head = stream.peek(262)
    try:
        if head.startswith(b"PK\x03\x04") and not stream.compressed:
            with zipfile.ZipFile(raw) as archive:
                if _OFFICE & set(archive.namelist()):
                    raise NotText(name, _("an Office document or an e-book"))
                if archive.namelist()[:1] == ["model.json"]:
                    raise UserError(_("{name} is a trained model, not a text. Open it instead.", name=name))
                check_unpacked(name, size, sum(entry.file_size for entry in archive.infolist()))
                entries = [entry for entry in archive.infolist() if not entry.is_dir() and _is_wanted(entry.filename)]
                depth = _shared_depth(entry.filename for entry in entries)
                for entry in entries:
                    with archive.open(entry) as member:
                        yield Stream(member, "/".join([name, *_parts(entry.filename)[depth:]]), entry.file_size)
        elif head[257:] == b"ustar":
            depth = _shared_depth(item.name for _tar, item in _tar_members(raw, name, size))
            for tar, item in _tar_members(raw, name, size):
                if inside := tar.extractfile(item):
                    yield Stream(inside, "/".join([name, *_parts(item.name)[depth:]]), item.size)
        else:
            yield stream
    except _DAMAGE as error:
        raise UserError(
            _("{name} is damaged or locked by a password. Unpack it and train on the folder.", name=name)
        ) from error


def _tar_members(raw: IO[bytes], name: str, size: int) -> Iterator[tuple[tarfile.TarFile, tarfile.TarInfo]]:
    raw.seek(0)
    with tarfile.open(fileobj=raw) as tar:
        for item in tar:
            check_unpacked(name, size, item.offset_data + item.size)
            if item.isfile() and _is_wanted(item.name):
                yield tar, item


def _parts(member: str) -> list[str]:
    return [part for part in re.split(r"[\\/]", member) if part not in ("", ".")]


def _shared_depth(members: Iterable[str]) -> int:
    """Count the leading folders that they share. In an archive made from full paths, those are the user's."""
    shared: list[str] | None = None
    with suppress(UserError, *_DAMAGE):  # the members before a fault are still read, and the fault is told then
        for member in members:
            folders = _parts(member)[:-1]
            shared = folders if shared is None else list(os.path.commonprefix([shared, folders]))
            if not shared:
                break
    return len(shared or ())


def _is_wanted(member: str) -> bool:
    return not any(_is_hidden(part) for part in PurePosixPath(member).parts)
