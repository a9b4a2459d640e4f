"""Reads the texts of all the groups as one, and finds the context of every use of every word in one common space.

The space is PPMI + SVD of the pooled text. It knows nothing of the groups, so it cannot favour the real ones over
shuffled ones, and it does not depend on the seed of the study. The context of a use is the sum of the centred unit
vectors of the words around it in its sentence, with common words weighed down, at length 1.

The text is read in stretches from a temporary file, so memory follows the vocabulary and `_MOST_ENTRIES`.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.documents import AS_DEALT, Deck, Hand
from explorer.features.compare.occurrences import SCALE, Occurrences
from explorer.space.space import Floats
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import LINE_END, Corpus, Tokens
from trainers.corpus.options import CorpusOptions
from trainers.models.counting.ppmi import Ppmi, PpmiOptions
from trainers.segment.spacing import Spacer

_DIMENSIONS = 64
_WORDS_A_DIMENSION = 10  # with fewer, the space would tell every word apart and group none
WINDOW = 5
MOST_PARTS = 64  # in a group
_MOST_ENTRIES = 2_000_000  # the rarest words are left out until the rest fit
_COMMON = 1e-3  # a word with this share of the text weighs half as much as a rare one
_ROUNDS = 20  # of the SVD; after the usual 6 its last directions still depend on where it started
_PAIR_MEMORY = 400  # MB
_STRETCH = 1 << 14


def find_occurrences(
    deck: Deck, reading: CorpusOptions, folder: Path, report: Report = silent, seed: int = 0
) -> Occurrences:
    """Count each word's uses, and average their contexts, in each part of each group. `folder` is for scratch files."""
    from trainers.corpus.reading import read_corpus  # loads numba

    parts = [(group, part) for group, hand in enumerate(deck.hands) for part in _in_runs(hand)]
    paths = [folder / f"part {at}" for at in range(len(parts))]
    for (_group, part), path in zip(parts, paths, strict=True):
        report(Progress(_("Reading the texts")))
        deck.write(part, path)
    words = sum(piece.words for hand in deck.hands for piece in hand)
    values = {name: getattr(reading, name) for name in CorpusOptions.specs()} | AS_DEALT
    values |= {"held_out": 0, "min_count": max(min(5, reading.min_count), words // 1_000_000)}
    values |= {"dimensions": _DIMENSIONS, "window": WINDOW, "iterations": _ROUNDS, "memory": _PAIR_MEMORY, "seed": seed}
    options = PpmiOptions.from_values(values)

    with read_corpus(paths, options, report, Spacer(options)) as corpus:
        vectors = _common_space(corpus, options, report)
        kept = int(np.count_nonzero(corpus.counts.clip(max=len(parts)).cumsum() <= _MOST_ENTRIES))
        group_of = {path.name: group for (group, _part), path in zip(parts, paths, strict=True)}
        groups, sizes, rows, counts, contexts = [], [], [], [], []
        for name, start, stop in corpus.spans():
            size, uses, sums = _sum_contexts(corpus, start, stop, vectors, kept, report)
            if size:
                used = np.flatnonzero(uses)
                groups.append(group_of[name])
                sizes.append(size)
                rows.append(used)
                counts.append(uses[used].astype(np.int32))
                contexts.append(np.rint(SCALE * sums[used] / uses[used, None]).astype(np.int8))
    for path in paths:
        path.unlink()

    all_rows = np.concatenate(rows)
    order = np.argsort(all_rows, kind="stable")
    return Occurrences(
        words=corpus.words[:kept],
        texts=deck.texts,
        is_cut=deck.is_cut,
        groups=np.array(groups, np.int32),
        sizes=np.array(sizes, np.int64),
        starts=np.searchsorted(all_rows[order], np.arange(kept + 1)).astype(np.int64),
        parts=np.repeat(np.arange(len(rows), dtype=np.int32), list(map(len, rows)))[order],
        counts=np.concatenate(counts)[order],
        contexts=np.concatenate(contexts)[order],
    )


def _in_runs(hand: Hand) -> Iterator[Hand]:
    """Yield each text alone, or runs of neighbouring texts if there are too many. No text is divided."""
    for run in np.array_split(np.arange(len(hand)), min(len(hand), MOST_PARTS)):
        yield hand[run[0] : run[-1] + 1]


def _common_space(corpus: Corpus, options: PpmiOptions, report: Report) -> Floats:
    """Return what each word adds to a context, and two rows of zeros for a rare word and the end of a line."""
    learner = Ppmi(corpus, options, report)
    for done in learner.steps():
        report(Progress(_("Making a common space"), done))
    vectors = learner.finish().vectors
    assert vectors is not None
    vectors = vectors[:, : max(4, len(vectors) // _WORDS_A_DIMENSION)]
    shares = corpus.counts / corpus.token_count
    weights = _COMMON / (_COMMON + shares)
    vectors = _unit(vectors)
    vectors = _unit(vectors - np.average(vectors, axis=0, weights=shares * weights).astype(np.float32))
    return np.pad(vectors * weights[:, None], ((0, 2), (0, 0))).astype(np.float32)


def _unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.asarray(vectors / lengths.clip(min=1e-6)[:, None])


def _sum_contexts(
    corpus: Corpus, start: int, stop: int, vectors: Floats, kept: int, report: Report
) -> tuple[int, NDArray[np.int64], NDArray[np.float64]]:
    """Return the length of a part in words, and for each of the `kept` words its uses and the sum of their contexts."""
    from scipy import sparse

    size = 0
    uses = np.zeros(kept, np.int64)
    sums = np.zeros((kept, vectors.shape[1]))
    for at in range(start, stop, _STRETCH):
        report(Progress(_("Collecting contexts"), at / corpus.length))
        end = min(stop, at + _STRETCH)
        before = min(WINDOW, at - start)
        after = min(WINDOW, stop - end)
        tokens = corpus.tokens(at - before, end + after)
        tokens = np.pad(tokens, (WINDOW - before, WINDOW - after), constant_values=LINE_END)
        own = tokens[WINDOW:-WINDOW]
        size += int(np.count_nonzero(own != LINE_END))
        places = WINDOW + np.flatnonzero((own >= 0) & (own < kept))
        words, which = np.unique(tokens[places], return_inverse=True)
        ones = np.ones(len(places), np.float32)
        by_word = sparse.csr_array((ones, (which, np.arange(len(places)))), shape=(len(words), len(places)))
        uses[words] += np.bincount(which)
        sums[words] += by_word @ _contexts_at(tokens, places, vectors)
    return size, uses, sums


def _contexts_at(tokens: Tokens, places: NDArray[np.intp], vectors: Floats) -> Floats:
    """Return the context of the token at each place. It has no length if no known word is near."""
    from scipy import sparse

    sentences = np.cumsum(tokens == LINE_END)
    near = places[:, None] + np.delete(np.arange(-WINDOW, WINDOW + 1), WINDOW)
    is_inside = sentences[near] == sentences[places, None]
    starts = np.arange(len(places) + 1) * 2 * WINDOW
    entries = is_inside.ravel().astype(np.float32), tokens[near].ravel() % len(vectors), starts
    return _unit(sparse.csr_array(entries, shape=(len(places), len(vectors))) @ vectors)
