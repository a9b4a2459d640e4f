"""A first look at what pre-training adds, which takes seconds and needs no torch.

One linear classifier, a logistic regression, learns the task from two kinds of features: the words of each example,
weighted by tf-idf, which owe nothing to any pre-training; and the frozen layers of a model, side by side. Each learns
from more and more of the examples, and is tested on the same held-out ones.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.formats.table import Table
from trainers.base.progress import Progress, Report, silent
from trainers.base.threads import one_blas_thread
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.text.han import HAN
from trainers.text_model import Occurrence, TextModel
from trainers.transfer.options import TransferOptions
from trainers.transfer.task import Example, Task, label_counts, split, wilson_interval

FEATURES = {"words": _("No pre-training"), "model": _("Pre-trained")}
MOST_LABELLED = 1000  # sentences, pairs or tagged words, to train on and again to test on
_HALVINGS = 4
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")
# Inverse strengths of the penalty. A tf-idf row has length 1, and a standardised row is far longer.
_C = {"words": 100.0, "model": 0.1}
Item = tuple[Occurrence, ...]  # what gets one label: a sentence or a word in it, or a pair of them


@dataclass(frozen=True, eq=False)
class Probe:
    task: str
    model: str
    sizes: list[int]  # how many labelled items were learnt from, in rising order
    accuracies: dict[str, list[float]]  # by the keys of FEATURES, for each size
    tested: int
    baseline: float  # the accuracy of always answering the commonest label

    def interval(self, features: str) -> tuple[float, float]:
        return wilson_interval(self.accuracies[features][-1], self.tested)


def probe(model: TextModel, task: Task, options: TransferOptions, report: Report = silent) -> Probe:
    """The examples are split as for the full comparison. The held-out labels only score: they choose nothing."""
    training, held_out, _warnings = split(task, options)
    training = _at_most(training)
    items, labels = _items(training + _at_most(held_out))
    count = label_counts(training).total()
    truths = labels[count:]
    vectors = _encoded(model, items, report)
    words = [_words(item) for item in items]
    fewest = 2 * len(set(labels[:count]))
    halves = [count >> times for times in range(_HALVINGS, 0, -1)]
    sizes = [*(size for size in halves if size >= fewest and len(set(labels[:size])) > 1), count]
    accuracies: dict[str, list[float]] = {name: [] for name in FEATURES}
    for size in sizes:
        report(Progress(_("Training the classifiers"), size / count))
        for name, features in (("words", words), ("model", vectors)):
            accuracies[name].append(_accuracy(name, features, labels, size, count))
    ((commonest, _times),) = label_counts(training).most_common(1)
    return Probe(task.name, model.traits.name, sizes, accuracies, len(truths), truths.count(commonest) / len(truths))


def probe_table(found: Probe) -> Table:
    rows = zip(found.sizes, *found.accuracies.values(), strict=True)
    return Table(("trained on", "no pre-training", "pre-trained"), list(rows))


def _at_most(examples: list[Example]) -> list[Example]:
    """The first examples of a split have the labels in proportion, and one of each before any second."""
    totals = np.cumsum([len(example.labels) for example in examples])
    return examples[: max(2, int(np.count_nonzero(totals <= MOST_LABELLED)))]


def _items(examples: Sequence[Example]) -> tuple[list[Item], list[str]]:
    items = []
    labels = []
    for example in examples:
        for at, label in enumerate(example.labels):
            items.append(tuple(Occurrence(text.text, *text.spans[at]) for text in example.texts))
            labels.append(label)
    return items, labels


def _encoded(model: TextModel, items: Sequence[Item], report: Report) -> Matrix:
    """Return (items, features). A pair of vectors u and v gives [u; v; |u - v|; u v], as in the full comparison."""
    occurrences = [occurrence for item in items for occurrence in item]
    vectors = model.encode(occurrences, report).reshape(len(occurrences), -1)
    if len(occurrences) == len(items):
        return vectors
    u = vectors[0::2]
    v = vectors[1::2]
    return np.hstack([u, v, np.abs(u - v), u * v])


def _words(item: Item) -> list[str]:
    """List the words of the marked part, and those around it. A pair also gives those that its texts share."""
    found = []
    for side, occurrence in enumerate(item):
        for place, part in zip(("before", "in", "after"), occurrence.parts, strict=True):
            found += [f"{side} {place} {word}" for word in _WORD.findall(part.lower())]
    if len(item) > 1:
        first, second = (set(_WORD.findall(occurrence.text.lower())) for occurrence in item)
        found += [f"both {word}" for word in sorted(first & second)]
    return found or [""]


@one_blas_thread()
def _accuracy(name: str, features: Any, labels: Sequence[str], size: int, count: int) -> float:
    """Learn from the first `size` items, and score on those from `count` on."""
    classifier = _classifier(name).fit(features[:size], labels[:size])
    return float(classifier.score(features[count:], labels[count:]))


def _classifier(features: str) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    scaling = TfidfVectorizer(analyzer=list) if features == "words" else StandardScaler()
    return make_pipeline(scaling, LogisticRegression(C=_C[features], max_iter=1000))
