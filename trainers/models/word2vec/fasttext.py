"""fastText (Bojanowski et al. 2017): skip-gram in which a word is made of parts.

    v[word] = the mean of its own row and the rows of the character n-grams of <word>

N-grams share the rows of a hash table. A word that was never seen still has n-grams, and so a vector.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from trainers.base.errors import UserError, in_bytes
from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.corpus.corpus import Corpus, Tokens
from trainers.corpus.subwords import Subwords
from trainers.model import Matrix, Model
from trainers.models.method import Learnt, Method
from trainers.models.word2vec.method import CURVE, Word2Vec, Word2VecOptions, subsample

_MOST_BUCKETS = 10_000_000
_MOST_NUMBERS = 2**31  # in the whole table, as a .bin holds it; the published models have 600 million


@dataclass(frozen=True, kw_only=True)
class FastTextOptions(Word2VecOptions):
    ample_words: ClassVar[int] = 4_000_000  # it thins out more of the text, and so takes fewer steps in a pass

    subsample: float = subsample(1e-4)
    min_ngram: int = option(
        3, _("Shortest subword"), _("The fewest characters in a piece of a word (minn)."), low=1, high=20, advanced=True
    )
    max_ngram: int = option(
        6, _("Longest subword"), _("The most characters in a piece of a word (maxn)."), low=1, high=20, advanced=True
    )
    buckets: int = option(
        0,
        _("Hash buckets"),
        _("How many vectors the subwords share. 0 takes twice the number of subwords, up to 2,000,000."),
        high=_MOST_BUCKETS,
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_ngram > self.max_ngram:
            raise UserError(
                _(
                    "min-ngram is {min_ngram}, but it must be at most max-ngram, {max_ngram}.",
                    min_ngram=self.min_ngram,
                    max_ngram=self.max_ngram,
                )
            )


class FastText(Word2Vec):
    """Only the buckets that some word uses are trained and saved. The others are zero."""

    noise_power = 0.5  # as in fastText's code

    def __init__(self, corpus: Corpus, options: FastTextOptions, report: Report) -> None:
        from trainers.models.word2vec.fasttext_kernels import ngram_hashes

        if options.buckets * options.dimensions > _MOST_NUMBERS:
            raise UserError(
                _(
                    "{buckets:,} buckets of {dimensions:,} dimensions make a table of {size}. "
                    "Use at most {most:,} buckets, or 0 for the usual number.",
                    buckets=options.buckets,
                    dimensions=options.dimensions,
                    size=in_bytes(4 * options.buckets * options.dimensions),
                    most=_MOST_NUMBERS // options.dimensions,
                )
            )
        words = np.arange(len(corpus.words))
        starts, codes = ngram_hashes([word.encode() for word in corpus.words], options.min_ngram, options.max_ngram)
        self._buckets = options.buckets or int(np.clip(2 * len(np.unique(codes)), 1000, 2_000_000))
        self._used, rows = np.unique(codes % self._buckets, return_inverse=True)
        self._parts = np.insert(len(words) + rows, starts[:-1], words).astype(np.int32)
        self._starts = (starts + np.arange(len(starts))).astype(np.int32)
        super().__init__(corpus, options, report)

    def input_rows(self) -> int:
        return len(self.corpus.words) + len(self._used)

    def rows_of(self, contexts: Tokens) -> Tokens:
        from trainers.models.word2vec.probe import padded_lists

        return padded_lists(contexts[:, 0], self._starts, self._parts)

    def run_kernel(self, *arguments: Any, rate: float, seed: int) -> None:
        from trainers.models.word2vec.fasttext_kernels import train_stretch

        train_stretch(*arguments, self._starts, self._parts, rate, seed)  # type: ignore[call-arg]

    def vectors(self, count: int) -> Matrix:
        from trainers.models.word2vec.fasttext_kernels import sum_rows

        starts = self._starts[: count + 1]
        sums = sum_rows(self.inputs, starts, self._parts)[:, : self.options.dimensions]
        return np.divide(sums, np.diff(starts)[:, None], dtype=np.float32)

    def finish(self) -> Learnt:
        ngrams = self.inputs[len(self.corpus.words) :, : self.options.dimensions]
        arrays = {"buckets": np.array([self._buckets]), "used_buckets": self._used, "ngrams": ngrams}
        return replace(super().finish(), arrays=arrays)


def _subwords(model: Model) -> Subwords:
    options = FastTextOptions.from_values(model.record.options)
    (buckets,) = model.arrays["buckets"].tolist()
    if not 1 <= buckets <= _MOST_BUCKETS:
        raise ValueError("its number of buckets is impossible")
    used = model.arrays["used_buckets"]
    ngrams = model.arrays["ngrams"]
    if ngrams.shape != (len(used), model.record.dimensions):
        raise ValueError("its buckets and their vectors do not match")
    places = np.full(buckets, len(used), np.int32)  # the unused buckets share a last row of zeros
    places[used] = np.arange(len(used))
    table = np.pad(ngrams.astype(np.float32, copy=False), ((0, 1), (0, 0)))
    return Subwords(options.min_ngram, options.max_ngram, table, places)


FASTTEXT = Method(
    name="fasttext",
    title="fastText",
    year=2017,
    summary=_("Skip-gram on pieces of words, so that even a word it never saw gets a vector."),
    options=FastTextOptions,
    curve=CURVE,
    learner=FastText,
    subwords=_subwords,
)
