"""What tells of an occurrence's meaning besides the model's vector: its substitutes, and its sentence's topic.

Both are lists of words, which the bundled static vectors turn into directions. So they can be compared in the same way
whichever model reads the sentences.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from explorer.features.senses.occurrences import forms_of, telling_words
from explorer.formats import bundled
from explorer.space.han import folded
from explorer.space.space import Floats, unit
from trainers.text.han import HAN, has_han
from trainers.text.languages import ENGLISH, detect_language, stop_words
from trainers.text_model import Guess, Occurrence

GUESSES = 100  # asked of the model for each occurrence
_SUBSTITUTES = 60  # kept of those
_NEAR = 120  # characters on each side that give the topic
_COMMONEST = 150  # so many English words say nothing of a topic, and twice as many nothing as a substitute
_LEAST_KNOWN = 0.7  # of the context's words; a text with fewer is in another language


class Lexicon:
    """A bundled space, centred and at length 1, in which a word is found in any case or script."""

    def __init__(self, name: str) -> None:
        space = bundled.read(name, None)
        vectors = unit(space.vectors)
        vectors -= vectors[:20_000].mean(axis=0)
        self.vectors = unit(vectors)
        self._ranks: dict[str, int] = {}
        for rank, word in enumerate(space.words):
            self._ranks.setdefault(folded(word.lower()), rank)

    def rank(self, word: str) -> int | None:
        return self._ranks.get(folded(word) if has_han(word) else word)

    def cosine(self, word: str, direction: Floats) -> float:
        """Return 0 for a word that it lacks."""
        rank = self.rank(word)
        return 0.0 if rank is None else float(self.vectors[rank] @ direction)

    def ranks(self, words: Iterable[str]) -> list[int]:
        """Return the ranks of the words that it knows."""
        return [rank for rank in map(self.rank, words) if rank is not None]


_lexicon = cache(Lexicon)


def lexicon_for(word: str) -> Lexicon:
    return _lexicon("chinese" if has_han(word) else "english")


@dataclass(frozen=True, eq=False)
class Clues:
    """Each list and matrix has a row for each occurrence. A matrix is None where its words cannot be trusted."""

    word: str
    contexts: list[list[str]]
    substitutes: list[list[str]]  # the likeliest first
    topics: Floats | None
    meanings: Floats | None  # the mean of the substitutes


def gather(word: str, rows: Sequence[Occurrence], guesses: Sequence[Sequence[Guess]], fitted: int) -> Clues:
    """Collect the clues of some occurrences. The first `fitted` decide which kinds of clue are used."""
    lexicon = lexicon_for(word)
    own = forms_of(word) | {one.parts[1].lower() for one in rows[:fitted]}
    contexts = [[one for one in words if one not in own] for words in _context_words(rows)]
    words = [one for context in contexts[:fitted] for one in context]
    is_covered = has_han(word) or len(lexicon.ranks(words)) >= _LEAST_KNOWN * len(words)

    # A model that reads the word whole gives it as its own substitute. For a word in pieces it only guesses at pieces.
    guessed = [[guess.word.lower() for guess in row] for row in guesses]
    is_whole = sum(not own.isdisjoint(row) for row in guessed[:fitted]) > fitted / 2
    substitutes = [_telling(row, own, lexicon) if is_whole else [] for row in guessed]

    topics = None
    meanings = None
    if is_covered:
        topics = np.array([_topic(word, context, lexicon) for context in contexts])
    if is_covered and is_whole:
        meanings = np.array([unit(lexicon.vectors[lexicon.ranks(row)].sum(axis=0)) for row in substitutes])
    return Clues(word, contexts, substitutes, topics, meanings)


def _context_words(occurrences: Sequence[Occurrence]) -> list[list[str]]:
    """List the words near each occurrence, but for function words."""
    texts = [f"{one.parts[0][-_NEAR:]} {one.parts[2][:_NEAR]}".lower() for one in occurrences]
    dropped = ENGLISH | stop_words(detect_language(" ".join(texts)))
    spaced = [[word for word in re.findall(rf"[^\W\d_{HAN}]{{3,}}", text) if word not in dropped] for text in texts]
    if not any(map(has_han, texts)):
        return spaced
    return [chinese + others for chinese, others in zip(telling_words(occurrences), spaced, strict=True)]


def _telling(guessed: Sequence[str], own: set[str], lexicon: Lexicon) -> list[str]:
    kept = []
    for word in dict.fromkeys(guessed):
        rank = lexicon.rank(word)
        is_common = rank is not None and rank < 2 * _COMMONEST
        if word not in own and not is_common and (len(word) > 2 or has_han(word)):
            kept.append(word)
    return kept[:_SUBSTITUTES]


def rarity_weighted(words: Iterable[str], lexicon: Lexicon) -> Floats:
    """Average some English words, of which the rarer weigh more."""
    ranks = np.array(sorted(rank for rank in lexicon.ranks(words) if rank >= _COMMONEST), np.intp)
    return unit(_rarity(ranks) @ lexicon.vectors[ranks])


def _rarity(ranks: NDArray[np.intp]) -> Floats:
    return np.log(2 + ranks / 50, dtype=np.float32)


def _topic(word: str, context: Sequence[str], lexicon: Lexicon) -> Floats:
    """Average the context. A word weighs more the rarer it is, and the more it has to do with the word in question."""
    least = 0 if has_han(word) else _COMMONEST
    ranks = np.array([rank for rank in lexicon.ranks(context) if rank >= least], np.intp)
    vectors = lexicon.vectors[ranks]
    weights = _rarity(ranks)
    if own := lexicon.ranks(word.lower().split()):
        weights *= 0.1 + (vectors @ unit(lexicon.vectors[own].sum(axis=0))).clip(min=0)
    return unit(weights @ vectors)
