"""Directions that words define, where other words lie along them, and a space with one taken out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.space.estimates import with_signs
from explorer.space.expression import Term, looks_like_a_sum, parse, read_terms
from explorer.space.neighbours import Match, summed
from explorer.space.reading import read_query
from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import find_listed, parse_words, typed_labels
from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, option
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined

_ITEM = re.compile(r'(?:"[^"]*"|[^,;\t\r\n，、；])+')
_DASH = re.compile("^-|-$|[–—]")
_BLOCK = 16_384


@dataclass(frozen=True, kw_only=True)
class Axis:
    """Each end is a word, a sum, or a list of either. With no `low`, the axis points at `high`."""

    name: str = ""
    high: str = ""
    low: str = ""

    @property
    def title(self) -> str:
        return self.name.strip() or " − ".join(_short(end) for end in (self.high, self.low) if end.strip())


@dataclass(frozen=True, kw_only=True)
class ExtremeOptions(Options):
    count: int = option(15, _("Words at each end"), low=1, high=1000)
    among: int = option(
        10_000,
        _("Vocabulary limit"),
        _(
            "Only so many of the commonest words are searched. 0 takes all, and so does a space whose words have no "
            "rank."
        ),
        high=100_000_000,
    )


class Direction(NamedTuple):
    title: str
    vector: Floats  # of length 1
    words: list[str]  # that define it
    high: str  # a short name for each end
    low: str
    note: str  # on words that were left out or respelt


def _short(end: str) -> str:
    first, *rest = [item.strip() for item in _ITEM.findall(end) if item.strip()] or [end.strip()]
    return f"{first}…" if rest else first


def find_direction(space: Space, axis: Axis) -> Direction:
    """Return the mean of the unit vectors at the high end, less the mean of those at the low end."""
    if not axis.high.strip():
        raise UserError(_("The axis has no words at its high end. Type a word, a list, or a sum such as she - he."))
    high, note = _read_end(space, axis.high)
    low, other_note = _read_end(space, axis.low) if axis.low.strip() else ([], "")
    terms = high + [Term(word, -weight) for word, weight in low]
    total = summed(space, terms)
    if (length := float(np.linalg.norm(total))) <= 1e-5 * max(abs(weight) for _word, weight in terms):
        raise UserError(
            _(
                "The ends of the axis {title} cancel out in {name}. Change one of them.",
                title=quoted(axis.title),
                name=space.name,
            )
        )
    ends = [list(dict.fromkeys(word for word, weight in terms if sign * weight > 0)) for sign in (1, -1)]
    labels = _labels(space, axis)
    names = [end_name([labels.get(word, word) for word in end]) for end in ends]
    notes = joined(" ", filter(None, (note, other_note)))
    title = with_signs(axis.title, space)
    return Direction(title, total / np.float32(length), ends[0] + ends[1], names[0], names[1], notes)


def _labels(space: Space, axis: Axis) -> dict[str, str]:
    if isinstance(space, TextSpace):
        return {}
    items = end_items(space, axis.high) + end_items(space, axis.low)
    return typed_labels(space, (word for item in items for word, _weight in item))


def end_name(words: Sequence[str]) -> str:
    return f"{words[0]}…" if len(words) > 1 else "".join(words)


def _is_a_sum(item: str, space: Space) -> bool:
    """A dash of any kind is a minus, unless it is inside a word that the space has."""
    return looks_like_a_sum(item) or any(_DASH.search(word) and word not in space for word in parse_words(item, space))


def _read_phrases(space: TextSpace, text: str) -> list[Term]:
    """An end is a phrase on each line, or whatever the search box reads. A dash between spaces is a minus."""
    lines = [text] if text.strip() in space else [line for line in text.splitlines() if line.strip()]
    terms = []
    for line in lines:
        high, minus, low = line.replace(" − ", " - ").partition(" - ")
        if minus and '"' not in line and line.strip() not in space:
            terms += [Term(high.strip(), 1), Term(low.strip(), -1)]
        else:
            terms += read_query(line, space).terms
    return [Term(word, weight / len(lines)) for word, weight in terms]


def end_items(space: Space, text: str) -> list[list[Term]]:
    """Return the words and the sums of one end, as they were typed."""
    items: list[list[Term]] = []
    for item in [text.strip()] if text.strip() in space else filter(None, map(str.strip, _ITEM.findall(text))):
        if item not in space and _is_a_sum(item, space):
            items.append(read_terms(item, space))
        else:
            items += [[Term(word, 1)] for word in parse_words(item, space)]
    return items


def _read_end(space: Space, text: str) -> tuple[list[Term], str]:
    """An item with an unknown word is left out whole, since half of she - he is no offset."""
    if isinstance(space, TextSpace):
        return _read_phrases(space, text), ""
    items = end_items(space, text)
    known, note = find_listed(space, (word for item in items for word, _weight in item), compose=True)
    whole = [item for item in items if all(word in known for word, _weight in item)]
    kept = list(dict.fromkeys(tuple(Term(known[word], weight) for word, weight in item) for item in whole))
    if len(items) == 1 and not kept:
        return parse(text, space), ""  # 国王-男人 is a sum after all; anything else is refused with suggestions
    if not kept:
        raise UserError(_("No word is left at one end of the axis. {note}", note=note or _("Type at least one.")))
    return [Term(word, weight / len(kept)) for item in kept for word, weight in item], note


def positions(space: Space, words: Sequence[str], directions: Sequence[Direction]) -> Floats:
    """Return the cosines as (words, directions). A zero vector is at 0."""
    vectors = np.array([space.vector(word) for word in words], np.float64).reshape(len(words), space.dimensions)
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines: Floats = (vectors / np.where(lengths > 0, lengths, 1)) @ np.array([one.vector for one in directions]).T
    return cosines.astype(np.float32)


def extremes(space: Space, direction: Direction, options: ExtremeOptions) -> tuple[list[Match], list[Match]]:
    """Return the highest words and the lowest, each from the end inwards. The axis's own words are left out."""
    cosines = space.cosines(direction.vector)
    rows = space.frequency.among(options.among)
    rows = rows[~np.isin(rows, np.append(space.rows(direction.words), space.zeros))]
    order = rows[np.argsort(-cosines[rows], kind="stable")]
    middle = (len(order) + 1) // 2  # so that no word of a tiny space is at both ends
    ends = order[:middle], order[middle:][::-1]
    high, low = ([Match(space.words[at], float(cosines[at])) for at in end[: options.count]] for end in ends)
    return high, low


def without(space: Space, direction: Direction, keep: Collection[str] = (), report: Report = silent) -> Space:
    """Each vector v becomes v − (v·d) d, but for the words to `keep`."""
    if space.dimensions < 2:
        raise UserError(
            _("{name} has only one dimension, so nothing would be left. Use another space.", name=space.name)
        )
    vectors = np.empty(space.vectors.shape, np.float32)
    unit = direction.vector.astype(np.float64)
    for start in range(0, len(space), _BLOCK):
        report(Progress(_("Removing the direction"), start / len(space)))
        block = space.vectors[start : start + _BLOCK].astype(np.float64)
        rest = block - np.outer(block @ unit, unit)
        # What is left of a word that lay along the axis is rounding error, which must not pass for a direction.
        rest[np.linalg.norm(rest, axis=1) < 1e-6 * np.linalg.norm(block, axis=1)] = 0
        vectors[start : start + _BLOCK] = rest
    kept = space.rows(keep)
    vectors[kept] = space.vectors[kept]
    columns = {name: list(column.values) for name, column in space.columns.items()}
    name = f"{space.name} without {direction.title}"
    if isinstance(space, TextSpace):
        return space.reduced(name, vectors, direction.vector.astype(np.float32))
    return Space(
        name,
        space.words,
        vectors,
        columns=columns,
        aliases=space.aliases,
        counts=space.counts,
        frequency=space.frequency,
    )
