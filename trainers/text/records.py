"""JSON, JSON Lines and Parquet as records of text cells, each through its library."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import chain, islice
from typing import IO, Any

from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.text.delimited import lines_of
from trainers.text.headings import KNOWN, TEXT, VECTOR, likeness

Record = dict[str, str]  # empty for one that cannot be read
_MOST_FIELDS = 20  # an object with more keys is a mapping, and no record
_BETWEEN = re.compile(r"[\s,]*")
_PREAMBLE = re.compile(r"\A(?:(?:\s*(?:```|//|#).*\n)+|[\w.]+ = )")  # Twitter's archive assigns its list
_JSON = json.JSONDecoder(strict=False)


class Words(str):
    """A cell that was a list of single words, which its spaces would not tell from a phrase."""


def cell_of(value: Any) -> str:
    """Write a value as a cell. Words in a list have spaces between them, and longer texts have line feeds."""
    if isinstance(value, str) or value is None:
        return value or ""
    if isinstance(value, dict):  # a part of a message that has a style
        return cell_of([part for key, part in value.items() if likeness(str(key), TEXT)])
    if isinstance(value, list | tuple):
        if _is_vector(value):
            return str(list(value))
        parts = [cell_of(part) for part in value]
        return "\n".join(parts) if any(" " in part.strip() for part in parts) else Words(" ".join(parts))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return value.decode("utf-8", "replace") if isinstance(value, bytes) else str(value)


def _is_vector(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and type(value[0]) in (int, float)


def record_of(value: Any, name: str = "") -> Record:
    """Nested fields are named like user.name. The parts of a record that is a list are named by their numbers."""
    if isinstance(value, dict):
        record = {}
        for key, inner in value.items():
            path = f"{name}.{key}" if name else str(key) or "#1"
            record.update(record_of(inner, path) if isinstance(inner, dict | list) else {path: cell_of(inner)})
        return record
    is_nested = isinstance(value, list) and value and all(isinstance(part, dict) for part in value)
    if is_nested and not (name in TEXT and name in value[0]):  # the latter are the styled parts of one text
        gathered = defaultdict(list)
        for key, cell in (field for part in value for field in record_of(part, name).items()):
            gathered[key].append(cell)
        return {key: cell_of(cells) for key, cells in gathered.items()}
    if isinstance(value, list) and not name:
        return {f"#{number}": cell_of(part) for number, part in enumerate(value, 1)}
    return {name or "#1": cell_of(value)}


def json_records(blocks: Iterator[str], name: str) -> Iterator[Record]:
    """Read JSON Lines, an array of records, or an object that holds a table. Only the last is read all at once."""
    head = _PREAMBLE.sub("", next(blocks, ""))
    blocks = chain([head], blocks)
    first, second, *_rest = [*islice(filter(str.strip, head.split("\n", 50)), 2), "", ""]
    is_opened = first.rstrip().endswith(("[", "{")) or first.startswith("[{")
    if second and (_line_record(first) or (second.startswith("{") and _line_record(second) and not is_opened)):
        yield from (_line_record(line) for line in lines_of(blocks) if line.strip())
        return
    try:
        values = _json_values(blocks)
        start = list(islice(values, 2))
        is_whole = len(start) == 1 and first.lstrip().startswith("{") and not re.search(r"(?i)\.(jsonl|ndjson)", name)
        yield from map(record_of, _unwrapped(start[0]) if is_whole else chain(start, values))
    except RecursionError:
        yield {}


def _line_record(line: str) -> Record:
    try:
        value = _JSON.decode(line.strip().removesuffix(","))
        is_entry = isinstance(value, dict) and len(value) == 1 and all(map(_is_vector, value.values()))
        return record_of(list(*value.items()) if is_entry and not value.keys() & VECTOR else value)
    except (ValueError, RecursionError):
        return {}


def _json_values(blocks: Iterator[str]) -> Iterator[Any]:
    """Yield the items of an array, or values that follow one another. What is left after damage counts as one empty."""
    text = next(blocks).lstrip().removeprefix("[")
    at = 0
    has_more = True
    while True:
        at = _BETWEEN.match(text, at).end()  # type: ignore[union-attr]
        try:
            value, at = _JSON.raw_decode(text, at)
            yield value
        except ValueError:
            if not has_more:
                if text[at:].strip().rstrip("`\n ") not in ("", "]"):
                    yield {}
                return
            more = list(islice(blocks, 1 + (len(text) - at) // 100_000))  # a long value is not parsed over and over
            has_more = bool(more)
            text = "".join([text[at:], *more])
            at = 0


def _unwrapped(whole: dict[str, Any]) -> list[Any]:
    """Return the records of an object: a list inside it, its columns as pandas writes them, or one for each key."""
    values = list(whole.values())
    lists = [value for value in values if isinstance(value, list) and value]
    if isinstance(whole.get("columns"), list) and isinstance(whole.get("data"), list):
        index = whole["index"] if isinstance(whole.get("index"), list) else range(len(whole["data"]))
        rows = [(key, row) for key, row in zip(index, whole["data"], strict=False) if isinstance(row, list)]
        return [{"": key, **dict(zip(map(str, whole["columns"]), row, strict=False))} for key, row in rows]
    height = max(map(len, lists), default=0)
    longest = {key: value for key, value in whole.items() if isinstance(value, list) and len(value) == height > 0}
    inside = [value for value in lists if isinstance(value[0], dict)]
    if inside and (len(longest) < 2 or all(isinstance(value[0], dict) for value in longest.values()) or height < 2):
        return max(inside, key=len)
    is_columns = (len(longest) > 1 or len(whole) == 1) and len(whole) <= max(_MOST_FIELDS, height)
    if is_columns and not all(map(_is_vector, longest.values())):
        return [dict(zip(longest, row, strict=True)) for row in zip(*longest.values(), strict=True)]
    if len(holders := list(filter(_holds_records, values))) == 1:
        return _unwrapped(holders[0])
    inner = [value for value in values if isinstance(value, dict) and len(value) > 1]
    if len(inner) == 1 and all(isinstance(part, list | dict) for part in inner[0].values()):
        return _unwrapped(inner[0])
    if values and all(isinstance(value, dict) for value in values):
        is_matrix = all(isinstance(cell, float) for value in values[:20] for cell in value.values())
        if all(key[-1:].isdigit() for key in whole) if is_matrix else all(map(str.isdecimal, values[0])):
            columns = ({"": {key: key for key in values[0]}} if is_matrix else {}) | whole
            return [{name: column.get(key) for name, column in columns.items()} for key in values[0]]
        return [{"": key, **value} for key, value in whole.items()]
    is_record = len(values) <= _MOST_FIELDS and any(likeness(key, KNOWN) for key in whole)
    is_mapping = not is_record or all(_is_vector([value]) or _is_vector(value) for value in values)
    return [[key, value] for key, value in whole.items()] if is_mapping else [whole]


def _holds_records(value: Any) -> bool:
    """Say whether it is an object with a list of records somewhere inside, as the answer of a web service is."""
    return isinstance(value, dict) and any(
        _holds_records(part) or (isinstance(part, list) and len(part) > 1 and isinstance(part[0], dict))
        for part in value.values()
    )


@contextmanager
def parquet_file(file: IO[bytes], name: str) -> Iterator[Any]:
    """Open a Parquet file, and put into words whatever goes wrong while it is read."""
    import pyarrow.parquet

    try:
        yield pyarrow.parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True)
    except MemoryError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, LookupError, OverflowError) as error:
        raise UserError(
            _("{name} is a damaged or cut-off Parquet file. Download or save it again.", name=name)
        ) from error


def parquet_records(file: IO[bytes], name: str) -> Iterator[Record]:
    with parquet_file(file, name) as parquet:
        for batch in parquet.iter_batches(256, use_threads=False):
            batch.validate(full=True)
            yield from map(record_of, batch.to_pylist())
