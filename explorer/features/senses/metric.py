"""A learned metric for the default model, under which occurrences are near if they mean the same.

Grammar, inflection and style move a word's vector about as far as a change of sense does. Linear discriminant analysis
on words with known senses finds those directions and shrinks them. assets/recipes/sense_metric.py fits it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from explorer.features.models.opening import DISTILBERT, model_name
from explorer.features.senses.clues import Clues
from explorer.places import ASSETS
from explorer.space.space import Floats, unit
from trainers.text_model import Traits

METRIC = ASSETS / "senses" / "metric.npz"
_SHAPE = (7, 768)  # DistilBERT's layers and width
_FOR_SUBSTITUTES = 0.6  # beside 1 for the layers
_FOR_TOPIC = 0.35


class Metric(NamedTuple):
    mean: Floats
    matrix: Floats  # (the width of `join_clues`, dimensions)

    def apply(self, upper: Floats, clues: Clues) -> Floats:
        """Return a vector of length 1 for each occurrence. Unrelated ones have a cosine near 0."""
        assert clues.topics is not None
        meanings = clues.meanings
        if meanings is None:  # a word in pieces has no substitutes, and takes the mean of all words'
            mean = self.mean[upper.shape[1] : -clues.topics.shape[1]] / _FOR_SUBSTITUTES
            meanings = np.broadcast_to(mean, clues.topics.shape)
        return unit((join_clues(upper, meanings, clues.topics) - self.mean) @ self.matrix)


def join_clues(upper: Floats, meanings: Floats, topics: Floats) -> Floats:
    return np.hstack([upper, _FOR_SUBSTITUTES * meanings, _FOR_TOPIC * topics])


def metric_for(traits: Traits, vectors: Floats, clues: Clues) -> Metric | None:
    """Return the metric if it was learned for this model and this language."""
    is_default = traits.name == model_name(DISTILBERT.origin) and vectors.shape[1:] == _SHAPE
    return _bundled() if is_default and clues.topics is not None else None


@cache
def _bundled() -> Metric:
    with np.load(METRIC) as arrays:
        return Metric(arrays["mean"], arrays["matrix"].astype(np.float32))
