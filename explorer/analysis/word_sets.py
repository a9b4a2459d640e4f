"""Questions about a handful of words: which does not belong, and whether pairs share one offset."""

from collections.abc import Sequence

import numpy as np

from explorer.analysis.neighbours import Match
from explorer.space import Space
from trainers.base.errors import UserError, quoted


def odd_one_out(space: Space, words: Sequence[str]) -> list[Match]:
    """Each word's mean cosine with the others, lowest first."""
    words = list(dict.fromkeys(words))
    if len(words) < 3:
        raise UserError("It takes three different words for one to be odd. Add more.")
    units = np.array([space.direction(word) for word in words])
    means = (units @ units.sum(axis=0) - 1) / (len(words) - 1)
    return [Match(words[at], float(means[at])) for at in np.argsort(means, kind="stable")]


def offset_agreement(space: Space, pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each pair, the cosine of its offset with the mean of the other offsets; 1 is parallel. Empty for one pair."""
    offsets = np.array([space.direction(end) - space.direction(start) for start, end in pairs])
    lengths = np.linalg.norm(offsets, axis=1)
    if lengths.min() == 0:
        start, end = pairs[int(lengths.argmin())]
        raise UserError(f"{quoted(start)} and {quoted(end)} have the same direction, so no offset. Remove that pair.")
    if len(pairs) < 2:
        return []
    others = offsets.sum(axis=0) - offsets
    cosines = (offsets * others).sum(axis=1) / (lengths * np.maximum(1e-12, np.linalg.norm(others, axis=1)))
    return [float(cosine) for cosine in cosines]
