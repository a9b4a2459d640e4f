"""One update serves skip-gram and CBOW: pull a vector toward a word, and away from noise words.

    loss = -log σ(h · o[word]) - Σ log σ(-h · o[noise])

All the contexts of a word share one draw of noise words (Ji et al. 2016), so those rows stay in
the processor's cache. Threads update the same tables without locks.
"""

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel, step
from trainers.corpus.pieces import LINE_END
from trainers.kernels.lanes import WIDTH, load, multiply_add, prefetch, spread, store, total

Matrix = NDArray[np.float32]
Rows = NDArray[np.int32]

GROUP = 6  # output rows handled in one sweep: the word and five negatives fill the registers
SCRATCH_ROWS = 2
_MEAN, _STEP = 0, 1  # rows of the scratch matrix
_REACH, _BINS = 8, 2048
_SIGMOID = (1 / (1 + np.exp(-np.linspace(-_REACH, _REACH, _BINS + 1)))).astype(np.float32)
_SIGMOID[0], _SIGMOID[-1] = 0, 1


@step
def _advance(state: np.uint64) -> np.uint64:
    """A 64-bit linear congruential generator; only its high bits are used."""
    return state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)


@step
def _below(state: np.uint64, bound: int) -> int:
    return np.int64(((state >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))  # type: ignore[return-value]


@step
def _error(score: float, label: float) -> float:
    """label - σ(score), by table. The comparisons also send NaN to a valid bin."""
    place = score * np.float32(_BINS / (2 * _REACH)) + np.float32(_BINS / 2 + 0.5)
    place = place if place > 0 else np.float32(0)
    place = place if place < _BINS else np.float32(_BINS)
    return np.float32(label) - _SIGMOID[np.uint32(place)]


@step
def update(
    hidden: Matrix, row: int, outputs: Matrix, targets: Rows, rates: Matrix, into: Matrix, into_row: int
) -> None:
    """A gradient step for h = hidden[row] against outputs[targets], of which the first is the true word.

    `rates` holds each target's learning rate; 0 marks a filler. The step for h is added to into[into_row].
    """
    for first in range(0, len(targets), GROUP):
        a, b, c = targets[first], targets[first + 1], targets[first + 2]
        d, e, f = targets[first + 3], targets[first + 4], targets[first + 5]
        sa = sb = sc = sd = se = sf = spread(0)
        for i in range(0, outputs.shape[1], WIDTH):
            h = load(hidden, row, i)
            sa = multiply_add(h, load(outputs, a, i), sa)
            sb = multiply_add(h, load(outputs, b, i), sb)
            sc = multiply_add(h, load(outputs, c, i), sc)
            sd = multiply_add(h, load(outputs, d, i), sd)
            se = multiply_add(h, load(outputs, e, i), se)
            sf = multiply_add(h, load(outputs, f, i), sf)
        ga = spread(rates[first] * _error(total(sa), first == 0))
        gb = spread(rates[first + 1] * _error(total(sb), False))
        gc = spread(rates[first + 2] * _error(total(sc), False))
        gd = spread(rates[first + 3] * _error(total(sd), False))
        ge = spread(rates[first + 4] * _error(total(se), False))
        gf = spread(rates[first + 5] * _error(total(sf), False))
        for i in range(0, outputs.shape[1], WIDTH):
            h, moved = load(hidden, row, i), load(into, into_row, i)
            moved = _exchange(outputs, a, i, ga, h, moved)
            moved = _exchange(outputs, b, i, gb, h, moved)
            moved = _exchange(outputs, c, i, gc, h, moved)
            moved = _exchange(outputs, d, i, gd, h, moved)
            moved = _exchange(outputs, e, i, ge, h, moved)
            moved = _exchange(outputs, f, i, gf, h, moved)
            store(into, into_row, i, moved)


@step
def _exchange(outputs: Matrix, target: int, i: int, gain: object, h: object, moved: object) -> object:
    """o += gain * h, and return moved + gain * (o as it was)."""
    o = load(outputs, target, i)
    store(outputs, target, i, multiply_add(gain, h, o))
    return multiply_add(gain, o, moved)


@step
def _add(source: Matrix, row: int, scale: float, into: Matrix, into_row: int) -> None:
    for i in range(0, source.shape[1], WIDTH):
        store(into, into_row, i, multiply_add(spread(scale), load(source, row, i), load(into, into_row, i)))


@step
def _fetch(matrix: Matrix, row: int) -> None:
    for i in range(0, matrix.shape[1], 16):
        prefetch(matrix, row, i)


@kernel
def train_stretch(
    tokens: Rows,
    inputs: Matrix,
    outputs: Matrix,
    scratch: Matrix,
    keep: Rows,
    noise: Rows,
    window: int,
    negatives: int,
    bag_of_words: bool,
    rate: float,
    seed: int,
) -> None:
    """Train on a stretch of text, which is overwritten."""
    state = _advance(np.uint64(seed))
    length = 0
    for token in tokens:  # drop rare words, and frequent ones by chance, before windows are drawn
        state = _advance(state)
        if token == LINE_END or (token >= 0 and np.int64(state >> np.uint64(40)) < keep[token]):
            tokens[length] = token
            length += 1

    slots = (negatives + GROUP) // GROUP * GROUP
    targets, rates = np.empty(slots, np.int32), np.empty(slots, np.float32)
    drawn = np.empty(negatives, np.int32)  # one word ahead, so that memory has time to answer
    line_start = 0
    for at in range(-1, length):
        word = tokens[at] if at >= 0 else LINE_END
        if word == LINE_END and at >= 0:
            line_start = at + 1
            continue
        for k in range(slots):
            is_noise = 1 <= k <= negatives and drawn[k - 1] != word
            targets[k] = drawn[k - 1] if is_noise else word
            rates[k] = rate if is_noise or k == 0 else 0
        for k in range(negatives):
            state = _advance(state)
            row = _below(state, len(noise))
            state = _advance(state)
            drawn[k] = row if np.int64(state >> np.uint64(40)) < noise[row, 0] else noise[row, 1]
            _fetch(outputs, drawn[k])
        if at < 0:
            continue
        if at + 1 < length and tokens[at + 1] >= 0:
            _fetch(outputs, tokens[at + 1])
        if at + window + 1 < length and tokens[at + window + 1] >= 0:
            _fetch(inputs, tokens[at + window + 1])

        state = _advance(state)
        reach = 1 + _below(state, window)  # near words count more often than far ones
        start, stop = max(line_start, at - reach), at + 1
        while stop < length and stop <= at + reach and tokens[stop] != LINE_END:
            stop += 1
        contexts = stop - start - 1
        if not bag_of_words:
            for near in range(start, stop):
                if near != at:
                    update(inputs, tokens[near], outputs, targets, rates, inputs, tokens[near])
        elif contexts:
            for i in range(0, scratch.shape[1], WIDTH):
                store(scratch, _MEAN, i, spread(0))
                store(scratch, _STEP, i, spread(0))
            for near in range(start, stop):
                if near != at:
                    _add(inputs, tokens[near], 1 / contexts, scratch, _MEAN)
            update(scratch, _MEAN, outputs, targets, rates, scratch, _STEP)
            for near in range(start, stop):
                if near != at:  # each takes the whole step, as in word2vec, not its 1/n share
                    _add(scratch, _STEP, 1.0, inputs, tokens[near])
