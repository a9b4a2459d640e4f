"""Leaves a bundle for macOS with one OpenMP runtime, the one that all its libraries can use.

FAISS, scikit-learn and torch each bring a libomp.dylib. PyInstaller points every library at @rpath/libomp.dylib, and
makes that a link to whichever copy it met first. scikit-learn's lacks ___kmpc_dispatch_deinit, so FAISS would not load.
FAISS's has every symbol that any of the three, or numba, asks for.
"""

from collections.abc import Sequence
from pathlib import PurePath

Entry = tuple[str, str, str]  # its place in the bundle, its source, and its kind
_NAME = "libomp.dylib"


def with_one_openmp(binaries: Sequence[Entry], others: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Keep FAISS's copy, and link the top of the bundle to it. The other systems have no such file."""
    copies = [entry for entry in (*binaries, *others) if PurePath(entry[0]).name == _NAME]
    if not copies:
        return list(binaries), list(others)
    wanted = [entry for entry in binaries if entry in copies and PurePath(entry[0]).parts[0] == "faiss"]
    if len(wanted) != 1:
        raise SystemExit(
            f"FAISS no longer brings one {_NAME}. Find the copy that serves all, and name it in {__file__}."
        )
    return (
        [entry for entry in binaries if entry not in copies] + wanted,
        [entry for entry in others if entry not in copies] + [(_NAME, wanted[0][0], "SYMLINK")],
    )
