"""A space: words, and a read-only float32 matrix with a row for each."""

import copy
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explorer.space.absence import why_absent
from explorer.space.columns import Column
from explorer.space.estimates import LONGEST_WORD, Estimator, Placed
from explorer.space.frequency import Frequency, infer_frequency
from explorer.space.phrases import Phrases, count_words, is_compound
from explorer.space.spelling import Spellings
from explorer.space.spelling import caseless as caseless
from explorer.space.suggestions import likely_meant
from explorer.space.word_rows import WordRows
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.corpus.subwords import Subwords
from trainers.model import Record
from trainers.text.han import has_han

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

_BLOCK = 16_384
_HINT_WORDS = 200_000  # a scan of more would be felt while typing
_USUAL_WORDS = 60_000  # a rarer catdog or cat-dog is an accident of the text, and not what `cat dog` means
_RELATED = 0.2  # the least cosine between a joined word and one of its parts
_COUNT_COLUMNS = ("count", "counts", "frequency", "freq")


class UnknownWord(UserError):
    """The space lacks `word`, for that `reason`. `suggestions` holds what the user may have meant."""

    def __init__(self, word: str, space_name: str, suggestions: Sequence[str], reason: str = "") -> None:
        self.word = word
        self.space_name = space_name
        self.suggestions = list(suggestions)
        self.reason = reason
        super().__init__(joined(" ", [self.cause, self._remedy]))

    @property
    def cause(self) -> str:
        lacks = _("{word} is not in {space_name}.", word=quoted(self.word), space_name=self.space_name)
        return joined(" ", filter(None, (lacks, self.reason)))

    @property
    def can_be_placed(self) -> bool:
        """Say whether it is a word, which could be given a vector from sentences that use it."""
        is_short = count_words(self.word) <= 3 and len(self.word) <= LONGEST_WORD
        return bool(self.reason) and is_short and any(map(str.isalpha, self.word))

    @property
    def _remedy(self) -> str:
        if " - " in self.word or " + " in self.word:
            return _("Ask for a sum as an analogy.")
        if self.suggestions:
            return _("Did you mean {suggestions}?", suggestions=", ".join(self.suggestions))
        return _("Try a commoner word, or another space.")


class AmbiguousWord(UnknownWord):
    """The space has `word` under several tags, which `suggestions` lists."""

    @property
    def cause(self) -> str:
        return _("{space_name} has several entries for {word}.", word=quoted(self.word), space_name=self.space_name)

    @property
    def _remedy(self) -> str:
        return _("Choose one: {entries}.", entries=", ".join(self.suggestions))


class Space:
    def __init__(
        self,
        name: str,
        words: list[str],
        vectors: Floats,
        warnings: Sequence[str] = (),
        *,
        columns: Mapping[str, list[str]] | None = None,
        aliases: Mapping[str, int] | None = None,
        subwords: Subwords | None = None,
        rows: WordRows | None = None,
        counts: NDArray[np.int64] | None = None,
        frequency: Frequency | None = None,
    ) -> None:
        """`rows` is each word's place and `frequency` its rank, if the caller has worked those out already."""
        assert vectors.dtype == np.float32 and vectors.shape[:1] == (len(words),)
        vectors.flags.writeable = False
        self.name = name
        self.words = words  # distinct
        self.vectors = vectors  # (words, dimensions), as stored
        self.warnings = list(warnings)
        self.is_cut_short = False  # whether one of the warnings says that its file is
        self.size_advice = ""  # the one of the warnings, if any, which says that its corpus was small
        self.columns = {name: Column(name, values) for name, values in (columns or {}).items()}  # facts about each word
        self.aliases = aliases or {}  # further spellings, each with the row that it shares
        self.subwords = subwords  # gives a vector to words that are not in the space
        self._counts = counts
        self._frequency = frequency
        self.files: tuple[Path, ...] = ()  # those that it was read from; a path may go on inside an archive
        self.record: Record | None = None  # of a model's training, which the cache does not keep
        self.columns_taken = ""  # says which columns of a table gave its words and vectors
        self.limit: int | None = None  # how many of its first words were asked for, if not all
        self.coverage = ""  # a sentence on which words it holds, if that is known
        self.placed: tuple[Placed, ...] = ()  # words that it lacks, and estimates from sentences
        self._estimates: dict[Placed, Floats] = {}
        self._whole: Space | None = None
        if rows is not None and not aliases:
            self._rows = rows

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._rows

    @property
    def whole(self) -> "Space":
        """Return the space that this is a part of, if `of_only` made it, or else itself."""
        return self if self._whole is None else self._whole

    @property
    def dimensions(self) -> int:
        return int(self.vectors.shape[1])

    @cached_property
    def _rows(self) -> WordRows:
        rows = WordRows(self.words)
        rows.add({alias: row for alias, row in self.aliases.items() if alias not in rows})
        return rows

    @cached_property
    def frequency_column(self) -> NDArray[np.float64] | None:
        for name, column in self.columns.items():
            if name.lower() in _COUNT_COLUMNS and column.numbers is not None:
                return np.nan_to_num(column.numbers).clip(0, 1e18)
        return None

    @cached_property
    def counts(self) -> NDArray[np.int64] | None:
        """Return how often each word was seen, if the model or a column of whole numbers says so."""
        if self._counts is not None:
            return self._counts
        numbers = self.frequency_column
        return None if numbers is None or (numbers % 1).any() else numbers.astype(np.int64)

    @property
    def frequency(self) -> Frequency:
        """Say which words are the commonest. Ask this, and never take the first rows for them."""
        if self._frequency is None:
            numbers = self.frequency_column if self._counts is None else self._counts
            if numbers is not None and len(numbers) and np.ptp(numbers) > 0:
                self._frequency = Frequency.by_counts(numbers)
            else:
                self._frequency = infer_frequency(self.words, self._rows)
        return self._frequency

    def commonest(self, count: int) -> list[str]:
        """Return so many words, commonest first."""
        if self.frequency.basis == "file":
            return self.words[:count]
        return [self.words[row] for row in self.frequency.order[:count].tolist()]

    @cached_property
    def hint_words(self) -> list[str]:
        """Return the words that completions and spelling hints are drawn from: the commonest, and then any aliases."""
        return list(islice(chain(self.commonest(_HINT_WORDS), self.aliases), _HINT_WORDS))

    def sharing(self, word: str) -> list[str]:
        """Return the other spellings that have this word's vector, in a space whose spellings share rows.

        spaCy's models also store one vector in several rows, so equal rows count too.
        """
        if not self.aliases or word not in self:
            return []
        vector = self.vector(word)
        alike = np.flatnonzero(self.vectors[:, 0] == vector[0])
        equal = alike[(self.vectors[alike] == vector).all(axis=1)]
        names, rows = self._alias_table
        spellings = [self.words[row] for row in equal.tolist()]
        spellings += [names[at] for at in np.flatnonzero(np.isin(rows, equal)).tolist()]
        return [spelling for spelling in spellings if spelling != word]

    @cached_property
    def _alias_table(self) -> tuple[list[str], Rows]:
        return list(self.aliases), np.fromiter(self.aliases.values(), np.intp, len(self.aliases))

    @cached_property
    def norms(self) -> NDArray[np.float64]:
        norms = np.sqrt(np.einsum("ij,ij->i", self.vectors, self.vectors), dtype=np.float64)
        extreme = np.flatnonzero((norms < 1e-15) | (norms > 1e15))
        for rows in np.array_split(extreme, 1 + len(extreme) // _BLOCK):
            norms[rows] = np.linalg.norm(self.vectors[rows].astype(np.float64), axis=1)  # float32 squares overflow
        return norms

    @cached_property
    def zeros(self) -> Rows:
        """Return the rows that are all zeros, and so have no direction."""
        return np.flatnonzero(self.norms == 0)

    def ngrams(self, word: object) -> list[str]:
        """Return the n-grams that a word which the space lacks is composed of. A known word has none."""
        if not self.subwords or not isinstance(word, str) or word in self or self.estimate_of(word):
            return []
        return [] if len(word.split()) > 1 and self.phrases.parts(word) else self.subwords.ngrams(word)

    def parts(self, word: object) -> list[str]:
        """Return the words whose weighted mean stands for a short phrase that the space lacks, such as polar bear."""
        if not isinstance(word, str) or word in self or self.estimate_of(word) or self.ngrams(word):
            return []
        return self.phrases.parts(word)

    def estimate_of(self, word: str) -> str | None:
        """Return the name of the placed word that this is, if any."""
        return next((one.name for one in self.placed if one.is_called(word)), None)

    def composed(self, word: str) -> str | None:
        """Return the name of a vector for a word that is no entry: an estimate, n-grams, or the mean of its words."""
        return self.estimate_of(word) or (word if self.ngrams(word) or self.parts(word) else None)

    def has_vector(self, word: str) -> bool:
        return word in self or self.composed(word) is not None

    def vector(self, word: str) -> Floats:
        """Return a word's vector as stored, or as `composed`."""
        if word in self or not isinstance(word, str):
            return self.vectors[self.row(word)]
        if placed := next((one for one in self.placed if one.is_called(word)), None):
            if placed not in self._estimates:
                self._estimates[placed] = self._estimator.vector(placed)
            return self._estimates[placed]
        if self.subwords and (ngrams := self.ngrams(word)):
            return self.subwords.vectors(ngrams).mean(axis=0)
        if parts := self.parts(word):
            length = np.mean([np.linalg.norm(self.vector(part)) for part in parts])
            return np.asarray(length * unit(self.phrases.mean(word).vector), np.float32)
        return self.vectors[self.row(word)]

    def with_placed(self, placed: Sequence[Placed]) -> "Space":
        """Return the same space with estimates for those of the words that it lacks. The matrix is shared."""
        twin = copy.copy(self)
        twin.placed = tuple(one for one in placed if not self.is_one_entry(one.word))
        twin._estimates = {}
        vars(twin).pop("phrases", None)
        twin._estimator = self._estimator  # whose own space has none of the new words, so that none rests on another
        return twin

    @cached_property
    def _estimator(self) -> Estimator:
        return Estimator(self)

    def of_only(self, words: Mapping[str, str]) -> "Space":
        """Return a small space with a row for each name, which has the vector of the word that it is mapped to."""
        vectors = np.array([self.vector(word) for word in words.values()], np.float32)
        columns = {
            name: [column.values[self.row(word)] if word in self else "" for word in words.values()]
            for name, column in self.columns.items()
        }
        unranked = Frequency("none", np.arange(len(words)), 0)
        part = Space(self.name, list(words), vectors, columns=columns, frequency=unranked)
        part._whole = self.whole
        return part

    def row(self, word: str) -> int:
        if not isinstance(word, str):
            raise UserError(_("A word must be given as text, not as {name}.", name=type(word).__name__))
        if word not in self._rows:
            raise UnknownWord(word, self.name, self.suggest(word), self.why_absent(word))
        return self._rows[word]

    def rows(self, words: Iterable[str]) -> Rows:
        """Return the rows of those words that the space has."""
        return np.array([self._rows[word] for word in words if word in self._rows], np.intp)

    def unit(self, rows: Rows | Sequence[int] | slice) -> Floats:
        """Return those vectors at length 1, as a new array. A zero vector stays zero."""
        index = rows if isinstance(rows, slice) else np.asarray(rows, np.intp)
        norms = self.norms[index, None]
        vectors = self.vectors[index]
        norms = np.where(norms > 0, norms, 1)
        if norms.min(initial=1) > 1e-30 and norms.max(initial=1) < 1e30:  # float32 is then safe, and quicker
            return np.divide(vectors, norms.astype(np.float32), dtype=np.float32)
        return (vectors / norms).astype(np.float32)

    def direction(self, word: str) -> Floats:
        """Return the word's unit vector, refusing a word that has none."""
        vector = self.vector(word).astype(np.float64)
        if not vector.any():
            raise UserError(
                _("The vector of {word} is all zeros, so it is near nothing. Try another word.", word=quoted(word))
            )
        return (vector / np.linalg.norm(vector)).astype(np.float32)

    def cosines(self, direction: Floats, rows: Rows | slice = slice(None)) -> Floats:
        """Return every word's cosine with a unit vector, or those of some rows; 0 for a zero vector."""
        with np.errstate(all="ignore"):
            cosines = np.divide(self.vectors[rows] @ direction, self.norms[rows], dtype=np.float32, casting="same_kind")
        return np.clip(np.nan_to_num(cosines, copy=False), -1, 1, out=cosines)

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.words, self._rows, lambda: self.hint_words)

    def respellings(self, word: str) -> list[str]:
        """Return the entries that differ from `word` only in case, joins, Unicode form, script or tags.

        The commonest comes first. A word that the space has gives just itself.
        """
        if word in self:
            return [word]
        found = self.spellings.find(word)
        if len(found) > 1:
            found.sort(key=lambda entry: self.frequency.ranks[self._rows[entry]])
        return found

    def spelling(self, word: str) -> str | None:
        """Return the space's own spelling of a word, or None. Of several entries this takes the commonest."""
        return next(iter(self.respellings(word)), None)

    def is_one_entry(self, text: str) -> bool:
        """Say whether text that might be several words is better read as the entry that joins them."""
        entry = self.spelling(text)
        if entry is None:
            return False
        parts = text.replace("-", " ").split()
        bare = self.spellings.untagged(entry)
        if len(parts) < 2 or entry == text or any(joiner in bare for joiner in ("_", " ", "::")):
            return True
        spelt = [spelling for part in parts if (spelling := self.spelling(part)) is not None]
        if len(spelt) == len(parts) and has_han(text):  # a Chinese word has no spaces
            return False
        if len(spelt) < len(parts) or not self.phrases.is_ranked or is_compound(text):
            return True
        is_spaced = len(text.split()) > 1
        if is_spaced and self.frequency.ranks[self.row(entry)] >= _USUAL_WORDS:
            return False
        if is_spaced and any(map(self.phrases.is_function_word, parts)):
            return False  # a part is not apart
        cosines = self.unit(self.rows(spelt)) @ self.unit(self.rows([entry]))[0]
        return bool(cosines.max() > _RELATED)  # nor is king-man the town of Kingman

    def resolve(self, word: str) -> str:
        """Return the one entry that a typed word means, or else its `composed` name.

        Raises `AmbiguousWord` if it has several tags, and otherwise `UnknownWord`.
        """
        if word in self or not isinstance(word, str):
            self.row(word)
            return word
        found = self.respellings(word)
        if len(set(map(self.spellings.tag, found))) > 1:
            raise AmbiguousWord(word, self.name, found)
        name = self.meant(word)
        if name is None:
            raise UnknownWord(word, self.name, self.suggest(word), self.why_absent(word))
        return name

    def meant(self, word: str) -> str | None:
        """Return what `resolve` does, but the commonest of several entries, and None for an unknown word."""
        return self.spelling(word) if self.is_one_entry(word) else self.composed(word)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self)

    def why_absent(self, word: str) -> str:
        return why_absent(self, word)

    def suggest(self, word: str, count: int = 5) -> list[str]:
        """Return the entries that are `word` in another form, or else those that it may be a misspelling of."""
        if found := self.respellings(word):
            return found[:count]
        typed = caseless(unicodedata.normalize("NFC", word.strip()))
        bare_words = self.spellings.bare_words
        firsts: dict[str, str] = {}  # of each word, its commonest case
        for place in likely_meant(typed, bare_words, 3 * count):
            firsts.setdefault(bare_words[place], self.hint_words[place])
        return list(firsts.values())[:count]


def unit(vectors: Floats) -> Floats:
    """Scale each vector to length 1. A zero vector stays zero."""
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-20)
