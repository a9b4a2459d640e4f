"""A model that Lexiscope trained, or texts that it embedded, opened as a space."""

from pathlib import Path

import numpy as np

from explorer.formats.files.source import Source
from explorer.space.space import Space
from explorer.space.text_space import Embedding, TextSpace
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.catalog import METHODS, subwords_of
from trainers.corpus.options import ENOUGH_FOR_ANALOGIES
from trainers.model import SUFFIX, TEXTS_METHOD, Items, Model, Record, damaged, is_model, load_model
from trainers.segment.catalog import SEGMENTERS

REMOVED = "directions_removed"  # of a space of texts: an array, and in the options their number


class NoVectors(UserError):
    """The model can only predict, or only segment."""

    def __init__(self, message: str, use: str = "predict") -> None:
        super().__init__(message)
        self.use = use


def sniff(source: Source) -> bool:
    return is_model(source.head)


def read(source: Source) -> Space:
    model = load_model(Path(source.name), source.file)
    return as_space(model, source.name.removesuffix(SUFFIX), source.request.limit)


def as_space(model: Model, name: str, limit: int | None = None) -> Space:
    if model.vectors is None and model.record.method in SEGMENTERS:
        raise NoVectors(
            _("{name} is a segmenter with no vectors. Use it to split Chinese into words.", name=name), "segment"
        )
    if model.vectors is None:
        raise NoVectors(_("{name} counts words, and has no vectors. Use it to predict the next word.", name=name))
    if model.items:
        return _text_space(model, name, limit)
    words = model.words[:limit]
    vectors = model.vectors[:limit]
    warnings = model.record.warnings + model.record.advice
    space = Space(name, words, vectors, warnings, subwords=subwords_of(model, name), counts=model.counts[:limit])
    space.record = model.record
    space.size_advice = _size_advice(model.record)
    return space


def _text_space(model: Model, name: str, limit: int | None) -> TextSpace:
    assert model.items and model.vectors is not None
    options = model.record.options
    space = TextSpace(
        name,
        model.items.texts[:limit],
        model.vectors[:limit],
        columns={title: values[:limit] for title, values in model.items.columns.items()},
        id_column=model.items.id_column,
        embedding=Embedding(**{key: options[key] for key in Embedding.specs() if key in options}),  # type: ignore[arg-type]
        words=model.words[:limit],
    )
    removed = model.arrays.get(REMOVED, np.empty((0, space.dimensions)))
    if removed.shape[1:] != (space.dimensions,):
        raise damaged(name, "its directions and vectors do not match")
    space.removed = list(removed.astype(np.float32))
    space.record = model.record
    return space


def as_model(space: TextSpace) -> Model:
    """Return a space of texts as it is saved. It holds the texts, and so names no file that they came from."""
    arrays = {REMOVED: np.array(space.removed)} if space.removed else {}
    record = Record(
        method=TEXTS_METHOD,
        options=space.embedding.values() | ({REMOVED: len(space.removed)} if space.removed else {}),
        corpus=space.record.corpus if space.record else space.name,
        tokens=sum(len(text.split()) for text in space.texts),
        seconds=space.record.seconds if space.record else 0,
        vocabulary=len(space),
        dimensions=space.dimensions,
        warnings=space.record.warnings if space.record else space.warnings,
    )
    items = Items(space.texts, {name: column.values for name, column in space.columns.items()}, space.id_column)
    return Model(record, space.words, np.ones(len(space), np.int64), space.vectors, arrays, items)


def _size_advice(record: Record) -> str:
    """Training on a small corpus puts this last among the warnings about the text."""
    method = METHODS.get(record.method)
    if method and method.has_vectors and record.tokens < ENOUGH_FOR_ANALOGIES and record.warnings:
        return record.warnings[-1]
    return ""
