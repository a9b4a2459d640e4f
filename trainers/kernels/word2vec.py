"""Runs the negative-sampling kernel over a corpus, on threads, epoch after epoch."""

import math
from contextlib import closing
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores, in_order
from trainers.corpus.corpus import Corpus
from trainers.kernels.lanes import padded
from trainers.kernels.negative_sampling import SCRATCH_ROWS, train_stretch
from trainers.kernels.probe import draw_probe, probe_loss
from trainers.kernels.sampling import keep_chances, noise_table
from trainers.model import Loss

_CURVE_POINTS = 100
_LAST_RATE = 0.004  # the learning rate falls linearly to this share of its start


class _Stretch(NamedTuple):
    number: int
    start: int
    seed: int


def train_word2vec(
    corpus: Corpus,
    report: Report,
    *,
    bag_of_words: bool,
    dimensions: int,
    window: int,
    epochs: int,
    negatives: int,
    subsample: float,
    learning_rate: float,
    threads: int,
    seed: int,
) -> tuple[NDArray[np.float32], list[Loss]]:
    """The input vectors, (words, dimensions), and the learning curve."""
    report(Progress("Getting ready"))
    random = np.random.default_rng(seed)
    inputs, outputs = padded(len(corpus.words), dimensions), padded(len(corpus.words), dimensions)
    for rows in np.array_split(inputs, 1 + len(inputs) // 4096):
        rows[:, :dimensions] = random.uniform(-1 / dimensions, 1 / dimensions, (len(rows), dimensions))
    keep, noise = keep_chances(corpus.counts, subsample), noise_table(corpus.counts)
    probe = draw_probe(corpus, keep, window, negatives, bag_of_words, random)

    # Short enough to cancel promptly; shuffled, so that the end of the text has not the last word.
    size = int(np.clip(corpus.length // 200, 1000, 20_000))
    starts = np.arange(0, corpus.length, size)
    count = epochs * len(starts)
    plan = (
        _Stretch(number, int(start), int(random.integers(1 << 62)))
        for number, start in enumerate(start for _ in range(epochs) for start in random.permutation(starts))
    )

    def train(stretch: _Stretch) -> Loss | None:
        tokens, scratch = corpus.tokens(stretch.start, stretch.start + size), padded(SCRATCH_ROWS, dimensions)
        rate = learning_rate * (1 - (1 - _LAST_RATE) * stretch.number / count)
        train_stretch(
            tokens, inputs, outputs, scratch, keep, noise, window, negatives, bag_of_words, rate, stretch.seed
        )
        is_due = (stretch.number + 1) * _CURVE_POINTS // count > stretch.number * _CURVE_POINTS // count
        if is_due and len(probe.targets):
            return Loss(epochs * (stretch.number + 1) / count, probe_loss(inputs, outputs, *probe))
        return None

    untrained = (1 + negatives) * math.log(2)
    losses: list[Loss] = []
    with closing(in_order(train, plan, threads or cores())) as points:
        for done, point in enumerate(points, 1):
            if point:
                if not point.value < 5 * untrained:  # also true of NaN
                    raise _diverged(learning_rate)
                losses.append(point)
            report(Progress("Training", done / count, point))
    if not outputs.any():
        raise UserError(
            "Nothing was learnt, because no line kept two words. Use a longer text with a sentence "
            "or a paragraph on each line, or set subsample to 0."
        )
    outputs = padded(0, dimensions)  # frees the table, before the copy below raises the peak
    vectors = np.ascontiguousarray(inputs[:, :dimensions])
    if not np.isfinite(vectors).all():
        raise _diverged(learning_rate)
    return vectors, losses


def _diverged(learning_rate: float) -> UserError:
    return UserError(f"Training diverged: the loss grew without bound. Lower the learning rate from {learning_rate:g}.")
