"""A space whose items are texts.

An item's word is its name: the start of its text on one line, made unique. So whatever stores or shows words works on
texts too, equal and long texts are kept, and the same texts have the same names under every model.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import regex
from numpy.typing import NDArray

from explorer.space.frequency import Frequency
from explorer.space.space import Floats, Rows, Space
from explorer.space.word_rows import WordRows
from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.columns import word_count

_LONGEST_NAME = 60
_MOST_LABELS = 100
_PHRASES_KEPT = 256
_SAMPLED = 2000  # texts, to see which column follows them
_ID = re.compile(r"(?i)(.*[\s_.-])?(id|key|uuid|file)|(?-i:.*[a-z]I[Dd])|.*编号")
_SERIAL = re.compile(r"(?i)(.*[\s_.-])?(no|nr|number|ref|reference|code)\.?|.*[#号]")
_LABEL = re.compile(r"(?i)label|class|categor|sentiment|topic|intent|标签|类别")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_SPACED_LETTER = rf"[^\W{_UNSPACED}]"


@dataclass(frozen=True, kw_only=True)
class Embedding(Options):
    """How texts become vectors."""

    encoder: str = option("", _("Model"), _("A sentence model, a BERT, or a space whose words' vectors are averaged."))
    pooling: str = option(
        "own",
        _("Pooling"),
        _("How a transformer's tokens become one vector: in the model's own way, by their mean, or by [CLS] alone."),
        choices={"own": _("The model's own"), "mean": _("Mean of the tokens"), "cls": "[CLS]"},
    )


class NeedsModel(UserError):
    """A phrase was asked of vectors whose model is not known."""


class TextSpace(Space):
    def __init__(
        self,
        name: str,
        texts: list[str],
        vectors: Floats,
        warnings: Sequence[str] = (),
        *,
        columns: Mapping[str, list[str]] | None = None,
        id_column: str | None = None,
        embedding: Embedding | None = None,
        words: list[str] | None = None,
    ) -> None:
        """`id_column` is guessed if it is None. `words` are the names, if they were made earlier."""
        unranked = Frequency("texts", np.arange(len(texts)), 0)
        super().__init__(name, words or names_of(texts), vectors, warnings, columns=columns, frequency=unranked)
        self.texts = texts
        self.id_column = guess_ids(columns or {}) if id_column is None else id_column
        self.embedding = embedding or Embedding()
        self.removed: list[Floats] = []  # directions that the texts have lost, and so every phrase must
        self._embed_phrase: Callable[[str], Floats] | None = None

    @cached_property
    def _rows(self) -> WordRows:
        """An item is also found by its whole text. Of equal ones, that finds the first."""
        rows = WordRows(self.words)
        rows.add({text: row for row, text in reversed(list(enumerate(self.texts))) if text and text not in rows})
        return rows

    @cached_property
    def ids(self) -> list[str]:
        """Return the values of the id column, or else the rows, counted from 0."""
        return self.columns[self.id_column].values if self.id_column else list(map(str, range(len(self))))

    @cached_property
    def facts(self) -> dict[str, list[str]]:
        """Return the ids and then the rest of the metadata, by their headings."""
        ids = {self.id_column or free_name("id", self.columns): self.ids}
        return ids | {name: column.values for name, column in self.columns.items()}

    @cached_property
    def label_columns(self) -> list[str]:
        """Return the columns that sort the texts into a few groups, with the likeliest to be the label first.

        That is one with a heading such as `label`, or else the one that best follows what the texts say.
        """
        most = min(_MOST_LABELS, max(2, len(self) // 2))
        few = [name for name, column in self.columns.items() if 2 <= len(column.levels) <= most]
        rows = np.random.default_rng(0).permutation(len(self))[:_SAMPLED]
        vectors = self.unit(rows)
        vectors -= vectors.mean(axis=0)

        def rank(name: str) -> tuple[bool, bool, float]:
            column = self.columns[name]
            return not _LABEL.search(name), column.is_scale, -_explained(vectors, column.codes[rows])

        return sorted(few, key=rank)

    def embed_phrases_with(self, embed: Callable[[str], Floats]) -> None:
        self._embed_phrase = lru_cache(_PHRASES_KEPT)(embed)

    def composed(self, word: str) -> str | None:
        return word if word.strip() else None

    def parts(self, word: object) -> list[str]:
        return []

    def respellings(self, word: str) -> list[str]:
        """A whole text stands for its name. Another case or spelling of one is a phrase like any other."""
        return [self.words[self.row(word)]] if word in self else []

    def vector(self, word: str) -> Floats:
        """Return an item's vector, or that of any phrase. The first phrase opens the model, which takes a moment."""
        if not isinstance(word, str) or word in self or not word.strip():
            return super().vector(word)
        if self._embed_phrase is None:
            raise NeedsModel(
                _(
                    "{phrase} is not one of the texts, and it is not known which model made the vectors of {name}. "
                    "Name that model, or look for the texts that contain a word.",
                    phrase=quoted(word),
                    name=self.name,
                )
            )
        return self.without_removed(self._embed_phrase(word))

    def without_removed(self, vectors: Floats) -> Floats:
        """Take from a vector of the model, or from several, the directions that the texts have lost."""
        for direction in self.removed:
            vectors = vectors - np.multiply.outer(vectors @ direction, direction)
        return vectors

    def containing(self, wanted: str) -> Rows:
        """Return the rows whose text has those whole words, in that order and in any case. `*` is any letters."""
        if not isinstance(wanted, str) or not wanted.strip(" *"):
            raise UserError(_("There is nothing to look for. Give a word, such as battery or batter*."))
        words = wanted.split()
        pattern = r"\s+".join(r"\w*".join(map(regex.escape, word.split("*"))) for word in words)
        if regex.match(_SPACED_LETTER, words[0][0]):
            pattern = f"(?<!{_SPACED_LETTER}){pattern}"
        if regex.match(_SPACED_LETTER, words[-1][-1]):
            pattern = f"{pattern}(?!{_SPACED_LETTER})"
        search = regex.compile(regex.sub("['’]", "['’]", pattern), regex.IGNORECASE).search
        return np.flatnonzero([search(text) is not None for text in self.texts])

    def part(self, rows: Rows) -> "TextSpace":
        """Return a space of those rows, which keep their names and ids."""
        places = rows.tolist()
        part = TextSpace(
            self.name,
            [self.texts[row] for row in places],
            self.vectors[rows],
            columns={name: [values[row] for row in places] for name, values in self.facts.items()},
            id_column=next(iter(self.facts)),
            embedding=self.embedding,
            words=[self.words[row] for row in places],
        )
        part.files = self.files
        part.removed = self.removed
        part._embed_phrase = self._embed_phrase
        return part

    def with_vectors(self, name: str, vectors: Floats, embedding: Embedding) -> "TextSpace":
        """Return the same items with other vectors, or from another model."""
        columns = {title: column.values for title, column in self.columns.items()}
        made = TextSpace(
            name, self.texts, vectors, columns=columns, id_column=self.id_column, embedding=embedding, words=self.words
        )
        made.removed = self.removed
        return made

    def reduced(self, name: str, vectors: Floats, direction: Floats) -> "TextSpace":
        """Return the same items with vectors that have lost a direction. Phrases then lose it too."""
        made = self.with_vectors(name, vectors, self.embedding)
        made.removed = [*self.removed, direction]
        made._embed_phrase = self._embed_phrase
        return made


def _explained(centred: Floats, codes: NDArray[np.int32]) -> float:
    """Return the sum of squares between the groups, less what groups drawn at random would have."""
    groups = np.unique(codes)
    between = sum(np.square(centred[codes == code].sum(axis=0)).sum() / (codes == code).sum() for code in groups)
    return float(between - np.square(centred).sum() * (len(groups) - 1) / max(1, len(codes) - 1))


def distinct_columns(columns: Mapping[str, list[str]]) -> list[str]:
    """Return the columns whose values all differ."""
    return [name for name, values in columns.items() if len(set(values)) == len(values)]


def guess_ids(columns: Mapping[str, list[str]]) -> str:
    """Return the column of the ids, or nothing. One that is headed `id` is believed even if some of them repeat."""
    distinct = distinct_columns(columns)
    found = [name for name in columns if name.lower() == "id"]
    found += filter(_ID.fullmatch, distinct)
    found += filter(_SERIAL.fullmatch, distinct)
    return found[0] if found else ""


def of_texts(space: Space) -> TextSpace:
    """Refuse a space of words."""
    if not isinstance(space, TextSpace):
        raise UserError(_("{name} is a space of words. Embed some texts, and use those.", name=space.name))
    return space


def as_texts(space: Space) -> TextSpace:
    """Take the items of any space as texts, however short they are."""
    if isinstance(space, TextSpace):
        return space
    columns = {name: column.values for name, column in space.columns.items()}
    texts = TextSpace(space.name, space.words, space.vectors, space.warnings, columns=columns)
    texts.files = space.files
    return texts


def free_name(wanted: str, taken: Mapping[str, object] | Sequence[str]) -> str:
    while wanted in taken:
        wanted += "_"
    return wanted


def whole_texts(space: Space) -> list[str]:
    """Return what each item of any space stands for: its word, or its whole text."""
    return space.texts if isinstance(space, TextSpace) else space.words


def counted_items(space: Space, count: int) -> str:
    """Write a count of any space's items, like '2,000 words' or '2,000 texts'."""
    return counted(count, "text") if isinstance(space.whole, TextSpace) else counted(count, "word")


def are_texts(items: Sequence[str]) -> bool:
    """Say whether these are sentences or documents, as against words, names or terms.

    Two in five of a sample must have four words, or two and the mark that ends a sentence.
    """
    sample = [item.strip() for item in items[:: 1 + len(items) // 1000] if item.strip()]
    sentences = sum(word_count(item[:300]) >= (2 if item[-1] in ".!?。！？" else 4) for item in sample)
    return sentences > 0 and 5 * sentences >= 2 * len(sample)


def names_of(texts: Sequence[str]) -> list[str]:
    """Return a distinct short name for each text.

    Different texts that begin alike are told apart by a hash, so that their order does not decide which is which.
    Equal ones are numbered.
    """
    starts = {text: _start_of(text) for text in texts}
    sharing = Counter(starts.values())
    taken = set(starts)  # no name may be another item's whole text
    copies: Counter[str] = Counter()
    names = []
    for text in texts:
        base = starts[text]
        if sharing[base] > 1 and base != text:
            base += " #" + hashlib.blake2s(text.encode("utf-8", "replace"), digest_size=3).hexdigest()
        while True:
            copies[base] += 1
            name = base if copies[base] == 1 else f"{base} ({copies[base]})"
            if name == text or name not in taken:
                break
        taken.add(name)
        names.append(name)
    return names


def _start_of(text: str) -> str:
    line = " ".join(text.split(maxsplit=_LONGEST_NAME)[:_LONGEST_NAME])
    if len(line) <= _LONGEST_NAME:
        return line or "∅"
    cut = line.rfind(" ", _LONGEST_NAME - 15, _LONGEST_NAME)
    return line[: cut if cut > 0 else _LONGEST_NAME - 1] + "…"
