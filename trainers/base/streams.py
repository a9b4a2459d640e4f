"""Reading a file's bytes, through any compression, with a measure of how far along we are."""

import bz2
import gzip
import lzma
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from trainers.base.errors import UserError, file_error

_COMPRESSIONS: list[tuple[re.Pattern[bytes], Callable[[IO[bytes]], Any]]] = [
    (re.compile(rb"\x1f\x8b\x08"), gzip.open),
    (re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)"), bz2.open),
    (re.compile(rb"\xfd7zXZ\x00"), lzma.open),
]


class Stream:
    """The unpacked bytes of one file, read once from start to end."""

    def __init__(self, raw: IO[bytes], name: str, size: int) -> None:
        self.name = name
        self.size = size  # as stored
        self.cut_short = False  # the compressed data stopped before its end mark
        self._raw = raw
        self._ahead = b""
        magic = raw.read(10)
        raw.seek(0)
        unpack = next((opener for mark, opener in _COMPRESSIONS if mark.match(magic)), None)
        self.compressed = unpack is not None
        self._unpacked = unpack(raw) if unpack else raw

    @property
    def fraction(self) -> float:
        return min(1.0, self._raw.tell() / max(1, self.size))

    def peek(self, count: int) -> bytes:
        """The next bytes, left in place for `read`."""
        if len(self._ahead) < count:
            self._ahead += self._pull(count - len(self._ahead))
        return self._ahead[:count]

    def read(self, count: int) -> bytes:
        """`count` bytes, or fewer only at the end."""
        data, self._ahead = self._ahead[:count], self._ahead[count:]
        return data + self._pull(count - len(data))

    def _pull(self, count: int) -> bytes:
        parts = []
        try:
            # read1 hands over what precedes a cut; read would drop it along with the error.
            while count > 0 and not self.cut_short and (part := self._unpacked.read1(count)):  # type: ignore[union-attr]
                parts.append(part)
                count -= len(part)
        except EOFError:
            self.cut_short = True
        except (OSError, zlib.error, lzma.LZMAError) as error:
            if isinstance(error, OSError) and error.errno:
                raise file_error("read", self.name, error) from error
            raise UserError(
                f"{self.name} is damaged: its compressed data cannot be unpacked. Download or pack it again."
            ) from error
        return b"".join(parts)


@contextmanager
def open_stream(path: Path) -> Iterator[Stream]:
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise UserError(f"Cannot read {path}. It is a device or a pipe. Save its contents to a file first.")
    try:
        raw = open(path, "rb")  # noqa: SIM115 - closed below; errors of the caller's block are not ours
    except OSError as error:
        raise file_error("read", path, error) from error
    with raw:
        yield Stream(raw, path.name, os.fstat(raw.fileno()).st_size)
