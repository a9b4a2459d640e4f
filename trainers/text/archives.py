"""Zip and tar archives as containers. Nothing is ever extracted to disk, so a member's name can do no harm."""

import io
import os
import posixpath
import re
import struct
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import IO, cast

from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.text.items import Container, Item, is_litter, list_files, on_disk
from trainers.text.streams import Stream, check_unpacked, open_stream

DEEPEST = 3  # archives inside one another
_DOCUMENT_PART = re.compile(
    rb"\[Content_Types\]\.xml|_rels/|docProps/|xl/|customXml/|word/(\w+\.xml|_rels|theme|media)|mimetype"
)
_DOCUMENT_START = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")  # of a workbook, new or old
_LOCAL_HEADER = struct.Struct("<4s2xHH8xIIHH")  # mark, flags, method, packed size, size, lengths of name and extra


def is_archive(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06")) or _is_tar(head)


def is_document(head: bytes) -> bool:
    """Say whether it is a zip only in the way that Office and OpenDocument files and e-books are."""
    return head.startswith(b"PK\x03\x04") and _DOCUMENT_PART.match(head, 30) is not None


def _is_tar(head: bytes) -> bool:
    try:
        tarfile.TarInfo.frombuf(head[:512], "utf-8", "replace")  # it has a checksum
    except tarfile.HeaderError:
        return False
    return True


class _Window(io.BufferedIOBase):
    """A stretch of an archive, with a position of its own."""

    def __init__(self, archive: Stream, start: int, size: int) -> None:
        self._archive = archive
        self._start = start
        self._size = size
        self._at = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def read(self, count: int | None = -1) -> bytes:
        left = max(0, self._size - self._at)
        count = left if count is None or count < 0 else min(count, left)
        self._archive.seek(self._start + self._at)
        data = self._archive.read(count)
        if count and not data:
            raise EOFError  # the archive is cut short
        self._at += len(data)
        return data

    read1 = read


class Archive(Container):
    """Members are listed only as far as they are asked for, since listing a tar means unpacking it."""

    def __init__(self, stream: Stream, packed_as: Item | None = None) -> None:
        self.packed_as = packed_as
        self.place = packed_as.place if packed_as else Path(stream.name)
        self._name = stream.name
        self._file = stream
        self._listed: list[Item] = []
        self._unlisted = self._tar_members() if _is_tar(stream.peek(512)) else self._zip_members()

    def __iter__(self) -> Iterator[Item]:
        at = 0
        while at < len(self._listed) or self._list_another():
            yield self._listed[at]
            at += 1

    def _list_another(self) -> bool:
        for path, size, opener in self._unlisted:
            path = posixpath.normpath(path.replace("\\", "/")).lstrip("/")
            if PurePath(path).drive:  # on Windows, C: would lead out of the archive and onto the disk
                path = path.replace(":", "")
            if not is_litter(path):
                self._listed.append(Item(self, path, size, opener))
                return True
        return False

    def _window(self, start: int, size: int) -> IO[bytes]:
        return cast(IO[bytes], _Window(self._file, start, size))

    def _tar_members(self) -> Iterator[tuple[str, int, partial[IO[bytes]]]]:
        try:
            with tarfile.open(fileobj=self._window(0, 1 << 62), mode="r:") as tar:
                while member := tar.next():
                    if member.isreg() and not member.issparse():
                        yield member.name, member.size, partial(self._window, member.offset_data, member.size)
        except (tarfile.TarError, EOFError, ValueError, OverflowError, OSError, RecursionError):
            self.cut_short = True

    def _zip_members(self) -> Iterator[tuple[str, int, partial[IO[bytes]]]]:
        try:
            archive = zipfile.ZipFile(self._file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError, EOFError):
            self.cut_short = True
            yield from self._salvaged_members()
            return
        for info in archive.infolist():
            if info.filename and not info.is_dir():
                yield info.filename, info.file_size, partial(self._open_zipped, archive, info)

    def _open_zipped(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
        check_unpacked(self._name, self._file.size, info.file_size)  # one member alone may be mostly padding
        if info.flag_bits & 1:
            raise UserError(_("{name} has a password. Unpack it yourself and open the file inside.", name=self._name))
        try:
            return archive.open(info)
        except NotImplementedError as error:
            raise UserError(
                _("{name} is packed in an unusual way. Unpack it and open the file inside.", name=self._name)
            ) from error
        except (zipfile.BadZipFile, ValueError, OSError, OverflowError, EOFError) as error:
            raise UserError(_("{name} is damaged. Download or pack it again.", name=self._name)) from error

    def _salvaged_members(self) -> Iterator[tuple[str, int, partial[IO[bytes]]]]:
        """Follow the header before each member, for a zip that lacks the list at its end."""
        at = 0
        end = self._file.seek(0, 2)
        while at + _LOCAL_HEADER.size < end:
            mark, flags, method, packed, size, named, extra = _LOCAL_HEADER.unpack(self._window(at, 30).read())
            if mark != b"PK\x03\x04" or flags & 1 or method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                return
            name = self._file.read(named).decode("utf-8", "replace")
            start = at + 30 + named + extra
            if flags & 8 or packed == 0xFFFFFFFF:  # the sizes are given elsewhere, so take all that is left
                packed = end + 1
                size = 20 * end
            check_unpacked(self._name, self._file.size, size)
            if name and not name.endswith("/"):
                yield name, size, partial(self._open_salvaged, method, start, packed, size)
            at = start + packed

    def _open_salvaged(self, method: int, start: int, packed: int, size: int) -> IO[bytes]:
        info = zipfile.ZipInfo()
        info.CRC = None  # type: ignore[assignment]  # so that none is compared
        info.compress_type = method
        info.compress_size = packed
        info.file_size = size
        window = self._window(start, packed)
        return window if method == zipfile.ZIP_STORED else cast(IO[bytes], zipfile.ZipExtFile(window, "r", info))


def streams_in(stream: Stream, depth: int = 0) -> Iterator[Stream]:
    """Yield the file itself, or each file in it if it is an archive. Members are named like a.zip/part/b.txt."""
    if not _holds_files(stream) or depth == DEEPEST:
        yield stream
        return
    archive = Archive(stream)
    shared = _shared_depth(archive)
    for member in archive:
        with member.stream(stream.report, "/".join([stream.name, *member.path.split("/")[shared:]])) as inner:
            yield from streams_in(inner, depth + 1)
    if archive.cut_short:
        raise UserError(_("{name} is cut short. Download or pack it again.", name=stream.name))


def streams_of(paths: Sequence[Path], report: Report = silent) -> Iterator[tuple[Stream, str]]:
    """Yield every file that the paths stand for, in folders and archives too, with any sheet that its path names."""
    for path, name in list_files(paths, report).items():
        with open_named(path, name, report) as (whole, sheet):
            yield from ((stream, sheet) for stream in streams_in(whole))


@contextmanager
def open_named(path: Path, name: str, report: Report = silent) -> Iterator[tuple[Stream, str]]:
    """Open a file as it is, unless the path goes on to a member of an archive or to a sheet."""
    if on_disk(path) != path:
        with open_one(path, report) as found:
            yield found
    else:
        with open_stream(path, name, report) as stream:
            yield stream, ""


def _holds_files(stream: Stream) -> bool:
    return is_archive(stream.peek(512)) and not is_document(stream.peek(512))


def _shared_depth(archive: Archive) -> int:
    """Count the leading folders that all members share. In an archive made from full paths, those are the user's."""
    shared: list[str] | None = None
    for member in archive:
        folders = member.path.split("/")[:-1]
        shared = folders if shared is None else list(os.path.commonprefix([shared, folders]))
        if not shared:
            break
    return len(shared or ())


@contextmanager
def open_one(path: Path, report: Report = silent) -> Iterator[tuple[Stream, str]]:
    """Open a file, the member that its path goes on to, or an archive's only file. Also yield the path's unused end."""
    file = on_disk(path)
    inside = "/".join(path.relative_to(file).parts)
    with ExitStack() as stack:
        stream = stack.enter_context(open_stream(file, report=report))
        for _depth in range(DEEPEST):
            if _holds_files(stream):
                item = _member(Archive(stream), stream.name, inside)
                inside = inside[len(item.path) + 1 :]
                stream = stack.enter_context(item.stream(report))
        if inside and not _DOCUMENT_START.match(stream.peek(8)):
            raise UserError(_("{name} is no archive, so {inside} is not in it.", name=stream.name, inside=inside))
        yield stream, inside


def _member(archive: Archive, name: str, inside: str) -> Item:
    if inside:
        found = [item for item in archive if f"{inside}/".startswith(f"{item.path}/")]
    else:
        found = [item for item in archive if not re.match(r"(?i)read.?me|licen[cs]e|copying", item.name)]
    if len(found) == 1:
        return found[0]
    if not (paths := [item.path for item in archive]):
        raise UserError(_("{name} is empty or damaged. Download or pack it again.", name=name))
    raise UserError(
        _(
            "{name} is an archive. Choose one of {members}, by adding it to the path: {name}/{first}",
            name=name,
            members=", ".join(paths[:20]),
            first=paths[0],
        )
    )
