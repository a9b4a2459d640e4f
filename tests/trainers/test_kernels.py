import numpy as np
import pytest

from trainers.corpus.pieces import LINE_END
from trainers.kernels.lanes import padded
from trainers.kernels.negative_sampling import SCRATCH_ROWS, train_stretch
from trainers.kernels.probe import NONE, probe_loss
from trainers.kernels.sampling import CERTAIN, keep_chances, noise_table

WORDS, DIMENSIONS, NOISE = 5, 11, 4


def tables():
    inputs, outputs = padded(WORDS, DIMENSIONS), padded(WORDS, DIMENSIONS)
    for seed, table in enumerate((inputs, outputs)):
        table[:, :DIMENSIONS] = np.random.default_rng(seed).normal(0, 0.4, (WORDS, DIMENSIONS))
    return inputs, outputs


def loss(inputs, outputs, examples, negatives):
    total = 0.0
    for contexts, word in examples:
        h = inputs[contexts].mean(axis=0)
        total += np.logaddexp(0, -h @ outputs[word]) + negatives * np.logaddexp(0, h @ outputs[NOISE])
    return total


def slope(function, table):
    steps = 1e-5 * np.eye(table.size).reshape(-1, *table.shape)
    return np.array([function(table + step) - function(table - step) for step in steps]).reshape(table.shape) / 2e-5


@pytest.mark.parametrize("negatives", [1, 5, 8])
@pytest.mark.parametrize("bag_of_words", [False, True])
def test_a_small_step_follows_the_gradient(bag_of_words, negatives):
    inputs, outputs = tables()
    v, o, rate = inputs.astype(float), outputs.astype(float), 5e-4
    tokens = np.array([0, 1, 2, LINE_END, 3], np.int32)  # 3 is alone on its line, so it learns nothing
    always_the_same = np.tile(np.array([0, NOISE], np.int32), (WORDS, 1))
    keep, scratch = np.full(WORDS, CERTAIN, np.int32), padded(SCRATCH_ROWS, DIMENSIONS)
    train_stretch(tokens, inputs, outputs, scratch, keep, always_the_same, 1, negatives, bag_of_words, rate, 1)

    examples = [([1], 0), ([1], 2), *([([0, 2], 1)] if bag_of_words else [([0], 1), ([2], 1)])]
    # In CBOW each context takes the whole step, not its share.
    by_input = sum(len(one[0]) * slope(lambda t, one=one: loss(t, o, [one], negatives), v) for one in examples)
    by_output = slope(lambda t: loss(v, t, examples, negatives), o)
    for moved, wanted in (((v - inputs) / rate, by_input), ((o - outputs) / rate, by_output)):
        assert np.linalg.norm(moved - wanted) < 0.02 * np.linalg.norm(wanted)
    assert not inputs[:, DIMENSIONS:].any()


def test_the_reported_loss_is_the_formula():
    inputs, outputs = tables()
    contexts, targets = np.array([[1, NONE], [0, 2]], np.int32), np.array([[0, 4, 4], [1, 4, 4]], np.int32)
    wanted = loss(inputs, outputs, [([1], 0), ([0, 2], 1)], 2) / 2
    assert probe_loss(inputs, outputs, contexts, targets) == pytest.approx(wanted, rel=1e-5)


def test_noise_follows_the_three_quarter_power():
    counts = 1 + 100_000 // np.arange(1, 301)
    own, other = noise_table(counts).T
    chances = (own + np.bincount(other, CERTAIN - own, 300)) / CERTAIN / 300
    assert chances == pytest.approx(counts**0.75 / np.sum(counts**0.75), rel=1e-4)


def test_subsampling_agrees_with_gensim():
    from gensim.models import Word2Vec

    counts = 5 + 100_000 // np.arange(1, 301)
    model = Word2Vec(vector_size=2, sample=1e-3)
    model.build_vocab_from_freq({str(row): int(count) for row, count in enumerate(counts)})
    theirs = [model.wv.get_vecattr(str(row), "sample_int") / 2**32 for row in range(300)]
    assert keep_chances(counts, 1e-3) / CERTAIN == pytest.approx(theirs, abs=1e-5)
