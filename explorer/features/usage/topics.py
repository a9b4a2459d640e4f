"""Splits one sense into topics: what is spoken of round the word, as atomic energy is against oil.

Any uses can be split so, and no test says that the parts differ in meaning. The periods have no say in the split.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from explorer.features.senses.clues import Clues, lexicon_for
from explorer.features.senses.clustering import Evidence, find_senses, sample_of, upper_layers
from explorer.features.senses.induction import Labels, silhouette
from explorer.features.senses.senses import Reading
from explorer.features.senses.separation import BY_TOPIC, STEM, Likeness
from explorer.space.space import Floats, unit
from trainers.text_model import Occurrence

FEWEST_USES = 8  # in a topic
USUAL_MOST = 4
_LEAST_SHARE = 0.06
_CONTEXT_SHARE = 0.5  # of the cosine between two uses; the rest is the model's
_CONTEXT_SHARE_FOR_ELMO = 0.8
_SMOOTHING = 0.01  # of the uses
_UNRELATED = 0.15  # added to a cosine, so that an unrelated word can still name a topic
_HEADING = 40  # bytes
_SMALL = 0.1  # of the uses
_BONUS = 0.01  # for each further topic


def without_headings(reading: Reading, clusters: Labels) -> Labels:
    """Share out any small cluster that is mostly headings and first words. Their place sets them apart, not a sense."""
    rows = reading.rows[: len(clusters)]
    is_bare = [not one.parts[0].strip() or len(one.text.encode(errors="replace")) < _HEADING for one in rows]
    sizes = np.bincount(clusters)
    is_kept = (sizes >= _SMALL * len(clusters)) | (np.bincount(clusters, is_bare) <= sizes / 2)
    is_kept[sizes.argmax()] = True
    vectors = reading.evidence.vectors[: len(clusters)]
    kept = np.flatnonzero(is_kept)
    means = unit(np.array([vectors[clusters == cluster].mean(axis=0) for cluster in kept]))
    return np.where(is_kept[clusters], clusters, kept[(vectors @ means.T).argmax(axis=1)])


def phrases_joined(reading: Reading, clusters: Labels, names: Sequence[str]) -> list[int]:
    """Return for each cluster the one whose sense it has, which is itself unless it is only a set phrase.

    In "atomic energy" a BERT offers atomic as a substitute for energy. That echoes the next word, and shows no sense.
    """
    means = unit(np.eye(len(names), dtype=np.float32)[clusters].T @ reading.evidence.vectors[: len(clusters)])
    is_phrase = []
    for cluster, name in enumerate(names):
        substitutes = set(name.split(", "))
        own = [reading.rows[row] for row in np.flatnonzero(clusters == cluster)]
        echoes = sum(not substitutes.isdisjoint(_neighbours(one)) for one in own)
        is_phrase.append(any(reading.clues.substitutes) and echoes > len(own) / 2)
    real = [cluster for cluster in range(len(names)) if not is_phrase[cluster]] or [0]
    return [real[(means[real] @ mean).argmax()] for mean in means]


def _neighbours(one: Occurrence) -> list[str]:
    before, _word, after = one.parts
    return [*re.findall(r"(\w+)[ -]$", before[-40:].lower()), *re.findall(r"^[ -](\w+)", after.lower())]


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


def telling_contexts(clues: Clues, labels: Labels) -> list[list[str]]:
    """List for each group of the uses the words round it that best tell it from the others, one form of each.

    A word counts for more the more it has to do with the word in question, which keeps out the habits of a genre.
    """
    lexicon = lexicon_for(clues.word)
    itself = unit(lexicon.vectors[lexicon.ranks(clues.word.lower().split())].sum(axis=0))
    contexts = [dict.fromkeys(words) for words in clues.contexts[: len(labels)]]
    everywhere = Counter(word for words in contexts for word in words)
    lists = []
    for group, size in enumerate(np.bincount(labels).tolist()):
        inside = Counter(word for row in np.flatnonzero(labels == group) for word in contexts[row])
        scores = {}
        for word, count in inside.items():
            elsewhere = (everywhere[word] - count) / max(1, len(labels) - size)
            rank = None if clues.topics is None else lexicon.rank(word)
            relatedness = 0.0 if rank is None else max(0.0, float(lexicon.vectors[rank] @ itself))
            contrast = math.log((count / size + _SMOOTHING) / (elsewhere + _SMOOTHING))
            scores[word] = (count - 0.9) * contrast * (_UNRELATED + relatedness) ** 4
        by_stem: dict[str, str] = {}
        for word in sorted(scores, key=lambda word: -scores[word]):
            if scores[word] > 0:
                by_stem.setdefault(word[:STEM], word)
        lists.append(list(by_stem.values()))
    return lists
