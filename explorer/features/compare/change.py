"""Lays one space on another by orthogonal Procrustes, and measures how much each word differs between them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Floats, Rows, Space
from trainers.base.errors import UserError, counted
from trainers.base.options import Options, option
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined

_BLOCK = 8192
_LOWEST_FLOOR = 10
_HIGHEST_FLOOR = 100
_STAGE = _("Aligning the spaces")
LARGEST_ROTATION = 8192  # directions; its SVD takes minutes and gigabytes


class TooLittleShared(UserError):
    """The spaces cannot be aligned by their spellings. `cause` says so without the remedy."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        remedy = _(
            "For two languages, align by a dictionary, on the Languages page or with the align command. "
            "For one, use more words or fewer dimensions."
        )
        super().__init__(joined(" ", [cause, remedy]))


@dataclass(frozen=True, eq=False)
class Alignment:
    """The narrower space is padded with zeros, so that no cosine within either space changes."""

    first: Space
    second: Space
    first_rows: Rows  # of the shared words, in the first space's order
    second_rows: Rows
    rotation: Floats  # square, for the first space
    basis: Floats | None  # (width, directions): if the rotation acts only within these, and leaves the rest alone
    cosines: Floats  # of each shared word with itself

    @property
    def width(self) -> int:
        return max(self.first.dimensions, self.second.dimensions)

    def turned(self, units: Floats) -> Floats:
        """Rotate vectors of the first space into the second."""
        if self.basis is None:
            return units @ self.rotation[: self.first.dimensions]
        within = units @ self.basis[: self.first.dimensions]
        result = (within @ self.rotation - within) @ self.basis.T
        result[..., : self.first.dimensions] += units
        return result

    def places(self, rows: Rows) -> Rows:
        """Return where those rows of the first space are among the shared words, or -1."""
        at = np.searchsorted(self.first_rows, rows).clip(max=len(self.first_rows) - 1)
        return np.where(self.first_rows[at] == rows, at, -1)


def padded(vectors: Floats, width: int) -> Floats:
    return np.pad(vectors, ((0, 0), (0, width - vectors.shape[1])))


def shared_rows(first: Space, second: Space) -> tuple[Rows, Rows]:
    """Return the rows of the words that have a direction in both.

    Aliases do not count, since they would count one vector twice.
    """
    places = {word: row for row, word in enumerate(second.words)}
    others = np.fromiter((places.get(word, -1) for word in first.words), np.intp, len(first))
    rows = np.flatnonzero((others >= 0) & (first.norms > 0) & (second.norms[others] > 0))
    return rows, others[rows]


def align(first: Space, second: Space, report: Report = silent) -> Alignment:
    """Align two spaces by the words that they share."""
    report(Progress(_STAGE))
    ours, theirs = shared_rows(first, second)
    if len(ours) < 2:
        raise TooLittleShared(
            _(
                "{first} and {second} share {words}, so they cannot be aligned by their spellings.",
                first=first.name,
                second=second.name,
                words=counted(len(ours), "word"),
            )
        )
    return align_rows(first, second, ours, theirs, report)


def align_rows(first: Space, second: Space, ours: Rows, theirs: Rows, report: Report = silent) -> Alignment:
    """R = U Vᵀ, where U Σ Vᵀ = Aᵀ B, and A and B hold those rows at length 1 (Schönemann 1966)."""
    width = max(first.dimensions, second.dimensions)
    rank = min(len(ours), first.dimensions, second.dimensions)
    if min(width, 2 * rank) > LARGEST_ROTATION:
        raise UserError(
            _(
                "{first} and {second} share {count:,} words in {width:,} dimensions, which is too large to align. "
                "Use at most {most_dimensions:,} dimensions, or at most {most_words:,} words.",
                first=first.name,
                second=second.name,
                count=len(ours),
                width=width,
                most_dimensions=LARGEST_ROTATION,
                most_words=LARGEST_ROTATION // 2,
            )
        )
    blocks = [slice(at, at + _BLOCK) for at in range(0, len(ours), _BLOCK)]

    def product() -> NDArray[np.float64]:
        total = np.zeros((first.dimensions, second.dimensions))
        for block in blocks:
            report(Progress(_STAGE, block.start / len(ours) / 2))
            total += first.unit(ours[block]).T @ second.unit(theirs[block])
        return total

    if 2 * rank >= width:
        margins = (0, width - first.dimensions), (0, width - second.dimensions)
        rotation = _nearest_rotation(np.pad(product(), margins))
        basis = None
    elif rank == len(ours):
        rotation, basis = _rotation_within(first.unit(ours), second.unit(theirs), width)
    elif rank == first.dimensions:
        rotation, basis = _rotation_within(np.eye(rank), product(), width)
    else:
        rotation, basis = _rotation_within(product().T, np.eye(rank), width)
    alignment = Alignment(first, second, ours, theirs, rotation, basis, np.empty(len(ours), np.float32))
    for block in blocks:
        report(Progress(_STAGE, 0.5 + block.start / len(ours) / 2))
        turned = alignment.turned(first.unit(ours[block]))[:, : second.dimensions]
        alignment.cosines[block] = np.einsum("ij,ij->i", turned, second.unit(theirs[block])).clip(-1, 1)
    return alignment


def _nearest_rotation(product: NDArray[np.float64]) -> Floats:
    left, _singular_values, right = np.linalg.svd(product)
    return (left @ right).astype(np.float32)


def _rotation_within(sources: NDArray[Any], targets: NDArray[Any], width: int) -> tuple[Floats, Floats]:
    """Solve for Aᵀ B = sourcesᵀ targets within the span of their rows, which is all that needs to turn.

    Returns the rotation and an orthonormal basis of that span, so the SVD is no larger than twice the rows.
    """
    sources = padded(sources, width).astype(np.float64)
    targets = padded(targets, width).astype(np.float64)
    basis = np.linalg.qr(np.vstack([sources, targets]).T)[0]
    return _nearest_rotation((sources @ basis).T @ (targets @ basis)), basis.astype(np.float32)


@dataclass(frozen=True, kw_only=True)
class ChangeOptions(Options):
    measure: str = option(
        "auto",
        _("Measure"),
        _(
            "'contexts' is how far the words around its uses moved, and needs the texts. "
            "'cosine' is 1 minus the cosine of a word's two vectors, once the spaces are aligned. "
            "'overlap' is the share of its neighbours that differ, among the ranked words. "
            "'auto' is 'contexts' once the texts have been tested, and 'cosine' until then."
        ),
        choices={
            "auto": _("Automatic"),
            "contexts": _("Contexts of use"),
            "cosine": _("Aligned cosine"),
            "overlap": _("Neighbour overlap"),
        },
    )
    floor: int | None = option(
        0,
        _("Minimum count"),
        _(
            "Only words seen so often in both corpora are ranked, where counts are known. The usual is from 10 to "
            "100, by the size of the texts."
        ),
        high=10**9,
        optional=True,
    )
    first: int = option(
        0,
        _("Vocabulary limit"),
        _("Only so many of the commonest words of each space are ranked. It suits files with no counts. 0 takes all."),
        high=10**9,
        advanced=True,
    )
    neighbours: int = option(
        20, _("Neighbours"), _("How many are compared, and listed."), low=1, high=200, advanced=True
    )
    neighbour_floor: int = option(
        20,
        _("Neighbours' minimum count"),
        _("Rarer words have rough vectors, and crowd the lists by chance."),
        high=10**9,
        advanced=True,
    )


def usual_floor(words: int | None) -> int:
    """Return the floor for texts of which the smaller has so many words, if that is known."""
    if words is None:
        return _HIGHEST_FLOOR
    return max(_LOWEST_FLOOR, min(_HIGHEST_FLOOR, round(math.sqrt(words) / 25)))


def common_places(alignment: Alignment, options: ChangeOptions) -> Rows:
    """Return the places of the shared words that pass the floor."""
    sides = (alignment.first, alignment.first_rows), (alignment.second, alignment.second_rows)
    seen = [space.counts[rows] for space, rows in sides if space.counts is not None]
    passes = np.ones(len(alignment.first_rows), bool)
    for space, rows in sides:
        passes &= space.frequency.ranks[rows] < len(space.frequency.among(options.first))
    if passes.sum() < 2:
        raise UserError(
            _("Fewer than two words are among the {first:,} commonest of both. Take more words.", first=options.first)
        )
    if seen and options.floor:
        least = np.min(seen, axis=0)
        if (second_most := int(np.sort(least[passes])[-2])) < options.floor:
            raise UserError(
                _(
                    "Fewer than two words were seen {times} in both corpora. Lower the minimum count to {floor:,} or "
                    "less, or use more text.",
                    times=counted(options.floor, "time"),
                    floor=second_most,
                )
            )
        passes &= least >= options.floor
    return np.flatnonzero(passes)


def changes(alignment: Alignment, places: Rows, options: ChangeOptions, report: Report = silent) -> Floats:
    """Return the change of those shared words. 0 is no change."""
    if options.measure == "cosine":
        return np.asarray(1 - alignment.cosines[places], np.float32)
    from explorer.features.compare.kernels import all_neighbours  # loads numba

    count = min(options.neighbours, max(1, (len(places) - 1) // 2))  # all the words would always overlap fully
    sides = (alignment.first, alignment.first_rows), (alignment.second, alignment.second_rows)
    both = np.hstack([all_neighbours(space.unit(rows[places]), count, report) for space, rows in sides])
    both.sort(axis=1)
    return np.asarray(1 - np.count_nonzero(both[:, 1:] == both[:, :-1], axis=1) / count, np.float32)
