"""What may be wrong with a space, and would bend its results."""

from dataclasses import dataclass

import numpy as np

from explorer.space.index import nearest_among, without_self
from explorer.space.neighbours import Match
from explorer.space.space import Space
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined

HUB_SAMPLE = 10_000
HUB_NEIGHBOURS = 10
CROWDED = 0.4  # a mean pairwise cosine from which the vectors hardly differ in direction
_LISTED = 10
_BLOCK = 8192


@dataclass(frozen=True)
class Health:
    warnings: list[str]  # what was skipped, repaired or guessed on opening
    zero: list[str]  # words whose vector is all zeros
    identical: list[list[str]]  # groups of words with one and the same vector, largest first
    norms: dict[str, float]  # min, median, mean and max length of the vectors that are not zero
    longest: list[Match]
    shortest: list[Match]
    hubs: list[Match]  # the score counts the sampled words that have this one among their ten nearest
    hub_sample: int
    mean_cosine: float | None  # over all pairs of different words that have a direction; None if there is no pair

    def findings(self) -> list[tuple[str, str, list[str]]]:
        """Return a heading, a verdict, and the words to show for each check."""
        norms = self.norms
        twins = [word for group in self.identical for word in group]
        spread = (
            _(
                "From {least:.3g} to {most:.3g}, with a median of {median:.3g}.",
                least=norms["min"],
                most=norms["max"],
                median=norms["median"],
            )
            + " "
        )
        is_unit = norms["min"] > 0.999 and norms["max"] < 1.001
        hubs = ", ".join(f"{hub.word} ({round(hub.score):,})" for hub in self.hubs[:3])
        return [
            (_("Reading the file"), joined("\n", self.warnings) or _("Nothing was skipped, repaired or guessed."), []),
            (
                _("Zero vectors"),
                _("{count:,}. They are left out of every search.", count=len(self.zero)) if self.zero else _("None."),
                self.zero,
            ),
            (
                _("Identical vectors"),
                _(
                    "{words:,} words share {vectors:,}, so their cosines are 1.",
                    words=len(twins),
                    vectors=len(self.identical),
                )
                if twins
                else _("None."),
                twins,
            ),
            (
                _("Lengths"),
                _("All are 1: the vectors were normalised.")
                if is_unit
                else spread + _("Cosines ignore length. The longest:"),
                [] if is_unit else [match.word for match in self.longest],
            ),
            (_("Mean pairwise cosine"), self._crowding(), []),
            (
                _("Hubs"),
                _(
                    "Among {count:,} words, each is on average one of the nearest neighbours of {neighbours} "
                    "others. These crowd the most lists: {hubs}.",
                    count=self.hub_sample,
                    neighbours=_neighbours(self.hub_sample),
                    hubs=hubs,
                )
                if self.hubs
                else _("There are too few words to tell."),
                [hub.word for hub in self.hubs],
            ),
        ]

    def _crowding(self) -> str:
        if self.mean_cosine is None:
            return _("There are too few words to tell.")
        if self.mean_cosine < CROWDED:
            return _(
                "{mean_cosine:score}. This is the cosine of two words taken at random, on average.",
                mean_cosine=self.mean_cosine,
            )
        return _(
            "{mean_cosine:score}. The vectors all point much the same way, so even unrelated words have a high "
            "cosine. If you trained them, use more epochs or more text.",
            mean_cosine=self.mean_cosine,
        )


def examine(space: Space, report: Report = silent) -> Health:
    usable = np.flatnonzero(space.norms > 0)
    norms = space.norms[usable] if len(usable) else np.zeros(1)
    by_length = usable[np.argsort(space.norms[usable], kind="stable")]
    sample = usable[:: max(1, -(-len(usable) // HUB_SAMPLE))]

    def measured(rows: np.ndarray) -> list[Match]:
        return [Match(space.words[row], float(space.norms[row])) for row in rows[:_LISTED]]

    return Health(
        warnings=list(space.warnings),
        zero=[space.words[row] for row in space.zeros],
        identical=_identical(space, report),
        norms={"min": float(norms.min()), "median": float(np.median(norms))}
        | {"mean": float(norms.mean()), "max": float(norms.max())},
        longest=measured(by_length[::-1]),
        shortest=measured(by_length),
        hubs=_hubs(space, sample, report),
        hub_sample=len(sample),
        mean_cosine=mean_cosine(space, report),
    )


def mean_cosine(space: Space, report: Report = silent) -> float | None:
    """Return the exact mean over all pairs of different words, leaving out zero vectors.

    The squared length of the sum of n unit vectors is n, plus the cosines of all n (n - 1) ordered pairs.
    """
    rows = np.flatnonzero(space.norms > 0)
    count = len(rows)
    if count < 2:
        return None
    total = np.zeros(space.dimensions)
    for start in range(0, count, _BLOCK):
        report(Progress(_("Comparing vectors"), start / count))
        total += space.unit(rows[start : start + _BLOCK]).sum(axis=0, dtype=np.float64)
    return float(np.clip((total @ total - count) / (count * (count - 1)), -1, 1))


def _identical(space: Space, report: Report) -> list[list[str]]:
    """Rows with equal hashes are then compared in full."""
    weights = np.random.default_rng(0).integers(1 << 62, size=space.dimensions, dtype=np.uint64) * 2 + 1
    hashes = np.empty(len(space), np.uint64)
    for start in range(0, len(space), _BLOCK):
        report(Progress(_("Comparing vectors"), start / len(space)))
        bits = (space.vectors[start : start + _BLOCK] + np.float32(0)).view(np.uint32)  # adding 0 turns -0 into 0
        hashes[start : start + _BLOCK] = bits @ weights
    _distinct, kinds, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    groups: dict[bytes, list[str]] = {}
    for row in np.flatnonzero((counts[kinds] > 1) & (space.norms > 0)):
        groups.setdefault((space.vectors[row] + np.float32(0)).tobytes(), []).append(space.words[row])
    return sorted((group for group in groups.values() if len(group) > 1), key=len, reverse=True)


def _neighbours(words: int) -> int:
    return min(HUB_NEIGHBOURS, (words - 1) // 2)


def _hubs(space: Space, rows: np.ndarray, report: Report) -> list[Match]:
    if (count := _neighbours(len(rows))) < 1:
        return []
    found = nearest_among(space, rows, space.unit(rows), count + 1, report, _("Looking for hubs"))[0]
    times = np.bincount(found[without_self(found, np.arange(len(rows)))], minlength=len(rows))
    return [Match(space.words[rows[at]], int(times[at])) for at in np.argsort(-times, kind="stable")[:_LISTED]]
