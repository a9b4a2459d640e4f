"""A map as the arguments of `plot`: read from a command or a script, and written into the record of the method."""

import math
import re
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from explorer.features.explore.colourings import COLOURINGS, offered_colourings
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import (
    COLUMN,
    GROUP_COLOURING,
    USUAL_COLOURING,
    USUAL_NEIGHBOURHOOD,
    ExploreState,
    Group,
    MapState,
    Marks,
    Rename,
    Scope,
    check_view,
)
from explorer.features.record import Step
from explorer.formats import bundled
from explorer.projection.options import MapOptions, MapStyle
from explorer.space.estimates import Placed
from explorer.space.space import Space
from explorer.space.spelling import caseless
from explorer.space.word_lists import listed, parse_words
from trainers.base.errors import UserError, quoted
from trainers.base.options import as_flag

BUILT_IN = "built-in:"  # before a colouring, so that no metadata column of the same name is taken for it
_PLACING_COMMANDS = ("plot", "similarity", "axis", "project-out")
_GROUP = re.compile(r'(?:"((?:[^"]|"")+)"|([^=]+?))(#[0-9a-fA-F]{6})?=(.*)', re.DOTALL)
_RENAME = re.compile(r'(?:"((?:[^"]|"")+)"|([^=]+))=(.+)', re.DOTALL)


def read_state(
    opened: OpenSpace,
    options: MapOptions,
    style: MapStyle,
    marks: Marks,
    *,
    count: int | None,
    words: Sequence[str] | None,
    around: str | None,
    where: str | None,
    ranks: str | None,
    pattern: str | None,
    highlight: str | None,
    colour: str | None,
    rotation: str | Sequence[float],
) -> ExploreState:
    """Return the state in which the window would show what those arguments ask for."""
    if not all(isinstance(text, str | None) for text in (pattern, ranks)):
        raise UserError('Filters are given as text, such as pattern="un*" or ranks="100..5000".')
    scope = Scope(where=where or "", pattern=pattern or "", ranks=ranks or "")
    if words is not None:
        if around is not None or count is not None:
            raise UserError("A list of words already says what to map. Leave out count and around.")
        scope = replace(scope, kind="list", words=tuple(words))
    elif around is not None:
        scope = replace(scope, kind="around", count=USUAL_NEIGHBOURHOOD if count is None else count)
    else:
        scope = replace(scope, count=opened.usual_count if count is None else count)
    return ExploreState(
        query=(highlight if around is None else around) or "",
        map=MapState(scope=scope, options=options),
        colouring=_read_colouring(opened.space, colour, marks),
        rotation=_read_numbers("rotation", rotation, "30,20"),
        **vars(style),
    )


def read_view(given: str | Sequence[float] | None) -> tuple[float, float, float, float] | None:
    if given is None:
        return None
    view: tuple[float, float, float, float] = _read_numbers("view", given, "-5,-5,10,5")
    check_view(view)
    return view


def read_group(text: str, known: Container[str]) -> tuple[str, list[str], str]:
    """Return the name, the words and any colour in `pets#d55e00=cat,dog`. A name that holds = or # goes in quotes."""
    found = _GROUP.fullmatch(text)
    if not found or not (words := parse_words(found[4], known)):
        raise UserError(f"Cannot read the group {quoted(text)}. Write it as pets=cat,dog or pets#d55e00=cat,dog.")
    return found[1].replace('""', '"') if found[1] else found[2], words, found[3] or ""


def read_placed(texts: Sequence[str]) -> list[Placed]:
    """Read `covid=A sentence.` once or more. The sentences for one word are gathered."""
    sentences: dict[str, list[str]] = {}
    for text in texts:
        found = _RENAME.fullmatch(text)
        if not found:
            raise UserError(f"Cannot read {quoted(text)}. Write it as 'covid=Covid is a disease of the lungs.'")
        word = found[1].replace('""', '"') if found[1] else found[2]
        sentences.setdefault(word.strip(), []).append(found[3])
    return [Placed(word=word, sentences=tuple(own)) for word, own in sentences.items()]


def place_flags(command: Sequence[str], placed: Sequence[Placed]) -> list[str]:
    """Return the flags that give a command the sentences of those placed words which it names."""
    if command[0] not in _PLACING_COMMANDS:
        return []
    asked = caseless(" ".join(command[2:]))
    named = [one for one in placed if caseless(one.word) in asked]
    return [f"--place={_written_name(one.word)}={sentence}" for one in named for sentence in one.sentences]


def read_rename(text: str) -> Rename:
    """Read `Birds=Fowl`. An old name that holds = goes in quotes."""
    found = _RENAME.fullmatch(text)
    if not found:
        raise UserError(f"Cannot read the renaming {quoted(text)}. Write it as Birds=Fowl.")
    return Rename(old=found[1].replace('""', '"') if found[1] else found[2], new=found[3])


def _read_numbers(name: str, given: str | Sequence[float], example: str) -> Any:
    """Return a tuple of as many numbers as `example` has, from a sequence or from text with commas."""
    with suppress(TypeError, ValueError):
        numbers = tuple(map(float, given.split(",") if isinstance(given, str) else given))
        if len(numbers) == example.count(",") + 1 and all(map(math.isfinite, numbers)):
            return numbers
    raise UserError(
        f"{name} is {given!r}, but it must be {example.count(',') + 1} numbers with commas between and a point "
        f"for decimals, such as {example}."
    )


def _read_colouring(space: Space, colour: str | None, marks: Marks) -> str:
    """With no choice made, groups are shown if there are any.

    A bare name means the column if there is one, unless it is "groups" and there are some.
    """
    if marks.groups and colour in (None, GROUP_COLOURING):
        return GROUP_COLOURING
    if colour is None:
        return USUAL_COLOURING
    if colour in [BUILT_IN + kind for kind in COLOURINGS]:
        colour = colour.removeprefix(BUILT_IN)
    elif colour in space.columns:
        return COLUMN + colour
    offered = offered_colourings(space)
    if colour not in COLOURINGS:
        raise UserError(f"colour is {colour!r}, but it must be one of {', '.join([*offered, *space.columns])}.")
    if colour not in offered:
        raise UserError(f"The words of {space.name} have no rank by frequency. Choose another colour.")
    return colour


def written_group(group: Group) -> str:
    return f"{_written_name(group.name)}{group.colour}={listed(list(group.words))}"


def _written_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"' if re.search('[=#"]', name) else name


def _written_colouring(state: ExploreState) -> str:
    """The space need not be at hand, so any but a bundled one may have a column named like a built-in colouring."""
    if state.colouring == USUAL_COLOURING:
        return ""
    if state.colouring in COLOURINGS and state.space not in bundled.TITLES:
        return BUILT_IN + state.colouring
    return state.colouring.removeprefix(COLUMN)


def map_steps(state: ExploreState, marks: Marks, *, limit: int | None = None, out: str = "map.png") -> list[Step]:
    """Return the step that makes a map again. `limit` is how many first words of the space were read."""
    scope = state.map.scope
    options = state.map.options
    flags: dict[str, object] = {"limit": limit}
    if scope.kind in ("list", "selection"):
        flags["words"] = listed(list(scope.words))
    else:
        flags["count"] = scope.count
    if not state.is_query_aside:
        flags["around" if scope.kind == "around" else "highlight"] = state.query
    flags |= {"ranks": scope.ranks, "pattern": scope.pattern, "where": scope.where, "method": options.method}
    switches = []
    for chosen, names in ((options, options.names_for(options.method)), (state, list(MapStyle.specs()))):
        for name in names:
            value = getattr(chosen, name)
            if not isinstance(value, bool):
                flags[name.replace("_", "-")] = value
            elif value != chosen.specs()[name].default:
                switches.append(as_flag(name, value))
    if options.is_3d:
        flags["rotation"] = ",".join(map(repr, state.rotation))
    flags["colour"] = _written_colouring(state)
    flags["pin"] = listed(list(marks.pinned))
    flags["view"] = ",".join(map(repr, state.zoom or ()))
    flags = {name: value for name, value in flags.items() if value not in (None, "")}
    groups = [group for group in marks.groups if group.words and state.colouring == GROUP_COLOURING]

    command = ["plot", state.space, out, *(f"--{name}={value}" for name, value in flags.items())]
    command += [f"--group={written_group(group)}" for group in groups]
    command += [f"--rename={_written_name(rename.old)}={rename.new}" for rename in marks.renames]
    command += switches
    facts = flags | {"method": options.projection.title}
    facts |= {f"group {quoted(group.name)}": listed(list(group.words)) for group in groups}
    facts |= {f"region {quoted(rename.old)}": f"renamed {quoted(rename.new)}" for rename in marks.renames}
    return [Step("Map", facts, [command])]


def similarity_step(state: ExploreState, marks: Marks, *, limit: int | None = None, out: str = "cosines.png") -> Step:
    """Return the step that makes a state's heat map or graph again."""
    options = state.similarity.options
    is_graph = state.similarity.view == "graph"
    flags: dict[str, object] = {"limit": limit}
    if state.compared_list:
        flags["words"] = listed(list(state.compared_list))
    else:
        flags |= {"around": state.query, "count": options.count or None}
    flags |= {"threshold": options.threshold} if is_graph else {"order": options.order}
    flags = {name: value for name, value in flags.items() if value is not None}
    command = ["similarity", state.space, *(f"--{name}={value}" for name, value in flags.items()), f"--plot={out}"]
    facts: dict[str, object] = {"measure": "cosine", **flags}
    if is_graph:
        groups = [group for group in marks.groups if group.words and state.colouring == GROUP_COLOURING]
        command += ["--graph", *(f"--group={written_group(group)}" for group in groups)]
        facts.setdefault("threshold", "the usual, which gives four to seven edges to a word")
        facts["layout"] = "stress majorisation of the shortest paths"
    elif options.order == "clustered":
        facts["order"] = "average linkage on cosine distance, with optimal leaf ordering"
    return Step("Graph" if is_graph else "Heat map", facts, [command])
