"""Where the texts of trained models are now, if not where they were at training."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from explorer.places import ASSETS
from trainers.base.concealing import is_concealed, recognised, shown
from trainers.text.items import on_disk


@dataclass(frozen=True, kw_only=True)
class Moved:
    old: str = ""  # as the model's record has it
    new: str = ""  # only a hint, and so not among the files that a project checks


@dataclass(frozen=True, kw_only=True)
class PassagesState:
    moved: tuple[Moved, ...] = ()

    def place_of(self, source: str) -> str:
        """A bundled text is found in this installation, wherever the model was trained."""
        places = [*(one.new for one in self.moved if one.old == source), source]
        if ASSETS.name in (parts := parts_of(source))[:-1]:
            places.append(str(ASSETS.joinpath(*parts[len(parts) - parts[::-1].index(ASSETS.name) :])))
        if is_concealed(source):
            places.append(str(ASSETS / "addresses" / shown(source)))
        return next(filter(is_there, places), source)

    def located(self, sources: Sequence[str], folder: Path, *, may_be_it: bool = True) -> "PassagesState":
        """Add the sources that the folder leads to. It may hold them, or be one of them, even renamed."""
        whole = Path(os.path.abspath(folder))
        found = recognised(sources, whole)
        found |= _found([source for source in sources if source not in found], whole)
        if may_be_it and not found and len(sources) == 1 and is_there(whole):
            was_a_file = re.search(r"\.[A-Za-z]\w{0,4}$", sources[0])
            found = {} if was_a_file and whole.is_dir() else {sources[0]: whole}
        kept = [one for one in self.moved if one.old not in found]
        return PassagesState(moved=(*kept, *(Moved(old=old, new=str(new)) for old, new in found.items())))


def is_there(path: str | Path) -> bool:
    return os.path.isfile(on_disk(Path(path))) or os.path.isdir(path)


def parts_of(source: str) -> list[str]:
    """The path may be that of another operating system."""
    return [part for part in re.split(r"[\\/]", source) if part not in ("", ".", "..")]


def _found(sources: Sequence[str], folder: Path) -> dict[str, Path]:
    """The sources are taken to have moved together, so that 1800/a.txt is never answered by 1900/a.txt."""
    parts = {source: parts_of(source) for source in sources}
    best: dict[str, Path] = {}
    for depth in range(max(map(len, parts.values()), default=0)):
        by_root: dict[tuple[str, ...], dict[str, list[str]]] = {}
        for old, path in parts.items():
            if path[depth:]:
                by_root.setdefault(tuple(path[:depth]), {})[old] = path[depth:]
        for tails in by_root.values():
            bases = [folder]
            if any(tail[0] == folder.name for tail in tails.values()):
                bases.append(folder.parent)
            for base in bases:
                found = {old: new for old, tail in tails.items() if is_there(new := base.joinpath(*tail))}
                best = found if len(found) > len(best) else best
    return best
