"""Gives a script a space: from a file, from arrays, from a dict or from gensim."""

import os
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from explorer.api.arrays import space_of
from explorer.api.texts import TextVectors
from explorer.api.vectors import WordVectors, origin_of
from explorer.features.explore.open_space import OpenSpace
from explorer.features.texts.encoders import encoder_origin
from explorer.formats import bundled
from explorer.formats.files.choices import with_choices
from explorer.formats.overwriting import Inputs
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError
from trainers.base.options import check_count


def load(source: Any, limit: int | None = None, **options: str | int) -> WordVectors:
    """Open "english", "chinese", a vector file, folder or archive, a model, a dict of vectors or gensim's KeyedVectors.

    `limit` keeps only the first words. The options are `encoding`, `word_column` and `vector_column`.
    """
    if not isinstance(source, str | os.PathLike):
        return _from_object(source, limit)
    origin = origin_of(source)
    path = Path(origin).expanduser().absolute() if origin not in bundled.TITLES else None
    if options:
        origin = with_choices(str(origin), **options)
    opened = OpenSpace.read(origin, limit)
    space = _wrapped(opened, path, Inputs.of([origin, *opened.space.files]))
    if limit is None:
        space._origin = encoder_origin(origin)
    return space


def from_arrays(
    words: Iterable[str], vectors: ArrayLike, metadata: Any = None, *, texts: bool | None = None
) -> WordVectors:
    """Make a space of words, or of texts, and a (words, dimensions) array.

    `metadata` is a dict of lists, or a DataFrame. `texts` says whether the items are texts, which may be equal or
    blank. By default their length decides.
    """
    return _wrapped(OpenSpace(space_of(words, vectors, metadata, texts)), None, Inputs())


def _from_object(source: Any, limit: int | None) -> WordVectors:
    if limit is not None:
        check_count(limit, name="limit")
    if isinstance(source, Mapping):
        return from_arrays(list(islice(source, limit)), list(islice(source.values(), limit)))
    keyed = getattr(source, "wv", source)  # a whole model of gensim's keeps them there
    if not hasattr(keyed, "index_to_key") or not hasattr(keyed, "vectors"):
        raise UserError(
            f"A space must be a path, a dict or gensim's KeyedVectors, not {type(source).__name__}. "
            "For words and an array, use from_arrays."
        )
    words = list(map(str, keyed.index_to_key[:limit]))
    counts = getattr(keyed, "expandos", {}).get("count")
    metadata = None if counts is None or len(counts) < len(words) else {"count": counts[: len(words)]}
    return from_arrays(words, keyed.vectors[: len(words)], metadata)


def _wrapped(opened: OpenSpace, path: Path | None, inputs: Inputs) -> WordVectors:
    kind = TextVectors if isinstance(opened.space, TextSpace) else WordVectors
    return kind(opened, path, inputs)
