"""What can be asked of a model about typed text, whether it was trained here or elsewhere."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, check_count, option
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.text.han import Chinese

MASK = "[MASK]"
MARK = re.compile(r"\[\[\s*(\S.*?)\s*\]\]")  # round the word that is meant
MOST_ATTENDED = 48  # tokens
MOST_SAMPLES = 10_000
LONGEST_TEXT = 1_000_000  # characters


class Ability(Flag):
    NOTHING = 0
    NEXT = auto()
    GAP = auto()
    FOLLOWS = auto()
    ATTENTION = auto()
    CONTEXT = auto()
    GUESS = NEXT | GAP


_LACKS = {
    Ability.GUESS: _("{name} does not predict words. Use ngram, nnlm, elmo, gpt or bert."),
    Ability.NEXT: _(
        "{name} does not write from left to right, so it has no continuations. Use ngram, nnlm, elmo or gpt."
    ),
    Ability.FOLLOWS: _("{name} was not taught whether one sentence follows another. Use a BERT model that was."),
    Ability.ATTENTION: _("{name} has no attention. Use a GPT or BERT model."),
    Ability.CONTEXT: _("{name} gives a word no vector that depends on its sentence. Use an ELMo, GPT or BERT model."),
}


class Occurrence(NamedTuple):
    """A word in a sentence: text[start:end]."""

    text: str
    start: int
    end: int

    @property
    def parts(self) -> tuple[str, str, str]:
        return self.text[: self.start], self.text[self.start : self.end], self.text[self.end :]

    @property
    def marked(self) -> str:
        return "{}[[{}]]{}".format(*self.parts)


class Guess(NamedTuple):
    word: str
    probability: float


class Surprise(NamedTuple):
    word: str
    bits: float  # -log2 of its probability
    known: bool  # otherwise the bits are those of any rare word


class Attention(NamedTuple):
    tokens: list[str]
    weights: Matrix  # (layers, heads, tokens that look, tokens that are looked at)


class Traits(NamedTuple):
    name: str
    abilities: Ability
    has_halves: bool = False  # a vector is a forward state joined to a backward one
    chinese: Chinese = Chinese.NONE  # in its vocabulary

    def require(self, ability: Ability) -> None:
        if not self.abilities & ability:
            raise self.lack(ability)

    def lack(self, ability: Ability) -> UserError:
        return UserError(_LACKS[ability].format(name=self.name))


@dataclass(frozen=True, kw_only=True)
class SampleOptions(Options):
    temperature: float = option(
        1.0, _("Temperature"), _("Under 1 favours likely words; 0 always takes the likeliest."), high=10
    )
    length: int = option(
        25, _("Maximum length"), _("In words. A continuation also ends with its sentence."), low=1, high=1000
    )
    seed: int = option(1, _("Seed"), _("The same seed gives the same samples."), high=2**31 - 1)


class TextModel(ABC):
    """Any thread may ask. A question that the model has not the ability for is refused."""

    traits: Traits

    def next_words(self, text: str, count: int, report: Report = silent) -> list[Guess]:
        """The likeliest words for the first [MASK], or else for the end of the text."""
        raise self.traits.lack(Ability.GUESS)

    def surprises(self, text: str, report: Report = silent) -> dict[int, Surprise]:
        """By the word's place: the characters before it, spaces aside. That lines up models that split differently."""
        raise self.traits.lack(Ability.GUESS)

    def unknown_words(self, text: str) -> list[str]:
        """List the words of the text that the model reads as any rare word."""
        return [one.word for one in self.surprises(text).values() if not one.known]

    def samples(self, text: str, count: int, options: SampleOptions, report: Report = silent) -> list[str]:
        """Ways to finish the sentence."""
        raise self.traits.lack(Ability.NEXT)

    def follows(self, first: str, second: str, report: Report = silent) -> float:
        raise self.traits.lack(Ability.FOLLOWS)

    def attention(self, text: str, report: Report = silent) -> Attention:
        raise self.traits.lack(Ability.ATTENTION)

    @abstractmethod
    def encode(self, occurrences: Sequence[Occurrence], report: Report = silent) -> Matrix:
        """(occurrences, layers, dimensions), with the input layer first."""

    def substitutes(self, top: Matrix, count: int, report: Report = silent) -> list[list[Guess]]:
        """List the whole words that the model would put in each occurrence's place, the likeliest first.

        `top` is the last layer of `encode`, as (occurrences, dimensions). The masked-word head reads it although the
        word was not masked, so the word itself is usually among them. A model with no such head gives empty lists.
        """
        return [[] for _vector in top]

    def _check(self, ability: Ability, *texts: str) -> None:
        self.traits.require(ability)
        check_text(*texts)
        for text in texts:
            if len(text) > LONGEST_TEXT:
                raise UserError(
                    _(
                        "The text has {count:,} characters, and a model reads at most {longest_text:,} at a time. "
                        "Give it in parts.",
                        count=len(text),
                        longest_text=LONGEST_TEXT,
                    )
                )


def check_samples(count: object) -> None:
    check_count(count, 0, MOST_SAMPLES, _("The number of samples"))


def check_text(*texts: object) -> None:
    for text in texts:
        if not isinstance(text, str):
            raise UserError(_("A sentence must be given as text, not as {name}.", name=type(text).__name__))


def check_occurrences(occurrences: Sequence[Occurrence]) -> None:
    if not occurrences:
        raise UserError(_("There is no sentence to read. Give at least one that holds the word."))


def empty_mark(occurrence: Occurrence) -> UserError:
    return UserError(
        _("The mark in {marked} holds no word. Put one between the brackets.", marked=quoted(occurrence.marked))
    )


def likeliest(words: Sequence[str], chances: NDArray[np.floating], count: int) -> list[Guess]:
    """Return the `count` words of the highest probability, the likeliest first."""
    best = np.argpartition(-chances, count)[:count] if count < len(chances) else np.arange(len(chances))
    return [Guess(words[row], float(chances[row])) for row in sorted(best.tolist(), key=lambda row: -chances[row])]


def draw(chances: NDArray[np.float64], temperature: float, random: np.random.Generator) -> int:
    if temperature < 1e-3:
        return int(chances.argmax())
    sums = np.cumsum((chances.clip(min=0) / chances.max()) ** (1 / temperature))
    return int(np.searchsorted(sums, random.random() * sums[-1], side="right"))


def cropped(length: int, start: int, end: int, most: int) -> slice:
    """At most `most` places of `length`, as evenly as can be round start:end."""
    first = min(start, max(0, min(length - most, (start + end - most) // 2)))
    return slice(first, first + most)
