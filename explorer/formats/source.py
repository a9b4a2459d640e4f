"""A file that is being opened, as each format sees it."""

import codecs
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from trainers.base.encodings import wide_encoding
from trainers.base.progress import Progress, Report
from trainers.base.streams import Stream

HEAD = 1 << 20


@dataclass
class Source:
    path: Path
    stream: Stream
    limit: int | None  # read only the first words
    report: Report

    def __post_init__(self) -> None:
        self.head = self.stream.peek(HEAD)  # unpacked; the stream still starts at byte 0
        self.head_is_all = len(self.head) < HEAD

    @property
    def name(self) -> str:
        return self.stream.name

    @cached_property
    def _narrow_head(self) -> bytes:
        wide = wide_encoding(self.head)
        return self.head.decode(wide, "ignore").encode() if wide else self.head.removeprefix(codecs.BOM_UTF8)

    @property
    def ends_lines_with_return(self) -> bool:
        """As old Macs did, and Excel on a Mac still can."""
        return self._narrow_head.count(b"\n") <= 1 and b"\r" in self._narrow_head.rstrip()

    @cached_property
    def text_head(self) -> bytes:
        """The head with no byte-order mark, in an ASCII-compatible encoding, its lines ended by newlines."""
        return self._narrow_head.replace(b"\r", b"\n") if self.ends_lines_with_return else self._narrow_head

    def report_progress(self) -> None:
        self.report(Progress(f"Reading {self.name}", self.stream.fraction))
