"""Guesses which word a misspelling was meant to be, by its letters, its sound and how common the word is."""

import math
import re
from collections.abc import Sequence

import numpy as np

from explorer.space.spelling import without_accents

_CANDIDATES = 300
_SOUND_WEIGHT = 0.6
_OTHER_SOUND = 0.5  # for sounding different at all
_FIRST_SOUND = 0.6  # people seldom get the start of a word wrong
_EXTRA_LETTER = 0.3  # and they drop letters more often than they add them
_RARITY_WEIGHT = 0.15  # for each step in the logarithm of the rank
_MARGIN = 1.5  # a suggestion that costs so much more than the best is not offered
# English spellings of one sound. They leave other scripts as they are, and do other languages little harm.
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("^(?:[kgp](?=n[aeiouy])|w(?=r)|p(?=s))|gh(?=t)|(?<=w)h|(?<=..[^aeiou])e$", ""),
        ("(?:[ct]|ss?)i(?=[aou])|t?[cs]h", "ʃ"),
        ("s?c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("[cq]", "k"),
        ("d?g(?=[eiy])", "j"),
        ("[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def likely_meant(typed: str, words: Sequence[str], count: int) -> list[int]:
    """Return places in `words`, the likeliest first. All is in lower case, and the commonest words come first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = min(4, (len(typed) + 2) // 3 if typed.isascii() else (len(typed) + 1) // 3)
    if not words or not any(map(str.isalpha, typed)):
        return []
    distances = process.cdist([typed], words, scorer=OSA.distance, score_cutoff=slips, dtype=np.uint8)[0]
    near = np.flatnonzero(distances <= slips)
    near = near[np.argsort(distances[near], kind="stable")[:_CANDIDATES]]
    sound = _sound(typed)
    costs = {}
    for place in near.tolist():
        word = words[place]
        other = _sound(word)
        cost = int(distances[place]) + _SOUND_WEIGHT * OSA.distance(sound, other)
        if other != sound:
            cost += _OTHER_SOUND
        if other[:1] != sound[:1]:
            cost += _FIRST_SOUND
        if len(word) < len(typed):
            cost += _EXTRA_LETTER
        if cost <= 2 + len(typed) / 3:
            costs[place] = cost + _RARITY_WEIGHT * math.log(place + 10)
    best = sorted(costs, key=costs.__getitem__)[:count]
    return [place for place in best if costs[place] <= costs[best[0]] + _MARGIN]


def _sound(word: str) -> str:
    word = without_accents(word)
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word
