"""The words of two spaces in the order of their change, with what is known of its significance."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.change import Alignment, ChangeOptions
from explorer.features.compare.noise import Spread, above_control
from explorer.features.compare.permutation import LEVEL, Doubles, benjamini_hochberg
from explorer.space.space import Floats
from explorer.space.text_space import counted_items
from trainers.base.errors import counted
from trainers.base.wording import _, joined


class _ChangeTuple(NamedTuple):
    word: str
    change: float
    repeats: tuple[float, float, float] | None = None  # the mean, and the ends of the 95% interval
    control: tuple[float, float, float] | None = None
    above_noise: bool | None = None


class Change(_ChangeTuple):
    """It unpacks into five fields, as scripts expect. The others are had by name, as with `os.stat`."""

    size: float | None = None  # the change over a typical word's
    p: float | None = None
    q: float | None = None

    def _asdict(self) -> dict[str, Any]:  # type: ignore[misc]
        return super()._asdict() | {"size": self.size, "p": self.p, "q": self.q}

    def __repr__(self) -> str:
        return f"Change({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"


@dataclass(frozen=True, eq=False, kw_only=True)
class Ranking:
    """The most changed words come first."""

    pair: tuple[int, int]
    labels: tuple[str, str]
    options: ChangeOptions  # as they were given
    measure: str  # never "auto"
    floor: int
    alignment: Alignment
    words: list[str]
    changes: Floats
    typical: float  # the change of a typical word
    rows: tuple[NDArray[np.intp], NDArray[np.intp]]  # in each space
    counts: tuple[NDArray[np.int64] | None, NDArray[np.int64] | None]
    repeats: Spread | None
    control: Spread | None
    p: Doubles | None  # None unless the texts were read, and NaN for a word that could not be tested
    unmeasured: int  # words above the floor whose contexts could not be compared
    warnings: list[str]

    @cached_property
    def places(self) -> dict[str, int]:
        """Return where each word is in the ranking, under any of its spellings."""
        first = self.alignment.first
        places = {word: at for at, word in enumerate(self.words)}
        shared = {alias: places[first.words[row]] for alias, row in first.aliases.items() if first.words[row] in places}
        return shared | places

    @cached_property
    def sizes(self) -> Floats:
        """Return each change as a multiple of a typical word's."""
        return self.changes / np.float32(max(self.typical, 1e-6))

    @cached_property
    def q(self) -> Doubles | None:
        return None if self.p is None else benjamini_hochberg(self.p)

    @cached_property
    def verdicts(self) -> list[bool | None] | None:
        """Say of each word whether its change is more than chance, or None if that is not known."""
        if self.q is not None:
            is_unknown = np.isnan(self.q)
            above = self.q < LEVEL
        elif self.repeats and self.control:
            is_unknown = np.isnan(self.repeats.mean + self.control.mean)
            above = above_control(self.repeats, self.control)
        else:
            return None
        return [None if unknown else one for unknown, one in zip(is_unknown.tolist(), above.tolist(), strict=True)]

    @cached_property
    def is_judged(self) -> bool:
        return any(verdict is not None for verdict in self.verdicts or ())

    def entry(self, at: int) -> Change:
        repeats, control = (
            None if one is None or np.isnan(one.mean[at]) else one.of(at) for one in (self.repeats, self.control)
        )
        verdict = self.verdicts[at] if self.verdicts else None
        entry = Change(self.words[at], float(self.changes[at]), repeats, control, verdict)
        entry.size = float(self.sizes[at])
        if self.p is not None and self.q is not None and verdict is not None:
            entry.p = float(self.p[at])
            entry.q = float(self.q[at])
        return entry

    def summary(self) -> str:
        return joined(" ", [*self._scope(), *self._outcome()])

    def _scope(self) -> list[str]:
        words = counted_items(self.alignment.first, len(self.words))
        if self.measure == "contexts":
            notes = [
                _(
                    "Ranked {words} used at least {floor:,} times in each group, by how much the words around them "
                    "changed. A typical word's change is 1×.",
                    words=words,
                    floor=self.floor,
                )
            ]
            if self.unmeasured:
                notes.append(
                    _("Left out {words} used in too few texts.", words=counted(self.unmeasured, "word")),
                )
            return notes
        shared = len(self.alignment.cosines)
        notes = [_("Ranked {words} of the {count:,} that are shared.", words=words, count=shared)]
        for label, space in zip(self.labels, (self.alignment.first, self.alignment.second), strict=True):
            if alone := len(space) - shared:
                notes.append(
                    _("Left out {words} of {label} with no match.", words=counted_items(space, alone), label=label)
                )
        return notes

    def _outcome(self) -> list[str]:
        if not (self.verdicts and self.is_judged):
            return []
        passed = self.verdicts.count(True)
        if self.p is None:
            return [
                _(
                    "{above:,} changed more than in the shuffled control, where chance could give about {count:,}.",
                    above=passed,
                    count=round(len(self.words) / 40),
                )
            ]
        if not passed:
            return [_("No word's contexts changed more than chance would explain.")]
        return [_("The contexts of {words} changed more than chance (q < 0.05).", words=counted(passed, "word"))]
