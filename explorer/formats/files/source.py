"""A file that is being opened, as each format sees it."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple, cast

from explorer.formats.files.choices import ReadOptions
from explorer.formats.rows.limits import check_memory
from explorer.formats.rows.matrix import Shelf
from trainers.base.progress import Report, silent
from trainers.text.decoding import wide_encoding
from trainers.text.items import Item
from trainers.text.streams import Stream

HEAD = 1 << 20


class Request(NamedTuple):
    """What holds for every file that one opening reads."""

    limit: int | None = None  # read only the first words
    report: Report = silent
    shelf: Shelf | None = None  # where large matrices go; with none they stay in memory
    used: dict[Path, None] | None = None  # gathers the files that the space is made from, in order
    options: ReadOptions = ReadOptions()
    sheet: str = ""  # of a workbook

    def use(self, item: Item) -> None:
        if self.used is not None:
            self.used[item.place] = None

    @contextmanager
    def open(self, item: Item) -> Iterator["Source"]:
        """Open a file that the space is made from."""
        self.use(item)
        with self.look_at(item) as source:
            yield source

    @contextmanager
    def look_at(self, item: Item) -> Iterator["Source"]:
        """Open a file that may turn out to have nothing to do with the space."""
        with item.stream(self.report) as stream:
            yield Source(item, stream, self)


class Source:
    def __init__(self, item: Item, stream: Stream, request: Request) -> None:
        self.item = item
        self.stream = stream
        self.file = cast(IO[bytes], stream)  # as libraries want it typed
        self.request = request
        self.name = item.name
        self.head = stream.peek(HEAD)  # unpacked; the stream still starts at byte 0
        self.head_is_all = len(self.head) < HEAD

    def read_all(self) -> bytes:
        parts = []
        while part := self.stream.read(8 * HEAD):
            parts.append(part)
            check_memory(self.name, 16 * HEAD * len(parts))
            self.stream.report_progress()
        return b"".join(parts)

    def as_lines(self, data: bytes) -> bytes:
        """Return the file's first bytes with no byte-order mark, in an ASCII-compatible encoding, with newlines."""
        wide = wide_encoding(self.head)
        narrow = data.decode(wide, "ignore").encode() if wide else data.removeprefix(codecs.BOM_UTF8)
        return narrow.replace(b"\r", b"\n") if self.ends_lines_with_return else narrow

    @cached_property
    def ends_lines_with_return(self) -> bool:
        """Say whether lines end in a carriage return alone, as Excel on a Mac can write them."""
        text = self.head.decode(wide_encoding(self.head) or "latin-1", "ignore")
        return text.count("\n") <= 1 and "\r" in text.rstrip()

    @cached_property
    def text_head(self) -> bytes:
        return self.as_lines(self.head)
