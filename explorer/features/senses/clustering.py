"""Word sense induction: clusters a word's occurrences into as many senses as really differ.

Ward's method gives candidates for every number of senses, and Hartigan's k-means tidies them. A candidate counts if
every two of its clusters pass the test in separation.py. The best silhouette wins, and with no candidate there is one
sense.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.features.senses.clues import Clues
from explorer.features.senses.induction import MOST_SENSES, Labels, Layer, kernel_silhouette
from explorer.features.senses.separation import Likeness, Pairs, in_one_sentence, least_margin, sentence_counts
from explorer.space.space import Floats, unit
from trainers.base.extras import one_at_a_time
from trainers.text_model import Occurrence

FEWEST_TO_SPLIT = 4  # occurrences
MOST_CLUSTERED = 300  # any others join the nearest sense
_ALIKE = 1e-3  # a smaller difference between directions is rounding
_LEAST_SPREAD = 0.05
_BONUS = 0.04  # for each further sense, since the silhouette favours lumping related ones

# The shares of the layers, the substitutes and the topic in the cosine of two occurrences.
_SHARES = (5.0, 2.5, 2.0)
_SHARES_FOR_ELMO = (5.0, 2.5, 7.5)  # whose layers say more of grammar than of meaning
# Two occurrences of "ran" are alike by this much for their form alone. To take out each form's mean instead would take
# out meaning too, since one sense of a word is often plural or past more often than another.
_FORM_LIKENESS = 0.18
_FORM_LIKENESS_FOR_ELMO = 0.08
_FORM_LIKENESS_IN_METRIC = 0.1
_METRIC_SHARE = 0.6  # where there is one; the plain clues make other mistakes, and so are kept beside it


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is clustered. Each matrix has a row for each occurrence."""

    vectors: Floats  # on average at a distance of 1 from their mean
    directions: Floats  # from their mean, at length 1
    form_likeness: float

    def with_only(self, layer: Layer) -> "Evidence":
        """Take one layer by itself. Its directions are already measured from the mean of each form."""
        return replace(self, vectors=layer.directions, directions=layer.directions, form_likeness=0.0)

    def with_metric(self, measured: Floats, fitted: int) -> "Evidence":
        """Join the same occurrences' vectors under a learned metric."""
        scaled, directions = _standardised(measured, fitted)
        rest = 1 - _METRIC_SHARE
        return Evidence(
            np.hstack([rest**0.5 * self.vectors, _METRIC_SHARE**0.5 * scaled]),
            np.hstack([rest**0.5 * self.directions, _METRIC_SHARE**0.5 * directions]),
            rest * self.form_likeness + _METRIC_SHARE * _FORM_LIKENESS_IN_METRIC,
        )


def upper_layers(vectors: Floats) -> Floats:
    """Average the upper layers of (occurrences, layers, dimensions), which carry most of the meaning."""
    layers = vectors.shape[1]
    first = 1 if layers <= 3 else (layers + 1) // 2
    return unit(np.asarray(sum(unit(vectors[:, at]) for at in range(min(first, layers - 1), layers))))


def combine(vectors: Floats, clues: Clues, fitted: int, *, is_elmo: bool) -> Evidence:
    """Join the upper layers with the substitutes and the topic."""
    shares = _SHARES_FOR_ELMO if is_elmo else _SHARES
    every = zip(shares, (upper_layers(vectors), clues.meanings, clues.topics), strict=True)
    present = [(share, part) for share, part in every if part is not None]
    total = sum(share for share, _part in present)
    parts = []
    directions = []
    for share, part in present:
        weight = (share / total) ** 0.5
        scaled, direction = _standardised(part, fitted)
        parts.append(weight * scaled)
        directions.append(weight * direction)
    form_likeness = _FORM_LIKENESS_FOR_ELMO if is_elmo else _FORM_LIKENESS
    return Evidence(np.hstack(parts), unit(np.hstack(directions)), form_likeness)


def _standardised(vectors: Floats, fitted: int) -> tuple[Floats, Floats]:
    """Return the vectors at a spread of 1, and their directions from the mean of the first `fitted`."""
    offsets = vectors - vectors[:fitted].mean(axis=0)
    lengths = np.linalg.norm(offsets, axis=1, keepdims=True)
    spread = max(float(np.sqrt(np.square(lengths[:fitted]).mean())), _LEAST_SPREAD)
    return vectors / spread, unit(offsets) * (lengths > _ALIKE)


def sample_of(count: int) -> Labels:
    """Choose the occurrences that are clustered."""
    if count <= MOST_CLUSTERED:
        return np.arange(count)
    return np.random.default_rng(0).choice(count, MOST_CLUSTERED, replace=False)


def find_senses(evidence: Evidence, occurrences: Sequence[Occurrence], likeness: Likeness, count: int = 0) -> Labels:
    """Label the occurrences, the largest sense first. A `count` of 0 finds the number of senses.

    `likeness` has a row for each of `sample_of` them.
    """
    sample = sample_of(len(occurrences))
    forms = np.unique([one.parts[1].lower() for one in occurrences], return_inverse=True)[1]
    same_form = np.equal.outer(forms, forms[sample])
    directions = evidence.directions[sample]
    if len(sample) < 2 or not directions.any():
        return np.zeros(len(occurrences), np.intp)

    # Directions part senses of like size best. Plain distances also find a rare sense beside a common one.
    by_form = np.float32(evidence.form_likeness) * same_form
    by_direction = evidence.directions[: len(occurrences)] @ directions.T - by_form
    by_distance = _closeness(evidence.vectors[: len(occurrences)], evidence.vectors[sample]) - by_form
    kernels = [by_direction[sample], by_distance[sample]]
    for kernel in kernels:
        np.fill_diagonal(kernel, 1)

    if count:
        counts = [min(count, len(np.unique(directions.round(3), axis=0)))]
        candidates = [labels for kernel in kernels for labels in _partitions(kernel, counts)]
    else:
        together = in_one_sentence([occurrences[at] for at in sample])
        candidates = _real(kernels, likeness, same_form[sample], together)
    if not candidates:
        return np.zeros(len(occurrences), np.intp)
    best = max(candidates, key=lambda labels: kernel_silhouette(kernels[0], labels) + _BONUS * labels.max())
    labels = _mean_cosines(by_direction, best).argmax(axis=1)
    labels[sample] = best
    return np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels]


def _closeness(rows: Floats, columns: Floats) -> Floats:
    """Return 1 less half the squared distance, which for unit vectors is their cosine."""
    mean = columns.mean(axis=0)
    rows = rows - mean
    columns = columns - mean
    return 1 + rows @ columns.T - np.add.outer(np.square(rows).sum(axis=1), np.square(columns).sum(axis=1)) / 2


def _real(kernels: Sequence[Floats], likeness: Likeness, same_form: Pairs, together: Pairs) -> list[Labels]:
    """Return the candidates whose clusters all differ in meaning."""
    size = len(together)
    if size < FEWEST_TO_SPLIT:
        return []
    counts = range(2, 1 + min(MOST_SENSES, max(2, size // 3)))
    cosines = likeness.vectors @ likeness.vectors.T - np.float32(likeness.background)
    margins = []
    for kernel, spare in zip(kernels, (0.0, likeness.threshold.for_distances), strict=True):
        for candidate in _partitions(kernel, counts):
            labels = _without_small_senses(kernel, candidate, together)
            if labels.any():
                margins.append((labels, least_margin(cosines, same_form, together, labels, likeness.threshold) - spare))
    if all(margin <= 0 for _labels, margin in margins):
        return []
    return [labels for labels, margin in margins if margin > -likeness.threshold.for_further]


def _partitions(kernel: Floats, counts: Sequence[int]) -> list[Labels]:
    with one_at_a_time:
        from scipy.cluster.hierarchy import fcluster, linkage

    distances = np.sqrt((1 - kernel[np.triu_indices(len(kernel), 1)]).clip(min=0))
    tree = linkage(distances, "ward")
    return [refine(kernel, fcluster(tree, count, "maxclust").astype(np.intp) - 1) for count in counts]


def refine(kernel: Floats, labels: Labels) -> Labels:
    """Move single points for as long as that lowers the k-means cost. `kernel` holds the points' products.

    This is Hartigan's method. Lloyd's counts a point in its own centroid, so with few points it hardly moves any.
    """
    labels = labels.copy()
    members = np.eye(labels.max() + 1)[labels]
    sizes = members.sum(axis=0)
    products = kernel @ members  # of each point with the sum of each cluster
    squares = (members * products).sum(axis=0)  # of each cluster's sum with itself
    for _sweep in range(10):
        before = labels.copy()
        for at, row in enumerate(kernel):
            old = labels[at]
            if sizes[old] == 1:
                continue
            products[:, old] -= row
            squares[old] -= 2 * products[at, old] + row[at]
            sizes[old] -= 1
            distances = row[at] - 2 * products[at] / sizes + squares / sizes**2
            new = labels[at] = (distances * sizes / (sizes + 1)).argmin()
            squares[new] += 2 * products[at, new] + row[at]
            products[:, new] += row
            sizes[new] += 1
        if np.array_equal(labels, before):
            break
    return labels


def _without_small_senses(kernel: Floats, labels: Labels, together: Pairs) -> Labels:
    """Share out the members of any cluster that is too small to be told from a few odd sentences."""
    fewest = max(min(2 + len(labels) // 12, 5), len(labels) // 40)
    while labels.any() and (sizes := sentence_counts(labels, together)).min() < fewest - _ALIKE:
        smallest = sizes.argmin()
        nearest = np.delete(_mean_cosines(kernel, labels), smallest, axis=1).argmax(axis=1)
        labels = np.where(labels == smallest, nearest, labels - (labels > smallest))
    return labels


def _mean_cosines(cosines: Floats, labels: Labels) -> Floats:
    """Average each row over the columns of each cluster."""
    members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    return cosines @ members / members.sum(axis=0)
