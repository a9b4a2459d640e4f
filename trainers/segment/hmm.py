"""A hidden Markov model, whose states are the tags (Rabiner 1989).

    P(characters, tags) = P(tag_1) Π P(tag_i | tag_(i-1)) Π P(character_i | tag_i)

The three tables are counted from tagged text. Baum-Welch then counts again on text with no tags, with each tag weighted
by its probability under the tables so far.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import option
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.model import Matrix, Model
from trainers.models.method import Curve, Learner, Learnt, Method
from trainers.models.options import SegmentOptions
from trainers.segment.characters import B, Codes, E, S
from trainers.segment.lines import CAN_FOLLOW, Lines, Places
from trainers.segment.segmenter import TRANSITIONS, Alphabet, Material, Segmenter

_NEVER = 1e-30  # in place of 0, whose logarithm a model file cannot hold
_CAN_BEGIN = CAN_FOLLOW[S]


@dataclass(frozen=True, kw_only=True)
class HmmOptions(SegmentOptions):
    unlabelled: str = option(
        "", _("Unlabelled text"), _("A file of raw text. Baum-Welch learns from it after counting.")
    )
    epochs: int = option(
        5, _("Baum-Welch iterations"), _("They run only if there is unlabelled text."), low=1, high=1000
    )
    smoothing: float = option(
        0.05,
        _("Pseudocount"),
        _("What is added to each count, so that nothing unseen is impossible."),
        low=1e-6,
        high=1000,
        advanced=True,
    )
    learning_rate: float = option(
        0.5,
        _("Learning rate"),
        _(
            "The share of each iteration's estimate that is taken. At 1 the counts from the tagged text are forgotten "
            "at once."
        ),
        low=1e-3,
        high=1,
        advanced=True,
    )


class Tables(NamedTuple):
    """Counts, probabilities, or their logarithms."""

    first: NDArray[Any]  # (tags,)
    transitions: NDArray[Any]  # (tags, tags)
    emissions: NDArray[Any]  # (tags, characters + 1), the last for any unknown one

    def logarithms(self) -> "Tables":
        return Tables(*(np.log(table.clip(min=_NEVER)).astype(np.float32) for table in self))

    def scores(self, rows: Codes, starts: Places) -> Matrix:
        scores = self.emissions.T[rows]
        scores[starts[:-1][np.diff(starts) > 0]] += self.first
        return scores


def _shares(counts: NDArray[Any]) -> NDArray[np.float64]:
    return counts / counts.sum(axis=-1, keepdims=True).clip(min=1e-300)


class Hmm(Segmenter):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._alphabet = Alphabet(model.words)
        self._logs = Tables(self.array("first", 4), self.transitions, self.array("emissions", 4, len(model.words) + 1))
        self.parameters = self._logs.emissions.size + int(CAN_FOLLOW.sum() + _CAN_BEGIN.sum())

    def scores(self, lines: Lines) -> Matrix:
        return self._logs.scores(self._alphabet.rows(self.seen(lines)[0]), lines.starts)

    def log_likelihood(self, lines: Lines) -> float:
        """Return log P(characters), summed over every tagging by the forward algorithm."""
        from trainers.segment.kernels import forward_backward

        return forward_backward(self.scores(lines), self.transitions, lines.starts)[0]

    def sample(self, length: int, random: np.random.Generator) -> list[str]:
        """Draw so many words, as the model believes that text is made."""
        first, transitions, emissions = (np.exp(table.astype(np.float64)) for table in self._logs)
        emissions = _shares(emissions[:, :-1])
        words: list[str] = []
        tag = int(random.choice(4, p=_shares(first)))
        for _step in range(100 * length):  # a model can be made that never ends a word
            character = self.model.words[random.choice(emissions.shape[1], p=emissions[tag])]
            words.append(character if tag in (B, S) or not words else words.pop() + character)
            if tag in (E, S) and len(words) == length:
                break
            tag = int(random.choice(4, p=_shares(transitions[tag])))
        return words


class _Learner(Learner):
    def __init__(self, material: Material, options: HmmOptions, report: Report) -> None:
        self._material = material
        self._options = options
        self.points = options.epochs if material.unlabelled else 1
        lines = material.training.lines
        tags = material.training.tags
        pairs = np.zeros((4, 4))
        is_inside = np.ones(len(tags), bool)
        is_inside[lines.starts[:-1]] = False
        np.add.at(pairs, (np.roll(tags, 1)[is_inside], tags[is_inside]), 1)
        added = (options.smoothing * possible for possible in (_CAN_BEGIN, CAN_FOLLOW, 1))
        counts = self._counted(lines, np.eye(4)[tags], pairs)
        self._tables = Tables(*(_shares(table + more) for table, more in zip(counts, added, strict=True)))

    def _counted(self, lines: Lines, chances: NDArray[Any], pairs: NDArray[Any]) -> Tables:
        rows = self._material.alphabet.rows(lines.seen[0])
        size = len(self._material.characters) + 1
        emissions = np.array([np.bincount(rows, column, size) for column in chances.T])
        return Tables(chances[lines.starts[:-1]].sum(axis=0), pairs, emissions)

    def _expected(self, lines: Lines) -> tuple[float, NDArray[Any], NDArray[Any]]:
        from trainers.segment.kernels import forward_backward

        logs = self._tables.logarithms()
        scores = logs.scores(self._material.alphabet.rows(lines.seen[0]), lines.starts)
        return forward_backward(scores, logs.transitions, lines.starts)

    def steps(self) -> Generator[float, None, None]:
        # EM's bound on the likelihood is concave in the tables, so part of a step cannot lower the likelihood either.
        share = self._options.learning_rate
        for done in range(1, self.points + 1):
            if lines := self._material.unlabelled:
                fresh = self._counted(lines, *self._expected(lines)[1:])
                mixed = ((1 - share) * old + share * _shares(new) for old, new in zip(self._tables, fresh, strict=True))
                self._tables = Tables(*map(_shares, mixed))
            yield done / self.points

    def loss(self, *, held_out: bool) -> float:
        lines = (not held_out and self._material.unlabelled) or self._material.sample(held_out).lines
        return -self._expected(lines)[0] / len(lines.text)

    def finish(self) -> Learnt:
        first, transitions, emissions = self._tables.logarithms()
        return Learnt(None, {"first": first, TRANSITIONS: transitions, "emissions": emissions})


HMM = Method(
    name="hmm",
    title="HMM",
    summary=_("Counts which tag follows which, and which characters each tag has. It sees one character at a time."),
    options=HmmOptions,
    curve=lambda options: Curve(
        _("Loss"),
        _("−log P(text), for each character. Baum-Welch never raises it on the unlabelled text."),
        _("Iterations"),
        "epochs" if options.get("unlabelled") else "",
    ),
    learner=_Learner,
    segmenter=Hmm,
    has_vectors=False,
)
