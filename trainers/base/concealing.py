"""Keeps the names of the user's folders out of files that may be handed over.

`/home/ana/interviews/a.txt` is stored as `/(folder KEY-0-MARK)/a.txt`. KEY names a list in Lexiscope's own folder,
which leads back to the real place on this computer alone. MARK is a hash of the files' names, sizes and first bytes,
by which they are recognised on any other.
"""

import hashlib
import json
import os
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from trainers.base.errors import UserError
from trainers.base.files import home, written_aside

FILE_OPTIONS = ("dictionary", "encoder", "segmenter", "unlabelled", "vectors")  # whose value may be a path
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_STAND_IN = re.compile(
    r"/\(folder (?P<key>[0-9a-f]{16})-(?P<number>\d{1,9})-(?P<mark>[0-9a-f]{8})\)/(?P<name>.+)", re.S
)
_SAMPLED = 4096  # bytes of each file
_MOST_SEARCHED = 2000  # folders


def is_path(name: str) -> bool:
    """Say whether it is absolute, on any system, and so is neither a bundled name nor a model of Hugging Face's."""
    return PurePosixPath(name).is_absolute() or PureWindowsPath(name).is_absolute()


def pure_path(name: str) -> PurePath:
    """Return an absolute path in the form of the system that it comes from."""
    return PurePosixPath(name) if name.startswith("/") else PureWindowsPath(name)


def file_of(path: PurePath) -> PurePath:
    """Return the workbook, if the path goes on to one of its sheets. The file need not be there."""
    return next((one for one in path.parents if one.suffix.lower() in WORKBOOKS), path)


def is_remote(name: str) -> bool:
    return name.startswith(("//", "\\\\"))


def is_concealed(name: str) -> bool:
    return bool(_STAND_IN.fullmatch(name))


def shown(name: str) -> str:
    """Return the path for a message, which for a concealed one is what follows its folder."""
    found = _STAND_IN.fullmatch(name)
    return found["name"] if found else name


def option_path(value: object) -> str:
    """Return the absolute path that a value of one of FILE_OPTIONS stands for, or nothing if it names no folder."""
    if not isinstance(value, str) or not re.search(r"[\\/]", value):
        return ""
    if is_path(value):
        return value
    expanded = os.path.expanduser(value)
    return os.path.abspath(expanded) if value.startswith(("~", ".")) or os.path.exists(expanded) else ""


def concealed(paths: Iterable[str]) -> dict[str, str]:
    """Return a stand-in for each absolute path that still names its folder, and note here what they stand for."""
    by_folder: dict[PurePath, dict[str, str]] = defaultdict(dict)
    for path in paths:
        if is_path(path) and not is_concealed(path):
            pure = pure_path(path)
            parent = file_of(pure).parent
            by_folder[parent][path] = pure.relative_to(parent).as_posix()
    if not by_folder:
        return {}
    key = secrets.token_hex(8)
    stand_ins: dict[str, str] = {}
    for number, (folder, names) in enumerate(by_folder.items()):
        mark = _mark(str(folder), names.values())
        stand_ins |= {path: f"/(folder {key}-{number}-{mark})/{name}" for path, name in names.items()}
    with suppress(OSError, UserError):  # without the list, the user is asked where the files are
        _list_of(key).parent.mkdir(parents=True, exist_ok=True)
        with written_aside(_list_of(key)) as stream:
            stream.write(json.dumps(list(map(str, by_folder))).encode())
    return stand_ins


def revealed(names: Iterable[str]) -> dict[str, str]:
    """Return the real path of each stand-in that was made on this computer."""
    lists: dict[str, list[str]] = {}
    paths = {}
    for found in filter(None, map(_STAND_IN.fullmatch, names)):
        key = found["key"]
        if key not in lists:
            lists[key] = []
            with suppress(OSError, ValueError):
                lists[key] = json.loads(_list_of(key).read_bytes())
        with suppress(LookupError, TypeError, AttributeError):
            paths[found[0]] = str(pure_path(lists[key][int(found["number"])]) / found["name"])
    return paths


def recognised(names: Iterable[str], root: Path) -> dict[str, Path]:
    """Find the stand-ins whose files lie unchanged in that folder, or in one below it."""
    groups: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for found in filter(None, map(_STAND_IN.fullmatch, names)):
        groups[found.group("mark", "key", "number")][found[0]] = found["name"]
    places: dict[str, Path] = {}
    folders = [root]
    for folder in folders:  # breadth first, since a large tree is not searched to its end
        if not groups:
            break
        with suppress(OSError), os.scandir(folder) as listing:
            entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in listing}
            for group, members in list(groups.items()):
                files = {name.partition("/")[0] for name in members.values()}
                if entries.keys() >= files and _mark(str(folder), members.values()) == group[0]:
                    places |= {stand_in: folder / name for stand_in, name in groups.pop(group).items()}
            below = [folder / name for name in sorted(entries) if entries[name] and not name.startswith(".")]
            folders += below[: _MOST_SEARCHED - len(folders)]
    return places


def without_folders(text: str, names: Mapping[str, str]) -> str:
    """Replace each of those paths in the text by its shorter name, also where it begins a longer path."""
    for path in sorted((path for path in names if path in text), key=len, reverse=True):
        text = text.replace(path, names[path])
    return text


def _mark(folder: str, names: Iterable[str]) -> str:
    digest = hashlib.blake2s(digest_size=4)
    for name in sorted(set(names)):
        digest.update(name.encode("utf-8", "replace"))
        path = os.path.join(folder, name.partition("/")[0])
        with suppress(OSError):
            if not is_remote(folder) and os.path.isfile(path):
                with open(path, "rb") as file:
                    digest.update(b"%d" % os.path.getsize(path) + file.read(_SAMPLED))
    return digest.hexdigest()


def _list_of(key: str) -> Path:
    return home() / "folders" / f"{key}.json"
