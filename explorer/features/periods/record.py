"""An axis or a bias test through the periods, for the record of the method."""

from collections.abc import Mapping
from contextlib import suppress

from explorer.features.axes.examples import for_periods
from explorer.features.axes.record import definition, end_arguments
from explorer.features.axes.state import AxesState, Layout
from explorer.features.axes.weat import LETTERS, BiasTest
from explorer.features.record import Step
from explorer.formats.reading import read_space
from trainers.base.errors import UserError

_INTERVALS = "95%, from the jackknife of each list's words and the variance over any repeats (Welch-Satterthwaite)"


def periods_steps(state: AxesState, limits: Mapping[str, int | None]) -> list[Step]:
    """`limits` are of the spaces that were read in part."""
    following = state.following
    if len(following.spaces) < 2:
        return []
    if following.shown_in and not (state.test if following.subject == "test" else state.layout):
        with suppress(UserError):  # it may be on another machine
            state = for_periods(state, read_space(following.shown_in, limits.get(following.shown_in)))
    layout = state.layout or Layout()
    test = state.test or BiasTest()
    first, *later = following.spaces
    flags = ["--through", *later, f"--floor={following.options.floor}"]
    if following.noise:
        flags += ["--noise", following.noise]
    facts: dict[str, object] = {f"period {at}": origin for at, origin in enumerate(following.spaces, 1)}
    facts |= {"repeats": following.noise, "floor": following.options.floor, "intervals": _INTERVALS}
    read = {limits.get(origin) for origin in following.spaces}
    if len(read) > 1:
        facts["warning"] = "Some of the spaces were read in part. The command reads them whole."
    elif limit := read.pop():
        flags.append(f"--limit={limit}")
    if following.subject == "test":
        if not all(one.words.strip() for one in test.sets):
            return []
        lists = dict(zip(LETTERS, test.sets, strict=True))
        facts |= {f"{letter.upper()} {one.name}".strip(): one.words for letter, one in lists.items()}
        flags += [f"--{letter}={one.words}" for letter, one in lists.items()]
        flags += [f"--{name}={value}" for name, value in state.test_options.values().items()]
        return [Step("Bias test (WEAT) through the periods", facts, [["weat", first, *flags]])]
    axis = layout.plotted[0]
    if not axis.high.strip():
        return []
    facts |= {f"axis {axis.title}": definition(axis), "words": layout.words}
    command = ["axis", first, *end_arguments(axis), *flags, f"--name={axis.title}"]
    if layout.words.strip():
        command.append(f"--words={layout.words}")
    return [Step("An axis through the periods", facts, [command])]
