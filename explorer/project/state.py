"""The window's whole state, as one small frozen value. It refers to words, never to rows, and holds no arrays."""

from dataclasses import dataclass, field

from explorer.analysis.analogy import AnalogyOptions
from explorer.projection.options import MapOptions

COLOURINGS = ("cluster", "frequency", "similarity")
COLUMN = "column:"
USUAL_COUNT = 10_000
USUAL_NEIGHBOURHOOD = 100


@dataclass(frozen=True, kw_only=True)
class Scope:
    """Which words are mapped."""

    kind: str = "top"  # "top" words, those "around" the query, a "selection" or a "list"
    count: int = USUAL_COUNT  # for "top" and "around"
    words: tuple[str, ...] = ()  # for "selection" and "list"
    where: str = ""  # a filter on the metadata, such as "group=a"

    def subject(self, query: str) -> str:
        """For a title: which words these are, where the picture does not show that."""
        return ", ".join(filter(None, (f"around {query}" if self.kind == "around" else "", self.where)))


@dataclass(frozen=True, kw_only=True)
class MapState:
    scope: Scope = field(default_factory=Scope)
    options: MapOptions = field(default_factory=MapOptions)


@dataclass(frozen=True, kw_only=True)
class AnalogyState:
    mode: str = "solve"  # or "pairs", "odd"
    expression: str = ""
    expected: str = ""
    options: AnalogyOptions = field(default_factory=AnalogyOptions)
    pairs: str = ""  # as typed
    odd: str = ""


@dataclass(frozen=True, kw_only=True)
class Project:
    space: str = ""  # a bundled name or an absolute path
    query: str = ""
    map: MapState = field(default_factory=MapState)
    colouring: str = "cluster"  # one of COLOURINGS, or COLUMN and the name of a metadata column
    exact: bool = False  # never use the fast index
    selection: tuple[str, ...] = ()
    analogy: AnalogyState = field(default_factory=AnalogyState)
