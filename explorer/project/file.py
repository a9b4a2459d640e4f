"""A project's file: a zip of `project.json`, the maps as plain arrays, and any models that were packed.

project.json              `format`, `version`, `release`, the `work`, the `files` with their checksums, and the facts of
                          the `maps`. A field that is absent takes its default.
maps/N.json, maps/N.f32   A map's words, and their coordinates as little-endian float32.
files/N/...               A packed model. In a packed project, each folder's name is replaced by `/(folder ...)`.
"""

import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from explorer.formats.fingerprints import Fingerprint, Loaded, Stamp, fingerprint, found_again, is_here
from explorer.formats.output_kinds import PROJECT
from explorer.formats.overwriting import Output, check_outputs
from explorer.project.codec import decoded, encoded, files_in, with_files
from explorer.project.packing import Cargo, pack, unpack
from explorer.project.project import Project
from explorer.project.saved_maps import MapFacts, SavedMap
from explorer.project.texts import texts_of, with_texts_near
from explorer.version import VERSION as RELEASE
from trainers.base.concealing import FILE_OPTIONS, concealed, is_path, is_remote, option_path, revealed
from trainers.base.errors import UserError, file_error
from trainers.base.files import written_aside
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.text.streams import check_unpacked, open_file

FORMAT = "lexiscope-project"
VERSION = 1
SUFFIX = ".lexiscope"
_MANIFEST = "project.json"


@dataclass(frozen=True, kw_only=True)
class _Manifest:
    work: Project = field(default_factory=Project)
    workspace: str = "explore"
    belongs_at: str = ""  # for an autosave, the project's own file
    based_on: Stamp | None = None  # and the save of it that the work began from
    is_handout: bool = False  # it names no folders, and holds the models that were chosen
    files: tuple[Fingerprint, ...] = ()
    maps: tuple[MapFacts, ...] = ()


class Trouble(NamedTuple):
    known: Fingerprint  # as it was saved, but under the name that the work now has for it
    cause: str  # "missing" or "changed"


@dataclass(frozen=True, eq=False)
class Contents:
    work: Project
    maps: Sequence[SavedMap] = ()
    workspace: str = "explore"
    troubles: Sequence[Trouble] = ()
    belongs_at: str = ""
    based_on: Stamp | None = None
    is_packed: bool = False
    loaded: Mapping[str, Loaded] = field(default_factory=dict)  # the files whose contents are in use


def is_project(path: str | Path) -> bool:
    """Recognise a project by its first bytes, or by its name so that a damaged one is explained."""
    with suppress(UserError):
        if os.path.isfile(path) and not str(path).lower().endswith(SUFFIX):
            with open_file(Path(path)) as file:
                head = file.read(60)
            return head.startswith(b"PK\x03\x04") and head[30:].startswith(_MANIFEST.encode())
    return str(path).lower().endswith(SUFFIX)


class Summary(NamedTuple):
    """What can be said of a project without opening its files."""

    belongs_at: str
    based_on: Stamp | None
    is_packed: bool
    packed: frozenset[str]  # the models inside it, by the origins that they had when it was saved


def summary(path: Path) -> Summary | None:
    """Sum up a project, or return None if it cannot be read."""
    with suppress(UserError), _opened(path) as archive:
        manifest = _read_manifest(archive, path)
        packed = frozenset(one.name for one in manifest.files if one.packed)
        return Summary(manifest.belongs_at, manifest.based_on, _is_packed(manifest), packed)
    return None


def unpack_again(path: Path, report: Report = silent) -> None:
    """Put a packed project's models back where opening it put them."""
    with _opened(path) as archive:
        for one in _read_manifest(archive, path).files:
            if one.packed:
                unpack(archive, one, report)


def fingerprints(contents: Contents, report: Report = silent, *, quick: bool = False) -> list[Fingerprint]:
    """Return the fingerprint of every file that the project names, as it was when it was read.

    One that is missing keeps what was known of it.
    """
    known = {one.known.name: replace(one.known, packed="") for one in contents.troubles}
    prints = []
    for name, kind in files_in(contents.work).items():
        if name in contents.loaded:
            prints.append(contents.loaded[name].fingerprint(name, report, quick=quick))
        elif is_path(name) and is_here(name):
            prints.append(fingerprint(name, kind, report, quick=quick))
        elif is_path(name):
            prints.append(known.get(name, Fingerprint(name=name, kind=kind)))
    return prints


def check_spares(contents: Contents, outputs: Sequence[Output], *others: Path | None, replace: bool = False) -> None:
    """Refuse outputs that would destroy one of the project's files, a text of one of its models, or those others."""
    files = {name: kind for name, kind in files_in(contents.work).items() if not is_remote(name)}
    models = [name for name, kind in files.items() if kind == "origin"]
    used = [path for loaded in contents.loaded.values() for path in loaded.files]
    texts = [name for name, kind in files.items() if kind == "source"] + texts_of(contents.work)
    here = [name for name in texts if not is_remote(name) and is_here(name)]
    check_outputs(outputs, [*models, *used, *others], here, replace=replace)


def _way(name: str, folder: Path) -> str:
    with suppress(ValueError):  # there is none to another drive
        return Path(os.path.relpath(name, folder)).as_posix()
    return ""


def save_project(
    contents: Contents,
    path: Path,
    report: Report = silent,
    *,
    cargoes: Sequence[Cargo] | None = None,
    quick: bool = False,
) -> None:
    """With `cargoes`, even none, it is a handout: it holds those files, maps no other file, and names no folder.

    The earlier file stays whole until the new one is.
    """
    report(Progress(_("Saving the project")))
    if not quick:
        check_spares(contents, [Output(path, PROJECT, is_confirmed=True)])
    prints = fingerprints(contents, report, quick=quick)
    by_origin = {one.origin: one for one in cargoes or ()}
    packed = {number: by_origin[one.name] for number, one in enumerate(prints) if one.name in by_origin}
    for number, one in enumerate(prints):
        if number in packed:
            prints[number] = Fingerprint(name=one.name, packed=packed[number].place(number))
        elif cargoes is not None:
            prints[number] = replace(one, relative="")
        elif is_here(one.name):
            prints[number] = replace(one, relative=_way(one.name, path.absolute().parent))
    maps = contents.maps
    if cargoes is not None:  # a map lists its model's words
        maps = [one for one in maps if one.facts.space in by_origin or not is_path(one.facts.space)]
    manifest = _Manifest(
        work=contents.work,
        workspace=contents.workspace,
        belongs_at=contents.belongs_at,
        based_on=contents.based_on,
        is_handout=cargoes is not None,
        files=tuple(prints),
        maps=tuple(one.facts for one in maps),
    )
    data = {"format": FORMAT, "version": VERSION, "release": RELEASE} | encoded(manifest)
    if manifest.is_handout:
        data = _without_folders(data, manifest)
    with written_aside(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(_MANIFEST, json.dumps(data, indent=1), zipfile.ZIP_DEFLATED)
        for number, saved in enumerate(maps):
            archive.writestr(f"maps/{number}.json", json.dumps(list(saved.words)), zipfile.ZIP_DEFLATED, 1)
            archive.writestr(f"maps/{number}.f32", saved.points.astype("<f4").tobytes())
        pack(archive, packed, report)


def load_project(path: Path, report: Report = silent) -> Contents:
    """Packed models are unpacked, and other files are looked for where they were, and then near the project."""
    report(Progress(_("Opening {name}", name=path.name)))
    with _opened(path) as archive:
        manifest = _read_manifest(archive, path)
        maps = [_read_map(archive, number, facts) for number, facts in enumerate(manifest.maps)]
        places = {one.name: (unpack(archive, one, report), "") for one in manifest.files if one.packed}
    known = {name: Fingerprint(name=name, kind=kind) for name, kind in files_in(manifest.work).items() if is_path(name)}
    known |= {one.name: one for one in manifest.files if one.name in known}
    folder = Path(manifest.belongs_at or path).absolute().parent
    places |= {name: found_again(one, folder, report) for name, one in known.items() if name not in places}
    troubles = [Trouble(replace(known[name], name=new), cause) for name, (new, cause) in places.items() if cause]
    changed = {name for name, (_place, cause) in places.items() if cause == "changed"}
    contents = Contents(
        manifest.work,
        [one for one in maps if one.facts.vectors or one.facts.space not in changed],  # the others check themselves
        manifest.workspace,
        troubles,
        manifest.belongs_at,
        manifest.based_on,
        _is_packed(manifest),
    )
    contents = moved(contents, {name: new for name, (new, _cause) in places.items()})
    return replace(contents, work=with_texts_near(contents.work, folder))


def _is_packed(manifest: _Manifest) -> bool:
    return manifest.is_handout or any(one.packed for one in manifest.files)


def _with_strings(data: Any, change: Callable[[str, str], str], key: str = "") -> Any:
    """Return the JSON with `change(key, text)` in place of each of its strings."""
    if isinstance(data, dict):
        return {name: _with_strings(value, change, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_with_strings(value, change, key) for value in data]
    return change(key, data) if isinstance(data, str) else data


def _without_folders(data: dict[str, Any], manifest: _Manifest) -> dict[str, Any]:
    places = [path for one in manifest.work.bench.passages.moved for path in (one.old, one.new)]
    stand_ins = concealed([*files_in(manifest), *places])

    def change(key: str, text: str) -> str:
        if key in FILE_OPTIONS and text not in stand_ins and (path := option_path(text)):
            return concealed([path]).get(path, text)
        return stand_ins.get(text, text)

    return _with_strings(data, change)


def moved(contents: Contents, places: Mapping[str, str]) -> Contents:
    def change(name: str, kind: str) -> str:
        return places.get(name, name)

    maps = [one._replace(facts=with_files(one.facts, change)) for one in contents.maps]
    return replace(contents, work=with_files(contents.work, change), maps=maps)


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with open_file(path) as file:
            if not zipfile.is_zipfile(file):
                raise ValueError("it is cut short, or is not a project")
            with zipfile.ZipFile(file) as archive:
                unpacked = sum(entry.file_size for entry in archive.infolist())
                check_unpacked(path.name, os.fstat(file.fileno()).st_size, unpacked)
                yield archive
    except OSError as error:
        raise file_error("read", path, error) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError) as error:
        cause = str(error).strip('".')
        raise UserError(
            _("The project {name} is damaged: {cause}. Open an earlier copy of it.", name=path.name, cause=cause)
        ) from error


def _json(archive: zipfile.ZipFile, name: str) -> object:
    try:
        return json.loads(archive.read(name))
    except KeyError as error:
        raise ValueError(f"{name} is not in it") from error
    except (ValueError, zlib.error) as error:
        raise ValueError(f"{name} cannot be read ({error})") from error


def _read_manifest(archive: zipfile.ZipFile, path: Path) -> _Manifest:
    data = _json(archive, _MANIFEST)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UserError(
            _("{name} is another program's project. Lexiscope's end in {suffix}.", name=path.name, suffix=SUFFIX)
        )
    if (version := decoded(int, data.get("version"), "version")) > VERSION:
        raise UserError(
            _(
                "{name} was saved by a newer Lexiscope (project format {version}; this one reads up to {newest}). "
                "Update Lexiscope to open it.",
                name=path.name,
                version=version,
                newest=VERSION,
            )
        )
    if "work" not in data:
        raise ValueError(f"{_MANIFEST} holds no work")
    if data.get("is_handout"):
        data = _with_strings(data, lambda _key, text: revealed([text]).get(text, text))
    manifest: _Manifest = decoded(_Manifest, data, "project")
    return _with_pages_of_models(manifest, data)


def _with_pages_of_models(manifest: _Manifest, data: dict[str, Any]) -> _Manifest:
    """Evaluate and Models were two workspaces. A project that was left in either opens on that page of Models."""
    page = {"evaluate": "scores", "models": "library"}.get(manifest.workspace)
    stored_pages = data["work"].get("bench", {}).get("forms", {}).get("pages", {})
    if page is None or "models" in stored_pages:
        return manifest
    bench = manifest.work.bench
    forms = replace(bench.forms, pages=replace(bench.forms.pages, models=page))
    return replace(manifest, workspace="models", work=replace(manifest.work, bench=replace(bench, forms=forms)))


def _read_map(archive: zipfile.ZipFile, number: int, facts: MapFacts) -> SavedMap:
    words = _json(archive, f"maps/{number}.json")
    points = np.frombuffer(archive.read(f"maps/{number}.f32"), "<f4")
    if not (isinstance(words, list) and words and all(isinstance(word, str) for word in words)):
        raise ValueError(f"maps/{number}.json is not a list of words")
    if len(points) not in (2 * len(words), 3 * len(words)) or not np.isfinite(points).all():
        raise ValueError(f"maps/{number}.f32 does not have a place for each word")
    return SavedMap(facts, words, points.astype(np.float32).reshape(len(words), -1))
