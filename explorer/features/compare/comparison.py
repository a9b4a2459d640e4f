"""Spaces that are compared: the ranking of any two, and a word's neighbours in each."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.casing import match_case
from explorer.features.compare.change import Alignment, ChangeOptions, align, changes, common_places
from explorer.features.compare.noise import (
    Noise,
    Packed,
    Spread,
    above_noise,
    fingerprint,
    read_noise,
    repeated_changes,
)
from explorer.space.space import Floats, Space, UnknownWord
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined

_ENDING = re.compile(r"(?<=.)\.(lexi|npz|npy|txt|vec|bin|csv|tsv|kv|model|parquet)(\.(gz|bz2|xz))?$", re.IGNORECASE)


class Neighbour(NamedTuple):
    word: str
    score: float
    shared: bool  # it is in the other space's list too
    stability: float | None  # the share of repeats in whose list it is


class Change(NamedTuple):
    word: str
    change: float
    repeats: tuple[float, float, float] | None = None  # the mean, and the ends of the 95% interval
    control: tuple[float, float, float] | None = None
    above_noise: bool | None = None


@dataclass(frozen=True, eq=False)
class Ranking:
    """Most changed first."""

    pair: tuple[int, int]
    labels: tuple[str, str]
    options: ChangeOptions
    alignment: Alignment
    words: list[str]
    changes: Floats
    rows: tuple[NDArray[np.intp], NDArray[np.intp]]  # in each space
    counts: tuple[NDArray[np.int64] | None, NDArray[np.int64] | None]
    repeats: Spread | None
    control: Spread | None
    warnings: list[str]

    @cached_property
    def places(self) -> dict[str, int]:
        """Return where each word is in the ranking, under any of its spellings."""
        first = self.alignment.first
        places = {word: at for at, word in enumerate(self.words)}
        shared = {alias: places[first.words[row]] for alias, row in first.aliases.items() if first.words[row] in places}
        return shared | places

    @cached_property
    def above(self) -> NDArray[np.bool_] | None:
        return above_noise(self.repeats, self.control) if self.repeats and self.control else None

    def verdict(self, at: int) -> bool | None:
        """Say whether the word's change is above the noise, or return None if that was not measured."""
        if self.above is None or not (self.repeats and self.control):
            return None
        return None if np.isnan(self.repeats.mean[at] + self.control.mean[at]) else bool(self.above[at])

    def entry(self, at: int) -> Change:
        word = self.words[at]
        change = float(self.changes[at])
        verdict = self.verdict(at)
        if verdict is None or not (self.repeats and self.control):
            return Change(word, change)
        return Change(word, change, self.repeats.of(at), self.control.of(at), verdict)

    def summary(self) -> str:
        ranked = _(
            "Ranked {words} of the {count:,} that are shared.",
            words=counted(len(self.words), "word"),
            count=len(self.alignment.cosines),
        )
        for label, space in zip(self.labels, (self.alignment.first, self.alignment.second), strict=True):
            if alone := len(space) - len(self.alignment.cosines):
                ranked += " " + _(
                    "Left out {words} of {label} with no match.", words=counted(alone, "word"), label=label
                )
        if self.above is None:
            return ranked
        return _(
            "{ranked} Of the ranked words, {above:,} changed more than in the shuffled control, where chance could "
            "give about {count:,}.",
            ranked=ranked,
            above=int(self.above.sum()),
            count=round(len(self.words) / 40),
        )


def check_several(spaces: int) -> None:
    if spaces < 2:
        raise UserError(_("A comparison needs two spaces or more. Name another."))


class Series:
    """Any thread may call these methods."""

    def __init__(self, spaces: Sequence[Space], noise: Noise | None = None) -> None:
        check_several(len(spaces))
        self.given = list(spaces)
        self.spaces, self._case_notes = match_case(spaces)  # respelt, if only some have capitals
        self.labels = short_names([space.name for space in spaces])
        self.noise = noise
        prints = list(map(fingerprint, spaces)) if noise else []
        self._groups = {at: noise.models.index(one) for at, one in enumerate(prints) if noise and one in noise.models}
        self._alignments: dict[tuple[int, int], Alignment] = {}
        self._repeats: dict[int, list[Space]] = {}

    def has_noise(self, *places: int) -> bool:
        return all(at in self._groups for at in places)

    def with_saved_noise(self, path: Path, pair: tuple[int, int]) -> "Series":
        """Return the same spaces with the repeats in a file, which must be those of the pair."""
        series = Series(self.given, read_noise(path))
        if not series.has_noise(*pair):
            raise UserError(
                _("{name} holds the repeats of other models. Measure the noise of these ones.", name=path.name)
            )
        return series

    def alignment(self, first: int, second: int, report: Report = silent) -> Alignment:
        if (first, second) not in self._alignments:
            self._alignments[first, second] = align(self.spaces[first], self.spaces[second], report)
        return self._alignments[first, second]

    def rank(self, pair: tuple[int, int], options: ChangeOptions, report: Report = silent) -> Ranking:
        alignment = self.alignment(*pair, report)
        places = common_places(alignment, options)
        values = changes(alignment, places, options, report)
        order = np.lexsort((alignment.cosines[places], -values))  # overlaps often tie
        rows = alignment.first_rows[places[order]], alignment.second_rows[places[order]]
        words = [alignment.first.words[row] for row in rows[0].tolist()]
        first, second = (
            None if (seen := self.spaces[at].counts) is None else seen[own] for at, own in zip(pair, rows, strict=True)
        )
        repeats = control = None
        if self.noise and self.has_noise(*pair):
            repeats, control = (
                repeated_changes([self._pair_of(run, pair) for run in runs], words, options, report)
                for runs in (self.noise.repeats, self.noise.controls)
            )
        labels = (self.labels[pair[0]], self.labels[pair[1]])
        warnings = self._warnings(pair, options)
        return Ranking(
            pair, labels, options, alignment, words, values[order], rows, (first, second), repeats, control, warnings
        )

    def check_known(self, word: str, places: Sequence[int]) -> None:
        if not any(self.knows(at, word) for at in places):
            hints = dict.fromkeys(hint for at in places for hint in self.spaces[at].suggest(word) if hint != word)
            raise UnknownWord(word, joined(_(" or "), (self.spaces[at].name for at in places)), list(hints)[:5])

    def knows(self, at: int, word: str) -> bool:
        return word in (space := self.spaces[at]) and bool(space.norms[space.row(word)])

    def seen(self, at: int, word: str) -> int | None:
        counts = self.spaces[at].counts
        return None if counts is None or word not in self.spaces[at] else int(counts[self.spaces[at].row(word)])

    def nearest(self, at: int, word: str, options: ChangeOptions, count: int = 0) -> dict[str, float]:
        """Empty if that space lacks the word."""
        return _nearest(self.spaces[at], word, self._listable(at, options), count or options.neighbours)

    def side_by_side(self, word: str, pair: tuple[int, int], options: ChangeOptions) -> list[list[Neighbour]]:
        self.check_known(word, pair)
        lists = [self.nearest(at, word, options) for at in pair]
        shared = lists[0].keys() & lists[1].keys()
        stable = [self._stability(at, word, options) if self.has_noise(*pair) else None for at in pair]
        return [
            [
                Neighbour(one, score, one in shared, None if shares is None else shares.get(one, 0.0))
                for one, score in found.items()
            ]
            for found, shares in zip(lists, stable, strict=True)
        ]

    def _listable(self, at: int, options: ChangeOptions) -> NDArray[np.bool_]:
        space = self.spaces[at]
        counts = space.counts
        floor = min(options.neighbour_floor, options.floor)
        return np.asarray((space.norms > 0) & (True if counts is None else counts >= floor))

    def _stability(self, at: int, word: str, options: ChangeOptions) -> dict[str, float]:
        assert self.noise
        if at not in self._repeats:
            self._repeats[at] = [run[self._groups[at]].space() for run in self.noise.repeats]
        listable = [self.spaces[at].words[row] for row in np.flatnonzero(self._listable(at, options)).tolist()]
        found = Counter[str]()
        for space in self._repeats[at]:
            allowed = np.zeros(len(space), bool)
            allowed[space.rows(listable)] = True
            found.update(_nearest(space, word, allowed, options.neighbours).keys())
        return {one: times / len(self._repeats[at]) for one, times in found.items()}

    def _pair_of(self, run: Sequence[Packed], pair: tuple[int, int]) -> tuple[Space, Space]:
        return run[self._groups[pair[0]]].space(), run[self._groups[pair[1]]].space()

    def _warnings(self, pair: tuple[int, int], options: ChangeOptions) -> list[str]:
        spaces = [self.spaces[at] for at in pair]
        shared = len(self.alignment(*pair).cosines)
        warnings = []
        if shared < 3 * (width := max(space.dimensions for space in spaces)) and options.measure == "cosine":
            warnings.append(
                _(
                    "With {shared_words} in {dimensions}, the alignment can hide real change. "
                    "Rank by neighbour overlap, or train with fewer dimensions.",
                    shared_words=counted(shared, "shared word"),
                    dimensions=counted(width, "dimension"),
                )
            )
        warnings += [self._case_notes[at] for at in pair if at in self._case_notes]
        uncounted = [space.name for space in spaces if space.counts is None and not isinstance(space, TextSpace)]
        has_rank_floor = any(0 < options.first <= space.frequency.known for space in spaces)
        if len(uncounted) == 1 and options.floor:
            warnings.append(
                _("{name} holds no counts, so the floor applies only to the other space.", name=uncounted[0])
            )
        elif uncounted and options.floor and not has_rank_floor:
            warnings.append(_("These spaces hold no counts, so rare words are ranked too. They differ most by chance."))
        if self.noise and self.noise.in_passages and self.has_noise(*pair):
            warnings.append(
                _(
                    "A group has fewer than five texts, so passages were drawn and shuffled instead. "
                    "The habits of one author or one book then count as change."
                )
            )
        return warnings


def _nearest(space: Space, word: str, allowed: NDArray[np.bool_], count: int) -> dict[str, float]:
    if word not in space or not space.norms[space.row(word)]:
        return {}
    cosines = np.where(allowed, space.cosines(space.direction(word)), -2)
    cosines[space.row(word)] = -2
    best = np.argpartition(-cosines, min(count, len(cosines) - 1))[:count]
    best = best[np.lexsort((space.frequency.ranks[best], -cosines[best]))]
    return {space.words[row]: float(cosines[row]) for row in best.tolist() if cosines[row] > -2}


def short_names(names: Sequence[str]) -> list[str]:
    """Drop file endings and the first words that all share, and number the names if any are the same.

    A name that is only those words stays whole.
    """
    if len(set(stems := [_ENDING.sub("", name) for name in names])) == len(set(names)):
        names = stems
    lead = os.path.commonprefix([f"{name} " for name in names]).rfind(" ") + 1
    short = [name[lead:] or name for name in names] if all(len(name[lead:]) != 1 for name in names) else list(names)
    return short if len(set(short)) == len(short) else [f"{name} ({at})" for at, name in enumerate(names, 1)]
