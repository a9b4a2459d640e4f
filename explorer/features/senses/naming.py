"""Names a word's senses by their substitutes, or for a model that has none, by the words that stand round them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from explorer.features.senses.clues import Clues, lexicon_for
from explorer.features.senses.induction import Labels
from explorer.features.senses.occurrences import forms_of
from explorer.features.senses.separation import STEM
from explorer.features.senses.thesaurus import look_up
from explorer.space.space import unit
from trainers.base.wording import _

_WORDS = 3  # in a name
_MOST_READ = 500  # occurrences of a sense
_LIKENESS = 10  # a tenth of a cosine weighs about as much as two more occurrences
_FOR_SYNONYM = 4  # times the score


def name_senses(clues: Clues, labels: Labels) -> list[str]:
    senses = [np.flatnonzero(labels == sense)[:_MOST_READ] for sense in range(labels.max() + 1)]
    names = []
    for number, own in enumerate(senses):
        others = senses[:number] + senses[number + 1 :]
        substitutes = _favour_synonyms(clues.word, _score_substitutes(clues, own, others))
        words = _best(substitutes) or _best(_score_contexts(clues, own, others))
        name = ", ".join(words)
        if not name or name in names:
            name = _("sense {sense}", sense=number + 1)
        names.append(name)
    return names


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
        rank = lexicon.rank(word)
        cosine = 0.0 if rank is None else float(lexicon.vectors[rank] @ unit(direction))
        scores[word] *= max(cosine, 0.05) ** 2
    return scores


def _favour_synonyms(word: str, scores: Mapping[str, float]) -> dict[str, float]:
    """Raise the word's synonyms and hypernyms, and drop its antonyms.

    Whatever fits the sentence is a substitute, so a model offers hired for fired as readily as sacked.
    """
    entry = look_up(word)
    kept = {one: score for one, score in scores.items() if one not in entry.opposite}
    for one in entry.alike.intersection(kept):
        kept[one] *= _FOR_SYNONYM
    return kept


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
