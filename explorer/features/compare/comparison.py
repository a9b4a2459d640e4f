"""Spaces that are compared: the ranking of any two, and a word's neighbours in each."""

import math
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.casing import match_case
from explorer.features.compare.change import (
    Alignment,
    ChangeOptions,
    TooLittleShared,
    align,
    changes,
    common_places,
    usual_floor,
)
from explorer.features.compare.context_change import ContextChanges, context_changes
from explorer.features.compare.documents import too_few_texts
from explorer.features.compare.frequency_change import Frequencies, frequency_changes
from explorer.features.compare.noise import Noise, Packed, Spread, fingerprint, read_noise, repeated_changes
from explorer.features.compare.occurrences import Occurrences
from explorer.features.compare.permutation import LEVEL, benjamini_hochberg
from explorer.features.compare.ranking import Ranking
from explorer.features.compare.shared_words import are_two_languages, too_little_shared
from explorer.space.space import Floats, Rows, Space, UnknownWord
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined

_ENDING = re.compile(r"(?<=.)\.(lexi|npz|npy|txt|vec|bin|csv|tsv|kv|model|parquet)(\.(gz|bz2|xz))?$", re.IGNORECASE)
_UNTESTED = _("That needs the texts of these spaces, which have not been read. Test the change first.")


class Neighbour(NamedTuple):
    word: str
    score: float
    shared: bool  # it is in the other space's list too
    stability: float | None  # the share of repeats in whose list it is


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
        self._doubts: dict[tuple[int, int], str] = {}
        self._repeats: dict[int, list[Space]] = {}
        self._tested: tuple[object, ContextChanges] | None = None  # the last test, which every measure shares

    def has_noise(self, *places: int) -> bool:
        return all(at in self._groups for at in places)

    def has_repeats(self, *places: int) -> bool:
        return bool(self.noise and self.noise.repeats) and self.has_noise(*places)

    def occurrences(self, *places: int) -> Occurrences | None:
        return self.noise.occurrences if self.noise and self.has_noise(*places) else None

    def with_saved_noise(self, path: Path, pair: tuple[int, int]) -> "Series":
        """Return the same spaces with the repeats in a file, which must be those of the pair."""
        series = Series(self.given, read_noise(path))
        if not series.has_noise(*pair):
            raise UserError(
                _("{name} holds the repeats of other models. Test the change between these ones.", name=path.name)
            )
        return series

    def alignment(self, first: int, second: int, report: Report = silent) -> Alignment:
        if (first, second) not in self._alignments:
            self._alignments[first, second] = align(self.spaces[first], self.spaces[second], report)
        return self._alignments[first, second]

    def doubt(self, first: int, second: int) -> str:
        """Say why the alignment of two spaces gives no figures, if it does not."""
        if (first, second) not in self._doubts:
            self._doubts[first, second] = too_little_shared(self.alignment(first, second))
        return self._doubts[first, second]

    def trusted(self, first: int, second: int) -> Alignment:
        """Return an alignment that figures may be taken from."""
        if cause := self.doubt(first, second):
            raise TooLittleShared(cause)
        return self.alignment(first, second)

    def are_two_languages(self, pair: tuple[int, int]) -> bool:
        return are_two_languages(self.spaces[pair[0]], self.spaces[pair[1]])

    def usual_floor(self, pair: tuple[int, int]) -> int:
        sizes = [record.tokens for at in pair if (record := self.given[at].record)]
        return usual_floor(min(sizes, default=None))

    def settled(self, pair: tuple[int, int], options: ChangeOptions) -> ChangeOptions:
        """Return the options with the measure and the floor that the usual ones stand for."""
        measure = options.measure
        if measure == "auto":
            found = self.occurrences(*pair)
            measure = "contexts" if found and found.can_measure(self._as_groups(pair)) else "cosine"
            if measure == "cosine" and self.doubt(*pair) and not self.are_two_languages(pair):
                measure = "overlap"
        return replace(
            options, measure=measure, floor=self.usual_floor(pair) if options.floor is None else options.floor
        )

    def rank(self, pair: tuple[int, int], options: ChangeOptions, report: Report = silent) -> Ranking:
        alignment = self.alignment(*pair, report)
        used = self.settled(pair, options)
        if used.measure == "cosine":
            self.trusted(*pair)
        places = common_places(alignment, used)
        words = [alignment.first.words[row] for row in alignment.first_rows[places].tolist()]
        tested = self._test(pair, words, report)
        spreads: list[Spread | None]
        if used.measure == "contexts":
            tested = _measured(tested)
            values = tested.changes
            ties = -tested.distances
            typical = tested.typical
            spreads = [tested.resampled, tested.shuffled if tested.is_tested else None]
        else:
            values = changes(alignment, places, used, report)
            ties = alignment.cosines[places].astype(np.float64)  # overlaps often tie
            typical = float(np.median(values))
            spreads = self._retrained(pair, words, used, report)
        order = np.lexsort((ties, -values))[: np.count_nonzero(~np.isnan(values))]
        rows = alignment.first_rows[places[order]], alignment.second_rows[places[order]]
        first, second = (
            None if (seen := self.spaces[at].counts) is None else seen[own] for at, own in zip(pair, rows, strict=True)
        )
        repeats, control = (_in_order(one, order) for one in spreads)
        return Ranking(
            pair=pair,
            labels=(self.labels[pair[0]], self.labels[pair[1]]),
            options=options,
            measure=used.measure,
            floor=used.floor or 0,
            alignment=alignment,
            words=[words[at] for at in order.tolist()],
            changes=values[order],
            typical=typical,
            rows=rows,
            counts=(first, second),
            repeats=repeats,
            control=control,
            p=None if tested is None else tested.p[order],
            unmeasured=len(words) - len(order),
            warnings=self._warnings(pair, used) + self.cautions(pair, tested.p[order].tolist() if tested else []),
        )

    def frequencies(self, pair: tuple[int, int], options: ChangeOptions, report: Report = silent) -> Frequencies:
        """Rank the words by the change in their frequency. They need twice the floor in the two groups together."""
        found = self.occurrences(*pair)
        if found is None:
            raise UserError(_UNTESTED)
        least = 2 * (self.settled(pair, options).floor or 0)
        labels = self.labels[pair[0]], self.labels[pair[1]]
        return Frequencies(labels, least, frequency_changes(found, self._as_groups(pair), least, report))

    def cautions(self, pair: tuple[int, int], p: Sequence[float | None]) -> list[str]:
        """Say if the groups have too few texts to test, or so few that it may be why no word passed."""
        found = self.occurrences(*pair)
        if found is None:
            return []
        groups = self._as_groups(pair)
        if not found.can_test(groups):
            sides = dict(zip(pair, groups, strict=True)).items()
            return [too_few_texts(self.labels[at], found.texts[group]) for at, group in sides if found.is_cut[group]]
        first, second = (found.texts[group] for group in groups)
        deals = math.comb(min(first, 50) + min(second, 50), min(first, second, 50))
        smallest = (2 if first == second else 1) / deals  # equal groups can change places
        words = len(p)
        if smallest * words < LEVEL or (benjamini_hochberg(np.array(p, float)) < LEVEL).any():
            return []
        return [
            _(
                "With {first} and {second} texts, too few for a strong test, p cannot be under {smallest:.2g}. "
                "So no word passes unless about {count:,} do. Add more texts.",
                first=first,
                second=second,
                smallest=smallest,
                count=math.floor(smallest * words / LEVEL) + 1,
            )
        ]

    def _as_groups(self, pair: tuple[int, int]) -> tuple[int, int]:
        return self._groups[pair[0]], self._groups[pair[1]]

    def _test(self, pair: tuple[int, int], words: list[str], report: Report) -> ContextChanges | None:
        found = self.occurrences(*pair)
        if found is None:
            return None
        last = self._tested
        if last is None or last[0] != (pair, words):
            last = self._tested = (pair, words), context_changes(found, words, self._as_groups(pair), report)
        return last[1]

    def _retrained(
        self, pair: tuple[int, int], words: list[str], options: ChangeOptions, report: Report
    ) -> list[Spread | None]:
        """Return the spread of the changes over the repeats, and over any controls."""
        if not (self.noise and self.has_noise(*pair)):
            return [None, None]
        return [
            repeated_changes([self._pair_of(run, pair) for run in runs], words, options, report) if runs else None
            for runs in (self.noise.repeats, self.noise.controls)
        ]

    def check_known(self, word: str, places: Sequence[int]) -> None:
        if not any(self.knows(at, word) for at in places):
            hints = dict.fromkeys(hint for at in places for hint in self.spaces[at].suggest(word) if hint != word)
            raise UnknownWord(word, joined(_(" or "), (self.spaces[at].name for at in places)), list(hints)[:5])

    def knows(self, at: int, word: str) -> bool:
        return word in (space := self.spaces[at]) and bool(space.norms[space.row(word)])

    def seen(self, at: int, word: str) -> int | None:
        """Return a word's count, if the space or its occurrences know it."""
        space = self.spaces[at]
        if word in space and space.counts is not None:
            return int(space.counts[space.row(word)])
        found = self.occurrences(at)
        return found.count(word, self._groups[at]) if found else None

    def absence(self, at: int, word: str) -> str:
        """Say why a space has no vector for a word. A model leaves out the words under its minimum count."""
        label = self.labels[at]
        seen = self.seen(at, word)
        record = self.given[at].record
        if seen:
            return _(
                "It is used {times} in {space}, but has no vector there.", times=counted(seen, "time"), space=label
            )
        if seen is None and record and record.options.get("min_count", 1) != 1:
            return _("It has no vector in {space}, where it is rare or absent.", space=label)
        return _("It is not in {space}.", space=label)

    def nearest(self, at: int, word: str, options: ChangeOptions, count: int = 0) -> dict[str, float]:
        """Empty if that space lacks the word."""
        return _nearest(self.spaces[at], word, self._listable(at, options), count or options.neighbours)

    def side_by_side(self, word: str, pair: tuple[int, int], options: ChangeOptions) -> list[list[Neighbour]]:
        self.check_known(word, pair)
        lists = [self.nearest(at, word, options) for at in pair]
        if self.is_carried_over(word, pair):
            side = 0 if self.knows(pair[0], word) else 1
            lists[1 - side] = self._nearest_across(pair[side], pair[1 - side], word, options)
        shared = lists[0].keys() & lists[1].keys()
        stable = [self._stability(at, word, options) if self.has_repeats(*pair) else None for at in pair]
        return [
            [
                Neighbour(one, score, one in shared, None if shares is None else shares.get(one, 0.0))
                for one, score in found.items()
            ]
            for found, shares in zip(lists, stable, strict=True)
        ]

    def is_carried_over(self, word: str, pair: tuple[int, int]) -> bool:
        """Say whether a word that one of two languages lacks has its neighbours there found through the alignment."""
        is_in_one = self.knows(pair[0], word) != self.knows(pair[1], word)
        return is_in_one and self.are_two_languages(pair) and not self.doubt(*pair)

    def _nearest_across(self, own: int, other: int, word: str, options: ChangeOptions) -> dict[str, float]:
        space = self.spaces[other]
        turned = self.alignment(own, other).turned(self.spaces[own].direction(word))[: space.dimensions]
        return _best(space, np.where(self._listable(other, options), space.cosines(turned), -2), options.neighbours)

    def _listable(self, at: int, options: ChangeOptions) -> NDArray[np.bool_]:
        space = self.spaces[at]
        counts = space.counts
        floor = options.neighbour_floor if options.floor is None else min(options.neighbour_floor, options.floor)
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
        if options.measure == "overlap" and (doubt := self.doubt(*pair)):
            warnings.append(joined(" ", [doubt, _("Neighbour overlap needs no alignment, and so ranks them.")]))
        if self.are_two_languages(pair):
            warnings.append(
                _(
                    "These seem to be two languages, and only words that are spelt alike are ranked. "
                    "To align by a dictionary, use the Languages page or the align command."
                )
            )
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
                _("{name} holds no counts, so the minimum count applies only to the other space.", name=uncounted[0])
            )
        elif uncounted and options.floor and not has_rank_floor:
            warnings.append(_("These spaces hold no counts, so rare words are ranked too. They differ most by chance."))
        if self.noise and self.noise.controls and self.noise.in_passages and self.has_noise(*pair):
            warnings.append(
                _(
                    "A group has fewer than five texts, so passages were drawn and shuffled instead. "
                    "The habits of one author or one book then count as change."
                )
            )
        return warnings


def _measured(tested: ContextChanges | None) -> ContextChanges:
    if tested is None:
        raise UserError(_UNTESTED)
    if np.count_nonzero(~np.isnan(tested.changes)) < 2:
        raise UserError(
            _(
                "Fewer than two words are used in two texts of each group. Lower the minimum count, or rank by "
                "aligned cosine."
            )
        )
    return tested


def _in_order(spread: Spread | None, order: Rows) -> Spread | None:
    return None if spread is None else Spread(*(part[order] for part in spread))


def _nearest(space: Space, word: str, allowed: NDArray[np.bool_], count: int) -> dict[str, float]:
    if word not in space or not space.norms[space.row(word)]:
        return {}
    cosines = np.where(allowed, space.cosines(space.direction(word)), -2)
    cosines[space.row(word)] = -2
    return _best(space, cosines, count)


def _best(space: Space, cosines: Floats, count: int) -> dict[str, float]:
    """A cosine of -2 rules a word out."""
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
