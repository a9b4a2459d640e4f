"""What skip-gram, CBOW and fastText share. With either loss, each takes a logistic step against some output rows.

    loss = -Σ log σ(h · o[target])  where the label is 1,  -Σ log σ(-h · o[target])  where it is 0

Threads update the same tables without locks.

numba's cache watches only the file that holds a kernel: after editing this one, delete `__pycache__` beside it.
"""

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import step
from trainers.base.lanes import LINE, WIDTH, load, multiply_add, padded, prefetch, spread, store, total
from trainers.corpus.corpus import LINE_END
from trainers.models.word2vec.sampling import CERTAIN

Matrix = NDArray[np.float32]
Rows = NDArray[np.int32]
Tree = tuple[Rows, Rows, int, int]  # the Huffman paths; the first node that is shifted, and by how many rows
# Output rows, their labels and their learning rates, where 0 marks a filler. Each is (2, _SLOTS): two sides, so that
# a kernel can aim at the next word before it is done with this one.
Aims = tuple[Rows, Matrix, Matrix]

GROUP = 6  # output rows handled in one sweep: the word and five negatives fill the registers
BATCH = 10  # inputs that step together, at most: many more steps from the same scores would overshoot
# These are rows of the scratch matrix.
MEAN = 0
STEP = 1
_SLOTS = 96  # more than any number of negatives, and than any path in a Huffman tree of int64 counts
_REACH = 8
_BINS = 2048
_SIGMOID = (1 / (1 + np.exp(-np.linspace(-_REACH, _REACH, _BINS + 1)))).astype(np.float32)
_SIGMOID[0] = 0
_SIGMOID[-1] = 1


def working_room(dimensions: int) -> tuple[Matrix, Aims]:
    """Return a scratch matrix and the aims, for one thread."""
    return padded(BATCH, dimensions), (np.zeros((2, _SLOTS), np.int32), padded(2, _SLOTS), padded(2, _SLOTS))


@step
def advance(state: np.uint64) -> np.uint64:
    """Step a 64-bit linear congruential generator, whose lowest bits are poor."""
    return state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)


@step
def below(state: np.uint64, bound: int) -> int:
    return np.int64(((state >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))  # type: ignore[return-value]


@step
def thin(tokens: Rows, keep: Rows, state: np.uint64) -> tuple[int, np.uint64]:
    """Drop rare words, and frequent ones by chance, before windows are drawn. Returns the new length."""
    length = 0
    for token in tokens:
        state = advance(state)
        is_drawn = np.int64(state >> np.uint64(40)) < keep[max(0, token)]
        tokens[length] = token  # the next overwrites it if it is dropped, which spares a branch
        length += (token == LINE_END) | ((token >= 0) & is_drawn)
    return length, state


@step
def window_at(tokens: Rows, length: int, at: int, reach: int) -> tuple[int, int]:
    """Return the start and the stop of the words within reach, in the same sentence."""
    start, stop = at, at + 1
    while start > max(0, at - reach) and tokens[start - 1] != LINE_END:
        start -= 1
    while stop < min(length, at + reach + 1) and tokens[stop] != LINE_END:
        stop += 1
    return start, stop


@step
def draw_noise(drawn: Rows, noise: Rows, state: np.uint64) -> np.uint64:
    """Fill all of `drawn` but its last place from the alias table.

    An alias that is not wanted lands on the next place. That spares a branch that no processor could predict.
    """
    for k in range(len(drawn) - 1):
        state = advance(state)
        drawn[k] = row = below(state, len(noise))
        is_own = np.int64(state >> np.uint64(8)) % CERTAIN < noise[row, 0]
        drawn[k + is_own] = noise[row, 1]
    return state


@step
def aim_at_noise(word: int, drawn: Rows, start: int, negatives: int, rate: float, aims: Aims, side: int) -> int:
    """Set the targets of negative sampling: yes for the word, and no for the noise words from drawn[start] on.

    Like `aim_along_path`, it fills one side of the aims, and returns how many slots are in use.
    """
    targets, labels, rates = aims
    slots = (negatives + GROUP) // GROUP * GROUP
    targets[side, 0] = word
    labels[side, 0] = 1
    rates[side, 0] = rate
    for k in range(1, slots):
        other = drawn[np.uint64(start + k - 1)] if k <= negatives else word
        targets[side, k] = other
        labels[side, k] = 0
        rates[side, k] = rate if other != word else 0
    return slots


@step
def aim_along_path(word: int, tree: Tree, rate: float, aims: Aims, side: int) -> int:
    """Set the targets of hierarchical softmax: left or right at each node on the way to the word."""
    starts, turns, crown, shift = tree
    targets, labels, rates = aims
    start, stop = starts[word], starts[word + 1]
    slots = (stop - start + GROUP - 1) // GROUP * GROUP
    for k in range(slots):
        turn = turns[min(start + k, stop - 1)]
        targets[side, k] = (turn >> 1) + (shift if turn >> 1 >= crown else 0)
        labels[side, k] = turn & 1
        rates[side, k] = rate if start + k < stop else 0
    return slots


@step
def fetch_path(word: int, tree: Tree, outputs: Matrix) -> None:
    starts, turns, crown, _shift = tree
    for k in range(starts[word], starts[word + 1]):
        if turns[k] >> 1 < crown:
            fetch(outputs, turns[k] >> 1)


@step
def _error(score: float, label: float) -> float:
    """Look up label - σ(score) in a table. The comparisons also send NaN to a valid bin."""
    place = score * np.float32(_BINS / (2 * _REACH)) + np.float32(_BINS / 2 + 0.5)
    place = place if place > 0 else np.float32(0)
    place = place if place < _BINS else np.float32(_BINS)
    return label - _SIGMOID[np.uint32(place)]


@step
def update(scratch: Matrix, outputs: Matrix, aims: Aims, slots: int, into: int) -> None:
    """Take a gradient step for h = scratch[MEAN] against the first side of the aims.

    That of h goes to scratch[into].
    """
    targets = aims[0][0]
    labels = aims[1][0]
    rates = aims[2][0]
    for first in range(0, slots, GROUP):
        a, b, c = targets[first], targets[first + 1], targets[first + 2]
        d = targets[first + 3]
        e = targets[first + 4]
        f = targets[first + 5]
        sa = sb = sc = sd = se = sf = spread(0)
        for i in range(0, outputs.shape[1], WIDTH):
            h = load(scratch, MEAN, i)
            sa = multiply_add(h, load(outputs, a, i), sa)
            sb = multiply_add(h, load(outputs, b, i), sb)
            sc = multiply_add(h, load(outputs, c, i), sc)
            sd = multiply_add(h, load(outputs, d, i), sd)
            se = multiply_add(h, load(outputs, e, i), se)
            sf = multiply_add(h, load(outputs, f, i), sf)
        ga = spread(rates[first] * _error(total(sa), labels[first]))
        gb = spread(rates[first + 1] * _error(total(sb), labels[first + 1]))
        gc = spread(rates[first + 2] * _error(total(sc), labels[first + 2]))
        gd = spread(rates[first + 3] * _error(total(sd), labels[first + 3]))
        ge = spread(rates[first + 4] * _error(total(se), labels[first + 4]))
        gf = spread(rates[first + 5] * _error(total(sf), labels[first + 5]))
        for i in range(0, outputs.shape[1], WIDTH):
            h = load(scratch, MEAN, i)
            moved = load(scratch, into, i)
            moved = _exchange(outputs, a, i, ga, h, moved)
            moved = _exchange(outputs, b, i, gb, h, moved)
            moved = _exchange(outputs, c, i, gc, h, moved)
            moved = _exchange(outputs, d, i, gd, h, moved)
            moved = _exchange(outputs, e, i, ge, h, moved)
            moved = _exchange(outputs, f, i, gf, h, moved)
            store(scratch, into, i, moved)


@step
def _exchange(outputs: Matrix, target: int, i: int, gain: object, h: object, moved: object) -> object:
    """Do o += gain * h, and return moved + gain * (o as it was)."""
    o = load(outputs, target, i)
    store(outputs, target, i, multiply_add(gain, h, o))
    return multiply_add(gain, o, moved)


@step
def add(source: Matrix, row: int, scale: float, into: Matrix, into_row: int) -> None:
    for i in range(0, source.shape[1], WIDTH):
        store(into, into_row, i, multiply_add(spread(scale), load(source, row, i), load(into, into_row, i)))


@step
def clear(matrix: Matrix, row: int) -> None:
    for i in range(0, matrix.shape[1], WIDTH):
        store(matrix, row, i, spread(0))


@step
def fetch(matrix: Matrix, row: int) -> None:
    for i in range(0, matrix.shape[1], LINE):
        prefetch(matrix, row, i)
