"""The n-gram language model: the next word w depends on the n - 1 words h before it. With V symbols:

    add-k        P(w | h) = (c(h w) + k) / (c(h) + k V)
    Kneser-Ney   P(w | h) = max(c(h w) - d, 0) / c(h) + λ(h) P(w | h without its first word)

λ(h) is what the discount d took away. Below the top order, Kneser-Ney counts not how often an n-gram occurred but
after how many different words; below order 1 every symbol is equally likely.
"""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import counted
from trainers.base.options import option
from trainers.base.progress import Phase, Progress, Report
from trainers.base.wording import _, pgettext
from trainers.corpus.corpus import MISSING, Corpus, Symbols, Tokens
from trainers.model import Model
from trainers.models import options as shared
from trainers.models.method import Curve, Learner, Learnt, Method, Predictor
from trainers.models.ngram.counts import Table, context_totals, continuation_counts, count_next_order, walk
from trainers.text_model import Ability

Floats = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class NgramOptions(shared.TrainOptions):
    order: int = option(
        3, _("Order (n)"), _("The words in an n-gram: 3 predicts from the two words before."), low=1, high=5
    )
    smoothing: str = option(
        "kneser-ney",
        _("Smoothing"),
        _("How n-grams that were never seen get some probability."),
        choices={"kneser-ney": "Kneser-Ney", "add-k": _("Add-k")},
    )
    k: float = option(
        0.01,
        _("Pseudocount"),
        _("What add-k smoothing adds to each count. 1 is Laplace's rule."),
        low=1e-9,
        high=100,
        advanced=True,
    )
    discount: float = option(
        0.75, _("Discount"), _("What Kneser-Ney smoothing takes from each count."), low=1e-3, high=1, advanced=True
    )
    memory: int = shared.memory(_("The rarest n-grams are left out until the rest fit."))


class NgramModel(Predictor):
    """Each order gives its n-grams a share of its own, and passes the rest down; add-k goes straight to the bottom."""

    def __init__(self, tables: Sequence[Table], symbols: Symbols, options: NgramOptions) -> None:
        self.symbols = symbols
        self._tables = list(tables)
        self._layers: dict[int, tuple[NDArray[np.integer], Floats]] = {}  # by order: counts, and each context's total
        is_add_k = options.smoothing == "add-k"
        self._discount = 0 if is_add_k else options.discount
        lower = [] if is_add_k else continuation_counts(tables, symbols)
        for order, counts in [*enumerate(lower, 1), (len(tables), tables[-1].counts)]:
            keys, plain = tables[order - 1]
            totals = context_totals(tables, symbols, order) + (options.k * len(symbols) if is_add_k else 0.0)
            if counts is not plain:
                totals -= np.bincount(keys // len(symbols), plain - counts, len(totals))
            self._layers[order] = counts, totals

    def next_chances(self, stream: Tokens) -> Floats:
        size = len(self.symbols)
        recent = np.append(stream[-len(self._tables) :], 0)
        contexts = walk(self._tables, self.symbols, recent)[0]
        chances = np.full(size, 1 / size)
        for order in self._layers:
            symbols, shares = self._following(order, int(contexts[order - 1][-1]))
            chances *= 1 - shares.sum()
            chances[symbols] += shares
        return chances

    def chances(self, stream: Tokens) -> Floats:
        contexts, places = walk(self._tables, self.symbols, stream)
        chances = np.full(len(stream), 1 / len(self.symbols))
        for order, (counts, totals) in self._layers.items():
            distinct, which = np.unique(contexts[order - 1], return_inverse=True)
            chances *= 1 - self._kept(order, distinct)[which]
            seen = places[order - 1] != MISSING
            chances[seen] += (counts[places[order - 1][seen]] - self._discount) / totals[contexts[order - 1][seen]]
        return chances

    def unseen_shares(self, stream: Tokens) -> list[float]:
        """Return, by order, the share of the stream's n-grams that training never met."""
        return [float(np.mean(places == MISSING)) for places in walk(self._tables, self.symbols, stream)[1]]

    def _ranges(self, order: int, contexts: NDArray[np.int64]) -> NDArray[np.intp]:
        return np.searchsorted(self._tables[order - 1].keys, np.array([contexts, contexts + 1]) * len(self.symbols))

    def _following(self, order: int, context: int) -> tuple[NDArray[np.int64], Floats]:
        counts, totals = self._layers[order]
        span = slice(*self._ranges(order, np.array([context]))[:, 0])
        symbols = self._tables[order - 1].keys[span] % len(self.symbols)
        return symbols, (counts[span] - self._discount) / totals[context]

    def _kept(self, order: int, contexts: NDArray[np.int64]) -> Floats:
        """Return the probability that each context gives out itself: 1 - λ."""
        counts, totals = self._layers[order]
        starts, stops = self._ranges(order, contexts)
        sums = np.array([counts[start:stop].sum() for start, stop in zip(starts, stops, strict=True)])
        return (sums - self._discount * (stops - starts)) / totals[contexts].clip(min=1e-300)


class Counting(Learner):
    """Counts one order after another, so its curve shows what each order adds."""

    def __init__(self, corpus: Corpus, options: NgramOptions, report: Report) -> None:
        self._corpus = corpus
        self._options = options
        self._report = report
        self.points = options.order
        self._symbols = Symbols(corpus.words)
        self._streams = [self._symbols.of_tokens(tokens) for tokens in (corpus.training_sample(), corpus.held_out)]
        self._tables: list[Table] = []
        self._model: NgramModel | None = None
        self._floor = 0.0

    def steps(self) -> Generator[float, None, None]:
        orders = self._options.order
        budget = self._options.memory * 10**6
        for order in range(orders):

            def merging(progress: Progress, before: int = order) -> None:
                done = (before + 0.9 + 0.09 * (progress.fraction or 0)) / orders
                self._report(Progress(_("Training"), done, keepable=self.is_keepable(done), phase=Phase.TRAINING))

            self._model = None  # it would double the memory that counting may use
            for done, floor in count_next_order(self._corpus, self._symbols, self._tables, orders, budget, merging):
                self._floor = max(self._floor, floor)
                yield (order + done) / orders

    def _current(self) -> NgramModel:
        self._model = self._model or NgramModel(self._tables, self._symbols, self._options)
        return self._model

    def loss(self, *, held_out: bool) -> float:
        return self._current().loss(self._streams[held_out]) if self._tables else math.log(len(self._symbols))

    def finish(self) -> Learnt:
        arrays = {
            f"{name}{n}": part for n, table in enumerate(self._tables, 1) for name, part in table._asdict().items()
        }
        measures = {}
        if len(test := self._streams[True]):
            measures = {"perplexity": math.exp(self._current().loss(test))}
            measures |= {f"unseen_{n}": share for n, share in enumerate(self._current().unseen_shares(test), 1)}
        pruned = _(
            "To fit in {memory:,} MB, n-grams seen up to {times} were left out, and count as never seen. "
            "Allow more memory.",
            memory=self._options.memory,
            times=counted(int(self._floor), "time"),
        )
        return Learnt(None, arrays, measures, [pruned] if self._floor else [])


def _predictor(model: Model) -> NgramModel:
    symbols = Symbols(model.words)
    tables: list[Table] = []
    for order in range(1, max(1, (len(model.arrays) + 1) // 2) + 1):
        keys = model.arrays[f"keys{order}"]
        counts = model.arrays[f"counts{order}"]
        limit = len(symbols) * (1 + len(tables[-1].keys) if tables else 1)
        is_sound = keys.dtype == np.int64 and keys.shape == counts.shape == (len(keys),) and (counts > 0).all()
        if not is_sound or (np.diff(keys, prepend=-1, append=limit) <= 0).any():
            raise ValueError(f"its {order}-grams do not fit together")
        tables.append(Table(keys, counts))
    return NgramModel(tables, symbols, NgramOptions.from_values(model.record.options))


NGRAM = Method(
    name="ngram",
    title="n-gram",
    year=1948,
    summary=_("Predicts the next word by counting what followed the last few. It has no vectors."),
    options=NgramOptions,
    curve=Curve(
        _("Loss per word"),
        _("The logarithm of the perplexity. Order 0 is a blind guess."),
        pgettext("of an n-gram model", "Order"),
        "order",
    ),
    learner=Counting,
    predictor=_predictor,
    abilities=Ability.NEXT,
    has_vectors=False,
)
