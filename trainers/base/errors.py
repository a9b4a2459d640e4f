"""Refusals: failures that the user can mend, as opposed to faults in the program."""

import errno
import math
import re
from pathlib import Path

from trainers.base.wording import Marked, _, joined, ngettext

_CONCEALED_FOLDER = re.compile(r"[/\\]\(folder [0-9a-f-]+\)[/\\]")  # as `concealing` writes it
_FAILURES = {
    "read": _("Cannot read {path}."),
    "write": _("Cannot write {path}."),
    "write in": _("Cannot write in {path}."),
    "make the folder": _("Cannot make the folder {path}."),
    "rename": _("Cannot rename {path}."),
    "delete": _("Cannot delete {path}."),
    "remove": _("Cannot remove {path}."),
}
_PATH_FAULTS = {
    errno.ENOENT: _("There is no such file or folder."),
    errno.ENOTDIR: _("Part of the path is a file, not a folder."),
}
_REMEDIES = {
    errno.EISDIR: _("It is a folder. Name a file instead."),
    errno.EACCES: _("Permission was denied. Close any program that is using it, or choose another place."),
    errno.EPERM: _("Permission was denied. Choose another place."),
    errno.EROFS: _("The disk is read-only. Choose another place."),
    errno.ENOSPC: _("The disk is full. Free some space, or choose another disk."),
    errno.ENAMETOOLONG: _("The name is too long. Choose a shorter one."),
}


class UserError(Exception):
    """Lexiscope cannot do what was asked. The message gives the cause and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        """Cross to another process with its message and fields, whatever arguments a subclass is made from."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class Unreadable(UserError):
    """A file cannot be read. `cause` is the message without its remedy, for work that goes on with other files."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(joined(" ", [cause, remedy]))
        self.cause = cause
        self.remedy = remedy


def file_error(verb: str, path: Path | str, error: OSError) -> UserError:
    """Put an operating-system error into words."""
    if stand_in := _CONCEALED_FOLDER.match(str(path)):
        path = str(path)[stand_in.end() :]
        remedy = _("It was on another computer. Locate a copy, or choose another file.")
    elif fault := _PATH_FAULTS.get(error.errno or 0):
        return Unreadable(joined(" ", [_FAILURES[verb].format(path=path), fault]), _("Check the path."))
    else:
        remedy = _REMEDIES.get(
            error.errno or 0, _("{cause}. Check the file and try again.", cause=error.strerror or error)
        )
    return UserError(joined(" ", [_FAILURES[verb].format(path=path), remedy]))


def quoted(text: str, longest: int = 60) -> str:
    """Return the user's text as it is shown inside a message."""
    if isinstance(text, Marked):
        return joined("", ["“", text, "”"])
    return f"“{text if len(text) <= longest else text[: longest - 1] + '…'}”"


def in_bytes(size: float) -> str:
    """Write a size like '3 kB', '820 MB' or '2.4 GB'."""
    if size < 999.5e3:
        return f"{math.ceil(size / 1e3)} kB"
    return f"{size / 1e9:,.1f} GB" if size >= 999.5e6 else f"{size / 1e6:.0f} MB"


def counted(count: int, noun: str) -> str:
    """Write a count like '1 word' or '2,000 words'. The noun must be a literal, so that it is extracted."""
    return ngettext("{count:,} " + noun, "{count:,} " + noun + "s", count)
