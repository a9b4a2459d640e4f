"""Options that several methods share, so that each has one spelling and one wording."""

from dataclasses import dataclass
from typing import Self

from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.text.decoding import encoding_option


def _seed() -> int:
    return option(
        1, _("Seed"), _("Fixes the random numbers, so that a run can be repeated."), high=2**31 - 1, advanced=True
    )


@dataclass(frozen=True, kw_only=True)
class TrainOptions(CorpusOptions):
    """The options of every method that learns from plain text."""

    threads: int = option(0, _("Threads"), _("0 uses every core; only 1 repeats exactly."), high=256, advanced=True)
    seed: int = _seed()

    def for_text(self, words: int) -> Self:
        """Return these options with whatever was left to the size of the text filled in."""
        return self

    def overtrains(self, words: int) -> bool:
        """Tell whether a held-out loss that rises on a text of that size means that there were too many passes."""
        return True


@dataclass(frozen=True, kw_only=True)
class SegmentOptions(Options):
    """The options of every method that learns to segment, from sentences whose words are known."""

    held_out: int = option(
        100,
        _("Sentences held out"),
        _("Kept back to score the model: at most a tenth of them. 0 trains on all."),
        high=100_000,
        advanced=True,
    )
    encoding: str = encoding_option(advanced=True)
    column: str = option("", _("Column of a table"), CorpusOptions.specs()["column"].detail, advanced=True)
    threads: int = option(
        0, _("Threads"), _("0 uses every core. Only rnn and lstm use several."), high=256, advanced=True
    )
    seed: int = _seed()


RunOptions = TrainOptions | SegmentOptions


def dimensions(default: int) -> int:
    return option(default, _("Dimensions"), _("How many numbers stand for each word."), low=2, high=1024)


def window(default: int, high: int = 50) -> int:
    return option(
        default, _("Window size"), _("How many words on each side count as a word's context."), low=1, high=high
    )


def epochs(default: int) -> int:
    return option(default, _("Epochs"), _("How many times training goes through all its data."), low=1, high=1000)


def learning_rate(default: float, detail: str, high: float = 1) -> float:
    return option(default, _("Learning rate"), detail, low=1e-5, high=high, advanced=True)


def samples() -> int:
    detail = _(
        "How many other words the right one is scored against at each step, by importance sampling. 0 takes every "
        "word, slowly."
    )
    return option(512, _("Softmax samples"), detail, high=100_000, advanced=True)


def memory(beyond: str) -> int:
    return option(
        1000,
        _("Memory (MB)"),
        _("The most memory that the counts may take. {beyond}", beyond=beyond),
        low=1,
        high=1_000_000,
        advanced=True,
    )
