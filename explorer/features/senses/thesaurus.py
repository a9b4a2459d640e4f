"""What WordNet says of an English word, with all its senses taken together. It helps to name senses, not find them."""

import lzma
from functools import cache
from typing import NamedTuple

from explorer.features.senses.occurrences import forms_of
from explorer.places import ASSETS

THESAURUS = ASSETS / "senses" / "thesaurus.txt.xz"  # a word, its synonyms and hypernyms, and its antonyms, between tabs


class Entry(NamedTuple):
    """Each set holds its words in all their forms."""

    alike: set[str]  # synonyms and direct hypernyms
    opposite: set[str]


@cache
def _lines() -> dict[str, str]:
    lines = lzma.decompress(THESAURUS.read_bytes()).decode().splitlines()
    return {line.partition("\t")[0]: line for line in lines}


def look_up(word: str) -> Entry:
    """Return the word's entry, which is empty if WordNet lacks the word."""
    line = _lines().get(word.lower())
    if line is None:
        return Entry(set(), set())
    _word, alike, opposite = line.split("\t")
    return Entry(_inflect(alike), _inflect(opposite))


def _inflect(words: str) -> set[str]:
    return {form for word in words.split() for form in forms_of(word)}
