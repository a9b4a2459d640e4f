"""Skip-gram and CBOW (Mikolov et al. 2013).

Each word has an input vector v. For a word w and the context words c within its window:

    skip-gram   h = v[c], for each c in turn
    CBOW        h = the mean of all the v[c]

and h must then predict w, through a table of output vectors o:

    negative sampling      -log σ(h · o[w]) - Σ log σ(-h · o[n]),  for noise words n drawn by count ** 0.75
    hierarchical softmax   -Σ log σ(±h · o[n]),  for the nodes n on the way to w in a Huffman tree

The input vectors are the result.
"""

import math
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from queue import SimpleQueue
from typing import Any, ClassVar, Self

import numpy as np

from trainers.base.errors import UserError
from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.threads import cores, in_order
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus, Stretch, Tokens
from trainers.model import Matrix
from trainers.models import options as shared
from trainers.models.method import Curve, Learner, Learnt, Method

_LAST_RATE = 0.004  # the learning rate falls linearly to this share of its start
_CBOW_HOLDS = 1 / 3  # with one step a window, and not one a pair, CBOW has more left to learn
_FEWEST_PASSES = 5
_MOST_PASSES = 50  # when the text decides
_CROWN = 256  # nodes at the top of the Huffman tree
_EXAMPLES = 6000  # in one measurement of the loss, which then takes a few milliseconds


def subsample(default: float) -> float:
    detail = _("Words that make up more than this share of the text are skipped at random. 0 keeps all.")
    return option(default, _("Subsampling"), detail, high=1, advanced=True)


def rate_share(done: float, held: float) -> float:
    """The learning rate stays whole for the share `held` of the training, and then falls linearly."""
    return 1 - (1 - _LAST_RATE) * max(0, done - held) / (1 - held)


@dataclass(frozen=True, kw_only=True)
class Word2VecOptions(shared.TrainOptions):
    ample_words: ClassVar[int] = 2_000_000  # a text of this size needs no more than the fewest passes

    dimensions: int = shared.dimensions(100)
    window: int = shared.window(5)
    epochs: int = option(
        0,
        _("Epochs"),
        _("Passes over the text. The usual number is 5 for a large text, and up to 50 for a small one."),
        high=1000,
        or_usual=True,
    )
    loss: str = option(
        "ns",
        _("Loss"),
        _(
            "ns, negative sampling, tells the word from a few random words. hs, hierarchical softmax, finds it in a "
            "tree."
        ),
        choices={"ns": _("Negative sampling"), "hs": _("Hierarchical softmax")},
    )
    negatives: int = option(
        5,
        _("Negative samples"),
        _("How many random words each real one is told apart from."),
        low=1,
        high=50,
        advanced=True,
    )
    subsample: float = subsample(1e-3)
    learning_rate: float = shared.learning_rate(0.05, _("The first step size. It falls to almost nothing by the end."))

    def usual_passes(self, words: int) -> int:
        """Return the number of passes that suits a text of that size.

        Training first moves all the vectors one way, and only later apart, so after too few steps every cosine is
        near 1. Too many learn a small text by heart. The best number lies between, and goes as 1 / √words.
        """
        passes = round(_FEWEST_PASSES * math.sqrt(self.ample_words / max(1, words)))
        return min(_MOST_PASSES, max(_FEWEST_PASSES, passes))

    def for_text(self, words: int) -> Self:
        return replace(self, epochs=self.epochs or self.usual_passes(words))

    def overtrains(self, words: int) -> bool:
        """The neighbours go on improving for a while after the held-out loss has begun to rise."""
        return self.epochs > self.usual_passes(words)


class Word2Vec(Learner):
    noise_power = 0.75

    def __init__(self, corpus: Corpus, options: Word2VecOptions, report: Report, *, bag_of_words: bool = False) -> None:
        from trainers.base.lanes import padded
        from trainers.models.word2vec.sampling import NO_PATHS, huffman_paths, keep_chances, noise_table

        self.corpus = corpus
        self.options = options
        self._bag_of_words = bag_of_words
        self._random = np.random.default_rng(options.seed)
        size = options.dimensions
        self._threads = options.threads or cores()
        nodes = len(corpus.words) - 1
        self._crown = slice(max(0, nodes - _CROWN) if options.loss == "hs" and self._threads > 1 else nodes, nodes)
        self._copies = SimpleQueue[int]()  # the first rows of those that are free
        for copy in range(self._threads):
            self._copies.put(len(corpus.words) + copy * _CROWN)
        self.inputs = padded(self.input_rows(), size)
        self._outputs = padded(len(corpus.words) + self._threads * _CROWN, size)
        for rows in np.array_split(self.inputs, 1 + len(self.inputs) // 4096):
            rows[:, :size] = self._random.uniform(-1 / size, 1 / size, (len(rows), size))
        self._keep = keep_chances(corpus.counts, options.subsample)
        self._weights = corpus.counts**self.noise_power
        self._noise = noise_table(self._weights)
        self._negatives = options.negatives if options.loss == "ns" else 0
        self._paths = NO_PATHS if self._negatives else huffman_paths(corpus.counts)
        self._probes = [self._probe(tokens) for tokens in (corpus.training_sample(), corpus.held_out)]

    def input_rows(self) -> int:
        return len(self.corpus.words)

    def rows_of(self, contexts: Tokens) -> Tokens:
        """Return the input rows that stand for those words."""
        return contexts

    def run_kernel(self, *arguments: Any, rate: float, seed: int) -> None:
        from trainers.models.word2vec import cbow_kernel, skipgram_kernel

        (cbow_kernel if self._bag_of_words else skipgram_kernel).train_stretch(*arguments, rate, seed)  # type: ignore[call-arg]

    def steps(self) -> Generator[float, None, None]:
        size = int(np.clip(self.corpus.length // 200, 1000, 20_000))  # short enough to cancel promptly
        plan = self.corpus.shuffled(size, self.options.epochs, self._random)
        with closing(in_order(self._train, plan, self._threads)) as shares:
            yield from shares

    def loss(self, *, held_out: bool) -> float:
        from trainers.models.word2vec.probe import probe_loss

        return probe_loss(self.inputs, self._outputs, *self._probes[held_out])

    def vectors(self, count: int) -> Matrix:
        return self.inputs[:count, : self.options.dimensions]

    def finish(self) -> Learnt:
        if not self._outputs.any():
            raise UserError(
                _(
                    "Nothing was learnt, because no line kept two words. "
                    "Use a longer text with a sentence or a paragraph on each line, or set subsample to 0."
                )
            )
        del self._outputs  # before the copy below raises the peak
        return Learnt(np.ascontiguousarray(self.vectors(len(self.corpus.words))))

    def _train(self, stretch: Stretch) -> float:
        from trainers.models.word2vec.update import working_room

        tokens = self.corpus.tokens(stretch.start, stretch.stop)
        rate = self.options.learning_rate * rate_share(stretch.before, _CBOW_HOLDS * self._bag_of_words)
        tables = self.inputs, self._outputs, *working_room(self.options.dimensions)
        with self._own_crown() as shift:
            targets = self._noise, self._negatives, (*self._paths, self._crown.start, shift)
            self.run_kernel(tokens, *tables, self._keep, *targets, self.options.window, rate=rate, seed=stretch.seed)
        return stretch.after

    @contextmanager
    def _own_crown(self) -> Iterator[int]:
        """Every word passes through the top of the tree, and threads that shared it would mostly wait for each other.

        So each works on a copy, that many rows further on, and the tree takes the mean of their changes.
        """
        first = self._copies.get()
        before = self._outputs[self._crown].copy()
        own = self._outputs[first : first + len(before)]
        own[:] = before
        try:
            yield first - self._crown.start
            with np.errstate(all="ignore"):  # divergence is noticed by the loss
                self._outputs[self._crown] += (own - before) / self._threads
        finally:
            self._copies.put(first)

    def _probe(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        from trainers.models.word2vec.probe import against_noise, along_paths, draw_examples

        random = np.random.default_rng(0)
        contexts, words = draw_examples(tokens, self._keep, self.options.window, self._bag_of_words, _EXAMPLES, random)
        if self._negatives:
            return self.rows_of(contexts), against_noise(words, self._weights, self._negatives, random)
        return self.rows_of(contexts), along_paths(words, self._paths)


CURVE = Curve(_("Loss per prediction"), _("The loss on a fixed sample of examples. Lower is better."))
SKIPGRAM = Method(
    name="skipgram",
    title="Skip-gram",
    year=2013,
    summary=_("Each word learns to predict the words around it. Good with rare words."),
    options=Word2VecOptions,
    curve=CURVE,
    learner=Word2Vec,
)
CBOW = Method(
    name="cbow",
    title="CBOW",
    year=2013,
    summary=_("The words around a gap learn, together, to predict it. Faster than skip-gram."),
    options=Word2VecOptions,
    curve=CURVE,
    learner=partial(Word2Vec, bag_of_words=True),
)
