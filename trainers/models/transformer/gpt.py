"""A small GPT (Radford et al. 2018): a transformer in which each place sees only itself and those before it.

x = a word's vector + its place's vector
each layer:  x += attention(norm(x));  x += feed-forward(norm(x))
attention = softmax(Q Kᵀ / √d, with later places masked out) V,  in several heads
loss = -Σ log P(word[t] | the words before it)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError
from trainers.base.options import option
from trainers.base.wording import _
from trainers.corpus.corpus import END, Symbols, Tokens
from trainers.model import Matrix, Model
from trainers.models.method import Curve, Learnt, Method, Predictor, Reader
from trainers.models.neural.batches import LONGEST, SentenceLearner, SentenceOptions, sentences_with_ends, weights_of
from trainers.models.neural.layers import chances_of, word_chances
from trainers.models.transformer import inference
from trainers.text_model import Ability


@dataclass(frozen=True, kw_only=True)
class TransformerOptions(SentenceOptions):
    layers: int = option(2, _("Layers"), _("Transformer blocks."), low=1, high=24)
    heads: int = option(4, _("Attention heads"), _("They must divide the dimensions evenly."), low=1, high=32)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dimensions % self.heads:
            fitting = max(count for count in range(1, self.heads) if self.dimensions % count == 0)
            raise UserError(
                _(
                    "{dimensions} dimensions do not divide evenly into {heads} heads. Set the heads to {fitting}.",
                    dimensions=self.dimensions,
                    heads=self.heads,
                    fitting=fitting,
                )
            )


class TransformerTraining(SentenceLearner):
    options: TransformerOptions

    def shape(self) -> tuple[Matrix, int, int, int, int, int]:
        options = self.options
        return self.counts, options.dimensions, options.layers, options.heads, LONGEST, options.samples

    def make_net(self) -> Any:
        from trainers.models.transformer.network import Gpt

        return Gpt(*self.shape())

    def vectors(self, count: int) -> Matrix:
        return weights_of(self.net.body.table)["weight"][: min(count, len(self.corpus.words))]

    def finish(self) -> Learnt:
        weights = {name.removeprefix("body."): values for name, values in weights_of(self.net).items()}
        arrays = {name: values for name, values in weights.items() if not name.startswith("softmax.")}
        vectors, arrays["special_vectors"] = np.split(arrays.pop("table.weight"), [len(self.corpus.words)])
        return Learnt(vectors, arrays | self.output_layer(), self.measures())


class TransformerReader(Reader):
    """`before` and `after` are the marks that go round a sentence."""

    causal: bool
    before: tuple[str, ...]
    after: tuple[str, ...]
    longest = LONGEST - 2

    def __init__(self, model: Model, marks: Sequence[str] = ()) -> None:
        assert model.vectors is not None
        self.options = TransformerOptions.from_values(model.record.options)
        self.symbols = Symbols(model.words)
        self.weights = model.arrays | {"table.weight": np.vstack([model.vectors, model.arrays["special_vectors"]])}
        self.layer_count = 1 + self.options.layers
        self._rows = self.symbols.rows | {mark: len(self.symbols) + at for at, mark in enumerate(marks)}
        chances = word_chances(self.weights, self.run([END] * LONGEST, second_from=1).states[0, -1])
        if len(self.weights["table.weight"]) != len(self.symbols) + len(marks) or len(chances) != len(self.symbols):
            raise ValueError("its layers do not fit together")

    def rows(self, tokens: Sequence[str]) -> Tokens:
        return np.array([self._rows.get(token, self.symbols.unknown) for token in tokens], np.int32)

    def run(self, tokens: Sequence[str], second_from: int = LONGEST) -> inference.Pass:
        rows = self.rows(tokens)
        options = self.options
        segments = (np.arange(len(rows)) >= second_from).astype(np.int32)
        return inference.run(self.weights, rows, segments, options.layers, options.heads, causal=self.causal)

    def states(self, sentences: Sequence[Sequence[str]]) -> list[Matrix]:
        return [self.run([*self.before, *words, *self.after]).states[1 : 1 + len(words)] for words in sentences]

    def attention(self, words: Sequence[str]) -> tuple[list[str], Matrix]:
        tokens = [*self.before, *words[: self.longest], *self.after]
        return tokens, self.run(tokens).attention


class Gpt(TransformerReader, Predictor):
    causal = True
    before = (END,)
    after = ()

    def _ahead(self, sentence: Tokens) -> Matrix:
        return self.run([END, *(self.symbols.names[row] for row in sentence[-self.longest :])]).states[:, -1]

    def next_chances(self, stream: Tokens) -> NDArray[np.float64]:
        return word_chances(self.weights, self._ahead(self.symbols.last_sentence(stream))[-1])

    def chances(self, stream: Tokens) -> NDArray[np.float64]:
        found = list[float]()
        for part in sentences_with_ends(stream, self.symbols.end):
            head = part[: self.longest + 1]
            found += chances_of(self.weights, self._ahead(head[:-1]), head).tolist()
            found += [self.next_chances(part[at - self.longest : at])[part[at]] for at in range(len(head), len(part))]
        return np.array(found)


GPT = Method(
    name="gpt",
    title="GPT",
    year=2018,
    summary=_("A small transformer predicts each word from those before it, by attending to them."),
    options=TransformerOptions,
    curve=Curve(
        _("Loss per word"), _("The logarithm of the perplexity, on a fixed sample of sentences. Lower is better.")
    ),
    learner=TransformerTraining,
    predictor=Gpt,
    reader=Gpt,
    abilities=Ability.NEXT | Ability.CONTEXT | Ability.ATTENTION,
    needs_torch=True,
)
