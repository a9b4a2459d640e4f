"""Spaces in the order of time, with the repeats of their training, and what each knows of a word."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.features.axes.weat import Doubles
from explorer.features.compare.casing import match_case
from explorer.features.compare.comparison import short_names
from explorer.features.compare.groups import Group
from explorer.features.compare.noise import Noise, Packed, fingerprint, read_noise
from explorer.features.compare.study import model_paths
from explorer.features.compare.study_folder import GROUPS, REPEATS
from explorer.formats import bundled, output_kinds
from explorer.formats.overwriting import head_of
from explorer.formats.table import unguarded
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import parse_words
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.text.table import open_table

_COMMON = 1000  # words, whose median is the typical word


class Use(NamedTuple):
    """A typed word in one period."""

    entry: str | None  # None if it has no vector
    seen: int | None  # None if that is not known

    def is_enough(self, floor: int) -> bool:
        return self.entry is not None and (self.seen is None or self.seen >= floor)


class Period:
    def __init__(self, label: str, space: Space, repeats: Sequence[Packed]) -> None:
        self.label = label
        self.space = space
        self.repeats = repeats

    def use(self, typed: str) -> Use:
        """No vector is composed from n-grams, which would place a word that the period never used."""
        entry = self.space.spelling(typed)
        if entry is None or not self.space.norms[self.space.row(entry)]:
            return Use(None, None)
        counts = self.space.counts
        return Use(entry, None if counts is None else int(counts[self.space.row(entry)]))

    def units(self, entries: Sequence[str | None], run: int | None = None) -> Doubles:
        """Return unit vectors from the model, or from one of its repeats. A word that it lacks is all NaN."""
        if run is None:
            vectors = self.space.vectors
            rows = [None if entry is None else self.space.row(entry) for entry in entries]
        else:
            vectors = self.repeats[run].directions  # type: ignore[assignment]
            rows = [None if entry is None else self._repeat_rows[run].get(entry) for entry in entries]
        units = np.full((len(entries), vectors.shape[1]), np.nan)
        known = [at for at, row in enumerate(rows) if row is not None]
        units[known] = vectors[[row for row in rows if row is not None]]
        lengths = np.linalg.norm(units, axis=1, keepdims=True)
        return units / np.where(lengths > 0, lengths, np.nan)

    @cached_property
    def _repeat_rows(self) -> list[dict[str, int]]:
        return [{word: row for row, word in enumerate(one.words)} for one in self.repeats]


class Periods:
    """No alignment is needed, since an axis is defined afresh within each space."""

    def __init__(self, spaces: Sequence[Space], noise: Noise | None = None) -> None:
        if len(spaces) < 2:
            raise UserError(_("Periods need two spaces or more. Add another."))
        for space in spaces:
            if isinstance(space, TextSpace):
                raise UserError(_("{name} holds texts, and has no words to follow. Leave it out.", name=space.name))
        self.labels = short_names([space.name for space in spaces])
        matched, case_notes = match_case(spaces)
        self.case_notes = list(case_notes.values())
        self.periods = [
            Period(label, respelt, _repeats_of(space, noise))
            for label, respelt, space in zip(self.labels, matched, spaces, strict=True)
        ]
        self.runs = max(len(one.repeats) for one in self.periods)
        self.repeated_over = noise.options.vary if noise and self.runs else ""

    def listed(self, words: Sequence[str]) -> list[str]:
        """Read a list, once for all the periods. A phrase stays whole if any of them has it."""
        if isinstance(words, str):
            words = min((parse_words(words, one.space) for one in self.periods), key=len)
        return list({self.identity(str(word)): str(word) for word in words}.values())

    def identity(self, typed: str) -> tuple[str, ...]:
        """Return what is equal for two spellings of one word."""
        entries = tuple(one.use(typed).entry or "" for one in self.periods)
        return entries if any(entries) else (typed,)

    def common(self, floor: int) -> list[str]:
        """Return the commonest words that every period has often enough."""
        words = self.periods[0].space.commonest(3 * _COMMON)
        for one in self.periods:
            words = [word for word in words if word in one.space and one.use(word).is_enough(floor)]
        return words[:_COMMON]


def _repeats_of(space: Space, noise: Noise | None) -> list[Packed]:
    if noise is None or fingerprint(space) not in noise.models:
        return []
    group = noise.models.index(fingerprint(space))
    return [run[group] for run in noise.repeats]


def repeats_for(origins: Sequence[str | Path], noise: str | Path = "") -> Noise | None:
    """Read that file of repeats, or else the one that a study left beside its models."""
    if noise:
        return read_noise(Path(noise))
    beside = [Path(origin).parent / REPEATS for origin in origins if origin not in bundled.TITLES]
    return next((read_noise(path) for path in beside if os.path.isfile(path)), None)


def check_repeats(spaces: Sequence[Space], noise: Noise | None, named: str | Path | None) -> None:
    """Refuse a file of repeats that the user has named, if it is of no use."""
    if named and noise and not any(fingerprint(space) in noise.models for space in spaces):
        raise UserError(_("{name} holds the repeats of other models. Leave it out.", name=Path(named).name))


def study_files(origins: Sequence[str | Path]) -> list[Path]:
    """Return the files of a study that are read with those spaces or folders, and that no result must replace."""
    paths = [Path(origin).expanduser() for origin in origins if origin not in bundled.TITLES]
    files = [(path if os.path.isdir(path) else path.parent) / name for path in paths for name in (GROUPS, REPEATS)]
    return list(filter(os.path.isfile, files))


def models_of(origin: str | Path) -> list[str | Path]:
    """Return the models in the folder of a study, in its order. Any other origin stands for itself."""
    folder = Path(origin).expanduser()
    if origin in bundled.TITLES or not output_kinds.GROUPS.fits(head_of(folder / GROUPS)):
        return [origin]
    with open_table(folder / GROUPS, header="yes") as table:
        names = dict.fromkeys(unguarded(row.cells[0]) for row in table)
    return list(model_paths([Group(name, ()) for name in names], folder))
