"""The ranking network of Collobert and Weston (2008).

    s(window) = u · hardtanh(b + W x),   x = the vectors of the window's words, joined end to end
    loss = max(0, 1 - s(window) + s(the window with a random word in its middle))

It never computes a probability, and so needs no sum over the vocabulary. Random words are drawn by count ** 0.75.
"""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from trainers.base.options import option
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus, Symbols, Tokens
from trainers.model import Matrix
from trainers.models.method import Curve, Learner, Learnt, Method
from trainers.models.neural.batches import NetworkOptions, batches

_SAMPLE = 10_000  # windows in one measurement


@dataclass(frozen=True, kw_only=True)
class RankingOptions(NetworkOptions):
    negatives: int = option(
        48,
        _("Negative samples"),
        _("How many windows with a wrong middle word each real one is ranked against. The paper has 1."),
        low=1,
        high=500,
        advanced=True,
    )


class Ranking(Learner):
    points = 50

    def __init__(self, corpus: Corpus, options: RankingOptions, report: Report) -> None:
        report(Progress(_("Loading torch")))
        from trainers.models.feedforward.networks import WindowScorer
        from trainers.models.neural.loop import prepare

        self._corpus = corpus
        self._options = options
        self._symbols = Symbols(corpus.words)
        weights = np.pad(
            corpus.counts**0.75,
            (0, len(self._symbols) - len(corpus.words)),
        )
        self._frequencies = weights / weights.sum()
        self._samples = [self._sample(tokens) for tokens in (corpus.training_sample(), corpus.held_out)]
        device = prepare(options.seed, options.threads or cores())
        sizes = options.window, options.dimensions, options.hidden, options.negatives
        self._net = WindowScorer(self._frequencies, *sizes).to(device)

    def _of_words(self, windows: Tokens) -> Tokens:
        """Keep the windows with a word in the middle, and not a rare word's stand-in or the end of a sentence."""
        return windows[windows[:, self._options.window] < len(self._corpus.words)]

    def _sample(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        reach = self._options.window
        random = np.random.default_rng(0)
        windows = random.permutation(
            self._of_words(self._symbols.around(self._symbols.of_tokens(tokens), reach, reach))
        )
        impostors = random.choice(len(self._frequencies), (len(windows), 1), p=self._frequencies)
        differs = impostors[:, 0] != windows[:, reach]
        return windows[differs][:_SAMPLE], impostors[differs][:_SAMPLE]

    def steps(self) -> Generator[float, None, None]:
        from trainers.models.neural.loop import fit

        reach = self._options.window
        windows = batches(self._corpus, self._symbols, self._options, reach, reach)
        kept = ((self._of_words(batch), done) for batch, done in windows)
        yield from fit(self._net, ((batch, done) for batch, done in kept if len(batch)), self._options.learning_rate)
        yield 1.0

    def _leads(self, held_out: bool) -> Matrix:
        from trainers.models.neural.loop import measured

        windows, impostors = self._samples[held_out]
        return measured(self._net, self._net.leads, windows, impostors) if len(windows) else np.zeros(1, np.float32)

    def loss(self, *, held_out: bool) -> float:
        return float((1 - self._leads(held_out)).clip(min=0).mean())

    def vectors(self, count: int) -> Matrix:
        from trainers.models.neural.loop import as_array

        return as_array(self._net.table.weight[: min(count, len(self._corpus.words))])

    def finish(self) -> Learnt:
        measures = {"ranking_accuracy": float(np.mean(self._leads(True) > 0))} if len(self._corpus.held_out) else {}
        return Learnt(self.vectors(len(self._corpus.words)), measures=measures)


COLLOBERT_WESTON = Method(
    name="collobert-weston",
    title="Collobert-Weston",
    year=2008,
    summary=_("A network learns to score a real window of text above one with a wrong word in the middle."),
    options=RankingOptions,
    curve=Curve(
        _("Margin loss"), _("How far real windows fall short of leading corrupted ones by 1. Lower is better.")
    ),
    learner=Ranking,
    needs_torch=True,
)
