"""Decides whether two clusters of a word's occurrences are two senses.

Any occurrences can be clustered, and one sense parts as cleanly by grammar or topic as two do by meaning. So the test
is not how clean the split is, but how much less alike the occurrences are between the clusters than within them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.senses.induction import Labels
from explorer.space.space import Floats, unit
from trainers.text_model import Occurrence

Pairs = NDArray[np.bool_]  # (occurrences, occurrences)

STEM = 4  # letters; words that begin alike count as one, so that a plural's substitutes match the singular's
_SAME_SENTENCE = 80  # characters


class Threshold(NamedTuple):
    """The share of their likeness that two senses must lose between them.

    docs/performance.md says how the numbers were fitted.
    """

    least: float
    for_size: float  # more, for each cluster, divided by its size: some small group always stands apart by chance
    for_form: float  # more, if one cluster holds the word in one form and the other in another
    for_distances: float = 0.0  # more, for clusters found by plain distances, which also find any few odd sentences
    for_further: float = 0.0  # less, once some split has passed: a word with two senses is likely to have a third


BY_METRIC = Threshold(0.145, 0.23, 0.13, for_further=0.03)
BY_SUBSTITUTES = Threshold(0.215, 0.29, 0.26, for_distances=0.11)
BY_LAYERS = Threshold(0.08, 0.15, 0.06, for_distances=0.04)
BY_TOPIC = Threshold(0.18, 0.63, 0.0, for_distances=0.09)


@dataclass(frozen=True, eq=False)
class Likeness:
    """What the clusters are judged by."""

    vectors: Floats  # a row for each occurrence, at length 1
    threshold: Threshold
    background: float = 0.0  # the cosine that unrelated words have


def substitute_vectors(substitutes: Sequence[Sequence[str]]) -> Floats:
    """Give each occurrence a column for every stem among its substitutes, with more weight for the likeliest."""
    columns = {stem: at for at, stem in enumerate(dict.fromkeys(word[:STEM] for row in substitutes for word in row))}
    vectors = np.zeros((len(substitutes), len(columns)), np.float32)
    for vector, row in zip(vectors, substitutes, strict=True):
        for place, word in enumerate(row):
            vector[columns[word[:STEM]]] = 1 / np.sqrt(place + 3)
    return unit(vectors)


def in_one_sentence(occurrences: Sequence[Occurrence]) -> Pairs:
    """Find the pairs that stand close together in one text, or in copies of it. They are one piece of evidence."""
    numbers: dict[str, int] = {}
    texts = np.array([numbers.setdefault(one.text, len(numbers)) for one in occurrences])
    starts = np.array([one.start for one in occurrences])
    return np.equal.outer(texts, texts) & (np.abs(np.subtract.outer(starts, starts)) < _SAME_SENTENCE)


def sentence_counts(labels: Labels, together: Pairs) -> Floats:
    """Return the size of each cluster, where a sentence counts once however often it holds the word."""
    companions = (together & np.equal.outer(labels, labels)).sum(axis=1)
    return np.bincount(labels, 1 / companions).astype(np.float32)


def least_margin(cosines: Floats, same_form: Pairs, together: Pairs, labels: Labels, threshold: Threshold) -> float:
    """Return by how much the two clusters that are most alike pass the threshold. Below 0 they are one sense."""
    likeness = _mean_over_pairs(cosines, together, labels)
    within = likeness.diagonal().clip(min=1e-3)
    lost = 1 - likeness / np.sqrt(np.outer(within, within))

    forms = _mean_over_pairs(same_form.astype(np.float32), together, labels)
    form_gap = np.add.outer(forms.diagonal(), forms.diagonal()) / 2 - forms
    smallness = 1 / sentence_counts(labels, together)
    needed = threshold.least + threshold.for_size * np.add.outer(smallness, smallness) + threshold.for_form * form_gap
    return float((lost - needed)[np.triu_indices(len(within), 1)].min())


def _mean_over_pairs(values: Floats, together: Pairs, labels: Labels) -> Floats:
    """Return for each two clusters, and each with itself, the mean over pairs from different sentences."""
    members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    return (members.T @ (values * ~together) @ members) / (members.T @ ~together @ members).clip(min=1)
