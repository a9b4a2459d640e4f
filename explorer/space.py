"""A space: words, and a read-only float32 matrix with a row for each."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError, quoted

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

_BLOCK = 16_384
_HINT_WORDS = 200_000  # spelling hints come from the start of the list, where the common words are


class UnknownWord(UserError):
    """The space lacks `word`. `suggestions` holds what the user may have meant."""

    def __init__(self, word: str, space_name: str, suggestions: Sequence[str]) -> None:
        self.word, self.space_name, self.suggestions = word, space_name, list(suggestions)
        self.cause = f"{quoted(word)} is not in {space_name}."
        remedy = f"Did you mean {', '.join(suggestions)}?" if suggestions else "Try a commoner word, or another space."
        super().__init__(f"{self.cause} {remedy}")

    def __reduce__(self) -> tuple[type, tuple[str, str, list[str]]]:
        return type(self), (self.word, self.space_name, self.suggestions)


class Space:
    def __init__(self, name: str, words: list[str], vectors: Floats, warnings: Sequence[str] = ()) -> None:
        assert vectors.dtype == np.float32 and vectors.shape[:1] == (len(words),)
        vectors.flags.writeable = False
        self.name = name
        self.words = words  # distinct
        self.vectors = vectors  # (words, dimensions), as stored
        self.warnings = list(warnings)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self._rows

    @property
    def dimensions(self) -> int:
        return int(self.vectors.shape[1])

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def norms(self) -> NDArray[np.float64]:
        norms = np.sqrt(np.einsum("ij,ij->i", self.vectors, self.vectors), dtype=np.float64)
        extreme = np.flatnonzero((norms < 1e-15) | (norms > 1e15))
        for rows in np.array_split(extreme, 1 + len(extreme) // _BLOCK):
            norms[rows] = np.linalg.norm(self.vectors[rows].astype(np.float64), axis=1)  # float32 squares overflow
        return norms

    def row(self, word: str) -> int:
        if word not in self._rows:
            raise UnknownWord(str(word), self.name, self.suggest(str(word)))
        return self._rows[word]

    def rows(self, words: Iterable[str]) -> Rows:
        """The rows of those words that the space has."""
        return np.array([self._rows[word] for word in words if word in self._rows], np.intp)

    def unit(self, rows: Rows | Sequence[int] | slice) -> Floats:
        """Those vectors at length 1, as a new array. A zero vector stays zero."""
        index = rows if isinstance(rows, slice) else np.asarray(rows, np.intp)
        norms = self.norms[index, None]
        vectors = self.vectors[index]
        return np.divide(vectors, np.where(norms > 0, norms, 1), out=np.empty(vectors.shape, np.float32))

    def direction(self, word: str) -> Floats:
        """The word's unit vector, refusing a word that has none."""
        row = self.row(word)
        if self.norms[row] == 0:
            raise UserError(f"The vector of {quoted(word)} is all zeros, so it is near nothing. Try another word.")
        direction: Floats = self.unit([row])[0]
        return direction

    def cosines(self, direction: Floats) -> Floats:
        """Every word's cosine with a unit vector; 0 for a zero vector."""
        products = self.vectors @ direction
        return np.clip(products / np.where(self.norms > 0, self.norms, 1), -1, 1).astype(np.float32)

    def suggest(self, word: str, count: int = 5) -> list[str]:
        """Known words that differ from `word` in case, then in spelling, commonest first."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        bare = unicodedata.normalize("NFC", word.strip())
        forms = [bare, bare.lower(), bare.capitalize(), bare.title(), bare.upper(), unicodedata.normalize("NFD", bare)]
        forms += [form.replace(" ", joiner) for form in forms[:4] for joiner in "_-"]
        found = [form for form in forms if form in self]
        if not found:
            slips = min(2, (len(bare) + 1) // 3)
            near = process.extract(
                bare,
                self.words[:_HINT_WORDS],
                scorer=OSA.distance,
                processor=str.lower,
                score_cutoff=slips,
                limit=count,
            )
            found = [match for match, distance, _ in near if distance == near[0][1]]
        return list(dict.fromkeys(found))[:count]
