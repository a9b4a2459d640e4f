"""What a project remembers of each file that it names, and finding that file again."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from trainers.base.concealing import file_of, is_path, is_remote, pure_path
from trainers.base.errors import UserError, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.text.items import list_files, on_disk

CHUNK = 1 << 22
UNKNOWN = "0" * 64  # the checksum of a file that was replaced before its own could be taken
Stamp = tuple[int, int]
_sums: dict[tuple[Path, Stamp, int], str] = {}


@dataclass(frozen=True, kw_only=True)
class Part:
    """A file that the reader used, inside the folder that was opened or beside the file."""

    name: str = ""  # from that folder, with /
    size: int = 0
    sha256: str = ""

    def __post_init__(self) -> None:
        if is_path(self.name) or ".." in re.split(r"[\\/]", self.name):
            raise ValueError("one of its parts lies elsewhere")


@dataclass(frozen=True, kw_only=True)
class Fingerprint:
    name: str = ""  # as the state has it: an absolute path, which may go on inside an archive
    kind: str = "origin"
    size: int = 0
    sha256: str = ""  # of a file, or of a folder's list of sums and names; empty if it was not worked out
    parts: tuple[Part, ...] = ()  # if a folder has these, its size and checksum are of them alone
    relative: str = ""  # the way to it from the project's folder, with /
    packed: str = ""  # its path in the project's file, under files/

    def __post_init__(self) -> None:
        if not re.fullmatch("([0-9a-f]{64})?", self.sha256):
            raise ValueError("its checksum is not one")


def last_part(name: str) -> str:
    """Return the name of the file, and after it that of any sheet."""
    path = pure_path(name)
    file = file_of(path)
    return "/".join([file.name, *path.relative_to(file).parts])


def is_here(name: str | Path) -> bool:
    path = on_disk(Path(name))
    return path.is_absolute() and (os.path.isfile(path) or os.path.isdir(path))


def stamp(path: Path) -> Stamp | None:
    """Return the size and the time of change, which are quick to compare, or None if the file is not there."""
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return None


def chunks(path: Path) -> Iterator[bytes]:
    try:
        with open(path, "rb") as file:
            while chunk := file.read(CHUNK):
                yield chunk
    except OSError as error:
        raise file_error("read", path, error) from error


def _sum_of(path: Path, report: Report) -> str:
    status = os.stat(path)
    key = path, (status.st_size, status.st_mtime_ns), status.st_ctime_ns
    if key not in _sums:
        digest = hashlib.sha256()
        for count, chunk in enumerate(chunks(path)):
            report(Progress(_("Checking {name}", name=path.name), count * CHUNK / max(1, status.st_size)))
            digest.update(chunk)
        _sums[key] = digest.hexdigest()
    return _sums[key]


def _folder_of_parts(root: Path) -> Path:
    return root if os.path.isdir(root) else root.parent


def fingerprint(
    name: str, kind: str, report: Report = silent, *, parts: Sequence[str] = (), quick: bool = False
) -> Fingerprint:
    """Take a file's fingerprint as it is now. A quick one reads nothing, and so has no checksum."""
    root = on_disk(Path(name))

    def measured(path: Path, inner: str) -> Part:
        return Part(name=inner, size=os.path.getsize(path), sha256="" if quick else _sum_of(path, report))

    try:
        used = tuple(measured(_folder_of_parts(root) / inner, inner) for inner in parts)
        if not os.path.isdir(root):
            whole = measured(root, "")
            return Fingerprint(name=name, kind=kind, size=whole.size, sha256=whole.sha256, parts=used)
        files = used or [measured(*one) for one in list_files([root], report).items() if os.path.isfile(one[0])]
    except OSError as error:
        raise file_error("read", root, error) from error
    listing = "".join(f"{one.sha256}  {one.name}\n" for one in sorted(files, key=lambda one: one.name))
    checksum = "" if quick else hashlib.sha256(listing.encode("utf-8", "surrogateescape")).hexdigest()
    return Fingerprint(name=name, kind=kind, size=sum(one.size for one in files), sha256=checksum, parts=used)


def matches(name: str, known: Fingerprint, report: Report = silent) -> bool:
    parts = [one.name for one in known.parts]
    folder = _folder_of_parts(on_disk(Path(name)))
    if not all(os.path.isfile(folder / one.name) for one in known.parts):
        return False
    now = fingerprint(name, known.kind, report, parts=parts, quick=True)
    if now.size != known.size or [one.size for one in now.parts] != [one.size for one in known.parts]:
        return False
    if not known.sha256:
        return True
    now = fingerprint(name, known.kind, report, parts=parts)
    return (now.sha256, now.parts) == (known.sha256, known.parts)


class Loaded:
    """A file as it was when it was read, since it may be replaced while its contents are still in use.

    Its methods take the name that it has now, because a model can be renamed. Any thread may call them.
    """

    def __init__(self, name: str, files: Iterable[Path], before: Stamp | None) -> None:
        """`files` are those that the reader used, and `before` is the stamp from before it began."""
        self.files = tuple(files)
        self.stamp = before
        root = on_disk(Path(name))
        folder = _folder_of_parts(root)
        self._parts = sorted(
            {on_disk(one).relative_to(folder).as_posix() for one in self.files if on_disk(one) != root}
        )
        self._stamps = self._stamps_now(name)
        if not os.path.isdir(root):
            self._stamps[0] = before
        self._known: Fingerprint | None = None

    def fingerprint(self, name: str, report: Report = silent, *, quick: bool = False) -> Fingerprint:
        """Ask for this soon after reading, while the checksum can still be taken."""
        if self._known is None and self._stamps_now(name) == self._stamps:
            now = fingerprint(name, "origin", report, parts=self._parts, quick=quick)
            if quick:
                return now
            if self._stamps_now(name) == self._stamps:
                self._known = now
        return replace(self._known, name=name) if self._known else Fingerprint(name=name, sha256=UNKNOWN)

    def has_changed(self, name: str, report: Report = silent) -> bool:
        """Say whether there is now another file under that name. One that is gone has not changed."""
        if not is_here(name) or self._stamps_now(name) == self._stamps:
            return False
        return not matches(name, self.fingerprint(name, report), report)

    def _stamps_now(self, name: str) -> list[Stamp | None]:
        root = on_disk(Path(name))
        own = None if os.path.isdir(root) else stamp(root)
        return [own, *(stamp(_folder_of_parts(root) / part) for part in self._parts)]


def _renamed(known: Fingerprint, places: list[str], report: Report) -> str:
    """Find a file with the same contents in a folder where it was expected."""
    for path in filter(Path.is_absolute, map(Path, dict.fromkeys(places))):
        with suppress(OSError, UserError):
            alike = (one for one in sorted(path.parent.iterdir()) if one.suffix == path.suffix and one.is_file())
            if same := next((one for one in alike if matches(str(one), known, report)), None):
                return str(same)
    return ""


def found_again(known: Fingerprint, folder: Path, report: Report = silent) -> tuple[str, str]:
    """Return where it is now, and what is wrong: "", "changed" or "missing". `folder` is the project's.

    A path on another computer is not even looked at, unless the project is there too: that would use the network.
    """
    places = [
        known.name,
        os.path.normpath(folder / known.relative) if known.relative else "",
        str(folder / last_part(known.name)),
    ]
    near = [one for one in places if one and (not is_remote(one) or Path(one).anchor == folder.anchor)]
    here = list(dict.fromkeys(filter(is_here, near)))
    if same := next((one for one in here if matches(one, known, report)), ""):
        return same, ""
    if not here and known.sha256 and (renamed := _renamed(known, near, report)):
        return renamed, ""
    return (here[0], "changed") if here else (known.name, "missing")
