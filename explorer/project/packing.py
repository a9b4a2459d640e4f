"""Carries models inside a project's file, and puts them on disk again."""

import csv
import filecmp
import hashlib
import io
import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from explorer.formats.files.choices import split_choices
from explorer.formats.files.source import Request
from explorer.formats.fingerprints import CHUNK, Fingerprint
from trainers.base.errors import file_error
from trainers.base.files import home
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.model import copy_model, is_model
from trainers.text.archives import Archive
from trainers.text.items import Disk, Item, on_disk
from trainers.text.streams import Stream
from trainers.text.table import table_format
from trainers.text.workbooks import sheet_rows

_FILES = "files"
_UNPACKING = ".unpacking-"
_ABANDONED_AFTER = 24 * 3600


class Cargo(NamedTuple):
    """A model or a space, and the files of it that are packed."""

    origin: str
    files: tuple[Path, ...]  # a path may go on inside an archive

    @property
    def names(self) -> list[str]:
        """Return the files, as they are named once packed."""
        return list(map(self._name_of, self.files))

    @property
    def size(self) -> int:
        """Return an upper bound on the size, since an archive counts whole."""
        return sum(map(os.path.getsize, set(map(on_disk, self.files))))

    def place(self, number: int) -> str:
        """Return its origin within the project's file."""
        return f"{number}/{self._name_of(Path(self.origin))}"

    def shared_folder(self, file: Path) -> Path:
        """Return the folder in an archive that holds all that is wanted of it.

        The way there may name the user's folders.
        """
        inside = [path for path in self.files if path.is_relative_to(file)]
        if not inside or file in inside:
            return file
        shared = Path(os.path.commonpath([path.parent for path in inside]))
        if shared != file and shared.name == "vocab":  # by which a spaCy model is known
            return shared.parent
        return shared

    def _name_of(self, path: Path) -> str:
        file = on_disk(path)
        shared = self.shared_folder(file)
        kept = file / path.relative_to(shared) if path.is_relative_to(shared) else file
        return kept.relative_to(on_disk(Path(self.origin)).parent).as_posix()


def unpacked_folder() -> Path:
    return home() / "unpacked"


def pack(archive: zipfile.ZipFile, cargoes: Mapping[int, Cargo], report: Report) -> None:
    """Write each under its number. An archive is made afresh, with only the wanted members, and no folder above."""
    whole = max(1, sum(cargo.size for cargo in cargoes.values()))
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        report(Progress(_("Packing the models"), min(1.0, done / whole)))
        done += count

    for number, cargo in cargoes.items():
        disk = Disk(on_disk(Path(cargo.origin)).parent)
        for path in dict.fromkeys(map(on_disk, cargo.files)):
            item = disk.item(path.relative_to(disk.root).as_posix())
            with archive.open(f"{_FILES}/{number}/{item.path}", "w", force_zip64=True) as member:
                _copy(item, cargo, cargo.shared_folder(item.place), member, advance)


def _members(item: Item, wanted: Collection[Path], shared: Path) -> Iterator[Item]:
    """Yield the wanted members of an archive.

    One that only leads to the shared folder gives its own members instead.
    """
    with item.stream() as stream:
        for inner in Archive(stream, item):
            if shared.is_relative_to(inner.place):
                yield from _members(inner, wanted, shared)
            elif any(path.is_relative_to(inner.place) for path in wanted):
                yield inner


def _copy(item: Item, cargo: Cargo, shared: Path, out: IO[bytes], advance: Callable[[int], None]) -> None:
    advance(0)
    if item.place not in cargo.files:
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
            for inner in _members(item, cargo.files, shared):
                with copy.open(inner.place.relative_to(shared).as_posix(), "w", force_zip64=True) as member:
                    _copy(inner, cargo, inner.place, member, advance)
        return
    origin = Path(split_choices(cargo.origin)[0])
    with Request().look_at(item) as source:
        if is_model(source.head):
            copy_model(item.place, source.file, out)
            advance(item.size)
        elif table_format(source.stream) == "workbook" and origin.is_relative_to(item.place):
            _copy_sheet(source.stream, "/".join(origin.relative_to(item.place).parts), out)
            advance(item.size)
        else:
            with item.open() as raw, suppress(EOFError):  # an archive that is cut short opens as far as it goes
                while chunk := raw.read1(CHUNK):  # type: ignore[attr-defined]
                    advance(out.write(chunk))


def _copy_sheet(book: Stream, sheet: str, out: IO[bytes]) -> None:
    """Write only the sheet that was read, as CSV. A named one goes into a zip, so that its path still holds."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        row.cells for row in sheet_rows(book.whole(), book.name, sheet)[0]
    )
    if sheet:
        with zipfile.ZipFile(out, "w") as copy:
            copy.writestr(zipfile.ZipInfo(sheet), text.getvalue(), zipfile.ZIP_DEFLATED)
    else:
        out.write(text.getvalue().encode())


def _inner(name: str) -> PurePosixPath:
    """Return a path that cannot leave the folder that it is put in, on any system."""
    parts = name.split("/")
    if any(
        part in ("", ".", "..") or "\\" in part or "\0" in part or (os.name == "nt" and ":" in part) for part in parts
    ):
        raise ValueError(f"it holds a file with the unsafe name {name}")
    return PurePosixPath(*parts)


def unpack(archive: zipfile.ZipFile, one: Fingerprint, report: Report) -> str:
    """Unpack a model, and return its origin here.

    The folder is named for its contents, so a model that was unpacked before keeps its origin.
    """
    number, _slash, tail = one.packed.partition("/")
    prefix = f"{_FILES}/{number}/"
    digest = hashlib.sha256()
    if not (entries := [entry for entry in archive.infolist() if entry.filename.startswith(prefix)]):
        raise ValueError(f"the model {tail} is not in it")
    inner = _inner(tail)
    try:
        unpacked_folder().mkdir(parents=True, exist_ok=True)
        _remove_abandoned()
        with tempfile.TemporaryDirectory(prefix=_UNPACKING, dir=unpacked_folder()) as aside:
            for entry in entries:
                name = entry.filename.removeprefix(prefix)
                path = Path(aside, _inner(name))
                path.parent.mkdir(parents=True, exist_ok=True)
                digest.update(f"{name}\0{entry.file_size}\0".encode())
                with archive.open(entry) as member, open(path, "wb") as file:
                    while chunk := member.read(CHUNK):
                        report(Progress(_("Unpacking {name}", name=path.name), file.tell() / entry.file_size))
                        digest.update(chunk)
                        file.write(chunk)
            folder = unpacked_folder() / digest.hexdigest()[:16]
            _make_alike(Path(aside), folder)
    except OSError as error:
        raise file_error("write", unpacked_folder(), error) from error
    return str(folder / inner)


def _make_alike(fresh: Path, folder: Path) -> None:
    """Leave the folder with exactly the fresh files. Those that are right already keep their times, for the cache."""
    names = {path.relative_to(fresh) for path in fresh.rglob("*") if path.is_file()}
    for path in list(folder.rglob("*")):
        if not path.is_dir() and path.relative_to(folder) not in names:
            path.unlink()
    for name in names:
        if (folder / name).is_dir():
            shutil.rmtree(folder / name)
        if not ((folder / name).is_file() and filecmp.cmp(fresh / name, folder / name, shallow=False)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            os.replace(fresh / name, folder / name)


def _remove_abandoned() -> None:
    """Remove what was left when a program was killed as it unpacked."""
    for path in unpacked_folder().glob(f"{_UNPACKING}*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(path)
