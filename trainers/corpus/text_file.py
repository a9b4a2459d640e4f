"""A text file as blocks of bytes that never split a word."""

import re
from collections.abc import Iterator

from trainers.base.encodings import guess_encoding, guess_warning, text_blocks
from trainers.base.errors import UserError
from trainers.base.streams import Stream

BLOCK = 1 << 19
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DECIMAL = re.compile(rb"-?\d*\.\d+(e[-+]?\d+)?")
_DOCUMENTS = {b"%PDF-": "a PDF", b"PK\x03\x04": "a zip archive or an Office document", b"{\\rtf": "an RTF document"}


class TextFile:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._encoding: str | None = None  # unknown for as long as the text is ASCII
        self.warnings: list[str] = []

    def blocks(self) -> Iterator[bytes]:
        rest = b""
        for index, block in enumerate(text_blocks(self._stream, BLOCK)):
            if index == 0:
                self._check_is_text(block)
            block = rest + block
            end = max(block.rfind(gap) for gap in (b" ", b"\n", b"\r", b"\t")) + 1
            if len(block) - end > BLOCK:  # no word is this long: the tokenizer will pass over it
                end = len(block)
            block, rest = block[:end], block[end:]
            yield self._noted(block)
        yield self._noted(rest)
        if self._stream.cut_short:
            self.warnings.append("The compressed file is cut short. The text before the cut was used.")

    def decode(self, piece: bytes) -> str:
        return piece.decode(self._encoding or "utf-8", "replace")

    def _noted(self, block: bytes) -> bytes:
        if self._encoding is None and not block.isascii():
            self._encoding = guess_encoding(block)
            if self._encoding != "utf-8":
                self.warnings.append(guess_warning(self._encoding))
        return block

    def _check_is_text(self, block: bytes) -> None:
        name, head = self._stream.name, block[:65536]
        kind = next((kind for mark, kind in _DOCUMENTS.items() if head.startswith(mark)), None)
        if kind or len(_CONTROL.findall(head)) > 0.01 * len(head):
            raise UserError(
                f"{name} is {kind or 'a binary file'}, not plain text. Save its text as a .txt file and train on that."
            )
        pieces = head.split()
        if sum(bool(_DECIMAL.fullmatch(piece)) for piece in pieces) > 0.6 * len(pieces):
            raise UserError(f"{name} holds numbers, not sentences. If these are word vectors, open it instead.")
