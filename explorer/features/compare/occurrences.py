"""How often each word is used in each text of a study, and among which words. The tests of change need no more."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Rows

SCALE = 127  # of the stored contexts
_STYLE_WORDS = 1000


def weighted_offsets(rows: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return each row less their weighted mean, times its weight."""
    return np.asarray((rows - weights @ rows / weights.sum()) * weights[:, None])


@dataclass(frozen=True, eq=False)
class Occurrences:
    """A sparse table of words by parts, with one entry for each word in each part that uses it.

    A part is a whole text. In a group with very many texts it is a run of them, and with very few it is a passage.
    """

    words: list[str]  # the commonest first
    texts: list[int]  # how many each group has
    is_cut: list[bool]  # for each group, whether its parts are passages
    groups: NDArray[np.int32]  # (parts,)
    sizes: NDArray[np.int64]  # (parts,) in words
    starts: NDArray[np.int64]  # (words + 1,) where each word's entries begin
    parts: NDArray[np.int32]  # (entries,)
    counts: NDArray[np.int32]  # (entries,)
    contexts: NDArray[np.int8]  # (entries, dimensions): the mean context of those uses, times SCALE

    def check(self, groups: int) -> None:
        """Raise a ValueError unless the arrays fit together, as those of a damaged file may not."""
        entries = (len(self.contexts),)
        conditions = (
            len(self.texts) == len(self.is_cut) == groups,
            self.groups.ndim == 1 and self.groups.shape == self.sizes.shape and self.sizes.min() > 0,
            np.array_equal(np.unique(self.groups), np.arange(groups)),
            self.contexts.ndim == 2 and self.parts.shape == self.counts.shape == entries,
            self.starts.shape == (len(self.rows) + 1,) and len(self.rows) == len(self.words),
            self.starts[0] == 0 and self.starts[-1] == len(self.parts) and np.diff(self.starts).min() > 0,
            self.parts.min() >= 0 and self.parts.max() < len(self.groups) and self.counts.min() > 0,
        )
        if not all(conditions):
            raise ValueError("its occurrences do not fit together")

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def styles(self) -> NDArray[np.float64]:
        """Return for each part how far it draws the commonest words' contexts from where they usually are."""
        sums = np.zeros((len(self.groups), self.contexts.shape[1]))
        totals = np.zeros(len(self.groups))
        for row in range(min(_STYLE_WORDS, len(self.words))):
            entries = slice(self.starts[row], self.starts[row + 1])
            weights = np.sqrt(self.counts[entries])
            sums[self.parts[entries]] += weighted_offsets(self.contexts[entries] / SCALE, weights)
            totals[self.parts[entries]] += weights
        return sums / totals.clip(min=1)[:, None]

    def size(self, group: int) -> int:
        return int(self.sizes[self.groups == group].sum())

    def entries(self, row: int, group: int) -> Rows:
        """Return a word's entries in one group."""
        entries = np.arange(self.starts[row], self.starts[row + 1])
        return entries[self.groups[self.parts[entries]] == group]

    def table(self, rows: Rows) -> NDArray[np.int32]:
        """Return those words' counts as (words, parts)."""
        table = np.zeros((len(rows), len(self.groups)), np.int32)
        for at, row in enumerate(rows.tolist()):
            entries = slice(self.starts[row], self.starts[row + 1])
            table[at, self.parts[entries]] = self.counts[entries]
        return table

    def uses(self, word: str) -> NDArray[np.int32]:
        """Return a word's count in each part."""
        return np.asarray(self.table(np.array([self.rows[word]]))[0])

    def count(self, word: str, group: int) -> int | None:
        """Return a word's count in a group, or None if the word is too rare to have been counted."""
        if word not in self.rows:
            return None
        return int(self.counts[self.entries(self.rows[word], group)].sum())

    def can_measure(self, pair: tuple[int, int]) -> bool:
        """A text that is one long line is a single passage, and there is nothing to set it against."""
        return all(np.count_nonzero(self.groups == group) > 1 for group in pair)

    def can_test(self, pair: tuple[int, int]) -> bool:
        """Passages of one text are alike whatever the period, so shuffling them would find change everywhere."""
        return not (self.is_cut[pair[0]] or self.is_cut[pair[1]])
