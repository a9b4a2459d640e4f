"""Joins a list of words with a matrix that arrives in blocks."""

from collections.abc import Iterable, Iterator

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.parts.word_files import WordFile
from explorer.formats.rows import limits
from explorer.formats.rows.collector import Collector
from explorer.formats.rows.matrix import GrowingMatrix
from explorer.space.frequency import are_counts
from explorer.space.space import Floats
from trainers.base.errors import UserError
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Progress
from trainers.base.wording import _
from trainers.corpus.subwords import Subwords


def as_floats(block: np.ndarray) -> Floats:
    with np.errstate(all="ignore"):  # what overflows becomes infinity, which is reported
        return np.ascontiguousarray(block, np.float32)


def in_blocks(matrix: np.ndarray) -> Iterator[np.ndarray]:
    return (matrix[start : start + 4096] for start in range(0, len(matrix), 4096))


def collect(source: Source, words: WordFile, blocks: Iterable[np.ndarray], dimensions: int) -> Collector:
    tokens = words.tokens
    rows = Collector(source, dimensions, "row", len(tokens))
    rows.shows_texts = words.shows_texts
    rows.warnings += words.warnings
    if words.counts is not None and len(words.counts) == len(tokens) and are_counts(words.counts):
        rows.counts = words.counts
    for block in blocks:
        start = rows.seen
        stop = min(len(tokens), rows.seen + len(block))
        columns = {name: cells[start:stop] for name, cells in words.columns.items()}
        rows.add(tokens[start:stop], as_floats(block[: stop - start]), np.arange(start, stop) + 1, columns)
        source.request.report(Progress(_("Reading {name}", name=source.name), stop / max(1, len(tokens))))
        if rows.full:
            return rows
    if rows.seen < len(tokens):
        rows.warn_cut_short(_("after row {seen:,} of {count:,}", seen=rows.seen, count=len(tokens)))
    return rows


def collect_subwords(
    source: Source, blocks: Iterable[np.ndarray], shape: tuple[int, ...], shortest: int, longest: int, hashes: int = 0
) -> Subwords:
    """Read the whole table of n-grams, since any word may need any row of it."""
    if not 0 <= min(shortest, longest) <= max(shortest, longest) <= limits.NGRAM_LENGTH:
        raise UserError(
            _("{name} is damaged: its n-grams have impossible lengths. Download it again.", name=source.name)
        )
    table = GrowingMatrix(shape[1], source.request.shelf)
    count = 0
    for block in map(as_floats, blocks):
        if not np.isfinite(block).all():
            raise UserError(
                _("{name} has n-gram vectors that are not numbers. Train or download it again.", name=source.name)
            )
        table.append(block, shape[0])
        count += len(block)
        if table.bytes_in_memory > limits.SMALL:
            limits.check_memory(source.name, 4 * shape[1] * (shape[0] - count))
    if count < shape[0]:
        raise UserError(
            _(
                "{name} is cut short inside its table of n-grams, so no word's vector can be completed. "
                "Download it again.",
                name=source.name,
            )
        )
    return Subwords(shortest, longest, table.finish(), hashes=hashes)


def composed(
    blocks: Iterable[np.ndarray], tokens: list[bytes], subwords: Subwords, bare: bytes = b""
) -> Iterator[Floats]:
    """Average each word's own row with its n-grams' rows. The word `bare` has no n-grams."""
    with one_at_a_time:
        from trainers.models.word2vec.fasttext_kernels import with_ngrams

    done = 0
    for own in map(as_floats, blocks):
        words = tokens[done : done + len(own)]
        vectors = with_ngrams(own[: len(words)], [word[: limits.TOKEN_BYTES] for word in words], subwords)
        if bare in words:
            vectors[words.index(bare)] = own[words.index(bare)]
        done += len(own)
        yield vectors
