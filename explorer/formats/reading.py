"""Opens a space from a bundled name, or from a file, folder or archive of any known format."""

import errno
import os
import posixpath
from contextlib import closing
from itertools import islice
from numbers import Integral
from pathlib import Path
from types import ModuleType

import numpy as np

from explorer.downloads import hub
from explorer.formats import bundled
from explorer.formats.files.choices import split_choices, with_choices
from explorer.formats.files.shards import shard_of
from explorer.formats.files.source import Request, Source
from explorer.formats.kinds import (
    fasttext,
    floret,
    gensim_pickles,
    numpy_arrays,
    parquet,
    spacy,
    tables,
    trained,
    transformer,
    word2vec_binary,
    word2vec_text,
)
from explorer.formats.parts.word_files import belongs_to
from explorer.formats.refusals import SeveralInside, empty_container, refusal
from explorer.formats.rows import limits
from explorer.formats.rows.cache import Cache, Entry
from explorer.formats.rows.collector import cut_short_warning
from explorer.space.space import Space
from trainers.base.errors import UserError, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.text.archives import DEEPEST, Archive, is_archive
from trainers.text.items import Container, Disk, Item, on_disk
from trainers.text.roles import AmbiguousColumns
from trainers.text.table import table_format

# The first to claim a file reads it. Those with a signature come before those that are told by their look.
_BY_SIGNATURE = (trained, transformer, fasttext, floret, parquet, spacy, numpy_arrays, gensim_pickles)
_BY_LOOK = (tables, word2vec_text, word2vec_binary)


def read_space(
    origin: str | Path, limit: int | None = None, report: Report = silent, cache: Cache | None = None
) -> Space:
    """A string that names a bundled space means that space. A path may go on inside an archive: a.zip/b.txt.

    It may end in options, as `files.choices` writes them.

    The name of a downloaded transformer means its input table.
    """
    if limit is not None and (not isinstance(limit, Integral) or limit < 1):
        raise UserError(_("limit is {limit}, but it must be a whole number from 1 up.", limit=repr(limit)))
    if isinstance(origin, str) and (plain := split_choices(origin)[0]) in bundled.TITLES:
        return bundled.read(plain, limit)
    if name := hub.hub_name(origin):
        if folder := hub.downloaded(name):
            table = read_space(folder, limit, report)
            table.name = name.rpartition("/")[2]
            return table
        if name != origin:
            raise UserError(
                _(
                    "{name} is not on this computer. Download it with `lexiscope get {origin}`.",
                    name=name,
                    origin=origin,
                )
            )
    path = Path(os.path.expanduser(origin))
    if isinstance(origin, str) and origin.isalpha() and not os.path.exists(path):
        raise UserError(
            _(
                "There is no file or bundled space named {origin}. Give a path, or the name {titles}.",
                origin=origin,
                titles=joined(_(" or "), bundled.TITLES),
            )
        )
    space = _read_cached(path, limit and int(limit), report, cache)
    if space.frequency.note:
        space.warnings.append(space.frequency.note)
    return space


def read_commonest(origin: str | Path, count: int, report: Report = silent) -> Space:
    """Read a space's `count` commonest words and vectors. Of a file in that order, only the start is read."""
    space = read_space(origin, count, report)
    if len(space) < count or (space.frequency.is_measured and (np.diff(space.frequency.order) > 0).all()):
        return space
    space = read_space(origin, None, report)
    return Space(space.name, space.commonest(count), space.vectors[space.frequency.order[:count]])


def _read_cached(path: Path, limit: int | None, report: Report, cache: Cache | None) -> Space:
    try:
        if cache is None:
            return _read_path(path, Request(limit, report))[0]
        with closing(Entry(cache, path, limit, report)) as entry:
            if (space := entry.load()) is None:
                space, disk = _read_path(path, Request(limit, report, entry))
                entry.save(space, disk.stamps)
            return space
    except (MemoryError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.ENOMEM:
            raise file_error("read", path, error) from error
        raise limits.TooLarge(
            _("{name} does not fit in memory.", name=path.name), min(100_000, (limit or 10**9) // 4)
        ) from error


def _read_path(path: Path, request: Request) -> tuple[Space, Disk]:
    plain, options = split_choices(str(path))
    path = Path(plain)
    request = request._replace(options=options)
    if os.path.isdir(path):
        disk = Disk(path)
        name = Path(os.path.abspath(path)).name
        return _read_inside(disk, name, str(path), "", request, 0), disk
    file = on_disk(path)
    disk = Disk(file.parent)
    inside = "" if file == path else path.relative_to(file).as_posix()
    return _read_item(disk.item(file.name), str(file), inside, request, 0), disk


def _kind_of(source: Source) -> ModuleType | None:
    kinds: tuple[ModuleType, ...] = _BY_SIGNATURE + _BY_LOOK
    if is_archive(source.head):
        kinds = (tables,) if table_format(source.stream) == "workbook" else _BY_SIGNATURE
    return next((kind for kind in kinds if kind.sniff(source)), None)


def _read_item(item: Item, origin: str, inside: str, request: Request, depth: int) -> Space:
    used = {item.place: None}
    with request._replace(used=used).open(item) as source:
        if is_workbook := table_format(source.stream) == "workbook":
            source.request = source.request._replace(sheet=inside)
        if (is_workbook or not inside) and (kind := _kind_of(source)):
            try:
                space: Space = kind.read(source)
            except AmbiguousColumns as error:
                error.origin = with_choices(f"{origin}/{inside}".removesuffix("/"), **request.options.values())
                raise
            space.files = tuple(used)
            return space
        if is_workbook or not is_archive(source.head):
            raise (
                UserError(_("{name} is no archive, so {inside} is not in it.", name=item.name, inside=inside))
                if inside and not is_workbook
                else refusal(source)
            )
        if depth >= DEEPEST:
            raise UserError(
                _(
                    "{name} lies over {depth} archives deep. Unpack it and open that.",
                    name=item.name,
                    depth=DEEPEST,
                )
            )
        archive = Archive(source.stream, item)
        space = _read_inside(archive, item.name, origin, inside, request, depth + 1)
        if archive.cut_short and not space.is_cut_short and len(space) != request.limit:
            space.is_cut_short = True
            space.warnings.append(cut_short_warning(_("at its end")))
        return space


def _read_inside(container: Container, name: str, origin: str, inside: str, request: Request, depth: int) -> Space:
    if inside:
        for item in container:
            if f"{inside}/".startswith(f"{item.path}/"):
                return _read_item(item, f"{origin}/{item.path}", inside[len(item.path) + 1 :], request, depth)
    found, faults = _candidates(container, request, name)
    if inside or len(found) > 1:
        raise SeveralInside(name, origin, [(item.path, item.size) for item in found], missing=inside)
    if not found:
        raise faults[0] if faults else empty_container(container, name, request)
    space = _read_item(found[0], f"{origin}/{found[0].path}", "", request, depth)
    space.name = name
    return space


def _candidates(container: Container, request: Request, name: str) -> tuple[list[Item], list[UserError]]:
    """Return the files that hold vectors, and the errors that stopped others from being looked at."""
    found = []
    archives = []
    faults = []
    for item in islice(container, limits.ARCHIVE_MEMBERS):
        request.report(Progress(_("Looking through {name}", name=name)))
        try:
            with request.look_at(item) as source:
                if _kind_of(source):
                    found.append(item)
                elif is_archive(source.head):
                    archives.append(item)
        except UserError as error:
            faults.append(error)
    if models := [item for item in found if posixpath.join("/", item.path).endswith("/vocab/vectors")]:
        return models, faults  # the rest of a spaCy model is its pipeline
    found += [item for item in archives if not found or item.name.endswith((".npz", ".zip"))]
    return [item for item in found if not any(_is_part_of(item, other) for other in found)], faults


def _is_part_of(item: Item, other: Item) -> bool:
    if posixpath.dirname(item.path) != posixpath.dirname(other.path):
        return False
    if (own := shard_of(item.name)) and (others := shard_of(other.name)):
        return own[0] == others[0] and other.name < item.name
    return belongs_to(item.name, other.name)
