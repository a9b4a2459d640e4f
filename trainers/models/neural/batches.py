"""What the networks share outside torch: their options, and their batches of windows or of whole sentences."""

import math
from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import option
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus, Symbols, Tokens
from trainers.model import Arrays, Matrix
from trainers.models import options as shared
from trainers.models.method import Learner

_STRETCH = 500  # tokens that are read together
_POOL = 1000  # stretches whose windows are shuffled together


@dataclass(frozen=True, kw_only=True)
class NetworkOptions(shared.TrainOptions):
    dimensions: int = shared.dimensions(50)
    window: int = shared.window(2, high=10)
    epochs: int = shared.epochs(2)
    hidden: int = option(100, _("Hidden units"), _("The width of the hidden layer."), low=2, high=4096, advanced=True)
    batch: int = option(
        512,
        _("Batch size"),
        _("How many words are learnt from at each step. A short text gets fewer."),
        low=1,
        high=16_384,
        advanced=True,
    )
    learning_rate: float = shared.learning_rate(0.004, _("The highest step size. It then falls linearly."), high=10)


def symbol_counts(corpus: Corpus, symbols: Symbols) -> NDArray[np.float32]:
    """Count each symbol in the training text, as at least a half."""
    counts = np.full(len(symbols), 0.0)
    for stream, _done in symbols.in_turn(corpus, overlap=1):
        counts += np.bincount(stream[1:], minlength=len(symbols))
    return counts.clip(min=0.5).astype(np.float32)


def batches(
    corpus: Corpus, symbols: Symbols, options: NetworkOptions, before: int, after: int
) -> Iterator[tuple[Tokens, float]]:
    """Yield every symbol's window once in each pass, shuffled, with the share of training that each batch completes."""
    random = np.random.default_rng(options.seed)
    size = int(np.clip(corpus.length // 200, 1, options.batch))
    plan = corpus.shuffled(_STRETCH, options.epochs, random)
    while pool := list(islice(plan, min(_POOL, -(-corpus.length // _STRETCH)))):
        windows = np.concatenate([_windows(corpus, symbols, one.start, one.stop, before, after) for one in pool])
        parts = np.array_split(random.permutation(len(windows)), max(1, len(windows) // size))
        shares = np.linspace(pool[0].before, pool[-1].after, len(parts) + 1)[1:].tolist()
        yield from ((windows[part], done) for part, done in zip(parts, shares, strict=True) if len(part))


def _windows(corpus: Corpus, symbols: Symbols, start: int, stop: int, before: int, after: int) -> Tokens:
    first = max(0, start - before)
    tokens = corpus.tokens(first, stop + after)
    lead, end = (len(symbols.of_tokens(tokens[: edge - first])) for edge in (start, stop))
    return symbols.around(symbols.of_tokens(tokens), before, after)[lead:end]


LONGEST = 64  # symbols in one example; a longer sentence is cut into several
_SENTENCE_STRETCH = 10_000
_SENTENCE_POOL = 50
_SAMPLE = 3000  # symbols in one measurement for the curve


@dataclass(frozen=True, kw_only=True)
class SentenceOptions(shared.TrainOptions):
    dimensions: int = shared.dimensions(128)
    epochs: int = shared.epochs(2)
    batch: int = option(
        1024,
        _("Batch size"),
        _("How many words are learnt from at each step. A short text gets fewer."),
        low=16,
        high=1 << 17,
        advanced=True,
    )
    samples: int = shared.samples()
    learning_rate: float = shared.learning_rate(0.002, _("The highest step size. It then falls linearly."), high=10)


def sentences_in(stream: Tokens, end: int, longest: int = LONGEST - 2) -> list[Tokens]:
    """Return the sentences without their end symbols."""
    ends = np.flatnonzero(stream == end).tolist()
    spans = zip([0, *(at + 1 for at in ends)], [*ends, len(stream)], strict=True)
    return [stream[at : min(stop, at + longest)] for start, stop in spans for at in range(start, stop, longest)]


def sentences_with_ends(stream: Tokens, end: int) -> list[Tokens]:
    return [part for part in np.split(stream, np.flatnonzero(stream == end) + 1) if len(part)]


def in_batches(examples: Sequence[Tokens], size: int) -> list[Tokens]:
    """Put examples of like length side by side, padded with -1, about `size` places to a batch."""
    ordered = sorted(examples, key=len, reverse=True)
    batches = []
    at = 0
    while at < len(ordered):
        group = ordered[at : at + max(1, size // len(ordered[at]))]
        batch = np.full((len(group), *group[0].shape), -1, np.int32)
        batches.append(batch)
        for row, example in zip(batch, group, strict=True):
            row[: len(example)] = example
        at += len(group)
    return batches


class SentenceLearner(Learner):
    points = 25

    def __init__(self, corpus: Corpus, options: SentenceOptions, report: Report) -> None:
        self.corpus = corpus
        self.options = options
        self.symbols = Symbols(corpus.words)
        self._report = report
        self.counts = symbol_counts(corpus, self.symbols)
        self._test = self._fixed(corpus.held_out)
        self._samples = [_some(self._fixed(corpus.training_sample())), _some(self._test)]
        report(Progress(_("Loading torch")))
        from trainers.models.neural.loop import prepare

        device = prepare(options.seed, options.threads or cores())
        self.net = self.make_net().to(device)

    @abstractmethod
    def make_net(self) -> Any:
        """Return a torch module that turns a batch into its loss, and has a `softmax`."""

    def examples(self, sentences: list[Tokens], random: np.random.Generator, *, for_test: bool) -> list[Tokens]:
        end = np.array([self.symbols.end], np.int32)
        return [np.concatenate([end, sentence, end]) for sentence in sentences]

    def targets(self, batch: Tokens) -> Tokens:
        """Return the symbols that are to be predicted."""
        return batch[:, 1:][batch[:, 1:] >= 0]

    def steps(self) -> Generator[float, None, None]:
        from trainers.models.neural.loop import fit

        return fit(self.net, self._batches(), self.options.learning_rate, clip=1, warm_steps=20)

    def loss(self, *, held_out: bool) -> float:
        return self._loss(self._samples[held_out])

    def guides(self) -> dict[str, float]:
        return {"unigram": self._unigram_loss(self._samples[True])} if self._test else {}

    def measures(self) -> dict[str, float]:
        if not self._test:
            return {}
        self._report(Progress(_("Measuring the perplexity")))
        loss = min(700, self._loss(self._test))
        unigram = self._unigram_loss(self._test)
        return {"perplexity": math.exp(loss), "unigram_perplexity": math.exp(unigram)}

    def output_layer(self) -> Arrays:
        from trainers.models.neural.loop import as_array

        return dict(zip(("output", "bias"), map(as_array, self.net.softmax.rows()), strict=True))

    def _fixed(self, tokens: Tokens) -> list[Tokens]:
        sentences = sentences_in(self.symbols.of_tokens(tokens), self.symbols.end)
        return self.examples(sentences, np.random.default_rng(0), for_test=True)

    def _batches(self) -> Iterator[tuple[Tokens, float]]:
        corpus = self.corpus
        random = np.random.default_rng(self.options.seed)
        size = int(np.clip(corpus.length // 100, 16, self.options.batch))
        plan = corpus.shuffled(_SENTENCE_STRETCH, self.options.epochs, random)
        while pool := list(islice(plan, min(_SENTENCE_POOL, -(-corpus.length // _SENTENCE_STRETCH)))):
            streams = (self.symbols.of_tokens(corpus.tokens(one.start, one.stop)) for one in pool)
            sentences = [sentence for stream in streams for sentence in sentences_in(stream, self.symbols.end)]
            examples = self.examples(sentences, random, for_test=False)
            batches = in_batches([examples[at] for at in random.permutation(len(examples))], size)
            shares = np.linspace(pool[0].before, pool[-1].after, len(batches) + 1)[1:].tolist()
            yield from zip((batches[at] for at in random.permutation(len(batches))), shares, strict=True)

    def _loss(self, examples: list[Tokens]) -> float:
        from trainers.models.neural.loop import measured

        batches = in_batches(examples, 4096)
        weights = [len(self.targets(batch)) for batch in batches]
        return float(np.average([measured(self.net, self.net, batch) for batch in batches], weights=weights))

    def _unigram_loss(self, examples: list[Tokens]) -> float:
        targets = np.concatenate([self.targets(example[None]) for example in examples])
        return float(-np.log(self.counts[targets] / self.counts.sum()).mean())


def _some(examples: list[Tokens]) -> list[Tokens]:
    return examples[:: max(1, sum(map(len, examples)) // _SAMPLE)]


def weights_of(module: Any) -> dict[str, Matrix]:
    from trainers.models.neural.loop import as_array

    return {name: as_array(values) for name, values in module.state_dict().items()}
