"""The work in Axes, for a record of the method."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from explorer.features.axes.directions import Axis
from explorer.features.axes.examples import first_layout, first_test
from explorer.features.axes.state import AxesState, Removal
from explorer.features.axes.weat import LETTERS, weat
from explorer.features.record import Step
from explorer.formats.reading import read_space
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.base.scores import as_p, as_score


def axes_steps(state: AxesState, limits: Mapping[str, int | None], report: Report = silent) -> list[Step]:
    """Each page is recorded in the space where it was last shown. `limits` are of the spaces that were read in part."""
    steps = []
    for origin, step_in in ((state.placed_in, _layout_step), (state.tested_in, _test_step)):
        if origin:
            space = None
            limit = limits.get(origin)
            with suppress(UserError):  # it may be on another machine
                space = read_space(origin, limit, report)
            steps += step_in(state, [origin, *_limit(limit)], space)
    return steps


def removal_step(removal: Removal) -> Step:
    out = Path(removal.result).name
    axis = removal.axis
    command = ["project-out", removal.source, out, *end_arguments(axis), *_limit(removal.limit)]
    if removal.keep.strip():
        command.append(f"--keep={removal.keep}")
    facts = {"space": removal.source, "axis": definition(axis), "words kept": removal.keep, "result": removal.result}
    return Step(f"Remove the direction {axis.title}", facts, [command])


def _limit(limit: int | None) -> list[str]:
    return [f"--limit={limit}"] if limit else []


def end_arguments(axis: Axis) -> list[str]:
    """A space in front keeps an end such as -he from being taken for a flag."""
    return [f" {end}" if end.startswith("-") else end for end in (axis.high, axis.low) if end.strip()]


def definition(axis: Axis) -> str:
    return f"from {axis.low} to {axis.high}" if axis.low.strip() else axis.high


def _layout_step(state: AxesState, named: list[str], space: Space | None) -> list[Step]:
    layout = state.layout or (first_layout(space) if space else None)
    if not (layout and all(axis.high.strip() for axis in layout.plotted)):
        return []
    across, *others = layout.plotted
    options = state.extremes.values()
    command = ["axis", named[0], *end_arguments(across), *named[1:], f"--name={across.title}"]
    for up in others:
        command += ["--up", *end_arguments(up), f"--up-name={up.title}"]
    if layout.words.strip():
        command.append(f"--words={layout.words}")
    command += [f"--{name}={value}" for name, value in options.items()]
    facts = {f"axis {at}, {axis.title}": definition(axis) for at, axis in enumerate(layout.axes, 1) if axis.high}
    return [Step("Axes", {"space": named[0], **facts, "words": layout.words, **options}, [command])]


def _test_step(state: AxesState, named: list[str], space: Space | None) -> list[Step]:
    test = state.test or (first_test(space) if space else None)
    if not (test and all(one.words.strip() for one in test.sets)):
        return []
    lists = dict(zip(LETTERS, test.sets, strict=True))
    options = state.test_options.values()
    facts: dict[str, object] = {"space": named[0]}
    facts |= {f"{letter.upper()} {one.name}".strip(): one.words for letter, one in lists.items()} | options
    with suppress(UserError):
        if space:
            result = weat(space, test.lists(space), state.test_options)
            facts["effect size"] = as_score(result.effect_size)
            facts["missing"] = result.missing or "none"
            facts["one-sided p"] = f"{as_p(result.p)}, {'exact' if result.exact else 'sampled'}"
    flags = [f"--{letter}={one.words}" for letter, one in lists.items()]
    command = ["weat", *named, *flags, *(f"--{name}={value}" for name, value in options.items())]
    return [Step("Bias test (WEAT)", facts, [command])]
