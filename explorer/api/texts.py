"""Spaces of texts, as a script makes and asks them."""

import os
from dataclasses import replace as replaced
from pathlib import Path
from typing import Any

import numpy as np

from explorer.api.arrays import columns_of, strings
from explorer.api.notices import fetch_encoder, warn_caller
from explorer.api.text_list import TextList
from explorer.api.vectors import WordVectors
from explorer.features.explore.open_space import OpenSpace
from explorer.features.texts import findings
from explorer.features.texts.embedding import embed_texts, settled
from explorer.features.texts.encoders import encoder_origin, with_model
from explorer.features.texts.findings import DUPLICATE_COSINE, Listing
from explorer.features.texts.sources import TableOptions, TextSet, read_texts, source_path
from explorer.formats.output_kinds import texts_outputs
from explorer.formats.overwriting import Inputs
from explorer.formats.writing import write_space
from explorer.space.columns import find_column
from explorer.space.neighbours import Match
from explorer.space.text_space import Embedding, TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.files import PathLike
from trainers.base.options import check_count


class TextVectors(WordVectors):
    """A vector for each text. Wherever `WordVectors` takes a word, this takes any phrase."""

    _space: TextSpace

    def __repr__(self) -> str:
        return f"<TextVectors {self._space.name!r}: {counted(len(self), 'text')}, {self._space.dimensions} dimensions>"

    @property
    def ids(self) -> list[str]:
        """Return the values of the id column, or else the rows, counted from 0."""
        return list(self._space.ids)

    @property
    def model(self) -> str:
        """Return the model that made the vectors, or nothing if that is not known."""
        return self._space.embedding.encoder

    def with_model(self, model: PathLike, *, pooling: str = "own") -> "TextVectors":
        """Return vectors that were made elsewhere, able to take any phrase. A wrong model raises `UserError`."""
        origin = _origin_of_model(model)
        fetch_encoder(origin)
        named = with_model(self._space, Embedding(encoder=origin, pooling=pooling))
        return TextVectors(OpenSpace(named), None, self._inputs + Inputs.of([origin]))

    def neighbours(self, word: str, count: int = 10, *, exact: bool = False) -> TextList:  # type: ignore[override]
        """Return the texts that are nearest to any phrase, with any that equals it. The search is always exact."""
        return self._list(findings.of_matches(self._space, self._opened.search_texts(word, count)))

    def containing(self, word: str) -> TextList:
        """Return the texts that have a word, or several in a row, in any case. `*` stands for any letters."""
        return self._list(Listing(self._space.containing(word), {}))

    def duplicates(self, threshold: float = DUPLICATE_COSINE) -> TextList:
        """Return the texts that have a near twin, group by group."""
        return self._list(findings.near_duplicates(self._space, threshold))

    def outliers(self, count: int = 20) -> TextList:
        """Return the texts that are furthest from their nearest."""
        check_count(count)
        found: TextList = self._list(findings.outliers(self._space))[:count]
        return found

    def mislabelled(self, column: str = "") -> TextList:
        """Return the texts whose label disagrees with their neighbours', the surest first."""
        return self._list(findings.mislabelled(self._space, column))

    def rows(self, rows: Any = None) -> TextList:
        """Return the texts of those rows, such as a region's, or all of them."""
        chosen = np.arange(len(self)) if rows is None else np.asarray(rows)
        if chosen.ndim != 1 or (
            len(chosen) and (chosen.dtype.kind not in "iu" or not 0 <= chosen.min() <= chosen.max() < len(self))
        ):
            raise UserError(f"rows must be a list of whole numbers from 0 to {len(self) - 1:,}.")
        return self._list(Listing(chosen.astype(np.intp), {}))

    def _matches(self, matches: list[Match]) -> list[Match]:
        if not all(match.word in self._space for match in matches):  # some are the caller's own phrases
            return matches
        return self._list(findings.of_matches(self._space, matches))  # type: ignore[return-value]

    def _list(self, listing: Listing) -> TextList:
        return TextList(self._opened, listing, self._inputs)


def embed(
    source: Any,
    out: PathLike | None = None,
    *,
    column: str = "",
    model: PathLike | None = None,
    pooling: str = "own",
    id_column: str = "",
    metadata: Any = None,
    encoding: str = "",
    replace: bool = False,
) -> TextVectors:
    """Embed a table, a folder, a file of lines, a list of strings or a DataFrame, and save it at any `out`.

    `model` is a sentence model, a BERT, or a space whose words are averaged. One of Hugging Face's is downloaded.
    """
    options = TableOptions(column=column or "", id_column=id_column or "", encoding=encoding)
    embedding = Embedding(encoder="" if model is None else _origin_of_model(model), pooling=pooling)
    is_file = isinstance(source, str | os.PathLike)
    inputs = Inputs.of([embedding.encoder or None], [source_path(source)] if is_file else [])
    path = None if out is None else Path(out).expanduser()
    inputs.check(texts_outputs(path) if path else [], replace)
    found = read_texts(source, options) if is_file else _handed_in(source, options)
    found = replaced(found, columns=found.columns | columns_of(metadata, len(found.texts)))
    if options.id_column and not is_file:
        found = replaced(found, id_column=_column_named(found.columns, options.id_column))
    embedding = settled(embedding, found)
    fetch_encoder(embedding.encoder)
    space = embed_texts(found, embedding)
    if path:
        write_space(space, path)
    warn_caller(space.warnings)
    return TextVectors(OpenSpace(space), None, inputs)


def _handed_in(source: Any, options: TableOptions) -> TextSet:
    if not hasattr(source, "columns") and not isinstance(source, dict):
        if options.column:
            raise UserError("A list of texts has no columns. Leave out column.")
        return TextSet("texts", strings(source, "texts"))
    given = {str(name): values for name, values in source.items()}
    column = _column_named(given, options.column or "text")
    texts = strings(given.pop(column), column)
    return TextSet("texts", texts, columns_of(given, len(texts)))


def _column_named(columns: dict[str, Any], name: str) -> str:
    find_column(columns, name)
    return name


def _origin_of_model(model: object) -> str:
    if isinstance(model, WordVectors) and model._origin:
        return encoder_origin(model._origin)
    if not isinstance(model, str | os.PathLike):
        raise UserError(
            f"A model must be given by its name or its path, not as {type(model).__name__}. "
            "Save a space that is only in memory, or pass a model's own vectors to from_arrays."
        )
    return encoder_origin(model if isinstance(model, str) else Path(model))
