"""What a training method has to provide. Listing the methods loads neither numba nor torch."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from trainers.base.options import Options, Value
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.corpus.corpus import Symbols, Tokens
from trainers.corpus.options import CorpusOptions
from trainers.corpus.subwords import Subwords
from trainers.model import Arrays, Matrix, Model
from trainers.models.options import RunOptions, SegmentOptions, TrainOptions
from trainers.text_model import Ability

_Options_co = TypeVar("_Options_co", bound=RunOptions, covariant=True)


@dataclass(frozen=True)
class Learnt:
    vectors: Matrix | None  # of the first words, if not of all
    arrays: Arrays = field(default_factory=dict)
    measures: dict[str, float] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


class Learner(ABC):
    """A model in training."""

    points = 100  # on its learning curve

    @abstractmethod
    def steps(self) -> Generator[float, None, None]:
        """Train, and yield the share that is done several times a second. It may be closed at any yield."""

    @abstractmethod
    def loss(self, *, held_out: bool) -> float:
        """Measure the loss on a fixed sample of the held-out text, or of the training text."""

    def is_keepable(self, done: float) -> bool:
        """Say whether there is a model to keep, if training stops here."""
        return done * self.points >= 1

    def guides(self) -> dict[str, float]:
        """Return the held-out losses of simpler models, to draw beside the curve."""
        return {}

    def vectors(self, count: int) -> Matrix | None:
        """Return the vectors of the first `count` words as they are now."""
        return None

    @abstractmethod
    def finish(self) -> Learnt: ...


class Predictor(ABC):
    """A language model. A stream is symbols from the start of a sentence, with the end symbol after each sentence."""

    symbols: Symbols

    @abstractmethod
    def next_chances(self, stream: Tokens) -> NDArray[np.float64]:
        """Return each symbol's probability of coming next."""

    @abstractmethod
    def chances(self, stream: Tokens) -> NDArray[np.float64]:
        """Return the probability of each symbol of the stream, given those before it."""

    def loss(self, stream: Tokens) -> float:
        """Return the loss in nats a symbol, which is the logarithm of the perplexity."""
        return float(-np.log(self.chances(stream).clip(min=1e-300)).mean())


class Reader(ABC):
    """A model that gives a word a vector for each of its layers, which depends on the sentence."""

    symbols: Symbols
    layer_count: int  # with the input layer
    longest: int  # words in a sentence
    has_halves = False  # whether a vector is a forward state joined to a backward one

    @abstractmethod
    def states(self, sentences: Sequence[Sequence[str]]) -> list[Matrix]:
        """Return (words, layers, dimensions) for each sentence."""

    def attention(self, words: Sequence[str]) -> tuple[list[str], Matrix]:
        """Return the tokens, and (layers, heads, tokens that look, tokens that are looked at)."""
        raise NotImplementedError

    def gap_chances(self, before: Sequence[str], after: Sequence[str]) -> NDArray[np.float64]:
        """Return each symbol's probability of standing between those words."""
        raise NotImplementedError

    def head(self, top: Matrix) -> NDArray[np.float64]:
        """Return each symbol's probability under the masked-word head, for each state of the last layer."""
        raise NotImplementedError

    def follows(self, first: Sequence[str], second: Sequence[str]) -> float:
        raise NotImplementedError


class Curve(NamedTuple):
    """What a method's learning curve shows."""

    y_label: str
    caption: str
    x_label: str = _("Epochs")
    span: str = "epochs"  # the option that gives its length


@dataclass(frozen=True, kw_only=True)
class Method(Generic[_Options_co]):
    """A way to train a model: of words from plain text, or of segmenting from sentences whose words are known."""

    name: str  # as typed in commands
    title: str
    year: int | None = None
    summary: str
    options: type[_Options_co]
    curve: Curve | Callable[[Mapping[str, Value]], Curve]  # a function, if the options decide what is measured
    learner: Callable[[Any, Any, Report], Learner]  # takes a Corpus or a segmenter's Material, and its own options
    segmenter: Callable[[Model], Any] | None = None  # gives a `trainers.segment.segmenter.Segmenter`
    predictor: Callable[[Model], Predictor] | None = None
    reader: Callable[[Model], Reader] | None = None
    abilities: Ability = Ability.NOTHING
    subwords: Callable[[Model], Subwords] | None = None
    has_vectors: bool = True
    needs_torch: bool = False

    def own_options(self) -> list[str]:
        """Return the options that are not those of a corpus. The ones that every method has come last."""
        if issubclass(self.options, SegmentOptions):
            return sorted(self.options.specs(), key=lambda name: name in SegmentOptions.specs())
        names = [name for name in self.options.specs() if name not in CorpusOptions.specs()]
        return sorted(names, key=lambda name: name in TrainOptions.specs())

    def curve_for(self, values: Mapping[str, Value]) -> Curve:
        """Return what the learning curve shows under those values of the options."""
        return self.curve if isinstance(self.curve, Curve) else self.curve(values)

    def span(self, options: Options) -> int:
        """Return the length of the learning curve, such as the number of epochs."""
        values = options.values()
        return int(values.get(self.curve_for(values).span, 1))
