"""The folder for the user's own things, and writing files so that a failure leaves the earlier file whole."""

import errno
import itertools
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import platformdirs

from trainers.base.errors import UserError, file_error
from trainers.base.wording import _

PathLike = str | os.PathLike[str]
_PART = re.compile(r"\.[0-9a-f]{12}\.part")
_ACCESS_LIST = "system.posix_acl_access"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds between attempts on a file that is in use
_T = TypeVar("_T")


def home() -> Path:
    """Return the folder for settings, trained models and downloads. It may not exist yet."""
    moved = os.environ.get("LEXISCOPE_HOME")
    return Path(moved).expanduser().absolute() if moved else platformdirs.user_data_path("lexiscope", appauthor=False)


if sys.platform != "win32":
    import fcntl


def once_free(act: Callable[[], _T]) -> _T:
    """Do something to a file, and try again for a moment if that is refused.

    Windows refuses to replace, rename or delete a file that anyone is reading, such as a virus scanner or a job.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def check_writable(path: Path, *, source: Path | None = None) -> None:
    """Refuse now what would otherwise fail, or destroy the input, at the end of long work."""
    if os.path.isdir(path):
        raise UserError(_("Cannot write {path}. It is a folder. Name a file instead.", path=path))
    if not os.path.isdir(path.parent):
        raise UserError(
            _(
                "Cannot write {path}. The folder {folder} does not exist. Create it first.",
                path=path,
                folder=path.parent,
            )
        )
    if os.path.exists(path) and not os.path.isfile(path):
        raise UserError(_("Cannot write {path}. It is a device or a pipe. Name an ordinary file instead.", path=path))
    if not os.access(os.path.dirname(os.path.realpath(path)), os.W_OK):
        cause = PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        raise UserError(_("Cannot write {path}. The folder is read-only. Choose another place.", path=path)) from cause
    # The mode is looked at too, since root has access to everything.
    if os.path.exists(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        raise UserError(
            _("Cannot write {path}. The file is read-only. Make it writable, or choose another name.", path=path)
        )
    if sys.platform == "win32" and os.path.exists(path):
        try:
            once_free(lambda: open(path, "r+b").close())  # Excel, for one, lets nobody write a file that it shows
        except OSError as error:
            raise file_error("write", path, error) from error
    if source is not None and os.path.exists(path) and os.path.exists(source) and path.samefile(source):
        raise UserError(
            _("{path} is also the input, which would be lost. Choose another name for the result.", path=path)
        )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise UserError(_("{folder} is a file. Name a folder for the results.", folder=folder)) from error
    except OSError as error:
        raise file_error("make the folder", folder, error) from error


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """Return the first of `stem`, `stem 2`, … that no file has."""
    paths = (folder / (f"{stem} {n}{suffix}" if n > 1 else stem + suffix) for n in itertools.count(1))
    return next(path for path in paths if not os.path.exists(path))


@contextmanager
def written_aside(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path`, and its permissions, only once it is complete."""
    check_writable(path)
    target = Path(os.path.realpath(path))  # write through a link, not over it
    _remove_abandoned_parts(target.parent)
    try:
        earlier = os.stat(target) if os.path.exists(target) else None
        with _locked_part(target.parent, earlier.st_mode & 0o600 if earlier else 0o666) as (aside, stream):
            with stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if earlier:
                _copy_permissions(target, earlier, aside)
            once_free(lambda: os.replace(aside, target))
    except OSError as error:
        raise file_error("write", path, error) from error


@contextmanager
def _locked_part(folder: Path, mode: int) -> Iterator[tuple[Path, BinaryIO]]:
    """Make a hidden file. Its lock, which ends with the process, tells other saves that it is not abandoned."""
    with ExitStack() as cleanup:
        while True:
            part = folder / f".{secrets.token_hex(6)}.part"
            stream = cleanup.enter_context(open(part, "xb", opener=lambda name, flags: os.open(name, flags, mode)))
            cleanup.callback(_discard, part)
            if sys.platform != "win32":
                lock = os.dup(stream.fileno())  # it outlasts the stream, until the file has its real name
                cleanup.callback(os.close, lock)
                with suppress(OSError):  # some network disks have no locks
                    fcntl.flock(lock, fcntl.LOCK_EX)
            if os.path.exists(part):  # or else another save removed it just before it was locked
                break
        yield part, stream


def _discard(part: Path) -> None:
    with suppress(OSError):
        part.unlink()


def _remove_abandoned_parts(folder: Path) -> None:
    """Remove what killed saves have left in the folder, and leave the files of those that are still running."""
    try:
        parts = [folder / name for name in os.listdir(folder) if _PART.fullmatch(name)]
    except OSError:
        return
    for part in parts:
        with suppress(OSError):
            status = part.lstat()
            if not stat.S_ISREG(status.st_mode):
                continue
            if sys.platform != "win32":
                with open(part, "r+b") as file:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    part.unlink()
            elif time.time() - status.st_mtime > 60:  # Windows refuses while it is open, but it is closed to be renamed
                part.unlink()


def _copy_permissions(target: Path, earlier: os.stat_result, part: Path) -> None:
    """Give the new file the owner, group, access list and mode of the old, or less where that is not allowed."""
    if sys.platform == "win32":  # its only mode is read-only, and such a file was refused
        return
    mode = earlier.st_mode & 0o777
    with suppress(OSError):
        os.chown(part, -1, earlier.st_gid)
    if part.stat().st_gid != earlier.st_gid:
        mode &= ~0o070 | (mode & 0o007) << 3  # another group gets no more than everyone had
    elif sys.platform == "linux":
        with suppress(OSError):
            os.removexattr(part, _ACCESS_LIST)  # one that the folder handed down
        with suppress(OSError):
            os.setxattr(part, _ACCESS_LIST, os.getxattr(target, _ACCESS_LIST))
    with suppress(OSError):  # some disks have no modes, and only root can give a file away
        os.chmod(part, mode)
        os.chown(part, earlier.st_uid, -1)
