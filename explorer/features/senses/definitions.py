"""Compares a word's occurrences with WordNet's definitions of it, under the learned metric.

The model reads each definition as a sentence that holds the word. Occurrences that suit the same definitions are drawn
a little closer, and a sense that plainly suits one is shown with it. The number of senses is not taken from WordNet,
and a sense that it lacks can still be found.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.features.senses.clues import GUESSES, Clues, gather, lexicon_for, rarity_weighted
from explorer.features.senses.clustering import upper_layers
from explorer.features.senses.dictionary import Entry, look_up
from explorer.features.senses.induction import Labels
from explorer.features.senses.metric import Metric
from explorer.features.senses.occurrences import find_all
from explorer.space.space import Floats, unit
from trainers.base.progress import Report
from trainers.text_model import Occurrence, TextModel

_FOR_WORDS = 0.5  # the weight of the static cosine in a score, beside 1 for the cosine under the metric
_TEMPERATURE = 0.04  # of the softmax over the scores
_PULL = 0.35  # the length of what is joined to a vector of length 1
_FOR_RARITY = 0.03  # less for a definition, times the logarithm of its place in WordNet's order

# What a sense needs to be shown with a definition.
_LEAST_COSINE = 0.65
_LEAST_CONFIDENCE = 1.25  # its score, and its lead over the next best
_FOR_LEAD = 1.5
_MOST_LEAD = 0.2

# The word before tells a noun from a verb, which the metric was taught to overlook.
_BEFORE_NOUN = re.compile(r"\b(an?|the|my|your|his|its|our|their|every|each|no|some|of|in|on|with|from) $", re.I)
_BEFORE_VERB = re.compile(r"\b(to|will|would|can|could|should|must|may|not|\w+n.t|i|we|you|he|she|they|who) $", re.I)


@dataclass(frozen=True, eq=False)
class Glossary:
    """A word's entries. Each matrix has a row of length 1 for each."""

    entries: list[Entry]
    vectors: Floats  # under the metric
    statics: Floats  # of the definition's own words


def read_glossary(model: TextModel, metric: Metric, word: str, report: Report) -> Glossary | None:
    """Have the model read each of the word's definitions and their examples. Return None if WordNet lacks the word."""
    entries = look_up(word)
    if not entries:
        return None
    sentences = [_sentences_of(word, entry) for entry in entries]
    rows = [row for own in sentences for row in own]
    layers = model.encode(rows, report)
    clues = gather(word, rows, model.substitutes(layers[:, -1], GUESSES, report), len(rows))
    if clues.topics is None:
        return None
    starts = np.cumsum([0, *map(len, sentences[:-1])])
    vectors = np.add.reduceat(metric.apply(upper_layers(layers), clues), starts)
    lexicon = lexicon_for(word)
    statics = [rarity_weighted(set(entry.words) - {word.lower()}, lexicon) for entry in entries]
    return Glossary(entries, unit(vectors), np.array(statics))


def _sentences_of(word: str, entry: Entry) -> list[Occurrence]:
    before, after = {"noun": ("a ", "is"), "verb": ("to ", "is to")}.get(entry.part, ("", "means"))
    defining = Occurrence(f"{before}{word} {after} {entry.definition}.", len(before), len(before) + len(word))
    return [defining, *find_all(word, entry.examples)[0]]


@dataclass(frozen=True, eq=False)
class Matches:
    """Some occurrences beside a glossary. Each matrix has a row for each occurrence."""

    glossary: Glossary
    rows: Sequence[Occurrence]
    vectors: Floats  # under the metric
    statics: Floats  # of the substitutes and the topic

    def drawn_together(self) -> Floats:
        """Join to each vector the roots of its chances of each definition, so that products measure their overlap."""
        scores = self.vectors @ self.glossary.vectors.T + _FOR_WORDS * self.statics @ self.glossary.statics.T
        chances = np.exp((scores - scores.max(axis=1, keepdims=True)) / _TEMPERATURE)
        return unit(np.hstack([self.vectors, _PULL * unit(np.sqrt(chances))]))

    def define(self, labels: Labels) -> list[Entry | None]:
        """Return each sense's entry, or None where none plainly suits it. Of two that suit one, the nearer has it."""
        nearest = [self._nearest(np.flatnonzero(labels == sense)) for sense in range(labels.max() + 1)]
        entries: list[Entry | None] = []
        for entry, confidence in nearest:
            rivals = [other for same, other in nearest if same is entry]
            entries.append(entry if confidence >= max(_LEAST_CONFIDENCE, *rivals) else None)
        return entries

    def _nearest(self, own: Labels) -> tuple[Entry, float]:
        """Return the entry that best suits those occurrences, and the confidence in it."""
        entries = self.glossary.entries
        cosines = self.glossary.vectors @ unit(self.vectors[own].mean(axis=0))
        scores = cosines + _FOR_WORDS * self.glossary.statics @ unit(self.statics[own].mean(axis=0))
        parts = [entry.part for entry in entries]
        scores[np.equal(parts, _ruled_out([self.rows[at] for at in own]))] = 0
        ranked = scores - _FOR_RARITY * np.log1p([parts[:at].count(part) for at, part in enumerate(parts)])
        best = int(ranked.argmax())
        lead = min(ranked[best] - np.delete(ranked, best).max(initial=0), _MOST_LEAD)
        return entries[best], float(scores[best] + _FOR_LEAD * lead) if cosines[best] >= _LEAST_COSINE else 0.0


def match(glossary: Glossary, rows: Sequence[Occurrence], vectors: Floats, clues: Clues) -> Matches:
    assert clues.topics is not None
    statics = clues.topics if clues.meanings is None else unit(clues.topics + clues.meanings)
    return Matches(glossary, rows, vectors, statics)


def _ruled_out(rows: Sequence[Occurrence]) -> str:
    """Return the part of speech that these occurrences are plainly not, if there is one."""
    nouns = sum(bool(_BEFORE_NOUN.search(one.parts[0][-20:])) for one in rows)
    verbs = sum(bool(_BEFORE_VERB.search(one.parts[0][-20:])) or one.parts[1].endswith("ed") for one in rows)
    if nouns > 2 * verbs:
        return "verb"
    return "noun" if verbs > 2 * nouns else ""
