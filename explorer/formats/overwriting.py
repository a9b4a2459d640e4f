"""The one rule for writing over a file, which the commands, Python and the window all follow.

An input, or a companion of one, is never written over. A model's companions are the files that it was trained from.
Any other file is replaced only if it is positively of the kind that is being written, or if the user has said so.
"""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from explorer.downloads import hub
from explorer.formats import bundled
from explorer.formats.reading import read_space
from trainers.base.concealing import FILE_OPTIONS, is_path, is_remote, option_path, recognised
from trainers.base.errors import UserError
from trainers.base.files import check_writable
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts
from trainers.model import Record, is_model, load_record
from trainers.text.items import list_files, on_disk

HEAD = 1 << 20
_WITH_COMPANIONS = (".npy", ".npz", ".tsv", ".txt", ".csv", ".bytes", ".kv", ".model", ".wv")
_PACKED = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")

Input = str | Path | None  # a file, a folder, a path inside an archive, or the name of something bundled or downloaded


class Kind(NamedTuple):
    title: str  # as in "It is not a Lexiscope model."
    fits: Callable[[bytes], object]  # whether a file that starts with these bytes looks like one
    is_certain: Callable[[Path], object] = bool  # a closer look, where files of the user's own start alike


class Output(NamedTuple):
    path: Path
    kind: Kind
    is_confirmed: bool = False  # a save dialog has asked about this very file


@dataclass(frozen=True)
class Inputs:
    """What a script's object was made from, by paths that hold when the script changes its folder."""

    origins: tuple[Path, ...] = ()
    texts: tuple[Path, ...] = ()

    @classmethod
    def of(cls, origins: Iterable[Input], texts: Iterable[Input] = ()) -> "Inputs":
        return cls(tuple(map(Path.absolute, _paths(origins))), tuple(map(Path.absolute, _paths(texts))))

    def __add__(self, other: "Inputs") -> "Inputs":
        return Inputs(self.origins + other.origins, self.texts + other.texts)

    def check(self, outputs: Iterable[Output], replace: bool) -> None:
        check_outputs(outputs, self.origins, self.texts, replace=replace)


def check_outputs(
    outputs: Iterable[Output], inputs: Iterable[Input] = (), texts: Iterable[Input] = (), *, replace: bool = False
) -> None:
    """Refuse outputs that cannot be written, or that would destroy something. Call it before the work.

    `texts` are the inputs that are read as a corpus. `replace` allows any other file, but never an input.
    """
    outputs = list(outputs)
    for output in outputs:
        check_writable(output.path)
    for first, second in combinations(outputs, 2):
        if _is_same(first.path, second.path):
            raise UserError(
                _("Two results would both be written to {path}. Give each a name of its own.", path=second.path)
            )
    existing = [output for output in outputs if os.path.exists(output.path)]
    if not existing:
        return
    origins = _paths(inputs)
    input_paths = list(map(on_disk, origins))
    text_paths = list(map(on_disk, _paths(texts)))
    trained_from = [(origin, on_disk(source)) for origin in origins for source in _training_files(origin)]
    for path, kind, is_confirmed in existing:
        is_of_kind = _is_empty_or(kind, path)
        if any(_is_same(path, one) for one in input_paths + text_paths):
            raise UserError(
                _("{path} is also the input, which would be lost. Choose another name for the result.", path=path)
            )
        # An earlier result may lie in an input's folder. It is part of the input only if it would be read.
        wholes = [one for one in text_paths if _is_in_corpus(path, one, is_result=is_of_kind)]
        wholes += [one for one in input_paths if _is_part(path, one, is_result=is_of_kind)]
        if wholes:
            raise UserError(
                _(
                    "{path} is part of the input {whole}, and would be lost. Choose another name for the result.",
                    path=path,
                    whole=wholes[0],
                )
            )
        for model, source in trained_from:
            if _is_same(path, source) or _is_in_corpus(path, source, is_result=is_of_kind):
                raise UserError(
                    _(
                        "{path} is among the training files of the input {model}, and would be lost. "
                        "Choose another name for the result.",
                        path=path,
                        model=model,
                    )
                )
        if replace or is_confirmed or (is_of_kind and kind.is_certain(path)) or os.path.getsize(path) == 0:
            continue
        if any(output.is_confirmed for output in outputs):
            raise UserError(
                _("{path} would be replaced too, and lost. Move that away, or choose another name.", path=path)
            )
        cause = _("cannot be told from a file of your own") if is_of_kind else _("is not {title}", title=kind.title)
        raise UserError(
            _(
                "{path} exists and {cause}, so it would be lost. Give a new name for the result, or allow it with "
                "--replace or replace=True.",
                path=path,
                cause=cause,
            )
        )


def head_of(path: Path) -> bytes:
    """Return the start of a file, or nothing if it cannot be read."""
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(HEAD)
    return b""


def _is_empty_or(kind: Kind, path: Path) -> bool:
    """An empty file, such as `mktemp` makes, has nothing to lose."""
    return os.path.getsize(path) == 0 or bool(kind.fits(head_of(path)))


def _paths(inputs: Iterable[Input]) -> list[Path]:
    paths = []
    for one in dict.fromkeys(filter(None, inputs)):
        if isinstance(one, str) and one in bundled.TITLES:
            continue
        name = hub.hub_name(one)
        downloaded = hub.downloaded(name) if name else None
        paths.append(downloaded or Path(os.path.expanduser(one)))
    return paths


def _is_same(first: Path, second: Path) -> bool:
    """Links and hard links count, and so do two spellings of a name that is still free."""
    with suppress(OSError, ValueError):
        return os.path.samefile(first, second)
    if os.path.exists(first) or os.path.exists(second):
        return False
    names = [os.path.realpath(path) for path in (first, second)]
    return names[0] == names[1] if sys.platform == "linux" else names[0].casefold() == names[1].casefold()


def _holds(folder: Path, path: Path) -> bool:
    return os.path.isdir(folder) and any(_is_same(path, file) for file in list_files([folder]))


def _is_in_corpus(path: Path, folder: Path, *, is_result: bool) -> bool:
    return _holds(folder, path) and (not is_result or _is_text(path))


def _training_files(origin: Path) -> list[Path]:
    """Return the texts, dictionary and so on that a model was trained from. They may have moved along with it."""
    record = _record_of(origin)
    if record is None:
        return []
    names = [*record.sources, *(option_path(record.options.get(name)) for name in FILE_OPTIONS)]
    named = [Path(name) for name in names if is_path(name) and not is_remote(name)]
    return [*named, *recognised(names, on_disk(origin).absolute().parent).values()]


def _record_of(origin: Path) -> Record | None:
    """The model may lie in a folder or an archive."""
    file = on_disk(origin)
    with suppress(UserError):  # a damaged model names no texts
        if is_model(head_of(origin)):
            return load_record(origin)
        if os.path.isdir(file) or (os.path.isfile(file) and file.suffix.lower() in _PACKED):
            return read_space(origin, limit=1).record
    return None


def _is_part(path: Path, origin: Path, *, is_result: bool) -> bool:
    """Say whether the file belongs to that space or model. `is_result` says that it looks like an earlier result."""
    if _holds(origin, path):
        return not is_result or _is_read_with(origin, path)
    if is_result and origin.suffix.lower() not in _WITH_COMPANIONS:  # so that a repeated command opens no model twice
        return False
    return _is_read_with(origin, path)


def _is_read_with(origin: Path, path: Path) -> bool:
    """Ask the reader, by reading one word, whether a matrix or a folder of vectors uses that file."""
    if not (os.path.isfile(origin) or os.path.isdir(origin)):  # a pipe can be read only once
        return False
    try:
        files = read_space(origin, limit=1).files
    except UserError:
        return False
    return any(_is_same(path, on_disk(file)) for file in files)


def _is_text(path: Path) -> bool:
    try:
        blocks = list(Texts([path], CorpusOptions(language="en", keep_boilerplate=True)).blocks(1))
    except UserError:  # such as a model, vectors or a picture
        return False
    return any(block.strip() for _file, block in blocks)
