"""Positive pointwise mutual information, reduced by a truncated SVD (as in Levy, Goldberg and Dagan 2015).

    M[w, c] = max(0, log(P(c | w) / P(c))),   with P(c) in proportion to count(c) ** 0.75
    M ≈ U Σ Vᵀ,   and the vectors are the rows of U √Σ

The SVD is found by subspace iteration (Halko et al. 2011), whose rounds can be watched and stopped.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np

from trainers.base.errors import UserError, counted
from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.threads import cores, in_order
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus
from trainers.model import Matrix
from trainers.models import options as shared
from trainers.models.counting.pair_ranking import CURVE, PairRanking
from trainers.models.method import Learner, Learnt, Method

_BYTES_A_PAIR = 100  # at the peak, while the matrix is being made
_SPARE = 20  # further directions, which make the wanted ones converge sooner
_BLOCKS = 16


@dataclass(frozen=True, kw_only=True)
class PpmiOptions(shared.TrainOptions):
    dimensions: int = shared.dimensions(100)
    window: int = shared.window(5)
    iterations: int = option(
        6,
        _("SVD iterations"),
        _("More iterations compress the table of counts more exactly."),
        low=1,
        high=100,
        advanced=True,
    )
    memory: int = shared.memory(_("The rarest pairs are left out until the rest fit."))


def ppmi_matrix(corpus: Corpus, options: PpmiOptions, report: Report) -> tuple[Any, float]:
    """Return M as a sparse matrix, and the count up to which pairs were left out."""
    from scipy import sparse

    from trainers.corpus.tally import Tally
    from trainers.models.counting.kernels import count_pairs

    size = len(corpus.words)
    budget = options.memory * 10**6
    with closing(Tally(budget)) as tally:
        count_pairs(corpus, tally, options.window, report)
        keys, counts, floor = tally.commonest(budget // _BYTES_A_PAIR, report)
    places = tuple(part.astype(np.int32) for part in np.divmod(keys, size))
    matrix = sparse.csr_array((counts.astype(np.float32), places), shape=(size, size))
    del keys, counts, places
    matrix = matrix + matrix.T
    totals = (matrix @ np.ones(size)).clip(min=1)
    matrix.data /= np.repeat(totals.astype(np.float32), np.diff(matrix.indptr))
    matrix.data /= (totals**0.75 / np.sum(totals**0.75)).astype(np.float32)[matrix.indices]
    np.log(matrix.data.clip(min=1, out=matrix.data), out=matrix.data)
    matrix.eliminate_zeros()
    if not matrix.nnz:
        raise UserError(_("No two words occur together more often than by chance. Use a longer text."))
    return matrix, floor


class Ppmi(Learner):
    def __init__(self, corpus: Corpus, options: PpmiOptions, report: Report) -> None:
        self._options = options
        self.points = options.iterations
        matrix, self._floor = ppmi_matrix(corpus, options, report)
        self._by_word = _in_blocks(matrix)
        self._by_context = _in_blocks(matrix.T.tocsr())
        self._ranking = PairRanking(corpus, options.window)
        words = len(corpus.words)
        size = min(words, options.dimensions + _SPARE)
        self._contexts = np.random.default_rng(options.seed).standard_normal((words, size), np.float32)  # V Σ
        self._words = np.zeros_like(self._contexts)  # U, and below it Σ
        self._values = np.ones(size, np.float32)

    def steps(self) -> Generator[float, None, None]:
        from scipy.linalg import qr

        rounds = self._options.iterations
        for done in range(rounds):
            product = yield from self._times(self._by_word, self._contexts / self._values.clip(min=1e-6), done)
            basis = qr(product, mode="economic", check_finite=False)[0]
            product = yield from self._times(self._by_context, basis, done + 0.5)
            squares, turn = np.linalg.eigh(product.T.astype(np.float64) @ product)
            turn = turn[:, ::-1].astype(np.float32)
            self._words = basis @ turn
            self._contexts = product @ turn
            self._values = np.sqrt(squares[::-1].clip(min=0)).astype(np.float32)
            yield (done + 1) / rounds

    def _times(self, blocks: list[Any], dense: Matrix, done: float) -> Generator[float, None, Matrix]:
        parts = []
        dense = np.ascontiguousarray(dense)
        with closing(in_order(lambda block: block @ dense, blocks, self._options.threads or cores())) as products:
            for part in products:
                parts.append(part)
                yield (done + 0.45 * len(parts) / len(blocks)) / self._options.iterations
        return np.vstack(parts)

    def loss(self, *, held_out: bool) -> float:
        words, contexts = (side[:, : self._options.dimensions] for side in (self._words, self._contexts))
        return self._ranking.error(lambda w, c: np.einsum("ij,ij->i", words[w], contexts[c]), held_out)

    def vectors(self, count: int) -> Matrix:
        return (self._words[:count] * np.sqrt(self._values))[:, : self._options.dimensions]

    def finish(self) -> Learnt:
        seldom = counted(int(self._floor), "time")
        pruned = _(
            "To fit in {memory:,} MB, pairs seen up to {times} were left out. Allow more memory.",
            memory=self._options.memory,
            times=seldom,
        )
        vectors = np.zeros((len(self._words), self._options.dimensions), np.float32)  # a tiny vocabulary fills fewer
        vectors[:, : self._words.shape[1]] = self.vectors(len(vectors))
        return Learnt(vectors, warnings=[pruned] if self._floor else [])


def _in_blocks(matrix: Any) -> list[Any]:
    """Split the matrix's rows into blocks of about equal work."""
    inner = np.searchsorted(matrix.indptr, np.linspace(0, matrix.nnz, _BLOCKS + 1)[1:-1])
    edges = np.unique([0, *inner, matrix.shape[0]])
    return [matrix[start:stop] for start, stop in zip(edges, edges[1:], strict=False)]


PPMI = Method(
    name="ppmi",
    title="PPMI + SVD",
    year=1990,
    summary=_("A baseline with no learning: counts which words occur together, and compresses the table."),
    options=PpmiOptions,
    curve=CURVE._replace(x_label=_("SVD iterations"), span="iterations"),
    learner=Ppmi,
)
