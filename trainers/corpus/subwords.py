"""Character n-grams, as fastText and floret make and hash them."""

from dataclasses import dataclass

import mmh3
import numpy as np
from numpy.typing import NDArray

FLORET_SEED = 2166136261
_LONGEST_WORD = 200


def ngram_hash(ngram: str) -> int:
    """Compute FNV-1a, but with each byte sign-extended, which matters outside ASCII."""
    code = 2166136261
    for byte in ngram.encode("utf-8", "replace"):
        code = (code ^ (byte | 0xFFFFFF00 if byte > 127 else byte)) * 16777619 & 0xFFFFFFFF
    return code


@dataclass(frozen=True, eq=False)
class Subwords:
    shortest: int
    longest: int
    table: NDArray[np.float32]  # (buckets, dimensions); an n-gram's row is its hash modulo the buckets
    places: NDArray[np.int32] | None = None  # each bucket's row, if the table holds one row for all unused buckets
    hashes: int = 0  # floret gives an n-gram this many rows, by MurmurHash3; 0 stands for fastText's one

    @property
    def buckets(self) -> int:
        return len(self.table if self.places is None else self.places)

    def rows(self, buckets: NDArray[np.integer]) -> NDArray[np.integer]:
        """Return the rows of the table that hold those buckets."""
        return buckets if self.places is None else self.places[buckets]

    def ngrams(self, word: str) -> list[str]:
        """Return the character n-grams of <word>, but never a bracket alone. floret adds the whole of <word>."""
        marked = f"<{word}>"
        if not word.strip() or len(word) > _LONGEST_WORD:
            return []
        ngrams = [
            marked[start : start + length]
            for start in range(len(marked))
            for length in range(max(1, self.shortest), min(self.longest, len(marked) - start) + 1)
            if length > 1 or 0 < start < len(marked) - 1
        ]
        return [marked, *ngrams] if self.hashes else ngrams

    def floret_rows(self, ngrams: list[str]) -> NDArray[np.uint32]:
        """Return the rows of each n-gram, which the first 32-bit parts of its 128-bit hash give."""
        digests = [mmh3.mmh3_x64_128_digest(ngram.encode("utf-8", "replace"), FLORET_SEED) for ngram in ngrams]
        codes = np.frombuffer(b"".join(digests), "<u4").reshape(-1, 4)
        return codes[:, : self.hashes] % np.uint32(self.buckets)

    def vectors(self, ngrams: list[str]) -> NDArray[np.float32]:
        if self.hashes:
            return self.table[self.floret_rows(ngrams)].mean(axis=1)
        return self.table[self.rows(np.array([ngram_hash(ngram) % self.buckets for ngram in ngrams], np.intp))]
