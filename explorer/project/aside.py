"""Text of the user's that an example, or another choice, took the place of. It is kept, to be chosen again.

It finds the user's own text that a change of state would drop. What is typed over, or erased, is not dropped.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from explorer.features.analogies.state import AnalogyState
from explorer.features.axes.examples import LAYOUTS
from explorer.features.axes.state import Layout
from explorer.features.explore.state import Marks, Scope
from explorer.project.forms import Forms
from explorer.space.expression import looks_like_a_sum
from explorer.space.word_lists import listed
from trainers.base.wording import _

if TYPE_CHECKING:
    from explorer.project.project import SpaceState

PLACES = {
    "map": _("Map"),
    "solve": _("Analogies"),
    "pairs": _("Analogies"),
    "odd": _("Analogies"),
    "axes": _("Axes"),
    "predict": _("Predict"),
    "segment": _("Segment"),
}


@dataclass(frozen=True, kw_only=True)
class Aside:
    box: str = "map"  # where it was typed: a key of PLACES
    text: str = ""
    expected: str = ""  # the answer that was expected of a sum

    def __post_init__(self) -> None:
        if self.box not in PLACES:
            raise ValueError(f"there is no box named {self.box!r}")

    @property
    def line(self) -> str:
        """Return the whole text on one line."""
        text = ", ".join(self.text.strip().splitlines())
        return f"{text} ≈ {self.expected}" if self.expected else text


def displaced_in_space(before: "SpaceState", after: "SpaceState", marks: Marks, *, is_edit: bool) -> list[Aside]:
    """Without `is_edit`, the later state comes from elsewhere, such as a named view, and nothing was typed over."""
    found = _from_map(before.map.scope, after.map.scope, marks, is_edit)
    found += _from_analogies(before.analogy, after.analogy, is_edit)
    is_retyped = is_edit and looks_like_a_sum(after.query)
    if before.query != after.query and looks_like_a_sum(before.query) and not is_retyped:
        found.append(Aside(box="solve", text=before.query))
    return found


def displaced_in_forms(before: Forms, after: Forms) -> list[Aside]:
    sentences = {
        "predict": (before.predict.text, after.predict.text),
        "segment": (before.segment.sentence, after.segment.sentence),
    }
    return [
        Aside(box=box, text=old.typed or "")
        for box, (old, new) in sentences.items()
        if old.is_own and new.typed is None
    ]


def displaced_on_axes(before: Layout | None, words: str) -> list[Aside]:
    """Return what is displaced when those words are plotted by a click, and not by typing."""
    if before is None or before.words in (words, *(ready.words for ready in LAYOUTS.values())):
        return []
    return [Aside(box="axes", text=before.words)] if before.words.strip() else []


def _from_map(before: Scope, after: Scope, marks: Marks, is_edit: bool) -> list[Aside]:
    """A list that a group holds was not pasted, and is kept with the group."""
    if not before.words or before.words == after.words:
        return []
    grouped = [group.words for group in marks.groups]
    is_retyped = is_edit and after.kind == "list" and after.words not in grouped
    if is_retyped or before.words in grouped:
        return []
    return [Aside(box="map", text=listed(list(before.words)))]


def _from_analogies(before: AnalogyState, after: AnalogyState, is_edit: bool) -> list[Aside]:
    def is_dropped(name: str) -> bool:
        if not before.is_own(name):
            return False
        return name not in after.typed or (not is_edit and getattr(before, name) != getattr(after, name))

    found = [Aside(box=name, text=getattr(before, name)) for name in ("pairs", "odd") if is_dropped(name)]
    if is_dropped("expression") or is_dropped("expected"):
        found.append(Aside(box="solve", text=before.expression, expected=before.expected))
    return found
