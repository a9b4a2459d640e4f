"""Reads a file's bytes through any compression, and says how far along the reading is."""

import bz2
import gzip
import io
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

from trainers.base.errors import UserError, file_error, in_bytes
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

_COMPRESSIONS: list[tuple[re.Pattern[bytes], Callable[[IO[bytes]], Any]]] = [
    (re.compile(rb"\x1f\x8b\x08"), gzip.open),
    (re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)"), bz2.open),
    (re.compile(rb"\xfd7zXZ\x00"), lzma.open),
]
MOST_BYTES = 100_000_000_000
MOST_RATIO = 200  # real text and vectors shrink about tenfold at best
_RATIO_FROM = 100_000_000
_GULP = 1 << 23
_KEPT = 1 << 16  # of the bytes just read, so that a short step back is free


def check_unpacked(name: str, packed: int, unpacked: int) -> None:
    if unpacked > MOST_BYTES or unpacked > max(_RATIO_FROM, MOST_RATIO * packed):
        raise UserError(
            _(
                "{name} unpacks to over {most_ratio} times its size or over {size}, which is the limit. "
                "If it is really what you want, unpack it yourself and open the result.",
                name=name,
                most_ratio=MOST_RATIO,
                size=in_bytes(MOST_BYTES),
            )
        )


class Stream(io.BufferedIOBase):
    """The unpacked bytes of one file. Going far back in a packed one means unpacking it again from its start."""

    def __init__(self, raw: IO[bytes], name: str, size: int, report: Report = silent) -> None:
        self.name = name
        self.size = size  # as stored
        self.report = report
        self.cut_short = False  # the packed data stopped before its end mark
        self._raw = raw
        self._at = 0
        self._held = b""  # the last bytes that were pulled
        self._unpack: Callable[[IO[bytes]], Any] | None = None
        self._rewind()
        self._unpack = next((opener for mark, opener in _COMPRESSIONS if mark.match(self.peek(10))), None)
        self._is_plain_file = isinstance(raw, io.BufferedReader) and not self._unpack
        if self._unpack:
            self._rewind()

    @property
    def fraction(self) -> float:
        return min(1.0, (self._raw.tell() if self._unpack else self._pulled) / max(1, self.size))

    def report_progress(self) -> None:
        self.report(Progress(_("Reading {name}", name=self.name), self.fraction))

    def peek(self, count: int) -> bytes:
        """Return the next bytes, and leave them in place for `read`."""
        if not 0 <= self._pulled - self._at <= len(self._held):
            self._jump()
        start = len(self._held) - (self._pulled - self._at)
        if fresh := self._pull(self._at + count - self._pulled):
            kept = min(start, _KEPT) if count < _KEPT else 0
            self._held = self._held[start - kept :] + fresh
            start = kept
        return self._held[start : start + count]

    def read(self, count: int | None = -1) -> bytes:
        """Read `count` bytes, or fewer only at the end."""
        data = self.peek(MOST_BYTES if count is None or count < 0 else count)
        self._at += len(data)
        return data

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        if whence == io.SEEK_END:
            self._at = MOST_BYTES
            self._jump()
        self._at = max(0, offset + (0, self._at, self._pulled)[whence])
        return self._at

    def whole(self) -> IO[bytes]:
        """Return the bytes for a library that reads all over them. Packed ones are held in memory for that."""
        self.seek(0)
        return cast(IO[bytes], self) if self._is_plain_file else io.BytesIO(self.read())

    def _rewind(self) -> None:
        self._raw.seek(0)
        self._unpacked: Any = self._unpack(self._raw) if self._unpack else self._raw
        self._pulled = 0
        self._held = b""
        self.cut_short = False

    def _jump(self) -> None:
        if self._is_plain_file:
            self._pulled = self._raw.seek(min(self._at, self.size))
            self._held = b""
            return
        if self._at < self._pulled:
            self._rewind()
        while passed := self._pull(min(_GULP, self._at - self._pulled)):
            self._held = passed
            self.report_progress()

    def _pull(self, count: int) -> bytes:
        parts = []
        try:
            # read1 hands over what precedes a cut; read would drop it along with the error.
            while count > 0 and not self.cut_short and (part := self._unpacked.read1(min(count, _GULP))):
                parts.append(part)
                count -= len(part)
                self._pulled += len(part)
                if self._unpack:
                    check_unpacked(self.name, self._raw.tell(), self._pulled)
        except EOFError:
            self.cut_short = True
        except (OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
            if isinstance(error, OSError) and error.errno:
                raise file_error("read", self.name, error) from error
            raise UserError(
                _(
                    "{name} is damaged: its compressed data cannot be unpacked. Download or pack it again.",
                    name=self.name,
                )
            ) from error
        return b"".join(parts)


def open_file(path: Path) -> IO[bytes]:
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise UserError(
            _("Cannot read {path}. It is a device or a pipe. Save its contents to a file first.", path=path)
        )
    try:
        return open(path, "rb")
    except OSError as error:
        raise file_error("read", path, error) from error


@contextmanager
def open_stream(path: Path, name: str = "", report: Report = silent) -> Iterator[Stream]:
    with open_file(path) as raw:
        yield Stream(raw, name or path.name, os.fstat(raw.fileno()).st_size, report)
