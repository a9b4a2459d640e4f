"""The words that came to stand near a word, and those that left."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from explorer.features.senses.occurrences import forms_of
from explorer.features.usage.collecting import Use
from trainers.corpus.options import CorpusOptions
from trainers.corpus.tokenizers import spelt_stop_words
from trainers.corpus.typed import tokenize_lines
from trainers.segment.spacing import Spacer
from trainers.text.han import has_han

WINDOW = 5  # words on each side
_NEAR = 80  # characters that hold them
_LISTED = 12
_FEWEST_UNITS = 2
_FEWEST_USES = 3
_LEAST_LIKELIHOOD = 3.84  # which is p < 0.05 for one word
_LEAST_RATIO = 2


class Collocate(NamedTuple):
    word: str
    before: float  # the share of the word's uses that have it near, in the first period
    after: float
    likelihood: float  # Dunning's G²


class Collocates(NamedTuple):
    came: list[Collocate]
    went: list[Collocate]


def changed_collocates(word: str, first: Sequence[Use], last: Sequence[Use], language: str) -> Collocates:
    """List the words that are at least twice as often near it in one period, and there in several documents."""
    before, after = (_near_by_unit(word, uses, language) for uses in (first, last))
    return Collocates(
        _risen(before, after, len(first), len(last)),
        [one._replace(before=one.after, after=one.before) for one in _risen(after, before, len(last), len(first))],
    )


def _near_by_unit(word: str, uses: Sequence[Use], language: str) -> dict[str, Counter[int]]:
    """Count for each word, by unit, the uses that have it in their window."""
    options = CorpusOptions(language=language)
    sides = [side for use in uses for side in (use.occurrence.parts[0][-_NEAR:], use.occurrence.parts[2][:_NEAR])]
    lines = tokenize_lines("\n".join(" ".join(side.split()) for side in sides), options, space=Spacer(options))
    unwanted = spelt_stop_words(language) | forms_of(word)
    near = defaultdict[str, Counter[int]](Counter)
    for use, left, right in zip(uses, lines[::2], lines[1::2], strict=True):
        for other in {token.text for token in left[-WINDOW:] + right[:WINDOW]} - unwanted:
            if any(map(str.isalpha, other)) and (len(other) > 1 or has_han(other)):
                near[other][use.unit] += 1
    return near


def _risen(
    before: dict[str, Counter[int]], after: dict[str, Counter[int]], before_total: int, after_total: int
) -> list[Collocate]:
    risen = []
    for word, by_unit in after.items():
        then = before[word].total() if word in before else 0
        now = by_unit.total()
        one = Collocate(word, then / before_total, now / after_total, _likelihood(then, before_total, now, after_total))
        is_spread = len(by_unit) >= _FEWEST_UNITS and now >= _FEWEST_USES
        if is_spread and one.after >= _LEAST_RATIO * one.before and one.likelihood >= _LEAST_LIKELIHOOD:
            risen.append(one)
    return sorted(risen, key=lambda one: (-one.likelihood, one.word))[:_LISTED]


def _likelihood(first: int, first_total: int, second: int, second_total: int) -> float:
    share = (first + second) / (first_total + second_total)
    cells = [
        (first, first_total * share),
        (second, second_total * share),
        (first_total - first, first_total * (1 - share)),
        (second_total - second, second_total * (1 - share)),
    ]
    return 2 * sum(seen * math.log(seen / expected) for seen, expected in cells if seen)
