"""The true loss of word2vec, on a fixed sample of examples from the whole text.

The loss that training meets on its way is misleading. A large step size adapts to the passage at
hand, so that curve jumps with the topic, and rises as the steps shrink.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel
from trainers.corpus.corpus import RARE, Corpus
from trainers.corpus.pieces import LINE_END
from trainers.kernels.lanes import WIDTH, load, multiply_add, spread, store, total
from trainers.kernels.sampling import CERTAIN

Rows = NDArray[np.int32]
NONE = -1
_PASSAGES, _PASSAGE = 200, 200
_PRODUCTS = 60_000  # dot products in one measurement, which then takes a few milliseconds


class Probe(NamedTuple):
    contexts: Rows  # (examples, 1) for skip-gram; (examples, 2 * window) for CBOW, padded with NONE
    targets: Rows  # (examples, 1 + negatives): the true word, then the noise words


def draw_probe(
    corpus: Corpus, keep: Rows, window: int, negatives: int, bag_of_words: bool, random: np.random.Generator
) -> Probe:
    """Examples made as training makes them: subsampled, in windows of random reach, within a line."""
    starts = range(0, corpus.length, max(_PASSAGE, corpus.length // _PASSAGES))
    tokens = np.concatenate([np.append(corpus.tokens(start, start + _PASSAGE), LINE_END) for start in starts])
    tokens = tokens[tokens != RARE].astype(np.int32)
    tokens = tokens[(tokens == LINE_END) | (random.integers(CERTAIN, size=len(tokens)) < keep[tokens])]
    lines = np.cumsum(tokens == LINE_END)
    words, lines = tokens[tokens != LINE_END], lines[tokens != LINE_END]

    most = _PRODUCTS // (1 + negatives)
    centres = random.permutation(len(words))[:most, None]
    offsets = np.delete(np.arange(-window, window + 1), window)
    near = np.clip(centres + offsets, 0, max(0, len(words) - 1))
    within = (near == centres + offsets) & (lines[near] == lines[centres])
    within &= np.abs(offsets) <= random.integers(1, window + 1, size=centres.shape)
    if bag_of_words:
        examples = np.flatnonzero(within.any(axis=1))
        contexts = np.where(within, words[near], NONE)[examples]
    else:
        examples, sides = random.permutation(np.argwhere(within))[:most].T
        contexts = words[near[examples, sides], None]
    weights = corpus.counts**0.75
    noise = random.choice(len(weights), (len(examples), negatives), p=weights / weights.sum())
    return Probe(contexts.astype(np.int32), np.hstack([words[centres[examples]], noise]).astype(np.int32))


@kernel
def probe_loss(inputs: NDArray[np.float32], outputs: NDArray[np.float32], contexts: Rows, targets: Rows) -> float:
    """The mean of -log σ(h · o[word]) - Σ log σ(-h · o[noise]), where h is the mean of the contexts."""
    summed, loss = np.empty((1, inputs.shape[1]), np.float32), 0.0
    for example in range(len(targets)):
        summed[:], count = 0, 0
        for context in contexts[example]:
            if context != NONE:
                count += 1
                for i in range(0, inputs.shape[1], WIDTH):
                    store(summed, 0, i, multiply_add(spread(1), load(inputs, context, i), load(summed, 0, i)))
        for k in range(targets.shape[1]):
            if k == 0 or targets[example, k] != targets[example, 0]:
                product = spread(0)
                for i in range(0, inputs.shape[1], WIDTH):
                    product = multiply_add(load(summed, 0, i), load(outputs, targets[example, k], i), product)
                wrongness = total(product) / count * (1 if k else -1)
                loss += max(wrongness, 0.0) + math.log1p(math.exp(-abs(wrongness)))
    return loss / len(targets)
