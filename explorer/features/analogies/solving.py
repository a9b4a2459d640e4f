"""Solves sums of words, finds the word that does not belong, and checks how much either answer shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.space.expression import Term
from explorer.space.index import Index
from explorer.space.neighbours import Match, direction_of, nearest_words
from explorer.space.space import Floats, Space
from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, check_count, option
from trainers.base.wording import _

_EPSILON = 1e-6  # as in gensim, so that scores agree


@dataclass(frozen=True, kw_only=True)
class AnalogyOptions(Options):
    method: str = option(
        "3cosadd",
        _("Method"),
        _(
            "3CosAdd ranks words by their cosine with the sum. 3CosMul multiplies and divides the cosines with each "
            "input, so that no one input can dominate."
        ),
        choices={"3cosadd": "3CosAdd", "3cosmul": "3CosMul"},
    )
    keep_inputs: bool = option(
        False,
        _("Allow inputs as answers"),
        _("Published results leave them out, because one of them usually wins."),
    )


class Expectation(NamedTuple):
    """Where the answer that the user had in mind came."""

    word: str
    rank: int | None  # from 1; None if it is an input and inputs are left out
    score: float


@dataclass(frozen=True)
class Scrutiny:
    """The facts that famous examples leave out."""

    answer: str  # the best word that is not an input
    open_winner: str  # the best word when the inputs compete
    shortcuts: list[str]  # inputs whose nearest word, the other inputs aside, is already the answer
    expected: Expectation | None


def all_scores(space: Space, terms: Sequence[Term], method: str) -> Floats:
    """Return every word's score, which is minus infinity for a zero vector.

    3CosAdd:  cos(x, Σ weight · word)
    3CosMul:  Π s(x, added) ** weight / (Π s(x, subtracted) ** weight + ε),  s = (1 + cos) / 2
    """
    direction = direction_of(space, terms)  # refuses a sum that cancels, under either method
    if method == "3cosadd":
        scores = space.cosines(direction)
    else:
        above = np.ones(len(space))
        below = np.ones(len(space))
        for word, weight in terms:
            side = above if weight > 0 else below
            side *= ((1.0 + space.cosines(space.direction(word)).astype(np.float64)) / 2) ** abs(weight)
        scores = (above / (below + _EPSILON)).astype(np.float32)
    scores[space.zeros] = -np.inf
    return scores


def own_words(space: Space, terms: Sequence[Term]) -> set[str]:
    """Return the words of a sum, and those of any phrase in it. None of them is an answer."""
    return {own for word, _weight in terms for own in (word, *space.parts(word))}


def solve(index: Index, terms: Sequence[Term], options: AnalogyOptions, count: int = 10) -> list[Match]:
    """Return the best answers, best first."""
    check_count(count)
    space = index.space
    without = set() if options.keep_inputs else own_words(space, terms)
    if options.method == "3cosadd":
        return nearest_words(index, direction_of(space, terms), count, without)
    scores = all_scores(space, terms, options.method)
    scores[space.rows(without)] = -np.inf
    best = np.argpartition(-scores, min(count, len(space)) - 1)[:count]
    best = best[np.lexsort((space.frequency.ranks[best], -scores[best]))]
    return [Match(space.words[row], float(scores[row])) for row in best if np.isfinite(scores[row])]


def scrutinise(index: Index, terms: Sequence[Term], options: AnalogyOptions, expected: str | None = None) -> Scrutiny:
    space = index.space
    inputs = list(dict.fromkeys(word for word, _weight in terms))
    scores = all_scores(space, terms, options.method)
    order = space.frequency.order
    ranks = space.frequency.ranks  # of equals, the commoner word wins
    best = order[scores[order].argmax()]
    open_winner = next((word for word in inputs if word in space and space.row(word) == best), space.words[best])
    closed = scores.copy()
    own = own_words(space, terms)
    closed[space.rows(own)] = -np.inf
    answer = space.words[order[closed[order].argmax()]]
    shortcuts = [
        word for word in inputs if [m.word for m in nearest_words(index, space.direction(word), 1, own)] == [answer]
    ]
    if expected is None:
        return Scrutiny(answer, open_winner, shortcuts, None)
    space.direction(expected)
    row = space.row(expected)
    ranked = scores if options.keep_inputs else closed
    ahead = np.count_nonzero(ranked > ranked[row]) + np.count_nonzero(ranks[ranked == ranked[row]] < ranks[row])
    rank = 1 + int(ahead) if np.isfinite(ranked[row]) else None
    return Scrutiny(answer, open_winner, shortcuts, Expectation(expected, rank, float(scores[row])))


def odd_one_out(space: Space, words: Sequence[str]) -> list[Match]:
    """Return each word's mean cosine with the others, lowest first."""
    words = list(dict.fromkeys(words))
    if len(words) < 3:
        raise UserError(_("It takes three different words for one to be odd. Add more."))
    units = np.array([space.direction(word) for word in words])
    means = (units @ units.sum(axis=0) - 1) / (len(words) - 1)
    return [Match(words[at], float(means[at])) for at in np.argsort(means, kind="stable")]


def offset_agreement(space: Space, pairs: Sequence[tuple[str, str]]) -> list[float]:
    """Return the cosine of each pair's offset with the mean of the others; 1 is parallel. One pair gives none."""
    offsets = np.array([space.direction(end) - space.direction(start) for start, end in pairs])
    lengths = np.linalg.norm(offsets, axis=1)
    if lengths.min() == 0:
        start, end = pairs[int(lengths.argmin())]
        raise UserError(
            _(
                "{start} and {end} have the same direction, so no offset. Remove that pair.",
                start=quoted(start),
                end=quoted(end),
            )
        )
    if len(pairs) < 2:
        return []
    others = offsets.sum(axis=0) - offsets
    cosines = (offsets * others).sum(axis=1) / (lengths * np.maximum(1e-12, np.linalg.norm(others, axis=1)))
    return [float(cosine) for cosine in cosines]
