"""Checks what a script hands in: lists, arrays and columns of metadata."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace, are_texts
from trainers.base.errors import UserError, counted, quoted

_NAME = "arrays"


def listed_values(values: Any, name: str) -> list[Any]:
    """Return the items of a list, an array or a pandas column. A set has no order, and so is refused."""
    is_flat = getattr(values, "ndim", 1) == 1
    if isinstance(values, str | bytes | Set | Mapping) and not isinstance(values, type({}.keys())):
        is_flat = False
    if not is_flat or not isinstance(values, Iterable):
        shape = f" of shape {tuple(values.shape)}" if hasattr(values, "shape") else ""
        raise UserError(f"{name} must be a list or a column, not {type(values).__name__}{shape}.")
    return list(values.tolist() if hasattr(values, "tolist") else values)


def cell(value: object) -> str:
    """Write a value as text. None, NaN and pandas' own marks of a missing value are blank."""
    is_missing = value is None or (not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT"))
    return "" if is_missing else str(value)


def strings(values: Any, name: str) -> list[str]:
    """Return a list of text. A missing value is blank."""
    items = listed_values(values, name)
    for at, item in enumerate(items):
        if not isinstance(item, str) and cell(item):
            raise UserError(f"{name}[{at}] is {type(item).__name__}, but it must be text. Convert it with str().")
    return list(map(cell, items))


def columns_of(metadata: Any, count: int) -> dict[str, list[str]]:
    """Read a dict of lists, or a pandas DataFrame."""
    if metadata is None:
        return {}
    if not isinstance(metadata, Mapping) and not (hasattr(metadata, "columns") and hasattr(metadata, "items")):
        raise UserError(
            f'metadata must be a dict such as {{"label": [...]}} or a DataFrame, not {type(metadata).__name__}.'
        )
    columns = {}
    for name, values in metadata.items():
        cells = columns[str(name)] = list(map(cell, listed_values(values, f"metadata[{name!r}]")))
        if len(cells) != count:
            raise UserError(f"metadata[{name!r}] has {counted(len(cells), 'value')}. Give it {count:,}, one a row.")
    return columns


def space_of(words: Any, vectors: Any, metadata: Any, texts: bool | None) -> Space:
    """The vectors are copied, so that the caller's array stays writable and cannot change the space."""
    items = strings(words, "words")
    matrix = _matrix(vectors, items)
    columns = columns_of(metadata, len(items))
    if texts or (texts is None and are_texts(items)):
        return TextSpace(_NAME, items, matrix, columns=columns)
    remedy = "or pass texts=True to keep every row."
    if "" in items:
        raise UserError(f"words[{items.index('')}] is blank. Give it a word, {remedy}")
    if len(set(items)) < len(items):
        word, times = Counter(items).most_common(1)[0]
        raise UserError(f"{quoted(word)} is in words {times:,} times. Make the words distinct, {remedy}")
    return Space(_NAME, items, matrix, columns=columns)


def _matrix(vectors: Any, words: list[str]) -> Floats:
    if not words:
        raise UserError("There are no words. Give at least one, with its vector.")
    try:
        is_column = getattr(vectors, "dtype", None) == np.dtype(object) and getattr(vectors, "ndim", 0) == 1
        array = np.asarray(list(vectors) if is_column else vectors)
    except (ValueError, TypeError, RuntimeError) as error:
        raise UserError(
            f"vectors cannot be read as an array ({str(error).partition('. ')[0]}). Give rows of equal length."
        ) from error
    if array.dtype.kind not in "fiu":
        held = type(vectors).__name__ if array.ndim == 0 else f"values of type {array.dtype}"
        raise UserError(f"vectors must be a dense array of real numbers, not {held}.")
    if array.ndim != 2 or len(array) != len(words) or not array.shape[1]:
        hint = " Transpose it." if array.ndim == 2 and array.shape[1] == len(words) else " Give one row for each."
        raise UserError(
            f"vectors has the shape {array.shape}, but for {counted(len(words), 'word')} it must be "
            f"({len(words)}, dimensions).{hint}"
        )
    with np.errstate(over="ignore"):
        matrix = np.array(array, np.float32, order="C")
    if not (is_finite := np.isfinite(matrix).all(axis=1)).all():
        row = int(is_finite.argmin())
        raise UserError(f"vectors[{row}], of {quoted(words[row])}, holds NaN or infinity. Mend or drop that row.")
    return matrix
