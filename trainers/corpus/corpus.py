"""One pass over a text counts its words and spools them, as numbers, to a temporary file.

Memory therefore follows the vocabulary, and later passes do not parse the text again.
"""

import tempfile
import threading
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError, counted, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.streams import open_stream
from trainers.corpus.options import CorpusOptions
from trainers.corpus.pieces import LINE_END, PieceTable, expand
from trainers.corpus.text_file import TextFile
from trainers.corpus.tokenizers import TOKENIZERS

RARE = -2  # stands for a word below the minimum count
LONGEST_WORD = 100
_SMALL = 200_000


class Corpus:
    """A vocabulary, most frequent word first, and the text as rows of that vocabulary."""

    def __init__(self, spool: IO[bytes], seen: list[str], counts: NDArray[np.int64], min_count: int) -> None:
        kept = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts >= min_count)]
        self.words = [seen[number] for number in kept]
        self.counts = counts[kept]
        self.token_count = int(counts.sum())
        self.length = spool.tell() // 4  # tokens and line ends
        self.warnings: list[str] = []
        self._rows = np.full(len(seen) + 1, RARE, np.int32)
        self._rows[kept] = np.arange(len(kept))
        self._rows[LINE_END] = LINE_END  # index -1 is the spare last entry
        self._spool = spool
        self._lock = threading.Lock()

    def tokens(self, start: int, stop: int) -> NDArray[np.int32]:
        """A stretch of the text: vocabulary rows, `RARE` and `LINE_END`. Any thread may ask."""
        with self._lock:
            self._spool.seek(4 * start)
            data = self._spool.read(4 * (stop - start))
        return self._rows[np.frombuffer(data, np.int32)]


class _Numbering:
    """Gives each distinct token a number, and turns blocks of text into those numbers."""

    def __init__(self, text: TextFile, tokenizer: str) -> None:
        self.numbers: dict[str, int] = {}
        self.overlong = 0
        self.broken = 0
        self._decode, self._tokenize = text.decode, TOKENIZERS[tokenizer]
        self._forget_pieces()

    def _forget_pieces(self) -> None:
        self._pieces, self._starts, self._tokens = PieceTable(), array("i", [0]), array("i")

    def __call__(self, block: bytes) -> NDArray[np.int32]:
        if not self._pieces.has_room(block):
            self._forget_pieces()
        pieces, fresh = self._pieces.number(block)
        for piece in map(self._decode, fresh):
            self.broken += "\ufffd" in piece
            for token in self._tokenize(piece):
                if len(token) > LONGEST_WORD:
                    self.overlong += 1
                else:
                    self._tokens.append(self.numbers.setdefault(token, len(self.numbers)))
            self._starts.append(len(self._tokens))
        return expand(pieces, np.frombuffer(self._starts, np.int32), np.frombuffer(self._tokens, np.int32))


@contextmanager
def read_corpus(path: Path, options: CorpusOptions, report: Report = silent) -> Iterator[Corpus]:
    with _spool() as spool:
        yield _count(path, spool, options, report)


@contextmanager
def _spool() -> Iterator[IO[bytes]]:
    try:
        with tempfile.TemporaryFile() as spool:  # nameless, so even a killed process leaves nothing
            yield spool
    except OSError as error:
        raise file_error("keep a working copy of the text in", "the temporary folder", error) from error


def _count(path: Path, spool: IO[bytes], options: CorpusOptions, report: Report) -> Corpus:
    counts = np.zeros(0, np.int64)
    with open_stream(path) as stream:
        text = TextFile(stream)
        numbering = _Numbering(text, options.tokenizer)
        for block in text.blocks():
            tokens = numbering(block)
            spool.write(tokens.tobytes())
            earlier, counts = counts, np.bincount(tokens[tokens >= 0], minlength=len(numbering.numbers))
            counts[: len(earlier)] += earlier
            report(Progress("Counting words", stream.fraction))
    corpus = Corpus(spool, list(numbering.numbers), counts, options.min_count)
    if not corpus.token_count:
        raise UserError(f"{path.name} is empty: it holds no words. Choose a text file with sentences in it.")
    if len(corpus.words) < 2:
        raise UserError(
            f"{path.name} has {counted(corpus.token_count, 'word')}, and fewer than two different ones occur "
            f"{counted(options.min_count, 'time')} or more. Use a longer text with spaces between its words"
            + (", or lower the minimum count." if options.min_count > 1 else ".")
        )
    corpus.warnings = text.warnings + _advice(corpus, numbering)
    return corpus


def _advice(corpus: Corpus, numbering: _Numbering) -> list[str]:
    advice = []
    if numbering.broken:
        advice.append(f"{counted(numbering.broken, 'word')} held broken characters. Save the text as UTF-8.")
    if numbering.overlong:
        advice.append(
            f"Skipped {counted(numbering.overlong, 'run')} of over {LONGEST_WORD} characters with no space. "
            "Text must have spaces between its words."
        )
    han = [len(word) for word in islice(numbering.numbers, 10_000) if "\u3040" <= word[0] <= "\u9fff"]
    if 2 * len(han) > min(10_000, len(numbering.numbers)) and sum(han) > 4.5 * len(han):
        advice.append(
            "The text seems to have no spaces between its words, so whole phrases were learnt. Split it first."
        )
    if corpus.token_count < _SMALL:
        advice.append(
            f"The text has only {counted(corpus.token_count, 'word')}, so neighbours will be rough. "
            "More passes help; a million words or more helps most."
        )
    return advice
