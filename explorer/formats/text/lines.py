"""A text file as blocks of whole lines."""

import io
from collections.abc import Iterator

from explorer.formats.files.source import Source
from explorer.formats.rows import limits
from explorer.formats.text.row import BLANK
from trainers.base.encodings import text_blocks
from trainers.base.errors import UserError

BLOCK = 1 << 20


class Lines:
    """Blocks of whole lines, less the first `skip`. A last line with no newline ends up in `unfinished`."""

    def __init__(self, source: Source, skip: int = 0) -> None:
        self._source, self._skip = source, skip
        self.unfinished = b""

    def __iter__(self) -> Iterator[bytes]:
        for block in text_blocks(self._source.stream, BLOCK):
            if self._source.ends_lines_with_return:
                block = block.replace(b"\r", b"\n")
            while self._skip and b"\n" in block:
                block, self._skip, self.unfinished = block.partition(b"\n")[2], self._skip - 1, b""
            end = block.rfind(b"\n") + 1
            if end:
                yield b"".join([self.unfinished, memoryview(block)[:end]])
                self.unfinished = b""
            self.unfinished += block[end:]
            if not self.unfinished.strip(BLANK) and len(self.unfinished) > limits.LINE_BYTES:
                self.unfinished = b""  # the zeros of a download that reserved its space
            if len(self.unfinished) > limits.LINE_BYTES:
                raise UserError(
                    f"{self._source.name} has a line of over {limits.LINE_BYTES:,} bytes, so it is damaged or "
                    "not a vector file. Download it again, or open only its first words."
                )


def each_line(source: Source) -> Iterator[tuple[int, bytes]]:
    """Each line with its number. The last has no newline if the file has none."""
    number, lines = 0, Lines(source)
    for block in lines:
        if block.strip(BLANK):
            yield from enumerate(io.BytesIO(block), number + 1)
        number += block.count(b"\n")
        source.report_progress()
    if lines.unfinished:
        yield number + 1, lines.unfinished
