"""How the occurrences of one word lie at each layer of a model.

All the occurrences of a word have much in common, so everything but the heat map works on directions from their mean.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Floats, unit
from trainers.models.neural.layers import softmax

Labels = NDArray[np.intp]
MOST_SENSES = 8
_ALIKE = 1e-3  # of the vectors' length; a smaller difference is rounding
_FITTED = 1000


def form_means(vectors: Floats, forms: Sequence[str], fitted: int) -> Floats:
    """Return for each vector how far the mean of its form lies from the mean of all, judged on the first `fitted`.

    The mean of all counts as one more occurrence of each form, so a rare form is not fitted away.
    """
    offsets = vectors[:fitted] - vectors[:fitted].mean(axis=0)
    kinds = np.unique(np.array(forms), return_inverse=True)[1]
    sums = np.zeros((kinds.max() + 1, offsets.shape[1]), np.float32)
    np.add.at(sums, kinds[:fitted], offsets)
    sums /= 1 + np.bincount(kinds[:fitted], minlength=len(sums))[:, None]
    return sums[kinds]


def centred(vectors: Floats, forms: Sequence[str], fitted: int) -> Floats:
    """Return directions from the mean of the first `fitted`. A vector that is at the mean stays there.

    Run, ran and running lie further apart than their senses do, so each is measured from the mean of its own form.
    """
    offsets = vectors - vectors[:fitted].mean(axis=0) - form_means(vectors, forms, fitted)
    is_apart = np.linalg.norm(offsets, axis=1) > _ALIKE * np.linalg.norm(vectors, axis=1)
    return unit(offsets) * is_apart[:, None]


def components(directions: Floats, fitted: int, count: int) -> Floats:
    """Principal components, found on the first `fitted`."""
    base = directions[:fitted][:: 1 + fitted // _FITTED].astype(np.float64)
    middle = base.mean(axis=0)
    values, vectors = np.linalg.eigh((base - middle) @ (base - middle).T)
    values, vectors = values[::-1][:count], vectors[:, ::-1][:, :count]
    axes = (base - middle).T @ vectors * ((values > 1e-8) / np.sqrt(values.clip(min=1e-8)))
    return np.pad((directions - middle) @ axes, ((0, 0), (0, count - len(values)))).astype(np.float32)


def scalar_mix(vectors: Floats, scores: Sequence[float], gamma: float) -> tuple[Floats, Floats]:
    """ELMo's γ Σ softmax(s)[layer] h[layer], and those weights."""
    weights = softmax(np.asarray(scores, np.float32))
    return gamma * np.einsum("nld,l->nd", vectors, weights), weights


def silhouette(directions: Floats, labels: Labels) -> float:
    """From -1 to 1, by cosine: how much nearer each is to its own sense than to the next. 0 with one sense."""
    members = _members(labels)
    return _silhouette(directions @ (directions.T @ members), np.square(directions).sum(axis=1), members)


def kernel_silhouette(cosines: Floats, labels: Labels) -> float:
    """Return the silhouette from the cosines of all pairs."""
    members = _members(labels)
    return _silhouette(cosines @ members, cosines.diagonal(), members)


def _members(labels: Labels) -> Floats:
    return np.equal.outer(labels, np.unique(labels)).astype(np.float32)


def _silhouette(sums: Floats, with_itself: Floats, members: Floats) -> float:
    """`sums` has each point's cosines summed over each sense."""
    if members.shape[1] < 2:
        return 0.0
    others = members.sum(axis=0) - members
    distances = 1 - (sums - members * with_itself[:, None]) / others.clip(min=1)
    own = distances[members > 0]
    nearest = np.where(members > 0, np.inf, distances).min(axis=1)
    return float(np.mean((nearest - own) / np.maximum(own, nearest).clip(min=1e-6) * (others[members > 0] > 0)))


def sense_cosines(directions: Floats, labels: Labels, others: Floats) -> Floats:
    """(others, senses): the cosine with the mean of each sense, or -1 if it is empty."""
    members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    return np.where(members.any(axis=0), others @ unit(members.T @ directions).T, -1)


@dataclass(frozen=True, eq=False)
class Layer:
    """The occurrences, and after them any newcomers, which are placed without moving the rest."""

    vectors: Floats
    directions: Floats
    points: Floats


def lay_out(vectors: Floats, forms: Sequence[str], fitted: int, like: Layer | None = None) -> Layer:
    return project(vectors, centred(vectors, forms, fitted), fitted, like)


def project(vectors: Floats, directions: Floats, fitted: int, like: Layer | None = None) -> Layer:
    """Map the directions by their principal components, turned to match the map of `like`."""
    points = components(directions, fitted, 2)
    if like is not None and like.points.any():
        left, _values, right = np.linalg.svd(points[:fitted].T @ like.points[:fitted])  # orthogonal Procrustes
        points = points @ (left @ right)
    return Layer(vectors, directions, points)


def lay_out_all(vectors: Floats, forms: Sequence[str], fitted: int) -> list[Layer]:
    """(occurrences, layers, dimensions). Each map is turned to match the one above it, so that points glide."""
    layers = list[Layer]()
    for at in reversed(range(vectors.shape[1])):
        layers.append(lay_out(vectors[:, at], forms, fitted, layers[-1] if layers else None))
    return layers[::-1]


def along_senses(layer: Layer, labels: Labels) -> Floats:
    """A map in which each sense pulls a point toward its own side, by its mean cosine with that point.

    A point's own vector is left out of that mean. Otherwise any labels at all would seem to part.
    """
    count, fitted, directions = labels.max() + 1, len(labels), layer.directions
    if count < 2:
        return layer.points
    members = np.zeros((len(directions), count), np.float32)
    members[np.arange(fitted), labels] = 1
    sums = directions @ (directions.T @ members) - members * np.square(directions).sum(axis=1, keepdims=True)
    angles = np.pi + 2 * np.pi * np.arange(count) / count
    points = (sums / (members.sum(axis=0) - members).clip(min=1)) @ np.column_stack([np.cos(angles), np.sin(angles)])
    if count == 2:  # upward goes what the principal components show besides
        x = points[:, 0]
        rest = layer.points - np.outer(x, x[:fitted] @ layer.points[:fitted] / max(1e-12, x[:fitted] @ x[:fitted]))
        axis = np.linalg.svd(rest[:fitted], full_matrices=False)[2][0]
        points[:, 1] = 0.3 * rest @ axis * (1 if axis.sum() >= 0 else -1)
    return points.astype(np.float32)
