"""What a space is asked: analogies, and pairs of words that people rated."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Analogy(NamedTuple):
    """a is to b as c is to d. As in BATS, b and d may list several right words, parted by slashes."""

    section: str
    a: str
    b: str
    c: str
    d: str


class RatedPair(NamedTuple):
    first: str
    second: str
    rating: float


class Preview(NamedTuple):
    names: list[str]  # of the columns
    rows: list[list[str]]  # the first few


@dataclass(frozen=True, eq=False)
class QuestionSet:
    """It holds analogies or pairs, not both."""

    name: str
    analogies: list[Analogy] = field(default_factory=list)
    pairs: list[RatedPair] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    note: str = ""  # which columns were taken, where there was a choice
    parts_of_speech: list[tuple[str, str]] = field(default_factory=list)  # of each pair, if columns give them
    preview: Preview | None = None  # of a set that is one table
