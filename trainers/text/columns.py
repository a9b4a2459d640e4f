"""What a column holds, measured in ways that are the same for every script."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import regex

from trainers.text import headings

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "#num!", "#div/0!", "#value!", "#ref!", "#name?"}
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_NEGATIVE = re.compile(r"\((.+)\)|(\d*[.,]\d+)-")  # as accountants write it
_DATE = re.compile(r"(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}|\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{4}-\d\d$)[^,;]{0,25}")
_SYLLABIC = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_UNSPACED = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]")
_WORD = regex.compile(r"(?<!\S)[\p{P}\p{S}]*\p{L}[^\s\d/@_]*(?!\S)")
_WRAPPING = re.compile(r"np\.float\d+|array|tensor|dtype=[\w.]+|[\[\](){},;]")


def number(cell: str) -> float | None:
    """Read a number with a decimal point or comma, in the digits of any script. Return None for anything else."""
    text = cell if cell.isascii() else unicodedata.normalize("NFKC", cell).replace("−", "-").replace("٫", ".")
    text = text.strip()
    if negative := _NEGATIVE.fullmatch(text):
        text = "-" + (negative[1] or negative[2])
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def word_count(cell: str) -> float:
    """Estimate the words in a cell. Codes and addresses have none. Scripts without spaces count by their letters."""
    start = cell[:2000]
    spaced, syllables = _SYLLABIC.subn(" ", start)
    spaced, letters = _UNSPACED.subn(" ", spaced)
    unspaced = syllables / 2 + letters / 5
    return (len(_WORD.findall(spaced)) + (max(1, unspaced) if unspaced else 0)) * len(cell) / max(1, len(start))


def vector_parts(cell: str) -> list[str]:
    """Return the parts of a cell such as [0.1, 0.2], [0.1 0.2] or [np.float32(0.1), np.float32(0.2)]."""
    return _WRAPPING.sub(" ", cell).split()


def is_vector(cell: str) -> bool:
    parts = vector_parts(cell[:300])[:8]
    is_marked = "." in cell or cell.startswith("[")
    return is_marked and len(parts) > 1 and all(_NUMBER.fullmatch(part) or part in ("nan", "inf") for part in parts)


@dataclass(frozen=True, eq=False)
class Column:
    at: int  # its place in a row's cells
    name: str  # distinct, and never blank: a column with no heading is called column 3
    heading: str  # as it is written, or empty
    cells: Sequence[str]  # of the rows that were sampled

    def headed(self, known: frozenset[str]) -> int:
        """Return 2 if its heading is one of those, 1 if it has one among its words, and otherwise 0."""
        return headings.likeness(self.heading, known)

    @cached_property
    def values(self) -> list[str]:
        """Return the cells that are neither blank nor a mark for a missing value."""
        return [value for cell in self.cells if (value := cell.strip()).lower() not in MISSING]

    @cached_property
    def distinct(self) -> int:
        return len(set(self.values))

    @property
    def variety(self) -> float:
        """Return the share of its values that differ: 1 for words and texts, and little for labels."""
        return self.distinct / max(1, len(self.values))

    @cached_property
    def words(self) -> float:
        """Return the mean number of words in a cell."""
        return sum(map(word_count, self.values)) / max(1, len(self.cells))

    @cached_property
    def boilerplate(self) -> float:
        """Return the share of its words that stand in nearly every cell, as those of a licence do."""
        counts = Counter(word for value in self.values for word in set(_WORD.findall(value[:2000])))
        usual = sum(count for count in counts.values() if count > max(10, 0.9 * len(self.values)))
        return usual / max(1, counts.total())

    def mostly(self, test: Callable[[str], object]) -> bool:
        some = self.values[:: 1 + len(self.values) // 40]
        return 2 * sum(bool(test(value)) for value in some) > len(some)

    @cached_property
    def is_numeric(self) -> bool:
        return self.mostly(lambda value: number(value) is not None)

    @cached_property
    def is_whole(self) -> bool:
        return bool(self.values) and all(value.isdecimal() for value in self.values)

    @cached_property
    def is_counter(self) -> bool:
        """Say whether it numbers the rows, from 0 or from 1."""
        written = [cell.strip() for cell in self.cells]
        is_begun = written[:2] in (["0", "1"], ["1", "2"])
        return is_begun and written == [str(int(written[0]) + row) for row in range(len(written))]

    @cached_property
    def is_date(self) -> bool:
        return self.mostly(_DATE.fullmatch)

    @cached_property
    def is_vector(self) -> bool:
        """Say whether each cell holds a list of numbers."""
        return self.mostly(is_vector)

    @cached_property
    def has_letters(self) -> bool:
        return self.mostly(lambda value: any(map(str.isalpha, value))) and not (
            self.is_numeric or self.is_date or self.is_vector
        )

    @cached_property
    def is_id(self) -> bool:
        """Say whether it only tells rows apart, by their numbers, by codes, or under a heading such as review_id."""
        last = "".join(headings.pieces(self.heading)[-1:])
        if self.is_counter or self.headed(headings.ID) == 2 or (last in headings.ID and self.words < 2):
            return True
        return (
            self.variety == 1 and self.has_letters and self.mostly(lambda value: re.fullmatch(r"[!-~]*\d[!-~]*", value))
        )
