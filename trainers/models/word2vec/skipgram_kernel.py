"""The inner loop of skip-gram. All the contexts of a word share one draw of noise words, and so make one batch."""

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel, step
from trainers.base.lanes import (
    LINE,
    WIDE,
    clamp,
    divide,
    load,
    load_spread_wide,
    load_wide,
    multiply,
    multiply_add,
    narrow,
    prefetch,
    spread,
    spread_wide,
    store,
    totals,
)
from trainers.corpus.corpus import LINE_END
from trainers.models.word2vec.update import (
    BATCH,
    GROUP,
    Aims,
    Matrix,
    Rows,
    Tree,
    advance,
    aim_along_path,
    aim_at_noise,
    below,
    draw_noise,
    thin,
    window_at,
)

# The logistic step of `update`, for several input rows at once against the same output rows (Ji et al. 2016).
#
# Every score is taken before any row moves. The step is then two small matrix products, which read and write each
# output row once, and not once for each input.
#
# numba's cache watches only the file that holds a kernel: after editing this one, delete `__pycache__` beside it.

_REACH = 12  # scores beyond it count as this
_RUN = 32  # words that share one draw of the window's width, so that the processor can predict how long its loops are


@step
def update_batch(
    inputs: Matrix,
    sources: NDArray[np.int64],
    count: int,
    outputs: Matrix,
    aims: Aims,
    side: int,
    first: int,
    gains: Matrix,
    far: int,
) -> None:
    """Take a gradient step for `count` inputs, against the six targets from `first` on, on one side of the aims.

    `sources` says where those inputs begin, in numbers from the start of their matrix, and `gains` has a row for each.
    The other side's targets and inputs[far] are fetched meanwhile, a little at a time, since asking for them all
    at once stalls the processor.
    """
    targets = aims[0]
    width = outputs.shape[1]
    zero = spread_wide(0)
    one = spread_wide(1)
    a, b, c, d, e, f = _six(targets, side, first)
    coming = _six(targets, 1 - side, first)
    for j in range(count):
        source = sources[j]
        sa = sb = sc = sd = se = sf = zero
        for i in range(0, width, WIDE):
            h = load_wide(inputs, 0, source + i)
            sa = multiply_add(h, load_wide(outputs, a, i), sa)
            sb = multiply_add(h, load_wide(outputs, b, i), sb)
            sc = multiply_add(h, load_wide(outputs, c, i), sc)
            sd = multiply_add(h, load_wide(outputs, d, i), sd)
            se = multiply_add(h, load_wide(outputs, e, i), se)
            sf = multiply_add(h, load_wide(outputs, f, i), sf)
        store(gains, j, 0, totals(narrow(sa), narrow(sb), narrow(sc), narrow(sd), narrow(se), narrow(sf)))
    labels = load(aims[1], side, first)
    rates = load(aims[2], side, first)
    for j in range(count):
        error = multiply_add(spread(-1), _sigmoid(load(gains, j, 0)), labels)
        store(gains, j, 0, multiply(rates, error))
    for i in range(0, width, WIDE):
        if i % LINE == 0:
            prefetch(inputs, far, i)
            for target in coming:
                prefetch(outputs, target, i)
        oa = load_wide(outputs, a, i)
        ob = load_wide(outputs, b, i)
        oc = load_wide(outputs, c, i)
        od = load_wide(outputs, d, i)
        oe = load_wide(outputs, e, i)
        of = load_wide(outputs, f, i)
        da = db = dc = dd = de = df = zero
        for j in range(count):
            place = sources[j] + i
            moved = h = load_wide(inputs, 0, place)
            gain = load_spread_wide(gains, j, 0)
            da = multiply_add(gain, h, da)
            moved = multiply_add(gain, oa, moved)
            gain = load_spread_wide(gains, j, 1)
            db = multiply_add(gain, h, db)
            moved = multiply_add(gain, ob, moved)
            gain = load_spread_wide(gains, j, 2)
            dc = multiply_add(gain, h, dc)
            moved = multiply_add(gain, oc, moved)
            gain = load_spread_wide(gains, j, 3)
            dd = multiply_add(gain, h, dd)
            moved = multiply_add(gain, od, moved)
            gain = load_spread_wide(gains, j, 4)
            de = multiply_add(gain, h, de)
            moved = multiply_add(gain, oe, moved)
            gain = load_spread_wide(gains, j, 5)
            df = multiply_add(gain, h, df)
            moved = multiply_add(gain, of, moved)
            store(inputs, 0, place, moved)
        # Read again, since two targets may be one row.
        store(outputs, a, i, multiply_add(one, da, load_wide(outputs, a, i)))
        store(outputs, b, i, multiply_add(one, db, load_wide(outputs, b, i)))
        store(outputs, c, i, multiply_add(one, dc, load_wide(outputs, c, i)))
        store(outputs, d, i, multiply_add(one, dd, load_wide(outputs, d, i)))
        store(outputs, e, i, multiply_add(one, de, load_wide(outputs, e, i)))
        store(outputs, f, i, multiply_add(one, df, load_wide(outputs, f, i)))


@step
def _six(targets: Rows, side: int, first: int) -> tuple[int, int, int, int, int, int]:
    row = targets[side, first:]
    return row[0], row[1], row[2], row[3], row[4], row[5]


@step
def _sigmoid(scores: object) -> object:
    """Compute 1 / (1 + exp(-x)) in each lane, to three places: exp(-x / 32) by its series, then squared five times."""
    t = multiply(clamp(scores, spread(-_REACH), spread(_REACH)), spread(-1 / 32))
    one = spread(1)
    power = multiply_add(multiply_add(multiply_add(t, spread(1 / 6), spread(1 / 2)), t, one), t, one)
    for _squaring in range(4):
        power = multiply(power, power)
    return divide(one, multiply_add(power, power, one))


@kernel
def train_stretch(
    tokens: Rows,
    inputs: Matrix,
    outputs: Matrix,
    scratch: Matrix,
    aims: Aims,
    keep: Rows,
    noise: Rows,
    negatives: int,
    tree: Tree,
    window: int,
    rate: float,
    seed: int,
) -> None:
    """Train as CBOW's kernel does.

    It aims one word ahead, so that those rows arrive from memory during the present step.
    """
    length, state = thin(tokens, keep, advance(np.uint64(seed)))
    drawn = np.empty((length + 1) * negatives + 1, np.int32)
    sources = np.empty(BATCH, np.int64)
    state = draw_noise(drawn, noise, state)
    batch = min(BATCH, 1 + len(keep) // 10)  # among a few words the same rows recur, and their steps pile up
    width = inputs.shape[1]
    side = int(np.int64(0))  # for a literal side, numba would compile the step twice
    slots = 0
    for at in range(-1 if length else 0, length):
        coming = max(0, tokens[min(at + 1, length - 1)])
        if negatives:
            next_slots = aim_at_noise(coming, drawn, (at + 1) * negatives, negatives, rate, aims, 1 - side)
        else:
            next_slots = aim_along_path(coming, tree, rate, aims, 1 - side)
        if at % _RUN == 0:
            state = advance(state)
        if slots and tokens[at] != LINE_END:
            start, stop = window_at(tokens, length, at, 1 + below(state, window))
            far = max(0, tokens[min(at + window + 1, length - 1)])
            for begin in range(start, stop - 1, batch):
                count = min(batch, stop - 1 - begin)
                for j in range(count):
                    sources[j] = tokens[begin + j + (begin + j >= at)] * width  # all but the word itself
                for first in range(0, slots, GROUP):
                    update_batch(inputs, sources, count, outputs, aims, side, first, scratch, far)
        side = 1 - side
        slots = next_slots
