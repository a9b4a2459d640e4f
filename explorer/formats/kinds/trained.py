"""A model that Lexiscope trained, opened as a space."""

from pathlib import Path

from explorer.formats.files.source import Source
from explorer.space import Space
from trainers.model import SUFFIX, is_model, load_model


def sniff(source: Source) -> bool:
    return is_model(source.head)


def read(source: Source) -> Space:
    with source.seekable() as file:
        model = load_model(Path(source.name), file)
    words, vectors = model.words[: source.request.limit], model.vectors[: source.request.limit]
    return Space(source.name.removesuffix(SUFFIX), words, vectors, model.record.warnings)
