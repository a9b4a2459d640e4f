"""Decides which columns of a table hold the words, the rating and the section of a question."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from explorer.features.evaluate import headings as named
from explorer.features.evaluate.matching import part_of_speech
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.ratings import could_rate, rating_columns
from trainers.base.wording import _, joined
from trainers.text import headings
from trainers.text.columns import Column, word_count
from trainers.text.roles import Role, Roles
from trainers.text.table import Table, listed

_WORDS = {
    "first_column": Role(_("the first word")),
    "second_column": Role(_("the second word")),
    "third_column": Role(_("the third word")),
    "answer_column": Role(_("the answer")),
}
_SECTION = Role(_("the sections"))
_RATING = Role(_("the ratings"), hint=_("Several, with commas between them, give their mean."))
_LONGEST_TERM = 4  # words; what is longer is a context, as in SCWS


class Layout(NamedTuple):
    """Four words are an analogy, and two with ratings a rated pair. Two alone are an example of a relation."""

    words: list[Column]
    ratings: Sequence[Column] = ()  # of which the mean is taken
    section: Column | None = None
    parts_of_speech: Sequence[Column] = ()  # one for both words, or one for each

    def described(self) -> str:
        parts = [_("the words from {columns}", columns=listed(self.words))]
        if self.ratings[1:]:
            parts.append(_("the ratings as the mean of {columns}", columns=listed(self.ratings, 4)))
        elif self.ratings:
            parts.append(_("the ratings from {columns}", columns=listed(self.ratings)))
        if self.section:
            parts.append(_("the sections from {columns}", columns=listed([self.section])))
        return joined("; ", parts)


def find_layout(table: Table, options: QuestionOptions, *, has_sections: bool) -> Layout | None:
    """Return None if the table holds no questions. Raises AmbiguousColumns where the user has to say."""
    roles = Roles(table)
    values = options.values()
    given = {name: roles.find(role, str(values[name])) for name, role in _WORDS.items() if str(values[name]).strip()}
    section = roles.find(_SECTION, options.section_column) if options.section_column.strip() else None
    ratings = _named_ratings(table, options.rating_column)
    free = [column for column in roles.free if column not in ratings]
    texts = [column for column in free if not column.is_numeric and column.mostly(_is_term)]
    has_spare = len(given) + len(texts) > 2
    tags = [column for column in texts if (has_spare or column.heading.lower() == "pos") and _holds_tags(column)]
    if has_sections and len(free) == table.width == 4 and not (table.header or tags or free[0].is_counter):
        return Layout(free)  # its words may be numerals
    groups = [column for column in free if column not in tags and _heads_sections(column)]
    texts = [column for column in texts if column not in tags]
    if sum(column not in groups for column in texts) == 3:  # the answer may be headed label
        groups = [column for column in groups if column.variety < 1 or len(texts) != 4 or column is not texts[-1]]
    texts = [column for column in texts if column not in groups]
    first_word = min((column.at for column in [*texts, *given.values()] if column), default=0)
    numbers = [column for column in free if could_rate(column, first_word) and not (column in groups and texts[3:])]
    count = _word_count(given, texts, is_rated=bool(ratings), has_numbers=bool(numbers))
    is_rated = count == 2 and bool(ratings or numbers)
    slots = list(_WORDS)[:count]
    unnamed = [name for name in slots if name not in given]
    found = _likeliest(texts, len(unnamed))
    if len(found) > len(unnamed) and (is_rated or given or table.header or (table.delimiter != " " and count == 4)):
        if count == 4 and len(found) == len(unnamed) + 1 and not (section or groups):
            raise roles.ambiguity(_SECTION, "section_column", sorted(found, key=lambda column: column.distinct))
        asked = "answer_column" if "answer_column" in unnamed else unnamed[0]  # naming that settles the kind
        raise roles.ambiguity(_WORDS[asked], asked, found)
    if len(found) != len(unnamed):
        return None
    chosen = given | dict(zip(unnamed, found, strict=True))
    words = [column for name in slots if (column := chosen[name])]
    if not is_rated:
        if count == 2 and any(map(_rates_otherwise, set(free) - set(words))):
            return None
        groups += [column for column in texts if column not in words and column.has_letters and column.variety <= 0.5]
        return Layout(words, section=section or max(groups, key=lambda column: column.distinct, default=None))
    if not (ratings := ratings or rating_columns(numbers, first_word)):
        raise roles.ambiguity(_RATING, "rating_column", numbers)
    return Layout(words, ratings, parts_of_speech=tags if len(tags) <= 2 else ())


def _named_ratings(table: Table, wanted: str) -> list[Column]:
    names = [wanted] if wanted.strip() in table.names else wanted.split(",")
    return [table.find(name) for name in names if name.strip()]


def _is_term(cell: str) -> bool:
    return word_count(re.split(r"(?<!<)/", cell)[0]) <= _LONGEST_TERM


def _rates_otherwise(column: Column) -> bool:
    """Say whether it holds ratings that are no plain numbers. Its pairs are then no examples of a relation."""
    is_written_oddly = not (column.has_letters or column.is_date) and column.mostly(re.compile(r"\d").search)
    return not column.is_numeric and bool(column.headed(headings.RATING) or is_written_oddly)


def _holds_tags(column: Column) -> bool:
    return all(map(part_of_speech, set(column.values)))


def _heads_sections(column: Column) -> bool:
    last = "".join(headings.pieces(column.heading)[-1:])
    return column.headed(named.SECTION) == 2 or last in named.SECTION


def _word_count(given: dict[str, Column | None], texts: list[Column], *, is_rated: bool, has_numbers: bool) -> int:
    """Return how many words a row has. Beside numbers, four must be headed as four different words."""
    if given.keys() & {"third_column", "answer_column"}:
        return 4
    if is_rated or len(given) == 2:
        return 2
    if has_numbers:
        headed = [column for column in texts if column.headed(named.WORD) == 2]
        return 4 if len(headed) == 4 else 2
    return 4 if len(given) + len(texts) >= 4 else 2


def _likeliest(texts: list[Column], count: int) -> list[Column]:
    """Return that many columns of words in their order, or more if they cannot be told from the others."""
    if not count:
        return []
    if len(texts) > count:
        plain = [column for column in texts if not column.is_id]
        headed = [column for column in plain if column.headed(named.WORD)]
        exact = [column for column in plain if column.headed(named.WORD) == 2]
        texts = next((some for some in (exact, headed, plain) if len(some) >= count), texts)
    varied = sorted(texts, key=lambda column: -column.distinct)
    if len(texts) > count and 2 * varied[count].distinct <= varied[count - 1].distinct:  # categories come again
        texts = varied[:count]
    places = [named.place_of(column) for column in texts]
    if all(places) and len(set(places)) == len(places):
        return sorted(texts, key=named.place_of)
    return sorted(texts, key=lambda column: (column.headed(named.ANSWER) == 2, column.at))
