"""Splits one sense into topics: what is spoken of round the word, as atomic energy is against oil.

Any uses can be split so, and no test says that the parts differ in meaning. The periods have no say in the split.
"""

from dataclasses import replace

import numpy as np

from explorer.features.senses.clustering import Evidence, find_senses, sample_of, upper_layers
from explorer.features.senses.induction import Labels, silhouette
from explorer.features.senses.naming import name_senses
from explorer.features.senses.senses import Reading
from explorer.features.senses.separation import BY_TOPIC, Likeness
from explorer.space.space import Floats, unit

FEWEST_USES = 8  # in a topic
USUAL_MOST = 4
_LEAST_SHARE = 0.06
_CONTEXT_SHARE = 0.5  # of the cosine between two uses; the rest is the model's
_CONTEXT_SHARE_FOR_ELMO = 0.8
_BONUS = 0.01  # for each further topic


def topic_directions(reading: Reading, rows: Labels) -> Floats:
    """Return directions from the mean of those uses, which join the model's vector and the words round it."""
    layers = upper_layers(reading.vectors[rows])
    layers = unit(layers - layers.mean(axis=0))
    if reading.clues.topics is None:
        return layers
    contexts = reading.clues.topics[rows]
    share = _CONTEXT_SHARE_FOR_ELMO if reading.traits.has_halves else _CONTEXT_SHARE
    return unit(np.hstack([(1 - share) ** 0.5 * layers, share**0.5 * unit(contexts - contexts.mean(axis=0))]))


def find_topics(reading: Reading, rows: Labels, count: int, most: int) -> Labels:
    """Label those uses with at most `most` topics, the largest first. A `count` of 0 takes what fits best."""
    directions = topic_directions(reading, rows)
    evidence = Evidence(directions, directions, reading.evidence.form_likeness)
    likeness = Likeness(directions[sample_of(len(rows))], BY_TOPIC)
    occurrences = [reading.rows[at] for at in rows]
    if count:
        return find_senses(evidence, occurrences, likeness, min(count, most))
    fewest = max(FEWEST_USES, _LEAST_SHARE * len(rows))
    counts = range(2, 1 + min(most, USUAL_MOST, len(rows) // FEWEST_USES))
    splits = [find_senses(evidence, occurrences, likeness, one) for one in counts]
    return max(
        (labels for labels in splits if np.bincount(labels).min() >= fewest),
        key=lambda labels: silhouette(directions, labels) + _BONUS * labels.max(),
        default=np.zeros(len(rows), np.intp),
    )


def name_topics(reading: Reading, labels: Labels) -> list[str]:
    """Name each group of all the uses by the words that stand round it, and not by its substitutes."""
    return name_senses(replace(reading.clues, substitutes=[[] for _row in reading.rows]), labels)
