"""A comparison, for the record of the method."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from explorer.features.compare.change import TooLittleShared, usual_floor
from explorer.features.compare.comparison import Series
from explorer.features.compare.contexts import WINDOW
from explorer.features.compare.groups import Group
from explorer.features.compare.noise import Noise, fingerprint, read_noise
from explorer.features.compare.state import CompareState, Design
from explorer.features.compare.study import change_in_texts, find_groups, folder_of, following, model_paths
from explorer.features.compare.translation_record import translation_step
from explorer.features.concordance.state import PassagesState
from explorer.features.record import Step
from explorer.features.train.library import record_of
from explorer.formats.reading import read_space
from trainers.base.concealing import is_remote
from trainers.base.errors import UserError, counted
from trainers.base.options import Options, as_flag
from trainers.base.progress import Report, silent
from trainers.model import Record

_OUT = "study"
_FROM_SAVED = "The commands below therefore start from the saved models, and do not train them again."


def compare_steps(
    state: CompareState, places: PassagesState | None = None, report: Report = silent, limits: Sequence[int | None] = ()
) -> list[Step]:
    """It reads the texts and the repeats, so call it from a job. `limits` are how many words of each were read."""
    if len(state.spaces) < 2:
        return []
    first, second = state.places
    steps: list[Step] = []
    remade: list[str] = []  # the models that the commands before this one write
    if state.trained:
        step, remade = _training(state.trained, state.spaces, places or PassagesState(), report)
        steps.append(step)
    command = ["compare", *(remade or state.spaces)]
    if (first, second) != (0, len(state.spaces) - 1):
        command += ["--pair", str(first + 1), str(second + 1)]
    command += flags_of(state.options)
    limits = limits or [None] * len(state.spaces)
    measure = _usual_measure(state, limits, report) if state.options.measure == "auto" else state.options.measure
    if state.page == "languages" or state.dictionary or not measure:
        steps.append(translation_step(state, limits, report))
    if not measure:
        return steps
    if any(limits):
        command.append("--limit=" + ",".join(str(limit or 0) for limit in limits))
    facts: dict[str, object] = {
        "from": state.spaces[first],
        "to": state.spaces[second],
        "alignment": "orthogonal Procrustes on all shared words, at length 1",
        **state.options.values(),
    }
    if state.options.floor is None:
        sizes = [record.tokens for at in (first, second) for record in _records([state.spaces[at]])]
        facts["floor"] = usual_floor(min(sizes, default=None))
    facts["measure"] = measure
    commands = [[*command, "--csv", "changes.csv"]]
    try:
        noise = read_noise(Path(state.noise)) if state.noise else None
        prints = [fingerprint(read_space(*one)) for one in zip(state.spaces, limits, strict=True)] if noise else []
    except UserError as error:
        noise = None
        facts["repeats"] = f"not known. {error}"
    if noise and {prints[first], prints[second]} <= set(noise.models):
        facts |= _test_facts(noise)
        groups = noise.models.index(prints[first]), noise.models.index(prints[second])
        if state.options.measure == "auto" and noise.occurrences and noise.occurrences.can_measure(groups):
            facts["measure"] = "contexts"
        again = ["--repeats", str(noise.options.repeats), "--vary", noise.options.vary, "--save-noise", "repeats.noise"]
        is_same = prints == noise.models  # other groups, or another order, would be dealt differently
        is_same &= not any(limits)  # repeats are trained whole
        is_same &= noise.occurrences is not None  # controls are no longer trained
        if is_same and not remade:
            change = _elsewhere(_records(state.spaces)) or _change(state.spaces, PassagesState(), report)
            if change:
                is_same = False
                facts["warning"] = f"{change} The commands therefore use the saved repeats."
        command += ["--noise", "repeats.noise" if is_same else state.noise]
        commands[0] += again if is_same else command[-2:]
        if noise.occurrences and state.page == "frequency":
            commands.append([*command, "--frequency", "--csv", "frequencies.csv"])
    if state.word:
        commands.append([*command, f"--word={state.word}"])
    return [*steps, Step("Change between spaces", facts, commands)]


def _usual_measure(state: CompareState, limits: Sequence[int | None], report: Report) -> str:
    """Return the measure of two spaces without their texts, or nothing if they share too little to be ranked."""
    try:
        series = Series([read_space(state.spaces[at], limits[at], report) for at in state.places])
        measure = series.settled((0, 1), state.options).measure
        if measure == "cosine":
            series.trusted(0, 1)
    except TooLittleShared:
        return ""
    except UserError:  # they may be on another machine
        return "cosine"
    return measure


def _test_facts(noise: Noise) -> dict[str, object]:
    facts: dict[str, object] = {
        **noise.options.values(),
        "drawn for the repeats": "passages" if noise.in_passages else "whole texts",
        "seeds of the repeats": "drawn from the seed of the first model",
    }
    if noise.occurrences is None:
        return facts | {"above the noise": "the mean over the repeats exceeds the control's 95% prediction interval"}
    dimensions = noise.occurrences.contexts.shape[1]
    return facts | {
        "contexts": f"{WINDOW} words on each side, in {dimensions} dimensions of PPMI + SVD of all the texts",
        "style": "what a text shifts in the contexts of all its words is regressed out of each word's",
        "test": "permutation of the whole texts that use a word, where both groups have five texts",
        "above the noise": "q < 0.05, by Benjamini-Hochberg over the ranked words",
    }


def _training(design: Design, spaces: Sequence[str], places: PassagesState, report: Report) -> tuple[Step, list[str]]:
    """Describe the training, and list the models that its commands write.

    The models say what was trained, since the files may have changed.
    """
    title = "Groups of texts, trained alike"
    records = _records(spaces)
    if records and records[0].method == design.training.method and "epochs" in records[0].options:
        design = replace(design, training=replace(design.training, epochs=int(records[0].options["epochs"])))
    training = design.training.for_one_model()
    if records and records[0].method == design.training.method == "skipgram":  # its rate followed the groups' size
        rate = records[0].options.get("learning_rate", training.values()["learning_rate"])
        training = training.from_values(training.values() | {"learning_rate": rate})
    facts: dict[str, object] = {"folder": design.folder} | ({"table": design.table} if design.table else {})
    settings = design.split.values() | {"method": design.training.method} | training.values()
    if not records:
        if not design.training.learning_rate:
            settings.pop("learning_rate", None)
        if not design.training.epochs:
            settings.pop("epochs", None)
        unknown = "A model cannot be read, so the groups are not known, and the folder may now give others."
        return Step(title, facts | {"warning": unknown} | settings, [_study(design)]), []
    names = [_group_name(design, record) for record in records]
    facts["groups"] = "; ".join(
        f"{name}: {counted(len(one.sources), 'text')}, {counted(one.tokens, 'word')}"
        for name, one in zip(names, records, strict=True)
    )
    if design.training.phrases:
        facts["groups"] = f"{facts['groups']}. A phrase counts as one word here."
    if not (change := _elsewhere(records, design.folder)):
        places = following(spaces, places, folder_of(design))
        change = _change(spaces, places, report)
    if change:
        return Step(title, facts | {"warning": f"{change} {_FROM_SAVED}"} | settings), []
    texts = [list(map(places.place_of, record.sources)) for record in records]
    groups: Sequence[Group] = ()
    with suppress(UserError):
        groups = find_groups(design, report).groups
    now = [(group.name, [os.path.realpath(one.path) for one in group.documents]) for group in groups]
    if now == [(name, list(map(os.path.realpath, own))) for name, own in zip(names, texts, strict=True)]:
        remade = [path.as_posix() for path in model_paths(groups, Path(_OUT))]
        return Step(title, facts | settings, [_study(design)]), remade
    facts["warning"] = (
        f"The {'folder and the table no longer give' if design.table else 'folder no longer gives'} these groups. "
        "The commands therefore name the texts of each."
    )
    remade = [path.name for path in model_paths([Group(name, ()) for name in names], Path(), _OUT)]
    commands = [
        ["train", design.training.method, *own, out, *flags_of(training)]
        for own, out in zip(texts, remade, strict=True)
    ]
    return Step(title, facts | settings, commands), remade


def _study(design: Design) -> list[str]:
    command = ["study", design.folder, _OUT]
    if design.table:
        command += ["--table", design.table]
    return [*command, *flags_of(design.split), *flags_of(design.training), "--repeats", "0", "--no-ranking"]


def _records(spaces: Sequence[str]) -> list[Record]:
    """Return the records of all the spaces, or of none."""
    with suppress(UserError):
        records = [record for origin in spaces if (record := record_of(Path(origin)))]
        return records if len(records) == len(spaces) else []
    return []


def _group_name(design: Design, record: Record) -> str:
    lead = f"{folder_of(design).name}: "  # unless the folder was renamed
    return record.corpus.removeprefix(lead) if record.corpus.startswith(lead) else record.corpus.split(": ", 1)[-1]


def _elsewhere(records: Sequence[Record], folder: str = "") -> str:
    """Looking at a path that only a model names must not use the network."""
    is_far = not is_remote(folder) and any(is_remote(source) for one in records for source in one.sources)
    return "The texts are on another computer, and were not checked." if is_far else ""


def _change(spaces: Sequence[str], places: PassagesState, report: Report) -> str:
    try:
        return " ".join(filter(None, (change_in_texts(origin, places, report) for origin in spaces)))
    except UserError as error:
        return str(error)


def flags_of(options: Options) -> list[str]:
    """Return the flags of the options that are not at their defaults."""
    usual = type(options)().values()
    return [as_flag(name, value) for name, value in options.values().items() if value != usual[name]]
