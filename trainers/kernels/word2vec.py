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
from trainers.kernels.sampling import keep_chances, noise_table
from trainers.model import Loss

_CURVE_POINTS = 200
_LAST_RATE = 0.004  # the learning rate falls linearly to this share of its start


class _Stretch(NamedTuple):
    start: int
    rate: float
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

    # Short enough to cancel promptly; shuffled, so that the end of the text has not the last word.
    size = int(np.clip(corpus.length // 200, 1000, 20_000))
    starts = np.arange(0, corpus.length, size)
    count = epochs * len(starts)
    plan = (
        _Stretch(int(start), learning_rate * (1 - (1 - _LAST_RATE) * done / count), int(random.integers(1 << 62)))
        for done, start in enumerate(start for _ in range(epochs) for start in random.permutation(starts))
    )

    def train(stretch: _Stretch) -> tuple[float, int]:
        tokens, scratch = corpus.tokens(stretch.start, stretch.start + size), padded(SCRATCH_ROWS, dimensions)
        return train_stretch(
            tokens, inputs, outputs, scratch, keep, noise, window, negatives, bag_of_words, stretch.rate, stretch.seed
        )

    untrained = (1 + negatives) * math.log(2)
    losses: list[Loss] = []
    loss_sum, terms = 0.0, 0
    with closing(in_order(train, plan, threads or cores())) as results:
        for done, (stretch_loss, stretch_terms) in enumerate(results, 1):
            loss_sum, terms, point = loss_sum + stretch_loss, terms + stretch_terms, None
            if terms and done * _CURVE_POINTS // count > (done - 1) * _CURVE_POINTS // count:
                point = Loss(epochs * done / count, loss_sum / terms)
                if not point.value < 5 * untrained:  # also true of NaN
                    raise _diverged(learning_rate)
                losses.append(point)
                loss_sum, terms = 0.0, 0
            report(Progress("Training", done / count, point))
    if not outputs.any():
        raise UserError(
            "Nothing was learnt, because no line kept two words. Use a longer text with a sentence "
            "or a paragraph on each line, or set subsample to 0."
        )
    outputs = inputs  # frees the output table before the copy below raises the peak
    vectors = np.ascontiguousarray(inputs[:, :dimensions])
    if not np.isfinite(vectors).all():
        raise _diverged(learning_rate)
    return vectors, losses


def _diverged(learning_rate: float) -> UserError:
    return UserError(f"Training diverged: the loss grew without bound. Lower the learning rate from {learning_rate:g}.")
