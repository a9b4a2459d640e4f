"""Labelled examples, the fair way to hold some out, and what a comparison found on them."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined
from trainers.text_model import MARK
from trainers.transfer.options import TransferOptions

_MOST_HELD_OUT = 2000  # they are read again after every pass


class Text(NamedTuple):
    """The classifier gets one vector for each span of characters."""

    text: str
    spans: tuple[tuple[int, int], ...]

    @classmethod
    def of_sentence(cls, text: str) -> "Text":
        """The span is the word in [[brackets]], or else all of it."""
        text = " ".join(text.split())
        if mark := MARK.search(text):
            return cls(
                text[: mark.start()] + mark[1] + text[mark.end() :], ((mark.start(), mark.start() + len(mark[1])),)
            )
        return cls(text, ((0, len(text)),))

    def marked(self, span: int = 0, reach: int = 1 << 30) -> str:
        """Return the marked text, with at most `reach` characters on each side of the span."""
        start, end = self.spans[span]
        if end - start == len(self.text):
            return self.text
        before = self.text[max(0, start - reach) : start]
        after = self.text[end : end + reach]
        before = "… " + before.partition(" ")[2] if start > reach else before
        after = after.rpartition(" ")[0] + " …" if end + reach < len(self.text) else after
        return f"{before}[[{self.text[start:end]}]]{after}"


class Example(NamedTuple):
    texts: tuple[Text, ...]  # two for a pair
    labels: tuple[str, ...]  # one, or one for each tagged word


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    kind: str  # a key of KINDS
    examples: list[Example]
    warnings: list[str] = field(default_factory=list)
    columns: str = ""  # which were read, in words

    def summary(self) -> str:
        counts = label_counts(self.examples)
        size = (
            counted(len(self.examples), "sentence pair")
            if self.kind == "pairs"
            else counted(len(self.examples), "sentence")
        )
        labels = counted(len(counts), "label")
        if self.kind == "words":
            return _(
                "{tagged_words} in {size}, with {labels}",
                tagged_words=counted(counts.total(), "tagged word"),
                size=size,
                labels=labels,
            )
        return _("{size}, with {labels}", size=size, labels=labels)


class Split(NamedTuple):
    training: list[Example]
    held_out: list[Example]
    warnings: list[str]


def label_counts(examples: Iterable[Example]) -> Counter[str]:
    return Counter(label for example in examples for label in example.labels)


def split(task: Task, options: TransferOptions) -> Split:
    """Each label is held out in the same share, and no sentence is on both sides."""
    keys = [[_bare(text.text) for text in example.texts] for example in task.examples]
    groups = _linked(keys)
    warnings = []
    if task.kind == "pairs" and max(map(len, groups)) > max(4, len(keys) / 5):
        groups = _linked([[frozenset(pair)] for pair in keys])
        warnings.append(_("These pairs share so many sentences that some are on both sides, though no pair is."))
    chance = random.Random(options.seed)
    counts = label_counts(task.examples)
    strata = defaultdict(list)  # a group with several labels counts for its rarest
    for group in chance.sample(groups, len(groups)):
        examples = [task.examples[at] for at in group]
        strata[min(label_counts(examples), key=lambda label: (counts[label], label))].append(examples)
    kept: list[list[Example]] = []
    held: list[list[Example]] = []
    owed = 0.0
    for first, *rest in strata.values():  # every label keeps an example to learn from
        kept.append(list(first))
        held.append([])
        owed += (len(first) + sum(map(len, rest))) * options.held_out / 100
        for examples in rest:
            is_held = len(examples) < 2 * owed
            (held if is_held else kept)[-1].extend(examples)
            if is_held:
                owed -= len(examples)
        owed = min(owed, 0.5)  # only rounding is carried over to the next label
    training = _evenly(kept, options.examples)
    held_out = _evenly(held, _MOST_HELD_OUT)
    if not held_out or len(label_counts(training)) < 2:
        raise UserError(
            _(
                "{name} has too few different examples to hold some out and learn from the rest. "
                "Give each label at least four, and better fifty.",
                name=task.name,
            )
        )
    if len(training) < (whole := sum(map(len, kept))):
        warnings.append(
            _(
                "Training uses {count:,} of the {whole:,} examples that are not held out.",
                count=len(training),
                whole=whole,
            )
        )
    if unseen := sorted(label_counts(held_out).keys() - label_counts(training).keys()):
        warnings.append(
            _("No example to train on has {unseen}, so those answers are all wrong.", unseen=listed(unseen))
        )
    return Split(training, held_out, warnings)


def listed(names: Sequence[str], most: int = 6) -> str:
    first = joined(", ", (quoted(name, 24) for name in names[:most]))
    if len(names) > most:
        return _("{names} and {count:,} more", names=first, count=len(names) - most)
    return first


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text


def _linked(keys: Sequence[Sequence[Hashable]]) -> list[list[int]]:
    """Return the places, in groups that share no key."""
    places = defaultdict(list)
    seen = set[int]()
    groups = []
    for at, own in enumerate(keys):
        for key in own:
            places[key].append(at)
    for start in range(len(keys)):
        group = []
        waiting = [start]
        while waiting:
            if (at := waiting.pop()) not in seen:
                seen.add(at)
                group.append(at)
                waiting += [other for key in keys[at] for other in places.pop(key, ())]
        if group:
            groups.append(sorted(group))
    return groups


def _evenly(strata: list[list[Example]], most: int) -> list[Example]:
    """Take at most that many, with the strata in proportion, and the first of each before any second."""
    ranked = [(at / len(stratum), example) for stratum in strata for at, example in enumerate(stratum)]
    return [example for _rank, example in sorted(ranked, key=lambda pair: pair[0])[:most]]


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share of so many answers."""
    square = 1.96**2
    middle = share * count + square / 2
    half = math.sqrt(square * (count * share * (1 - share) + square / 4))
    return max(0, (middle - half) / (count + square)), min(1, (middle + half) / (count + square))


class Trial(NamedTuple):
    """One way of training, as it is after its latest pass."""

    by_epoch: list[float]  # the held-out accuracy
    answers: list[str]
    mix: list[float]  # each layer's share, with the input layer first
    gamma: float
    rate: float  # of the model's own weights
    seconds: float

    @property
    def accuracy(self) -> float:
        return self.by_epoch[-1]

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.accuracy, len(self.answers))


@dataclass(frozen=True, eq=False)
class Outcome:
    task: str
    kind: str
    model: str
    options: TransferOptions
    trained_on: int  # examples
    held_out: list[Example]
    commonest: str  # of the labels in training
    lm_weight: float  # 0 unless a language-model loss joins in fine-tuning
    warnings: list[str]
    trials: dict[str, Trial] = field(default_factory=dict)  # by the keys of WAYS

    @property
    def truths(self) -> list[str]:
        return [label for example in self.held_out for label in example.labels]

    @property
    def baseline(self) -> float:
        """Return the accuracy of always answering the commonest label."""
        return self.truths.count(self.commonest) / len(self.truths)
