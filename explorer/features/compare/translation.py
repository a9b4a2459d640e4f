"""Lays the spaces of two languages on each other by a dictionary, and finds a word's neighbours in the other one.

Each space is set to length 1, centred, and set to length 1 again. The rotation is orthogonal Procrustes on the pairs.
Candidates are ranked by cross-domain similarity local scaling, which marks down the hubs:

CSLS(x, y) = 2 cos(x, y) − r(x) − r(y), where r is a word's mean cosine with its 10 nearest in the other language
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.comparison import short_names
from explorer.features.compare.dictionary import Pairs
from explorer.features.compare.shared_words import is_at_risk
from explorer.features.compare.state import TranslationOptions
from explorer.space.frequency import Frequency
from explorer.space.space import Floats, Rows, Space, UnknownWord, unit
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined

FEWEST_WORDS = 50
MOST_TESTED = 1500
_CSLS = 10
_SHORTLIST = 30  # the nearest by cosine, which CSLS puts in order
_CROWD = 10_000  # the commonest words, among which r is measured
_BLOCK = 512
_WEAK = 0.25  # a precision at 5 under which most lists hold no translation


class Precision(NamedTuple):
    """The share of the held-out words that have a translation among their first candidates."""

    at_1: float
    at_5: float
    words: int

    def interval(self, share: float) -> tuple[float, float]:
        """Return Wilson's 95% interval."""
        z = 1.96
        middle = share + z**2 / (2 * self.words)
        reach = z * math.sqrt(share * (1 - share) / self.words + z**2 / (4 * self.words**2))
        return max(0.0, (middle - reach) / (1 + z**2 / self.words)), min(
            1.0, (middle + reach) / (1 + z**2 / self.words)
        )


class Candidate(NamedTuple):
    word: str
    cosine: float
    in_dictionary: bool


class Trial(NamedTuple):
    """A held-out word."""

    word: str
    translations: list[str]
    found: list[str]  # the first five candidates
    rank: int | None  # of the first that is right


class Side:
    """A space, centred, with the words that may be offered."""

    def __init__(self, space: Space, label: str, among: int) -> None:
        self.space = space
        self.label = label
        rows = space.frequency.among(among)
        self.rows = rows[space.norms[rows] > 0]  # commonest first
        self.offered = space.unit(self.rows)
        self._mean = self.offered.mean(axis=0, dtype=np.float64).astype(np.float32)
        self.offered = unit(self.offered - self._mean)

    def centred(self, rows: Rows) -> Floats:
        return unit(self.space.unit(rows) - self._mean)

    def of_word(self, word: str) -> Floats:
        return unit(self.space.direction(word) - self._mean)


def fit(first: Floats, second: Floats) -> Floats:
    """Return U Vᵀ, where U Σ Vᵀ = firstᵀ second. Between unequal dimensions it is a part of the padded rotation."""
    left, _values, right = np.linalg.svd(first.T.astype(np.float64) @ second, full_matrices=False)
    return (left @ right).astype(np.float32)


def candidates(
    queries: Floats, source: Side, target: Side, rotation: Floats, count: int, report: Report = silent
) -> tuple[Rows, Floats]:
    """Return the rows of the target that are best for each vector of the source, and their cosines."""
    listed = min(max(_SHORTLIST, 3 * count), len(target.rows))
    places = np.empty((len(queries), listed), np.intp)
    cosines = np.empty(places.shape, np.float32)
    for start in range(0, len(queries), _BLOCK // 4):
        report(Progress(_("Translating the held-out words"), start / len(queries) / 2))
        block = slice(start, start + _BLOCK // 4)
        every = queries[block] @ rotation @ target.offered.T
        places[block] = np.argpartition(every, -listed, axis=1)[:, -listed:]
        cosines[block] = np.take_along_axis(every, places[block], 1)
    distinct, where = np.unique(places, return_inverse=True)
    crowd = source.offered[:_CROWD]
    nearest = min(_CSLS, len(crowd))
    crowding = np.empty(len(distinct), np.float32)
    for start in range(0, len(distinct), _BLOCK):
        report(Progress(_("Translating the held-out words"), 0.5 + start / len(distinct) / 2))
        around = target.offered[distinct[start : start + _BLOCK]] @ rotation.T @ crowd.T
        around.partition(-nearest, axis=1)
        crowding[start : start + _BLOCK] = around[:, -nearest:].mean(axis=1)
    order = np.argsort(crowding[where.reshape(places.shape)] - 2 * cosines, axis=1, kind="stable")[:, :count]
    return target.rows[np.take_along_axis(places, order, 1)], np.take_along_axis(cosines, order, 1)


def held_out(pairs: Pairs, options: TranslationOptions) -> NDArray[np.bool_]:
    """Mark the pairs of some source words. All the translations of a word go together, so that none gives it away."""
    words = np.unique(pairs.first)
    count = min(MOST_TESTED, max(1, round(options.held_out * len(words))))
    return np.isin(pairs.first, np.random.default_rng(options.seed).choice(words, count, replace=False))


class Lookup(NamedTuple):
    """A word's neighbours in both spaces."""

    word: str
    side: int  # the space that it is from
    lists: list[list[Candidate]]  # in the first space, and in the second


@dataclass(frozen=True, eq=False)
class Translation:
    """Two aligned spaces. `rotation` is from all the pairs, and the `trials` are of one that saw no held-out word."""

    sides: tuple[Side, Side]
    pairs: Pairs
    options: TranslationOptions
    rotation: Floats  # (first's dimensions, second's)
    trials: Sequence[Trial]

    @property
    def labels(self) -> list[str]:
        return [side.label for side in self.sides]

    @cached_property
    def precision(self) -> Precision:
        ranks = [one.rank for one in self.trials]
        return Precision(ranks.count(1) / len(ranks), 1 - ranks.count(None) / len(ranks), len(ranks))

    @property
    def source(self) -> str:
        """Say what the spaces are aligned by."""
        pairs = counted(len(self.pairs.first), "pair")
        if not self.pairs.name:
            return _(
                "There is no dictionary, so they are aligned by {pairs} of words that are spelt alike.", pairs=pairs
            )
        said = _("They are aligned by {pairs} from {name}.", pairs=pairs, name=self.pairs.name)
        if self.pairs.lacking:
            said += " " + _(
                "Left out {lines} with a word that a space lacks.", lines=counted(self.pairs.lacking, "line")
            )
        return said

    @property
    def verdict(self) -> str:
        at_1, at_5, count = self.precision
        message = _(
            "Of {words} held out, {top:percent} found a translation first, and {top_five:percent} among the first five."
        )
        if not self.pairs.name:
            message = _(
                "Of {words} held out, {top:percent} found the same spelling first, and {top_five:percent} among the "
                "first five."
            )
        return message.format(words=counted(count, "word"), top=at_1, top_five=at_5)

    @property
    def warnings(self) -> list[str]:
        weak = _("The alignment is weak, so most lists hold no translation. Use more pairs, or vectors from more text.")
        return [*self.pairs.warnings, *([weak] if self.precision.at_5 < _WEAK else [])]

    def example(self) -> str:
        """Return a word of the dictionary that is common, and no function word."""
        space = self.sides[0].space
        rows = np.unique(self.pairs.first)
        return space.words[rows[np.argsort(space.frequency.ranks[rows])[len(rows) // 5]]]

    def locate(self, typed: str, side: int | None = None) -> tuple[int, str]:
        """Return the space that has a word, and its spelling. Of two, it is `side`, or the one where it is commoner."""
        spaces = {at: one.space for at, one in enumerate(self.sides)}
        found = [
            (at != side, entry != typed, space.frequency.ranks[space.row(entry)], at, entry)
            for at, space in spaces.items()
            if space.is_one_entry(typed) and (entry := space.spelling(typed)) is not None
        ]
        if not found:
            hints = dict.fromkeys(hint for space in spaces.values() for hint in space.suggest(typed, 3))
            raise UnknownWord(typed, joined(_(" or "), (one.name for one in spaces.values())), list(hints)[:5])
        return min(found)[-2:]

    def look_up(self, typed: str, side: int | None = None) -> Lookup:
        at, word = self.locate(typed, side)
        own, other = self.sides[at], self.sides[1 - at]
        vector = own.of_word(word)
        count = self.options.neighbours
        rows, cosines = candidates(vector[None], own, other, self.rotation.T if at else self.rotation, count)
        paired = self.pairs.first, self.pairs.second
        known = set(paired[1 - at][paired[at] == own.space.row(word)].tolist()) if self.pairs.name else set()
        across = [
            Candidate(other.space.words[row], cosine, row in known)
            for row, cosine in zip(rows[0].tolist(), cosines[0].tolist(), strict=True)
        ]
        near = own.offered @ vector
        best = [place for place in np.argsort(-near)[: count + 1] if own.rows[place] != own.space.row(word)]
        within = [Candidate(own.space.words[own.rows[place]], float(near[place]), False) for place in best[:count]]
        return Lookup(word, at, [across, within] if at else [within, across])

    def together(self, first: Rows, second: Rows) -> Floats:
        """Return those rows of both spaces in the wider one's coordinates, where no cosine within a space changes."""
        ours, theirs = self.sides[0].centred(first), self.sides[1].centred(second)
        if ours.shape[1] <= theirs.shape[1]:
            return np.vstack([ours @ self.rotation, theirs])
        return np.vstack([ours, theirs @ self.rotation.T])

    def joint_space(self) -> Space:
        """Return one space of both languages, by rank. A word of the second that the first has too is marked."""
        first, second = self.sides
        words = [first.space.words[row] for row in first.rows.tolist()]
        taken = set(words)
        for row in second.rows.tolist():
            word = second.space.words[row]
            while word in taken:
                word = f"{word}#2"
            taken.add(word)
            words.append(word)
        order = np.argsort(np.concatenate([np.arange(len(side.rows)) for side in self.sides]), kind="stable")
        languages = [first.label if at < len(first.rows) else second.label for at in order.tolist()]
        return Space(
            f"{first.label} + {second.label}",
            [words[at] for at in order.tolist()],
            self.together(first.rows, second.rows)[order],
            columns={"language": languages},
            frequency=Frequency.as_listed(len(words)),
        )


def translate(
    first: Space, second: Space, pairs: Pairs, options: TranslationOptions, report: Report = silent
) -> Translation:
    """Align by some of the pairs, test on the rest, and then align by all of them."""
    for space in (first, second):
        if isinstance(space, TextSpace):
            raise UserError(_("{name} holds texts, and has no words to translate. Choose another.", name=space.name))
    _check_enough(first, second, pairs)
    report(Progress(_("Aligning the spaces")))
    labels = short_names([first.name, second.name])
    source, target = Side(first, labels[0], options.among), Side(second, labels[1], options.among)
    ours, theirs = source.centred(pairs.first), target.centred(pairs.second)
    tested = held_out(pairs, options)
    words = np.unique(pairs.first[tested])
    found = candidates(source.centred(words), source, target, fit(ours[~tested], theirs[~tested]), 5, report)[0]
    trials = []
    for row, rows in zip(words.tolist(), found.tolist(), strict=True):
        right = pairs.second[pairs.first == row].tolist()
        rank = next((at for at, one in enumerate(rows, 1) if one in right), None)
        wanted, offered = ([second.words[one] for one in part] for part in (right, rows))
        trials.append(Trial(first.words[row], wanted, offered, rank))
    translation = Translation((source, target), pairs, options, fit(ours, theirs), trials)
    if not pairs.name and translation.precision.at_5 < _WEAK and is_at_risk(first, second, len(pairs.first)):
        raise UserError(
            _(
                "{first} and {second} share too little to align: of their {words} that are spelt alike, only "
                "{share:share} of those held out came near the same spelling. Give a dictionary.",
                first=first.name,
                second=second.name,
                words=counted(len(pairs.first), "word"),
                share=translation.precision.at_5,
            )
        )
    return translation


def _check_enough(first: Space, second: Space, pairs: Pairs) -> None:
    count = len(np.unique(pairs.first))
    if count >= FEWEST_WORDS:
        return
    message = _("{first} and {second} share {words}, which is too little to align. Give a dictionary.")
    if pairs.name:
        message = _(
            "{name} has {words} with a translation between {first} and {second}, and aligning takes at least {fewest}. "
            "Choose a dictionary of these two languages, best with thousands."
        )
    words = counted(count, "word")
    raise UserError(
        message.format(name=pairs.name, first=first.name, second=second.name, words=words, fewest=FEWEST_WORDS)
    )
