"""Recurrent networks: a plain one that reads from left to right (Elman 1990), and an LSTM in each direction.

    plain:  state_i = tanh(W · vector_i + U · state_(i-1) + b)
    LSTM:   cell_i = forget_i ⊙ cell_(i-1) + enter_i ⊙ tanh(…),   state_i = leave_i ⊙ tanh(cell_i)

A linear layer turns the states into the tags' scores. They train in torch, by the likelihood of whole paths as in a
CRF (Huang, Xu and Yu 2015), and run in numpy.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.threads import cores
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.models import options as shared
from trainers.models.method import Learner, Learnt, Method
from trainers.models.neural.layers import linear, lstm, rnn
from trainers.segment.embedding import Network, NetworkOptions, learnt, starting_table, training_rows
from trainers.segment.lines import Lines, Places
from trainers.segment.segmenter import LIKELIHOOD, Material, mean_loss

_BATCH = 32  # sentences in a step
_PIECE = 300  # characters, as are the next two
_MARGIN = 40
_AT_ONCE = 8000


@dataclass(frozen=True, kw_only=True)
class RecurrentOptions(NetworkOptions):
    dimensions: int = option(100, _("Dimensions"), _("How many numbers stand for each word."), low=2, high=1024)
    epochs: int = shared.epochs(20)
    hidden: int = option(100, _("Hidden units"), _("The width of the state, in each direction."), low=2, high=1024)
    clip: float = option(
        5.0,
        _("Clip gradients at"),
        _("A longer gradient is shortened to this. 0 leaves it alone."),
        high=1e6,
        advanced=True,
    )
    dropout: float = option(
        0.4, _("Dropout"), _("The share of the inputs and states left out at each step."), high=0.9, advanced=True
    )
    learning_rate: float = shared.learning_rate(0.01, _("The highest step size. It then falls linearly."), high=10)


def _padded(values: NDArray[Any], firsts: Places, lengths: Places) -> NDArray[Any]:
    """Return the stretches as (stretches, longest), with -1 after the end of each."""
    steps = np.arange(lengths.max())
    return np.where(steps < lengths[:, None], values.take(firsts[:, None] + steps, mode="clip"), -1)


def _pieces(starts: Places) -> Places:
    """Return rows of where reading starts, the wanted part starts and stops, and reading stops, longest first.

    A long line is read in overlapping pieces, side by side, since each step has to wait for the one before it.
    """
    pieces = [
        (max(start, at - _MARGIN), at, min(stop, at + _PIECE), min(stop, at + _PIECE + _MARGIN))
        for start, stop in zip(starts[:-1].tolist(), starts[1:].tolist(), strict=True)
        for at in range(start, stop, _PIECE)
    ]
    return np.array(sorted(pieces, key=lambda piece: piece[0] - piece[3]), np.int64).reshape(-1, 4)


class Recurrent(Network):
    @property
    def is_gated(self) -> bool:
        return "behind.weight_hh_l0" in self.weights

    def scores(self, lines: Lines) -> Matrix:
        rows = self.rows(lines)
        pieces = _pieces(lines.starts)
        scores = np.empty((len(lines.text), 4), np.float32)
        while len(pieces):
            some, pieces = np.split(pieces, [_AT_ONCE // (pieces[0, 3] - pieces[0, 0])])
            first, start, stop, last = some.T
            found = self._read(self.table[_padded(rows, first, last - first)], last - first)
            places = first[:, None] + np.arange(found.shape[1])
            is_wanted = (start[:, None] <= places) & (places < stop[:, None])
            scores[places[is_wanted]] = found[is_wanted]
        return scores

    def _read(self, inputs: Matrix, lengths: Places) -> Matrix:
        if not self.is_gated:
            return linear(self.weights, "output", rnn(self.weights, "ahead", inputs))
        mirror = np.arange(len(inputs))[:, None], (lengths[:, None] - 1 - np.arange(inputs.shape[1])) % inputs.shape[1]
        both = [lstm(self.weights, "ahead", inputs), lstm(self.weights, "behind", inputs[mirror])[mirror]]
        return linear(self.weights, "output", np.concatenate(both, axis=2))


class _Learner(Learner):
    def __init__(self, material: Material, options: RecurrentOptions, report: Report, *, gated: bool) -> None:
        from trainers.models.neural.loop import prepare
        from trainers.segment.recurrent_network import RecurrentTagger

        self._material = material
        self._options = options
        self.points = options.epochs
        self._random = np.random.default_rng(options.seed)
        device = prepare(options.seed, options.threads or cores())
        table, is_free = starting_table(material, options, self._random)
        self.net = RecurrentTagger(table, is_free, options.hidden, options.dropout, gated=gated).to(device)

    def _batches(self) -> Iterator[tuple[NDArray[Any], float]]:
        text = self._material.training
        epochs = self._options.epochs
        starts = text.lines.starts
        lengths = np.diff(text.lines.starts)
        for epoch in range(epochs):
            rows = training_rows(self._material, self._random)
            batches = self._material.batches(_BATCH, self._random)
            for at, some in enumerate(batches, 1):
                both = [_padded(values, starts[some], lengths[some]) for values in (rows, text.tags)]
                yield np.stack(both), (epoch + at / len(batches)) / epochs

    def steps(self) -> Generator[float, None, None]:
        from trainers.models.neural.loop import fit

        return fit(self.net, self._batches(), self._options.learning_rate, self._options.clip)

    def loss(self, *, held_out: bool) -> float:
        from trainers.models.neural.loop import as_array, measured

        sample = self._material.sample(held_out)
        rows = self._material.alphabet.rows(sample.lines.seen[0])
        starts = sample.lines.starts
        parts = np.array_split(np.arange(len(sample)), -(-len(sample) // 200))
        padded = (_padded(rows, starts[some], np.diff(starts)[some]) for some in parts)
        scores = np.vstack([measured(self.net, self.net.scores, some) for some in padded])
        return mean_loss(scores, as_array(self.net.transitions), sample)

    def finish(self) -> Learnt:
        weights = self.net.arrays()
        return learnt(weights.pop("table.weight"), weights)


RNN = Method(
    name="rnn",
    title="RNN",
    summary=_("Reads from left to right, with a state that carries what came before. It cannot look ahead."),
    options=RecurrentOptions,
    curve=LIKELIHOOD,
    learner=partial(_Learner, gated=False),
    segmenter=Recurrent,
    needs_torch=True,
)
LSTM = Method(
    name="lstm",
    title="LSTM",
    summary=_("Reads the sentence in both directions, with gates that choose what to remember."),
    options=RecurrentOptions,
    curve=LIKELIHOOD,
    learner=partial(_Learner, gated=True),
    segmenter=Recurrent,
    needs_torch=True,
)
