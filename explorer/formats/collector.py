"""Gathers a file's rows into a space, and accounts for every row that is left out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from explorer.formats import limits
from explorer.space import Floats, Space
from trainers.base.encodings import guess_encoding, guess_warning
from trainers.base.errors import UserError, counted, quoted

_EXAMPLES = 3
CUT_SHORT = "The file is cut short{where}, as after a stopped download. Download it again to get the rest."


class Collector:
    """`unit` is what a position is called in this format: 'line' or 'row'."""

    def __init__(self, name: str, dimensions: int, limit: int | None, unit: str = "line") -> None:
        limits.check_dimensions(name, dimensions)
        self.name, self.dimensions, self.unit = name, dimensions, unit
        self.seen = 0  # rows met, good or bad
        self.warnings: list[str] = []
        self._limit = limit
        self._tokens: list[bytes] = []
        self._places: list[NDArray[np.int64]] = []
        self._matrix: Floats = np.empty((0, dimensions), np.float32)
        self._skips: Counter[str] = Counter()
        self._examples: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self._last_place = np.inf

    @property
    def full(self) -> bool:
        """Whether the caller's limit is reached. Nothing is then said about the rest of the file."""
        return self._limit is not None and len(self._tokens) >= self._limit <= len(set(self._tokens))

    def skip(self, place: int, cause: str, token: str = "") -> None:
        """`cause` completes 'Skipped line 7 …' and 'Skipped 40 lines …'."""
        self.seen += 1
        self._note(place, cause, token)

    def add(self, tokens: Sequence[bytes], vectors: Floats, places: NDArray[np.int64]) -> None:
        self.seen += len(tokens)
        if not tokens:
            return
        finite = np.asarray(np.isfinite(vectors).all(axis=1))
        good = finite & (np.fromiter(map(len, tokens), np.int64, len(tokens)) <= limits.TOKEN_BYTES)
        if not good.all():
            for at in np.flatnonzero(~good).tolist():
                too_long = f"with a word of over {limits.TOKEN_BYTES:,} bytes"
                cause = too_long if finite[at] else "with a value that is not finite (NaN or infinity)"
                self._note(int(places[at]), cause, tokens[at].decode("utf-8", "replace"))
            tokens, vectors, places = list(compress(tokens, good)), vectors[good], places[good]
        used = len(self._tokens)
        # Growing in place follows what was really read, never a header's claim, and needs no second copy.
        self._matrix.resize((used + len(tokens), self.dimensions), refcheck=False)
        self._matrix[used:] = vectors
        self._tokens += tokens
        self._places.append(places)

    def check_count(self, declared: int | None) -> None:
        if declared is not None and declared != self.seen and not self.full:
            advice = " It may be cut short; if so, download it again." if declared > self.seen else " All were read."
            self.warnings.append(
                f"The header declares {counted(declared, 'word')}, but the file has {self.seen:,}.{advice}"
            )

    def finish(self) -> Space:
        if not self._tokens:
            causes = " ".join(self._summaries() + self.warnings)
            raise UserError(f"{self.name} holds no usable vectors. {causes or 'Check that it is the right file.'}")
        places = np.concatenate(self._places)
        words = self._decoded(places)
        kept = self._first_of_each(words, places)
        if len(kept) < len(words):
            words = [words[row] for row in kept.tolist()]
            for start in range(0, len(kept), 4096):  # rows only move up, so this is safe in place
                rows = kept[start : start + 4096]
                self._matrix[start : start + len(rows)] = self._matrix[rows]
            self._matrix.resize((len(kept), self.dimensions), refcheck=False)
        return Space(self.name, words, self._matrix, self.warnings + self._summaries())

    def _note(self, place: int, cause: str, token: str) -> None:
        self._skips[cause] += 1
        if len(self._examples[cause]) < _EXAMPLES:
            self._examples[cause].append((place, token))

    def _decoded(self, places: NDArray[np.int64]) -> list[str]:
        tokens, self._tokens = self._tokens, []
        try:
            return [token.decode() for token in tokens]
        except UnicodeDecodeError:
            encoding = guess_encoding(b" ".join(token for token in tokens if not token.isascii()))
        if encoding != "utf-8":
            self.warnings.append(guess_warning(encoding))
        words = [token.decode(encoding, "replace") for token in tokens]
        if broken := [row for row, word in enumerate(words) if "\ufffd" in word]:
            where = self._listed([(int(places[row]), words[row]) for row in broken[:_EXAMPLES]], len(broken))
            self.warnings.append(
                f"Replaced bytes that cannot be decoded as {encoding.upper()} with � "
                f"in {counted(len(broken), 'word')}: {where}."
            )
        return words

    def _first_of_each(self, words: list[str], places: NDArray[np.int64]) -> NDArray[np.intp]:
        limit = self._limit or len(words)
        if len(set(words)) == len(words):
            kept = np.arange(min(limit, len(words)))
        else:
            first: dict[str, int] = {}
            for row, word in enumerate(words):
                if len(first) < limit and first.setdefault(word, row) != row:
                    self._note(int(places[row]), "with a duplicate word (the first is kept)", word)
            kept = np.fromiter(first.values(), np.intp, len(first))
        if len(kept) == self._limit:
            self._last_place = places[kept[-1]]
        return kept

    def _summaries(self) -> list[str]:
        summaries = []
        for cause, count in self._skips.items():
            examples = sorted(example for example in self._examples[cause] if example[0] <= self._last_place)
            count = count if len(examples) == _EXAMPLES else len(examples)
            if count:
                summaries.append(f"Skipped {counted(count, self.unit)} {cause}: {self._listed(examples, count)}.")
        return summaries

    def _listed(self, examples: list[tuple[int, str]], count: int) -> str:
        named = [f"{self.unit} {place}" + (f" ({quoted(token, 30)})" if token else "") for place, token in examples]
        return ", ".join(named) + (f" and {count - len(examples):,} more" if count > len(examples) else "")
