"""A trained model, and its file: a zip of plain data, which ends in `.lexi`.

Version 3 has these members. Version 2 has no texts.json, and is still written for a model that needs none, so that
earlier releases open it. Version 1 has no `arrays`, and a shorter record.

model.json      `format`, `version` and `record`: the method, options, sizes, seconds, learning curve, held-out figures,
                warnings and the text's name. Files are named without their folders. `wording`, which may be absent,
                holds the same texts as messages and their values, so that the window can translate them. A record
                with no `language` was read with none.
words.json      The words, or a segmenter's characters, most frequent first. For texts, their short names.
texts.json      For a space of texts: the whole `texts`, their metadata as `columns`, and which is the `id_column`.
counts.npy      Their counts, as int64.
vectors.npy     float32. An n-gram model has none, nor has a segmenter that is not a network.
arrays/*.npy    What else the method needs: n-gram tables, a network's layers, fastText's buckets, or a segmenter's
                weights and word list.
"""

import json
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import IO, Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from trainers.base.concealing import FILE_OPTIONS, concealed, option_path, pure_path, revealed, without_folders
from trainers.base.errors import UserError, file_error
from trainers.base.files import written_aside
from trainers.base.options import Value
from trainers.base.wording import Marked, _, from_json, to_json
from trainers.text.languages import NO_LANGUAGE
from trainers.text.streams import check_unpacked

FORMAT = "lexiscope-model"
VERSION = 3
SUFFIX = ".lexi"
TEXTS_METHOD = "texts"  # in the record of a space of texts
_MANIFEST = "model.json"
_TEXTS = "texts.json"
_ARRAYS = "arrays/"
_ONE_HOT_BYTES = 400_001_000  # the largest identity matrix that is trained, which packs to almost nothing
_AS_IN_VERSION_1 = {"lines": "sentences", "held_out": 0, "keep_boilerplate": True}

Matrix = NDArray[np.float32]
Arrays = dict[str, NDArray[Any]]


class Loss(NamedTuple):
    """A point of the learning curve."""

    epoch: float
    value: float  # on held-out text, if there is any
    training: float | None = None  # on a sample of the training text, to compare with that


@dataclass(frozen=True, kw_only=True)
class Record:
    """How a model was made."""

    method: str
    options: dict[str, Value]
    corpus: str
    language: str = NO_LANGUAGE  # whose rules cut the text, be it named in the options or detected
    rules: int = 1  # the edition of those rules
    tokens: int
    seconds: float
    vocabulary: int
    dimensions: int  # 0 for a model with no vectors
    sources: list[str] = field(default_factory=list)  # the corpus's paths, for training again
    held_out: int = 0  # words
    completed: float = 1.0  # less if training was stopped
    losses: list[Loss] = field(default_factory=list)
    guides: dict[str, float] = field(default_factory=dict)  # the losses of simpler models, on the curve's sample
    measures: dict[str, float] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)  # about the text
    advice: list[str] = field(default_factory=list)  # about the model

    @property
    def options_used(self) -> dict[str, Value]:
        """Return the options that read the text again as it was read. A segmenter has none for that."""
        return self.options | {"language": self.language} if "tokenizer" in self.options else self.options


@dataclass(frozen=True)
class Items:
    """The texts that a model's vectors stand for."""

    texts: list[str]
    columns: dict[str, list[str]]
    id_column: str  # empty if there is none


@dataclass(frozen=True, eq=False)
class Model:
    record: Record
    words: list[str]
    counts: NDArray[np.int64]  # (words,) occurrences in the corpus
    vectors: Matrix | None  # (words, dimensions)
    arrays: Arrays = field(default_factory=dict)  # whatever else its method needs
    items: Items | None = None


def save_model(model: Model, path: Path) -> None:
    """The file names no folder above the texts, so it can be handed over."""
    record = _concealed(asdict(model.record))
    version = VERSION if model.items else 2
    manifest = {"format": FORMAT, "version": version, "record": record, "wording": _wording(record)}
    arrays = {"counts": model.counts, "vectors": model.vectors} | {_ARRAYS + k: v for k, v in model.arrays.items()}
    with written_aside(path) as stream, zipfile.ZipFile(stream, "w", compresslevel=1) as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest))  # first, so that `is_model` finds it
        archive.writestr("words.json", json.dumps(model.words))
        if model.items:
            archive.writestr(_TEXTS, json.dumps(vars(model.items)))
        for name, values in arrays.items():
            if values is not None:
                is_sparse = 10 * np.count_nonzero(values[:100]) < values[:100].size
                archive.compression = zipfile.ZIP_DEFLATED if is_sparse else zipfile.ZIP_STORED
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.lib.format.write_array(member, values, allow_pickle=False)


def copy_model(path: Path, source: IO[bytes], out: IO[bytes]) -> None:
    """Copy a model's file, without the folders that it names if an earlier release saved it."""
    with _archive(path, source) as archive:
        _read_record(archive, path)
        manifest = json.loads(archive.read(_MANIFEST))
        record = _concealed(manifest["record"])
    if record == manifest["record"]:
        source.seek(0)
        shutil.copyfileobj(source, out)
        return
    record["warnings"] = [_without_inner_folders(text) for text in record["warnings"]]
    if "wording" in manifest:  # the mark of a text that has just lost a folder would still name it
        manifest["wording"] = [one for one in manifest["wording"] if from_json(one) in _texts(record)]
    with zipfile.ZipFile(source) as archive, zipfile.ZipFile(out, "w") as copy:
        copy.writestr(zipfile.ZipInfo(_MANIFEST), json.dumps(manifest | {"record": record}))
        for entry in archive.infolist():
            if entry.filename != _MANIFEST:
                copied = zipfile.ZipInfo(entry.filename)
                copied.compress_type = entry.compress_type
                with archive.open(entry) as old, copy.open(copied, "w", force_zip64=True) as new:
                    shutil.copyfileobj(old, new)


def _wording(record: dict[str, Any]) -> list[Any]:
    """Return the marks of a stored record's texts, by which the window translates them when the model is opened.

    A mark holds only what its text shows. A text that has had a folder taken out has no mark any more.
    """
    return [to_json(text) for text in _texts(record) if isinstance(text, Marked)]


def _texts(record: dict[str, Any]) -> list[str]:
    return [record["corpus"], *record.get("guides", ()), *record["warnings"], *record.get("advice", ())]


def _with_marks(record: Record, wording: list[Any]) -> Record:
    """A text whose mark was not stored can still be translated if it is a whole message with no values."""
    marked = {text: text for text in map(from_json, wording)}
    return replace(
        record,
        corpus=marked.get(record.corpus, record.corpus),
        guides={marked.get(name, _(name)): loss for name, loss in record.guides.items()},
        warnings=[marked.get(text, _(text)) for text in record.warnings],
        advice=[marked.get(text, _(text)) for text in record.advice],
    )


def _without_inner_folders(warning: str) -> str:
    """Earlier releases named a text in an archive by its whole path there."""
    return re.sub(r"(?i)(\.(?:zip|tar|tgz|gz|bz2|xz))/(?:(?:[^/\\,:]|:(?! ))*[/\\])+", r"\1/", warning)


def _concealed(record: dict[str, Any]) -> dict[str, Any]:
    """Return the stored form of a record, with a stand-in for each folder."""
    files = {name: path for name in FILE_OPTIONS if (path := option_path(record["options"].get(name)))}
    stand_ins = concealed(map(str, record.get("sources", ())))
    for path in files.values():  # apart, so that the texts are recognised without them
        stand_ins |= concealed([path])
    if not stand_ins:
        return record
    names = {path: pure_path(path).name for path in stand_ins}
    remarks = {
        kind: [without_folders(str(text), names) for text in record.get(kind, ())] for kind in ("warnings", "advice")
    }
    return (
        record
        | remarks
        | {
            "sources": [stand_ins.get(source, source) for source in map(str, record.get("sources", ()))],
            "options": record["options"] | {name: stand_ins.get(path, path) for name, path in files.items()},
        }
    )


def _revealed(record: Record) -> Record:
    """Put the real paths back, if the model was trained on this computer."""
    files = {name: str(record.options[name]) for name in FILE_OPTIONS if name in record.options}
    paths = revealed([*record.sources, *files.values()])
    options = record.options | {name: paths[path] for name, path in files.items() if path in paths}
    return replace(record, sources=[paths.get(source, source) for source in record.sources], options=options)


def is_model(head: bytes) -> bool:
    return head.startswith(b"PK\x03\x04") and head[30:].startswith(_MANIFEST.encode())


def damaged(name: str, cause: object) -> UserError:
    return UserError(
        _("The model {name} is damaged or cut short ({cause}). Copy or train it again.", name=name, cause=cause)
    )


@contextmanager
def checking(name: str) -> Iterator[None]:
    """While a model is made ready for use, arrays or options that do not fit mean that it is damaged."""
    try:
        yield
    except (LookupError, ValueError, TypeError, ArithmeticError, AssertionError) as error:
        raise damaged(name, error) from error


def load_record(path: Path, opened: IO[bytes] | None = None) -> Record:
    """Read only the record, which is quick however large the model is."""
    with _archive(path, opened) as archive:
        return _read_record(archive, path)


def load_model(path: Path, opened: IO[bytes] | None = None) -> Model:
    """`opened` is read in place of the path, which then only names it."""
    with _archive(path, opened) as archive:
        record = _read_record(archive, path)
        words = json.loads(archive.read("words.json"))
        counts = _read_array(archive, "counts.npy")
        if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
            raise ValueError("its word list is not a list of words")
        if not words or (len(set(words)),) != counts.shape or len(words) != len(counts):
            raise ValueError("its words and counts do not match")
        vectors = _read_array(archive, "vectors.npy").astype(np.float32, copy=False) if record.dimensions else None
        if vectors is not None and vectors.shape != (len(words), record.dimensions):
            raise ValueError("its words and vectors do not match")
        names = [entry.filename for entry in archive.infolist() if entry.filename.startswith(_ARRAYS)]
        arrays = {name[len(_ARRAYS) : -len(".npy")]: _read_array(archive, name) for name in names}
        items = _read_items(archive, len(words)) if record.method == TEXTS_METHOD else None
    return Model(record, words, counts.astype(np.int64, copy=False), vectors, arrays, items)


def _read_items(archive: zipfile.ZipFile, count: int) -> Items:
    items = msgspec.convert(json.loads(archive.read(_TEXTS)), Items)
    lengths = {len(values) for values in (items.texts, *items.columns.values())}
    if lengths != {count} or items.id_column not in ("", *items.columns):
        raise ValueError("its texts and vectors do not match")
    return items


@contextmanager
def _archive(path: Path, opened: IO[bytes] | None) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(opened or path) as archive:
            yield archive
    except OSError as error:
        raise file_error("read", path, error) from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        TypeError,
        ValueError,
        RuntimeError,
        AttributeError,
        ArithmeticError,
        msgspec.ValidationError,
    ) as error:
        raise damaged(path.name, error) from error


def _read_record(archive: zipfile.ZipFile, path: Path) -> Record:
    packed = archive.start_dir  # where the members end
    check_unpacked(path.name, packed, archive.getinfo(_MANIFEST).file_size)
    manifest = json.loads(archive.read(_MANIFEST))
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise UserError(
            _("{name} is another program's model. Export its vectors as word2vec text and open that.", name=path.name)
        )
    if manifest["version"] > VERSION:
        raise UserError(
            _(
                "{name} was saved by a newer Lexiscope (model format {version}; this one reads up to {newest}). "
                "Update Lexiscope to open it.",
                name=path.name,
                version=manifest["version"],
                newest=VERSION,
            )
        )
    values = manifest["record"]
    unpacked = sum(entry.file_size for entry in archive.infolist())
    if values["method"] == "onehot":
        unpacked -= min(_ONE_HOT_BYTES, archive.getinfo("vectors.npy").file_size)
    check_unpacked(path.name, packed, unpacked)
    if manifest["version"] == 1:
        with archive.open("vectors.npy") as member:
            values["vocabulary"], values["dimensions"] = _read_header(member)[0]
        values["options"] = _AS_IN_VERSION_1 | values["options"]
    return _with_marks(_revealed(_decoded(values)), manifest.get("wording", []))


def _decoded(values: dict[str, Any]) -> Record:
    """The options are left as they are, since a later release may have options of other types."""
    for name in ("losses", "warnings"):  # every release has written them
        if name not in values:
            raise KeyError(name)
    record = msgspec.convert(values | {"options": {}}, Record, strict=False)
    losses = [part for point in record.losses for part in point if part is not None]
    figures = [record.seconds, record.completed, *losses, *record.guides.values(), *record.measures.values()]
    if not np.isfinite(figures).all():
        raise ValueError("its record holds a figure that is not a number")
    return replace(record, options=dict(values["options"]))


def _read_header(member: IO[bytes]) -> tuple[tuple[int, ...], np.dtype[Any]]:
    np.lib.format.read_magic(member)
    shape, _fortran_order, dtype = np.lib.format.read_array_header_1_0(member)
    return shape, dtype


def _read_array(archive: zipfile.ZipFile, name: str) -> NDArray[Any]:
    with archive.open(name) as member:
        shape, dtype = _read_header(member)
        if dtype.kind not in "if" or np.prod(shape, dtype=float) * dtype.itemsize > archive.getinfo(name).file_size:
            raise ValueError(f"{name} does not hold what its header says")
        member.seek(0)
        values = np.lib.format.read_array(member, allow_pickle=False)
    if not np.isfinite(values).all():
        raise ValueError(f"{name} is not all numbers")
    return values


_SCALES = ".scales"


def packed(arrays: Arrays) -> Arrays:
    """Store a network's large matrices at one signed byte a number, with a scale for each row."""
    result = dict(arrays)
    for name, values in arrays.items():
        if values.ndim == 2 and values.dtype == np.float32 and values.size > 20_000:
            scales = result[name + _SCALES] = np.abs(values).max(axis=1, keepdims=True).clip(min=1e-12) / 127
            result[name] = np.rint(values / scales).astype(np.int8)
    return result


def unpacked(arrays: Arrays) -> Arrays:
    return {
        name: values * arrays[name + _SCALES] if name + _SCALES in arrays else values
        for name, values in arrays.items()
        if not name.endswith(_SCALES)
    }
