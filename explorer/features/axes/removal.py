"""Takes a direction out of a space, saves the result, and compares it with what it was made from."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.drawing.scene import Scene
from explorer.features.axes.directions import Axis, find_direction, positions, without
from explorer.features.axes.examples import first_layout, first_test
from explorer.features.axes.figures import place_words, removal_scene
from explorer.features.axes.state import AxesState
from explorer.features.axes.weat import Weat, weat
from explorer.features.train.library import file_stem
from explorer.formats.table import Table
from explorer.formats.writing import write_space
from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import find_listed, parse_words
from trainers.base.errors import UserError, file_error
from trainers.base.files import free_path, home
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.model import SUFFIX


def remove_axis(space: Space, axis: Axis, keep: Sequence[str], report: Report = silent) -> Space:
    """The new space's warnings say what was left out."""
    direction = find_direction(space, axis)
    kept, note = find_listed(space, keep)
    made = without(space, direction, kept.values(), report)
    made.warnings = [text for text in (direction.note, note) if text]
    if space.subwords:
        made.warnings.append(_("The new space has no n-grams, so unknown words get no vector."))
    return made


def save_new_space(space: Space, report: Report = silent) -> tuple[Path, list[str]]:
    """Save the space among the user's files, under a name that is free. Return its path and any warnings."""
    folder = home() / "spaces"
    stem = file_stem(space.name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", folder, error) from error
    suffix = ".csv" if space.columns else ".npz"  # .npz holds no metadata
    path = free_path(folder, stem, SUFFIX if isinstance(space, TextSpace) else suffix)
    return path, space.warnings + write_space(space, path, report)


class Measure(NamedTuple):
    name: str
    before: float | None
    after: float | None
    is_p: bool = False


@dataclass(frozen=True, eq=False)
class Effect:
    """What removing a direction does to the plotted words, and to the bias test."""

    words: list[str]
    before: Floats  # (words, axes)
    after: Floats
    measures: list[Measure]
    scene: Scene
    notes: list[str]

    def positions_table(self) -> Table:
        names = [f"{axis} {when}" for when in ("before", "after") for axis in "xy"[: self.before.shape[1]]]
        numbers = np.hstack([self.before, self.after]).tolist()
        return Table(("word", *names), [(word, *row) for word, row in zip(self.words, numbers, strict=True)])

    def measures_table(self) -> Table:
        rows = [["" if cell is None else cell for cell in row[:3]] for row in self.measures]
        return Table(("measure", "before", "after"), rows)


def removal_effect(space: Space, made: Space | None, state: AxesState, report: Report = silent) -> Effect:
    """Measure what a removal does. Without a `made` space, only the words that are needed lose the direction."""
    layout = state.layout or first_layout(space)
    test = state.test or first_test(space)
    placing = place_words(space, layout.plotted, parse_words(layout.words, space), state.extremes)
    lists = test.lists(space)
    notes = list(placing.notes)
    if made is None:
        tested = find_listed(space, itertools.chain(*lists))[0].values()
        needed = [word for word in dict.fromkeys([*placing.words, *tested]) if word in space]
        kept, note = find_listed(space, parse_words(state.keep, space))
        part = Space(space.name, needed, space.vectors[space.rows(needed)])
        made = without(part, placing.directions[0], kept.values())
        if note:
            notes.append(note)
    if made.dimensions != space.dimensions:
        raise UserError(
            _(
                "{name} has changed since {derived} was made from it. Make the new space again.",
                name=space.name,
                derived=made.name,
            )
        )
    words = [word for word in placing.words if word in made]
    before, after = (positions(one, words, placing.directions) for one in (space, made))
    measures: list[Measure] = []
    if words:
        sizes = (float(np.abs(cosines[:, 0]).mean()) for cosines in (before, after))
        measures.append(Measure(_("Mean distance from zero on the axis"), next(sizes), next(sizes)))

    def tried(one: Space) -> Weat | None:
        try:
            return weat(one, lists, state.test_options, report)
        except UserError as error:
            notes.append(str(error))
            return None

    if any(lists) and (first := tried(space)):
        second = tried(made)
        measures.append(Measure(_("Effect size of the bias test"), first.effect_size, second and second.effect_size))
        measures.append(Measure(_("One-sided p of the bias test"), first.p, second and second.p, is_p=True))
    labels = [placing.labels.get(word, word) for word in words]
    scene = removal_scene(labels, before, after, placing.directions, space.name)
    return Effect(words, before, after, measures, scene, notes)
