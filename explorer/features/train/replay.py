"""The snapshots of one run, and its map at any moment between them."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.scene import Cloud, Scene
from explorer.features.train.watching import Snapshot
from explorer.space.space import Floats
from trainers.base.wording import _, joined

_MOST_BYTES = 100_000_000  # of vectors, which let any word be watched afterwards
_COLOURS = 8
_NEAREST = 5  # mapped words that place a rarer one
_MOST_LABELS = 60
_STRETCH = (2, 1)  # the pane is wide and low


class Replay:
    def __init__(self) -> None:
        self.snapshots: list[Snapshot] = []
        self._rows: dict[str, int] = {}
        self._colours: NDArray[np.uint8] = np.empty(0, np.uint8)
        self._found: dict[tuple[float, int], NDArray[np.intp]] = {}  # the nearest mapped words, by epoch and row

    @property
    def end(self) -> float:
        """Return the epoch of the latest snapshot."""
        return self.snapshots[-1].epoch if self.snapshots else 0.0

    @property
    def has_map(self) -> bool:
        return bool(self.snapshots and len(self.snapshots[-1].points))

    def add(self, snapshot: Snapshot) -> None:
        """A long run is thinned where its snapshots lie closest, and keeps its first and its latest."""
        if self.snapshots and snapshot.words == self.snapshots[0].words:
            snapshot = snapshot._replace(words=self.snapshots[0].words)  # one list serves them all
        else:
            self.snapshots = []
            self._found = {}
            self._rows = {word: row for row, word in enumerate(snapshot.words)}
        kept = [one for one in self.snapshots if one.epoch < snapshot.epoch] + [snapshot]
        while len(kept) > 2 and sum(one.units.nbytes for one in kept) > _MOST_BYTES:
            epochs = np.array([one.epoch for one in kept])
            del kept[1 + int(np.argmin(epochs[2:] - epochs[:-2]))]
        self.snapshots = kept
        self._found = {key: nearest for key, nearest in self._found.items() if key[0] < snapshot.epoch}
        if self.has_map:
            self._colours = clumps(snapshot.points, self._colours)

    def snapshot_at(self, epoch: float) -> Snapshot:
        """Return the one that is nearest in time."""
        return min(self.snapshots, key=lambda snapshot: abs(snapshot.epoch - epoch))

    def scene(self, epoch: float, watched: Sequence[str]) -> Scene:
        """Return the map at that epoch, on which each word is on the straight line between its two snapshots."""
        after = min(bisect_right([one.epoch for one in self.snapshots], epoch), len(self.snapshots) - 1)
        earlier = self.snapshots[max(0, after - 1)]
        later = self.snapshots[after]
        share = float(np.interp(epoch, [earlier.epoch, later.epoch], [0, 1]))
        count = len(later.points)
        rows = list(dict.fromkeys(self._rows[word] for word in watched if word in self._rows))
        rarer = [row for row in rows if row >= count]
        points = (1 - share) * self._points(earlier, rarer) + share * self._points(later, rarer)
        colours = [self._colours[self._nearest(self.snapshots[-1], row)[0]] for row in rarer]
        words = [*later.words[:count], *(later.words[row] for row in rarer)]
        notes = [
            _(
                "t-SNE of the {count} commonest words, stretched horizontally and coloured by final position.",
                count=count,
            )
        ]
        if rarer:
            notes.append(_("A rarer word is placed beside its nearest neighbour among them."))
        return Scene(
            cloud=Cloud(points, words, np.append(self._colours, colours).astype(np.uint8), most_labels=_MOST_LABELS),
            chosen=tuple(row if row < count else count + rarer.index(row) for row in rows),
            caption=joined(" ", notes),
        )

    def _points(self, snapshot: Snapshot, rarer: Sequence[int]) -> Floats:
        """Return the map with some rarer words after it. All are scaled to one size, so that none seems to zoom."""
        points = np.vstack([snapshot.points, *(self._place(snapshot, row) for row in rarer)])
        return np.asarray(points * _STRETCH / (snapshot.points.std() or 1), np.float32)

    def _nearest(self, snapshot: Snapshot, row: int) -> NDArray[np.intp]:
        key = snapshot.epoch, row
        if key not in self._found:
            mapped = snapshot.units[: len(snapshot.points)].astype(np.float32)
            cosines = np.einsum("ij,j->i", mapped, snapshot.units[row].astype(np.float32))  # BLAS's threads would spin
            self._found[key] = np.argsort(-cosines, kind="stable")[:_NEAREST]
        return self._found[key]

    def _place(self, snapshot: Snapshot, row: int) -> Floats:
        """Return a mean of the nearest words' points, in which those far from the rest hardly count."""
        points = snapshot.points[self._nearest(snapshot, row)]
        closeness = 1 / (1 + ((points[:, None] - points) ** 2).sum(axis=2))
        weights = closeness / np.arange(1, len(points) + 1)
        best = weights[weights.sum(axis=1).argmax()]
        return np.asarray(np.average(points, axis=0, weights=best), np.float32)


def clumps(points: Floats, earlier: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Group the points by k-means, going on from the earlier groups so that most words keep their colour."""
    numbers = earlier if len(earlier) == len(points) else np.arange(len(points)) % _COLOURS
    for _round in range(10):
        centres = [
            points[numbers == number].mean(axis=0) if number in numbers else points[number % len(points)]
            for number in range(_COLOURS)
        ]
        numbers = ((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
    return np.asarray(numbers, np.uint8)
