"""Reading a file's bytes, through any compression, with a measure of how far along we are."""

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
from typing import IO, Any

from trainers.base.errors import UserError, file_error, in_bytes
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


class Stream:
    """The unpacked bytes of one file, read once from start to end."""

    def __init__(self, raw: IO[bytes], name: str, size: int) -> None:
        self.name = name
        self.size = size  # as stored
        self.cut_short = False  # the compressed data stopped before its end mark
        self._raw = raw
        self._ahead = b""
        self._pulled = 0
        self._unpacked: Any = raw
        self.compressed = False
        magic = self.peek(10)
        if unpack := next((opener for mark, opener in _COMPRESSIONS if mark.match(magic)), None):
            raw.seek(0)
            self._ahead = b""
            self._unpacked = unpack(raw)
            self.compressed = True

    @property
    def fraction(self) -> float:
        return min(1.0, (self._raw.tell() if self.compressed else self._pulled) / max(1, self.size))

    def peek(self, count: int) -> bytes:
        """Return the next bytes, and leave them in place for `read`."""
        if len(self._ahead) < count:
            self._ahead += self._pull(count - len(self._ahead))
        return self._ahead[:count]

    def read(self, count: int) -> bytes:
        """Read `count` bytes, or fewer only at the end."""
        data = self._ahead[:count]
        self._ahead = self._ahead[count:]
        return data + self._pull(count - len(data))

    def skip(self, count: int) -> int:
        """Pass over `count` bytes, or over some if they must be unpacked. Return how many: 0 only at the end."""
        if self._ahead or self.compressed or not isinstance(self._raw, io.BufferedReader):
            return len(self.read(min(count, len(self._ahead) or _GULP)))
        before = self._pulled
        self._pulled = self._raw.seek(max(self._pulled, min(self.size, self._pulled + count)))
        return self._pulled - before

    def whole(self) -> IO[bytes]:
        """Return the bytes from their start, for a format that is not read in order. It ends the use of the stream."""
        if self.compressed or not isinstance(self._raw, io.BufferedReader):
            return io.BytesIO(self.read(MOST_BYTES))
        self._raw.seek(0)
        return self._raw

    def _pull(self, count: int) -> bytes:
        parts = []
        try:
            # read1 hands over what precedes a cut; read would drop it along with the error.
            while count > 0 and not self.cut_short and (part := self._unpacked.read1(min(count, _GULP))):
                parts.append(part)
                count = count - len(part)
                self._pulled = self._pulled + len(part)
                if self.compressed:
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
def open_stream(path: Path) -> Iterator[Stream]:
    with open_file(path) as raw:
        yield Stream(raw, path.name, os.fstat(raw.fileno()).st_size)
