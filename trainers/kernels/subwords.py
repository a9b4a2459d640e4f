"""Averages each word's own vector with those of its n-grams, at compiled speed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel
from trainers.corpus.subwords import Subwords

Floats = NDArray[np.float32]


def with_ngrams(own: Floats, words: Sequence[bytes], subwords: Subwords) -> Floats:
    assert own.shape == (len(words), subwords.table.shape[1]) and len(subwords.table)
    text = np.frombuffer(b"".join([b"<%b>" % word for word in words]), np.uint8)
    ends = np.cumsum([len(word) + 2 for word in words], dtype=np.int64)
    vectors, table = np.array(own, np.float32, order="C"), subwords.table.view()
    table.flags.writeable = False  # numba would compile once for each kind
    _average(vectors, text, ends, table, subwords.shortest, subwords.longest)
    return vectors


@kernel
def _average(
    vectors: Floats, text: NDArray[np.uint8], ends: NDArray[np.int64], table: Floats, shortest: int, longest: int
) -> None:
    begin = 0
    for word in range(len(ends)):
        end, parts = ends[word], 1
        for start in range(begin, end):
            if text[start] & 0xC0 == 0x80:  # inside a character
                continue
            code, length = 2166136261, 0
            for at in range(start, end):
                code = ((code ^ (text[at] | 0xFFFFFF00 * (text[at] > 127))) * 16777619) & 0xFFFFFFFF
                if at + 1 < end and text[at + 1] & 0xC0 == 0x80:
                    continue
                length += 1
                if length > longest:
                    break
                if length >= shortest and (length > 1 or (start > begin and at + 1 < end)):
                    parts, bucket = parts + 1, code % len(table)
                    for i in range(vectors.shape[1]):
                        vectors[word, i] += table[bucket, i]
        for i in range(vectors.shape[1]):
            vectors[word, i] /= parts
        begin = end
