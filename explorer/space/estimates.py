"""Estimates a vector for a word that a space lacks, from sentences that use it.

As in à la carte embedding (Khodak and others, 2018), it is a linear map of the mean of the words around it. That
method fits the map on the training text, which vector files do not come with. Here it is the whitening of the
vocabulary, which plays down the directions that all contexts share.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from explorer.space.phrases import Mean
from explorer.space.spelling import ESTIMATED, caseless
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _
from trainers.text.han import has_han

if TYPE_CHECKING:
    from explorer.space.space import Floats, Space

LONGEST_WORD = 60
_RIDGE = 0.1  # of the mean variance, so that directions with hardly any are not blown up
_BLOCK = 4096


@dataclass(frozen=True, kw_only=True)
class Placed:
    """A word that the user has placed. Each space that lacks it estimates its own vector from the sentences."""

    word: str = ""
    sentences: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.word, str) or not self.word.strip() or len(self.word) > LONGEST_WORD:
            raise UserError(_("To place a word, give the word, and a sentence or two that use it."))
        if not all(isinstance(one, str) for one in self.sentences) or not "".join(self.sentences).strip():
            raise UserError(_("There is no sentence for {word}. Write one or two that use it.", word=quoted(self.word)))

    @property
    def name(self) -> str:
        """Return the word as it is shown everywhere, with the sign of an estimate."""
        return ESTIMATED + self.word

    @property
    def context(self) -> str:
        """Return the sentences without the word itself."""
        return self.pattern.sub(" ", "\n".join(self.sentences))

    @property
    def pattern(self) -> re.Pattern[str]:
        """Return what finds the word in a text, with any sign before it."""
        word = re.escape(self.word)
        whole = word if has_han(self.word) else rf"(?<!\w){word}(?!\w)"
        return re.compile(f"{ESTIMATED}?({whole})", re.IGNORECASE)

    def mean_in(self, space: "Space") -> Mean:
        """Return the weighted mean of the words around it, refusing sentences that have none which the space knows."""
        mean = space.phrases.mean(self.context)
        if not mean.vector.any():
            raise UserError(
                _(
                    "{name} has none of the words around {word}. Write a sentence with commoner words.",
                    name=space.name,
                    word=quoted(self.word),
                )
            )
        return mean

    def is_called(self, typed: str) -> bool:
        return caseless(typed.strip().removeprefix(ESTIMATED)) == caseless(self.word)


def with_signs(text: str, space: "Space") -> str:
    """Return typed text with the sign of an estimate before each word in it that the space estimates."""
    for placed in space.whole.placed:
        text = placed.pattern.sub(rf"{ESTIMATED}\1", text)
    return text


def sign_explained(words: Iterable[str], space: "Space") -> list[str]:
    """Return what a caption must add if any of a figure's words is estimated."""
    return [_("≈ marks a vector estimated from sentences")] if any(map(space.whole.estimate_of, words)) else []


def check_new(placed: Placed, space: "Space") -> None:
    """Refuse to place a word that the space has, or from sentences that it cannot read."""
    if space.is_one_entry(placed.word):
        raise UserError(
            _(
                "{name} already has {word}, and keeps its own vector. Place a word that it lacks.",
                name=space.name,
                word=quoted(space.spelling(placed.word) or placed.word),
            )
        )
    placed.mean_in(space)


class Estimator:
    """Estimates vectors in one space. Any thread may ask."""

    def __init__(self, space: "Space") -> None:
        self._space = space

    def vector(self, placed: Placed) -> "Floats":
        """Return a vector that is as long, and leans as far in the common direction, as a rare word's."""
        space = self._space
        phrases = space.phrases
        mean = placed.mean_in(space)
        rows = phrases.background[0]
        rare = rows[len(rows) // 2 :][:: 1 + len(rows) // _BLOCK]
        direction = mean.vector / np.linalg.norm(mean.vector)
        if phrases.is_ranked and len(rows) > 2 * space.dimensions > 2:
            common = phrases.common_direction
            own = (mean.vector - phrases.centre) @ self._whitening
            own -= (own @ common) * common
            lean = np.median(space.unit(rare) @ common)
            direction = lean * common + np.sqrt(max(0, 1 - lean**2)) * own / max(np.linalg.norm(own), 1e-20)
        return np.asarray(direction * (np.median(space.norms[rare]) or 1), np.float32)

    @cached_property
    def _whitening(self) -> "Floats":
        space = self._space
        rows, weights = space.phrases.background
        covariance = np.zeros((space.dimensions, space.dimensions))
        for start in range(0, len(rows), _BLOCK):
            block = slice(start, start + _BLOCK)
            scaled = (space.unit(rows[block]) - space.phrases.centre) * np.sqrt(weights[block, None], dtype=np.float32)
            covariance += scaled.T @ scaled
        variances, axes = np.linalg.eigh(covariance)
        scales = (variances.clip(0) + _RIDGE * variances.mean() + 1e-20) ** -0.5
        return np.asarray((axes * scales) @ axes.T, np.float32)
