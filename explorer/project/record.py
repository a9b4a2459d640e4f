"""A record of how a project's results were made, in Markdown, with the commands that repeat them."""

import importlib.metadata
import os
import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath

from explorer.drawing.text import visible
from explorer.features.axes.record import axes_steps, removal_step
from explorer.features.compare.record import compare_steps
from explorer.features.compare.study import REPEATABLE, change_in_texts
from explorer.features.concordance.state import PassagesState
from explorer.features.explore.record import map_steps, place_flags, similarity_step
from explorer.features.explore.state import Marks
from explorer.features.models.opening import model_name
from explorer.features.periods.record import periods_steps
from explorer.features.record import Step
from explorer.features.senses.record import senses_steps
from explorer.features.texts.record import embedding_step
from explorer.features.train.training import SAMPLE
from explorer.features.usage.record import usage_steps
from explorer.formats.fingerprints import UNKNOWN, Fingerprint, fingerprint, is_here, last_part
from explorer.formats.output_kinds import RECORD
from explorer.formats.overwriting import Output
from explorer.places import ASSETS
from explorer.project.codec import files_in
from explorer.project.command_line import command_line, shell_name
from explorer.project.file import Contents, Trouble, check_spares, fingerprints, moved
from explorer.project.forms import Forms
from explorer.project.project import Project, SpaceState
from explorer.project.saved_maps import key_of
from explorer.project.texts import texts_of, trained_in
from explorer.project.unsaved import map_holds_work
from explorer.version import VERSION
from trainers.base.concealing import FILE_OPTIONS, file_of, is_path, is_remote, option_path, pure_path, without_folders
from trainers.base.files import written_aside
from trainers.base.options import as_flag
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.catalog import ALL_METHODS
from trainers.model import TEXTS_METHOD, Record

# The names by which the record of the method calls files. It may be published, and so shows no folders.


def short_names(work: Project, folder: Path | None) -> dict[str, str]:
    """Return a name for each path that the record may hold.

    Those in the project's `folder` keep their way from there.
    """
    records = trained_in(work).values()
    study = work.bench.compare.trained
    options = [one.options for one in records] + ([study.training.values()] if study else [])
    typed = {str(one[name]): path for one in options for name in FILE_OPTIONS if (path := option_path(one.get(name)))}
    sources = [source for record in records for source in record.sources]
    paths = filter(is_path, dict.fromkeys([*files_in(work), *texts_of(work), *typed.values(), *sources]))

    roots: dict[PurePath, PurePath] = {}  # each thing that is named, with its short name
    if folder and folder not in Path.home().parents:  # or the way down would pass through the user's name
        roots[pure_path(str(folder))] = PurePath()
    copies: dict[PurePath, int] = {}  # the number of each folder that has a name in common with another
    taken: set[str] = set()
    names = {}
    for path in sorted(paths, key=lambda path: (not _is_within(path, folder), len(pure_path(path).parts))):
        whole = pure_path(path)
        root = next((one for one in (whole, *whole.parents) if one in roots), None)
        if root is None:
            root = file_of(whole)
            if not is_remote(path):
                root = next(filter(os.path.isfile, whole.parents), root)
            roots[root] = PurePath(root.name)
            if root.name.casefold() in taken:
                roots[root] = PurePath(str(copies.setdefault(root.parent, len(copies) + 2)), root.name)
        short = roots[root].joinpath(*whole.relative_to(root).parts)
        taken.update(part.casefold() for part in short.parts[:1])
        names[path] = ("./" if str(short).startswith("-") else "") + short.as_posix()
    return names | {text: names[path] for text, path in typed.items()}


def _is_within(path: str, folder: Path | None) -> bool:
    return folder is not None and Path(path).is_relative_to(folder)


# The steps by which a project's results were made.

_STOPPED = "This map was stopped early. The command runs to the end, so its map will differ."


def _training_step(origin: str, record: Record, places: PassagesState, report: Report) -> Step:
    if record.method == TEXTS_METHOD:
        return embedding_step(model_name(origin), origin, record)
    specs = ALL_METHODS[record.method].options.specs() if record.method in ALL_METHODS else {}
    flags = [
        as_flag(name, value)
        for name, value in record.options_used.items()
        if name in specs and value != "" and not (isinstance(value, bool) and value == specs[name].default)
    ]
    facts: dict[str, object] = {
        "method": record.method,
        "text": record.corpus,
        "words of text": record.tokens,
        "vocabulary": record.vocabulary,
    }
    facts |= record.options_used
    if record.completed < 1:
        facts["stopped at"] = f"{record.completed:.0%}"
    if record.options.get("threads") != 1:
        facts["note"] = "Only training on one thread repeats exactly."
    is_checked = record.method in REPEATABLE and not any(map(is_remote, map(places.place_of, record.sources)))
    if is_checked and record.sources and (change := change_in_texts(origin, places, report)):
        facts["warning"] = change
    command = ["train", record.method, *map(places.place_of, record.sources), f"again-{last_part(origin)}", *flags]
    return Step(f"Training {model_name(origin)}", facts, [command] if record.sources else [])


def _is_used(state: SpaceState, work: Project) -> bool:
    """A comparison leaves open the bundled space that the window began with, whose map is then no result of it."""
    compared = work.bench.compare.spaces
    if len(compared) < 2 or state.space in compared or is_path(state.space):
        return True
    return map_holds_work(state) or state.similarity.view != "map" or work.bench.marks != Marks()


def _map_steps(contents: Contents) -> Iterator[Step]:
    """Yield the steps of the current space's map, and of each named view of Explore."""
    work = contents.work
    stopped = {one.facts.key for one in contents.maps if one.facts.stopped_at is not None}
    limits = {one.state.space: one.limit for one in work.spaces}
    current = (one.state for one in work.spaces if one.state.space == work.current and _is_used(one.state, work))
    views = (view for view in work.bench.views if view.workspace == "explore")
    states = [("", state, work.bench.marks) for state in current]
    states += [(f" of the view {view.name}", view.state, view.marks_in(work.bench.marks)) for view in views]
    for number, (whose, state, marks) in enumerate(states, 1):
        limit = limits.get(state.space)
        (step,) = map_steps(state, marks, limit=limit, out=f"map-{number}.png")
        note = {"note": _STOPPED} if key_of(state) in stopped else {}
        yield Step(step.title + whose, {"space": state.space, **step.facts, **note}, step.commands)
        if state.similarity.view != "map":
            step = similarity_step(state, marks, limit=limit, out=f"cosines-{number}.png")
            yield Step(step.title + whose, {"space": state.space, **step.facts}, step.commands)


def _axes_steps(work: Project, report: Report) -> Iterator[Step]:
    limits = {one.state.space: one.limit for one in work.spaces}
    yield from axes_steps(work.bench.axes, limits, report)
    yield from periods_steps(work.bench.axes, limits)
    for view in work.bench.views:
        for step in (*axes_steps(view.axes, limits, report), *periods_steps(view.axes, limits)) if view.axes else ():
            yield step._replace(title=f"{step.title}, in the view {view.name}")


def steps_of(contents: Contents, report: Report) -> list[Step]:
    """List the steps so that one that makes a space comes before those that read it."""
    work = contents.work
    compare = contents.work.bench.compare
    removals = contents.work.bench.axes.removals
    places = work.bench.passages
    of_study = compare.spaces if compare.trained else ()  # one step tells of those
    limits = list(map(work.limit_of, compare.spaces))
    steps = [_training_step(*one, places, report) for one in trained_in(work).items() if one[0] not in of_study]
    steps += [*map(removal_step, removals), *compare_steps(compare, places, report, limits), *_axes_steps(work, report)]
    remade = {one.result: Path(one.result).name for one in removals}

    def remade_and_placed(command: Sequence[str]) -> list[str]:
        return [*(remade.get(part, part) for part in command), *place_flags(command, work.bench.marks.placed)]

    return [
        step._replace(commands=[remade_and_placed(command) for command in step.commands])
        for step in (*steps, *usage_steps(compare), *_map_steps(contents), *senses_steps(work.bench.senses))
    ]


_NAMES = "No folder above the project is named. Run the commands in a folder that holds the files under these names."
_SUMS = (
    "A model's sum is of the file that was read, and a text's is of the file as it is now. "
    "A folder's is that of `sha256sum`'s list of its files, by name."
)
_CHANGED = "These files have changed since the results were made, and the commands will give others with them: "
_LIBRARIES = ("numpy", "scipy", "numba", "scikit-learn", "faiss-cpu", "torch", "transformers", "umap-learn")


def _plain(value: object) -> str:
    """Write a value as text that Markdown leaves alone."""
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", visible(text, 100_000)) if text else ""


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    lines = ["| " + " | ".join(map(_plain, row)) + " |" for row in (heads, *rows)]
    return [lines[0], "|" + "---|" * len(heads), *lines[1:], ""]


def _versions() -> list[tuple[str, str]]:
    found = [
        ("Lexiscope", VERSION),
        ("Python", platform.python_version()),
        ("System", f"{platform.system()} {platform.machine()}"),
    ]
    for name in _LIBRARIES:
        with suppress(importlib.metadata.PackageNotFoundError):
            found.append((name, importlib.metadata.version(name)))
    return found


def _with_changed_set_aside(contents: Contents, report: Report) -> tuple[Contents, list[str]]:
    """Rename each model that is no longer the one behind the results, so that nothing is read from the new one.

    Also returns their new names. Such a model is then recorded as a missing one is, by what was known of it.
    """
    changed = {one.known.name: one.known for one in contents.troubles if one.cause == "changed"}
    changed = {name: known for name, known in changed.items() if known.kind == "origin"}
    for name, loaded in contents.loaded.items():
        if name in files_in(contents.work) and loaded.has_changed(name, report):
            changed[name] = loaded.fingerprint(name, report)
    names = {name: f"/(as it was {at})/{pure_path(name).name}" for at, name in enumerate(changed)}
    troubles = [Trouble(replace(known, name=names[name]), "missing") for name, known in changed.items()]
    return replace(moved(contents, names), troubles=[*contents.troubles, *troubles]), list(names.values())


def _files(contents: Contents, names: Mapping[str, str], report: Report) -> list[str]:
    """What is bundled is named, and not listed: the release says what it holds."""
    work = contents.work
    prints = {one.name: one for one in fingerprints(contents, report)}
    named = [name for name in files_in(work) if not is_path(name)]
    for source in texts_of(work):
        if source == SAMPLE or Path(source).is_relative_to(ASSETS):
            named.append(source if source == SAMPLE else Path(source).relative_to(ASSETS).parts[0])
        elif source not in prints:
            is_safe = not is_remote(source) and is_here(source)
            prints[source] = fingerprint(source, "source", report) if is_safe else Fingerprint(name=source)
    if not work.bench.senses.shown:
        named = [name for name in named if name != work.bench.senses.model]
    lines = [f"Bundled, or named on Hugging Face: {_plain(list(dict.fromkeys(named))) or 'none'}.", ""]
    rows = []
    for name, one in prints.items():
        checksum = {"": "not on this computer", UNKNOWN: "not known"}.get(one.sha256, one.sha256)
        rows.append((names.get(name, name), one.size or "", checksum))
        rows += [(f"{part.name}, of {names.get(name, name)}", part.size, part.sha256) for part in one.parts]
    if rows:
        lines += [_NAMES, "", _SUMS, "", *_table(("File", "Bytes", "SHA-256"), rows)]
    return lines


def method_record(contents: Contents, folder: Path | None = None, report: Report = silent) -> str:
    """`folder` is the project's. Files in it are named from there, and others by their own names alone."""
    report(Progress(_("Writing the record")))
    bench = replace(contents.work.bench, forms=Forms())  # what stands in a form has made no result
    contents = replace(contents, work=replace(contents.work, bench=bench))
    contents, changed = _with_changed_set_aside(contents, report)
    names = short_names(contents.work, folder)
    lines = ["# Record of the method", "", f"The commands are written for {shell_name()}.", ""]
    if changed:
        lines += [f"{_CHANGED}{_plain([names[name] for name in changed])}.", ""]
    for step in steps_of(contents, report):
        facts = [
            (name.replace("_", " "), without_folders(value, names) if isinstance(value, str) else value)
            for name, value in step.facts.items()
            if value != ""
        ]
        lines += [f"## {_plain(step.title)}", "", *_table(("Setting", "Value"), facts)]
        for command in step.commands:
            text = command_line(["lexiscope", *(without_folders(part, names) for part in command)])
            lines += [f"    {line}" for line in text.splitlines()]
        if step.commands:
            lines.append("")
    lines += ["## Versions", "", *_table(("Program", "Version"), _versions())]
    return "\n".join([*lines, "## Files", "", *_files(contents, names, report)])


def write_record(contents: Contents, path: Path, project: Path | None, report: Report = silent) -> None:
    """`project` is the project's own file, if it has one."""
    check_spares(contents, [Output(path, RECORD, is_confirmed=True)], project)
    text = method_record(contents, project.absolute().parent if project else None, report)
    with written_aside(path) as stream:
        stream.write(text.encode("utf-8", "replace"))
