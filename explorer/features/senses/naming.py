"""Names a word's senses by their substitutes, or for a model that has none, by the words that stand round them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from explorer.features.senses.clues import Clues, lexicon_for, rarity_weighted
from explorer.features.senses.dictionary import Entry, inflected, look_up
from explorer.features.senses.induction import Labels
from explorer.features.senses.occurrences import forms_of
from explorer.features.senses.separation import STEM
from explorer.space.space import unit
from trainers.base.wording import _
from trainers.text.languages import ENGLISH

_WORDS = 3  # in a name
_MOST_READ = 500  # occurrences of a sense
_LIKENESS = 10  # a tenth of a cosine weighs about as much as two more occurrences
_FOR_SYNONYM = 4  # times the score
_FOR_DEFINITION = 2  # times again, for a word of the sense's own entry


def name_senses(clues: Clues, labels: Labels, entries: Sequence[Entry | None] = ()) -> list[str]:
    """`entries` has the entry in WordNet of each sense, where that is known."""
    senses = [np.flatnonzero(labels == sense)[:_MOST_READ] for sense in range(labels.max() + 1)]
    every_entry = look_up(clues.word)
    names = []
    for number, own in enumerate(senses):
        others = senses[:number] + senses[number + 1 :]
        substitutes = _favour_synonyms(every_entry, _score_substitutes(clues, own, others))
        if entries and (entry := entries[number]):
            substitutes = _favour_entry(clues, own, entry, substitutes)
        words = _best(substitutes) or _best(_score_contexts(clues, own, others))
        name = ", ".join(words)
        if not name or name in names:
            name = _("sense {sense}", sense=number + 1)
        names.append(name)
    return names


def is_found_name(name: str) -> bool:
    """Say whether a name has the form of those that are found, and so is not one that the user has typed."""
    return [word.isalpha() for word in name.split(", ")] == [True] * _WORDS


def _best(scores: Mapping[str, float]) -> list[str]:
    """Take the words that score highest, and only one form of each."""
    chosen: list[str] = []
    for word in sorted(scores, key=lambda word: -scores[word]):
        if not any(_are_akin(word, other) for other in chosen):
            chosen.append(word)
        if len(chosen) == _WORDS:
            break
    return chosen


def _are_akin(word: str, other: str) -> bool:
    return word[:STEM] == other[:STEM] or word in forms_of(other) or other in forms_of(word)


def _score_substitutes(clues: Clues, own: Labels, others: list[Labels]) -> dict[str, float]:
    """A substitute scores if it comes early in this sense and not in the others, and suits the rest of the sense.

    The last keeps out a word that is only spelt or used alike, as cat is for bat.
    """
    inside = _weigh(clues, own)
    outside = [_weigh(clues, other) for other in others]
    scores = {word: weight - max((one.get(word, 0) for one in outside), default=0) for word, weight in inside.items()}
    scores = {word: score for word, score in scores.items() if score > 0}
    if clues.meanings is None or clues.topics is None:
        return scores
    direction = clues.meanings[own].mean(axis=0) + clues.topics[own].mean(axis=0)
    if others:
        rest = np.concatenate(others)
        direction -= 0.5 * (clues.meanings[rest].mean(axis=0) + clues.topics[rest].mean(axis=0))
    lexicon = lexicon_for(clues.word)
    for word in scores:
        scores[word] *= max(lexicon.cosine(word, unit(direction)), 0.05) ** 2
    return scores


def _favour_synonyms(entries: Sequence[Entry], scores: Mapping[str, float]) -> dict[str, float]:
    """Raise the word's synonyms and hypernyms, and drop its antonyms.

    Whatever fits the sentence is a substitute, so a model offers hired for fired as readily as sacked.
    """
    opposite = inflected([one for entry in entries for one in entry.opposite])
    kept = {one: score for one, score in scores.items() if one not in opposite}
    for one in inflected([one for entry in entries for one in entry.alike]).intersection(kept):
        kept[one] *= _FOR_SYNONYM
    return kept


def _favour_entry(clues: Clues, own: Labels, entry: Entry, scores: Mapping[str, float]) -> dict[str, float]:
    """Raise the substitutes that are like the sense's definition. A word in pieces has none, and takes its words."""
    assert clues.topics is not None
    lexicon = lexicon_for(clues.word)
    defining = [word for word in entry.words if not _are_akin(word, clues.word.lower()) and word not in ENGLISH]
    direction = unit(2 * rarity_weighted(defining, lexicon) + unit(clues.topics[own].mean(axis=0)))
    scores = scores or dict.fromkeys(defining, 1.0)
    raised = {word: score * max(lexicon.cosine(word, direction), 0.05) ** 2 for word, score in scores.items()}
    for word in inflected(defining).intersection(raised):
        raised[word] *= _FOR_DEFINITION
    return raised


def _weigh(clues: Clues, rows: Labels) -> dict[str, float]:
    weights = defaultdict[str, float](float)
    for row in rows:
        for place, word in enumerate(clues.substitutes[row]):
            weights[word] += 1 / (place + 3) / len(rows)
    return weights


def _score_contexts(clues: Clues, own: Labels, others: list[Labels]) -> dict[str, float]:
    """A word scores if it is commoner in this sense than in the others.

    Short sentences repeat few words, so it also scores for being like the sense's other sentences, and like the word.
    """
    rest = [row for other in others for row in other]
    inside = Counter(word for row in own for word in dict.fromkeys(clues.contexts[row]))
    outside = Counter(word for row in rest for word in set(clues.contexts[row]))
    share = len(own) / (len(own) + len(rest))
    scores = {}
    for word, count in inside.items():
        expected = share * (count + outside[word])
        scores[word] = count * (np.log((count + 0.3) / (expected + 0.3)) + 1e-3)
    if clues.topics is None:
        return scores

    lexicon = lexicon_for(clues.word)
    total = clues.topics[own].sum(axis=0)
    elsewhere = clues.topics[rest].sum(axis=0) / max(1, len(rest))
    itself = lexicon.vectors[lexicon.ranks([clues.word.lower()])].sum(axis=0)
    likeness = {}
    for row in own:
        direction = (total - clues.topics[row]) / max(1, len(own) - 1) - elsewhere + 0.3 * itself
        for word in clues.contexts[row]:
            if (rank := lexicon.rank(word)) is not None:
                likeness[word] = float(lexicon.vectors[rank] @ direction)
    return {word: score + _LIKENESS * likeness.get(word, 0) for word, score in scores.items()}
