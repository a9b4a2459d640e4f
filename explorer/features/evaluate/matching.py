"""Finds the words of questions among the words of a space that take part.

This is stricter than the search for a typed word, so that scores stay comparable with published ones. Only case,
Unicode's composed forms, an underscore for a space, and tags may differ.
"""

import re
import unicodedata
from collections.abc import Collection
from functools import cached_property

import numpy as np

from explorer.space.space import Rows, Space
from explorer.space.spelling import caseless

CANDIDATES = 300_000
# The tags of WordNet, MEN, the Penn Treebank, Universal Dependencies and Mystem.
_TAGS = {
    "noun": "n s nn nns nnp nnps noun nouns propn",
    "verb": "v vb vbd vbg vbn vbp vbz verb verbs aux",
    "adjective": "a j jj jjr jjs adj adjective adjectives",
    "adverb": "r rb rbr rbs adv adverb adverbs",
    "other": "num pron det adp cconj sconj conj part prt intj sym x",
}
_PARTS_OF_SPEECH = {tag: part for part, tags in _TAGS.items() for tag in tags.split()}
_TAGGED = re.compile(rf"(?i)(.+?)[-_|/#.:]({'|'.join(_PARTS_OF_SPEECH)})(?:[.#]\d+)?")
_CONCEPT = re.compile(r"/c/[a-z]{2,3}/([^/]+)(?:/(\w))?")


def part_of_speech(tag: str) -> str:
    """Return one name for all the tags of a part of speech, or "" for what is no tag."""
    return _PARTS_OF_SPEECH.get(tag.lower(), "")


def _split(word: str) -> tuple[str, str]:
    """Return `sun` and `noun` for sun-n, sun_NOUN, sun.n.01 or /c/en/sun/n."""
    found = _CONCEPT.fullmatch(word) or _TAGGED.fullmatch(word)
    return (found[1], part_of_speech(found[2] or "")) if found else (word, "")


def are_tagged(words: Collection[str]) -> bool:
    """Only where most words end like a tag is it one, since vitamin-a is a word."""
    return 2 * sum(_split(word)[0] != word for word in words) > len(words)


def _key(word: str) -> str:
    return word.lower() if word.isascii() else caseless(unicodedata.normalize("NFC", word))


class Matcher:
    def __init__(self, space: Space) -> None:
        self._space = space
        self.candidates = space.frequency.among(CANDIDATES)
        self._spellings: dict[str, str] = {}  # the commonest of each word, under its key
        self._kinds = np.full(len(space), -1, np.intp)  # for each candidate, the row of that spelling
        words = [space.words[row] for row in self.candidates.tolist()]
        self._kinds[self.candidates] = space.rows([self._spellings.setdefault(_key(word), word) for word in words])
        for word, row in space.aliases.items():
            if self._kinds[row] >= 0:
                self._spellings.setdefault(_key(word), word)

    def kinds(self, *, ignoring_tags: bool) -> Rows:
        """Return a number for each row, which the spellings of one word share."""
        if not ignoring_tags:
            return self._kinds
        space = self._space
        kinds = self._kinds.copy()
        for key, entries in self._tagged.items():
            kinds[space.rows(entries)] = space.row(self._spellings.get(key, entries[0]))
        return kinds

    def find(self, word: str, part: str = "", *, is_tagged: bool = False) -> str | None:
        """Return the word as the space spells it, if it takes part. `part` is its part of speech, if that is known."""
        word = word if self._as_written(word) else word.replace(" ", "_")
        if found := self._as_written(word):
            return found
        if is_tagged:
            word, part = _split(word)
        entries = self._tagged.get(_key(word), [])
        spellings = self._space.spellings
        entries = sorted(entries, key=lambda entry: spellings.untagged(entry) != word)  # its own case comes first
        parts = [part_of_speech(spellings.tag(entry)[1:]) for entry in entries]
        if part and part in parts:
            return entries[parts.index(part)]
        fitting = (entry for entry, its in zip(entries, parts, strict=True) if not its or not part)
        return self._as_written(word) or next(fitting, None)

    def _as_written(self, word: str) -> str | None:
        space = self._space
        key = _key(word)
        forms = [word] if space.frequency.is_measured else [word, key, key.capitalize()]
        for form in forms:
            if form in space and _key(form) == key and self._kinds[space.row(form)] >= 0:
                return form
        return self._spellings.get(key)

    @cached_property
    def _tagged(self) -> dict[str, list[str]]:
        """Group the entries that have a tag under the key of their bare word, the commonest first."""
        space = self._space
        groups: dict[str, list[str]] = {}
        for row in self.candidates.tolist() if space.spellings.has_tags else ():
            entry = space.words[row]
            if (bare := space.spellings.untagged(entry)) != entry:
                groups.setdefault(_key(bare), []).append(entry)
        return groups
