"""Parquet. Its columns get their roles as those of any table do, and its numbers are then read in bulk."""

from collections.abc import Iterator
from itertools import compress
from typing import Any

import numpy as np

from explorer.formats.files.shards import missing_shards, shards
from explorer.formats.files.source import Source
from explorer.formats.kinds import tables
from explorer.formats.parts.matrices import as_floats
from explorer.formats.refusals import table_of_texts
from explorer.formats.rows.collector import Collector
from explorer.formats.rows.totals import without_totals
from explorer.formats.text.table_layout import Layout
from explorer.space.space import Space
from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress
from trainers.base.wording import _
from trainers.text.columns import vector_parts
from trainers.text.records import cell_of, parquet_file
from trainers.text.table import Table, listed, table_format


def sniff(source: Source) -> bool:
    return table_format(source.stream) == "parquet"


def read(source: Source) -> Space:
    parts = shards(source.item)
    counts = []
    for part in parts:
        with source.request.look_at(part) as shard, parquet_file(shard.file, part.name) as parquet:
            counts.append(parquet.metadata.num_rows)
    with parts[counts.index(max(counts))].stream() as stream:
        layout = Layout(Table(stream, verbatim=True), source.request.options)
    if layout.has_only_facts:
        raise table_of_texts(source.name)
    if not (layout.word and layout.values):
        raise UserError(
            _(
                "{name} needs a column of words and a column of vectors. Its columns are: {columns}. "
                "Save it again with those two.",
                name=source.name,
                columns=listed(layout.table.columns, 20),
            )
        )
    if any(column.heading.endswith(".indices") and column.values for column in layout.table.columns):
        raise UserError(_("These Parquet vectors are sparse. Make them dense, and save them again."))
    if layout.dimension:
        return tables.read(source)
    rows = Collector(source, layout.shape.dimensions, "row", sum(counts))
    rows.shows_texts = layout.shows_texts
    rows.warnings += layout.warnings + missing_shards(parts)
    for part in parts:
        with source.request.open(part) as shard, parquet_file(shard.file, part.name) as parquet:
            for batch in parquet.iter_batches(4096, use_threads=False):
                if rows.full:
                    break
                batch.validate(full=True)
                _add(dict(_fields(batch.schema.names, batch.columns)), layout, rows)
                source.request.report(
                    Progress(_("Reading {name}", name=source.name), rows.seen / max(rows.seen, 1, sum(counts)))
                )
    space = without_totals(rows.finish())
    space.columns_taken = layout.described()
    return space


def _fields(names: list[str], arrays: list[Any]) -> Iterator[tuple[str, Any]]:
    """Name nested fields as the table reader does. Spark's own type of vector is one of these."""
    import pyarrow

    for name, array in zip(names, arrays, strict=True):
        if pyarrow.types.is_struct(array.type):
            yield from _fields([f"{name}.{field.name}" for field in array.type], array.flatten())
        else:
            yield name, array


def _add(arrays: dict[str, Any], layout: Layout, rows: Collector) -> None:
    import pyarrow.compute

    assert layout.word
    tokens = _cells(arrays[layout.word.heading])
    good = np.ones(len(tokens), bool)
    if layout.is_packed:
        lists = arrays[layout.values[0].heading]
        if not pyarrow.types.is_nested(lists.type):  # the lists were saved as text
            lists = pyarrow.array(
                [vector_parts(cell or "") for cell in lists.to_pylist()], pyarrow.list_(pyarrow.string())
            )
        good = pyarrow.compute.list_value_length(lists).fill_null(0).to_numpy() == rows.dimensions
        values = lists.filter(good).flatten().to_numpy(zero_copy_only=False).reshape(-1, rows.dimensions)
    else:
        values = np.column_stack([arrays[one.heading].to_numpy(zero_copy_only=False) for one in layout.values])
    own = layout.values[0].heading.rpartition(".")[0] + "."  # the other fields of a vector's type are no facts
    facts = [one for one in layout.facts if one.heading in arrays and not one.heading.startswith(own)]
    columns = {column.name: _cells(arrays[column.heading].filter(good)) for column in facts}
    first = rows.seen + 1
    rows.add(list(compress(tokens, good)), as_floats(values), np.flatnonzero(good) + first, columns)
    for at in np.flatnonzero(~good).tolist():
        rows.skip(first + at, _("without {numbers}", numbers=counted(rows.dimensions, "number")), tokens[at])


def _cells(array: Any) -> list[bytes]:
    return [cell_of(value).encode() for value in array.to_pylist()]
