"""GloVe (Pennington, Socher and Manning 2014).

X[i, j] counts how often word j occurs near word i, each time as 1 / distance. AdaGrad minimises

    Σ f(X[i, j]) (v[i] · c[j] + b[i] + b'[j] - log X[i, j])²,   f(x) = min(1, x / max_count) ** 0.75

over the cells that are not zero. The result is v + c. A few cells are held out, to measure that loss.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.spool import Spool
from trainers.base.threads import cores, in_order
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus
from trainers.model import Matrix
from trainers.models import options as shared
from trainers.models.method import Curve, Learner, Learnt, Method

_CHUNK = 100_000  # cells that are shuffled and learnt together
_SAMPLE = 10_000  # cells in one measurement of the loss


@dataclass(frozen=True, kw_only=True)
class GloVeOptions(shared.TrainOptions):
    dimensions: int = shared.dimensions(100)
    window: int = shared.window(10)
    epochs: int = option(20, _("Epochs"), _("How many times training goes through all its data."), low=1, high=1000)
    max_count: float = option(
        10.0,
        _("Weighting cut-off"),
        _("A pair seen so often gets full weight (x_max). The paper's 100 suits billions of words."),
        low=1,
        high=10_000,
        advanced=True,
    )
    learning_rate: float = shared.learning_rate(0.15, _("AdaGrad's step size."), high=100)
    memory: int = shared.memory(_("Counts beyond it go to a temporary file."))


class GloVe(Learner):
    def __init__(self, corpus: Corpus, options: GloVeOptions, report: Report) -> None:
        from trainers.base.lanes import padded
        from trainers.models.counting.kernels import CELL

        self._options = options
        self._random = np.random.default_rng(options.seed)
        self.cells = Spool(CELL, options.memory * 10**6 // 3)
        self._edges = [0]
        self._samples = self._count(corpus, report)
        rows = 2 * len(corpus.words)
        size = options.dimensions
        self._vectors = padded(rows, size)
        self._squares = padded(rows, size)
        for block in np.array_split(self._vectors, 1 + rows // 4096):
            block[:, :size] = self._random.uniform(-0.5 / size, 0.5 / size, (len(block), size))
        self._squares[:] = 1
        self._biases = np.tile(np.array([0, 1], np.float32), (rows, 1))

    def _count(self, corpus: Corpus, report: Report) -> list[NDArray[Any]]:
        """Spool the cells in shuffled blocks. Return a sample of them, and those that are held out."""
        from trainers.corpus.tally import Tally
        from trainers.models.counting.kernels import CELL, count_pairs

        options = self._options
        trained = []
        held = []
        share = min(0.02, _SAMPLE / corpus.token_count) if len(corpus.held_out) else 0
        with closing(Tally(options.memory * 10**6, 1 / np.arange(1, options.window + 1))) as tally:
            count_pairs(corpus, tally, options.window, report)
            for keys, counts in tally.merged(report):
                cells = np.empty(len(keys), CELL)
                cells["first"], cells["second"] = np.divmod(keys, len(corpus.words))
                counts[cells["first"] == cells["second"]] *= 2  # each of the two is the other's context
                cells["log_count"] = np.log(counts)
                cells["weight"] = np.minimum(1, counts / options.max_count) ** 0.75
                cells, spared = cells[self._random.permutation(len(cells))], round(share * len(cells))
                held.append(cells[:spared].copy())
                trained.append(cells[spared:][: spared or 1 + _SAMPLE * len(cells) // corpus.token_count].copy())
                self.cells.append(cells[spared:])
                self._edges.append(len(self.cells))
        return [np.concatenate(trained), np.concatenate(held)]

    def steps(self) -> Generator[float, None, None]:
        from trainers.models.counting.kernels import train_cells

        edges = np.array(self._edges)
        chunks = 1 + len(self.cells) // _CHUNK
        epochs = self._options.epochs
        cuts = edges[:-1] + np.arange(chunks + 1)[:, None] * np.diff(edges) // chunks  # (chunks + 1, blocks)

        def train(task: tuple[int, int]) -> None:
            chunk, seed = task  # a slice of every block, and so a fair sample of the matrix
            cells = np.concatenate([self.cells.read(*ends) for ends in cuts[chunk : chunk + 2].T.tolist()])
            train_cells(cells, self._vectors, self._squares, self._biases, self._options.learning_rate, seed)

        order = (int(chunk) for _epoch in range(epochs) for chunk in self._random.permutation(chunks))
        plan = ((chunk, int(self._random.integers(1 << 62))) for chunk in order)
        threads = min(chunks, self._options.threads or cores())
        with closing(self.cells), closing(in_order(train, plan, threads)) as results:
            for done, _result in enumerate(results, 1):
                yield done / (epochs * chunks)

    def loss(self, *, held_out: bool) -> float:
        cells = self._samples[held_out]
        words = 2 * cells["first"]
        contexts = 2 * cells["second"] + 1
        with np.errstate(all="ignore"):
            fitted = np.einsum("ij,ij->i", self._vectors[words], self._vectors[contexts])
            errors = fitted + self._biases[words, 0] + self._biases[contexts, 0] - cells["log_count"]
            return float(np.sum(cells["weight"] * errors**2) / max(1e-9, cells["weight"].sum()))

    def vectors(self, count: int) -> Matrix:
        both = self._vectors[: 2 * count, : self._options.dimensions]
        return both[0::2] + both[1::2]

    def finish(self) -> Learnt:
        return Learnt(self.vectors(len(self._vectors)))


GLOVE = Method(
    name="glove",
    title="GloVe",
    year=2014,
    summary=_("Counts which words occur together, then fits vectors to the logarithms of the counts."),
    options=GloVeOptions,
    curve=Curve(
        _("Weighted squared error"),
        _("The error in the logarithm of a count, on a fixed sample of cells. Lower is better."),
        _("Epochs"),
    ),
    learner=GloVe,
)
