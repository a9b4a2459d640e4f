"""The neural probabilistic language model (Bengio, Ducharme, Vincent and Jauvin 2003).

    x = the vectors C[w] of the words before, joined end to end
    P(next word) = softmax(b + U tanh(d + H x))

The table C is a space of word vectors. Training needs torch; predicting does not.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import option
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus, Symbols, Tokens
from trainers.model import Arrays, Matrix, Model
from trainers.models import options as shared
from trainers.models.method import Curve, Learner, Learnt, Method, Predictor
from trainers.models.neural.batches import NetworkOptions, batches, symbol_counts
from trainers.models.ngram.counts import count_ngrams
from trainers.models.ngram.method import NgramModel, NgramOptions
from trainers.text_model import Ability

_SAMPLE = 2000  # symbols in one measurement for the curve
_SCORES = 1 << 21  # held at once
_KS = (1, 0.3, 0.1, 0.03, 0.01, 3e-3, 1e-3, 3e-4, 1e-4, 3e-5, 1e-5)


@dataclass(frozen=True, kw_only=True)
class NnlmOptions(NetworkOptions):
    dimensions: int = shared.dimensions(60)
    window: int = option(
        4, _("Window size"), _("How many words before it predict a word: n - 1 in the paper."), low=1, high=20
    )
    samples: int = shared.samples()


class Network(Predictor):
    def __init__(self, symbols: Symbols, vectors: Matrix, arrays: Arrays) -> None:
        self.symbols = symbols
        self._table = np.vstack([vectors, arrays["special_vectors"]])
        self._h, self._d, self._u, self._b = (arrays[name] for name in ("hidden", "hidden_bias", "output", "bias"))
        self._window = self._h.shape[1] // vectors.shape[1]
        if len(self._table) != len(symbols) or self.next_chances(np.empty(0, np.int32)).shape != (len(symbols),):
            raise ValueError("its layers do not fit together")

    def _log_chances(self, windows: Tokens) -> Matrix:
        joined = self._table[windows[:, :-1]].reshape(len(windows), -1)
        scores = np.tanh(self._d + joined @ self._h.T) @ self._u.T + self._b
        scores -= scores.max(axis=1, keepdims=True)
        return scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))

    def next_chances(self, stream: Tokens) -> NDArray[np.float64]:
        window = self.symbols.around(np.append(stream[-self._window :], 0), self._window)[-1:]
        chances = np.exp(self._log_chances(window)[0], dtype=np.float64)
        return chances / chances.sum()

    def chances(self, stream: Tokens) -> NDArray[np.float64]:
        parts = np.array_split(self.symbols.around(stream, self._window), 1 + len(stream) * len(self._b) // _SCORES)
        logs = [self._log_chances(part)[np.arange(len(part)), part[:, -1]] for part in parts if len(part)]
        return np.exp(np.concatenate([[], *logs]))


class Training(Learner):
    points = 25

    def __init__(self, corpus: Corpus, options: NnlmOptions, report: Report) -> None:
        self._corpus = corpus
        self._options = options
        self._report = report
        self._symbols = Symbols(corpus.words)
        streams = [self._symbols.of_tokens(tokens) for tokens in (corpus.training_sample(), corpus.held_out)]
        self._test = streams[True]
        picks = [slice(None, None, max(1, len(stream) // _SAMPLE)) for stream in streams]
        self._samples = [self._symbols.around(s, options.window)[pick] for s, pick in zip(streams, picks, strict=True)]
        rivals = _trigram_chances(corpus, self._symbols, self._test, report) if len(self._test) else {}
        self._guides = {
            _("{name} trigram", name=name): float(-np.log(found[picks[True]]).mean()) for name, found in rivals.items()
        }
        self._rivals = {name: math.exp(-np.log(found).mean()) for name, found in rivals.items()}
        report(Progress(_("Loading torch")))
        from trainers.models.feedforward.networks import Nnlm
        from trainers.models.neural.loop import prepare

        device = prepare(options.seed, options.threads or cores())
        counts = symbol_counts(corpus, self._symbols)
        sizes = options.window, options.dimensions, options.hidden, options.samples
        self._net = Nnlm(counts, *sizes).to(device)

    def steps(self) -> Generator[float, None, None]:
        from trainers.models.neural.loop import fit

        windows = batches(self._corpus, self._symbols, self._options, self._options.window, 0)
        return fit(self._net, windows, self._options.learning_rate)

    def loss(self, *, held_out: bool) -> float:
        return self._loss(self._samples[held_out])

    def _loss(self, windows: Tokens) -> float:
        from trainers.models.neural.loop import measured

        return float(measured(self._net, self._net, windows))

    def guides(self) -> dict[str, float]:
        return self._guides

    def vectors(self, count: int) -> Matrix:
        from trainers.models.neural.loop import as_array

        return as_array(self._net.table.weight[: min(count, len(self._corpus.words))])

    def finish(self) -> Learnt:
        from trainers.models.neural.loop import as_array

        net = self._net
        words = len(self._corpus.words)
        measures = {}
        layers = {"special_vectors": net.table.weight[words:], "hidden": net.hidden.weight}
        output, bias = net.softmax.rows()
        layers |= {"hidden_bias": net.hidden.bias, "output": output, "bias": bias}
        if len(self._test):
            self._report(Progress(_("Measuring the perplexity")))
            measures["perplexity"] = math.exp(
                min(700, self._loss(self._symbols.around(self._test, self._options.window)))
            )
            measures["add_k_perplexity"], measures["kneser_ney_perplexity"] = self._rivals.values()
        return Learnt(self.vectors(words), {name: as_array(values) for name, values in layers.items()}, measures)


def _trigram_chances(corpus: Corpus, symbols: Symbols, test: Tokens, report: Report) -> dict[str, NDArray[np.float64]]:
    """Return what the trigram models of the same text give each test symbol.

    Add-k may choose its k on that very test.
    """
    tables = count_ngrams(corpus, symbols, 3, NgramOptions.memory * 10**6, report)
    add_k = (NgramModel(tables, symbols, NgramOptions(smoothing="add-k", k=k)).chances(test) for k in _KS)
    best = max(add_k, key=lambda chances: np.log(chances).sum())
    return {_("Best add-k"): best, "Kneser-Ney": NgramModel(tables, symbols, NgramOptions()).chances(test)}


def _predictor(model: Model) -> Network:
    if model.vectors is None:
        raise ValueError("it has no vectors")
    return Network(Symbols(model.words), model.vectors, model.arrays)


NNLM = Method(
    name="nnlm",
    title=_("Bengio's network"),
    year=2003,
    summary=_("A small network predicts the next word. Word vectors arise as its first layer."),
    options=NnlmOptions,
    curve=Curve(_("Loss per word"), _("The logarithm of the perplexity, on a fixed sample of words. Lower is better.")),
    learner=Training,
    predictor=_predictor,
    abilities=Ability.NEXT,
    needs_torch=True,
)
