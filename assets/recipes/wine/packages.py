"""Fetches what runs on Windows: Python and libraries from conda-forge, and the pinned wheels."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from wine.prefix import on_drive_z

ROOT = Path(__file__).resolve().parents[3]
_PYTHON = "3.11"


def from_conda(folder: Path, *packages: str) -> None:
    """Unpack these packages for 64-bit Windows in `folder`, unless that has been done."""
    if (folder / "conda-meta").is_dir():
        return
    where = ["--prefix", str(folder), "--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", "--yes", "--quiet", *where, *packages], check=True)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # pip lands there, and Windows would take the folder for Lib


def python(folder: Path, extras: Iterable[str]) -> Path:
    """Make a Python that imports this checkout, its dependencies and those of `extras`. Return its program."""
    from_conda(folder, f"python={_PYTHON}")
    libraries = folder / "Lib" / "site-packages"
    # uv, unlike pip, chooses the dependencies that the other system would.
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON, "--target", str(libraries)]
    wanted = ["--requirements", "pyproject.toml", *(f"--extra={extra}" for extra in extras)]
    pinned = ["--constraints", "assets/recipes/constraints.txt"]
    subprocess.run([sys.executable, "-m", "uv", "pip", "install", *system, *wanted, *pinned], cwd=ROOT, check=True)
    (libraries / "lexiscope.pth").write_text(on_drive_z(ROOT), encoding="utf-8")
    return folder / "python.exe"
