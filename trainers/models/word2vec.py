"""Skip-gram and CBOW with negative sampling (Mikolov et al. 2013).

Each word has an input vector v and an output vector o. For a word w, its context words c within
the window, and k noise words n drawn in proportion to count ** 0.75:

    skip-gram   for each c:  -log σ(v[c] · o[w]) - Σ log σ(-v[c] · o[n])
    CBOW        h = mean v[c]:  -log σ(h · o[w]) - Σ log σ(-h · o[n])

The input vectors are the result.
"""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from trainers.base.options import option
from trainers.base.progress import Report
from trainers.corpus.options import CorpusOptions
from trainers.models.method import Learnt, Method

if TYPE_CHECKING:
    from trainers.corpus.corpus import Corpus


@dataclass(frozen=True, kw_only=True)
class Word2VecOptions(CorpusOptions):
    dimensions: int = option(100, "Numbers per word", "Dimensions of each vector.", low=2, high=1024)
    window: int = option(5, "Context words on each side", "Window size.", low=1, high=50)
    epochs: int = option(5, "Passes over the text", "Epochs.", low=1, high=1000)
    negatives: int = option(5, "Noise words per example", "Negative samples.", low=1, high=50, advanced=True)
    subsample: float = option(
        1e-3, "Thin out words commoner than", "Subsampling threshold, a share of the text; 0 keeps all.",
        high=1, advanced=True,
    )  # fmt: skip
    learning_rate: float = option(
        0.05, "Learning rate", "The first step size. It falls linearly to almost nothing.",
        low=1e-5, high=1, advanced=True,
    )  # fmt: skip
    threads: int = option(0, "Threads", "0 uses every core; only 1 repeats exactly.", high=256, advanced=True)
    seed: int = option(1, "Seed", "Starts the random numbers.", high=2**31 - 1, advanced=True)


def _train(corpus: "Corpus", options: Word2VecOptions, report: Report, *, bag_of_words: bool) -> Learnt:
    from trainers.kernels.word2vec import train_word2vec

    return train_word2vec(
        corpus,
        report,
        bag_of_words=bag_of_words,
        dimensions=options.dimensions,
        window=options.window,
        epochs=options.epochs,
        negatives=options.negatives,
        subsample=options.subsample,
        learning_rate=options.learning_rate,
        threads=options.threads,
        seed=options.seed,
    )


SKIPGRAM = Method(
    "skipgram",
    "Skip-gram",
    "Each word learns to predict the words around it. Good with rare words.",
    Word2VecOptions,
    partial(_train, bag_of_words=False),
)
CBOW = Method(
    "cbow",
    "CBOW",
    "The words around a gap learn, together, to predict it. Faster than skip-gram.",
    Word2VecOptions,
    partial(_train, bag_of_words=True),
)
