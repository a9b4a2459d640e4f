"""Reads and writes a fastText model (.bin), which is little-endian and unpadded:

    int32 magic, version;  12 x int32 settings;  float64 threshold
    int32 entries, words, labels;  int64 tokens, pruned
    each entry: its bytes, NUL, int64 count, int8 type;  each pruned n-gram: 2 x int32
    bool quantised;  int64 rows, columns;  float32 rows for the words, then for the buckets of n-grams

A word's vector is the mean of its own row and its n-grams' rows.

The first layout, of 2016, lacks the magic number, the version, `pruned` and `quantised`. floret's has two more
settings after the eleventh: its mode, and the number of hashes for each n-gram.
"""

import io
import re
import struct
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.parts import npy
from explorer.formats.parts.matrices import collect, collect_subwords, composed
from explorer.formats.parts.word_files import WordFile
from explorer.formats.rows import limits
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.extras import one_at_a_time
from trainers.base.files import written_aside
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.catalog import subwords_of
from trainers.corpus.subwords import Subwords
from trainers.model import Model
from trainers.models.word2vec.fasttext import FastTextOptions

_FLAG = struct.Struct("<?")
_SHAPE = struct.Struct("<qq")
_FLOAT = np.dtype("<f4")
# In fastText's own files these bytes are the rate of updates and the low half of a float64, which is never so small.
_FLORET_SETTINGS = re.compile(rb"[\1\2]\0\0\0[\1-\4]\0\0\0")
_FLORET_MODE = 2
_LINE_END = b"</s>"
_SUPERVISED = 3
_MAGIC = 793712314
_SIGNATURE = struct.pack("<i", _MAGIC)
_VERSION = 12
_SKIPGRAM = 2
_LOSSES = {"hs": 1, "ns": 2}
_BLOCK = 1 << 16


class _Header(NamedTuple):
    size: int  # in bytes
    version: int  # 0 for the first layout
    dimensions: int
    loss: int
    kind: int
    buckets: int
    shortest: int
    longest: int
    hashes: int  # for each n-gram in floret's own mode, and otherwise 0
    entries: int
    words: int
    labels: int
    pruned: int


def sniff(source: Source) -> bool:
    """The first layout has no magic number, and is told by settings and counts that fit together."""
    if source.head.startswith(_SIGNATURE):
        return True
    header = _header(source.head)
    if header is None:
        return False
    has_settings = header.loss in (1, 2, 3) and header.kind in (1, 2, 3) and header.dimensions > 0
    return has_settings and header.entries == header.words + header.labels > 0


def read(source: Source) -> Space:
    header = _header(source.head)
    if header is None:
        raise _cut_short(source)
    count = header.words
    dimensions = header.dimensions
    buckets = header.buckets
    limits.check_dimensions(source.name, dimensions)
    source.stream.seek(header.size)
    tokens, counts = _entries(source, header.entries)
    source.stream.seek(8 * max(0, header.pruned), io.SEEK_CUR)
    quantised = _unpack(source, _FLAG)[0] if header.version else False
    if quantised or header.pruned >= 0:
        raise UserError(
            _("{name} is a quantised fastText model (.ftz). Open its .bin or .vec file instead.", name=source.name)
        )
    fits = _unpack(source, _SHAPE) == (count + buckets, dimensions) and 0 <= count <= header.entries
    if not fits or buckets < 0 or (header.hashes and not buckets):
        raise _damaged(source)
    words = WordFile(tokens[:count], counts=np.frombuffer(counts, "<i8")[:count])  # the rest are a classifier's labels
    is_early_classifier = header.version < _VERSION and header.kind == _SUPERVISED  # these use no n-grams
    start = source.stream.tell()
    subwords = None
    if header.hashes or (buckets and header.longest and not is_early_classifier):
        table = npy.blocks(source, npy.Header((buckets, dimensions), False, _FLOAT, start + 4 * dimensions * count))
        shape = buckets, dimensions
        subwords = collect_subwords(source, table, shape, header.shortest, header.longest, header.hashes)
    blocks = npy.blocks(source, npy.Header((count, dimensions), False, _FLOAT, start))
    if subwords and subwords.hashes:
        blocks = _floret_vectors(blocks, words.tokens, subwords)
    elif subwords:
        blocks = composed(blocks, words.tokens, subwords, bare=_LINE_END)
    return collect(source, words, blocks, dimensions).finish(subwords)


def _header(head: bytes) -> _Header | None:
    """Read the header of any of the three layouts, or return None if the file is too short for it."""
    stream = io.BytesIO(head)

    def take(layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, stream.read(struct.calcsize(layout)))

    try:
        version = take("<4xi")[0] if head.startswith(_SIGNATURE) else 0
        settings = take("<i20x5i")
        hashes = 0
        if _FLORET_SETTINGS.match(head, stream.tell()):
            mode, each = take("<2i")
            hashes = each if mode == _FLORET_MODE else 0
        counts = take("<12x3i8x")
        pruned = take("<q")[0] if version else -1
    except struct.error:
        return None
    return _Header._make((stream.tell(), version, *settings, hashes, *counts, pruned))


def _floret_vectors(blocks: Iterable[np.ndarray], tokens: list[bytes], subwords: Subwords) -> Iterator[np.ndarray]:
    """Average the rows of each word's n-grams. floret uses a word's own row only for the first word."""
    with one_at_a_time:
        from trainers.models.word2vec.fasttext_kernels import sum_rows

    done = 0
    for own in blocks:
        words = tokens[done : done + len(own)]
        ngrams = [[] if word == _LINE_END else subwords.ngrams(word.decode("utf-8", "replace")) for word in words]
        sizes = subwords.hashes * np.array([len(some) for some in ngrams], np.int64)
        rows = subwords.floret_rows(list(chain.from_iterable(ngrams)))
        sums = sum_rows(subwords.table, np.cumulative_sum(sizes, include_initial=True), rows.ravel())
        if not done and words:
            sums[0] += own[0]
            sizes[0] += 1
        done += len(own)
        yield sums / np.maximum(1, sizes)[:, None]


def _entries(source: Source, count: int) -> tuple[list[bytes], bytearray]:
    """Return the dictionary's words, and their counts as stored."""
    tokens: list[bytes] = []
    counts = bytearray()
    while len(tokens) < count:
        data = source.stream.peek(1 << 20)
        at = 0
        while len(tokens) < count and 0 <= (end := data.find(b"\0", at)) <= len(data) - 10:
            if end == at:
                raise _damaged(source)
            tokens.append(data[at:end])
            counts += data[end + 1 : end + 9]
            at = end + 10
        if not at:
            raise _cut_short(source)
        source.stream.seek(at, io.SEEK_CUR)
        source.stream.report_progress()
    return tokens, counts


def _unpack(source: Source, layout: struct.Struct) -> tuple[int, ...]:
    if len(data := source.stream.read(layout.size)) < layout.size:
        raise _cut_short(source)
    return layout.unpack(data)


def _cut_short(source: Source) -> UserError:
    return UserError(
        _("{name} is a fastText model that is cut short before its vectors. Download it again.", name=source.name)
    )


def _damaged(source: Source) -> UserError:
    return UserError(
        _("{name} is a fastText model whose parts do not fit together. Download it again.", name=source.name)
    )


def write_fasttext(model: Model, name: str, path: Path, report: Report = silent) -> None:
    """Write the .bin that fastText loads. The output table, which only further training would use, is zeros."""
    from trainers.models.word2vec.fasttext_kernels import ngram_hashes, sum_rows

    subwords = subwords_of(model, name)
    words = [word.encode().replace(b"\0", b"?") for word in model.words]
    if subwords is None or model.vectors is None:
        raise UserError(
            _("{name} has no subwords, so it cannot be a fastText model. Train with the method fasttext.", name=name)
        )
    options = FastTextOptions.from_values(model.record.options)
    buckets = subwords.buckets
    size = subwords.table.shape[1]
    starts, codes = ngram_hashes(words, subwords.shortest, subwords.longest)
    own = model.vectors * (1 + np.diff(starts)[:, None]) - sum_rows(
        subwords.table, starts, subwords.rows(codes % buckets)
    )
    if _LINE_END in words:  # fastText gives this one word no n-grams
        own[words.index(_LINE_END)] = model.vectors[words.index(_LINE_END)]
    settings = (
        *(size, options.window, options.epochs, options.min_count, options.negatives, 1, _LOSSES[options.loss]),
        *(_SKIPGRAM, buckets, subwords.shortest, subwords.longest, 100, options.subsample),
    )
    with written_aside(path) as stream:
        stream.write(struct.pack("<2i12id", _MAGIC, _VERSION, *settings))
        stream.write(struct.pack("<3i2q", len(words), len(words), 0, model.record.tokens, -1))
        stream.writelines(word + struct.pack("<xqb", count, 0) for word, count in zip(words, model.counts, strict=True))
        stream.write(struct.pack("<?2q", False, len(words) + buckets, size) + own.astype("<f4").tobytes())
        for start in range(0, buckets, _BLOCK):
            report(Progress(_("Saving"), start / buckets))
            rows = subwords.rows(np.arange(start, min(start + _BLOCK, buckets)))
            stream.write(subwords.table[rows].astype("<f4").tobytes())
        stream.write(struct.pack("<?2q", False, len(words), size) + bytes(4 * own.size))
