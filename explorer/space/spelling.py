"""Finds a vocabulary's own spelling of a typed word: its case, joins, Unicode form, script and tags.

Regular spellings are found by looking up a few dozen candidates, which takes the same time in any vocabulary.
Irregular ones, such as iPhone or the other Chinese script, are found through an index of the commonest words.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property

from explorer.space.han import folded
from trainers.text.han import has_han

ESTIMATED = "≈"  # before a word whose vector was estimated from sentences

_LONGEST = 80  # of a word that may be respelt
_SAMPLE = 4000
_JOINERS = (" ", "_", "::", "-", "")  # the last two also make words of their own, such as carpet
_JOIN = re.compile(r"(?<=[^\W\d_])(?:\s+|[_\-‐‑]|::)(?=[^\W_])|(?<=\d)(?:\s+|[_\-‐‑]|::)(?=[^\W\d_])")
_APOSTROPHE = re.compile("(?<=\\w)['’‘ʼ`´](?=\\w)")
_NEGATION = re.compile("(?<=n)['’‘ʼ`´](?=t$)")
_INITIALS = re.compile(r"(?:[A-Z]\.){2,}[A-Z]?")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ACCENT = re.compile("[\u0300-\u036f]")
_PUNCTUATION = ".,;:!?…\"'“”‘’«»„()（）。，、；：！？「」《》"
# Those of Universal Dependencies, and the three more that Google Books has.
_PARTS_OF_SPEECH = (
    *("NOUN", "VERB", "ADJ", "ADV", "PROPN", "NUM", "PRON", "DET", "ADP", "AUX", "CCONJ", "SCONJ", "PART", "INTJ"),
    *("SYM", "PUNCT", "X", "CONJ", "PRT"),
)
# A plain tag is one wherever it is seen. The others count only where most of the words have one.
_PLAIN_PREFIX = re.compile(r"(?:/c/[a-z]{2,3}/|ENTITY/)(?=.)")
_PLAIN_SUFFIX = re.compile(rf"(?<=.)[_|](?:{'|'.join(tag for tag in _PARTS_OF_SPEECH if tag != 'X')})$")
_ANY_PREFIX = re.compile(r"(?:/c/[a-z]{2,3}/|ENTITY/|/[a-z]{2}/|[a-z]{2,3}:|[▁Ġ])(?=.)")
_ANY_SUFFIX = re.compile(
    r"(?<=.)(?:[_|/#][A-Z][A-Z_]{0,10}\$?|/[A-Z][a-z]{2,12}|[-_./#][nvjar]|_(?:nn|vb|jj|rb)[a-z]?)$"
)


def caseless(word: str) -> str:
    """Return the word in lower case. `upper` and `casefold` would merge sınır with sinir, or Maße with Masse."""
    return word.replace("İ", "i").lower()


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))


def without_plain_tag(word: str) -> str:
    """Return `river` for `river_NOUN` or `/c/en/river`, and any other word as it is."""
    return _without(word, _PLAIN_PREFIX, _PLAIN_SUFFIX)


def _without(word: str, prefix: re.Pattern[str], suffix: re.Pattern[str]) -> str:
    if start := prefix.match(word):
        return word[start.end() :]
    return suffix.sub("", word)


class Spellings:
    """The ways in which one vocabulary spells its words. Any thread may ask."""

    def __init__(self, words: Sequence[str], known: Container[str], commonest: Callable[[], Sequence[str]]) -> None:
        self._words = words
        self._known = known
        self._commonest = commonest

    def find(self, typed: str) -> list[str]:
        """Return the entries that are the nearest kind of respelling, or none. The typed word may be among them."""
        if len(typed) > _LONGEST or "\n" in typed.strip() or "\t" in typed.strip():
            return []
        for forms in self._attempts(_INVISIBLE.sub("", typed).strip()):
            if found := [form for form in dict.fromkeys(forms) if form in self._known]:
                return found
        return []

    def untagged(self, entry: str) -> str:
        """Return an entry without the tag that this vocabulary gives it."""
        prefixes, suffixes = self._tags
        if not prefixes and not suffixes:
            return entry
        bare = _without(entry, _ANY_PREFIX, _ANY_SUFFIX)
        tag = entry.removesuffix(bare) if entry.endswith(bare) else entry.removeprefix(bare)
        return bare if tag in prefixes or tag in suffixes else entry

    def tag(self, entry: str) -> str:
        bare = self.untagged(entry)
        return entry.removesuffix(bare) if entry.endswith(bare) else entry.removeprefix(bare)

    @property
    def has_tags(self) -> bool:
        return any(self._tags)

    def in_other_script(self, word: str) -> str | None:
        """Return the entry for a Chinese word in simplified or traditional script. This is quicker than `find`."""
        key = folded(word)
        return next((form for form in (key, *self._irregular.get(key, ())) if form in self._known), None)

    @cached_property
    def bare_words(self) -> list[str]:
        """Return the commonest words in lower case and without their tags."""
        return [caseless(self.untagged(word)) for word in self._commonest()]

    @cached_property
    def characters(self) -> frozenset[str]:
        """Return those that the commonest words are written with."""
        found: set[str] = set()
        for start in range(0, len(self.bare_words), _SAMPLE):  # so that other threads get a turn
            found.update("".join(self.bare_words[start : start + _SAMPLE]))
        return frozenset(found)

    def prepare(self) -> None:
        """Do now what the first unknown word would have to wait for."""
        self.find("é é")
        _cached = self.characters

    def _attempts(self, typed: str) -> Iterator[list[str]]:
        """Yield candidates, from those that change the least."""
        word = unicodedata.normalize("NFC", typed)
        yield [typed, word, unicodedata.normalize("NFD", word)]
        word = unicodedata.normalize("NFKC", word.replace("´", "'"))  # full-width letters, ligatures, no-break spaces
        for bare in dict.fromkeys([word, without_plain_tag(word), word.strip(_PUNCTUATION)]):
            yield from self._respelt(bare)
        if _INITIALS.fullmatch(word):
            yield from self._respelt(word.replace(".", ""))
        plain = without_accents(word)
        if plain != word and self._accented.isdisjoint(caseless(word)):  # otherwise año would become ano
            yield from self._respelt(plain)

    def _respelt(self, word: str) -> Iterator[list[str]]:
        if not word:
            return
        parts = _JOIN.split(word)
        joins = [word] if len(parts) == 1 else [word, *(joiner.join(parts) for joiner in _JOINERS)]
        for joined in dict.fromkeys(joins):
            forms = _letter_forms(joined)
            yield forms
            yield self._tagged(forms)
        key = _key(word)
        forms = [key, *self._irregular.get(key, ())]
        yield forms
        yield self._tagged(forms)

    def _tagged(self, forms: list[str]) -> list[str]:
        prefixes, suffixes = self._tags
        starting = [prefix + form for form in forms for prefix in prefixes]
        return starting + [form + suffix for form in forms for suffix in suffixes]

    @cached_property
    def _tags(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Return the prefixes and the suffixes that mark a language or a part of speech, judging by a sample."""
        sample = self._words[:: 1 + len(self._words) // _SAMPLE]
        found = []
        for plain, other in ((_PLAIN_PREFIX.match, _ANY_PREFIX.match), (_PLAIN_SUFFIX.search, _ANY_SUFFIX.search)):
            tags = Counter(tag[0] for word in sample if (tag := other(word[:_LONGEST])))
            if 2 * tags.total() <= len(sample):
                tags = Counter(tag[0] for word in sample if (tag := plain(word[:_LONGEST])))
            found.append([tag for tag, _count in tags.most_common(100)])
        prefixes, suffixes = found
        marks = dict.fromkeys(tag[0] for tag in suffixes if tag[1:] in _PARTS_OF_SPEECH)
        suffixes += [mark + tag for mark in marks for tag in _PARTS_OF_SPEECH]  # a sample misses the rare ones
        return tuple(prefixes), tuple(dict.fromkeys(suffixes))

    @cached_property
    def _irregular(self) -> dict[str, list[str]]:
        """Group the common words that `_letter_forms` would not arrive at, under their `_key`."""
        groups: dict[str, list[str]] = {}
        for entry in self._commonest():
            word = self.untagged(entry)
            is_regular = word.isalpha() and (word.islower() or word.istitle() or word.isupper())
            if not is_regular and len(word) <= _LONGEST and (key := _key(word)) != word:
                groups.setdefault(key, []).append(word)
        return groups

    @cached_property
    def _accented(self) -> set[str]:
        """Return the letters with accents that the vocabulary is in the habit of using."""
        words = self._commonest()
        text = unicodedata.normalize("NFC", caseless("".join(word for word in words if not word.isascii())))
        usual = (letter for letter in set(text) if without_accents(letter) != letter)
        return {letter for letter in usual if 2000 * text.count(letter) > len(words)}


def _letter_forms(word: str) -> list[str]:
    """Return the word in each usual case, with either apostrophe, and composed or not."""
    forms = [word, word.lower(), caseless(word), word.capitalize(), word.title(), word.upper()]
    if "ß" in word:
        forms = [form for form in forms if "ß" in form]  # in capitals, Maße would become Masse
    if "ı" in word:
        forms = [form for form in forms if "ı" in form]
    if _APOSTROPHE.search(word):
        forms += [_APOSTROPHE.sub(apostrophe, form) for form in forms for apostrophe in "'’"]
    if not word.isascii():
        forms += [unicodedata.normalize("NFD", form) for form in forms]
    return list(dict.fromkeys(forms))


def _key(word: str) -> str:
    """Return what is left of a word without its case, its joins and its choice of Chinese script.

    The apostrophe of don't goes too. That of he'll stays, or it would be hell.
    """
    bare = caseless(unicodedata.normalize("NFKC", word.removeprefix(ESTIMATED)))
    key = _APOSTROPHE.sub("'", _NEGATION.sub("", _JOIN.sub("", bare)))
    return folded(key) if has_han(key) else key
