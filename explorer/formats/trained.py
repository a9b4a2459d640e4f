"""A model that Lexiscope trained, opened as a space."""

from explorer.formats.source import Source
from explorer.space import Space
from trainers.base.errors import UserError
from trainers.model import SUFFIX, is_model, load_model


def sniff(source: Source) -> bool:
    return is_model(source.head)


def read(source: Source) -> Space:
    if source.stream.compressed:
        raise UserError(f"{source.name} is a Lexiscope model inside a compressed file. Unpack it and open that.")
    model = load_model(source.path)
    words, vectors = model.words[: source.limit], model.vectors[: source.limit]
    return Space(source.name.removesuffix(SUFFIX), words, vectors, model.record.warnings)
