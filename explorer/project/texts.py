"""The files that a project depends on: where it uses each, and the texts that its models were trained on."""

from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path, PurePath

from explorer.features.train.library import record_of
from explorer.formats.fingerprints import is_here
from explorer.project.codec import files_in
from explorer.project.project import Project
from trainers.base.concealing import FILE_OPTIONS, is_path, is_remote, option_path
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _
from trainers.model import Record


def trained_in(project: Project) -> dict[str, Record]:
    """Return the record of each model that is on this computer."""
    found = {}
    for name, kind in files_in(project).items():
        with suppress(UserError):
            if kind == "origin" and is_path(name) and not is_remote(name) and (record := record_of(Path(name))):
                found[name] = record
    return found


def texts_of(project: Project) -> list[str]:
    """Return where its models' texts are now, and the dictionaries, segmenters and vectors that they read."""
    found: list[str] = []
    for record in trained_in(project).values():
        found += map(project.bench.passages.place_of, record.sources)
        found += filter(None, (option_path(record.options.get(name)) for name in FILE_OPTIONS))
    return list(dict.fromkeys(found))


def with_texts_near(project: Project, folder: Path) -> Project:
    """Texts that are not where they were are looked for in the folder of the comparison, and in the project's."""
    places = project.bench.passages
    study = project.bench.compare.trained
    if any(is_remote(one.new) for one in places.moved):  # looking there would use the network
        return project
    folders = [Path(study.folder)] if study and is_path(study.folder) and not is_remote(study.folder) else []
    for record in trained_in(project).values():
        sources = [one for one in record.sources if is_path(one) and not is_remote(one)]
        for near in (*folders, folder):
            if missing := [one for one in sources if not is_here(places.place_of(one))]:
                places = places.located(missing, near, may_be_it=False)
    return replace(project, bench=replace(project.bench, passages=places))


_OF_FORMS = {
    "train": _("Train"),
    "evaluate": _("Models"),
    "predict": _("Predict"),
    "transfer": _("Transfer"),
    "senses": _("Senses"),
}  # others are Segment's


def uses_of(project: Project, origin: str) -> list[str]:
    """Return the titles of the workspaces that name it, and the names of the views that do."""
    bench = project.bench
    parts = [
        (_("Map"), project.spaces),
        (_("Senses"), bench.senses),
        (_("Axes"), bench.axes),
        (_("Compare"), bench.compare),
    ]
    parts += [(_OF_FORMS.get(one.name, _("Segment")), getattr(bench.forms, one.name)) for one in fields(bench.forms)]
    titles = [title for title, part in parts if any(_names(one, origin) for one in _members(part))]
    views = [quoted(view.name) for view in bench.views if _names(view, origin)]
    return [*dict.fromkeys(titles), *views]


def _names(part: object, origin: str) -> bool:
    """Say whether it names that file, or one inside it."""
    return any(PurePath(name).is_relative_to(origin) for name in files_in(part))


def _members(part: object) -> tuple[object, ...]:
    return part if isinstance(part, tuple) else (part,)
