"""The alignment of two languages, for the record of the method."""

from collections.abc import Sequence
from contextlib import suppress

from explorer.features.compare.dictionary import BUNDLED, find_pairs
from explorer.features.compare.state import CompareState
from explorer.features.compare.translation import translate
from explorer.features.record import Step
from explorer.formats.reading import read_space
from trainers.base.errors import UserError
from trainers.base.options import as_flag
from trainers.base.progress import Report
from trainers.base.scores import as_percent


def translation_step(state: CompareState, limits: Sequence[int | None], report: Report) -> Step:
    """`limits` are how many words of each of the state's spaces were read."""
    origins = [state.spaces[at] for at in state.places]
    read = [limits[at] for at in state.places]
    options = state.translating
    facts: dict[str, object] = {"from": origins[0], "to": origins[1], "dictionary": state.dictionary}
    facts |= {"alignment": "orthogonal Procrustes on centred unit vectors; neighbours by CSLS", **options.values()}
    with suppress(UserError):  # the files may be on another machine
        first, second = (read_space(origin, limit, report) for origin, limit in zip(origins, read, strict=True))
        found = translate(first, second, find_pairs(first, second, state.dictionary, report), options, report)
        usual = f"{BUNDLED}, bundled and model-labelled" if found.pairs.name else "none: the words that are spelt alike"
        facts |= {"dictionary": state.dictionary or usual, "pairs": len(found.pairs.first)}
        at_1, at_5, count = found.precision
        facts |= {"held-out words": count, "precision at 1": as_percent(at_1), "precision at 5": as_percent(at_5)}
    command = ["align", *origins, *(as_flag(name, value) for name, value in options.values().items())]
    if state.dictionary:
        command += ["--dictionary", state.dictionary]
    if any(read):
        command.append("--limit=" + ",".join(str(limit or 0) for limit in read))
    if state.word:
        command.append(f"--word={state.word}")
    if state.side is not None:
        command.append(f"--side={state.side + 1}")
    return Step("Two languages, aligned", facts, [command])
