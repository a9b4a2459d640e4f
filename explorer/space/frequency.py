"""Which words of a space are the commonest: by its counts, by its order, or by the order of a bundled space.

A file without counts is taken to be in another order than frequency if it shows any of these signs:
- It is sorted by spelling or by length. That takes 50 words to tell.
- Its first words are neither shorter than the rest nor the common words of English or Chinese. That takes 1,000
  words, or about 100 of those two languages that include the function words.
- The common words do not lead it as they lead the bundled space, as in the order of first appearance in a text. That
  takes about 100 words of English or Chinese that include the function words.
- After its first twentieth, the words grow neither rarer nor longer. That takes 1,000 words of English or Chinese, or
  5,000 of another language.

A list that is mostly identifiers with digits keeps its order.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from explorer.places import ASSETS
from trainers.base.wording import _
from trainers.text.han import has_han

Rows = NDArray[np.intp]
Basis = Literal["counts", "file", "english", "chinese", "none", "texts"]
Language = Literal["english", "chinese"]

_SAMPLE = 3000
_HEADS = (30, 300, 3000)
_FEWEST_SORTED = 50
_FEWEST_SHUFFLED = 1000  # with fewer, a list by frequency that lacks the function words can look shuffled
_FEWEST_FADING = 5000  # with fewer, length alone does not show whether an order goes on to the end
_LEAST_AGREEMENT = 0.6  # prose gives about 0.7 to 0.95 by frequency, and 0.3 to 0.55 by first appearance
_NOTES: dict[Basis, str] = {
    "english": _("The words are not in order of frequency, so they are ranked as in the bundled English space."),
    "chinese": _("The words are not in order of frequency, so they are ranked as in the bundled Chinese space."),
    "none": _("The words are not in order of frequency and have no counts, so all are used and none is ranked."),
}


@dataclass(frozen=True, eq=False)
class Frequency:
    basis: Basis
    order: Rows  # every row, commonest first
    known: int  # how many at the start of `order` have a known rank

    @classmethod
    def as_listed(cls, size: int) -> "Frequency":
        return cls("file", np.arange(size), size)

    @classmethod
    def by_counts(cls, counts: NDArray[np.int64] | NDArray[np.float64]) -> "Frequency":
        return cls("counts", np.argsort(-counts, kind="stable"), len(counts))

    @cached_property
    def ranks(self) -> Rows:
        """Return each row's place in `order`."""
        ranks = np.empty_like(self.order)
        ranks[self.order] = np.arange(len(ranks))
        return ranks

    @property
    def is_measured(self) -> bool:
        """Say whether the ranks come from the space's own text."""
        return self.basis in ("counts", "file")

    @property
    def note(self) -> str:
        """Return what the user must be told, if anything."""
        return _NOTES.get(self.basis, "")

    def among(self, count: int) -> Rows:
        """Return the `count` commonest rows, or all of them if `count` is 0 or not so many have a known rank."""
        return self.order[:count] if 0 < count <= self.known else self.order


def infer_frequency(words: Sequence[str], rows: Mapping[str, int]) -> Frequency:
    """Rank words that have no counts. Their own order stands unless it is plainly not by frequency."""
    if not _is_unordered(words, rows):
        return Frequency.as_listed(len(words))
    if language := _language_of(words, rows):
        return _as_bundled(language, words, rows)
    return Frequency("none", np.random.default_rng(0).permutation(len(words)), 0)  # so any part is a fair sample


def are_counts(numbers: NDArray[np.int64]) -> bool:
    """Tell counts from row numbers, and from the countdown that gensim makes up for a file without counts."""
    if len(numbers) < 2 or numbers.min() < 0 or numbers.min() == numbers.max():
        return False
    steps = np.diff(np.sort(numbers))
    is_numbering = steps.min() > 0 and (np.median(steps) == 1 or (np.diff(numbers) > 0).all())
    return not is_numbering


@cache
def bundled_words(language: str) -> list[str]:
    """Return the words of a bundled space, commonest first."""
    with np.load(ASSETS / f"{language}.npz") as arrays:
        return str(arrays["words"].tobytes().decode()).split("\n")


def _sample(words: Sequence[str]) -> Sequence[str]:
    return words[:: max(1, len(words) // _SAMPLE)]


def _is_unordered(words: Sequence[str], rows: Mapping[str, int]) -> bool:
    """Say whether the words are sorted by spelling or length, or show no sign of frequency where one would be seen.

    In any language the commonest words are the shortest. In English and Chinese we also know which they are.
    """
    sample = _sample(words)
    codes = sum(any(map(str.isdigit, word)) for word in sample)
    if len(words) < _FEWEST_SORTED or 2 * codes > len(sample):  # the spelling of an identifier says nothing
        return False
    if _is_sorted(sample) or _is_sorted([word.lower() for word in sample]):
        return True
    lengths = [len(word) for word in (*words[: _HEADS[-1]], *_sample(words[_HEADS[-1] :]))]
    lengths_vary = Counter(lengths).most_common(1)[0][1] < 0.8 * len(lengths)
    if lengths_vary and (np.diff(lengths) >= 0).mean() > 0.99:
        return True
    if covered := _language_of(words, rows):
        if _departs_from(covered, words, rows):
            return True
    elif lengths_vary and len(words) >= _FEWEST_FADING and not _keeps_lengthening(words):
        return True
    if _starts_low(lengths):
        return False
    would_show = lengths_vary and len(words) >= _FEWEST_SHUFFLED
    for language in ("english", "chinese"):
        common = bundled_words(language)[: 2 * _HEADS[-1]]
        places = [rows[word] for word in common if word in rows]
        if _starts_low(places):
            return False
        if _has_function_words(language, rows) and len(places) > 3 * _HEADS[0]:
            would_show = True
    return would_show


def _has_function_words(language: str, rows: Mapping[str, int]) -> bool:
    return sum(word in rows for word in bundled_words(language)[: _HEADS[0]]) > 0.8 * _HEADS[0]


def _departs_from(language: Language, words: Sequence[str], rows: Mapping[str, int]) -> bool:
    """Say whether the whole list differs from the bundled order by more than another corpus would."""
    ranks = np.argsort([rows[word] for word in bundled_words(language) if word in rows])  # in the list's order
    if len(ranks) >= _FEWEST_SHUFFLED and not _keeps_rising(ranks.tolist()) and not _keeps_lengthening(words):
        return True
    if len(ranks) <= 3 * _HEADS[0] or not _has_function_words(language, rows):
        return False
    is_like_prose = (ranks[: _HEADS[1]] < 100).sum() > 55  # most of the 100 commonest words come early
    if not is_like_prose and _rises([len(word) for word in words[: _HEADS[1]]]):  # such as program code by frequency
        return False
    # Common words also appear early in a text, but not ahead of all others. Zipf's law weights that difference.
    shares = 1 / (np.arange(len(ranks)) + 10)
    return bool(np.corrcoef(shares, shares[ranks])[0, 1] < _LEAST_AGREEMENT)


def _keeps_lengthening(words: Sequence[str]) -> bool:
    return _keeps_rising([len(word) for word in words[:: max(1, len(words) // 50_000)]])


def _keeps_rising(values: Sequence[int]) -> bool:
    """Say whether the values still rise after the first twentieth."""
    return _rises(values[max(_FEWEST_SORTED, len(values) // 20) :])


def _rises(values: Sequence[int]) -> bool:
    """Say whether the values grow with their place, by more than chance."""
    if min(values) == max(values):
        return False
    return bool(np.corrcoef(values, np.arange(len(values)))[0, 1] > 2.5 / math.sqrt(len(values)))


def _is_sorted(words: Sequence[str]) -> bool:
    """Say whether the words are nearly sorted, which will do, since alphabets differ from the order of Unicode."""
    order = sorted(range(len(words)), key=words.__getitem__)
    return bool(abs(np.corrcoef(order, np.arange(len(words)))[0, 1]) > 0.9)


def _starts_low(values: Sequence[int]) -> bool:
    """Say whether the first values are lower than the rest, by a Mann-Whitney test on heads of several sizes."""
    _distinct, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(counts) < 2:
        return False
    places = (np.cumsum(counts) - counts / 2)[which] / len(values)  # from 0 to 1, and ties share their mean
    for head in {min(head, len(values) // 2) for head in _HEADS}:
        lead = places[head:].mean() - places[:head].mean()
        chance = places.std() * math.sqrt(1 / head + 1 / (len(values) - head))
        if lead > max(0.04, 3.3 * chance):
            return True
    return False


def _language_of(words: Sequence[str], rows: Mapping[str, int]) -> Language | None:
    """Return the bundled space that has most of the words, or whose own words are among many more of the same look."""
    sample = [word.lower() for word in _sample(words) if word.isalpha()]
    languages: tuple[Language, ...] = ("english", "chinese")
    for language in languages:
        bundled = bundled_words(language)
        if 2 * len(set(sample).intersection(bundled)) > len(set(sample)):
            return language
        if sum(word in rows or word.capitalize() in rows for word in bundled[:1000]) < 700:
            continue
        # A large vocabulary of any language holds the common English words.
        if language == "english" and _likeness(sample, _sample(bundled)) > 0.8:
            return language
        if language == "chinese" and 2 * sum(map(has_han, sample)) > len(sample):
            return language
    return None


def _likeness(first: Sequence[str], second: Sequence[str]) -> float:
    """Return the cosine between two lists' counts of letter trigrams."""
    ours, theirs = (
        Counter(f" {word} "[at : at + 3] for word in words for at in range(len(word))) for words in (first, second)
    )
    product = sum(count * theirs[trigram] for trigram, count in ours.items())
    return product / max(1, math.hypot(*ours.values()) * math.hypot(*theirs.values()))


def _as_bundled(language: Language, words: Sequence[str], rows: Mapping[str, int]) -> Frequency:
    """Rank one spelling of each bundled word, then its other cases, then the rest from the shortest."""
    first = list[int]()
    others = list[int]()
    for word in bundled_words(language):
        found = [rows[form] for form in (word, word.capitalize(), word.upper()) if form in rows]
        first += found[:1]
        others += found[1:]
    ranked = np.array(list(dict.fromkeys(first + others)), np.intp)
    lengths = np.fromiter(map(len, words), np.intp, len(words)).clip(max=255).astype(np.uint8)
    rest = np.argsort(lengths, kind="stable")
    return Frequency(language, np.concatenate([ranked, rest[~np.isin(rest, ranked)]]), len(set(first)))
