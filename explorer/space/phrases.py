"""A phrase or a sentence as the weighted mean of its words: smooth inverse frequency (Arora, Liang and Ma, 2017)."""

import lzma
import math
import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from explorer.places import ASSETS
from trainers.text.han import HAN

if TYPE_CHECKING:
    from explorer.space.space import Floats, Rows, Space

COMPOUNDS = ASSETS / "senses" / "compounds.txt.xz"
LONGEST_NAME = 5  # words in a phrase that stands for one thing, in a list or a sum

_SMOOTHING = 1e-4  # SIF's a: a word that is so large a share of the text gets half the weight
_FEWEST_RANKED = 1000  # a smaller vocabulary is a selection, whose order says little about frequency
_FUNCTION_WORDS = 50  # so many of the commonest words are taken for those
_COMMON = 50_000  # words from which the common direction is found
_LONGEST_PIECE = 8  # characters in a word of a script without spaces
_UNSPACED = rf"{HAN}\u3041-\u30ff\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3"  # and kana, Thai, Lao, Burmese and Khmer
_LETTER = rf"[[\w\p{{M}}]--[{_UNSPACED}]]"
_TOKEN = regex.compile(rf"(?V1)([{_UNSPACED}]+)|{_LETTER}+(?:['’.\-]{_LETTER}+)*")
_INNER_MARK = re.compile(r"[.\-_]|(?=['’])")
_NAME = regex.compile(r"[\w\p{M}][\w\p{M}'’.\s]*")


class Mean(NamedTuple):
    """What a text's words come to."""

    words: list[str]  # in the space's spelling, and as often as the text has them
    left_out: list[str]
    weights: NDArray[np.float64]  # of the words; they add up to 1
    vector: "Floats"  # the weighted mean of their unit vectors, which is zero if there are none


def count_words(text: str) -> int:
    """Count the words of a text without a vocabulary. Two characters of a script without spaces make one."""
    return sum(math.ceil(len(token[1]) / 2) if token[1] else 1 for token in _TOKEN.finditer(text))


def is_compound(text: str) -> bool:
    """Say whether WordNet lists these English words as one noun, such as ice cream or New York."""
    return " ".join(text.lower().replace("-", " ").split()) in _compounds()


@cache
def _compounds() -> frozenset[str]:
    return frozenset(lzma.decompress(COMPOUNDS.read_bytes()).decode().splitlines())


class Phrases:
    """Reads running text in the words of one space. Any thread may ask."""

    def __init__(self, space: "Space") -> None:
        self._space = space
        self._spelling = lru_cache(maxsize=100_000)(
            lambda token: space.spelling(token) if space.is_one_entry(token) else None
        )

    def mean(self, text: str) -> Mean:
        space = self._space
        words, left_out = self.split(text)
        if not words:
            return Mean([], left_out, np.empty(0), np.zeros(space.dimensions, np.float32))
        is_stored = np.array([word in space for word in words])
        rows = space.rows(words)
        weights = np.ones(len(words))
        weights[is_stored] = self.weights(rows)
        weights /= weights.sum()
        units = np.empty((len(words), space.dimensions), np.float32)
        units[is_stored] = space.unit(rows)
        for at in np.flatnonzero(~is_stored).tolist():
            units[at] = space.direction(words[at])
        return Mean(words, left_out, weights, (weights @ units).astype(np.float32))

    def distinctive(self, mean: "Floats") -> "Floats":
        """Return a mean without the direction that all text shares, which would bring up words such as `so`."""
        if not self.is_ranked:
            return mean
        rest: Floats = mean - (mean @ self.common_direction) * self.common_direction
        return rest if np.linalg.norm(rest) > 0.05 * np.linalg.norm(mean) else mean

    def parts(self, name: str) -> list[str]:
        """Return the words of a short phrase that can stand for one word, or none if it cannot."""
        if not _NAME.fullmatch(name) or not 0 < count_words(name) <= LONGEST_NAME:
            return []
        is_spaced = len(name.split()) > 1
        if not is_spaced and not any(token[1] for token in _TOKEN.finditer(name)):
            return []
        words, left_out = self.split(name)
        if left_out or len(words) < 2:
            return []
        if not is_spaced and len(words) >= len(name):  # any unknown Chinese word falls into known characters
            return []
        return words

    def is_function_word(self, word: str, among: int = _FUNCTION_WORDS) -> bool:
        space = self._space
        entry = space.spelling(word.lower()) if self.is_ranked else None
        return entry is not None and bool(space.frequency.ranks[space.row(entry)] < among)

    def split(self, text: str) -> tuple[list[str], list[str]]:
        """Return a text's words in the space's spelling, and those that it has no vector for."""
        tokens = []
        for found in _TOKEN.finditer(text):
            tokens += self._segmented(found[1]) if found[1] else [found[0]]
        words = []
        left_out = []
        for token in self._joined(tokens):
            pieces = [token] if self._entry(token) else filter(None, _INNER_MARK.split(token))
            for piece in pieces:
                is_clitic = piece[0] in "'’"  # 's is not s
                if is_clitic and piece in self._space:
                    words.append(piece)
                elif not is_clitic and (entry := self._entry(piece)):
                    words.append(entry)
                elif not is_clitic:
                    left_out.append(piece)
        return words, list(dict.fromkeys(left_out))

    @cached_property
    def is_ranked(self) -> bool:
        return self._space.frequency.known >= _FEWEST_RANKED

    def shares(self, rows: "Rows") -> NDArray[np.float64]:
        """Return how much of running text each word makes up: by its count, or else by Zipf's law."""
        space = self._space
        if space.counts is not None and self._total:
            return np.asarray(space.counts[rows] / self._total)
        return np.asarray(1 / (space.frequency.ranks[rows] + 2.7) / math.log(len(space) / 2.2))

    def weights(self, rows: "Rows") -> NDArray[np.float64]:
        return _SMOOTHING / (_SMOOTHING + self.shares(rows)) if self.is_ranked else np.ones(len(rows))

    @cached_property
    def background(self) -> tuple["Rows", NDArray[np.float64]]:
        """Return the common words, each with its share of the weight in the mean of a long text."""
        rows = self._space.frequency.order[:_COMMON]
        weights = self.shares(rows) * self.weights(rows) if self.is_ranked else np.ones(len(rows))
        return rows, weights / weights.sum()

    @cached_property
    def centre(self) -> "Floats":
        """Return the weighted mean that a long text on no subject comes to."""
        rows, weights = self.background
        blocks = np.array_split(np.arange(len(rows)), 1 + len(rows) // 4096)
        centre: Floats = np.sum([weights[at].astype(np.float32) @ self._space.unit(rows[at]) for at in blocks], axis=0)
        return centre

    @cached_property
    def common_direction(self) -> "Floats":
        return self.centre / max(np.linalg.norm(self.centre), np.float32(1e-20))

    @cached_property
    def _total(self) -> float:
        assert self._space.counts is not None
        return float(self._space.counts.sum(dtype=np.float64))

    def _entry(self, token: str) -> str | None:
        space = self._space
        entry = token if token in space else self._spelling(token)
        if entry is not None:
            return entry if space.norms[space.row(entry)] else None
        if estimate := space.estimate_of(token):
            return estimate
        ngrams = space.subwords.ngrams(token) if space.subwords else None
        return token if space.subwords and ngrams and space.subwords.vectors(ngrams).any() else None

    def _joined(self, tokens: Sequence[str]) -> list[str]:
        """Join the words that the space has as a phrase, such as new_york."""
        joined = []
        at = 0
        while at < len(tokens):
            runs = (tokens[at : at + size] for size in (3, 2) if at + size <= len(tokens))
            forms = ((form, len(run)) for run in runs for form in ("_".join(run), "_".join(run).lower()))
            word, size = next(((form, size) for form, size in forms if form in self._space), (tokens[at], 1))
            joined.append(word)
            at += size
        return joined

    def _segmented(self, run: str) -> list[str]:
        """Cut text without spaces into the likeliest sequence of the space's own words, by Viterbi's algorithm."""
        space = self._space
        unknown = 2 * math.log(len(space) + 10) + 10
        best = [(0.0, 0)]  # for each length, the least cost and where its last word starts
        for end in range(1, len(run) + 1):
            ways = [(best[end - 1][0] + unknown, end - 1)]
            for start in range(max(0, end - _LONGEST_PIECE), end):
                if (entry := self._piece(run[start:end])) is not None:
                    rank = space.frequency.ranks[space.row(entry)] if entry in space else len(space)
                    ways.append((best[start][0] + math.log(10 * (rank + 3)), start))
            best.append(min(ways))
        pieces: list[str] = []
        end = len(run)
        while end:
            start = best[end][1]
            if pieces and self._piece(run[start:end]) is None and self._piece(pieces[-1]) is None:
                pieces[-1] = run[start:end] + pieces[-1]  # unknown characters stay together
            else:
                pieces.append(run[start:end])
            end = start
        return pieces[::-1]

    def _piece(self, characters: str) -> str | None:
        space = self._space
        if characters in space:
            return characters
        if space.spellings.has_tags:
            return self._spelling(characters)
        return space.spellings.in_other_script(characters) or space.estimate_of(characters)
