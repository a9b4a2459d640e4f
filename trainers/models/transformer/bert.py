"""A small BERT (Devlin et al. 2019): GPT's transformer, but every place sees every other.

input:  [CLS] a sentence [SEP] the next sentence, or half the time a random one [SEP]
15% of the words are chosen; of those 80% become [MASK], 10% a random word, and 10% stay
loss = -mean log P(chosen word | the input) - log P(whether the second sentence follows | the state of [CLS])
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.wording import _
from trainers.corpus.corpus import Tokens
from trainers.model import Matrix, Model
from trainers.models.method import Curve, Learnt, Method
from trainers.models.neural.batches import LONGEST
from trainers.models.neural.layers import linear, sigmoid, word_chances
from trainers.models.transformer.gpt import TransformerOptions, TransformerReader, TransformerTraining
from trainers.text_model import MASK, Ability

CLS = "[CLS]"
SEP = "[SEP]"
_CHOSEN = 0.15
_WEAK = _(
    "It guesses hidden words little better than their frequencies do. BERT learns from only 15% of the words in an "
    "epoch, so it needs many more epochs, or much more text, than GPT."
)


def fitted(first: Any, second: Any) -> tuple[Any, Any]:
    """The end of one sentence and the start of another, short enough to go in together."""
    room = LONGEST - 3
    first = first[-max(room // 2, room - len(second)) :]
    return first, second[: room - len(first)]


def masked_pairs(sentences: list[Tokens], symbols: int, random: np.random.Generator, *, for_test: bool) -> list[Tokens]:
    """Each (places, 4), as `network.Bert` takes them. In a test, every chosen word becomes [MASK]."""
    start, gap, mask = range(symbols, symbols + 3)
    examples = []
    for at in range(len(sentences)):
        other = at + 1 if at + 1 < len(sentences) and random.random() < 0.5 else int(random.integers(len(sentences)))
        first, second = fitted(sentences[at], sentences[other])
        rows = np.concatenate([[start], first, [gap], second, [gap]])
        words = np.flatnonzero(rows < symbols)
        chosen = random.permutation(words)[: max(1, int(_CHOSEN * len(words) + random.random()))]
        example = np.full((len(rows), 4), -1, np.int32)
        example[:, 0] = rows
        example[:, 1] = np.arange(len(rows)) > len(first) + 1
        example[:, 3] = other == at + 1
        fate = random.random(len(chosen))
        strangers = random.integers(symbols, size=len(chosen))
        if for_test:
            fate[:] = 0
        example[chosen, 0] = np.where(fate < 0.8, mask, np.where(fate < 0.9, strangers, rows[chosen]))
        example[chosen, 2] = rows[chosen]
        examples.append(example)
    return examples


class Training(TransformerTraining):
    def make_net(self) -> Any:
        from trainers.models.transformer.network import Bert

        self.counts[self.symbols.end] = 0.5  # it is never a hidden word, and would weaken the unigram model
        return Bert(*self.shape())

    def examples(self, sentences: list[Tokens], random: np.random.Generator, *, for_test: bool) -> list[Tokens]:
        return masked_pairs(sentences, len(self.symbols), random, for_test=for_test)

    def targets(self, batch: Tokens) -> Tokens:
        return batch[:, :, 2][batch[:, :, 2] >= 0]

    def finish(self) -> Learnt:
        learnt = super().finish()  # a word with both its sides known is no match for one that is predicted
        measures = learnt.measures
        is_weak = bool(measures) and measures["perplexity"] > 0.7 * measures["unigram_perplexity"]
        masked = {f"masked_{name}": value for name, value in measures.items()}
        return replace(learnt, measures=masked, warnings=[_WEAK] if is_weak else [])


class Bert(TransformerReader):
    causal = False
    before = (CLS,)
    after = (SEP,)

    def __init__(self, model: Model) -> None:
        super().__init__(model, (CLS, SEP, MASK))
        self.follows([MASK], [MASK])

    def gap_chances(self, before: Sequence[str], after: Sequence[str]) -> NDArray[np.float64]:
        before, after = fitted(list(before), list(after))
        return self.head(self.run([CLS, *before, MASK, *after, SEP]).states[1 + len(before), -1])

    def head(self, top: Matrix) -> NDArray[np.float64]:
        return word_chances(self.weights, top)

    def follows(self, first: Sequence[str], second: Sequence[str]) -> float:
        first, second = fitted(list(first), list(second))
        top = self.run([CLS, *first, SEP, *second, SEP], len(first) + 2).states[0, -1]
        return float(sigmoid(linear(self.weights, "follows", np.tanh(linear(self.weights, "pool", top))))[0])


BERT = Method(
    name="bert",
    title="BERT",
    year=2018,
    summary=_("A small transformer fills in hidden words from both sides, and judges whether two sentences join."),
    options=TransformerOptions,
    curve=Curve(_("Loss per hidden word"), _("The loss on a fixed sample of masked words. Lower is better.")),
    learner=Training,
    reader=Bert,
    abilities=Ability.GAP | Ability.FOLLOWS | Ability.CONTEXT | Ability.ATTENTION,
    needs_torch=True,
)
