"""The example that Compare opens on: early against late State of the Union messages, with no training.

The ranking by contexts needs only the occurrences. A word's vector in a period is the mean of its contexts there, as in
the à la carte embedding of Khodak et al. (2018) without its linear map. So the example is made in seconds, and is held
in memory alone.
"""

from contextlib import closing
from pathlib import Path

import numpy as np

from explorer.features.compare.change import ChangeOptions
from explorer.features.compare.comparison import Series
from explorer.features.compare.contexts import find_occurrences
from explorer.features.compare.documents import Deck, year_in
from explorer.features.compare.noise import Noise, NoiseOptions, fingerprint
from explorer.features.compare.occurrences import SCALE, Occurrences
from explorer.features.compare.state import ADDRESSES, GroupTraining
from explorer.features.compare.study import scratch_folder
from explorer.places import ASSETS
from explorer.space.space import Space
from trainers.base.progress import Report, silent
from trainers.base.threads import one_blas_thread

PERIODS = {"1790-1872": range(1790, 1873), "1915-2000": range(1915, 2001)}  # the first and last third of the words
_FEWEST_USES = 5  # in a period, for a vector there
_made: dict[tuple[range, ...], Series] = {}  # by the years of the periods


def example_series(report: Report = silent) -> Series:
    """Return the example, which is worked out at the first call that is not cancelled."""
    key = tuple(PERIODS.values())
    if key not in _made:
        paths = sorted((ASSETS / ADDRESSES).glob("*.xz"))
        groups = {name: [path for path in paths if year_in(path.name) in years] for name, years in PERIODS.items()}
        with one_blas_thread():
            series = _untrained_series(groups, GroupTraining(language="en"), report)
            series.rank((0, 1), ChangeOptions(), report)  # it keeps the test, which is the slow part
        _made[key] = series
    return _made[key]


def _untrained_series(groups: dict[str, list[Path]], reading: GroupTraining, report: Report) -> Series:
    """Read the named groups of texts, and give each a space of its words' mean contexts."""
    with closing(Deck(list(groups.values()), reading, report)) as deck, scratch_folder() as folder:
        found = find_occurrences(deck, reading, Path(folder), report)
    spaces = [_mean_contexts(found, group, name) for group, name in enumerate(groups)]
    noise = Noise(NoiseOptions(repeats=0), list(map(fingerprint, spaces)), any(found.is_cut), [], found)
    return Series(spaces, noise)


def _mean_contexts(found: Occurrences, group: int, name: str) -> Space:
    """The vectors are centred, since all the contexts of one period lean the way of its style."""
    from scipy import sparse

    uses = np.where(found.groups[found.parts] == group, found.counts, 0).astype(np.float32)
    by_word = sparse.csr_array((uses, np.arange(len(uses)), found.starts))
    counts = by_word.sum(axis=1).astype(np.int64)
    rows = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts >= _FEWEST_USES)]
    vectors = (by_word[rows] @ found.contexts) / (SCALE * counts[rows, None])
    vectors -= np.average(vectors, axis=0, weights=counts[rows])
    return Space(name, [found.words[row] for row in rows.tolist()], vectors.astype(np.float32), counts=counts[rows])
