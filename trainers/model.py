"""A trained model, and its file: a zip of `model.json` and plain `.npy` arrays."""

import json
import zipfile
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError, file_error
from trainers.base.files import written_aside
from trainers.base.options import Value

FORMAT = "lexiscope-model"
VERSION = 1
SUFFIX = ".lexi"
_MANIFEST = "model.json"


class Loss(NamedTuple):
    """A point of the learning curve."""

    epoch: float
    value: float


@dataclass(frozen=True, kw_only=True)
class Record:
    """How a model was made."""

    method: str
    options: dict[str, Value]
    corpus: str
    tokens: int
    seconds: float
    losses: list[Loss] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Model:
    record: Record
    words: list[str]
    counts: NDArray[np.int64]  # (words,) occurrences in the corpus
    vectors: NDArray[np.float32]  # (words, dimensions)


def save_model(model: Model, path: Path) -> None:
    manifest = {"format": FORMAT, "version": VERSION, "record": asdict(model.record)}
    with written_aside(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest))  # first, so that `is_model` finds it
        archive.writestr("words.json", json.dumps(model.words))
        for name, values in (("counts", model.counts), ("vectors", model.vectors)):
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, values, allow_pickle=False)


def is_model(head: bytes) -> bool:
    return head.startswith(b"PK\x03\x04") and head[30:].startswith(_MANIFEST.encode())


def load_model(path: Path, opened: IO[bytes] | None = None) -> Model:
    """`opened` is read in place of the path, which then only names it."""
    try:
        with zipfile.ZipFile(opened or path) as archive:
            record = _read_record(archive, path)
            words = json.loads(archive.read("words.json"))
            counts, vectors = _read_array(archive, "counts.npy"), _read_array(archive, "vectors.npy")
        if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
            raise ValueError("its word list is not a list of words")
        if vectors.ndim != 2 or not vectors.size or not len(set(words)) == len(words) == len(vectors) == len(counts):
            raise ValueError("its words and vectors do not match")
        if not np.isfinite(vectors).all():
            raise ValueError("its vectors are not all numbers")
    except OSError as error:
        raise file_error("read", path, error) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, RuntimeError) as error:
        raise UserError(f"The model {path.name} is damaged or cut short ({error}). Copy or train it again.") from error
    return Model(record, words, counts.astype(np.int64, copy=False), vectors.astype(np.float32, copy=False))


def _read_record(archive: zipfile.ZipFile, path: Path) -> Record:
    manifest = json.loads(archive.read(_MANIFEST))
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise UserError(f"{path.name} is another program's model. Export its vectors as word2vec text and open that.")
    if manifest["version"] > VERSION:
        raise UserError(
            f"{path.name} was saved by a newer Lexiscope (model format {manifest['version']}; "
            f"this one reads up to {VERSION}). Update Lexiscope to open it."
        )
    values = manifest["record"]
    return Record(**{**values, "losses": [Loss(*point) for point in values["losses"]]})


def _read_array(archive: zipfile.ZipFile, name: str) -> NDArray[np.generic]:
    with archive.open(name) as member:
        np.lib.format.read_magic(member)
        shape, _, dtype = np.lib.format.read_array_header_1_0(member)
        if dtype.kind not in "if" or np.prod(shape, dtype=float) * dtype.itemsize > archive.getinfo(name).file_size:
            raise ValueError(f"{name} does not hold what its header says")
        member.seek(0)
        return np.lib.format.read_array(member, allow_pickle=False)
