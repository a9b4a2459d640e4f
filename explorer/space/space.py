"""A space: words, and a read-only float32 matrix with a row for each."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explorer.space.columns import Column
from explorer.space.frequency import Frequency, infer_frequency
from explorer.space.spelling import Spellings
from explorer.space.spelling import caseless as caseless
from explorer.space.word_rows import WordRows
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.corpus.subwords import Subwords
from trainers.model import Record

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

_BLOCK = 16_384
_HINT_WORDS = 200_000  # a scan of more would be felt while typing
_COUNT_COLUMNS = ("count", "counts", "frequency", "freq")


class UnknownWord(UserError):
    """The space lacks `word`. `suggestions` holds what the user may have meant."""

    def __init__(self, word: str, space_name: str, suggestions: Sequence[str]) -> None:
        self.word = word
        self.space_name = space_name
        self.suggestions = list(suggestions)
        self.cause = _("{word} is not in {space_name}.", word=quoted(word), space_name=space_name)
        remedy = (
            _("Did you mean {suggestions}?", suggestions=", ".join(suggestions))
            if suggestions
            else _("Try a commoner word, or another space.")
        )
        if "::" in word:
            remedy = _("Write the analogy man:king::woman:? as the sum king - man + woman.")
        elif " - " in word or " + " in word:
            remedy = _("Ask for a sum as an analogy.")
        super().__init__(joined(" ", [self.cause, remedy]))

    def __reduce__(self) -> tuple[type, tuple[str, str, list[str]]]:
        return type(self), (self.word, self.space_name, self.suggestions)


class AmbiguousWord(UnknownWord):
    """The space has `word` under several tags, which `suggestions` lists."""

    def __init__(self, word: str, space_name: str, suggestions: Sequence[str]) -> None:
        super().__init__(word, space_name, suggestions)
        self.cause = _("{space_name} has several entries for {word}.", word=quoted(word), space_name=space_name)
        self.args = (joined(" ", [self.cause, _("Choose one: {entries}.", entries=", ".join(suggestions))]),)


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
        if rows is not None and not aliases:
            self._rows = rows

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._rows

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
        return self.subwords.ngrams(word) if self.subwords and isinstance(word, str) and word not in self else []

    def has_vector(self, word: str) -> bool:
        return word in self or bool(self.ngrams(word))

    def vector(self, word: str) -> Floats:
        """Return a word's vector as stored, or composed from n-grams."""
        if self.subwords and (ngrams := self.ngrams(word)):
            return self.subwords.vectors(ngrams).mean(axis=0)
        return self.vectors[self.row(word)]

    def row(self, word: str) -> int:
        if not isinstance(word, str):
            raise UserError(_("A word must be given as text, not as {name}.", name=type(word).__name__))
        if word not in self._rows:
            raise UnknownWord(word, self.name, self.suggest(word))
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

    def resolve(self, word: str) -> str:
        """Return the one entry that a typed word means, or the word itself if it can be composed from n-grams.

        Raises `AmbiguousWord` if it has several tags, and otherwise `UnknownWord`.
        """
        found = self.respellings(word) if isinstance(word, str) else []
        if len(found) > 1 and len(set(map(self.spellings.tag, found))) > 1:
            raise AmbiguousWord(word, self.name, found)
        if found:
            return found[0]
        if not self.has_vector(word):
            self.row(word)
        return word

    def suggest(self, word: str, count: int = 5) -> list[str]:
        """Return known words that differ from `word` in case or script, then in spelling, commonest first."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        bare = unicodedata.normalize("NFC", word.strip())
        found = self.respellings(word)
        if not found:
            slips = min(2, (len(bare) + 1) // 3)
            near = process.extract(
                bare,
                self.hint_words,
                scorer=OSA.distance,
                processor=str.lower,
                score_cutoff=slips,
                limit=count,
            )
            found = [match for match, distance, _at in near if distance == near[0][1]]
        return list(dict.fromkeys(found))[:count]


def unit(vectors: Floats) -> Floats:
    """Scale each vector to length 1. A zero vector stays zero."""
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-20)
