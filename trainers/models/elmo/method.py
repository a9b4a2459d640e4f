"""ELMo (Peters et al. 2018): a word's vector is the state of a language model that has read its sentence.

    x[t] = W [highways(max-pooled filters over the word's letters); its static vector, if a space is joined]
    two LSTM layers read x from left to right, and two others from right to left
    loss = -Σ log P(word[t] | the words before it) - Σ log P(word[t] | the words after it)

With L = 2 layers that gives 2L + 1 vectors for each word: x, and each layer's state in each direction.
The softmax reads the sum of the two layers, which is the paper's residual connection. The second layer's vector is
taken before that sum: in a small model the first layer's, which mostly tells the word's form, would drown it.
After training, each LSTM's vector h is levelled to h C^(-1/4), where C is its covariance over the text, and scaled to
a variance of 1. Otherwise a few large directions would decide every cosine.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError
from trainers.base.options import option
from trainers.base.wording import _
from trainers.corpus.corpus import END, Symbols, Tokens
from trainers.model import Arrays, Matrix, Model
from trainers.models.elmo import inference
from trainers.models.method import Curve, Learnt, Method, Predictor, Reader
from trainers.models.neural.batches import SentenceLearner, SentenceOptions, in_batches, sentences_with_ends, weights_of
from trainers.models.neural.layers import chances_of, word_chances
from trainers.text_model import Ability


@dataclass(frozen=True, kw_only=True)
class ElmoOptions(SentenceOptions):
    vectors: str = option(
        "", _("Pre-trained vectors"), _("A space whose vectors go in beside the letters: english, or a file.")
    )
    tune_vectors: bool = option(False, _("Fine-tune them"), _("Otherwise the joined vectors are frozen."))
    hidden: int = option(
        0,
        _("LSTM cells"),
        _("0 takes as many as the dimensions. More are projected down to those, which is slower."),
        high=4096,
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hidden < self.dimensions:
            object.__setattr__(self, "hidden", self.dimensions)
        if self.tune_vectors and not self.vectors:
            raise UserError(_("There are no vectors to fine-tune. Name a space to join, such as english."))


class Static:
    """The joined vectors. A word that they lack gets zeros."""

    def __init__(self, words: Sequence[str], vectors: Matrix) -> None:
        self.rows = {word: row for row, word in enumerate(words)}
        self.vectors = vectors

    @classmethod
    def stored_in(cls, arrays: Arrays) -> "Static":
        static = cls(json.loads(arrays["static_words"].tobytes()), arrays["static"])
        if max(static.rows.values(), default=-1) >= len(static.vectors):
            raise ValueError("its joined words and vectors do not match")
        return static

    def arrays(self) -> Arrays:
        return {"static_words": np.frombuffer(json.dumps(list(self.rows)).encode(), np.int8), "static": self.vectors}

    def row(self, word: str) -> int:
        forms = word, word.lower(), word.lower().removesuffix("'s")
        return next((self.rows[form] for form in forms if form in self.rows), -1)

    def __call__(self, words: Sequence[str]) -> Matrix:
        rows = np.array(list(map(self.row, words)), int)
        found = np.zeros((len(words), self.vectors.shape[1]), np.float32)
        found[rows >= 0] = self.vectors[rows[rows >= 0]]
        return found


class Training(SentenceLearner):
    options: ElmoOptions

    def make_net(self) -> Any:
        from trainers.models.elmo.network import BiLm

        options = self.options
        names = self.symbols.names
        self._static = Static(*(self.corpus.joined or ([], np.zeros((0, 0), np.float32))))
        sizes = options.dimensions, options.hidden, options.samples
        return BiLm(self.counts, inference.spell(names), self._static(names), options.tune_vectors, *sizes)

    def vectors(self, count: int) -> Matrix:
        from trainers.models.neural.loop import measured

        rows = np.arange(min(count, len(self.corpus.words)))
        return np.vstack(
            [measured(self.net, self.net.embed, part) for part in np.array_split(rows, 1 + len(rows) // 2048)]
        )

    def axes(self) -> Matrix:
        from trainers.models.neural.loop import measured

        count = 0
        sums = np.zeros(())
        products = np.zeros(())
        for batch in in_batches(self._fixed(self.corpus.training_sample()), 4096):
            is_word = (batch >= 0) & (batch != self.symbols.end)
            x = measured(self.net, self.net.layers, batch)[is_word].transpose(1, 2, 0, 3).astype(np.float64)
            count += is_word.sum()
            sums = sums + x.sum(axis=2, keepdims=True)
            products = products + x.mT @ x
        variances, directions = np.linalg.eigh((products - sums.mT @ sums / count) / count)
        variances += 1e-3 * variances.mean(axis=2, keepdims=True) + 1e-9  # a short text does not fill every direction
        scales = variances**-0.25 / np.sqrt(np.sqrt(variances).mean(axis=2, keepdims=True))
        return ((directions * scales[:, :, None]) @ directions.mT).astype(np.float32)

    def finish(self) -> Learnt:
        static = self._static
        if self.options.tune_vectors:
            tuned = dict(zip(static.rows, static.vectors, strict=True))
            tuned |= zip(self.symbols.names, weights_of(self.net.static)["weight"], strict=True)
            static = Static(list(tuned), np.array(list(tuned.values())))
        arrays = weights_of(self.net.elmo) | {"axes": self.axes()} | self.output_layer() | static.arrays()
        return Learnt(self.vectors(len(self.corpus.words)), arrays, self.measures())


class Elmo(Reader, Predictor):
    """A layer is its forward state joined to its backward state. The input layer is there twice."""

    has_halves = True
    longest = 200

    def __init__(self, model: Model) -> None:
        self.symbols = Symbols(model.words)
        self.static = Static.stored_in(model.arrays)
        self.weights = model.arrays
        self.layer_count = 1 + inference.LAYERS
        chances = self.next_chances(np.zeros(1, np.int32))
        (states,) = self.states([[END]])
        width = states.shape[2] // 2
        if chances.shape != (len(self.symbols),) or self.weights["axes"].shape != (inference.LAYERS, 2, width, width):
            raise ValueError("its layers do not fit together")

    def _inputs(self, sentences: Sequence[Sequence[str]]) -> list[Matrix]:
        words = list(dict.fromkeys(word for sentence in sentences for word in (END, *sentence)))
        vectors = inference.embed(self.weights, words, self.static(words))
        rows = {word: row for row, word in enumerate(words)}
        return [vectors[[rows[word] for word in (END, *sentence, END)]] for sentence in sentences]

    def states(self, sentences: Sequence[Sequence[str]]) -> list[Matrix]:
        inputs = self._inputs(sentences)
        halves = zip(*(inference.run(self.weights, way, inputs) for way in inference.DIRECTIONS), strict=True)
        states = (inference.levelled(self.weights, np.stack(both, axis=2)) for both in halves)
        return [one.reshape(len(one), self.layer_count, -1)[1:-1] for one in states]

    def _ahead(self, sentence: Tokens) -> Matrix:
        """What the softmax reads before each word, and after the last."""
        words = [self.symbols.names[row] for row in sentence]
        return inference.run(self.weights, "forth", [self._inputs([words])[0][:-1]])[0][:, 1:].sum(axis=1)

    def next_chances(self, stream: Tokens) -> NDArray[np.float64]:
        return word_chances(self.weights, self._ahead(self.symbols.last_sentence(stream)[-self.longest :])[-1])

    def chances(self, stream: Tokens) -> NDArray[np.float64]:
        parts = sentences_with_ends(stream, self.symbols.end)
        found = [chances_of(self.weights, self._ahead(part[:-1]), part) for part in parts]
        return np.concatenate([[], *found])


ELMO = Method(
    name="elmo",
    title="ELMo",
    year=2018,
    summary=_("Two LSTMs read each sentence, one from each end, so a word's vector depends on its context."),
    options=ElmoOptions,
    curve=Curve(_("Loss per word"), _("The mean of the forward and the backward loss. Lower is better.")),
    learner=Training,
    predictor=Elmo,
    reader=Elmo,
    abilities=Ability.NEXT | Ability.CONTEXT,
    needs_torch=True,
)
