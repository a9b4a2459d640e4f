"""WordNet's senses of the words of the bundled English."""

import lzma
import re
from functools import cache
from typing import NamedTuple

from explorer.features.senses.occurrences import forms_of
from explorer.places import ASSETS

# A line for each sense, with the commonest of a word first: the word, and then the fields of an Entry, between tabs.
DICTIONARY = ASSETS / "senses" / "dictionary.txt.xz"
BETWEEN_EXAMPLES = "|"


class Entry(NamedTuple):
    part: str  # of speech: noun, verb, adj or adv
    definition: str
    examples: list[str]
    alike: list[str]  # synonyms and direct hypernyms
    opposite: list[str]

    @property
    def words(self) -> list[str]:
        """The words that tell what it means."""
        return re.findall("[a-z]{3,}", self.definition.lower()) + self.alike


@cache
def _text() -> bytes:
    return b"\n" + lzma.decompress(DICTIONARY.read_bytes()) + b"\n"


def look_up(word: str) -> list[Entry]:
    """Return the word's senses, or none if WordNet lacks the word."""
    text = _text()
    opening = f"\n{word.lower()}\t".encode(errors="replace")
    first = text.find(opening)
    if first < 0:
        return []
    end = text.index(b"\n", text.rindex(opening) + 1)
    entries = []
    for line in text[first + 1 : end].decode().split("\n"):
        _word, part, definition, examples, alike, opposite = line.split("\t")
        sentences = examples.split(BETWEEN_EXAMPLES) if examples else []
        entries.append(Entry(part, definition, sentences, alike.split(), opposite.split()))
    return entries


def inflected(words: list[str]) -> set[str]:
    return {form for word in words for form in forms_of(word)}
