"""Back and forward, as in a browser."""

from dataclasses import dataclass
from typing import NamedTuple

_LONGEST = 500


class Visit(NamedTuple):
    space: str
    query: str


@dataclass(frozen=True)
class Trail:
    visits: tuple[Visit, ...] = ()
    at: int = -1

    def after(self, visit: Visit) -> "Trail":
        if self.visits and self.visits[self.at] == visit:
            return self
        visits = (*self.visits[: self.at + 1], visit)[-_LONGEST:]
        return Trail(visits, len(visits) - 1)

    def can_move(self, step: int) -> bool:
        return 0 <= self.at + step < len(self.visits)

    def moved(self, step: int) -> "Trail":
        return Trail(self.visits, self.at + step) if self.can_move(step) else self

    def without(self, space: str) -> "Trail":
        kept = tuple(visit for visit in self.visits if visit.space != space)
        behind = sum(visit.space != space for visit in self.visits[: self.at + 1])
        return Trail(kept, max(behind, 1) - 1 if kept else -1)
