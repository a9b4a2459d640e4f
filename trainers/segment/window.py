"""A network that looks at a window of characters (Collobert et al. 2011; Zheng, Chen and Xu 2013).

    scores_i = W₂ · sigmoid(W₁ · [vector_(i-2); …; vector_(i+2)] + b₁) + b₂

With a learnt matrix of transitions, these score whole paths as in a CRF. It learns by their likelihood, or by the
perceptron's rule: wherever the Viterbi path is wrong, +1 for the right tag and −1 for the chosen one. It is written in
numpy, so that it trains without torch.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.model import Arrays, Matrix, Model
from trainers.models import options as shared
from trainers.models.method import Learner, Learnt, Method
from trainers.models.neural.layers import linear, sigmoid
from trainers.segment.characters import Codes
from trainers.segment.embedding import Network, NetworkOptions, learnt, starting_table, training_rows
from trainers.segment.lines import Lines, Places, Tags
from trainers.segment.segmenter import LIKELIHOOD, TRANSITIONS, WRONG_TAGS, Material, mean_loss

TABLE = "table"
_BATCH = 16  # sentences in a step
_STRIDE = 20_000  # characters that are scored at once
_RATES = {"likelihood": 0.01, "perceptron": 0.07}


@dataclass(frozen=True, kw_only=True)
class WindowOptions(NetworkOptions):
    window: int = option(2, _("Window size"), _("The characters on each side: 2 makes a window of five."), high=10)
    loss: str = option(
        "likelihood",
        _("Training rule"),
        _("'likelihood' of the whole path, with Adam; or the 'perceptron' update of +1 and −1 on the Viterbi path."),
        choices=(_("likelihood"), _("perceptron")),
    )
    epochs: int = shared.epochs(30)
    hidden: int = option(100, _("Hidden units"), _("The width of the hidden layer."), low=2, high=4096, advanced=True)
    dropout: float = option(
        0.2, _("Dropout"), _("The share of the input left out at each step of likelihood."), high=0.9, advanced=True
    )
    learning_rate: float = option(
        0.0,
        _("Learning rate"),
        _("It falls linearly. 0 takes 0.01 for likelihood and 0.07 for the perceptron."),
        high=10,
        advanced=True,
    )


def windows_of(rows: Codes, starts: Places, reach: int, beyond: int) -> Codes:
    """Return the windows as (characters, 2 reach + 1)."""
    places = np.arange(len(rows)) + reach * np.repeat(np.arange(1, len(starts)), np.diff(starts))
    padded = np.full(len(rows) + reach * len(starts), beyond, np.int32)
    padded[places] = rows
    return padded[places[:, None] + np.arange(-reach, reach + 1)]


def fresh_weights(table: Matrix, options: WindowOptions, random: np.random.Generator) -> Arrays:
    weights = {TABLE: table, TRANSITIONS: np.zeros((4, 4), np.float32)}
    inputs = (2 * options.window + 1) * table.shape[1]
    for name, shape, gain in (("hidden", (options.hidden, inputs), 3), ("output", (4, options.hidden), 0.3)):
        weights[f"{name}.weight"] = gain / shape[1] ** 0.5 * random.standard_normal(shape, np.float32)
        weights[f"{name}.bias"] = np.zeros(shape[0], np.float32)
    return weights


class Pass(NamedTuple):
    """What the network made of some windows, kept for working out the gradients."""

    windows: Codes
    kept: Matrix | float  # dropout's factor for each input
    inputs: Matrix
    hidden: Matrix
    scores: Matrix


def forward(weights: Arrays, windows: Codes, kept: Matrix | float = 1.0) -> Pass:
    inputs = weights[TABLE].take(windows, axis=0).reshape(len(windows), -1)
    inputs *= kept
    hidden = sigmoid(linear(weights, "hidden", inputs))
    return Pass(windows, kept, inputs, hidden, linear(weights, "output", hidden))


def backward(weights: Arrays, done: Pass, slopes: Matrix) -> tuple[Arrays, Matrix]:
    """Turn the gradient by the scores into those by the two layers, and by the vector at each place of each window."""
    inner = slopes @ weights["output.weight"] * done.hidden * (1 - done.hidden)
    layers = {"output.weight": slopes.T @ done.hidden, "hidden.weight": inner.T @ done.inputs}
    layers |= {"output.bias": slopes.sum(axis=0), "hidden.bias": inner.sum(axis=0)}
    return layers, (inner @ weights["hidden.weight"] * done.kept).reshape(done.windows.size, -1)


def votes(right: Tags, chosen: Tags) -> tuple[Matrix, Matrix]:
    """Give tags and transitions +1 along the right path and −1 along the chosen one, which cancel where they agree."""
    pairs = np.zeros((4, 4), np.float32)
    one_hot = np.eye(4, dtype=np.float32)
    np.add.at(pairs, (right[:-1], right[1:]), 1)
    np.add.at(pairs, (chosen[:-1], chosen[1:]), -1)
    return one_hot[right] - one_hot[chosen], pairs


def best_path(weights: Arrays, scores: Matrix) -> Tags:
    """Return the best path of one line, with no rule to help."""
    from trainers.segment.kernels import viterbi

    return viterbi(scores, weights[TRANSITIONS], np.array([0, len(scores)]), np.zeros(len(scores), np.int8))


def perceptron_step(weights: Arrays, windows: Codes, right: Tags, rate: float, is_free: Matrix) -> None:
    """Learn from one line, if its best path is wrong."""
    done = forward(weights, windows)
    if (right == (chosen := best_path(weights, done.scores))).all():
        return
    for_tags, for_pairs = votes(right, chosen)
    wrong = np.flatnonzero(right != chosen)
    done = Pass(windows[wrong], 1.0, done.inputs[wrong], done.hidden[wrong], done.scores[wrong])
    layers, vectors = backward(weights, done, rate * for_tags[wrong])
    for name, change in (layers | {TRANSITIONS: rate * for_pairs}).items():
        weights[name] += change
    np.add.at(weights[TABLE], done.windows.ravel(), vectors * is_free[done.windows.ravel()])


def likelihood_gradients(weights: Arrays, done: Pass, starts: Places, tags: Tags) -> Arrays:
    from trainers.segment.kernels import likelihood_gradient, summed_rows

    _likelihood, slopes, pairs = likelihood_gradient(done.scores, weights[TRANSITIONS], starts, tags)
    layers, vectors = backward(weights, done, slopes)
    return layers | {TRANSITIONS: pairs, TABLE: summed_rows(vectors, done.windows.ravel(), len(weights[TABLE]))}


class WindowNetwork(Network):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.weights[TABLE] = self.table
        self._reach = int(model.record.options["window"])

    def scores(self, lines: Lines) -> Matrix:
        windows = windows_of(self.rows(lines), lines.starts, self._reach, self.alphabet.beyond)
        parts = (forward(self.weights, windows[at : at + _STRIDE]).scores for at in range(0, len(windows), _STRIDE))
        return np.vstack([np.empty((0, 4), np.float32), *parts])


class _Learner(Learner):
    def __init__(self, material: Material, options: WindowOptions, report: Report) -> None:
        self._material = material
        self._options = options
        self.points = options.epochs
        self._random = np.random.default_rng(options.seed)
        table, self._is_free = starting_table(material, options, self._random)
        self._weights = fresh_weights(table, options, self._random)
        self._moments = {name: np.zeros((2, values.size), np.float32) for name, values in self._weights.items()}

    def _windows(self, rows: Codes, lines: Lines) -> Codes:
        return windows_of(rows, lines.starts, self._options.window, self._material.alphabet.beyond)

    def steps(self) -> Generator[float, None, None]:
        options = self._options
        text = self._material.training
        count = 0
        for epoch in range(options.epochs):
            windows = self._windows(training_rows(self._material, self._random), text.lines)
            batches = self._material.batches(_BATCH, self._random)
            for at, batch in enumerate(batches):
                count += 1
                left = 1 - (epoch + at / len(batches)) / options.epochs
                rate = left * (options.learning_rate or _RATES[options.loss])
                places, starts = text.lines.places_of(batch)
                if options.loss == "likelihood":
                    self._adam(windows[places], starts, text.tags[places], rate, count)
                else:
                    for line in np.split(places, starts[1:-1]):
                        perceptron_step(self._weights, windows[line], text.tags[line], rate, self._is_free)
                yield (epoch + (at + 1) / len(batches)) / options.epochs

    def _adam(self, windows: Codes, starts: Places, tags: Tags, rate: float, count: int) -> None:
        from trainers.segment.kernels import adam

        share = self._options.dropout
        shape = (len(windows), windows.shape[1] * self._options.dimensions)
        is_kept = self._random.integers(256, size=shape, dtype=np.uint8) >= round(256 * share)
        done = forward(self._weights, windows, np.divide(is_kept, 1 - share, dtype=np.float32))
        gradients = likelihood_gradients(self._weights, done, starts, tags)
        gradients[TABLE] *= self._is_free
        for name, gradient in gradients.items():
            adam(self._weights[name].ravel(), gradient.ravel(), self._moments[name], rate, count)

    def loss(self, *, held_out: bool) -> float:
        from trainers.segment.kernels import viterbi

        sample = self._material.sample(held_out)
        transitions = self._weights[TRANSITIONS]
        lines = sample.lines
        scores = forward(self._weights, self._windows(self._material.alphabet.rows(lines.seen[0]), lines)).scores
        if self._options.loss == "likelihood":
            return mean_loss(scores, transitions, sample)
        return float((viterbi(scores, transitions, lines.starts, lines.gaps) != sample.tags).mean())

    def finish(self) -> Learnt:
        return learnt(self._weights[TABLE], {name: one for name, one in self._weights.items() if name != TABLE})


WINDOW = Method(
    name="window",
    title=_("Window network"),
    summary=_(
        "Learns a vector for each character, and reads five of them through a hidden layer. It needs no templates."
    ),
    options=WindowOptions,
    curve=lambda options: WRONG_TAGS if options.get("loss") == "perceptron" else LIKELIHOOD,
    learner=_Learner,
    segmenter=WindowNetwork,
)
