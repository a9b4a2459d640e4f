"""The .kv and .model files of gensim 3 and 4, and a pickled dict of vectors. gensim is not needed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.formats.files.source import Source
from explorer.formats.parts import npy
from explorer.formats.parts.matrices import as_floats, collect, collect_subwords, composed, in_blocks
from explorer.formats.parts.pickles import as_array, as_token, attributes, entries, is_pickle, unpickle
from explorer.formats.parts.word_files import WordFile, tokens_of, whole_numbers
from explorer.formats.rows import limits
from explorer.formats.rows.collector import Collector
from explorer.space.space import Space
from trainers.base.errors import UserError, counted
from trainers.base.wording import _
from trainers.text.archives import Archive, is_archive

_FLOATS = re.compile(rb"(?s)\(G.{8}G")  # how a list of them begins


class _Matrix(NamedTuple):
    shape: tuple[int, ...]
    blocks: Iterable[np.ndarray]


def sniff(source: Source) -> bool:
    header = npy.header_in(source)  # np.save of a dict pickles it
    holds_vectors = b"gensim" in source.head[:300] or b"numpy" in source.head or _FLOATS.search(source.head)
    return header.dtype.kind == "O" and not header.shape if header else is_pickle(source) and bool(holds_vectors)


def read(source: Source) -> Space:
    header = npy.header_in(source)
    source.stream.seek(header.start if header else 0)
    root = unpickle(source)
    if header and isinstance(inside := as_array(root), list) and inside:
        root = inside[0]
    if entries(root):
        return _from_dict(source, entries(root))
    prefix = "wv." if "wv" in attributes(root) else ""
    saved = attributes(attributes(root)["wv"] if prefix else root)
    listed = next((saved[name] for name in ("index_to_key", "index2word", "index2entity") if name in saved), None)
    if (listed := as_array(listed)) is None:
        raise _no_vectors(source)
    words = WordFile(tokens_of(listed))
    words.counts = _counts(saved, words.tokens)
    with ExitStack() as opened:
        return _from_attributes(source, words, saved, prefix, opened)


def _counts(saved: dict[str, Any], tokens: list[bytes]) -> NDArray[np.int64] | None:
    """gensim 4 keeps an array of counts, and gensim 3 an object for each word."""
    array = as_array(entries(saved.get("expandos")).get("count"))
    if isinstance(array, np.ndarray) and array.ndim == 1 and array.dtype.kind in "iu":
        return array[: len(tokens)].astype(np.int64)
    vocabulary = entries(saved.get("vocab"))
    found = {as_token(word): as_token(attributes(facts).get("count")) for word, facts in vocabulary.items()}
    return whole_numbers([found.get(token, b"") for token in tokens])


def _from_attributes(source: Source, words: WordFile, saved: dict[str, Any], prefix: str, opened: ExitStack) -> Space:
    def matrix(*names: str) -> _Matrix | None:
        for name in names:
            if isinstance(array := as_array(saved.get(name)), np.ndarray) and array.ndim == 2:
                return _Matrix(array.shape, in_blocks(array)) if array.dtype.kind == "f" else None
            if name.encode() in tokens_of(as_array(saved.get("__numpys")) or []):
                return _companion(source, prefix + name, opened)
        return None

    subwords = None
    lengths = [saved.get(name) for name in ("min_n", "max_n")]
    if all(isinstance(length, int) for length in lengths) and lengths[1]:
        if not saved.get("compatible_hash"):
            words.warnings.append(_("This model's n-grams come from an old gensim, so unknown words get no vectors."))
        elif (table := matrix("vectors_ngrams")) and table.shape[0]:
            subwords = collect_subwords(source, table.blocks, table.shape, *lengths)  # type: ignore[arg-type]
    finished = matrix("vectors", "syn0")
    vectors = finished or matrix("vectors_vocab")  # gensim 4 leaves it to the reader to add the n-grams
    if vectors is None or (subwords and subwords.table.shape[1] != vectors.shape[1]):
        raise _no_vectors(source)
    if vectors.shape[0] != len(words.tokens):
        raise UserError(
            _(
                "{name} lists {words} for {vectors}. They do not match: copy the model again, together with its own "
                ".npy files.",
                name=source.name,
                words=counted(len(words.tokens), "word"),
                vectors=counted(vectors.shape[0], "vector"),
            )
        )
    blocks = composed(vectors.blocks, words.tokens, subwords) if subwords and not finished else vectors.blocks
    return collect(source, words, blocks, vectors.shape[1]).finish(subwords)


def _companion(source: Source, attribute: str, opened: ExitStack) -> _Matrix:
    """A large array lies beside the pickle. Its name is built from ours, and never taken from the file."""
    beside = source.item.beside()
    stems = [source.name, source.name.rpartition(".")[0]]
    endings = [".npy", ".npz", ".npy.gz", ".npy.bz2", ".npy.xz"]
    names = [name for stem in stems for ending in endings if (name := f"{stem}.{attribute}{ending}") in beside]
    if not names:
        raise UserError(
            _(
                "{name} keeps its vectors in {name}.{attribute}.npy, which is not beside it. "
                "Copy that file into the same folder. If the model was renamed, rename that file to match.",
                name=source.name,
                attribute=attribute,
            )
        )
    array = opened.enter_context(source.request.open(beside[names[0]]))
    if is_archive(array.head):
        for member in list(Archive(array.stream, array.item))[:1]:
            array = opened.enter_context(source.request.open(member))
    header = npy.header_in(array)
    if not (header and header.is_matrix):
        raise UserError(
            _(
                "{file} should hold the vectors of {name}, but is no matrix. Copy it again.",
                file=names[0],
                name=source.name,
            )
        )
    limits.check_dimensions(names[0], header.shape[1])
    return _Matrix(header.shape, npy.blocks(array, header))


def _from_dict(source: Source, vectors: dict[Any, Any]) -> Space:
    def arrays() -> Iterator[np.ndarray | None]:
        for value in map(as_array, vectors.values()):
            if isinstance(value, list) and all(isinstance(number, float) for number in value):
                value = np.array(value)
            yield value if isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.kind == "f" else None

    first = next(arrays())
    if first is None:
        raise _no_vectors(source)
    rows = Collector(source, len(first), "row", len(vectors))
    for place, (token, vector) in enumerate(zip(tokens_of(list(vectors)), arrays(), strict=True), 1):
        if vector is None or len(vector) != len(first):
            rows.skip(place, _("without {numbers}", numbers=counted(len(first), "number")), token)
        else:
            rows.add([token], as_floats(vector[None]), np.array([place]))
        source.stream.report_progress()
    return rows.finish()


def _no_vectors(source: Source) -> UserError:
    return UserError(
        _(
            "{name} is a Python pickle, but not of gensim's word vectors or of a dict of vectors. "
            "Export the vectors as word2vec text and open that.",
            name=source.name,
        )
    )
