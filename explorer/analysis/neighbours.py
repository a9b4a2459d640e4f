"""The words nearest to a word, or to a sum of words."""

from collections.abc import Collection, Sequence
from numbers import Integral
from typing import NamedTuple

import numpy as np

from explorer.analysis.expression import Term
from explorer.index import Index
from explorer.space import Floats, Space
from trainers.base.errors import UserError


class Match(NamedTuple):
    word: str
    score: float


def check_count(count: int) -> None:
    if not isinstance(count, Integral) or count < 1:
        raise UserError(f"count is {count!r}, but it must be a whole number from 1 up.")


def summed(space: Space, terms: Sequence[Term]) -> Floats:
    """The weighted sum of the words' unit vectors, so that no word counts for more by being longer."""
    units: Floats = np.array([space.direction(word) for word, _ in terms])
    return np.array([weight for _, weight in terms], np.float32) @ units


def direction_of(space: Space, terms: Sequence[Term]) -> Floats:
    total = summed(space, terms)
    length = float(np.linalg.norm(total))
    if length <= 1e-5 * max(abs(weight) for _, weight in terms):
        raise UserError("The words cancel out, so the sum points nowhere. Change one of them.")
    return total / np.float32(length)


def nearest_words(index: Index, direction: Floats, count: int, without: Collection[str] = ()) -> list[Match]:
    check_count(count)
    rows, cosines = index.search(direction, count + len(without))
    matches = (Match(index.space.words[row], cosine) for row, cosine in zip(rows, cosines.tolist(), strict=True))
    return [match for match in matches if match.word not in without][:count]


def neighbours(index: Index, word: str, count: int = 10) -> list[Match]:
    return nearest_words(index, index.space.direction(word), count, {word})
