"""Parquet with a word column and a vector column. Spark writes it as a folder of part files, which are read as one."""

import re
import sys
from collections.abc import Iterator
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.parts.matrices import as_floats
from explorer.formats.rows.collector import Collector
from explorer.formats.text.cells import LONGEST_OPENED, WORD_NAMES
from explorer.space.space import Space
from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress
from trainers.base.wording import _
from trainers.text.items import Item

PART = re.compile(r"part-(r-)?\d+")


class _Roles(NamedTuple):
    word: str
    vector: list[str]  # one column of lists, or many of numbers
    metadata: list[str]
    has_rivals: bool  # other columns hold vectors too


def sniff(source: Source) -> bool:
    return source.head.startswith(b"PAR1") and b"\0" in source.head[:4096]


def read(source: Source) -> Space:
    try:
        import pyarrow
    except ImportError as error:
        raise UserError(
            _(
                '{name} is a Parquet file, which needs pyarrow. Install that, and open the file again: "{executable}" '
                "-m pip install pyarrow",
                name=source.name,
                executable=sys.executable,
            )
        ) from error
    parts = [source.item]
    if PART.match(source.name):
        parts += [item for name, item in source.item.beside().items() if PART.match(name)]
    try:
        return _collect(source, sorted(parts, key=lambda item: item.name))
    except MemoryError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, LookupError) as error:
        raise UserError(
            _("{name} is a damaged or cut-off Parquet file. Download or save it again.", name=source.name)
        ) from error


def _batches(source: Source, parts: list[Item]) -> Iterator[Any]:
    from pyarrow.parquet import ParquetFile

    for number, item in enumerate(parts):
        with source.request.open(item) as part, part.seekable() as file:
            table = ParquetFile(file, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True)
            done = 0
            for batch in table.iter_batches(4096, use_threads=False):
                batch.validate(full=True)
                yield batch
                done += len(batch)
                share = (number + done / max(done, table.metadata.num_rows, 1)) / len(parts)
                source.request.report(Progress(_("Reading {name}", name=source.name), share))


def _collect(source: Source, parts: list[Item]) -> Space:
    import pyarrow.compute

    rows = None
    expected = _count(source, parts)
    roles: _Roles | None = None
    for batch in _batches(source, parts):
        word, vector, others, rivals = roles = roles or _roles(source, batch)
        lists = _lists(batch, vector)
        lengths = pyarrow.compute.list_value_length(lists).fill_null(0).to_numpy()
        if rows is None and lengths.any():
            rows = Collector(source, int(np.median(lengths[lengths > 0]).round()), "row", expected)
            if rivals:
                rows.warnings.append(LONGEST_OPENED.format(name=vector[0]))
        if rows is None:
            continue
        tokens = _cells(batch[word])
        good = lengths == rows.dimensions
        first = rows.seen + 1
        values = lists.filter(good).flatten().to_numpy(zero_copy_only=False).reshape(-1, rows.dimensions)
        columns = {name: _cells(batch[name].filter(good)) for name in others}
        rows.add(list(compress(tokens, good)), as_floats(values), np.flatnonzero(good) + first, columns)
        for at in np.flatnonzero(~good).tolist():
            rows.skip(first + at, _("without {numbers}", numbers=counted(rows.dimensions, "number")), tokens[at])
        if rows.full:
            break
    if rows is None:
        raise UserError(_("{name} holds no vectors. Check that it is the right file.", name=source.name))
    return rows.finish()


def _count(source: Source, parts: list[Item]) -> int:
    from pyarrow.parquet import read_metadata

    count = 0
    for item in parts:
        with source.request.open(item) as part, part.seekable() as file:
            count += read_metadata(file).num_rows
    return count


def _roles(source: Source, batch: Any) -> _Roles:
    from pyarrow import types

    def plain(kind: Any) -> Any:
        return kind.value_type if types.is_dictionary(kind) else kind

    def is_vector(kind: Any) -> bool:
        if types.is_struct(kind):  # Spark's own vector type
            return any(field.name == "values" and is_vector(field.type) for field in kind)
        is_list = types.is_list(kind) or types.is_large_list(kind) or types.is_fixed_size_list(kind)
        return bool(is_list and (types.is_floating(kind.value_type) or types.is_integer(kind.value_type)))

    kinds = {field.name: plain(field.type) for field in batch.schema}
    texts = [name for name, kind in kinds.items() if "string" in str(kind) and not types.is_nested(kind)]
    words = [name for name in kinds if name.lower().encode() in WORD_NAMES and name in texts] + texts
    words.sort(key=lambda name: len(batch[name].unique()) <= 0.6 * len(batch))  # words differ from one another
    lists = sorted(
        (name for name in kinds if is_vector(kinds[name])), key=lambda name: -len(_lists(batch, [name]).flatten())
    )
    vector = lists[:1] or [name for name, kind in kinds.items() if types.is_floating(kind)]
    if not (words and vector):
        raise UserError(
            _(
                "{name} needs a column of words and a column of vectors. Its columns are: {columns}. "
                "Save it again with those two.",
                name=source.name,
                columns=", ".join(list(kinds)[:20]),
            )
        )
    simple = [name for name, kind in kinds.items() if name in texts or types.is_primitive(kind)]
    others = [name for name in simple if name not in (words[0], *vector) and name[:2] != "__"]
    return _Roles(words[0], vector, others, len(lists) > 1)


def _lists(batch: Any, names: list[str]) -> Any:
    import pyarrow

    column = batch[names[0]]
    if pyarrow.types.is_struct(column.type):
        parts = dict(zip((field.name for field in column.type), column.flatten(), strict=True))
        if "indices" in parts and parts["indices"].null_count < len(column):
            raise UserError(_("These Parquet vectors are sparse. Make them dense, and save them again."))
        return parts["values"]
    if pyarrow.types.is_nested(column.type):
        return column
    matrix = np.column_stack([batch[name].to_numpy(zero_copy_only=False) for name in names])
    return pyarrow.FixedSizeListArray.from_arrays(as_floats(matrix).ravel(), len(names))


def _cells(column: Any) -> list[bytes]:
    return [cell or b"" for cell in column.cast("large_string").cast("large_binary").to_pylist()]
