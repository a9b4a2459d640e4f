"""A file looks the same to its readers whether it is on disk or inside an archive."""

import os
import posixpath
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import xxhash

from trainers.base.errors import UserError, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.text.streams import Stream, open_file

Stamp = list[int]
_SAMPLE = 1 << 16


@dataclass(frozen=True, eq=False)
class Item:
    container: "Container"
    path: str  # within the container, with / between folders
    size: int
    open: Callable[[], IO[bytes]]  # seekable

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    @property
    def place(self) -> Path:
        """Return its absolute path, which goes on inside any archives."""
        return self.container.place / self.path

    @contextmanager
    def stream(self, report: Report = silent, name: str = "") -> Iterator[Stream]:
        with self.open() as raw:
            yield Stream(raw, name or self.name, self.size, report)

    def beside(self) -> dict[str, "Item"]:
        """Return the other files of its folder, by name."""
        items = self.container.within(posixpath.dirname(self.path))
        return {item.name: item for item in items if item.path != self.path}


class Container:
    """A folder or an archive."""

    place: Path  # absolute
    packed_as: Item | None = None  # the archive's own file
    cut_short = False

    def __iter__(self) -> Iterator[Item]:
        """Yield every file, in folders too."""
        raise NotImplementedError

    def within(self, folder: str) -> list[Item]:
        return [item for item in self if posixpath.dirname(item.path) == folder]


def is_litter(path: str) -> bool:
    """Say whether it is hidden, or one of the files that an operating system or Office leaves about."""
    parts = [part.lower() for part in path.split("/") if part != "."]
    return any(part.startswith((".", "~$", "__macosx")) or part in ("thumbs.db", "desktop.ini") for part in parts)


def list_files(paths: Sequence[Path], report: Report = silent) -> dict[Path, str]:
    """List each file once, with its name for messages. Hidden files in folders are passed over."""
    files: dict[str, tuple[Path, str]] = {}
    for path in paths:
        try:
            os.stat(on_disk(path))
        except OSError as error:
            raise file_error("read", path, error) from error
        if not os.path.isdir(path):
            files.setdefault(os.path.realpath(path), (path, path.name))
        for folder, folders, names in os.walk(path):
            report(Progress(_("Looking for files")))
            folders[:] = sorted(name for name in folders if not is_litter(name))
            for file in (Path(folder, name) for name in sorted(names) if not is_litter(name)):
                files.setdefault(os.path.realpath(file), (file, file.relative_to(path).as_posix()))
    return dict(files.values())


def on_disk(path: Path) -> Path:
    """Return the archive that a path goes on inside, or else the path itself."""
    return next((part for part in path.parents if os.path.isfile(part)), path)


class Disk(Container):
    """A folder on disk. It notes what is read from it, so that a cache can tell when any of that changes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.place = Path(os.path.abspath(root))
        self.stamps: dict[str, Stamp] = {}

    def __iter__(self) -> Iterator[Item]:
        folders = [""]
        for folder in folders:  # breadth first, since the caller may not look at all of a large tree
            entries = self._entries(folder)
            yield from self._files(folder, entries)
            folders += [posixpath.join(folder, one.name) for one in entries if one.is_dir(follow_symlinks=False)]

    def within(self, folder: str) -> list[Item]:
        return self._files(folder, self._entries(folder))

    def item(self, path: str) -> Item:
        def opened() -> IO[bytes]:
            raw = open_file(self.root / path)
            self._note(self.root / path)
            return raw

        return Item(self, path, os.path.getsize(self.root / path) if os.path.isfile(self.root / path) else 0, opened)

    def _files(self, folder: str, entries: list[os.DirEntry[str]]) -> list[Item]:
        return [self.item(posixpath.join(folder, entry.name)) for entry in entries if os.path.isfile(entry)]

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        self._note(self.root / folder)
        try:
            with os.scandir(self.root / folder) as entries:
                return sorted((entry for entry in entries if not is_litter(entry.name)), key=lambda entry: entry.name)
        except OSError:
            return []

    def _note(self, path: Path) -> None:
        if (name := os.path.abspath(path)) not in self.stamps:
            self.stamps[name] = stamp(name)


def stamp(path: str) -> Stamp:
    """Return a value that changes when the file does, or when the names in the folder do."""
    try:
        if os.path.isdir(path):
            return [xxhash.xxh3_64_intdigest(b"/".join(sorted(os.listdir(os.fsencode(path)))))]
        with open_file(Path(path)) as file:
            status = os.fstat(file.fileno())
            samples = xxhash.xxh3_64()
            for part in range(9):  # for file systems whose times are coarse, or can be set
                file.seek(max(0, status.st_size - _SAMPLE) * part // 8)
                samples.update(file.read(_SAMPLE))
        return [status.st_size, status.st_mtime_ns, status.st_ctime_ns, samples.intdigest()]
    except (OSError, UserError):
        return []
