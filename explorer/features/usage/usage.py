"""One word through the periods: its senses and topics, how far it moved, its frequency and its collocates."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from explorer.features.compare.usage_state import MOST_KINDS, UsageOptions
from explorer.features.senses.clustering import upper_layers
from explorer.features.senses.induction import Labels
from explorer.features.senses.occurrences import pattern_for
from explorer.features.senses.senses import Reading, induce_senses, read
from explorer.features.senses.state import SenseOptions, Uses
from explorer.features.usage.collecting import Collection, Harvest, Use, resembles
from explorer.features.usage.collocates import Collocates, changed_collocates
from explorer.features.usage.statistics import Interval, Numbers, Shift, measure_shift, rate_interval, share_intervals
from explorer.features.usage.topics import find_topics, phrases_joined, telling_contexts, without_headings
from explorer.space.space import Floats, unit
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.text_model import Ability, Occurrence, TextModel

_FEWEST_COMPARED = 2  # uses in a period
_LEAST_MOVED = 0.1  # the share of the uses that must change their sense, for a change of meaning
_SUSPICIOUS = 0.2  # if so many did, and that could be chance, it is not called a change of topic either
_LEAST_SPLIT = 0.25  # a sense with a smaller share of the uses is not split unasked
_NAMING = 5  # words
_READABLE = range(50, 320)  # characters; a typical passage is of such a length if any is


class Verdict(Enum):
    MEANING = "meaning"
    TOPIC = "topic"
    USE = "use"  # it changed, and it cannot be told in which of those ways
    NONE = "none"
    UNTESTED = "untested"


class Kind(NamedTuple):
    """A sense, or one topic within a sense."""

    name: str
    words: str  # the name without the number of its sense
    sense: int
    is_topic: bool


class Example(NamedTuple):
    occurrence: Occurrence
    document: str
    period: int
    kind: int


@dataclass(frozen=True, eq=False)
class Sample:
    """The uses that a model has read. Reading is the slow part, so the window keeps this while options change."""

    collection: Collection
    uses: list[Use]
    periods: Labels  # of each use
    sentences: Uses
    reading: Reading

    @property
    def units(self) -> Labels:
        return np.array([use.unit for use in self.uses])

    @property
    def knows_senses(self) -> bool:
        traits = self.reading.traits
        return Ability.GAP in traits.abilities and not traits.has_halves

    def shift(self, vectors: Floats, pair: tuple[int, int]) -> Shift | None:
        """Compare two periods. The answer is None if either has too few uses."""
        first, second = (np.flatnonzero(self.periods == period) for period in pair)
        if min(len(first), len(second)) < _FEWEST_COMPARED:
            return None
        return measure_shift(vectors[first], vectors[second], self.units[first], self.units[second])


@dataclass(frozen=True, eq=False)
class Usage:
    word: str
    model: str
    knows_senses: bool  # the model gives substitutes, by which a sense is told from a topic
    harvests: Sequence[Harvest]
    sense_names: Sequence[str]
    kinds: Sequence[Kind]
    examples: Sequence[Example]  # every use that was read; within a kind, the most typical come first
    counts: Labels  # (periods, kinds)
    shares: Sequence[Sequence[Interval]]  # by period, and then by kind
    rates: Sequence[Interval]  # per million words
    pair: tuple[int, int] | None  # the first and the last period that have enough uses
    shifts: Sequence[Shift | None]  # of each period from the first of the pair
    verdict: Verdict
    collocates: Collocates
    warnings: Sequence[str]

    @property
    def periods(self) -> list[str]:
        return [one.name for one in self.harvests]

    @property
    def shift(self) -> Shift | None:
        return self.shifts[self.pair[1]] if self.pair else None

    def sense_shares(self, period: int) -> Numbers:
        counts = np.bincount([kind.sense for kind in self.kinds], self.counts[period])
        return np.asarray(counts / counts.sum())

    def level_of(self, kind: Kind) -> str:
        """Return "sense" or "topic", or "use" if the model cannot tell them apart."""
        if not self.knows_senses:
            return "use"
        return "topic" if kind.is_topic else "sense"

    def examples_of(self, kind: int, period: int) -> list[Example]:
        return [one for one in self.examples if one.kind == kind and one.period == period]


def some_text(collection: Collection) -> str:
    """Return enough of the sentences to choose a model by their language."""
    return " ".join(use.occurrence.text for one in collection.harvests for use in one.uses[:10])


def read_sample(model: TextModel, collection: Collection, options: UsageOptions, report: Report = silent) -> Sample:
    """Read equally many uses of each period, or all that it has."""
    size = options.sample_for(len(collection.harvests))
    drawn = [one.uses[:size] for one in collection.harvests]
    uses = [use for some in drawn for use in some]
    periods = np.repeat(np.arange(len(drawn)), list(map(len, drawn)))
    sentences = Uses(word=collection.word, places=_respelt(collection.word, [use.occurrence for use in uses]))
    return Sample(collection, uses, periods, sentences, read(model, sentences, (), SenseOptions(), report))


def _respelt(word: str, occurrences: Sequence[Occurrence]) -> tuple[Occurrence, ...]:
    """Put the word in place of a marked misreading, such as p1ane. The model would take its letters for a change."""
    pattern = pattern_for(word)
    forms = {one.parts[1] for one in occurrences}
    odd = {form for form in forms if not pattern.fullmatch(form) and resembles(form, word)}
    return tuple(
        Occurrence(one.parts[0] + word + one.parts[2], one.start, one.start + len(word)) if one.parts[1] in odd else one
        for one in occurrences
    )


def follow(sample: Sample, options: UsageOptions, report: Report = silent) -> Usage:
    """Find the senses and topics of all the periods together, and then see how each period has them."""
    report(Progress(_("Finding senses")))
    collection = sample.collection
    harvests = collection.harvests
    reading = sample.reading
    found = induce_senses(sample.sentences, reading, SenseOptions(count=options.senses))
    clusters = np.array(found.labels)
    names = list(found.names)
    hosts = list(range(len(names)))
    if not options.senses:
        left, clusters = np.unique(without_headings(reading, clusters), return_inverse=True)
        names = [names[cluster] for cluster in left]
        hosts = phrases_joined(reading, clusters, names)
    kept = sorted(set(hosts))
    names = [names[cluster] for cluster in kept]
    senses = np.searchsorted(kept, hosts)[clusters]
    vectors = upper_layers(reading.vectors[: reading.count])

    enough = np.flatnonzero(np.bincount(sample.periods) >= _FEWEST_COMPARED).tolist()
    pair = (enough[0], enough[-1]) if len(enough) > 1 else None
    shifts: list[Shift | None] = []
    for period in range(len(harvests)):
        report(Progress(_("Shuffling the documents"), period / len(harvests)))
        shifts.append(sample.shift(vectors, (pair[0], period)) if pair and period > pair[0] else None)

    excess = max((one.excess for one in shifts if one), default=0.0)
    labels = senses if options.topics == 1 else _topics(sample, vectors, clusters, excess, options, report)
    by_sense, labels = np.unique(senses * MOST_KINDS + labels, return_inverse=True)
    kinds = _named(sample, labels, (by_sense // MOST_KINDS).tolist(), names)
    tables = [np.zeros((len(one.counts), len(kinds))) for one in harvests]
    for use, period, kind in zip(sample.uses, sample.periods, labels, strict=True):
        tables[period][use.unit, kind] += 1
    collocates = Collocates([], [])
    if pair:
        first, last = (harvests[at].uses for at in pair)
        collocates = changed_collocates(collection.word, first, last, collection.language)
    return Usage(
        word=collection.word,
        model=reading.traits.name,
        knows_senses=sample.knows_senses,
        harvests=harvests,
        sense_names=names,
        kinds=kinds,
        examples=_examples(sample, labels),
        counts=np.array([table.sum(axis=0) for table in tables], np.intp),
        shares=share_intervals(tables),
        rates=[rate_interval(one.counts, one.sizes) for one in harvests],
        pair=pair,
        shifts=shifts,
        verdict=_verdict(sample, senses, pair, shifts[pair[1]]) if pair else Verdict.UNTESTED,
        collocates=collocates,
        warnings=[*collection.warnings, *filter(None, [reading.remark])],
    )


def _topics(
    sample: Sample, vectors: Floats, clusters: Labels, excess: float, options: UsageOptions, report: Report
) -> Labels:
    """Split the clusters into topics, the largest first, while there are colours.

    One of several is split unasked only if it changed by half of the word's `excess`. Otherwise topics would only
    clutter the chart of a change of meaning.
    """
    count = clusters.max() + 1
    labels = np.zeros(len(clusters), np.intp)
    used = 0
    for cluster in range(count):
        report(Progress(_("Finding topics"), cluster / count))
        rows = np.flatnonzero(clusters == cluster)
        labels[rows] = used
        room = MOST_KINDS - used - (count - cluster - 1)
        is_large = len(rows) >= _LEAST_SPLIT * len(clusters)
        if options.topics or count == 1 or (is_large and _has_moved(sample, vectors, rows, excess / 2)):
            labels[rows] += find_topics(sample.reading, rows, options.topics, room)
        used = labels[rows].max() + 1
    return labels


def _named(sample: Sample, labels: Labels, senses: Sequence[int], names: Sequence[str]) -> list[Kind]:
    """Name a whole sense by its substitutes, and a topic by the words round it."""
    kinds = []
    for number, words in enumerate(telling_contexts(sample.reading.clues, labels)):
        sense = senses[number]
        is_topic = senses.count(sense) > 1
        name = ", ".join(words[:_NAMING]) or _("topic {number}", number=number + 1)
        if sample.knows_senses and not is_topic:
            name = names[sense]
        title = name
        if sample.knows_senses and len(names) > 1:
            form = _("sense {number}, topic: {name}") if is_topic else _("sense {number}: {name}")
            title = form.format(number=sense + 1, name=name)
        kinds.append(Kind(title, name, sense, is_topic))
    return kinds


def _has_moved(sample: Sample, vectors: Floats, rows: Labels, least: float) -> bool:
    """Say whether the uses of one sense differ between the earlier and the later half of the periods that have it."""
    periods = sample.periods[rows]
    before = np.cumsum(np.bincount(periods))
    is_early = periods <= np.abs(before - len(rows) / 2).argmin()
    if min(is_early.sum(), (~is_early).sum()) < _FEWEST_COMPARED:
        return False
    units = sample.units[rows] * len(sample.collection.harvests) + periods
    own = vectors[rows]
    shift = measure_shift(own[is_early], own[~is_early], units[is_early], units[~is_early])
    return shift.excess >= least and shift.passes(round(1 / _LEAST_SPLIT))  # so many senses may be tried


def _verdict(sample: Sample, senses: Labels, pair: tuple[int, int], shift: Shift | None) -> Verdict:
    """Meaning changed if the shares of the senses did. If the uses differ although those held, the topic did."""
    if shift is None or shift.p is None:
        return Verdict.UNTESTED
    if not shift.passes():
        return Verdict.NONE
    if not sample.knows_senses:
        return Verdict.USE
    members = np.eye(senses.max() + 1, dtype=np.float32)[senses]
    before, after = (members[sample.periods == period].mean(axis=0) for period in pair)
    moved = np.abs(after - before).sum() / 2
    in_senses = sample.shift(members, pair)
    if in_senses and in_senses.passes() and moved >= _LEAST_MOVED:
        return Verdict.MEANING
    return Verdict.USE if moved >= _SUSPICIOUS else Verdict.TOPIC


def _examples(sample: Sample, labels: Labels) -> list[Example]:
    """Order the uses by how like the rest of their kind each is. Headings and endless sentences come last."""
    vectors = sample.reading.evidence.vectors[: len(labels)]
    directions = sample.reading.evidence.directions[: len(labels)] if labels.any() else unit(vectors)
    likeness = np.zeros(len(labels))
    for kind in range(labels.max() + 1):
        own = directions[labels == kind]
        likeness[labels == kind] = own @ unit(own.mean(axis=0))
    is_awkward = [len(use.occurrence.text.encode(errors="replace")) not in _READABLE for use in sample.uses]
    return [
        Example(sample.uses[at].occurrence, sample.uses[at].document, int(sample.periods[at]), int(labels[at]))
        for at in np.lexsort((-likeness, np.array(is_awkward), labels))
    ]
