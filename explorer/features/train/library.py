"""The folder of models that were trained in the window."""

import itertools
import os
import re
import secrets
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from trainers.base.errors import UserError, file_error, quoted
from trainers.base.files import check_writable, home, once_free, written_aside
from trainers.base.wording import _
from trainers.model import SUFFIX, Record, is_model, load_record
from trainers.text.streams import open_file

_PENDING = ".pending"
_ABANDONED_AFTER = 7 * 24 * 3600
_UNFIT = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
_RESERVED = re.compile(r"(?i)^(con|prn|aux|nul|(com|lpt)\d)(?= *\.|$)")  # Windows keeps these names for devices


def folder() -> Path:
    return home() / "models"


def saved_models() -> list[Path]:
    try:
        return sorted(folder().glob(f"*{SUFFIX}"), key=lambda path: path.name.lower())
    except OSError:
        return []


def record_of(path: Path) -> Record | None:
    """Return a model's record, or None for a file that is no model.

    A model in the library that cannot be read is refused.
    """
    try:
        status = os.stat(path)
    except OSError:  # such as a path that goes on inside an archive
        return None
    return _record_of(path, status.st_size, status.st_mtime_ns) if os.path.isfile(path) else None


@lru_cache(maxsize=1000)
def _record_of(path: Path, size: int, changed: int) -> Record | None:
    with open_file(path) as file:
        return load_record(path, file) if path.parent == folder() or is_model(file.read(100)) else None


def has_vectors(path: Path) -> bool:
    with suppress(UserError):
        return bool((record := record_of(path)) and record.dimensions)
    return False


def file_stem(name: str) -> str:
    stem = _UNFIT.sub(" ", name).encode("utf-8", "replace")[:200].decode("utf-8", "ignore")
    stem = stem[:60].strip(" .") or "model"
    return _RESERVED.sub(r"\1 model", stem)


def new_model_path(name: str, taken: Collection[str] = ()) -> Path:
    """Return a free path for a model of about that name. An earlier model is never replaced."""
    paths = (folder() / f"{file_stem(name)}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in itertools.count(1))
    return _writable(next(path for path in paths if not os.path.exists(path) and path.stem not in taken))


def pending_path() -> Path:
    """Return where a model waits, unlisted, until it is kept."""
    with suppress(OSError):
        for path in folder().glob(f".*{_PENDING}"):  # of runs that were killed
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()
    return _writable(folder() / f".{secrets.token_hex(6)}{_PENDING}")


def _writable(path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
    except (OSError, UserError) as error:
        raise UserError(
            _(
                "Models cannot be saved in {folder}. Make that folder writable, or set LEXISCOPE_HOME to one that is "
                "and start Lexiscope again.",
                folder=path.parent,
            )
        ) from error
    return path


def keep(pending: Path, name: str) -> Path:
    return _moved(pending, new_model_path(name))


def copy_in(path: Path) -> Path:
    if record_of(path) is None:
        raise UserError(
            _("{name} is not a model that Lexiscope trained. To use other vectors, open them.", name=path.name)
        )
    if path.parent == folder():
        return path
    with open_file(path) as source, written_aside(target := new_model_path(path.stem)) as stream:
        shutil.copyfileobj(source, stream)
    return target


def rename(path: Path, name: str) -> Path:
    if not name.strip(" ."):
        raise UserError(_("A model needs a name. Type one."))
    if _UNFIT.search(name):
        raise UserError(
            _("A model's name is also its file's, and so cannot hold < > : \" / \\ | ? or *. Leave those out.")
        )
    target = path.with_name(file_stem(name) + SUFFIX)
    if os.path.exists(target) and not (os.path.exists(path) and target.samefile(path)):
        raise UserError(_("There is already a model named {name}. Choose another name.", name=quoted(target.stem)))
    return _moved(path, target)


def _moved(path: Path, target: Path) -> Path:
    try:
        return once_free(lambda: path.rename(target))
    except OSError as error:
        raise file_error("rename", path, error) from error


def delete(path: Path) -> None:
    try:
        once_free(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise file_error("delete", path, error) from error
