"""Random access to a compressed file, with no temporary copy."""

import io
import sys
from contextlib import ExitStack

from explorer.formats.files.items import Item
from trainers.base.progress import Progress, Report

_KEPT = 1 << 16  # of the bytes just read, so that a short step back is free


class Unpacked(io.BufferedIOBase):
    """Going back means unpacking again from the start, so readers should mostly move forward."""

    def __init__(self, item: Item, report: Report) -> None:
        self._item, self._report, self._open = item, report, ExitStack()
        self._wanted = self._at = 0
        self._recent = b""
        self._length: int | None = None
        self._rewind()

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def close(self) -> None:
        self._open.close()
        super().close()

    def seek(self, offset: int, whence: int = 0) -> int:
        if whence == io.SEEK_END and self._length is None:
            self._advance(sys.maxsize)
            self._length = self._at
        self._wanted = max(0, offset + (0, self._wanted, self._length or 0)[whence])
        return self._wanted

    def read(self, count: int | None = -1) -> bytes:
        count = sys.maxsize if count is None or count < 0 else count
        behind = self._at - self._wanted
        if behind > len(self._recent):
            self._rewind()
        self._advance(self._wanted)
        data = self._recent[len(self._recent) - max(0, self._at - self._wanted) :][:count]
        if fresh := self._stream.read(count - len(data)):
            self._at, self._recent = self._at + len(fresh), (self._recent + fresh[-_KEPT:])[-_KEPT:]
        self._wanted += len(data) + len(fresh)
        return data + fresh

    read1 = read

    def _rewind(self) -> None:
        self._open.close()
        self._stream = self._open.enter_context(self._item.stream())
        self._at, self._recent = 0, b""

    def _advance(self, to: int) -> None:
        while self._at < to and (skipped := self._stream.skip(to - self._at)):
            self._at, self._recent = self._at + skipped, b""
            self._report(Progress(f"Looking through {self._item.name}", self._stream.fraction))
